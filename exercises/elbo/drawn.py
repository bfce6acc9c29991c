"""Sketch the ELBO as q slides along, when q can never have the right width."""

import math

import numpy as np

from quizkit import Curve, Draw, Feature, Figure, Item, Line, Mistake, Reveal, Rule, Spans, num, template

from ._model import Model

MEANS = np.linspace(-1.5, 1.5, 25)
DEPTH = 7


@template("elbo-sketch-bound", topic="elbo", kind="predict")
def sketch_bound(draw: Draw) -> Item:
    """Sketch the lower bound."""
    x, noise = float(draw.decimal("x", -1.5, 1.5, 0.25)), float(draw.decimal("noise_variance", 0.75, 1.75, 0.25))
    q_variance = draw.choice("q_variance", [0.05, 2])
    model = Model(x, noise, q_variance)
    centre, variance, ceiling = float(model.mean), float(model.variance), model.log_evidence
    bounds, gap = np.array([model.elbo(mean) for mean in MEANS.tolist()]), model.gap(centre)
    draw.require(bounds.min() > ceiling - DEPTH and max(bounds[0], bounds[-1]) < bounds.max() - 0.5)  # a whole hill
    too = "too narrow" if q_variance < variance else "too wide"
    return Item(
        prompt=f"""
            A posterior is a bell with mean **{centre:z.2f}** and standard deviation {math.sqrt(variance):.2f}. You
            approximate it with another bell, $q$. You can slide $q$ left and right, but its standard deviation is
            stuck at {math.sqrt(q_variance):.2f}.

            The **ELBO** (evidence lower bound) scores $q$. It equals the log evidence, which is fixed, minus a measure
            of how much $q$ differs from the posterior. Sketch the ELBO as the mean of $q$ slides across the figure.
            What counts is its shape, where it peaks, and whether it reaches the log evidence. Its steepness does not.
        """,
        figure=Figure(
            "The score of q",
            [Rule(y=ceiling, label="Log evidence"), Rule(x=centre, label="Posterior's mean")],
            x_label="Mean of q",
            y_label="Score",
            x_range=(MEANS[0], MEANS[-1]),
            y_range=(ceiling - DEPTH, ceiling + 1),
            description=f"The log evidence is level at {ceiling:.2f}. The posterior's mean is at {centre:z.2f}.",
        ),
        answer=Curve(
            MEANS,
            bounds,
            features=[
                Feature("shape", within=0.25),
                Feature("peak", within=0.2),
                Feature("highest", below=ceiling - 0.2, weight=2),
            ],
            mistakes=[
                Mistake(
                    "bound-always-tight",
                    bounds + gap,
                    "The ELBO never passes the log evidence, and reaches it only if $q$ is exactly the posterior. "
                    f"This $q$ is always {too}.",
                )
            ],
        ),
        hints=[
            "At which mean is $q$ most like the posterior?",
            "Even there, are the two bells the same? If not, something is still subtracted.",
        ],
        solution=rf"""
            The measure of difference is the **KL divergence**. It is 0 for two equal distributions, and otherwise
            positive. For two bells, it has one part for the wrong width and one for the wrong mean. With $q$'s mean at
            $m$:

            $$\text{{ELBO}} \approx {ceiling:.2f} - {gap:.2f} - {num(1 / (2 * variance), 3)}\,(m {-centre:+z.2f})^2$$

            Sliding $q$ can remove the last term, but not the ${gap:.2f}$.
        """,
        reveal=Reveal(
            f"The ELBO peaks at the posterior's mean. Even there it stays {gap:.2f} below the log evidence, because "
            f"$q$ is {too}.",
            marks=[
                Line(MEANS, bounds, label="ELBO"),
                Spans([centre], [ceiling - gap], [ceiling], label="Gap that remains"),
            ],
            settings={"q_mean": round(centre, 1), "q_variance": q_variance, "x": x, "noise_variance": noise},
            before={"q_mean": MEANS[0].item()},
        ),
    )
