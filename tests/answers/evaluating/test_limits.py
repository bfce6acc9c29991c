import decimal
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import mpmath
import pytest

from quizkit import Expression, Number
from tests.answers.cases import answer_for, costly_texts, spelling_cases
from tests.answers.random_text import ANSWERS, check_any_text


@pytest.mark.parametrize(
    ("within", "beyond", "code"),
    [
        ("1".ljust(1000), "1".ljust(1001), "too-long"),
        ("(" * 100 + "1" + ")" * 100, "(" * 101 + "1" + ")" * 101, "too-deep"),
        ("10^999999/10^999999", "10^1000001/10^1000001", "too-large"),
        ("1+0*1e10000", "1e10001", "too-large"),
        ("+".join(["1/250"] * 50) + "+0.8", "+".join(["2000!"] * 160), "too-much-work"),
        ("1" + "+0" * 499, "9^9^9^9", "too-large"),
        ("-" * 998 + "1", "factorial(10^9)", "too-large"),
    ],
    ids=range(7),
)
def test_each_limit_admits_what_is_within_it(within, beyond, code):
    assert Number(1).grade(within).status == "correct"
    verdict = Number(1).grade(beyond)
    assert (verdict.status, verdict.code) == ("invalid", code)


def likelihood(p, successes, trials):
    """As text, and exactly."""
    rest = 1 - decimal.Decimal(p)
    failures = trials - successes
    text = f"binomial({trials},{successes})*{p}^{successes}*{rest}^{failures}"
    return text, math.comb(trials, successes) * Fraction(p) ** successes * Fraction(rest) ** failures


@pytest.mark.parametrize(("p", "trials"), [("0.013", 500), ("0.013", 1000), ("0.01", 1000), ("0.0037", 2000)])
def test_a_binomial_tail_typed_in_full_is_worked_out(p, trials):
    texts, values = zip(*(likelihood(p, successes, trials) for successes in range(16)), strict=True)
    answer = Number(float(sum(values)), rtol=1e-12)
    assert answer.grade("+".join(texts)).status == "correct"
    assert answer.grade("+".join(texts[1:])).status == "incorrect"


def test_a_posterior_from_long_likelihoods_is_worked_out():
    texts, values = zip(*(likelihood(p, 370, 1000) for p in ("0.371", "0.413", "0.339", "0.357")), strict=True)
    answer = Number(float(values[0] / sum(values)), rtol=1e-12)
    assert answer.grade(f"{texts[0]}/({'+'.join(texts)})").status == "correct"


@pytest.mark.parametrize("long", ["7^2999", "-7^2999", "7^-2999", "(7/3)^2999", "-(1001/1000)^900", "10^4000"])
def test_a_long_fraction_keeps_its_value_beside_an_irrational(long):
    assert Number(1, rtol=0).grade(f"(({long})*pi)/pi/({long})").status == "correct"
    assert Number(1, rtol=0).grade(f"ln(abs({long})*e)-ln(abs({long})/10)-ln(10)").status == "correct"


def test_a_long_real_formula_is_within_the_budget():
    density = "exp(-(x-{0})^2/(2*s^2))/(s*sqrt(2*pi))"
    key = "+".join(density.format(mean) for mean in range(20))
    answer = Expression(key, {"x": (0, 20), "s": (1, 3)})
    assert answer.grade("+".join(density.format(mean) for mean in reversed(range(20)))).status == "correct"
    assert answer.grade(key.replace("x-19", "x-20")).status == "incorrect"


def test_the_costliest_texts_get_a_verdict():
    for text in costly_texts()[::7]:
        check_any_text(ANSWERS[-1], text.replace("y", "μ"))


def test_threads_with_their_own_precision_settings_agree():
    cases = spelling_cases()[::3]

    def verdicts(digits):
        decimal.setcontext(decimal.Context(digits, decimal.ROUND_DOWN, Emax=9, traps=[decimal.Inexact]))
        with mpmath.workdps(digits):
            return [answer_for(case).grade(case["typed"]) for case in cases]

    interval, precision = sys.getswitchinterval(), mpmath.mp.prec
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = list(pool.map(verdicts, [2, 5, 15, 200]))
    finally:
        sys.setswitchinterval(interval)
        mpmath.mp.prec = precision
    assert found == [[answer_for(case).grade(case["typed"]) for case in cases]] * 4


def test_grading_runs_no_code_and_loads_no_heavy_library():
    script = """
import sys, quizkit
answer = quizkit.Expression("ln(x)", {"x": (1, 2)})
compiled = []
sys.addaudithook(lambda event, details: event in ("compile", "exec") and compiled.append(details))
print(answer.grade("-ln(1/x)").status, answer.grade("print(1)").status, compiled)
print(sorted({"sympy", "scipy", "numpy", "streamlit", "sqlalchemy"} & set(sys.modules)))
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output == "correct invalid []\n[]\n"
