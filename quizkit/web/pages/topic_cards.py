"""Topics as cards in their units, each with its picture and a student's progress."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from itertools import groupby

import streamlit as st

from quizkit.authoring.topic import Topic
from quizkit.course.answering.paths import Path, StepState
from quizkit.phrases import counted
from quizkit.web.shell import sitemap
from quizkit.web.shell.server import campus

_FORMULA_CODE_OR_TAG = re.compile(r"(\$[^$]+\$|`[^`]+`)|<")


def picture(topic: Topic) -> str:
    if topic.thumbnail:
        return f'<img class="qk-thumb" alt="" src="{topic.thumbnail}">'
    return f'<span class="qk-thumb" aria-hidden="true">{escape(topic.title[:1])}</span>'


def meter(path: Path) -> str:
    """A piece for each step, and the same in words."""
    pieces = "".join(f'<i class="{step.state}"></i>' for step in path.steps)
    bar = f'<span class="qk-meter" aria-hidden="true">{pieces}</span>' if path.latest else ""
    return f'{bar}<span class="qk-small">{_progress_in_words(path)}</span>'


def _progress_in_words(path: Path) -> str:
    if path.done:
        return "✓ Done"
    if not path.begun:
        return counted(len(path.steps), "exercise")
    done, again = f"{path.count(StepState.DONE)} of {len(path.steps)} done", path.count(StepState.AGAIN)
    return f"{done}, {again} to try again" if again else done


def show(topics: Sequence[Topic], page: str, paths: Mapping[str, Path] = {}) -> None:
    """Each card leads to `page`. It is all one element, and Markdown so that a topic's question may hold a formula."""
    units = _in_units(topics)
    blocks = []
    for number, (unit, in_unit) in enumerate(units, 1):
        theirs = [paths[topic.id] for topic in in_unit if topic.id in paths]
        done = f"{sum(path.done for path in theirs)} of {counted(len(in_unit), 'topic')} done"
        cards = "".join(_card(topic, page, paths.get(topic.id)) for topic in in_unit)
        heading = (
            f'<div class="qk-unit"><span class="qk-number" aria-hidden="true">{number}</span>'
            f'<span role="heading" aria-level="{3 if paths else 2}">{escape(unit or "More topics")}</span>'
            f'<span class="qk-small">{done if any(path.begun for path in theirs) else ""}</span></div>'
        )
        blocks.append(f'{heading if unit or len(units) > 1 else ""}<div class="qk-topics">{cards}</div>')
    # Hidden until the style sheet arrives and shows it, since Markdown may be drawn first.
    st.markdown(f'<div class="qk-units" style="display: none">{"".join(blocks)}</div>', unsafe_allow_html=True)


def _in_units(topics: Sequence[Topic]) -> list[tuple[str, list[Topic]]]:
    """The topics keep their order. If that would split a unit in two, they are all given as one list with no name."""
    runs = [(unit, list(in_unit)) for unit, in_unit in groupby(topics, lambda topic: topic.unit)]
    named = [unit for unit, _ in runs if unit]
    return runs if len(named) == len(set(named)) else [("", list(topics))]


def _card(topic: Topic, page: str, path: Path | None) -> str:
    explorable = page != "explore" and topic.id in campus().catalogue.illustrations
    explore = sitemap.anchor("explore", "Explore", "qk-aside", topic=topic.id) if explorable else ""
    question = _FORMULA_CODE_OR_TAG.sub(lambda found: found[1] or "&lt;", topic.question)
    return (
        f'<div class="qk-topic">{picture(topic)}<div class="qk-about">'
        f"{sitemap.anchor(page, topic.title, 'qk-name', topic=topic.id)}\n\n{question}\n\n"
        f'<div class="qk-foot">{meter(path) if path else ""}{explore}</div></div></div>'
    )
