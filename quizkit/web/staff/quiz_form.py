"""The form in which an instructor builds or edits a quiz."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import MAX_QUESTIONS, Question, QuizPlan, read_plan
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.web.shell import sitemap, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import teaching

_RELEASES = {"hand-in": "On handing in", "due": "After the due time", "never": "Not until I change this"}


@dataclass
class _Rows:
    """The questions being edited, each under a number that is never used again and so can key its widgets."""

    of: str
    questions: dict[int, Question | None]
    made: int


def show(person: Person, taught: Class, quiz: Quiz | None) -> None:
    plan = quiz.plan if quiz else QuizPlan.model_construct(id="", title="", questions=())
    key = f"{taught.id}-{quiz.id if quiz else 'new'}"
    left, right = st.columns([2, 1])
    settings: dict[str, Any] = {
        "title": left.text_input("Title", plan.title),
        "id": right.text_input("Id", plan.id, placeholder="week-3", disabled=quiz is not None),
    }
    st.markdown("## Questions")
    settings["questions"] = _questions(plan, key)
    st.markdown("## Settings")
    settings |= _settings(plan, taught, key)
    if quiz:
        st.caption("Attempts already begun keep their questions, points and clock.")
    with st.container(horizontal=True):
        save, cancel = st.button("Save the quiz", type="primary"), st.button("Cancel")
    with visit.explained():
        if save:
            quizzes.save(campus(), person, taught.id, read_plan(settings), replace=quiz is not None)
        if save or cancel:
            del st.session_state["quiz-rows"]
            sitemap.go("quiz-builder")
    # Last of all, since a widget that a run does not reach forgets its value.
    if len(st.session_state["quiz-rows"].questions) != len(settings["questions"]):
        st.rerun()


def _questions(plan: QuizPlan, key: str) -> list[dict[str, object]]:
    rows: _Rows | None = st.session_state.get("quiz-rows")
    if rows is None or rows.of != key + plan.model_dump_json():
        start: dict[int, Question | None] = dict(enumerate(plan.questions)) or {0: None}
        rows = st.session_state["quiz-rows"] = _Rows(key + plan.model_dump_json(), start, len(start))
    catalogue = campus().catalogue
    sources = {}
    for topic in catalogue.topics.values():
        pool = catalogue.templates_on(topic.id)
        sources["topic", topic.id] = f"{topic.title}: any of its {len(pool)}, at random"
        for each in pool:
            sources["template", each.id] = f"{topic.title}: {each.title}" + " (prediction)" * (each.kind == "predict")
    chosen, removed = [], None
    for number, (row, question) in enumerate(list(rows.questions.items()), 1):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            chosen.append(_question(number, question, sources, f"{key}-{row}"))
            if st.button("Remove", f"remove-{key}-{row}", type="tertiary"):
                removed = row
    if st.button("Add a question", icon=":material/add:"):
        rows.questions[rows.made], rows.made = None, rows.made + 1
    if removed is not None:
        del rows.questions[removed]
    return chosen


def _question(number: int, was: Question | None, sources: dict[tuple[str, str], str], key: str) -> dict[str, object]:
    source = was and (("template", was.template) if was.template else ("topic", was.topic or ""))
    if source:
        sources.setdefault(source, f"{source[1]} (no longer in the catalogue)")
    options = list(sources)
    at = options.index(source) if source else None
    source = st.selectbox(f"Question {number}", options, at, sources.__getitem__, f"source-{key}")
    count = st.number_input("How many", 1, MAX_QUESTIONS, was.count if was else 1, key=f"count-{key}", width=90)
    points = st.number_input(
        "Points each", 0.0, None, float(was.points) if was else 1.0, 1.0, "%g", f"points-{key}", width=90
    )
    return {**dict([source] if source else []), "count": count, "points": str(round(points, 4))}


def _settings(plan: QuizPlan, taught: Class, key: str) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for column, name, label in zip(st.columns(2), ("opens", "due"), ("Opens", "Due"), strict=True):
        with column:
            settings[name] = teaching.moment_input(label, getattr(plan, name), taught, f"{name}-{key}")
    first, second, third = st.columns(3)
    settings["minutes"] = (
        first.number_input("Time limit in minutes", 0, None, plan.minutes or 0, 5, help="0 for none.") or None
    )
    settings["attempts"] = second.number_input("Attempts", 1, None, plan.attempts)
    settings["keep"] = third.selectbox("Score that counts", ["best", "last"], int(plan.keep == "last"), str.capitalize)
    for column, name in zip(st.columns(2), ("feedback", "solutions"), strict=True):
        at = list(_RELEASES).index(getattr(plan, name))
        settings[name] = column.selectbox(f"Show {name}", _RELEASES, at, _RELEASES.__getitem__)
    settings["mark_predictions"] = st.checkbox(
        "Mark predictions as right or wrong", plan.mark_predictions, help="Otherwise they earn points for being made."
    )
    settings["withhold"] = st.checkbox(
        "Withhold these templates from all practice while the quiz is open", plan.withhold
    )
    return settings
