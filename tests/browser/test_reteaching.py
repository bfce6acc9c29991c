from dataclasses import replace
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect

from quizkit.course.live import rounds
from quizkit.course.quizzes import quizzes
from quizkit.store.tables import members
from tests.browser.steps import idle, press, see, select
from tests.support.course import Clock, School


@pytest.fixture(scope="module")
def term(site):
    """Long ago, twelve students got thirds wrong. In their last week, most of them multiplied instead of adding."""
    clock = Clock(datetime(2025, 2, 3, 15, tzinfo=UTC))
    school = School(replace(site.campus, now=clock))
    school.crowd = [school.ana, school.ben, *(school.enrol(f"student-{number}") for number in range(10))]
    with site.campus.db.write() as connection:
        connection.execute(sa.update(members).filter_by(person_id=school.ana.id).values(section="A & B/1"))
    for student in school.crowd:
        school.practise(student, "third", "mistake")
    clock.advance(days=20)
    for number, student in enumerate(school.crowd):
        school.practise(student, "add", "mistake" if number < 10 else "right")
        school.practise(student, "add-then-double", "right")
    school.campus = site.campus
    return school


def test_filters_are_kept_in_the_address(site, term, page):
    site.sign_in(page, term.teacher)
    page.goto(f"{site.url}/results?class=stats&to=2025-02-10")
    see(page, "12 exercises answered by 12 of 12 students, up to 10 Feb 2025.")
    for section, answering in (("A & B/1", "1 of 1 student"), ("No section", "11 of 11 students")):
        idle(page)
        page.get_by_role("combobox", name="Section").fill(section)
        page.get_by_role("option", name=section).click()
        see(page, f"by {answering}, up to")
        page.reload()
        see(page, f"by {answering}, up to")
    page.locator('[class*="st-key-open-topic"] button:visible').click()
    see(page, "0 of 11 right first time. Answers up to 10 Feb 2025.")
    page.go_back()
    see(page, "by 11 of 11 students, up to")

    page.goto(f"{site.url}/results?class=stats&from=soon&section=Z&quiz=99")
    expect(page.get_by_text("so that filter is left out")).to_have_count(3)
    page.goto(f"{site.url}/results?class=stats&from=2025-03-01&to=2025-02-01")
    see(page, "is before the first")
    select(page, "Period", "Whole term")
    see(page, "36 exercises answered by 12 of 12 students, over the whole term.")
    assert "from=" not in page.url


def test_from_the_last_week_to_a_round_and_homework_and_on_to_a_rarer_mistake(site, term, page):
    asking = (site.campus, term.teacher, term.stats.id)
    site.sign_in(page, term.teacher)
    page.goto(f"{site.url}/results")
    for text in ("from 17 Feb 2025 to 23 Feb 2025", "Reteach first: Sums", "10 of 12 students made this mistake"):
        see(page, text)
    page.get_by_role("button", name="Queue as a live round").dblclick()
    see(page, "A round is waiting under Lectures")
    assert [each.variant.template for each in rounds.listed(*asking)] == ["add"]

    press(page, "See the question and its other mistakes")
    for text in ("Live round waiting.", "That is the product.", "What is "):
        see(page, text)
    press(page, "Set as homework")
    see(page, "Nobody has answered it since.")
    [homework] = quizzes.listed(*asking)
    for student in term.crowd:
        term.answer(student, homework, 1, "right")
    page.goto(f"{site.url}/results?view=follow-ups")
    for text in ("Rarer now.", "in 10 of 12 answers", "in 0 of 12 answers", "The same students are compared."):
        see(page, text)
