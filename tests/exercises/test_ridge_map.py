import re

import numpy as np
import pytest
import sympy
from scipy import optimize


def peak(sum_xx, sum_xy, noise, prior, centre=0, bounds=(-30, 30)):
    """Where likelihood times prior is largest, for one point that has these sums."""
    x, y = sum_xx**0.5, sum_xy / sum_xx**0.5

    def loss(b):
        return (y - b * x) ** 2 / (2 * float(noise)) + (b - centre) ** 2 / (2 * float(prior))

    return optimize.minimize_scalar(loss, bounds=bounds, options={"xatol": 1e-9}).x


def test_the_map_nears_the_mle_as_the_prior_widens(readouts):
    scenes = [readouts("ridge-map", prior_variance=variance) for variance in (0.01, 1, 100, 10**6)]
    shares = [each["map_size"] / each["mle_size"] for each in scenes]
    assert shares == sorted(shares)
    assert shares[0] < 0.05 and 0.95 < shares[-1] < 1
    assert [each["penalty"] for each in scenes] == pytest.approx([10, 0.1, 0.001, 1e-7])


def test_rescaled_variances(variants, revealed):
    for d, item in variants("ridge-rescaled-variances"):
        old, new = (peak(d["sum_xx"], d["sum_xy"], u * d["noise"], w * d["prior"]) for u, w in ((1, 1), d["factors"]))
        gain = abs(new) - abs(old)
        assert item.answer.key == ("It grows" if gain > 1e-5 else "It shrinks" if gain < -1e-5 else "It stays the same")
        assert [revealed(item)[name] for name in ("before", "after")] == pytest.approx([old, new])


def test_map_slope(variants):
    for d, item in variants("ridge-map-slope"):
        assert item.answer.key == pytest.approx(peak(d["sum_xx"], d["sum_xy"], d["noise"], d["prior"]))
        assert item.answer.grade(f"{d['sum_xy']}/{d['sum_xx']}").mistake.name == "ignores-prior"


def test_penalty_from_prior(variants):
    for d, item in variants("ridge-penalty-from-prior"):
        fit = np.linalg.lstsq([[2], [float(item.answer.key) ** 0.5]], [5, 0])[0].item()
        assert fit == pytest.approx(peak(4, 10, float(d["noise_sd"]) ** 2, float(d["prior_sd"]) ** 2), rel=1e-5)


def test_slope_formula(variants):
    b, penalty = sympy.symbols("b L")
    for d, item in variants("ridge-slope-formula", 20):
        x = sympy.sqrt(d["sum_xx"])
        (best,) = sympy.solve(sympy.diff((d["sum_xy"] / x - b * x) ** 2 + penalty * b**2, b), b)
        assert item.answer.grade(str(best)).status == "correct"


def test_map_meets_mle(variants):
    huge = 1e8
    for d, item in variants("ridge-map-meets-mle"):
        mle, v = d["mle"], d["variance"]
        cases = {
            "flat": {"prior": np.inf},
            "wide": {"prior": huge},
            "quiet": {"noise": 1 / huge},
            "more-data": {"sum_xx": huge, "sum_xy": huge * mle},
            "no-penalty": {"prior": huge},
            "covers": {"prior": np.inf, "bounds": (0, mle + v)},
            "agrees": {"centre": mle},
            "fixed": {},
            "tight": {"prior": 1 / huge},
            "noisy": {"noise": huge},
            "both": {"noise": huge, "prior": huge},
            "huge-penalty": {"prior": 1 / huge},
            "excludes": {"prior": np.inf, "bounds": (0, mle - 1)},
        }
        base = {"sum_xx": 3, "sum_xy": 3 * mle, "noise": 1, "prior": v}
        agreeing = [name for name in (*d["meets"], *d["misses"]) if abs(peak(**base | cases[name]) - mle) < 1e-4]
        assert agreeing == list(d["meets"])
        assert (len(item.answer.keys), len(item.answer.options)) == (len(agreeing), 5)


def test_prior_curves(variants):
    for _, item in variants("ridge-prior-curves"):
        asked = float(re.search(r"comes from \$\\tau\^2 = ([\d.]+)\$\?", item.prompt)[1])
        spreads = {line.label: np.mean(line.y[np.isclose(line.x, 0)] ** 2) for line in item.figure.marks}
        assert [name for name, spread in spreads.items() if 0.5 < spread / asked < 2] == [item.answer.key]


def test_lines_from_the_posterior(variants, keys, columns):
    scores = []
    for d, item in variants("ridge-posterior-curves"):
        _, a, b = map(np.array, columns(item))
        data = item.figure.to_data()["marks"][-1]
        x, y, at = np.array(data["x"]), np.array(data["y"]), np.array([-2, 0, 2])
        # The posterior of f, from the kernel 1 + x x' that the prior gives it.
        across = 1 + np.outer(at, x)
        weights = across @ np.linalg.inv(1 + np.outer(x, x) + 0.25 * np.eye(len(x)))
        variances = 1 + at**2 - (weights * across).sum(axis=1)
        above = np.mean(a + b * d["at"] > d["level"])
        assert keys(item) == [f"At $x = {at[variances.argmin()]}$", pytest.approx(above)]
        scores.append((a[:, None] + np.outer(b, at) - weights @ y) / variances**0.5)
    assert (np.mean(scores), np.std(scores)) == pytest.approx((0, 1), abs=0.2)


def test_what_the_map_omits_by_counting_worlds(variants, keys, columns):
    for _, item in variants("ridge-what-map-omits"):
        rows = zip(*columns(item), strict=True)
        worlds = [int(slope) for slope, prior, chance in rows for _ in range(round(10 * prior) * round(100 * chance))]
        best = max(set(worlds), key=worlds.count)
        assert keys(item) == [f"$b = {best}$", pytest.approx(worlds.count(best) / len(worlds))]


def test_more_parameters_than_data(variants, keys):
    for d, item in variants("ridge-more-parameters"):
        partner, *fit = keys(item)
        assert np.dot(d["features"], [d["tried"], partner]) == pytest.approx(d["y"])
        stacked = np.vstack([d["features"], d["penalty"] ** 0.5 * np.eye(2)])
        assert fit == pytest.approx(np.linalg.lstsq(stacked, [d["y"], 0, 0])[0])
