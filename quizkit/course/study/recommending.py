"""What a student should practise next, and why: reviews that are due, mistakes that recur, and weak topics."""

import functools
import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, tzinfo
from statistics import fmean

import fsrs

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import Template, TemplateFault
from quizkit.course.answering.next_task import Want, mistakes_of
from quizkit.course.answering.syllabus import Offer
from quizkit.course.study.mastery import WEAK_BELOW, Mastery
from quizkit.course.study.progress import Record, Result
from quizkit.phrases import counted, in_words

CURED_AFTER = 3  # right answers in a row where the mistake could have been made

_NOT_STARTED = "You have not yet worked out an exercise on this topic without a hint."
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RATINGS = ((0.5, fsrs.Rating.Again), (0.8, fsrs.Rating.Hard))


def recommend(
    record: Record, offered: Offer, catalogue: Catalogue, length: int, now: datetime, chance: random.Random
) -> list[Want]:
    """Take from each kind of need in turn. One slot goes to a new topic, and more when there is no other need."""
    last_met = {result.template: result.at.timestamp() for result in record.results}
    chosen: list[Want] = []

    def pick(pool: Sequence[Template], reason: str, mistake: str | None = None) -> Want:
        """Of those not yet chosen, the one met longest ago. Only checks show what was learnt."""
        taken = [want.template.id for want in chosen]
        ranks = {t.id: (taken.count(t.id), t.kind != "check", last_met.get(t.id, 0), chance.random()) for t in pool}
        return Want(min(pool, key=lambda template: ranks[template.id]), reason, mistake)

    def reviews() -> Iterator[Want]:
        for topic, last in due_topics(record.results, now, record.zone):
            if topic in offered.topics:
                ago = counted((now.astimezone(record.zone).date() - last).days, "day")
                yield pick(offered.on(topic), f"Due for review: you last practised this without hints {ago} ago.")

    def mistakes() -> Iterator[Want]:
        for habit in record.habits:
            pool = [template for template in offered.templates.values() if habit.mistake in _diagnosed(template)]
            since = [
                each.right for each in record.results if each.at > habit.at and each.template in {t.id for t in pool}
            ]
            if pool and not (len(since) >= CURED_AFTER and all(since[-CURED_AFTER:])):
                reason = f"For a mistake that you made {habit.count} times: {in_words(habit.mistake).lower()}."
                yield pick(pool, reason, habit.mistake)

    def weakest(below: float, why: str) -> Iterator[Want]:
        means = {topic: record.mastery.get(topic, Mastery()).mean for topic in offered.topics}
        for topic in sorted((topic for topic in means if means[topic] < below), key=means.__getitem__):
            mastery = (
                f"in {catalogue.topic_title(topic)}, your chance of being right first time is about {means[topic]:.0%}"
            )
            yield pick(offered.on(topic), f"{why}: {mastery}." if topic in record.mastery else _NOT_STARTED)

    def new() -> Iterator[Want]:
        for topic in offered.topics:
            if topic not in record.mastery:
                pool = offered.on(topic)
                if pool[0].kind == "predict" and pool[0].id not in last_met:
                    yield Want(pool[0], "A new topic starts with a prediction.")
                yield pick(pool, _NOT_STARTED)

    def needs() -> Iterator[Want]:
        return _in_turn(reviews(), mistakes(), weakest(WEAK_BELOW, "A weak topic"))

    fresh = new()
    _fill(chosen, needs(), max(1, length - 1))
    _fill(chosen, fresh, min(length, len(chosen) + 1))
    _fill(chosen, needs(), length)
    _fill(chosen, fresh, length)
    while offered.templates and len(chosen) < length:
        _fill(chosen, weakest(1, "To keep it fresh"), length)
    return chosen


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


def _fill(chosen: list[Want], wants: Iterator[Want], up_to: int) -> None:
    for want in itertools.islice(wants, max(0, up_to - len(chosen))):
        chosen.append(want)  # one at a time, since each pick looks at those before it


def _in_turn(*queues: Iterator[Want]) -> Iterator[Want]:
    waiting = list(queues)
    while waiting:
        queue = waiting.pop(0)
        if want := next(queue, None):
            yield want
            waiting.append(queue)


@functools.lru_cache(maxsize=2048)
def _diagnosed(template: Template) -> set[str]:
    """The mistakes that a template's variants name, as far as a few of them show."""
    try:
        return {name for seed in range(8) for name in mistakes_of(template.variant(seed))}
    except TemplateFault:  # logged if it is ever served
        return set()
