from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest

from quizkit.course import faults
from quizkit.course.answering import arranging, assigned, practice, sittings, syllabus
from quizkit.course.answering.outline import Note
from quizkit.course.quizzes import quizzes, scores
from quizkit.course.quizzes.quizzes import Extension
from quizkit.course.study import progress
from quizkit.course.work import cards, flags
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from tests.support.course import open_template

DUE = "2027-03-02T12:00:00+00:00"


def test_scores_add_up_exactly(school):
    quiz = school.quiz(questions=[{"template": "add-then-double", "points": "0.1"}, {"template": "add", "points": 2}])
    sitting = school.sit(school.ana, quiz, ["5", "10"], "right")
    assert (sitting.score, sitting.possible) == (Fraction(2, 30) + 2, Fraction(21, 10))


def test_blank_and_unreadable_answers_are_kept_and_earn_nothing(school):
    sitting = school.sit(school.ana, school.quiz("add", "sum-parity", "third"), "1 2")
    assert sitting.score == 0
    assert [row.text for row in school.rows(tables.responses)] == ["1 2", "", ""]
    assert [row.code for row in school.rows(tables.grades)][1:] == ["blank", "blank"]


@pytest.mark.parametrize(("marked", "score"), [(False, 1), (True, 0)])
def test_a_prediction_earns_its_points_for_being_made(school, marked, score):
    assert school.sit(school.ana, school.quiz("sum-parity", mark_predictions=marked), "neither").score == score
    assert school.rows(tables.results)[0].first_score == 0


@pytest.mark.parametrize(("keep", "score"), [("best", 1), ("last", 0)])
def test_attempts_are_counted_and_one_score_is_kept(school, campus, keep, score):
    quiz = school.quiz("add", attempts=2, keep=keep)
    first, second = school.sit(school.ana, quiz, "right"), school.sit(school.ana, quiz, "1")
    assert first.cards[0].prompt != second.cards[0].prompt
    assert assigned.to(campus, school.ana)[0].score == score
    with campus.db.read() as connection:
        assert scores.table(connection, [quiz]) == {(school.ana.id, quiz.id): score}
    with pytest.raises(Refused, match="all your attempts"):
        sittings.begin(campus, school.ana, quiz.id)


def test_beginning_and_handing_in_from_several_tabs_happen_once(school, campus):
    quiz = school.quiz("add", "third", attempts=3)
    with ThreadPoolExecutor(5) as pool:
        (sitting,) = set(pool.map(lambda _: sittings.begin(campus, school.ana, quiz.id), range(5)))
        list(pool.map(lambda _: sittings.hand_in(campus, school.ana, sitting), range(5)))
    assert len(school.rows(tables.responses)) == 2


def test_saved_drafts_are_graded_at_the_deadline_and_later_ones_are_not(school, campus, clock):
    sitting = school.sit(school.ana, school.quiz("add", "third", minutes=30), "right", hand_in=False)
    clock.advance(minutes=30)
    assert school.type_in(school.ana, sitting.cards[1].id, "right").late
    clock.advance(hours=5)
    sittings.settle(campus)
    assert school.rows(tables.sittings)[0].handed_in_at == sitting.deadline
    assert sittings.view(campus, school.ana, sitting.id).score == 1


@pytest.mark.parametrize(
    ("start", "local_due", "utc_due"),
    [
        (datetime(2027, 3, 14, 6, 45, tzinfo=UTC), "2027-03-14T09:00:00", datetime(2027, 3, 14, 13, tzinfo=UTC)),
        (datetime(2027, 11, 7, 5, 45, tzinfo=UTC), "2027-11-07T09:00:00", datetime(2027, 11, 7, 14, tzinfo=UTC)),
    ],
)
def test_deadlines_across_a_change_of_the_clocks(school, campus, clock, start, local_due, utc_due):
    quiz = school.quiz("add", minutes=30, due=local_due, attempts=3)
    clock.time = start  # a quarter of an hour before the change
    sitting = school.sit(school.ana, quiz, hand_in=False)
    clock.advance(minutes=29)
    school.type_in(school.ana, sitting.cards[0].id, "right")
    clock.advance(minutes=2)
    assert sittings.view(campus, school.ana, sitting.id).score == 1

    clock.time = utc_due - timedelta(minutes=10)
    assert school.sit(school.ana, quiz, hand_in=False).deadline == utc_due
    clock.time = utc_due
    with pytest.raises(Refused, match="closed"):
        sittings.begin(campus, school.ben, quiz.id)


def test_a_quiz_cannot_be_begun_before_it_opens_or_from_outside_the_class(school, campus):
    quiz = school.quiz("add", opens=DUE)
    with pytest.raises(Refused, match="not opened"):
        sittings.begin(campus, school.ana, quiz.id)
    with pytest.raises(Forbidden):
        sittings.begin(campus, school.person("stranger"), quiz.id)


def test_extra_time_and_an_extension_reach_an_attempt_under_way(school, campus, clock):
    quiz = school.quiz("add", minutes=40, due=DUE)
    sitting = school.sit(school.ana, quiz, hand_in=False)
    quizzes.give_extra_time(campus, school.teacher, school.stats.id, school.ana.id, 25)
    quizzes.extend(campus, school.teacher, quiz.id, Extension(school.ana.id, None, 5))
    assert sittings.view(campus, school.ana, sitting.id).deadline == clock() + timedelta(minutes=55)
    assert assigned.to(campus, school.ben)[0].limit == timedelta(minutes=40)


def test_an_extension_reopens_a_quiz_for_one_student(school, campus, clock):
    quiz = school.quiz("add", due=DUE)
    clock.advance(days=2)
    quizzes.extend(campus, school.teacher, quiz.id, Extension(school.ana.id, clock() + timedelta(days=1), 0))
    sitting = school.sit(school.ana, quiz, "right")
    assert sitting.score == 1 and sitting.cards[0].solution is None
    assert "closed" in assigned.to(campus, school.ben)[0].obstacle


def test_editing_a_quiz_leaves_a_begun_attempt_its_questions(school, campus):
    before = school.sit(school.ana, school.quiz("add", minutes=30), "right", hand_in=False)
    school.quiz("third", "divisors", minutes=30)
    after = sittings.view(campus, school.ana, before.id)
    assert (after.deadline, after.possible) == (before.deadline, 1)
    assert [card.prompt for card in after.cards] == [before.cards[0].prompt]
    sittings.hand_in(campus, school.ana, before.id)
    assert assigned.to(campus, school.ana)[0].score == 2  # full marks stay full marks


def test_nothing_shows_a_verdict_until_feedback_is_released(school, campus, clock):
    sitting = school.sit(
        school.ana, school.quiz("add", "third", due=DUE, feedback="due", solutions="hand-in"), "mistake", "mistake"
    )
    for card in (*sitting.cards, cards.own(campus, school.ana, sitting.cards[0].id)):
        assert (card.credit, card.solution, card.tries[0].grades) == (None, None, ())
    assert sitting.score is None and assigned.to(campus, school.ana)[0].score is None
    assert not progress.record(campus, school.ana).results
    assert [(entry.held, entry.credit) for entry in progress.history(campus, school.ana)[0]] == [(True, None)] * 2

    clock.advance(days=1)
    assert sittings.view(campus, school.ana, sitting.id).cards[0].solution
    assert progress.record(campus, school.ana).habits[0].mistake == "multiplies"


def test_a_quiz_question_cannot_be_tried_or_opened_as_practice(school, campus):
    task = school.sit(school.ana, school.quiz("add"), hand_in=False).cards[0].id
    for act in (
        lambda: practice.submit(campus, school.ana, task, 1, ["1"]),
        lambda: practice.give_up(campus, school.ana, task),
        lambda: practice.hint(campus, school.ana, task, 0),
    ):
        with pytest.raises(Refused, match="handed in"):
            act()
    assert open_template(campus, school.ana, "add") != task


def test_a_broken_or_missing_template_costs_no_mark(school, campus, exercises):
    both = "from quizkit import *\n@template('bad', topic='t')\ndef bad(draw): 1 / 0\n"
    (exercises / "more.py").write_text(both + "@template('gone', topic='t')\ndef gone(draw): pass")
    quiz = school.quiz("bad", "gone", "add")
    (exercises / "more.py").write_text(both)
    sitting = school.sit(school.ana, quiz, "right")
    assert (len(sitting.cards), sitting.score) == (1, 3)
    assert {fault.template for fault in faults.recent(campus, school.teacher)} == {"bad", "gone"}


def test_a_preview_never_counts(school, campus):
    quiz = school.quiz("add", opens=DUE, feedback="never")
    for _ in range(2):
        assert school.sit(school.teacher, quiz, "right").score == 1
    with campus.db.read() as connection:
        assert scores.table(connection, [quiz]) == {}
    quizzes.delete(campus, school.teacher, quiz.id)
    assert not school.rows(tables.responses)


def test_a_begun_quiz_cannot_be_deleted(school, campus):
    quiz = school.quiz("add")
    school.sit(school.ana, quiz)
    with pytest.raises(Refused, match="begun"):
        quizzes.delete(campus, school.teacher, quiz.id)


def test_an_open_quiz_withholds_its_templates_from_everyone(school, campus, clock):
    school.quiz(questions=[{"topic": "shares"}, {"template": "add"}], due=DUE, withhold=True)
    guest = school.guest()
    assert list(syllabus.offer(campus, guest).templates) == ["sum-parity", "add-then-double"]
    with pytest.raises(Refused, match="quiz that is open"):
        open_template(campus, guest, "third")
    clock.advance(days=1)
    assert open_template(campus, guest, "third")


def test_a_topic_is_released_to_a_class_by_date(school, campus, clock):
    note = Note(datetime.fromisoformat("2027-03-02T09:00"), "Section 4")
    arranging.note_topic(campus, school.teacher, school.stats.id, "shares", note)
    assert syllabus.offer(campus, school.ana).coming == {"shares": datetime(2027, 3, 2, 14, tzinfo=UTC)}
    assert syllabus.readings(campus, school.ana, "shares") == ["Section 4"]
    with pytest.raises(Refused, match="not released"):
        open_template(campus, school.ana, "third")
    assert open_template(campus, school.teacher, "third")
    clock.advance(days=2)
    assert open_template(campus, school.ana, "third")


def test_staff_see_the_exact_variant_that_was_flagged(school, campus):
    card = school.sit(school.ana, school.quiz("add"), hand_in=False).cards[0]
    flags.raise_flag(campus, school.ana, card.id, "Too easy")
    (flag,) = flags.in_class(campus, school.teacher, school.stats.id)
    assert (flag.student, flag.comment, flag.resolved) == ("Ana", "Too easy", False)
    assert cards.for_staff(campus, school.teacher, school.stats.id, flag.task_id).prompt == card.prompt
    flags.resolve(campus, school.teacher, school.stats.id, card.id)
    assert flags.in_class(campus, school.teacher, school.stats.id)[0].resolved


@pytest.mark.parametrize(
    ("points", "text"), [("2/3", "0.67"), ("10", "10"), ("1/8", "0.13"), ("0", "0"), ("-3/2", "-1.5")]
)
def test_points_are_shown_to_two_places(points, text):
    assert scores.shown(Fraction(points)) == text
