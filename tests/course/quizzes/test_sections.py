"""Quizzes assigned by section, access codes, and one student's own terms."""

from datetime import UTC, datetime, timedelta

import pytest

from quizkit.course.answering import assigned, reopening, sittings
from quizkit.course.limits import TooFast
from quizkit.course.people import sections
from quizkit.course.people.members import Details
from quizkit.course.quizzes import catching_up, quizzes
from quizkit.course.quizzes.quiz_plan import read_quiz_file
from quizkit.course.quizzes.quizzes import Extension, TakesTime
from quizkit.course.reports import gradebook, turnout
from quizkit.course.reports.gradebook import Remark
from quizkit.course.reports.insights import quiz_scores
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.reports.turnout import Stage
from quizkit.course.rosters import enrolment, privacy, sectioning, twins
from quizkit.course.work import handing_in
from quizkit.errors import Refused
from quizkit.lms import gradebooks
from quizkit.store import tables
from tests.support.course import Clock

NOON = Clock().time
local = datetime.fromisoformat


def hour(count):
    return NOON + timedelta(hours=count)


MORNING = {"name": "A", "opens": hour(0), "due": hour(1)}
EVENING = {"name": "Lab B", "opens": hour(5), "due": hour(6)}


def put(school, student, listed, **options):
    return sectioning.assign(school.campus, school.teacher, school.stats.id, [student.id], listed, **options)


def give(school, quiz, student, **own):
    quizzes.extend(school.campus, school.teacher, quiz.id, Extension(student.id, **own))


def book(school, **options):
    return gradebook.of_class(school.campus, school.teacher, school.stats.id, **options)


def solved(school, student, attempt):
    return sittings.view(school.campus, student, attempt.id).released.solutions


@pytest.fixture
def exam(school):
    """Ana sits it now, and Ben in five hours."""
    put(school, school.ana, "A")
    put(school, school.ben, "lab  b")
    return school.quiz("add", "add", minutes=30, sections=[MORNING, EVENING])


def test_a_file_gives_sections_their_times_and_leaves_its_text_alone():
    plan = read_quiz_file(b'''
        id = "midterm"  # Ann's
        title = "Midterm"
        instructions = """
        due = 2027-03-15 09:00"""
        due = 2027-03-16 10:00
        access_code = 4711
        sections = ["A", 2, { name = "C", opens = 2027-03-15T09:00, due = 2027-03-15, access_code = "otter" }]
        questions = [{ template = "add" }]
    ''')
    assert plan.instructions == "due = 2027-03-15 09:00"
    assert [(each.name, each.opens, each.due, each.access_code) for each in plan.windows] == [
        ("A", None, local("2027-03-16T10:00"), "4711"),
        ("2", None, local("2027-03-16T10:00"), "4711"),
        ("C", local("2027-03-15T09:00"), local("2027-03-15T23:59:59"), "otter"),
    ]
    later = plan.with_times(lambda moment, _: moment + timedelta(days=7))
    assert (later.due.day, later.sections[2].opens.day, later.sections[0].due) == (23, 22, None)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"sections": ["A", " a "]}, "the section A is listed twice"),
        ({"sections": "A"}, "sections: write a list"),
        ({"sections": ["A, B"]}, "Section 1, name: list each section by itself"),
        ({"sections": [{"name": "A", "minutes": 5}]}, "Section 1, minutes: there is no such setting; use opens, due"),
        ({"sections": [MORNING, "B"]}, "Section B has no due time, but another has"),
        ({"due": hour(1), "sections": [{"name": "B", "opens": hour(2)}]}, "Section B would be due .* not after"),
        ({"sections": [{"name": "B", "due": "2027-03-14T02:30:00"}]}, "Section B, due: .* does not exist"),
        ({"access_code": "1-2"}, "at least 4 letters or digits"),
    ],
)
def test_contradictory_settings_are_refused_with_the_cause(school, settings, cause):
    with pytest.raises(Refused, match=cause):
        school.quiz("add", **settings)
    assert school.rows(tables.quizzes) == []


def test_a_roster_s_ways_of_listing_sections():
    listings = ["A", "a and Lab 2", "B, C, and Lab 2", "Risk and Chance 1", "Risk and Chance 1 and Risk and Chance 2"]
    assert list(sections.spellings(listings).values()) == [
        "A",
        "Lab 2",
        "B",
        "C",
        "Risk and Chance 1",
        "Risk and Chance 2",
    ]
    assert sections.naming(listings, ["lab 2"]) == listings[1:3]
    assert sections.naming(listings, ["Risk and Chance 2"]) == listings[4:]


def test_each_section_has_its_window_and_solutions_wait_for_the_last(school, campus, clock, exam):
    early = school.sit(school.ana, exam, "right")
    with pytest.raises(Refused, match="not opened yet"):
        school.sit(school.ben, exam)
    clock.time = hour(2)
    assert not solved(school, school.ana, early)
    assert [line.possible for line in book(school).lines] == [2, 0]
    quizzes.give_extra_time(campus, school.teacher, school.stats.id, school.ben.id, 50)
    clock.time = hour(5.9)
    assert school.sit(school.ben, exam, hand_in=False).deadline == hour(6.25)
    clock.time = hour(6.1)
    assert not solved(school, school.ana, early)
    clock.time = hour(6.3)
    assert solved(school, school.ana, early)


def test_a_student_in_two_sections_or_in_none(school, campus, clock, exam):
    both, none = school.enrol("both"), school.enrol("none")
    assert put(school, both, "a,LAB B, a") == "A, lab  b"
    assert [(each.terms.opens, each.due) for each in assigned.to(campus, both)] == [(hour(0), hour(6))]
    assert assigned.to(campus, none) == []
    with pytest.raises(Refused, match="not assigned to your section"):
        school.sit(none, exam)
    assert quiz_scores.reports(campus, school.teacher, Selection(school.stats.id))[0][0].not_begun == 3
    plan = exam.plan.model_copy(
        update={"sections": (*exam.plan.sections, exam.plan.sections[0].model_copy(update={"name": "Z"}))}
    )
    assert sectioning.cautions(campus, school.teacher, school.stats.id, plan) == [
        "No active student is in section Z. The roster has A, lab  b.",
        "1 student will not see it, being in none of these sections.",
        "1 student in several of these sections can begin from their first opening to their last due time.",
    ]
    give(school, exam, none, due=hour(2))
    assert school.sit(none, exam, "right").score == 1


def test_a_change_of_section_moves_an_attempt_under_way_and_keeps_what_was_done(school, campus, clock, exam):
    clock.time = hour(5)
    attempt = school.sit(school.ben, exam, "right", hand_in=False)
    with pytest.raises(TakesTime, match="closes 1 open attempt"):
        put(school, school.ben, "A", warn=True)
    put(school, school.ben, "C")
    assert sittings.state(campus, school.ben, attempt.id).deadline == hour(5.5)
    with campus.db.write() as connection:
        connection.execute(tables.members.update().filter_by(person_id=school.ben.id).values(student_id="7"))
    roster = enrolment.Roster({2: Details("Ben", student_id="7", section="A")})
    assert "attempt under way" in enrolment.apply(campus, school.teacher, school.stats.id, roster).warnings[0]
    assert sittings.state(campus, school.ben, attempt.id).deadline == hour(5)
    put(school, school.ben, "")
    clock.advance(minutes=1)
    assert book(school, section="").lines[0].cells == ((1, 2, None),)
    assert [each.score for each in assigned.to(campus, school.ben)] == [1]


def test_an_access_code_is_the_section_s_own_and_cannot_be_guessed_at_speed(school, campus, clock, exam):
    listed = [{"name": "A", "access_code": "Blue Otter"}, "Lab B"]
    quiz = school.quiz("add", access_code="heron", instructions="One page.", opens=hour(1), sections=listed)
    (theirs,) = assigned.to(campus, school.ana)
    assert (theirs.needs_code, theirs.terms.codes, theirs.instructions) == (True, (), "")
    clock.time = hour(1)
    assert assigned.to(campus, school.ana)[0].instructions == "One page."
    with pytest.raises(Refused, match="needs an access code"):
        sittings.begin(campus, school.ana, quiz.id)
    for _ in range(10):
        with pytest.raises(Refused, match="not the access code"):
            sittings.begin(campus, school.ana, quiz.id, "heron")
    with pytest.raises(TooFast):
        sittings.begin(campus, school.ana, quiz.id, "Blue Otter")
    assert school.rows(tables.sittings) == []
    sittings.begin(campus, school.ben, quiz.id, "heron")
    clock.advance(minutes=5)
    assert sittings.begin(campus, school.ana, quiz.id, " ｂlue-OTTER\n") == sittings.begin(campus, school.ana, quiz.id)
    sittings.begin(campus, school.teacher, quiz.id)


def test_a_retake_has_its_own_terms_and_holds_back_only_its_student_s_solutions(school, campus, clock, exam):
    clock.time = hour(0.9)
    first = school.sit(school.ana, exam, "right", hand_in=False)
    clock.time = hour(5)
    classmate = school.sit(school.ben, exam, "right")
    clock.time = hour(7)
    with pytest.raises(Refused, match="For a retake, give a new due time too"):
        give(school, exam, school.ana, attempts=2)
    give(school, exam, school.ana, opens=hour(24), due=hour(26), minutes=45, attempts=2)
    assert reopening.offered(campus, school.teacher, exam.id) == []
    assert (solved(school, school.ana, first), solved(school, school.ben, classmate)) == (False, True)
    assert book(school).lines[0].cells == ((1, 2, None),)
    with pytest.raises(Refused, match="not opened yet"):
        school.sit(school.ana, exam)
    clock.time = hour(24)
    assert school.sit(school.ana, exam, "right", "right").deadline == hour(24.75)
    clock.time = hour(26)
    assert solved(school, school.ana, first) and book(school).lines[0].total == 2
    with pytest.raises(Refused, match="already begun 2 attempts"):
        give(school, exam, school.ana, attempts=1)


def test_an_early_sitting_gets_no_early_solutions(school, clock, exam):
    with pytest.raises(Refused, match="give an opening time too"):
        give(school, exam, school.ben, due=hour(1))
    with pytest.raises(Refused, match="not before it is due"):
        give(school, exam, school.ben, opens=hour(8))
    give(school, exam, school.ben, opens=hour(-1), due=hour(0.25))
    assert school.rows(tables.quizzes)[0].opens_at == hour(-1)
    attempt = school.sit(school.ben, exam, "right")
    clock.time = hour(2)
    assert attempt.deadline == hour(0.25) and not solved(school, school.ben, attempt)


def test_a_late_joiner_catches_up_on_all_or_none(school, campus, clock):
    set_ = [school.quiz("add", id=f"w{at}", title=f"W{at}", due=hour(at)) for at in (1, 2, 90)]
    asking, ids = (campus, school.teacher, school.stats.id, school.ana.id), [quiz.id for quiz in set_]
    clock.time = hour(3)
    give(school, set_[0], school.ana, minutes=9)
    assert [each.missed for each in catching_up.of_student(*asking)] == [True, True, False]
    with pytest.raises(Refused, match=r"Nothing was changed, because of “W90”\. An extension must end after"):
        catching_up.extend(*asking, ids, hour(48))
    assert len(school.rows(tables.extensions)) == len(school.rows(tables.terms_log)) == 1
    catching_up.extend(*asking, ids[:2], local("2027-03-03T07:00"))
    with pytest.raises(Refused, match="already ends later"):
        catching_up.extend(*asking, ids[:1], hour(24))
    catching_up.excuse(*asking, ids[2:])
    assert [(each.terms.due, each.terms.minutes, each.terms.excused) for each in catching_up.of_student(*asking)] == [
        (datetime(2027, 3, 3, 12, tzinfo=UTC), 9, False),
        (hour(48), None, False),
        (hour(90), None, True),
    ]
    with pytest.raises(Refused, match="You are excused"):
        school.sit(school.ana, set_[2])


def test_the_log_follows_a_student_through_a_merger_an_export_and_erasure(school, campus, clock, exam):
    asking = (campus, school.teacher, school.stats.id)
    attempt = school.sit(school.ana, exam, hand_in=False)
    clock.advance(minutes=40)
    give(school, exam, school.ana, extra_minutes=10, attempts=2)
    reopening.reopen(campus, school.teacher, exam.id, [attempt.id])
    give(school, exam, school.ben, excused=True)
    twins.merge(*asking, school.ana.id, school.ben.id)
    merged = Extension(school.ben.id, extra_minutes=10, attempts=2, excused=True)
    assert quizzes.extensions_on(campus, school.teacher, exam.id) == [merged]
    assert [(each.person_id, each.by, each.what) for each in quizzes.changes_on(campus, school.teacher, exam.id)] == [
        (school.ben.id, "Teacher", what)
        for what in ("Set: excused", "Reopened their attempt", "Set: 10 minutes more, 2 attempts in all")
    ]
    assert b"Reopened their attempt" in privacy.export(*asking, school.ben.id)
    privacy.erase(*asking, school.ben.id)
    assert school.rows(tables.terms_log) == []
    said = privacy.preview(*asking, school.enrol("idle").id).consequences
    assert said[:2] == ["This deletes their place in the class stats.", "The account idle goes too."]


def test_staff_see_who_has_begun_saved_and_handed_in(school, campus, clock, exam):
    _, dev, eve, _ = others = [school.enrol(login) for login in ("cleo", "dev", "eve", "none")]
    sectioning.assign(campus, school.teacher, school.stats.id, [each.id for each in others[:3]], "A")
    give(school, exam, eve, excused=True)
    school.sit(school.ana, exam, "right")
    school.sit(dev, exam, "1", " ", hand_in=False)
    seats = turnout.of_quiz(campus, school.teacher, exam.id).seats
    assert [(seat.student.account, seat.stage, seat.saved) for seat in seats] == [
        ("dev", Stage.UNDER_WAY, 1),
        ("cleo", Stage.NOT_BEGUN, None),
        ("ana", Stage.HANDED_IN, None),
        ("ben", Stage.NOT_OPEN, None),
        ("eve", Stage.EXCUSED, None),
    ]
    evening = turnout.of_quiz(campus, school.teacher, exam.id, "Lab B")
    assert ([each.name for each in evening.windows], len(evening.seats)) == (["Lab B"], 1)


def test_every_export_tells_late_excused_and_unassigned_work_apart(school, campus, clock, exam, monkeypatch):
    only_a = school.quiz("add", id="lab", title="Lab", due=hour(1), late=[{"hours": 9, "percent": 50}], sections=["A"])
    school.quiz("add", id="final", title="Final", opens=hour(99))
    school.sit(school.ana, exam, "right", "right")
    give(school, exam, school.ana, excused=True)
    clock.time = hour(5)
    school.sit(school.ana, only_a, "right")
    school.sit(school.ben, exam, "right", hand_in=False)
    clock.time = hour(7)
    with monkeypatch.context() as patched:
        patched.setattr(handing_in, "mark", lambda *_: 1 / 0)
        stuck = book(school)
        assert turnout.of_quiz(campus, school.teacher, exam.id).seats[0].stage is Stage.STUCK
    assert stuck.lines[1].cells[0] == (None, 2, Remark.STUCK)
    assert all("could not be handed in" in str(layout(stuck).warnings) for layout in gradebooks.LAYOUTS.values())

    whole = book(school)
    assert [row[6:] for row in gradebooks.plain(whole).rows] == [
        ["Week 1 (out of 2)", "Lab (out of 1)", "Final (out of 1)", "Total", "Out of", "Late"],
        ["excused", "0.5", "", "0.5", "1", "Lab"],
        ["1", "not assigned", "", "1", "2", ""],
    ]
    assert gradebooks.plain(book(school, section="LAB B")).rows[0][-1] == "Total (out of 2)"
    for name, scored in {
        "canvas": slice(5, 8),
        "moodle": slice(1, 4),
        "blackboard": slice(1, 4),
        "brightspace": slice(2, 5),
    }.items():
        sheet = gradebooks.LAYOUTS[name](whole)
        assert [row[scored] for row in sheet.rows[-2:]] == [
            ["EX" if name == "canvas" else "", "0.5", ""],
            ["1", "", ""],
        ]
        assert ("exempt them in the LMS: Ana (ana) in “Week 1”" in str(sheet.warnings)) == (name != "canvas")
        assert "must not count as a zero: 1 in “Lab”" in str(sheet.warnings)
