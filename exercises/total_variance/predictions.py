"""Predict how a change to an ensemble moves the two parts of its variance."""

from fractions import Fraction

from quizkit import Choice, Draw, Item, Mistake, Reveal, equals, num, table, template
from quizkit.numerics import variance

from ._figures import changed, mixture, predictions, stacked, stacks, with_share
from ._shared import ensemble, moved, spaced

FACTORS = [Fraction(1, 2), Fraction(1), Fraction(2), Fraction(3)]


def _times(factor: Fraction) -> str:
    return "left unchanged" if factor == 1 else f"multiplied by ${num(factor)}$"


def _comparison(before: variance.Split, after: variance.Split) -> str:
    rows = [("Within", before.within, after.within), ("Between", before.between, after.between)]
    return table(["Variance", "Before", "After"], [*rows, ("Total", before.total, after.total)])


@template("variance-disagreement-share", topic="total-variance", kind="predict", difficulty=3)
def disagreement_share(draw: Draw) -> Item:
    """Disagreement's share of the variance."""
    rises, falls, same = options = ["It rises", "It falls", "It stays the same"]

    def change(old: Fraction, new: Fraction) -> str:
        return rises if new > old else falls if new < old else same

    outcome = draw.outcome(options)
    u, w = draw.choice("factors", [(u, w) for u in FACTORS for w in FACTORS if change(w, u) == outcome])
    shift = draw.integer("shift", 0, 5)
    draw.require(shift or not u == w == 1)
    means = spaced(draw.integer("centre", 0, 5), draw.integer("separation", 1, 3))
    sd = draw.decimal("sd", 0.5, 2, 0.5)
    before = variance.split(means, noise_variance=sd**2)
    after = variance.split(moved(means, u, shift), noise_variance=(w * sd) ** 2)
    old, new = before.between / before.total, after.between / after.total
    draw.require(old == new or abs(new - old) >= 0.08)  # far enough to see in the reveal
    verdict = f"The variance between models is {_times(u**2)}, and the variance within them is {_times(w**2)}."
    shifted = f", and then ${shift}$ is added to every mean" if shift else ""
    mistakes = [
        Mistake(
            "ignores-noise", option, "The share is disagreement divided by the total, and the noise is in that total."
        )
        if option == change(Fraction(1), u)
        else Mistake(
            "misreads-share",
            option,
            "The share rises only if the gaps are multiplied by more than the noise is, and falls only if by less.",
        )
        for option in options
    ]
    return Item(
        prompt=f"""
            {ensemble(draw, means, sd)}

            After retraining, the gaps between the means are {_times(u)}{shifted}. The noise standard deviation is
            {_times(w)}.

            What happens to the share of the ensemble's variance that comes from disagreement between the models?
        """,
        figure=stacks(with_share("Before", before)),
        answer=Choice(change(old, new), options, mistakes=mistakes),
        hints=[
            "The total has two parts: the noise variance, and the variance of the means.",
            "Multiplying distances by a factor multiplies a variance by its square. Compare the two parts' factors.",
        ],
        solution=rf"""
            Multiplying all distances by a factor multiplies a variance by that factor squared. Adding the same amount
            to every value does not change it. {verdict}

            {_comparison(before, after)}

            The share is the variance between models (the epistemic part) divided by the total:

            $$\text{{before}} {equals(old)}$$

            $$\text{{after}} {equals(new)}$$
        """,
        reveal=Reveal(
            f"{change(old, new)}. {verdict}",
            illustration="total-variance-change",
            settings={"spread": u, "noise_factor": w, "shift": shift, "means": means, "noise": sd},
            marks=stacked(with_share("After", after)),
        ),
    )


@template("variance-vanishing-part", topic="total-variance", kind="predict")
def vanishing_part(draw: Draw) -> Item:
    """What a change does to the two variances."""
    within, between, neither = options = ["The part within models", "The part between models", "Neither of the parts"]
    outcome = draw.outcome(options)
    means = [Fraction(mean) for mean in sorted(draw.sample("means", range(-3, 7), 3))]
    sd, factor = draw.decimal("sd", 0.5, 2, 0.5), draw.choice("factor", [Fraction(1, 2), Fraction(2), Fraction(3)])
    u, w, event = {
        within: (
            Fraction(1),
            Fraction(0),
            "each model keeps its mean, but puts all of its probability on that one value",
        ),
        between: (Fraction(0), Fraction(1), "each model keeps its width, but moves to the average of the three means"),
        neither: (
            factor,
            factor,
            f"each model's width, and its distance from the ensemble's mean, is {_times(factor)}",
        ),
    }[outcome]
    before = variance.split(means, noise_variance=sd**2)
    after = variance.split(moved(means, u), noise_variance=(w * sd) ** 2)
    draw.require(before.between > before.within)  # or the means would seem to agree already
    key = within if not after.within else between if not after.between else neither
    verdict = {
        within: "No model has any noise left, but their means still differ.",
        between: "The means now agree, but each model is as noisy as before.",
        neither: f"Both parts are {_times(factor**2)}, so both are still there.",
    }[key]
    mistakes = [
        Mistake(
            "swaps-within-and-between" if key == between else "scaling-removes-variance",
            within,
            "The part within models is the width of each model's own curve, and every curve still has some width.",
        ),
        Mistake(
            "swaps-within-and-between" if key == within else "scaling-removes-variance",
            between,
            "The part between models comes from the gaps between their means, and the means still differ.",
        ),
        Mistake("misses-vanishing-part", neither, "One of the two sources of spread, noise or disagreement, is now 0."),
    ]
    return Item(
        prompt=f"""
            {ensemble(draw, means, sd)} Its variance is the sum of a part within models and a part between them.

            Now suppose that {event}. Which part of the variance disappears?
        """,
        figure=predictions(
            "The ensemble's prediction",
            [mixture(means, sd, "Before")],
            f"The average of three bells, centred at {', '.join(map(num, means))}.",
        ),
        answer=Choice(key, options, mistakes=mistakes),
        hints=[
            "Picture the three curves after the change.",
            "Ask two things: does one model alone still have any spread, and do the three means still differ?",
        ],
        solution=f"""
            The part within models is the noise variance, also called aleatoric uncertainty. The part between them is
            the variance of their means, also called epistemic uncertainty.
            {verdict}

            {_comparison(before, after)}
        """,
        reveal=Reveal(
            f"{key} disappears. {verdict}",
            illustration="total-variance-change",
            settings={"spread": u, "noise_factor": w, "shift": 0, "means": means, "noise": sd},
            marks=[changed(moved(means, u), w * sd, sd)],
        ),
    )
