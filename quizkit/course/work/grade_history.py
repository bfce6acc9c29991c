"""Which of a response's grades should count, given the corrections that have not been reversed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from fractions import Fraction

import sqlalchemy as sa

from quizkit.answers import Status, Verdict
from quizkit.authoring.variant import Variant
from quizkit.course.work import marking
from quizkit.course.work.tasks import GRADE_COLUMNS, Grade, Task
from quizkit.store import prepared
from quizkit.store.tables import corrections, grades, responses


class Kind(StrEnum):
    REGRADE = "regrade"
    OVERRIDE = "override"
    FULL_CREDIT = "full-credit"
    LATE_TEXT = "late-text"
    REVERSAL = "reversal"
    POINTS = "points"  # changes what questions are worth, and no grade


EXCUSED = Verdict(Status.CORRECT, Fraction(1), Kind.FULL_CREDIT.value, "This question was faulty.")

_reversals = corrections.alias("reversals")
STANDS = ~sa.exists().where(_reversals.c.reverses_id == corrections.c.id)

_STANDING_GRADES = (
    sa.select(*GRADE_COLUMNS, corrections.c.kind)
    .select_from(responses.join(grades).outerjoin(corrections))
    .where(responses.c.task_id.in_(sa.bindparam("ids", expanding=True)), STANDS)
    .order_by(grades.c.id)
)
_GRANTS = (
    sa.select(*corrections.c["id", "template", "draws"])
    .where(corrections.c.quiz_id == sa.bindparam("quiz"), STANDS)
    .order_by(corrections.c.id)
)


@dataclass(frozen=True)
class Layers:
    """A response's latest grade of each sort. One given by hand beats one of late text, which beats the key's."""

    keyed: Grade
    by_hand: Grade | None = None
    late: Grade | None = None  # as first marked, until `with_late_marked` brings it up to date

    @property
    def earned(self) -> Grade:
        return self.late or self.keyed

    def counted(self, task: Task) -> Grade:
        if self.by_hand is None:
            return self.earned
        # Whether a prediction came true is a fact, whatever credit it is given.
        fact = task.variant.kind == "predict" and self.by_hand.code == Kind.OVERRIDE
        status = self.earned.status if fact else self.by_hand.status
        return replace(self.by_hand, variant_id=self.keyed.variant_id, status=status, text=self.earned.text)


def with_late_marked(task: Task, variant: Variant, parts: Sequence[Layers]) -> list[Layers]:
    """One try's layers, with any accepted text marked by `variant`, which gave their keyed grades."""
    late = [part.late for part in parts if part.late]
    if not late:
        return list(parts)
    verdicts = marking.judged(variant, [grade.text or "" for grade in late], marked=task.marked)
    marked = []
    for part, old, verdict in zip(parts, late, verdicts, strict=True):
        grade = marking.grade_of(verdict, old.response_id, part.keyed.variant_id, old.correction_id)
        marked.append(replace(part, late=replace(grade, text=old.text)))
    return marked


def layers(connection: sa.Connection, task_ids: Collection[int], *, without: int | None = None) -> dict[int, Layers]:
    """The layers of these tasks' responses, by response id, as they would be `without` one correction."""
    found: dict[int, Layers] = {}
    seen = set()
    for row in connection.execute(_STANDING_GRADES, {"ids": list(task_ids)}):
        grade = Grade.from_row(row)
        if (grade.response_id, grade.correction_id) in seen:
            continue  # a copy that a regrade put back on top
        seen.add((grade.response_id, grade.correction_id))
        if row.kind is None:
            found[grade.response_id] = Layers(grade)
        elif row.kind != Kind.REVERSAL and grade.correction_id != without:
            layer = {Kind.REGRADE: "keyed", Kind.LATE_TEXT: "late"}.get(row.kind, "by_hand")
            found[grade.response_id] = replace(found[grade.response_id], **{layer: grade})
    return found


def excused(task: Task, correction_id: int) -> list[Grade]:
    """Full credit for every part of every try, blank or not."""
    given = (grade for tried in task.tries for grade in tried.grades)
    return [
        replace(marking.grade_of(EXCUSED, grade.response_id, grade.variant_id, correction_id), text=grade.text)
        for grade in given
    ]


def honour(connection: sa.Connection, quiz_id: int, answered: Sequence[Task], now: datetime) -> list[Task]:
    """Give questions that have just been handed in any full credit that was granted on them beforehand."""
    new = [
        grade
        for grant in prepared.run(connection, _GRANTS, {"quiz": quiz_id})
        for task in answered
        if grant.template == task.variant.template and grant.draws in (None, task.variant.stored_draws())
        for grade in excused(task, grant.id)
    ]
    marking.append(connection, new, now)
    return [with_grades(task, new) for task in answered]


def with_grades(task: Task, new: Sequence[Grade]) -> Task:
    """The task as it will be once these grades are appended."""
    newest = {grade.response_id: grade for grade in new}
    tries = (
        replace(tried, grades=tuple(newest.get(grade.response_id, grade) for grade in tried.grades))
        for tried in task.tries
    )
    return replace(task, tries=tuple(tries))
