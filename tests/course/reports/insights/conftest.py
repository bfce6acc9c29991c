import itertools

import pytest

from quizkit.course.reports.insights.scope import Selection
from quizkit.course.work import marking, summaries, tasks
from quizkit.course.work.tasks import Pick


@pytest.fixture
def ask(school):
    """Put a question about the class as its instructor."""

    def ask(question, *more, **filters):
        return question(school.campus, school.teacher, Selection(school.stats.id, **filters), *more)

    return ask


@pytest.fixture
def play(school):
    """Answer seeded variants through the real grader. `reply` gives a student's text, or None for the key."""
    seeds = itertools.count()

    def play(students, templates, reply):
        now, catalogue = school.campus.now(), school.campus.catalogue
        with school.campus.db.write() as connection:
            for student in students:
                picks = [Pick(catalogue.template(id).variant(next(seeds))) for id in templates]
                answered = []
                for task in tasks.load(connection, tasks.assign(connection, student.id, picks, now)):
                    texts = [reply(student, task.variant) or task.variant.item.answer.shown_key]
                    given = marking.verdicts(connection, task.variant, texts, now)
                    answered.append(marking.record(connection, task, texts, None, given, now))
                summaries.refresh(connection, answered)

    return play


@pytest.fixture
def crowd(school):
    return [school.ana, school.ben, *(school.enrol(f"student-{number}") for number in range(22))]
