"""Moving about, and moving a slider, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import box, idle, press, ready, see, task_id
from tests.support.course import School


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


@pytest.fixture
def phone(site, school, new_page):
    page = new_page(viewport={"width": 360, "height": 740})
    site.sign_in(page, school.ana)
    return page


def test_a_figure_follows_a_dragged_slider_on_still_axes_and_both_are_in_view(site, phone):
    phone.goto(f"{site.url}/explore?topic=beta-update")
    ready(phone)
    figure, sliders = phone.locator(".qk-plot.chosen"), phone.get_by_role("slider")
    for slider in reversed(sliders.all()):
        slider.scroll_into_view_if_needed()
        expect(figure).to_be_in_viewport(ratio=0.9)
        assert slider.bounding_box()["y"] >= sum(map(figure.bounding_box().get, ("y", "height")))

    ticks, curve = figure.locator(".role-axis-label").all_text_contents(), figure.locator(".mark-line path").last
    before, track = curve.get_attribute("d"), sliders.first.bounding_box()
    phone.mouse.move(track["x"] + 20, track["y"] + 16)
    phone.mouse.down()
    phone.mouse.move(track["x"] + track["width"] - 5, track["y"] + 16, steps=4)
    expect(curve).not_to_have_attribute("d", before)
    ready(phone)
    assert figure.locator(".role-axis-label").all_text_contents() == ticks
    phone.mouse.up()


def test_an_exercise_runs_no_script_and_back_and_history_return_to_it(site, school, phone):
    sent = []
    phone.on("websocket", lambda socket: socket.on("framesent", sent.append))
    phone.goto(f"{site.url}/practice?template=add")
    ready(phone)
    idle(phone)
    first, runs = task_id(phone), len(sent)
    press(phone, "Show a hint")
    see(phone, "Hint 1.")
    box(phone).fill(school.keys(first)[0])
    box(phone).press("Enter")
    press(phone, "Try another like this")
    expect(box(phone)).to_have_value("")
    expect(phone.get_by_role("heading", level=1)).to_be_focused()
    expect(phone.get_by_role("heading", level=1)).to_be_in_viewport()
    second = task_id(phone)
    box(phone).fill("1")
    press(phone, "Submit")
    see(phone, "Not right")
    assert (len(sent), second != first) == (runs, True)

    phone.go_back()
    see(phone, "✓ Correct.")
    assert task_id(phone) == first
    phone.get_by_test_id("stExpandSidebarButton").click()
    phone.get_by_role("link", name="History").click()
    expect(phone.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    expect(phone.get_by_role("heading", name="History")).to_be_focused()
    phone.locator(f'a[href*="task={second}"]').click()
    phone.get_by_role("link", name="Go on with this").click()
    expect(phone).to_have_url(re.compile(f"/practice.*task={second}"))
    expect(box(phone)).to_have_value("1")
