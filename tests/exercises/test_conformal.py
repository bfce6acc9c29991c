import math
from fractions import Fraction

import numpy as np
import pytest


def coverage(n, k):
    """Let each of n + 1 distinct scores be the new one in turn, and count those that rank k of the rest covers."""
    covered = (new <= [*range(new), *range(new + 1, n + 1), math.inf][k - 1] for new in range(n + 1))
    return Fraction(sum(covered), n + 1)


def lowest_rank(n, alpha):
    return next(k for k in range(1, n + 2) if coverage(n, k) >= 1 - Fraction(str(alpha)))


def test_reference_readouts(readouts):
    expected = {"rank": 9, "threshold": 1.382555471273148, "coverage": 9 / 11, "fresh_coverage": 0.839}
    assert readouts("conformal") == pytest.approx(expected, rel=1e-9)
    infinite = {"rank": 5, "threshold": math.inf, "coverage": 1, "fresh_coverage": 1}
    assert readouts("conformal", n=4, alpha=0.1) == infinite
    assert readouts("conformal", n=99, alpha=0.45)["rank"] == 55


def test_half_width(variants, readouts):
    for d, item in variants("conformal-half-width"):
        n, k = d["n_and_alpha"][0], lowest_rank(*d["n_and_alpha"])
        assert item.answer.key == {n + 1: "Infinity", n: "The largest residual"}.get(k, "A residual below the largest")
        assert readouts("conformal", **item.reveal.settings)["rank"] == k


def test_rank(variants):
    for d, item in variants("conformal-rank"):
        assert item.answer.key == lowest_rank(d["n"], d["alpha"])


def test_interval(variants):
    halves = []
    for d, item in variants("conformal-interval"):
        half = [*sorted(d["tenths"]), math.inf][lowest_rank(d["n"], d["alpha"]) - 1] / 10
        ends = [target.value for target in item.answer.targets]
        assert ends == pytest.approx([d["prediction"] - half, d["prediction"] + half])
        halves.append(half)
    assert min(halves) < max(halves) == math.inf


def test_coverage(variants):
    for d, item in variants("conformal-coverage"):
        average = coverage(d["n"], lowest_rank(d["n"], d["alpha"]))
        assert item.answer.key == average
        assert item.answer.grade(f"{float(average):.3g}").status == "correct"


def test_coverage_by_group_in_a_thousand_cases(variants, keys):
    for d, item in variants("conformal-by-group"):
        easy, misses = 1000 * d["share"], 1000 * (1 - d["overall"])
        easy_misses = easy * (1 - d["overall"] - d["lead"])
        assert keys(item) == pytest.approx([1 - (misses - easy_misses) / (1000 - easy), 1 - misses / (1000 - easy)])


def test_a_shift_by_counting_errors(variants, keys):
    for d, item in variants("conformal-under-shift"):
        errors, target = np.linspace(-1, 1, 20001) * d["reach"], float(d["target"])
        half, shifted = np.quantile(abs(errors), target), abs(errors + float(d["shift"] * d["reach"]))
        assert keys(item) == pytest.approx([np.mean(shifted <= half), np.quantile(shifted, target)], rel=1e-3)
