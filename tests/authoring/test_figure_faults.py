"""An item that could not be stored or shown fails as a variant, before anyone is set it."""

import pytest

from quizkit.authoring.template import TemplateFault

WORDS = 'x_label="x", y_label="y", description="F."'


def showing(figure):
    return f'pass\nfigure = {figure}\nreturn Item(f"{{a}} times {{b}}?", Number(a * b), figure=figure)'


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        (f'Figure("F", [Line([1, 2], [1])], {WORDS})', "x has 2, y has 1"),
        (f'Figure("F", [Line([1, 2], [1, 2])], {WORDS}, log_y=True, y_range=(0, 9))', "start y_range above 0"),
        (f'Figure("F", [Line(1, 2)], {WORDS})', "not a list of values"),
        (f'Figure("F", Line([1], [2]), {WORDS})', "must be a list"),
        (f'Figure("F", [Bars([1, None], [1, 2])], {WORDS})', "cannot be stored or shown"),
    ],
)
def test_a_figure_that_cannot_be_drawn_is_named_with_its_line_and_seed(make, figure, words):
    with pytest.raises(TemplateFault, match=words) as raised:
        make(showing(figure)).variant(7)
    assert (raised.value.seed, raised.value.location.line) == (7, 6)


def test_a_column_may_be_a_generator(make):
    variant = make(showing(f'Figure("F", [Line(range(2), (2 * x for x in range(2)))], {WORDS})')).variant(0)
    assert variant.item.to_data()["figure"]["marks"][0]["y"] == [0, 2]
