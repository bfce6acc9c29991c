"""A class's quizzes, for staff: building or importing one, previewing it, and deleting it."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import reopening, sittings
from quizkit.course.corrections import points
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quiz_plan, quizzes
from quizkit.course.quizzes.quizzes import Quiz, Use
from quizkit.errors import Forbidden
from quizkit.phrases import counted
from quizkit.web.shell import actions, sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import extensions, proposal, quiz_form, teaching


def show() -> None:
    person, taught = teaching.chosen_class("Quiz builder")
    listed = quizzes.listed(campus(), person, taught.id)
    if "edit" in st.query_params:
        quiz = next((quiz for quiz in listed if quiz.id == visit.number("edit")), None)
        if taught.role is not Role.INSTRUCTOR:
            raise Forbidden("Only the class's instructors can do that.")
        if quiz or st.query_params["edit"] == "new":
            quiz_form.show(person, taught, quiz)
            return
        ui.note("That quiz is not in this class. It may have been deleted.", "warning")
    if taught.role is Role.INSTRUCTOR:
        if st.button("New quiz", type="primary"):
            sitemap.go("quiz-builder", edit="new")
        with st.expander("Import a quiz file"), visit.explained():
            _import(person, taught, listed)
    if not listed:
        st.markdown("This class has no quizzes yet.")
    for quiz in reversed(listed):
        with st.container(border=True, key=f"quiz-{quiz.id}"):
            _quiz(person, taught, quiz)


def _import(person: Person, taught: Class, listed: list[Quiz]) -> None:
    key = f"quiz-file-{taught.id}-{st.session_state.get('quiz-files', 0)}"  # a new key empties the box
    file = st.file_uploader("A TOML file. It replaces any quiz with the same id.", key=key, max_upload_size=1)
    if file is None:
        return
    plan = quiz_plan.read_quiz_file(file.getvalue())
    plan.check(campus().catalogue)
    old = next((quiz for quiz in listed if quiz.plan.id == plan.id), None)
    size = f"{counted(plan.length, 'question')}, {ui.points(plan.possible)}."
    ui.note(f"{size} It replaces “{old.plan.title}”." if old else size, lead=f"{plan.title}:")
    quiz_form.say_when(plan, taught)

    def empty_the_box() -> None:
        st.session_state["quiz-files"] = st.session_state.get("quiz-files", 0) + 1

    if st.button("Import", f"import-{file.file_id}", type="primary"):
        quiz_form.save(person, taught, plan, old, then=empty_the_box)


def _quiz(person: Person, taught: Class, quiz: Quiz) -> None:
    plan, use = quiz.plan, quizzes.use(campus(), person, quiz.id)
    size = [plan.id, counted(plan.length, "question"), ui.points(plan.possible), counted(plan.attempts, "attempt")]
    size += [counted(plan.minutes, "minute")] if plan.minutes else []
    dates = [f"{word} {times.shown(at, taught.zone)}" for word, at in (("Opens", plan.opens), ("Due", plan.due)) if at]
    begun = [f"Begun by {counted(use.begun, 'student')} · {use.running:,} under way"] if use.begun else []
    ui.heading(plan.title)
    ui.small("\n".join([" · ".join(size), *dates, *begun]))
    with st.container(horizontal=True):
        if st.button("Preview as a student", f"preview-{quiz.id}"):
            sitemap.go("attempt", id=sittings.begin(campus(), person, quiz.id))
        if taught.role is not Role.INSTRUCTOR:
            return
        if st.button("Edit", f"edit-{quiz.id}"):
            sitemap.go("quiz-builder", edit=quiz.id)
        kept = "Students have begun it, so it is kept. Set its due time to close it." if use.begun else None
        if st.button("Delete", f"delete-{quiz.id}", help=kept, disabled=bool(kept)):
            _delete(taught, quiz, use)
    ran_out = reopening.offered(campus(), person, quiz.id) if use.begun else []
    if (folder := st.expander("Extensions", key=f"extensions-{quiz.id}", on_change="rerun")).open:
        with folder:
            extensions.show(person, taught, quiz, ran_out)
    if use.begun:
        _points(person, taught, quiz)
    if ran_out and not folder.open:
        count = counted(len(ran_out), "attempt")
        ui.note(f"{count} ran out before more time was given, and can be reopened under Extensions.", "warning")
    if use.overdue:
        count = counted(use.overdue, "attempt")
        ui.note(f"{count} could not be handed in. The answers are safe, and the cause is under Results.", "bad")


def _points(person: Person, taught: Class, quiz: Quiz) -> None:
    place = f"points-{quiz.id}"
    if (folder := st.expander("Corrected points", key=place, on_change="rerun")).open:
        with folder, visit.explained():
            st.markdown("Attempts keep the points that they began with. Give them the quiz's present points here.")
            proposal.offer(points, person, taught, quiz.id, place, "Apply the points")


def _delete(taught: Class, quiz: Quiz, use: Use) -> None:
    hanging = [(quiz.plan.length, "question"), (use.extensions, "extension"), (use.previews, "staff preview")]
    actions.confirm(
        f"Delete “{quiz.plan.title}” ({quiz.plan.id}) from {taught.title}?",
        f"With it go: {', '.join(counted(count, what) for count, what in hanging if count)}.",
        "No student has begun it. This cannot be undone.",
        yes="Yes, delete this quiz",
        act=lambda asking: quizzes.delete(campus(), asking, quiz.id),
        done=f"Deleted “{quiz.plan.title}” ({quiz.plan.id}).",
    )
