"""Sketch the held-out error, given the training error."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from quizkit import Curve, Draw, Feature, Figure, Item, Line, Mistake, Reveal, num, table, template

Array = NDArray[np.float64]

POINTS, FEATURES = 40, 32
PENALTIES = np.geomspace(1e-4, 1e6, 31)
TOP = 12
TASKS = ["predicts a reply's rating", "predicts a prompt's difficulty", "predicts a document's quality"]


def simulated(seed: int, scale: float) -> tuple[Array, Array]:
    """Features of about this size, and noisy responses whose mean square is 8."""
    random = np.random.default_rng(seed)
    features = random.normal(size=(POINTS, FEATURES))
    y = features @ random.normal(0, 0.4, FEATURES) + random.normal(size=POINTS)
    return scale * features, y * np.sqrt(8 / np.mean(y**2))


@lru_cache(maxsize=1024)
def _errors(seed: int, scale: float) -> tuple[Array, Array]:
    """The training and the leave-one-out error at every penalty, from one decomposition."""
    features, y = simulated(seed, scale)
    left, sizes, _ = np.linalg.svd(features, full_matrices=False)
    kept = sizes**2 / (sizes**2 + PENALTIES[:, None])
    residuals, leverages = y - kept * (y @ left) @ left.T, kept @ (left**2).T
    return np.mean(residuals**2, axis=1), np.mean((residuals / (1 - leverages)) ** 2, axis=1)


@template("loo-sketch-held-out", topic="leave-one-out", kind="predict")
def sketch_held_out(draw: Draw) -> Item:
    """Sketch the held-out error."""
    training, held_out = _errors(draw.integer("data", 1, 400), 10 ** float(draw.decimal("log_scale", -1.5, 1.25, 0.25)))
    best = held_out.argmin()
    draw.require(held_out[best] + 2 < min(held_out[0], held_out[-1]) and held_out.max() < TOP - 0.5)
    # Where the fit is shrunk to nothing the two errors meet, so there a drawing need only come close.
    floor = np.minimum(training + 0.5, held_out - 1)
    rows = [[f"${num(PENALTIES[at], 2)}$", f"${training[at]:.1f}$", f"${held_out[at]:.1f}$"] for at in (0, best, -1)]
    climbing, halfway = (PENALTIES[np.searchsorted(training, training[0] + rise)] for rise in (0.3, 3.5))
    return Item(
        prompt=rf"""
            A linear model {draw.story(TASKS)} from {FEATURES} features, and is fitted to only {POINTS} simulated
            examples. A ridge penalty $\lambda$ shrinks its weights toward 0. The figure shows its error on the examples
            that it was fitted to.

            Now leave each example out in turn, and predict it from the rest. Sketch that **held-out error** across
            the whole figure. Its shape counts, and where it is lowest, but not its exact height.
        """,
        figure=Figure(
            "Error against the penalty",
            [Line(PENALTIES, training, label="Training error")],
            x_label="Penalty λ",
            y_label="Mean squared error",
            x_range=(PENALTIES[0], PENALTIES[-1]),
            y_range=(0, TOP),
            log_x=True,
            description=f"Training error is level at {training[0]:.1f}, starts to climb near λ = {climbing:.2g}, is "
            f"halfway up near {halfway:.2g}, and ends at {training[-1]:.1f}.",
        ),
        answer=Curve(
            PENALTIES,
            held_out,
            features=[
                Feature("height", above=(PENALTIES, floor), feedback="Unseen examples are harder than fitted ones."),
                Feature("shape"),
                Feature("dip", factor=10),
            ],
            mistakes=[
                Mistake(
                    "held-out-follows-training",
                    training + 1.5,
                    "With almost no penalty the model fits the noise. That lowers the training error, but it raises "
                    "the held-out error.",
                )
            ],
        ),
        hints=[
            f"With almost no penalty, {FEATURES} weights can fit the noise in {POINTS} examples. Does that help?",
            "The best penalty gives up a little of the fit to the training examples, but not much.",
        ],
        solution=rf"""
            With a tiny penalty the model **overfits**: it follows the noise, and predicts new examples badly. With a
            huge one it **underfits**: it predicts 0 for everything, and the two errors meet. The best penalty lies
            between, about where the training error starts to climb.

            {table(["Penalty", "Training error", "Held-out error"], rows)}
        """,
        reveal=Reveal(
            rf"The held-out error falls and then rises. It is lowest near $\lambda = {num(PENALTIES[best], 2)}$, "
            "which the training error would never choose.",
            marks=[Line(PENALTIES, held_out, label="Held-out error")],
        ),
    )
