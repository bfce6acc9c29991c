import math

import numpy as np
import pytest
from scipy import stats

SCORES = np.linspace(-12, 12, 4001)
WEIGHTS = stats.norm.pdf(SCORES)


def log_evidence(x, y, noise, prior):
    """The likelihood averaged over the prior, by quadrature."""
    likelihood = stats.norm.pdf(float(y), x * math.sqrt(prior) * SCORES, math.sqrt(noise))
    return math.log(np.trapezoid(WEIGHTS * likelihood, SCORES))


@pytest.mark.parametrize(("penalty", "degree"), [(0.00001, 8), (0.05, 3), (10, 1)])
def test_fit_less_complexity_is_the_joint_normal_density(readouts, penalty, degree):
    x = np.linspace(-1, 1, 12)
    y, features = np.sin(np.pi * x) + np.random.default_rng(1504).normal(0, 0.3, 12), np.vander(x, degree + 1)
    expected = stats.multivariate_normal(cov=0.09 * (np.eye(12) + features @ features.T / penalty)).logpdf(y)
    found = readouts("evidence", penalty=penalty, degree=degree)
    assert [found["log_evidence"], found["fit"] - found["complexity"]] == pytest.approx([expected, expected])


def test_the_evidence_peaks_at_its_choice_while_the_fit_only_falls(readouts):
    best = readouts("evidence")["best_penalty"]
    low, middle, high = (readouts("evidence", penalty=best * factor) for factor in (0.5, 1, 2))
    assert low["log_evidence"] < middle["log_evidence"] > high["log_evidence"]
    assert low["fit"] > middle["fit"] > high["fit"]


def test_tight_or_wide(variants, revealed):
    for d, item in variants("evidence-tight-or-wide"):
        tight, wide = (log_evidence(1, d["size"] * d["sign"], 1, d["tight"] * c) for c in (1, d["factor"]))
        assert item.answer.key == ("The wider prior" if wide > tight else "The tighter prior")
        assert revealed(item) == pytest.approx({"tight": tight, "wide": wide})


def test_one_point(variants):
    for d, item in variants("evidence-one-point"):
        assert item.answer.key == pytest.approx(log_evidence(d["x"], d["y"], d["noise"], d["noise"] / d["penalty"]))


def test_best_penalty(variants):
    drawn = variants("evidence-best-penalty")
    assert {item.answer.key == math.inf for _, item in drawn} == {True, False}
    for d, item in drawn:
        key = float(item.answer.key)
        rivals = [0.1, 1, 10, 1000] if key == math.inf else [key * 0.99, key * 1.01, math.inf]
        best, *others = (log_evidence(d["x"], d["y"], d["noise"], d["noise"] / penalty) for penalty in (key, *rivals))
        assert best > max(others)


def joint_log_density(features, y, noise, prior):
    return stats.multivariate_normal(cov=noise * np.eye(len(y)) + prior * features @ features.T).logpdf(y)


def test_two_models(variants, keys, columns):
    for d, item in variants("evidence-two-models"):
        _, narrow, broad = columns(item)
        assert [sum(narrow), sum(broad)] == pytest.approx([1, 1])
        ratio = narrow[d["seen"]] / broad[d["seen"]]
        assert keys(item) == ["The narrow model" if ratio > 1 else "The broad model", pytest.approx(ratio)]


def test_a_discrete_prior_by_the_chain_rule(variants, keys, columns):
    for d, item in variants("evidence-discrete-prior"):
        (rates, beliefs), total = map(np.array, columns(item)), 1
        for passed in (d["passes"] > 0, d["passes"] > 1):
            joint = beliefs * (rates if passed else 1 - rates)
            beliefs, total = joint / joint.sum(), total * joint.sum()
        assert keys(item) == pytest.approx([total])


def test_the_degree_from_the_plotted_points(variants, keys):
    for _, item in variants("evidence-choose-degree", 20):
        (points,) = item.figure.to_data()["marks"]
        scores = [joint_log_density(np.vander(points["x"], size), points["y"], 0.25, 1) for size in range(2, 6)]
        degree, factor = keys(item)
        assert degree == f"Degree {np.argmax(scores) + 1}"
        assert math.log(factor) == pytest.approx(max(scores) - scores[-1], abs=0.2)  # four entries, rounded to 0.1


def test_several_points(variants, keys, columns):
    for d, item in variants("evidence-several-points", 20):
        (x, y), noise, prior = map(np.array, columns(item)), d["noise"], d["noise"] / d["penalty"]
        slopes = math.sqrt(prior) * SCORES
        slope = np.average(slopes, weights=WEIGHTS * stats.norm.pdf(y, np.outer(slopes, x), noise**0.5).prod(axis=1))
        fit = stats.norm.logpdf(y, slope * x, noise**0.5).sum()
        assert keys(item) == pytest.approx([slope, fit, joint_log_density(x[:, None], y, noise, prior)])
