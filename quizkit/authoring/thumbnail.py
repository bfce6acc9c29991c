"""A figure as a small SVG, with no axes or words. Vega's renderer needs too much memory to run in the server."""

import base64
import math
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from quizkit.authoring.chart import GREY, Spec, colours_of, plotted
from quizkit.authoring.figure import Figure

WIDTH, HEIGHT = 200, 100
_MARGIN = 7

Scale = Callable[[Any], float]


def thumbnail(figure: Figure) -> str:
    data = figure.to_data()
    x, y = _scale(data, "x", _MARGIN, WIDTH - _MARGIN), _scale(data, "y", HEIGHT - _MARGIN, _MARGIN)
    colours = colours_of(data["marks"])
    shapes = [
        f'<g color="{colours.get(mark["label"], GREY)}">{"".join(_shapes(mark, x, y))}</g>' for mark in data["marks"]
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" fill="none" stroke-linecap="round" '
        f'stroke-linejoin="round">{"".join(shapes)}</svg>'
    )


def as_address(svg: str) -> str:
    """For an img element. Streamlit strips an SVG that is written into the page itself."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _scale(data: Spec, name: str, start: float, end: float) -> Scale:
    """From data to the picture. What has no place, such as 0 on a log axis, is put at the axis's start."""
    values, log = plotted(data, name), data[f"log_{name}"]
    if any(isinstance(value, str) for value in values):
        names = list(dict.fromkeys(values))
        return lambda value: start + (end - start) * (names.index(value) + 0.5) / len(names)
    for bars in (mark for mark in data["marks"] if mark["mark"] == "bars"):
        if name == "x":  # leave room for their sides, and for their base
            values += [at + side * bars["width"] / 2 for at in plotted({"marks": [bars]}, "x") for side in (-1, 1)]
        else:
            values.append(1 if log else 0)
    along: Scale = math.log if log else float
    places = [along(value) for value in data[f"{name}_range"] or values if value > 0 or not log]
    low, high = min(places, default=0), max(places, default=0)
    if low == high:
        low, high = low - 1, high + 1
    return lambda value: start if log and value <= 0 else start + (end - start) * (along(value) - low) / (high - low)


def _shapes(mark: Spec, x: Scale, y: Scale) -> Iterator[str]:
    match mark["mark"]:
        case "line":
            for run in _runs(mark["x"], mark["y"]):
                yield _stroke([(x(at), y(value)) for at, value in run], 1 if mark["faint"] else 2.4)
        case "band":
            for run in _runs(mark["x"], mark["low"], mark["high"]):
                lower, upper = [(x(at), y(low)) for at, low, _ in run], [(x(at), y(high)) for at, _, high in run]
                yield _area(lower + upper[::-1], 0.2)
        case "points":
            for at, value in _rows(mark["x"], mark["y"]):
                yield _stroke([(x(at), y(value))] * 2, 11 if mark["highlight"] else 6.5)
        case "spans":
            for at, low, high in _rows(mark["x"], mark["low"], mark["high"]):
                yield _stroke([(x(at), y(low)), (x(at), y(high))], 2.4)
        case "bars":
            for at, top, base in _rows(mark["x"], mark["y"], mark["base"] or [0] * len(mark["x"])):
                half = WIDTH / len(mark["x"]) / 3 if isinstance(at, str) else x(at + mark["width"] / 2) - x(at)
                left, right = x(at) - half, x(at) + half
                yield _area([(left, y(base)), (left, y(top)), (right, y(top)), (right, y(base))], 0.8)
        case _ if mark["x"] is not None:
            yield _stroke([(x(mark["x"]), 0), (x(mark["x"]), HEIGHT)], 1)
        case _ if mark["y"] is not None:
            yield _stroke([(0, y(mark["y"])), (WIDTH, y(mark["y"]))], 1)


def _rows(*columns: list[Any]) -> list[tuple[Any, ...]]:
    return [row for run in _runs(*columns) for row in run]


def _runs(*columns: list[Any]) -> list[list[tuple[Any, ...]]]:
    """The rows between the gaps."""
    return [list(run) for gap, run in groupby(zip(*columns, strict=True), lambda row: None in row) if not gap]


def _stroke(points: list[tuple[float, float]], width: float) -> str:
    return f'<path d="{_through(points)}" stroke="currentColor" stroke-width="{width}"/>'


def _area(points: list[tuple[float, float]], opacity: float) -> str:
    return f'<path d="{_through(points)}" fill="currentColor" opacity="{opacity}"/>'


def _through(points: list[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)
