"""What every correction goes through: it is worked out as a proposal, previewed, and then applied."""

import hashlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import OPERATOR, Person, Role, require
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from quizkit.course.corrections import heap, staging
from quizkit.course.corrections.effects import Effects, effects_of
from quizkit.course.corrections.staging import Edit, Outdated
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.work import belonging
from quizkit.course.work.grade_history import Kind
from quizkit.course.work.tasks import Task
from quizkit.errors import Forbidden
from quizkit.store.database import batches
from quizkit.store.tables import corrections

MAX_REASON = 500
READ_AT_ONCE = 1000


@dataclass
class Proposal:
    kind: Kind
    subject: str  # never a student's name, which must go when they are erased
    edits: list[Edit] = field(default_factory=list)
    skipped: list[tuple[Task, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns: dict[str, object] = field(default_factory=dict)  # further values for its row in the log
    open_ended: bool = False  # it covers later hand-ins too, so one since the preview does not outdate it

    @property
    def empty(self) -> bool:
        return not (self.edits or self.columns)

    def fingerprint(self) -> str:
        digest = hashlib.sha256(repr((self.kind, self.columns)).encode())
        if self.open_ended:
            return digest.hexdigest() + repr(self.notes)
        for edit in self.edits:
            mended = edit.mended and edit.mended.snapshot()
            digest.update(repr((edit.task.id, edit.task.tries, edit.grades, mended)).encode())
        return digest.hexdigest()


@dataclass(frozen=True)
class Preview:
    """Hand `fingerprint` back to apply exactly this. `notes` are sentences on what the `effects` do not show."""

    effects: Effects
    notes: tuple[str, ...]
    empty: bool
    fingerprint: str


# Works a correction out. Given ids, it looks at those tasks alone, to catch up with what was answered meanwhile.
Propose = Callable[[sa.Connection, Collection[int] | None], Proposal]


def preview(campus: Campus, actor: Person, class_id: int, propose: Propose) -> Preview:
    sittings.settle(campus)
    with _worked_out(campus, actor, class_id, propose) as (_, shown, _):
        return shown


def apply(campus: Campus, actor: Person, class_id: int, propose: Propose, reason: str, seen: str | None) -> Preview:
    """Append the correction, unless it differs from the preview whose fingerprint was `seen`."""
    reason = limits.short_text(reason, "a reason", MAX_REASON)
    sittings.settle(campus)
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        since = staging.newest_grade(connection)

    def check(connection: sa.Connection) -> None:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        if _latest(connection, class_id) != latest:
            raise Outdated

    # Replaying templates is slow, so it is done outside any write: students' answers would have to wait for one.
    with _worked_out(campus, actor, class_id, propose) as (proposal, shown, latest):
        if seen not in (None, shown.fingerprint):
            raise Outdated
        if not proposal.empty:
            entry = log_entry(actor, class_id, proposal.kind, proposal.subject, reason) | proposal.columns
            writer = staging.Writer(campus, entry, check, lambda connection, ids: propose(connection, ids).edits)
            writer.write(proposal.edits, since)
        return shown


def log_entry(actor: Person, class_id: int, kind: Kind, subject: str, reason: str) -> dict[str, object]:
    by = {"by_id": None if actor is OPERATOR else actor.id, "by_name": actor.name}
    return {"class_id": class_id, "kind": kind, "subject": subject, "reason": reason, **by}


def quiz_of(connection: sa.Connection, class_id: int, quiz_id: int) -> Quiz:
    for quiz in quizzes.of_class(connection, class_id):
        if quiz.id == quiz_id:
            return quiz
    raise Forbidden("That quiz does not belong to this class.")


def task_batches(
    connection: sa.Connection, class_id: int, only: Collection[int] | None, *which: sa.ColumnElement[bool]
) -> Iterator[Sequence[int]]:
    """The ids of the class's tasks that meet `which`, in batches."""
    query = belonging.task_ids(class_id, *which, among=only)
    return batches(sorted(connection.scalars(query)), READ_AT_ONCE)


@contextmanager
def _worked_out(
    campus: Campus, actor: Person, class_id: int, propose: Propose
) -> Iterator[tuple[Proposal, Preview, int]]:
    """The proposal, its preview, and the id of the class's latest correction when they were worked out."""
    with heap.holding() as held:
        with campus.db.read() as connection:
            require(connection, actor, class_id, Role.INSTRUCTOR)
            proposal = propose(connection, None)
            changes = [(edit.task, edit.after) for edit in proposal.edits]
            held += [changes, proposal.edits, proposal.skipped]
            effects = effects_of(connection, class_id, changes, proposal.skipped)
            latest = _latest(connection, class_id)
        yield proposal, Preview(effects, tuple(proposal.notes), proposal.empty, proposal.fingerprint()), latest


def _latest(connection: sa.Connection, class_id: int) -> int:
    latest = sa.select(sa.func.max(corrections.c.id)).where(corrections.c.class_id == class_id)
    return int(connection.scalar(latest) or 0)
