"""A question's files, and a report on it, from a guest's browser to staff's."""

from pathlib import Path

from playwright.sync_api import expect

from quizkit.course.work import flags
from tests.browser import steps
from tests.support.course import School


def shows_picture(page):
    picture = page.get_by_role("img", name="A network with two hidden layers").first
    expect(picture).to_have_js_property("naturalWidth", 440)


def test_a_guest_gets_the_files_and_staff_see_their_report_as_they_did(site, new_page):
    school, guest, staff = School(site.campus), new_page(viewport={"width": 360, "height": 740}), new_page()
    task_id = steps.start_as_guest(guest, site, "conformal-from-data")
    with guest.expect_download() as download:
        guest.get_by_role("link", name="Download jobs.csv").click()
    variant = site.campus.catalogue.template("conformal-from-data").replay(school.task(task_id).variant.draws)
    assert download.value.suggested_filename == "jobs.csv"
    assert Path(download.value.path()).read_bytes() == variant.item.files[0].content

    guest.route("**/_player/files/**", lambda route: route.abort(), times=1)
    guest.goto(f"{site.url}/practice?template=dropout-connected")
    steps.press(guest, "Load it again")
    shows_picture(guest)
    steps.box(guest).fill("$1241.92 +")
    steps.press(guest, "Submit")
    refusal = guest.get_by_role("alert").filter(has_text="This did not use a try").inner_text()
    guest.get_by_role("button", name="Report a problem").click()
    guest.get_by_label("What looks wrong?").fill("It <b>refuses</b> me")
    steps.press(guest, "Send to staff")
    steps.see(guest, "Thank you.")
    steps.box(guest).fill("0.5")
    steps.saved(guest)

    ordering = school.practise(school.ana, "conformal-procedure")
    flags.raise_flag(site.campus, school.ana, ordering, "Which?")
    site.sign_in(staff, school.teacher)
    staff.goto(site.url)
    staff.get_by_role("link", name="1 report from guests").click()
    staff.locator("button", has_text="Open").filter(has_not_text="again").click()
    expect(steps.box(staff)).to_have_value("$1241.92 +")
    for words in (refusal, "It <b>refuses</b> me", "significant figures"):
        steps.see(staff, words)
    shows_picture(staff)
    staff.get_by_role("button", name="Back").click()
    steps.press(staff, "Mark resolved")
    steps.see(staff, "Resolved by Teacher")
    staff.get_by_role("link", name="1 report in").click()
    staff.locator("button", has_text="Open").filter(has_not_text="again").click()
    steps.see(staff, "What the student saw")
    steps.see(staff, "Fit the model to all the cases")
