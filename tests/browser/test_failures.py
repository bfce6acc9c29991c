import pytest
from playwright.sync_api import expect

from quizkit.course import faults
from tests.support.course import School


@pytest.fixture(scope="module")
def staff_room(site):
    return School(site.campus)


def test_staff_open_a_logged_seed_and_clear_its_entry(site, staff_room, page):
    seed = 2**48 - 1
    draws = site.campus.catalogue.template("add").variant(seed).draws
    faults.note(site.campus, "add", "It failed.", seed, met_by=staff_room.ana)
    site.sign_in(page, staff_room.teacher)
    page.goto(f"{site.url}/templates")
    page.get_by_text("1 failure, of which students met 1").click()
    page.get_by_role("link", name=f"Open seed {seed}").click()
    expect(page.get_by_label("Seed", exact=True)).to_have_value(str(seed))
    expect(page.get_by_text(f"What is {draws['a']} + {draws['b']}?")).to_be_visible()
    page.get_by_text("1 failure, of which students met 1").click()
    page.get_by_role("button", name="Clear", exact=True).click()
    expect(page.get_by_text("Cleared a failure of add").first).to_be_visible()
    assert faults.recent(site.campus, staff_room.teacher) == []


def test_a_slip_in_a_topic_is_named_to_staff_and_students_go_on(site, staff_room, page):
    (site.exercises / "slip.py").write_text('from quizkit import topic\ntopic("sums", title="Slipped", order="3")\n')
    site.sign_in(page, staff_room.teacher)
    page.goto(f"{site.url}/templates")
    expect(page.get_by_text("slip.py:2")).to_be_visible()
    site.sign_in(page, staff_room.ana)
    page.goto(site.url)
    expect(page.get_by_text("Slipped").first).to_be_visible()
    page.goto(f"{site.url}/practice?template=add")
    expect(page.get_by_role("button", name="Submit")).to_be_visible()
