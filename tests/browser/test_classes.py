"""Two classes with one title, and two students with one name: every action must land on the one that was meant."""

import re

import pytest
from playwright.sync_api import expect

from quizkit.course.access import OPERATOR, Role
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.rosters import enrolment
from tests.browser.steps import idle, press, see, select, unfold
from tests.support.browser import Site
from tests.support.course import EXERCISES, School
from tests.support.rosters import bring_in, place


@pytest.fixture(scope="module")
def school(site):
    school = School(site.campus)
    classes.rename(site.campus, school.teacher, school.stats.id, "Bayes")
    classes.create(site.campus, school.teacher, "newer", title="Bayes")
    return school


def at(page, path, slug):
    page.wait_for_url(re.compile(rf"/{path}\?(.*&)?class={slug}(&|$)"))
    idle(page)


def test_the_class_stays_through_reloads_links_the_menu_and_old_addresses(site, school, page):
    quiz, task = school.quiz("add", title="Only in the older"), school.practise(school.ana, "add", "31337")
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/grades")
    at(page, "grades", "newer")
    expect(page.get_by_role("combobox", name="Class")).to_have_value("Bayes (newer)")
    select(page, "Class", "Bayes (stats)")
    at(page, "grades", "stats")
    page.reload()
    see(page, "Download the gradebook")

    page.get_by_text("Teaching", exact=True).click()
    entry = page.get_by_role("menuitem", name="Classes")
    entry.focus()
    expect(entry).to_have_attribute("href", re.compile("class=stats"))
    entry.click()
    at(page, "classes", "stats")
    expect(page.get_by_role("link", name="Or import a roster")).to_have_attribute("href", re.compile("class=stats"))
    page.go_back()
    at(page, "grades", "stats")

    page.goto(f"{site.url}/quiz-builder?edit={quiz.id}")
    at(page, "quiz-builder", "stats")
    page.goto(f"{site.url}/results?task={task}")
    see(page, "31337")
    press(page, "Back")
    page.wait_for_url(f"{site.url}/results?class=stats")
    page.goto(f"{site.url}/roster?class=nobodys")
    see(page, "a class that you do not teach")
    select(page, "Class", "Bayes (stats)")
    see(page, "One person")


def test_a_new_class_is_the_one_changed_renamed_and_archived(site, school, page):
    def stored():
        return {each.slug: each for each in classes.taught(site.campus, school.teacher)}

    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/classes?class=stats")
    page.get_by_text("Create a class").click()
    page.get_by_role("textbox", name="Short name").fill("third")
    press(page, "Create the class")
    see(page, "Created third.")
    at(page, "classes", "third")

    before = stored()
    page.get_by_role("button", name="Replace the code").dblclick()
    see(page, f"The code {before['third'].join_code} stops working.")
    page.get_by_role("button", name="Yes, replace the code").dblclick()
    see(page, "Replaced the code of third.")
    assert [slug for slug, each in stored().items() if each != before[slug]] == ["third"]

    page.goto(page.url)
    page.get_by_role("textbox", name="Rename to").fill("2*3*4 <b>")
    press(page, "Rename")
    see(page, "The title of third is now “2*3*4 <b>”.")
    press(page, "Archive this class")
    press(page, "Yes, archive this class")
    see(page, "The code does not work")
    page.goto(f"{site.url}/grades")
    at(page, "grades", "newer")
    page.goto(f"{site.url}/classes?class=third")
    press(page, "Bring this class back")
    see(page, "Brought back 2*3*4 <b> (third).")
    assert not stored()["third"].archived


def test_one_twin_is_erased_and_another_merged(site, school, page):
    def accounts():
        everyone = enrolment.everyone(site.campus, school.teacher, school.stats.id)
        return [each.account for each in everyone if "@" in each.label]

    for login in ("eve@example.edu", "fay@example.edu"):
        school.enrol(login)
    bring_in(school, "Name,Email\nEve@Example.Edu,eve@example.edu\nFay@Example.Edu,fay@example.edu\n")
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/roster?class=stats")
    select(page, "Person", "(eve@example.edu) · yet to claim")
    press(page, "Erase this student")
    see(page, "no account goes with it")
    page.get_by_role("button", name="Yes, erase this student").dblclick()
    see(page, "Erased Eve@Example.Edu")
    idle(page)
    assert accounts() == ["eve@example.edu", "fay@example.edu", None]

    select(page, "Person", "(fay@example.edu) · yet to claim")
    page.get_by_text("Merge with a twin").click()
    select(page, "Their other place", "fay@example.edu")
    press(page, "Merge")
    press(page, "Yes, merge them")
    see(page, "Merged Fay@Example.Edu (fay@example.edu) into the account fay@example.edu.")
    assert place(school, "fay@example.edu").status == "Claimed"


def test_clicking_on_and_on_deletes_one_of_two_quizzes_with_one_title(site, school, page):
    taught = classes.create(site.campus, school.teacher, "doubles")
    for id in ("first", "second"):
        plan = read_plan({"id": id, "title": "Quiz", "questions": [{"template": "add"}]})
        quiz = quizzes.save(site.campus, school.teacher, taught.id, plan)
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?class=doubles")
    unfold(page, quiz).get_by_role("button", name="Delete").click()
    see(page, "Delete “Quiz” (second)")
    page.get_by_role("button", name="Yes, delete this quiz").click(click_count=3, delay=100)
    see(page, "Deleted “Quiz” (second).")
    idle(page)
    assert [quiz.plan.id for quiz in quizzes.listed(site.campus, school.teacher, taught.id)] == ["first"]


def test_removed_staff_cannot_download_the_gradebook_from_a_page_left_open(tmp_path, page):
    site = Site(tmp_path / "quizkit.db", tmp_path, EXERCISES).start()  # its own, since Streamlit logs the refusal
    try:
        school = School(site.campus)
        school.quiz("add")
        assistant = school.enrol("assistant", Role.STAFF)
        site.sign_in(page, assistant)
        page.goto(f"{site.url}/grades")
        see(page, "Download the gradebook")
        idle(page)
        classes.set_active(site.campus, school.teacher, school.stats.id, assistant.id, False)
        page.get_by_text("Download the gradebook").click()
        expect(page.get_by_test_id("stDownloadButtonError")).to_be_visible()
    finally:
        site.kill()
        site.campus.db.close()


def test_a_preview_is_headed_by_its_own_class(site, school, page):
    classes.create(site.campus, school.teacher, "newest", title="Another course")
    quiz = school.quiz("add", id="headed")
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?class=stats")
    unfold(page, quiz).get_by_role("button", name="Preview as a student").click()
    see(page, "This is a preview")
    expect(page.locator(".qk-course")).to_have_text("Bayes (stats)")


def test_a_student_of_two_classes_sees_which_an_attempt_belongs_to(site, school, page):
    student = school.enrol("both")
    newer = classes.find(site.campus, school.teacher, "newer")
    classes.set_role(site.campus, OPERATOR, newer.id, student.login, Role.STUDENT)
    quiz = school.quiz("add", id="whose", title="Week <i>1</i>", attempts=2)
    for _ in range(2):
        school.sit(student, quiz, "right")
    site.sign_in(page, student)
    page.goto(f"{site.url}/history")
    expect(page.locator(".qk-course")).to_have_text("Bayes (newer) · Bayes (stats)")
    row = page.get_by_role("listitem").filter(has_text="Week <i>1</i>, attempt 1 · Bayes (stats)")
    row.get_by_role("link").click()
    expect(page.locator(".qk-course")).to_have_text("Bayes (stats) · Week <i>1</i>, attempt 1")
    page.get_by_role("link", name="Review this attempt").click()
    see(page, "Your score")
    expect(page.locator(".qk-course")).to_have_text("Bayes (stats) · Attempt 1")


def test_the_class_box_is_shut_while_a_form_has_unsaved_changes(site, school, page):
    classes.create(site.campus, school.teacher, "spare")
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?class=stats&edit=new")
    see(page, "Save the quiz")
    idle(page)
    page.get_by_role("combobox", name="Question 1").fill("only a search")
    page.keyboard.press("Escape")
    expect(page.locator("[data-unsaved=false]")).to_have_count(1)
    page.get_by_role("textbox", name="Title").fill("Half done")
    expect(page.locator("[inert] [role=combobox]")).to_have_count(1)
    press(page, "Cancel")
    see(page, "Import quiz files")
    select(page, "Class", "spare")
    at(page, "quiz-builder", "spare")
