"""Corrections by hand (overrides, full credit, late text and reversals), and the log of all corrections."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from functools import partial

import sqlalchemy as sa

from quizkit.answers import Status
from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.corrections import late, proposals
from quizkit.course.corrections.late import Acceptance
from quizkit.course.corrections.proposals import Preview, Proposal, quiz_of
from quizkit.course.corrections.staging import NEW, Edit, Outdated
from quizkit.course.people import staff
from quizkit.course.people.members import names_in
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.work import belonging, grade_history, tasks
from quizkit.course.work.grade_history import Kind, Layers
from quizkit.course.work.tasks import Grade, Task, Try
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from quizkit.store.database import batches
from quizkit.store.tables import corrections, grades, members, responses, sittings, variants


@dataclass(frozen=True)
class Override:
    """`credit`, from 0 to 1, for one part of a task's last try."""

    task_id: int
    credit: Fraction
    part: int = 0


@dataclass(frozen=True)
class BadTemplate:
    """Full credit for every variant of a template in one quiz."""

    quiz_id: int
    template: str


@dataclass(frozen=True)
class BadVariant:
    """Full credit for everyone who had this task's variant in the same quiz or, if it is in none, in practice."""

    task_id: int


@dataclass(frozen=True)
class Reversal:
    correction_id: int


Wanted = Override | BadTemplate | BadVariant | Acceptance | Reversal


@dataclass(frozen=True)
class Logged:
    """A line of the log. `student` is named where only one was affected.

    One made `elsewhere` changed practice that this class shares with another. Its author and reason are not shown.
    """

    id: int
    kind: Kind
    subject: str
    reason: str
    by: str
    at: datetime
    students: int
    student: str
    reversed: bool
    elsewhere: bool

    @property
    def reversible(self) -> bool:
        return not (self.reversed or self.elsewhere or self.kind in (Kind.REVERSAL, Kind.POINTS))


def preview(campus: Campus, actor: Person, class_id: int, wanted: Wanted) -> Preview:
    return proposals.preview(campus, actor, class_id, partial(_propose, campus, class_id, wanted))


def apply(campus: Campus, actor: Person, class_id: int, wanted: Wanted, reason: str, seen: str | None) -> Preview:
    return proposals.apply(campus, actor, class_id, partial(_propose, campus, class_id, wanted), reason, seen)


def log(campus: Campus, actor: Person, class_id: int) -> list[Logged]:
    """The class's corrections, and those of other classes that reached its students' practice, newest first.

    Staff who are limited to their sections get only those that reached one of their own students.
    """
    students = sa.select(members.c.person_id).where(belonging.students(class_id))
    sharing = sa.select(members.c.class_id).where(members.c.person_id.in_(students.correlate(None))).correlate(None)
    nearby = (corrections.c.class_id == class_id) | corrections.c.class_id.in_(sharing)
    person = members.c.person_id
    affected = (
        sa.select(grades.c.correction_id, sa.func.count(person.distinct()), sa.func.min(person))
        .select_from(grades.join(responses).join(tables.tasks).outerjoin(sittings))
        .outerjoin(members, (person == tables.tasks.c.person_id) & (members.c.class_id == class_id))
        .where(grades.c.correction_id.in_(sa.select(corrections.c.id).where(nearby)))
        .where(belonging.holds(class_id, few=True))
        .group_by(grades.c.correction_id)
    )
    with campus.db.read() as connection:
        may = staff.reach(connection, actor, class_id)
        names, counted = names_in(connection, class_id), connection.execute(affected.where(may.whose))
        students_of = {id: (count, names[first] if count == 1 else "") for id, count, first in counted}
        rows = connection.execute(sa.select(corrections).where(nearby).order_by(corrections.c.id.desc())).all()
    undone, entries = {row.reverses_id for row in rows}, []
    for row in rows:
        words, elsewhere = (row.subject, row.reason, row.by_name), row.class_id != class_id
        if elsewhere:
            words = (row.subject if row.reverses_id else "practice", "", "Another class")
        if row.id in students_of or (not elsewhere and may.sections is None):
            count, student = students_of.get(row.id, (0, ""))
            entries.append(Logged(row.id, Kind(row.kind), *words, row.at, count, student, row.id in undone, elsewhere))
    return entries


def templates_in(campus: Campus, actor: Person, class_id: int, quiz_id: int) -> list[str]:
    """The templates that a quiz has set, or may yet set."""
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        return sorted(_templates_in(campus, connection, quiz_of(connection, class_id, quiz_id)))


def _templates_in(campus: Campus, connection: sa.Connection, quiz: Quiz) -> set[str]:
    used = sa.select(variants.c.template).select_from(sittings.join(tables.tasks).join(variants)).distinct()
    return {*connection.scalars(used.where(sittings.c.quiz_id == quiz.id)), *quiz.plan.template_ids(campus.catalogue)}


def _propose(
    campus: Campus, class_id: int, wanted: Wanted, connection: sa.Connection, only: Collection[int] | None
) -> Proposal:
    match wanted:
        case Override() | Acceptance() if only is not None:  # catching up, which adds no edit to either
            if set(only) & ({wanted.task_id} if isinstance(wanted, Override) else set(wanted.task_ids)):
                raise Outdated  # it was meant for the try that the instructor saw
            return Proposal(Kind.OVERRIDE, "")
        case Override():
            return _override(connection, class_id, wanted)
        case Acceptance():
            return late.propose(connection, class_id, wanted)
        case BadTemplate(quiz_id, template):
            quiz = quiz_of(connection, class_id, quiz_id)
            if only is None and template not in _templates_in(campus, connection, quiz):
                raise Refused(f"The quiz {quiz.plan.id} has no question from the template {template!r}.")
            return _full_credit(connection, class_id, quiz_id, template, None, only)
        case BadVariant(task_id):
            task = belonging.task(connection, class_id, task_id)
            variant = task.variant
            return _full_credit(connection, class_id, task.quiz_id, variant.template, variant.stored_draws(), only)
        case Reversal(correction_id):
            return _reversal(connection, class_id, correction_id, only)


def _override(connection: sa.Connection, class_id: int, wanted: Override) -> Proposal:
    task = belonging.task(connection, class_id, wanted.task_id)
    if not task.tries:
        raise Refused("This has not been answered or handed in yet, so it has no grade to override.")
    if wanted.part not in range(len(task.variant.item.parts)):
        raise Refused("This question has no such part.")
    if not 0 <= wanted.credit <= 1:
        raise Refused("An answer can be given from none to all of its points.")
    current = task.tries[-1].grades[wanted.part]
    proposal = Proposal(Kind.OVERRIDE, f"{task.variant.template} in {_where(connection, class_id, task.quiz_id)}")
    if (current.code, current.score) != (Kind.OVERRIDE, wanted.credit):
        below = _layers_of(connection, task, task.tries[-1], grade_history.layers(connection, [task.id]))[wanted.part]
        status = Status.CORRECT if wanted.credit == 1 else Status.PARTIAL if wanted.credit else Status.INCORRECT
        mistake = below.earned.mistake if wanted.credit < 1 else None
        given = Grade(current.response_id, current.variant_id, status, wanted.credit, Kind.OVERRIDE, "", mistake, NEW)
        proposal.edits.append(Edit(task, [replace(below, by_hand=given).counted(task)]))
    return proposal


def _full_credit(
    connection: sa.Connection,
    class_id: int,
    quiz_id: int | None,
    template: str,
    draws: str | None,
    only: Collection[int] | None,
) -> Proposal:
    subject = f"{'one variant of ' if draws else ''}{template} in {_where(connection, class_id, quiz_id)}"
    proposal = Proposal(Kind.FULL_CREDIT, subject, open_ended=quiz_id is not None)
    if quiz_id:
        proposal.columns = {"quiz_id": quiz_id, "template": template, "draws": draws}
        if connection.scalar(sa.select(corrections.c.id).filter_by(**proposal.columns).where(grade_history.STANDS)):
            raise Refused(f"Full credit has already been given for {subject}.")
        proposal.notes.append("Attempts that are handed in later get the same full credit.")
    which = [sittings.c.quiz_id == quiz_id, variants.c.template == template]
    which += [variants.c.draws == draws] if draws else []
    for ids in proposals.task_batches(connection, class_id, only, *which):
        answered = [task for task in tasks.load(connection, ids) if task.tries]
        proposal.edits += [Edit(task, grade_history.excused(task, NEW)) for task in answered]
    replaced = [e for e in proposal.edits if any(g.code == Kind.OVERRIDE for g in e.task.tries[-1].grades)]
    if replaced:
        proposal.notes.append(f"Questions whose override it replaces: {len(replaced):,}.")
    return proposal


def _reversal(connection: sa.Connection, class_id: int, correction_id: int, only: Collection[int] | None) -> Proposal:
    """Each answer gets the grade that it would have now, had that correction never been made."""
    wanted = sa.select(corrections, grade_history.STANDS.label("stands")).filter_by(id=correction_id, class_id=class_id)
    row = connection.execute(wanted).first()
    if row is None:
        raise Forbidden("That correction does not belong to this class.")
    if row.kind == Kind.REVERSAL:
        raise Refused("A reversal cannot be reversed. Make the correction again instead.")
    if row.kind == Kind.POINTS:
        raise Refused("To undo this, set the quiz's points back and apply them.")
    if not row.stands:
        raise Refused("That correction has already been reversed.")
    proposal = Proposal(Kind.REVERSAL, f"correction {row.id}", columns={"reverses_id": row.id})
    graded = sa.select(responses.c.id, responses.c.task_id).join(grades).where(grades.c.correction_id == row.id)
    if only is not None:
        graded = graded.where(responses.c.task_id.in_(only))
    touched = {each.id: each.task_id for each in connection.execute(graded)}
    for ids in batches(sorted(set(touched.values())), proposals.READ_AT_ONCE):
        layers = grade_history.layers(connection, ids, without=row.id)
        for task in tasks.load(connection, ids):
            parts = (part for tried in task.tries for part in _layers_of(connection, task, tried, layers))
            restored = [replace(p.counted(task), correction_id=NEW) for p in parts if p.keyed.response_id in touched]
            proposal.edits.append(Edit(task, restored))
    return proposal


def _layers_of(connection: sa.Connection, task: Task, tried: Try, layers: Mapping[int, Layers]) -> list[Layers]:
    parts = [layers[grade.response_id] for grade in tried.grades]
    if not parts[0].late:
        return parts
    return grade_history.with_late_marked(task, tasks.keyed(connection, task, parts[0].keyed), parts)


def _where(connection: sa.Connection, class_id: int, quiz_id: int | None) -> str:
    return quiz_of(connection, class_id, quiz_id).plan.id if quiz_id else "practice"
