import pytest

from quizkit import Number, Part
from quizkit.answers import AuthorError, check_parts


@pytest.mark.parametrize(
    ("unit", "status", "texts"),
    [
        ("%", "correct", ["12", "12%", "12 %", "12 percent", "12per cent.", r"$12\%$", "p = 12％", "3/25 × 100%"]),
        ("%", "correct", ["100 - 88", "(100 - 88)%", r"12\,\text{\%}", "12,0%"]),
        ("%", "incorrect", ["0.12", "0.12%", "1200%"]),
        ("%", "invalid", ["12 cm", "12‰", "1 - 88%", "100% - 88%", "0.12 (12%)", "12%%", "%"]),
        ("cm", "correct", ["12", "12cm", "10 + 2 cm", r"12\ \mathrm{cm}", "50% * 24", "x = 12 cm."]),
        ("cm", "invalid", ["0.12 m", "120 mm", "12 Cm", "12 cm²", "12%", "12 min", "12 kcm", "cm", "10 cm + 2 cm"]),
        ("nats", "correct", ["12 nats", "12 nat", "12 Nats"]),
        ("nats", "invalid", ["12 bits", "12 sec"]),
        ("m/s²", "correct", ["12 m/s²", "12 m / s^2", r"12 \text{m}/\text{s}^{2}"]),
        ("m/s²", "invalid", ["12 m/s", "12 m"]),
        ("$", "correct", ["$12", "12$", r"\$12", "$12.00", "$12$"]),
        ("$", "invalid", ["€12"]),
        ("°", "correct", ["12°", r"12^\circ", "12 degrees"]),
        ("million", "correct", ["12 million"]),
        ("million", "invalid", ["12 thousand"]),
    ],
)
def test_the_unit_may_be_typed_and_no_other_may(unit, status, texts):
    answer = Number(12, unit=unit)
    assert {text: answer.grade(text).status for text in texts} == dict.fromkeys(texts, status)


def test_messages_name_the_unit():
    assert Number(12, unit="cm").grade("0.12 m").message.endswith("name. Give the answer in cm, with no other unit.")
    assert Number(12, unit="%").grade("0.12").code == "not-percent"
    assert Number(12.34, unit="%").grade("12%").code == "too-coarse"
    assert Number(12, unit="%").read("100 - 88").latex == r"\left(100 - 88\right)\,\text{\%}"


def test_a_key_counts_the_unit_and_a_carried_formula_keeps_its_names():
    assert Number("12%", unit="%") == Number(12, unit="%") != Number(12)
    check_parts([Part("m", "", Number(3)), Part("twice", "", Number(6, unit="m"), carried="2 m")])


@pytest.mark.parametrize("unit", [5, r"\text{m}", "a\nb", "x" * 25, "100 km"])
def test_a_unit_is_short_plain_text(unit):
    with pytest.raises(AuthorError):
        Number(1, unit=unit)
