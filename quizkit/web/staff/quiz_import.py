"""Importing quiz files in the browser: one or several, all or none."""

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quiz_files, quizzes, scores
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.phrases import counted
from quizkit.web.shell import actions, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import quiz_form, taking_time


def show(person: Person, taught: Class, listed: list[Quiz]) -> None:
    key = f"quiz-file-{taught.id}-{st.session_state.get('quiz-files', 0)}"  # a new key empties the box
    label = "TOML files. Each replaces any quiz with the same id."
    if not (files := st.file_uploader(label, accept_multiple_files=True, key=key, max_upload_size=1)):
        return
    plans = quiz_files.read_all(((file.name, file.getvalue()) for file in files), campus().catalogue, taught.zone)
    old = {quiz.plan.id: quiz for quiz in listed}
    for plan in plans:
        size = f"{counted(plan.length, 'question')}, {scores.points(plan.possible)}."
        ui.note(f"{size} It replaces “{old[plan.id].plan.title}”." if plan.id in old else size, lead=f"{plan.title}:")
        quiz_form.say_when(plan, taught)

    def empty_the_box() -> None:
        st.session_state["quiz-files"] = st.session_state.get("quiz-files", 0) + 1

    def act(asking: Person, warn: bool = False) -> None:
        quizzes.save_all(campus(), asking, taught.id, plans, warn=warn)
        empty_the_box()

    if not st.button("Import", f"import-{hash(tuple(file.file_id for file in files))}", type="primary"):
        return
    if len(plans) == 1:
        quiz_form.save(person, taught, plans[0], old.get(plans[0].id), then=empty_the_box)
        return
    count = counted(len(plans), "quiz", "quizzes")
    if taking_time.made(act, person, f"Import {count}?", yes="Yes, import them", done=f"Imported {count}."):
        actions.done(f"Imported {count}.")
