"""One press acts once: a quick or impatient second does nothing, and a page that moves loses none."""

import pytest
from playwright.sync_api import expect

from quizkit.course.live import rounds
from quizkit.course.study import practice_quizzes
from tests.browser.steps import fill_account, idle, press, see, select, start_as_guest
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


def hold_save_while_the_page_moves(site, school, page):
    """Leaving the title's box clears the refusal under Save, so the page slides down under the pointer."""
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit=new")
    press(page, "Save the quiz")
    see(page, "Give the quiz a title")
    idle(page)
    page.get_by_role("textbox", name="Title").fill("Priors")
    page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, main.scrollHeight)")
    save = page.get_by_role("button", name="Save the quiz")
    save.hover()
    before = save.bounding_box()
    page.mouse.down()
    expect(page.get_by_text("Give the quiz a title")).to_have_count(0)
    idle(page)
    assert abs(save.bounding_box()["y"] - before["y"]) > before["height"] / 2
    return save


def test_a_press_counts_when_the_page_moves_under_it(site, school, page):
    hold_save_while_the_page_moves(site, school, page)
    page.mouse.up()
    see(page, "Choose what question 1 asks")


def test_a_press_is_called_off_by_dragging_away(site, school, page):
    save = hold_save_while_the_page_moves(site, school, page)
    save.evaluate("button => button.addEventListener('click', () => (window.clicked = true))")
    page.mouse.move(600, 100, steps=5)
    page.mouse.up()
    assert not page.evaluate("window.clicked")


def test_a_folded_section_has_its_full_height_as_soon_as_it_opens_and_none_once_it_closes(site, school, page):
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/classes?class=stats")
    see(page, "Create a class")
    idle(page)
    closed, opening, opened, closing = page.locator("details", has_text="Create a class").evaluate("""async folder => {
        const heights = [folder.offsetHeight];
        const toggle = async () => {
            folder.querySelector("summary").click();
            await new Promise(requestAnimationFrame);
            heights.push(folder.offsetHeight);
        };
        await toggle();
        await Promise.allSettled(folder.getAnimations().map((each) => each.finished));
        heights.push(folder.offsetHeight);
        await toggle();
        return heights;
    }""")
    assert closed == closing < opening == opened


def tick_while_the_page_moves(page, words):
    page.get_by_text(words, exact=True).hover()
    page.mouse.down()
    page.get_by_test_id("stMainBlockContainer").evaluate("all => (all.style.translate = '0 60px')")
    page.wait_for_timeout(200)  # long enough for the browser to see that the pointer is over something else
    page.mouse.up()
    expect(page.get_by_label(words, exact=True)).to_be_checked()


@pytest.mark.parametrize("words", ["Mark predictions as right or wrong", "Predictions"])
def test_a_box_is_ticked_when_the_page_moves_under_the_press(site, school, page, words):
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit=new")
    select(page, "Question 1", "Sums: any of its 3")
    see(page, "Everyone gets 1")
    idle(page)
    tick_while_the_page_moves(page, words)


def test_an_option_is_chosen_when_the_page_moves_under_the_press(site, page):
    start_as_guest(page, site, "sum-parity")
    tick_while_the_page_moves(page, "neither")
