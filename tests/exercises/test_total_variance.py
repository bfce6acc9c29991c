from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import norm

GRID = np.linspace(-80, 80, 3201)


def mixture_variance(means, sd, weights=None):
    """From the mixture's density on a grid, with no use of the law of total variance."""
    means = np.array(means, dtype=float)
    if not sd:
        return means.var()
    density = np.average(norm.pdf(GRID[:, None], means, float(sd)), axis=1, weights=weights)
    return np.average((GRID - np.average(GRID, weights=density)) ** 2, weights=density)


def spaced(d):
    return d["centre"] + d["separation"] * np.array([-1, 0, 1])


def test_reference_readouts(readouts):
    expected = {"within": 1, "between": Fraction(8, 3), "total": Fraction(11, 3), "share": Fraction(8, 11)}
    assert readouts("total-variance") == expected
    assert readouts("total-variance", noise=0, separation=0)["share"] is None


def test_disagreement_share(variants, revealed, change):
    for d, item in variants("variance-disagreement-share"):
        u, w = d["factors"]
        old, new = (
            1 - sd**2 / mixture_variance(means, sd)
            for means, sd in [(spaced(d), d["sd"]), (spaced(d) * u + d["shift"], d["sd"] * w)]
        )
        assert item.answer.key == change(old, new)
        assert [revealed(item)[name] for name in ("share_before", "share_after")] == pytest.approx([old, new])


def test_vanishing_part(variants, revealed):
    for d, item in variants("variance-vanishing-part"):
        means, sd = np.array(d["means"]), d["sd"]
        if "keeps its mean" in item.prompt:
            sd = 0
        elif "keeps its width" in item.prompt:
            means = [means.mean()] * 3
        else:
            means, sd = means * d["factor"], sd * d["factor"]
        within = mixture_variance(means[:1], sd)
        between = mixture_variance(means, sd) - within
        assert ("within" if within < 1e-9 else "between" if between < 1e-9 else "Neither") in item.answer.key
        assert [revealed(item)[name] for name in ("within", "between")] == pytest.approx([within, between], abs=1e-9)


def test_three_models(variants):
    for d, item in variants("variance-three-models"):
        assert item.answer.key == pytest.approx(mixture_variance(spaced(d), d["sd"]))


def test_weighted_sd(variants):
    for d, item in variants("variance-weighted-sd"):
        means, w = [d["low"], d["low"] + d["gap"]], float(d["weight"])
        assert item.answer.key == pytest.approx(mixture_variance(means, d["noise"] ** 0.5, [w, 1 - w]) ** 0.5)


def test_unequal_noise_by_integrating_the_mixture(variants, keys, columns):
    y = np.linspace(-60, 60, 2401)

    def spread(weights, means, sds):
        density = norm.pdf(y[:, None], means, sds) @ weights
        return np.trapezoid(density * y**2, y) - np.trapezoid(density * y, y) ** 2

    for _, item in variants("variance-unequal-noise", 20):
        weights, means, sds = columns(item)
        agreed = spread(weights, [1, 1, 1], sds)
        assert keys(item) == pytest.approx([agreed, spread(weights, means, sds) - agreed, agreed**0.5])
