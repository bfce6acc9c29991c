"""People's roster facts as a table."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course.people.members import Details

FACTS = {"name": "Name", "email": "Email", "login": "Login", "student_id": "Student ID", "section": "Section"}


def show(entries: Sequence[Details], **more: list[str]) -> None:
    """The entries, with `more` columns after the name and without the columns that are empty."""
    facts = {label: [getattr(details, fact) for details in entries] for fact, label in FACTS.items()}
    columns = {"Name": facts["Name"], **more, **facts}
    st.dataframe({label: cells for label, cells in columns.items() if any(cells)}, hide_index=True)
