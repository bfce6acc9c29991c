"""A topic's path and its primer, as the JSON that static/path.js describes."""

from quizkit.authoring.topic import Topic
from quizkit.course.answering.next_task import Served
from quizkit.course.answering.paths import StepState
from quizkit.web.player import Json, figures, markup


def path(served: Served) -> Json | None:
    if served.path is None:
        return None
    topic, steps = served.catalogue.topic(served.path.topic), served.path.steps
    has_primer = bool(topic.primer or topic.picture)
    could_finish = all(step.state is StepState.DONE or step.template.id == served.card.template for step in steps)
    return {
        "title": topic.title,
        "steps": [{"template": step.template.id, "title": step.template.title, "state": step.state} for step in steps],
        "has_primer": has_primer,
        "primer": primer(topic) if has_primer and served.opening else None,
        "summary": markup.block(topic.summary) if could_finish else "",
        "beyond": _next_topic(served.catalogue.topic(served.beyond.topic)) if served.beyond else None,
    }


def primer(topic: Topic) -> Json:
    picture = figures.figure(topic.picture, height=190) if topic.picture else None
    return {"text": markup.block(topic.primer), "picture": picture}


def _next_topic(topic: Topic) -> Json:
    return {"topic": topic.id, "title": topic.title, "question": markup.inline(topic.question)}
