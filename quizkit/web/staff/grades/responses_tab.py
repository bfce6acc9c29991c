"""Every response in the class, a page at a time."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.people import members
from quizkit.course.people.classes import Class
from quizkit.course.reports import attempts, responses
from quizkit.course.reports.attempts import Placing
from quizkit.course.rosters import enrolment
from quizkit.lms.responses import decimal
from quizkit.web.http import downloads
from quizkit.web.shell import picker, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices

_LETTER_WIDTH = 7


def show(person: Person, taught: Class) -> None:
    left, right = st.columns(2)
    with left:
        everyone = enrolment.everyone(campus(), person, taught.id)
        enrolled = [each for each in everyone if each.role is Role.STUDENT]
        student = choices.member("Student", enrolled, "Everyone", key=f"responses-student-{taught.id}")
    with right:
        titles = choices.quiz_titles(person, taught)
        quiz_id = picker.optional("Quiz", titles, key="responses-quiz", placeholder="All quizzes, and practice")
    person_id = student.person_id if student else None
    # For each press of Older, the id of the oldest response that was in view.
    page_starts: list[int] = st.session_state.setdefault(f"responses-{taught.id}-{person_id}-{quiz_id}", [])
    before = page_starts[-1] if page_starts else None
    rows, older = responses.page(campus(), person, taught.id, before=before, person_id=person_id, quiz_id=quiz_id)
    if not rows and not page_starts:
        st.markdown("No answers yet. Practice appears here at once, and a quiz when it is handed in.")
        return
    placings = attempts.of_tasks(campus(), person, taught.id, {row.item_id for row in rows})
    names = members.names(everyone)
    table = [_row(row, names.get(row.person_id, row.name), taught, placings.get(row.item_id)) for row in rows]
    longest = max((len(str(row["Student"])) for row in table), default=0)  # or what tells namesakes apart is cut off
    looks = {"Student": st.column_config.Column(width=_LETTER_WIDTH * min(max(longest, 12), 80))}
    st.dataframe(table, hide_index=True, placeholder="", column_config=looks)
    first = len(page_starts) * responses.PAGE
    ui.small(f"Responses {first + 1:,} to {first + len(rows):,}, newest first. Times are in {taught.zone}.")
    with st.container(horizontal=True):
        if older or page_starts:
            if st.button("Newer", disabled=not page_starts):
                del page_starts[-1:]
                st.rerun()
            if st.button("Older", disabled=not older) and older:
                page_starts.append(rows[-1].response_id)
                st.rerun()
        downloads.responses_link(taught)


def _row(row: responses.Response, student: str, taught: Class, placing: Placing | None) -> dict[str, object]:
    return {
        "Time": times.in_figures(row.time, taught.zone),
        "Student": student,
        "Template": row.template,
        "Answer": row.text,
        "Status": row.status,
        "Score": float(decimal(row.score)),
        "Mistake": row.mistake,
        "In": row.quiz or row.mode,
        "Attempt": str(placing or ""),
        "Part": row.part,
        "Try": row.attempt,
        "Draws": row.draws,
        "Login": row.login,
        "Correction": row.correction,
    }
