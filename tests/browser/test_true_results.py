from fractions import Fraction

from playwright.sync_api import expect

from quizkit.course.access import Role
from quizkit.course.corrections import by_hand
from quizkit.course.people import classes
from quizkit.course.work import flags
from tests.browser.steps import idle, press, see, select
from tests.support.course import School


def test_staff_see_resolvers_counting_attempts_other_classes_corrections_and_late_text(site, page):
    school, campus = School(site.campus), site.campus
    quiz = school.quiz("add", attempts=2)
    school.sit(school.ana, quiz, "right"), school.sit(school.ana, quiz, "1")
    task_id = school.practise(school.ana, "add", "1", "2")
    flags.raise_flag(campus, school.ana, task_id, "Odd")
    stranger = school.person("else", Role.INSTRUCTOR)
    other = classes.create(campus, stranger, "other")
    classes.join(campus, school.ana, other.join_code)
    by_hand.apply(campus, stranger, other.id, by_hand.Override(task_id, Fraction(1)), "Private", None)

    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/results?view=problems")
    press(page, "Mark resolved")
    see(page, "Resolved by Teacher")
    press(page, "Open again")
    see(page, "1 of 1 still open")

    page.goto(f"{site.url}/results?view=students&student={school.ana.id}")
    see(page, "Attempt 1 of 2, 1 of 1 point: counts")
    see(page, "Attempt 2 of 2, 0 of 1 point: does not count")

    page.goto(f"{site.url}/grades")
    page.get_by_role("tab", name="Corrections").click()
    see(page, "1. Override of practice (Ana)")
    see(page, "Made in another class")
    assert "Private" not in page.content()

    exam = school.quiz("add", "third", id="exam", title="Exam")
    late_ids = [card.id for card in school.sit(school.ben, exam, "1", "").cards]
    for late_id in late_ids:
        school.type_in(school.ben, late_id, "right")
    page.goto(f"{site.url}/results?class=stats&task={late_ids[0]}")
    see(page, "Late text, not counted.")
    page.get_by_text("Accept this late text").click()
    page.get_by_role("button", name="Preview").filter(visible=True).click()
    see(page, "Quiz scores up")
    accept(page)
    see(page, "Late text accepted by Teacher, from 0% to 100%")

    page.goto(f"{site.url}/grades")
    page.get_by_role("tab", name="Late text").click()
    select(page, "Accept all the late text of one attempt", "Ben")
    press(page, "Preview")
    see(page, "Quiz scores up")
    accept(page)
    expect(page.get_by_text("Accept all the late text")).to_have_count(0)


def accept(page):
    idle(page)
    page.get_by_role("textbox", name="Reason").filter(visible=True).fill("The network failed")
    press(page, "Accept the late text")
    see(page, "Credit changed for 1 answer and 1 quiz score.")
