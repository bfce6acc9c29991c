"""Figures as JSON: standing still with a question, and playing in its reveal."""

import math
from collections.abc import Iterator
from dataclasses import replace

from quizkit.authoring import motion
from quizkit.authoring.chart import PALETTE, chart
from quizkit.authoring.figure import Figure, Line, Points
from quizkit.authoring.plain import readable
from quizkit.authoring.plain_numbers import with_powers, written
from quizkit.course.work.cards import Card, Solution
from quizkit.web.player import Json

_HEIGHT = 240
_HEIGHT_TO_DRAW_IN = 280
_HEIGHTS_SPOKEN = 10  # about this many of a curve's heights are put into words


def figure(shown: Figure, *, height: int, before: Figure | None = None) -> Json:
    spec = motion.playing(before, shown, height=height) if before else chart(shown, height=height)
    return {"title": with_powers(shown.title), "description": with_powers(shown.description), "spec": spec}


def of_question(card: Card) -> Json | None:
    if card.figure is None:
        return None
    shown, height = _canvas(card, card.figure)
    return figure(shown, height=height)


def play(card: Card) -> Json | None:
    """What plays on the question's figure, once the solution is released."""
    solution = card.solution
    if card.figure is None or solution is None or not plays_on_its_figure(card):
        return None
    before, height = _canvas(card, card.figure)
    added = solution.reveal.marks if solution.reveal else ()
    description = " ".join([before.description, *_in_words(card, solution)])
    after = replace(before, marks=[*before.marks, *added], description=description)
    labels = list(dict.fromkeys(mark.label for mark in (*before.marks, *added) if mark.label))
    position = next((labels.index(mark.label) for mark in added if mark.label), len(labels))
    sketched = any(part.input["kind"] == "curve" for part in card.parts)
    adds_a_line = any(isinstance(mark, Line) for mark in added)
    return {
        "figure": figure(after, height=height, before=before if added else None),
        "truth": readable(solution.truth) or None,
        "truth_moves": not (sketched and adds_a_line),  # or the same curve would be seen moving in twice
        "colour": PALETTE[position % len(PALETTE)],  # that of the first mark added
        "gaps": solution.gaps,
    }


def _in_words(card: Card, solution: Solution) -> Iterator[str]:
    """What the reveal adds to the figure, for someone who cannot see it."""
    added = solution.reveal.marks if solution.reveal else ()
    if labels := dict.fromkeys(mark.label for mark in added if mark.label):
        yield f"The figure now also shows: {'; '.join(labels)}."
    if solution.truth:
        drawn = next(part.input for part in card.parts if "axis" in part.input)
        values = list(map(_roughly, solution.truth))
        if places := drawn.get("x"):
            names = [each if isinstance(each, str) else f"x = {_roughly(each)}" for each in places]
            pairs = [f"{value} at {name}" for value, name in zip(values, names, strict=True)]
            some = [*pairs[: -1 : math.ceil(len(pairs) / _HEIGHTS_SPOKEN)], pairs[-1]]
            yield f"The truth is {'; '.join(some)}."
        else:
            yield f"The truth is {'at' if len(values) == 1 else 'from'} {' to '.join(values)}."
    elif not labels:
        yield "The figure now also shows the outcome."


def _roughly(value: float) -> str:
    """As exactly as it could be read off the figure."""
    return written(float(f"{value:.3g}"))


def plays_on_its_figure(card: Card) -> bool:
    """Otherwise it is the reveal's illustration that plays."""
    solution = card.solution
    return bool(card.figure and solution and (solution.truth or (solution.reveal and solution.reveal.marks)))


def _canvas(card: Card, shown: Figure) -> tuple[Figure, int]:
    """A figure to draw on is taller, and needs both of its axes even if no mark uses them."""
    if not any("axis" in part.input for part in card.parts):
        return shown, _HEIGHT
    return replace(shown, marks=[*shown.marks, Points([], [])]), _HEIGHT_TO_DRAW_IN
