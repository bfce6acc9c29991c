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
    """Each question has a number that is never used again, and so can key its widgets."""

    questions: dict[int, Question | None]
    made: int
    rates: dict[str, Rate | None] = field(default_factory=dict)  # each looked up once

    def add(self) -> None:
        self.questions[self.made], self.made = None, self.made + 1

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
        for number, (row, was) in enumerate(list(rows.questions.items()), 1):
            boxes.append(st.container(border=True, gap="xsmall", key=f"question-{key}-{row}"))
            with boxes[-1]:
                chosen.append(_question(number, was, sources, f"{key}-{row}", rows, row))
    st.button("Add a question", f"add-{key}", icon=":material/add:", on_click=rows.add)

    whole = {at: question for at, settings in enumerate(chosen) if (question := _read(settings))}
    views = questions.outlooks(list(whole.values()), catalogue)
    if unknown := {each.id for view in views for each in view.possible} - rows.rates.keys():
        rows.rates |= dict.fromkeys(unknown) | difficulty.of_templates(campus(), person, taught.id, unknown)
    for at, view in zip(whole, views, strict=True):
        with boxes[at]:
            _outlook(view, rows.rates, outline)
    return chosen


def finished(chosen: Sequence[dict[str, object]]) -> dict[str, Any]:
    """The rows that are filled in, as a plan's setting, if there are any."""
    whole = list(filter(_read, chosen))
    return {"questions": whole} if whole else {}


def _sources(catalogue: Catalogue) -> dict[str, str]:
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
    number: int, was: Question | None, sources: dict[str, str], key: str, rows: _Rows, row: int
) -> dict[str, object]:
    start, named = None, was.named if was else ()
    if was:
        start = _LIST if was.one_of else f"template:{was.template}" if named else f"topic:{was.topic}"
        for id in {start, *(f"template:{id}" for id in named)} - sources.keys():
            sources = {**sources, id: f"{id.partition(':')[2]} (no longer in the catalogue)"}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        source = picker.optional(f"Question {number}", sources, key=f"source-{key}", start=start)
        count = number_box.ask("How many", was.count if was else 1, f"count-{key}", width=90)
        points = number_box.ask("Points each", was.points if was else 1, f"points-{key}", width=90)
        st.button("Remove", f"remove-{key}", type="tertiary", on_click=rows.remove, args=(row,))
    settings: dict[str, object] = {"count": count.text, "points": points.text}
    setting, _, id = (source or "").partition(":")
    kind: str | None = was.kind if was and source == start else None
    with st.container():
        if setting == "topic":
            at = list(_KINDS).index(kind or "")
            kind = st.radio("Draw", _KINDS, at, _KINDS.__getitem__, f"kind-{key}-{id}", horizontal=True)
        elif source == _LIST:
            templates = {name.partition(":")[2]: label for name, label in sources.items() if name.startswith("templ")}
            listed = picker.several(f"Templates for question {number}", templates, key=f"list-{key}", start=named)
            return {**settings, "one_of": listed, "kind": kind if tuple(listed) == named else None}
    return {**settings, setting: id, "kind": kind or None} if source else settings


def _read(settings: dict[str, object]) -> Question | None:
    """Nothing for a row that is not filled in. Saving says what it lacks."""
    try:
        return Question.model_validate(settings)
    except pydantic.ValidationError:
        return None


def _outlook(view: Outlook, rates: dict[str, Rate | None], outline: Outline) -> None:
    if not view.possible:
        ui.small("There is nothing to draw.")
        return
    mix = " and ".join(counted(count, NOUNS[kind]) for kind, count in view.mix.items())
    summary = f"Everyone gets {mix}, from {counted(len(view.possible), 'template')}"
    hidden = [t for t in view.possible if outline.on_template(t.id).hidden or outline.on_topic(t.topic).hidden]
    lines = "".join(_line(each, rates[each.id], each in hidden) for each in view.possible)
    unfolded = " open" if len(view.possible) <= _SHORT_LIST else ""
    st.html(f'<details class="qk-small"{unfolded}><summary>{summary}</summary><ul>{lines}</ul></details>')
    if len(view.possible) > 1 and (unmeant := [each.title for each in hidden if each.practice]):
        ui.note(f"It can draw what your syllabus hides from practice: {'; '.join(unmeant)}.", "warning")
    for kind, count in view.mix.items():
        pool = [each for each in view.possible if each.kind == kind]
        if count < len(pool) and (spread := _spread([rates[each.id] for each in pool])):
            ui.note(f"These {NOUNS[kind]}s have not been equally hard: {spread} right first time.", "warning")


def _spread(rates: Sequence[Rate | None]) -> str:
    """The range, if it is wide and is unlikely to be chance."""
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
