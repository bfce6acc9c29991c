"""Draws a figure with Vega-Lite. Specs are built as dictionaries, which costs a fraction of building them in Altair."""

import json
import math
from collections.abc import Sequence
from typing import Any

from quizkit.authoring.figure import Figure
from quizkit.phrases import scientific

Spec = dict[str, Any]

# Each stands out on both a white and a near-black page. Dashes and shapes tell marks apart without colour.
PALETTE = ("#3b7ddd", "#e0701a", "#1b9e77", "#c94f9b", "#8a6fdf", "#b08d00")
GREY = "#8a919c"
_DASHES = ([1, 0], [7, 4], [2, 3], [9, 3, 2, 3], [4, 2], [12, 4])
_RULE_DASHES = ([4, 4], *_DASHES[:0:-1])
_SHAPES = ("circle", "diamond", "triangle-up", "square", "cross", "triangle-down")
_MARGIN = 8  # pixels between the data and the plot's edge, so that a point or a rule there shows whole
_PADDING = {"left": 4, "top": 0, "right": 4, "bottom": 4}  # Streamlit fails on a single number
_MOST_TICKS = 6
_FILE_WIDTH = 380
_Y_AXIS_WIDTH = 55
_AXIS_TEXT = {"labelPadding": 4, "titlePadding": 8, "labelFontSize": 12, "titleFontSize": 13}


def chart(figure: Figure, *, height: int = 240) -> Spec:
    """The Vega-Lite spec of `figure`, with a plot `height` pixels high. Its title is left to the page, to wrap."""
    data = figure.to_data()
    marks = data["marks"]
    colours = colours_of(marks)
    x, y = _axis(data, "x"), _axis(data, "y")
    x["scale"]["padding"] = _MARGIN if x["type"] == "quantitative" else 0.1
    y["scale"]["range"] = [height if _has_bars(data) else height - _MARGIN, _MARGIN]
    layers = [_layer(mark, x, y, _position(mark, marks)) for mark in marks]
    colour = {
        "type": "nominal",
        "scale": {"domain": list(colours), "range": list(colours.values())},
        "legend": _legend(colours, marks, layers),
    }
    for mark, layer in zip(marks, layers, strict=True):
        layer["encoding"]["color"] = {"datum": mark["label"], **colour} if mark["label"] else {"value": GREY}
    # Fitting the height too would take the axes and the legend out of the plot's room.
    size = {"height": height, "autosize": {"type": "fit-x", "contains": "padding"}, "padding": _PADDING}
    return {**size, "description": figure.description, "layer": layers}


def colours_of(marks: list[Spec]) -> dict[str, str]:
    """The colour of each label."""
    labels = dict.fromkeys(mark["label"] for mark in marks if mark["label"])
    return {label: PALETTE[at % len(PALETTE)] for at, label in enumerate(labels)}


def can_be_drawn(figure: Figure) -> bool:
    try:
        return bool(chart(figure))
    except Exception:  # an author may have put anything in it
        return False


def side_by_side(figures: Sequence[Figure]) -> Spec:
    """One spec of all the figures, with their titles, for a file."""
    charts = [{**chart(figure), "width": _FILE_WIDTH, "title": figure.title} for figure in figures]
    return {
        "hconcat": [
            {name: value for name, value in each.items() if name not in ("autosize", "padding")} for each in charts
        ],
        "resolve": {"scale": {"color": "independent"}},
        "config": {"view": {"stroke": None}, "axis": {"gridColor": "#eceef1", "titleFontWeight": "normal"}},
    }


def _position(mark: Spec, marks: list[Spec]) -> int:
    """Where a mark's label comes among those of its kind, which picks its dash or shape."""
    labels = list(dict.fromkeys(each["label"] for each in marks if each["mark"] == mark["mark"] and each["label"]))
    return labels.index(mark["label"]) % len(_DASHES) if mark["label"] else 0


def _has_bars(data: Spec) -> bool:
    return any(mark["mark"] == "bars" for mark in data["marks"])


def plotted(data: Spec, name: str) -> list[Any]:
    """Everything that the marks place along one axis."""
    fields = ("x",) if name == "x" else ("y", "low", "high", "base")
    columns = (mark.get(field) for mark in data["marks"] for field in fields)
    return [
        each for column in columns for each in (column if isinstance(column, list) else [column]) if each is not None
    ]


def _axis(data: Spec, name: str) -> Spec:
    values, limits, title = plotted(data, name), data[f"{name}_range"], data[f"{name}_label"] or None
    axis: Spec
    if any(isinstance(value, str) for value in values):
        axis = {**_AXIS_TEXT, "labelAngle": 0, "labelOverlap": False, "labelExpr": r"split(datum.label, '\n')"}
        return {"type": "nominal", "title": title, "scale": {"domain": list(dict.fromkeys(values))}, "axis": axis}
    upright_bars = name == "y" and _has_bars(data)
    scale: Spec = {"domain": limits} if limits else {}
    axis = {**_AXIS_TEXT, "tickCount": 5, "labelFlush": False, "labelExpr": _tick_label(limits or values)}
    if data[f"log_{name}"]:  # bars rise from 1 on a log axis, and otherwise from 0
        scale |= {"type": "log", "nice": False}
        axis |= _log_ticks(limits or [value for value in values if value > 0] + ([1] if upright_bars else []))
    else:
        scale |= {"zero": upright_bars and not limits, "nice": name == "y" and not limits}
        # Bars of whole heights are counts, unless their author has fixed the axis, as for chances of 0 and 1.
        counts = upright_bars and not limits
        if (name == "x" or counts) and values and all(value.is_integer() for value in values):
            axis |= whole_ticks(limits or ([*values, 0] if counts else values))
    return {"type": "quantitative", "title": title, "scale": scale, "axis": axis}


def whole_ticks(values: Sequence[float]) -> Spec:
    """For an axis that spans these values, and on which only whole numbers mean anything."""
    low, high = math.ceil(min(values)), math.floor(max(values))
    return {"values": list(range(low, high + 1))} if high - low < _MOST_TICKS else {"tickCount": 5}


def _tick_label(values: list[float]) -> str:
    """A Vega expression that writes a tick in full or, on a vast or a tiny axis, with a power of ten."""
    largest = max((abs(value) for value in values if math.isfinite(value)), default=0)
    if not largest or 1e-4 <= largest < 1e8:
        return "format(datum.value, ',.12~r')"
    power = math.floor(math.log10(largest))
    return f"datum.value ? format(datum.value / 1e{power}, '.12~r') + '×{scientific(1, power)}' : '0'"


def _log_ticks(values: list[float]) -> Spec:
    """A few round ticks, all written one way. Vega would label every minor tick, some as 100000 and some as 1e+6."""
    low, high = min(values, default=1), max(values, default=1)
    powers = range(math.floor(math.log10(low)), math.floor(math.log10(high)) + 1)
    stride = math.ceil(len(powers) / _MOST_TICKS)
    for digits in (range(1, 10), (1, 2, 5), (1,)):
        ticks = {
            tick: scientific(digit, power)
            for power in powers
            for digit in digits
            if power % stride == 0 and low <= (tick := float(f"{digit}e{power}")) <= high
        }
        if len(ticks) <= _MOST_TICKS:
            break
    if len(ticks) < 2:
        return {}
    if min(ticks) >= 1e-4 and max(ticks) <= 1e4:
        ticks = {tick: f"{tick:,g}" for tick in ticks}
    return {"values": list(ticks), "tickCount": 100, "labelOverlap": "greedy", "labelExpr": _lookup(ticks)}


def _lookup(table: dict[Any, Any]) -> str:
    """A Vega expression for the entry of `table` that goes with a tick or a legend entry."""
    return f"{json.dumps(list(table.values()))}[indexof({json.dumps(list(table))}, datum.value)]"


def _layer(mark: Spec, x: Spec, y: Spec, position: int) -> Spec:
    columns = {name: values for name, values in mark.items() if isinstance(values, list)}
    at = {"x": {"field": "x", **x}, "y": {"field": "y", **y}}
    between = {"x": at["x"], "y": {"field": "low", **y}, "y2": {"field": "high"}}
    style: Spec
    encoding: Spec
    match mark["mark"]:
        case "line":
            columns["order"] = list(range(len(mark["x"])))
            style = {
                "type": "line",
                "strokeWidth": 2.2,
                "strokeDash": _DASHES[position],
                "invalid": "break-paths-show-domains",
            }
            style |= {"strokeWidth": 1.2, "opacity": 0.5, "strokeDash": _DASHES[0]} if mark["faint"] else {}
            encoding = {**at, "order": {"field": "order", "type": "quantitative"}}
        case "points":
            size = 170 if mark["highlight"] else 50 if len(mark["x"]) < 60 else 18
            style = {"type": "point", "filled": True, "opacity": 1, "size": size, "shape": _SHAPES[position]}
            encoding = at
        case "band":
            style, encoding = {"type": "area", "opacity": 0.2}, between
        case "spans":
            style, encoding = {"type": "rule", "strokeWidth": 2}, between
        case "bars":
            style, encoding = _bars(mark, columns, at)
        case _:  # a rule
            side = "x" if mark["x"] is not None else "y"
            columns = {side: [mark[side]]}
            style = {"type": "rule", "strokeWidth": 1.5, "strokeDash": _RULE_DASHES[position]}
            encoding = {side: at[side]}
    return {
        "data": {"values": [columns]},
        "transform": [{"flatten": list(columns)}],
        "mark": {**style, "clip": True, "aria": False},
        "encoding": encoding,
    }


def _bars(mark: Spec, columns: Spec, at: Spec) -> tuple[Spec, Spec]:
    floor = at["y"]["scale"].get("domain", [1])[0] if at["y"]["scale"].get("type") == "log" else 0
    columns.setdefault("base", [floor] * len(mark["x"]))
    encoding = {**at, "y2": {"field": "base"}}
    if at["x"]["type"] == "nominal":
        return {"type": "bar", "opacity": 0.85, "width": {"band": 0.65}}, encoding
    columns["x"] = [centre - mark["width"] / 2 for centre in mark["x"]]
    columns["right"] = [centre + mark["width"] / 2 for centre in mark["x"]]
    return {"type": "rect", "opacity": 0.75}, {**encoding, "x2": {"field": "right"}}


def _legend(colours: dict[str, str], marks: list[Spec], layers: list[Spec]) -> Spec:
    """One legend whose symbols look like the marks that they name."""
    styles: Spec = {}
    for mark, layer in zip(marks, layers, strict=True):
        styles.setdefault(mark["label"], layer["mark"])
    strokes = {label for label, style in styles.items() if style["type"] in ("line", "rule")}

    def each(values: Spec) -> Spec:
        return {"value": {"signal": _lookup(values)}}

    # Vega lays a legend out from one symbol size, so a stroke gets its length from its path.
    symbols = {
        "shape": each({k: "M-2.2,0H2.2" if k in strokes else s.get("shape", "square") for k, s in styles.items()}),
        "strokeDash": each({label: style.get("strokeDash", [1, 0]) for label, style in styles.items()}),
        "opacity": each({label: max(style.get("opacity", 1), 0.3) for label, style in styles.items()}),
        "stroke": each({label: colour if label in strokes else "transparent" for label, colour in colours.items()}),
        "fill": each(colours),
    }
    layout = {"orient": "bottom", "title": None, "offset": 12, "padding": 0, "rowPadding": 4, "columnPadding": 12}
    entry = {"symbolSize": 110, "symbolStrokeWidth": 2, "symbolOffset": 6, "labelOffset": 10, "labelFontSize": 12}
    return {**layout, **entry, "columns": {"expr": _legend_columns(list(colours))}, "encoding": {"symbols": symbols}}


def _legend_columns(labels: list[str]) -> str:
    """A Vega expression for the most columns of labels that fit under the plot, since a legend cannot wrap."""
    # The container's width is used because the plot's settles after the chart's height, when a new row would be cut
    # off. The plot's `width` is named only so that a resize runs the expression again.
    room = f"(width && containerSize()[0] - {_Y_AXIS_WIDTH} || {_FILE_WIDTH})"
    expression = "1"
    for count in range(2, min(len(labels), 4) + 1):
        needed = sum(36 + 5.5 * max(map(len, labels[column::count])) for column in range(count))
        expression = f"{room} >= {needed} ? {count} : {expression}"
    return expression
