"""A large correction counts all at once, whatever happens between its transactions. Here two tasks are a batch."""

import gc
import itertools
from fractions import Fraction

import pytest
import sqlalchemy as sa

from quizkit.course.access import OPERATOR
from quizkit.course.answering import practice
from quizkit.course.corrections import by_hand, proposals, regrading, staging
from quizkit.course.corrections.by_hand import BadTemplate, BadVariant, Override
from quizkit.course.corrections.regrading import Regrade
from quizkit.course.people import classes
from quizkit.course.reports import gradebook, responses
from quizkit.course.reports.insights import overview, wrong_answers
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.rosters import privacy
from quizkit.course.study import progress
from quizkit.course.work import summaries
from quizkit.errors import Refused, Unavailable
from quizkit.store import tables
from tests.support.batches import Died, before_each_batch


@pytest.fixture
def hall(school, desk, monkeypatch):
    """A quiz on which Ana has five right answers, and Ben five not yet handed in, all under a key since mended."""
    monkeypatch.setattr(staging, "BATCH", 2)
    monkeypatch.setattr(staging, "STRAGGLERS", 1)
    quiz = school.quiz(*["add"] * 5)
    desk.spoil()
    desk.sit(school.ana, quiz, *[0] * 5), desk.sit(school.ben, quiz, *[0] * 5, hand_in=False)
    desk.mend()
    return quiz


def seen(school, desk):
    """What every kind of reader is shown."""
    everything = (school.campus, school.teacher, Selection(school.stats.id))
    return [
        [school.task(task.id) for task in school.rows(tables.tasks)],
        desk.card(school.ana, 1).tries,
        desk.log(),
        gradebook.of_class(*desk.asking),
        list(responses.stream(*desk.asking)),
        overview.of_class(*everything),
        wrong_answers.of_template(*everything, "add"),
        progress.record(school.campus, school.ana).results,
        privacy.export(*desk.asking, school.ana.id),
    ]


def stored(school):
    kept = (tables.all_corrections, tables.all_grades, tables.all_results, tables.pending, tables.staged_tasks)
    return [school.rows(table) for table in (*kept, tables.tasks)]


def regrade(desk):
    return regrading.apply(*desk.asking, Regrade(), "Wrong key", None)


@pytest.mark.parametrize("kind", ["regrade", "full credit", "reversal"])
def test_readers_see_all_of_it_or_none(school, desk, hall, kind):
    if kind == "reversal":
        regrade(desk)
    correct = {
        "regrade": lambda: regrade(desk),
        "full credit": lambda: desk.correct(BadTemplate(hall.id, "add")),
        "reversal": lambda: desk.reverse(1),
    }
    before, between, written = seen(school, desk), [], []

    def look(_):
        between.append(seen(school, desk))
        written.append(len(school.rows(tables.all_grades)))

    with before_each_batch(school, look):
        correct[kind]()
    after = seen(school, desk)
    assert all(old != new for old, new in zip(before, after, strict=True))
    assert [state for state, _ in itertools.groupby(between)] == [before, after]
    assert written[-1] - written[0] == 5 and max(b - a for a, b in itertools.pairwise(written)) == 2
    assert (len(school.rows(tables.all_results)), school.rows(tables.staged_tasks)) == (5, [])


def test_a_crash_before_any_batch_leaves_all_or_nothing(school, desk, hall, clock):
    before, rows = seen(school, desk), stored(school)
    for fatal in itertools.count():

        def die(number, fatal=fatal):
            if number >= fatal:
                raise Died

        with before_each_batch(school, die), pytest.raises(Died):
            regrade(desk)
        if desk.log():
            break
        assert seen(school, desk) == before
        clock.advance(seconds=staging.LEASE.total_seconds() + 1)
        staging.clear_up(school.campus)
        assert stored(school) == rows
    school.sit(school.ben, hall)
    assert (fatal > 5, desk.score(school.ana, hall), desk.score(school.ben, hall)) == (True, 5, 5)


def test_no_full_garbage_collection_stops_the_process_until_it_has_ended(school, desk, hall):
    def full_collections_while_filling_memory():
        before = gc.get_stats()[2]["collections"]
        assert [[] for _ in range(len(gc.get_objects()) // 2 + 200_000)]
        return gc.get_stats()[2]["collections"] - before

    def fail(_):
        assert full_collections_while_filling_memory() == 0
        raise Died

    gc.collect()  # the next one is due when the heap has grown by a quarter
    with before_each_batch(school, fail), pytest.raises(Died):
        regrade(desk)
    assert full_collections_while_filling_memory() > 0


def test_a_failure_within_the_last_transaction_undoes_it_at_once(school, desk, hall, monkeypatch):
    rows, change = stored(school), staging._mend_unfinished

    def fail(*arguments):
        change(*arguments)
        raise Unavailable("The disk is full.")

    monkeypatch.setattr(staging, "_mend_unfinished", fail)
    with pytest.raises(Unavailable):
        regrade(desk)
    assert stored(school) == rows


@pytest.mark.parametrize(("when", "stragglers"), [(0, 1), (2, 1), (7, 1), (6, 10)])
def test_a_hand_in_meanwhile_is_regraded_too(school, desk, hall, monkeypatch, when, stragglers):
    monkeypatch.setattr(staging, "STRAGGLERS", stragglers)

    def hand_in(number):
        if number == when:
            assert school.sit(school.ben, hall).score == 0

    with before_each_batch(school, hand_in):
        regrade(desk)
    assert (desk.score(school.ana, hall), desk.score(school.ben, hall), desk.preview().empty) == (5, 5, True)
    assert len(school.rows(tables.all_grades)) == 20


@pytest.mark.parametrize("batch", [2, 100])
def test_full_credit_reaches_whoever_hands_in_while_it_is_applied(school, desk, hall, monkeypatch, batch):
    monkeypatch.setattr(staging, "BATCH", batch)
    work_out = proposals._worked_out
    monkeypatch.setattr(proposals, "_worked_out", lambda *asked: (work_out(*asked), school.sit(school.ben, hall))[0])
    by_hand.apply(*desk.asking, BadTemplate(hall.id, "add"), "Unclear", None)
    assert desk.score(school.ben, hall) == 5


def test_a_hand_in_since_the_preview_does_not_hold_full_credit_up(school, desk, hall):
    fingerprint = by_hand.preview(*desk.asking, BadTemplate(hall.id, "add")).fingerprint
    school.sit(school.ben, hall)
    by_hand.apply(*desk.asking, BadTemplate(hall.id, "add"), "Unclear", fingerprint)
    assert desk.score(school.ben, hall) == 5


def test_a_second_try_meanwhile_is_kept_and_regraded(school, desk, hall):
    desk.spoil()
    task_id = school.practise(school.ben, "add", "1")
    desk.mend()
    second = (school.campus, school.ben, task_id, 2, [str(desk.total(task_id))])
    with before_each_batch(school, lambda number: number == 7 and practice.submit(*second)):
        regrade(desk)
    card = desk.card(school.ben, task_id)
    assert (len(card.tries), card.credit) == (2, 1)


def test_a_student_erased_meanwhile_stops_nothing(school, desk, hall):
    with before_each_batch(school, lambda number: number == 2 and privacy.erase(*desk.asking, school.ana.id)):
        regrade(desk)
    assert school.sit(school.ben, hall).score == 5


def test_a_second_correction_waits_its_turn_unless_it_is_small_and_another_classs(school, desk, hall):
    other = classes.create(school.campus, school.teacher, "other")
    classes.join(school.campus, school.ana, other.join_code)
    desk.spoil()
    task_id = school.practise(school.ana, "add", "1", "2")
    desk.mend()

    def interfere(number):
        if number == 7:
            for attempt in (
                lambda: regrade(desk),
                lambda: desk.correct(BadVariant(1)),
                lambda: summaries.rebuild(school.campus, OPERATOR),
            ):
                with pytest.raises(Refused, match="being applied just now"):
                    attempt()
            by_hand.apply(school.campus, school.teacher, other.id, Override(task_id, Fraction(1, 2)), "Close", None)

    with before_each_batch(school, interfere):
        regrade(desk)
    assert (desk.score(school.ana, hall), desk.card(school.ana, task_id).credit) == (5, Fraction(1, 2))
    assert desk.preview().empty


def test_a_writer_that_was_given_up_for_lost_publishes_nothing(school, desk, hall, clock):
    def overtake(number):
        if number == 3:
            clock.advance(minutes=5)
            desk.override(1, "1/2")

    with before_each_batch(school, overtake), pytest.raises(Refused, match="held up for too long"):
        regrade(desk)
    assert (desk.score(school.ana, hall), len(desk.log())) == (Fraction(1, 2), 1)


def test_a_rebuild_is_written_in_batches(school, desk, hall, monkeypatch):
    monkeypatch.setattr(summaries, "BATCH", 2)
    with school.campus.db.write() as connection:
        connection.execute(sa.delete(tables.all_results))
    counts = []
    with before_each_batch(school, lambda _: counts.append(len(school.rows(tables.results)))):
        assert summaries.rebuild(school.campus, OPERATOR) == 5
    assert counts[:4] == [0, 2, 4, 5]
