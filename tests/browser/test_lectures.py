"""A lecture, with a projector and phones."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from quizkit.course.live import rounds
from quizkit.store import tables
from tests.browser.steps import box, choose, idle, press, ready, see, select
from tests.support.course import School
from tests.support.lecture import Lecture

PHONE = {"viewport": {"width": 360, "height": 720}}
SCREEN = {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def click(projector, key, phase):
    """A press of the clicker, once the last one is too long ago to be taken for a bounce."""
    projector.wait_for_selector(".qk-projector .qk-actions[data-listening=true]")
    ready(projector)
    projector.keyboard.press(key)
    expect(projector.locator(".qk-phase")).to_have_text(phase)


def vote(phone, button="Send my vote"):
    press(phone, button)
    see(phone, "Your vote is in.")


def accessible(page):
    ready(page)
    assert [each["id"] for each in Axe().run(page, ".qk-player").response["violations"]] == []


def test_a_lecture_from_the_queue_to_the_second_round(site, school, new_page):
    projector, guest, ana = new_page(**SCREEN), new_page(**PHONE), new_page(**PHONE)
    site.sign_in(projector, school.teacher)
    site.sign_in(ana, school.ana)
    projector.goto(f"{site.url}/lectures")
    select(projector, "Exercise", "Odd or even?")
    see(projector, "As a student sees it")
    expect(projector.get_by_text("Key and draws")).to_have_count(0)
    picked = re.search(r"Will \d+ \+ \d+", projector.locator(".qk-card").inner_text())[0]
    press(projector, "Add to the queue")
    see(projector, "is in the queue")
    idle(projector)
    press(projector, "Start")
    code = projector.locator("aside .qk-code").inner_text()
    [first] = rounds.listed(site.campus, school.teacher, school.stats.id)
    following = rounds.queue(site.campus, school.teacher, school.stats.id, "add")
    key = first.variant.item.answer.shown_key

    guest.goto(f"{site.url}/join/{first.code}")
    ana.goto(f"{site.url}/join")
    ana.get_by_label("The code on the screen").fill(code.lower())
    press(ana, "Join")
    for page in (projector, guest, ana):
        see(page, picked)
    choose(guest, "neither")
    vote(guest)
    choose(ana, key)
    vote(ana)
    choose(ana, "neither")
    see(ana, "This change is not sent yet.")
    vote(ana, "Change my vote")
    expect(projector.locator(".qk-count")).to_have_text("2 votes")
    accessible(projector)
    accessible(ana)

    click(projector, "PageDown", "Vote closed")
    see(ana, "The vote is closed.")
    click(projector, "PageDown", "How you voted")
    expect(projector.locator(".qk-bars li", has_text="neither")).to_contain_text("100%")
    click(projector, ".", "Vote again")
    see(ana, "Second vote.")

    site.kill()
    choose(ana, key)
    press(ana, "Send my vote")
    see(ana, "Not sent.")
    see(projector, "The server cannot be reached.")
    count, footer = (projector.locator(each).bounding_box() for each in (".qk-count", ".qk-projector > footer"))
    assert count["y"] + count["height"] <= footer["y"]
    site.start()
    see(ana, "Your vote is in.")
    for page in (projector, ana):
        page.reload()
    expect(ana.get_by_role("radio", name=key, exact=True)).to_be_checked()
    expect(projector.locator(".qk-count b")).to_have_text("1")

    click(projector, "r", "The answer")
    expect(projector.locator(".qk-score")).to_contain_text("0% → 100%")
    expect(projector.locator(".qk-bars .right")).to_contain_text(key)
    see(ana, "it turned out as you predicted")
    see(guest, "It turned out differently")
    accessible(projector)

    click(projector, "PageDown", "Vote now")
    see(guest, following.variant.item.prompt)
    box(guest).fill("31337 + 0*4242")
    box(guest).press("Enter")
    see(guest, "Your vote is in.")
    click(projector, "PageDown", "Vote closed")
    click(projector, "PageDown", "How you voted")
    expect(projector.locator(".qk-dots circle")).to_have_count(1)
    assert "4242" not in projector.content()
    press(projector, "End")
    see(guest, "The lecture's rounds are over.")
    assert len(school.rows(tables.votes)) == 4


def test_drawings_lie_over_the_figure_and_the_reveal_plays_everywhere(site, school, new_page):
    lecture = Lecture(school, "beta-draw-belief")
    projector, phone = new_page(**SCREEN), new_page(**PHONE)
    site.sign_in(projector, school.teacher)
    projector.goto(f"{site.url}/projector?round={lecture.id}")
    phone.goto(f"{site.url}/join/{lecture.code}")
    phone.get_by_role("slider").first.press("ArrowLeft")
    vote(phone)
    lecture.vote(school.ben, lecture.key)
    click(projector, "PageDown", "Vote closed")
    click(projector, "PageDown", "How you voted")
    expect(projector.locator(".qk-pad .crowd > *")).to_have_count(2)
    see(phone, "The vote is closed.")
    for page in (projector, phone):
        expect(page.locator(".qk-pad .truth > *")).to_have_count(0)
    click(projector, "PageDown", "The answer")
    for page in (projector, phone):
        expect(page.locator(".qk-frame[data-play=done] .truth > *").first).to_be_attached()
    expect(phone.locator(".qk-pad .gap > *").first).to_be_attached()
    own = phone.locator(".qk-scene .qk-figures")
    start = own.text_content()
    expect(phone.locator(".qk-controls input").first).to_be_enabled()
    phone.locator(".qk-controls input").first.press("End")
    expect(own).not_to_have_text(start)
    click(projector, "PageDown", "The answer")
    readouts = projector.locator(".qk-scene .qk-figures")
    expect(readouts).to_be_visible()
    before = readouts.text_content()
    expect(projector.locator(".qk-controls input").first).to_be_enabled()
    projector.locator(".qk-controls input").first.press("End")
    expect(readouts).not_to_have_text(before)


def test_the_projector_marks_where_bars_go_until_the_votes_are_shown(site, school, new_page):
    lecture, projector = Lecture(school, "calibration-draw-bars"), new_page(**SCREEN)
    site.sign_in(projector, school.teacher)
    projector.goto(f"{site.url}/projector?round={lecture.id}")
    expect(projector.locator(".qk-pad .own .bar")).to_have_count(3)
    click(projector, "PageDown", "Vote closed")
    click(projector, "PageDown", "How you voted")
    expect(projector.locator(".qk-pad .own .bar")).to_have_count(0)
