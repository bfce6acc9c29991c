import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

from quizkit.course import faults
from quizkit.course.access import Role
from quizkit.course.people import classes
from quizkit.course.work import flags
from quizkit.store.tables import members
from quizkit.web.staff.results.page import TABS
from tests.browser.steps import idle, press, see, select
from tests.support.course import School

NAME = "Ana <b>*Q*</b> ![x](y)"


@pytest.fixture(scope="module")
def term(site):
    """Ana keeps multiplying, and Ben is always right."""
    school = School(site.campus)
    with site.campus.db.write() as connection:
        connection.execute(sa.update(members).filter_by(person_id=school.ana.id).values(name=NAME, section="Monday"))
    quiz = school.quiz("add", "third")
    for student, tries in ((school.ana, ("mistake", "0")), (school.ben, ("right",))):
        school.practise(student, "sum-parity", "neither")
        for _ in range(10):
            school.practise(student, "add", *tries, confidence=80)
        school.sit(student, quiz, tries[0], "right")
    school.flagged = school.practise(school.ana, "third", "2*3*4")
    flags.raise_flag(site.campus, school.ana, school.flagged, "Is *this* right?")
    faults.note(site.campus, "divisors", "ZeroDivisionError: division by zero")
    return school


def open_view(page, name):
    for step in (next(tab for tab, views in TABS.items() if name in views.values()), name):
        page.get_by_test_id("stButtonGroup").get_by_text(step, exact=True).click()


def test_the_opening_page_answers_three_questions_and_leads_to_an_attempt(site, term, page):
    site.sign_in(page, term.teacher)
    page.goto(f"{site.url}/results")
    for text in (f"{NAME} Needs help", "Sums", "Multiplies", "1 student, 11 times", "Small sample."):
        see(page, text)
    select(page, "Quiz", "Week 1")
    see(page, "4 exercises answered by 2 of 2 students, over the whole term.")
    select(page, "Section", "Monday")
    see(page, "2 exercises answered by 1 of 1 student")
    page.reload()
    see(page, "2 exercises answered by 1 of 1 student")

    page.get_by_role("button", name="Attempts").click()
    see(page, "No credit · Add two numbers")
    page.locator('[class*="st-key-open-attempt"] button:visible').last.click()
    for text in (f"{NAME}: Add two numbers", "That is the product.", "Change this grade"):
        see(page, text)
    press(page, "Back")
    see(page, "Full credit · A third of a number")


def test_every_view_opens_for_staff_who_cannot_change_a_grade(site, term, page):
    site.sign_in(page, term.enrol("assistant", Role.STAFF))
    page.goto(f"{site.url}/results")
    views = {
        "Topic by topic": "Queue as a live round",
        "Did it work?": "Nothing has been retaught yet.",
        "Behind or quiet": "Who has gone quiet",
        "Mastery map": NAME,
        "Activity": "Busiest day",
        "Quiz scores": "1.5 of 2",
        "Difficulty": "50% right",
        "Wrong answers": "Chose “neither”",
        "Fairness": "Do some students get harder numbers?",
        "Confidence": "The class is overconfident.",
        "Predictions": "0 of 2 predicted what happened",
    }
    for name, text in views.items():
        open_view(page, name)
        see(page, text)
        idle(page)
        if name in ("Activity", "Quiz scores", "Confidence"):
            expect(page.get_by_test_id("stVegaLiteChart").locator("canvas, svg.marks")).to_be_visible()
    expect(page.get_by_test_id("stMain")).not_to_contain_text("Ana")

    open_view(page, "Flags and faults")
    see(page, "Is *this* right?")
    see(page, "ZeroDivisionError")
    press(page, "Mark resolved")
    see(page, "0 of 1 still open")
    page.locator('[class*="st-key-open-flag"] button:visible').click()
    see(page, "2*3*4")
    idle(page)
    expect(page.get_by_text("Change this grade")).to_have_count(0)


def test_an_empty_class_says_what_to_do_and_no_other_class_can_be_seen(site, term, new_page):
    newcomer, page = term.person("newcomer", Role.INSTRUCTOR), new_page()
    empty = classes.create(site.campus, newcomer, "empty")
    site.sign_in(page, newcomer)
    page.goto(f"{site.url}/results")
    see(page, f"Import a roster, or give out the join code {empty.join_code}.")
    page.goto(f"{site.url}/results?task={term.flagged}")
    see(page, "That exercise does not belong to this class.")

    page = new_page()
    site.sign_in(page, term.ana)
    page.goto(f"{site.url}/results")
    see(page, "This page is for a class's staff and instructors.")


def test_a_section_lists_its_students_however_the_roster_writes_it(site, term, page):
    lecturer = term.person("lecturer", Role.INSTRUCTOR)
    labs = classes.create(site.campus, lecturer, "labs")
    listings = {"cy": "Lab A", "di": "Lab A and Lab B", "ed": "lab a", "flo": "Lab B"}
    for login, listed in listings.items():
        student = term.enrol(login, into=labs)
        with site.campus.db.write() as connection:
            connection.execute(sa.update(members).filter_by(person_id=student.id).values(section=listed))
    site.sign_in(page, lecturer)
    page.goto(f"{site.url}/results?view=students&section=Lab+A")
    see(page, "They have answered nothing")
    idle(page)
    page.get_by_role("combobox", name="Student").click()
    expect(page.get_by_role("option")).to_have_text(["Cy (cy)", "Di (di)", "Ed (ed)"])
