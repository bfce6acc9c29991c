from playwright.sync_api import expect

from quizkit.course.access import Role
from quizkit.course.answering import sittings
from tests.browser.steps import idle, press, see, select
from tests.support.course import School


def open_corrections(site, page, person):
    site.sign_in(page, person)
    page.goto(f"{site.url}/grades")
    page.get_by_role("tab", name="Corrections").click()


def what_to_do(page, action):
    """Streamlit hides a radio button's own input, so its label is clicked."""
    page.get_by_role("radiogroup", name="What to do").get_by_text(action, exact=True).click()


def give_reason(page, reason, button):
    page.get_by_role("textbox", name="Reason").fill(reason)
    press(page, button)


def test_a_fixed_key_is_regraded_shown_to_the_student_reversed_and_corrected_by_hand(site, new_page):
    school = School(site.campus)
    quiz = school.quiz(questions=[{"template": "add", "points": 3}])
    sitting = school.sit(school.ana, quiz, "7")
    school.sit(school.ben, quiz, "7", hand_in=False)
    file = site.exercises / "arithmetic.py"
    file.write_text(file.read_text().replace("Integer(a + b, mistakes", "Integer(7, mistakes"))

    page = new_page()
    open_corrections(site, page, school.teacher)
    press(page, "Preview")
    see(page, "Quiz scores up")
    school.sit(school.ben, quiz)
    give_reason(page, "The key was *wrong*", "Apply the regrade")
    see(page, "have changed since the preview")
    press(page, "Preview")
    expect(page.locator(".qk-figures dd").first).to_have_text("2")
    idle(page)
    give_reason(page, "The key was *wrong*", "Apply the regrade")
    see(page, "Credit changed for 2 answers and 2 quiz scores.")

    student = new_page()
    site.sign_in(student, school.ana)
    student.goto(f"{site.url}/attempt?id={sitting.id}")
    see(student, "3 out of 3")
    see(student, "Regraded by Teacher, from 0% to 100%: “The key was *wrong*”")

    what_to_do(page, "Reverse a correction")
    select(page, "Correction", "1. Regrade")
    press(page, "Preview")
    give_reason(page, "It was right after all", "Reverse it")
    see(page, "There is nothing to reverse.")
    assert sittings.view(site.campus, school.ana, sitting.id).score == 0

    what_to_do(page, "Give full credit")
    see(page, "For a question that no fix can save")
    idle(page)
    select(page, "Template", "Add two numbers")
    press(page, "Preview")
    give_reason(page, "Unclear", "Give full credit")
    see(page, "Credit changed for 2 answers")

    page.goto(f"{site.url}/results?task={sitting.cards[0].id}")
    page.get_by_text("Change this grade").click()
    page.get_by_role("textbox", name="Points, out of 3").fill("1")
    give_reason(page, "Shown on paper", "Override")
    see(page, "Grade set by Teacher, from 100% to 33.33%")
    assert sittings.view(site.campus, school.ana, sitting.id).score == 1

    staff = new_page()
    open_corrections(site, staff, school.enrol("tam", Role.STAFF))
    see(staff, "Only the class's instructors can change grades.")
    see(staff, "3. Full credit for add in week-1 (2 students): “Unclear”")
    expect(staff.get_by_role("button", name="Preview")).to_have_count(0)
