"""What a student had before them when they reported a task: kept with the report, and shown again to staff."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from quizkit.answers import MAX_LENGTH, Reading, Status, grade_parts
from quizkit.course.quizzes.release import Released
from quizkit.course.work import cards
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import Draft, Task
from quizkit.store.tables import misreads

_MOST_REFUSED = 5


@dataclass(frozen=True)
class Sighting:
    """What the student had before them when they sent one report."""

    comment: str
    card: Card
    problems: tuple[str, ...]  # why the card's draft had just been refused, one a part
    refused: tuple[tuple[str, str], ...]  # earlier texts that were refused, each with why


def state_of(connection: sa.Connection, task: Task, comment: str, now: datetime) -> dict[str, Any]:
    """A sighting as JSON. It holds the messages themselves, since a later release might word or judge them anew."""
    seen, parts, texts = cards.for_student(connection, task, now), task.variant.item.parts, task.draft.texts
    latest = sa.select(misreads.c.text, misreads.c.code).where(misreads.c.task_id == task.id)
    misread = {
        row.text: row.code for row in connection.execute(latest.order_by(misreads.c.id.desc()).limit(_MOST_REFUSED))
    }
    in_draft = {text[:MAX_LENGTH] for text in texts} & misread.keys() if seen.open else set()
    verdicts = grade_parts(parts, texts) if in_draft else ()
    refused = []
    for text in [text for text in reversed(misread) if text not in in_draft]:
        graded = (part.answer.grade(text) for part in parts)  # which part it was typed in is not kept
        refused.append([text, next((verdict.message for verdict in graded if verdict.code == misread[text]), "")])
    return {
        "comment": comment,
        "open": seen.open,
        "finished": task.finished_at is not None,
        "texts": list(texts),
        "confidence": task.draft.confidence,
        "readings": [asdict(reading) | {"drawing": list(reading.drawing)} for reading in seen.readings],
        "problems": [verdict.message if verdict.status is Status.INVALID else "" for verdict in verdicts],
        "refused": refused,
        "tries": len(task.tries),
        "hints": task.hints_seen,
        "feedback": any(tried.grades for tried in seen.tries),
        "solution": seen.solution is not None,
    }


def restored(connection: sa.Connection, task: Task, state: Mapping[str, Any], now: datetime, staff_of: int) -> Sighting:
    then = replace(
        task,
        draft=Draft(tuple(state["texts"]), state["confidence"]),
        tries=task.tries[: state["tries"]],
        hints_seen=state["hints"],
        finished_at=(task.finished_at or now) if state["finished"] else None,
    )
    seen = cards.card(
        connection, then, now, Released(feedback=state["feedback"], solutions=state["solution"]), staff_of
    )
    seen = replace(seen, open=state["open"], readings=tuple(Reading(**each) for each in state["readings"]))
    return Sighting(state["comment"], seen, tuple(state["problems"]), tuple(map(tuple, state["refused"])))
