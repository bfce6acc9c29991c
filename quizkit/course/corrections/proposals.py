"""Any correction, first as a proposal that can be shown and then as appended rows."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypeVar

import sqlalchemy as sa

from quizkit.authoring.variant import Variant
from quizkit.course import limits
from quizkit.course.access import OPERATOR, Person, Role, require
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from quizkit.course.corrections.effects import Effects, effects_of
from quizkit.course.work import grade_history, marking, summaries, tasks, variants
from quizkit.course.work.grade_history import Kind
from quizkit.course.work.tasks import Grade, Task
from quizkit.errors import Refused
from quizkit.store import tables
from quizkit.store.tables import corrections, members, quizzes

MAX_REASON = 500
NEW = 0  # in a proposed grade, the id of the correction or of the mended variant, which have none yet
_BATCH = 1000

T = TypeVar("T")

_LATEST = sa.select(sa.func.max(corrections.c.id))
_CHANGE_TASK = sa.update(tables.tasks).where(tables.tasks.c.id == sa.bindparam("task"))


class Outdated(Refused):
    def __init__(self) -> None:
        super().__init__("Answers, grades or templates have changed since the preview, so nothing was applied.")


@dataclass(frozen=True)
class Edit:
    """Grades to append to one task, in order. If it is unfinished, `mended` also marks whatever comes next."""

    task: Task
    grades: Sequence[Grade]
    mended: Variant | None = None

    @property
    def after(self) -> Task:
        return grade_history.with_grades(self.task, self.grades)


@dataclass
class Proposal:
    kind: Kind
    subject: str  # never a student's name, which must go when they are erased
    edits: list[Edit] = field(default_factory=list)
    skipped: list[tuple[Task, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns: dict[str, object] = field(default_factory=dict)  # more of its row in the log

    @property
    def empty(self) -> bool:
        return not (self.edits or self.columns)

    def fingerprint(self) -> str:
        digest = hashlib.sha256(repr((self.kind, self.columns)).encode())
        for edit in self.edits:
            mended = edit.mended and edit.mended.snapshot()
            digest.update(repr((edit.task.id, edit.task.tries, edit.grades, mended)).encode())
        return digest.hexdigest()


@dataclass(frozen=True)
class Preview:
    """`fingerprint` is handed back to apply exactly this. `notes` are sentences on what else there is to know."""

    effects: Effects
    notes: tuple[str, ...]
    empty: bool
    fingerprint: str


Propose = Callable[[sa.Connection], Proposal]


def preview(campus: Campus, actor: Person, class_id: int, propose: Propose) -> Preview:
    return _worked_out(campus, actor, class_id, propose)[1]


def apply(campus: Campus, actor: Person, class_id: int, propose: Propose, reason: str, seen: str | None) -> Preview:
    """Append the correction, unless it differs from the preview whose fingerprint was `seen`."""
    reason = limits.short_text(reason, "a reason", MAX_REASON)
    # Replaying templates takes time, so it is done before the write, for which students' answers have to wait.
    proposal, shown, latest = _worked_out(campus, actor, class_id, propose)
    if seen not in (None, shown.fingerprint):
        raise Outdated
    if proposal.empty:
        return shown
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        if connection.scalar(_LATEST) != latest:
            raise Outdated
        entry = {"kind": proposal.kind, "subject": proposal.subject, "reason": reason, **proposal.columns}
        entry |= {"by_id": None if actor is OPERATOR else actor.id, "by_name": actor.name, "at": campus.now()}
        new = sa.insert(corrections).values(class_id=class_id, **entry).returning(corrections.c.id)
        correction_id = connection.execute(new).scalar_one()
        for edits in batches(proposal.edits):
            _write(connection, edits, correction_id, campus.now())
    return shown


def of_class(connection: sa.Connection, class_id: int, *which: sa.ColumnElement[bool]) -> list[int]:
    """The ids of its students' tasks, in practice and in its own quizzes, that meet `which`."""
    query = (
        sa.select(tables.tasks.c.id)
        .select_from(tables.tasks.join(tables.variants).outerjoin(tables.sittings).outerjoin(quizzes))
        .join(members, members.c.person_id == tables.tasks.c.person_id)
        .where(members.c.class_id == class_id, members.c.role == Role.STUDENT, *which)
        .where(quizzes.c.id.is_(None) | ((quizzes.c.class_id == class_id) & ~tables.sittings.c.preview))
    )
    return list(connection.scalars(query.order_by(tables.tasks.c.id)))


def batches(things: Sequence[T]) -> Iterator[Sequence[T]]:
    return (things[start : start + _BATCH] for start in range(0, len(things), _BATCH))


def _worked_out(campus: Campus, actor: Person, class_id: int, propose: Propose) -> tuple[Proposal, Preview, int | None]:
    """The proposal, its preview, and the id of the latest correction that they allow for."""
    sittings.settle(campus)
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        proposal = propose(connection)
        changes = [(edit.task, edit.after) for edit in proposal.edits]
        effects = effects_of(connection, class_id, changes, proposal.skipped)
        shown = Preview(effects, tuple(proposal.notes), proposal.empty, proposal.fingerprint())
        return proposal, shown, connection.scalar(_LATEST)


def _write(connection: sa.Connection, edits: Sequence[Edit], correction_id: int, now: datetime) -> None:
    ids = [edit.task.id for edit in edits]
    if {task.id: task.tries for task in tasks.load(connection, ids)} != {e.task.id: e.task.tries for e in edits}:
        raise Outdated
    mended = {edit.task.id: edit.mended for edit in edits if edit.mended}
    variant_ids = dict(zip(mended, variants.store(connection, list(mended.values())), strict=True))
    new = [
        replace(
            grade,
            variant_id=variant_ids[edit.task.id] if grade.variant_id == NEW else grade.variant_id,
            correction_id=correction_id if grade.correction_id == NEW else grade.correction_id,
        )
        for edit in edits
        for grade in edit.grades
    ]
    marking.append(connection, new, now)
    for task in (edit.after for edit in edits if edit.task.finished_at is None):
        if task.tries and task.tries[-1].right:
            connection.execute(_CHANGE_TASK, {"task": task.id, "finished_at": now})
        elif task.id in variant_ids:
            connection.execute(_CHANGE_TASK, {"task": task.id, "variant_id": variant_ids[task.id]})
    summaries.refresh(connection, tasks.load(connection, ids))
