"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Band, Figure, Line, Points, topic
from quizkit.numerics import gaussian_process

X, Y, AT = [0.3, 2, 3.6, 7.6, 9.7], [-1, -0.3, 0.9, 0.3, -1.1], np.linspace(0, 10, 61)
MEAN, SD = gaussian_process.posterior(X, Y, AT, length_scale=1.5, noise_variance=0.001)
UCB = MEAN + 2 * SD
PICTURE = Figure(
    "Five trials so far, and where UCB would try next",
    [
        Band(AT, MEAN - 2 * SD, UCB, label="Mean ± 2 sd"),
        Line(AT, MEAN, label="Mean ± 2 sd"),
        Points(X, Y, label="Trials"),
        Points([AT[UCB.argmax()]], [UCB.max()], label="Next", highlight=True),
    ],
    x_label="Setting",
    y_label="Result",
    description=(
        "A band surrounds a curve through five trials. The next trial is at the top of the band, in the widest gap."
    ),
)

topic(
    "bayesian-optimization",
    title="Bayesian optimization",
    order=13,
    unit="When you cannot try everything",
    question="When every trial is costly, which setting should you try next?",
    primer=r"""
        Suppose that each trial takes a day, and you want the best setting in few trials. **Bayesian optimization** fits
        a cheap stand-in (a **surrogate**, usually a Gaussian process) to the results so far. For each setting, it gives
        a mean $\mu$ and a standard deviation $s$.

        You can try where the mean is high (**exploitation**), or where you know little (**exploration**). An
        **acquisition function** weighs the two, and you try the setting that it scores highest. The **upper confidence
        bound (UCB)** is $\mu + \sqrt{\beta}\, s$. **Expected improvement (EI)** is the average gain over the best
        result so far, counting a loss as 0.
    """,
    picture=PICTURE,
    summary=r"""
        - Try next where the acquisition function is highest. That need not be where the mean is highest.
        - A larger $\beta$ explores more. With $\beta = 0$, UCB simply follows the mean.
        - A guided search often beats a grid, but not always: it is only as good as its surrogate.
    """,
    equations=[
        r"\mathrm{UCB} = \mu + \sqrt{\beta}\, s",
        r"\mathrm{EI} = s \left[ z\,\Phi(z) + \varphi(z) \right]",
        r"z = \frac{\mu - f^*}{s}",
    ],
    symbols={
        r"\mathrm{UCB}, \mathrm{EI}": "a candidate's upper confidence bound and expected improvement",
        r"\mu, s": "the posterior mean and standard deviation of the function at the candidate",
        r"\beta": "the weight on exploring",
        "f^*": "the best value found so far",
        r"\Phi, \varphi": "the standard normal distribution function and density",
    },
    holds="""
        The search is only as good as its model, which here suits a smooth function of one input, measured without
        noise. Winning on one function does not show that it always wins. With few trials, or a peak that falls on a
        grid point, the grid can come out ahead. A gap is how far a result falls short of the best candidate, which may
        itself be just below the true peak.
    """,
    matters="""
        One training run of a language model can take days. A model of the results so far spends the next run where
        the outcome is either promising or unknown, and skips the settings that are already known to be poor.
    """,
)
