"""The form in which an instructor builds or edits a quiz."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from quizkit.course import limits
from quizkit.course.access import Person
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import exposure, quizzes, timetable
from quizkit.course.quizzes.quiz_plan import QuizPlan, read_plan
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.rosters import sectioning
from quizkit.errors import Refused
from quizkit.web.shell import actions, number_box, sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import date_box, time_loss
from quizkit.web.staff.quiz_builder import homework_form, question_rows, section_form

_RELEASES = {"hand-in": "On handing in", "due": "After the due time", "never": "Not until I change this"}
# These stand in for what is not filled in yet, so that the timetable can be shown from the settings alone.
_PLACEHOLDERS = {"id": "new", "title": "New", "questions": [{"template": "any"}]}
# What the form calls each setting that a refusal can name.
_LABELS = {
    "title": "Title",
    "id": "Id",
    "one_of": "Templates",
    "count": "How many",
    "points": "Points each",
    "late": "Late windows",
    "hours": "hours after the due time",
    "percent": "Percent earned",
    "minutes": "Time limit in minutes",
    "attempts": "Attempts",
    "tries": "Tries at each question",
    "instructions": "Instructions",
    "access_code": "Access code",
    "sections": "Sections",
}


@dataclass
class _Edit:
    """One visit to the form. Its `key` sets its widgets apart from those of any other."""

    of: tuple[int, int | str | None]  # the class, and the quiz or the id that a duplicate begins with
    plan: QuizPlan  # as it was stored when the visit began
    key: str = field(default_factory=lambda: secrets.token_hex(4))
    untouched: object = None  # what the form held when it was first drawn


def show(person: Person, taught: Class, quiz: Quiz | None, start: QuizPlan | None = None) -> None:
    """With no `quiz` it makes a new one, which begins as `start` or else empty."""
    edit = _current_edit(taught, quiz, start)
    plan, key = edit.plan, edit.key
    left, right = st.columns([2, 1])
    title = left.text_input("Title", plan.title, key=f"title-{key}")
    from_title = limits.slug_from(title) or "quiz"
    id = right.text_input("Id", plan.id, key=f"id-{key}", placeholder=from_title, disabled=quiz is not None)
    st.markdown("## Questions")
    questions = question_rows.ask(person, taught, plan, key)
    st.markdown("## Settings")
    mode = homework_form.mode(plan, key)
    dates = _dates(plan, taught, key)
    settings: dict[str, Any] = {"mode": mode, "late": homework_form.late(plan, key)}
    with st.container():  # so that nothing below moves when the mode changes
        settings |= homework_form.settings(plan, key) if mode == "homework" else _attempt_settings(plan, key)
    settings |= _options(plan, key) | _instructions_and_code(plan, key)
    st.markdown("## Sections")
    with st.container():
        assigned = section_form.ask(person, taught, plan, key)
    held = (title, id, questions, dates, settings, assigned)
    edit.untouched = edit.untouched or held
    unsaved = "false" if held == edit.untouched else "true"
    st.html(f'<div class="qk-script" data-unsaved="{unsaved}"></div>')  # assets/unsaved.js asks before leaving

    def read(rest: Mapping[str, object]) -> QuizPlan:
        moments = {name: typed.moment() for name, typed in dates.items()}
        named = {f"Section {number}": f"Section {each.name}" for number, each in enumerate(assigned, 1)}
        sections = [each.read() for each in assigned]
        return read_plan({**rest, **settings, **moments, "sections": sections}, _LABELS | named)

    st.markdown("## What students will see")
    with st.container():
        try:
            show_timetable(read(_PLACEHOLDERS | question_rows.finished(questions)), taught)
        except Refused as error:
            ui.small(str(error))
        if quiz:
            st.caption("Attempts already begun keep their questions and points. Those under way take the new times.")
        if quiz and quiz.plan != plan:
            ui.note(
                "Saving this form replaces those changes. To see them, cancel and edit it again.",
                "warning",
                lead="This quiz was changed elsewhere after you opened it.",
            )
    # The key holds what is stored, so that a press made before that warning was shown saves nothing.
    stored = hash(quiz.plan) if quiz else 0
    with st.container(horizontal=True):
        saving, cancel = st.button("Save the quiz", f"save-{key}-{stored}", type="primary"), st.button("Cancel")
    with visit.explained():
        if saving:
            if not title.strip():
                raise Refused("Give the quiz a title, at the top of this form.")
            question_rows.require_chosen(questions)
            wanted = read({"title": title, "id": id or from_title, "questions": questions})
            save(person, taught, wanted, quiz, then=_leave)
    if cancel:
        sitemap.go("quiz-builder")


def _leave() -> None:
    """Close the form with a single change to the address, since each change adds to the browser's history."""
    st.query_params.from_dict({name: text for name, text in st.query_params.items() if name not in ("edit", "like")})


def show_timetable(plan: QuizPlan, taught: Class) -> None:
    said = timetable.of(plan, taught.zone, campus().now())
    ui.note("\n".join(said.sentences))
    with st.container():
        misfits = sectioning.cautions(campus(), visit.person(), taught.id, plan)
        for caution in said.cautions + misfits + exposure.cautions(plan, campus().catalogue):
            ui.note(caution, "warning")


def save(person: Person, taught: Class, plan: QuizPlan, old: Quiz | None, then: Callable[[], object]) -> None:
    """Save the quiz and say so, asking first if attempts under way would lose time."""
    news = f"Saved “{plan.title}”."
    if old and old.plan.questions != plan.questions and quizzes.use(campus(), person, old.id).begun:
        news += " Attempts already begun keep their questions. To give them new points, open Corrected points."

    def act(asking: Person, warn: bool = False) -> None:
        quizzes.save(campus(), asking, taught.id, plan, replace=old is not None, warn=warn)
        then()

    if time_loss.made_at_once(act, person, f"Save “{plan.title}”?", yes="Yes, save it", done=news):
        actions.done(news)


def _current_edit(taught: Class, quiz: Quiz | None, start: QuizPlan | None) -> _Edit:
    """Streamlit forgets a widget that has left the page. So an edit is over once its title's box is forgotten."""
    edit: _Edit | None = st.session_state.get("quiz-edit")
    of = (taught.id, quiz.id if quiz else start.id if start else None)
    if edit is None or edit.of != of or f"title-{edit.key}" not in st.session_state:
        plan = quiz.plan if quiz else start or QuizPlan.model_construct(id="", title="", questions=())
        edit = st.session_state["quiz-edit"] = _Edit(of, plan)
    return edit


def _dates(plan: QuizPlan, taught: Class, key: str) -> dict[str, date_box.TypedDate]:
    left, right = st.columns(2)
    with left:
        opens = date_box.ask("Opens", plan.opens, taught.zone, f"opens-{key}", empty="At once")
    with right:
        due = date_box.ask("Due", plan.due, taught.zone, f"due-{key}", due=True, empty="Never")
    return {"opens": opens, "due": due}


def _attempt_settings(plan: QuizPlan, key: str) -> dict[str, Any]:
    first, second, third = st.columns(3)
    with first:
        minutes = number_box.ask("Time limit in minutes", plan.minutes, f"minutes-{key}", placeholder="No limit")
    with second:
        attempts = number_box.ask("Attempts", plan.attempts, f"attempts-{key}")
    settings: dict[str, Any] = {
        "minutes": None if minutes.text in ("", "0") else minutes.text,
        "attempts": attempts.text,
        "keep": third.selectbox(
            "Score that counts", ["best", "last"], int(plan.keep == "last"), str.capitalize, f"keep-{key}"
        ),
    }
    for column, name in zip(st.columns(2), ("feedback", "solutions"), strict=True):
        at = list(_RELEASES).index(QuizPlan.model_fields[name].default if plan.homework else getattr(plan, name))
        settings[name] = column.selectbox(f"Show {name}", _RELEASES, at, _RELEASES.__getitem__, f"{name}-{key}")
    return settings


def _instructions_and_code(plan: QuizPlan, key: str) -> dict[str, Any]:
    instructions = st.text_area(
        "Instructions",
        plan.instructions,
        key=f"instructions-{key}",
        placeholder="Students read these before they begin.",
    )
    code = st.text_input(
        "Access code",
        plan.access_code,
        key=f"code-{key}",
        placeholder="None",
        help="Students must type it to begin. Give it out in the room.",
        width=260,
    )
    return {"instructions": instructions, "access_code": code}


def _options(plan: QuizPlan, key: str) -> dict[str, Any]:
    marked = ui.tick_box(
        "Mark predictions as right or wrong",
        plan.mark_predictions,
        f"predictions-{key}",
        "Otherwise they earn points for being made.",
    )
    withheld = st.checkbox(
        "Withhold these templates from all practice while the quiz is open", plan.withhold, f"withhold-{key}"
    )
    return {"mark_predictions": marked, "withhold": withheld}
