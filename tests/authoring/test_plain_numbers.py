import re

import pytest
import vl_convert

from quizkit import Figure, Line, Slider
from quizkit.authoring.chart import chart
from quizkit.authoring.illustration import SettingError
from quizkit.authoring.plain_numbers import with_powers, written


def test_a_number_is_written_without_an_exponent():
    values = (1e6, 1e-5, -2.5e12, 0.00125, float("inf"), None)
    assert list(map(written, values)) == ["1,000,000", "10⁻⁵", "−2.5×10¹²", "0.00125", "∞", "undefined"]


def test_only_numbers_in_a_text_are_rewritten():
    assert with_powers("It reaches 2.1e+75, not -1e-05.") == "It reaches 2.1×10⁷⁵, not -10⁻⁵."
    assert with_powers("Run a1e+06, or 2e+3x.") == "Run a1e+06, or 2e+3x."


def test_a_slider_states_its_limits_as_they_can_be_typed():
    with pytest.raises(SettingError, match=r"from 0\.00001 to 1000000, not 0"):
        Slider("width", "Width", 1e-5, 1e6, default=1, log=True).read(0)


@pytest.mark.parametrize(("top", "tick"), [(0.5, "0.3"), (5e6, "3,000,000"), (5e12, "3×10¹²"), (5e-8, "3×10⁻⁸")])
def test_the_ticks_of_an_axis(top, tick):
    figure = Figure("F", [Line([0, 1], [0, top])], x_label="x", y_label="y", description="A line.")
    ticks = re.findall(r">([^<]+)</text>", vl_convert.vegalite_to_svg(chart(figure)))
    assert {"0", tick} <= set(ticks) and not any("e" in each for each in ticks)
