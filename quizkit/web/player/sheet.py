"""An open task's answer boxes, kept in step with the draft in the database."""

import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from html import escape

import streamlit as st

from quizkit.answers import SelectAll
from quizkit.course.work import cards, drafts
from quizkit.course.work.cards import Card, ShownPart
from quizkit.course.work.drafts import CONFIDENCES, Closed, Stale
from quizkit.course.work.tasks import Draft
from quizkit.errors import Refused
from quizkit.phrases import letter
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus


@dataclass
class Sheet:
    """What a page remembers of one task, so that it can keep the boxes up while the database is away.

    The widgets' keys hold the revision that they were filled from. A newer draft gets new widgets, and so whatever a
    stale tab still holds, even across a restart, is never read as if it had just been typed.
    """

    card: Card
    typed: Draft
    base: int
    unsaved: str = ""
    token: str = field(default_factory=lambda: secrets.token_hex(4))  # a new one means that the server began afresh
    replaced: Draft | None = None  # what was typed here before a newer draft took its place
    problems: Mapping[tuple[int, str], str] = field(default_factory=dict)  # by part and text, from the last submit

    @property
    def key(self) -> str:
        return f"{self.card.id}-{self.base}"

    def take(self, card: Card) -> None:
        """Bring in the task as the database now has it."""
        if card.draft.revision != self.card.draft.revision:
            self.read()
            self.replaced = self.typed if self.changed and self.typed.texts != card.draft.texts else None
            self.typed, self.base = card.draft, card.draft.revision
        self.card = card

    @property
    def changed(self) -> bool:
        return self.typed != self.card.draft

    def read(self) -> Draft:
        """What is in the boxes, before they are drawn."""
        boxes = zip(self.card.parts, self.typed.texts, strict=True)
        texts = tuple(_held(box, f"box-{self.key}-{at}", text) for at, (box, text) in enumerate(boxes))
        confidence = st.session_state.get(f"sure-{self.key}", self.typed.confidence)
        self.typed = Draft(texts, confidence, self.card.draft.revision)
        return self.typed

    def save(self) -> None:
        self.read()
        self.unsaved = ""
        if not (self.card.open and self.changed):
            return
        try:
            person = visit.person()
            try:
                self.typed = drafts.save(campus(), person, self.card.id, self.typed)
                self.card, self.replaced = replace(self.card, draft=self.typed), None
            except (Stale, Closed):
                self.take(cards.own(campus(), person, self.card.id))
        except Refused as error:
            self.unsaved = str(error)

    def show(self, *, with_status: bool = True) -> None:
        """Draw the boxes, and the confidence below them. Call `save` first."""
        _boxes(self, with_status)
        chosen = st.segmented_control(
            "How sure are you? Optional, and never marked.",
            CONFIDENCES,
            default=self.typed.confidence,
            format_func="{}%".format,
            key=f"sure-{self.key}",
        )
        if chosen != self.typed.confidence:  # after a restart, a widget's value is known only once it is drawn
            self.save()

    @property
    def retry(self) -> str:
        """The key of a hidden button, which tells the page's script when to press it."""
        return f"retry-{self.card.id}-{'failed' if self.unsaved else self.token}"

    def status(self) -> None:
        if self.card.in_quiz:
            st.button("Save again", self.retry)
        if self.unsaved:
            ui.note(f"{self.unsaved} Your text is still here.", "warning", lead="Not saved.")
            return
        texts = [text for box, text in zip(self.card.parts, self.typed.texts, strict=True) if not box.options]
        words = "Draft saved" if self.typed.revision else "&nbsp;"
        st.html(f'<div class="qk-small qk-saved" data-texts="{escape(json.dumps(texts))}"><span>{words}</span></div>')


_REPLACED = "This was changed in another tab or on another device. Here you had typed:"


@visit.fragment
def _boxes(answers: Sheet, with_status: bool) -> None:
    """Typing reruns only this, so it is kept small."""
    if answers.typed != answers.read() or (answers.unsaved and st.session_state.get(answers.retry)):
        base, with_status = answers.base, True
        answers.save()
        if answers.base != base or not answers.card.open:
            st.rerun()
    if answers.replaced:
        ui.note("The newer answer is below.", "warning", lead=_REPLACED, typed=" | ".join(answers.replaced.texts))
    several = len(answers.card.parts) > 1
    for at, (box, text) in enumerate(zip(answers.card.parts, answers.typed.texts, strict=True)):
        if box.prompt:
            st.markdown(ui.prose(f"**({letter(at)})** {box.prompt}" if several else box.prompt))
        label = f"Your answer to ({letter(at)})" if several else "Your answer"
        problem = answers.problems.get((at, text), "")
        answer_box(box, label, f"box-{answers.key}-{at}", text, problem, partial(_not_alone, answers))
    if answers.typed != answers.read():  # after a restart, as in `Sheet.show`
        answers.save()
    if with_status:
        answers.status()


def _not_alone(answers: Sheet) -> None:
    """Leaving a box and pressing something else can reach us as one message, which reruns only the box's fragment.

    The press, or the other question's answer, would then be lost. So the whole page is run instead.
    """
    state = st.session_state.to_dict()
    pressed = any(value is True for key, value in state.items() if not key.startswith("box-"))
    if pressed or any(other.read() != other.card.draft for other in state["sheets"].values() if other is not answers):
        visit.redraw_page()


def lay_out(shown: Sequence[Card]) -> list[Sheet]:
    """The sheets of the tasks on this page. Those of any other page are forgotten."""
    known: dict[int, Sheet] = st.session_state.get("sheets", {})
    sheets = {card.id: known.get(card.id) or Sheet(card, card.draft, card.draft.revision) for card in shown}
    for card in shown:
        sheets[card.id].take(card)
    st.session_state["sheets"] = sheets
    return list(sheets.values())


def answer_box(
    box: ShownPart, label: str, key: str, text: str = "", problem: str = "", on_change: Callable[[], None] | None = None
) -> str:
    """Draw one part's input, and give what it holds as raw text."""
    if box.kind == SelectAll.kind:
        st.caption(f"{label}. {box.instruction}")
        ticked = SelectAll.split(text)
        for at, option in enumerate(box.options):
            st.checkbox(option, option in ticked, key=f"{key}-{at}", on_change=on_change)
    elif box.options:
        st.radio(
            label,
            box.options,
            box.options.index(text) if text in box.options else None,
            key=key,
            on_change=on_change,
            width="stretch",
        )
    else:
        typed = st.text_input(label, text, key=key, on_change=on_change, live="400ms", autocomplete="off")
        _preview(box, typed, quiet=bool(problem))
    if problem:
        ui.note(f"{problem} This did not use a try.", "warning")
    return _held(box, key, text)


def _preview(box: ShownPart, typed: str, *, quiet: bool) -> None:
    reading = box.read(typed) if typed.strip() and not quiet else None
    if reading and not reading.problem:
        st.caption(f"Read as ${reading.latex}$. {reading.note} {box.instruction}")
    else:
        ui.small(f"{reading.problem if reading else ''} {box.instruction}".strip())


def _held(box: ShownPart, key: str, otherwise: str) -> str:
    state = st.session_state
    if box.kind != SelectAll.kind:
        return state.get(key, otherwise) or ""
    if f"{key}-0" not in state:
        return otherwise
    return SelectAll.join(option for at, option in enumerate(box.options) if state.get(f"{key}-{at}"))
