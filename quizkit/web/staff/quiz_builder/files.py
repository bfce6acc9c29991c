"""Quiz files in the browser: importing one or several, all or none, and downloading them."""

import io
import zipfile

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quiz_files, quizzes, scores
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.errors import Refused
from quizkit.phrases import counted
from quizkit.web.http import downloads
from quizkit.web.shell import actions, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import time_loss
from quizkit.web.staff.quiz_builder import quiz_form


def upload(person: Person, taught: Class, listed: list[Quiz]) -> None:
    key = f"quiz-file-{taught.id}-{st.session_state.get('quiz-files', 0)}"  # a new key empties the box
    label = "TOML files. Each replaces any quiz with the same id."
    if not (files := st.file_uploader(label, accept_multiple_files=True, key=key, max_upload_size=1)):
        return
    plans = quiz_files.read_all(((file.name, file.getvalue()) for file in files), campus().catalogue, taught.zone)
    old = {quiz.plan.id: quiz for quiz in listed}
    for plan in plans:
        size = f"{counted(plan.length, 'question')}, {scores.points(plan.possible)}."
        ui.note(f"{size} It replaces “{old[plan.id].plan.title}”." if plan.id in old else size, lead=f"{plan.title}:")
        quiz_form.show_timetable(plan, taught)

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
    if time_loss.made_at_once(act, person, f"Import {count}?", yes="Yes, import them", done=f"Imported {count}."):
        actions.done(f"Imported {count}.")


def download(taught: Class, quiz: Quiz) -> None:
    def make(asking: Person) -> bytes:
        for each in quizzes.listed(campus(), asking, taught.id):
            if each.id == quiz.id:
                return quiz_files.written(each.plan, taught.zone)
        raise Refused("That quiz has been deleted.")

    downloads.button("Download", f"{quiz.plan.id}.toml", make, "application/toml")


def download_all(taught: Class) -> None:
    def make(asking: Person) -> bytes:
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for quiz in quizzes.listed(campus(), asking, taught.id):
                archive.writestr(f"{quiz.plan.id}.toml", quiz_files.written(quiz.plan, taught.zone))
        return content.getvalue()

    downloads.button("Download all", f"{taught.slug}-quizzes.zip", make, "application/zip")
