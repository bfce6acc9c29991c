"""A topic: its name, its place in the course, and what students read about it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import TypeVar

from quizkit.authoring.chart import can_be_drawn
from quizkit.authoring.declared import Declaration, Location
from quizkit.authoring.figure import Figure
from quizkit.authoring.loading import LoadProblem
from quizkit.authoring.text import tidy
from quizkit.authoring.thumbnail import as_address, thumbnail
from quizkit.phrases import in_words

T = TypeVar("T")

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
    unit: str = ""
    primer: str = ""
    summary: str = ""
    picture: Figure | None = field(default=None, compare=False, repr=False)
    thumbnail: str = field(default="", repr=False)  # the picture in small, as an image's address

    @classmethod
    def bare(cls, id: str) -> "Topic":
        """A topic that is known only by its slug."""
        return cls(id, in_words(id))


def topic(
    id: str,
    *,
    title: str,
    order: int = _LAST,
    unit: str = "",
    question: str = "",
    primer: str = "",
    picture: Figure | None = None,
    summary: str = "",
    equations: Sequence[str] = (),
    symbols: Mapping[str, str] | None = None,
    holds: str = "",
    matters: str = "",
) -> None:
    """Describe a topic. `equations` and the keys of `symbols` are LaTeX, and the longer texts are Markdown."""
    declaration = Declaration(id)
    location = declaration.location

    def checked(name: str, given: T, sound: bool, wanted: str, instead: T) -> T:
        """A slip here is reported and passed over, since an error would take the file's templates with it."""
        if not sound:
            message = f"the {name} of the topic {id!r} must be {wanted}"
            message += "" if isinstance(given, Figure) else f", not {given!r}"
            declaration.add(LoadProblem("misuse", message, location, location.file))
        return given if sound else instead

    def text(name: str, given: str, instead: str = "") -> str:
        return tidy(checked(name, given, isinstance(given, str), "text", instead))

    formulas = (equations,) if isinstance(equations, str) or not isinstance(equations, Iterable) else tuple(equations)
    try:
        meanings = dict(symbols or {})
    except (TypeError, ValueError):
        checked("symbols", symbols, False, "a dict of texts", None)
        meanings = {}
    small = _thumbnail_of(picture)
    declaration.add(
        Topic(
            id,
            text("title", title, in_words(id)),
            checked("order", order, isinstance(order, Real) and not math.isnan(order), "a number such as 3", _LAST),
            text("question", question),
            checked("equations", formulas, _all_text(formulas), "a list of texts", ()),
            checked("symbols", meanings, _all_text([*meanings, *meanings.values()]), "a dict of texts", {}),
            text("holds", holds),
            text("matters", matters),
            location,
            unit=text("unit", unit),
            primer=text("primer", primer),
            summary=text("summary", summary),
            picture=checked("picture", picture, picture is None or bool(small), "a Figure that can be drawn", None),
            thumbnail=small,
        )
    )


def _thumbnail_of(picture: object) -> str:
    """Drawn here, once, so that no visit pays for it."""
    try:
        return as_address(thumbnail(picture)) if isinstance(picture, Figure) and can_be_drawn(picture) else ""
    except Exception:  # an author may have put anything in it
        return ""


def _all_text(values: Iterable[object]) -> bool:
    return all(isinstance(value, str) for value in values)
