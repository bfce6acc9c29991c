"""Set a random search against a grid with the same number of trials."""

from fractions import Fraction

from quizkit import Draw, Figure, Item, Mistake, Number, Part, Points, equals, num, template
from quizkit.numerics import grids

from ._shared import MODELS

PLANS = [
    (values, settings) for values in range(2, 9) for settings in range(2, 7) if 8 <= grids.size(values, settings) <= 130
]

EXAMPLE = Figure(
    "A small example: nine trials of each kind",
    [
        Points([0.2, 0.5, 0.8] * 3, sorted([0.2, 0.5, 0.8] * 3), label="Grid", highlight=True),
        Points(
            [0.06, 0.15, 0.31, 0.39, 0.46, 0.61, 0.69, 0.86, 0.94],
            [0.62, 0.09, 0.88, 0.33, 0.68, 0.12, 0.93, 0.41, 0.66],
            label="Random search",
        ),
    ],
    x_label="The setting that matters",
    y_label="A setting that does not",
    x_range=(0, 1),
    y_range=(0, 1),
    description="The grid's nine trials stand in three columns. The nine random trials are scattered.",
)


@template("grid-random-search", topic="grid-cost", difficulty=5)
def random_search(draw: Draw) -> Item:
    """A random search against a grid."""
    values, settings = draw.choice("plan", PLANS)
    allowed, trials = draw.choice("allowed", [20, 25, 40, 50, 100, 125, 200]), grids.size(values, settings)
    miss = 1 - Fraction(1, allowed)
    by_grid, by_chance = Fraction(values, allowed), 1 - float(miss) ** trials
    draw.require(0.1 < by_chance < 0.95)
    grid_slips = [
        Mistake(
            "counts-repeats",
            Fraction(trials, allowed),
            "The grid repeats the same few values of the setting that matters. Count the different ones.",
        ),
        Mistake("needs-every-setting", by_grid**settings, "Only the one setting that matters has to be right."),
    ]
    random_slips = [
        Mistake(
            "adds-chances",
            Fraction(trials, allowed),
            "Random trials can repeat a value, so their chances do not add. Find the chance that all of them miss.",
        ),
        Mistake("counts-other-side", 1 - by_chance, "That is the chance that every trial misses."),
    ]
    return Item(
        prompt=f"""
            You are tuning {settings} settings of {draw.story(MODELS)}, and each setting has {allowed} possible values.
            Only one setting affects the result, but you do not know which. Its best value is equally likely to be any
            of the {allowed}.

            - A **grid** picks {values} values for each setting, and tries every combination of them.
            - A **random search** runs the same number of trials. In each trial, it picks every setting's value afresh
            at random from all {allowed}.
        """,
        figure=EXAMPLE,
        parts=[
            Part(
                "grid",
                "What is the probability that the grid tries that best value?",
                Number(by_grid, mistakes=grid_slips),
            ),
            Part(
                "random",
                "What is the probability that the random search tries it at least once?",
                Number(by_chance, mistakes=random_slips),
            ),
        ],
        hints=[
            "How many different values of the setting that matters does the grid try?",
            "Count the grid's trials. Then find the chance that so many random trials all miss the best value.",
        ],
        solution=rf"""
            The grid runs ${values}^{settings} = {trials}$ trials, but they hold only {values} different values of the
            setting that matters. Its chance is ${values}/{allowed} {equals(by_grid)}$.

            Each random trial misses the best value with probability ${num(miss)}$. The chance that not all {trials}
            miss is

            $$1 - {num(miss)}^{{{trials}}} {equals(by_chance)}$$

            A grid spends most of its trials varying settings that make no difference. A random search gives the
            important setting a fresh chance in every trial.
        """,
    )
