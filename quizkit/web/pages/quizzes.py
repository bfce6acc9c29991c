"""A student's quizzes: those set by an instructor, and practice quizzes on demand."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person
from quizkit.course.answering import assigned, syllabus
from quizkit.course.answering.assigned import Assigned, HandedIn
from quizkit.course.quizzes import lateness, scores
from quizkit.course.study import practice_quizzes
from quizkit.phrases import counted, minutes
from quizkit.web.pages import begin_dialog
from quizkit.web.shell import number_box, picker, sitemap, ui, visit
from quizkit.web.shell.server import campus


def show() -> None:
    person = visit.person()
    ui.title("Quizzes")
    theirs = assigned.to(campus(), person)
    if wanted := visit.number("quiz"):  # as an LMS's link asks
        if named := [quiz for quiz in theirs if quiz.quiz_id == wanted]:
            with st.container(border=True):
                _assigned(person, named[0])
            sitemap.link("quizzes", "All your quizzes", icon=":material/list:")
            return
        ui.note("The quiz in that link is not assigned to you.", "warning")
    if theirs:
        st.markdown("## From your instructor")
    for quiz in theirs:
        with st.container(border=True):
            _assigned(person, quiz)
    _practice_quizzes(person)
    if not theirs:
        sitemap.link("profile", "In a class? Join it with its code", icon=":material/school:")


def _assigned(person: Person, quiz: Assigned) -> None:
    used, attempts = len(quiz.handed_in) + bool(quiz.under_way), quiz.terms.attempts
    ui.heading(quiz.title)
    facts = [quiz.taught_in.label, counted(quiz.length, "question"), scores.points(quiz.possible)]
    if quiz.limit:
        facts.append(minutes(quiz.limit))
    which = f" (the {quiz.keep} counts)" if attempts > 1 else ""
    facts.append(_tries(quiz) if quiz.terms.homework else f"{used} of {counted(attempts, 'attempt')} used{which}")
    if quiz.needs_code:
        facts.append("Needs an access code")
    ui.small("\n".join([" · ".join(facts), *_times(quiz)]))
    _late(quiz)
    if quiz.terms.excused and (quiz.handed_in or quiz.under_way):
        st.markdown("It does not count towards your total, since you are excused.")
    elif quiz.score is not None:
        late = " (with late work)" if quiz.late else ""
        st.markdown(f"**Your score: {scores.shown(quiz.score)} out of {scores.shown(quiz.possible)}**{late}")
    elif quiz.handed_in:
        st.markdown("Handed in. Your score has not been released yet.")
    if quiz.corrections:
        ui.small("\n".join(quiz.corrections))
    with st.container(horizontal=True, vertical_alignment="center"):
        if quiz.under_way or not quiz.obstacle:
            label = "Resume" if quiz.under_way else "Begin another attempt" if used else "Begin"
            if st.button(label, f"begin-{quiz.quiz_id}-{len(quiz.handed_in)}", type="primary"):
                with visit.explained():
                    begin_dialog.begin(person, quiz)
        else:
            st.caption(quiz.obstacle, width="content")
        for number, attempt in enumerate(quiz.handed_in, 1):
            label = "Review" if quiz.terms.homework else f"Review attempt {number}{_outcome(quiz, attempt)}"
            sitemap.link("attempt", label, icon=":material/visibility:", id=attempt.sitting_id)


def _tries(quiz: Assigned) -> str:
    tries = quiz.terms.tries
    return f"Homework, with {counted(tries, 'try', 'tries') if tries else 'unlimited tries'} at each question"


def _late(quiz: Assigned) -> None:
    """What late work is worth, to anyone who could still do some."""
    terms, now = quiz.terms, campus().now()
    could_work = terms.homework or len(quiz.handed_in) + bool(quiz.under_way) < terms.attempts
    if could_work and not terms.excused and (offer := lateness.offer(terms, quiz.taught_in.zone, now)):
        if terms.late_at(now):
            ui.note(offer, "warning")
        else:
            ui.small(offer)


def _times(quiz: Assigned) -> list[str]:
    terms, zone, now = quiz.terms, quiz.taught_in.zone, campus().now()
    if terms.excused and not quiz.under_way:
        return []
    lines = [f"Opens {times.shown(terms.opens, zone)}"] if terms.opens and terms.opens > now else []
    if terms.due:
        lines.append(f"Due {times.shown(terms.due, zone)}")
    if quiz.under_way and quiz.deadline and not terms.homework:
        lines.append(f"Your attempt is handed in for you on {times.shown(quiz.deadline, zone)}.")
    if quiz.under_way or len(quiz.handed_in) >= terms.attempts or (terms.last_chance and now >= terms.last_chance):
        return lines
    if terms.due and terms.extra and now < terms.due:
        until = times.shown(terms.due + terms.extra, zone)
        lines.append(f"Begin before then. With your extra time, you can go on until {until}.")
    if not quiz.obstacle and (left := begin_dialog.shortened_time(quiz, now)):
        lines.append(f"The quiz closes soon. If you begin now, you have {left}.")
    return lines


def _outcome(quiz: Assigned, attempt: HandedIn) -> str:
    """With several attempts, each one's score and whether it is the one that counts."""
    if len(quiz.handed_in) == 1:
        return ""
    score = "" if attempt.score is None else f": {scores.shown(attempt.score)} out of {scores.shown(quiz.possible)}"
    score += lateness.mark(attempt.late_percent)
    return f"{score} **(counts)**" if attempt.counts else score


def _practice_quizzes(person: Person) -> None:
    st.markdown("## Practice quiz\n\nNew numbers every time, and no marks at stake.")
    offered = syllabus.offer(campus(), person)
    with st.container(border=True):
        titles = {id: offered.catalogue.topic_title(id) for id in offered.topics}
        topics = picker.several("Topics", titles, key="practice-topics", placeholder="All topics")
        wanted = number_box.ask("Questions", 5, "practice-length", width=160)
        with st.container(horizontal=True):
            start, recommend = st.button("Start the quiz", type="primary"), st.button("Recommended")
        st.caption("“Recommended” chooses for you: what is due for review, weak topics, and mistakes that recur.")
        with visit.explained():
            if start or recommend:
                length = wanted.whole(1, practice_quizzes.MAX_LENGTH)
                if start:
                    sitting_id = practice_quizzes.on_topics(campus(), person, topics or offered.topics, length)
                else:
                    sitting_id = practice_quizzes.recommended(campus(), person, length)
                sitemap.go("practice-quiz", id=sitting_id)
    zone = visit.zone(person)
    for quiz in practice_quizzes.latest(campus(), person):
        state = "Review" if quiz.finished == quiz.length else f"Resume ({quiz.finished} of {quiz.length} done)"
        sitemap.link(
            "practice-quiz", f"{state}: {times.shown(quiz.started_at, zone)}", icon=":material/history:", id=quiz.id
        )
