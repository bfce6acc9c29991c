"""Text that arrived too late to count: the Grades page's list of it, and what is shown beside one question."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.corrections import by_hand, late
from quizkit.course.corrections.late import Acceptance, LateAnswer
from quizkit.course.people.classes import Class
from quizkit.phrases import counted
from quizkit.web.shell import picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import correction_form


def show(person: Person, taught: Class) -> None:
    arrived = late.in_class(campus(), person, taught.id)
    if not arrived:
        st.markdown("No text has arrived after an attempt ended. If any does, it is kept here and not counted.")
        return
    st.markdown("This text arrived after its attempt had ended. It counts only if an instructor accepts it.")
    st.dataframe([_row(each, taught) for each in arrived], hide_index=True)
    waiting = [each for each in arrived if not each.accepted]
    if waiting and taught.role is Role.INSTRUCTOR:
        labels = {each.sitting_id: _attempt(each, taught) for each in waiting}
        with st.container(border=True), visit.explained():
            if chosen := picker.optional("Accept all the late text of one attempt", labels, key="late-attempt"):
                wanted = Acceptance(tuple(each.task_id for each in waiting if each.sitting_id == chosen))
                correction_form.show(by_hand, person, taught, wanted, "late", "Accept the late text")
        st.caption("To accept it for one question only, open the student's attempt under Results.")


def for_task(person: Person, taught: Class, task_id: int) -> None:
    for each in late.in_class(campus(), person, taught.id, task_id):
        form_id = f"late-{task_id}"
        when = f"It arrived on {times.shown(each.arrived_at, taught.zone)}, {_delay(each)} after the attempt ended."
        lead = "Late text, accepted." if each.accepted else "Late text, not counted."
        ui.note(when, "good" if each.accepted else "warning", lead=lead, typed=_joined(each.texts))
        if each.accepted:
            ui.small(f"Handed in on time: {_joined(each.handed_in)}")
        elif taught.role is Role.INSTRUCTOR:
            with st.expander("Accept this late text"), visit.explained():
                correction_form.show(by_hand, person, taught, Acceptance((task_id,)), form_id, "Accept the late text")


def _attempt(each: LateAnswer, taught: Class) -> str:
    return f"{each.student.label} · {each.quiz.plan.title} · {times.shown(each.ended_at, taught.zone)}"


def _row(each: LateAnswer, taught: Class) -> dict[str, str]:
    return {
        "Student": each.student.label,
        "Quiz": each.quiz.plan.title,
        "Question": each.title,
        "Handed in": _joined(each.handed_in),
        "Late text": _joined(each.texts),
        "Arrived": f"{each.arrived_at.astimezone(taught.zone):%Y-%m-%d %H:%M:%S}",
        "Late by": _delay(each),
        "Accepted": "Yes" if each.accepted else "No",
    }


def _joined(texts: tuple[str, ...]) -> str:
    return " | ".join(text.strip() or "(blank)" for text in texts)


def _delay(each: LateAnswer) -> str:
    seconds = (each.arrived_at - each.ended_at).total_seconds()
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return counted(round(seconds / length), unit)
    return counted(round(seconds), "second")
