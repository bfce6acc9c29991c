"""Which of a student's attempts at a quiz counts."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.quizzes import quizzes, scores
from quizkit.course.quizzes.scores import Score
from quizkit.course.work import belonging
from quizkit.store.tables import sittings, tasks


@dataclass(frozen=True)
class Placing:
    """One handed-in attempt, the `number`th of those that its student has handed in at that quiz."""

    number: int
    of: int
    counts: bool
    score: Score

    def __str__(self) -> str:
        points = f"{scores.shown(self.score.earned)} of {scores.shown(self.score.possible)} points"
        return f"Attempt {self.number} of {self.of}, {points}: {'counts' if self.counts else 'does not count'}"


def of_tasks(campus: Campus, actor: Person, class_id: int, task_ids: Collection[int]) -> dict[int, Placing]:
    """By task id, for those that are in a handed-in attempt."""
    ours = belonging.task_ids(class_id, sittings.c.quiz_id.is_not(None), among=task_ids)
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        asked = connection.execute(ours.add_columns(tasks.c.sitting_id, tasks.c.person_id, sittings.c.quiz_id)).all()
        people, quiz_ids = {row.person_id for row in asked}, {row.quiz_id for row in asked}
        which = sittings.c.person_id.in_(people) & sittings.c.quiz_id.in_(quiz_ids) & ~sittings.c.preview
        made = defaultdict(list)
        for score in scores.of_sittings(connection, which):
            made[score.person_id, score.quiz_id].append(score)
        plans = {quiz.id: quiz.plan for quiz in quizzes.of_class(connection, class_id)}
    placings = {}
    for (_, quiz_id), attempts in made.items():
        counted = scores.counting(plans[quiz_id], attempts)
        for number, score in enumerate(attempts, 1):
            placings[score.sitting_id] = Placing(number, len(attempts), score is counted, score)
    return {row.id: placings[row.sitting_id] for row in asked if row.sitting_id in placings}
