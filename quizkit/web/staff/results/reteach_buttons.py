"""The buttons that put a question to the class again, and the round or homework that is already set."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Role
from quizkit.course.reports.insights.lessons import Lesson
from quizkit.course.reteaching import record, setting
from quizkit.course.reteaching.setting import HOMEWORK_DAYS
from quizkit.phrases import counted, some
from quizkit.web.shell import actions, sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff.results.controls import Viewing


def show(viewing: Viewing, lesson: Lesson) -> None:
    person, taught, section = viewing.person, viewing.taught, viewing.selection.section or None
    id, mistake = lesson.question.template, lesson.mistake.name if lesson.mistake else None
    if reason := setting.obstacle(viewing.catalogue, id, archived=taught.archived):
        ui.small(reason)
        return
    title, now = viewing.catalogue.template_title(id), campus().now()
    current = [each for each in record.listed(campus(), person, taught.id, id) if each.open_at(now)]
    queued = any(each.homework is None for each in current)
    homework = next((each.homework for each in current if each.homework and each.reaches(section)), None)
    may_set = taught.role is Role.INSTRUCTOR
    # The keys name the target, so that a press cannot land on a question that has since become the worst.
    with st.container(horizontal=True, vertical_alignment="center"):
        queueing = st.button("Queue as a live round", f"queue-{id}-{mistake}", type="primary", disabled=queued)
        setting_homework = may_set and st.button(
            "Set as homework", f"homework-{id}-{mistake}-{section}", disabled=homework is not None
        )
    with st.container(gap="xsmall"):
        with visit.explained():
            if queueing and not queued:
                setting.queue_round(campus(), person, taught.id, id, mistake)
                actions.done(f"{title} is queued as a live round, with fresh numbers.")
            if setting_homework and not homework:
                plan = setting.set_homework(campus(), person, taught.id, id, mistake, section).plan
                actions.done(f"{plan.title} is set as homework, and is open now.")
        if queued:
            sitemap.link("lectures", "A round is waiting under Lectures", icon=":material/present_to_all:")
        if homework:
            due = homework.plan.last_due
            ui.small(f"Homework is set{f', due {times.shown(due, taught.zone)}' if due else ''}.")
            if may_set:
                sitemap.link("quiz-builder", "Edit the homework", icon=":material/edit:", edit=homework.id)
        elif may_set:
            length = counted(setting.homework_length(viewing.catalogue.template(id)), "variant")
            whom = f"section {section}" if section else "the whole class"
            ui.small(f"Homework is {length} for {whom}, due in {HOMEWORK_DAYS} days. It joins the gradebook.")
        if spoiled := [quiz.plan.title for quiz in setting.spoils(campus(), person, taught.id, id)]:
            ui.small(f"Take care: this question is in {some(spoiled, 3)}, which is not yet due.")
