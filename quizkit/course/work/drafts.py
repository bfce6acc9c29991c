"""What a student has typed and not yet submitted."""

from collections.abc import Sequence

import sqlalchemy as sa

from quizkit.course.access import Person, Role
from quizkit.course.campus import Campus
from quizkit.course.quizzes import quizzes
from quizkit.course.work import tasks
from quizkit.course.work.tasks import Draft, Task
from quizkit.errors import Refused
from quizkit.store.tables import drafts

CONFIDENCES = (20, 40, 60, 80, 95)  # percent
MAX_CHARACTERS = 20_000  # far past what the grader reads, so that an over-long answer is kept and explained


class Stale(Refused):
    """The draft was changed somewhere else since this page last saw it."""


class Closed(Refused):
    """The task takes no more answers."""


_NEW = sa.insert(drafts)
_CHANGE = sa.update(drafts).where(drafts.c.task_id == sa.bindparam("id"))


def save(campus: Campus, actor: Person, task_id: int, draft: Draft) -> Draft:
    """Store `draft`, whose revision is the one that it was typed over, and give it with its new revision."""
    typed_at = campus.now()  # before any wait for the database, which is not the student's doing
    with campus.db.write(actor.id) as connection:
        task = tasks.own(connection, actor, task_id)
        if task.quiz_id:
            quizzes.reachable(connection, actor, task.quiz_id, Role.STUDENT)
        check(task, draft.texts, draft.confidence)
        if (draft.texts, draft.confidence) == (task.draft.texts, task.draft.confidence):
            return task.draft
        if not task.open_at(typed_at):
            raise Closed("This is closed, so that change was not saved.")
        if draft.revision != task.draft.revision:
            raise Stale("This answer was changed in another tab or on another device.")
        row = {"texts": draft.texts, "confidence": draft.confidence, "revision": draft.revision + 1}
        statement, key = (_CHANGE, "id") if draft.revision else (_NEW, "task_id")
        connection.execute(statement, {key: task_id, "saved_at": typed_at, **row})
    return Draft(draft.texts, draft.confidence, draft.revision + 1)


def check(task: Task, texts: Sequence[str], confidence: int | None) -> None:
    if len(texts) != len(task.variant.item.parts):
        raise Refused(f"This exercise takes {len(task.variant.item.parts)} answers, not {len(texts)}.")
    if any(len(text) > MAX_CHARACTERS for text in texts):
        raise Refused("That answer is far too long to keep.")
    if confidence is not None and confidence not in CONFIDENCES:
        raise Refused(f"How sure you are must be one of {', '.join(map(str, CONFIDENCES))} percent.")
