"""The player's routes on the wire. Who may use each is in tests/course/test_access.py."""

import json

import pytest
from starlette.applications import Starlette
from starlette.routing import Route
from starlette.testclient import TestClient

from quizkit.course.access import Role
from quizkit.store import tables
from quizkit.web.http.player import requests, transport
from tests.support.course import School


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def saving(school, task, text):
    return {
        "person": school.ana.id,
        "task": task,
        "changes": [{"field": "0", "text": text, "stamp": "a:1", "over": ""}],
    }


def test_a_bad_request_is_refused_with_its_cause_and_stores_nothing(site, school):
    token, task = site.token(school.ana), school.practise(school.ana, "add")
    good = json.dumps(saving(school, task, "7"))
    bad = [
        (good[:-3], {}, 400, "not valid JSON"),
        (b"\xff\xfe", {}, 400, "not valid JSON"),
        ("[" * 100_000, {}, 400, "not valid JSON"),
        ("[]", {}, 400, "wrong value"),
        (good.replace('"7"', r'"\ud800"'), {}, 400, "lone surrogate"),
        (good.replace('"7"', r'"\udc00 x"'), {}, 400, "lone surrogate"),
        (good.replace('"7"', "7"), {}, 400, "wrong value at changes.0.text"),
        (good.replace('"a:1"', '"a:b"'), {}, 400, "wrong value at changes.0.stamp"),
        (json.dumps(saving(school, 10**30, "7")), {}, 400, "wrong value at task"),
        (json.dumps(saving(school, task, "7" * transport.MAX_BYTES)), {}, 413, "up to 1,000 kB"),
        (good, {"Content-Type": "text/plain"}, 400, "application/json"),
        (good, {"Origin": "http://elsewhere.example"}, 403, "Forbidden"),
        (good, {"Cookie": ""}, 401, "signed out"),
    ]
    for content, headers, status, words in bad:
        reply = site.ask(token, "save", content=content, headers=headers)
        assert (reply.status_code, words in reply.text) == (status, True), reply.text
    assert school.rows(tables.drafts) == []
    assert site.ask(token, "save", content=good).json()["draft"]["values"]["0"] == "7"


def test_a_flood_is_refused_for_its_sender_and_its_route_alone(site, school, monkeypatch):
    monkeypatch.setattr(transport, "campus", lambda: site.campus)
    monkeypatch.setattr(transport, "MOST_BY_PERSON", 3)
    monkeypatch.setattr(transport, "WINDOW_SECONDS", 10**9)
    action = transport.Action(requests.Request, lambda *_: {}, transport.READS)
    routes = [Route(f"/{name}", transport.Endpoint(name, action), methods=["POST"]) for name in ("one", "other")]
    client, ana, ben = TestClient(Starlette(routes=routes)), site.token(school.ana), site.token(school.ben)

    def status(path, token):
        return client.post(path, json={}, headers={"Cookie": f"quizkit_session={token}"}).status_code

    assert [status("/one", ana) for _ in range(4)] == [200, 200, 200, 429]
    assert status("/other", ana) == status("/one", ben) == 200


def test_a_scene_takes_only_what_its_controls_offer(site):
    control = site.campus.catalogue.illustration("beta-update").controls[0].name
    for asked, words in (({"nothing": 1}, "no control named"), ({control: -5}, "must be")):
        reply = site.ask("", "scene", {"source": {"topic": "beta-update"}, "settings": asked})
        assert (reply.status_code, words in reply.text) == (400, True), reply.text


def test_an_open_card_is_the_same_whatever_its_key_and_solution(site, school):
    """So nothing in it can give them away. The prompt, the figure and the inputs are the question itself."""
    asked = {"id", "template", "topic", "kind", "title", "prompt", "figure", "files", "parts"}
    student = school.enrol("curious", Role.STUDENT)
    token, seen = site.token(student), set()
    for template in list(site.campus.catalogue.templates)[::4]:
        card = site.ask(token, "next", {"template": template}).json()["card"]
        parts = school.task(card["id"]).variant.item.parts
        assert [each["input"] for each in card["parts"]] == json.loads(json.dumps([p.answer.input for p in parts]))
        assert not any(card.pop("draft")["values"].values())
        seen.add(json.dumps({name: card[name] for name in sorted(card.keys() - asked - {"more_hints"})}))
    (rest,) = map(json.loads, seen)
    assert (rest["solution"], rest["hints"], rest["tries"]) == (None, [], [])
