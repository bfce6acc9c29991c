"""One student's quizzes: extending or excusing several at once, and where more time does not help."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import reopening
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Member
from quizkit.course.quizzes import catching_up, quizzes
from quizkit.course.quizzes.catching_up import QuizStanding
from quizkit.errors import Refused
from quizkit.phrases import counted, some
from quizkit.web.shell import actions, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices, date_box


def show(person: Person, taught: Class, place: Member, name: str) -> None:
    standings = catching_up.of_student(campus(), person, taught.id, place.person_id)
    if not standings:
        st.markdown("This class has no quizzes yet.")
        return
    titles = choices.quiz_titles(person, taught)
    st.dataframe([_row(each, titles[each.quiz.id], taught) for each in standings], hide_index=True)
    missed = [each.quiz.id for each in standings if each.missed]
    key = f"{taught.id}-{place.person_id}-{hash(tuple(each.extension for each in standings))}"  # afresh after a change
    chosen = picker.several("Quizzes", titles, key=f"catch-up-{key}", start=missed, placeholder="Choose any number")
    ui.small("The quizzes that they missed are chosen to begin with.")
    due = date_box.ask("New due time", None, taught.zone, f"catch-up-due-{key}", due=True, empty="Needed to extend")
    with st.container(horizontal=True):
        extend = st.button("Extend these", f"extend-{key}", type="primary")
        excuse = taught.role is Role.INSTRUCTOR and st.button("Excuse from these", f"excuse-{key}")
    count = counted(len(chosen), "quiz", "quizzes")
    with st.container(), visit.explained():
        if (extend or excuse) and not chosen:
            raise Refused("Choose at least one quiz.")
        if extend:
            if (moment := due.moment()) is None:
                raise Refused("Give the new due time.")
            catching_up.extend(campus(), person, taught.id, place.person_id, chosen, moment)
            news = f"Extended {count} for {name}, until {times.shown(moment, taught.zone)}."
            actions.done(news + reopening_offer(person, taught, place.person_id))
        if excuse:
            actions.confirm(
                f"Excuse {name} from {count}?",
                f"These leave their total, and they can no longer begin them: {some([titles[id] for id in chosen])}.",
                "Any work is kept. You can undo this under each quiz's Extensions.",
                yes="Yes, excuse them",
                act=lambda asking: catching_up.excuse(campus(), asking, taught.id, place.person_id, chosen),
                done=f"Excused {name} from {count}.",
            )


def _row(standing: QuizStanding, title: str, taught: Class) -> dict[str, str]:
    theirs, own = standing.terms, standing.extension
    states = {"Excused": theirs.excused, "Begun": standing.begun, "Not assigned": not theirs.assigned}
    states |= {"Missed": standing.missed, "Not begun": True}
    return {
        "Quiz": title,
        "Status": next(state for state, holds in states.items() if holds),
        "Due for them": times.shown(theirs.due, taught.zone) if theirs.due and theirs.expected else "",
        "Extension": "" if own.empty else own.described(taught.zone, standing.quiz.plan),
    }


def reopening_offer(person: Person, taught: Class, student_id: int) -> str:
    """A sentence to add after giving more time, if it came too late for any of the student's attempts."""
    ran_out = [
        f"“{quiz.plan.title}”"
        for quiz in quizzes.listed(campus(), person, taught.id)
        if any(each.person_id == student_id for each in reopening.offered(campus(), person, quiz.id))
    ]
    offer = f" They had already run out of time on {', '.join(ran_out)}. You can reopen that in Quiz builder."
    return offer if ran_out else ""


def warn_of_untimed(person: Person, taught: Class, place: Member) -> None:
    """Name the quizzes still ahead of them to which their extra time adds nothing."""
    now = campus().now()
    titles = [
        f"“{each.quiz.plan.title}”"
        for each in catching_up.of_student(campus(), person, taught.id, place.person_id)
        if each.quiz.plan.ends_without_limit and each.terms.expected and not (each.terms.minutes or each.terms.extra)
        if each.terms.closes and now < each.terms.closes
    ]
    if titles:
        advice = "Give more minutes or a later due time under the quiz's Extensions."
        ui.note(f"Extra time adds nothing where there is no time limit: {some(titles)}. {advice}", "warning")
