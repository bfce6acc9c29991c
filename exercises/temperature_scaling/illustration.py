"""One temperature changes how sure a classifier is, and never what it predicts."""

import functools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from quizkit import Bars, Figure, Line, Points, Readout, Rule, Scene, Slider, Spans, illustration, num
from quizkit.numerics import calibration
from quizkit.numerics import temperature as scaling
from quizkit.numerics.exact import exact

from ._figures import probabilities
from ._shared import softmax_working

CASES, BINS, OVERSTATEMENT = 3000, 10, 2.5
TEMPERATURE = Slider("temperature", "Temperature T", 0.5, 6, default=1, step=0.05)
TEMPERATURES = np.linspace(0.5, 6, 56).tolist()
RANKS = ["Top class", "Middle class", "Bottom class"]


@functools.cache
def _simulated() -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """The reported logits, and labels drawn from the true ones."""
    random = np.random.default_rng(1405)
    scores = random.normal(0, 1.5, (CASES, 3))
    labels = (scaling.softmax(scores).cumsum(axis=1) < random.random(CASES)[:, None]).sum(axis=1)
    return OVERSTATEMENT * scores, labels


@functools.cache
def _sweep() -> tuple[Line, Line, float]:
    """Log loss and ECE at every temperature, and the best one."""
    logits, labels = _simulated()
    losses = [scaling.log_loss(logits, labels, t) for t in TEMPERATURES]
    errors = [float(calibration.mean_gap(scaling.reliability(logits, labels, t, bins=BINS))) for t in TEMPERATURES]
    best = scaling.best_temperature(logits, labels)
    assert best is not None  # some cases are wrong
    return Line(TEMPERATURES, losses, label="Log loss"), Line(TEMPERATURES, errors, label="ECE"), best


def _reliability(bins: Sequence[calibration.Bin]) -> Figure:
    centres = [(each.index + 0.5) / BINS for each in bins]
    right, stated = [each.frequency for each in bins], [each.forecast for each in bins]
    over = sum(each.forecast > each.frequency for each in bins)
    return Figure(
        "Confidence against accuracy, by bin",
        [
            Bars(centres, right, width=0.9 / BINS, label="Accuracy"),
            Spans(centres, right, stated, label="Mean confidence"),
            Points(centres, stated, label="Mean confidence"),
        ],
        x_label="Top-class probability",
        y_label="Share right",
        x_range=(0.3, 1),
        y_range=(0, 1.04),
        description=f"Confidence exceeds accuracy in {over} of the {len(bins)} bins that hold a case.",
    )


@illustration(
    "temperature-scaling",
    setup="""
        3,000 simulated cases with three classes. The model reports logits 2.5 times as large as the true ones. Its
        confidence is the top class's probability, and the expected calibration error (ECE) puts that in 10 equal bins.
    """,
    controls=[TEMPERATURE],
)
def overconfident_model(temperature: float) -> Scene:
    logits, labels = _simulated()
    loss_line, ece_line, best = _sweep()
    bins = scaling.reliability(logits, labels, temperature, bins=BINS)
    loss, ece = scaling.log_loss(logits, labels, temperature), float(calibration.mean_gap(bins))
    confidence, accuracy = scaling.confidence(logits, temperature), scaling.accuracy(logits, labels)
    scores = Figure(
        "Both scores against temperature",
        [
            loss_line,
            ece_line,
            Points([temperature] * 2, [loss, ece], label="This setting", highlight=True),
            Rule(x=best, label="Least log loss"),
        ],
        x_label="Temperature T",
        y_label="Score (lower is better)",
        description=f"Log loss falls until T = {num(best, 3)} and then rises slowly. ECE is least near there too.",
    )
    gap = confidence - accuracy
    verdict = "overconfident" if gap > 0.02 else "underconfident" if gap < -0.02 else "about as sure as it should be"
    return Scene(
        readouts=[
            Readout("nll", "Log loss", loss),
            Readout("ece", "ECE", ece),
            Readout("confidence", "Mean confidence", confidence),
            Readout("accuracy", "Accuracy", accuracy),
            Readout("best_temperature", "Best temperature", best),
        ],
        figures=[_reliability(bins), scores],
        summary=f"At T = {num(temperature)} the model claims {confidence:.1%} on average and is right {accuracy:.1%} "
        f"of the time: it is {verdict}.",
        calculation=rf"""
            For a case with logits 4, 1 and 0, divide by $T = {num(temperature)}$, exponentiate, and take each class's
            share of the total:

            {softmax_working([4, 1, 0], exact(temperature))}

            Over all the cases, mean confidence minus accuracy is

            $${num(confidence)} - {num(accuracy)} \approx {gap:z.3f}$$

            The ECE, ${num(ece, 3)}$, equals the size of this gap only when every bin errs in the same direction.
        """,
    )


@illustration(
    "temperature-one-case",
    setup="The three class probabilities of one case, before and after the temperature is changed.",
    controls=[TEMPERATURE],
)
def single_case(temperature: float, logits: Sequence[int] = (4, 1, 0), first: float = 2) -> Scene:
    ranked = sorted(logits, reverse=True)
    before, after = (scaling.softmax(ranked, t).tolist() for t in (first, temperature))
    moves = [f"from {old:.1%} to {new:.1%}" for old, new in zip(before, after, strict=True)]
    paths = np.transpose([scaling.softmax(ranked, t) for t in TEMPERATURES])
    curves = Figure(
        "The curves never cross",
        [
            *(Line(TEMPERATURES, path, label=rank) for rank, path in zip(RANKS, paths, strict=True)),
            Points([temperature] * 3, after, label="This setting", highlight=True),
            Rule(x=first, label="Before"),
        ],
        x_label="Temperature T",
        y_label="Probability",
        y_range=(-0.03, 1.03),
        description="As the temperature rises, all three probabilities approach one third and keep their order.",
    )
    return Scene(
        readouts=[
            Readout("top_before", "Top class, before", before[0]),
            Readout("top_after", "Top class, now", after[0]),
            Readout("bottom_before", "Bottom class, before", before[-1]),
            Readout("bottom_after", "Bottom class, now", after[-1]),
        ],
        figures=[probabilities(logits, first, temperature), curves],
        summary=f"The top class goes {moves[0]} and the bottom class {moves[-1]}. The same class stays on top, here "
        "and in every other case, so accuracy does not change.",
        calculation=f"""
            Divide by $T = {num(temperature)}$, exponentiate, and take each class's share of the total:

            {softmax_working(ranked, exact(temperature))}
        """,
    )
