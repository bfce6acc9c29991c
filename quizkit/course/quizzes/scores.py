"""Quiz scores, as exact fractions. Every page and every export takes them from here."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

import sqlalchemy as sa

from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.store.tables import results, sittings, tasks


@dataclass(frozen=True)
class Score:
    sitting_id: int
    person_id: int
    quiz_id: int
    earned: Fraction
    possible: Fraction


def of_sittings(connection: sa.Connection, which: sa.ColumnElement[bool]) -> list[Score]:
    """The scores of the handed-in attempts among `which`, oldest first."""
    handed_in = which & sittings.c.handed_in_at.is_not(None)
    earned: dict[int, Fraction] = defaultdict(Fraction)
    # Counted in SQL, so that only a few fractions are added for each attempt.
    credits = sa.select(sittings.c.id, tasks.c.points, results.c.credit, sa.func.count())
    credits = credits.select_from(sittings.join(tasks).join(results)).where(handed_in)
    for sitting_id, points, credit, count in connection.execute(
        credits.group_by(sittings.c.id, tasks.c.points, results.c.credit)
    ):
        earned[sitting_id] += points * credit * count
    rows = connection.execute(
        sa.select(*sittings.c["id", "person_id", "quiz_id", "free_points", "possible"])
        .where(handed_in)
        .order_by(sittings.c.id)
    )
    return [Score(row.id, row.person_id, row.quiz_id, row.free_points + earned[row.id], row.possible) for row in rows]


def attempts_at(connection: sa.Connection, quiz_ids: Collection[int]) -> dict[tuple[int, int], list[Score]]:
    """The handed-in attempts, previews aside, for each person and quiz id."""
    attempts = defaultdict(list)
    for score in of_sittings(connection, sittings.c.quiz_id.in_(quiz_ids) & ~sittings.c.preview):
        attempts[score.person_id, score.quiz_id].append(score)
    return attempts


def counting(plan: QuizPlan, attempts: Sequence[Score]) -> Score | None:
    """The attempt that counts. Of equally good ones, the first is the best."""
    if not attempts:
        return None
    return max(attempts, key=lambda each: scaled(plan, each)) if plan.keep == "best" else attempts[-1]


def scaled(plan: QuizPlan, score: Score) -> Fraction:
    """An attempt's score, out of the quiz's points as they now stand."""
    return score.earned * plan.possible / score.possible if score.possible else Fraction(0)


def kept(plan: QuizPlan, attempts: Sequence[Score]) -> Fraction | None:
    """The score that counts. None is a blank, which is not a zero."""
    score = counting(plan, attempts)
    return None if score is None else scaled(plan, score)


def table(connection: sa.Connection, quizzes: Sequence[Quiz]) -> dict[tuple[int, int], Fraction]:
    """The score that counts for each person and quiz id, where there is one. Call `sittings.settle` first."""
    plans = {quiz.id: quiz.plan for quiz in quizzes}
    return {key: kept(plans[key[1]], each) or Fraction(0) for key, each in attempts_at(connection, plans).items()}


def shown(points: Fraction) -> str:
    """Points to at most two decimal places, a half rounding up."""
    return f"{Decimal(int(abs(points) * 100 + Fraction(1, 2)) * (-1 if points < 0 else 1)).scaleb(-2).normalize():f}"
