import math

import numpy as np
import pytest
from pytest import approx


def conditioned(x, y, at, length, noise, mean=0, amplitude=1):
    """The last value of a joint normal given the others, read from its precision matrix."""
    inputs = np.array([*x, at], dtype=float)
    covariance = amplitude**2 * np.exp(-(np.subtract.outer(inputs, inputs) ** 2) / (2 * float(length) ** 2))
    precision = np.linalg.inv(covariance + np.diag([float(noise)] * len(x) + [0]))
    pull = precision[-1, :-1] @ (np.array(y, dtype=float) - mean)
    return mean - pull / precision[-1, -1], precision[-1, -1] ** -0.5


def check_change(draws, item, x, y, at, rises, falls, same):
    knob, factor = draws["change"]
    length, noise = draws["length_scale"], draws["noise_variance"]
    _, before = conditioned(x, y, at, length, noise)
    length *= factor if knob == "length_factor" else 1
    noise *= factor if knob == "noise_factor" else 1
    _, after = conditioned(x, y, at, length, noise)
    assert item.answer.key == draws["outcome"]
    assert item.answer.key == (same if after == approx(before) else rises if after > before else falls)
    return before, after


def test_the_default_readouts(readouts):
    expected = {
        "mean": 0.5749395200394916,
        "truth": 0.5877852522924732,
        "sd": 0.08606416673056323,
        "largest_sd": 0.22277607206104444,
    }
    assert readouts("gaussian-process") == approx(expected, rel=1e-9)


@pytest.mark.parametrize(("length", "noise"), [(0.05, 0.001), (0.1, 0.01), (0.15, 0.001), (0.2, 0.001), (1.2, 0.5)])
def test_the_largest_sd_is_found_on_a_much_finer_grid_too(readouts, length, noise):
    x = [0.1, 0.3, 0.5, 0.7, 0.9]
    largest = max(conditioned(x, x, at, length, noise)[1] for at in np.linspace(0, 1, 701))
    shown = readouts("gaussian-process", length_scale=length, noise_variance=noise)
    assert shown["largest_sd"] == approx(largest, rel=1e-6)


def test_a_change_near_one_point(variants, revealed):
    for draws, item in variants("gp-one-point-change"):
        x, y, at = [draws["x"]], [draws["y"]], draws["x"] + draws["length_scale"]
        sds = check_change(draws, item, x, y, at, "It rises", "It falls", "It stays the same")
        assert (revealed(item)["sd_before"], revealed(item)["sd_after"]) == approx(sds)


def test_a_change_between_points(variants, revealed):
    for draws, item in variants("gp-band-between-points"):
        x, y, at = [0.1, 0.3, 0.5, 0.7, 0.9], draws["responses"], draws["left"] + 0.1
        sds = check_change(draws, item, x, y, at, "It widens", "It narrows", "It keeps its width")
        assert (revealed(item)["sd_before"], revealed(item)["sd_after"]) == approx(sds)


def test_the_mean_near_one_point(variants):
    for draws, item in variants("gp-one-point-mean"):
        mean, _ = conditioned([0], [draws["y"]], draws["distance"], draws["length_scale"], draws["noise_variance"])
        assert float(item.answer.key) == approx(mean)


def test_the_sd_near_one_point(variants):
    for draws, item in variants("gp-one-point-sd"):
        distance = math.sqrt(-2 * math.log(draws["kernel"]))
        _, sd = conditioned([0], [0], distance, 1, draws["noise_variance"])
        assert float(item.answer.key) == approx(sd)


def test_far_from_the_data(variants):
    for draws, item in variants("gp-far-from-data"):
        centre = draws["low"] + 2 * draws["amplitude"]
        expected = conditioned(
            [1, 2, 3],
            np.add(centre, draws["offsets"]),
            draws["at"],
            draws["length_scale"],
            0,
            centre,
            draws["amplitude"],
        )
        assert [float(part.answer.key) for part in item.parts] == approx(expected)


def test_two_points_from_the_joint_precision(variants, keys):
    for d, item in variants("gp-two-points"):
        k, between, own = float(d["kernel"]), float(d["between"]), 1 + float(d["noise_variance"])
        assert np.linalg.eigvalsh([[1, k, k], [k, 1, between], [k, between, 1]]).min() > 0
        precision = np.linalg.inv([[1, k, k], [k, own, between], [k, between, own]])[0]
        weights = -precision[1:] / precision[0]
        assert keys(item) == approx([weights[0], weights @ d["responses"], 1 / precision[0]])
