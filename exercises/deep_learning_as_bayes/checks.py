"""Compute the prior behind weight decay, and the noise and the models that dropout makes."""

from quizkit import Draw, Integer, Item, Mistake, Number, Vector, equals, num, template
from quizkit.numerics import regularization
from quizkit.numerics.exact import exact

from ._shared import NETWORKS, ONE_METHOD, decay_working


@template("decay-prior-variance", topic="deep-learning-as-bayes", difficulty=4)
def prior_variance(draw: Draw) -> Item:
    """The prior that weight decay implies."""
    cases = draw.choice("cases", [100, 200, 400, 500, 800, 1000, 2000, 5000, 10000])
    d = exact(draw.choice("decay", [0.0001, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1]))
    variance = regularization.decay_prior_variance(d, cases=cases)
    return Item(
        prompt=rf"""
            You train {draw.story(NETWORKS)} on $N = {cases}$ independent cases. The loss is the mean negative log
            likelihood (NLL) of a case, plus a penalty on the weights $w_j$ with $d = {num(d)}$:

            $$\text{{mean NLL}} + \frac{{d}}{{2}} \sum_j w_j^2$$

            Minimizing it finds the most probable weights (the MAP estimate) under a prior in which each weight is
            independently normal, with mean 0 and variance $\tau^2$. What is $\tau^2$?
        """,
        answer=Number(
            variance,
            mistakes=[
                Mistake(
                    "mean-for-sum", 1 / d, "A posterior uses the sum of the log likelihoods. This loss has their mean."
                ),
                Mistake("prior-variance-for-penalty", d, "A stronger penalty means a narrower prior, not a wider one."),
                Mistake(
                    "doubles-penalty", variance / 2, "The penalty and the normal density each have a half. They cancel."
                ),
            ],
        ),
        hints=[
            r"Up to a constant, the negative log posterior is the total NLL plus $\sum_j w_j^2 / (2 \tau^2)$.",
            "Multiply the loss by $N$, which does not move its minimum, and match the two penalties.",
        ],
        solution=rf"""
            Multiplying the loss by $N$ leaves its minimum where it is, and gives

            $$\text{{total NLL}} + \frac{{N d}}{{2}} \sum_j w_j^2$$

            The negative log posterior has the same form, with $1 / \tau^2$ in place of $N d$. So

            {decay_working(d, cases)}
        """,
    )


@template("dropout-moments", topic="deep-learning-as-bayes")
def moments(draw: Draw) -> Item:
    """The noise that dropout adds."""
    p = exact(draw.choice("drop", [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]))
    # A kept activation is a whole number, or its rounding would spoil the mean square less the squared mean.
    h = draw.choice("activation", [(1 - p) * whole for whole in range(2, 13)])
    mean, variance = regularization.dropout_moments(h, drop=p)
    kept = rf"\frac{{{num(h)}}}{{{num(1 - p)}}}"
    return Item(
        prompt=f"""
            An activation in {draw.story(NETWORKS)} has the value ${num(h)}$. In training, dropout sets it to 0 with
            probability $p = {num(p)}$, and otherwise divides it by $1 - p$.

            Give the mean and the variance of the result, in that order.
        """,
        answer=Vector(
            [mean, variance],
            rtol=0.02,
            mistakes=[
                Mistake(
                    "omits-rescaling",
                    [mean * (1 - p), variance * (1 - p) ** 2],
                    "That leaves a kept activation as it is. Here it is divided by $1 - p$.",
                ),
                Mistake(
                    "swaps-keep-and-drop",
                    regularization.dropout_moments(h, drop=1 - p),
                    "Here $p$ is the chance of dropping the activation, not of keeping it.",
                ),
            ],
        ),
        hints=[
            "The result takes only two values. Write them down with their probabilities.",
            "The variance is the mean of the square minus the square of the mean.",
        ],
        solution=rf"""
            The result is ${kept}$ with probability ${num(1 - p)}$, and otherwise 0. The division keeps the mean as it
            was:

            $${num(1 - p)} \times {kept} = {num(mean)}$$

            The variance is the mean square minus the squared mean:

            $${num(1 - p)} \times \left({kept}\right)^2 - {num(h)}^2 {equals(variance)}$$

            {ONE_METHOD}
        """,
    )


@template("dropout-mask-count", topic="deep-learning-as-bayes", difficulty=1)
def mask_count(draw: Draw) -> Item:
    """How many models dropout trains."""
    m, n = draw.integer("m", 2, 10), draw.integer("n", 2, 10)
    count = regularization.mask_count([m, n])
    return Item(
        prompt=f"""
            A toy version of {draw.story(NETWORKS)} has two hidden layers, of {m} and {n} units. At each training step,
            dropout keeps or drops every hidden unit independently. A mask records that choice for all of them.

            How many different masks are there, counting those that drop a whole layer?
        """,
        answer=Integer(
            count,
            mistakes=[
                Mistake(
                    "adds-for-multiplies", 2**m + 2**n, "Any mask of one layer goes with any of the other: multiply."
                ),
                Mistake("weights-for-units", 2 ** (m * n), "That drops single connections. Dropout drops whole units."),
            ],
        ),
        hints=["How many choices are there for one unit?", "Independent choices multiply, within and across layers."],
        solution=rf"""
            Each of the ${m} + {n} = {m + n}$ units is either kept or dropped, so the number of masks is

            $$2^{{{m}}} \times 2^{{{n}}} = 2^{{{m + n}}} = {count}$$

            Each mask is a thinner network, and they all share one set of weights. The count doubles with every unit,
            so a real network's average over masks can only be sampled or approximated.
        """,
    )
