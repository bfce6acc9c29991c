"""A student's own progress: mastery by topic, recurring mistakes, and calibration."""

from collections.abc import Callable
from html import escape

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.answering import paths, syllabus
from quizkit.course.answering.paths import Path
from quizkit.course.study import progress
from quizkit.course.study.mastery import LEVEL, Mastery
from quizkit.course.study.progress import Record
from quizkit.course.work import cards
from quizkit.phrases import counted, in_words
from quizkit.web.pages import calibration_report, topic_cards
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
        ui.counts({"Exercises answered": len(record.results), "Right first time": right, "Topics met": topics})
    else:
        st.markdown("Answer a few exercises, and this page will show what you know and where you slip.")
    sitemap.link("history", "Reopen any past exercise", icon=":material/history:")
    offered = syllabus.offer(campus(), person)
    _mastery(person, record, offered.catalogue.topic_title)
    _habits(person, record, offered)
    _calibration(record)


def _mastery(person: Person, record: Record, title: Callable[[str], str]) -> None:
    st.markdown("## How each topic is going")
    theirs = {path.topic: path for path in paths.mine(campus(), person).every()}
    topics = list(dict.fromkeys([*theirs, *record.mastery]))
    begun = [topic for topic in topics if topic in record.mastery or (topic in theirs and theirs[topic].begun)]
    if begun:
        rows = "".join(
            _topic_row(topic, title(topic), theirs.get(topic), record.mastery.get(topic, Mastery())) for topic in begun
        )
        st.html(f'<ul class="qk-rows">{rows}</ul>')
    if waiting := [title(topic) for topic in topics if topic not in begun]:
        ui.small(f"Not started: {' · '.join(waiting)}" if begun else "You have not started a topic yet.")
    if record.mastery:
        with st.expander("The statistics behind these words"):
            st.markdown(
                "The dot is our estimate of your chance of getting a new exercise right first time, without hints. "
                f"We are {LEVEL:.0%} sure that the true chance lies in the band, which narrows as you answer more. "
                "Recent answers count most, and predictions do not count. In the course's terms, these are the mean "
                "and the credible interval of a Beta posterior."
            )
            estimated = [topic for topic in topics if topic in record.mastery]
            st.html("".join(_estimate_row(title(topic), record.mastery[topic]) for topic in estimated))


def _topic_row(topic: str, title: str, path: Path | None, mastery: Mastery) -> str:
    """A topic with no `path` is not on offer just now."""
    name = sitemap.anchor("practice", title, "qk-name", topic=topic) if path else f"<strong>{escape(title)}</strong>"
    return f"<li>{name}<span>{mastery.in_words}</span>{topic_cards.meter(path) if path and path.begun else ''}</li>"


def _calibration(record: Record) -> None:
    st.markdown("## Are you right as often as you think?")
    if not (calibration := record.calibration):
        st.markdown("Tap how sure you are when you answer, and see here whether your 80% really means 80%.")
        return
    calibration_report.verdict(calibration, "You are")
    st.markdown(
        "\n".join(
            f"- When you were **{level.confidence:.0%}** sure, you got {level.right} of {level.count} right."
            for level in calibration.levels
        )
    )
    with st.expander("The statistics behind your calibration"):
        calibration_report.diagram(calibration)


def _estimate_row(title: str, mastery: Mastery) -> str:
    low, high = mastery.interval
    return (
        f'<div class="qk-mastery"><strong>{escape(title)}</strong><span class="qk-small">About {mastery.mean:.0%} '
        f"(likely {low:.0%} to {high:.0%}), from {counted(mastery.count, 'answer')}</span>"
        f'<div aria-hidden="true"><i style="left:{low:.1%};width:{high - low:.1%}"></i>'
        f'<b style="left:{mastery.mean:.1%}"></b></div></div>'
    )


def _habits(person: Person, record: Record, offered: syllabus.Offer) -> None:
    st.markdown("## Mistakes that you keep making")
    if not record.habits:
        st.markdown("None so far.")
    catalogue = offered.catalogue
    for habit in record.habits[:_HABITS_SHOWN]:
        with st.container(border=True, gap="xsmall"):
            where, feedback = f"{habit.count} times", ""
            if habit.template not in catalogue.secret_ids:
                where += f", most recently in “{catalogue.template_title(habit.template)}”"
                feedback = progress.mistake_feedback(cards.own(campus(), person, habit.task_id))
            st.html(f'<p class="qk-text"><strong>{escape(in_words(habit.mistake))}</strong>: {escape(where)}</p>')
            if feedback:
                st.markdown(ui.prose(feedback))
            with st.container(horizontal=True):
                if feedback:  # which may speak of that exercise's numbers
                    sitemap.link("history", "Open that exercise", icon=":material/history:", task=habit.task_id)
                if any(topic.id == habit.topic for topic in offered.explorable):
                    label = f"See why: {ui.literal(catalogue.topic_title(habit.topic))}"
                    sitemap.link("explore", label, icon=":material/tune:", topic=habit.topic)
                if habit.template in offered.templates:
                    sitemap.link("practice", "Try one again", icon=":material/refresh:", template=habit.template)
