import itertools
import re
from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.stats import bernoulli


def test_reference_readouts(readouts):
    expected = {"mask_average": 0.75, "scaled_pass": 0.5, "gap": 0.25, "prior_variance": Fraction(1, 5)}
    assert readouts("deep-learning-as-bayes") == expected


def test_scaled_pass(variants, revealed):
    for d, item in variants("dropout-scaled-pass"):
        masks = np.array([[0, 0], [0, 1], [1, 0], [1, 1], [0.5, 0.5]])
        *outputs, scaled = d["w"] * np.maximum(masks @ [d["a"], d["b"]], 0)
        gap = np.mean(outputs) - scaled
        assert item.answer.key.endswith({1: "higher", -1: "lower", 0: "equal"}[np.sign(gap)])
        assert revealed(item) == {"mask_average": np.mean(outputs), "scaled_pass": scaled, "gap": gap}


def test_prior_variance(variants):
    for d, item in variants("decay-prior-variance"):
        # Every case is 1, with unit noise about one weight. The penalized fit must be the normal posterior's peak.
        fit = minimize_scalar(lambda w, decay: (1 - w) ** 2 / 2 + decay / 2 * w**2, args=(d["decay"],)).x
        prior_precision = d["cases"] * (1 - fit) / fit
        assert item.answer.key == pytest.approx(1 / prior_precision, rel=1e-3)


def test_moments(variants):
    for d, item in variants("dropout-moments"):
        keep = 1 - d["drop"]
        mean, variance = bernoulli.stats(keep)
        scale = d["activation"] / keep
        assert [target.value for target in item.answer.targets] == pytest.approx([scale * mean, scale**2 * variance])


def test_mask_count(variants):
    for d, item in variants("dropout-mask-count"):
        first, second = (list(itertools.product("01", repeat=d[layer])) for layer in "mn")
        assert item.answer.key == sum(len(second) for _ in first)


def test_each_practice_has_its_reading(variants):
    signs = {
        "normal prior": "squared|shrinks|L2|ridge",
        "average": "random",
        "equal": "one small filter|one matrix|same recurrent|single network",
        "posterior": "code",
    }
    for _, item in variants("bayesian-reading", 100):
        (reading,) = (reading for reading, sign in signs.items() if re.search(sign, item.prompt))
        assert reading in item.answer.key


def test_early_stopping_by_taking_the_steps(variants, keys):
    def penalized(w, curvature, best, variance):
        return curvature / 2 * (w - best) ** 2 + w**2 / (2 * variance)

    for d, item in variants("early-stopping-prior"):
        (stopped, variance), w = keys(item), 0
        for _ in range(d["steps"]):
            w -= d["closed"] / d["curvature"] * d["curvature"] * (w - d["best"])
        most_probable = minimize_scalar(penalized, args=(d["curvature"], d["best"], variance)).x
        assert [stopped, most_probable] == pytest.approx([w, w])
