"""A second press, whether quick or impatient, does nothing that the first has not done."""

import pytest
from playwright.sync_api import expect

from quizkit.course.live import rounds
from quizkit.course.study import practice_quizzes
from tests.browser.steps import fill_account, idle, see, select
from tests.support.course import School


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def double_click(page, name):
    page.get_by_role("button", name=name, exact=True).dblclick(delay=60)


def press_again_before_the_reply(page, name):
    """Two single presses, as a phone reports a double tap."""
    button = page.get_by_role("button", name=name, exact=True)
    expect(button).to_be_visible()
    button.evaluate("button => { button.click(); setTimeout(() => button.click(), 30); }")


@pytest.fixture(params=[double_click, press_again_before_the_reply])
def twice(request):
    return request.param


def test_a_class_is_created_once_and_opens(site, school, page, twice):
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/classes?class=stats")
    page.get_by_text("Create a class", exact=True).click()
    page.get_by_role("textbox", name="Short name").fill(slug := twice.__name__)
    idle(page)
    twice(page, "Create the class")
    expect(page.locator(".qk-figures dd").nth(1)).to_have_text(slug)
    idle(page)
    expect(page.get_by_text("There is already")).to_have_count(0)


def test_a_round_is_queued_once(site, school, page, twice):
    before = len(rounds.listed(site.campus, school.teacher, school.stats.id))
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/lectures?class=stats")
    select(page, "Exercise", "Odd or even?")
    see(page, "As a student sees it")
    twice(page, "Add to the queue")
    see(page, "is in the queue")
    idle(page)
    assert len(rounds.listed(site.campus, school.teacher, school.stats.id)) == before + 1


def test_one_practice_quiz_begins(site, school, page, twice):
    student = school.enrol(twice.__name__)
    site.sign_in(page, student)
    page.goto(f"{site.url}/quizzes")
    see(page, "chooses for you")
    idle(page)
    twice(page, "Recommended")
    page.wait_for_url("**/practice-quiz*")
    idle(page)
    assert len(practice_quizzes.latest(site.campus, student)) == 1


def test_an_account_form_is_sent_once(site, page):
    posts = []
    page.on(
        "request", lambda request: request.method == "POST" and "/account/" in request.url and posts.append(request)
    )
    page.goto(f"{site.url}/account/sign-up")
    fill_account(page, "Cleo", "cleo")
    press_again_before_the_reply(page, "Create an account")
    page.wait_for_url(f"{site.url}/")
    page.goto(f"{site.url}/profile")
    see(page, "signed in as cleo")
    assert len(posts) == 1


def test_a_press_after_typing_is_not_taken_for_a_repeat(site, school, page):
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit=new")
    see(page, "Save the quiz")
    idle(page)
    presses = page.get_by_role("button", name="Save the quiz").evaluate("""button => {
        let passed = 0;
        document.addEventListener("click", () => passed++);
        button.click();
        button.click();
        document.querySelector("input").dispatchEvent(new Event("input", {bubbles: true}));
        button.click();
        return passed;
    }""")
    assert presses == 2
