"""What a conformal interval does not promise: coverage in each group, or after the data change."""

from fractions import Fraction

from quizkit import Bars, Draw, Figure, Item, Mistake, Number, Part, Rule, equals, num, template

from ._shared import STORIES


@template("conformal-by-group", topic="conformal", difficulty=4)
def by_group(draw: Draw) -> Item:
    """Coverage overall, and in one group."""
    overall, share = draw.decimal("overall", 0.8, 0.95, 0.01), draw.decimal("share", 0.6, 0.8, 0.1)
    easy = overall + draw.decimal("lead", 0.02, 0.1, 0.01)
    draw.require(share < overall and easy < 1)
    hard, worst = ((overall - share * covered) / (1 - share) for covered in (easy, 1))
    target, cases = draw.story(STORIES)
    promise = Mistake(
        "marginal-for-conditional", overall, "That coverage is an average over all cases. One group can get less."
    )
    unweighted = Mistake(
        "ignores-group-sizes", 2 * overall - easy, "The two groups differ in size. Weight each by its share."
    )
    of_all = Mistake(
        "share-of-all", worst * (1 - share), "That is a share of all the cases. Divide by the hard cases' share."
    )
    none = Mistake("ignores-group-sizes", 0, "The easy cases are too few to supply all of the coverage by themselves.")
    return Item(
        prompt=f"""
            A model predicts {target}. Its conformal intervals all have the same width, and they cover the true value
            for {100 * overall}% of new {cases}. Of these {cases}, {100 * share}% are easy to predict and the rest are
            hard. Give each answer as a number from 0 to 1.
        """,
        parts=[
            Part(
                "hard",
                f"The intervals cover {100 * easy}% of the easy {cases}. What share of the hard ones do they cover?",
                Number(hard, mistakes=[promise, unweighted]),
            ),
            Part(
                "worst",
                "Now suppose that you did not know the coverage of the easy ones. How low could the coverage of the "
                "hard ones be?",
                Number(worst, mistakes=[promise, of_all, none]),
            ),
        ],
        hints=[
            "The overall coverage is the average of the two groups' coverages, weighted by the groups' shares.",
            "The hard cases do worst when every easy case is covered.",
        ],
        solution=rf"""
            Let $c$ be the coverage of the hard cases. Weight each group by its share:

            $${num(share)} \times {num(easy)} + {num(1 - share)}\,c = {num(overall)}$$

            So $c {equals(hard)}$. At worst, every easy case is covered and all the misses fall on hard ones:

            $$c = \frac{{{num(overall)} - {num(share)}}}{{{num(1 - share)}}} {equals(worst)}$$

            The conformal method promises **marginal** coverage, an average over all cases. It does not promise
            **conditional** coverage, which would hold in every group. To cover a group, calibrate on that group alone.
        """,
    )


@template("conformal-under-shift", topic="conformal", difficulty=5)
def under_shift(draw: Draw) -> Item:
    """An interval after the data have changed."""
    reach, target = draw.choice("reach", [10, 20, 30, 40, 50, 60]), draw.decimal("target", 0.75, 0.9, 0.05)
    shift = reach * draw.decimal("shift", 0.3, 0.8, 0.1)
    half, lowest = target * reach, shift - reach
    covered, needed = (half - lowest) / (2 * reach), lowest + 2 * reach * target
    height = Fraction(1, 2 * reach)
    covered_slips = [
        Mistake("promise-survives-shift", target, "That was promised only for new cases that resemble the old ones."),
        Mistake(
            "loses-whole-shift",
            target - shift / (2 * reach),
            "Some errors leave the interval at the top, but others enter it at the bottom. Find the overlap.",
        ),
    ]
    needed_slips = [
        Mistake(
            "adds-shift-to-width",
            half + shift,
            "That covers more than you need. No errors are missed at the bottom now.",
        ),
        Mistake("promise-survives-shift", half, "That is the old half-width, which now covers too little."),
    ]
    return Item(
        prompt=rf"""
            A model predicts {draw.story(["a server's latency", "the time that a query takes"])}, in milliseconds. Its
            error (true value minus prediction) is uniform from $-{reach}$ to ${reach}$. A large calibration set gives
            the conformal interval "prediction $\pm {num(half)}$", which covers {100 * target}% of cases.

            Then the system slows down. Every true value rises by ${num(shift)}$, and the predictions stay as they were.
        """,
        figure=Figure(
            "The errors before the change",
            [
                Bars([0], [height], width=2 * reach, label="Errors"),
                Rule(x=-half, label="Interval's ends"),
                Rule(x=half, label="Interval's ends"),
            ],
            x_label="Error, in milliseconds",
            y_label="Density",
            x_range=(-2 * reach, 2 * reach),
            y_range=(0, 1.5 * height),
            description=f"A flat block from -{reach} to {reach}. The interval's ends lie inside it, at ±{num(half)}.",
        ),
        parts=[
            Part(
                "covered",
                "What share of cases does the interval cover now, from 0 to 1?",
                Number(covered, mistakes=covered_slips),
            ),
            Part(
                "needed",
                "You calibrate again on many new cases, with the interval still centred on the prediction. What "
                f"half-width brings the coverage back to {100 * target}%?",
                Number(needed, mistakes=needed_slips),
            ),
        ],
        hints=[
            f"Slide the block of errors ${num(shift)}$ to the right. How much of it still lies between the interval's "
            "ends?",
            "The interval now misses only at the top. Count up from the lowest error until you have covered enough.",
        ],
        solution=rf"""
            The errors are now uniform from ${num(lowest)}$ to ${num(shift + reach)}$, a range of ${2 * reach}$. The
            interval covers those from ${num(lowest)}$ up to ${num(half)}$:

            $$\frac{{{num(half)} + {num(-lowest)}}}{{{2 * reach}}} {equals(covered)}$$

            To cover {100 * target}% again, it must reach that far along the range:

            $${num(lowest)} + {num(target)} \times {2 * reach} {equals(needed)}$$

            The promise needs old and new cases to be exchangeable: alike enough that their order tells you nothing.
            After a **distribution shift** they are not, so you must calibrate again.
        """,
    )
