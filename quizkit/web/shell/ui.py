"""Small pieces of page. Those that take users' text escape it into HTML, since Streamlit's own read it as Markdown."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from importlib import resources
from typing import Literal, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from quizkit.authoring.chart import chart
from quizkit.authoring.figure import Figure

Tone = Literal["info", "good", "bad", "warning"]
T = TypeVar("T")


def asset(name: str) -> str:
    return (resources.files("quizkit.web") / "assets" / name).read_text(encoding="utf-8")


LOGO, ADDRESS_SCRIPT, FORM_SCRIPT = map(asset, ("logo.svg", "address.js", "submit-once.js"))
SCRIPT = "".join(map(asset, ("page.js", "presses.js", "refusals.js", "unsaved.js")))
STYLE = asset("page.css") + asset("topics.css")

_FORMULA_ALONE = re.compile(r"^[ \t]*\$\$\s*([^$]+?)\s*\$\$[ \t]*$", re.MULTILINE)


def prose(markdown: str) -> str:
    """An author's Markdown for Streamlit, which centres a formula only when its $$ stand on lines of their own."""
    return _FORMULA_ALONE.sub(r"$$\n\1\n$$", markdown)


def title(text: str) -> None:
    st.html(f'<h1 class="qk-text">{escape(text)}</h1>')


def heading(text: str) -> None:
    st.html(f'<h2 class="qk-text">{escape(text)}</h2>')


def subheading(text: str) -> None:
    st.html(f'<h3 class="qk-text">{escape(text)}</h3>')


def paragraph(text: str) -> None:
    st.html(f'<p class="qk-text">{escape(text)}</p>')


def small(text: str) -> None:
    st.html(f'<p class="qk-text qk-small">{escape(text)}</p>')


def note(text: str, tone: Tone = "info", *, lead: str = "", typed: str = "") -> None:
    """A coloured note: `lead` in bold, then what someone `typed`, then `text`."""
    pieces = (lead and f"<strong>{escape(lead)}</strong>", typed and f"<code>{escape(typed)}</code>", escape(text))
    role = "alert" if tone in ("bad", "warning") else "status"
    st.html(f'<div class="qk-text qk-note {tone}" role="{role}">{" ".join(filter(None, pieces))}</div>')


def numbers(pairs: Iterable[tuple[str, str]]) -> None:
    """Tiles, each a label and its value."""
    tiles = "".join(f"<div><dt>{escape(label)}</dt><dd>{escape(value)}</dd></div>" for label, value in pairs)
    st.html(f'<dl class="qk-figures">{tiles}</dl>')


def counts(by_label: Mapping[str, int]) -> None:
    numbers((label, f"{count:,}") for label, count in by_label.items())


def grid(things: Sequence[T], across: int) -> Iterator[tuple[T, DeltaGenerator]]:
    """Each thing with its column, a row at a time, so that a phone stacks them in order."""
    for start in range(0, len(things), across):
        yield from zip(things[start : start + across], st.columns(across), strict=False)


def figure(shown: Figure, *, height: int = 240) -> None:
    st.html(f'<p class="qk-text"><strong>{escape(shown.title)}</strong></p>')
    st.vega_lite_chart(spec=chart(shown, height=height), width="stretch")


def literal(text: str) -> str:
    """Someone's text, escaped for a place that is read as Markdown, such as a link's label or a tooltip."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)


def tick_box(label: str, ticked: bool, key: str, hint: str, *, disabled: bool = False) -> bool:
    """A checkbox with a hint under it. A press on Streamlit's own help sign would tick the box."""
    with st.container(gap=None):
        ticked = st.checkbox(label, ticked, key, disabled=disabled)
        small(hint)
    return ticked
