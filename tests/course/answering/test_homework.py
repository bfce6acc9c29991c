"""Homework: checked at once, tried again on fresh variants, and scored by each question's best."""

from datetime import timedelta
from fractions import Fraction

import pytest

from quizkit.course.access import OPERATOR
from quizkit.course.answering import assigned, homework, practice, reopening, sittings
from quizkit.course.corrections import by_hand, late, points, regrading
from quizkit.course.quizzes import quizzes
from quizkit.course.reports import attempts, responses
from quizkit.course.reports.insights import quiz_scores
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.study import progress
from quizkit.course.work import cards, drafts, summaries
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables

LATE = [{"hours": 24, "percent": 80}, {"hours": 72, "percent": 50}]
COIN = '''

@template("coin", topic="shares")
def coin(draw: Draw) -> Item:
    """One of two."""
    draw.integer("unused", 1, 1000)
    n = draw.integer("n", 1, 2)
    return Item(f"What is twice {n}?", Integer(2 * n), solution="Double it.")
'''


@pytest.fixture
def set_homework(school, clock):
    due = clock() + timedelta(days=1)
    return lambda *templates, **settings: school.quiz(*templates, **{"mode": "homework", "due": due, **settings})


def standing(school, student):
    (quiz,) = assigned.to(school.campus, student)
    return quiz


def view(school, student, number=None):
    quiz = standing(school, student)
    return homework.view(school.campus, student, quiz.under_way or quiz.handed_in[0].sitting_id, number)


def test_a_missed_question_is_tried_again_alone_and_its_best_stays(school, campus, set_homework):
    quiz, ana = set_homework("add", "add-then-double", "third"), school.ana
    sitting = sittings.begin(campus, ana, quiz.id)
    first = view(school, ana).card
    assert first.solution is None and standing(school, ana).score is None
    assert practice.hint(campus, ana, first.id, 0).hints == ("Add the tens first.",)
    assert practice.submit(campus, ana, first.id, 1, ["1 +"]).card.open  # unreadable, so it costs nothing

    missed = school.answer(ana, quiz, 1, "mistake")
    assert missed.id == first.id and missed.tries[0].grades[0].feedback == "That is the product."
    assert missed.solution and not missed.open
    assert practice.submit(campus, ana, first.id, 2, school.keys(first.id)).card.credit == 0  # the key that it showed
    school.answer(ana, quiz, 3, "right")
    waiting = view(school, ana).card
    assert waiting.question == 2 and waiting.solution is None

    fresh = homework.again(campus, ana, sitting, 1)
    assert homework.again(campus, ana, sitting, 1) == fresh and cards.own(campus, ana, fresh).prompt != first.prompt
    assert cards.own(campus, ana, fresh).solution is None and view(school, ana, 2).card.id == waiting.id
    for text, score in (("right", 2), ("mistake", 2)):
        school.answer(ana, quiz, 1, text)
        assert standing(school, ana).score == score
    school.answer(ana, quiz, 2, (school.keys(waiting.id)[0], "0"))
    assert standing(school, ana).score == view(school, ana).score == Fraction(7, 3)
    assert sittings.begin(campus, ana, quiz.id) == sitting
    assert len(progress.record(campus, ana).results) == 5 and not any(e.held for e in progress.history(campus, ana)[0])
    before = school.rows(tables.results)
    summaries.rebuild(campus, OPERATOR)
    assert school.rows(tables.results) == before


def test_what_homework_does_not_allow(school, campus, clock, set_homework):
    quiz, ana = set_homework("add", "third", tries=2), school.ana
    for _ in range(2):
        sitting = school.answer(ana, quiz, 1, "mistake").sitting_id
    other = view(school, ana, 2)
    assert [each.left for each in other.questions] == [0, 2]
    for refused, why in (
        (lambda: homework.again(campus, ana, sitting, 1), "used all your tries"),
        (lambda: homework.again(campus, ana, sitting, 3), "no such question"),
        (lambda: practice.give_up(campus, ana, other.card.id), "follows your answer"),
        (lambda: sittings.hand_in(campus, ana, sitting), "not handed in"),
        (lambda: school.quiz("add", "third"), "cannot become a quiz"),
    ):
        with pytest.raises(Refused, match=why):
            refused()
    with pytest.raises(Forbidden):
        homework.again(campus, school.ben, sitting, 2)
    clock.advance(days=1)
    outcome = practice.submit(campus, ana, other.card.id, 1, school.keys(other.card.id))
    assert outcome.notice == practice.CLOSED and not outcome.card.tries and not outcome.card.solution
    with pytest.raises(Refused, match="closed"):
        homework.again(campus, ana, sitting, 2)


def test_a_variant_whose_solution_was_shown_never_comes_again(school, campus, exercises, set_homework):
    with (exercises / "arithmetic.py").open("a") as file:
        file.write(COIN)
    campus.shelf.current(at_once=True)
    quiz = set_homework("coin")
    assert len({school.answer(school.ana, quiz, 1, "0").prompt for _ in range(2)}) == 2
    with pytest.raises(Refused, match="whose solution you have not seen"):
        school.answer(school.ana, quiz, 1, "right")
    set_homework("coin", solutions="never")
    assert not any(school.answer(school.ben, quiz, 1, "0").solution for _ in range(3))


def test_a_prediction_earns_its_points_for_being_made(school, set_homework):
    card = school.answer(school.ana, set_homework("sum-parity"), 1, "neither")
    assert card.credit == 1 and card.tries[0].grades[0].status == "incorrect"


def test_late_answers_earn_their_share_and_never_lower_a_score(school, campus, clock, set_homework):
    quiz, ana = set_homework("add", "third", "add", late=LATE, solutions="due"), school.ana
    first = school.answer(ana, quiz, 1, "right")
    queued, arrived = view(school, ana, 3).card.id, quiz.plan.due - timedelta(milliseconds=1)
    clock.time = quiz.plan.due
    practice.submit(campus, ana, queued, 1, school.keys(queued), None, arrived)
    school.answer(ana, quiz, 1, "right")
    assert (standing(school, ana).score, standing(school, ana).late) == (2, False)
    school.answer(ana, quiz, 2, "right")
    assert (standing(school, ana).score, standing(school, ana).late) == (Fraction("2.8"), True)
    clock.advance(hours=24)
    school.answer(ana, quiz, 2, "right")
    school.answer(school.ben, quiz, 2, "right")
    assert [standing(school, each).score for each in (ana, school.ben)] == [Fraction("2.8"), Fraction("0.5")]
    assert cards.own(campus, ana, first.id).solution is None
    clock.advance(hours=48, seconds=5)
    sittings.settle(campus)
    assert cards.own(campus, ana, first.id).solution and view(school, ana, 1).card.id == first.id

    rows = [row for row in responses.stream(campus, school.teacher, school.stats.id) if row.person_id == ana.id]
    assert [(row.mode, row.late_percent) for row in rows] == [("homework", each) for each in (None, None, 80, 80, 50)]
    placings = attempts.of_tasks(campus, school.teacher, school.stats.id, [row.item_id for row in rows[3:]])
    assert list(map(str, placings.values())) == [
        "Try 1 of 2 (late, worth 80%): counts",
        "Try 2 of 2 (late, worth 50%): does not count",
    ]
    ((report,), _) = quiz_scores.reports(campus, school.teacher, Selection(school.stats.id))
    assert (report.scores, report.late) == ([Fraction("0.5"), Fraction("2.8")], 2)


def test_closing_marks_what_was_typed_and_an_extension_opens_it_again(school, campus, clock, set_homework):
    quiz, ana = set_homework("add", "third", tries=1), school.ana
    sittings.begin(campus, ana, quiz.id)
    typed, blank = (view(school, ana, number).card.id for number in (1, 2))
    school.type_in(ana, typed, "right")
    clock.advance(days=2)
    assert standing(school, ana).score == 1 and not view(school, ana).open
    assert school.type_in(ana, blank, "right").late and standing(school, ana).score == 1

    set_homework("add", "third", tries=1, due=clock() + timedelta(days=1))
    assert standing(school, ana).under_way and not reopening.offered(campus, school.teacher, quiz.id)
    assert school.answer(ana, quiz, 2, "right").id != blank  # whose solution has been shown
    assert standing(school, ana).score == 2


def test_corrections_reach_homework_and_their_previews_are_true(school, campus, clock, exercises, set_homework):
    source = exercises / "arithmetic.py"
    sound = source.read_text()
    source.write_text(sound.replace("Integer(a + b, mistakes", "Integer(a + b + 1, mistakes"))
    campus.shelf.current(at_once=True)
    quiz, ana, ben = set_homework("add", "third", late=LATE), school.ana, school.ben
    sittings.begin(campus, ben, quiz.id)
    missed = school.answer(ana, quiz, 2, "mistake")
    clock.advance(hours=25)
    for _ in range(2):
        draws = school.task(homework.again(campus, ana, missed.sitting_id, 1)).variant.draws
        school.answer(ana, quiz, 1, str(draws["a"] + draws["b"]))

    def corrected(kind, wanted):
        shown = kind.apply(campus, school.teacher, school.stats.id, wanted, "A reason", None)
        (change,) = shown.effects.scores
        assert change.after == standing(school, ana).score
        return change.before, change.after

    source.write_text(sound)
    assert corrected(regrading, regrading.Regrade(("add",))) == (0, Fraction("0.8"))  # two are right, and one counts
    assert corrected(by_hand, by_hand.Override(missed.id, Fraction(1, 2))) == (Fraction("0.8"), Fraction("1.3"))
    set_homework(questions=[{"template": "add", "points": 5}, {"template": "third"}], late=LATE)
    assert corrected(points, quiz.id) == (Fraction("3.9"), Fraction("4.5"))
    assert corrected(by_hand, by_hand.BadTemplate(quiz.id, "third")) == (Fraction("4.5"), 5)
    clock.advance(days=4)
    assert (standing(school, ben).score, standing(school, ben).late) == (1, False)  # he never tried the faulty one


def test_a_preview_counts_for_nothing(school, campus, clock, set_homework):
    quiz = set_homework("add", late=LATE, solutions="never")
    clock.advance(days=30)
    card = school.answer(school.teacher, quiz, 1, "right")
    assert card.solution and homework.view(campus, school.teacher, card.sitting_id).score == 1
    assert quizzes.use(campus, school.teacher, quiz.id).begun == 0


@pytest.mark.parametrize("closed_first", [False, True])
@pytest.mark.parametrize("submitted", [False, True])
@pytest.mark.parametrize("tried", [False, True])
def test_text_that_misses_the_close_is_kept_shown_and_can_be_accepted(
    school, set_homework, clock, closed_first, submitted, tried
):
    campus, ana, quiz = school.campus, school.ana, set_homework("add", late=LATE)
    earlier = tried and school.answer(ana, quiz, 1, "mistake")
    task = homework.again(campus, ana, sittings.begin(campus, ana, quiz.id), 1)
    clock.advance(days=4, minutes=1)
    if closed_first:
        sittings.settle(campus)
    if submitted:
        assert practice.submit(campus, ana, task, 1, school.keys(task)).notice == practice.CLOSED
    else:
        assert school.type_in(ana, task, "right").late
    if earlier:  # it was answered in time, so this is no answer that the deadline cut off
        school.type_in(ana, earlier.id, "right")
    shown = view(school, ana)
    assert (shown.score, [each.text for each in shown.card.late]) == (0, [*school.keys(task)])
    assert [each.task_id for each in late.in_class(campus, school.teacher, school.stats.id)] == [task]
    by_hand.apply(campus, school.teacher, school.stats.id, late.Acceptance((task,)), "The network failed", None)
    shown = view(school, ana)
    assert (shown.score, shown.card.id, shown.card.late) == (Fraction(1, 2), task, ())  # the last window's share


@pytest.mark.parametrize("submitted", [False, True])
@pytest.mark.parametrize("before", [None, "typed", "tried"])
@pytest.mark.parametrize(("windows", "score"), [([], 1), (LATE, Fraction(1, 2))])
def test_an_answer_that_arrived_in_time_counts_though_the_homework_closed_while_it_waited(
    school, campus, set_homework, clock, submitted, before, windows, score
):
    ana, quiz = school.ana, set_homework("add", late=windows, tries=2)
    if before == "tried":
        school.answer(ana, quiz, 1, "mistake")
    task = school.task(homework.again(campus, ana, sittings.begin(campus, ana, quiz.id), 1))
    if before == "typed":
        school.type_in(ana, task.id, "1")
    clock.time, arrived = task.deadline + timedelta(seconds=5), task.deadline - timedelta(milliseconds=1)
    assert standing(school, ana).score == 0
    for _ in range(2):
        if submitted:
            assert practice.submit(campus, ana, task.id, 1, school.keys(task.id), None, arrived).card.credit == 1
        else:
            typed = drafts.retyped(school.task(task.id).draft, school.keys(task.id))
            assert not drafts.save(campus, ana, task.id, typed, arrived).late
    assert standing(school, ana).score == score
    assert [tried.texts for tried in school.task(task.id).tries].count(school.keys(task.id)) == 1
    assert view(school, ana).questions[0].left == (0 if before == "tried" else 1)


def test_a_change_that_a_submit_overtook_does_not_replace_the_answer(school, campus, clock, set_homework):
    arrived = clock()
    clock.advance(seconds=1)
    task = school.answer(school.ana, set_homework("add"), 1, "right").id
    drafts.save(campus, school.ana, task, drafts.retyped(school.task(task).draft, ["1"]), arrived)
    assert standing(school, school.ana).score == 1


def test_a_question_says_whether_another_try_can_raise_it(school, campus, clock, set_homework):
    quiz, ana = set_homework("add", "third", "add-then-double", "add", late=LATE), school.ana

    def can_rise():
        return [each.can_rise for each in view(school, ana).questions]

    school.answer(ana, quiz, 1, "right")
    task = homework.again(campus, ana, standing(school, ana).under_way, 3)
    practice.submit(campus, ana, task, 1, (school.keys(task)[0], "-1"))
    assert Fraction(1, 5) < view(school, ana).questions[2].best.credit <= Fraction(1, 2)
    assert can_rise() == [False, True, True, True]
    clock.advance(hours=25)
    school.answer(ana, quiz, 2, "right")
    assert can_rise() == [False, False, True, True]
    quiz = set_homework(
        "add", "third", "add-then-double", "add", due=quiz.plan.due, late=[{"hours": 24, "percent": 20}]
    )
    assert can_rise() == [False, False, False, True]  # what was earned in time is more than late work can earn
