"""From a topic to its worst question, and from that to its commonest mistake."""

from dataclasses import dataclass

import numpy as np

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights import mistakes, topics
from quizkit.course.reports.insights.grid import Grid
from quizkit.course.reports.insights.mistakes import CommonMistake, Explained
from quizkit.course.reports.insights.rates import Rate
from quizkit.course.reports.insights.scope import Scope, Selection, reading
from quizkit.store.tables import results


@dataclass(frozen=True)
class QuestionRate:
    template: str
    topic: str
    check: bool
    students: int
    rate: Rate | None  # none if every answer had a hint


@dataclass(frozen=True)
class Lesson:
    """One question to reteach. `mistake` is one of `mistakes`, and is none only if no wrong answer has a name."""

    question: QuestionRate
    mistakes: list[CommonMistake]
    mistake: CommonMistake | None
    explained: Explained | None


@dataclass(frozen=True)
class Trail:
    """A lesson, with the other topics and its own topic's other questions, worst first."""

    topics: dict[str, Rate | None]
    questions: list[QuestionRate]
    lesson: Lesson


def follow(
    campus: Campus,
    actor: Person,
    selection: Selection,
    topic: str | None = None,
    template: str | None = None,
    mistake: str | None = None,
) -> Trail | None:
    """The worst stands in for a topic, template or mistake that is not given, or has no answers."""
    with reading(campus, actor, selection) as scope:
        grid = Grid.of(scope)
        if not (ranked := worst_first(grid)):
            return None
        rates: dict[str, Rate | None] = {each.topic: each.rate for each in topics.weakest_first(grid)}
        rates |= {each.topic: None for each in ranked if each.topic not in rates}
        in_topic = [each for each in ranked if each.topic == topic]
        named = [each for each in in_topic or ranked if each.template == template]
        weakest_topic = next(iter(rates))
        question = (named or in_topic or [each for each in ranked if each.topic == weakest_topic])[0]
        made = mistakes.tally(scope, results.c.template == question.template)
        beside = [each for each in ranked if each.topic == question.topic]
        return Trail(rates, beside, for_question(scope, question, made, mistake))


def worst_first(grid: Grid) -> list[QuestionRate]:
    """Predictions come after checks, since they are made before teaching, and few answers come after many."""
    found = []
    for at, template in enumerate(grid.templates):
        if students := int(np.count_nonzero(grid.tried[:, at])):
            rate = Rate.across(grid.right[:, at], grid.alone[:, at]) if grid.alone[:, at].any() else None
            found.append(QuestionRate(template, grid.topics[at], bool(grid.checks[at]), students, rate))

    def rank(each: QuestionRate) -> tuple[float, ...]:
        return (each.rate.share == 1, not each.check, each.rate.few, each.rate.share) if each.rate else (2,)

    return sorted(found, key=rank)


def for_question(
    scope: Scope, question: QuestionRate, made: mistakes.MistakeTally, mistake: str | None = None
) -> Lesson:
    common = [each for each in made.by_template if each.template == question.template]
    chosen = next(iter([each for each in common if each.name == mistake] or common), None)
    return Lesson(question, common, chosen, mistakes.explain(scope, chosen) if chosen else None)
