import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizkit.spreadsheet import as_typed, chunks, escaped


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1/2", "@SUM(A1)", " =A1", "\t1", "\r1", "＝1", "-2+cmd|' /C x'!A0"])
def test_a_formula_is_marked_as_text(text):
    assert escaped(text) == f"'{text}"


@pytest.mark.parametrize("text", ["-0.5", "-1e-3", "1+1", "'t Hooft", "0041"])
def test_harmless_text_is_left_alone(text):
    assert escaped(text) == text


@settings(derandomize=True)
@given(st.text("'=-+@ \t1a"))
def test_the_text_can_always_be_had_back(text):
    assert as_typed(escaped(text)) == text


def test_a_long_file_is_written_as_it_is_read_with_one_byte_order_mark():
    rows = iter([["é"]] * 5000)
    pieces = chunks(rows)
    first = next(pieces)
    assert next(rows) == ["é"]
    assert (first + b"".join(pieces)).decode() == "\ufeff" + "é\r\n" * 4999
