"""Which of a student's attempts at a quiz counts."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.people import staff
from quizkit.course.quizzes import lateness, quizzes, scores
from quizkit.course.quizzes.scores import Earning, Score
from quizkit.course.work import belonging
from quizkit.store.tables import sittings, tasks


@dataclass(frozen=True)
class Placing:
    """One handed-in attempt, the `number`th of those that its student has handed in at that quiz.

    In homework it is one `answer` instead, the `number`th to its question.
    """

    number: int
    of: int
    counts: bool
    score: Score
    answer: Earning | None = None

    def __str__(self) -> str:
        counts = "counts" if self.counts else "does not count"
        if self.answer:
            return f"Try {self.number} of {self.of}{lateness.mark(self.answer.percent)}: {counts}"
        points = f"{scores.shown(self.score.earned)} of {scores.points(self.score.possible)}"
        return f"Attempt {self.number} of {self.of}, {points}{lateness.mark(self.score.percent)}: {counts}"


def of_tasks(campus: Campus, actor: Person, class_id: int, task_ids: Collection[int]) -> dict[int, Placing]:
    """By task id, for those that are in a handed-in attempt, or are answers to homework."""
    ours = belonging.task_ids(class_id, sittings.c.quiz_id.is_not(None), among=task_ids)
    with campus.db.read() as connection:
        ours = ours.where(staff.reach(connection, actor, class_id).covers(tasks.c.person_id))
        asked = connection.execute(ours.add_columns(tasks.c.sitting_id, tasks.c.person_id, sittings.c.quiz_id)).all()
        people, quiz_ids = {row.person_id for row in asked}, {row.quiz_id for row in asked}
        which = sittings.c.person_id.in_(people) & sittings.c.quiz_id.in_(quiz_ids) & ~sittings.c.preview
        made = defaultdict(list)
        for score in scores.of_sittings(connection, which):
            made[score.person_id, score.quiz_id].append(score)
        plans = {quiz.id: quiz.plan for quiz in quizzes.of_class(connection, class_id)}
        homework = {row.sitting_id for row in asked if plans[row.quiz_id].homework}
        answers = scores.earnings(connection, homework) if homework else {}
    placings = {}
    for (_, quiz_id), attempts in made.items():
        counted = scores.counting(plans[quiz_id], attempts)
        for number, score in enumerate(attempts, 1):
            placings[score.sitting_id] = Placing(number, len(attempts), score is counted, score)
    found = {}
    for row in asked:
        if answer := answers.get(row.id):
            whole, same = placings[row.sitting_id], (answer.sitting_id, answer.question)
            rivals = [each for each in answers.values() if (each.sitting_id, each.question) == same]
            counts = whole.counts and scores.best(rivals) is answer
            found[row.id] = Placing(rivals.index(answer) + 1, len(rivals), counts, whole.score, answer)
        elif row.sitting_id in placings and row.sitting_id not in homework:
            found[row.id] = placings[row.sitting_id]
    return found
