"""A real answer, shown beside its key."""

from dataclasses import dataclass
from typing import Self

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
        if picked := answer.picked(text):
            return cls(task_id, "; ".join(picked), "; ".join(answer.picked(answer.shown_key)), chosen=True)
        return cls(task_id, text, answer.shown_key, chosen=False)
