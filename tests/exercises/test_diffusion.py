import math
from itertools import count

import numpy as np
from pytest import approx


def unrolled(levels):
    """The last value's coefficient on the start, and the variance that its coefficients on the noises give."""
    coefficients = np.ones(1)
    for level in levels:
        coefficients = np.append(math.sqrt(1 - level) * coefficients, math.sqrt(level))
    return coefficients[0], np.sum(coefficients[1:] ** 2)


def test_ten_small_steps_leave_most_of_the_signal(readouts):
    signal, noise = unrolled([0.01] * 10)
    assert readouts("diffusion", steps=10, level=0.01) == approx(
        {
            "signal": 0.9509900498999999,
            "noise_sd": math.sqrt(noise),
            "noise_variance": noise,
            "variance": 4.25 * signal**2 + noise,
        }
    )


def test_the_change_of_variance(variants, revealed, change):
    for draws, item in variants("diffusion-variance-change"):
        before, (signal, noise) = draws["variance"], unrolled([draws["level"]])
        after = signal**2 * before + noise
        assert item.answer.key == change(before, after)
        assert revealed(item) == approx({"before": before, "after": after})


def test_two_steps(variants):
    for draws, item in variants("diffusion-two-steps"):
        signal, noise = unrolled([draws["first"], draws["second"]])
        keys = [float(target.value) for target in item.answer.targets]
        assert keys == approx([signal * draws["start"], noise])


def test_the_steps_to_a_variance_by_taking_them(variants):
    for draws, item in variants("diffusion-steps-to-noise"):
        level, target = draws["level"], draws["target"]
        assert item.answer.key == next(t for t in count() if unrolled([level] * t)[1] > target - 1e-12)


def test_the_reverse_step_is_a_posterior_mean(variants, keys):
    for d, item in variants("diffusion-reverse-step"):
        (start, previous), x = keys(item), float(d["size"] * d["sign"])
        share, level = d["share"], d["level"]
        assert share**0.5 * start + (1 - share) ** 0.5 * d["noise"] == approx(x)
        earlier = share / (1 - level)
        values = np.linspace(-15, 15, 6001)
        from_start = (values - earlier**0.5 * start) ** 2 / (1 - earlier)
        to_now = (x - (1 - level) ** 0.5 * values) ** 2 / level
        assert previous == approx(np.average(values, weights=np.exp(-(from_start + to_now) / 2)))
