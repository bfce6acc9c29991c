"""Whatever becomes of the network, the tab or the server, typed text is kept, and "saved" is true."""

import itertools
from datetime import timedelta

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

from quizkit.course.answering import homework, sittings
from quizkit.store import tables
from tests.browser.steps import box, choose, press, ready, saved, see, task_id, type_and_save
from tests.support.course import School

_NUMBERS = itertools.count()


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def begin(site, school, page, *templates):
    """A new student at a new quiz. Gives the attempt."""
    name = f"n{next(_NUMBERS)}"
    student = school.enrol(name)
    attempt = school.sit(student, school.quiz(*templates, id=name, minutes=30), hand_in=False)
    site.sign_in(page, student)
    page.goto(f"{site.url}/attempt?id={attempt.id}")
    ready(page)
    return attempt


def end_in(site, attempt, seconds):
    deadline = site.campus.now() + timedelta(seconds=seconds)
    with site.campus.db.write() as connection:
        connection.execute(sa.update(tables.sittings).filter_by(id=attempt.id).values(deadline=deadline))
    return deadline


def handed_in(school, attempt):
    return [school.task(card.id).tries[-1].texts for card in attempt.cards]


def kept(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('quizkit:')).length")


def test_answers_changed_in_an_outage_are_the_ones_handed_in(site, school, page):
    attempt = begin(site, school, page, "add", "sum-parity")
    type_and_save(page, box(page), "1")
    choose(page, "odd")
    saved(page.locator(".qk-card").last)
    site.kill()
    page.wait_for_selector('[data-test-connection-state="PINGING_SERVER"]')
    box(page).press("End")
    page.keyboard.type("23")
    choose(page, "even")
    expect(page.get_by_text("Not saved.")).to_have_count(2)
    expect(page.get_by_text("Draft saved").or_(page.get_by_role("dialog"))).to_have_count(0)
    press(page, "Hand in")
    see(page, "Question 1 is not saved yet")
    press(page, "Yes, hand it in now")
    see(page, "It may not be handed in.")

    site.start()
    expect(page.get_by_text("Draft saved")).to_have_count(2)  # with nothing pressed
    page.wait_for_selector('[data-test-connection-state="CONNECTED"]')
    expect(box(page)).to_have_value("123")
    press(page, "Yes, hand it in now")
    see(page, "Your score")
    assert (handed_in(school, attempt), kept(page)) == ([("123",), ("even",)], 0)


def test_an_untouched_exercise_and_a_slider_work_after_a_restart(site, school, page):
    site.sign_in(page, school.ana)
    page.goto(f"{site.url}/practice?template=add")
    explore = page.context.new_page()
    explore.goto(f"{site.url}/explore?topic=beta-update")
    ready(explore)
    before = explore.locator(".qk-figures").inner_text()
    (key,) = school.keys(task_id(page))
    site.kill()
    site.start()
    explore.get_by_role("slider").first.press("End")
    expect(explore.locator(".qk-figures")).not_to_have_text(before, use_inner_text=True)
    box(page).fill(key)
    press(page, "Submit")
    see(page, "✓ Correct.")


def test_a_reply_that_is_lost_or_a_request_that_is_overtaken_changes_nothing(site, school, page):
    attempt = begin(site, school, page, "add")
    held = []
    lose_reply(page, "save")
    box(page).fill("1")
    see(page, "Not saved.")
    page.route("**/_player/save", lambda route: held.append(route), times=1)
    with page.expect_request("**/_player/save"):
        box(page).fill("12")
    type_and_save(page, box(page), "123")
    with page.expect_response("**/_player/save"):
        held[0].continue_()
    expect(box(page)).to_have_value("123")
    assert school.task(attempt.cards[0].id).draft.texts == ("123",)


def test_text_outlasts_a_closed_tab_and_goes_at_sign_out(site, school, page):
    attempt, context = begin(site, school, page, "add"), page.context
    context.route("**/_player/save", lambda route: route.abort())
    box(page).fill("41")
    page.close()
    context.unroute("**/_player/save")
    page = context.new_page()
    page.goto(site.url)  # any page sends it
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('quizkit:'))")
    assert school.task(attempt.cards[0].id).draft.texts == ("41",)

    page.goto(f"{site.url}/attempt?id={attempt.id}")
    context.route("**/_player/save", lambda route: route.abort())
    box(page).fill("42")
    page.reload()
    expect(box(page)).to_have_value("42")
    page.goto(f"{site.url}/account/sign-out")
    see(page, "has not reached the server")
    press(page, "Sign out")
    page.wait_for_url(f"{site.url}/")
    assert kept(page) == 0


def test_steady_typing_up_to_the_deadline_counts_and_the_rest_is_kept(site, school, page):
    attempt = begin(site, school, page, "add")
    deadline = end_in(site, attempt, 5)
    box(page).focus()
    while site.campus.now() < deadline + timedelta(seconds=0.5):
        page.keyboard.type("1", delay=100)  # never a pause long enough to send it
    see(page, "when time ran out")
    see(page, "Not counted, because it arrived too late")
    ((counted,),) = handed_in(school, attempt)
    (late,) = (row.text for row in school.rows(tables.late_texts) if row.task_id == attempt.cards[0].id)
    assert counted
    assert late.startswith(f"{counted}1")


def test_two_devices_merge_different_parts_and_offer_back_a_clash(site, school, page, new_page):
    attempt = begin(site, school, page, "add-then-double")
    phone = new_page(viewport={"width": 360, "height": 740}, storage_state=page.context.storage_state())
    phone.goto(page.url)
    first, second = "Your answer to (a)", "Your answer to (b)"
    ready(phone)
    type_and_save(page, page.get_by_label(first), "5")
    type_and_save(phone, phone.get_by_label(second), "10")
    expect(phone.get_by_label(first)).to_have_value("5")

    page.get_by_label(second).fill("99")
    see(page, "changed in another tab or on another device")
    expect(page.get_by_label(second)).to_have_value("10")
    page.route("**/_player/save", lambda route: route.abort())  # so only the hand-in can carry it
    press(page, "Use this instead")
    press(page, "Hand in")
    page.get_by_role("button", name="Yes, hand it in now").dblclick()
    see(page, "Your score")
    assert handed_in(school, attempt) == [("5", "99")]


def lose_reply(page, action):
    """The server carries out the next such request, and the browser never hears of it."""
    page.route(f"**/_player/{action}", lambda route: (route.fetch(), route.abort()), times=1)


def test_a_submit_or_a_hand_in_with_no_reply_finds_out_what_became_of_it(site, school, page):
    attempt = begin(site, school, page, "add")
    type_and_save(page, box(page), "1")
    press(page, "Hand in")
    page.route("**/_player/hand-in", lambda route: route.abort(), times=1)
    press(page, "Yes, hand it in now")
    see(page, "That was not handed in. The connection is back")
    lose_reply(page, "hand-in")
    press(page, "Yes, hand it in now")
    see(page, "Your score")
    assert handed_in(school, attempt) == [("1",)]

    page.goto(f"{site.url}/practice?template=add")
    type_and_save(page, box(page), "1")
    page.route("**/_player/submit", lambda route: route.abort(), times=1)
    press(page, "Submit")
    see(page, "That was not submitted. The connection is back")
    lose_reply(page, "submit")
    press(page, "Submit")
    see(page, "Not right. You answered")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_text_that_another_devices_answer_overtook_is_still_shown(site, school, page):
    student = school.enrol("overtaken")
    site.sign_in(page, student)
    page.goto(f"{site.url}/practice?template=add")
    ready(page)
    page.context.set_offline(True)
    box(page).fill("7777")
    school.practise(student, "add", "right")
    page.context.set_offline(False)
    expect(page.get_by_role("alert").filter(has_text="Here you had typed:")).to_contain_text("7777")


def test_homework_that_closes_in_an_outage_keeps_what_was_typed(site, school, page):
    student = school.enrol("cut-off")
    quiz = school.quiz("add", id="cut-off", mode="homework", due=site.campus.now() + timedelta(days=1))
    attempt = homework.view(site.campus, student, sittings.begin(site.campus, student, quiz.id))
    site.sign_in(page, student)
    page.goto(f"{site.url}/attempt?id={attempt.id}")
    ready(page)
    page.context.set_offline(True)
    box(page).fill("7777")
    see(page, "Not saved.")
    end_in(site, attempt, -10)
    page.context.set_offline(False)
    see(page, "This homework has closed.")
    see(page, "Not counted, because it arrived too late: 7777")
