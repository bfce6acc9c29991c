"""The front page."""

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.answering import assigned, syllabus
from quizkit.course.people import classes
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus


def show() -> None:
    person, catalogue = visit.someone(), campus().catalogue
    ui.title("Predict first. Then see.")
    st.markdown(
        "Exercises on Bayesian machine learning, with new numbers every time. Commit to a prediction, watch the "
        "illustration play it out, then check that you can work it out yourself."
    )
    if person is None:
        visit.ways_in("/practice")
        topics = [topic for topic in catalogue.topics if catalogue.templates_on(topic)]
    else:
        _next_steps(person)
        topics = syllabus.offer(campus(), person).topics
    st.markdown("## Topics")
    for topic, column in ui.grid(list(map(catalogue.topic, topics)), 2):
        with column.container(border=True, height="stretch", gap="xsmall"):
            st.markdown(f"**{topic.title}**  \n{topic.question}")
            with st.container(horizontal=True):
                sitemap.link("practice", "Practise", icon=":material/edit:", topic=topic.id)
                if topic.id in catalogue.illustrations:
                    sitemap.link("explore", "Explore", icon=":material/tune:", topic=topic.id)


def _next_steps(person: Person) -> None:
    with st.container(horizontal=True):
        if st.button("Start practising", type="primary"):
            sitemap.go("practice")
        if st.button("Take a practice quiz"):
            sitemap.go("quizzes")
        if classes.taught(campus(), person):
            if st.button("See class results"):
                sitemap.go("results")
        elif person.role is Role.INSTRUCTOR and st.button("Create a class"):
            sitemap.go("classes")
    if waiting := [
        quiz for quiz in assigned.to(campus(), person) if quiz.under_way or not (quiz.obstacle or quiz.handed_in)
    ]:
        sitemap.link("quizzes", f"**Quizzes waiting for you: {len(waiting)}**", icon=":material/assignment:")
