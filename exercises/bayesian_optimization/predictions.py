"""Predict which candidate a search tries next, and whether it beats a grid."""

from fractions import Fraction
from functools import cache
from itertools import product

from quizkit import Choice, Draw, Figure, Item, Line, Mistake, Points, Reveal, Rule, Spans, num, table, template
from quizkit.numerics import optimization
from quizkit.numerics.exact import exact

from ._figures import LETTERS, candidates, scored, tried
from ._shared import AMPLITUDE, BETA, CANDIDATES, DRAWN, LENGTH_SCALE, START, TUNING, UCB, Race, formula, grid, race

SDS = {"safest": Fraction(1, 10), "middle": Fraction(1, 2), "boldest": Fraction(1)}
GUIDED, EVEN = METHODS = ["The guided search", "The even grid"]
LISTED = 8  # later choices crowd round the peak, where they hang on rounding


@cache
def _contests(winner: str) -> list[tuple[Fraction, Fraction, Fraction]]:
    """How far the middle and the boldest means lag, with a beta at which `winner` leads clearly."""
    pool = []
    for g, h, beta in product([0.1, 0.2, 0.4, 0.6, 1], [0.8, 1.2, 1.6, 2, 3], [0.25, 2.25, 4, 9]):
        scores = {role: optimization.ucb(-lag, SDS[role], beta=beta) for role, lag in zip(SDS, (0, g, h), strict=True)}
        if g < h and scores.pop(winner) - max(scores.values()) >= 0.09:
            pool.append((exact(g), exact(h), exact(beta)))
    return pool


@template("ucb-next-candidate", topic="bayesian-optimization", kind="predict")
def next_candidate(draw: Draw) -> Item:
    """Which candidate is tried next."""
    g, h, beta = draw.choice("lags_and_beta", _contests(draw.outcome(list(SDS))))
    top = draw.integer("top", 1, 3)
    means = dict(zip(SDS, (Fraction(top), top - g, top - h), strict=True))
    names = dict(zip(draw.sample("order", list(SDS), 3), ["Candidate A", "Candidate B", "Candidate C"], strict=True))
    scores = {role: optimization.ucb(means[role], SDS[role], beta=beta) for role in names}
    winner = max(scores, key=scores.__getitem__)
    reason = {
        "safest": "No rival's bonus is enough to make up for its lower mean.",
        "middle": "It has neither the best mean nor the largest bonus, but it has the best sum.",
        "boldest": "It has the worst mean, but its bonus more than makes up for that.",
    }[winner]
    bonus = optimization.bonus_in_sds(beta)
    working = [[name[-1], means[role], bonus * SDS[role], scores[role]] for role, name in names.items()]
    centres, sds = [means[role] for role in names], [SDS[role] for role in names]
    lows, highs = ([means[role] + side * SDS[role] for role in names] for side in (-1, 1))
    *_, second, best = sorted(scores.values())
    draw.require(best - second >= (max(best, *highs) - min(lows)) / 20)  # far enough to see in the reveal
    return Item(
        prompt=rf"""
            {draw.story(TUNING)} A Gaussian process gives these posteriors for three untried settings.

            {table(["Candidate", "Mean", "Standard deviation"], [[n[-1], means[r], SDS[r]] for r, n in names.items()])}

            {UCB} With $\beta = {num(beta)}$, which candidate scores highest, and so is tried next?
        """,
        figure=candidates(
            "Three untried settings",
            [Points(LETTERS, centres, label="Mean ± 1 sd"), Spans(LETTERS, lows, highs, label="Mean ± 1 sd")],
            "Each candidate's mean, with a stroke that reaches one standard deviation either side.",
        ),
        answer=Choice(
            names[winner],
            names.values(),
            shuffle=False,  # the candidates behind the letters are shuffled
            mistakes=[
                Mistake(
                    "takes-best-mean", names["safest"], "That has the best mean, but UCB also rewards uncertainty."
                ),
                Mistake("takes-largest-sd", names["boldest"], "That has the largest bonus, but the mean counts too."),
                Mistake(
                    "takes-the-compromise", names["middle"], "A compromise need not win. Only mean plus bonus counts."
                ),
            ],
        ),
        hints=[
            "A candidate can earn its place by being promising, by being unknown, or by some of each.",
            r"Multiply each standard deviation by $\sqrt{\beta}$, add the mean, and compare.",
        ],
        solution=rf"""
            The bonus is $\sqrt{{{num(beta)}}} = {num(bonus)}$ times the standard deviation.

            {table(["Candidate", "Mean", "Bonus", "Score"], working)}

            {names[winner]} scores highest. {reason}
        """,
        reveal=Reveal(
            f"{names[winner]} is tried next. {reason}",
            illustration="bayesian-optimization-candidates",
            settings={"beta": beta, "means": centres, "sds": sds},
            marks=[scored([scores[role] for role in names]), Rule(y=scores[winner], label="Best score")],
        ),
    )


def _clear_budgets(run: Race, winner: str) -> list[int]:
    """Budgets at which the grid misses by a middling amount, so that the result turns on how far the search has got."""
    budgets = []
    for budget, (search, even) in enumerate(zip(run.search_gaps, run.grid_gaps, strict=True), 1):
        wins = {GUIDED: budget >= 8 and search < 0.02, EVEN: budget >= 3 and search > even + 0.25}[winner]
        if wins and 0.18 < even < 0.8:
            budgets.append(budget)
    return budgets


@template("search-against-grid", topic="bayesian-optimization", kind="predict", difficulty=4)
def search_against_grid(draw: Draw) -> Item:
    """A guided search against an even grid."""
    outcome = draw.outcome(METHODS)
    frequency, trend = float(draw.decimal("frequency", 2, 5, 0.25)), draw.choice("trend", [-0.1, -0.05, 0.05, 0.1])
    run = race(frequency, trend)
    gaps = {GUIDED: run.search_gaps, EVEN: run.grid_gaps}
    clear = _clear_budgets(run, outcome)
    draw.require(clear)
    budget = draw.choice("evaluations", clear)
    key = min(METHODS, key=lambda method: gaps[method][budget - 1])
    rows = [[method, f"${gaps[method][budget - 1]:.2f}$"] for method in METHODS]
    looked = tried(run, budget)
    peak = num(CANDIDATES[run.values.argmax()], 3)
    reason = {
        GUIDED: "The search has enough evaluations to find the highest hump and climb it. The grid steps over its top.",
        EVEN: "The search is still exploring when its budget runs out, and a grid point happens to land higher.",
    }[key]
    return Item(
        prompt=rf"""
            {draw.story(TUNING)} The result at a rescaled setting $x$ from $0$ to $5$ is

            $${formula(frequency, trend)}$$

            Two methods each get ${budget}$ evaluations, without noise, at multiples of $0.005$. Neither knows $f$.

            - The **even grid** spaces them equally from $0$ to $5$, both ends included.
            - The **guided search** spends its first at $x = 2.5$. After each one it fits a Gaussian process (mean $0$,
              standard deviation ${AMPLITUDE}$, RBF length-scale ${LENGTH_SCALE}$), and next tries the $x$ where the
              mean plus ${num(optimization.bonus_in_sds(BETA))}$ standard deviations is highest. A tie goes
              to the larger $x$.

            Judge from the figure: whose best value comes closer to the maximum?
        """,
        figure=Figure(
            "The function that neither method can see",
            [
                Line(CANDIDATES[DRAWN], run.values[DRAWN], label="True function"),
                Points([CANDIDATES[START]], [run.values[START]], label="The search's start", highlight=True),
            ],
            x_label="Setting x",
            y_label="Value",
            description=f"A wave on a {'rising' if trend > 0 else 'falling'} trend, highest near x = {peak}.",
        ),
        answer=Choice(
            key,
            METHODS,
            mistakes=[
                Mistake(
                    "guided-always-wins",
                    GUIDED,
                    f"A search must explore before it climbs, and {budget} evaluations are too few here.",
                ),
                Mistake(
                    "coverage-finds-the-peak",
                    EVEN,
                    "The grid's points are fixed in advance, but the search can go back to a promising hump.",
                ),
            ],
        ),
        hints=[
            f"The grid's points are ${num(Fraction(5, budget - 1), 3)}$ apart, from $0$. Find them on the curve.",
            "The search spends its first six or so evaluations exploring the range. Will it have some left for "
            "climbing?",
        ],
        solution=f"""
            The maximum is near $x = {peak}$. The grid tries {_listed(grid(budget))}. The search starts with
            {_listed(run.tried[: min(budget, LISTED)])}, in that order.

            {table(["Method", "Gap to the maximum"], rows)}

            {reason} One function and one budget prove no general rule.
        """,
        reveal=Reveal(
            f"{key} comes closer. {reason}",
            illustration="bayesian-optimization-race",
            settings={"evaluations": budget, "rule": "ucb", "frequency": frequency, "trend": trend},
            marks=[*looked, *(Rule(y=max(map(float, dots.y)), label=dots.label) for dots in looked)],
        ),
    )


def _listed(positions: list[int]) -> str:
    return ", ".join(f"${num(CANDIDATES[at])}$" for at in positions)
