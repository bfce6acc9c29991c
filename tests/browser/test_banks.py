import pytest
from playwright.sync_api import expect

from quizkit.lms import banks
from tests.browser.steps import select
from tests.support.course import School


@pytest.fixture(scope="module")
def staff_room(site):
    return School(site.campus)


def visit(site, page, person):
    site.sign_in(page, person)
    page.goto(f"{site.url}/banks")


def fill(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return download.value.path().read_bytes()


def test_the_page_gives_the_same_bank_as_the_command_and_its_notes(site, staff_room, page):
    visit(site, page, staff_room.teacher)
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_text("There is nothing to export")).to_be_visible()
    page.get_by_role("combobox").fill("beta-mean-formula")
    page.get_by_role("option", name="(beta-mean-formula)").click()
    page.keyboard.press("Escape")
    fill(page, "Variants of each", "3")
    fill(page, "Seed", "7")
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_text("An expression cannot be marked automatically")).to_be_visible()
    expected = banks.moodle(site.campus.catalogue, ["beta-mean-formula"], 3, 7)
    assert downloaded(page, "Download the file") == expected.content


def test_a_saved_quiz_is_printed_with_its_key(site, staff_room, page):
    quiz = staff_room.quiz("beta-next-success")
    visit(site, page, staff_room.teacher)
    page.get_by_text("Paper", exact=True).click()
    select(page, "Quiz", "Week 1")
    expect(page.get_by_text("Topics and templates")).to_have_count(0)
    fill(page, "Seed", "7")
    page.get_by_role("button", name="Export").click()
    copies, key = banks.paper(site.campus.catalogue, quiz.plan, 20, 7)
    assert downloaded(page, "Download the copies") == copies.content
    assert downloaded(page, "Download the key") == key.content


def test_a_student_cannot_export(site, staff_room, page):
    visit(site, page, staff_room.ana)
    expect(page.get_by_text("Only course staff can do that.")).to_be_visible()
    expect(page.get_by_role("button", name="Export")).to_have_count(0)
