"""Predict whether a tight or a wide prior has more evidence."""

from fractions import Fraction

import numpy as np

from quizkit import (
    Choice,
    Draw,
    Figure,
    Item,
    Line,
    Mistake,
    Points,
    Readout,
    Reveal,
    Rule,
    Scene,
    Slider,
    illustration,
    num,
    template,
)
from quizkit.numerics import normal
from quizkit.numerics.exact import Real

TIGHT, WIDE = OPTIONS = ["The tighter prior", "The wider prior"]
CHANGES = ["a new prompt", "a longer context", "a change of data mix", "quantization"]
VARIANCES = np.geomspace(0.1, 100, 61)
VALUES = np.linspace(-8, 8, 97)


def _log_evidence(y: Real, prior_variance: Real) -> float:
    return normal.log_density(y, variance=1 + prior_variance)


def _predicted(y: Real, prior_variance: Real, label: str) -> list[Line | Points]:
    """What a prior predicts, with a dot at its evidence."""
    return [
        Line(VALUES, normal.density(VALUES, variance=1 + prior_variance), label=label),
        Points([y], [np.exp(_log_evidence(y, prior_variance))], label=label),
    ]


def _predictions(y: Real, marks: list[Line | Points], description: str) -> Figure:
    return Figure(
        "What a prior predicts, with a dot at its evidence",
        [*marks, Rule(x=y)],
        x_label="Measurement y",
        y_label="Density",
        description=description,
    )


def _working(y: Real, tight: Real, wide: Real) -> str:
    sums = (
        rf"The {name} prior predicts $y$ with variance $v = 1 + {num(variance)} = {num(1 + variance)}$, "
        f"for a log evidence of ${num(_log_evidence(y, variance))}$."
        for name, variance in (("tighter", tight), ("wider", wide))
    )
    return "\n\n".join(
        [
            "The effect and the noise are independent, so their variances add. With total variance $v$,",
            r"$$\log p(y) = -\frac12 \log(2\pi v) - \frac{y^2}{2v}$$",
            *sums,
        ]
    )


@illustration(
    "evidence-two-priors",
    setup="One measurement with noise variance 1, as predicted by two zero-mean normal priors on the true effect.",
    controls=[
        Slider("y", "Measurement y", -6, 6, default=3, step=0.25),
        Slider("tight", "Variance of the tighter prior", 0.25, 2, default=1, step=0.25),
        Slider("factor", "Wider variance ÷ tighter", 2, 25, default=4),
    ],
)
def two_priors(y: float, tight: float, factor: int) -> Scene:
    priors = {"Tighter prior": tight, "Wider prior": tight * factor}
    scores = {name: _log_evidence(y, variance) for name, variance in priors.items()}
    narrow, broad = scores.values()
    predictions = _predictions(
        y,
        [mark for name, variance in priors.items() for mark in _predicted(y, variance, name)],
        f"At y = {y:g}, the density is {np.exp(narrow):.3g} under the tighter prior and "
        f"{np.exp(broad):.3g} under the wider.",
    )
    sweep = Figure(
        "The evidence for every prior variance",
        [
            Line(VARIANCES, [_log_evidence(y, variance) for variance in VARIANCES]),
            *(Points([priors[name]], [score], label=name, highlight=True) for name, score in scores.items()),
        ],
        x_label="Prior variance",
        y_label="Log evidence",
        log_x=True,
        description=f"The log evidence is {narrow:.3g} for the tighter prior and {broad:.3g} for the wider.",
    )
    return Scene(
        readouts=[Readout("tight", "Log evidence, tighter", narrow), Readout("wide", "Log evidence, wider", broad)],
        figures=[predictions, sweep],
        summary=f"{WIDE if broad > narrow else TIGHT} gives this measurement the higher density, "
        f"by {abs(broad - narrow):.3g} nats.",
        calculation=_working(y, tight, tight * factor),
    )


@template("evidence-tight-or-wide", topic="evidence", kind="predict")
def tight_or_wide(draw: Draw) -> Item:
    """Two priors, one measurement."""
    outcome = draw.outcome(OPTIONS)
    y = draw.decimal("size", 0, 5, 0.5) * draw.choice("sign", [1, -1])
    tight = draw.choice("tight", [Fraction(1, 4), Fraction(1, 2), Fraction(1), Fraction(2)])
    factor = draw.choice("factor", [4, 9, 25])
    lead = _log_evidence(y, tight * factor) - _log_evidence(y, tight)
    key = WIDE if lead > 0 else TIGHT
    draw.require(key == outcome and abs(lead) > 0.1)
    heights = [np.exp(_log_evidence(y, variance)) for variance in (tight, tight * factor)]
    draw.require(abs(heights[0] - heights[1]) > 0.015)  # far enough to see in the reveal
    reason = {
        TIGHT: "The measurement is near enough to 0 that the wider prior loses by spreading its predictions thinly.",
        WIDE: "The measurement lies out in the tail of what the tighter prior predicts.",
    }[key]
    return Item(
        prompt=f"""
            You measure the effect of {draw.story(CHANGES)} on a model's score once, and get $y = {num(y)}$. The
            measurement is the true effect plus normal noise of variance 1.

            Two priors for the true effect are normal with mean 0. The tighter has variance {num(tight)}, and the wider
            has variance {num(tight * factor)}. Which has the higher evidence $p(y)$, the density of your measurement
            averaged over the prior?
        """,
        figure=_predictions(
            y,
            _predicted(y, tight, "Tighter prior"),
            f"The tighter prior predicts a bell round 0. The measurement is at {num(y)}.",
        ),
        answer=Choice(
            key,
            OPTIONS,
            mistakes=[
                Mistake(
                    "tighter-always-wins",
                    TIGHT,
                    "The tighter prior predicts a measurement near 0, and this one is too far out for it.",
                ),
                Mistake(
                    "flexible-always-wins",
                    WIDE,
                    "The wider prior spreads its probability over large values that did not occur, which leaves less "
                    "for this one.",
                ),
            ],
        ),
        hints=[
            "Each prior predicts $y$ before seeing it. What is the variance of each prediction, noise included?",
            "Both curves have area 1, so the wider is lower near 0 and higher far out. How far out is $y$?",
        ],
        solution=f"{key} has the higher evidence, which is also called the marginal likelihood. {reason}"
        f"\n\n{_working(y, tight, tight * factor)}",
        reveal=Reveal(
            f"{key} has the higher evidence. {reason}",
            illustration="evidence-two-priors",
            settings={"y": y, "tight": tight, "factor": factor},
            marks=_predicted(y, tight * factor, "Wider prior"),
        ),
    )
