"""The LMS page: which courses are linked to the class, and where its grades have got to."""

from collections import Counter
from collections.abc import Sequence

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.lti import courses, grades
from quizkit.course.lti.courses import Course
from quizkit.course.lti.grades import Delivery, DeliveryState
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import scores
from quizkit.phrases import counted
from quizkit.web.shell import actions, sitemap, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import class_choice

_WHY = {
    DeliveryState.WAITING: "It will be sent shortly.",
    DeliveryState.UNKNOWN: "Fetch the roster, or have them open quizkit from the course.",
}


def show() -> None:
    person, taught = class_choice.chosen_class("LMS")
    if taught.role is not Role.INSTRUCTOR:
        st.markdown("The class's instructors look after its link to an LMS.")
        sitemap.link("grades", "See the gradebook", icon=":material/table:")
    elif linked := courses.linked_to(campus(), person, taught.id):
        _grades(person, taught, linked)
        _courses(taught, linked)
    else:
        st.markdown(
            "This class is not linked to a course in Canvas, Moodle, Blackboard or Brightspace. Once it is, students "
            "arrive signed in, and their grades go back by themselves.\n\n"
            "1. Ask whoever runs this server to register your LMS.\n"
            "2. In your course there, add quizkit as an external tool, and open it.\n"
            "3. Choose this class when asked."
        )


def _grades(person: Person, taught: Class, linked: Sequence[Course]) -> None:
    ui.heading("Grades")
    deliveries = grades.of_class(campus(), person, taught.id)
    counts = Counter(each.state for each in deliveries)
    always = (DeliveryState.SENT, DeliveryState.WAITING, DeliveryState.REFUSED)
    shown = [*always, *(state for state in DeliveryState if counts[state] and state not in always)]
    ui.counts({state.value: counts[state] for state in shown})
    held_up = {course.id for course in linked if course.problem}
    for course in linked:
        if course.problem:
            ui.note(f"{course.problem} No grade is lost, and quizkit keeps trying.", "warning", lead=f"{course.label}:")
    refusals = Counter(each.problem for each in deliveries if each.state is DeliveryState.REFUSED)
    for why, count in refusals.most_common(3):
        ui.note(why, "warning", lead=f"{counted(count, 'score')} refused.")
    listed = (DeliveryState.REFUSED, DeliveryState.WAITING, DeliveryState.UNKNOWN)
    unsent = [each for state in listed for each in deliveries if each.state is state]
    if unsent:
        rows = [_row(each, taught, held_up=each.course_id in held_up) for each in unsent]
        st.dataframe(rows, hide_index=True, column_config={"Why": st.column_config.Column(width=900)})
    ui.small("A score is sent once its student can see it, and again whenever it changes.")
    with st.container(horizontal=True):
        st.button("Refresh")
        if (counts[DeliveryState.WAITING] or counts[DeliveryState.REFUSED]) and st.button("Try again now"):
            grades.retry(campus(), person, taught.id)
            actions.done("These grades will be tried again in a moment.")


def _row(delivery: Delivery, taught: Class, *, held_up: bool) -> dict[str, str]:
    score, possible = delivery.cell.score, delivery.cell.out_of
    blank = "Excused" if delivery.excused else "Blank"
    why = delivery.problem or ("Held up by the problem above." if held_up else _WHY.get(delivery.state, ""))
    return {
        "Student": delivery.student.label,
        "For": delivery.activity.title,
        "Score": blank if score is None else f"{scores.shown(score)} of {scores.shown(possible)}",
        "State": delivery.state.value,
        "Why": why + (f" Next try: {times.shown(delivery.retry_at, taught.zone)}." if delivery.retry_at else ""),
    }


def _courses(taught: Class, linked: Sequence[Course]) -> None:
    ui.heading("Linked to")
    for course in linked:
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.text(course.label)
            if st.button("Unlink", f"unlink-{course.id}"):
                _unlink(taught, course)
    st.markdown("To add a quiz, a homework or a topic to the course, add quizkit there as an activity, and choose it.")
    with st.container(horizontal=True):
        sitemap.link("quiz-builder", "Build a quiz", icon=":material/add:")
        sitemap.link("roster", "Get the roster", icon=":material/group:")


def _unlink(taught: Class, course: Course) -> None:
    actions.confirm(
        f"Unlink {course.label} from {taught.title}?",
        "No more grades are sent, and the course's links stop working until an instructor links it again.",
        "Everyone keeps their place and their work, and the LMS keeps the grades that it has.",
        yes="Unlink the course",
        act=lambda asking: courses.unlink(campus(), asking, taught.id, course.id),
        done=f"Unlinked {course.label}.",
    )
