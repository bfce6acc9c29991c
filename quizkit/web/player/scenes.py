"""An illustration at one setting, as JSON: its controls, and the scene that they set."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from quizkit.authoring import motion
from quizkit.authoring.figure import Figure
from quizkit.authoring.illustration import Control, Illustration, Select, SettingError, Slider
from quizkit.authoring.plain_numbers import written
from quizkit.course import faults
from quizkit.course.access import Person
from quizkit.course.work.cards import Card
from quizkit.errors import Forbidden, Refused
from quizkit.web.player import Json, figures, markup
from quizkit.web.shell.server import campus

_STOPS_PER_DECADE = 10


def scene(
    viewer: Person | None, illustration: Illustration, moved: Mapping[str, Any], card: Card | None = None
) -> Json:
    """At the settings of a card's reveal or, with no card, in full: taller, and with its working.

    `moved` is what the browser has changed. Until it has changed anything, a reveal's figures play.
    """
    reveal, in_full = card.solution.reveal if card and card.solution else None, card is None
    controls = {control.name: control for control in illustration.controls}
    try:
        chosen = {name: controls[name].read(value) for name, value in moved.items()}
    except KeyError as error:
        raise Refused(f"This illustration has no control named {error}.") from None
    except SettingError as error:
        raise Refused(str(error)) from None
    reply: Json = {"controls": [], "scene": None}
    try:
        start = illustration.settings(reveal.settings if reveal else {})
        reply["controls"] = [_control(control, start[name]) for name, control in controls.items()]
        made = illustration.scene({**start, **chosen})
        changes: Sequence[tuple[Figure | None, Figure]] = [(None, figure) for figure in made.figures]
        if card and reveal and not moved and (reveal.before or not figures.plays_on_its_figure(card)):
            changes = motion.scene_changes(illustration, reveal, card.figure, made)
        reply["scene"] = {
            "figures": [
                figures.figure(after, height=250 if in_full else 210, before=before) for before, after in changes
            ],
            "plays": any(before for before, _ in changes),
            "readouts": [(readout.label, written(readout.value)) for readout in made.readouts],
            "summary": markup.block(made.summary),
            "calculation": markup.block(made.calculation) if in_full else "",
        }
    except Exception as error:
        faults.report_scene(campus(), illustration, error, viewer)
    return reply


def of_reveal(viewer: Person | None, card: Card, moved: Mapping[str, Any]) -> Json:
    if not (reveal := card.solution and card.solution.reveal):
        raise Forbidden("That exercise has no illustration to show yet.")
    return scene(viewer, campus().catalogue.illustration(reveal.illustration or card.topic), moved, card)


def _control(control: Control, value: Any) -> Json:
    described = {"name": control.name, "label": markup.inline(control.label), "value": value}
    if isinstance(control, Select):
        return described | {"options": [{"value": name, "label": words} for name, words in control.options.items()]}
    if control.log:
        return described | {"stops": [{"value": stop, "label": written(stop)} for stop in _stops(control, value)]}
    return described | {"range": {"min": control.low, "max": control.high, "step": control.step}}


def _stops(slider: Slider, start: float) -> list[float]:
    count = max(1, round(math.log10(slider.high / slider.low) * _STOPS_PER_DECADE))
    between = (float(f"{slider.low * (slider.high / slider.low) ** (at / count):.2g}") for at in range(1, count))
    return sorted({slider.low, slider.high, start, *(stop for stop in between if slider.low < stop < slider.high)})
