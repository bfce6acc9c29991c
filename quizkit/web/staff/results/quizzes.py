"""Each quiz's scores, completion and reliability."""

import statistics

import streamlit as st

from quizkit.authoring.figure import Bars, Figure
from quizkit.course.quizzes import scores
from quizkit.course.reports.insights import quiz_scores
from quizkit.course.reports.insights.quiz_scores import BINS, QuizReport
from quizkit.course.reports.insights.rates import FEW
from quizkit.phrases import counted
from quizkit.web.shell import sitemap, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, pictures
from quizkit.web.staff.results.controls import Viewing


def show(viewing: Viewing) -> None:
    pager = controls.Pager(quiz_scores.PAGE, ("quizzes", viewing.selection))
    reports, total = quiz_scores.reports(campus(), viewing.person, viewing.selection, pager.page)
    if not total:
        st.markdown("This class has no quiz yet.")
        sitemap.link("quiz-builder", "Build a quiz", icon=":material/add:")
        return
    for report, column in ui.grid(reports, 2):
        with column.container(border=True):
            _quiz(report)
    pager.show(total)
    st.caption(
        "A quiz is reliable if its questions agree on who is strong. The number is Cronbach's alpha over first "
        "attempts. A short quiz is often low, so let no single one decide much."
    )


def _reliability(alpha: float | None) -> str:
    if alpha is None:
        return "Cannot tell"
    return f"{'Good' if alpha >= 0.7 else 'Fair' if alpha >= 0.5 else 'Low'} ({alpha:.2f})"


def _quiz(report: QuizReport) -> None:
    plan, count = report.quiz.plan, len(report.scores)
    ui.heading(plan.title)
    figures = [("Answered" if plan.homework else "Handed in", f"{count:,} of {report.enrolled:,}")]
    if count:
        alpha = "Too few" if count < FEW else _reliability(report.alpha)
        median = f"{scores.shown(statistics.median(report.scores))} of {scores.shown(plan.possible)}"
        figures += [("Median score", median)] if plan.homework else [("Median score", median), ("Reliability", alpha)]
    ui.numbers(figures)
    outside = f"{report.outside:,} handed in outside these dates, " if report.outside else ""
    ui.small(f"{outside}{report.under_way:,} under way, and {report.not_begun:,} not begun.")
    if report.late:
        ui.small(f"Late work counts for {counted(report.late, 'student')}.")
    if not count:
        return
    width = 100 // BINS
    spread = "; ".join(f"{n} from {at * width}%" for at, n in enumerate(report.histogram) if n)
    bars = Bars([(at + 0.5) * width for at in range(BINS)], report.histogram, width=0.9 * width, label="Students")
    ui.figure(
        Figure(
            "Scores",
            [bars],
            x_label="Percent of the points",
            y_label="Students",
            description=f"Students by score: {spread}.",
            x_range=(0, 100),
        )
    )
    if count < FEW:
        pictures.small_sample(count, "student")
