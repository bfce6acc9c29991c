"""How hard each template is, and whether strong students do better on it."""

import streamlit as st

from quizkit.course.reports.insights import templates
from quizkit.course.reports.insights.rates import FEW
from quizkit.course.reports.insights.templates import TemplateReport
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import pictures
from quizkit.web.staff.results.controls import Viewing

_HEADINGS = ("Question", "Right first time", "Students", "Strong students do better", "Typical time", "Unreadable")
_AGREES = 0.2  # the least item-rest correlation that counts as clear


def show(viewing: Viewing) -> None:
    reports = templates.reports(campus(), viewing.person, viewing.selection)
    ui.heading("Questions, hardest first")
    st.caption(
        "If strong students do worse on a question than weak ones, check its key. If much of what is typed is "
        "unreadable, the question may be unclear."
    )
    catalogue = viewing.catalogue
    predictions = {id for id, template in catalogue.templates.items() if template.kind == "predict"}
    rows = []
    for report in reports:
        title = catalogue.template_title(report.template)
        rows.append((f"{title} (prediction)" if report.template in predictions else title, _cells(report)))
    pictures.table("Templates", _HEADINGS, rows, "lined")
    st.caption(
        f"{pictures.LEGEND} The number in brackets is the item-rest correlation: between success here and on all other "
        f"questions. It needs {FEW} students. Times are from practice."
    )


def _agreement(correlation: float) -> str:
    word = "Yes" if correlation >= _AGREES else "No, worse" if correlation <= -_AGREES else "Not clearly"
    return f"{word} ({correlation:.2f})"


def _cells(report: TemplateReport) -> list[str]:
    success = report.success
    cells = [
        pictures.words(success) + pictures.interval(success) if success else "–",
        f"{report.students:,}",
        "–" if report.item_rest is None else _agreement(report.item_rest),
        "–" if report.seconds is None else "{} min {:02} s".format(*divmod(round(report.seconds), 60)),
        "–" if report.unreadable is None else f"{report.unreadable:.0%}",
    ]
    return [f"<td>{cell}</td>" for cell in cells]
