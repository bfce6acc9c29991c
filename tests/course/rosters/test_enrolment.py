import pytest

from quizkit.course.access import OPERATOR, Role
from quizkit.course.people import classes, sessions
from quizkit.course.quizzes import quizzes
from quizkit.course.reports import gradebook
from quizkit.course.rosters import enrolment, links
from quizkit.errors import Forbidden, Refused
from quizkit.lms import rosters
from quizkit.store import tables
from tests.support.rosters import BLACKBOARD, CANVAS, LAYOUTS, MOODLE, bring_in, claim_token, place, use

ZOE = "0041001"
HEADER = "Name,Email,Student ID\n"


def test_a_preview_and_a_second_import_change_nothing(school):
    before = school.rows(tables.members)
    previewed = enrolment.preview(school.campus, school.teacher, school.stats.id, rosters.read(CANVAS.encode()))
    assert school.rows(tables.members) == before
    assert bring_in(school, CANVAS) == previewed
    after = school.rows(tables.members), school.rows(tables.people)
    assert bring_in(school, CANVAS).summary == "0 new, 0 updated, 4 unchanged"
    assert (school.rows(tables.members), school.rows(tables.people)) == after


def test_any_layout_finds_the_students_of_any_other(school):
    for name, first in LAYOUTS.items():
        for other, second in LAYOUTS.items():
            taught = classes.create(school.campus, school.teacher, f"{name}-{other}")
            bring_in(school, first, taught)
            changes = bring_in(school, second, taught)
            assert (changes.added, changes.missing) == ([], []), taught.slug


def test_a_later_file_updates_details_and_never_blanks_them(school):
    bring_in(school, CANVAS)
    bring_in(school, HEADER + "Zoë Marsh,zmarsh@example.edu,0041001\n,TOQUIL2@example.edu,41002")
    assert place(school, ZOE).details == ("Zoë Marsh", "zabern1@example.edu", "zmarsh@example.edu", ZOE, "5101", "A")
    assert place(school, "0041002").details[:3] == ("Tobiah O'Quillan", "toquil2@example.edu", "toquil2@example.edu")


def test_a_student_listed_once_a_section_is_one_student(school):
    changes = bring_in(school, "Name,Email,Section\nAda,a@x.edu,A\nAda,A@x.edu,Lab\nAda,a@x.edu,Lab")
    assert [details.section for details in changes.added] == ["A, Lab"]
    assert changes.skipped == {3: "repeats row 2", 4: "repeats row 2"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Bo,new@x.edu,", "Row 3 has the same email address as row 2"),
        ("New,other@x.edu,9", "Row 3 has the same student id as row 2"),
        ("Zoë Abernault,toquil2@example.edu,0041001", "Row 3 has details of more than one person"),
        ("Zoë Abernault,zabern1@example.edu,\nZoë Abernault,,0041001", "Row 4 and row 3 both have details of Zoë"),
        ("Bo Li,bo@x.edu,0041001", "Row 3 .* seems to be someone else"),
        ("Max Abernault,zabern1@example.edu,77", "Row 3 .* seems to be someone else"),
    ],
)
def test_an_ambiguous_row_stops_the_whole_import(school, rows, cause):
    bring_in(school, MOODLE)
    before = school.rows(tables.members), school.rows(tables.people)
    with pytest.raises(Refused, match=cause):
        bring_in(school, f"{HEADER}New,new@x.edu,9\n{rows}", deactivate_missing=True)
    assert (school.rows(tables.members), school.rows(tables.people)) == before


def test_namesakes_at_two_schools_stay_two_people(school):
    bring_in(school, "Ada Lee,ada@one.edu")
    assert bring_in(school, "Ada Lee,ada@two.edu").summary == "1 new, 0 updated, 0 unchanged"


def test_a_missing_student_can_be_made_inactive_keeps_their_grades_and_can_return(school):
    bring_in(school, MOODLE)
    zoe = use(school, claim_token(school, ZOE), "zoe")
    school.sit(zoe, school.quiz("add"), "right")
    later = "\n".join(line for line in MOODLE.splitlines() if ZOE not in line)
    assert [each.person_id for each in bring_in(school, later).missing] == [zoe.id]
    assert place(school, ZOE).active
    bring_in(school, later, deactivate_missing=True)
    lines = gradebook.of_class(school.campus, school.teacher, school.stats.id).lines
    assert [(line.student.person_id, line.scores) for line in lines if not line.student.active] == [(zoe.id, (1,))]
    bring_in(school, MOODLE)
    assert place(school, ZOE).active


def test_the_teacher_in_a_list_of_participants_is_skipped(school):
    assert bring_in(school, "Name,Username\nT,Teacher\nAda,ada").skipped == {2: "teaches this class"}


def test_only_the_class_s_instructors_import_or_issue_links(school):
    roster = rosters.read(MOODLE.encode())
    for actor in (school.ana, school.enrol("assistant", Role.STAFF), school.person("other", Role.INSTRUCTOR)):
        for act in (enrolment.preview, enrolment.apply):
            with pytest.raises(Forbidden):
                act(school.campus, actor, school.stats.id, roster)
        with pytest.raises(Forbidden):
            enrolment.claim_links(school.campus, actor, school.stats.id)
        with pytest.raises(Forbidden):
            links.reset_link(school.campus, actor, school.stats.id, school.ben.id)


def test_typing_an_address_claims_nothing(school):
    typist = school.person("zabern1@example.edu")
    classes.join(school.campus, typist, school.stats.join_code)
    assert len(bring_in(school, MOODLE).added) == 4
    assert place(school, ZOE).account is None


def test_a_guest_who_claims_keeps_their_history_and_every_link_to_the_place_is_spent(school):
    bring_in(school, BLACKBOARD)
    quizzes.give_extra_time(school.campus, school.teacher, school.stats.id, place(school, ZOE).person_id, 50)
    guest = school.guest()
    task_id = school.practise(guest, "add", "right")
    first, second = claim_token(school, ZOE), claim_token(school, ZOE)
    zoe = use(school, first, "zoe", guest)
    assert school.task(task_id).person_id == zoe.id == place(school, ZOE).person_id
    assert (zoe.name, place(school, ZOE).extra_time_percent) == ("Zoë Abernault", 50)
    for token in (first, second):
        with pytest.raises(Forbidden, match="has been used"):
            use(school, token, "someone")
    assert len(enrolment.claim_links(school.campus, school.teacher, school.stats.id)) == 3


def test_a_student_who_joined_by_code_takes_their_place_with_their_grades_and_extra_time(school):
    school.sit(school.ana, school.quiz("add"), "right")
    quizzes.give_extra_time(school.campus, school.teacher, school.stats.id, school.ana.id, 25)
    bring_in(school, MOODLE)
    use(school, claim_token(school, ZOE), current=school.ana)
    lines = gradebook.of_class(school.campus, school.teacher, school.stats.id).lines
    assert (len(lines), lines[-1].student.details.student_id, lines[-1].scores) == (5, ZOE, (1,))
    assert place(school, ZOE).extra_time_percent == 25
    for holder in (school.ana, school.teacher):
        with pytest.raises(Refused, match="Sign out first"):
            use(school, claim_token(school, "0041002"), current=holder)


def test_a_failed_claim_keeps_the_link_and_an_old_one_expires(school, clock):
    bring_in(school, MOODLE)
    token = claim_token(school, ZOE)
    with pytest.raises(Refused, match="login is taken"):
        use(school, token, "ana")
    assert links.invitation(school.campus, token).login == "zabern1@example.edu"
    clock.advance(days=60)
    with pytest.raises(Forbidden, match="expired"):
        use(school, token, "zoe")


def test_a_reset_link_works_once(school):
    token = links.reset_link(school.campus, school.teacher, school.stats.id, school.ana.id)
    assert use(school, token) == school.ana
    assert sessions.sign_in(school.campus, "ana", "a long password", "127.0.0.1")
    with pytest.raises(Forbidden):
        use(school, token)


@pytest.mark.parametrize(("role", "cause"), [(Role.STUDENT, "another instructor's class"), (Role.STAFF, "staff")])
def test_a_reset_never_opens_another_class_even_one_joined_later(school, role, cause):
    token = links.reset_link(school.campus, school.teacher, school.stats.id, school.ana.id)
    other = classes.create(school.campus, school.person("other", Role.INSTRUCTOR), "other")
    classes.set_role(school.campus, OPERATOR, other.id, "ana", role)
    with pytest.raises(Forbidden, match=cause):
        links.reset_link(school.campus, school.teacher, school.stats.id, school.ana.id)
    with pytest.raises(Forbidden, match=cause):
        use(school, token)
