"""Draw a reliability diagram from fifteen forecasts and their outcomes."""

from fractions import Fraction
from itertools import combinations_with_replacement

from quizkit import (
    Draw,
    Feature,
    Figure,
    Heights,
    Item,
    Line,
    Mistake,
    Points,
    Reveal,
    Rule,
    num,
    table,
    template,
)
from quizkit.numerics import calibration

from ._figures import dots
from ._shared import forecaster

SIZE = 5
CENTRES = [Fraction(15, 100), Fraction(50, 100), Fraction(85, 100)]
FORECASTS = [centre + Fraction(step, 20) for centre in CENTRES for step in range(-2, 3)]


def _gaps(events: tuple[int, ...]) -> list[Fraction]:
    return [Fraction(count, SIZE) - centre for count, centre in zip(events, CENTRES, strict=True)]


def _is_telling(events: tuple[int, ...]) -> bool:
    """Whether the bars climb, and one of them is plainly the furthest from the diagonal."""
    *_, second, largest = sorted(map(abs, _gaps(events)))
    return events[-1] - events[0] >= 2 and largest >= 0.25 and largest - second >= 0.1


EVENTS = list(filter(_is_telling, combinations_with_replacement(range(SIZE + 1), len(CENTRES))))


@template("calibration-draw-bars", topic="calibration", kind="predict")
def draw_bars(draw: Draw) -> Item:
    """Draw how often it really happened."""
    events = draw.choice("events", EVENTS)
    happened = [draw.sample(f"happened_{at}", range(SIZE), count) for at, count in enumerate(events, 1)]
    outcomes = [int(record in records) for records in happened for record in range(SIZE)]
    shares, gaps = [Fraction(count, SIZE) for count in events], _gaps(events)
    worst = gaps.index(max(gaps, key=abs))
    miss = f"Where it said about {num(CENTRES[worst])}, the event happened in {events[worst]} of {SIZE} cases."
    rows = zip(CENTRES, (f"{count} of {SIZE}" for count in events), shares, gaps, strict=True)
    return Item(
        prompt=f"""
            {forecaster(draw)} Each dot is one forecast. It sits at the top if the event then happened, and at the
            bottom if it did not.

            The upright lines sort the forecasts into three **bins**: low, middling and high. For each bin, draw the
            share of its cases in which the event really happened.
        """,
        figure=Figure(
            "Fifteen forecasts, and what happened",
            [
                Rule(x=1 / 3),
                Rule(x=2 / 3),
                Points(FORECASTS, outcomes, label="One case"),
                Line([0, 1], [0, 1], label="What the model claims"),
            ],
            x_label="Forecast",
            y_label="Share that happened",
            x_range=(0, 1),
            y_range=(0, 1),
            description=f"Each bin has {SIZE} forecasts. From left to right, with 1 for an event that happened, the "
            f"outcomes are {', '.join(map(str, outcomes))}.",
        ),
        answer=Heights(
            CENTRES,
            shares,
            features=[Feature("height", within=0.1)],
            mistakes=[
                Mistake(
                    "assumes-calibrated",
                    CENTRES,
                    "The diagonal is what the model claims. Count the dots to see what really happened.",
                )
            ],
        ),
        hints=[f"Each bin holds {SIZE} dots. How many of them are at the top?"],
        solution=f"""
            {table(["Mean forecast", "Happened", "Share", "Share minus forecast"], rows)}

            A model is **calibrated** if these shares match its forecasts, so that they lie on the diagonal. This
            picture is called a **reliability diagram**. With only {SIZE} cases in a bin, a large gap can be luck: a
            real check needs many more.
        """,
        reveal=Reveal(
            f"{miss} That is {'more' if gaps[worst] > 0 else 'less'} often than it claimed. Of the three bins, this "
            "one is the furthest from the diagonal.",
            marks=dots(calibration.reliability(FORECASTS, outcomes, 3), "Share and its gap", large=True),
            settings={"bins": 3, "forecasts": FORECASTS, "outcomes": outcomes},
        ),
    )
