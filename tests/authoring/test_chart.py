import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest

from quizkit import Band, Bars, Figure, Line, Points, Rule
from quizkit.authoring.chart import PALETTE, chart
from quizkit.authoring.rendering import png, svg


def figure(*marks, **options):
    return Figure("Title", marks, x_label="Across", y_label="Up", description="A test.", **options)


def drawn(shown, role):
    """The elements of the figure's SVG that play this role, a list for each group."""
    groups = ET.fromstring(svg([shown])).iter()
    return [list(group) for group in groups if role in group.get("class", "").split()]


def ticks(shown):
    """The labels that can be seen on the x axis, and those on the y axis."""
    return [[text.text for text in axis if text.get("opacity") != "0"] for axis in drawn(shown, "role-axis-label")]


def test_each_legend_symbol_looks_like_its_own_mark():
    shown = figure(
        Band([0, 1], [0, 0], [1, 1], label="Band"),
        Line([0, 1], [0, 1], label="Solid"),
        Line([0, 1], [1, 0], label="Dashed"),
        Points([0], [0], label="Dot"),
        Points([1], [1], label="Diamond"),
    )
    band, solid, dashed, dot, diamond = (symbol for (symbol,) in drawn(shown, "role-legend-symbol"))
    lines = [line.get("stroke-dasharray") for (line,) in drawn(shown, "mark-line")]
    assert [solid.get("stroke-dasharray"), dashed.get("stroke-dasharray")] == lines == ["1,0", "7,4"]
    assert [dashed.get("stroke"), dot.get("fill")] == [PALETTE[2], PALETTE[3]]
    assert float(band.get("opacity")) < float(dot.get("opacity")) == 1
    assert len({symbol.get("d") for symbol in (band, solid, dot, diamond)}) == 4


@pytest.mark.parametrize("options", [{}, {"y_range": (1, 10), "x_range": (0, 1)}, {"log_y": True}])
def test_points_at_the_ends_of_the_axes_show_whole(options):
    shown = figure(Points([0, 1], [1, 10], highlight=True), **options)
    for point in drawn(shown, "mark-symbol")[0]:
        x, y = map(float, point.get("transform").removeprefix("translate(").removesuffix(")").split(","))
        assert 7 < x < 380 - 7 and 7 < y < 240 - 7


@pytest.mark.parametrize(
    ("low", "high", "labels"),
    [
        (2, 6, "2 3 4 5 6"),
        (0.02, 0.6, "0.02 0.05 0.1 0.2 0.5"),
        (0.01, 10, "0.01 0.1 1 10"),
        (1, 2e6, "10⁰ 10² 10⁴ 10⁶"),
        (1e-24, 1, "10⁻²⁰ 10⁻¹⁵ 10⁻¹⁰ 10⁻⁵ 10⁰"),
    ],
)
def test_a_log_axis_has_a_few_labels_written_one_way(low, high, labels):
    assert ticks(figure(Line([low, high], [low, high]), log_x=True, log_y=True)) == [labels.split()] * 2


def test_whole_numbers_get_no_tick_between_them():
    assert ticks(figure(Line([0, 1], [0.2, 0.4])))[0] == ["0", "1"]


def test_categories_keep_their_order():
    assert ticks(figure(Bars(["b", "a"], [1, 2]), Rule(y=1.5)))[0] == ["b", "a"]


def test_a_figure_with_nothing_finite_is_still_drawn():
    assert png([figure(Line([1, 2], [float("inf")] * 2), log_y=True)]).startswith(b"\x89PNG")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a limit on address space.")
def test_a_limit_on_address_space_refuses_the_file_and_spares_the_process():
    program = """
import resource
from quizkit import Figure, Line
from quizkit.authoring.rendering import svg
from quizkit.errors import Refused
resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
try:
    svg([Figure("F", [Line([1, 2], [1, 2])], x_label="x", y_label="y", description="F.")])
except Refused as refusal:
    print(refusal)
"""
    assert (
        "ulimit -v"
        in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    )


@pytest.mark.parametrize(
    ("heights", "ticks"), [([1, 0], [0, 1]), ([2, 3], [0, 1, 2, 3]), ([0, 0], [0]), ([0.5, 1], None), ([3, 40], None)]
)
def test_an_axis_of_counts_has_no_tick_between_whole_numbers(heights, ticks):
    bars = figure(Bars([5, 15], heights))
    assert chart(bars)["layer"][0]["encoding"]["y"]["axis"].get("values") == ticks
