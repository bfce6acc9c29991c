"""Figures as plain data, so that an item can be stored with its figure and drawn only when it is shown."""

import functools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, Self, SupportsFloat

from quizkit.answers import AuthorError
from quizkit.phrases import as_text

Values = Iterable[SupportsFloat]


@dataclass(frozen=True)
class Mark:
    """Something drawn. Marks with one label share a colour and a legend entry; one with no label is grey."""

    _: KW_ONLY
    label: str = ""

    def __post_init__(self) -> None:
        _list_generators(self)
        vars(self).update(label=as_text(self.label))

    def to_data(self) -> dict[str, Any]:
        return dict(self._data)

    @functools.cached_property
    def _data(self) -> dict[str, Any]:
        data = {field.name: _compact(getattr(self, field.name)) for field in fields(self)}
        if len({len(column) for column in data.values() if isinstance(column, list)}) > 1:
            raise AuthorError(f"the columns of a {type(self).__name__} differ in length", "bad-figure")
        return {"mark": type(self).__name__.lower(), **data}


@dataclass(frozen=True)
class Line(Mark):
    """Points joined in the order given. A value that is not finite leaves a gap."""

    x: Values
    y: Values
    _: KW_ONLY
    faint: bool = False


@dataclass(frozen=True)
class Points(Mark):
    x: Values | Iterable[str]
    y: Values
    _: KW_ONLY
    highlight: bool = False


@dataclass(frozen=True)
class Band(Mark):
    """The area between two curves."""

    x: Values
    low: Values
    high: Values


@dataclass(frozen=True)
class Spans(Mark):
    """An upright stroke at each x, as for error bars, gaps or residuals."""

    x: Values | Iterable[str]
    low: Values
    high: Values


@dataclass(frozen=True)
class Bars(Mark):
    """Bars from `base` (or 0) up to `y`. Named categories need no `width`; numbers do. Stack bars with `base`."""

    x: Values | Iterable[str]
    y: Values
    _: KW_ONLY
    base: Values | None = None
    width: float = 0.8


@dataclass(frozen=True, kw_only=True)
class Rule(Mark):
    """A line right across the figure, at an `x` or at a `y`."""

    x: SupportsFloat | None = None
    y: SupportsFloat | None = None


_MARKS: dict[str, type[Mark]] = {mark.__name__.lower(): mark for mark in (Line, Points, Band, Spans, Bars, Rule)}


@dataclass(frozen=True)
class Figure:
    """Marks on two axes. Every text is plain (Unicode, no LaTeX); `description` stands in for the picture."""

    title: str
    marks: Sequence[Mark]
    _: KW_ONLY
    x_label: str
    y_label: str
    description: str
    x_range: tuple[SupportsFloat, SupportsFloat] | None = None
    y_range: tuple[SupportsFloat, SupportsFloat] | None = None
    log_x: bool = False
    log_y: bool = False

    def __post_init__(self) -> None:
        _list_generators(self)
        vars(self).update(title=as_text(self.title), description=as_text(self.description))

    def to_data(self) -> dict[str, Any]:
        data = {field.name: _compact(getattr(self, field.name)) for field in fields(self) if field.name != "marks"}
        return {**data, "marks": [mark.to_data() for mark in self.marks]}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{**data, "marks": list(map(mark_from_data, data["marks"]))})


class _Stored(list[Any]):
    """A column that was rounded when it was stored. Rounding it again would be most of the cost of showing it."""


def mark_from_data(data: Mapping[str, Any]) -> Mark:
    given: dict[str, Any] = {name: _Stored(value) if isinstance(value, list) else value for name, value in data.items()}
    return _MARKS[given.pop("mark")](**given)


def _list_generators(thing: Mark | Figure) -> None:
    """A generator would be empty the second time that it was read."""
    vars(thing).update({name: list(value) for name, value in vars(thing).items() if isinstance(value, Iterator)})


def _compact(value: Any) -> Any:
    """Six figures are finer than any screen, and keep the last bits of a platform's arithmetic out of a snapshot."""
    if value is None or isinstance(value, str | bool | _Stored):
        return value
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Iterable):
        return [_rounded(each) for each in value]
    return _rounded(value)


def _rounded(value: Any) -> float | str | None:
    if value is None or isinstance(value, str):
        return value
    return float(f"{float(value):.6g}") if math.isfinite(value) else None
