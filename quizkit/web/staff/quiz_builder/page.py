"""A class's quizzes, for staff: the table of the term, and what can be done with each."""

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.answering import reopening, sittings
from quizkit.course.corrections import points
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import questions, quizzes
from quizkit.course.quizzes.quizzes import Quiz, Use
from quizkit.errors import Forbidden
from quizkit.phrases import counted
from quizkit.web.shell import actions, sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import class_choice, correction_form
from quizkit.web.staff.quiz_builder import extensions, files, quiz_form, term_table, turnout

_FORM_WIDTH = 760  # pixels; only the table needs the whole page


def show() -> None:
    person, taught = class_choice.chosen_class("Quiz builder")
    listed = quizzes.listed(campus(), person, taught.id)
    if "edit" in st.query_params:
        if taught.role is not Role.INSTRUCTOR:
            raise Forbidden("Only the class's instructors can do that.")
        if _form(person, taught, listed):
            return
        ui.note("That quiz is not in this class. It may have been deleted.", "warning")
    if taught.role is Role.INSTRUCTOR:
        with st.container(horizontal=True):
            if st.button("New quiz", type="primary"):
                sitemap.go("quiz-builder", edit="new")
            if listed:
                files.download_all(taught)
        with st.expander("Import quiz files"), visit.explained():
            files.upload(person, taught, listed)
    if not listed:
        st.markdown("This class has no quizzes yet.")
        return
    with st.container(gap="xsmall"):
        term_table.head(taught)
        for quiz in term_table.in_order(listed):
            with st.container(key=f"quiz-{quiz.id}", gap="xsmall"):
                _quiz(person, taught, quiz, alone=len(listed) == 1)


def _form(person: Person, taught: Class, listed: list[Quiz]) -> bool:
    """Show the form that the address asks for, if its quiz is there."""
    by_id: dict[int | None, Quiz] = {quiz.id: quiz for quiz in listed}
    quiz, original = by_id.get(visit.number("edit")), by_id.get(visit.number("like"))
    if not (quiz or (st.query_params["edit"] == "new" and (original or "like" not in st.query_params))):
        return False
    with st.container(width=_FORM_WIDTH):
        start = None
        if original and not quiz:
            ui.note(f"This is a duplicate of “{original.plan.title}”. Students get it only once you save it.")
            start = quizzes.duplicate_of(original.plan, listed)
        quiz_form.show(person, taught, quiz, start)
    return True


def _quiz(person: Person, taught: Class, quiz: Quiz, *, alone: bool) -> None:
    use = quizzes.use(campus(), person, quiz.id)
    with st.container(horizontal=True, vertical_alignment="center", key=f"line-quiz-{quiz.id}"):
        term_table.line(quiz, use, taught.zone)
        with st.container(horizontal=True, vertical_alignment="center", width=term_table.ACTIONS_WIDTH):
            unfolded = st.toggle("More", alone, f"more-{quiz.id}")
            if taught.role is Role.INSTRUCTOR and st.button("Edit", f"edit-{quiz.id}"):
                sitemap.go("quiz-builder", edit=quiz.id)
    if unfolded:
        with st.container(key=f"open-quiz-{quiz.id}"):
            _details(person, taught, quiz, use)
    elif use.begun and (ran_out := reopening.offered(campus(), person, quiz.id)):
        count = counted(len(ran_out), "attempt")
        ui.note(f"{count} ran out before more time was given, and can be reopened under More.", "warning")
    if fault := questions.fault(quiz.plan.questions, campus().catalogue):
        ui.note(f"{fault} Until you edit the quiz, what cannot be drawn earns its points for nothing.", "bad")
    if use.overdue:
        count = counted(use.overdue, "attempt")
        ui.note(f"{count} could not be handed in. The answers are safe, and the cause is under Results.", "bad")


def _details(person: Person, taught: Class, quiz: Quiz, use: Use) -> None:
    instructor = taught.role is Role.INSTRUCTOR
    with st.container(horizontal=True):
        if st.button("Preview as a student", f"preview-{quiz.id}"):
            sitemap.go("attempt", id=sittings.begin(campus(), person, quiz.id))
        if instructor:
            if st.button("Duplicate", f"duplicate-{quiz.id}"):
                sitemap.go("quiz-builder", edit="new", like=quiz.id)
            files.download(taught, quiz)
            kept = "Students have begun it, so it is kept. Set its due time to close it." if use.begun else None
            if st.button("Delete", f"delete-{quiz.id}", help=kept, disabled=bool(kept)):
                _delete(taught, quiz, use)
    _students(person, taught, quiz, use)
    if instructor and use.begun:
        _points(person, taught, quiz)


def _students(person: Person, taught: Class, quiz: Quiz, use: Use) -> None:
    if (expander := st.expander("Who has begun", key=f"turnout-{quiz.id}", on_change="rerun")).open:
        with expander:
            turnout.show(taught, quiz)
    ran_out = reopening.offered(campus(), person, quiz.id) if use.begun else []
    if (expander := st.expander("Extensions", key=f"extensions-{quiz.id}", on_change="rerun")).open:
        with expander:
            extensions.show(person, taught, quiz, ran_out)
    with st.container():  # always there, so that what follows keeps its place
        if ran_out and not expander.open:
            count = counted(len(ran_out), "attempt")
            ui.note(f"{count} ran out before more time was given, and can be reopened under Extensions.", "warning")


def _points(person: Person, taught: Class, quiz: Quiz) -> None:
    form_id = f"points-{quiz.id}"
    if (expander := st.expander("Corrected points", key=form_id, on_change="rerun")).open:
        with expander, visit.explained():
            st.markdown("Attempts keep the points that they began with. Give them the quiz's present points here.")
            correction_form.show(points, person, taught, quiz.id, form_id, "Apply the points")


def _delete(taught: Class, quiz: Quiz, use: Use) -> None:
    belongings = [(quiz.plan.length, "question"), (use.extensions, "extension"), (use.previews, "staff preview")]
    actions.confirm(
        f"Delete “{quiz.plan.title}” ({quiz.plan.id}) from {taught.label}?",
        f"With it go: {', '.join(counted(count, what) for count, what in belongings if count)}.",
        "No student has begun it. This cannot be undone.",
        yes="Yes, delete this quiz",
        act=lambda asking: quizzes.delete(campus(), asking, quiz.id),
        done=f"Deleted “{quiz.plan.title}” ({quiz.plan.id}).",
    )
