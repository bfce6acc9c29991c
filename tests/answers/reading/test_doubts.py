"""A right answer is marked right or costs no try, however else its text could be read."""

import re

import pytest

from quizkit import Expression, Interval, Number, Vector
from tests.answers.random_text import MP

SAID_TWICE = {
    "1/4": ["0.25 (25%)", "25% (0.25)", "25%(0.25)", "0,25 (25 %)", "p = 0.25 [25%].", "¼ (0.25)", "1-0.75 (0.25)"],
    "5/7": ["0.714 (5/7)", "0.714(5/7)", "71.4% (5/7)", "0.7143 (0.71)", r"\frac{5}{7} (0.714)", "5/7 (71%)"],
    "-sqrt(2)": ["-1.414 (-sqrt(2))", "-sqrt(2) (-1.41)"],
    "0.0025": ["2.5×10⁻³ (0.0025)", "0.0025 (2.5e-3)", "0.0025 (0.25%)"],
}
RECURRING = {"1/6": ["0.1(6)", "0,1(6)", "16.6(6)%", "1-0.8(3)"], "-7/12": ["-0.58(3)"], "1/110": ["0.0(09)"]}
POWERS = {"2e-7": ["1/5×10⁶", "1/5*10^6", "1/5 x 10^6", r"3\times10^2/1.5\times10^9"], "2e-3": ["√4×10⁻⁶"]}
IN_DOUBT = [
    *[(Number(key), text) for kind in (SAID_TWICE, RECURRING, POWERS) for key, all in kind.items() for text in all],
    *[(Vector([0.2, 0.3, 0.5]), text) for text in ("20, 30, 50%", "20 30 50 percent", "0.2 (20%), 0.3, 0.5")],
    *[(Vector([0.2, 0.3, 0.5]), text) for text in ("2, 3, 5 / 10", "2, 3, 5/10")],
    (Vector([2, 3, 0.5]), "2, 3, 5/10"),
    (Vector([0.25, 0.75]), "1, 3 / 4"),
    (Vector([0.005, 0.995]), "0.5, 99.5%"),
    (Vector([2e-3, 5e-3]), "2, 5 × 10^-3"),
    (Vector([3e6, 2e6]), "3, 2 million"),
    (Interval(0.2, 0.5), "20 to 50%"),
    (Interval(0.005, 0.2), "0.5 to 20%"),
    (Interval(-0.05, 0.05), "[-5, 5%]"),
    (Interval(9e5, 15e5), "1.2 ± 0.3 million"),
    (Interval(900, 1500), "1.2 ± 0.3×10³"),
    (Expression("x/6", {"x": (1, 2)}), "0.1(6)x"),
]


@pytest.mark.parametrize(("answer", "typed"), IN_DOUBT, ids=[typed for _, typed in IN_DOUBT])
def test_text_in_doubt_costs_no_try_and_is_offered_what_was_meant(answer, typed):
    verdict = answer.grade(typed)
    assert (verdict.status, verdict.code) == ("invalid", "ambiguous")
    doubted, offered = re.search(r"“(.*?)” could mean (.*)\. Type", verdict.message).groups()
    readings = [reading.strip("“”") for reading in re.split(" alone, | or ", offered)]
    retyped = [typed.replace(doubted, reading) if doubted in typed else reading for reading in readings]
    assert "correct" in [answer.grade(text).status for text in retyped]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[("0.3(0.7)", 0.21), ("0.3 (0.7)", 0.21), ("3(4)", 12), ("3(3)", 9), ("0.5(0.5)", 0.25), ("0.5 (0.4)", 0.2)],
        *[("0.5 (1-0.5)", 0.25), ("0.49 (0.51)", 0.2499), ("200 (25%)", 50), ("0.5(4) + 0.5(6)", 5), ("0.5(4)+1", 3)],
        *[("(1/5)×10⁶", 200000), ("1/5*10", 2), ("0.9666...", "29/30"), ("0.1818…", "2/11"), ("33.33...%", "1/3")],
        *[("0.1428571428...", "1/7"), ("1-.333...", "2/3"), ("3.33...e-2", "1/30"), (r"0.\overline{122}", "122/999")],
        *[("0,58333...", "7/12"), ("0.99...", 1), ("Phi(inf)", 1), ("Φ(-inf)", 0), ("Φ(3) + Φ(-3)", 1)],
    ],
)
def test_text_with_one_reading_has_exactly_that_value(typed, value):
    assert Number(value, rtol=0).grade(typed).status == "correct"


@pytest.mark.parametrize("z", ["-90", "-19", "-8.5", "-8.4", "-1.96", "0", "0.3", "4", "9"])
def test_the_normal_distribution_function_is_read_to_full_precision(z):
    answer = Expression(MP.nstr(MP.ncdf(MP.mpf(z)), 70))
    forms = ["Phi(@)", "erfc(-@/√2)/2"]
    if float(z) > -9:
        forms += [r"1-\Phi(-@)", r"(1+\operatorname{erf}(@/√2))/2"]
    assert {answer.grade(form.replace("@", z)).status for form in forms} == {"correct"}


def test_a_formula_may_use_the_normal_distribution_function():
    answer = Expression("s*(Phi(b/s) - Phi(a/s))", {"a": (-3, 0), "b": (0, 3), "s": (1, 2)})
    assert answer.grade("sΦ(b/s) + sΦ(-a/s) - s").status == "correct"
    assert answer.grade("sΦ(b/s) - sΦ(-a/s)").status == "incorrect"


@pytest.mark.parametrize("typed", ["1/10(2,3,5)", "1/10 (2, 3, 5)", "(20, 30, 50)%", "0.2, 0.3, 50%", "0.1(2,3,5)"])
def test_a_list_with_one_reading_is_right(typed):
    assert Vector([0.2, 0.3, 0.5]).grade(typed).status == "correct"


@pytest.mark.parametrize("key", [[1, "1/2"], [1, "3/4"], [2, 3, "5/7"], [0, "1/3"]])
def test_a_tidy_fraction_at_the_end_of_a_list_is_not_in_doubt(key):
    assert Vector(key).grade(", ".join(map(str, key))).status == "correct"


@pytest.mark.parametrize("typed", ["[20, 50]%", "(35 ± 15)%", "(3.5 ± 1.5)×10⁻¹", "0.2 to 50%"])
def test_an_interval_with_one_reading_is_right(typed):
    assert Interval(0.2, 0.5).grade(typed).status == "correct"


@pytest.mark.parametrize(
    ("answer", "typed", "said"),
    [
        (Vector([3, 5]), "Beta(3,5)", "without “Beta”: (3,5)"),
        (Vector([3, 5]), "θ ~ N(3, 5)", "without “N”: (3, 5)"),
        (Interval(3, 5), "U(3, 5)", "without “U”: (3, 5)"),
        (Vector([3, 5]), "(3,5)/2pi", "((3,5)/2)*pi or (3,5)/(2*pi)"),
        (Number(1), "0.7071...", "not clear how “0.7071...” goes on"),
        (Number(1), "Phi^-1(0.975)", "The inverse of Phi is not known"),
    ],
)
def test_a_refusal_names_its_true_cause(answer, typed, said):
    verdict = answer.grade(typed)
    assert verdict.status == "invalid"
    assert said in verdict.message
