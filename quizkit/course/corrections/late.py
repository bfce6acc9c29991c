"""Text that arrived after an attempt had ended. It counts only once an instructor accepts it, as a correction."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from quizkit.course.corrections.proposals import READ_AT_ONCE, Proposal
from quizkit.course.corrections.staging import NEW, Edit
from quizkit.course.people import members, staff
from quizkit.course.people.members import Member
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.work import belonging, grade_history, tasks
from quizkit.course.work.grade_history import Kind
from quizkit.course.work.tasks import Task
from quizkit.errors import Refused
from quizkit.store import tables
from quizkit.store.database import batches
from quizkit.store.tables import late_texts


@dataclass(frozen=True)
class Acceptance:
    """Mark these questions by their late text, in place of what was handed in."""

    task_ids: tuple[int, ...]


@dataclass(frozen=True)
class LateAnswer:
    """One question's late text. `texts` is the whole answer with it in place, one text a part."""

    task_id: int
    sitting_id: int
    student: Member
    quiz: Quiz
    title: str
    texts: tuple[str, ...]
    arrived_at: datetime
    handed_in: tuple[str, ...]
    ended_at: datetime
    accepted: bool


def in_class(campus: Campus, actor: Person, class_id: int, task_id: int | None = None) -> list[LateAnswer]:
    """All of the class's or just one task's, with the newest attempt first."""
    sittings.settle(campus)
    with campus.db.read() as connection:
        may = staff.reach(connection, actor, class_id)
        if not (found := _arrived(connection, class_id, None if task_id is None else [task_id])):
            return []
        places = {place.person_id: place for place in members.students(connection, may)}
        held = {quiz.id: quiz for quiz in quizzes.of_class(connection, class_id)}
    listed = [
        LateAnswer(
            task_id=task.id,
            sitting_id=task.sitting_id,
            student=places[task.person_id],
            quiz=held[task.quiz_id],
            title=task.variant.title,
            texts=texts,
            arrived_at=at,
            handed_in=task.tries[-1].texts,
            ended_at=task.finished_at,
            accepted=task.tries[-1].marked_texts == texts,
        )
        for task, texts, at in found
        if task.sitting_id and task.quiz_id and task.finished_at and task.person_id in places
    ]
    return sorted(listed, key=lambda each: -each.sitting_id)


def propose(connection: sa.Connection, class_id: int, wanted: Acceptance) -> Proposal:
    for task_id in wanted.task_ids:
        belonging.task(connection, class_id, task_id)
    found = _arrived(connection, class_id, wanted.task_ids)
    if not found or len(found) < len(set(wanted.task_ids)):
        raise Refused("Late text can be accepted only for a question that has some, and has been handed in.")
    slugs = {quiz.id: quiz.plan.id for quiz in quizzes.of_class(connection, class_id)}
    proposal = Proposal(Kind.LATE_TEXT, ", ".join(sorted({slugs[task.quiz_id or 0] for task, *_ in found})))
    layers, overridden = grade_history.layers(connection, wanted.task_ids), 0
    for task, texts, _ in found:
        if task.tries[-1].marked_texts != texts:
            parts = [
                replace(layers[grade.response_id], late=replace(grade, text=text, correction_id=NEW))
                for grade, text in zip(task.tries[-1].grades, texts, strict=True)
            ]
            parts = grade_history.with_late_marked(task, tasks.keyed(connection, task, parts[0].keyed), parts)
            # What was given by hand goes back on top.
            given = [part.late for part in parts if part.late] + [part.counted(task) for part in parts if part.by_hand]
            proposal.edits.append(Edit(task, given))
            overridden += any(part.by_hand for part in parts)
    if overridden:
        proposal.notes.append(f"Questions that keep an override or full credit, until it is reversed: {overridden:,}.")
    return proposal


def _arrived(
    connection: sa.Connection, class_id: int, among: Collection[int] | None
) -> list[tuple[Task, tuple[str, ...], datetime]]:
    """Each handed-in question that has late text, its answer with that text in place, and when the last of it came."""
    query = sa.select(late_texts).select_from(late_texts.join(tables.tasks).outerjoin(tables.sittings))
    query = query.where(belonging.holds(class_id, few=True), tables.tasks.c.finished_at.is_not(None))
    late = defaultdict(list)
    for row in connection.execute(query if among is None else query.where(late_texts.c.task_id.in_(among))):
        late[row.task_id].append(row)
    found = []
    for ids in batches(sorted(late), READ_AT_ONCE):
        for task in tasks.load(connection, ids):
            typed = {row.part: row.text for row in late[task.id]}
            texts = tuple(typed.get(part, text) for part, text in enumerate(task.tries[-1].texts))
            found.append((task, texts, max(row.at for row in late[task.id])))
    return found
