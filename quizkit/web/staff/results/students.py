"""One student's answered tasks, each of which opens as they saw it."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Role
from quizkit.course.people import members, sections
from quizkit.course.reports import attempts
from quizkit.course.reports.attempts import Placing
from quizkit.course.reports.insights import answered
from quizkit.course.reports.insights.answered import Answered
from quizkit.course.rosters import enrolment
from quizkit.course.work import cards, flags
from quizkit.course.work.tasks import LIVE
from quizkit.phrases import in_words
from quizkit.web.player import mount
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.grades import change_grade
from quizkit.web.staff.results import controls, pictures
from quizkit.web.staff.results.controls import Viewing


def show(viewing: Viewing) -> None:
    person, selection = viewing.person, viewing.selection
    places = [place for place in enrolment.everyone(campus(), person, viewing.taught.id) if place.role is Role.STUDENT]
    if selection.section is not None:
        places = [place for place in places if sections.naming([place.details.section], [selection.section])]
    names = members.labels(places)
    if not names:
        st.markdown("There is no student to show.")
        return
    student = controls.choice("Student", "student", names)
    pager = controls.Pager(answered.PAGE, (student, selection))
    lines, total = answered.of_student(campus(), person, selection, student, pager.page)
    if not total:
        st.markdown(f"They have answered nothing{' that fits these filters' if selection.narrowed else ''}.")
    placings = attempts.of_tasks(campus(), person, viewing.taught.id, [line.task_id for line in lines])
    with st.container(gap="xsmall"):
        for line in lines:
            _line(viewing, line, placings.get(line.task_id))
    pager.show(total)


def one_task(viewing: Viewing, task_id: int) -> None:
    person, taught = viewing.person, viewing.taught
    address = {name: value for name, value in st.query_params.items() if name != "task"}
    st.button("Back", icon=":material/arrow_back:", type="tertiary", on_click=lambda: controls.go(**address))
    card = cards.for_staff(campus(), person, taught.id, task_id)
    with st.container(width=720):
        ui.heading(f"{answered.author(campus(), person, taught.id, task_id)}: {card.title}")
        when = [times.shown(each.at, taught.zone) for each in card.tries[:1]]
        sure = [f"{each.confidence}% sure" for each in card.tries[:1] if each.confidence]
        placing = map(str, attempts.of_tasks(campus(), person, taught.id, [task_id]).values())
        where = "Quiz" if card.in_quiz else "Lecture" if card.reason == LIVE else "Practice"
        ui.small(" · ".join([where, *placing, card.template, *when, *sure]))
        reported = any(flag.task_id == task_id for flag in flags.in_class(campus(), person, taught.id))
        mount.show("report" if reported else "task", task=task_id, class_id=taught.id)
        change_grade.show(person, taught, card)


def _line(viewing: Viewing, line: Answered, placing: Placing | None) -> None:
    title = campus().catalogue.template_title(line.template)
    where = f"{line.quiz or ('Lecture' if line.live else 'Practice')} · {times.shown(line.at, viewing.taught.zone)}"
    if placing:
        where += f" · {placing}"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.html(pictures.row(f"{_outcome(line)} · {title}", where, badge=in_words(line.mistake or "")))
        controls.open_task(line.task_id, "attempt")


def _outcome(line: Answered) -> str:
    if line.credit == 1:
        return "✓ Full credit, in two tries" if line.tries > 1 else "✓ Full credit"
    return f"◐ {float(line.credit):.0%} credit" if line.credit else "✗ No credit"
