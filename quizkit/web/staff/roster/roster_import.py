"""Importing a roster: the file or the LMS's list, a preview of what it would change, and the import."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.lti import courses
from quizkit.course.lti import roster as lms_roster
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Details, Member
from quizkit.course.rosters import enrolment
from quizkit.course.rosters.enrolment import Changes
from quizkit.lms import rosters
from quizkit.lms.lti import services
from quizkit.lms.rosters import columns
from quizkit.phrases import counted
from quizkit.web.shell import actions, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff.roster import roster_table


def show(person: Person, taught: Class, *, expanded: bool) -> None:
    imports = st.session_state.get("imports", 0)  # in the keys, so that an import empties and closes its box
    if linked := courses.linked_to(campus(), person, taught.id):
        with st.expander("Get the roster from the LMS", expanded, key=f"lms-{taught.id}-{imports}"), visit.explained():
            ui.small(f"Linked to {' and '.join(course.label for course in linked)}.")
            _fetch(person, taught, imports)
    expanded = expanded and not linked
    with st.expander("Import a roster", expanded=expanded, key=f"import-{taught.id}-{imports}"), visit.explained():
        _import(person, taught, imports)


def _fetch(person: Person, taught: Class, imports: int) -> None:
    which = (person.id, taught.id, imports)
    if st.button("Fetch the roster"):
        st.session_state.pop("roster-fetched", None)
        with st.spinner("Asking the LMS"):
            st.session_state["roster-fetched"] = {which: services.users_of(campus(), person, taught.id)}
    if (users := st.session_state.get("roster-fetched", {}).get(which)) is not None:
        changes = lms_roster.preview(campus(), person, taught.id, users)
        # Even with no change to show, an import notes who is who in the LMS, so that their grades can be sent.
        _offer(changes, "list", partial(lms_roster.apply, campus(), person, taught.id, users), imports, always=True)


def _import(person: Person, taught: Class, imports: int) -> None:
    file = st.file_uploader(
        f"An export from Canvas, Moodle, Blackboard or Brightspace, or a list of names and emails: CSV, TSV or xlsx, "
        f"up to {rosters.MAX_ROWS:,} rows",
        key=f"file-{taught.id}-{imports}",
        max_upload_size=rosters.MAX_BYTES // 2**20,
    )
    if file is None:
        st.session_state.pop("roster-read", None)
        return
    kept = st.session_state.get("roster-read", {})  # since a long file takes seconds to read
    if kept.get("file") != file.file_id:
        kept = st.session_state["roster-read"] = {"file": file.file_id, "table": rosters.RosterTable(file.getvalue())}
    used = _columns(kept["table"], file.file_id)
    if kept.get("used") != used:
        kept.update(roster=kept["table"].roster(used), used=used)
    roster = kept["roster"]
    changes = enrolment.preview(campus(), person, taught.id, roster)
    _offer(changes, "file", partial(enrolment.apply, campus(), person, taught.id, roster), imports)


def _offer(changes: Changes, source: str, apply: Callable[..., Changes], imports: int, *, always: bool = False) -> None:
    _preview(changes, source)
    deactivate = bool(changes.missing) and st.checkbox(
        f"Mark the {counted(len(changes.missing), 'student')} not in this {source} as inactive. Their grades are kept."
    )
    if not (changes.added or changes.updated or changes.left or deactivate or always):
        ui.note(f"Importing this {source} would change nothing.")
    elif st.button("Import", f"import-{source}", type="primary"):
        changes = apply(deactivate_missing=deactivate)
        st.session_state["imports"] = imports + 1
        inactive = f", {len(changes.missing):,} marked inactive" if deactivate else ""
        actions.done(f"Imported: {changes.summary}{inactive}.")


def _columns(table: rosters.RosterTable, file_id: str) -> columns.Columns:
    """Show which column became what, with a box for each fact in which to choose another."""
    summary, chosen = st.container(), {}
    if table.header:
        with st.expander("Choose other columns", key=f"columns-{file_id}"):
            for fact, cell in ui.grid(list(columns.FACTS), 3):
                with cell:
                    chosen[fact] = _column(table, fact, f"column-{fact}-{file_id}")
    used = columns.corrected(table.guessed, chosen)
    with summary:
        ui.note("\n".join(table.describe(used)))
    return used


def _column(table: rosters.RosterTable, fact: str, key: str) -> tuple[int, ...]:
    guessed = table.guessed.get(fact, ())
    options = [(at,) for at in range(len(table.header))] + ([guessed] if len(guessed) > 1 else [])
    labels = {number: columns.listed(table.header, where) for number, where in enumerate(options, 1)}
    start = options.index(guessed) + 1 if guessed else 0
    chosen = picker.one(columns.FACTS[fact], {0: "Not read", **labels}, key=key, start=start)
    return options[chosen - 1] if chosen else ()


def _preview(changes: Changes, source: str) -> None:
    counts = {
        "New": len(changes.added),
        "Updated": len(changes.updated),
        "Unchanged": changes.unchanged,
        f"Not in this {source}": len(changes.missing),
        "Rows skipped": len(changes.skipped),
    }
    ui.counts(counts)
    for warning in changes.warnings:
        ui.note(warning, "warning")
    rows = [(_difference(place, details), details) for place, details in changes.updated]
    rows += [("No longer enrolled: will be inactive", place.details) for place in changes.left]
    rows += [("New", details) for details in changes.added]
    rows += [(f"Not in this {source}", place.details) for place in changes.missing]
    if rows:
        roster_table.show([details for _, details in rows], Change=[change for change, _ in rows])
    if changes.skipped:
        with st.container(height=200 if len(changes.skipped) > 8 else "content", border=False):
            ui.small("\n".join(f"Skipped row {number}: {reason}." for number, reason in changes.skipped.items()))


def _difference(place: Member, details: Details) -> str:
    changed = [
        f"{label} was {getattr(place.details, fact) or 'blank'}"
        for fact, label in (roster_table.FACTS | {"lms_id": "Canvas ID"}).items()
        if getattr(place.details, fact) != getattr(details, fact)
    ]
    return "; ".join(changed if place.active else ["Active again", *changed])
