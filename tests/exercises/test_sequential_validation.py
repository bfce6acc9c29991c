import math

import numpy as np
import pytest
from scipy import integrate, special


def probability(a, b, run):
    passes, fails = sum(run), len(run) - sum(run)
    return integrate.quad(lambda p: p ** (a - 1 + passes) * (1 - p) ** (b - 1 + fails), 0, 1)[0] / special.beta(a, b)


@pytest.mark.parametrize("order", ["123", "132", "213", "231", "312", "321"])
def test_reference_readouts_hold_in_every_order(readouts, order):
    expected = {
        "total": -6.305665412133772,
        "log_evidence": -6.305665412133772,
        "loo_total": -5.8001858913474305,
        "prior_total": -6.9899123100436285,
    }
    assert readouts("sequential-validation", order=order) == pytest.approx(expected, rel=1e-9)


def test_two_runs(variants, revealed):
    for d, item in variants("sequential-two-runs"):
        first, second = (math.log(probability(d["a"], d["b"], d[run])) for run in ("first", "second"))
        winner = "Run A scores higher" if first > second else "Run B scores higher"
        assert item.answer.key == ("They score the same" if math.isclose(first, second) else winner)
        assert [revealed(item)[run] for run in ("first", "second")] == pytest.approx([first, second])


def test_run_probability(variants):
    for d, item in variants("sequential-run-probability"):
        assert item.answer.key == pytest.approx(probability(d["a"], d["b"], [d[f"y{step}"] for step in range(1, 5)]))


def test_next_normal(variants):
    for d, item in variants("sequential-next-normal"):
        precision = np.linalg.inv(d["prior"] + d["noise"] * np.eye(2))  # of the two evaluations together
        expected = [-precision[1, 0] / precision[1, 1] * d["y"], 1 / precision[1, 1]]
        assert [target.value for target in item.answer.targets] == pytest.approx(expected)


def run_of(draws):
    return [draws[name] for name in sorted(draws) if name.startswith("y")]


def by_beta_function(a, b, run):
    return special.beta(a + sum(run), b + len(run) - sum(run)) / special.beta(a, b)


def test_the_first_steps(variants, keys):
    for d, item in variants("sequential-first-steps"):
        first, seen, both = (by_beta_function(d["a"], d["b"], run) for run in ([1], [d["y1"]], [d["y1"], 1]))
        assert keys(item) == pytest.approx([first, both / seen])


def test_the_sequential_score_against_leave_one_out(variants, keys):
    for d, item in variants("sequential-against-loo"):
        run = run_of(d)
        whole = by_beta_function(d["a"], d["b"], run)
        held_out = math.prod(whole / by_beta_function(d["a"], d["b"], run[:at] + run[at + 1 :]) for at in range(3))
        assert keys(item) == pytest.approx(np.log([whole, held_out]))


def test_two_priors(variants, keys):
    for d, item in variants("sequential-two-priors"):
        hopeful, flat = by_beta_function(d["a"], d["b"], run_of(d)), by_beta_function(1, 1, run_of(d))
        joint = d["belief"] * hopeful, (10 - d["belief"]) * flat
        assert keys(item) == pytest.approx([hopeful / flat, joint[0] / sum(joint)])
