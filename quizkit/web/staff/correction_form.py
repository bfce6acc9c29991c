"""The two steps of any correction: see what it would change, and then apply it with a reason."""

from typing import Protocol, TypeVar

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.corrections.proposals import MAX_REASON, Preview
from quizkit.course.corrections.staging import Outdated
from quizkit.course.people.classes import Class
from quizkit.phrases import counted
from quizkit.web.shell import actions, ui
from quizkit.web.shell.server import campus

Wanted_contra = TypeVar("Wanted_contra", contravariant=True)
Wanted = TypeVar("Wanted")


class Corrector(Protocol[Wanted_contra]):
    """The module `regrading`, `by_hand` or `points`."""

    def preview(self, campus: Campus, actor: Person, class_id: int, wanted: Wanted_contra) -> Preview: ...

    def apply(
        self, campus: Campus, actor: Person, class_id: int, wanted: Wanted_contra, reason: str, seen: str | None
    ) -> Preview: ...


def show(corrector: Corrector[Wanted], person: Person, taught: Class, wanted: Wanted, form_id: str, verb: str) -> None:
    """The preview is dropped once `wanted` changes. `form_id` tells this form from others on the page."""
    key, request = f"preview-{form_id}", (person.id, taught.id, wanted)
    if st.button("Preview", key=f"{key}-button"):
        with st.spinner("Working it out…"):
            st.session_state[key] = request, corrector.preview(campus(), person, taught.id, wanted)
    previewed, shown = st.session_state.get(key, (None, None))
    if previewed != request:
        st.session_state.pop(key, None)
        return
    _effects(shown)
    if shown.empty:
        return
    with st.form(f"{key}-form", border=False):
        reason = reason_box()
        if not st.form_submit_button(verb, type="primary"):
            return
    try:
        with st.spinner("Applying it…"):
            finish(form_id, corrector.apply(campus(), person, taught.id, wanted, reason, shown.fingerprint))
    except Outdated as error:
        ui.note(f"{error} Press Preview to see how things stand now.", "warning")


def reason_box() -> str:
    return st.text_input("Reason", max_chars=MAX_REASON, placeholder="The students affected will see this")


def finish(form_id: str, done: Preview) -> None:
    """Draw the page again with its new grades, and say what changed."""
    answers, scores = done.effects.answers, counted(len(done.effects.scores), "quiz score")
    changed = f"Credit changed for {counted(len(answers), 'answer')} and {scores}." if answers else f"{scores} changed."
    st.session_state.pop(f"preview-{form_id}", None)
    actions.done("Done. It was so already." if done.empty else f"Done. {changed}")


def _effects(shown: Preview) -> None:
    effects = shown.effects
    if effects.answers or effects.scores:
        rise = sum(score.after > score.before for score in effects.scores)
        gain = sum(answer.after > answer.before for answer in effects.answers)
        counts = {"Quiz scores up": rise, "Quiz scores down": len(effects.scores) - rise}
        if effects.answers:
            counts |= {"Answers up": gain, "Answers down": len(effects.answers) - gain}
        ui.counts(counts)
    else:
        ui.note("There is nothing to change." if shown.empty else "No score would change.")
    if effects.skipped:
        ui.note(
            "They keep their grades. Override them, or give full credit, if they need it.",
            "warning",
            lead=f"{counted(len(effects.skipped), 'question')} cannot be regraded.",
        )
    if tables := effects.tables():
        for tab, table in zip(st.tabs([table.title for table in tables]), tables, strict=True):
            columns = dict(zip(table.header, zip(*table.rows, strict=True), strict=True))
            tab.dataframe(columns, hide_index=True, height=min(len(table.rows), 7) * 35 + 38)
    if shown.notes:
        ui.small("\n".join(shown.notes))
