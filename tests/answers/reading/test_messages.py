import pytest

from quizkit import Expression, Integer, Interval, Number, Vector

NUMBER = Number("5/7", rtol=0.001)
FORMULA = Expression("x/2", {"x": (1, 3), "sigma": (1, 3), "mu0": (1, 3)})


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("1,234", ["1234", "1.234"]),
        ("1 2", ["12", "1*2"]),
        ("1 1/2", ["(1+1/2)", "1*1/2"]),
        ("1/2x", ["(1/2)*x", "1/(2*x)"]),
        ("√2x", ["√(2)*x", "√(2*x)"]),
        ("e^2x", ["e^(2)*x", "e^(2*x)"]),
        ("ln x/2", ["ln (x)/2", "ln (x/2)"]),
        ("log2x", ["log2(x)", "log(2*x)"]),
    ],
)
def test_ambiguous_text_is_offered_two_readings_that_can_be_typed(typed, readings):
    verdict = FORMULA.grade(typed)
    assert (verdict.status, verdict.code, verdict.score) == ("invalid", "ambiguous", 0)
    assert " or ".join(readings).replace(" (", "(") in verdict.message.replace(" (", "(")
    first, second = (FORMULA.read(reading).latex for reading in readings)
    assert "" != first != second != ""


@pytest.mark.parametrize(
    ("typed", "code", "place", "quoted"),
    [
        ("2*(x+1", "unbalanced", 3, "“(”"),
        ("x+1)", "unbalanced", 4, "“)”"),
        ("x + y", "unknown-name", 5, "“y”"),
        (r"\frac{\sigma}{2} \cdot y", "unknown-name", 24, "“y”"),
        ("\u200bx² + y", "unknown-name", 7, "“y”"),
        ("X", "unknown-name", 1, "did you mean x?"),
        ("x + 1/(2-2)", "division-by-zero", 5, "“1/(2-2)”"),
        ("1 + sqrt(-x)", "not-real", 5, "“sqrt(-x)”"),
        ("x ≈ 2 ≈ 3", "unknown-character", 7, "“≈”"),
        ("x\u202e", "unknown-character", 2, "RIGHT-TO-LEFT OVERRIDE"),
        ("x +", "syntax", 3, "“+”"),
    ],
)
def test_a_message_points_at_the_place_as_typed(typed, code, place, quoted):
    verdict = FORMULA.grade(typed)
    assert verdict.code == code
    assert verdict.message.startswith(f"At character {place}: ")
    assert quoted in verdict.message


@pytest.mark.parametrize(
    ("answer", "typed", "code"),
    [
        *[(NUMBER, typed, "too-coarse") for typed in ("0.71", "0.7", "71%", "7.1e-1", "7.1×10^-1")],
        *[(NUMBER, typed, "incorrect") for typed in ("0.72", "0.7100", "1", "7/10", "-0.71")],
        (Number(1234567, rtol=0.001), "1,200,000", "too-coarse"),
        (Vector(["1/3", "2/3"], rtol=0.001), "0.33, 2/3", "too-coarse"),
        (Vector(["1/3", "2/3"], rtol=0.001), "0.33, 0.5", "incorrect"),
        (Interval("-1/3", "inf", rtol=0.001), "-0.33 to inf", "too-coarse"),
        (Expression("x/3", {"x": (1, 2)}), "0.333x", "too-coarse"),
        (Integer(12), "12.4", "not-whole"),
    ],
)
def test_an_answer_that_is_only_rounded_too_far_is_told_so(answer, typed, code):
    verdict = answer.grade(typed)
    assert (verdict.status, verdict.code) == ("incorrect", code)


@pytest.mark.parametrize(
    ("typed", "preview"),
    [
        ("1+x/2", r"1 + \frac{x}{2}"),
        ("(1+x)/2", r"\frac{1 + x}{2}"),
        ("-x^2", "-x^{2}"),
        ("(-x)^2", r"\left(-x\right)^{2}"),
        ("μ₀/σ²", r"\frac{\mu_{0}}{\sigma^{2}}"),
        ("1,050,000.5", "1050000.5"),
        ("2.5e-11", r"2.5 \times 10^{-11}"),
        ("2(1/3)", r"2 \cdot \frac{1}{3}"),
        ("sin 30°", r"\sin\left(30^{\circ}\right)"),
        ("sin pi/6", r"\sin\left(\frac{\pi}{6}\right)"),
        ("log x", r"\ln\left(x\right)"),
    ],
)
def test_the_preview_shows_the_structure(typed, preview):
    assert FORMULA.read(typed).latex == preview


def test_the_preview_notes_what_might_surprise():
    assert "natural" in NUMBER.read("log(2)").note
    assert "power of ten" in NUMBER.read("2.5e^-3").note
    assert NUMBER.read("ln(2) + log10(2) + log(8, 2) + e^-3").note == ""


def test_the_preview_does_not_depend_on_the_key():
    assert NUMBER.read("0.7143") == Number(3).read("0.7143")


@pytest.mark.parametrize(
    ("typed", "key"),
    [("0.3\u0305", "1/3"), ("0.16\u0307", "1/6"), ("0.1\u03058\u0305", "2/11"), ("0.1\u030742857\u0307", "1/7")],
)
def test_a_bar_or_dots_over_digits_make_them_recur(typed, key):
    assert Number(key, rtol=0).grade(typed).status == "correct"


def test_a_function_without_its_brackets_is_not_called_unknown():
    assert NUMBER.grade("Phi 1").message == "At character 1: Put brackets round what “Phi” applies to."


def test_a_pasted_array_is_refused_for_its_name_and_not_its_length():
    advice, _, rest = Vector([1, 2, 3]).grade("np.array([1, 2, 3])").message.rpartition(": ")
    assert "without “np.array”" in advice
    assert Vector([1, 2, 3]).grade(rest).status == "correct"
