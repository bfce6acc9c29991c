"""The exercises that ask for a matrix, any prior, an order or a percentage. Each key is found by a second route."""

import re
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from quizkit.numerics import conformal, conjugate


def test_the_posterior_covariance_is_that_of_conditioning_a_joint_normal(variants):
    for draws, item in variants("ridge-posterior-covariance"):
        design, prior = np.vander(draws["xs"], 2, increasing=True), float(draws["prior"]) * np.eye(2)
        outputs = design @ prior @ design.T + float(draws["noise"]) * np.eye(3)
        covariance = prior - prior @ design.T @ np.linalg.solve(outputs, design @ prior)
        for part, matrix in zip(item.parts, (np.linalg.inv(covariance), covariance), strict=True):
            assert part.answer.grade(np.array2string(matrix, precision=6)).status == "correct"
        assert item.solution.endswith("negative." if covariance[0, 1] < 0 else "positive.")


def test_a_designed_prior_is_right_exactly_when_it_does_what_was_asked(variants):
    for draws, item in variants("beta-design-a-prior", 15):
        found = set()
        for strength in (1, 3, 10, 30, 100, 300):
            a, b = draws["mean"] * strength, (1 - draws["mean"]) * strength
            firm = stats.beta(float(a) + draws["run"], float(b)).mean() <= draws["mean"] + draws["rise"] + 1e-12
            verdict = item.answer.grade(f"{a}, {b}")
            found.add(diagnosis := verdict.mistake.name if verdict.mistake else verdict.status)
            assert diagnosis == ("correct" if firm else "ignores-prior-strength")
        assert len(found) == 2
        assert item.answer.grade(f"{b}, {a}").mistake.name == "swaps-counts"


def test_the_conformal_steps_use_the_lowest_rank_that_covers(variants):
    for draws, item in variants("conformal-procedure"):
        n, level = draws["n"], Fraction(draws["percent"], 100)
        lowest = next(rank for rank in range(1, n + 1) if Fraction(rank, n + 1) >= level)
        assert int(re.search(r"rank (\d+)", item.answer.shown_key)[1]) == lowest == conformal.rank(n, 1 - level)
        assert [step.split()[0] for step in item.answer.steps] == ["Split", "Fit", "Find", "Let", "For"]


def test_the_fall_in_the_sd_is_that_of_updating_one_measurement_at_a_time(variants):
    for draws, item in variants("normal-sd-falls"):
        variances = [draws["prior_sd"] ** 2]
        for _ in range(draws["n"] + draws["more"]):
            _, after = conjugate.normal_posterior(0, variances[-1], average=0, noise_variance=draws["noise_sd"] ** 2)
            variances.append(after)
        fall = 1 - float(variances[-1] / variances[draws["n"]]) ** 0.5
        assert float(item.answer.key) == pytest.approx(100 * fall)
        assert item.answer.grade(f"{fall:.1%}").status == "correct"
