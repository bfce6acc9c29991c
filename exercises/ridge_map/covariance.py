"""The whole posterior of a line's two coefficients, of which the MAP is only the centre."""

from fractions import Fraction

from quizkit import Draw, Item, Matrix, Mistake, Part, frac, num, template

Rows = list[list[Fraction]]

_SETTINGS = [
    "A lab models a sensor's drift $y$ against the temperature $x$, measured from its set point.",
    "A grower models the change in yield $y$ against the change in watering $x$.",
    "An analyst models the change in sales $y$ against the change in price $x$.",
]


def _precision(gram: list[list[int]], weight: Fraction, diagonal: Fraction) -> Rows:
    return [[weight * entry + (diagonal if i == j else 0) for j, entry in enumerate(row)] for i, row in enumerate(gram)]


def _typeset(rows: Rows | list[list[int]]) -> str:
    return r"\begin{pmatrix}" + r" \\ ".join(" & ".join(map(num, row)) for row in rows) + r"\end{pmatrix}"


@template("ridge-posterior-covariance", topic="ridge-map", difficulty=4)
def posterior_covariance(draw: Draw) -> Item:
    """The posterior covariance of an intercept and a slope."""
    xs = sorted(draw.sample("xs", range(-3, 5), 3))
    noise = draw.choice("noise", [Fraction(1, 2), Fraction(2), Fraction(4)])
    prior = draw.choice("prior", [Fraction(1, 4), Fraction(1, 2), Fraction(2), Fraction(4)])
    draw.require(sum(xs) != 0)
    gram = [[len(xs), sum(xs)], [sum(xs), sum(x * x for x in xs)]]
    (p, q), (_, r) = precision = _precision(gram, 1 / noise, 1 / prior)
    determinant = p * r - q * q
    adjugate = [[r, -q], [-q, p]]
    covariance = [[entry / determinant for entry in row] for row in adjugate]
    precision_slips = [
        Mistake("ignores-prior", _precision(gram, 1 / noise, Fraction(0)), "The prior adds its precision too."),
        Mistake(
            "variance-for-precision",
            _precision(gram, 1 / noise, prior),
            "The diagonal gains the prior's precision, which is 1 over its variance.",
        ),
        Mistake(
            "ignores-noise",
            _precision(gram, Fraction(1), 1 / prior),
            r"Divide the data's part, $X^\top X$, by the noise variance.",
        ),
    ]
    covariance_slips = [
        Mistake(
            "inverts-each-entry",
            [[1 / entry for entry in row] for row in precision],
            "A matrix is not inverted entry by entry.",
        ),
        Mistake(
            "keeps-off-diagonal-sign",
            [[r / determinant, q / determinant], [q / determinant, p / determinant]],
            r"In the inverse of a $2 \times 2$ matrix, the entries off the diagonal change sign.",
        ),
    ]
    return Item(
        prompt=rf"""
            {draw.story(_SETTINGS)} The model is $y = a + bx$ plus normal noise of variance {num(noise)}. Before any
            data, $a$ and $b$ are independent and normal, each with mean 0 and variance {num(prior)}.

            One $y$ is then observed at each of $x = {xs[0]}$, ${xs[1]}$ and ${xs[2]}$. Take the coefficients in the
            order $(a, b)$.
        """,
        parts=[
            Part(
                "precision",
                "What is their posterior precision matrix?",
                Matrix(precision, by_entry=True, mistakes=precision_slips),
            ),
            Part(
                "covariance",
                "What is their posterior covariance matrix?",
                Matrix(covariance, mistakes=covariance_slips),
            ),
        ],
        hints=[
            r"Precisions add. The data's is $X^\top X / \sigma^2$, where each row of $X$ is $(1, x)$.",
            "The prior's precision is diagonal. The covariance is the inverse of the sum.",
        ],
        solution=rf"""
            Each row of $X$ is $(1, x)$, so $X^\top X$ holds $n$, $\sum x$ and $\sum x^2$. The precision is the data's
            plus the prior's:

            $$\frac{{1}}{{{num(noise)}}} {_typeset(gram)} + \frac{{1}}{{{num(prior)}}} I = {_typeset(precision)}$$

            Its determinant is ${frac(determinant)}$, and its inverse is the covariance:

            $${frac(1 / determinant)} {_typeset(adjugate)} \approx {_typeset(covariance)}$$

            No $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of
            the $x$ values is {"above" if q > 0 else "below"} 0, so a larger slope needs a
            {"lower" if q > 0 else "higher"} intercept, and the covariance of $a$ and $b$ is
            {"negative" if q > 0 else "positive"}.
        """,
    )
