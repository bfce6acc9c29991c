"""One topic, its worst question and that question's commonest mistake, with what to do about it."""

import streamlit as st

from quizkit.course.reports.insights import lessons
from quizkit.course.reports.insights.lessons import Lesson, Trail
from quizkit.course.reports.insights.mistakes import Explained
from quizkit.course.reports.insights.rates import FEW, Rate
from quizkit.phrases import counted, in_words
from quizkit.web.shell import picker, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, filters, follow_ups, pictures, reteach_buttons
from quizkit.web.staff.results.controls import Viewing

_LEVELS = ("topic", "template", "mistake")  # as the address names them


def show(viewing: Viewing) -> None:
    asked = [st.query_params.get(level) for level in _LEVELS]
    trail = lessons.follow(campus(), viewing.person, viewing.selection, *asked)
    if trail is None:
        st.markdown("Only blank quizzes have been handed in.")
        return
    lesson, question = trail.lesson, trail.lesson.question
    _choices(viewing, trail)
    shown = (question.topic, question.template, lesson.mistake and lesson.mistake.name)
    with st.container():
        if any(wanted not in (None, got) for wanted, got in zip(asked, shown, strict=True)):
            ui.note(
                "What you asked for has no answers within these filters, so the worst that has is shown.", "warning"
            )
    main, side = st.columns([3, 2], gap="large")
    with main:
        ui.heading(viewing.catalogue.template_title(question.template))
        ui.small(f"{question_words(lesson)} Answers {filters.period_in_words(viewing.selection)}.")
        if question.students < FEW:
            pictures.small_sample(question.students, "student")
        mistake(lesson)
        if lesson.explained:
            _example(lesson.explained)
        else:
            controls.link("See the wrong answers", "wrong", view="wrong-answers", template=question.template)
        reteach_buttons.show(viewing, lesson)
    with side:
        follow_ups.of_lesson(viewing, lesson)
        _questions(viewing, trail)


def question_words(lesson: Lesson) -> str:
    rate = lesson.question.rate
    return f"{rate.right:,} of {rate.count:,} right first time." if rate else "Every answer came after a hint."


def mistake(lesson: Lesson) -> None:
    """Its name, how many made it, and the author's explanation."""
    if lesson.mistake is None or lesson.explained is None:
        st.markdown("No wrong answer to this question fits a named mistake.")
        return
    made = f"{lesson.mistake.students:,} of {counted(lesson.question.students, 'student')} made this mistake"
    with st.container(gap="xsmall"):
        st.html(pictures.row(in_words(lesson.mistake.name), made))
        with st.container(key="explanation"):
            st.markdown(ui.prose(lesson.explained.feedback))


def _choices(viewing: Viewing, trail: Trail) -> None:
    catalogue, lesson = viewing.catalogue, trail.lesson
    topics = {id: _rated(catalogue.topic_title(id), rate) for id, rate in trail.topics.items()}
    questions = {each.template: catalogue.template_title(each.template) for each in trail.questions}
    named = {each.name: f"{in_words(each.name)} ({counted(each.students, 'student')})" for each in lesson.mistakes}
    with st.container(horizontal=True, key="results-steps"):
        _choice("Topic, weakest first", "topic", topics, lesson.question.topic)
        _choice("Question, worst first", "template", questions, lesson.question.template)
        if lesson.mistake:
            _choice("Mistake, commonest first", "mistake", named, lesson.mistake.name)


def _choice(label: str, name: str, options: dict[str, str], start: str) -> None:
    def drop_later_choices() -> None:
        for later in (*_LEVELS[_LEVELS.index(name) + 1 :], "since"):
            st.query_params.pop(later, None)

    picker.one(label, options, key=f"lesson-{name}", start=start, address=name, on_change=drop_later_choices)


def _rated(title: str, rate: Rate | None) -> str:
    return f"{title} ({rate.share:.0%} right)" if rate else title


def _example(found: Explained) -> None:
    item = found.variant.item
    with st.container(border=True):
        st.caption("As one student got it, and what they answered")
        st.markdown(ui.prose(item.prompt))
        if item.figure:
            ui.figure(item.figure)
        if asked := item.parts[found.part].prompt:
            st.markdown(ui.prose(asked))
        pictures.examples([found.example], "lesson")


def _questions(viewing: Viewing, trail: Trail) -> None:
    ui.heading("This topic's questions")
    for each in trail.questions:
        title = viewing.catalogue.template_title(each.template)
        detail, picture = (pictures.words(each.rate), pictures.interval(each.rate)) if each.rate else ("", "")
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.html(pictures.row(title, detail, picture, badge="" if each.check else "Prediction"))
            controls.link("Look", f"question-{each.template}", view="lesson", template=each.template)
    st.caption(pictures.LEGEND)
