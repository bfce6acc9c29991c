from fractions import Fraction

import pytest

from quizkit.errors import Refused
from quizkit.web.shell.number_box import TypedNumber


@pytest.mark.parametrize(("text", "number"), [("7", 7), ("+7", 7), ("7.0", 7), ("-5", -5), ("10", 10), ("", None)])
def test_a_whole_number_in_range_is_read(text, number):
    assert TypedNumber("Weeks", text).whole_or_none(-5, 10) == number


@pytest.mark.parametrize("text", ["", "7.5", "11", "-6", "1,0", "1e1", "1_0", "ten", "nan", "²", "9" * 5000])
def test_anything_else_is_refused_with_the_range(text):
    with pytest.raises(Refused, match="Weeks: write a whole number from -5 to 10"):
        TypedNumber("Weeks", text).whole(-5, 10)


def test_a_decimal_is_exact_and_a_comma_is_not_dropped():
    assert TypedNumber("Points", ".1").exact() == Fraction(1, 10)
    with pytest.raises(Refused, match="Points: write a number"):
        TypedNumber("Points", "1,5").exact()


def test_a_percent_sign_may_be_typed_only_where_a_percentage_is_asked_for():
    assert TypedNumber("Extra time (%)", "50 %").whole(0, 100) == 50
    with pytest.raises(Refused):
        TypedNumber("More minutes", "50%").whole(0, 100)
