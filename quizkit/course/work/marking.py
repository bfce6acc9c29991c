"""From a task's texts to stored responses and grades. Practice, quizzes and regrades all mark here."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from fractions import Fraction

import sqlalchemy as sa

from quizkit.answers import Answer, Status, Verdict, grade_parts
from quizkit.authoring.variant import Variant
from quizkit.course import faults
from quizkit.course.work import variants
from quizkit.course.work.tasks import Grade, Task, Try
from quizkit.store import prepared
from quizkit.store.tables import all_grades, responses

OUR_FAULT = Verdict(Status.CORRECT, Fraction(1), "fault", "We could not mark this answer, so it has full credit.")
BLANK = Verdict(Status.INVALID, Fraction(0), "blank", "No answer was given.")

_NEW_RESPONSE = sa.insert(responses).returning(responses.c.id)
_NEW_GRADE = sa.insert(all_grades)


def feedback(answer: Answer, mistake: str | None, text: str) -> str:
    """The author's words on the mistake that was diagnosed in `text`."""
    named = [each for each in answer.mistakes if each.name == mistake]
    if len(named) > 1:  # one name may cover several wrong answers, each with its own words
        named.sort(key=lambda each: each != answer.grade(text).mistake)
    return named[0].feedback if named else ""


def judged(variant: Variant, texts: Sequence[str], *, marked: bool) -> list[Verdict]:
    """One verdict a part. Unless `marked`, any answer that can be read has full credit, whatever its status."""
    given = _or_blank(grade_parts(variant.item.parts, texts), texts)
    return [v if marked or v.status is Status.INVALID else replace(v, score=Fraction(1)) for v in given]


def verdicts(
    connection: sa.Connection, variant: Variant, texts: Sequence[str], now: datetime, *, marked: bool = True
) -> list[Verdict]:
    """As `judged`, except that a failure of ours is logged and gives full credit."""
    if variants.spoiled(variant):
        faults.record(connection, variant.template, "a task was set with a figure that cannot be drawn", now)
        return [OUR_FAULT] * len(texts)
    try:
        return judged(variant, texts, marked=marked)
    except Exception as error:
        faults.record(connection, variant.template, f"grading raised {type(error).__name__}: {error}", now)
        return _or_blank([OUR_FAULT] * len(texts), texts)


def grade_of(verdict: Verdict, response_id: int, variant_id: int, correction_id: int | None = None) -> Grade:
    mistake = verdict.mistake.name if verdict.mistake else None
    outcome = (verdict.status, verdict.score, verdict.code, verdict.message)
    return Grade(response_id, variant_id, *outcome, mistake, correction_id)


def append(connection: sa.Connection, new: Sequence[Grade], now: datetime, *, staged_by: int | None = None) -> None:
    prepared.run_each(connection, _NEW_GRADE, [{**vars(grade), "at": now, "staged_by": staged_by} for grade in new])


def record(
    connection: sa.Connection,
    task: Task,
    texts: Sequence[str],
    confidence: int | None,
    given: Sequence[Verdict],
    now: datetime,
) -> Task:
    """Store the next try at `task`, and give the task with that try."""
    shared = {"task_id": task.id, "attempt": len(task.tries) + 1, "hints_seen": task.hints_seen, "at": now}
    new = []
    for part, (text, verdict) in enumerate(zip(texts, given, strict=True)):
        response = {"part": part, "text": text, "confidence": confidence, **shared}
        new.append(grade_of(verdict, prepared.run(connection, _NEW_RESPONSE, response)[0].id, task.variant_id))
    append(connection, new, now)
    return replace(task, tries=(*task.tries, Try(tuple(texts), tuple(new), task.hints_seen, confidence, now)))


def _or_blank(given: Sequence[Verdict], texts: Sequence[str]) -> list[Verdict]:
    return [verdict if text.strip() else BLANK for verdict, text in zip(given, texts, strict=True)]
