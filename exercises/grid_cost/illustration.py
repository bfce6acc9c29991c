"""The cost of a full grid, for tuning and for integrating, as its dimension grows."""

from quizkit import Figure, Line, Points, Readout, Rule, Scene, Slider, equals, illustration, num
from quizkit.numerics import grids

from ._figures import costs
from ._shared import counted, grouped

DIMENSIONS = range(1, 13)
FOLDS = Slider("folds", "Folds", 2, 10, default=5)


def _total(count: float) -> str:
    return f"= {grouped(int(count))}" if count < 1e12 else equals(count)


@illustration(
    "grid-cost",
    setup="""
        Here are two jobs for a grid. One tunes $d$ settings by cross-validation, and the other works out an integral
        over $d$ parameters. Raise $d$, and watch what each costs.
    """,
    controls=[
        Slider("dimension", "Dimension d", 1, DIMENSIONS[-1], default=4),
        Slider("values", "Values for each setting", 2, 30, default=5),
        FOLDS,
        Slider("points", "Points on each axis of the integral", 2, 100, default=100),
        Slider("budget_power", "Budget, as a power of 10", 3, 12, default=9),
    ],
)
def two_grids(dimension: int, values: int, folds: int, points: int, budget_power: int) -> Scene:
    budget = 10**budget_power
    fits = {d: float(grids.fits(values, d, folds=folds)) for d in DIMENSIONS}
    sizes = {d: float(grids.size(points, d)) for d in DIMENSIONS}
    largest = grids.largest_dimension(points, budget=budget)
    tuning = Figure(
        "Fits for a tuning grid",
        [
            Line(DIMENSIONS, list(fits.values()), label="Every combination"),
            Line(DIMENSIONS, [d * fits[1] for d in DIMENSIONS], label="One setting at a time"),
            Points([dimension], [fits[dimension]], label="This grid", highlight=True),
        ],
        x_label="Settings tuned",
        y_label="Fits",
        log_y=True,
        description=f"A straight line on a log scale: each further setting multiplies the fits by {values}.",
    )
    integral = Figure(
        "Evaluations for a grid integral",
        [
            Line(DIMENSIONS, list(sizes.values()), label="Every grid point"),
            Rule(y=budget, label="Budget"),
            Points([dimension], [sizes[dimension]], label="This grid", highlight=True),
        ],
        x_label="Parameters integrated over",
        y_label="Evaluations",
        log_y=True,
        description=f"Each further parameter multiplies the cost by {points}. The budget lasts to dimension {largest}.",
    )
    return Scene(
        readouts=[
            Readout("fits", "Fits to tune", fits[dimension]),
            Readout("evaluations", "Evaluations to integrate", sizes[dimension]),
            Readout("largest_dimension", "Largest affordable integral", largest),
        ],
        figures=[tuning, integral],
        summary=f"""
            One more dimension multiplies the fits by ${values}$ and the evaluations by ${points}$. A budget of
            $10^{{{budget_power}}}$ evaluations covers an integral over at most {counted(largest, "parameter")}.
        """,
        calculation=rf"""
            Every combination of settings is fitted once for each fold:

            $${folds} \times {values}^{{{dimension}}} {_total(fits[dimension])}$$

            The integral needs one evaluation at every grid point:

            $${points}^{{{dimension}}} {_total(sizes[dimension])}$$

            The budget runs out between two powers:

            $${points}^{{{largest}}} \le 10^{{{budget_power}}} < {points}^{{{largest + 1}}}$$
        """,
    )


@illustration(
    "grid-cost-plans",
    setup="Two plans, each of which cross-validates every combination of its settings.",
    controls=[
        Slider("values_a", "Plan A: values for each setting", 2, 20, default=10),
        Slider("settings_a", "Plan A: settings", 1, 7, default=2),
        Slider("values_b", "Plan B: values for each setting", 2, 20, default=3),
        Slider("settings_b", "Plan B: settings", 1, 7, default=5),
        FOLDS,
    ],
)
def two_plans(values_a: int, settings_a: int, values_b: int, settings_b: int, folds: int) -> Scene:
    plans = {"Plan A": (values_a, settings_a), "Plan B": (values_b, settings_b)}
    fits = {name: grids.fits(*plan, folds=folds) for name, plan in plans.items()}
    a, b = fits.values()
    marks: list[Line | Points] = []
    for name, (values, settings) in plans.items():
        axes = range(settings + 1)
        marks.append(Line(axes, [grids.fits(values, d, folds=folds) for d in axes], label=name))
        marks.append(Points([settings], [fits[name]], label=name, highlight=True))
    growth = Figure(
        "Adding the settings one by one",
        marks,
        x_label="Settings tuned",
        y_label="Fits",
        log_y=True,
        description=f"Each setting multiplies plan A's fits by {values_a} and plan B's by {values_b}.",
    )
    costlier = f"Plan {'A' if a > b else 'B'} needs ${num(max(a, b) / min(a, b), 3)}$ times as many fits as the other."
    return Scene(
        readouts=[Readout("fits_a", "Fits for plan A", a), Readout("fits_b", "Fits for plan B", b)],
        figures=[costs(fits), growth],
        summary="The two plans need the same number of fits." if a == b else costlier,
        calculation="\n\n".join(
            rf"$$\text{{{name}}}: {folds} \times {values}^{settings} = {grouped(fits[name])}$$"
            for name, (values, settings) in plans.items()
        ),
    )
