"""What to reteach tomorrow, and to whom: the opening page's three answers, from one moment's data."""

from dataclasses import dataclass

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights import mistakes, students, topics
from quizkit.course.reports.insights.grid import Grid
from quizkit.course.reports.insights.scope import Selection, reading

MISTAKES = 5


@dataclass(frozen=True)
class Overview:
    enrolled: int
    answering: int
    answers: int
    standings: list[students.Standing]
    absences: list[students.Absence]
    topics: list[topics.TopicRate]
    mistakes: list[mistakes.CommonMistake]


def of_class(campus: Campus, actor: Person, selection: Selection) -> Overview:
    with reading(campus, actor, selection) as scope:
        grid, common = Grid.of(scope), mistakes.commonest(scope, MISTAKES)
    return Overview(
        enrolled=len(grid.names),
        answering=int(grid.tried.any(axis=1).sum()),
        answers=int(grid.tried.sum()),
        standings=students.standings(grid),
        absences=students.absences(grid),
        topics=topics.weakest_first(grid),
        mistakes=common,
    )
