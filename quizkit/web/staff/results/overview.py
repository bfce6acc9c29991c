"""What to reteach first, and then the weakest topics, the commonest mistakes and who needs help."""

import streamlit as st

from quizkit.course.reports.insights import overview
from quizkit.course.reports.insights.lessons import Lesson
from quizkit.course.reports.insights.overview import Overview
from quizkit.course.reports.insights.rates import FEW
from quizkit.phrases import counted, in_words
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import behind, controls, filters, lesson, pictures, reteach_buttons
from quizkit.web.staff.results.controls import Viewing

_STUDENTS = 5
_TOPICS = 8
_NAMES = 12


def show(viewing: Viewing) -> None:
    found = overview.of_class(campus(), viewing.person, viewing.selection)
    ui.small(
        f"{counted(found.answers, 'exercise')} answered by {found.answering:,} of "
        f"{counted(found.enrolled, 'student')}, {filters.period_in_words(viewing.selection)}."
    )
    if found.answering < FEW:
        pictures.small_sample(found.answering, "student")
    if found.lesson:
        with st.container(border=True):
            _first(viewing, found, found.lesson)
    ideas, mistakes, who = st.columns(3, gap="large")
    with ideas:
        _topics(viewing, found)
    with mistakes:
        _mistakes(found)
    with who:
        ui.heading("Who needs help")
        behind.standings(viewing, found.standings, _STUDENTS)
        behind.absences(viewing, found.absences, _NAMES)
        if viewing.selection.first_day:
            controls.link("See who is behind over the whole term", "term", view="behind", period="term")
    st.caption(pictures.LEGEND)


def _first(viewing: Viewing, found: Overview, first: Lesson) -> None:
    question, catalogue = first.question, viewing.catalogue
    rate = next(each.rate for each in found.topics if each.topic == question.topic)
    what, how = st.columns([3, 2], gap="medium")
    with what:
        ui.heading(f"Reteach first: {catalogue.topic_title(question.topic)}")
        hint = " That is too few answers to be sure." if rate.few else ""
        ui.paragraph(
            f"{rate.right:,} of {counted(rate.count, 'answer')} on this topic were right first time.{hint} "
            f"Its worst question is “{catalogue.template_title(question.template)}”, with "
            f"{lesson.question_words(first)}"
        )
        lesson.mistake(first)
        pictures.examples([first.explained.example] if first.explained else [], "first")
    with how:
        reteach_buttons.show(viewing, first)
        controls.link("See the question and its other mistakes", "first", view="lesson", template=question.template)


def _topics(viewing: Viewing, found: Overview) -> None:
    ui.heading("Weakest topics")
    if not found.topics:
        st.caption("Predictions, and answers after a hint, do not count here.")
        return
    st.caption("Each leads to its worst question.")
    for each in found.topics[:_TOPICS]:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            title = viewing.catalogue.topic_title(each.topic)
            st.html(pictures.row(title, pictures.words(each.rate), pictures.interval(each.rate)))
            controls.link("Why?", f"topic-{each.topic}", view="lesson", topic=each.topic)


def _mistakes(found: Overview) -> None:
    ui.heading("Commonest mistakes")
    st.caption("Across all questions, each with an example." if found.mistakes else "No named mistake has been made.")
    for each, example in zip(found.mistakes, found.examples, strict=True):
        with st.container(gap=None):
            detail = f"{counted(each.students, 'student')}, {counted(each.times, 'time')}"
            picture = pictures.bar(each.students / max(found.answering, each.students))
            st.html(pictures.row(in_words(each.name), detail, picture))
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                pictures.example(example)
                controls.link("Why?", f"mistake-{each.name}", view="lesson", template=each.template, mistake=each.name)
