"""Each drawn key by a second route."""

import numpy as np
from pytest import approx
from scipy import stats


def plotted(item, label):
    return next(mark for mark in item.figure.to_data()["marks"] if mark["label"] == label)


def conditioned(x, y, at, length, noise):
    """The last value of a joint normal given the others, read from its precision matrix."""
    inputs = np.array([*x, at])
    covariance = np.exp(-(np.subtract.outer(inputs, inputs) ** 2) / (2 * length**2))
    precision = np.linalg.inv(covariance + np.diag([noise] * len(x) + [1e-9]))
    return -precision[-1, :-1] @ y / precision[-1, -1], precision[-1, -1] ** -0.5


def test_the_posterior_is_the_product_of_the_two_curves_shown(variants):
    grid = np.linspace(-5, 17, 4001)
    for _, item in variants("conjugate-draw-posterior", 15):
        curves = [plotted(item, label) for label in ("Prior", "Data")]
        weights = np.exp(sum(np.polyval(np.polyfit(c["x"], np.log(c["y"]), 2), grid) for c in curves))
        mean = np.average(grid, weights=weights)
        sd = np.average((grid - mean) ** 2, weights=weights) ** 0.5
        assert item.answer.key == approx((mean - 2 * sd, mean + 2 * sd), abs=1e-3)


def test_the_band_is_two_conditional_sds(variants):
    for draws, item in variants("gp-draw-band", 15):
        seen = plotted(item, "Observations")
        fits = [
            conditioned(seen["x"], seen["y"], at, draws["length_scale"], draws["noise_sd"] ** 2) for at in item.answer.x
        ]
        assert item.answer.around == approx([mean for mean, _ in fits], abs=1e-4)
        assert item.answer.key == approx([2 * sd for _, sd in fits], abs=1e-4)


def test_the_next_trial_tops_the_widened_band(variants):
    for draws, item in variants("ucb-mark-next", 15):
        seen, band = plotted(item, "Trials"), plotted(item, "Mean ± 1 sd")
        mean, sd = np.transpose([conditioned(seen["x"], seen["y"], at, 1, 1e-4) for at in band["x"]])
        assert band["high"] == approx(mean + sd, abs=1e-3)
        assert item.answer.key == approx([band["x"][np.argmax(mean + draws["beta"] ** 0.5 * sd)]])
        assert mean[band["x"].index(item.answer.key[0])] < mean.max()


def test_the_held_out_error_is_that_of_forty_refits(catalogue, variants):
    simulated = catalogue.template("loo-sketch-held-out").build.__globals__["simulated"]
    for draws, item in variants("loo-sketch-held-out", 3):
        features, y = simulated(draws["data"], 10 ** float(draws["log_scale"]))
        for penalty, error in list(zip(item.answer.x, item.answer.key, strict=True))[::5]:
            misses = []
            for out in range(len(y)):
                rest = np.delete(features, out, 0)
                weights = np.linalg.solve(rest.T @ rest + penalty * np.eye(32), rest.T @ np.delete(y, out))
                misses.append(y[out] - features[out] @ weights)
            assert error == approx(np.mean(np.square(misses)), rel=1e-4)


def test_a_rough_sketch_with_the_right_idea_passes(variants):
    for _, item in variants("loo-sketch-held-out", 20):
        training = plotted(item, "Training error")
        climbing = next(x for x, y in zip(training["x"], training["y"], strict=True) if y > training["y"][0] + 0.3)
        sketch = f"(0.0001, 7), ({climbing:f}, 3), ({min(300 * climbing, 9e5):f}, 8.3), (1e6, 8.5)"
        assert item.answer.grade(sketch).score >= 2 / 3


def test_the_new_belief_is_the_curve_shown_times_the_likelihood(variants):
    rates = np.linspace(0, 1, 2001)
    for draws, item in variants("beta-draw-belief", 15):
        before, tries = plotted(item, "Belief before"), draws["tries"]
        likelihood = stats.binom.pmf(tries * draws["tenths_seen"] // 10, tries, rates)
        mass = np.cumsum(np.interp(rates, before["x"], before["y"]) * likelihood)
        assert item.answer.key == approx(np.interp([0.05, 0.95], mass / mass[-1], rates), abs=0.003)
