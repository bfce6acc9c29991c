"""The class's predictions against the outcomes, large and without names."""

import math

import streamlit as st

from quizkit.authoring.figure import Figure, Line, Points
from quizkit.course.reports.insights import predictions
from quizkit.phrases import counted
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, pictures
from quizkit.web.staff.results.controls import Viewing

_ACROSS = 3


def show(viewing: Viewing) -> None:
    title = viewing.catalogue.template_title
    options = {id: title(id) for id in predictions.templates(campus(), viewing.person, viewing.selection)}
    if not options:
        st.markdown("Nobody has made a prediction yet. Each topic's practice opens with one.")
        return
    template = controls.choice("Prediction, latest first", "template", options)
    found = predictions.of_template(campus(), viewing.person, viewing.selection, template)
    with st.container(key="projector"):
        ui.title(options[template])
        st.markdown(f"**{found.rate.right:,} of {found.rate.count:,}** predicted what happened in their own variant.")
        outcomes = list(found.choices)
        for outcome, column in ui.grid(outcomes, min(_ACROSS, len(outcomes) or 1)):
            with column.container(border=True, gap="xsmall", height="stretch"):
                _outcome(outcome, found.choices[outcome])
        if pairs := [pair for pair in found.numbers if all(map(math.isfinite, pair))]:
            _scatter(pairs)
        elif not outcomes:
            st.html(pictures.bar(found.rate.share, tone="good"))
        for miss, count in found.misses.items():
            st.html(pictures.row(miss.capitalize(), counted(count, "student"), pictures.bar(count / found.rate.count)))
    if found.rate.few:
        pictures.small_sample(found.rate.count, "student")
    st.caption("Each student's first prediction. No name appears in this view, so it can be projected.")


def _outcome(outcome: str, counts: dict[str, int]) -> None:
    total = sum(counts.values())
    st.markdown(f"Outcome: **{outcome.strip()}**")
    st.caption(f"What {counted(total, 'student')} predicted")
    for option, count in counts.items():
        st.markdown(f"{'✓ ' if option == outcome else ''}{option}: **{count:,}**")
        st.html(pictures.bar(count / total, tone="good" if option == outcome else "plain"))


def _scatter(pairs: list[tuple[float, float]]) -> None:
    """The axes follow the outcomes, so that one wild guess cannot flatten the picture."""
    outcomes, predicted = zip(*pairs, strict=True)
    margin = (max(outcomes) - min(outcomes)) / 2 or abs(outcomes[0]) or 1
    ends = (min(outcomes) - margin, max(outcomes) + margin)
    inside = [min(max(each, ends[0]), ends[1]) for each in predicted]
    marks = [Line(ends, ends, label="Exactly right", faint=True), Points(outcomes, inside, label="A student")]
    over = sum(guess > outcome for outcome, guess in pairs)
    description = f"{over} of {len(pairs)} predictions were above the outcome."
    title = "Predictions against outcomes, with any beyond the axis drawn at its end"
    ui.figure(Figure(title, marks, x_label="Outcome", y_label="Prediction", description=description), height=420)
