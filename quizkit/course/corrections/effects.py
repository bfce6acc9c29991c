"""What a correction would do to students' scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import sqlalchemy as sa

from quizkit.course.people import members
from quizkit.course.quizzes import quizzes, scores
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.scores import Supposing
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


class EffectsTable(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Effects:
    scores: tuple[ScoreChange, ...]
    answers: tuple[AnswerChange, ...]
    skipped: tuple[Skipped, ...]

    def tables(self) -> list[EffectsTable]:
        """Those that have any rows, in words that the page and the command share."""
        whose, points = ("Student", "Login", "Where"), ("Before", "After", "Change")
        tables = [
            EffectsTable(
                "Quiz scores",
                (*whose, *points, "Out of"),
                [(*row.whose.cells, *_points(row), scores.shown(row.possible)) for row in self.scores],
            ),
            EffectsTable(
                "Answers",
                (*whose, "Template", "Try", "Answer", *points),
                [
                    (*row.whose.cells, row.template, str(row.number), " | ".join(row.texts)[:80], *_points(row))
                    for row in self.answers
                ],
            ),
            EffectsTable(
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
    for task, after in changes:
        for number, (old, new) in enumerate(zip(task.tries, after.tries, strict=True), 1):
            was, now = (task.points * task.credit(tried) for tried in (old, new))
            if was != now:
                owner = whose(task.person_id, task.quiz_id)
                answers.append(AnswerChange(owner, task.variant.template, number, new.marked_texts, was, now))
    touched = {task.quiz_id: plans[task.quiz_id] for task, _ in changes if task.quiz_id}
    credits = {after.id: after.credit(after.tries[-1]) for _, after in changes if after.quiz_id and after.tries}
    totals = [
        ScoreChange(whose(person_id, quiz_id), was, now, plans[quiz_id].possible)
        for (person_id, quiz_id), (was, now) in kept_scores(connection, touched, Supposing(credits, {}, {})).items()
        if was != now
    ]
    left = [Skipped(whose(task.person_id, task.quiz_id), task.variant.template, why) for task, why in skipped]
    return Effects(
        tuple(sorted(totals, key=by_name)), tuple(sorted(answers, key=by_name)), tuple(sorted(left, key=by_name))
    )


def kept_scores(
    connection: sa.Connection, plans: Mapping[int, QuizPlan], supposing: Supposing
) -> dict[tuple[int, int], tuple[Fraction, ...]]:
    """Before and after, for each person and quiz. A gain may change which attempt is the best, or not count at all."""
    before, after = scores.attempts_at(connection, plans), scores.attempts_at(connection, plans, supposing)
    return {
        key: tuple(scores.kept(plans[key[1]], each[key]) or Fraction(0) for each in (before, after)) for key in before
    }


def _points(row: ScoreChange | AnswerChange) -> tuple[str, str, str]:
    change = row.after - row.before
    sign = "+" if change > 0 else ""
    return scores.shown(row.before), scores.shown(row.after), sign + scores.shown(change)
