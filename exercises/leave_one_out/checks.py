"""Check questions on leave-one-out errors."""

from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, equals, num, template
from quizkit.numerics import ridge

from ._shared import ONES, situation, working


@template("loo-squared-error", topic="leave-one-out")
def squared_error(draw: Draw) -> Item:
    """A leave-one-out score by hand."""
    values = (draw.integer("a", 0, 3), draw.integer("b", 1, 5), draw.integer("c", 4, 9))
    penalty = draw.integer("penalty", 0, 3)
    training, held_out = ridge.slope_errors(ONES, values, penalty=penalty)
    draw.require(held_out > 0)
    mistakes = [
        Mistake("training-error-for-held-out", training, "That fit has seen the value it predicts. Refit without it."),
        Mistake("sum-for-mean", 3 * held_out, "That is the total of the squared errors, not their mean."),
    ]
    if penalty:
        charge = penalty * sum(guess**2 for guess in ridge.held_out_slopes(ONES, values, penalty=penalty)) / Fraction(3)
        feedback = "The penalty shapes each fit. The score is the held-out error alone."
        mistakes.append(Mistake("adds-penalty-to-score", held_out + charge, feedback))
    return Item(
        prompt=rf"""
            {situation(draw, values)}

            With $\lambda = {penalty}$, what is the leave-one-out mean squared error?
        """,
        answer=Number(held_out, mistakes=mistakes),
        hints=[
            "Make three fits, each to two of the values, and test each on the value left out.",
            r"Each prediction is the sum of the other two values over $2 + \lambda$. Average the three squared errors.",
        ],
        solution=rf"""
            Each fit sees two values, so its prediction is their sum over $2 + {penalty} = {2 + penalty}$. The score
            uses only the errors on the held-out values.
            {working(values, penalty)}
        """,
    )


@template("loo-leverage-shortcut", topic="leave-one-out", difficulty=4)
def leverage_shortcut(draw: Draw) -> Item:
    """A held-out residual with no refit."""
    residual = draw.decimal("size", 0.2, 2.4, 0.1) * draw.choice("sign", [1, -1])
    leverage = Fraction(draw.choice("leverage", ["0.1", "0.2", "0.25", "0.3", "0.4", "0.6", "0.7", "0.75", "0.8"]))
    held_out = ridge.held_out_residual(residual, leverage=leverage)
    target, case = draw.story(
        [("a run's final loss", "run"), ("a reply's rating", "reply"), ("an essay's mark", "essay")]
    )
    return Item(
        prompt=f"""
            A ridge regression predicts {target}. In the fit to all the data, one {case} has a residual (observed
            minus fitted) of ${num(residual)}$. Its leverage, the weight of its own observed value in its fitted value,
            is {num(leverage)}.

            You refit without that {case}, at the same penalty. What is its residual under the new fit?
        """,
        answer=Number(
            held_out,
            mistakes=[
                Mistake(
                    "training-error-for-held-out",
                    residual,
                    "That is the residual with the point in the fit. It is too small in size, as the point pulled "
                    "the fit toward itself.",
                ),
                Mistake(
                    "multiplies-for-divides",
                    residual * (1 - leverage),
                    "Without the point, the fit moves away from it, so the residual must grow in size.",
                ),
                Mistake(
                    "divides-by-leverage",
                    residual / leverage,
                    "A point with almost no leverage should keep almost the same residual.",
                ),
            ],
        ),
        hints=[
            "A point pulls the fit toward itself. What happens to its residual when that pull is gone?",
            "Including a point with leverage $h$ closes a share $h$ of the gap between it and the held-out prediction.",
        ],
        solution=rf"""
            With leverage $h$, the fitted value is $h$ times the observed value plus $1 - h$ times the held-out
            prediction. So the training residual is $1 - h$ times the held-out residual, which is

            $$\frac{{{num(residual)}}}{{1 - {num(leverage)}}} {equals(held_out)}$$
        """,
    )
