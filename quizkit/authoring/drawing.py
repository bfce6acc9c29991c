"""Where a drawn answer meets its item's figure: it takes the figure's axes, and can be shown on it as marks."""

from collections.abc import Sequence
from dataclasses import replace

from quizkit.answers import AuthorError, DrawnAnswer, Part, drawn_parts
from quizkit.authoring.figure import Bars, Figure, Line, Mark, Points, Rule, Spans


def placed(parts: Sequence[Part], figure: Figure | None) -> tuple[Part, ...]:
    """The parts, with a drawn answer put on the figure's axes."""
    drawn = drawn_parts(parts)
    if not drawn:
        return tuple(parts)
    if figure is None or len(drawn) > 1:
        raise AuthorError("a drawn answer needs the item's figure, and has it to itself", "bad-item")
    ((at, answer),) = drawn.items()
    names = {name for name in answer.frame.places if isinstance(name, str)}
    named = (mark.x for mark in figure.marks if isinstance(mark, Bars | Points | Spans))
    if names and (missing := names.difference(*named)):
        raise AuthorError(f"no mark of the figure is at {min(missing)!r}, so nothing can be drawn there", "bad-figure")
    ranges = {"x": (figure.x_range, figure.log_x), "y": (figure.y_range, figure.log_y)}
    axes = {name: [*(float(f"{float(end):.6g}") for end in ends), log] for name, (ends, log) in ranges.items() if ends}
    return (*parts[:at], replace(parts[at], answer=answer.on(axes)), *parts[at + 1 :])


def with_drawing(figure: Figure, answer: DrawnAnswer, drawn: Sequence[float], label: str) -> Figure:
    """The figure with a drawing on it, for where nothing moves: on paper, and in a file."""
    return replace(figure, marks=[*figure.marks, *_marks(answer, drawn, label)])


def _marks(answer: DrawnAnswer, drawn: Sequence[float], label: str) -> list[Mark]:
    frame = answer.frame
    if frame.joined:
        return [Line(frame.xs, drawn, label=label)]
    if around := answer.input.get("around"):
        low, high = ([middle + side * half for middle, half in zip(around, drawn, strict=True)] for side in (-1, 1))
        return [Spans(frame.places, low, high, label=label)]
    if frame.places:
        return [Points(frame.places, drawn, label=label, highlight=True)]
    return [Rule(label=label, **{frame.along: frame.axis.clipped(end)}) for end in drawn]
