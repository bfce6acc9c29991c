"""The exercises with a matrix, any prior, an order, a percentage or a file. Each key is found by a second route."""

import itertools
import math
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


def test_the_wrong_conformal_rank_is_as_often_higher_as_lower(variants):
    higher = []
    for draws, item in variants("conformal-procedure", 100):
        ranks = [int(rank) for rank in re.findall(r"rank (\d+)", " ".join(item.answer.options))]
        assert max(ranks) == min(ranks) + 1 <= draws["n"]
        higher.append(f"rank {max(ranks)}," in item.answer.shown_key)
    assert 35 < sum(higher) < 65


def test_the_half_width_comes_from_the_file_that_the_student_gets(variants):
    for draws, item in variants("conformal-from-data"):
        rows = np.loadtxt(item.files[0].content.decode().splitlines(), delimiter=",", skiprows=1)
        errors = np.abs(rows[:, 0] - rows[:, 1]).round(1)
        covering = [q for q in errors if Fraction(int((errors <= q).sum()), len(rows) + 1) >= 1 - draws["alpha"]]
        assert [item.answer.grade(f"{min(covering) + off:.1f}").score for off in (-0.1, 0, 0.1)] == [0, 1, 0]


def test_the_chance_of_a_path_is_that_of_trying_every_mask(variants):
    for draws, item in variants("dropout-connected"):
        drops, total = [draws["drop_first"]] * 2 + [draws["drop_second"]] * 2, 0
        for a, b, c, d in itertools.product([0, 1], repeat=4):
            chance = math.prod(1 - drop if kept else drop for kept, drop in zip((a, b, c, d), drops, strict=True))
            total += chance * bool(a * c + a * d + b * d)
        assert item.answer.key == total


def test_the_fall_in_the_sd_is_that_of_updating_one_measurement_at_a_time(variants):
    for draws, item in variants("normal-sd-falls"):
        variances = [draws["prior_sd"] ** 2]
        for _ in range(draws["n"] + draws["more"]):
            _, after = conjugate.normal_posterior(0, variances[-1], average=0, noise_variance=draws["noise_sd"] ** 2)
            variances.append(after)
        fall = 1 - float(variances[-1] / variances[draws["n"]]) ** 0.5
        assert float(item.answer.key) == pytest.approx(100 * fall)
        assert item.answer.grade(f"{fall:.1%}").status == "correct"
