"""When a quiz's feedback and solutions appear. The settings are read as they stand, so they can be released late."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.quizzes import terms
from quizkit.course.quizzes.quiz_plan import QuizPlan, Release
from quizkit.store.tables import extensions, quizzes, sittings


@dataclass(frozen=True)
class Released:
    feedback: bool
    solutions: bool


NOTHING = Released(feedback=False, solutions=False)
EVERYTHING = Released(feedback=True, solutions=True)

_HANDED_IN = (
    sa.select(sittings.c.id, sittings.c.preview, quizzes.c.plan, extensions.c.due)
    .join_from(sittings, quizzes)
    .outerjoin(extensions, (extensions.c.quiz_id == quizzes.c.id) & (extensions.c.person_id == sittings.c.person_id))
    .where(sittings.c.handed_in_at.is_not(None))
)


def after_hand_in(plan: QuizPlan, due: datetime | None, now: datetime) -> Released:
    """What a student whose own due time is `due` may see of an attempt that they have handed in."""

    def reached(when: Release) -> bool:
        return when == "hand-in" or (when == "due" and (due is None or now >= due))

    return Released(reached(plan.feedback), reached(plan.feedback) and reached(plan.solutions))


def of_sitting(connection: sa.Connection, sitting_id: int, now: datetime) -> Released:
    return _released(connection, sittings.c.id == sitting_id, now).get(sitting_id, NOTHING)


def awaiting_feedback(connection: sa.Connection, person_id: int, now: datetime) -> list[int]:
    """The person's handed-in sittings whose verdicts they may not see yet."""
    released = _released(connection, sittings.c.person_id == person_id, now)
    return [sitting_id for sitting_id, each in released.items() if not each.feedback]


def _released(connection: sa.Connection, which: sa.ColumnElement[bool], now: datetime) -> dict[int, Released]:
    released = {}
    for row in connection.execute(_HANDED_IN.where(which)):
        plan = QuizPlan.model_validate(row.plan)
        released[row.id] = EVERYTHING if row.preview else after_hand_in(plan, terms.extended(plan.due, row.due), now)
    return released
