"""What to reteach tomorrow, and to whom: the opening page's answers, from one moment's data."""

from dataclasses import dataclass

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights import lessons, mistakes, students, topics
from quizkit.course.reports.insights.examples import Example
from quizkit.course.reports.insights.grid import Grid
from quizkit.course.reports.insights.scope import Selection, reading

MISTAKES = 5


@dataclass(frozen=True)
class Overview:
    enrolled: int
    answering: int
    answers: int
    standings: list[students.StudentStanding]
    absences: list[students.Absence]
    topics: list[topics.TopicRate]
    mistakes: list[mistakes.CommonMistake]
    examples: list[Example]  # one of each mistake
    lesson: lessons.Lesson | None  # the worst question of the weakest topic that has a wrong answer


def of_class(campus: Campus, actor: Person, selection: Selection) -> Overview:
    with reading(campus, actor, selection) as scope:
        grid, made = Grid.of(scope), mistakes.tally(scope)
        weakest = topics.weakest_first(grid)
        topic = next((each.topic for each in weakest if each.rate.share < 1), None)
        worst = next((each for each in lessons.worst_first(grid) if each.topic == topic), None)
        lesson = lessons.for_question(scope, worst, made) if worst else None
        common = made.pooled[:MISTAKES]
        examples = [mistakes.explain(scope, each).example for each in common]
    return Overview(
        enrolled=len(grid.names),
        answering=int(grid.tried.any(axis=1).sum()),
        answers=int(grid.tried.sum()),
        standings=students.standings(grid),
        absences=students.absences(grid),
        topics=weakest,
        mistakes=common,
        examples=examples,
        lesson=lesson,
    )
