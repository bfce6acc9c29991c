"""Draw how unsure a Gaussian process is at its data, between them and far from them."""

from collections.abc import Sequence

import numpy as np

from quizkit import (
    Band,
    Draw,
    Feature,
    Figure,
    Heights,
    Item,
    Line,
    Mistake,
    Points,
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

INPUTS = np.linspace(0, 10, 61)
PRIOR_REACH = 2
CURVES = ["a model's score against a training setting", "a reward against a sampling setting"]


def _figure(title: str, marks: Sequence[Band | Line | Points], description: str) -> Figure:
    return Figure(
        title,
        marks,
        x_label="Setting x",
        y_label="Response",
        x_range=(0, 10),
        y_range=(-3, 3),
        description=description,
    )


def _layout(draw: Draw) -> tuple[list[float], dict[str, float]]:
    """Two clusters of inputs, and the three places to draw at, from left to right."""
    first, gap = draw.choice("first", [0.5, 1]), draw.choice("gap", [2, 2.5, 3])
    x = [first, first + 0.5, first + 0.5 + gap, first + 1 + gap]
    places = {"at an observation": draw.choice("seen", [x[0], x[3]]), "in the gap": x[1] + gap / 2, "far away": 9.0}
    if draw.choice("mirrored", [False, True]):
        x, places = [10 - each for each in reversed(x)], {name: 10 - at for name, at in places.items()}
    return x, dict(sorted(places.items(), key=lambda place: place[1]))


@illustration(
    "gaussian-process-clusters",
    setup="A Gaussian process fitted to two clusters of observations.",
    controls=[
        Slider("length_scale", "Length-scale", 0.2, 4, default=1, step=0.1),
        Slider("noise_sd", "Sd of the noise", 0.05, 1, default=0.2, step=0.05),
    ],
)
def clusters(
    length_scale: float, noise_sd: float, x: Sequence[float] = (1, 1.5, 4, 4.5), y: Sequence[float] = (1, 0.8, -1, -0.8)
) -> Scene:
    mean, sd = gaussian_process.posterior(x, y, INPUTS, length_scale=length_scale, noise_variance=noise_sd**2)
    summary = (
        f"The band reaches {num(2 * sd.min(), 2)} either side at its narrowest, and {num(2 * sd.max(), 2)} at most."
    )
    marks: list[Band | Line | Points] = [
        Band(INPUTS, mean - 2 * sd, mean + 2 * sd, label="Posterior band"),
        Line(INPUTS, mean, label="Posterior band"),
        Points(x, y, label="Observations"),
    ]
    return Scene(
        readouts=[Readout("least", "Smallest sd", sd.min()), Readout("most", "Largest sd", sd.max())],
        figures=[_figure("The mean, and its band of ± 2 sd", marks, summary)],
        summary=f"{summary} A longer length-scale carries each observation's news further.",
    )


@template("gp-draw-band", topic="gaussian-process", kind="predict")
def draw_band(draw: Draw) -> Item:
    """Draw the band of uncertainty."""
    x, places = _layout(draw)
    left, right = (float(draw.decimal(name, -1, 1, 0.25)) for name in ("left", "right"))
    y = [left, left + 0.2, right, right - 0.2]
    length, noise = draw.choice("length_scale", [1, 1.2, 1.5]), draw.choice("noise_sd", [0.1, 0.15, 0.2])
    (mean, sd), (middles, sds) = (
        gaussian_process.posterior(x, y, at, length_scale=length, noise_variance=noise**2)
        for at in (INPUTS, list(places.values()))
    )
    reach = dict(zip(places, 2 * sds, strict=True))
    draw.require(reach["at an observation"] + 0.35 < reach["in the gap"] < 1.5 and reach["far away"] > 1.9)
    rows = [[name.capitalize(), f"${num(at)}$", f"${reach[name]:.2f}$"] for name, at in places.items()]
    first, second, third = map(num, places.values())
    return Item(
        prompt=f"""
            A Gaussian process describes {draw.story(CURVES)}. Before any data, its grey band of two standard
            deviations reaches {PRIOR_REACH} either side of 0. Its length-scale is {num(length)}: the curve's values
            stay alike over about that distance. You then make four observations, each with noise of standard
            deviation {num(noise)}.

            The line is the new mean. How wide is the band round it now? Draw it at $x = {first}$, ${second}$ and
            ${third}$.
        """,
        figure=_figure(
            "Four observations, and the band before them",
            [
                Band(INPUTS, np.full_like(INPUTS, -PRIOR_REACH), np.full_like(INPUTS, PRIOR_REACH)),
                Line(INPUTS, mean, label="New mean"),
                Points(x, y, label="Observations"),
            ],
            f"The prior's band runs from −2 to 2. The observations are at x = {', '.join(map(num, x))}.",
        ),
        answer=Heights(
            places.values(),
            reach.values(),
            around=middles,
            features=[Feature("order"), Feature("height", within=0.4, weight=2)],
            start=[PRIOR_REACH] * 3,
            mistakes=[
                Mistake(
                    "one-width-everywhere",
                    [level] * 3,
                    "An observation tells you about the curve near it, and little about the curve far away.",
                )
                for level in (0.4, 1.1, 1.8)
            ],
        ),
        hints=[
            "At an observation, only its noise leaves you in doubt.",
            "Several length-scales from every observation, the data say nothing. What is left?",
        ],
        solution=f"""
            The band reaches two posterior standard deviations either side of the mean.

            {table(["Where", "Setting", "Reach"], rows)}

            At an observation, the reach is a little under twice the noise. In the gap, the observations on both sides
            still help. Several length-scales away they no longer do, and the band is the prior's again.
        """,
        reveal=Reveal(
            "The band pinches at the data, swells in the gap, and far away is as wide as the prior's.",
            marks=[Band(INPUTS, mean - 2 * sd, mean + 2 * sd, label="Posterior band")],
            illustration="gaussian-process-clusters",
            settings={"length_scale": length, "noise_sd": noise, "x": x, "y": y},
        ),
    )
