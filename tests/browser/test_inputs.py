"""The inputs that are more than a box: what only a browser shows. Their grading is tested in tests/answers."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.steps import box, press, ready, saved, see, start_as_guest
from tests.support.course import School

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def is_sound(page):
    """Nothing in the player is wider than the screen, or fails an accessibility check."""
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    assert [each["id"] for each in Axe().run(page, ".qk-player").response["violations"]] == []


def paste(into, text):
    into.evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
        }""",
        text,
    )


def test_a_matrix_is_filled_in_pasted_or_typed(site, school, new_page):
    page = new_page(**PHONE)
    task = start_as_guest(page, site, "ridge-posterior-covariance")
    precision, covariance = (part.answer for part in school.task(task).variant.item.parts)
    first, second = (page.get_by_role("group", name=f"Your answer to ({letter})") for letter in "ab")

    def cells(grid):
        return [cell.input_value() for cell in grid.get_by_role("textbox").all()]

    a, b, _, d = (str(target.value) for target in precision.targets)
    first.get_by_label("Row 1, column 1").focus()
    for text, key in ((a, "Enter"), (b, "ArrowDown"), (d, "Enter")):
        page.keyboard.type(text)
        page.keyboard.press(key)
    see(page, "Row 2, column 1 is empty.")
    expect(first.get_by_label("Row 2, column 1")).to_be_focused()
    page.keyboard.type("99")

    paste(second.get_by_label("Row 2, column 2"), "1\t2,5\r\n3\t4\r\n")
    assert cells(second) == ["1", "2,5", "3", "4"]
    paste(second.get_by_label("Row 1, column 2"), "7\n8\n")
    second.get_by_role("button", name="Type it instead").click()
    assert cells(second) == ["[[1, 7], [3, 8]]"]
    second.get_by_role("textbox").fill("[4 3; 2 1]")
    second.get_by_role("button", name="Use the grid").click()
    assert cells(second) == ["4", "3", "2", "1"]
    paste(second.get_by_label("Row 1, column 1"), covariance.key_markdown)
    saved(page)

    page.reload()
    ready(page)
    assert (cells(first), cells(second)) == ([a, b, "99", d], [covariance.key_markdown])
    is_sound(page)
    press(page, "Submit")
    see(page, "3 of the 4 entries are right.")
    see(page, "(b) ✓ Correct.")


def centre(locator, down=0.5):
    found = locator.bounding_box()
    return found["x"] + found["width"] / 2, found["y"] + found["height"] * down


class Steps:
    """An open ordering, whose steps are named by their positions in the key."""

    def __init__(self, site, school, page):
        self.page, self.school, self.task = page, school, start_as_guest(page, site, "conformal-procedure")
        self.answer = school.task(self.task).variant.item.answer
        self.order = page.get_by_role("list", name="Your order")

    def __getitem__(self, position):
        rank = self.answer.steps[3].partition("error of ")[2].partition(",")[0]
        words = ["Split the", "to the training", "each calibration", rank, "For a new case"][position]
        return self.page.locator(".qk-steps button").filter(has_text=words)

    def stored(self):
        saved(self.page)
        return [
            self.answer.steps.index(step) for step in self.answer.picked(self.school.task(self.task).draft.texts[0])
        ]


def test_steps_are_ordered_by_keyboard_and_by_mouse(site, school, page):
    steps = Steps(site, school, page)

    def drag(step, onto, down, ending=None):
        page.mouse.move(*centre(step))
        page.mouse.down()
        page.mouse.move(*centre(onto, down), steps=5)
        page.mouse.move(*centre(onto, down))  # the others have made way on the way there, so aim again
        if ending:
            page.keyboard.press(ending)
        page.mouse.up()

    for position in (1, 4, 0):
        steps[position].press("Enter")
    steps[0].press("ArrowUp")
    page.keyboard.press("ArrowUp")
    see(page, "Now step 1 of 3.")
    assert steps.stored() == [0, 1, 4]

    drag(steps[2], steps[4], 0.2)
    drag(steps[0], steps[4], 0.9, "Escape")
    assert steps.stored() == [0, 1, 2, 4]
    drag(steps[1], page.get_by_role("list", name="Steps not used"), 0.5)
    steps[3].click()
    assert steps.stored() == [0, 2, 4, 3]

    page.reload()
    expect(steps.order.get_by_role("listitem")).to_have_count(4)
    is_sound(page)
    press(page, "Submit")
    see(page, "Your order is partly right.")


def test_a_double_click_adds_one_step_and_so_does_an_unsteady_one(site, school, page):
    steps = Steps(site, school, page)
    page.get_by_role("list", name="Steps not used").get_by_role("button").first.dblclick(delay=60)
    expect(steps.order.get_by_role("listitem")).to_have_count(1)
    x, y = centre(page.get_by_role("list", name="Steps not used").get_by_role("button").first)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 6, y)
    page.mouse.up()
    expect(steps.order.get_by_role("listitem")).to_have_count(2)


def test_steps_are_ordered_by_touch_and_a_unit_is_beside_its_box(site, school, new_page):
    page = new_page(**PHONE, color_scheme="dark")
    steps = Steps(site, school, page)
    for position in (0, 2, 3, 4, 1):
        steps[position].tap()
    steps.order.evaluate("list => list.scrollIntoView({block: 'center'})")
    (x, start), (_, end) = centre(steps[1].locator(".qk-grip")), centre(steps[2], 0.2)
    screen = page.context.new_cdp_session(page)
    for kind, y in (("touchStart", start), *(("touchMove", start + (end - start) * n / 6) for n in range(1, 7))):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    see(page, "Now step 2 of 5.")
    is_sound(page)
    press(page, "Submit")
    see(page, "✓ Correct.")

    page = new_page(**PHONE)
    (key,) = school.keys(start_as_guest(page, site, "normal-sd-falls"))
    unit = page.locator(".qk-with-unit span")
    expect(unit).to_have_text("%")
    assert centre(unit)[1] == pytest.approx(centre(box(page))[1], abs=2)
    box(page).fill(f"{key}%")
    box(page).press("Enter")
    see(page, "✓ Correct.")
