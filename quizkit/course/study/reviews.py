"""What a student should go back to: exercises that they missed, and topics that are fading."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from quizkit.authoring.template import Template
from quizkit.course.answering.paths import Path, StepState
from quizkit.course.study.progress import Record
from quizkit.course.study.recommending import due_topics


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
