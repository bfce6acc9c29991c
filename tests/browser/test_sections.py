"""An exam in two sections, from the roster and the builder to the gradebook."""

import re
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from playwright.sync_api import expect

from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import assigned
from quizkit.course.people import classes, staff
from quizkit.course.quizzes import quizzes
from quizkit.course.rosters import enrolment, sectioning
from quizkit.store import tables
from tests.browser.steps import box, idle, in_list, listen, press, see, select, type_and_save
from tests.support.course import School

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def first(site):
    return School(site.campus)


@pytest.fixture
def school(first, request):
    """A class of its own for each test, with Ana in section A and Ben in section B."""
    for each in classes.taught(first.campus, first.teacher):
        classes.set_archived(first.campus, first.teacher, each.id, True)
    first.stats = classes.create(first.campus, first.teacher, request.node.name[5:25].replace("_", "-").strip("-"))
    for student, section in ((first.ana, "A"), (first.ben, "B")):
        classes.set_role(first.campus, OPERATOR, first.stats.id, student.login, Role.STUDENT)
        sectioning.assign(first.campus, first.teacher, first.stats.id, [student.id], section)
    return first


def visit(site, page, person, path):
    site.sign_in(page, person)
    page.goto(f"{site.url}/{path}")


def click(page, name):
    page.get_by_text(name, exact=True).click()


def pick(page, label, *options):
    for option in options:
        select(page, label, option)
        page.keyboard.press("Escape")
        idle(page)


def rows(page):
    """The page's first table, as a screen reader has it."""
    return page.locator("[data-testid=stDataFrame]").first.locator("tbody tr")


def test_an_exam_is_set_by_section_begun_with_a_code_and_watched(site, school, page, new_page):
    quiz, phone = school.quiz("add", "third", title="Midterm", minutes=30), new_page(viewport=PHONE)
    visit(site, page, school.teacher, f"quiz-builder?edit={quiz.id}")
    page.get_by_role("textbox", name="Instructions").fill("One page of *notes*.")
    pick(page, "Assign to sections", "A", "B")
    a, b = (page.locator("[class*=st-key-section-]").nth(at) for at in range(2))
    a.get_by_role("textbox", name="Due").fill("2037-03-09")
    a.get_by_role("textbox", name="Its access code").fill("oak")
    page.keyboard.press("Tab")
    see(page, "Section A, Access code: use at least 4")
    a.get_by_role("textbox", name="Its access code").fill("maple")
    b.get_by_role("textbox", name="Opens").fill("2037-03-10 10:00")
    see(page, "Section B has no due time, but another has.")
    b.get_by_role("textbox", name="Due").fill("2037-03-10 11:00")
    see(page, "Section B: Students can begin from Tue 10 Mar 2037, 10:00 (UTC), until Tue 10 Mar 2037, 11:00")
    see(page, "They need the access code.")
    press(page, "Save the quiz")
    see(page, "Saved “Midterm”")
    (saved,) = quizzes.listed(site.campus, school.teacher, school.stats.id)
    assert [(each.name, each.opens, each.access_code) for each in saved.plan.sections] == [
        ("A", None, "maple"),
        ("B", datetime(2037, 3, 10, 10, tzinfo=UTC), ""),
    ]

    page.goto(f"{site.url}/quiz-builder?edit={quiz.id}")
    expect(a.get_by_role("textbox", name="Its access code")).to_have_value("maple")
    press(page, "Save the quiz")
    see(page, "Saved “Midterm”")
    assert quizzes.listed(site.campus, school.teacher, school.stats.id) == [saved]

    heard = listen(phone)
    visit(site, phone, school.ana, "quizzes")
    press(phone, "Begin")
    see(phone, "One page of *notes*.")
    see(phone, "You have 30 minutes.")
    press(phone, "Not yet")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    press(phone, "Begin")
    phone.get_by_role("textbox", name="Access code").fill("birch")
    press(phone, "Start the clock")
    see(phone, "That is not the access code.")
    assert not school.rows(tables.sittings) and b"maple" not in heard()
    phone.get_by_role("textbox", name="Access code").fill("MAPLE")
    phone.keyboard.press("Enter")
    type_and_save(phone, box(phone).first, "12")
    see(phone, "One page of *notes*.")

    click(page, "Who has begun")
    see(page, "Access code for section A: maple")
    expect(rows(page)).to_have_text([re.compile("AnaUnder way1 of 2"), re.compile("BenNot open yet")])
    school.sit(school.ana, quiz)
    press(page, "Refresh")
    expect(rows(page).first).to_contain_text("Handed in")


def test_a_dialog_left_open_past_the_due_time_says_what_is_lost(site, school, page):
    settings = {"minutes": 30, "late": [{"hours": 48, "percent": 80}]}
    school.quiz("add", due=site.campus.now() + timedelta(hours=1), **settings)
    visit(site, page, school.ben, "quizzes")
    press(page, "Begin")
    see(page, "You have 30 minutes.")
    school.quiz("add", due=site.campus.now() - timedelta(hours=1), **settings)
    press(page, "Start the clock")
    see(page, "An attempt begun now earns 80%")
    assert not assigned.to(site.campus, school.ben)[0].under_way
    press(page, "Start the clock")
    see(page, "This attempt earns 80% of its points.")


def test_a_retake_a_late_joiner_and_the_gradebook(site, school, page):
    now, late = site.campus.now(), [{"hours": 48, "percent": 80}]
    exam = school.quiz("add", id="exam", title="Exam")
    school.sit(school.ana, exam, "1")
    school.quiz("add", id="exam", title="Exam", due=site.campus.now())
    visit(site, page, school.teacher, "quiz-builder")
    click(page, "Extensions")
    select(page, "Student", "Ana")
    page.get_by_role("textbox", name="Attempts in all").fill("2")
    press(page, "Save the extension")
    see(page, "For a retake, give a new due time too.")
    page.get_by_role("textbox", name="New due time").fill("2037-03-09")
    see(page, "Read as Mon 9 Mar 2037")
    press(page, "Save the extension")
    see(page, "2 attempts in all")
    expect(rows(page)).to_have_text([re.compile("TeacherAna.*Set: due Mon 9 Mar 2037")])
    school.sit(school.ana, exam, "right")

    weekly = school.quiz("add", id="weekly", title="Weekly", due=now - timedelta(hours=1), late=late)
    school.sit(school.ana, weekly, "right")
    page.goto(f"{site.url}/roster")
    select(page, "Person", "Ben")
    click(page, "Extend or excuse several quizzes")
    page.get_by_role("textbox", name="New due time").fill("2037-03-09")
    see(page, "Read as Mon 9 Mar 2037")
    press(page, "Extend these")
    see(page, "Extended 2 quizzes for Ben")
    school.sit(school.ben, weekly, "right")
    idle(page)
    pick(page, "Quizzes", "Exam")
    press(page, "Excuse from these")
    press(page, "Yes, excuse them")
    see(page, "Excused Ben (ben) from 1 quiz.")

    page.goto(f"{site.url}/grades")
    expect(rows(page)).to_have_text([re.compile(r"Ana1.821\s*0.8 \(late\)"), re.compile(r"Ben11excused\s*1")])
    select(page, "Section", "B")
    expect(rows(page)).to_have_count(1)
    with page.expect_download() as download:
        press(page, "Download the gradebook")
    assert [line[:3] for line in download.value.path().read_text("utf-8-sig").splitlines()] == ["Nam", "Ben"]
    page.get_by_role("tab", name="Late text").click()
    page.wait_for_url(re.compile("view=late-text"))
    page.reload()
    see(page, "No text has arrived")


def test_sections_and_rights_are_set_on_the_roster(site, school, page, new_page):
    assistant, theirs = school.enrol("tara", Role.STAFF), new_page()
    school.quiz("add", due=site.campus.now() + timedelta(days=1))
    visit(site, page, school.teacher, "roster")
    click(page, "Edit sections")
    pick(page, "People", "Tara")
    pick(page, "And every student in", "B")
    page.get_by_role("textbox", name="Put them in").fill("Evening")
    press(page, "Move them")
    see(page, "Put 2 people in section Evening.")
    see(page, "A: 1 student · Evening: 1 student")

    select(page, "Person", "Ana")
    page.get_by_role("textbox", name="Their sections").fill("C")
    press(page, "Set the sections")
    see(page, "Put Ana (ana) in section C.")
    page.get_by_role("textbox", name="Extra time").fill("50")
    press(page, "Save")
    see(page, "Extra time adds nothing where there is no time limit: “Week 1”.")
    everyone = enrolment.everyone(site.campus, school.teacher, school.stats.id)
    assert [each.details.section for each in everyone] == ["C", "Evening", "Evening", ""]

    visit(site, theirs, assistant, "quiz-builder")
    click(theirs, "Extensions")
    see(theirs, "An instructor can let you grant extensions")
    page.reload()
    select(page, "Person", "Tara")
    click(page, "Can grant extensions")
    click(page, "Sees only the students of their own sections")
    press(page, "Set their rights")
    see(page, "Saved the rights of Tara (tara).")
    assert staff.powers(site.campus, school.teacher, school.stats.id) == {assistant.id: staff.Powers(True, True)}

    theirs.reload()
    see(theirs, "You see only the students of section Evening.")
    click(theirs, "Extensions")
    in_list(theirs, "Student", partial(expect(theirs.get_by_role("option")).to_have_text, [re.compile("Ben")]))
    theirs.get_by_role("option").click()
    expect(theirs.get_by_role("textbox", name="Attempts in all")).to_be_disabled()
    theirs.get_by_role("textbox", name="More minutes").fill("1")
    press(theirs, "Save the extension")
    see(theirs, "Saved for Ben (ben): 1 minute more.")
