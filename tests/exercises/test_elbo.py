import numpy as np
import pytest
import sympy
from scipy import stats
from scipy.optimize import minimize_scalar

from quizkit.answers import grade_parts

SCORES, WEIGHTS = np.polynomial.hermite_e.hermegauss(9)


def average_log_ratio(mean, sd, log_density):
    """The average over q of `log_density` less log q, by quadrature."""
    z = float(mean) + float(sd) * SCORES
    return np.average(log_density(z) - stats.norm.logpdf(z, float(mean), float(sd)), weights=WEIGHTS)


def elbo(x, mean, variance):
    return average_log_ratio(mean, variance**0.5, lambda z: stats.norm.logpdf(z) + stats.norm.logpdf(x, z))


def test_reference_readouts(readouts):
    expected = {
        "elbo": -2.612085713764618,
        "kl_to_posterior": 0.3465735902799727,
        "kl_to_prior": 0.4431471805599453,
        "log_evidence": -2.265512123484645,
    }
    assert readouts("elbo") == pytest.approx(expected, rel=1e-9)


def test_the_bound_is_tight_at_the_posterior(readouts):
    found = readouts("elbo", q_mean=1, q_variance=0.5)
    assert [found["kl_to_posterior"], found["elbo"]] == pytest.approx([0, found["log_evidence"]])


def test_move_q(variants, revealed, change):
    for d, item in variants("elbo-move-q"):
        old, new = (elbo(d["x"], d[when], d["variance"]) for when in ("before", "after"))
        assert item.answer.key == change(old, new)
        assert [revealed(item)[when] for when in ("before", "after")] == pytest.approx([old, new])


def test_kl_to_prior(variants):
    for d, item in variants("elbo-kl-to-prior"):
        assert item.answer.key == pytest.approx(-average_log_ratio(d["mean"], float(d["sd"]), stats.norm.logpdf))


def test_from_terms(variants):
    # Averages over q of each log density. Bayes' rule ties them to the log evidence.
    likelihood, prior, posterior, q = sympy.symbols("likelihood prior posterior q")
    for d, item in variants("elbo-from-terms", 20):
        given = [likelihood + d["loss"], q - prior - d["to_prior"], q - posterior - d["gap"]]
        solved = sympy.solve(given, [likelihood, prior, posterior])
        expected = [(likelihood + prior - other).subs(solved) for other in (q, posterior)]
        assert [part.answer.key for part in item.parts] == expected


def test_a_wrong_bound_is_charged_once(variants):
    for d, item in variants("elbo-from-terms", 5):
        wrong = -d["loss"] - d["to_prior"] - 7
        verdicts = grade_parts(item.parts, [str(wrong), str(wrong + d["gap"])])
        assert [verdict.status for verdict in verdicts] == ["incorrect", "correct"]


def test_the_monte_carlo_estimate(variants, keys, columns):
    for d, item in variants("elbo-monte-carlo"):
        z, fit, prior, q = map(np.array, columns(item))
        assert keys(item) == pytest.approx([np.mean(fit + prior - q)])
        # The same estimate as the log evidence less each sample's log ratio of q to the posterior.
        ratios = stats.norm.logpdf(z, float(d["mean"]), float(d["sd"])) - stats.norm.logpdf(z, d["x"] / 2, 0.5**0.5)
        assert keys(item) == pytest.approx([stats.norm.logpdf(d["x"], 0, 2**0.5) - ratios.mean()], abs=0.15)


def test_the_best_q_by_maximizing_the_bound(variants, keys):
    scores, weights = np.polynomial.hermite_e.hermegauss(5)

    def loss(mean, x, noise, sd):
        z = mean + sd * scores
        terms = stats.norm.logpdf(x, z, noise**0.5) + stats.norm.logpdf(z) - stats.norm.logpdf(z, mean, sd)
        return -np.average(terms, weights=weights)

    for d, item in variants("elbo-best-q", 20):
        x = d["size"] * d["sign"]
        best = minimize_scalar(loss, args=(x, d["noise"], d["q_variance"] ** 0.5))
        assert keys(item) == pytest.approx([best.x, stats.norm.logpdf(x, 0, (1 + d["noise"]) ** 0.5) + best.fun])
