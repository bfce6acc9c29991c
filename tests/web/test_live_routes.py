"""A live round on the wire."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import pytest

from quizkit import Integer
from quizkit.store import tables
from quizkit.web.player import mount
from quizkit.web.shell import modules
from tests.support.browser import Server
from tests.support.course import School
from tests.support.lecture import Lecture
from tests.support.tab import Tab


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def join(server, code):
    return httpx.get(f"{server.url}/join/{code}", trust_env=False)


def voting(lecture, text, ballot=1):
    return {"code": lecture.code, "round": lecture.id, "ballot": ballot, "texts": [text]}


def test_joining_takes_one_step_and_makes_a_guest_only_where_one_can_vote(site, school):
    lecture = Lecture(school, "add")
    joined = join(site, lecture.code.lower())
    assert joined.headers["location"] == f"/live?code={lecture.code}"
    assert site.ask(joined.cookies["quizkit_session"], "round-vote", voting(lecture, "7")).json() == {"problems": []}
    people, closed = school.rows(tables.people), Lecture(school, "add", guests=False)
    assert join(site, closed.code).headers["location"].startswith("/account/sign-in?next=%2Flive")
    for code in ("NOSUCH", "%0D%0Ax", "é" * 500):
        assert join(site, code).headers["location"].startswith("/live?code=")
    assert school.rows(tables.people) == people
    barred = site.ask(joined.cookies["quizkit_session"], "round-watch", {"code": closed.code, "seen": 0})
    assert barred.json().keys() == {"barred", "step"}
    closed.move("end")


def test_nothing_on_the_wire_depends_on_the_key_before_the_reveal(site, school):
    """Two rounds differ only in their key, so the same votes are right in one and wrong in the other."""
    asked, teacher = site.campus.catalogue.template("add").variant(1), site.token(school.teacher)

    def heard(key):
        student = school.enrol(f"student-{key}")
        token, replies = site.token(student), []
        lecture = Lecture(school, "add", replace(asked, item=asked.item.with_answers([Integer(key)])))
        by_code, by_id = {"code": lecture.code}, {"round": lecture.id}
        for ballot, moves in ((1, []), (1, ["close"]), (1, ["spread"]), (2, ["again"]), (2, ["close", "spread"])):
            lecture.move(*moves)
            replies += [
                site.ask(token, "round-vote", voting(lecture, "31337", ballot)),
                site.ask(token, "round-read", {**by_code, **by_id, "texts": ["31337"]}),
                site.ask(token, "round-watch", {**by_code, "seen": 0}),
                site.ask(token, "round-own", by_code),
                site.ask(token, "scene", {"source": by_code}),
                site.ask(token, "next", {"template": "add"}),
                site.ask(token, "card", {"task": 0}),
                site.ask(teacher, "round-board", {**by_id, "origin": site.url}),
                site.ask(teacher, "round-spread", by_id),
                site.ask(teacher, "scene", {"source": by_id}),
            ]
        assert all(b"Add two" not in page and b"answered" not in page for page in asyncio.run(pages(token)))
        lecture.move("reveal")
        assert str(key) in site.ask(token, "round-watch", {**by_code, "seen": 0}).text
        history, progress = asyncio.run(pages(token))
        assert b"Add two" in history and b"Lecture" in history and b"answered" in progress
        lecture.move("end")
        incidental = {"round", "person", "owner", "code", "qr"}
        return [
            json.loads(
                reply.text, object_pairs_hook=lambda pairs: [each for each in pairs if each[0] not in incidental]
            )
            for reply in replies
        ]

    async def pages(token):
        tab, found = Tab(site, token), []
        for page in ("history", "progress"):
            await tab.open(page)
            found.append(tab.received.replace(b"have answered", b""))
        await tab.close()
        return found

    right, wrong = heard(31337), heard(42424)
    assert right == wrong
    assert "31337" in str(wrong) and "Worked out" not in str(wrong)


def test_a_round_runs_across_two_processes_and_outlives_one(site, school, tmp_path):
    other = Server(site.target, tmp_path, *site.options).start()
    lecture, teacher, ana = Lecture(school, "add"), site.token(school.teacher), site.token(school.ana)
    try:
        watch = {"code": lecture.code, "seen": lecture.round.step}
        other.ask(ana, "round-vote", voting(lecture, lecture.key)).raise_for_status()
        assert site.ask(teacher, "round-board", {"round": lecture.id, "origin": site.url}).json()["turnout"] == [1]
        with ThreadPoolExecutor(1) as pool:
            waiting = pool.submit(other.ask, ana, "round-watch", watch)
            other.ask(ana, "round-own", {"code": lecture.code})
            assert not waiting.done()
            site.ask(teacher, "round-move", {"round": lecture.id, "move": "close"}).raise_for_status()
            assert waiting.result().json()["screen"]["phase"] == "closed"
    finally:
        other.kill()
    site.ask(teacher, "round-move", {"round": lecture.id, "move": "reveal"}).raise_for_status()
    [tried] = site.ask(ana, "round-own", {"code": lecture.code}).json()["tries"]
    assert tried["grades"][0]["status"] == "correct"


def test_a_phone_s_first_visit_is_compressed_and_kept(site):
    for path, kind in ((mount.LIBRARIES["katex"], "text/javascript"), (f"{modules.ADDRESS}/live.css", "text/css")):
        packed, plain = (
            httpx.get(site.url + path, headers={"Accept-Encoding": each}, trust_env=False)
            for each in ("gzip", "identity")
        )
        assert packed.content == plain.content
        assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
        assert packed.headers["content-type"].startswith(kind)
        assert "immutable" in packed.headers["cache-control"]


def test_a_round_s_picture_is_for_those_who_may_vote(site, school):
    lecture = Lecture(school, "dropout-connected", guests=False)
    address = f"{site.url}/_player/files/{lecture.variant.item.files[0].digest}"

    def status(person, **source):
        return httpx.get(
            address, params=source, cookies={"quizkit_session": site.token(person)}, trust_env=False
        ).status_code

    assert [status(person, code=lecture.code) for person in (school.ana, school.guest())] == [200, 403]
    assert [status(person, round=lecture.id) for person in (school.teacher, school.ana)] == [200, 403]
