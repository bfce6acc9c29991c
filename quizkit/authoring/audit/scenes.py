"""Tries the illustrations that a template leads to: its reveal's at every variant, and its topic's at the extremes."""

import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from quizkit.authoring import motion
from quizkit.authoring.audit import wording
from quizkit.authoring.audit.source import Source
from quizkit.authoring.catalogue import Catalogue, NotInCatalogue
from quizkit.authoring.chart import chart
from quizkit.authoring.declared import Location, location_of
from quizkit.authoring.figure_flaws import flaw_of
from quizkit.authoring.illustration import Illustration, Scene, Select
from quizkit.authoring.item import Reveal
from quizkit.authoring.origins import Origins
from quizkit.authoring.template import Template
from quizkit.authoring.variant import Variant

_PLAYED = 5  # reveals whose charts are built too, which costs several times as much as the scene
_BUDGET = 10  # seconds of CPU for one template's scenes: 10 ms for each of a thousand

Finding = tuple[str, str, Location | None]  # a code, a message, and the line, or None for that of the Reveal


class Scenes:
    """The scenes of one template. Each setting is tried once, for as long as the budget lasts."""

    def __init__(self, template: Template, catalogue: Catalogue) -> None:
        self._template, self._catalogue = template, catalogue
        self._tried: set[str] = set()
        self._spent = 0.0

    def of_reveal(self, variant: Variant) -> list[Finding]:
        reveal = variant.item.reveal
        if not reveal or self._spent > _BUDGET:
            return []
        id = reveal.illustration or variant.topic
        if not (reveal.illustration or reveal.settings or reveal.before or id in self._catalogue.illustrations):
            return []  # a reveal in words alone
        if (settings := repr((id, reveal.settings, reveal.before))) in self._tried:
            return []
        self._tried.add(settings)
        try:
            illustration = self._catalogue.illustration(id)
        except NotInCatalogue as missing:
            return [("bad-reveal", str(missing), None)]
        stored = Reveal.from_data(reveal.to_data())  # as a page has it
        start = time.thread_time()
        found = list(self._revealed(illustration, stored, variant))
        self._spent += time.thread_time() - start
        return found

    def of_topic(self, heartbeat: Callable[[], None]) -> Iterator[Finding]:
        """Only the topic's first template answers for its illustration, so that a fault is reported once."""
        topic = self._template.topic
        illustration = self._catalogue.illustrations.get(topic)
        if illustration is None or self._catalogue.templates_on(topic)[0] is not self._template:
            return
        try:
            extremes = [
                {control.name: value}
                for control in illustration.controls
                for value in (control.options if isinstance(control, Select) else (control.low, control.high))
            ]
        except (AttributeError, TypeError):
            yield "bad-illustration", "each control must be a Slider or a Select", illustration.location
            return
        for settings in ({}, *extremes):
            heartbeat()
            yield from _findings(
                "bad-illustration", illustration, settings, lambda scene: list(map(chart, scene.figures))
            )

    def _revealed(self, illustration: Illustration, reveal: Reveal, variant: Variant) -> Iterator[Finding]:
        def play(scene: Scene) -> None:
            if len(self._tried) <= _PLAYED:
                for change in motion.scene_changes(illustration, reveal, variant.item.figure, scene):
                    motion.playing(*change)

        yield from _findings("bad-reveal", illustration, reveal.settings, play)
        if isinstance(reveal.before, Mapping):
            yield from _findings("bad-reveal", illustration, {**reveal.settings, **reveal.before}, lambda _: None)


def _findings(
    code: str, illustration: Illustration, settings: Mapping[str, Any], show: Callable[[Scene], object]
) -> Iterator[Finding]:
    build = partial(illustration.scene, settings)
    name = f"the illustration {illustration.id!r}"
    given = ", ".join(f"{control}={value!r}" for control, value in settings.items())
    fails = f"{name} fails at {given if len(given) < 100 else 'these settings'}" if given else f"{name} fails"
    try:
        scene = build()
        if flaw := next(filter(None, map(flaw_of, (*scene.readouts, *scene.figures))), None):
            yield code, f"{fails}: {flaw}", Origins.trace(build, illustration.location).of(flaw_of)
            return
        show(scene)
    except Exception as error:
        nowhere = Location(illustration.location.file, 0)
        location = location_of(error, nowhere)
        fallback = None if code == "bad-reveal" else illustration.location
        fix = "mend it, or keep the settings from reaching it"
        yield code, f"{fails}: {type(error).__name__}: {error} ({fix})", fallback if location is nowhere else location
        return
    for text in (scene.summary, scene.calculation):
        for each in wording.flaws(text):
            line = Source(Origins.trace(build, illustration.location).functions).line_of(text, each.piece)
            yield each.code, f"{name} {each.message}", line or illustration.location
