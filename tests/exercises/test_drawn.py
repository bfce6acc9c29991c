"""Each drawn key by a second route."""

import re

import numpy as np
from pytest import approx
from scipy import stats
from scipy.special import betaln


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


def test_the_mixtures_range_is_the_sd_of_the_three_bells_shown(variants):
    for _, item in variants("variance-draw-mixture", 15):
        bells = plotted(item, ""), plotted(item, "Middle model")
        x, density = np.transpose([at for bell in bells for at in zip(bell["x"], bell["y"], strict=True) if at[1]])
        sd = np.average(x**2, weights=density) ** 0.5
        assert item.answer.key == approx((-sd, sd), rel=1e-3)


def test_the_bars_are_the_shares_of_the_dots_shown(variants):
    for _, item in variants("calibration-draw-bars", 15):
        cases = plotted(item, "One case")
        shares = stats.binned_statistic(cases["x"], cases["y"], bins=3, range=(0, 1)).statistic
        assert item.answer.key == approx(shares)


def test_the_threshold_is_the_lowest_that_covers_enough_places_for_a_new_error(variants):
    keys = []
    for _, item in variants("conformal-mark-threshold", 30):
        errors, promise = plotted(item, "Errors")["y"], int(re.search(r"(\d+)%", item.prompt)[1])
        new = np.array([0, *errors]) + 0.01  # one in each gap
        keys.append(min(limit for limit in (*errors, np.inf) if 100 * (new <= limit).sum() >= promise * len(new)))
        assert item.answer.key == approx([keys[-1]])
    assert np.inf in keys


def test_the_new_bars_are_a_power_of_those_shown(variants):
    for draws, item in variants("temperature-draw-bars", 15):
        old, new = draws["temperatures"]
        powers = np.array(plotted(item, f"At T = {old}")["y"]) ** (old / new)
        assert item.answer.key == approx(powers / powers.sum(), abs=1e-4)


def test_leapfrogs_energy_is_that_of_its_exact_solution(variants):
    for draws, item in variants("leapfrog-sketch-energy", 15):
        step = float(draws["step"])
        turn = 2 * np.arcsin(step / 2)
        position = draws["speed"] * step * np.sin(turn * np.arange(31)) / np.sin(turn)
        assert item.answer.key == approx((step * position) ** 2 / 8, rel=1e-4, abs=1e-8)


def test_the_line_is_the_most_probable_given_the_points_shown(variants):
    slopes = np.linspace(-1, 1, 4001)
    for draws, item in variants("ridge-draw-line", 15):
        points = next(mark for mark in item.figure.to_data()["marks"] if mark["mark"] == "points")
        fit = stats.norm.logpdf(points["y"], np.outer(slopes, points["x"]), float(draws["noise_sd"])).sum(axis=1)
        best = slopes[np.argmax(fit + stats.norm.logpdf(slopes, 0, float(draws["prior_sd"])))]
        assert item.answer.key == approx([0, best * item.answer.x[-1]], abs=0.005)


def test_the_reversed_score_is_the_log_evidence_of_the_results_so_far(variants):
    for draws, item in variants("sequential-sketch-reversed", 15):
        results = re.search(r"Run B: (.*)", item.prompt)[1].split(", ")
        counts = [(draws["passes"] + results[:n].count("pass"), 1 + results[:n].count("fail")) for n in range(9)]
        assert item.answer.key == approx([betaln(*each) - betaln(*counts[0]) for each in counts], abs=1e-4)
        assert item.answer.key[-1] == approx(plotted(item, "Run A")["y"][-1], abs=1e-4)


def test_the_range_is_where_the_middle_curve_shown_is_on_top(variants):
    for _, item in variants("evidence-draw-range", 15):
        curves = [plotted(item, label) for label in ("Narrow", "Middle", "Wide")]
        wins = np.array(curves[0]["x"])[np.argmax([curve["y"] for curve in curves], axis=0) == 1]
        assert item.answer.key == approx((wins[0] - 0.05, wins[-1] + 0.05), abs=0.051)


def test_the_cost_carries_on_the_ratio_of_the_two_shown(variants):
    for _, item in variants("grid-sketch-cost", 15):
        one, two = plotted(item, "Cost")["y"]
        assert item.answer.key == approx(one * (two / one) ** np.arange(8), rel=1e-5)


def test_the_elbo_is_the_expected_log_joint_plus_the_entropy(variants):
    nodes, weights = np.polynomial.hermite_e.hermegauss(5)
    for draws, item in variants("elbo-sketch-bound", 15):
        x, noise, sd = float(draws["x"]), float(draws["noise_variance"]) ** 0.5, float(draws["q_variance"]) ** 0.5
        z = np.add.outer(item.answer.x, sd * nodes)
        joint = (stats.norm.logpdf(z) + stats.norm.logpdf(x, z, noise)) @ weights / weights.sum()
        assert item.answer.key == approx(joint + stats.norm.entropy(scale=sd), abs=1e-4)


def test_the_hump_is_where_simulated_values_end_up(variants):
    random = np.random.default_rng(0)
    for draws, item in variants("diffusion-draw-hump", 8):
        level, steps = map(float, draws["level_and_steps"])
        values = random.normal(2 if draws["side"] == "right" else -2, 0.5, 20_000)
        for _ in range(int(steps)):
            values = random.normal((1 - level) ** 0.5 * values, level**0.5)
        assert item.answer.key == approx(values.mean() + values.std() * np.array([-1, 1]), abs=0.03)


def test_the_average_output_is_that_of_the_four_dots_shown(variants):
    for draws, item in variants("dropout-mark-average", 15):
        a, b = draws["positive"], draws["negative"]
        assert item.answer.key == approx([np.mean(plotted(item, "One mask")["y"])])
        assert item.answer.key == approx([(a + max(a + b, 0)) / 4])
