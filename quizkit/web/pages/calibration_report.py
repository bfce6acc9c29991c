"""Whether stated confidence matches success, for one student or a class: in a sentence, and as a diagram."""

import streamlit as st

from quizkit.authoring.figure import Figure, Line, Points, Spans
from quizkit.course.study.confidence import ENOUGH, Calibration
from quizkit.course.study.mastery import LEVEL
from quizkit.web.shell import ui


def verdict(calibration: Calibration, who_is: str) -> None:
    """`who_is` opens its sentence, as in "You are"."""
    if not calibration.enough:
        ui.note(
            f"This needs {ENOUGH} answers with a “how sure” rating, and has {calibration.count} so far.",
            lead="Too little to tell.",
        )
    elif calibration.lean:
        gap = "The “how sure” ratings and the share of right answers are further apart than luck would explain."
        ui.note(gap, "warning", lead=f"{who_is} {calibration.lean}.")
    elif calibration.matches:
        ui.note("So far, answers are right about as often as their “how sure” rating says.", "good")
    else:
        apart = f"{100 * calibration.ece:.0f} percentage points apart on average"
        ui.note(
            f"The “how sure” ratings and the share of right answers are {apart}. That may be luck.",
            lead="Not clear yet.",
        )


def diagram(calibration: Calibration) -> None:
    levels = calibration.levels
    stated, rates = [level.confidence for level in levels], [level.right / level.count for level in levels]
    counts = "; ".join(f"at {level.confidence:.0%} sure, {level.right} of {level.count} right" for level in levels)
    marks = [
        Line([0, 1], [0, 1], label="Perfect calibration", faint=True),
        Spans(stated, [level.low for level in levels], [level.high for level in levels], label=f"{LEVEL:.0%} interval"),
        Points(stated, rates, label="Share right"),
    ]
    ui.figure(
        Figure(
            "Confidence against success",
            marks,
            description=f"Reliability diagram: {counts}.",
            x_range=(0, 1),
            y_range=(0, 1),
            x_label="Stated confidence",
            y_label="Share right first time",
        )
    )
    st.caption(f"{counts.capitalize()}. Points below the diagonal show overconfidence.")
    scores = {"Brier score (0 is best)": calibration.brier, "ECE (0 is best)": calibration.ece}
    ui.numbers([("Answers", f"{calibration.count:,}"), *((label, f"{score:.3f}") for label, score in scores.items())])
