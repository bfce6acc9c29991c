import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from quizkit.course import faults
from quizkit.store import tables
from tests.browser.steps import box, choose, listen, press, ready, see, start_as_guest, task_id, type_and_save
from tests.support.course import School


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def stored(site, *tasks):
    query = f"""SELECT responses.text, attempt, status, mistake FROM responses JOIN grades ON response_id = responses.id
                WHERE task_id IN ({",".join("?" * len(tasks))}) ORDER BY responses.id"""
    with closing(sqlite3.connect(f"file:{site.target}?mode=ro", uri=True)) as database:
        return database.execute(query, tasks).fetchall()


def test_a_guest_predicts_sees_the_reveal_slips_and_puts_it_right(site, school, page):
    outside, problems = [], []
    page.on("request", lambda sent: sent.url.startswith((site.url, "data:", "blob:")) or outside.append(sent.url))
    page.on("console", lambda said: "Content Security Policy" in said.text and problems.append(said.text))
    prediction = start_as_guest(page, site, "beta-stronger-prior")
    see(page, "Beta update · 2 of")
    expect(page.get_by_role("slider")).to_have_count(0)
    (key,) = school.keys(prediction)
    choose(page, key)
    press(page, "Submit")
    see(page, "it turned out as you predicted")
    expect(page.locator(".qk-scene svg")).to_have_count(2)
    expect(page.get_by_role("radio")).to_have_count(0)
    page.locator(".qk-gallery").scroll_into_view_if_needed()
    expect(page.get_by_role("slider").first).to_be_enabled()
    page.get_by_role("slider").first.press("Home")
    original, stronger = page.locator(".qk-figures dd").all()[:2]
    expect(stronger).to_have_text(original.inner_text())  # a prior that is no stronger changes nothing

    page.get_by_role("button", name="Choose another").click()
    press(page, "Chance that the next trial succeeds")
    see(page, "Check your understanding · Choose another")
    see(page, "Chance that the next trial succeeds")
    check = task_id(page)
    answer = school.task(check).variant.item.answer
    slip = answer.mistake_text(answer.mistakes[0])
    box(page).fill("1 1/2")
    box(page).press("Enter")
    see(page, "This did not use a try")
    expect(box(page)).to_have_value("1 1/2")
    box(page).fill(slip)
    box(page).press("Enter")
    see(page, "Hint 1.")
    type_and_save(page, box(page), "3/")

    page.reload()
    see(page, "Hint 1.")
    see(page, "Not right")
    expect(box(page)).to_have_value("3/")
    box(page).fill(answer.shown_key)
    see(page, "Read as")
    page.get_by_role("button", name="Submit").dblclick()
    see(page, "✓ Correct.")
    page.reload()
    see(page, "✓ Correct.")
    see(page, "Solution")

    assert stored(site, prediction, check) == [
        (key, 1, "correct", None),
        (slip, 1, "incorrect", answer.mistakes[0].name),
        (answer.shown_key, 2, "correct", None),
    ]
    assert not outside and not problems


@pytest.mark.parametrize("template", ["add", "sum-parity"])
def test_nothing_on_the_wire_gives_the_key_away_early(site, school, page, template):
    wire = listen(page)
    task = start_as_guest(page, site, template)
    item = school.task(task).variant.item
    secret = (item.reveal.outcome if item.reveal else item.solution).encode()
    if template == "add":
        type_and_save(page, box(page), "7")
        press(page, "Submit")
        see(page, "Hint 1.")
        box(page).fill("8")
    else:
        choose(page, "neither")
        see(page, "Draft saved")
    ready(page)
    early = wire()
    assert item.prompt.encode() in early
    assert not any(text in early for text in (secret, b"Answer:", b"That is the product", b"Then add the units"))
    press(page, "Submit")
    see(page, secret.decode())
    assert secret in wire()


def test_a_shipped_prediction_sends_no_scene_or_control_before_it_is_stored(site, page):
    wire = listen(page)
    start_as_guest(page, site, "beta-stronger-prior")
    ready(page)
    assert not any(word in wire() for word in (b'"controls"', b'"readouts"', b'"outcome"'))
    choose(page, "It rises")
    press(page, "Submit")
    expect(page.locator(".qk-scene svg")).to_have_count(2)
    assert b'"controls"' in wire()


def test_a_second_tab_neither_overwrites_a_draft_nor_adds_a_response(site, page):
    task = start_as_guest(page, site, "add")
    other = page.context.new_page()
    other.goto(f"{site.url}/practice?template=add")
    type_and_save(other, box(other), "12")
    box(page).fill("99")
    see(page, "changed in another tab")
    expect(box(page)).to_have_value("12")
    press(other, "Submit")
    see(other, "Hint 1.")
    press(page, "Submit")
    see(page, "Hint 1.")
    assert stored(site, task) == [("12", 1, "incorrect", None)]


def test_several_parts_and_ticks_by_keyboard_alone(site, school, page):
    total, twice = school.keys(start_as_guest(page, site, "add-then-double"))
    page.get_by_label("Your answer to (a)").focus()
    page.keyboard.type(total)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your answer to (b)")).to_be_focused()
    page.keyboard.type(twice)
    page.keyboard.press("Enter")
    expect(page.get_by_text("✓ Correct.")).to_have_count(2)

    page.goto(f"{site.url}/practice?template=divisors")
    answer = school.task(task_id(page)).variant.item.answer
    page.get_by_role("checkbox").first.focus()
    for option in answer.options:
        if option in answer.keys:
            page.keyboard.press("Space")
        page.keyboard.press("Tab")
    page.keyboard.press("Tab")  # past the confidence
    expect(page.get_by_role("button", name="Submit")).to_be_focused()
    page.keyboard.press("Enter")
    see(page, "✓ Correct.")


def test_a_broken_template_is_owned_up_to_and_the_rest_work(site, school, page):
    start_as_guest(page, site, "add")
    (site.exercises / "broken.py").write_text("from quizkit import *\n@template('bad', topic='t')\ndef bad(d): 1 / 0")
    page.wait_for_function("""async () => {
        const request = {method: "POST", headers: {"Content-Type": "application/json"}, body: "{}"};
        while (!(await (await fetch("/_player/offer", request)).text()).includes('"bad"')) {
            await new Promise((resume) => setTimeout(resume, 200));
        }
        return true;
    }""")  # the server looks for edits every two seconds
    page.goto(f"{site.url}/practice?template=bad")
    see(page, "That is our fault, not yours")
    assert "ZeroDivisionError" not in page.content()
    assert "ZeroDivisionError" in faults.recent(site.campus, school.teacher)[0].detail
    press(page, "Go to another exercise")
    expect(page.get_by_role("button", name="Submit")).to_be_visible()


def test_an_answer_stays_text_and_can_be_reported(site, school, page):
    task = start_as_guest(page, site, "add")
    box(page).fill("![x](/nowhere.png) <b>$x$</b>")
    box(page).press("Enter")
    see(page, "This did not use a try")
    expect(page.get_by_test_id("stMain").locator("img, b, .katex")).to_have_count(0)
    page.get_by_role("button", name="Report a problem").click()
    page.get_by_label("What looks wrong?").fill("Too hard")
    press(page, "Send to staff")
    see(page, "Staff can now see your report")
    assert [(row.task_id, row.comment) for row in school.rows(tables.flags)] == [(task, "Too hard")]


def test_staff_see_an_author_s_table_as_its_student_did(site, school, new_page):
    """The Results page has styles for tables of its own."""
    task = school.practise(school.ana, "calibration-two-bins", "right")

    def looks(person, address):
        page = new_page()
        site.sign_in(page, person)
        page.goto(f"{site.url}{address}?task={task}")
        cell = page.locator(".qk-card th").first
        return cell.evaluate("cell => ['fontSize', 'minWidth'].map((name) => getComputedStyle(cell)[name])")

    assert looks(school.teacher, "/results") == looks(school.ana, "/history")


def test_the_tries_at_several_parts_are_numbered(site, school, page):
    student = school.person("tries-twice")
    task = school.practise(student, "add-then-double", ("0", "0"), "right")
    site.sign_in(page, student)
    page.goto(f"{site.url}/history?task={task}")
    expect(page.locator(".qk-card")).to_contain_text(re.compile(r"Try 1\s*\(a\) ✗.*Try 2\s*\(a\) ✓"))
