"""More time for single students on one quiz, and reopening the attempts that it came too late for."""

from collections.abc import Mapping, Sequence

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import reopening
from quizkit.course.answering.reopening import RanOut
from quizkit.course.people import members
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.extending import MAX_EXTRA_MINUTES
from quizkit.course.quizzes.quizzes import Extension, Quiz, TakesTime
from quizkit.course.rosters import enrolment
from quizkit.phrases import counted
from quizkit.web.shell import actions, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import date_box


def show(person: Person, taught: Class, quiz: Quiz, ran_out: Sequence[RanOut]) -> None:
    everyone = enrolment.everyone(campus(), person, taught.id)
    names = picker.distinct(members.labels([place for place in everyone if place.role is Role.STUDENT]))
    given = {each.person_id: each for each in quizzes.extensions_on(campus(), person, quiz.id)}
    with st.container():  # always there, so that the boxes below keep their places
        for each in given.values():
            ui.note(_described(each, taught), lead=f"{names.get(each.person_id, 'A former student')}:")
    student = picker.optional("Student", names, key=f"extend-{quiz.id}")
    with st.container(), visit.explained():
        if student is not None:
            _edit(person, taught, quiz, given.get(student, Extension(student, None, 0)), names[student])
    if ran_out:
        _reopen(taught, quiz, ran_out, names)


def _described(extension: Extension, taught: Class) -> str:
    due = [f"due {times.shown(extension.due, taught.zone)}"] if extension.due else []
    more = [f"{counted(extension.extra_minutes, 'minute')} more"] if extension.extra_minutes else []
    return ", ".join(due + more)


def _edit(person: Person, taught: Class, quiz: Quiz, stored: Extension, name: str) -> None:
    key, none = f"{quiz.id}-{stored.person_id}", Extension(stored.person_id, None, 0)
    due = date_box.ask("New due time", stored.due, taught.zone, f"extended-{key}", due=True, empty="The quiz's own")
    minutes = st.number_input(
        "More minutes", 0, MAX_EXTRA_MINUTES, stored.extra_minutes, key=f"more-{key}-{stored.extra_minutes}"
    )
    st.caption(
        "More minutes run past the due time, and classmates' solutions wait for them. Solutions do not wait for a "
        "student who takes the quiz on another day. Extra time on every quiz is set in the roster."
    )
    with st.container(horizontal=True):
        save = st.button("Save the extension", f"save-extension-{key}", type="primary")
        withdraw = st.button("Withdraw it", f"withdraw-{key}", disabled=stored == none)
    if not (save or withdraw):
        return
    wanted = none if withdraw else Extension(stored.person_id, due.moment(), minutes)
    news = f"{name} has no extension." if wanted == none else f"Saved for {name}: {_described(wanted, taught)}."
    try:
        quizzes.extend(campus(), person, quiz.id, wanted, warn=True)
    except TakesTime as warning:
        actions.confirm(
            f"Take time from {name} on “{quiz.plan.title}”?",
            str(warning),
            yes="Yes, take it",
            act=lambda asking: quizzes.extend(campus(), asking, quiz.id, wanted),
            done=news,
        )
        return
    late = any(each.person_id == wanted.person_id for each in reopening.offered(campus(), person, quiz.id))
    actions.done(f"{news} Their attempt had already run out: reopen it below." if late else news)


def _reopen(taught: Class, quiz: Quiz, ran_out: Sequence[RanOut], names: Mapping[int, str]) -> None:
    st.markdown("### Ran out before more time was given")
    for each in ran_out:
        with st.container(horizontal=True, vertical_alignment="center"):
            ui.small(f"{names[each.person_id]}\nRan out on {times.shown(each.ended_at, taught.zone)}")
            if st.button("Reopen", f"reopen-{each.sitting_id}"):
                _confirm(taught, quiz, [each], f"the attempt of {names[each.person_id]}")
    if len(ran_out) > 1 and st.button(f"Reopen all {len(ran_out)}", f"reopen-all-{quiz.id}"):
        _confirm(taught, quiz, ran_out, counted(len(ran_out), "attempt"))


def _confirm(taught: Class, quiz: Quiz, chosen: Sequence[RanOut], which: str) -> None:
    ends = {each.until and times.shown(each.until, taught.zone) for each in chosen}
    if len(ends) > 1:
        until = "Each gets the time that it never had, starting now."
    else:
        until = f"The time runs from now until {end}." if (end := ends.pop()) else "There is no deadline."
    said = [until, "The answers come back as drafts, and what is then handed in counts, even if it scores less."]
    if any(each.could_see.feedback for each in chosen):
        seen = "solutions" if any(each.could_see.solutions for each in chosen) else "verdicts"
        said.append(f"They may already have read the {seen}.")
    actions.confirm(
        f"Reopen {which} at “{quiz.plan.title}”?",
        *said,
        yes="Yes, reopen",
        act=lambda asking: reopening.reopen(campus(), asking, quiz.id, [each.sitting_id for each in chosen]),
        done=f"Reopened {which}.",
    )
