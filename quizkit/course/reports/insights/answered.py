"""What did one student do? Each line opens with `cards.for_staff`. An inactive student's work can still be read."""

from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.people import members
from quizkit.course.reports.insights.scope import Selection, reading
from quizkit.course.work import belonging
from quizkit.course.work.tasks import LIVE
from quizkit.store.tables import quizzes, results, tasks

PAGE = 20


@dataclass(frozen=True)
class Answered:
    task_id: int
    template: str
    at: datetime
    credit: Fraction
    tries: int
    mistake: str | None
    quiz: str | None  # its title
    live: bool  # a vote in a lecture


def of_student(
    campus: Campus, actor: Person, selection: Selection, person_id: int, page: int = 0
) -> tuple[list[Answered], int]:
    """One page of their answered exercises, newest first, and how many there are in all."""
    title = quizzes.c.plan["title"].as_string().label("quiz")
    live = sa.exists().where(tasks.c.id == results.c.task_id, tasks.c.reason == LIVE).label("live")
    query = sa.select(*results.c["task_id", "template", "at", "credit", "tries", "mistake"], title, live)
    query = query.outerjoin_from(results, quizzes, quizzes.c.id == results.c.quiz_id)
    with reading(campus, actor, selection, inactive_too=True) as scope:
        theirs = scope.counted & (results.c.person_id == person_id)
        query = query.where(theirs).order_by(results.c.at.desc(), results.c.task_id.desc())
        lines = [Answered(**row._asdict()) for row in scope.connection.execute(query.offset(page * PAGE).limit(PAGE))]
        return lines, scope.connection.execute(sa.select(sa.func.count()).where(theirs)).scalar_one()


def author(campus: Campus, actor: Person, class_id: int, task_id: int) -> str:
    """The name of the student who was set this task."""
    with reading(campus, actor, Selection(class_id)) as scope:
        task = belonging.task_within(scope.connection, scope.may, task_id)
        return members.names_in(scope.connection, class_id)[task.person_id]
