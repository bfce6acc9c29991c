"""What a student should go back to: exercises that they missed, and topics that are fading."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo
from statistics import fmean

import fsrs

from quizkit.authoring.template import Template
from quizkit.course.answering.paths import Path, StepState
from quizkit.course.study.progress import Record, Result

_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RATINGS = ((0.5, fsrs.Rating.Again), (0.8, fsrs.Rating.Hard))  # for a day whose mean score is below each


@dataclass(frozen=True)
class Review:
    """An exercise to do. Either `missed` exercises of its topic wait, or the topic has been left for `days`."""

    template: Template
    missed: int = 0
    days: int = 0


def wanted(paths: Sequence[Path], record: Record, now: datetime) -> list[Review]:
    """One for each topic: the latest misses first, and then what is most forgotten."""
    found = {}
    for path in sorted(paths, key=lambda path: -path.latest):
        if missed := [step for step in path.steps if step.state is StepState.AGAIN]:
            found[path.topic] = Review(missed[0].template, missed=len(missed))
    checks = {path.topic: [step for step in path.steps if step.template.kind == "check"] for path in paths}
    for topic, last in due_topics(record.results, now, record.zone):
        if topic not in found and checks.get(topic):
            oldest = min(checks[topic], key=lambda step: (step.state is StepState.NEW, step.latest))
            found[topic] = Review(oldest.template, days=(now.astimezone(record.zone).date() - last).days)
    return list(found.values())


def due_topics(results: Sequence[Result], now: datetime, zone: tzinfo = UTC) -> list[tuple[str, date]]:
    """Each topic that is due and the day of its last review, most forgotten first. A day's work is one review."""
    days: dict[str, dict[date, list[float]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        if result.evidence:
            days[result.topic][result.at.astimezone(zone).date()].append(result.score)
    due, today = [], _start_of(now.astimezone(zone).date())
    for topic, reviews in days.items():
        card = fsrs.Card(card_id=0)
        for day, scores in reviews.items():
            rating = next((rating for below, rating in _RATINGS if fmean(scores) < below), fsrs.Rating.Good)
            card, _ = _SCHEDULER.review_card(card, rating, _start_of(day))
        if card.due <= today:
            due.append((_SCHEDULER.get_card_retrievability(card, today), topic, day))
    return [(topic, last) for _, topic, last in sorted(due)]


def _start_of(day: date) -> datetime:
    """The scheduler counts spans of 24 hours in UTC, so it is given dates that are whole spans apart."""
    return datetime.combine(day, time.min, UTC)
