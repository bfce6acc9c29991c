"""Who has begun a quiz, saved and handed in. It keeps itself up to date, for staff in an exam room."""

from datetime import datetime

import streamlit as st

from quizkit.course.people import members
from quizkit.course.people.classes import Class
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.reports import turnout
from quizkit.course.reports.turnout import LatestAttempt, Stage, Turnout
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices

_SECONDS = 15
_ALWAYS_COUNTED = (Stage.NOT_BEGUN, Stage.UNDER_WAY, Stage.HANDED_IN)


@st.fragment(run_every=_SECONDS)
def show(taught: Class, quiz: Quiz) -> None:
    if (person := visit.someone()) is None:
        st.rerun()
    with visit.explained():
        section = choices.section(person, taught, key=f"turnout-{quiz.id}")
        found = turnout.of_quiz(campus(), person, quiz.id, section)
        counts = found.counts
        stages = [*_ALWAYS_COUNTED, *(stage for stage in Stage if counts[stage] and stage not in _ALWAYS_COUNTED)]
        ui.counts({stage: counts[stage] for stage in stages})
        with st.container():
            for each in found.windows:
                if each.access_code:
                    whose = f" for section {each.name}" if each.name else ""
                    ui.note("", lead=f"Access code{whose}:", typed=each.access_code)
        names = members.names([latest.student for latest in found.seats])
        if rows := [_row(latest, names[latest.student.person_id], found, taught) for latest in found.seats]:
            columns = {heading: [row[heading] for row in rows] for heading in rows[0]}
            st.dataframe({heading: cells for heading, cells in columns.items() if any(cells)}, hide_index=True)
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button("Refresh", f"refresh-{quiz.id}")
            now = found.at.astimezone(taught.zone)
            ui.small(f"As of {now:%H:%M:%S} in {taught.zone}. It refreshes every {_SECONDS} seconds.")


def _row(latest: LatestAttempt, name: str, found: Turnout, taught: Class) -> dict[str, str]:
    plan, today = found.quiz.plan, found.at.astimezone(taught.zone).date()

    def when(moment: datetime | None) -> str:
        if moment is None:
            return ""
        local = moment.astimezone(taught.zone)
        return f"{local:%H:%M:%S}" if local.date() == today else f"{local:%Y-%m-%d %H:%M}"

    return {
        "Name": name,
        "Status": str(latest.stage),
        "Answers saved": "" if latest.saved is None else f"{latest.saved} of {plan.length}",
        "Last saved": when(latest.saved_at),
        "Began": when(latest.started_at),
        "Ends": when(latest.deadline),
        "Handed in": when(latest.handed_in_at),
        "Attempt": str(latest.attempts) if latest.attempts > 1 else "",
        "Section": latest.student.details.section,
        "Login": latest.student.login,
    }
