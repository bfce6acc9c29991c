from fractions import Fraction

import numpy as np
import pytest
import sympy

from quizkit import Matrix, Mistake, Number, Part
from quizkit.answers import AuthorError, check_parts, grade_parts

WIDE = Matrix([[0.5, -2, 3], [0.25, 5, -6]], rtol=0)


@pytest.mark.parametrize(
    "typed",
    [
        "[[0.5, -2, 3], [0.25, 5, -6]]",
        "[[1/2,-2,3],[1/4,5,-6]]",
        "[0.5 -2 3; 0.25 5 -6]",
        "[0.5, -2, 3;\n 0.25, 5, -6;]",
        "A = (½ −2 3; ¼ 5 −6).",
        "{{0.5, -2, 3}, {0.25, 2 + 3, -6}}",
        "(0.5, -2, 3), (25%, 5, -6)",
        "[[0,5, -2, 3], [0,25, 5, -6]]",
        "[[0,5; -2; 3]; [0,25; 5; -6]]",
        "[[ 0.5  -2.    3.  ]\n [ 0.25  5.   -6.  ]]",
        "[\n\t[0.5,\t-2, 3],\n\t[0.25, 5, -6]\n]",
        "0.5\t-2\t3\r\n0.25\t5\t-6\r\n",
        "0,5\t-2\t3\r0,25\t2 + 3\t-6",
        "\n0.5 -2 3 \n\n0.25 5 -6",
        "\\begin{pmatrix}\n\\frac12 & -2 & 3 \\\\\n0.25 & 5 & -6 \\\\\n\\end{pmatrix}",
        r"$\left[\begin{array}{ccc} 0.5 & -2 & 3 \\ 0.25 & 5 & -6 \end{array}\right]$",
        r"\frac{1}{4}\begin{bmatrix} 2 & -8 & 12 \\ 1 & 20 & -24 \end{bmatrix}",
        "1/4 [2 -8 12; 1 20 -24]",
        "-[[-2, 8, -12], [-1, -20, 24]]/4",
    ],
)
def test_a_matrix_is_read_as_people_write_and_paste_it(typed):
    assert WIDE.grade(typed).status == "correct", WIDE.grade(typed)
    assert WIDE.grade(WIDE.read(typed).latex).status == "correct"


@pytest.mark.parametrize(
    ("answer", "typed", "said"),
    [
        (WIDE, "0.5, -2, 3, 0.25, 5, -6", "This has 1 row. Give 2 rows of 3 entries, as in [a, b, c; d, e, f]."),
        (WIDE, "[[0.5, 0.25], [-2, 5], [3, -6]]", "This has 3 rows."),
        (WIDE, "[0.5 -2 3; 0.25 5]", "Row 2 has 2 entries."),
        (WIDE, "[[0.5, -2, 3], [0.25, , -6]]", "Row 2, column 2 is empty."),
        (WIDE, "0.5\t\t3\n0.25\t5\t-6", "Row 1, column 2 is empty."),
        (WIDE, "[[0.5, -2, x], [0.25, 5, -6]]", "Row 1, column 3: “x” is not a known name."),
        (WIDE, "[[0.5, -2, 3], [0.25 (25%), 5, -6]]", "could mean"),
        (WIDE, r"\begin{vmatrix} 0.5 & -2 & 3 \\ 0.25 & 5 & -6 \end{vmatrix}", ""),
        (Matrix([[1.2], [3.4]]), "[[1,2],[3,4]]", "Row 1 has 2 entries."),
        (Matrix([[-1], [-1]]), "[1 -2; 3 -4]", "Row 1 has 2 entries."),
        (Matrix([[1], [2]]), "[1, 2]", "This has 1 row."),
        (Matrix([[1, 2]]), "[[1], [2]]", "This has 2 rows."),
    ],
)
def test_the_wrong_shape_or_an_unreadable_entry_costs_no_try(answer, typed, said):
    verdict = answer.grade(typed)
    assert verdict.status == "invalid"
    assert said in verdict.message


@pytest.mark.parametrize("rows", [[[7]], [[3, 7]], [[3], [7]], np.eye(3) / 3, sympy.Matrix([[1, sympy.pi], [0, 2]])])
def test_any_shape_accepts_its_key_as_shown_and_as_typeset(rows):
    answer = Matrix(rows)
    assert answer.grade(answer.shown_key).status == answer.grade(answer.key_markdown).status == "correct"


def test_the_key_has_no_row_spacing_which_paper_would_print():
    assert "[" not in Matrix([["1/3"], [2]]).key_markdown


def test_brackets_round_entries_are_not_rows():
    assert Matrix([[3, 7]]).grade("[[(1+2), (3+4)]]").status == "correct"


def test_credit_by_entry_is_optional():
    rows, slip = [[1, 2], [3, 4]], Mistake("transposes", [[1, 3], [2, 4]], "")
    whole, shared = (Matrix(rows, by_entry=by_entry, mistakes=[slip]) for by_entry in (False, True))
    assert [(v.status, v.score, v.mistake.name) for v in (whole.grade("[1 3; 2 4]"), shared.grade("[1 3; 2 4]"))] == [
        ("incorrect", 0, "transposes"),
        ("partial", Fraction(1, 2), "transposes"),
    ]
    assert shared.grade("[0 0; 0 0]").status == "incorrect"


def test_a_matrix_can_be_carried():
    parts = [Part("v", "", Number(2)), Part("m", "", Matrix([[2, 0], [0, 4]], by_entry=True), carried="[v 0; 0 v^2]")]
    check_parts(parts)
    assert grade_parts(parts, ["3", "[3 0; 0 9]"])[1].code == "carried"


@pytest.mark.parametrize("rows", [[], [[]], [1, 2], [[1, 2], [3]], "[[1]]", [["x"]], 3, np.ones((30, 30))])
def test_rows_that_make_no_matrix_are_the_authors_fault(rows):
    with pytest.raises(AuthorError):
        Matrix(rows)
