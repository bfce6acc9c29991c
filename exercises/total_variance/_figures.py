"""The figures that this topic's predictions share with its illustrations."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import numpy as np

from quizkit import Bars, Figure, Line, Spans, num
from quizkit.numerics import normal, variance

STEPS = np.linspace(-4, 4, 41)


def mixture(means: Sequence[Fraction], sd: Fraction, label: str, spike: float = 1) -> Line | Spans:
    """The mixture's density or, with no noise, a spike at each mean."""
    if not sd:
        return Spans(means, [0] * len(means), [spike] * len(means), label=label)
    # Points cluster round each mean, so that narrow peaks keep their shape.
    x = np.unique([float(mean) + float(sd) * STEPS for mean in means])
    return Line(x, np.mean([normal.density(x, mean=m, variance=sd**2) for m in means], axis=0), label=label)


def models(means: Sequence[Fraction], sd: Fraction, label: str, *, share: float) -> Line:
    bell = np.append(share * normal.density(STEPS) / float(sd), np.nan)
    x = np.concatenate([float(mean) + float(sd) * np.append(STEPS, 4) for mean in means])
    return Line(x, np.tile(bell, len(means)), label=label)


def predictions(title: str, marks: Sequence[Line | Spans], description: str) -> Figure:
    return Figure(title, marks, x_label="Predicted value", y_label="Density", description=description)


def changed(means: Sequence[Fraction], sd: Fraction, old_sd: Fraction) -> Line | Spans:
    """The mixture after a change. Spikes are drawn as high as one model's curve was."""
    return mixture(means, sd, "After" if sd else "After (spikes)", float(normal.density(0, variance=old_sd**2)))


def stacked(splits: Mapping[str, variance.Split]) -> list[Bars]:
    within, totals = [each.within for each in splits.values()], [each.total for each in splits.values()]
    return [
        Bars(list(splits), within, label="Within (noise)"),
        Bars(list(splits), totals, base=within, label="Between (models)"),
    ]


def stacks(splits: Mapping[str, variance.Split], x_label: str = "") -> Figure:
    parts = (f"{name}: {num(s.within, 3)} within, {num(s.between, 3)} between" for name, s in splits.items())
    description = "; ".join(parts).replace("\n", " ") + "."
    return Figure(
        "The two variances add", stacked(splits), x_label=x_label, y_label="Variance", description=description
    )


def with_share(name: str, split: variance.Split) -> dict[str, variance.Split]:
    """A named bar. The bars differ in height, so the share is hard to judge by eye."""
    return {name if split.share is None else f"{name}\n{float(split.share):.0%} between": split}
