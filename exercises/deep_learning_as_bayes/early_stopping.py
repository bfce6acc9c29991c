"""Find the prior that has the same effect as stopping training early."""

from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, Part, equals, num, template
from quizkit.numerics.exact import exact


@template("early-stopping-prior", topic="deep-learning-as-bayes", difficulty=5)
def early_stopping(draw: Draw) -> Item:
    """Early stopping as a prior."""
    curvature, best, steps = (
        draw.choice("curvature", [2, 4, 5, 10]),
        draw.integer("best", 3, 9),
        draw.integer("steps", 2, 4),
    )
    closed = exact(draw.choice("closed", [0.1, 0.2, 0.3, 0.4]))
    left = (1 - closed) ** steps
    draw.require(left > Fraction(1, 3))  # or the gap that is left is too small to survive rounding
    weight = best * (1 - left)
    variance = weight / (curvature * (best - weight))
    weight_slips = [
        Mistake(
            "adds-for-multiplies",
            best * closed * steps,
            "The gradient shrinks as $w$ nears the minimum, so each step is shorter than the last.",
        ),
        Mistake("gap-for-weight", best * left, "That is the distance still to go."),
    ]
    variance_slips = [
        Mistake("prior-variance-for-penalty", 1 / variance, r"That is $1 / \tau^2$, the strength of the penalty."),
        Mistake(
            "doubles-penalty", variance / 2, r"The derivative of $w^2 / (2\tau^2)$ is $w / \tau^2$: the 2 cancels."
        ),
    ]
    return Item(
        prompt=rf"""
            A model has one weight, $w$. Up to a constant, the negative log likelihood of its training data is

            $$L(w) = \frac{{{curvature}}}{{2}} (w - {best})^2$$

            Gradient descent starts at $w = 0$. Each step subtracts ${num(closed / curvature)}$ times the derivative of
            $L$. You stop early, after {steps} steps.
        """,
        parts=[
            Part("w", "What is $w$ when you stop?", Number(weight, mistakes=weight_slips)),
            Part(
                "variance",
                r"A colleague puts a normal prior with mean 0 and variance $\tau^2$ on $w$, and finds the most "
                r"probable "
                r"weight (the MAP estimate). It equals yours. What is $\tau^2$?",
                Number(variance, rtol=0.02, mistakes=variance_slips),
                carried=f"w / ({curvature}*({best} - w))",
            ),
        ],
        hints=[
            f"The derivative is ${curvature}(w - {best})$, so every step closes the same share of the gap to {best}.",
            r"The MAP minimizes $L(w) + w^2 / (2\tau^2)$. Set the derivative to 0 at your $w$, and solve for $\tau^2$.",
        ],
        solution=rf"""
            Each step closes a share ${num(closed / curvature)} \times {curvature} = {num(closed)}$ of the gap to
            {best}. After {steps} steps,

            $$w = {best} \times (1 - {num(1 - closed)}^{steps}) {equals(weight)}$$

            The MAP minimizes $L(w) + w^2 / (2\tau^2)$, whose derivative is 0 when
            ${curvature}({best} - w) = w / \tau^2$. So

            $$\tau^2 = \frac{{{num(weight)}}}{{{curvature} \times {num(best - weight)}}} {equals(variance)}$$

            Stopping early keeps the weight near its start, as a prior centred there would. Training for longer matches
            a wider prior. With many weights, the match is only approximate.
        """,
    )
