"""Homework with a late window, from the builder to a student's score."""

from datetime import timedelta

from playwright.sync_api import expect

from quizkit.course.quizzes import quizzes
from quizkit.store import tables
from tests.browser.steps import box, idle, listen, press, ready, see
from tests.support.course import School


def test_homework_is_built_tried_again_and_finished_late(site, new_page):
    school, staff, page = School(site.campus), new_page(), new_page(viewport={"width": 360, "height": 740})
    due = (site.campus.now() + timedelta(days=2)).replace(microsecond=0)
    quiz = school.quiz("add", "third", due=due, minutes=30, attempts=2)
    site.sign_in(staff, school.teacher)
    staff.goto(f"{site.url}/quiz-builder?edit={quiz.id}")
    staff.get_by_text("Homework", exact=True).click()
    staff.get_by_role("textbox", name="Tries at each question").fill("2")
    staff.keyboard.press("Enter")
    see(staff, "up to 2 tries")
    press(staff, "Add a late window")
    see(staff, "An answer submitted after the due time earns 80% until")
    idle(staff)
    press(staff, "Save the quiz")
    see(staff, "Saved “Week 1”")
    (saved,) = quizzes.listed(site.campus, school.teacher, school.stats.id)
    assert (saved.plan.mode, saved.plan.minutes, saved.plan.solutions) == ("homework", None, "hand-in")

    heard = listen(page)
    site.sign_in(page, school.ana)
    page.goto(f"{site.url}/quizzes")
    see(page, "Homework, with 2 tries at each question")
    press(page, "Begin")
    press(page, "Show a hint")
    see(page, "Add the tens first.")
    ready(page)
    assert b"Worked out" not in heard()
    box(page).fill("1")
    press(page, "Submit")
    see(page, "Worked out, it is")
    see(page, "Your best: 0 of 1 point · 1 try left")
    press(page, "Try again with new numbers")
    expect(box(page)).to_have_value("")
    box(page).fill(school.keys(school.rows(tables.tasks)[-1].id)[0])
    press(page, "Submit")
    see(page, "Your score: 1 out of 2.")
    expect(page.get_by_role("button", name="Try again with new numbers")).to_have_count(0)
    press(page, "Next question")
    see(page, "What is a third of")

    # The due time passes with the page open. It says so by itself, and keeps what is typed.
    box(page).fill(school.keys(school.rows(tables.tasks)[1].id)[0])
    soon = site.campus.now() + timedelta(seconds=2)
    quizzes.save(site.campus, school.teacher, school.stats.id, saved.plan.model_copy(update={"due": soon}))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    see(page, "An answer submitted now earns 80% until")
    press(page, "Submit")
    see(page, "Your best: 0.8 of 1 point (late, worth 80%) · Another try cannot raise it")
    ready(page)
    expect(page.get_by_role("button", name="with new numbers")).to_have_count(0)
    assert page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= 360
    page.get_by_role("link", name="Back to quizzes").click()
    see(page, "Your score: 1.8 out of 2 (with late work)")
    page.goto(site.url)
    see(page, "Late: earns 80% until")

    # With no limit, a new variant costs nothing. It is offered for what it is.
    quizzes.save(
        site.campus, school.teacher, school.stats.id, saved.plan.model_copy(update={"due": soon, "tries": None})
    )
    page.goto(f"{site.url}/attempt?id={school.rows(tables.sittings)[0].id}&question=2")
    expect(page.get_by_role("button", name="with new numbers")).to_have_text(["Practise with new numbers"])
