"""A topic: its name, its place in the course, and the reading that goes with its illustration."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from quizkit.authoring.declared import Declaration, Location
from quizkit.authoring.text import tidy
from quizkit.phrases import in_words

_LAST = 1000


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    order: int = _LAST
    question: str = ""
    equations: tuple[str, ...] = ()
    symbols: Mapping[str, str] = field(default_factory=dict)
    holds: str = ""
    matters: str = ""
    location: Location | None = None

    @classmethod
    def bare(cls, id: str) -> "Topic":
        """A topic that is known only by its slug."""
        return cls(id, in_words(id))


def topic(
    id: str,
    *,
    title: str,
    order: int = _LAST,
    question: str = "",
    equations: Sequence[str] = (),
    symbols: Mapping[str, str] | None = None,
    holds: str = "",
    matters: str = "",
) -> None:
    """Describe a topic. `equations` and the keys of `symbols` are LaTeX; the rest is Markdown."""
    declaration = Declaration(id)
    notes = (tidy(question), tuple(equations), dict(symbols or {}), tidy(holds), tidy(matters))
    declaration.add(Topic(id, title, order, *notes, declaration.location))
