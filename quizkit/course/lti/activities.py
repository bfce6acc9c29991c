"""What a link in the LMS can open. It names a quiz by the id in its file, so it still works in a copy of the class."""

from dataclasses import dataclass
from fractions import Fraction

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.answering import arranging
from quizkit.course.campus import Campus
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.reports import gradebook
from quizkit.store.tables import lti_columns

QUIZ, TOPIC = "quiz:", "topic:"


@dataclass(frozen=True)
class Activity:
    id: str
    title: str
    group: str
    possible: Fraction | None = None  # practice has no grade
    quiz_id: int | None = None
    has_column: bool = False


# It has a column and no link. A column's points are fixed while the number of rounds grows, so it is out of 100.
PARTICIPATION = Activity("participation", gradebook.PARTICIPATION, "", Fraction(100))


def of_quiz(quiz: Quiz, *, has_column: bool = False) -> Activity:
    group = "Homework" if quiz.plan.homework else "Quizzes"
    return Activity(QUIZ + quiz.plan.id, quiz.plan.title, group, quiz.plan.possible, quiz.id, has_column)


def offered(campus: Campus, actor: Person, class_id: int, course_id: int) -> list[Activity]:
    """The class's quizzes and homework, and the topics that it does not hide."""
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        graded = set(connection.scalars(sa.select(lti_columns.c.quiz_id).filter_by(course_id=course_id)))
        found = [of_quiz(quiz, has_column=quiz.id in graded) for quiz in quizzes.of_class(connection, class_id)]
        outline = arranging.stored(connection, class_id)
    catalogue = outline.arrange(campus.catalogue)
    hidden = {id for id, note in outline.topics.items() if note.hidden}
    topics = [
        Activity(TOPIC + id, catalogue.topic_title(id), "Topics to practise")
        for id in catalogue.topics
        if id not in hidden and any(each.practice for each in catalogue.templates_on(id))
    ]
    return sorted(found, key=lambda each: each.group == "Homework") + topics
