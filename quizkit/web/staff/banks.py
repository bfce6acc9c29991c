"""Question banks: templates as a file for Moodle or Canvas, or as copies to print."""

import secrets
from functools import partial

import streamlit as st

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import TemplateFault
from quizkit.course import previews
from quizkit.course.access import Person
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.lms import banks
from quizkit.web.http import downloads
from quizkit.web.shell import number_box, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import class_choice

_NEXT_STEP = {
    "Moodle": "In Moodle's question bank, import it as “Moodle XML format”. Then add a random question from each "
    "category to a quiz.",
    "Canvas": "In the course's settings, choose “Import Course Content” and “QTI .zip file”.",
    "Paper": "Open each file in Chrome and print it on one side. A copy and its key carry the same code.",
}


def show() -> None:
    person = visit.person()
    catalogue = previews.catalogue(campus(), person)
    ui.title("Question banks")
    class_choice.carry_class(person)
    st.markdown("Set these questions in Moodle, in Canvas or on paper, with different numbers for each student.")
    target = st.radio("For", list(_NEXT_STEP), horizontal=True)
    with st.container():  # so that the boxes below keep their place, and what is being typed in them
        plan = _saved_quiz(person) if target == "Paper" else None
        ids = [] if plan else _templates(catalogue)
    left, right = st.columns(2)
    with left:
        wanted = number_box.ask("Copies" if target == "Paper" else "Variants of each", 20, f"count-{target == 'Paper'}")
    unguessable = st.session_state.setdefault("bank-seed", secrets.randbelow(10**6))
    seed = right.number_input("Seed", value=int(unguessable), step=1, help="The same seed gives the same file.")
    if not st.button("Export", type="primary"):
        return
    count = wanted.whole(1, banks.MAX_VARIANTS)
    try:
        with st.spinner("Drawing the variants…"):
            if target == "Paper":
                files = dict(zip(("copies", "key"), banks.paper(catalogue, plan or ids, count, seed), strict=True))
            else:
                files = {"file": (banks.moodle if target == "Moodle" else banks.qti)(catalogue, ids, count, seed)}
    except TemplateFault as fault:
        ui.note(str(fault), "bad")
    else:
        _offer(files, _NEXT_STEP[target])


def _saved_quiz(person: Person) -> QuizPlan | None:
    found = [
        (each, quiz)
        for each in classes.taught(campus(), person)
        if not each.archived or each.slug == st.query_params.get("class")
        for quiz in quizzes.listed(campus(), person, each.id)
    ]
    if not found:
        return None
    titles = {quiz.id: f"{each.slug}: {quiz.plan.title} ({quiz.plan.id})" for each, quiz in found}
    chosen = picker.optional("Quiz", titles, key="bank-quiz", placeholder="None: choose the questions below")
    return next((quiz.plan for _, quiz in found if quiz.id == chosen), None)


def _templates(catalogue: Catalogue) -> list[str]:
    names = {}
    for topic in catalogue.topics.values():
        if templates := catalogue.templates_on(topic.id):
            names[topic.id] = f"{topic.title} (whole topic)"
            names |= {template.id: catalogue.template_label(template.id) for template in templates}
    return picker.several("Topics and templates", names, key="bank-templates")


def _content(file: banks.Export, asking: Person) -> bytes:
    previews.catalogue(campus(), asking)  # the file holds keys, so it is only for someone who may still see them
    return file.content


def _offer(files: dict[str, banks.Export], next_step: str) -> None:
    first = next(iter(files.values()))
    ui.note(next_step, "good", lead=f"{first.summary}.")
    with st.container(horizontal=True):
        for name, file in files.items():
            downloads.button(f"Download the {name}", file.file_name, partial(_content, file), file.media_type)
    if first.notes:
        ui.heading("What differs from quizkit")
        for note in first.notes:
            ui.note(note)
