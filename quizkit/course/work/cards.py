"""A task as a page may show it. Verdicts, keys and solutions are left out until they are released."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from itertools import pairwise
from typing import Any

import sqlalchemy as sa

from quizkit.answers import Reading, Status, drawn_parts
from quizkit.authoring.figure import Figure
from quizkit.authoring.files import File
from quizkit.authoring.item import Item, Reveal
from quizkit.authoring.variant import Kind
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.people import staff
from quizkit.course.quizzes import release, scores
from quizkit.course.quizzes.release import EVERYTHING, Released
from quizkit.course.work import belonging, late_texts, marking, secrecy, tasks
from quizkit.course.work.grade_history import Kind as Correction
from quizkit.course.work.late_texts import LateText
from quizkit.course.work.tasks import Draft, Task, Try
from quizkit.store.tables import corrections, grades

_DONE = {
    Correction.REGRADE: "Regraded",
    Correction.OVERRIDE: "Grade set",
    Correction.FULL_CREDIT: "Full credit given",
    Correction.LATE_TEXT: "Late text accepted",
    Correction.REVERSAL: "A correction was reversed",
}
_HISTORY = (
    sa.select(grades.c.score, *corrections.c["id", "class_id", "kind", "by_name", "reason"])
    .outerjoin_from(grades, corrections)
    .where(grades.c.response_id == sa.bindparam("response"))
    .order_by(grades.c.id)
)


@dataclass(frozen=True)
class ShownPart:
    """A part without its key."""

    prompt: str
    input: Mapping[str, Any]
    instruction: str
    weight: Fraction


@dataclass(frozen=True)
class ShownGrade:
    """`feedback` is the author's Markdown. `message` and `correction` are plain text."""

    status: Status
    score: Fraction
    message: str
    feedback: str
    correction: str
    excused: bool = False  # the question was faulty, so the status says nothing of the answer


@dataclass(frozen=True)
class ShownTry:
    texts: tuple[str, ...]
    grades: tuple[ShownGrade, ...]  # none until feedback is released
    confidence: int | None
    at: datetime


@dataclass(frozen=True)
class Solution:
    keys: tuple[str, ...]
    working: str
    reveal: Reveal | None
    truth: tuple[float, ...]  # the key of a drawn part, as it would be drawn
    gaps: tuple[str, ...]  # how the student's drawing differs from it


@dataclass(frozen=True)
class Card:
    id: int
    person_id: int
    sitting_id: int | None
    question: int | None  # in homework
    template: str
    topic: str
    kind: Kind
    title: str
    prompt: str
    figure: Figure | None
    files: tuple[File, ...]
    parts: tuple[ShownPart, ...]
    reason: str
    points: Fraction
    in_quiz: bool
    marked: bool
    open: bool
    draft: Draft
    readings: tuple[Reading, ...]  # of the draft
    late: tuple[LateText, ...]
    tries: tuple[ShownTry, ...]
    drawing: tuple[float | str, ...]  # what the last of those tries drew on the figure
    hints: tuple[str, ...]
    more_hints: bool
    credit: Fraction | None
    solution: Solution | None


def own(campus: Campus, actor: Person, task_id: int) -> Card:
    with campus.db.read() as connection:
        task = secrecy.cleared(campus.catalogue, tasks.own(connection, actor, task_id))
        return for_student(connection, task, campus.now())


def for_student(connection: sa.Connection, task: Task, now: datetime) -> Card:
    if task.quiz_id is None or task.sitting_id is None:
        return card(connection, task, now, Released(feedback=True, solutions=task.finished_at is not None))
    released = release.of_sitting(connection, task.sitting_id, now) if task.finished_at else release.NOTHING
    return card(connection, task, now, released)


def for_staff(campus: Campus, actor: Person, class_id: int, task_id: int) -> Card:
    """A class member's task with everything released, unless it is from another class's quiz."""
    with campus.db.read() as connection:
        task = belonging.task_within(connection, staff.reach(connection, actor, class_id), task_id)
        return card(connection, task, campus.now(), EVERYTHING, class_id)


def card(connection: sa.Connection, task: Task, now: datetime, released: Released, staff_of: int | None = None) -> Card:
    """`staff_of` is the id of the class whose staff will read it, or None for its own student."""
    variant, item = task.variant, task.variant.item
    last = task.tries[-1] if task.tries else None
    tries = task.tries
    if task.quiz_id:  # only what was handed in last, and nothing while the attempt is reopened
        tries = tries[-1:] if task.finished_at else ()
    solution = None
    if released.solutions:
        mended = (tasks.keyed(connection, task, last.grades[0]) if last else variant).item
        solution = _solution(mended, tries[-1] if tries else None)
    return Card(
        id=task.id,
        person_id=task.person_id,
        sitting_id=task.sitting_id,
        question=task.question,
        template=variant.template,
        topic=variant.topic,
        kind=variant.kind,
        title=variant.title,
        prompt=item.prompt,
        figure=item.figure,
        files=item.files,
        parts=tuple(ShownPart(p.prompt, p.answer.input, p.answer.instruction, p.weight) for p in item.parts),
        reason=task.reason,
        points=task.points,
        in_quiz=task.quiz_id is not None,
        marked=task.marked,
        open=task.open_at(now),
        draft=task.draft,
        readings=() if task.finished_at else task.readings,
        late=_uncounted(connection, task) if task.quiz_id and staff_of is None else (),
        tries=tuple(_try(connection, task, tried, released.feedback, staff_of) for tried in tries),
        drawing=_drawing(item, tries[-1]) if tries else (),
        hints=item.hints[: task.hints_seen],
        more_hints=not task.at_hand_in and task.hints_seen < len(item.hints),
        credit=task.credit(last) if last and released.feedback else None,
        solution=solution,
    )


def _uncounted(connection: sa.Connection, task: Task) -> tuple[LateText, ...]:
    """Its late text that has not been accepted."""
    accepted = {(part, grade.text) for tried in task.tries[-1:] for part, grade in enumerate(tried.grades)}
    return tuple(each for each in late_texts.of_task(connection, task.id) if (each.part, each.text) not in accepted)


def _solution(item: Item, last: Try | None) -> Solution:
    keys = tuple(part.answer.key_markdown for part in item.parts)
    for at, answer in drawn_parts(item.parts).items():
        gaps = answer.gaps(last.marked_texts[at]) if last else ()
        return Solution(keys, item.solution, item.reveal, answer.truth, tuple(gaps))
    return Solution(keys, item.solution, item.reveal, (), ())


def _drawing(item: Item, tried: Try) -> tuple[float | str, ...]:
    return next((answer.read(tried.marked_texts[at]).drawing for at, answer in drawn_parts(item.parts).items()), ())


def _try(connection: sa.Connection, task: Task, tried: Try, with_grades: bool, staff_of: int | None) -> ShownTry:
    shown = tuple(_grade(connection, task, tried, part, staff_of) for part in range(len(tried.grades)) if with_grades)
    return ShownTry(tried.marked_texts, shown, tried.confidence, tried.at)


def _grade(connection: sa.Connection, task: Task, tried: Try, part: int, staff_of: int | None) -> ShownGrade:
    grade = tried.grades[part]
    answer = tasks.keyed(connection, task, grade).item.parts[part].answer
    feedback = marking.feedback(answer, grade.mistake, tried.marked_texts[part])
    correction = _corrections(connection, grade.response_id, staff_of) if grade.correction_id else ""
    excused = grade.code == Correction.FULL_CREDIT
    return ShownGrade(grade.status, grade.score, grade.message, feedback, correction, excused)


def _corrections(connection: sa.Connection, response_id: int, staff_of: int | None) -> str:
    """Every correction to a response, oldest first: what was done, by whom, to what credit and why."""
    rows = connection.execute(_HISTORY, {"response": response_id}).all()
    # A correction may end by appending a copy of an earlier correction's grade, under that one's id. So each score
    # is put down to the newest correction so far.
    steps: dict[int | None, tuple[Any, Fraction]] = {}
    for row in rows:
        steps.setdefault(row.id, (row, row.score))
        latest = next(reversed(steps))
        steps[latest] = steps[latest][0], row.score
    sentences = []
    for (_, before), (row, after) in pairwise(steps.values()):
        change = f", from {scores.shown(100 * before)}% to {scores.shown(100 * after)}%" if before != after else ""
        if staff_of in (None, row.class_id):
            sentences.append(f"{_DONE[row.kind]} by {row.by_name}{change}: “{row.reason}”")
        else:  # practice is shared between a student's classes, but a reason is not
            sentences.append(f"{_DONE[row.kind]} in another class{change}.")
    return "\n".join(sentences)
