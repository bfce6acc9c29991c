"""A reveal as charts that play: the signal `time` runs from 0, the state before, to 1, the outcome."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from quizkit.authoring.chart import Spec, chart
from quizkit.authoring.figure import Figure
from quizkit.authoring.illustration import Illustration, Scene
from quizkit.authoring.item import Item, Reveal

Change = tuple[Figure, Figure]  # before and after

TIME = "time"

_EARLIER = re.compile(r"\bbefore\b|^prior$", re.IGNORECASE)
_AXIS_OF = {"x": "x", "right": "x", "y": "y", "low": "y", "high": "y", "base": "y"}


def own_change(item: Item) -> Change | None:
    """The item's figure, without and with the marks that its reveal adds."""
    if item.figure is None:
        return None
    return item.figure, replace(item.figure, marks=[*item.figure.marks, *(item.reveal.marks if item.reveal else ())])


def scene_changes(illustration: Illustration, reveal: Reveal, shown: Figure | None, scene: Scene) -> list[Change]:
    """Each figure of the reveal's `scene`, with what it plays from. `shown` is the question's own figure."""
    figures = scene.figures
    if isinstance(reveal.before, Sequence):
        if missing := set(reveal.before).difference(mark.label for figure in figures for mark in figure.marks):
            raise ValueError(f"before= names {min(missing)!r}, but no mark has that label")
        return [(_only(figure, reveal.before), figure) for figure in figures]
    if reveal.before:
        earlier = illustration.scene({**reveal.settings, **reveal.before}).figures
        return list(zip(earlier, figures, strict=True))
    return [(_likely_before(figure, shown), figure) for figure in figures]


def playing(before: Figure, after: Figure, *, height: int = 240) -> Spec:
    """The chart of `after`, in which each mark moves from its match in `before`, or else comes in by itself."""
    spec, old, new = chart(after, height=height), before.to_data(), after.to_data()
    old_layers = chart(before)["layer"] if before.marks else []
    logs = {"x": after.log_x, "y": after.log_y}
    for name, log in logs.items():
        _hold_still(spec, name, [*old_layers, *spec["layer"]], log)
    for mark, layer, source in zip(new["marks"], spec["layer"], _sources(old["marks"], new["marks"]), strict=True):
        if source is None:
            _enter(mark, layer, logs)
        elif old["marks"][source] != mark:
            _move(layer, _columns(old_layers[source]), logs)
            if old["marks"][source] in new["marks"]:  # it starts on top of a mark that stays, and must not hide it
                _fade_in(layer, speed=5)
    return {**spec, "params": [{"name": TIME, "value": 1}]}


def _likely_before(figure: Figure, shown: Figure | None) -> Figure:
    """For a reveal that does not say: the marks labelled as earlier, or else a question's figure with the same axes."""
    earlier = [mark.label for mark in figure.marks if _EARLIER.search(mark.label)]
    if shown and not earlier and (shown.x_label, shown.y_label) == (figure.x_label, figure.y_label):
        return shown
    return _only(figure, earlier)


def _only(figure: Figure, labels: Sequence[str]) -> Figure:
    return replace(figure, marks=[mark for mark in figure.marks if not mark.label or mark.label in labels])


def _sources(old: list[Spec], new: list[Spec]) -> Iterator[int | None]:
    """The old mark that each new one moves from: an equal one, the next of its label and kind, or any of its kind."""
    unused = [at for at, mark in enumerate(old) if mark not in new]
    for mark in new:
        alike = [at for at, each in enumerate(old) if _can_become(each, mark)]
        namesakes = [at for at in alike if at in unused and old[at]["label"] == mark["label"]]
        if mark in old:
            yield old.index(mark)
        elif namesakes:
            unused.remove(namesakes[0])
            yield namesakes[0]
        else:
            yield min(alike, key=lambda at: _size(old[at]) != _size(mark), default=None)


def _size(mark: Spec) -> int:
    return len(mark["x"]) if isinstance(mark["x"], list) else 1


def _can_become(old: Spec, new: Spec) -> bool:
    if old["mark"] != new["mark"] or not _size(old):
        return False
    if new["mark"] == "rule":
        return (old["x"] is None) == (new["x"] is None)
    if any(isinstance(x, str) for x in old["x"]) != any(isinstance(x, str) for x in new["x"]):
        return False
    curves = new["mark"] in ("line", "band") and min(_size(old), _size(new)) > 2
    return curves or _size(old) == _size(new)


def _columns(layer: Spec) -> dict[str, list[Any]]:
    columns: dict[str, list[Any]] = layer["data"]["values"][0]
    return columns


def _move(layer: Spec, start: dict[str, list[Any]], logs: dict[str, bool]) -> None:
    """Have Vega work out each column of `layer` from `time`, between its values in `start` and its own."""
    columns, transforms = _columns(layer), []
    for name in [name for name in columns if name in _AXIS_OF and name in start]:
        ends, log = columns[name], logs[_AXIS_OF[name]]
        if any(isinstance(value, str) for value in (*ends, *start[name])):
            continue
        stretch = (len(start[name]) - 1) / max(len(ends) - 1, 1)
        starts = [start[name][round(at * stretch)] for at in range(len(ends))]
        columns[f"from_{name}"] = [e if s is None or (log and s <= 0) else s for s, e in zip(starts, ends, strict=True)]
        columns[f"to_{name}"] = columns.pop(name)
        first, last = f"datum.from_{name}", f"datum.to_{name}"
        between = f"pow({first}, 1 - {TIME}) * pow({last}, {TIME})" if log else f"lerp([{first}, {last}], {TIME})"
        transforms.append({"calculate": f"isValid({last}) ? {between} : null", "as": name})
    layer["transform"] = [{"flatten": list(columns)}, *transforms]


def _enter(mark: Spec, layer: Spec, logs: dict[str, bool]) -> None:
    """A line is drawn from its start, a bar grows, and anything else fades in."""
    if mark["mark"] == "line":
        layer["transform"].append({"filter": f"datum.order < {TIME} * {_size(mark)}"})
    elif mark["mark"] == "bars":
        _move(layer, {"y": _columns(layer)["base"]}, logs)
    else:
        _fade_in(layer, speed=1)


def _fade_in(layer: Spec, speed: int) -> None:
    layer["mark"]["opacity"] = {"expr": f"{layer['mark'].get('opacity', 1)} * min(1, {speed} * {TIME})"}


def _hold_still(spec: Spec, name: str, layers: list[Spec], log: bool) -> None:
    """Fix an axis to span both states. One that followed the marks would hide their motion."""
    columns = (values for each in layers for field, values in _columns(each).items() if _AXIS_OF.get(field) == name)
    numbers = [v for values in columns for v in values if isinstance(v, int | float) and (v > 0 or not log)]
    for layer in spec["layer"]:
        scale = layer["encoding"].get(name, {}).get("scale")
        if numbers and scale is not None and "domain" not in scale:
            scale["domain"] = [min(numbers), max(numbers)]
