import csv
import json

import pytest
from playwright.sync_api import expect

from quizkit.course.access import Role
from quizkit.course.reports import gradebook
from quizkit.course.rosters import enrolment
from quizkit.lms import gradebooks
from tests.browser.steps import idle, press, see, select
from tests.support.course import School
from tests.support.rosters import CANVAS, bring_in, place


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def visit(site, page, person, path):
    site.sign_in(page, person)
    page.goto(site.url + path)


def upload(page, text):
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    page.locator("input[type=file]").set_input_files(file)


def downloaded(page, label):
    see(page, label)
    idle(page)
    with page.expect_download() as download:
        page.get_by_text(label).click()
    return download.value.path().read_text(encoding="utf-8-sig")


def test_import_then_claim(site, school, page, new_page):
    visit(site, page, school.teacher, "/roster")
    page.get_by_text("Import a roster").click()
    upload(page, "Name,Email\nLee, Ada,ada@example.edu")
    see(page, "Row 2 has 3 cells")
    upload(page, CANVAS)
    see(page, "Skipped row 8: “Student, Test” is the test student.")
    assert len(enrolment.everyone(site.campus, school.teacher, school.stats.id)) == 3
    press(page, "Import")
    see(page, "Imported: 4 new")

    zoe = list(csv.DictReader(downloaded(page, "Download claim links").splitlines()))[-1]
    student = new_page()
    student.goto(zoe["link"])
    see(student, "This link is for Zoë Abernault in stats.")
    student.get_by_label("Password").fill("a long password")
    press(student, "Claim your place")
    student.wait_for_url(f"{site.url}/")
    assert place(school, "0041001").account == "zabern1@example.edu"
    student.goto(zoe["link"])
    see(student, "This link has been used")


def test_one_student_s_settings_reset_link_data_and_erasure(site, school, page):
    school.practise(school.enrol("cleo"), "add", "7")
    visit(site, page, school.teacher, "/roster")
    select(page, "Person", "Cleo")
    page.get_by_role("textbox", name="Extra time").fill("50")
    press(page, "Save")
    see(page, "Saved the settings of Cleo (cleo).")
    assert place(school, "cleo").extra_time_percent == 50
    press(page, "Make a password-reset link")
    see(page, f"{site.url}/account/link?token=")
    assert json.loads(downloaded(page, "Download their data"))["items"][0]["responses"][0]["text"] == "7"
    press(page, "Erase this student")
    see(page, "The account cleo goes too, with 1 practice exercise.")
    press(page, "Yes, erase this student")
    see(page, "Erased Cleo (cleo)")
    assert "Cleo" not in [
        each.details.name for each in enrolment.everyone(site.campus, school.teacher, school.stats.id)
    ]


def test_the_files_equal_the_screen(site, school, page):
    bring_in(school, CANVAS)
    quiz = school.quiz("add-then-double", title="Final Score")
    school.sit(school.ana, quiz, ("1", "2"))
    school.sit(school.ben, quiz, ("=1+1", "![x](/y.png)"))
    visit(site, page, school.enrol("assistant", Role.STAFF), "/grades")
    header, *rows = csv.reader(downloaded(page, "Download the gradebook").splitlines())
    assert [(row[0], row[6]) for row in (*rows[:2], rows[-1])] == [("Ana", "0.67"), ("Ben", "0"), ("Zoë Abernault", "")]
    assert header[6] == "Final Score (out of 1)"
    expect(page.get_by_role("columnheader", include_hidden=True).nth(2)).to_have_text("week-1 / 1")
    for number, row in enumerate(rows):
        name = f"{row[0]} ({row[2] or row[1]})" if row[0] == "Mirelle de la Varga" else row[0]  # there are two
        expect(page.get_by_test_id(f"glide-cell-0-{number}")).to_have_text(name)
        expect(page.get_by_test_id(f"glide-cell-2-{number}")).to_have_text(row[6])

    page.get_by_text("Canvas", exact=True).click()
    see(page, "Canvas will ignore “Final Score”")
    expected = gradebooks.canvas(gradebook.of_class(site.campus, school.teacher, school.stats.id)).rows
    assert list(csv.reader(downloaded(page, "Download the gradebook").splitlines())) == expected

    page.get_by_role("tab", name="Responses").click()
    expect(page.get_by_test_id("glide-cell-3-0")).to_have_text("![x](/y.png)")
    answers = list(csv.DictReader(downloaded(page, "Download all responses").splitlines()))
    assert [row["text"] for row in answers[-4:]] == ["1", "2", "'=1+1", "![x](/y.png)"]


def test_the_responses_file_is_for_staff_alone(site, school, page):
    address = f"{site.url}/responses.csv?class=stats"
    assert page.request.get(address).status == 403
    site.sign_in(page, school.ana)
    assert page.request.get(address).status == 403
    site.sign_in(page, school.teacher)
    assert page.request.get(address).status == 200


def test_messages_say_which_twin_was_changed(site, school, page):
    bring_in(school, "Name,Email\nEve@Example.Edu,eve@example.edu\n")
    school.enrol("eve@example.edu")
    visit(site, page, school.teacher, "/roster")
    select(page, "Person", "(eve@example.edu) · joined by code")
    press(page, "Save")
    see(page, "Saved the settings of Eve@Example.Edu (eve@example.edu) · joined by code.")
    page.get_by_role("textbox", name="Their sections").fill("A")
    press(page, "Set the sections")
    see(page, "Put Eve@Example.Edu (eve@example.edu) · joined by code in section A.")
