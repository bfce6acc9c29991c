"""Home and a topic's path, as a visitor, a student and their instructor meet them."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from quizkit.course import times
from tests.browser.steps import box, choose, press, ready, see, start_as_guest, task_id
from tests.support.course import School


def test_a_visitor_draws_first_and_a_new_topic_opens_with_its_primer(site, page):
    page.goto(site.url)
    see(page, "From prior to posterior")
    expect(page.locator("img.qk-thumb")).to_have_count(17)
    press(page, "Start practising")
    see(page, "Beta update · 1 of")
    expect(page.get_by_role("group", name="Your drawing")).to_be_visible()
    expect(page.get_by_text("pseudo-counts")).to_have_count(0)
    box(page).fill("[0.01, 0.02]")
    press(page, "Submit")
    see(page, "This one will come back")
    press(page, "Next exercise")
    see(page, "Beta update · 2 of")
    see(page, "pseudo-counts")  # before any exercise that needs it
    page.get_by_role("button", name=re.compile("^3\\. ")).click()
    see(page, "Beta update · 3 of")
    expect(page.get_by_text("pseudo-counts")).to_have_count(0)
    page.get_by_text("Primer:").click()
    see(page, "pseudo-counts")

    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Total variance").click()
    see(page, "aleatoric")
    expect(page.locator(".qk-primer svg.marks")).to_be_visible()
    press(page, "Go to the exercise")
    expect(page.locator("h1")).to_be_focused()


def test_a_miss_comes_back_before_a_topic_is_done(site, page, new_page):
    school = School(site.campus)
    due = (site.campus.now() + timedelta(days=3)).replace(microsecond=0)
    quiz = school.quiz("third", title="Week <b>1</b>", due=due)
    school.practise(school.ana, "add-then-double", "right")
    missed = school.practise(school.ana, "add", "mistake", "right")
    site.sign_in(page, school.ana)
    page.goto(site.url)
    expect(page.locator(".qk-rows.due")).to_contain_text(f"Week <b>1</b>Due {times.shown(due, school.stats.zone)}")
    expect(page.locator(".qk-rows:not(.due)")).to_have_text("Sums1 to try again")
    expect(page.get_by_role("link", name="Week <b>1</b>")).to_have_attribute("href", f"/quizzes?quiz={quiz.id}")
    page.get_by_role("link", name="Continue").click()
    see(page, "Sums · 1 of 3")
    choose(page, school.keys(task_id(page))[0])
    press(page, "Submit")
    press(page, "Next exercise")
    see(page, "Sums · 2 of 3 · again")
    press(page, "Show the solution")
    see(page, "This one will come back")
    given_up = task_id(page)
    press(page, "Next exercise")
    expect(box(page)).to_be_visible()
    box(page).fill(school.keys(task_id(page))[0])
    assert task_id(page) not in (missed, given_up)
    press(page, "Submit")
    see(page, "Topic done: Sums")
    page.go_back()  # an earlier miss undoes nothing
    expect(page.get_by_role("heading", name="Solution")).to_be_visible()
    expect(page.get_by_text("✓ Correct.")).to_have_count(0)
    ready(page)
    expect(page.locator(".qk-circles .done")).to_have_count(3)
    press(page, "Next topic: Shares")
    see(page, "Shares · 1 of 2")

    staff = new_page()
    site.sign_in(staff, school.teacher)
    staff.goto(f"{site.url}/results?task={missed}")
    see(staff, "Not right. They answered")


def test_a_topic_with_only_misses_left_can_be_skipped_and_waits_for_review(site, page):
    start_as_guest(page, site, "add")
    press(page, "Show the solution")
    see(page, "This one will come back")
    expect(page.get_by_role("button", name="Skip to the next topic")).to_have_count(0)
    press(page, "Next exercise")
    see(page, "Sums · 3 of 3")
    press(page, "Show the solution")
    press(page, "Next exercise")
    see(page, "Sums · 1 of 3")
    choose(page, "neither")
    press(page, "Submit")
    press(page, "Skip to the next topic")
    see(page, "Shares · 1 of 2")
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".qk-rows:not(.due)")).to_contain_text(re.compile("Sums[23] to try again"))


def test_a_figures_description_gains_the_truth_at_the_reveal(site, page):
    start_as_guest(page, site, "beta-draw-belief")
    figure = page.locator(".qk-card .qk-canvas").first
    asked = figure.get_attribute("aria-label")
    box(page).fill("[0.01, 0.02]")
    press(page, "Submit")
    told = rf"{re.escape(asked)} The figure now also shows: Belief after\. The truth is from 0\.\d+ to 0\.\d+\."
    expect(figure).to_have_attribute("aria-label", re.compile(told))


def test_a_page_is_dark_before_any_script_has_run(site, new_page):
    page = new_page(color_scheme="dark", java_script_enabled=False)
    page.goto(site.url)
    expect(page.locator("html")).to_have_css("background-color", "rgb(23, 22, 20)")
