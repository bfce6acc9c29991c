"""Choosing a prior that says what one believes, and how firmly."""

from fractions import Fraction

from quizkit import Draw, Item, Mistake, Satisfying, equals, num, template

_RATES = [
    ("the share of seeds that sprout", "seeds", "sprout"),
    ("the share of visitors who sign up", "visitors", "sign up"),
    ("the share of patients who respond to a drug", "patients", "respond"),
]


@template("beta-design-a-prior", topic="beta-update", difficulty=4)
def design_a_prior(draw: Draw) -> Item:
    """Any prior with this mean and this firmness."""
    mean = draw.decimal("mean", 0.15, 0.7, 0.05)
    run = draw.integer("run", 4, 12)
    rise = draw.choice("rise", [Fraction(1, 20), Fraction(1, 10), Fraction(3, 20)])
    draw.require(mean != Fraction(1, 2))
    ceiling = mean + rise
    least = run * (1 - ceiling) / rise
    strength = 20 * (least // 20 + 1)
    a, b = mean * strength, (1 - mean) * strength
    rate, trials, succeed = draw.story(_RATES)
    positive, centred = ["a > 0", "b > 0"], f"a/(a+b) = {mean}"
    firm = f"(a+{run})/(a+b+{run}) <= {ceiling}"
    slips = [
        Mistake(
            "ignores-prior-strength",
            Satisfying({"a": mean, "b": 1 - mean}, conditions=[*positive, centred]),
            "The mean is right, but the prior is too weak. Scale both counts up together.",
        ),
        Mistake(
            "swaps-counts",
            Satisfying({"a": b, "b": a}, conditions=[*positive, f"b/(a+b) = {mean}"]),
            "The mean is $a/(a+b)$: it is $a$ that counts the successes.",
        ),
        Mistake(
            "odds-for-mean",
            Satisfying({"a": a, "b": strength}, conditions=[*positive, f"a/b = {mean}"]),
            "$a/b$ is the odds. The mean is $a/(a+b)$.",
        ),
    ]
    return Item(
        prompt=rf"""
            You need a $\mathrm{{Beta}}(a, b)$ prior for {rate}. Its mean must be {num(mean)}. It must also be firm
            enough that, even if the first {run} {trials} all {succeed}, the posterior mean is at most {num(ceiling)}.

            Give any $a$ and $b$ that do both.
        """,
        answer=Satisfying({"a": a, "b": b}, conditions=[*positive, centred, firm], mistakes=slips),
        hints=[
            f"Write $s = a + b$ for the prior's strength. The mean then fixes $a = {num(mean)} s$.",
            f"The posterior mean is $(a + {run})/(s + {run})$. Find how large $s$ must be, and take any larger value.",
        ],
        solution=rf"""
            With strength $s = a + b$, the mean fixes $a = {num(mean)} s$. After {run} successes you need

            $$\frac{{{num(mean)} s + {run}}}{{s + {run}}} \le {num(ceiling)}, \quad \text{{so}} \quad
            s \ge \frac{{{run} \times {num(1 - ceiling)}}}{{{num(rise)}}} {equals(least)}$$

            Any such $s$ will do. For example, $s = {strength}$ gives $a = {num(a)}$ and $b = {num(b)}$. The mean says
            where a prior sits, and the strength says how many observations it takes to move it.
        """,
    )
