"""When a quiz's feedback and solutions appear. The settings are read as they stand, so they can be released late."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.quizzes import terms
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.store.tables import quizzes, sittings


@dataclass(frozen=True)
class Released:
    feedback: bool
    solutions: bool


NOTHING = Released(feedback=False, solutions=False)
EVERYTHING = Released(feedback=True, solutions=True)

_ATTEMPTS = sa.select(
    *sittings.c["id", "quiz_id", "person_id", "preview", "homework", "handed_in_at"], quizzes.c.plan
).join_from(sittings, quizzes)


def after_hand_in(
    connection: sa.Connection, quiz_id: int, plan: QuizPlan, last_chance: datetime | None, now: datetime
) -> Released:
    """What a student may see of an attempt that they have handed in, or of a finished variant of homework.

    `last_chance` is their own. If the last section's is later, they wait for that.
    """
    reached = {"hand-in"}
    due = last_chance and max(last_chance, terms.of_class(plan).last_chance or last_chance)
    if "due" in (plan.feedback, plan.solutions) and (due is None or _over(connection, quiz_id, due, now)):
        reached.add("due")
    return Released(plan.feedback in reached, plan.feedback in reached and plan.solutions in reached)


def of_sitting(connection: sa.Connection, sitting_id: int, now: datetime) -> Released:
    return _released(connection, sittings.c.id == sitting_id, now).get(sitting_id, NOTHING)


def awaiting_feedback(connection: sa.Connection, person_id: int, now: datetime) -> list[int]:
    """The person's attempts that have verdicts which they may not see yet. A reopened one is among them."""
    graded = sittings.c.handed_in_at.is_not(None) | sittings.c.reopened_to.is_not(None)
    released = _released(connection, (sittings.c.person_id == person_id) & graded & ~sittings.c.homework, now)
    return [sitting_id for sitting_id, each in released.items() if not each.feedback]


def _over(connection: sa.Connection, quiz_id: int, due: datetime, now: datetime) -> bool:
    """Whether `due` has passed, and everyone who was taking the quiz alongside has finished.

    That is anyone due no later, and anyone whose clock was already running. A classmate who has been given another
    day is not waited for.
    """
    alongside = (sittings.c.due <= due) | (sittings.c.minutes.is_not(None) & (sittings.c.started_at < due))
    inside = sa.select(sittings.c.id).where(sittings.c.quiz_id == quiz_id, terms.running(now), alongside)
    return now >= due and connection.scalar(inside.limit(1)) is None


def _released(connection: sa.Connection, which: sa.ColumnElement[bool], now: datetime) -> dict[int, Released]:
    released = {}
    for row in connection.execute(_ATTEMPTS.where(which)).all():
        if row.handed_in_at is None and not row.homework:
            released[row.id] = NOTHING
        elif row.preview:
            released[row.id] = EVERYTHING
        else:
            plan = QuizPlan.model_validate(row.plan)
            last_chance = terms.of(connection, row.quiz_id, plan, row.person_id).last_chance
            released[row.id] = after_hand_in(connection, row.quiz_id, plan, last_chance, now)
    return released
