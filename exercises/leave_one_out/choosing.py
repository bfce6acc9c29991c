"""From one held-out value to a choice of penalty."""

from fractions import Fraction
from functools import cache

from quizkit import Choice, Draw, Item, Mistake, Number, Part, bracket, equals, num, table, template

POINTS, FEATURES = 8, 4
OPTIONS = {penalty: rf"$\lambda = {penalty}$" for penalty in (0, 2, 8, 32)}


@template("loo-one-fold", topic="leave-one-out", difficulty=1)
def one_fold(draw: Draw) -> Item:
    """Leaving out one value."""
    values, out = draw.sample("values", range(10, 40), 4), draw.integer("out", 0, 3)
    held, others = values[out], [value for at, value in enumerate(values) if at != out]
    guess, everything = Fraction(sum(others), 3), Fraction(sum(values), 4)
    draw.require(guess.denominator == 1 and guess not in values and abs(held - guess) > 2)
    peeked = "That average includes the held-out value. The model must not see it."
    error_slips = [
        Mistake("training-error-for-held-out", (held - everything) ** 2, peeked),
        Mistake("absolute-for-squared", abs(held - guess), "That is the size of the error. Square it."),
    ]
    return Item(
        prompt=f"""
            Four {draw.story(["training jobs", "test runs", "evaluations"])} took {values[0]}, {values[1]}, {values[2]}
            and {values[3]} minutes. Your model predicts a time by the average of the times that it was fitted to.

            Leave-one-out validation hides one value, fits the model to the others, and tests it on the hidden one. Hide
            the value {held}.
        """,
        parts=[
            Part(
                "guess",
                "What does the model predict for it?",
                Number(guess, mistakes=[Mistake("training-error-for-held-out", everything, peeked)]),
            ),
            Part(
                "error",
                "What is the squared error of that prediction?",
                Number((held - guess) ** 2, mistakes=error_slips),
                carried=f"({held} - guess)^2",
            ),
        ],
        hints=[
            "Average only the three values that are not hidden.",
            "Subtract the prediction from the hidden value, and square.",
        ],
        solution=rf"""
            The model sees only the other three values:

            $$\frac{{{" + ".join(map(str, others))}}}{{3}} = {guess}$$

            The squared error is $({held} - {guess})^2 = {bracket(held - guess)}^2 = {(held - guess) ** 2}$. The full
            leave-one-out score does this for each of the four values in turn, and averages the four squared errors.
        """,
    )


def _fits(noise: int, signal: int) -> dict[int, tuple[Fraction, Fraction, Fraction]]:
    """Each penalty's training error, leverage and leave-one-out error, for orthogonal features that are all +1 or -1.

    `signal` is the mean square of the responses that the features can explain, and `noise` is the rest.
    """
    fits = {}
    for penalty in OPTIONS:
        training = noise + signal * Fraction(penalty, POINTS + penalty) ** 2
        leverage = Fraction(FEATURES, POINTS + penalty)
        fits[penalty] = training, leverage, training / (1 - leverage) ** 2
    return fits


@cache
def _signals(noise: int, winner: int) -> list[int]:
    """The signals at which this penalty clearly has the least leave-one-out error."""
    scores = {signal: {at: fit[2] for at, fit in _fits(noise, signal).items()} for signal in range(1, 8 * noise)}
    return [signal for signal, score in scores.items() if 1.04 * score.pop(winner) < min(score.values())]


@template("loo-choose-penalty", topic="leave-one-out", difficulty=5)
def choose_penalty(draw: Draw) -> Item:
    """Choosing a penalty with no refits."""
    best, noise = draw.outcome([2, 8, 32]), draw.integer("noise", 2, 9)
    fits = _fits(noise, draw.choice("signal", _signals(noise, best)))
    training, leverage, score = fits[best]
    given = [(OPTIONS[at], error, h) for at, (error, h, _) in fits.items()]
    worked = [(OPTIONS[at], (1 - h) ** 2, held_out) for at, (_, h, held_out) in fits.items()]
    lowest = "The training error is always lowest with no penalty. Compare the held-out errors."
    too_weak = "Its training error is low, but its high leverage hides a larger held-out error."
    too_strong = "Its leverage is low, but it shrinks so much that the fit is poor."
    penalty_slips = [
        Mistake("training-error-for-held-out", OPTIONS[0], lowest),
        *(Mistake("penalty-too-weak", option, too_weak) for at, option in OPTIONS.items() if 0 < at < best),
        *(Mistake("penalty-always-helps", option, too_strong) for at, option in OPTIONS.items() if at > best),
    ]
    score_slips = [
        Mistake("training-error-for-held-out", training, "That is the training error. Correct it for the leverage."),
        Mistake(
            "forgets-to-square",
            training / (1 - leverage),
            "Each residual is divided by $1 - h$, so its square is divided by $(1 - h)^2$.",
        ),
    ]
    return Item(
        prompt=f"""
            You fit a ridge regression for {draw.story(["a reply's rating", "a run's final score"])} to {POINTS} points,
            at four penalties. A point's leverage $h$ is the weight of its own observed value in its fitted value. In
            these data, all the points of one fit have the same leverage.
            {table(["Penalty", "Training mean squared error", "Leverage $h$"], given)}
        """,
        parts=[
            Part(
                "penalty",
                "Which penalty has the lowest leave-one-out mean squared error?",
                Choice(OPTIONS[best], OPTIONS.values(), shuffle=False, mistakes=penalty_slips),
            ),
            Part("score", "What is that error?", Number(score, mistakes=score_slips)),
        ],
        hints=[
            "A point's held-out residual is its training residual divided by $1 - h$.",
            "So divide each training error by $(1 - h)^2$, and compare.",
        ],
        solution=rf"""
            Leaving a point out divides its residual by $1 - h$. All the points share one $h$, so the mean squared error
            is divided by $(1 - h)^2$.
            {table(["Penalty", "$(1 - h)^2$", "Leave-one-out error"], worked)}
            The lowest is at {OPTIONS[best]}, where ${num(training)} / {num((1 - leverage) ** 2)} {equals(score)}$. The
            training error alone would always choose no penalty.
        """,
    )
