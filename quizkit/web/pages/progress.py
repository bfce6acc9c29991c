"""A student's own progress: mastery by topic, recurring mistakes, and calibration."""

from html import escape

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.answering import syllabus
from quizkit.course.study import progress
from quizkit.course.study.mastery import LEVEL, Mastery
from quizkit.course.study.progress import Record
from quizkit.phrases import counted, in_words
from quizkit.web.pages import reliability
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus

_HABITS_SHOWN = 6


def show() -> None:
    person = visit.person()
    record = progress.record(campus(), person)
    ui.title("Progress")
    if record.results:
        right = sum(result.right for result in record.results)
        topics = len({result.topic for result in record.results})
        ui.numbers(
            [
                ("Exercises answered", f"{len(record.results):,}"),
                ("Right first time", f"{right:,}"),
                ("Topics met", str(topics)),
            ]
        )
    else:
        st.markdown("Answer a few exercises, and this page will show what you know and where you slip.")
    sitemap.link("history", "Reopen any past exercise", icon=":material/history:")
    _mastery(person, record)
    _habits(record)
    st.markdown("## Your own calibration")
    if calibration := record.calibration:
        reliability.show(calibration, "You are")
    else:
        st.markdown("Tap how sure you are when you answer, and see here whether your 80% really means 80%.")


def _mastery(person: Person, record: Record) -> None:
    st.markdown("## Mastery")
    title = campus().catalogue.topic_title
    topics = list(dict.fromkeys([*syllabus.offer(campus(), person).topics, *record.mastery]))
    if record.mastery:
        st.caption(
            f"Your chance of a right first try without hints, as a Beta posterior: its mean, and its {LEVEL:.0%} "
            "credible interval. Recent answers count most, and predictions do not count."
        )
        st.html("".join(_row(title(topic), record.mastery[topic]) for topic in topics if topic in record.mastery))
    if waiting := [title(topic) for topic in topics if topic not in record.mastery]:
        ui.small(f"No unaided check answered yet: {'; '.join(waiting)}.")


def _row(title: str, mastery: Mastery) -> str:
    low, high = mastery.interval
    return (
        f'<div class="qk-mastery"><strong>{escape(title)}</strong><span class="qk-small">{mastery.mean:.0%} '
        f"({low:.0%} to {high:.0%}), from {counted(mastery.count, 'answer')}</span>"
        f'<div aria-hidden="true"><i style="left:{low:.1%};width:{high - low:.1%}"></i>'
        f'<b style="left:{mastery.mean:.1%}"></b></div></div>'
    )


def _habits(record: Record) -> None:
    st.markdown("## Mistakes that recur")
    if not record.habits:
        st.markdown("None so far.")
    catalogue = campus().catalogue
    for habit in record.habits[:_HABITS_SHOWN]:
        with st.container(border=True, gap="xsmall"):
            name = in_words(habit.mistake)
            st.markdown(
                f"**{name}**: {habit.count} times, most recently in “{catalogue.template_title(habit.template)}”"
            )
            with st.container(horizontal=True):
                if habit.topic in catalogue.illustrations:
                    label = f"See why: {catalogue.topic_title(habit.topic)}"
                    sitemap.link("explore", label, icon=":material/tune:", topic=habit.topic)
                sitemap.link("practice", "Try one again", icon=":material/refresh:", template=habit.template)
