"""A student's past exercises, each of which reopens as they saw it."""

from collections.abc import Mapping
from html import escape
from zoneinfo import ZoneInfo

import streamlit as st

from quizkit.course import times
from quizkit.course.answering import syllabus
from quizkit.course.people import classes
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
    theirs = {each.id: each.label for each in classes.mine(campus(), person)}
    ui.title("History")
    if entries:
        rows = (_row(entry, catalogue.template_title(entry.template), _where(entry, theirs), zone) for entry in entries)
        st.html(f'<ul class="qk-rows">{"".join(rows)}</ul>')
    else:
        st.markdown("Nothing here yet. Each exercise that you answer is kept here, so that you can open it again.")
    with st.container(horizontal=True):
        if page:
            sitemap.link("history", "Newer", icon=":material/arrow_back:", older=page - 1)
        if more:
            sitemap.link("history", "Older", icon=":material/arrow_forward:", older=page + 1)


def _row(entry: PastTask, title: str, where: str, zone: ZoneInfo) -> str:
    words, sign = _outcome(entry)
    return (
        f'<li>{sitemap.anchor("history", title, "qk-name", task=entry.task_id)}<span class="qk-small qk-below">'
        f'<b aria-hidden="true">{sign}</b> {words} · {escape(where)} · <time>{times.shown(entry.at, zone)}</time>'
        "</span></li>"
    )


def _where(entry: PastTask, class_labels: Mapping[int, str]) -> str:
    if (origin := entry.origin) is None:
        return "Lecture" if entry.live else "Practice"
    if len(class_labels) > 1 and origin.class_id in class_labels:
        return f"{origin.in_words} · {class_labels[origin.class_id]}"
    return origin.in_words


def _outcome(entry: PastTask) -> tuple[str, str]:
    if entry.held:
        return "Feedback not released yet", "…"
    if not entry.finished:
        return "Unfinished", "…"
    if entry.credit is None:
        return "Not answered" if entry.homework else "Solution shown", "○"
    if entry.live and entry.credit == 1:
        return "Right in the second vote" if entry.tries > 1 else "Right", "✓"
    if entry.live:
        return ("Partly right", "◐") if entry.credit else ("Not right", "✗")
    if entry.credit == 1:
        return "Full credit on the second try" if entry.tries > 1 else "Full credit", "✓"
    return ("Part credit", "◐") if entry.credit else ("No credit", "✗")
