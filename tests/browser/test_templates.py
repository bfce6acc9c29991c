import os

import pytest
from playwright.sync_api import expect

from quizkit.store import tables
from tests.browser.steps import idle
from tests.support.browser import Site
from tests.support.course import School


@pytest.fixture(scope="module")
def staff_room(site):
    return School(site.campus)


def test_staff_try_a_variant_and_see_a_saved_edit_audited(site, staff_room, page):
    draws = site.campus.catalogue.template("add").variant(7).draws
    a, b = draws["a"], draws["b"]
    site.sign_in(page, staff_room.teacher)
    page.goto(f"{site.url}/templates?template=add&seed=7")
    expect(page.get_by_text(f"What is {a} + {b}?")).to_be_visible()
    expect(page.get_by_text("No fault in 1,000 variants.")).to_be_visible()
    expect(page.get_by_text("The spread of keys")).to_be_visible()

    page.get_by_label("Your answer").fill(f"{a} + {b}")
    page.keyboard.press("Enter")
    expect(page.get_by_text("✓ Correct.")).to_be_visible()
    assert staff_room.rows(tables.responses) == []

    file = site.exercises / "arithmetic.py"
    file.write_text(file.read_text().replace("What is {a} + {b}?", "Is {a} + {b} really {a + b}?"))
    (site.exercises / "broken.py").write_text("\n1 / 0")
    page.get_by_role("button", name="Reload").click()
    expect(page.get_by_text(f"Is {a} + {b} really {a + b}?")).to_be_visible()
    expect(page.get_by_text("key-in-prompt at seed 0")).to_be_visible()
    expect(page.get_by_text("broken.py:2")).to_be_visible()

    source = file.read_text()
    for text, shown in (("def (", "last working version"), (source, "key-in-prompt at seed 0")):
        file.write_text(text)
        page.get_by_role("button", name="Reload").click()
        expect(page.get_by_text(shown)).to_be_visible()


def test_a_student_is_refused(site, staff_room, page):
    site.sign_in(page, staff_room.ana)
    page.goto(f"{site.url}/templates?template=add")
    expect(page.get_by_text("Only course staff can do that.")).to_be_visible()
    expect(page.get_by_text("Key and draws")).to_have_count(0)


def test_a_course_whose_only_file_fails_to_load_is_told_why(tmp_path, page):
    exercises = tmp_path / "exercises"
    exercises.mkdir()
    (exercises / "first.py").write_text("1 / 0")
    own = Site(tmp_path / "quizkit.db", tmp_path, exercises).start(env={**os.environ, "QUIZKIT_SHIPPED": "off"})
    try:
        own.sign_in(page, School(own.campus).teacher)
        page.goto(f"{own.url}/templates")
        expect(page.get_by_text("first.py:1")).to_be_visible()
        idle(page)
        assert "Traceback" not in own.log.read_text()
        expect(page.get_by_text("No template is loaded yet.")).to_be_visible()
    finally:
        own.kill()
        own.campus.db.close()
