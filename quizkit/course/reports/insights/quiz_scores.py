"""How did each quiz go: its scores, who finished it, and how reliably it tells students apart."""

import functools
from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.answering.sittings import settle
from quizkit.course.campus import Campus
from quizkit.course.quizzes import quizzes, scores, terms
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.reports.insights import statistics
from quizkit.course.reports.insights.rates import FEW
from quizkit.course.reports.insights.scope import Scope, Selection, reading
from quizkit.store.tables import results, sittings, tasks

PAGE = 4
BINS = 10


@dataclass(frozen=True)
class QuizReport:
    quiz: Quiz
    enrolled: int  # students who are meant to do it, or have begun it
    under_way: int  # students who have begun, and have handed in nothing yet
    outside: int  # students who handed in only outside the chosen days
    scores: list[Fraction]  # the one that counts for each student who handed in within them, lowest first
    alpha: float | None
    late: int  # how many of those scores come from late work

    @property
    def not_begun(self) -> int:
        return self.enrolled - self.under_way - self.outside - len(self.scores)

    @property
    def histogram(self) -> list[int]:
        """Students in each tenth of the points. A score on a boundary goes up, but full marks join the top tenth."""
        bins = Counter(min(BINS - 1, score * BINS // (self.quiz.plan.possible or 1)) for score in self.scores)
        return [bins[at] for at in range(BINS)]


def reports(campus: Campus, actor: Person, selection: Selection, page: int = 0) -> tuple[list[QuizReport], int]:
    """One page of quizzes, the one most recently begun first, and how many there are in all."""
    settle(campus)
    with reading(campus, actor, selection) as scope:
        chosen = [
            q for q in quizzes.of_class(scope.connection, selection.class_id) if selection.quiz_id in (None, q.id)
        ]
        when = sa.func.coalesce(sittings.c.handed_in_at, sittings.c.started_at)
        counted = scope.holds(*sittings.c["person_id", "quiz_id", "id"], when)
        firsts = sa.select(sittings.c.quiz_id, sa.func.min(sittings.c.id)).where(counted).group_by(sittings.c.quiz_id)
        began = dict(scope.connection.execute(firsts).all())
        chosen.sort(key=lambda quiz: -began.get(quiz.id, 0))
        enrolled = scope.student_ids()
        shown = chosen[page * PAGE : (page + 1) * PAGE]
        found = [_report(scope, quiz, counted & (sittings.c.quiz_id == quiz.id), enrolled) for quiz in shown]
    return found, len(chosen)


def _report(scope: Scope, quiz: Quiz, which: sa.ColumnElement[bool], enrolled: set[int]) -> QuizReport:
    ever = scope.at_any_date().holds(*sittings.c["person_id", "quiz_id", "id", "started_at"])
    ever &= sittings.c.quiz_id == quiz.id
    attempts = defaultdict(list)
    for score in scores.of_sittings(scope.connection, ever):
        attempts[score.person_id].append(score)
    students = sa.select(sittings.c.person_id).distinct()
    begun = scope.connection.scalars(students.where(ever)).all()
    within = scope.connection.scalars(students.where(which, scores.SCORED)).all()
    kept = sorted(scores.kept(quiz.plan, attempts[person_id]) or Fraction(0) for person_id in within)
    firsts = which & sittings.c.id.in_([each[0].sitting_id for each in attempts.values()])
    alpha = None if quiz.plan.homework else _alpha(scope, firsts)  # trying until it is right tells nobody apart
    late = sum(each.late for person_id in within if (each := scores.counting(quiz.plan, attempts[person_id])))
    expected = {id for id, each in terms.of_everyone(scope.connection, quiz.id, quiz.plan).items() if each.expected}
    return QuizReport(
        quiz=quiz,
        enrolled=len((enrolled & expected) | set(begun)),
        under_way=len(begun) - len(attempts),
        outside=len(attempts) - len(kept),
        scores=kept,
        alpha=alpha,
        late=late,
    )


def _alpha(scope: Scope, firsts: sa.ColumnElement[bool]) -> float | None:
    """Over first attempts, with each question's position as an item. An attempt of an unusual length is left out."""
    # As text, since the same few fractions come up again and again.
    query = sa.select(tasks.c.sitting_id, sa.cast(tasks.c.points, sa.Text), sa.cast(results.c.credit, sa.Text))
    query = query.join_from(tasks, results).where(tasks.c.sitting_id.in_(sa.select(sittings.c.id).where(firsts)))
    number = functools.cache(lambda text: float(Fraction(text)))
    earned = defaultdict(list)
    for sitting_id, points, credit in scope.connection.execute(query.order_by(tasks.c.id)):
        earned[sitting_id].append(number(points) * number(credit))
    lengths = Counter(map(len, earned.values()))
    usual = max(lengths, key=lengths.__getitem__, default=0)
    rows = [row for row in earned.values() if len(row) == usual]
    return statistics.cronbach_alpha(rows) if len(rows) >= FEW else None
