"""Students by topics, coloured by mastery."""

import streamlit as st

from quizkit.course.reports.insights import mastery_map
from quizkit.course.study.mastery import LEVEL, Mastery
from quizkit.phrases import counted
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, pictures
from quizkit.web.staff.results.controls import Viewing

_FEW = 3  # answers
_CROWDED = 9  # topics, beyond which their headings are turned on end


def show(viewing: Viewing) -> None:
    pager = controls.Pager(mastery_map.PAGE, viewing.selection)
    found = mastery_map.of_class(campus(), viewing.person, viewing.selection, pager.page)
    ui.heading("Mastery by student and topic")
    st.caption(
        "Each student's percent chance of a right first try, weakest student first. Orange is under 50 and blue is "
        f"over. A dashed cell rests on fewer than {_FEW} answers, and an empty one on none."
    )
    headings = ["Student", *map(viewing.catalogue.topic_title, found.topics)]
    width = f"width:{80 / max(1, len(found.topics)):.1f}%"
    rows = [(row.name, [_cell(row.mastery.get(topic), width) for topic in found.topics]) for row in found.rows]
    pictures.table("Mastery map", headings, rows, "map crowded" if len(found.topics) > _CROWDED else "map")
    pager.show(found.students)


def _cell(mastery: Mastery | None, width: str) -> str:
    if mastery is None:
        return f'<td style="{width}"></td>'
    low, high = mastery.interval
    tint = f"rgb({'224 112 26' if mastery.mean < 0.5 else '59 125 221'} / {0.05 + 1.6 * abs(mastery.mean - 0.5):.2f})"
    detail = f"{LEVEL:.0%} interval {low:.0%} to {high:.0%}, from {counted(mastery.count, 'answer')}"
    few = "few" if mastery.count < _FEW else ""
    return f'<td class="{few}" style="{width};background:{tint}" title="{detail}">{100 * mastery.mean:.0f}</td>'
