"""Late windows on a quiz, and the settings of homework and late work."""

from datetime import UTC, datetime, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest

from quizkit.course.answering import assigned, sittings
from quizkit.course.quizzes import lateness, timetable
from quizkit.course.quizzes.quiz_plan import read_quiz_file
from quizkit.errors import Refused

LATE = [{"hours": 24, "percent": 80}, {"hours": 48, "percent": 50}]
DUE = "due = 2027-03-13T23:59:00\n"


def plan(settings):
    return read_quiz_file(f'id = "a"\ntitle = "A"\n{settings}\n[[questions]]\ntemplate = "add"'.encode())


def standing(school, student):
    (quiz,) = assigned.to(school.campus, student)
    return quiz


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("late = [{ hours = 48, percent = 80 }]", "needs a due time"),
        (DUE + "late = [{ hours = 48, percent = 80 }, { hours = 24, percent = 50 }]", "24 follows 48"),
        (DUE + "late = [{ hours = 24, percent = 50 }, { hours = 48, percent = 80 }]", "80% follows 50%"),
        (DUE + "late = [{ hours = 24, percent = 0.8 }]", "Late window 1, percent: .* such as 80, not 0.8"),
        (DUE + "late = [{ hours = 24, percent = 120 }]", "Late window 1, percent: .* 100"),
        (DUE + "late = [{ hours = 0, percent = 80 }]", "Late window 1, hours: .* more than 0"),
        (DUE + "late = [{ hours = nan, percent = 80 }]", "Late window 1, hours"),
        (DUE + "late = [{ days = 2, percent = 80 }]", "no such setting; use hours, percent"),
        (DUE + "late = 48", "list the windows"),
        ("tries = 3", "tries are for homework"),
        ('mode = "exam"', "'quiz' or 'homework'"),
        ('mode = "homework"\nminutes = 30', "no time limit"),
        ('mode = "homework"\nattempts = 3', "use tries in place of attempts"),
        ('mode = "homework"\nkeep = "last"', "cannot keep the last"),
        ('mode = "homework"\nfeedback = "due"', "feedback cannot wait"),
    ],
)
def test_contradictory_settings_are_refused_with_the_cause(settings, cause):
    with pytest.raises(Refused, match=cause):
        plan(settings)


def test_settings_are_read_as_people_type_them():
    clean = plan(DUE + 'mode = "homework"\nlate = [{ hours = 48, percent = 80 }]')
    assert plan(DUE + 'Mode = " Homework"\nLate = { Hours = "48", Percent = "80 %" }') == clean
    assert (clean.solutions, plan(DUE).solutions) == ("hand-in", "due")


def test_an_attempt_is_worth_what_was_shown_before_it_began(school, campus, clock):
    quiz = school.quiz("add", "third", due=clock() + timedelta(hours=1), late=LATE, attempts=3)
    ana, ben, due, zone = school.ana, school.ben, quiz.plan.due, school.stats.zone
    assert school.sit(ana, quiz, "right", hand_in=False).deadline == due
    clock.advance(hours=2)
    mine = standing(school, ana)
    assert (mine.score, mine.late, mine.obstacle) == (1, False, "")
    assert "An attempt begun now earns 80% until" in lateness.offer(mine.terms, zone, clock())
    assert not sittings.view(campus, ana, mine.handed_in[0].sitting_id).released.solutions

    second = school.sit(ana, quiz, "right", "right", hand_in=False)
    assert (second.late_percent, second.deadline) == (80, due + timedelta(hours=24))
    clock.advance(hours=24)
    assert school.sit(ana, quiz, "right", "right").score == school.sit(ben, quiz, "right", "right").score == 1
    assert (standing(school, ana).score, standing(school, ana).late) == (Fraction("1.6"), True)
    assert not sittings.view(campus, ana, second.id).released.solutions
    clock.time = due + timedelta(hours=48)
    assert sittings.view(campus, ana, second.id).released.solutions
    with pytest.raises(Refused, match="closed"):
        sittings.begin(campus, ben, quiz.id)


def test_late_work_never_lowers_the_last_score(school, clock):
    settings = {"late": LATE, "attempts": 4, "keep": "last"}
    quiz = school.quiz("add", "third", due=clock() + timedelta(hours=1), **settings)
    school.sit(school.ana, quiz, "right", "right")
    school.sit(school.ana, quiz, "right")
    clock.advance(hours=2)
    school.sit(school.ana, quiz)
    assert standing(school, school.ana).score == 1
    school.quiz("add", "third", due=clock() + timedelta(hours=1), **settings)  # nor once it is no longer late
    assert standing(school, school.ana).score == 1


def test_a_later_due_time_lifts_the_penalty_and_no_edit_adds_to_it(school, clock):
    due = clock() - timedelta(hours=30)
    school.sit(school.ana, school.quiz("add", due=due, late=LATE), "right")
    for hours, late, expected in (
        (0, [], (Fraction(1, 2), True)),
        (-100, LATE, (Fraction(1, 2), True)),
        (0, [{"hours": 48, "percent": 10}], (Fraction(1, 2), True)),
        (10, LATE, (Fraction(4, 5), True)),
        (31, LATE, (1, False)),
    ):
        school.quiz("add", due=due + timedelta(hours=hours), late=late)
        assert (standing(school, school.ana).score, standing(school, school.ana).late) == expected


def test_the_timetable_says_it_in_plain_words_across_a_clock_change():
    def said(settings):
        late = "late = [{ hours = 48, percent = 80 }]\n"
        return " ".join(timetable.of(plan(DUE + late + settings), zone, datetime(2027, 3, 1, tzinfo=UTC)).sentences)

    zone = ZoneInfo("America/New_York")
    quiz, homework = said(""), said('mode = "homework"\ntries = 3')
    assert "earns 80% until Tue 16 Mar 2027, 00:59" in quiz and "when the last late window ends" in quiz
    assert "up to 3 tries" in homework and "attempt" not in homework and "as soon as it is answered" in homework
