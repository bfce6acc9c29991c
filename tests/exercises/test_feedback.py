"""Every wrong option is answered, and what the answer says is true of the variant."""

from fractions import Fraction

import pytest

from quizkit import Choice, SelectAll


def wrong_picks(answer):
    """Each wrong option, with the text that picks it. For a select-all, that is the key with one tick changed."""
    if isinstance(answer, Choice):
        return {option: option for option in answer.options if option != answer.key}
    changed = {option: set(answer.keys) ^ {option} for option in answer.options}
    return {option: SelectAll.join(ticks) for option, ticks in changed.items() if ticks}


def said(item):
    """Everything that a student can be told after answering."""
    feedback = [mistake.feedback for part in item.parts for mistake in part.answer.mistakes]
    return " ".join(" ".join([*feedback, item.solution, item.reveal.outcome if item.reveal else ""]).split())


def test_every_wrong_option_has_feedback_of_its_own(sample):
    unanswered = set()
    for variant in sample:
        for part in variant.item.parts:
            if isinstance(part.answer, Choice | SelectAll):
                for option, text in wrong_picks(part.answer).items():
                    mistake = part.answer.grade(text).mistake
                    if not (mistake and mistake.value == option and mistake.feedback):
                        unanswered.add((variant.template, option))
    assert unanswered == set()


def surplus(d):
    return d["events"] - Fraction(d["shape"] * d["periods"], d["rate"])


def lead_of_prior(d):
    return Fraction(d["a"], d["a"] + d["b"]) - Fraction(d["s"], d["n"])


def gain_from_shrinking(d):
    values = [d["centre"] * d["sign"] + step for step in d["steps"]]
    plain, shrunken = (sum((y - (sum(values) - y) / (2 + at)) ** 2 for y in values) for at in (0, d["penalty"]))
    return plain - shrunken


def some_bin_is_mixed(d):
    """Whether two or three bins put an event and a non-event together."""
    first, second, third, fourth = (d[f"outcome_{at}"] for at in range(1, 5))
    return first != second or second != third or third != fourth


def hidden(d, groups):
    """How much of the records' error cancels inside these groups."""
    errors = {at: d[f"outcome_{at}"] - d[f"forecast_{at}"] for at in range(1, 5)}
    return sum(map(abs, errors.values())) - sum(abs(sum(errors[at] for at in group)) for group in groups)


def more_hidden(d):
    return hidden(d, [[1], [2, 3], [4]]) - hidden(d, [[1, 2], [3, 4]])


def room(d):
    """How many of the n + 1 places a new residual may miss."""
    n, alpha = d["n_and_alpha"]
    return (n + 1) * alpha


def hours(d):
    """The cost of one combination and of the whole grid, as shares of the budget."""
    one = d["folds"] * d["hours"] / d["budget"]
    return one, one * d["values"] ** d["settings"]


# Words that only some variants of a template may say, and when they are true, from the draws alone.
CLAIMS = {
    "beta-stronger-prior": {
        "here is above": lambda d: lead_of_prior(d) > 0,
        "here is below": lambda d: lead_of_prior(d) < 0,
        "is already there": lambda d: lead_of_prior(d) == 0,
    },
    "conjugate-rate-direction": {
        "more events than": lambda d: surplus(d) > 0,
        "ewer events than": lambda d: surplus(d) < 0,
        "exactly as many": lambda d: surplus(d) == 0,
    },
    "loo-penalty-or-none": {
        "predicts the held-out one worse": lambda d: gain_from_shrinking(d) > 0,
        "more harm than good": lambda d: gain_from_shrinking(d) < 0,
    },
    "calibration-more-bins": {
        "offsets": some_bin_is_mixed,
        "No bin, old or new, mixes": lambda d: not some_bin_is_mixed(d),
        "hide more": lambda d: more_hidden(d) > 0,
        "hide less": lambda d: more_hidden(d) < 0,
    },
    "conformal-half-width": {
        "allows that": lambda d: room(d) >= 1,
        "$, which is more than the miss rate of": lambda d: room(d) < 1,
        "a smaller one is safe too": lambda d: room(d) >= 2,
        "Even the second largest": lambda d: room(d) < 2,
    },
    "grid-what-blocks-tuning": {
        "but so is a single combination": lambda d: hours(d)[0] > 1,
        "one fit for each fold, which is within": lambda d: hours(d)[0] <= 1,
        "They are within the budget": lambda d: hours(d)[1] <= 1,
        "You have the data": lambda d: d["outcome"].split(":")[0] != "No usable score",
    },
    "dropout-scaled-pass": {
        "have the same sign": lambda d: d["a"] * d["b"] > 0,
        "which is negative": lambda d: d["w"] < 0,
        "Dropping the negative input raises": lambda d: d["w"] > 0 > d["a"] * d["b"],
    },
    "sequential-two-runs": {
        "but the number of passes does": lambda d: sum(d["first"]) != sum(d["second"]),
        "starts better": lambda d: d["first"][0] != d["second"][0] and d["a"] != d["b"],
    },
    "sequential-sketch-reversed": {
        "The fails come": lambda d: d["run"].count(0) > 1,
        "The fail comes": lambda d: d["run"].count(0) == 1,
    },
    "evidence-two-models": {
        "as it did here": lambda d: d["outcome"] == "The narrow model",
        "as this one did": lambda d: d["outcome"] == "The broad model",
    },
    "conformal-mark-threshold": {"No bar has that rank": lambda d: room(d) < 1},
    "elbo-move-q": {"the log evidence that stays fixed": lambda d: d["before"] + d["after"] != d["x"]},
}


@pytest.mark.parametrize("id", CLAIMS)
def test_feedback_is_true_of_its_variant(variants, id):
    texts = [(d, said(item)) for d, item in variants(id)]
    for words, holds in CLAIMS[id].items():
        claiming = [d for d, text in texts if words in text]
        assert claiming, words
        assert [d for d in claiming if not holds(d)] == [], words


def test_a_reading_is_explained_without_caveats_about_other_practices(variants):
    assert not any(word in said(item) for _, item in variants("bayesian-reading") for word in ("AdamW", "convolution"))


@pytest.mark.parametrize("name", ["marginal likelihood", "aleatoric", "epistemic", "inverted dropout"])
def test_solutions_give_the_textbook_names(sample, name):
    assert any(name in said(variant.item) for variant in sample)


# The readouts that a reveal compares, and the least change that its picture shows.
CHANGES = {
    "beta-stronger-prior": ("before", "after", 0.04),
    "variance-disagreement-share": ("share_before", "share_after", 0.08),
    "calibration-more-bins": ("ece_before", "ece_after", 0.02),
    "calibration-more-records": ("ece_before", "ece_after", 0.025),
    "gp-one-point-change": ("sd_before", "sd_after", 0.035),
    "gp-band-between-points": ("sd_before", "sd_after", 0.035),
    "ridge-rescaled-variances": ("before", "after", 0.04),
    "conjugate-rate-direction": ("prior_mean", "posterior_mean", 0.08),
    "diffusion-variance-change": ("before", "after", 0.08),
}
DIRECTIONS = {"It rises": 1, "It widens": 1, "It grows": 1, "It falls": -1, "It narrows": -1, "It shrinks": -1}


@pytest.mark.parametrize("id", CHANGES)
def test_a_reveal_moves_visibly_and_the_way_that_the_verdict_says(variants, revealed, id):
    before, after, least = CHANGES[id]
    for d, item in variants(id, 25):
        shown = revealed(item)
        change, direction = float(shown[after] - shown[before]), DIRECTIONS.get(item.answer.key)
        assert change * direction > least - 1e-9 if direction else change == pytest.approx(0), d
