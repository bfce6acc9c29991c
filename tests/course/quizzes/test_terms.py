"""A student's terms as they stand now: what changes do to attempts under way, to release and to withholding."""

from contextlib import closing
from datetime import timedelta

import pytest
import sqlalchemy as sa

from quizkit.course import faults, housekeeping
from quizkit.course.answering import assigned, reopening, sittings, syllabus
from quizkit.course.corrections import by_hand
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.quizzes import Extension, TakesTime
from quizkit.course.reports import gradebook
from quizkit.course.study import progress
from quizkit.course.work import marking
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from quizkit.store.migrating import open_database
from tests.store.make_dump import FORMATS
from tests.support.course import Clock
from tests.support.storage import run_sql


def at(minutes):
    """So long after the tests' clock starts."""
    return Clock.time + timedelta(minutes=minutes)


def seen(school, student, attempt):
    return sittings.view(school.campus, student, attempt.id)


def extend(school, quiz, student, due=None, minutes=0, **how):
    quizzes.extend(school.campus, school.teacher, quiz.id, Extension(student.id, due, minutes), **how)


def extra_time(school, student, percent, **how):
    quizzes.give_extra_time(school.campus, school.teacher, school.stats.id, student.id, percent, **how)


def offered(school, quiz):
    return reopening.offered(school.campus, school.teacher, quiz.id)


@pytest.mark.parametrize(
    ("before", "after", "ends"),
    [
        ({"due": at(60)}, {"due": at(600)}, at(600)),
        ({"due": at(60)}, {"due": at(20)}, at(20)),
        ({"due": at(60)}, {}, None),
        ({}, {"due": at(60)}, at(60)),
        ({"minutes": 30}, {"minutes": 45}, at(45)),
        ({"minutes": 30}, {"minutes": 15}, at(15)),
        ({"minutes": 30, "due": at(20)}, {"minutes": 30, "due": at(600)}, at(30)),
    ],
)
def test_an_attempt_under_way_follows_the_quiz(school, clock, before, after, ends):
    attempt = school.sit(school.ana, school.quiz("add", **before), hand_in=False)
    clock.advance(minutes=10)
    school.quiz("add", **after)
    assert seen(school, school.ana, attempt).deadline == school.task(attempt.cards[0].id).deadline == ends


def test_a_due_time_in_the_past_warns_and_then_closes_attempts_with_their_drafts(school, campus, clock):
    quiz = school.quiz("add", due=at(600))
    attempts = [school.sit(student, quiz, "right", hand_in=False) for student in (school.ana, school.ben)]
    clock.advance(minutes=10)
    past = quiz.plan.model_copy(update={"due": at(-60)})
    with pytest.raises(TakesTime, match="closes 2 open attempts"):
        quizzes.save(campus, school.teacher, school.stats.id, past, warn=True)
    assert assigned.to(campus, school.ana)[0].due == seen(school, school.ana, attempts[0]).deadline == at(600)

    quizzes.save(campus, school.teacher, school.stats.id, past)
    assert school.type_in(school.ana, attempts[0].cards[0].id, "1").late
    clock.advance(seconds=5)
    closed = seen(school, school.ana, attempts[0])
    assert (closed.handed_in_at, closed.score) == (at(10), 1)
    assert offered(school, quiz) == []


def test_withdrawn_time_warns_and_then_reaches_the_attempt(school, clock):
    quiz = school.quiz("add", minutes=30)
    extra_time(school, school.ana, 100)
    extend(school, quiz, school.ana, minutes=10)
    attempt = school.sit(school.ana, quiz, hand_in=False)
    clock.advance(minutes=35)
    with pytest.raises(TakesTime, match="takes time from 1 open attempt"):
        extend(school, quiz, school.ana, warn=True)
    assert seen(school, school.ana, attempt).deadline == at(70)
    extend(school, quiz, school.ana)
    with pytest.raises(TakesTime, match="closes 1 open attempt"):
        extra_time(school, school.ana, 0, warn=True)
    assert seen(school, school.ana, attempt).deadline == at(60)


def test_extra_time_runs_past_the_due_time_and_solutions_wait_for_it(school, campus, clock):
    quiz = school.quiz("add", minutes=60, opens=at(0), due=at(60), feedback="due", withhold=True)
    extra_time(school, school.ana, 100)
    slow, quick = school.sit(school.ana, quiz, hand_in=False), school.sit(school.ben, quiz, "right")
    assert slow.deadline == at(120)
    clock.time = at(119)
    school.type_in(school.ana, slow.cards[0].id, "right")
    assert seen(school, school.ben, quick).cards[0].solution is None
    assert assigned.to(campus, school.ben)[0].score is None
    assert not progress.record(campus, school.ben).results
    assert "add" in syllabus.offer(campus, school.ben).withheld
    sittings.hand_in(campus, school.ana, slow.id)
    assert seen(school, school.ben, quick).cards[0].solution
    clock.time = at(120)
    assert not syllabus.offer(campus, school.ben).withheld


@pytest.mark.parametrize(("minutes", "begins", "waits"), [(60, 50, True), (60, 61, False), (None, 50, False)])
def test_solutions_wait_for_an_extension_only_within_the_same_exam(school, clock, minutes, begins, waits):
    quiz = school.quiz("add", minutes=minutes, due=at(60))
    extend(school, quiz, school.ana, at(6000))
    done = school.sit(school.ben, quiz, "right")
    clock.time = at(begins)
    school.sit(school.ana, quiz, hand_in=False)
    clock.time = at(62)
    assert (seen(school, school.ben, done).cards[0].solution is None) == waits


def test_an_extension_that_the_quiz_has_overtaken_can_still_be_edited(school, campus):
    extend(school, school.quiz("add", due=at(60)), school.ana, at(120))
    quiz = school.quiz("add", due=at(600))
    extend(school, quiz, school.ana, at(120), 5)
    assert assigned.to(campus, school.ana)[0].terms.closes == at(605)


def test_a_reopened_attempt_gets_its_answers_and_the_time_it_never_had(school, campus, clock):
    quiz = school.quiz("add", "third", "add", minutes=30, due=at(30))
    attempt = school.sit(school.ana, quiz, "right", "1", "1", hand_in=False)
    early = school.sit(school.ben, quiz, "right")
    clock.time = at(45)
    assert seen(school, school.ana, attempt).score == 1 and offered(school, quiz) == []
    by_hand.apply(campus, school.teacher, school.stats.id, by_hand.Override(attempt.cards[2].id, 1), "Fine", None)
    for student in (school.ana, school.ben):
        extend(school, quiz, student, minutes=10)
    assert [(each.sitting_id, each.until, each.could_see.solutions) for each in offered(school, quiz)] == [
        (attempt.id, at(55), True)
    ]
    with pytest.raises(Refused, match="only if it ran out"):
        reopening.reopen(campus, school.teacher, quiz.id, [early.id])
    stored = school.rows(tables.responses), school.rows(tables.grades)

    reopening.reopen(campus, school.teacher, quiz.id, [attempt.id])
    again = seen(school, school.ana, attempt)
    assert (again.open, again.deadline, again.score) == (True, at(55), None)
    assert [(card.draft.texts, card.tries, card.solution) for card in again.cards[1:]] == [(("1",), (), None)] * 2
    assert not progress.record(campus, school.ana).results
    assert seen(school, school.ben, early).cards[0].solution is None
    extend(school, quiz, school.ana, minutes=15)
    clock.time = at(59)
    school.type_in(school.ana, attempt.cards[1].id, "right")

    clock.time = at(70)
    final = seen(school, school.ana, attempt)
    assert (final.handed_in_at, final.score, len(final.cards[1].tries)) == (at(60), 3, 1)
    assert all(row.first_right for row in school.rows(tables.results) if row.task_id == attempt.cards[1].id)
    assert (school.rows(tables.responses)[:-1], school.rows(tables.grades)[:-1]) == stored
    assert offered(school, quiz) == []


def test_an_untimed_attempt_that_ran_out_is_reopened_to_the_new_due_time_and_follows_it(school, campus, clock):
    attempt = school.sit(school.ana, school.quiz("add", due=at(60)), hand_in=False)
    clock.time = at(100)
    quiz = school.quiz("add", due=at(600))  # before anything has handed it in
    assert not seen(school, school.ana, attempt).open
    reopening.reopen(campus, school.teacher, quiz.id, [attempt.id])
    assert seen(school, school.ana, attempt).deadline == at(600)
    school.quiz("add", due=at(300))
    assert seen(school, school.ana, attempt).deadline == at(300)


def test_one_attempt_that_fails_to_close_holds_up_no_other(school, campus, clock, monkeypatch):
    quiz = school.quiz("add", minutes=30)
    for student in (school.ana, school.ben):
        school.sit(student, quiz, "right", hand_in=False)
    clock.advance(hours=1)
    record = marking.record

    def scores():
        return [line.scores for line in gradebook.of_class(campus, school.teacher, school.stats.id).lines]

    with monkeypatch.context() as broken:
        broken.setattr(marking, "record", lambda c, task, *a: record(c, task, *a) if task.id > 1 else 1 / 0)
        assert scores() == scores() == [(None,), (1,)]
    (fault,) = faults.recent(campus, school.teacher)
    assert (fault.count, "could not be handed in" in fault.detail) == (1, True)
    assert quizzes.use(campus, school.teacher, quiz.id).overdue == 1
    assert scores() == [(1,), (1,)]


def test_a_starting_server_brings_old_deadlines_up_to_date(school, campus):
    attempt = school.sit(school.ana, school.quiz("add", due=at(600)), hand_in=False)
    with campus.db.write() as connection:
        connection.execute(sa.update(tables.sittings).values(deadline=at(60)))
    housekeeping.retime(campus)
    assert seen(school, school.ana, attempt).deadline == at(600)


def test_an_upgrade_works_out_when_each_quiz_closes(tmp_path):
    """The first format's quiz is due in a week, and Ben has a day and ten minutes more."""
    run_sql(tmp_path / "old.db", f"PRAGMA synchronous=OFF; {(FORMATS / '0001.sql').read_text(encoding='utf-8')}")
    with closing(open_database(str(tmp_path / "old.db"))) as database, database.read() as connection:
        assert connection.scalar(sa.select(tables.quizzes.c.closes_at)) == at(8 * 24 * 60 + 10)


def test_a_preview_shows_the_quiz_as_it_is_saved_now(school):
    old = school.sit(school.teacher, school.quiz("add"), hand_in=False)
    quiz = school.quiz("third", minutes=5, due=at(-60))
    with pytest.raises(Forbidden, match="preview"):
        seen(school, school.teacher, old)
    new = school.sit(school.teacher, quiz, hand_in=False)
    assert ([card.template for card in new.cards], new.deadline) == (["third"], at(5))


@pytest.mark.parametrize(("keep", "counts"), [("best", [False, True, False]), ("last", [False, False, True])])
def test_the_list_shows_which_attempt_counts_but_gives_no_verdict_away(school, campus, keep, counts):
    quiz = school.quiz("add", attempts=3, keep=keep)
    for text in ("1", "right", "1"):
        school.sit(school.ana, quiz, text)
    listed = assigned.to(campus, school.ana)[0].handed_in
    assert ([each.score for each in listed], [each.counts for each in listed]) == ([0, 1, 0], counts)
    school.quiz("add", attempts=3, keep=keep, feedback="never")
    listed = assigned.to(campus, school.ana)[0].handed_in
    assert [(each.score, each.counts) for each in listed] == [(None, False), (None, False), (None, keep == "last")]


def test_withholding_reads_only_the_quizzes_that_are_open(school, campus, monkeypatch):
    closed = school.quiz("add", id="closed", due=at(-60), withhold=True)
    school.quiz("divisors", id="coming", opens=at(60), withhold=True)
    school.quiz("third", id="open", withhold=True)
    read, validate = [], QuizPlan.model_validate
    monkeypatch.setattr(QuizPlan, "model_validate", lambda plan: read.append(plan["id"]) or validate(plan))
    assert (syllabus.offer(campus, school.ana).withheld, read) == ({"third"}, ["open"])
    extend(school, closed, school.ben, at(60))
    assert syllabus.offer(campus, school.ana).withheld == {"third", "add"}
    extend(school, closed, school.ben)
    assert syllabus.offer(campus, school.ana).withheld == {"third"}
