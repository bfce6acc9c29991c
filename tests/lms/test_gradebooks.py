import pytest

from quizkit.course.access import Role
from quizkit.course.people import classes
from quizkit.course.reports import gradebook
from quizkit.errors import Forbidden
from quizkit.lms import gradebooks
from tests.support.rosters import BRIGHTSPACE, CANVAS, bring_in, claim_token, place, use


def sheet(school, layout, **options):
    return gradebooks.LAYOUTS[layout](gradebook.of_class(school.campus, school.teacher, school.stats.id, **options))


@pytest.fixture
def graded(school):
    """Zoë has two thirds of a point, Tobiah a zero, and the two Mirelles nothing."""
    for login in ("ana", "ben"):
        classes.set_role(school.campus, school.teacher, school.stats.id, login, Role.STAFF)
    bring_in(school, CANVAS)
    bring_in(school, BRIGHTSPACE)
    quiz = school.quiz("add-then-double")
    school.sit(use(school, claim_token(school, "zabern1"), "zoe"), quiz, ("1", "2"))
    school.sit(use(school, claim_token(school, "toquil2"), "tobiah"), quiz, ("1", "1"))
    return school


FILES = {
    "plain": """\ufeffName,Login,Email,Student ID,Section,Status,Week 1 (out of 1),Total (out of 1)
Mirelle de la Varga,mvarga3,mvarga3@example.edu,0041003,A,active,,
Mirelle de la Varga,mvarga4,mvarga4@example.edu,,A,active,,
Tobiah O'Quillan,toquil2,toquil2@example.edu,0041002,A and Lab 2,active,0,0
Zoë Abernault,zabern1,zabern1@example.edu,0041001,A,active,0.67,0.67
""",
    "canvas": """Student,ID,SIS User ID,SIS Login ID,Section,Week 1
Points Possible,,,,,1
Mirelle de la Varga,5103,0041003,mvarga3,A,
Mirelle de la Varga,5104,,mvarga4,A,
Tobiah O'Quillan,5102,0041002,toquil2,A and Lab 2,0
Zoë Abernault,5101,0041001,zabern1,A,0.67
""",
    "moodle": """Email address,Week 1
mvarga3@example.edu,
mvarga4@example.edu,
toquil2@example.edu,0
zabern1@example.edu,0.67
""",
    "blackboard": '"Username","Week 1"\n"mvarga3",""\n"mvarga4",""\n"toquil2","0"\n"zabern1","0.67"\n',
    "brightspace": """OrgDefinedId,Username,Week 1 Points Grade,End-of-Line Indicator
0041003,mvarga3,,#
,mvarga4,,#
0041002,toquil2,0,#
0041001,zabern1,0.67,#
""",
}


def test_every_layout_has_every_student_with_blank_and_zero_apart(graded):
    written = {layout: sheet(graded, layout).content().decode().replace("\r\n", "\n") for layout in gradebooks.LAYOUTS}
    assert written == FILES
    assert sheet(graded, "canvas").warnings == []


def test_an_inactive_student_is_listed_with_a_warning_unless_left_out(graded):
    classes.set_active(graded.campus, graded.teacher, graded.stats.id, place(graded, "zabern1").person_id, False)
    moodle = sheet(graded, "moodle")
    assert moodle.rows[-1] == ["zabern1@example.edu", "0.67"]
    assert "may refuse the file: Zoë Abernault" in moodle.warnings[0]
    assert sheet(graded, "moodle", active_only=True).rows == moodle.rows[:-1]


def test_moodle_s_file_warns_of_a_new_item_s_maximum_and_of_blanks(graded):
    maximum, blanks = sheet(graded, "moodle").warnings
    assert maximum.startswith("Do not map a column to “New grade item”")
    assert maximum.endswith("maximum grade: 1 for “Week 1”.")
    assert blanks.startswith("A blank cell erases")
    assert blanks.endswith(": 2 in “Week 1”.")


def test_a_chosen_login_cannot_overwrite_a_classmate_s_grade(graded):
    graded.enrol("zabern1@example.edu")
    for layout in set(gradebooks.LAYOUTS) - {"plain"}:
        written = sheet(graded, layout)
        assert written.content().decode().replace("\r\n", "\n") == FILES[layout]
        assert written.warnings[0].startswith("Left out until they open their claim link")


def test_a_class_with_no_roster_goes_by_its_logins(school):
    school.quiz("add")
    assert sheet(school, "moodle").rows == [["Username", "Week 1"], ["ana", ""], ["ben", ""]]


def test_a_student_whom_the_lms_could_not_find_is_named(school):
    bring_in(school, "Name,Username,ID\nAda,ada,1\nBo,,2")
    assert "Left out, because the roster gives them no username: Bo (2)." in sheet(school, "blackboard").warnings


def test_titles_that_canvas_would_misread_are_warned_of_and_equal_ones_told_apart(school):
    for id, title in enumerate(["Final Score check", "Review (2)", "Quiz", "Quiz", "=1+1"]):
        school.quiz("add", id=f"q{id}", title=title)
    written = sheet(school, "canvas")
    assert written.content().splitlines()[0].endswith(b"Review (2),Quiz - q2,Quiz - q3,'=1+1")
    assert [warning[:30] for warning in written.warnings] == [
        "Canvas will ignore “Final Scor",
        "Canvas will take the 2 in “Rev",
    ]


def test_an_attempt_counts_once_its_time_is_up_and_the_total_is_rounded_once(school, clock):
    school.sit(school.ana, school.quiz("add-then-double", id="one"), ("1", "2"))
    school.sit(school.ana, school.quiz("add-then-double", id="two", minutes=5), ("1", "2"), hand_in=False)
    assert sheet(school, "plain").rows[1][-3:] == ["0.67", "", "0.67"]
    clock.advance(minutes=6)
    assert sheet(school, "plain").rows[1][-3:] == ["0.67", "0.67", "1.33"]


def test_only_the_class_s_staff_see_it(school):
    for actor in (school.ana, school.person("other", Role.INSTRUCTOR)):
        with pytest.raises(Forbidden):
            gradebook.of_class(school.campus, actor, school.stats.id)
