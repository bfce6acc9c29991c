"""Success by drawn parameter."""

import streamlit as st

from quizkit.course.reports.insights import fairness
from quizkit.course.reports.insights.fairness import LEAST, Fairness, Parameter
from quizkit.phrases import counted
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, pictures
from quizkit.web.staff.results.controls import Viewing

_ACROSS = 3


def show(viewing: Viewing) -> None:
    found = fairness.of_class(campus(), viewing.person, viewing.selection)
    ui.heading("Do some students get harder numbers?")
    _verdict(found)
    if found.parameters:
        _browse(viewing, found)


def _verdict(found: Fairness) -> None:
    made = f"allowing for the {counted(found.comparisons, 'comparison')} made"
    flagged = [each for each in found.parameters if each.flagged]
    for each in flagged:
        worst = min((group for group in each.groups if group.flagged), key=lambda group: group.rate.share)
        ui.note(
            f"With {each.name} at {worst.label}, {worst.rate.share:.0%} are right, against {worst.others.share:.0%} "
            f"otherwise. That is beyond chance, {made}.",
            "warning",
            lead=f"Unfair: {each.name} in {each.template}.",
        )
    if not found.comparisons:
        ui.note(f"A comparison takes {LEAST} unaided first tries on each side.", lead="Too little to tell.")
    elif not flagged:
        ui.note(f"No gap is beyond chance, {made}. A wide interval could still hide one.", lead="Nothing flagged.")


def _browse(viewing: Viewing, found: Fairness) -> None:
    options = {each.template: viewing.catalogue.template_label(each.template) for each in found.parameters}
    template = controls.choice("Template, strongest evidence first", "template", options)
    theirs = [each for each in found.parameters if each.template == template]
    for each, column in ui.grid(theirs, _ACROSS):
        with column.container(border=True, height="stretch"):
            _parameter(each)
    st.caption(f"{pictures.LEGEND} The tick is all other values.")


def _parameter(parameter: Parameter) -> None:
    ui.heading(parameter.name)
    rows = [
        pictures.row(
            group.label[:80],
            pictures.words(group.rate),
            pictures.interval(group.rate, alert=group.flagged, against=group.others.share),
            badge=("Harder" if group.rate.share < group.others.share else "Easier") if group.flagged else "",
        )
        for group in parameter.groups
    ]
    st.html("".join(rows))
