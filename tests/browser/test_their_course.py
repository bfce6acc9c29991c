"""An instructor makes the course their own, and their students see it so."""

import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from quizkit.course.answering import arranging, syllabus
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from tests.browser.steps import idle, press, see, select, unfold
from tests.support.browser import PATIENCE_MS
from tests.support.course import School


@pytest.fixture(scope="module")
def school(site):
    school = School(site.campus)
    classes.rename(site.campus, school.teacher, school.stats.id, "Bayes <b>101</b>")
    return school


def plans(school, slug="stats"):
    taught = classes.find(school.campus, school.teacher, slug)
    return {quiz.plan.id: quiz.plan for quiz in quizzes.listed(school.campus, school.teacher, taught.id)}


def test_the_builder_shows_what_each_question_may_draw_and_warns_of_practice_questions(site, school, page):
    school.practise(school.ana, "add", "right")
    school.practise(school.ben, "add", "mistake")
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?class=stats&edit=new")
    page.get_by_label("Title", exact=True).fill("Midterm")
    page.get_by_label("Id", exact=True).fill("midterm")
    select(page, "Question 1", "Sums: any of its 3")
    page.get_by_text("Checks", exact=True).click()
    see(page, "Everyone gets 1 check, from 2 templates")
    see(page, "Add two numbers: 50% right first time, of 2 answers")
    see(page, "It uses practice questions (add, add-then-double)")
    press(page, "Add a question")
    select(page, "Question 2", "One of a list")
    for template in ("Shares: A third", "Shares: Which numbers"):
        select(page, "Templates for question 2", template)
        page.keyboard.press("Escape")
        idle(page)
    see(page, "add-then-double, third and 1 more")
    press(page, "Save the quiz")
    see(page, "Saved “Midterm”")
    first, second = plans(school)["midterm"].questions
    assert (first.topic, first.kind, second.one_of) == ("sums", "check", ("third", "divisors"))


def test_quizzes_are_duplicated_downloaded_imported_and_copied_to_next_term(site, school, page, tmp_path):
    questions = [{"topic": "sums", "kind": "predict"}, {"one_of": ["third", "divisors"], "points": 2.5}]
    quiz = school.quiz(id="weekly", title="Weekly", questions=questions, opens="2037-03-02", due="2037-03-06")
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?class=stats")
    unfold(page, quiz).get_by_role("button", name="Duplicate").click()
    expect(page.get_by_label("Id", exact=True)).to_have_value("weekly-copy")
    assert "weekly-copy" not in plans(school)
    press(page, "Save the quiz")
    see(page, "Saved “Weekly (copy)”")
    assert plans(school)["weekly-copy"] == quiz.plan.model_copy(update={"id": "weekly-copy", "title": "Weekly (copy)"})

    with page.expect_download() as one:
        unfold(page, quiz).get_by_role("button", name="Download").click()
    with page.expect_download() as every:
        page.get_by_role("button", name="Download all").click()
    zipfile.ZipFile(every.value.path()).extractall(tmp_path)
    assert Path(one.value.path()).read_bytes() == (tmp_path / "weekly.toml").read_bytes()
    classes.create(site.campus, school.teacher, "empty", timezone="America/New_York")
    page.goto(f"{site.url}/quiz-builder?class=empty")
    page.get_by_text("Import quiz files").click()
    page.locator("input[type=file]").set_input_files(sorted(tmp_path.glob("*.toml")))
    for plan in plans(school).values():
        see(page, f"{plan.title}:")
    idle(page)
    press(page, "Import")
    see(page, f"Imported {len(plans(school))} quizzes.")
    assert plans(school, "empty") == plans(school)

    page.goto(f"{site.url}/classes?class=stats")
    page.get_by_text("Copy this class for next term").click()
    page.get_by_label("Name in addresses and commands").fill("next")
    page.get_by_role("textbox", name="Weeks to move").fill("26")
    press(page, "Copy the class")
    see(page, "Its dates are 26 weeks later.")
    page.wait_for_url(re.compile("class=next"))
    page.goto(f"{site.url}/quiz-builder?class=next")
    see(page, "Fri 4 Sep 2037, 23:59")
    select(page, "Class", "(stats)")
    see(page, "Fri 6 Mar 2037, 23:59")


def test_the_syllabus_orders_renames_dates_and_hides(site, school, page):
    def change(kind, id, label, text, news):
        idle(page)
        box = page.locator(f".st-key-line-{kind}-{school.stats.id}-{id}").get_by_role("textbox", name=label)
        box.fill(text)
        box.press("Enter")
        see(page, news)

    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/syllabus?class=stats")
    change("topic", "calibration", "Name", "Honest *odds*", "is now “Honest *odds*”")
    change("topic", "calibration", "Position", "99", "Give a position from 1 to")
    change("topic", "calibration", "Position", "1", "is now number 1")
    change("topic", "conformal", "Release on", "soon", "write it year first")
    change("topic", "conformal", "Release on", "2037-03-09", "released Mon 9 Mar 2037, 00:00")
    page.locator(".st-key-syllabus-beta-update").get_by_text("Hidden").click()
    see(page, "“Beta update” is hidden.")
    page.locator(".st-key-syllabus-sums").get_by_text("3 templates").click()
    change("template", "add", "Name", "Plus", "is now “Plus”")
    page.locator(f".st-key-line-template-{school.stats.id}-sum-parity").get_by_text("Hidden").click()
    see(page, "“Odd or even?” is hidden.")
    offered = syllabus.offer(site.campus, school.ana)
    assert offered.topics[0] == "calibration" and not {"conformal", "beta-update"} & set(offered.topics)
    assert [each.title for each in offered.on("sums")] == ["Plus", "Add, then double"]

    school.practise(school.ana, "add", "right")
    site.sign_in(page, school.ana)
    page.goto(f"{site.url}/explore")
    expect(page.locator(".qk-course")).to_have_text("Bayes <b>101</b>")
    expect(page).to_have_title("Explore · Bayes <b>101</b>")
    names = page.locator(".qk-topic .qk-name")
    expect(names.first).to_have_text("Honest *odds*")
    assert not re.search("Beta update|onformal", " ".join(names.all_inner_texts()))
    page.goto(f"{site.url}/explore?topic=beta-update")
    see(page, "not part of your class")
    page.goto(f"{site.url}/explore?topic=conformal")
    see(page, "has not released this topic yet")
    page.goto(site.url)
    expect(names.first).to_have_text("Honest *odds*")
    page.goto(f"{site.url}/practice?topic=calibration")
    see(page, "Honest *odds*")
    page.goto(f"{site.url}/history")
    page.get_by_role("link", name="Plus").first.click()
    expect(page.get_by_role("heading", name="Plus")).to_be_visible()


@pytest.mark.parametrize(
    ("topic", "label", "text"), [("shares", "Name", "Parts"), ("gaussian-process", "Release on", "2037-03-09")]
)
def test_a_typed_change_and_a_tick_on_one_line_are_both_saved(site, school, page, topic, label, text):
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/syllabus?class=stats")
    line = page.locator(f".st-key-line-topic-{school.stats.id}-{topic}")
    expect(line).to_be_visible()
    idle(page)
    line.get_by_role("textbox", name=label).fill(text)
    line.get_by_text("Hidden").click()

    def both_stored(_):
        note = arranging.of_class(site.campus, school.teacher, school.stats.id).on_topic(topic)
        return note.hidden and (note.title == text or note.released_at)

    assert any(both_stored(page.wait_for_timeout(100)) for _ in range(PATIENCE_MS // 100))
