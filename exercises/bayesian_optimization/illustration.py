"""A search guided by a Gaussian process, against an even grid with the same budget."""

import math
from collections.abc import Sequence

import numpy as np

from quizkit import (
    Band,
    Figure,
    Line,
    Points,
    Readout,
    Rule,
    Scene,
    Select,
    Slider,
    Spans,
    equals,
    illustration,
    num,
    table,
)
from quizkit.numerics import gaussian_process, optimization

from ._figures import LETTERS, candidates, scored, tried
from ._shared import AMPLITUDE, BETA, CANDIDATES, DRAWN, LENGTH_SCALE, MOST_EVALUATIONS, Race, formula, grid, race

BUDGET = Slider("evaluations", "Evaluations", 1, MOST_EVALUATIONS, default=8)
RULE = Select("rule", "Rule", {"ucb": "Upper confidence bound", "ei": "Expected improvement"}, default="ucb")
SEARCH = (
    f"Find the best of {len(CANDIDATES):,} even candidates from 0 to 5. The search starts at 2.5, which counts as an "
    f"evaluation, and follows a Gaussian process with mean 0, standard deviation {AMPLITUDE} and length-scale "
    f"{LENGTH_SCALE}."
)


def _gaps(run: Race, evaluations: int) -> Figure:
    budgets = range(1, MOST_EVALUATIONS + 1)
    return Figure(
        "How far each falls short",
        [
            Line(budgets, run.search_gaps, label="Guided search"),
            Line(budgets, run.grid_gaps, label="Even grid"),
            Rule(x=evaluations),
        ],
        x_label="Evaluations",
        y_label="Gap to the best value",
        description=f"At a budget of {evaluations} the search's gap is {run.search_gaps[evaluations - 1]:.4f} "
        f"and the grid's is {run.grid_gaps[evaluations - 1]:.4f}.",
    )


def _score(rule: str, mean: float, sd: float, best: float) -> str:
    if rule == "ucb":
        return rf"$$\mu + \sqrt{{{BETA}}}\, s \approx {num(optimization.ucb(mean, sd, beta=BETA))}$$"
    gain = float(optimization.expected_improvement(mean, sd, best=best))
    if gain < 1e-12:
        return "its expected improvement is all but $0$. So is every other's, and a tie goes to the larger $x$."
    return rf"$$z \approx {num((mean - best) / sd, 3)}$$" + "\n\n" + rf"$$\mathrm{{EI}} \approx {num(gain, 3)}$$"


@illustration("bayesian-optimization", setup=f"Maximize ${formula(3, 0.1)}$. {SEARCH}", controls=[BUDGET, RULE])
@illustration(
    "bayesian-optimization-race",
    setup=rf"Maximize $f(x) = \sin(ax) + bx^2$. {SEARCH}",
    controls=[
        BUDGET,
        RULE,
        Slider("frequency", "Frequency a", 2, 5, default=3, step=0.25),
        Slider("trend", "Trend b", -0.1, 0.1, default=0.1, step=0.05),
    ],
)
def search_and_grid(evaluations: int, rule: str, frequency: float = 3, trend: float = 0.1) -> Scene:
    run = race(frequency, trend, rule)
    seen, following = run.tried[:evaluations], run.tried[evaluations]
    x, y, next_x = CANDIDATES[seen], run.values[seen], CANDIDATES[following]
    curve = np.union1d(CANDIDATES[DRAWN], [*x, next_x])
    means, sds = gaussian_process.posterior(x, y, curve, length_scale=LENGTH_SCALE, amplitude=AMPLITUDE)
    at = curve.searchsorted(next_x)
    best_x, gap, grid_gap = x[y.argmax()], run.search_gaps[evaluations - 1], run.grid_gaps[evaluations - 1]
    fit = Figure(
        "What the search has seen",
        [
            Band(curve, means - 2 * sds, means + 2 * sds, label="Fit ± 2 sd"),
            Line(curve, means, label="Fit ± 2 sd"),
            Line(CANDIDATES[DRAWN], run.values[DRAWN], label="True function"),
            *tried(run, evaluations),
            Rule(x=next_x, label="Next to try"),
        ],
        x_label="Setting x",
        y_label="Value",
        y_range=(-5, 5.5),
        description=f"The best so far is x = {best_x:.3f}, with value {y.max():.3f}. The next is x = {next_x:.3f}.",
    )
    lead = "the search is ahead" if gap < grid_gap else "the grid is ahead" if grid_gap < gap else "the two are level"
    found = [
        ["Guided search", y.max(), gap],
        ["Even grid", run.values[grid(evaluations)].max(), grid_gap],
    ]
    return Scene(
        readouts=[
            Readout("best_x", "Best x so far", best_x),
            Readout("gap", "Search's gap", gap),
            Readout("grid_gap", "Grid's gap", grid_gap),
            Readout("next_x", "Next x", next_x),
        ],
        figures=[fit, _gaps(run, evaluations)],
        summary=f"""
            With a budget of {evaluations}, {lead}: the search falls ${num(gap, 3)}$ short of the best candidate's
            value, and an even grid ${num(grid_gap, 3)}$.
        """,
        calculation=rf"""
            The best candidate is $x = {num(CANDIDATES[run.values.argmax()])}$, with value ${num(run.values.max())}$. A
            gap is that value minus the best one found, taken before rounding.

            {table(["Method", "Best found", "Gap"], found)}

            Of the untried candidates, $x = {num(next_x)}$ scores highest. There $\mu \approx {num(means[at])}$ and
            $s \approx {num(sds[at])}$, so

            {_score(rule, means[at], sds[at], y.max())}
        """,
    )


@illustration(
    "bayesian-optimization-candidates",
    setup=r"Three candidates, each scored by its mean plus $\sqrt{\beta}$ standard deviations.",
    controls=[Slider("beta", "Weight on exploring, β", 0, 16, default=4, step=0.25)],
)
def three_candidates(
    beta: float, means: Sequence[float] = (2, 1.6, 0.4), sds: Sequence[float] = (0.1, 0.5, 1)
) -> Scene:
    fits = dict(zip(LETTERS, zip(means, sds, strict=True), strict=True))
    scores = {name: optimization.ucb(mean, sd, beta=beta) for name, (mean, sd) in fits.items()}
    leaders = " and ".join(name for name, score in scores.items() if math.isclose(score, max(scores.values())))
    tops = list(scores.values())
    stacked = candidates(
        "The highest score is tried next",
        [Points(LETTERS, means, label="Mean"), scored(tops), Spans(LETTERS, means, tops, label="Bonus")],
        "; ".join(f"{name} scores {num(score, 3)}" for name, score in scores.items()) + ".",
    )
    weights = np.linspace(0, 4, 21) ** 2
    lines = [
        Line(weights, [optimization.ucb(mean, sd, beta=round(weight, 2)) for weight in weights], label=name)
        for name, (mean, sd) in fits.items()
    ]
    by_weight = Figure(
        "The scores as β grows",
        [*lines, Rule(x=beta)],
        x_label="Weight on exploring, β",
        y_label="UCB score",
        description="Every score rises with β, and the larger its standard deviation, the faster.",
    )
    bonus = num(optimization.bonus_in_sds(beta))
    return Scene(
        readouts=[Readout(f"score_{name.lower()}", f"Score of {name}", score) for name, score in scores.items()],
        figures=[stacked, by_weight],
        summary=rf"At $\beta = {num(beta)}$ the highest score goes to {leaders}.",
        calculation="\n\n".join(
            rf"$$\text{{{name}}}: {num(mean)} + {bonus} \times {num(sd)} {equals(scores[name])}$$"
            for name, (mean, sd) in fits.items()
        ),
    )
