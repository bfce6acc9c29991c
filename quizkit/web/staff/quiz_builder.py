"""A class's quizzes, for staff: building or importing one, previewing it, and giving extensions."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import sittings
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quiz_plan, quizzes
from quizkit.course.quizzes.quizzes import MAX_EXTRA_MINUTES, Extension, Quiz
from quizkit.course.rosters import enrolment
from quizkit.phrases import counted
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import quiz_form, teaching


def show() -> None:
    person, taught = teaching.chosen_class("Quiz builder")
    listed = quizzes.listed(campus(), person, taught.id)
    if "edit" in st.query_params:
        quiz_form.show(person, taught, next((quiz for quiz in listed if quiz.id == visit.number("edit")), None))
        return
    if taught.role is Role.INSTRUCTOR:
        if st.button("New quiz", type="primary"):
            sitemap.go("quiz-builder", edit="new")
        _import(person, taught)
    if not listed:
        st.markdown("This class has no quizzes yet.")
    for quiz in reversed(listed):
        with st.container(border=True):
            _quiz(person, taught, quiz)


def _import(person: Person, taught: Class) -> None:
    with st.expander("Import a quiz file"), st.form("import", clear_on_submit=True, border=False):
        file = st.file_uploader("A TOML file. It replaces any quiz with the same id.", max_upload_size=1)
        if st.form_submit_button("Import") and file:
            with visit.explained():
                quizzes.save(campus(), person, taught.id, quiz_plan.read_quiz_file(file.getvalue()))
                st.rerun()


def _quiz(person: Person, taught: Class, quiz: Quiz) -> None:
    plan = quiz.plan
    size = [
        plan.id,
        counted(plan.length, "question"),
        ui.points(plan.possible),
        counted(plan.attempts, "attempt"),
    ]
    size += [counted(plan.minutes, "minute")] if plan.minutes else []
    dates = [f"{word} {times.shown(at, taught.zone)}" for word, at in (("Opens", plan.opens), ("Due", plan.due)) if at]
    ui.heading(plan.title)
    ui.small("\n".join([" · ".join(size), *dates]))
    with st.container(horizontal=True):
        if st.button("Preview as a student", f"preview-{quiz.id}"):
            sitemap.go("attempt", id=sittings.begin(campus(), person, quiz.id))
        if taught.role is not Role.INSTRUCTOR:
            return
        if st.button("Edit", f"edit-{quiz.id}"):
            sitemap.go("quiz-builder", edit=quiz.id)
        with st.popover("Delete"), visit.explained():
            if st.button("Yes, delete this quiz", f"delete-{quiz.id}"):
                quizzes.delete(campus(), person, quiz.id)
                st.rerun()
    if (folder := st.expander("Extensions", key=f"extensions-{quiz.id}", on_change="rerun")).open:
        with folder:
            _extensions(person, taught, quiz)


def _extensions(person: Person, taught: Class, quiz: Quiz) -> None:
    everyone = enrolment.everyone(campus(), person, taught.id)
    names = {place.person_id: place.label for place in everyone if place.role is Role.STUDENT}
    for each in quizzes.extensions_on(campus(), person, quiz.id):
        due = [f"due {times.shown(each.due, taught.zone)}"] if each.due else []
        more = [f"{counted(each.extra_minutes, 'minute')} more"] if each.extra_minutes else []
        ui.note(", ".join(due + more), lead=f"{names.get(each.person_id, 'A former student')}:")
    with st.form(f"extend-{quiz.id}", border=False):
        student = st.selectbox("Student", names, None, names.__getitem__)
        new_due = teaching.moment_input("New due time", None, taught, f"extended-{quiz.id}")
        minutes = st.number_input("More minutes", 0, MAX_EXTRA_MINUTES, 0)
        st.caption("Leave both empty to withdraw an extension. Extra time on every quiz is set in the roster.")
        if st.form_submit_button("Save the extension") and student:
            with visit.explained():
                quizzes.extend(campus(), person, quiz.id, Extension(student, new_due, minutes))
                st.rerun()
