"""Predict what widens or narrows a Gaussian process's band."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from quizkit import Band, Choice, Draw, Figure, Item, Line, Mistake, Points, Reveal, Rule, Spans, equals, num, template
from quizkit.numerics import gaussian_process
from quizkit.numerics.exact import Real

from ._shared import band, changed_fit, model

LENGTH, NOISE, RESPONSE = "length_factor", "noise_factor", "response_factor"
FACTORS = [Fraction(1, 4), Fraction(1, 2), Fraction(2), Fraction(4)]
INPUTS, FINE_INPUTS = np.linspace(0, 1, 41), np.linspace(0, 1, 101)
NUDGE = Fraction(1, 100)  # so that two strokes at one input stand side by side
BAND, AFTER = "Mean ± 2 sd", "After the change"
VISIBLE = 0.035  # the least change of sd that shows on the reveal's axis, from 0 to 1
HINTS = [
    "Recall what the formula for the posterior variance contains, and what it leaves out.",
    "The data remove more of the prior's variance when they are less noisy, and when the kernel ties them more "
    "closely to the new input.",
]


@dataclass(frozen=True)
class Change:
    """One thing multiplied by a factor."""

    knob: str
    factor: Fraction

    @property
    def direction(self) -> int:
        """Whether to expect a larger sd (1), a smaller one (-1) or the same (0). Keys come from the fit itself."""
        return {LENGTH: -1, NOISE: 1, RESPONSE: 0}[self.knob] * (1 if self.factor > 1 else -1)

    @property
    def settings(self) -> dict[str, Fraction]:
        return {knob: self.factor if knob == self.knob else Fraction(1) for knob in (LENGTH, NOISE, RESPONSE)}

    def words(self, responses: str) -> str:
        thing = {LENGTH: "the length-scale", NOISE: "the noise variance", RESPONSE: responses}[self.knob]
        return f"Now multiply {thing} by ${num(self.factor)}$, keep everything else as it is, and fit again."

    @property
    def reason(self) -> str:
        if self.knob == RESPONSE:
            return "The responses move the mean, but do not appear in the variance at all."
        longer, noisier = ("longer", "Noisier") if self.factor > 1 else ("shorter", "Less noisy")
        amount = "less" if self.direction > 0 else "more"
        if self.knob == NOISE:
            return f"{noisier} observations say {amount} about the curve."
        return f"With a {longer} length-scale, an observation says {amount} about the curve some way off."

    def answer(self, before: float, after: float, options: dict[int, str]) -> Choice:
        key = int(np.sign(round(after - before, 9)))
        slips = {
            LENGTH: [
                (
                    -key,
                    "everything-scales-the-band",
                    "The length-scale is not the band's width. It is how far along $x$ an observation tells you "
                    "about the curve.",
                ),
                (
                    0,
                    "ignores-length-scale",
                    "This input lies away from the data, so it matters how far an observation's influence reaches.",
                ),
            ],
            NOISE: [
                (-key, "reverses-noise", "The noisier an observation is, the less of your uncertainty it removes."),
                (0, "ignores-noise", "The noise decides how much an observation says about the curve."),
            ],
            RESPONSE: [
                (
                    sign,
                    "everything-scales-the-band",
                    "The responses move the band up or down, but do not set its width.",
                )
                for sign in (1, -1)
            ],
        }[self.knob]
        mistakes = [Mistake(name, options[sign], feedback) for sign, name, feedback in slips]
        return Choice(options[key], options.values(), mistakes=mistakes)


def _change(draw: Draw, options: dict[int, str]) -> Change:
    outcome = draw.outcome(options.values())
    changes = [(knob, factor) for knob in (LENGTH, NOISE, RESPONSE) for factor in FACTORS]
    return Change(*draw.choice("change", [each for each in changes if options[Change(*each).direction] == outcome]))


def _reveal(key: str, change: Change, marks: Sequence[Band | Line | Points | Spans], **data: Any) -> Reveal:
    (before,), (after,) = (changed_fit(**each)[1] for each in (data, data | change.settings))
    return Reveal(
        f"{key}. The standard deviation there is {before:.2f} before the change, and {after:.2f} after it. "
        f"{change.reason}",
        illustration="gaussian-process-change",
        settings=change.settings | data,
        before={change.knob: 1},
        marks=marks,
    )


def _doubt(x: Real, at: Real, length: Real, noise: Real, label: str) -> list[Line | Points]:
    """The standard deviation round one observation, with a dot where the question looks."""
    curve, there = (changed_fit([x], [0], inputs, length, noise)[1] for inputs in (FINE_INPUTS, at))
    return [Line(FINE_INPUTS, curve, label=label), Points([at], there, label=label)]


def _new_band(
    change: Change, x: Sequence[Real], y: Sequence[Real], at: Real, *fit: Real
) -> list[Band | Line | Points | Spans]:
    """The new band, with a stroke across each band where the question looks."""
    (old_mean, before), (mean, after) = (changed_fit(x, y, at, *fit, **each) for each in ({}, change.settings))
    moved = [Points(x, [change.factor * each for each in y], label=AFTER)] if change.knob == RESPONSE else []
    return [
        *band(INPUTS, *changed_fit(x, y, INPUTS, *fit, **change.settings), AFTER),
        *moved,
        Spans([at - NUDGE], old_mean - 2 * before, old_mean + 2 * before, label=BAND),
        Spans([at + NUDGE], mean - 2 * after, mean + 2 * after, label=AFTER),
    ]


def _fit(x: Sequence[Real], y: Sequence[Real], at: Real, length: Real, noise: Real) -> Figure:
    return Figure(
        "The fit before the change",
        [
            *band(INPUTS, *changed_fit(x, y, INPUTS, length, noise), BAND),
            Points(x, y, label="Observations"),
            Rule(x=at),
        ],
        x_label="Input x",
        y_label="Response",
        description=f"A curve with a band passes near the responses {', '.join(map(num, y))}.",
    )


@template("gp-one-point-change", topic="gaussian-process", kind="predict", difficulty=2)
def one_point_change(draw: Draw) -> Item:
    """What moves the uncertainty near one observation."""
    options = {1: "It rises", -1: "It falls", 0: "It stays the same"}
    change = _change(draw, options)
    length, noise = draw.decimal("length_scale", 0.1, 0.4, 0.1), draw.decimal("noise_variance", 0.2, 0.5, 0.1)
    x, y = draw.decimal("x", 0.2, 0.4, 0.1), draw.choice("y", [-2, -1, 1, 2])
    at = x + length

    def working(name: str, scale: Fraction, variance: Fraction) -> tuple[float, str]:
        k = float(gaussian_process.rbf(float(length), length_scale=float(scale)))
        sd = gaussian_process.one_point_sd(k, noise_variance=variance)
        return sd, rf"{name}, $k \approx {num(k)}$ and $\sigma^2 = {num(variance)}$, so $s {equals(sd)}$."

    before, old = working("Before", length, noise)
    changed = length * change.settings[LENGTH], noise * change.settings[NOISE]
    after, new = working("After", *changed)
    draw.require(change.knob == RESPONSE or abs(after - before) > VISIBLE)
    answer = change.answer(before, after, options)
    return Item(
        prompt=f"""
            {model(draw, length, noise)} Your only observation is the response ${y}$ at $x = {num(x)}$.

            {change.words("the observed response")} What happens to the posterior standard deviation of the curve at
            $x = {num(at)}$?
        """,
        figure=Figure(
            "How unsure the fit is",
            [*_doubt(x, at, length, noise, "Before"), Rule(x=x, label="The observation")],
            x_label="Input x",
            y_label="Standard deviation",
            y_range=(0, 1.05),
            description=f"The standard deviation dips at the observation, and is {before:.2f} at x = {num(at)}.",
        ),
        answer=answer,
        hints=HINTS,
        solution=rf"""
            With one observation, whose kernel value with the new input is $k$ and whose noise variance is $\sigma^2$,
            the curve's standard deviation is

            $$s = \sqrt{{1 - \frac{{k^2}}{{1 + \sigma^2}}}}$$

            {old}

            {new}

            {change.reason}
        """,
        reveal=_reveal(
            answer.key,
            change,
            _doubt(x, at, *changed, AFTER),
            x=[x],
            y=[y],
            at=at,
            length_scale=length,
            noise_variance=noise,
        ),
    )


@template("gp-band-between-points", topic="gaussian-process", kind="predict")
def band_between_points(draw: Draw) -> Item:
    """The band between two observations."""
    options = {1: "It widens", -1: "It narrows", 0: "It keeps its width"}
    change = _change(draw, options)
    x = [Fraction(tenths, 10) for tenths in (1, 3, 5, 7, 9)]
    y = [Fraction(tenths, 10) for tenths in draw.sample("responses", range(-9, 10, 2), len(x))]
    left = draw.choice("left", x[:-1])
    at = left + Fraction(1, 10)
    length, noise = draw.decimal("length_scale", 0.1, 0.3, 0.05), draw.decimal("noise_variance", 0.02, 0.1, 0.02)
    (before,), (after,) = (changed_fit(x, y, at, length, noise, **each)[1] for each in ({}, change.settings))
    draw.require(change.knob == RESPONSE or abs(after - before) > max(VISIBLE, before / 5))
    marks = _new_band(change, x, y, at, length, noise)
    answer = change.answer(before, after, options)
    return Item(
        prompt=f"""
            {model(draw, length, noise)} The figure shows your five observations, at $x = 0.1$, $0.3$, $0.5$, $0.7$ and
            $0.9$, and a band of two posterior standard deviations either side of the mean.

            {change.words("every observed response")} What happens to the band at $x = {num(at)}$, midway between two
            observations?
        """,
        figure=_fit(x, y, at, length, noise),
        answer=answer,
        hints=HINTS,
        solution=rf"""
            The band's width is set by the curve's posterior variance,

            $$s^2 = 1 - \mathbf{{k}}^\top (K + \sigma^2 I)^{{-1}} \mathbf{{k}}$$

            Here $K$ holds the kernel values among the observed inputs, $\mathbf{{k}}$ those with the new input, and
            $\sigma^2$ is the noise variance. {change.reason}

            Fitting both ways gives $s \approx {num(before, 3)}$ at $x = {num(at)}$ before the change, and
            $s \approx {num(after, 3)}$ after it.
        """,
        reveal=_reveal(answer.key, change, marks, x=x, y=y, at=at, length_scale=length, noise_variance=noise),
    )
