"""Small phrases that every export uses."""

import re
from collections.abc import Iterable

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.item import Item
from quizkit.authoring.template import Template

_SENTENCE = re.compile(r"(?:\$\$[^$]+\$\$|\$[^$]+\$|\*\*.+?\*\*|.)+?(?:[.!?](?:\s+(?![a-z\d])|$)|$)", re.DOTALL)


def title_for(catalogue: Catalogue, templates: Iterable[Template]) -> str:
    """A title for a quiz that was given none: its topics, if they are few."""
    topics = list(dict.fromkeys(template.topic for template in templates))
    return "; ".join(map(catalogue.topic_title, topics)) if len(topics) <= 2 else "Quiz"


def outcome(item: Item) -> str:
    """A prediction's outcome, without the sentences that its key or its solution says already."""
    said = {_gist(each) for each in (item.answer.key_markdown, *_sentences(item.solution))}
    sentences = _sentences(item.reveal.outcome) if item.reveal else []
    return "".join(sentence for sentence in sentences if _gist(sentence) not in said).strip()


def _sentences(text: str) -> list[str]:
    return [sentence for paragraph in re.split(r"(?<=\n\n)", text) for sentence in _SENTENCE.findall(paragraph)]


def _gist(sentence: str) -> str:
    return " ".join(sentence.split()).rstrip(".")
