"""Draw what you believe about a success rate after a few tries. A visitor meets this first, so it assumes nothing."""

from collections.abc import Sequence

from quizkit import (
    Draw,
    Feature,
    Figure,
    Item,
    Line,
    Mistake,
    Readout,
    Reveal,
    Rule,
    Scene,
    Slider,
    Span,
    equals,
    illustration,
    num,
    template,
)
from quizkit.numerics import conjugate

from ._figures import RATES, curve

TOP = 7.5
# Who tries what, and what the tries are called.
STORIES = [
    ("does a basketball player sink a free throw", "throws"),
    ("does a chatbot answer a question correctly", "answers"),
    ("does a robot arm manage to pick up a cup", "tries"),
    ("does a seed from this packet sprout", "seeds"),
]


def _belief(label: str, a: float, b: float) -> list[Line]:
    """A Beta curve, with a stroke across its middle 90%."""
    ends = conjugate.beta_interval(a, b)
    level = conjugate.beta_density(a, b, ends).min()
    return [curve(a, b, label), Line(ends, [level, level], label=label)]


def _given(a: int, b: int, fraction: float) -> list[Line | Rule]:
    return [*_belief("Belief before", a, b), Rule(x=fraction, label="What you saw")]


def _figure(marks: Sequence[Line | Rule], description: str, top: float = TOP) -> Figure:
    return Figure(
        "Which success rates are believable?",
        marks,
        x_label="True success rate",
        y_label="How believable",
        x_range=(0, 1),
        y_range=(0, top),
        description=description,
    )


def _range(a: float, b: float) -> str:
    return "{:.2f} to {:.2f}".format(*conjugate.beta_interval(a, b))


@illustration(
    "beta-update-more-tries",
    setup="What if you had watched more tries, or fewer?",
    controls=[
        Slider("tries", "Tries watched", 0, 100, default=20, step=5),
        Slider("fraction", "Share that succeeded", 0, 1, default=0.8, step=0.05),
    ],
)
def more_tries(tries: int, fraction: float, a: int = 6, b: int = 14) -> Scene:
    after = a + tries * fraction, b + tries * (1 - fraction)
    summary = f"After {tries} tries, you are 90% sure that the rate is from {_range(*after)}."
    marks = [*_given(a, b, fraction), *_belief("Belief after", *after)]
    top = max(TOP, 1.05 * conjugate.beta_density(*after, RATES).max())
    return Scene(
        readouts=[
            Readout("before", "Estimate before", conjugate.beta_mean(a, b)),
            Readout("after", "Estimate after", conjugate.beta_mean(*after)),
        ],
        figures=[_figure(marks, summary, top)],
        summary=f"{summary} More tries pull your belief toward what you saw, and make it narrower.",
    )


@template("beta-draw-belief", topic="beta-update", kind="predict")
def draw_belief(draw: Draw) -> Item:
    """Change your mind."""
    worth, tries = draw.choice("worth", [10, 20]), draw.choice("tries", [10, 20, 30])
    a = worth * draw.integer("tenths_expected", 2, 8) // 10
    successes = tries * draw.choice("tenths_seen", [1, 2, 3, 7, 8, 9]) // 10
    b, fraction = worth - a, successes / tries
    after = a + successes, b + tries - successes
    mean, (low, high) = conjugate.beta_mean(*after), conjugate.beta_interval(*after)
    draw.require(min(abs(mean - fraction), abs(mean - a / worth)) >= 0.12)
    question, unit = draw.story(STORIES)
    succeed = "succeeds" if successes == 1 else "succeed"
    before, reach = conjugate.beta_interval(a, b), (high - low) / 2
    draw.require(high - low < 0.88 * (before[1] - before[0]))  # plainly narrower
    lands = "halfway between the two"
    if tries != worth:
        lands = f"between the two, nearer to what you {'saw' if tries > worth else 'expected'}"
    return Item(
        prompt=f"""
            How often {question}? You expect about **{a} in {worth}**, and you trust that as much as if you had watched
            {worth} {unit}. The curve shows this belief. You are 90% sure that the true rate is in the range that
            the flat blue line marks.

            Now you watch {tries} {unit}, and **{successes} of the {tries}** {succeed}.

            Draw the range that you should now be 90% sure of. A guess is fine.
        """,
        figure=_figure(
            _given(a, b, fraction),
            f"Your belief is a hump, with its middle 90% from {_range(a, b)}. What you saw is at {num(fraction)}.",
        ),
        answer=Span(
            low,
            high,
            features=[Feature("centre", within=0.05, weight=2), Feature("width", factor=1.4)],
            start=before,
            mistakes=[
                Mistake(
                    "ignores-prior",
                    (fraction - reach, fraction + reach),
                    f"That trusts only the new {unit}. What you believed before still counts, as much as {worth} more.",
                ),
                Mistake("ignores-data", before, f"That keeps your old belief, but the {tries} new {unit} count too."),
            ],
        ),
        hints=[
            f"Pool the {worth} imagined {unit} with the {tries} real ones. What share of them all succeeded?",
            "You know more than you did. Should the range be wider than before, or narrower?",
        ],
        solution=rf"""
            Treat your old belief as {a} successes in {worth} {unit}, and add what you saw. Your new estimate is

            $$\frac{{{a} + {successes}}}{{{worth} + {tries}}} {equals(mean, 2)}$$

            It rests on {worth + tries} {unit} instead of {worth}, so the range narrows. It was {_range(a, b)}, and is
            now {_range(*after)}.

            The belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the
            other is a Bayesian update.
        """,
        reveal=Reveal(
            f"You expected {num(a / worth)} and saw {num(fraction)}. Your new belief lands {lands}. It is also "
            "narrower, because you know more.",
            marks=_belief("Belief after", *after),
            illustration="beta-update-more-tries",
            settings={"tries": tries, "fraction": fraction, "a": a, "b": b},
            before={"tries": 0},
        ),
    )
