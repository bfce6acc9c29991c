"""What a student reads, and agrees to, before an attempt begins."""

from datetime import datetime, timedelta

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person
from quizkit.course.answering import assigned, sittings
from quizkit.course.answering.assigned import Assigned
from quizkit.course.quizzes import lateness, scores
from quizkit.phrases import counted, minutes
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus


def begin(person: Person, quiz: Assigned) -> None:
    """Go to the attempt, by way of a dialog if there is anything to read or type first."""
    late = quiz.terms.late_at(campus().now())
    if not quiz.under_way and (quiz.limit or quiz.needs_code or quiz.instructions or late):
        _ask(quiz.quiz_id)
    else:
        sitemap.go("attempt", id=sittings.begin(campus(), person, quiz.quiz_id))


def shortened_time(quiz: Assigned, now: datetime) -> str:
    """As in "12 minutes", if the quiz closes before an attempt begun now would have had its full time."""
    minute = timedelta(minutes=1)
    if quiz.limit and quiz.deadline and quiz.limit - (quiz.deadline - now) >= minute:
        return counted((quiz.deadline - now) // minute, "minute")
    return ""


@st.dialog("Before you begin", dismissible=False)  # or the second half of a double click would close it
def _ask(quiz_id: int) -> None:
    """It may stand open for long, so the student's terms are read again at each press."""
    person, now = visit.someone(), campus().now()
    quiz = next((each for each in assigned.to(campus(), person) if each.quiz_id == quiz_id), None) if person else None
    if person is None or quiz is None:
        st.rerun()
    ui.heading(quiz.title)
    ui.small(quiz.taught_in.label)
    with st.container():
        if quiz.instructions:
            ui.note(quiz.instructions)
        ui.paragraph(" ".join(_conditions(quiz, now)))
        if quiz.terms.late_at(now) and (offer := lateness.offer(quiz.terms, quiz.taught_in.zone, now)):
            ui.note(offer, "warning")
    with st.form(f"beginning-{quiz_id}", border=False):
        code = st.text_input("Access code", max_chars=200, autocomplete="off") if quiz.needs_code else ""
        with st.container(horizontal=True):
            # The key holds what the attempt is worth. If that has dropped since it was shown, the press is ignored.
            key = f"agree-{quiz_id}-{len(quiz.handed_in)}-{quiz.terms.late_percent(now)}"
            agreed = st.form_submit_button("Start the clock" if quiz.limit else "Begin now", type="primary", key=key)
            if st.form_submit_button("Not yet"):
                st.rerun()
    if agreed:
        with visit.explained():
            sitemap.go("attempt", id=sittings.begin(campus(), person, quiz_id, code))


def _conditions(quiz: Assigned, now: datetime) -> list[str]:
    said = [f"It has {counted(quiz.length, 'question')}, for {scores.points(quiz.possible)}."]
    if quiz.obstacle or quiz.terms.homework:
        return said
    if quiz.limit and quiz.deadline:
        if short := shortened_time(quiz, now):
            said.append(f"It closes soon, so you have only {short} of the usual {minutes(quiz.limit)}.")
        else:
            said.append(f"You have {minutes(quiz.limit)}.")
        said.append("The clock cannot be paused, and runs on if you close this page.")
    elif quiz.deadline:
        said.append(f"You can work on it until {times.shown(quiz.deadline, quiz.taught_in.zone)}.")
    attempts = quiz.terms.attempts
    which = f"attempt {len(quiz.handed_in) + 1} of {attempts}, and the {quiz.keep} counts"
    return [*said, f"This is {which if attempts > 1 else 'your only attempt'}."]
