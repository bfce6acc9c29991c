"""The rows of the quiz form in which questions are chosen, each with what it may draw and how hard that has been."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

import pydantic
import streamlit as st

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import Template
from quizkit.course.access import Person
from quizkit.course.answering import arranging
from quizkit.course.answering.outline import Outline
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import questions
from quizkit.course.quizzes.questions import NOUNS, Outlook, Question
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.reports.insights import difficulty
from quizkit.course.reports.insights.rates import Rate
from quizkit.errors import Refused
from quizkit.phrases import counted
from quizkit.web.shell import number_box, picker, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.quiz_builder import term_table

_LIST = "one_of:"
_KINDS = {"": "Both kinds", "check": "Checks", "predict": "Predictions"}
_SHORT_LIST = 3  # a longer one is folded away
_UNEVEN = 0.25  # between the shares of right answers to one question's easiest and hardest templates


@dataclass
class _Rows:
    """A row's number is never used again, so a new row cannot take over the widgets of a removed one."""

    questions: dict[int, Question | None]
    next_row: int
    rates: dict[str, Rate | None] = field(default_factory=dict)  # each looked up once

    def add(self) -> None:
        self.questions[self.next_row] = None
        self.next_row += 1

    def remove(self, row: int) -> None:
        self.questions.pop(row, None)


def ask(person: Person, taught: Class, plan: QuizPlan, key: str) -> list[dict[str, object]]:
    """The settings of each question, as a file would give them. The rows start afresh with a new `key`."""
    first: dict[int, Question | None] = dict(enumerate(plan.questions)) or {0: None}
    rows: _Rows = st.session_state.setdefault(f"questions-{key}", _Rows(first, len(first)))
    outline = arranging.of_class(campus(), person, taught.id)
    catalogue = outline.arrange(campus().catalogue)
    st.html(f"<style>{term_table.STYLE}</style>")
    sources, chosen, boxes = _sources(catalogue), [], []
    with st.container():  # so that nothing below moves when a row comes or goes
        for number, (row, stored) in enumerate(list(rows.questions.items()), 1):
            boxes.append(st.container(border=True, gap="xsmall", key=f"question-{key}-{row}"))
            with boxes[-1]:
                chosen.append(_question(number, stored, sources, f"{key}-{row}", rows, row))
    st.button("Add a question", f"add-{key}", icon=":material/add:", on_click=rows.add)

    filled_in = {at: question for at, settings in enumerate(chosen) if (question := _read(settings))}
    outlooks = questions.outlooks(list(filled_in.values()), catalogue)
    if unknown := {each.id for outlook in outlooks for each in outlook.possible} - rows.rates.keys():
        rows.rates |= dict.fromkeys(unknown) | difficulty.of_templates(campus(), person, taught.id, unknown)
    for at, outlook in zip(filled_in, outlooks, strict=True):
        with boxes[at]:
            _outlook(outlook, rows.rates, outline)
    return chosen


def finished(chosen: Sequence[dict[str, object]]) -> dict[str, Any]:
    """The rows that are filled in, as a plan's setting, if there are any."""
    filled_in = list(filter(_read, chosen))
    return {"questions": filled_in} if filled_in else {}


def require_chosen(chosen: Sequence[dict[str, object]]) -> None:
    """Refuse an empty row in the form's words, where the plan would speak of a file's settings."""
    if not chosen:
        raise Refused("Add a question.")
    for number, settings in enumerate(chosen, 1):
        if not any(settings.get(source) for source in ("template", "topic", "one_of")):
            raise Refused(f"Choose what question {number} asks, or remove it.")


def _sources(catalogue: Catalogue) -> dict[str, str]:
    """What a question can be drawn from. Each id is a setting of the quiz file and its value, as in "topic:sums"."""
    sources = {_LIST: "One of a list that I choose"}
    for topic in catalogue.topics.values():
        held = catalogue.templates_on(topic.id)
        if public := sum(each.practice for each in held):
            sources[f"topic:{topic.id}"] = f"{topic.title}: any of its {public}, at random"
        for each in held:
            traits = ", ".join(_traits(each))
            sources[f"template:{each.id}"] = f"{topic.title}: {each.title}{traits and f' ({traits})'}"
    return sources


def _question(
    number: int, stored: Question | None, sources: dict[str, str], key: str, rows: _Rows, row: int
) -> dict[str, object]:
    start, named = None, stored.named if stored else ()
    if stored:
        start = _LIST if stored.one_of else f"template:{stored.template}" if named else f"topic:{stored.topic}"
        for id in {start, *(f"template:{id}" for id in named)} - sources.keys():
            sources = {**sources, id: f"{id.partition(':')[2]} (no longer in the catalogue)"}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        source = picker.optional(f"Question {number}", sources, key=f"source-{key}", start=start)
        count = number_box.ask("How many", stored.count if stored else 1, f"count-{key}", width=90)
        points = number_box.ask("Points each", stored.points if stored else 1, f"points-{key}", width=90)
        st.button("Remove", f"remove-{key}", type="tertiary", on_click=rows.remove, args=(row,))
    settings: dict[str, object] = {"count": count.text, "points": points.text}
    setting, _, id = (source or "").partition(":")
    kind: str | None = stored.kind if stored and source == start else None
    with st.container():
        if setting == "topic":
            at = list(_KINDS).index(kind or "")
            kind = st.radio("Draw", _KINDS, at, _KINDS.__getitem__, f"kind-{key}-{id}", horizontal=True)
        elif source == _LIST:
            templates = {
                name.removeprefix("template:"): label for name, label in sources.items() if name.startswith("template:")
            }
            listed = picker.several(f"Templates for question {number}", templates, key=f"list-{key}", start=named)
            return {**settings, "one_of": listed, "kind": kind if tuple(listed) == named else None}
    return {**settings, setting: id, "kind": kind or None} if source else settings


def _read(settings: dict[str, object]) -> Question | None:
    """Nothing for a row that is not filled in. Saving says what it lacks."""
    try:
        return Question.model_validate(settings)
    except pydantic.ValidationError:
        return None


def _outlook(outlook: Outlook, rates: dict[str, Rate | None], outline: Outline) -> None:
    if not outlook.possible:
        ui.small("There is nothing to draw.")
        return
    mix = " and ".join(counted(count, NOUNS[kind]) for kind, count in outlook.mix.items())
    summary = f"Everyone gets {mix}, from {counted(len(outlook.possible), 'template')}"
    hidden = [t for t in outlook.possible if outline.on_template(t.id).hidden or outline.on_topic(t.topic).hidden]
    lines = "".join(_line(each, rates[each.id], each in hidden) for each in outlook.possible)
    unfolded = " open" if len(outlook.possible) <= _SHORT_LIST else ""
    st.html(f'<details class="qk-small"{unfolded}><summary>{summary}</summary><ul>{lines}</ul></details>')
    if len(outlook.possible) > 1 and (unintended := [each.title for each in hidden if each.practice]):
        ui.note(f"It can draw what your syllabus hides from practice: {'; '.join(unintended)}.", "warning")
    for kind, count in outlook.mix.items():
        pool = [each for each in outlook.possible if each.kind == kind]
        if count < len(pool) and (spread := _spread([rates[each.id] for each in pool])):
            ui.note(f"These {NOUNS[kind]}s have not been equally hard: {spread} right first time.", "warning")


def _spread(rates: Sequence[Rate | None]) -> str:
    """The range of the shares right, if it is wide and is unlikely to be chance."""
    known = sorted((rate for rate in rates if rate and not rate.few), key=lambda rate: rate.share)
    if known and known[-1].share - known[0].share >= _UNEVEN and known[0].interval[1] < known[-1].interval[0]:
        return f"from {known[0].share:.0%} to {known[-1].share:.0%}"
    return ""


def _line(template: Template, rate: Rate | None, hidden: bool) -> str:
    record = f"no answers yet; its author rates it {template.difficulty} of 5 for difficulty"
    if rate:
        record = f"{rate.share:.0%} right first time, of {counted(rate.count, 'answer')}"
    facts = [*_traits(template), *(["hidden"] if hidden else []), record]
    return f"<li><strong>{escape(template.title)}</strong>: {', '.join(facts)}</li>"


def _traits(template: Template) -> list[str]:
    traits = {"prediction": template.kind == "predict", "secret": not template.practice}
    return [word for word, holds in traits.items() if holds]
