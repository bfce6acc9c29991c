"""A task is one variant set for one person. This reads it whole, keys and all: pages get a `Card` instead."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from itertools import groupby
from typing import Any, Self

import sqlalchemy as sa

from quizkit.answers import Reading, Status, total_score
from quizkit.authoring.variant import Variant
from quizkit.course.access import Person
from quizkit.course.work import variants
from quizkit.errors import Forbidden
from quizkit.store import prepared, tables
from quizkit.store.tables import drafts, grades, responses, sittings, snapshots, tasks

CONFIDENCE = "confidence"
LIVE = "This was asked in a lecture."  # the `reason` of a task that holds someone's votes in a live round


@dataclass(frozen=True)
class Grade:
    """The newest grade of one response. `score` is the credit given, from 0 to 1."""

    response_id: int
    variant_id: int
    status: Status
    score: Fraction
    code: str
    message: str
    mistake: str | None
    correction_id: int | None = None
    text: str | None = None  # late text that was accepted, and graded in place of the response's own

    @classmethod
    def from_row(cls, row: sa.Row[*tuple[Any, ...]]) -> Self:
        """The grade in a row that begins with `GRADE_COLUMNS`."""
        return cls(row.response_id, row.variant_id, Status(row.status), *row[3:9])


@dataclass(frozen=True)
class Try:
    """One try at a task: a text and a grade for each part."""

    texts: tuple[str, ...]
    grades: tuple[Grade, ...]
    hints_seen: int
    confidence: int | None
    at: datetime

    @property
    def marked_texts(self) -> tuple[str, ...]:
        """What the grades are for: any late text that was accepted, or else what was handed in."""
        pairs = zip(self.texts, self.grades, strict=True)
        return tuple(text if grade.text is None else grade.text for text, grade in pairs)

    @property
    def right(self) -> bool:
        return all(grade.status is Status.CORRECT for grade in self.grades)


@dataclass(frozen=True)
class Draft:
    texts: tuple[str, ...]
    confidence: int | None = None
    revision: int = 0
    stamps: Mapping[str, str] = field(default_factory=dict, compare=False)  # of each field's last change

    @property
    def values(self) -> dict[str, str]:
        """The text of each field: the parts by their index, and then the confidence."""
        return {**{str(at): text for at, text in enumerate(self.texts)}, CONFIDENCE: str(self.confidence or "")}


@dataclass(frozen=True)
class Task:
    id: int
    person_id: int
    variant_id: int
    variant: Variant
    sitting_id: int | None
    quiz_id: int | None  # none in practice, and in a practice quiz
    marked: bool  # false for a prediction that earns its points for being made
    deadline: datetime | None
    points: Fraction
    reason: str
    hints_seen: int
    served_at: datetime
    finished_at: datetime | None
    draft: Draft
    tries: tuple[Try, ...]
    question: int | None = None  # in homework only: which one it is a variant of

    @property
    def at_hand_in(self) -> bool:
        """Whether it is marked when its attempt is handed in. Any other is marked as soon as it is submitted."""
        return self.quiz_id is not None and self.question is None

    @property
    def ran_out(self) -> bool:
        """Whether its deadline finished it, and not its student."""
        return self.finished_at is not None and self.finished_at == self.deadline

    @property
    def live(self) -> bool:
        return self.reason == LIVE

    @property
    def tries_allowed(self) -> int:
        """A prediction is locked at once, and a second try between two options could not fail."""
        either_or = all(2 * part.answer.chance >= 1 for part in self.variant.item.parts)
        return 1 if self.quiz_id or self.variant.kind == "predict" or either_or else 2

    @property
    def readings(self) -> tuple[Reading, ...]:
        """How each text of the draft is understood. A blank has nothing to read."""
        parts = zip(self.variant.item.parts, self.draft.texts, strict=True)
        return tuple(part.answer.read(text) if text.strip() else Reading() for part, text in parts)

    def credit(self, tried: Try) -> Fraction:
        return total_score(self.variant.item.parts, [grade.score for grade in tried.grades])

    def open_at(self, now: datetime) -> bool:
        return self.finished_at is None and (self.deadline is None or now < self.deadline)


@dataclass(frozen=True)
class Pick:
    """A variant to be set, with what it is worth and why it was chosen."""

    variant: Variant
    points: Fraction = Fraction(1)
    reason: str = ""
    question: int | None = None  # of homework


GRADE_COLUMNS = (
    *grades.c["response_id", "variant_id", "status", "score", "code", "message", "mistake", "correction_id"],
    grades.c.text.label("late_text"),
)
MARKED_TEXT = sa.func.coalesce(grades.c.text, responses.c.text).label("text")
_TASKS = (
    sa.select(
        tasks,
        *variants.COLUMNS,
        *sittings.c["quiz_id", "marks_predictions", "deadline"],
        *drafts.c["texts", "confidence", "revision", "stamps"],
    )
    .select_from(tasks.join(tables.variants).join(snapshots).outerjoin(sittings).outerjoin(drafts))
    .order_by(tasks.c.id)
)
_GRADES = (
    sa.select(
        *GRADE_COLUMNS,
        *responses.c["task_id", "attempt", "part", "text", "hints_seen", "confidence", "at"],
    )
    .join_from(responses, grades)
    .order_by(grades.c.id)
)
_TASKS_BY_ID = _TASKS.where(tasks.c.id.in_(sa.bindparam("ids")))
_GRADES_BY_ID = _GRADES.where(responses.c.task_id.in_(sa.bindparam("ids")))
_OF_SITTING = sa.select(tasks.c.id).where(tasks.c.sitting_id == sa.bindparam("sitting"))
_NEW = sa.insert(tasks).returning(tasks.c.id)


def assign(
    connection: sa.Connection, person_id: int, picks: Sequence[Pick], now: datetime, sitting_id: int | None = None
) -> list[int]:
    shared = {"person_id": person_id, "sitting_id": sitting_id, "served_at": now}
    rows = [
        {"variant_id": variant_id, "points": pick.points, "reason": pick.reason, "question": pick.question, **shared}
        for pick, variant_id in zip(picks, variants.store(connection, [pick.variant for pick in picks]), strict=True)
    ]
    return [prepared.run(connection, _NEW, row)[0].id for row in rows]


def unstored(variant: Variant, person_id: int, now: datetime) -> Task:
    """A variant as an untouched task that has no row, for a card to be made of."""
    return Task(
        id=0,
        person_id=person_id,
        variant_id=0,
        variant=variant,
        sitting_id=None,
        quiz_id=None,
        marked=True,
        deadline=None,
        points=Fraction(1),
        reason="",
        hints_seen=0,
        served_at=now,
        finished_at=None,
        draft=Draft(("",) * len(variant.item.parts)),
        tries=(),
    )


def load(connection: sa.Connection, ids: Collection[int]) -> list[Task]:
    """The tasks with these ids, oldest first. Ask for at most a few thousand at a time."""
    wanted = {"ids": list(ids)}
    newest: dict[int, dict[tuple[int, int], Any]] = defaultdict(dict)
    for row in prepared.run(connection, _GRADES_BY_ID, wanted):
        newest[row.task_id][row.attempt, row.part] = row
    return [_task(row, newest[row.id]) for row in prepared.run(connection, _TASKS_BY_ID, wanted)]


def of_sitting(connection: sa.Connection, sitting_id: int) -> list[Task]:
    return load(connection, [row.id for row in prepared.run(connection, _OF_SITTING, {"sitting": sitting_id})])


def own(connection: sa.Connection, actor: Person, task_id: int) -> Task:
    for task in load(connection, [task_id]):
        if task.person_id == actor.id:
            return task
    raise Forbidden("That exercise is not one of yours.")


def keyed(connection: sa.Connection, task: Task, grade: Grade) -> Variant:
    """The variant whose key decided `grade`, which after a regrade is the mended one."""
    return task.variant if grade.variant_id == task.variant_id else variants.load(connection, grade.variant_id)


def _task(row: sa.Row[*tuple[Any, ...]], graded: dict[tuple[int, int], Any]) -> Task:
    variant = variants.from_row(row)
    draft = Draft(("",) * len(variant.item.parts))
    tries = groupby((graded[try_and_part] for try_and_part in sorted(graded)), key=lambda each: each.attempt)
    return Task(
        id=row.id,
        person_id=row.person_id,
        variant_id=row.variant_id,
        variant=variant,
        sitting_id=row.sitting_id,
        quiz_id=row.quiz_id,
        marked=variant.kind != "predict" or row.quiz_id is None or row.marks_predictions,
        deadline=row.deadline,
        points=row.points,
        reason=row.reason,
        hints_seen=row.hints_seen,
        served_at=row.served_at,
        finished_at=row.finished_at,
        draft=Draft(tuple(row.texts), row.confidence, row.revision, row.stamps or {}) if row.revision else draft,
        tries=tuple(_try(list(parts)) for _, parts in tries),
        question=row.question,
    )


def _try(rows: Sequence[Any]) -> Try:
    texts, first = tuple(row.text for row in rows), rows[0]
    return Try(texts, tuple(map(Grade.from_row, rows)), first.hints_seen, first.confidence, first.at)
