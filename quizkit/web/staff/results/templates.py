"""How each template behaves."""

import streamlit as st

from quizkit.course.reports.insights import templates
from quizkit.course.reports.insights.rates import FEW, LEVEL
from quizkit.course.reports.insights.templates import TemplateReport
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import pictures
from quizkit.web.staff.results.controls import Viewing

_HEADINGS = ("Template", "Right first time", "Students", "Item-rest correlation", "Typical time", "Unreadable")


def show(viewing: Viewing) -> None:
    reports = templates.reports(campus(), viewing.person, viewing.selection)
    ui.heading("Templates, hardest first")
    st.caption(
        f"Success is on first tries with no hint, with a {LEVEL:.0%} interval. The correlation is with success on all "
        f"other templates, and needs {FEW} students: if it is below 0, check the key. Times are from practice. "
        "Much unreadable input suggests an unclear question."
    )
    catalogue = campus().catalogue
    predictions = {id for id, template in catalogue.templates.items() if template.kind == "predict"}
    rows = [
        (catalogue.template_title(each.template) + " (prediction)" * (each.template in predictions), _cells(each))
        for each in reports
    ]
    pictures.table("Templates", _HEADINGS, rows, "lined")


def _cells(report: TemplateReport) -> list[str]:
    success = report.success
    cells = [
        pictures.words(success) + pictures.interval(success) if success else "–",
        f"{report.students:,}",
        "–" if report.item_rest is None else f"{report.item_rest:.2f}",
        "–" if report.seconds is None else "{} min {:02} s".format(*divmod(round(report.seconds), 60)),
        "–" if report.unreadable is None else f"{report.unreadable:.0%}",
    ]
    return [f"<td>{cell}</td>" for cell in cells]
