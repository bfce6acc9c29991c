"""Showing a task: its question, each try with its verdict, and the solution or the reveal."""

import streamlit as st

from quizkit.answers import SelectAll, Status
from quizkit.course.work import flags
from quizkit.course.work.cards import Card, ShownGrade, ShownPart, ShownTry, Solution
from quizkit.phrases import letter
from quizkit.web.player import scene
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus

VERDICTS: dict[Status, tuple[str, ui.Tone]] = {
    Status.CORRECT: ("✓ Correct.", "good"),
    Status.PARTIAL: ("◐ Partly right.", "warning"),
    Status.INCORRECT: ("✗ Not right.", "bad"),
    Status.INVALID: ("✗ Not marked.", "bad"),
}
_PREDICTIONS: dict[Status, tuple[str, ui.Tone]] = {
    **VERDICTS,
    Status.CORRECT: ("✓ Correct: it turned out as you predicted.", "good"),
    Status.INCORRECT: ("✗ It turned out differently from your prediction.", "warning"),
}


def question(card: Card) -> None:
    st.markdown(ui.prose(card.prompt))
    if card.figure:
        ui.figure(card.figure)


def kind(card: Card) -> str:
    return "Predict first" if card.kind == "predict" else "Check your understanding"


def tries(card: Card) -> None:
    for tried in card.tries:
        for at, box in enumerate(card.parts):
            if box.prompt and not card.open and tried is card.tries[0]:
                st.markdown(ui.prose(f"{_part(card, at)}{box.prompt}"))
            _answer(card, box, at, tried, tried.grades[at] if tried.grades else None)


def hints(card: Card) -> None:
    if card.hints:
        st.info(ui.prose("\n\n".join(f"**Hint {number}.** {hint}" for number, hint in enumerate(card.hints, 1))))


def solution(card: Card, shown: Solution, *, illustrate: bool = True) -> None:
    unasked = [box.prompt if not card.tries else "" for box in card.parts]
    keys = [f"{_part(card, at)}{unasked[at]} **Answer:** {key}" for at, key in enumerate(shown.keys)]
    if shown.reveal:
        if len(keys) == 1 and shown.reveal.outcome.startswith(shown.keys[0]):
            keys = []
        st.markdown(ui.prose("\n\n".join(["## What happened", *keys, shown.reveal.outcome])))
        if illustrate or st.toggle("Show the illustration", key=f"illustrate-{card.id}"):
            scene.reveal(shown.reveal.illustration or card.topic, shown.reveal.settings, f"reveal-{card.id}")
        if shown.working:
            st.markdown(ui.prose(f"## Why\n\n{shown.working}"))
    else:
        st.markdown(ui.prose("\n\n".join(["## Solution", *keys, shown.working])))


def whole(card: Card, *, illustrate: bool = False) -> None:
    """A task as its student saw it, with whatever has been released. Nothing here can be answered."""
    question(card)
    if card.open or not (card.tries or card.solution):
        for at, box in enumerate(card.parts):
            st.markdown(ui.prose("\n".join([f"{_part(card, at)}{box.prompt}", *(f"- {each}" for each in box.options)])))
    elif len(card.parts) == 1 and card.parts[0].options:
        st.markdown("\n".join(f"- {option}" for option in card.parts[0].options))
    tries(card)
    hints(card)
    if card.solution:
        solution(card, card.solution, illustrate=illustrate)


@visit.fragment
def flag(card: Card) -> None:
    key = f"flag-{card.id}"
    reporter = st.popover("Report a problem", icon=":material/flag:", type="tertiary", key=key, on_change="rerun")
    if not reporter.open:
        return
    with reporter, st.form(f"{key}-form", border=False):
        comment = st.text_area("What looks wrong?", max_chars=flags.MAX_COMMENT)
        if st.form_submit_button("Send to staff"):
            with visit.explained():
                flags.raise_flag(campus(), visit.person(), card.id, comment)
                ui.note("Staff can now see your report, with this exact question.", "good", lead="Thank you.")


def _part(card: Card, at: int) -> str:
    return f"**({letter(at)})** " if len(card.parts) > 1 else ""


def _answer(card: Card, box: ShownPart, at: int, tried: ShownTry, mark: ShownGrade | None) -> None:
    text, part = tried.texts[at], f"({letter(at)}) " if len(card.parts) > 1 else ""
    picked = SelectAll.split(text) if box.kind == SelectAll.kind else [text]
    chosen = [option for option in box.options if option in picked]  # the author's words, so they may be typeset
    if chosen:
        st.markdown(f"{part}{'Your prediction' if card.kind == 'predict' else 'You chose'}: {'; '.join(chosen)}")
    typed = "" if chosen else text
    if mark is None:
        ui.note("", lead=f"{part}{'Handed in:' if typed else 'Handed in.' if text else 'Left blank.'}", typed=typed)
        return
    lead, tone = (_PREDICTIONS if card.kind == "predict" else VERDICTS)[mark.status]
    if mark.excused:
        lead, tone = "✓ Full credit.", "good"
    made = "A prediction earns its points for being made." if not card.marked and mark.score else ""
    words = " ".join(filter(None, (mark.message, made, mark.correction)))
    ui.note(words, tone, lead=f"{part}{lead}{' You answered' if typed else ''}", typed=typed)
    if mark.feedback:
        st.markdown(ui.prose(mark.feedback))
