"""An audit's result on the page: its faults, its waivers and the spread of keys."""

import numpy as np
import streamlit as st

from quizkit.authoring.audit import KeySpread, Report
from quizkit.authoring.figure import Bars, Figure
from quizkit.phrases import counted
from quizkit.web.shell import ui

_LISTED = 8  # keys, beyond which numbers are drawn as a histogram
_BINS = 30


def show(report: Report) -> None:
    if report.passed:
        ui.note(f"No fault in {counted(report.variants, 'variant')}.", "good", lead="✓ Passed.")
    for fault in report.faults:
        seed = "" if fault.seed is None else f" at seed {fault.seed}"
        ui.note(f"{fault.message} ({fault.location})", "bad", lead=f"✗ {fault.code}{seed}:")
    for waiver in report.waivers:
        ui.note(waiver.reason, lead=f"Waived {waiver.code}:")
    for spread in report.spread:
        _spread(spread, "The spread of keys" + (f" in part {spread.part}" if len(report.spread) > 1 else ""))


def _spread(spread: KeySpread, title: str) -> None:
    total = sum(spread.counts.values())
    if len(spread.counts) > _LISTED and len(set(spread.numbers)) > 1:
        ui.figure(_histogram(spread.numbers, title), height=220)
    else:
        st.markdown(f"**{title}**")
        commonest = list(spread.counts.items())[:_LISTED]
        st.markdown("\n".join(f"- **{count / total:.1%}** {_typeset(key)}" for key, count in commonest))
    top = max(spread.counts.values()) / total
    ui.small(f"{counted(len(spread.counts), 'different key')}; the commonest comes up in {top:.1%} of variants.")


def _typeset(key: str) -> str:
    """An option is Markdown, but a typed formula's stars are not."""
    return f"`{key}`" if "*" in key and "$" not in key else key


def _histogram(keys: tuple[float, ...], title: str) -> Figure:
    counts, edges = np.histogram(keys, _BINS)
    width = edges[1] - edges[0]
    bars = Bars(edges[:-1] + width / 2, counts, width=0.9 * width)
    description = f"The keys run from {edges[0]:.4g} to {edges[-1]:.4g}."
    return Figure(title, [bars], x_label="Key", y_label="Variants", description=description)
