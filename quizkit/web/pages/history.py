"""A student's past exercises, each of which reopens as they saw it."""

import streamlit as st

from quizkit.course import times
from quizkit.course.answering import syllabus
from quizkit.course.study import progress
from quizkit.course.study.progress import PastTask
from quizkit.web.player import mount
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus


def show() -> None:
    if task_id := visit.number("task"):
        mount.show_own("task", task=task_id)
        return
    person = visit.person()
    page, zone = visit.number("older") or 0, visit.zone(person)
    entries, more = progress.history(campus(), person, page)
    catalogue = syllabus.offer(campus(), person).catalogue
    ui.title("History")
    if not entries:
        st.markdown("Nothing here yet.")
    for entry in entries:
        with st.container(gap=None):
            words, icon = _outcome(entry)
            sitemap.link(
                "history",
                sitemap.literal(catalogue.template_title(entry.template)),
                icon=f":material/{icon}:",
                task=entry.task_id,
            )
            ui.small(f"{words} · {_where(entry)} · {times.shown(entry.at, zone)}")
    with st.container(horizontal=True):
        if page:
            sitemap.link("history", "Newer", icon=":material/arrow_back:", older=page - 1)
        if more:
            sitemap.link("history", "Older", icon=":material/arrow_forward:", older=page + 1)


def _where(entry: PastTask) -> str:
    if entry.live:
        return "Lecture"
    return "Homework" if entry.homework else "Quiz" if entry.in_quiz else "Practice"


def _outcome(entry: PastTask) -> tuple[str, str]:
    if entry.held:
        return "Feedback not released yet", "schedule"
    if not entry.finished:
        return "Unfinished", "pending"
    if entry.credit is None:
        return "Not answered" if entry.homework else "Solution shown", "visibility"
    if entry.live and entry.credit == 1:
        return "Right in the second vote" if entry.tries > 1 else "Right", "check"
    if entry.live:
        return ("Partly right", "contrast") if entry.credit else ("Not right", "close")
    if entry.credit == 1:
        return "Full credit" + " on the second try" * (entry.tries > 1), "check"
    return ("Part credit", "contrast") if entry.credit else ("No credit", "close")
