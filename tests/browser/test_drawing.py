"""The four drawn inputs by pointer, keyboard and typing, and the reveal that follows."""

import re

from playwright.sync_api import expect
from pytest import approx

from tests.browser.steps import box, choose, press, ready, saved, see, start_as_guest, task_id


def begin(page, site, template):
    page.goto(f"{site.url}/practice?template={template}")
    expect(page.locator(".qk-pad [role=slider]").first).to_be_attached()
    ready(page)
    page.locator(".qk-pad").scroll_into_view_if_needed()


def tick(page, axis, label):
    """Where the figure itself puts a value: at the middle of that label on the x axis (0) or the y axis (1)."""
    labels = page.locator(".qk-plot").first.locator(".role-axis-label").nth(axis)
    area = labels.get_by_text(label, exact=True).bounding_box()
    return area["y"] + area["height"] / 2 if axis else area["x"] + area["width"] / 2


def at(page, x, y):
    return tick(page, 0, x), tick(page, 1, y)


def drag(page, first, *others):
    page.mouse.move(*first)
    page.mouse.down()
    for point in others:
        page.mouse.move(*point, steps=3)
    page.mouse.up()


def numbers(page):
    return [float(each) for each in re.findall(r"-?[\d.]+(?:e[-+]?\d+)?", box(page).input_value())]


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)


def handle(page, name):
    return page.get_by_role("slider", name=name)


def test_each_input_is_drawn_by_pointer_by_keyboard_and_by_typing(site, page):
    start_as_guest(page, site, "ucb-mark-next")

    begin(page, site, "ucb-mark-next")
    expect(box(page)).to_have_value("")
    drag(page, at(page, "2", "0"), at(page, "8", "2"))
    assert numbers(page) == approx([8], abs=0.06)
    keys(page, "Home", "PageUp", "ArrowRight", "Shift+ArrowRight")
    expect(box(page)).to_have_value("1.6")
    box(page).fill("10/4")
    expect(handle(page, "Your position")).to_have_attribute("aria-valuenow", "2.5")

    begin(page, site, "gp-draw-band")
    last = handle(page, "Reach of your band").last
    knob = last.locator(".knob").bounding_box()
    x, y = knob["x"] + knob["width"] / 2, knob["y"] + knob["height"] / 2
    drag(page, (x, y), (x, y + tick(page, 1, "0") - tick(page, 1, "1")))
    assert numbers(page) == approx([2, 2, 1], abs=0.05)
    keys(page, "Shift+Tab", "PageDown", "Shift+Tab", "Home", "ArrowUp")
    assert numbers(page) == approx([0.06, 1.4, 1], abs=0.05)

    begin(page, site, "loo-sketch-held-out")
    drag(page, at(page, "10⁻⁴", "10"), at(page, "10⁰", "2"), at(page, "10⁶", "8"))
    sketch = dict(zip(numbers(page)[::2], numbers(page)[1::2], strict=True))
    assert [sketch[x] for x in (1e-4, 0.01, 1, 1000, 1e6)] == approx([10, 6, 2, 5, 8], abs=0.45)
    box(page).fill("")
    handle(page, "Height of your curve").last.focus()
    keys(page, "PageUp", "Home", "PageUp", "Shift+ArrowRight", "PageDown", "PageDown")
    expect(box(page)).to_have_value("(0.0001, 8.4), (0.00464159, 5.8), (1000000, 7.2)")

    begin(page, site, "conjugate-draw-posterior")
    box(page).fill("[5, 7]")  # a drag that began at one of its ends would move that end alone
    expect(handle(page, "Upper end")).to_have_attribute("aria-valuenow", "7")
    drag(page, at(page, "12", "0.2"), at(page, "0", "0.2"))
    assert numbers(page) == approx([0, 12], abs=0.06)
    box(page).fill("6 ± 2")
    expect(handle(page, "Upper end")).to_have_attribute("aria-valuenow", "8")
    handle(page, "Lower end").focus()
    keys(page, "PageDown", "Tab", "PageUp", "Tab", "End")
    expect(box(page)).to_have_value("[4, 13]")
    saved(page)
    page.reload()
    expect(handle(page, "Lower end")).to_have_attribute("aria-valuenow", "4")


def test_the_truth_moves_in_only_after_the_answer_and_the_drawing_is_kept(site, page):
    replies = []
    page.on("response", lambda reply: "/_player/" in reply.url and "static" not in reply.url and replies.append(reply))
    start_as_guest(page, site, "conjugate-draw-posterior")
    box(page).fill("[0, 12]")
    saved(page)
    assert replies and not any("Posterior" in reply.text() or '"truth"' in reply.text() for reply in replies)
    own, truth = page.locator(".qk-pad .own .bar"), page.locator(".qk-pad .truth .bar")
    expect(truth).to_have_count(0)

    press(page, "Submit")
    frame, control = page.locator(".qk-frame").first, page.get_by_role("slider", name="Evaluations")
    expect(frame).to_have_attribute("data-play", "done")
    expect(control).to_be_enabled()
    see(page, "The centre is")
    expect(page.locator(".qk-pad .gap rect")).to_have_count(2)
    expect(page.locator(".qk-pad [role=slider]")).to_have_count(0)
    drawn, arrived = own.get_attribute("points"), truth.get_attribute("points")

    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    press(page, "Replay")
    expect(control).to_be_disabled()
    start = truth.get_attribute("points")
    page.clock.run_for(1250)
    assert len({start, truth.get_attribute("points"), arrived}) == 3
    page.clock.resume()
    expect(control).to_be_enabled()

    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{site.url}/history?task={task_id(page)}")
    expect(page.locator(".qk-frame[data-play]").first).to_have_attribute("data-play", "done")
    expect(own).to_have_attribute("points", drawn)
    expect(truth).to_have_attribute("points", arrived)


def test_the_truth_takes_the_colour_of_the_curve_that_it_is_about(site, page):
    start_as_guest(page, site, "evidence-draw-range")
    box(page).fill("[8, 10]")
    press(page, "Submit")
    expect(page.locator(".qk-pad .truth .bar")).to_have_css("stroke", "rgb(224, 112, 26)")  # the middle model's
    see(page, re.compile(r"You answered \[8, 10\]\. Its (left|right) end is too far right\."))  # by the variant


def test_a_finger_draws_on_a_phone(site, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    start_as_guest(page, site, "loo-sketch-held-out")
    begin(page, site, "loo-sketch-held-out")
    touch = page.context.new_cdp_session(page)
    (x, top), (_, bottom) = at(page, "10⁰", "10"), at(page, "10⁰", "2")
    for kind, y in (("touchStart", top), ("touchMove", (top + bottom) / 2), ("touchMove", bottom)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    saved(page)
    assert numbers(page)[2:4] == approx([1, 2], abs=0.2)
    assert tick(page, 1, "10") == top  # the page did not scroll


def test_a_choice_plays_in_its_illustration_and_a_replay_puts_the_controls_back(site, page):
    start_as_guest(page, site, "beta-stronger-prior")
    choose(page, "It rises")
    press(page, "Submit")
    gallery, control = page.locator(".qk-gallery"), page.get_by_role("slider").first
    gallery.scroll_into_view_if_needed()
    expect(gallery).to_have_attribute("data-play", "done")
    first = control.input_value()
    control.press("ArrowLeft")
    assert control.input_value() != first
    page.get_by_role("button", name="Replay").last.click()  # the first is that of the question's own figure
    expect(control).to_have_value(first)
    expect(control).to_be_enabled()
