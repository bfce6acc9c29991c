"""A real answer, shown beside its key."""

from dataclasses import dataclass
from typing import Self

from quizkit.answers import Choice
from quizkit.authoring.variant import Variant


@dataclass(frozen=True)
class Example:
    """`text` and `key` are plain text, unless `chosen`: then both are options, in the author's Markdown."""

    task_id: int
    text: str
    key: str
    chosen: bool

    @classmethod
    def of(cls, task_id: int, variant: Variant, part: int, text: str) -> Self:
        answer = variant.item.parts[part].answer
        return cls(task_id, text, answer.shown_key, isinstance(answer, Choice) and text in answer.options)
