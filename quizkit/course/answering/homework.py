"""Homework: each question is checked at once, as in practice, and can be tried again on a fresh variant.

It is one attempt, open until its student's last chance. A variant takes one answer, so its solution gives away nothing
that could still earn credit. `practice` takes that answer, and `scores` keeps each question's best.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from quizkit.authoring.variant import Variant
from quizkit.course import faults
from quizkit.course.access import Person, Role
from quizkit.course.answering import next_task, practice, sittings
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes, release, scores, terms
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.quizzes.scores import Earning
from quizkit.course.quizzes.terms import Terms
from quizkit.course.work import cards, tasks, variants
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import Pick, Task
from quizkit.errors import Refused
from quizkit.store import tables

_SEARCHES = 5  # each looks at several variants


@dataclass(frozen=True)
class QuestionProgress:
    """`answers` has one for each variant that was answered, oldest first. `left` is None where there is no limit."""

    number: int
    points: Fraction
    answers: tuple[Earning, ...]
    left: int | None
    can_rise: bool  # whether a right answer given now would raise its score

    @property
    def best(self) -> Earning | None:
        return scores.best(self.answers)


@dataclass(frozen=True)
class Homework:
    """Where a student stands, with the card of one question. It has none if no question could be set."""

    id: int
    title: str
    instructions: str
    zone: ZoneInfo
    preview: bool
    terms: Terms
    open: bool
    closing: bool  # its time is up, and what was typed is about to be marked
    score: Fraction
    possible: Fraction
    free_points: Fraction
    questions: tuple[QuestionProgress, ...]
    number: int
    card: Card | None


def is_one(campus: Campus, actor: Person, sitting_id: int) -> bool:
    """Whether this is an attempt of the actor's at homework."""
    theirs = sa.select(tables.sittings.c.homework).filter_by(id=sitting_id, person_id=actor.id)
    with campus.db.read() as connection:
        return bool(connection.scalar(theirs))


def view(campus: Campus, actor: Person, sitting_id: int, number: int | None = None) -> Homework:
    """The homework at question `number` or, with none, at the first question that waits for an answer.

    The card is that question's latest variant. Once the homework has closed it is the best one, unless the latest has
    late text to show.
    """
    sittings.settle(campus, actor.id)
    now = campus.now()
    with campus.db.read() as connection:
        row, quiz, mine = _own(connection, actor, sitting_id)
        asked, earnings = _by_question(connection, sitting_id), scores.earnings(connection, [sitting_id])
        questions = {}
        for at, each in asked.items():
            answers = tuple(earnings[task.id] for task in each if task.tries)
            can_rise = scores.can_rise(answers, mine.late_percent(now))
            questions[at] = QuestionProgress(at, each[-1].points, answers, _tries_left(mine, each), can_rise)
        if number is None or number not in asked:
            number = next((at for at, each in asked.items() if each[-1].open_at(now)), 1)
        is_open, card = sittings.is_open(row, now), None
        if number in asked:
            card = cards.for_student(connection, asked[number][-1], now)
            best = None if is_open or card.late else questions[number].best
            if best and best.task_id != card.id:
                card = cards.for_student(connection, next(t for t in asked[number] if t.id == best.task_id), now)
        scored = scores.of_sittings(connection, tables.sittings.c.id == sitting_id)
        return Homework(
            id=sitting_id,
            title=quiz.plan.title,
            instructions=quiz.plan.instructions,
            zone=classes.zone_of(connection, quiz.class_id),
            preview=row.preview,
            terms=mine,
            open=is_open,
            closing=not is_open and row.handed_in_at is None,
            score=scored[0].earned if scored else Fraction(0),
            possible=row.possible,
            free_points=row.free_points,
            questions=tuple(questions.values()),
            number=number,
            card=card,
        )


def again(campus: Campus, actor: Person, sitting_id: int, number: int) -> int:
    """The id of the question's variant that waits for an answer, or else of a fresh one."""
    with campus.db.read() as connection:
        earlier = _earlier(connection, actor, sitting_id, number, campus.now())
        if earlier[-1].finished_at is None:
            return earlier[-1].id
        had = [task.variant for task in tasks.of_sitting(connection, sitting_id)]
        may_repeat = not release.of_sitting(connection, sitting_id, campus.now()).solutions
    variant = _fresh(campus, actor, earlier[-1].variant.template, had, may_repeat)
    with campus.db.write(actor.id) as connection:
        now = campus.now()
        latest = _earlier(connection, actor, sitting_id, number, now)[-1]
        if latest.id != earlier[-1].id:  # a second tab asked at the same moment
            return latest.id
        return next_task.assign(connection, actor, [Pick(variant, latest.points, question=number)], now, sitting_id)[0]


def _own(connection: sa.Connection, actor: Person, sitting_id: int) -> tuple[Any, Quiz, Terms]:
    row = sittings.own(connection, actor, sitting_id)
    quiz = quizzes.reachable(connection, actor, row.quiz_id, Role.STUDENT)
    if not row.homework:
        raise Refused("This quiz is not homework. Its answers are marked when it is handed in.")
    mine = terms.of(connection, quiz.id, quiz.plan, actor.id)
    return row, quiz, mine.for_preview() if row.preview else mine


def _by_question(connection: sa.Connection, sitting_id: int) -> dict[int, list[Task]]:
    asked = defaultdict(list)
    for task in tasks.of_sitting(connection, sitting_id):
        asked[task.question or 0].append(task)
    return dict(asked)


def _tries_left(mine: Terms, earlier: Sequence[Task]) -> int | None:
    """Each variant that was answered uses one. A blank that was stored when the homework closed is no answer."""
    used = sum(any(text.strip() for tried in task.tries for text in tried.texts) for task in earlier)
    return None if mine.tries is None else max(0, mine.tries - used)


def _earlier(connection: sa.Connection, actor: Person, sitting_id: int, number: int, now: datetime) -> list[Task]:
    """The question's variants so far. Refuses unless one is waiting, or another may be set."""
    row, quiz, mine = _own(connection, actor, sitting_id)
    earlier = _by_question(connection, sitting_id).get(number)
    if not earlier:
        raise Refused("This homework has no such question.")
    if not sittings.is_open(row, now):
        raise Refused(practice.CLOSED)
    if earlier[-1].finished_at:
        if not row.preview and classes.is_archived(connection, quiz.class_id):
            raise Refused(classes.ARCHIVED)
        if _tries_left(mine, earlier) == 0:
            raise Refused("You have used all your tries at this question. Your best score stays.")
    return earlier


def _fresh(campus: Campus, actor: Person, template_id: str, had: Sequence[Variant], may_repeat: bool) -> Variant:
    """A variant that the student has not had in this homework, nor if possible in practice."""
    seen, practised = [_as_asked(each) for each in had], next_task.already_had(campus, actor, [template_id])

    def suits(variant: Variant) -> bool:
        return _as_asked(variant) not in seen and (template_id, variant.stored_draws()) not in practised

    template = campus.catalogue.templates.get(template_id)
    if template is None:
        faults.note(campus, template_id, "homework needs it, but it is gone", met_by=actor)
    for _ in range(_SEARCHES):
        variant = variants.fresh(campus, actor, template, suits) if template else None
        if variant is None:
            raise next_task.Broken("This question cannot be set again. That is our fault, and staff have been told.")
        if may_repeat or _as_asked(variant) not in seen:
            return variant
        practised = set()  # from here on, one that they have only met in practice will do
    raise Refused("No version of this question is left whose solution you have not seen. Your best score stays.")


def _as_asked(variant: Variant) -> object:
    """What a student would know it by. Other draws, or the same options in another order, may well ask the same."""
    item = variant.item
    parts = [(part.prompt, sorted(part.answer.options)) for part in item.parts]
    return item.prompt, parts, item.figure and item.figure.to_data()
