"""Fills a database with simulated responses quickly: `python -m benchmarks.bulk FILE COUNT`.

The real grader marks a small stock of answers to real variants, and every response copies one of them. Each task has a
variant row of its own, as nearly every real one does. `summaries.rebuild` would change nothing here.
"""

import math
import random
import sys
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import timedelta
from fractions import Fraction

import sqlalchemy as sa

from quizkit.answers import Status
from quizkit.authoring.catalogue import SHIPPED
from quizkit.authoring.variant import Variant
from quizkit.course.access import OPERATOR, Person, Role
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.work import marking, summaries, variants
from quizkit.course.work.tasks import Draft, Task, Try
from quizkit.store import tables

SLUG = "bulk"
RESPONSES_EACH = 500
WEEKS = 12
QUIZ_LENGTH = 8
VARIANTS_EACH = 12


@dataclass(frozen=True)
class Filled:
    """The class, its instructor (who has no password), and its students' ids."""

    taught: classes.Class
    instructor: Person
    students: list[int]


@dataclass(frozen=True)
class Stock:
    """A variant, its stored row, and marked answers to it: each is its texts and their verdicts."""

    variant: Variant
    row: dict
    right: tuple
    wrong: list


def fill(campus, responses, *, responses_each=RESPONSES_EACH, seed=0):
    """Add the simulated class "bulk", with a term of practice and weekly quizzes: `responses` rows, or a few more."""
    taught = classes.create(campus, OPERATOR, SLUG, title="Simulated", timezone="America/New_York", simulated=True)
    term = Term(campus, taught, random.Random(seed))
    instructor = term.enrol("bulk-instructor", Role.INSTRUCTOR)
    size = max(1, responses // responses_each)
    students = [term.enrol(f"bulk-{number:05d}", Role.STUDENT, "ABCD"[number % 4]) for number in range(size)]
    ability = {student: term.chance.gauss(0.6, 0.9) for student in students}
    for week in range(WEEKS):
        for student in students:
            term.sit(student, ability[student], week, room=responses)
        # Students take turns, so that their rows are interleaved as real ones are.
        while term.answered < responses * (week + 1) // WEEKS:
            student = term.chance.choice(students)
            term.practise(student, ability[student], term.start + timedelta(weeks=WEEKS * term.answered / responses))
            if len(term.rows[tables.responses]) >= 20_000:
                term.flush()
        term.flush()
    term.finish()
    return Filled(taught, Person(instructor, "Bulk-Instructor", "bulk-instructor", Role.INSTRUCTOR), students)


class Term:
    """Rows waiting to be written, with ids handed out here. Nothing else may write meanwhile."""

    def __init__(self, campus, taught, chance):
        self.campus, self.taught, self.chance = campus, taught, chance
        self.start = campus.now() - timedelta(weeks=WEEKS, days=1)
        self.rows, self.answered = defaultdict(list), 0
        self.templates = list(campus.catalogue.templates)
        self.difficulty = {id: chance.gauss(0, 0.7) for id in self.templates}
        self.quizzes = [self._quiz(week) for week in range(WEEKS)]
        with campus.db.write() as connection:
            self.stock = {id: _stock(connection, campus, id) for id in self.templates}
            numbered = [table for table in tables.metadata.sorted_tables if "id" in table.c]
            self.last_id = {table: connection.scalar(sa.select(sa.func.max(table.c.id))) or 0 for table in numbered}

    def add(self, table, **row):
        if table in self.last_id:
            row["id"] = self.last_id[table] = self.last_id[table] + 1
        self.rows[table].append(row)
        return row.get("id")

    def flush(self):
        with self.campus.db.write() as connection:
            for table in tables.metadata.sorted_tables:
                if rows := self.rows.pop(table, None):
                    connection.execute(sa.insert(table), rows)

    def finish(self):
        """PostgreSQL's counters do not notice ids that are given to it."""
        with self.campus.db.write() as connection:
            if connection.dialect.name == "postgresql":
                for table, last in self.last_id.items():
                    counter = sa.func.pg_get_serial_sequence(table.name, "id")
                    connection.execute(sa.select(sa.func.setval(counter, max(last, 1))))

    def enrol(self, login, role, section=""):
        person = self.add(tables.people, login=login, name=login.title(), role=role, created_at=self.start)
        place = {"class_id": self.taught.id, "person_id": person, "role": role}
        self.add(tables.members, **place, name=login.title(), section=section)
        return person

    def sit(self, student, ability, week, room):
        if self.answered >= room or self.chance.random() < 0.05:
            return
        quiz, at = self.quizzes[week], self.start + timedelta(weeks=week, seconds=self.chance.randrange(600, 500_000))
        times = {"started_at": at - timedelta(minutes=10), "handed_in_at": at}
        points = {"free_points": Fraction(0), "possible": quiz.plan.possible}
        sitting = self.add(tables.sittings, person_id=student, quiz_id=quiz.id, **times, **points)
        for question in quiz.plan.questions:
            self._answer(student, ability, question.template, at, sitting, quiz.id)

    def practise(self, student, ability, at):
        self._answer(student, ability, self.chance.choice(self.templates), at)

    def _quiz(self, week):
        questions = [{"template": id} for id in self.chance.choices(self.templates, k=QUIZ_LENGTH)]
        plan = {"id": f"week-{week + 1}", "title": f"Week {week + 1}", "questions": questions, "mark_predictions": True}
        return quizzes.save(self.campus, OPERATOR, self.taught.id, read_plan(plan))

    def _answer(self, student, ability, template, at, sitting=None, quiz=None):
        chance, stock = self.chance, self.chance.choice(self.stock[template])
        variant = self.add(tables.variants, **stock.row, digest=f"bulk-{self.last_id[tables.variants]:09d}")
        served = at - timedelta(seconds=round(chance.lognormvariate(4.3, 0.6)))
        row = {"person_id": student, "variant_id": variant, "sitting_id": sitting, "points": Fraction(1), "reason": ""}
        row |= {"hints_seen": 0, "served_at": served, "finished_at": at}
        id = self.add(tables.tasks, **row)
        unset = {"deadline": None, "draft": Draft(()), "tries": ()}
        task = Task(id=id, variant=stock.variant, quiz_id=quiz, marked=True, **unset, **row)
        if not quiz and chance.random() < 0.03:
            self.add(tables.misreads, task_id=id, text="1 +", code="syntax", at=served)
        likely = 1 / (1 + math.exp(self.difficulty[template] - ability))
        while len(task.tries) < task.tries_allowed and not (task.tries and task.tries[-1].right):
            answer = stock.right if chance.random() < likely or not stock.wrong else chance.choice(stock.wrong)
            task = self._attempt(task, *answer, chance.choice([None, 60, 80, 95]), at)
        self.add(tables.all_results, **summaries.summary(task))

    def _attempt(self, task, texts, verdicts, confidence, at):
        shared = {"task_id": task.id, "attempt": len(task.tries) + 1, "hints_seen": 0, "confidence": confidence}
        grades = []
        for part, (text, verdict) in enumerate(zip(texts, verdicts, strict=True)):
            response = self.add(tables.responses, **shared, part=part, text=text, at=at)
            grades.append(marking.grade_of(verdict, response, task.variant_id))
            self.add(tables.all_grades, **vars(grades[-1]), at=at)
        self.answered += len(texts)
        return replace(task, tries=(*task.tries, Try(texts, tuple(grades), 0, confidence, at)))


def _stock(connection, campus, template):
    drawn = [campus.catalogue.template(template).variant(seed) for seed in range(VARIANTS_EACH)]
    stock = []
    for variant, id in zip(drawn, variants.store(connection, drawn), strict=True):
        stored = sa.select(*tables.variants.c["template", "topic", "kind", "draws", "snapshot_id"]).filter_by(id=id)
        keys = tuple(part.answer.shown_key for part in variant.item.parts)
        tried = [keys, *((slip, *keys[1:]) for slip in _slips(variant.item.parts[0].answer))]
        marked = [(texts, marking.verdicts(connection, variant, texts, campus.now())) for texts in tried]
        wrong = [each for each in marked if each[1][0].status in (Status.INCORRECT, Status.PARTIAL)]
        stock.append(Stock(variant, connection.execute(stored).one()._asdict(), marked[0], wrong))
    return stock


def _slips(answer):
    return [*map(answer.mistake_text, answer.mistakes), *answer.stray_texts()]


if __name__ == "__main__":
    filled = fill(Campus.open(sys.argv[1], [SHIPPED]), int(sys.argv[2]))
    print(f"The simulated class {SLUG} has {len(filled.students):,} students.")
