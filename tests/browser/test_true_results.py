from fractions import Fraction

from quizkit.course.access import Role
from quizkit.course.corrections import by_hand
from quizkit.course.people import classes
from quizkit.course.work import flags
from tests.browser.steps import press, see
from tests.support.course import School


def test_staff_see_who_resolved_a_report_which_attempt_counts_and_another_classs_correction(site, page):
    school, campus = School(site.campus), site.campus
    quiz = school.quiz("add", attempts=2)
    school.sit(school.ana, quiz, "right"), school.sit(school.ana, quiz, "1")
    task_id = school.practise(school.ana, "add", "1", "2")
    flags.raise_flag(campus, school.ana, task_id, "Odd")
    stranger = school.person("else", Role.INSTRUCTOR)
    other = classes.create(campus, stranger, "other")
    classes.join(campus, school.ana, other.join_code)
    by_hand.apply(campus, stranger, other.id, by_hand.Override(task_id, Fraction(1)), "Private", None)

    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/results?view=problems")
    press(page, "Mark resolved")
    see(page, "Resolved by Teacher")
    press(page, "Open again")
    see(page, "1 of 1 still open")

    page.goto(f"{site.url}/results?view=students&student={school.ana.id}")
    see(page, "Attempt 1 of 2, 1 of 1 points: counts")
    see(page, "Attempt 2 of 2, 0 of 1 points: does not count")

    page.goto(f"{site.url}/grades")
    page.get_by_role("tab", name="Corrections").click()
    see(page, "1. Override of practice (Ana)")
    see(page, "Made in another class")
    assert "Private" not in page.content()
