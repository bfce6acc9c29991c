"""An illustration on the page: its controls, and the scene that they set."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import streamlit as st

from quizkit.authoring.figure import scientific
from quizkit.authoring.illustration import Control, Illustration, Readout, Select, Slider
from quizkit.course import faults
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus

_STOPS_PER_DECADE = 10


def reveal(illustration_id: str, settings: Mapping[str, Any], key: str) -> None:
    """The illustration at a variant's own settings, if the catalogue has it."""
    if illustration := campus().catalogue.illustrations.get(illustration_id):
        show(illustration, settings, key, wide=False)


@visit.fragment
def show(illustration: Illustration, start: Mapping[str, Any], key: str, *, wide: bool) -> None:
    try:
        start = illustration.settings(start)
        chosen = {
            each.name: st.session_state.get(f"{key}-{each.name}", start[each.name]) for each in illustration.controls
        }
        scene = illustration.scene({**start, **chosen})
    except Exception as error:
        faults.note(campus(), illustration.id, f"its illustration raised {type(error).__name__}: {error}")
        ui.note("That is our fault, and staff have been told.", "warning", lead="This illustration cannot be drawn.")
        scene = None
    with st.container(border=True):
        # Figures come first, so that a phone's first screen has a picture in it.
        figures = scene.figures if scene else ()
        for figure, column in zip(figures, st.columns(len(figures) or 1, gap="medium"), strict=False):
            with column:
                ui.figure(figure, height=250 if wide else 210)
        _controls(illustration.controls, start, key, per_row=5 if wide else 3)
        if scene is None:
            return
        ui.numbers((readout.label, _value(readout)) for readout in scene.readouts)
        st.markdown(ui.prose(scene.summary))
    if wide and scene.calculation:
        st.markdown(ui.prose(f"## The calculation\n\n{scene.calculation}"))


def _controls(controls: Sequence[Control], start: Mapping[str, Any], key: str, *, per_row: int) -> None:
    rows = math.ceil(len(controls) / per_row)
    for at in range(rows):
        row = controls[at * len(controls) // rows : (at + 1) * len(controls) // rows]
        for control, column in zip(row, st.columns(len(row), gap="medium", vertical_alignment="bottom"), strict=True):
            with column:
                _control(control, start.get(control.name, control.default), f"{key}-{control.name}")


def _control(control: Control, start: Any, key: str) -> None:
    if isinstance(control, Select):
        options = list(control.options)
        st.selectbox(control.label, options, options.index(start), control.options.__getitem__, key)
    elif control.log:
        st.select_slider(control.label, _stops(control, start), start, "{:g}".format, key)
    else:
        kind = int if control.whole else float
        low, high, step = kind(control.low), kind(control.high), kind(control.step)
        st.slider(control.label, low, high, kind(start), step, "%d" if control.whole else "%.4g", key)


def _stops(slider: Slider, start: float) -> list[float]:
    count = max(1, round(math.log10(slider.high / slider.low) * _STOPS_PER_DECADE))
    between = (float(f"{slider.low * (slider.high / slider.low) ** (at / count):.2g}") for at in range(1, count))
    return sorted({slider.low, slider.high, start, *(stop for stop in between if slider.low < stop < slider.high)})


def _value(readout: Readout) -> str:
    if readout.value is None:
        return "undefined"
    value = float(readout.value)
    if value.is_integer() and abs(value) < 10**9:
        return f"{int(value):,}".replace("-", "−")
    digits, _, power = f"{value:.4g}".partition("e")
    return (scientific(float(digits), int(power)) if power else digits).replace("inf", "∞").replace("-", "−")
