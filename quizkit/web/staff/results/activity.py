"""Exercises answered, day by day."""

from datetime import timedelta

import streamlit as st

from quizkit.authoring.chart import PALETTE, whole_ticks
from quizkit.course.reports.insights import activity
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results.controls import Viewing


def show(viewing: Viewing) -> None:
    days = activity.by_day(campus(), viewing.person, viewing.selection)
    ui.heading("Exercises answered each day")
    if not days:
        st.caption("Only blank quizzes have been handed in.")
        return
    busiest = max(days, key=lambda each: each.practice + each.quizzes)
    figures = {
        "In practice": f"{sum(each.practice for each in days):,}",
        "In quizzes": f"{sum(each.quizzes for each in days):,}",
        "Busiest day": f"{busiest.day:%a} {busiest.day.day} {busiest.day:%b}",
    }
    ui.numbers(figures.items())
    bars = [
        {"day": str(each.day), "end": str(each.day + timedelta(days=1)), "kind": kind, "base": base, "top": base + n}
        for each in days
        for kind, base, n in (("Practice", 0, each.practice), ("Quizzes", each.practice, each.quizzes))
    ]
    # A bare date is read as UTC, so a UTC scale keeps the browser's own zone out of it.
    axis = {"format": "%-d %b", "tickMinStep": 86_400_000, "tickCount": 8, "grid": False}
    counts = whole_ticks([0, busiest.practice + busiest.quizzes])
    spec = {
        "description": "Exercises answered each day. " + "; ".join(map(": ".join, figures.items())),
        "height": 340,
        "data": {"values": bars},
        "mark": {"type": "rect", "x2Offset": -1, "aria": False},
        "encoding": {
            "x": {"field": "day", "type": "temporal", "scale": {"type": "utc"}, "axis": axis, "title": None},
            "x2": {"field": "end"},
            "y": {"field": "top", "type": "quantitative", "title": "Exercises", "axis": counts},
            "y2": {"field": "base"},
            "color": {"field": "kind", "scale": {"range": PALETTE[:2]}, "legend": {"orient": "bottom", "title": None}},
        },
    }
    st.vega_lite_chart(spec=spec, width="stretch")
    ui.small(f"Days are those of {viewing.taught.zone}. A quiz's answers count when it is handed in.")
