"""Predict whether a penalty helps on held-out values."""

import math
from fractions import Fraction

from quizkit import (
    Bars,
    Choice,
    Draw,
    Figure,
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
    template,
)
from quizkit.numerics import ridge

from ._shared import ONES, situation, working

PENALIZED, PLAIN = OPTIONS = ["The shrunken average", "The ordinary average"]
PLACES = ["First", "Second", "Third"]
PENALTIES = [Fraction(quarter, 4) for quarter in range(25)]


def _values(values: tuple[int, ...], description: str, *more: Points) -> Figure:
    return Figure(
        "Each value is held out, and predicted from the other two",
        [Bars(PLACES, values, label="Held-out value"), *more],
        x_label="",
        y_label="Change in points",
        description=description,
    )


def _guesses(values: tuple[int, ...], penalty: float) -> list[Points]:
    return [
        Points(PLACES, ridge.held_out_slopes(ONES, values, penalty=at), label=label, highlight=True)
        for label, at in (("Ordinary average", 0), ("Shrunken average", penalty))
    ]


def _misses(plain: Fraction, shrunken: Fraction) -> list[Bars]:
    """The root of each mean squared error, which is in the values' own units."""
    return [
        Bars(["Typical\nmiss,\nordinary"], [math.sqrt(plain)], label="Ordinary average"),
        Bars(["Typical\nmiss,\nshrunken"], [math.sqrt(shrunken)], label="Shrunken average"),
    ]


@illustration(
    "leave-one-out-average",
    setup="Each of three values is predicted from the other two, with and without a penalty.",
    controls=[Slider("penalty", "Penalty λ", 0, 6, default=2, step=0.25)],
)
def shrunken_average(penalty: float, values: tuple[int, ...] = (-1, 1, 3)) -> Scene:
    (plain_training, plain), (training, held_out) = (
        ridge.slope_errors(ONES, values, penalty=at) for at in (0, penalty)
    )
    trainings, held_outs = zip(*(ridge.slope_errors(ONES, values, penalty=at) for at in PENALTIES), strict=True)
    guesses = _values(
        values,
        "The three values with their two predictions. The penalty moves each prediction toward 0.",
        *_guesses(values, penalty),
    )
    errors = Figure(
        "Training and leave-one-out error",
        [
            Line(PENALTIES, held_outs, label="Leave-one-out"),
            Points([0], [plain], label="Ordinary average", highlight=True),
            Points([penalty], [held_out], label="Shrunken average", highlight=True),
            Line(PENALTIES, trainings, label="Training"),
        ],
        x_label="Penalty λ",
        y_label="Mean squared error",
        description=f"Leave-one-out error is {num(plain, 3)} with no penalty and {num(held_out, 3)} with this one.",
    )
    effect = "lowers" if held_out < plain else "raises" if held_out > plain else "does not change"
    return Scene(
        readouts=[
            Readout("plain", "Held out, no penalty", plain),
            Readout("penalized", "Held out, penalized", held_out),
            Readout("plain_training", "Training, no penalty", plain_training),
            Readout("penalized_training", "Training, penalized", training),
        ],
        figures=[errors, guesses],
        summary=f"A penalty of {num(penalty)} {effect} the leave-one-out error. It can never lower the training error.",
        calculation=_both(values, penalty),
    )


def _both(values: tuple[int, ...], penalty: float) -> str:
    return "\n\n".join(rf"With $\lambda = {num(at)}$:" + "\n" + working(values, at) for at in (0, penalty))


@template("loo-penalty-or-none", topic="leave-one-out", kind="predict")
def penalty_or_none(draw: Draw) -> Item:
    """Two averages, judged on held-out values."""
    outcome = draw.outcome(OPTIONS)
    # Shrinking mostly helps when the values scatter widely for their mean, so each outcome starts from its own side.
    centre = draw.integer("centre", *((0, 3) if outcome == PENALIZED else (2, 6))) * draw.choice("sign", [1, -1])
    values = tuple(centre + step for step in draw.sample("steps", range(-3, 4), 3))
    penalty = draw.choice("penalty", [1, 2, 4])
    plain, shrunken = (ridge.slope_errors(ONES, values, penalty=at)[1] for at in (0, penalty))
    key = PENALIZED if shrunken < plain else PLAIN
    draw.require(key == outcome and abs(shrunken - plain) > plain / 5)  # far enough to see in the reveal
    reason = {
        PENALIZED: (
            "The values differ a lot, compared with the size of their mean. Two of them are a poor guide to the "
            "third, so a guess nearer to 0 is safer."
        ),
        PLAIN: "The values lie well to one side of 0, so this much shrinking pulls the predictions too far from them.",
    }[key]
    return Item(
        prompt=rf"""
            {situation(draw, values)}

            You hold out each value in turn and predict it from the other two. Which has the lower mean squared error:
            the ordinary average ($\lambda = 0$) or the shrunken average with $\lambda = {penalty}$?
        """,
        figure=_values(values, f"Three bars, of heights {', '.join(map(str, values))}."),
        answer=Choice(
            key,
            OPTIONS,
            mistakes=[
                Mistake(
                    "training-error-for-held-out",
                    PLAIN,
                    "The ordinary average always fits its own training values best. But these values are so "
                    "scattered that it predicts the held-out one worse.",
                ),
                Mistake(
                    "penalty-always-helps",
                    PENALIZED,
                    "Shrinking makes a prediction less noisy, but also pulls it toward 0. With these values, that "
                    "pull does more harm than good.",
                ),
            ],
        ),
        hints=[
            "Is the values' mean far from 0, compared with their scatter?",
            r"Each prediction is the sum of the other two values over $2 + \lambda$.",
        ],
        solution=f"{key} does better. {reason}\n\n{_both(values, penalty)}",
        reveal=Reveal(
            f"{key} misses by less: its mean squared error is {num(min(plain, shrunken), 3)}, against "
            f"{num(max(plain, shrunken), 3)}. The last two bars are the square roots of these. {reason}",
            illustration="leave-one-out-average",
            settings={"penalty": penalty, "values": values},
            marks=[*_guesses(values, penalty), *_misses(plain, shrunken)],
        ),
    )
