"""What a correction would do to students' scores."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import sqlalchemy as sa

from quizkit.course.people import members
from quizkit.course.quizzes import quizzes, scores
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.work.tasks import Task


@dataclass(frozen=True)
class Whose:
    """Two students may share a name, so it comes with their login. `quiz` is the quiz's own id, or none in practice."""

    student: str
    login: str
    quiz: str | None

    @property
    def cells(self) -> tuple[str, str, str]:
        return self.student, self.login, self.quiz or "practice"


@dataclass(frozen=True)
class ScoreChange:
    """The score that counts on a quiz, in points."""

    whose: Whose
    before: Fraction
    after: Fraction
    possible: Fraction


@dataclass(frozen=True)
class AnswerChange:
    """One try at one question, in points. A practice question is worth one."""

    whose: Whose
    template: str
    number: int
    texts: tuple[str, ...]
    before: Fraction
    after: Fraction


@dataclass(frozen=True)
class Skipped:
    whose: Whose
    template: str
    why: str


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Effects:
    scores: tuple[ScoreChange, ...]
    answers: tuple[AnswerChange, ...]
    skipped: tuple[Skipped, ...]

    def tables(self) -> list[Table]:
        """Those that have any rows, in words that the page and the command share."""
        whose, points = ("Student", "Login", "Where"), ("Before", "After", "Change")
        tables = [
            Table(
                "Quiz scores",
                (*whose, *points, "Out of"),
                [(*row.whose.cells, *_points(row), scores.shown(row.possible)) for row in self.scores],
            ),
            Table(
                "Answers",
                (*whose, "Template", "Try", "Answer", *points),
                [
                    (*row.whose.cells, row.template, str(row.number), " | ".join(row.texts)[:80], *_points(row))
                    for row in self.answers
                ],
            ),
            Table(
                "Skipped",
                (*whose, "Template", "Why"),
                [(*row.whose.cells, row.template, row.why) for row in self.skipped],
            ),
        ]
        return [table for table in tables if table.rows]


def effects_of(
    connection: sa.Connection, class_id: int, changes: Sequence[tuple[Task, Task]], skipped: Sequence[tuple[Task, str]]
) -> Effects:
    """From each changed task before and after, and each skipped one with the reason. All are in order of name."""
    roster = {place.person_id: place for place in members.in_class(connection, class_id)}
    plans = {quiz.id: quiz.plan for quiz in quizzes.of_class(connection, class_id)}

    def whose(person_id: int, quiz_id: int | None) -> Whose:
        return Whose(roster[person_id].details.name, roster[person_id].login, plans[quiz_id].id if quiz_id else None)

    def by_name(row: ScoreChange | AnswerChange | Skipped) -> tuple[str, str]:
        return row.whose.student.casefold(), row.whose.login

    answers = []
    gains: dict[int, Fraction] = defaultdict(Fraction)
    for task, after in changes:
        for number, (old, new) in enumerate(zip(task.tries, after.tries, strict=True), 1):
            was, now = (task.points * task.credit(tried) for tried in (old, new))
            if was != now:
                owner = whose(task.person_id, task.quiz_id)
                answers.append(AnswerChange(owner, task.variant.template, number, new.marked_texts, was, now))
                if task.quiz_id and task.sitting_id and number == len(task.tries):
                    gains[task.sitting_id] += now - was
    touched = {task.quiz_id: plans[task.quiz_id] for task, _ in changes if task.quiz_id}
    totals = [
        ScoreChange(whose(person_id, quiz_id), was, now, plans[quiz_id].possible)
        for (person_id, quiz_id), (was, now) in _kept_scores(connection, touched, gains).items()
        if was != now
    ]
    left = [Skipped(whose(task.person_id, task.quiz_id), task.variant.template, why) for task, why in skipped]
    return Effects(
        tuple(sorted(totals, key=by_name)), tuple(sorted(answers, key=by_name)), tuple(sorted(left, key=by_name))
    )


def _kept_scores(
    connection: sa.Connection, plans: Mapping[int, QuizPlan], gains: Mapping[int, Fraction]
) -> dict[tuple[int, int], tuple[Fraction, Fraction]]:
    """Before and after, for each person and quiz. A gain may change which attempt is the best, or not count at all."""
    kept = {}
    for (person_id, quiz_id), before in scores.attempts_at(connection, plans).items():
        after = [replace(each, earned=each.earned + gains.get(each.sitting_id, 0)) for each in before]
        was, now = (scores.kept(plans[quiz_id], each) or Fraction(0) for each in (before, after))
        kept[person_id, quiz_id] = was, now
    return kept


def _points(row: ScoreChange | AnswerChange) -> tuple[str, str, str]:
    change = row.after - row.before
    return scores.shown(row.before), scores.shown(row.after), "+" * (change > 0) + scores.shown(change)
