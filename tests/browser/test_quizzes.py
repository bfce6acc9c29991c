import re
from datetime import timedelta

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

from quizkit.course.quizzes import quizzes
from quizkit.store import tables
from tests.browser.steps import box, choose, idle, listen, press, see, select, type_and_save, unfold
from tests.support.course import School


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def latest_tasks(school, count):
    return [row.id for row in school.rows(tables.tasks)[-count:]]


def test_a_practice_quiz_its_review_and_the_progress_it_leaves(site, school, page):
    site.sign_in(page, school.person("cleo"))
    page.goto(f"{site.url}/quizzes")
    select(page, "Topics", "Sums")
    page.keyboard.press("Escape")
    page.get_by_role("textbox", name="Questions").fill("3")
    press(page, "Start the quiz")
    see(page, "Question 1 of 3 · Predict first")
    choose(page, "neither")
    choose(page, "80%")
    press(page, "Submit")
    see(page, "The sum came out as")
    for number, task in enumerate(latest_tasks(school, 2), 2):
        press(page, "Next question")
        see(page, f"Question {number} of 3")
        for at, key in enumerate(school.keys(task)):
            page.get_by_role("textbox").nth(at).fill(key)
        press(page, "Submit")
        see(page, "✓ Correct.")
    press(page, "See the review")
    expect(page.locator(".qk-figures")).to_contain_text("Right first time2 of 3")
    expect(page.get_by_role("link", name="Try another like this")).to_have_count(3)

    page.get_by_role("link", name="Progress").click()
    see(page, "Too early to tell")
    page.get_by_text("The statistics behind these words").click()
    see(page, "from 2 answers")
    see(page, "Too little to tell")
    page.get_by_role("link", name="Reopen any past exercise").click()
    page.get_by_role("link", name="Odd or even?").click()
    see(page, "Your prediction: neither")

    page.goto(f"{site.url}/quizzes")
    press(page, "Recommended")
    see(page, "Why this one?")


def test_a_timed_quiz_outlasts_a_restart_and_moves_to_another_device(site, school, page, new_page):
    school.quiz("add", "third", "sum-parity", minutes=30)
    site.sign_in(page, school.ana)
    page.goto(f"{site.url}/quizzes")
    press(page, "Begin")
    press(page, "Start the clock")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"2\d:\d\d left"))
    first, second, _ = latest_tasks(school, 3)
    deadline = school.task(first).deadline
    type_and_save(page, box(page).first, school.keys(first)[0])

    site.kill()
    site.start()
    idle(page)
    expect(box(page).first).to_have_value(school.keys(first)[0])
    type_and_save(page, box(page).last, "1 1/2")

    phone = new_page(viewport={"width": 360, "height": 740})
    site.sign_in(phone, school.ana)
    phone.goto(f"{site.url}/quizzes")
    press(phone, "Resume")
    see(phone, school.task(second).variant.item.prompt)
    expect(box(phone).last).to_have_value("1 1/2")
    press(phone, "Hand in")
    see(phone, "Question 2 cannot be read")
    see(phone, "Question 3 is blank")
    type_and_save(phone, box(phone).last, school.keys(second)[0])
    press(phone, "Yes, hand it in now")
    see(phone, "2 out of 3")

    box(page).first.fill("5")
    see(page, "2 out of 3")
    assert school.task(first).deadline == deadline
    assert [attempt.texts for attempt in school.task(first).tries] == [school.keys(first)]


def test_the_server_hands_in_at_the_deadline_whether_or_not_the_browser_is_there(site, school, page):
    quiz = school.quiz("add", id="closing", minutes=30, feedback="never")
    absent, present = (school.sit(student, quiz, "right", hand_in=False) for student in (school.ana, school.ben))
    with site.campus.db.write() as connection:
        soon = site.campus.now() + timedelta(seconds=12)
        connection.execute(sa.update(tables.sittings).filter_by(quiz_id=quiz.id).values(deadline=soon))
    wire = listen(page)
    site.sign_in(page, school.ben)
    page.goto(f"{site.url}/attempt?id={present.id}")
    see(page, "when time ran out")
    see(page, "will appear here when your instructor releases them")
    assert not any(word in wire() for word in (b'correct"', b"Worked out", b"out of"))
    for _ in range(100):
        if school.task(absent.cards[0].id).tries:
            break
        page.wait_for_timeout(200)
    assert school.task(absent.cards[0].id).tries[0].right


def test_an_instructor_builds_edits_previews_and_imports_quizzes(site, school, page):
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder")
    press(page, "New quiz")
    page.get_by_label("Title", exact=True).fill("**Week** <i>9</i>")
    page.get_by_label("Id", exact=True).fill("week-9")
    press(page, "Add a question")
    select(page, "Question 2", "Shares: any of its 2")
    press(page, "Save the quiz")
    see(page, "Choose what question 1 asks, or remove it.")
    select(page, "Question 1", "Sums: Add two numbers")
    page.get_by_label("Points each").first.fill("2.5")
    press(page, "Save the quiz")
    see(page, "week-9 · 2 questions · 3.5 points")
    see(page, "**Week** <i>9</i>")

    page.get_by_role("button", name="Edit").last.click()
    expect(page.get_by_role("button", name="Remove")).to_have_count(2)
    page.get_by_role("button", name="Remove").last.click()
    expect(page.get_by_role("button", name="Remove")).to_have_count(1)
    press(page, "Save the quiz")
    see(page, "week-9 · 1 question · 2.5 points")

    page.get_by_text("Import quiz files").click()
    text = 'id = "filed"\ntitle = "Filed"\ndue = 2037-03-15T23:59:00\n[[questions]]\ntopic = "sums"\n'
    page.locator("input[type=file]").set_input_files(
        {"name": "q.toml", "mimeType": "text/plain", "buffer": text.encode()}
    )
    see(page, "q.toml")
    idle(page)
    press(page, "Import")
    see(page, "Saved “Filed”")
    see(page, "Sun 15 Mar 2037, 23:59")
    filed = quizzes.listed(site.campus, school.teacher, school.stats.id)[-1]
    assert filed.plan.id == "filed"
    unfold(page, filed).get_by_role("button", name="Edit").click()
    see(page, "Save the quiz")
    page.get_by_role("textbox", name="Due").fill("")
    press(page, "Save the quiz")
    see(page, "filed · 1 question")
    assert quizzes.listed(site.campus, school.teacher, school.stats.id)[-1].plan.due is None
    unfold(page, filed).get_by_role("button", name="Preview as a student").click()
    see(page, "This is a preview")


def test_progress_explains_a_recurring_mistake_and_opens_where_it_was_last_made(site, school, page):
    student = school.person("repeats")
    school.practise(student, "add", "mistake", "right")
    last = school.practise(student, "third", "1", "mistake")
    site.sign_in(page, student)
    page.goto(f"{site.url}/progress")
    see(page, "Divide.")
    page.get_by_role("link", name="Open that exercise").click()
    expect(page).to_have_url(f"{site.url}/history?task={last}")


def test_beginning_names_the_class_and_one_back_returns_to_the_quiz(site, school, page):
    quiz = school.quiz("add", id="there-and-back", minutes=10)
    site.sign_in(page, school.enrol("wanderer"))
    page.goto(before := f"{site.url}/quizzes?quiz={quiz.id}")
    press(page, "Begin")
    expect(page.get_by_role("dialog").get_by_text(school.stats.label, exact=True)).to_be_visible()
    press(page, "Start the clock")
    expect(box(page)).to_be_visible()
    page.go_back()
    expect(page).to_have_url(before)
    see(page, "All your quizzes")
