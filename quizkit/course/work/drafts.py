"""What a student has typed and not yet submitted.

A draft has a field for each part, named by its index, and one for the confidence. Each is changed by itself, so two
devices clash only over the same field.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from quizkit.answers import Reading
from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.work import handing_in, homework_tries, late_texts, tasks
from quizkit.course.work.tasks import CONFIDENCE, Draft, Task
from quizkit.errors import Refused
from quizkit.phrases import counted
from quizkit.store import prepared
from quizkit.store.tables import drafts, quizzes

CONFIDENCES = (20, 40, 60, 80, 95)  # percent
MAX_CHARACTERS = 20_000  # far past what the grader reads, so that an over-long answer is kept and explained

_NEW = sa.insert(drafts)
_CHANGE = sa.update(drafts).where(drafts.c.task_id == sa.bindparam("id"))
_CLASS = sa.select(quizzes.c.class_id).where(quizzes.c.id == sa.bindparam("quiz"))


@dataclass(frozen=True)
class Change:
    """New text for one field. `stamp` is "writer:count", and `over` is the stamp of the text that it was typed over.

    A browser sends a change until it is confirmed, so one may arrive twice, or after a later one.
    """

    field: str
    text: str
    stamp: str
    over: str = ""

    def is_behind(self, stamp: str) -> bool:
        """Whether `stamp` is of this very change, or of a later one by the same writer."""
        return self.shares_writer(stamp) and int(self.stamp.partition(":")[2]) <= int(stamp.partition(":")[2])

    def shares_writer(self, stamp: str) -> bool:
        return self.stamp.partition(":")[0] == stamp.partition(":")[0]


class Saved:
    """The draft as it now stands. Text that came `late` is kept beside the attempt, and is not in the draft.

    `clashes` are the fields that another device changed first, and that keep its text.
    """

    def __init__(self, task: Task, clashes: tuple[str, ...] = (), *, late: bool = False) -> None:
        self._task, self.draft, self.clashes, self.late = task, task.draft, clashes, late
        self.finished = task.finished_at is not None

    @property
    def readings(self) -> tuple[Reading, ...]:
        """Worked out on request, so that other students do not wait for it."""
        return self._task.readings


def save(
    campus: Campus, actor: Person, task_id: int, changes: Sequence[Change], arrived: datetime | None = None
) -> Saved:
    """The deadline is held against when the changes `arrived`, since any wait after that is not the student's doing."""
    arrived = arrived or campus.now()
    with campus.db.write(actor.id) as connection:
        return apply(connection, actor, tasks.own(connection, actor, task_id), changes, arrived, campus.now())


def apply(
    connection: sa.Connection, actor: Person, task: Task, changes: Sequence[Change], arrived: datetime, now: datetime
) -> Saved:
    require_place(connection, actor, task)
    for change in changes:
        _check_change(change, task)
    changes = [change for change in changes if not change.is_behind(task.draft.stamps.get(change.field, ""))]
    if any(end and arrived >= end for end in (task.deadline, task.finished_at)):
        typed = {int(change.field): change.text for change in changes if change.field != CONFIDENCE}
        if task.at_hand_in:
            late_texts.keep(connection, task, typed, arrived)
        else:
            homework_tries.keep_late(connection, task, typed, arrived)
        return Saved(task, late=bool(changes))
    draft, clashes = _merged(task.draft, changes)
    if draft.stamps == task.draft.stamps:
        return Saved(task, clashes)
    statement, key = (_CHANGE, "id") if task.draft.revision else (_NEW, "task_id")
    prepared.run(connection, statement, {key: task.id, "saved_at": arrived, **vars(draft)})
    changed = replace(task, draft=draft)
    if task.quiz_id:
        late_texts.forget(connection, task, [at for at, text in enumerate(draft.texts) if text != task.draft.texts[at]])
        # If it is finished, the changes came in time, but were still in a queue when its attempt closed.
        if task.finished_at and task.at_hand_in:
            handing_in.mark(connection, task.quiz_id, [changed], task.finished_at, now)
        elif task.finished_at and task.ran_out:
            homework_tries.mark_draft(connection, task.quiz_id, changed, task.finished_at, now)
    return Saved(changed, clashes)


def require_place(connection: sa.Connection, actor: Person, task: Task) -> None:
    """A quiz's question is only for someone who is still in its class."""
    if task.quiz_id:
        require(connection, actor, prepared.run(connection, _CLASS, {"quiz": task.quiz_id})[0].class_id, Role.STUDENT)


def _merged(draft: Draft, changes: Sequence[Change]) -> tuple[Draft, tuple[str, ...]]:
    """The draft with the changes, and the fields in which they clash with it."""
    values, stamps, clashes = draft.values, dict(draft.stamps), []
    for change in changes:
        stored = stamps.get(change.field, "")
        if change.over == stored or change.shares_writer(stored) or change.text == values[change.field]:
            values[change.field], stamps[change.field] = change.text, change.stamp
        else:
            clashes.append(change.field)
    confidence = values.pop(CONFIDENCE)
    merged = Draft(tuple(values.values()), int(confidence) if confidence else None, draft.revision + 1, stamps)
    return merged, tuple(clashes)


def retyped(draft: Draft, texts: Sequence[str], confidence: int | None = None) -> list[Change]:
    """The changes that put these texts in place of `draft`, for a caller that is not the player."""
    stamp, wanted = f"{secrets.token_hex(6)}:1", Draft(tuple(texts), confidence)
    return [Change(field, text, stamp, draft.stamps.get(field, "")) for field, text in wanted.values.items()]


def check(task: Task, texts: Sequence[str], confidence: int | None) -> None:
    if len(texts) != len(task.variant.item.parts):
        raise Refused(f"This exercise takes {counted(len(task.variant.item.parts), 'answer')}, not {len(texts)}.")
    for change in retyped(task.draft, texts, confidence):
        _check_change(change, task)


def _check_change(change: Change, task: Task) -> None:
    if change.field not in task.draft.values:
        raise Refused("This exercise has no such part.")
    if len(change.text) > MAX_CHARACTERS:
        raise Refused("That answer is far too long to keep.")
    if change.field == CONFIDENCE and change.text not in ("", *map(str, CONFIDENCES)):
        raise Refused(f"How sure you are must be one of {', '.join(map(str, CONFIDENCES))} percent.")
