"""Which class an address means, when it names only something in the class."""

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.people import classes, members
from quizkit.course.people.classes import Class
from quizkit.course.work import belonging
from quizkit.store.tables import quizzes


def classes_with(
    campus: Campus, actor: Person, quiz_id: int | None, task_id: int | None, person_id: int | None
) -> list[Class]:
    """The classes that the actor teaches which have the quiz, or else the task, or else the person."""
    taught = classes.taught(campus, actor)
    with campus.db.read() as connection:
        if quiz_id:
            class_id = connection.scalar(sa.select(quizzes.c.class_id).where(quizzes.c.id == quiz_id))
            return [each for each in taught if each.id == class_id]
        if task_id:
            return [each for each in taught if connection.scalar(belonging.task_ids(each.id, among=[task_id]))]
        return [each for each in taught if person_id and members.one(connection, each.id, person_id)]
