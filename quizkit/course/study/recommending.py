"""What a student should practise next, and why: reviews that are due, mistakes that recur, and weak topics."""

import functools
import itertools
from collections.abc import Iterator, Sequence
from datetime import datetime
from random import Random

from quizkit.authoring.template import Template, TemplateFault
from quizkit.course.answering.next_task import Want, mistakes_of
from quizkit.course.answering.syllabus import Offer
from quizkit.course.study.mastery import WEAK_BELOW, Mastery
from quizkit.course.study.progress import Record
from quizkit.course.study.reviews import due_topics
from quizkit.phrases import counted, in_words

CURED_AFTER = 3  # right answers in a row where the mistake could have been made

_NOT_STARTED = "You have not yet worked out an exercise on this topic without a hint."


def recommend(record: Record, offered: Offer, length: int, now: datetime, random: Random) -> list[Want]:
    """Take from each kind of need in turn. One slot goes to a new topic, and more when there is no other need."""
    last_met = {result.template: result.at.timestamp() for result in record.results}
    chosen: list[Want] = []

    def pick(pool: Sequence[Template], reason: str, mistake: str | None = None) -> Want:
        """Of those not yet chosen, the one met longest ago. Only checks show what was learnt."""
        taken = [want.template.id for want in chosen]
        ranks = {t.id: (taken.count(t.id), t.kind != "check", last_met.get(t.id, 0), random.random()) for t in pool}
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
            title = offered.catalogue.topic_title(topic)
            reason = f"{why}: in {title}, your chance of being right first time is about {means[topic]:.0%}."
            yield pick(offered.on(topic), reason if topic in record.mastery else _NOT_STARTED)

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
