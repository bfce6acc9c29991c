"""Extensions on one quiz, and reopening the attempts that ran out before one was given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import reopening
from quizkit.course.answering.reopening import RanOut
from quizkit.course.people import members, staff
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Member
from quizkit.course.quizzes import quizzes, terms
from quizkit.course.quizzes.extending import MAX_ATTEMPTS, MAX_EXTRA_MINUTES, MAX_MINUTES
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.quizzes import Extension, Quiz
from quizkit.course.rosters import enrolment
from quizkit.phrases import counted
from quizkit.web.shell import actions, number_box, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import date_box, time_loss

_FORMER = "A former student"

_Numbers = Callable[[], dict[str, Any]]  # reads the boxes, and refuses what is not a number in range


def show(person: Person, taught: Class, quiz: Quiz, ran_out: Sequence[RanOut]) -> None:
    everyone = enrolment.everyone(campus(), person, taught.id)
    places = {place.person_id: place for place in everyone if place.role is Role.STUDENT}
    names = picker.distinct(members.labels(list(places.values())))
    given = {each.person_id: each for each in quizzes.extensions_on(campus(), person, quiz.id)}
    with st.container():  # always there, so that the boxes below keep their places
        for each in given.values():
            ui.note(each.described(taught.zone, quiz.plan), lead=f"{names.get(each.person_id, _FORMER)}:")
    if staff.mine(campus(), person, taught.id).grants_extensions:
        hint = "Choose one, for other dates, more time, a retake or an excuse"
        student = picker.optional("Student", names, key=f"extend-{quiz.id}", placeholder=hint)
        with st.container(), visit.explained():
            if student is not None:
                _edit(person, taught, quiz, places[student], given.get(student, Extension(student)), names[student])
        with st.container():
            if ran_out:
                _reopen(taught, quiz, ran_out, names)
    else:
        ui.small("An instructor can let you grant extensions, under Roster.")
    _log(person, taught, quiz, names)


def _edit(person: Person, taught: Class, quiz: Quiz, place: Member, stored: Extension, name: str) -> None:
    plan, key = quiz.plan, f"{quiz.id}-{hash(stored)}"  # the boxes start afresh when what is stored changes
    usual, instructor = terms.of_section(plan, place.details.section), taught.role is Role.INSTRUCTOR
    if not usual.assigned:
        ui.note("This quiz is not assigned to their section. Dates of their own assign it to them.")
    opening = f"As usual: {times.shown(usual.opens, taught.zone) if usual.opens else 'at once'}"
    closing = f"As usual: {times.shown(usual.due, taught.zone) if usual.due else 'never'}"
    left, right = st.columns(2)
    with left:
        opens = date_box.ask("New opening time", stored.opens, taught.zone, f"own-opens-{key}", empty=opening)
    with right:
        due = date_box.ask("New due time", stored.due, taught.zone, f"own-due-{key}", due=True, empty=closing)
    ask_numbers = _homework_numbers if plan.homework else _quiz_numbers
    numbers = ask_numbers(plan, stored, key, instructor)
    excused = st.checkbox("Excused: it leaves their total", stored.excused, f"excused-{key}", disabled=not instructor)
    withdrawn = Extension(stored.person_id)
    if not instructor:  # only an instructor can take back attempts or an excuse
        withdrawn = replace(withdrawn, attempts=stored.attempts, excused=stored.excused)
    with st.container(horizontal=True):
        save = st.button("Save the extension", f"save-extension-{key}", type="primary")
        withdraw = st.button("Withdraw it", f"withdraw-{key}", disabled=stored == withdrawn)
    if withdraw:
        _save(person, taught, quiz, withdrawn, name)
    elif save:
        wanted = Extension(stored.person_id, opens=opens.moment(), due=due.moment(), excused=excused, **numbers())
        _save(person, taught, quiz, wanted, name)


def _quiz_numbers(plan: QuizPlan, stored: Extension, key: str, instructor: bool) -> _Numbers:
    first, second, third = st.columns(3)
    with first:
        limit = f"As usual: {plan.minutes or 'none'}"
        minutes = number_box.ask("Their time limit", stored.minutes, f"own-minutes-{key}", placeholder=limit)
    with second:
        more = number_box.ask("More minutes", stored.extra_minutes or None, f"more-{key}", placeholder="None")
    with third:
        attempts = _attempts_box("Attempts in all", plan.attempts, stored, key, instructor)
    st.caption(
        "For a retake, add an attempt and give new dates. More minutes run past the due time, and classmates' "
        "solutions wait for them. Solutions do not wait for a student who takes the quiz on another day."
    )
    return lambda: {
        "minutes": minutes.whole_or_none(1, MAX_MINUTES),
        "extra_minutes": more.whole_or_none(0, MAX_EXTRA_MINUTES) or 0,
        "attempts": attempts.whole_or_none(1, MAX_ATTEMPTS),
    }


def _homework_numbers(plan: QuizPlan, stored: Extension, key: str, instructor: bool) -> _Numbers:
    if not plan.tries:
        return lambda: {} if instructor else {"attempts": stored.attempts}
    tries = _attempts_box("Tries at each question", plan.tries, stored, key, instructor)
    return lambda: {"attempts": tries.whole_or_none(1, MAX_ATTEMPTS)}


def _attempts_box(label: str, usual: int, stored: Extension, key: str, instructor: bool) -> number_box.TypedNumber:
    hint = f"As usual: {usual}"
    return number_box.ask(label, stored.attempts, f"own-attempts-{key}", placeholder=hint, disabled=not instructor)


def _save(person: Person, taught: Class, quiz: Quiz, wanted: Extension, name: str) -> None:
    def change(asking: Person, warn: bool = False) -> None:
        quizzes.extend(campus(), asking, quiz.id, wanted, warn=warn)

    described = wanted.described(taught.zone, quiz.plan)
    news = f"{name} has no extension." if wanted.empty else f"Saved for {name}: {described}."
    question = f"Take time from {name} on “{quiz.plan.title}”?"
    if time_loss.made_at_once(change, person, question, yes="Yes, take it", done=news):
        ran_out = any(each.person_id == wanted.person_id for each in reopening.offered(campus(), person, quiz.id))
        actions.done(f"{news} Their attempt had already run out: reopen it below." if ran_out else news)


def _log(person: Person, taught: Class, quiz: Quiz, names: Mapping[int, str]) -> None:
    rows = [
        {
            "When": times.in_figures(each.at, taught.zone),
            "By": each.by,
            "Student": names.get(each.person_id, _FORMER),
            "Change": each.what,
        }
        for each in quizzes.changes_on(campus(), person, quiz.id)
    ]
    if rows:
        st.markdown("### Who changed what")
        st.dataframe(rows, hide_index=True)


def _reopen(taught: Class, quiz: Quiz, ran_out: Sequence[RanOut], names: Mapping[int, str]) -> None:
    st.markdown("### Ran out before more time was given")
    for each in ran_out:
        with st.container(horizontal=True, vertical_alignment="center"):
            ui.small(f"{names[each.person_id]}\nRan out on {times.shown(each.ended_at, taught.zone)}")
            if st.button("Reopen", f"reopen-{each.sitting_id}"):
                _confirm_reopening(taught, quiz, [each], f"the attempt of {names[each.person_id]}")
    if len(ran_out) > 1 and st.button(f"Reopen all {len(ran_out)}", f"reopen-all-{quiz.id}"):
        _confirm_reopening(taught, quiz, ran_out, counted(len(ran_out), "attempt"))


def _confirm_reopening(taught: Class, quiz: Quiz, chosen: Sequence[RanOut], which: str) -> None:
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
