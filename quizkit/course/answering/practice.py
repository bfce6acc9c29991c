"""Answering in practice and homework: a verdict at once, and hints. Practice has a second try at the same numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from quizkit.answers import MAX_LENGTH, Status
from quizkit.authoring.catalogue import Catalogue
from quizkit.course import limits
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.work import cards, drafts, grade_history, homework_tries, marking, secrecy, summaries, tasks
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import Task
from quizkit.errors import Refused
from quizkit.store import prepared, tables


@dataclass(frozen=True)
class Outcome:
    """The card after a submit. Where no try was used, `problems` (one a part) or `notice` says why."""

    card: Card
    problems: tuple[str, ...] = ()
    notice: str = ""


CLOSED = "This homework has closed."
_ANSWERED = "An answer to this had already arrived, perhaps from another tab or device. It is shown here."

_CHANGE = sa.update(tables.tasks).where(tables.tasks.c.id == sa.bindparam("task"))


def submit(
    campus: Campus,
    actor: Person,
    task_id: int,
    number: int,
    texts: Sequence[str],
    confidence: int | None = None,
    arrived: datetime | None = None,
) -> Outcome:
    """Store and mark try `number`, counting from 1. Sending the same try again stores nothing.

    Homework's due time is held against when the try `arrived`, since any wait after that is not the student's doing.
    """
    now = arrived or campus.now()
    catalogue = campus.catalogue
    with campus.db.write(actor.id) as connection:
        task = _answerable(catalogue, connection, actor, task_id)
        drafts.check(task, texts, confidence)
        limits.SUBMITS.count(connection, actor.id, now)
        if task.ran_out and task.deadline and now < task.deadline:  # it was still in a queue when the homework closed
            drafts.apply(connection, actor, task, drafts.retyped(task.draft, texts, confidence), now, campus.now())
            return Outcome(cards.for_student(connection, tasks.own(connection, actor, task_id), campus.now()))
        if (notice := _why_not_new(task, number, tuple(texts), now)) is not None:
            homework_tries.keep_late(connection, task, dict(enumerate(texts)), now)
            return Outcome(cards.for_student(connection, task, now), notice=notice)
        given = marking.verdicts(connection, task.variant, texts, now, marked=task.marked)
        if any(verdict.status is Status.INVALID for verdict in given):
            for text, verdict in zip(texts, given, strict=True):
                if verdict.status is Status.INVALID and verdict is not marking.BLANK:
                    misread = {"task_id": task.id, "text": text[:MAX_LENGTH], "code": verdict.code, "at": now}
                    connection.execute(sa.insert(tables.misreads), misread)
            problems = tuple(verdict.message if verdict.status is Status.INVALID else "" for verdict in given)
            return Outcome(cards.for_student(connection, task, now), problems)
        task = marking.record(connection, task, texts, confidence, given, now)
        if task.quiz_id:
            homework_tries.stamp(connection, task.quiz_id, task, now)
            (task,) = grade_history.honour(connection, task.quiz_id, [task], now)
        summaries.refresh(connection, [task])
        over = task.tries[-1].right or len(task.tries) >= task.tries_allowed
        task = _finish(connection, task, now) if over else _hint(connection, task)
        return Outcome(cards.for_student(connection, task, now))


def hint(campus: Campus, actor: Person, task_id: int, seen: int) -> Card:
    """Show one more hint than `seen`."""
    catalogue = campus.catalogue
    with campus.db.write(actor.id) as connection:
        task = _answerable(catalogue, connection, actor, task_id)
        if task.open_at(campus.now()) and task.hints_seen == seen:
            task = _hint(connection, task)
        return cards.for_student(connection, task, campus.now())


def give_up(campus: Campus, actor: Person, task_id: int) -> Card:
    """End the task and show its solution. A prediction has to be made first."""
    catalogue = campus.catalogue
    with campus.db.write(actor.id) as connection:
        task = _answerable(catalogue, connection, actor, task_id)
        if task.finished_at is None:
            if task.quiz_id:
                raise Refused("In homework, the solution follows your answer. A guess is fine.")
            if task.variant.kind == "predict":
                raise Refused("Make your prediction first. A guess is fine.")
            task = _finish(connection, task, campus.now())
        return cards.for_student(connection, task, campus.now())


def _answerable(catalogue: Catalogue, connection: sa.Connection, actor: Person, task_id: int) -> Task:
    task = secrecy.cleared(catalogue, tasks.own(connection, actor, task_id))
    if task.at_hand_in:
        raise Refused("A quiz's answers are marked when it is handed in.")
    drafts.require_place(connection, actor, task)
    secrecy.check_off_screen(connection, task)
    return task


def _why_not_new(task: Task, number: int, texts: tuple[str, ...], now: datetime) -> str | None:
    """None if the try is to be stored. Otherwise a notice for the student, which is empty for a double click."""
    earlier = [each.texts for each in task.tries]
    if task.deadline and now >= task.deadline:
        return CLOSED
    if number != len(earlier) + 1 or task.finished_at:
        return "" if texts in earlier else _ANSWERED
    return "You have tried that answer already. Change it before you submit again." if texts in earlier else None


def _hint(connection: sa.Connection, task: Task) -> Task:
    seen = min(task.hints_seen + 1, len(task.variant.item.hints))
    prepared.run(connection, _CHANGE, {"task": task.id, "hints_seen": seen})
    return replace(task, hints_seen=seen)


def _finish(connection: sa.Connection, task: Task, now: datetime) -> Task:
    prepared.run(connection, _CHANGE, {"task": task.id, "finished_at": now})
    return replace(task, finished_at=now)
