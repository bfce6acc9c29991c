"""Small phrases that every export uses."""

from collections.abc import Iterable

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import Template


def title_for(catalogue: Catalogue, templates: Iterable[Template]) -> str:
    """A title for a quiz that was given none: its topics, if they are few."""
    topics = list(dict.fromkeys(template.topic for template in templates))
    return "; ".join(map(catalogue.topic_title, topics)) if len(topics) <= 2 else "Quiz"
