"""Pictures made of HTML, which wrap on a phone and read aloud as text. Every text given here is escaped."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib import resources

import streamlit as st

from quizkit.course.reports.insights.examples import Example
from quizkit.course.reports.insights.rates import LEVEL, Rate
from quizkit.phrases import counted
from quizkit.web.shell import ui
from quizkit.web.staff.results import controls

STYLE = (resources.files("quizkit.web.staff.results") / "results.css").read_text(encoding="utf-8")
LEGEND = (
    "A dot is the share of answers that were right first time, with no hint. "
    f"Its band is where the true share is likely to be: a {LEVEL:.0%} interval."
)


def words(rate: Rate) -> str:
    return f"{rate.share:.0%} right, of {f'only {rate.count}' if rate.few else f'{rate.count:,}'}"


def interval(rate: Rate, *, alert: bool = False, against: float | None = None) -> str:
    """A dot within its interval on a track from 0 to 100%, and a tick at what it is compared `against`."""
    low, high = rate.interval
    tick = "" if against is None else f'<u style="left:{against:.1%}"></u>'
    looks = (" alert" if alert else "") + (" few" if rate.few else "")
    likely = f"Likely {low:.0%} to {high:.0%}"
    return (
        f'<div class="qk-track{looks}" role="img" aria-label="{likely}" title="{likely}">'
        f'<i style="left:{low:.1%};width:{high - low:.1%}"></i>{tick}<b style="left:{rate.share:.1%}"></b></div>'
    )


def bar(share: float, *, tone: str = "") -> str:
    return f'<div class="qk-track solid {tone}" aria-hidden="true"><i style="width:{share:.1%}"></i></div>'


def row(label: str, detail: str, picture: str = "", *, badge: str = "") -> str:
    """`picture` is HTML from `interval` or `bar`."""
    badge = badge and f' <span class="qk-badge">{escape(badge)}</span>'
    return (
        f'<div class="qk-row"><span class="qk-text"><strong>{escape(label)}</strong>{badge}</span>'
        f'<span class="qk-text qk-small">{escape(detail)}</span>{picture}</div>'
    )


def table(caption: str, headings: Iterable[str], rows: Iterable[tuple[str, Sequence[str]]], style: str) -> None:
    """Each row is its heading, and the HTML of its cells."""
    head = "".join(f'<th scope="col"><span>{escape(heading)}</span></th>' for heading in headings)
    body = "".join(f'<tr><th scope="row">{escape(name)}</th>{"".join(cells)}</tr>' for name, cells in rows)
    st.html(
        f'<div class="qk-scroll" tabindex="0" role="region" aria-label="{escape(caption)}">'
        f'<table class="qk-table {style}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'
    )


def examples(shown: Iterable[Example], key: str) -> None:
    for number, each in enumerate(shown):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            example(each)
            controls.open_task(each.task_id, f"{key}-{number}")


def example(shown: Example) -> None:
    if shown.chosen:
        st.caption(f"Chose “{shown.text}”, not “{shown.key}”")
    else:
        typed, wanted = (f"<code>{escape(text[:120])}</code>" for text in (shown.text, shown.key))
        st.html(f'<p class="qk-text qk-small">Answered {typed}, not {wanted}</p>')


def small_sample(count: int, noun: str) -> None:
    ui.note(f"This rests on only {counted(count, noun)}, so read it as a hint.", "warning", lead="Small sample.")
