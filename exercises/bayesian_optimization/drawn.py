"""Mark where a search looks next."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from quizkit import (
    Band,
    Draw,
    Feature,
    Figure,
    Item,
    Line,
    Mistake,
    Points,
    Position,
    Readout,
    Reveal,
    Scene,
    Slider,
    illustration,
    num,
    table,
    template,
)
from quizkit.numerics import gaussian_process

from ._shared import TUNING

Array = NDArray[np.float64]

SETTINGS = np.linspace(0, 10, 101)
LENGTH_SCALE = 1.0
GOOD_ENOUGH = 0.9


def _fit(x: Sequence[float], y: Sequence[float]) -> tuple[Array, Array]:
    return gaussian_process.posterior(x, y, SETTINGS, length_scale=LENGTH_SCALE, noise_variance=1e-4)


def _figure(x: Sequence[float], y: Sequence[float]) -> Figure:
    mean, sd = _fit(x, y)
    readings = "; ".join(f"{at:g}: {m:z.1f} ± {s:.1f}" for at, m, s in np.transpose([SETTINGS, mean, sd])[::5])
    return Figure(
        "What the trials so far suggest",
        [
            Band(SETTINGS, mean - sd, mean + sd, label="Mean ± 1 sd"),
            Line(SETTINGS, mean, label="Mean ± 1 sd"),
            Points(x, y, label="Trials"),
        ],
        x_label="Setting x",
        y_label="Result",
        x_range=(0, 10),
        y_range=(-2, 4.5),
        description=f"The mean and its standard deviation at each x. {readings}.",
    )


def _is_clear(x: Sequence[float], y: Sequence[float], beta: int) -> bool:
    """Whether one stretch clearly wins, and is neither the middle nor an extreme of the mean or the band."""
    mean, sd = _fit(x, y)
    score = mean + math.sqrt(beta) * sd
    share = (score - score.min()) / np.ptp(score)
    good = np.flatnonzero(share >= GOOD_ENOUGH)
    tempting = share[[mean.argmax(), (mean + sd).argmax(), (mean - sd).argmin(), len(SETTINGS) // 2]]
    return bool(6 <= len(good) == np.ptp(good) + 1 <= 20 and tempting.max() < 0.78 and score.max() < 4.3)


@cache
def _trials(case: int, beta: int) -> tuple[list[float], list[float]]:
    """Simulated trials that make a clear question."""
    random = np.random.default_rng([case, beta])
    while True:
        x = np.sort(random.choice(np.arange(0, 10.5, 1), 7, replace=False))
        height, top = random.uniform(1, 2), random.choice(x)
        y = np.round(height * np.exp(-((x - top) ** 2) / 4) + random.uniform(-0.8, 0.3, len(x)), 1)
        if _is_clear(x.tolist(), y.tolist(), beta):
            return x.tolist(), y.tolist()


@illustration(
    "bayesian-optimization-next",
    setup=r"Every setting is scored by its mean plus $\sqrt{\beta}$ standard deviations.",
    controls=[Slider("beta", "Weight on exploring, β", 0, 9, default=4, step=0.25)],
)
def next_setting(beta: float, x: Sequence[float] = (0, 2, 3, 4, 8), y: Sequence[float] = (0, 1, 1.5, 1, 0)) -> Scene:
    mean, sd = _fit(x, y)
    score = mean + math.sqrt(beta) * sd
    best, fit = score.argmax(), _figure(x, y)
    summary = f"With β = {num(beta)}, the highest score is at x = {num(SETTINGS[best])}."
    marks = [*fit.marks, Line(SETTINGS, score, label="Score"), Points([SETTINGS[best]], [score[best]], label="Score")]
    return Scene(
        readouts=[Readout("next_x", "Next x", SETTINGS[best]), Readout("score", "Its score", score[best])],
        figures=[replace(fit, title="The score of every setting", marks=marks, description=summary)],
        summary=f"{summary} A small β stays near the best result so far, and a large one explores.",
    )


@template("ucb-mark-next", topic="bayesian-optimization", kind="predict")
def mark_next(draw: Draw) -> Item:
    """Mark the next trial."""
    beta = draw.choice("beta", [4, 9])
    x, y = _trials(draw.integer("case", 1, 150), beta)
    mean, sd = _fit(x, y)
    bonus = math.isqrt(beta)
    score = mean + bonus * sd
    best, safest = score.argmax(), mean.argmax()
    rows = [[SETTINGS[at], *(f"${each[at]:z.2f}$" for each in (mean, sd, score))] for at in (best, safest)]
    return Item(
        prompt=rf"""
            {draw.story(TUNING)} The figure shows your trials so far. The line is the result that a Gaussian process
            expects at each setting, and the band reaches one standard deviation (sd) either side.

            The upper confidence bound rule tries next the setting with the highest score. With $\beta = {beta}$, the
            score is the mean plus $\sqrt{{\beta}} = {bonus}$ standard deviations. Mark the setting that it tries.
        """,
        figure=_figure(x, y),
        answer=Position(
            SETTINGS[best],
            features=[Feature("score", of=(SETTINGS, score), share=GOOD_ENOUGH)],
            mistakes=[
                Mistake(
                    "takes-best-mean",
                    SETTINGS[safest],
                    "The mean is high there, but the band is narrow, so the bonus for exploring is small.",
                )
            ],
        ),
        hints=[
            "A setting can score well by being promising, by being unknown, or by some of each.",
            f"Picture the band {bonus} times as wide. Where is its upper edge highest?",
        ],
        solution=f"""
            The score is the upper edge of a band {bonus} times as wide as the one shown. Here is its highest point,
            and then the setting with the highest mean.

            {table(["Setting", "Mean", "Sd", "Score"], rows)}
        """,
        reveal=Reveal(
            f"It tries $x = {num(SETTINGS[best])}$, where the score peaks. The mean is not at its highest there, but "
            "the bonus for doubt is large.",
            marks=[Line(SETTINGS, score, label="Score")],
            illustration="bayesian-optimization-next",
            settings={"beta": beta, "x": x, "y": y},
        ),
    )
