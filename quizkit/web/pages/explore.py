"""Every topic's illustration, with the reading that goes with it."""

import re
from html import escape

import streamlit as st

from quizkit.authoring.topic import Topic
from quizkit.course.answering import syllabus
from quizkit.web.pages import topic_cards
from quizkit.web.player import mount
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus


def show() -> None:
    offered = syllabus.offer(campus(), visit.someone())
    if chosen := st.query_params.get("topic"):
        _topic(offered.topic(chosen), offered)
        return
    ui.title("Explore")
    st.markdown("Each illustration is a small model. Move its controls and watch what follows.")
    if not offered.explorable:
        st.markdown("None is open just now.")
    topic_cards.show(offered.explorable, "explore")


def _topic(topic: Topic, offered: syllabus.Offer) -> None:
    illustration = offered.illustration(topic.id)
    ui.title(topic.title)
    st.markdown(ui.prose(f"{topic.question and f'**{topic.question}**'}\n\n{illustration.setup}"))
    mount.show("illustration", topic=topic.id)
    if topic.primer:
        st.expander("New to this? Read the primer").markdown(ui.prose(topic.primer))
    left, right = st.columns(2, gap="large")
    if topic.equations:
        equations = "\n\n".join(f"$$\n{equation}\n$$" for equation in topic.equations)
        symbols = "\n".join(f"- ${symbol}$: {meaning}" for symbol, meaning in topic.symbols.items())
        left.markdown(f"## The equations\n\n{equations}\n\n{symbols}")
    for heading, text in (("Where it holds", topic.holds), ("Why it matters", topic.matters)):
        if text:
            right.markdown(ui.prose(f"## {heading}\n\n{text}"))
    if person := visit.someone():
        for reading in syllabus.readings(campus(), person, topic.id):
            st.html(f'<p class="qk-text qk-note"><strong>Your instructor suggests:</strong> {_linked(reading)}</p>')
    with st.container(horizontal=True):
        if offered.on(topic.id) and st.button("Practise this topic", type="primary"):
            sitemap.go("practice", topic=topic.id)
        if st.button("All illustrations"):
            sitemap.go("explore")


def _linked(text: str) -> str:
    """`text` as HTML in which only its web addresses are live."""
    pieces = map(escape, re.split(r"(https?://\S*[^\s.,;)])", text))
    return "".join(
        f'<a href="{piece}" target="_blank">{piece}</a>' if at % 2 else piece for at, piece in enumerate(pieces)
    )
