import resource
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from quizkit.course.answering import sittings
from quizkit.store import tables
from tests.browser.steps import box, press, ready, see, type_and_save
from tests.support import storage
from tests.support.browser import Site
from tests.support.course import EXERCISES, School
from tests.support.storage import only_postgresql, only_sqlite


@pytest.fixture
def site(target, tmp_path):
    site = Site(target, tmp_path, EXERCISES).start()
    yield site
    site.kill()
    site.campus.db.close()
    assert "Traceback" not in site.log.read_text(), site.log.read_text()


def health(site):
    return httpx.get(f"{site.url}/healthz", trust_env=False, timeout=60).status_code


@contextmanager
def no_room(site):
    """The server cannot write a file past the present length of the database's log."""
    before = resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (Path(f"{site.target}-wal").stat().st_size, before[1]))
    yield
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, before)


def submit_through(trouble, cause, site, school, page, login):
    student = school.enrol(login)
    task = school.practise(student, "add")
    [key], earlier = school.keys(task), school.rows(tables.responses)
    site.sign_in(page, student)
    page.goto(f"{site.url}/practice?template=add")
    type_and_save(page, box(page), "1")
    with trouble():
        box(page).fill(key)
        see(page, "Not saved.")
        ready(page)
        press(page, "Submit")
        expect(page.get_by_role("alert").filter(has_text="That was not submitted.")).to_contain_text(cause)
        ready(page)
        expect(box(page)).to_have_value(key)
        expect(page.get_by_text("Correct.").or_(page.get_by_text("Draft saved"))).to_have_count(0)
        assert health(site) == 503
    assert cause in site.log.read_text()
    assert school.rows(tables.responses) == earlier
    assert health(site) == 200
    press(page, "Submit")
    see(page, "✓ Correct.")
    assert [row.text for row in school.rows(tables.responses)[len(earlier) :]] == [key]


@only_sqlite
def test_an_answer_outlasts_a_full_disk_and_a_locked_file(site, page):
    school = School(site.campus)
    submit_through(lambda: no_room(site), "disk I/O error", site, school, page, "cy")
    submit_through(lambda: storage.locked_by_another_program(site.target), "locked", site, school, page, "di")


@only_postgresql
def test_an_answer_and_a_quiz_outlast_postgresql_restarting(site, postgres, page):
    school = School(site.campus)
    submit_through(lambda: storage.stopped(postgres), "Connection refused", site, school, page, "ed")

    sitting = school.sit(school.ana, school.quiz("add", "third", minutes=30), hand_in=False)
    keys = [school.keys(card.id)[0] for card in sitting.cards]
    site.sign_in(page, school.ana)
    page.goto(f"{site.url}/attempt?id={sitting.id}")
    expect(box(page)).to_have_count(2)
    type_and_save(page, box(page).first, keys[0])
    assert school.task(sitting.cards[0].id).draft.texts == (keys[0],)
    with storage.stopped(postgres):
        box(page).last.fill(keys[1])
        see(page, "Not saved.")
        press(page, "Hand in")
        see(page, "Question 2 is not saved yet.")
        assert [each.input_value() for each in box(page).all()] == keys
    expect(page.get_by_text("Draft saved")).to_have_count(2)  # with nothing pressed
    with storage.stopped(postgres):
        press(page, "Yes, hand it in now")
        see(page, "That was not handed in.")
    ready(page)
    press(page, "Yes, hand it in now")
    see(page, "2 out of 2")
    assert sittings.view(site.campus, school.ana, sitting.id).score == 2


@only_sqlite
def test_a_server_on_a_read_only_file_says_so_and_keeps_the_text(school, target, tmp_path, page):
    [key] = school.keys(school.practise(school.ana, "add"))
    school.campus.db.close()
    site = Site(target, tmp_path, EXERCISES)
    site.sign_in(page, school.ana)
    site.campus.db.close()
    Path(target).chmod(0o444)
    command = [sys.executable, "-m", "quizkit", "serve", "--db", target, "--port", str(site.port)]
    site.start([*storage.bound_by_permissions(), *command], ready="/")
    try:
        page.goto(f"{site.url}/practice?template=add")
        box(page).fill(key)
        press(page, "Submit")
        expect(page.get_by_role("alert").filter(has_text="That was not submitted.")).to_contain_text("readonly")
        expect(box(page)).to_have_value(key)
        assert health(site) == 503
    finally:
        site.kill()
    assert "Traceback" not in site.log.read_text()
    assert storage.contents(target)["responses"] == []
