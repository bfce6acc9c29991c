"""Text that reached a quiz's question after it had closed. It is kept, and counts only if an instructor accepts it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.work.tasks import Task
from quizkit.store import prepared
from quizkit.store.tables import late_texts

_THEIRS = late_texts.c.task_id == sa.bindparam("task")
_ALL = sa.select(*late_texts.c["part", "text", "at"]).where(_THEIRS).order_by(late_texts.c.part)
_FORGET = sa.delete(late_texts).where(_THEIRS, late_texts.c.part == sa.bindparam("which"))


@dataclass(frozen=True)
class LateText:
    """The latest for one part, and when it arrived."""

    part: int
    text: str
    at: datetime


def of_task(connection: sa.Connection, task_id: int) -> tuple[LateText, ...]:
    return tuple(LateText(*row) for row in prepared.run(connection, _ALL, {"task": task_id}))


def keep(connection: sa.Connection, task: Task, typed: Mapping[int, str], at: datetime) -> None:
    """`typed` has the text of each part. Text that is sent again keeps the time when it first came."""
    kept = {each.part: each.text for each in of_task(connection, task.id)}
    for part, text in typed.items():
        if text != kept.get(part):
            forget(connection, task, [part])
            if text != task.draft.texts[part]:
                connection.execute(sa.insert(late_texts), {"task_id": task.id, "part": part, "text": text, "at": at})


def forget(connection: sa.Connection, task: Task, parts: Sequence[int]) -> None:
    for part in parts:
        prepared.run(connection, _FORGET, {"task": task.id, "which": part})
