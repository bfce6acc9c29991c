"""A campus with a clock that tests move, a class in it, and short ways to do what people do."""

import shutil
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa

from quizkit.authoring.catalogue import Shelf
from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import homework, next_task, practice, sittings
from quizkit.course.campus import Campus
from quizkit.course.people import accounts, classes, sessions
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.work import drafts, tasks
from tests.support.databases import reopened

EXERCISES = Path(__file__).parent / "exercises"


@dataclass
class Clock:
    time: datetime = datetime(2027, 3, 1, 12, tzinfo=UTC)

    def __call__(self):
        return self.time

    def advance(self, **span):
        self.time += timedelta(**span)


def open_template(campus, person, template):
    """The id of the task that the player gets when it asks for this template."""
    return next_task.fetch(campus, person, next_task.Wish(template=template)).card.id


class School:
    """The class "stats", in New York, with its instructor `teacher` and the students `ana` and `ben`."""

    def __init__(self, campus):
        self.campus = campus
        self.teacher = self.person("teacher", Role.INSTRUCTOR)
        self.stats = classes.create(campus, self.teacher, "stats", timezone="America/New_York")
        self.ana, self.ben = self.enrol("ana"), self.enrol("ben")

    def person(self, login, role=Role.STUDENT):
        """An account with no password, which saves hashing one."""
        with self.campus.db.write() as connection:
            return accounts.create(connection, login, login.title(), "", role, self.campus.now())

    def enrol(self, login, role=Role.STUDENT, into=None):
        person = self.person(login)
        classes.set_role(self.campus, OPERATOR, (into or self.stats).id, login, role)
        return person

    def guest(self):
        return sessions.who(self.campus, sessions.start_as_guest(self.campus, "127.0.0.1"))

    def task(self, task_id):
        with self.campus.db.read() as connection:
            return tasks.load(connection, [task_id])[0]

    def keys(self, task_id):
        return tuple(part.answer.shown_key for part in self.task(task_id).variant.item.parts)

    def practise(self, student, template, *tries, confidence=None):
        """Open a template and submit each try: "right", "mistake", or the text itself. Gives the task's id."""
        task_id = open_template(self.campus, student, template)
        for number, text in enumerate(tries, 1):
            practice.submit(self.campus, student, task_id, number, self.texts(task_id, text), confidence)
        return task_id

    def texts(self, task_id, text):
        answer = self.task(task_id).variant.item.answer
        if text == "mistake":
            return (answer.mistake_text(answer.mistakes[0]),)
        return self.keys(task_id) if text == "right" else (text,) if isinstance(text, str) else tuple(text)

    def quiz(self, *templates, **settings):
        plan = {"id": "week-1", "title": "Week 1", "questions": [{"template": id} for id in templates], **settings}
        return quizzes.save(self.campus, self.teacher, self.stats.id, read_plan(plan))

    def type_in(self, student, task_id, text):
        changes = drafts.retyped(self.task(task_id).draft, self.texts(task_id, text))
        return drafts.save(self.campus, student, task_id, changes)

    def sit(self, student, quiz, *answers, hand_in=True):
        """Begin a quiz and type the answers, given as for `practise`. Gives the attempt as its student sees it."""
        sitting_id = sittings.begin(self.campus, student, quiz.id)
        for card, text in zip(sittings.view(self.campus, student, sitting_id).cards, answers, strict=False):
            self.type_in(student, card.id, text)
        if hand_in:
            sittings.hand_in(self.campus, student, sitting_id)
        return sittings.view(self.campus, student, sitting_id)

    def answer(self, student, quiz, number, text):
        """One try at a question of homework, on its waiting variant or a fresh one. Gives the card after it."""
        task_id = homework.again(self.campus, student, sittings.begin(self.campus, student, quiz.id), number)
        return practice.submit(self.campus, student, task_id, 1, self.texts(task_id, text)).card

    def rows(self, table):
        with self.campus.db.read() as connection:
            return connection.execute(sa.select(table).order_by(*table.primary_key)).all()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def exercises(tmp_path):
    """A copy of the small templates, which a test may edit."""
    return Path(shutil.copytree(EXERCISES, tmp_path / "exercises", ignore=shutil.ignore_patterns("__pycache__")))


@pytest.fixture
def campus(target, exercises, clock):
    database = reopened(target)
    yield Campus(database, Shelf([exercises], check_every=0), clock)
    database.close()


@pytest.fixture
def school(campus):
    return School(campus)
