"""Tells staff of flags that nobody has resolved. Pages call a flag a report."""

from html import escape
from urllib.parse import urlencode

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people import classes
from quizkit.course.work import flags
from quizkit.phrases import counted
from quizkit.web.shell.server import campus


def show(person: Person, *, outside: bool = True) -> None:
    """A link for each class that has any and, with `outside`, one for those from people with no class."""
    if not (waiting := flags.waiting(campus(), person)):
        return
    inboxes: dict[int | None, tuple[str, str]] = {
        each.id: (f"in {each.title}", f"/results?{urlencode({'class': each.slug, 'view': 'problems'})}")
        for each in classes.taught(campus(), person)
        if not each.archived
    }
    if outside:
        inboxes[None] = ("from guests and others with no class", "/reports")
    links = [
        f'<a href="{escape(address)}">{counted(waiting[id], "report")} {escape(where)}</a>'
        for id, (where, address) in inboxes.items()
        if id in waiting
    ]
    if links:
        lead = "<strong>Reports are waiting:</strong>"
        st.html(f'<div class="qk-text qk-note warning" role="status">{lead} {"; ".join(links)}.</div>')
