import numpy as np
import pytest
from scipy.linalg import hadamard


def refit(x, y, penalty):
    """A ridge slope, as least squares with one extra row."""
    return np.linalg.lstsq(np.append(x, penalty**0.5)[:, None], np.append(y, 0))[0].item()


def held_out_error(values, penalty):
    return np.mean([(value - refit([1, 1], np.delete(values, at), penalty)) ** 2 for at, value in enumerate(values)])


@pytest.mark.parametrize(("penalty", "degree"), [(0.0001, 7), (0.01, 5), (100, 1)])
def test_the_score_is_the_mean_of_the_refits_squared_misses(readouts, penalty, degree):
    scenes = [readouts("leave-one-out", penalty=penalty, degree=degree, point=point) for point in range(1, 11)]
    assert np.mean([each["held_out_residual"] ** 2 for each in scenes]) == pytest.approx(scenes[0]["loo_error"])


def test_only_the_held_out_error_asks_for_a_penalty(readouts):
    best = readouts("leave-one-out")["best_penalty"]
    low, middle, high = (readouts("leave-one-out", penalty=best * factor) for factor in (0.5, 1, 2))
    assert low["training_error"] < middle["training_error"] < high["training_error"]
    assert low["loo_error"] > middle["loo_error"] < high["loo_error"]


def test_penalty_or_none(variants, revealed):
    for d, item in variants("loo-penalty-or-none"):
        values = [d["centre"] * d["sign"] + step for step in d["steps"]]
        plain, shrunken = (held_out_error(values, penalty) for penalty in (0, d["penalty"]))
        assert item.answer.key == ("The shrunken average" if shrunken < plain else "The ordinary average")
        assert [revealed(item)[name] for name in ("plain", "penalized")] == pytest.approx([plain, shrunken])


def test_squared_error(variants):
    for d, item in variants("loo-squared-error"):
        assert item.answer.key == pytest.approx(held_out_error([d["a"], d["b"], d["c"]], d["penalty"]))


def test_leverage_shortcut(variants):
    for d, item in variants("loo-leverage-shortcut"):
        # Two points, of which the first has the drawn leverage and, once y is scaled, the drawn residual.
        leverage, y = float(d["leverage"]), np.array([5.0, 1.0])
        x = np.array([(2 * leverage / (1 - leverage)) ** 0.5, 1])
        assert x[0] * refit(x, [1, 0], 1) == pytest.approx(leverage)
        y *= float(d["size"] * d["sign"]) / (y[0] - x[0] * refit(x, y, 1))
        assert item.answer.key == pytest.approx(y[0] - x[0] * refit(x[1:], y[1:], 1))


def test_one_fold_by_the_leverage_shortcut(variants, keys):
    for d, item in variants("loo-one-fold"):
        held = d["values"][d["out"]]
        miss = (held - np.mean(d["values"])) / (1 - 1 / 4)
        assert keys(item) == pytest.approx([held - miss, miss**2])


def test_choosing_the_penalty_by_refitting(variants, keys, columns):
    def fit(x, y, penalty):
        return np.linalg.solve(x.T @ x + penalty * np.eye(4), x.T @ y)

    basis, penalties = hadamard(8), (0, 2, 8, 32)
    x = basis[:, :4]
    for d, item in variants("loo-choose-penalty", 20):
        y = d["signal"] ** 0.5 * basis[:, 1] + d["noise"] ** 0.5 * basis[:, 6]
        assert columns(item)[0] == pytest.approx([np.mean((y - x @ fit(x, y, at)) ** 2) for at in penalties])
        errors = {
            at: np.mean([(y[i] - x[i] @ fit(np.delete(x, i, 0), np.delete(y, i), at)) ** 2 for i in range(8)])
            for at in penalties
        }
        best = min(errors, key=errors.get)
        assert keys(item) == [rf"$\lambda = {best}$", pytest.approx(errors[best])]
