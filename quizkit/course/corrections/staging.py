"""Writing a correction so that it counts all at once, though no transaction is long.

A small one is one transaction. A large one is first staged, a batch at a time, as rows that no reader sees while the
correction is listed in `pending`. What students answer meanwhile is worked out again, until so little is left that a
last transaction can deal with it and publish the whole.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

import sqlalchemy as sa

from quizkit.authoring.variant import Variant
from quizkit.course.campus import Campus
from quizkit.course.work import grade_history, marking, summaries, tasks, variants
from quizkit.course.work.tasks import Grade, Task
from quizkit.errors import Refused, Unavailable
from quizkit.store import tables
from quizkit.store.database import batches
from quizkit.store.tables import all_corrections, all_grades, grades, pending, responses, staged_tasks

NEW = 0  # in a proposed grade, the id of the correction or of the mended variant, which have none yet
BATCH = 100  # tasks in one transaction
STRAGGLERS = 30  # grades given meanwhile that the last transaction will catch up with
CATCH_UPS = 300  # how often it catches up with new answers before it gives up
LEASE = timedelta(seconds=45)  # a correction that writes nothing for this long has lost its process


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
class Writer:
    campus: Campus
    entry: Mapping[str, object]  # the correction's row in the log
    check: Callable[[sa.Connection], None]  # raises if the correction may no longer be made
    revise: Callable[[sa.Connection, Collection[int]], Sequence[Edit]]  # the edits that these tasks need now
    _id: int = 0  # once it is pending
    _unwritten: dict[int, Edit] = field(default_factory=dict)
    _behind: set[int] = field(default_factory=set)  # tasks that have changed since their edits were worked out

    def write(self, edits: Iterable[Edit], since: int) -> None:
        """`since` is what `newest_grade` gave before the edits were worked out."""
        clear_up(self.campus)
        self._unwritten = {edit.task.id: edit for edit in edits}
        try:
            self._write(since)
        finally:
            with suppress(Unavailable):  # housekeeping will see to it
                if self._id:
                    with self.campus.db.batch() as connection:
                        connection.execute(sa.update(pending).filter_by(correction_id=self._id).values(until=None))
                clear_up(self.campus)

    def _write(self, since: int) -> None:
        for _ in range(CATCH_UPS):
            if len(self._unwritten) > BATCH:
                self.stage(list(self._unwritten.values()))
                self._unwritten.clear()
            with self._leased_batch() as connection:
                newest = newest_grade(connection)
                if newest - since <= STRAGGLERS and not self._behind:
                    self._publish(connection, _graded_since(connection, since))
                    return
            self._catch_up(since)
            since = newest
        raise Refused("Answers are arriving too fast to keep up with, so nothing was applied. Try again shortly.")

    def stage(self, edits: Sequence[Edit]) -> None:
        if not self._id:
            with self.campus.db.batch() as connection:
                _require_none_pending(connection, sa.true())
                self.check(connection)
                correction_id = self._log(connection)
                lease = {"correction_id": correction_id, "until": self.campus.now() + LEASE}
                connection.execute(sa.insert(pending), lease)
            self._id = correction_id
        for some in batches(edits, BATCH):
            with self._leased_batch() as connection:
                current = _unchanged(connection, some)
                _append(connection, current, self._id, self.campus.now(), staged=True)
            self._behind |= {edit.task.id for edit in some} - {edit.task.id for edit in current}

    def _catch_up(self, since: int) -> None:
        with self.campus.db.read() as connection:
            changed = sorted({*self._behind, *_graded_since(connection, since)})
        self._behind.clear()
        for ids in batches(changed, BATCH):
            if self._id:
                with self._leased_batch() as connection:
                    _unstage(connection, self._id, ids)
            with self.campus.db.read() as connection:
                self._revise(connection, ids)

    def _revise(self, connection: sa.Connection, ids: Collection[int]) -> None:
        for task_id in ids:
            self._unwritten.pop(task_id, None)
        self._unwritten.update((edit.task.id, edit) for edit in self.revise(connection, ids))

    def _publish(self, connection: sa.Connection, stragglers: Sequence[int]) -> None:
        ours = all_corrections.c.class_id == self.entry["class_id"]
        _require_none_pending(connection, ours & (all_corrections.c.id != self._id))
        self.check(connection)
        if stragglers:
            if self._id:
                _unstage(connection, self._id, stragglers)
            self._revise(connection, stragglers)
        edits, now = _unchanged(connection, list(self._unwritten.values())), self.campus.now()
        if len(edits) < len(self._unwritten):
            raise Outdated
        correction_id = self._id or self._log(connection)
        _append(connection, edits, correction_id, now, staged=False)
        _mend_unfinished(connection, correction_id, now)
        connection.execute(sa.delete(pending).filter_by(correction_id=correction_id))

    def _log(self, connection: sa.Connection) -> int:
        new = sa.insert(all_corrections).values(**self.entry, at=self.campus.now()).returning(all_corrections.c.id)
        return int(connection.execute(new).scalar_one())

    @contextmanager
    def _leased_batch(self) -> Iterator[sa.Connection]:
        """A transaction that renews the lease, unless another process has given this correction up for lost."""
        with self.campus.db.batch() as connection:
            held = sa.update(pending).where(pending.c.correction_id == self._id, pending.c.until.is_not(None))
            if self._id and not connection.execute(held.values(until=self.campus.now() + LEASE)).rowcount:
                raise Refused("The correction was held up for too long, so nothing was applied. Apply it again.")
            yield connection


def newest_grade(connection: sa.Connection) -> int:
    """Call in a `write()` with no person, which waits for all other writes. Else a lower id could yet be committed."""
    return connection.scalar(sa.select(sa.func.max(all_grades.c.id))) or 0


def clear_up(campus: Campus) -> None:
    """Delete what no reader can see any more: a correction that was cut short, and summaries that were replaced."""
    lapsed = pending.c.until.is_(None) | (pending.c.until < campus.now())
    # A pending correction's rows are kept while its lease runs.
    spent = sa.select(all_corrections.c.id).where(
        all_corrections.c.id.not_in(sa.select(pending.c.correction_id).where(~lapsed)),
        sa.exists().where(staged_tasks.c.correction_id == all_corrections.c.id)
        | all_corrections.c.id.in_(sa.select(pending.c.correction_id)),
    )
    while correction := campus.db.first(spent, {}):
        with campus.db.batch() as connection:
            if connection.execute(spent.where(all_corrections.c.id == correction.id)).first():
                _clear_some(connection, correction.id)


def _clear_some(connection: sa.Connection, correction_id: int) -> None:
    listed = sa.select(staged_tasks.c.task_id).filter_by(correction_id=correction_id)
    ids = connection.scalars(listed.limit(4 * BATCH)).all()
    end_lease = sa.update(pending).filter_by(correction_id=correction_id).values(until=None)
    published = not connection.execute(end_lease).rowcount  # only a correction that was cut short is still pending
    if published:
        summaries.drop_replaced(connection, correction_id, ids)
        _unlist(connection, correction_id, ids)
    elif ids:
        _unstage(connection, correction_id, ids)
    else:
        connection.execute(sa.delete(all_corrections).filter_by(id=correction_id))


def _require_none_pending(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    if connection.execute(sa.select(pending).join(all_corrections).where(which)).first():
        raise Refused("A large correction is being applied just now, so this one was not. Try again in a minute.")


def _graded_since(connection: sa.Connection, since: int) -> list[int]:
    query = sa.select(responses.c.task_id).join_from(grades, responses).where(grades.c.id > since)
    return sorted(set(connection.scalars(query)))


def _unchanged(connection: sa.Connection, edits: Sequence[Edit]) -> list[Edit]:
    """The edits whose tasks still have the same tries and grades, each with its task as it now is."""
    now = {task.id: task for task in tasks.load(connection, [edit.task.id for edit in edits])}
    return [
        replace(edit, task=task) for edit in edits if (task := now.get(edit.task.id)) and task.tries == edit.task.tries
    ]


def _append(
    connection: sa.Connection, edits: Sequence[Edit], correction_id: int, now: datetime, *, staged: bool
) -> None:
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
    marking.append(connection, new, now, staged_by=correction_id if staged else None)
    after, listed = [], []
    for task in (edit.after for edit in edits):
        unfinished = task.finished_at is None
        solved = unfinished and task.quiz_id is None and bool(task.tries) and task.tries[-1].right
        variant_id = variant_ids.get(task.id) if unfinished and not solved else None
        after.append(replace(task, variant_id=variant_id or task.variant_id))
        if staged or solved or variant_id:
            listed.append({"task_id": task.id, "variant_id": variant_id, "solved": solved})
    if listed:
        connection.execute(sa.insert(staged_tasks).values(correction_id=correction_id), listed)
    if staged:
        summaries.stage(connection, correction_id, after)
    else:
        summaries.refresh(connection, after)


def _mend_unfinished(connection: sa.Connection, correction_id: int, now: datetime) -> None:
    """Unfinished tasks take the mended key, or end if their last try has turned out right."""
    task = tables.tasks.c
    ours = staged_tasks.c.correction_id == correction_id
    rekeyed = sa.select(staged_tasks.c.task_id).where(ours, staged_tasks.c.variant_id.is_not(None))
    key = sa.select(staged_tasks.c.variant_id).where(ours, staged_tasks.c.task_id == task.id).scalar_subquery()
    connection.execute(sa.update(tables.tasks).where(task.id.in_(rekeyed)).values(variant_id=key))
    solved = task.id.in_(sa.select(staged_tasks.c.task_id).where(ours, staged_tasks.c.solved))
    connection.execute(sa.update(tables.tasks).where(solved, task.finished_at.is_(None)).values(finished_at=now))


def _unstage(connection: sa.Connection, correction_id: int, ids: Collection[int]) -> None:
    theirs = all_grades.c.response_id.in_(sa.select(responses.c.id).where(responses.c.task_id.in_(ids)))
    connection.execute(sa.delete(all_grades).where(theirs, all_grades.c.staged_by == correction_id))
    summaries.unstage(connection, correction_id, ids)
    _unlist(connection, correction_id, ids)


def _unlist(connection: sa.Connection, correction_id: int, ids: Collection[int]) -> None:
    listed = (staged_tasks.c.correction_id == correction_id) & staged_tasks.c.task_id.in_(ids)
    connection.execute(sa.delete(staged_tasks).where(listed))
