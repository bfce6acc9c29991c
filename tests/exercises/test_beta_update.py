from fractions import Fraction
from itertools import count

import pytest
import sympy
from scipy.integrate import quad


def posterior_mean(a, b, n, s):
    def moment(power):
        return quad(lambda p: p**power * p ** (a - 1) * (1 - p) ** (b - 1) * p**s * (1 - p) ** (n - s), 0, 1, epsabs=0)

    return moment(1)[0] / moment(0)[0]


def test_reference_readouts(readouts):
    expected = {"posterior_a": 9, "posterior_b": 3, "mean": Fraction(3, 4), "prior_share": Fraction(1, 6)}
    assert readouts("beta-update") == expected
    assert [readouts("beta-update", prior=prior)["mean"] for prior in (2, 10)] == [Fraction(5, 7), Fraction(3, 5)]


def test_a_stronger_prior_need_not_move_the_mean(readouts):
    assert {readouts("beta-update", prior=prior, successes=5)["mean"] for prior in (1, 10)} == {Fraction(1, 2)}


def test_stronger_prior(variants, revealed, change):
    for d, item in variants("beta-stronger-prior"):
        old, new = (posterior_mean(c * d["a"], c * d["b"], d["n"], d["s"]) for c in (1, d["c"]))
        assert item.answer.key == change(old, new)
        assert [revealed(item)[name] for name in ("before", "after")] == pytest.approx([old, new])


def test_next_success(variants):
    for d, item in variants("beta-next-success"):
        assert item.answer.key == pytest.approx(posterior_mean(d["a"], d["b"], d["n"], d["s"]))
        assert item.answer.grade(f"{d['s']}/{d['n']}").mistake.name == "ignores-prior"


def test_prior_weight(variants):
    for d, item in variants("beta-prior-weight"):
        # With no successes, only the prior's term of the weighted average is left.
        left = posterior_mean(d["a"], d["b"], d["n"], 0) / posterior_mean(d["a"], d["b"], 0, 0)
        assert item.answer.key == pytest.approx(left)


def test_mean_formula(variants):
    for d, item in variants("beta-mean-formula", 20):
        formula = sympy.sympify(item.answer.shown_key, locals={"S": sympy.Symbol("S")})
        for s in (0, 2, d["n"]):
            assert float(formula.subs(sympy.Symbol("S"), s)) == pytest.approx(posterior_mean(d["a"], d["b"], d["n"], s))


def test_two_rates(variants, keys):
    for d, item in variants("beta-two-rates", 20):
        a, b, few = d["a"], d["b"], d["few"]
        old = posterior_mean(a, b, d["many"], d["many"] - d["fails"])
        run = next(m for m in count() if posterior_mean(a, b, few + m, few + m) > old)
        assert keys(item) == pytest.approx([posterior_mean(a, b, few, few), old, run])
