"""Checks the marks, figures and readouts that an author gave, and says what would keep one from being shown."""

import math
from collections.abc import Sized
from dataclasses import fields
from typing import Any

from quizkit.authoring.figure import Bars, Figure, Mark, Rule
from quizkit.authoring.illustration import Readout
from quizkit.phrases import MadeText

_COLUMNS = ("x", "y", "low", "high", "base")


def flaw_of(thing: object) -> str | None:
    """What is wrong with a mark, a figure or a readout. Anything else has no flaw."""
    match thing:
        case Mark():
            return _of_mark(thing)
        case Figure():
            return _of_figure(thing)
        case Readout():
            return _of_readout(thing)
    return None


def _of_readout(readout: Readout) -> str | None:
    try:
        float(0 if readout.value is None else readout.value)
    except (TypeError, ValueError):
        return f"the readout {readout.name!r} is {readout.value!r}; give a number or None, and put words in the summary"
    return None


def _of_mark(mark: Mark) -> str | None:
    name = type(mark).__name__
    if isinstance(mark, Rule):
        return "a Rule has no place; give it an x or a y" if mark.x is None and mark.y is None else None
    columns = {field.name: getattr(mark, field.name) for field in fields(mark) if field.name in _COLUMNS}
    columns = {column: values for column, values in columns.items() if values is not None or column != "base"}
    for column, values in columns.items():
        if isinstance(values, str) or not isinstance(values, Sized) or getattr(values, "ndim", 1) != 1:
            return f"the {column} of a {name} is not a list of values; give one value for each point"
    if isinstance(mark, Bars) and (word := next((y for y in mark.y if isinstance(y, str)), None)) is not None:
        return f"a bar's height is the text {str(word)!r}; bars stand upright, so give names as x and numbers as y"
    if len(set(map(len, columns.values()))) > 1:
        lengths = ", ".join(f"{column} has {len(values)}" for column, values in columns.items())
        return f"the columns of a {name} differ in length ({lengths}); give each one value for each point"
    return None


def _of_figure(figure: Figure) -> str | None:
    if isinstance(figure.title, MadeText) or isinstance(figure.description, MadeText):
        return "a figure's title and description must be text"
    if not isinstance(figure.marks, Sized) or not all(isinstance(mark, Mark) for mark in figure.marks):
        return "a figure's marks must be a list such as [Line(x, y)]"
    flaws = [*map(_of_mark, figure.marks)]
    return next(filter(None, flaws), None) or _of_axis(figure, "x") or _of_axis(figure, "y")


def _of_axis(figure: Figure, axis: str) -> str | None:
    limits, log = getattr(figure, f"{axis}_range"), getattr(figure, f"log_{axis}")
    if limits is not None:
        if not isinstance(limits, Sized) or len(limits) != 2 or not all(map(_is_finite, limits)):  # type: ignore[call-overload]
            return f"{axis}_range is {limits!r}; give two finite numbers, or leave it out"
        low, high = sorted(map(float, limits))  # type: ignore[call-overload]
        if log and low <= 0:
            return f"a log axis cannot reach {low:g}; start {axis}_range above 0"
        return f"{axis}_range starts and ends at {low:g}; widen it" if low == high else None
    if log and (lowest := min(filter(_is_finite, _along(figure, axis)), default=1)) <= 0:
        return f"a log axis cannot reach {float(lowest):g}; leave that point out, or set {axis}_range from above 0"
    return None


def _along(figure: Figure, axis: str) -> list[Any]:
    names = _COLUMNS[:1] if axis == "x" else _COLUMNS[1:]
    columns: list[Any] = [getattr(mark, name, None) for mark in figure.marks for name in names]
    return [value for column in columns for value in (column if hasattr(column, "__len__") else [column])]


def _is_finite(value: Any) -> bool:
    return value is not None and not isinstance(value, str) and math.isfinite(value)
