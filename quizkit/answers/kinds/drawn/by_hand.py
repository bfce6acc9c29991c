"""A drawing's features where quizkit does not mark them: as boxes in an LMS, and as words in a printed key."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from quizkit.answers.descriptions import Blank, Target
from quizkit.answers.kinds.drawn.axes import written
from quizkit.answers.kinds.drawn.features import Feature
from quizkit.answers.kinds.drawn.judging import judge, measured, subject_of
from quizkit.answers.kinds.drawn.measures import Frame, Values
from quizkit.answers.verdict import Mistake
from quizkit.phrases import capitalized

Ranges = dict[str, tuple[float, float]]

_SCAN = 400  # how many places along the axis `_scoring` tries


def blanks(feature: Feature, frame: Frame, key: Values, slips: Sequence[tuple[Values, Mistake]]) -> Iterator[Blank]:
    """One for each number that stands for the feature. An order or a shape has none."""
    wrong = [(_ranges(feature, frame, values), mistake) for values, mistake in slips]
    for label, ends in _ranges(feature, frame, key).items():
        known = tuple((_target(*ranges[label]), mistake) for ranges, mistake in wrong if label in ranges)
        yield Blank(capitalized(label), _target(*ends), "Do not draw: give your estimate as a decimal number.", known)


def with_lone_blank_named(boxes: tuple[Blank, ...]) -> tuple[Blank, ...]:
    """An LMS shows no label beside a lone box, so its instruction must say which number is wanted."""
    if len(boxes) != 1:
        return boxes
    wanted = boxes[0].label[0].lower() + boxes[0].label[1:]
    return (replace(boxes[0], instruction=f"Do not draw: give your estimate of {wanted}, as a decimal number."),)


def rule(feature: Feature, frame: Frame, key: Values) -> str:
    """What a person who marks the drawing must check."""
    if feature.measure == "overlap":
        return f"It shares {feature.share:.0%} or more of what it and the key cover."
    if ranges := _ranges(feature, frame, key):
        return " ".join(f"{capitalized(label)} is {_between(*ends)}." for label, ends in ranges.items())
    subject = capitalized(subject_of(feature, frame))
    if feature.is_bound:
        side, bound = ("below", feature.below) if feature.above is None else ("above", feature.above)
        if not isinstance(bound, tuple):
            return f"{subject} is {side} {written(bound, 3)}."
        points = list(zip(*bound, strict=True))
        some = dict.fromkeys(points[round(at * (len(points) - 1) / 4)] for at in range(5))
        return f"It stays {side} {', '.join(f'({written(x, 3)}, {written(y, 3)})' for x, y in some)}."
    if feature.measure == "height":
        near = f"a factor of {written(feature.factor)}" if feature.within is None else written(feature.within, 3)
        return f"It is within {near} of the key all along."
    return f"{subject} is the same as the key's."


def _ranges(feature: Feature, frame: Frame, key: Values) -> Ranges:
    """The numbers that stand for a feature, each with the least and the most that it may be."""
    if feature.is_bound or feature.measure in ("order", "shape"):
        return {}
    if feature.measure == "score":
        return {"the position": _scoring(feature, frame, key)}
    if feature.measure == "overlap":
        margin = (key[1] - key[0]) * (1 - feature.share) / 2
        return {f"the {end} end": (at - margin, at + margin) for end, at in zip(("lower", "upper"), key, strict=True)}
    if feature.measure != "height":
        value, subject = measured(feature, frame, key), subject_of(feature, frame)
        label = f"the x of {subject}" if feature.measure in ("peak", "dip", "crossing") else subject
        return {} if value is None else {label: _near(feature, value)}
    places = frame.places[frame.given :] if feature.at is None else (feature.at,)
    if frame.joined and len(places) > 1:
        return {}
    return {subject_of(feature, frame, at): _near(feature, frame.height(key, at)) for at in places}


def _near(feature: Feature, value: float) -> tuple[float, float]:
    if feature.within is not None:
        return value - feature.within, value + feature.within
    return min(value / feature.factor, value * feature.factor), max(value / feature.factor, value * feature.factor)


def _scoring(feature: Feature, frame: Frame, key: Values) -> tuple[float, float]:
    """The unbroken stretch round the key that scores well enough."""

    def furthest(step: float) -> float:
        places = (frame.axis.at(frame.axis.share(key[0]) + step * at) for at in range(1, _SCAN))
        good = takewhile(lambda x: frame.axis.holds(x) and judge(feature, frame, (x,), key).credit == 1, places)
        return [key[0], *good][-1]

    return furthest(-1 / _SCAN), furthest(1 / _SCAN)


def _target(low: float, high: float) -> Target:
    if math.isinf(low):
        return Target(low, Fraction(0))
    least, most = (Fraction(written(end)) for end in (low, high))
    return Target((least + most) / 2, (most - least) / 2)


def _between(low: float, high: float) -> str:
    return written(low) if low == high else f"from {written(low, 3)} to {written(high, 3)}"
