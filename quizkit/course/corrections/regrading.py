"""Regrading: today's template is run on the stored draws, and the stored text is marked against what it gives."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

import sqlalchemy as sa

from quizkit.answers import Status, Verdict
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.item import Item
from quizkit.authoring.template import TemplateFault
from quizkit.authoring.variant import Variant
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.corrections import proposals
from quizkit.course.corrections.proposals import Preview, Proposal, Propose
from quizkit.course.corrections.staging import NEW, Edit
from quizkit.course.work import grade_history, marking, tasks
from quizkit.course.work.grade_history import Kind, Layers
from quizkit.course.work.tasks import Grade, Task, Try
from quizkit.store import tables

_KEPT = "It keeps the credit that it had before the regrade."
_NEEDLESS = "Your earlier try was right, so this one costs you nothing."

_NOTES = {
    "kept": "Questions that keep credit which today's key would take away",
    "by hand": "Questions that keep an override or full credit",
    "unfinished": "Unfinished questions that will be marked by today's key",
    "same credit": "Questions whose key or feedback changes, but not their credit",
}


@dataclass(frozen=True)
class Regrade:
    """With no `templates` it covers them all, and with no `quiz_id` every quiz of the class and its practice."""

    templates: tuple[str, ...] = ()
    quiz_id: int | None = None
    never_lower: bool = False


class _Skip(Exception):
    """Why a task cannot be regraded without guessing."""


def preview(campus: Campus, actor: Person, class_id: int, wanted: Regrade) -> Preview:
    return proposals.preview(campus, actor, class_id, _proposer(campus, class_id, wanted))


def apply(campus: Campus, actor: Person, class_id: int, wanted: Regrade, reason: str, seen: str | None) -> Preview:
    return proposals.apply(campus, actor, class_id, _proposer(campus, class_id, wanted), reason, seen)


def _proposer(campus: Campus, class_id: int, wanted: Regrade) -> Propose:
    """The catalogue is read once, so that an edit during a long regrade cannot change its keys half way."""
    return partial(_propose, campus.shelf.current(at_once=True), class_id, wanted)


def _propose(
    catalogue: Catalogue, class_id: int, wanted: Regrade, connection: sa.Connection, only: Collection[int] | None
) -> Proposal:
    which: list[sa.ColumnElement[bool]] = []
    subject = ", ".join(wanted.templates) or "every template"
    if wanted.templates:
        which.append(tables.variants.c.template.in_([each.id for each in catalogue.named(wanted.templates)]))
    if wanted.quiz_id is not None:
        subject += f" in {proposals.quiz_of(connection, class_id, wanted.quiz_id).plan.id}"
        which.append(tables.sittings.c.quiz_id == wanted.quiz_id)
    proposal = Proposal(Kind.REGRADE, f"{subject}, never lowering" if wanted.never_lower else subject)
    tally: Counter[str] = Counter()
    for ids in proposals.task_batches(connection, class_id, only, *which):
        layers = grade_history.layers(connection, ids)
        replayed: dict[int, Variant] = {}
        for task in tasks.load(connection, ids):
            if task.finished_at and not task.tries:
                continue
            try:
                if task.variant_id not in replayed:
                    replayed[task.variant_id] = _replay(catalogue, task.variant)
                edit = _edit(connection, task, replayed[task.variant_id], layers, wanted.never_lower)
            except _Skip as why:
                proposal.skipped.append((task, str(why)))
                continue
            if edit:
                proposal.edits.append(edit)
                tally[_note_for(edit)] += 1
    proposal.notes = [f"{words}: {tally[note]:,}." for note, words in _NOTES.items() if tally[note]]
    return proposal


def _replay(catalogue: Catalogue, seen: Variant) -> Variant:
    if seen.template not in catalogue.templates:
        raise _Skip("The template is gone, or its file does not load.")
    try:
        mended = catalogue.templates[seen.template].replay(seen.draws)
    except TemplateFault as fault:
        raise _Skip(f"The template fails on the stored draws: {fault.detail}.") from fault
    now = _as_asked(mended.item)
    for what, shown in _as_asked(seen.item).items():
        if shown is not None and now[what] != shown:  # adding a figure or a file is harmless: they answered without
            raise _Skip(f"{what} not what the student saw.")
    # An edit must not change whether a prediction was one, or lose a draw that the template no longer asks for.
    return replace(seen, item=mended.item)


def _as_asked(item: Item) -> dict[str, object]:
    """What the student saw. A pick is stored as its text, so the order of the options does not matter."""
    answers = [part.answer for part in item.parts]
    return {
        "The prompt is": item.prompt,
        "The parts are": [part.prompt for part in item.parts],
        "The form of answer is": [answer.form for answer in answers],
        "The options are": [sorted(answer.options) for answer in answers],
        "The figure is": item.figure and item.figure.to_data(),
        "The picture is": [file.digest for file in item.files if file.kind == "picture"] or None,
        "The data set is": [file.digest for file in item.files if file.kind == "data"] or None,
    }


def _edit(
    connection: sa.Connection, task: Task, mended: Variant, layers: Mapping[int, Layers], never_lower: bool
) -> Edit | None:
    """Nothing if the task is already marked by this key, with these verdicts."""
    stale = task.finished_at is None and _keys(task.variant) != _keys(mended)
    new: list[Grade] = []
    solved = False
    for tried in task.tries:
        verdicts = _verdicts(task, mended, tried)
        parts = []
        for current, verdict in zip(tried.grades, verdicts, strict=True):
            below = layers[current.response_id]
            if verdict.code == "ambiguous" and below.keyed.status is not Status.INVALID:
                raise _Skip("The answer was read when it was given, but today it would be sent back as ambiguous.")
            grade = _regraded(below.keyed, verdict, solved, never_lower)
            keyed_by = tasks.keyed(connection, task, below.keyed)
            stale |= _outcome(grade) != _outcome(below.keyed) or _keys(keyed_by) != _keys(mended)
            parts.append(replace(below, keyed=grade))
        for current, part in zip(tried.grades, _with_late(task, mended, parts), strict=True):
            counted = part.counted(task)
            if part.late and not part.by_hand:
                if never_lower and counted.score < current.score:
                    kept = f"{counted.message} {_KEPT}".strip()
                    counted = replace(counted, score=current.score, code="kept", message=kept)
                stale |= _outcome(counted) != _outcome(current)
            # Accepted text and grades by hand go back on top. If they are later reversed, the regrade counts.
            new += [part.keyed, counted] if part.late or part.by_hand else [part.keyed]
        # In a quiz, a further try comes from reopening, and replaces the earlier one. So does a second vote.
        practice = task.quiz_id is None and not task.live
        solved |= practice and all(verdict.status is Status.CORRECT for verdict in verdicts)
    return Edit(task, new, mended) if stale else None


def _with_late(task: Task, mended: Variant, parts: list[Layers]) -> list[Layers]:
    try:
        return grade_history.with_late_marked(task, mended, parts)
    except Exception as error:
        raise _Skip(f"Grading its late text fails: {type(error).__name__}.") from error


def _verdicts(task: Task, mended: Variant, tried: Try) -> list[Verdict]:
    try:
        verdicts = marking.judged(mended, tried.texts, marked=task.marked)
    except Exception as error:
        raise _Skip(f"Grading fails: {type(error).__name__}.") from error
    for part, text, verdict in zip(task.variant.item.parts, tried.texts, verdicts, strict=True):
        if verdict.status is Status.INVALID and not part.answer.read(text).problem:
            raise _Skip("The answer fitted the question that the student saw, but cannot be read for today's.")
    return verdicts


def _regraded(old: Grade, verdict: Verdict, solved: bool, never_lower: bool) -> Grade:
    """The verdict is today's. Only the credit may be higher than it would give."""
    if old.code == marking.OUR_FAULT.code:
        verdict = marking.OUR_FAULT
    elif solved and verdict.score < 1:
        verdict = Verdict(verdict.status, Fraction(1), "needless", _NEEDLESS)
    elif never_lower and verdict.score < old.score:
        verdict = replace(verdict, score=old.score, code="kept", message=f"{verdict.message} {_KEPT}".strip())
    return marking.grade_of(verdict, old.response_id, NEW, NEW)


def _keys(variant: Variant) -> list[object]:
    return [(part.answer, part.carried) for part in variant.item.parts]


def _outcome(grade: Grade) -> tuple[object, ...]:
    return grade.status, grade.score, grade.mistake


def _note_for(edit: Edit) -> str:
    """Which of the `_NOTES` counts this edit, if any does."""
    if any(grade.code in (Kind.OVERRIDE, Kind.FULL_CREDIT) for grade in edit.grades):
        return "by hand"
    if any(grade.code == "kept" for grade in edit.grades):
        return "kept"
    if not edit.task.tries:
        return "unfinished"
    before, after = ([edit.task.credit(tried) for tried in task.tries] for task in (edit.task, edit.after))
    return "same credit" if before == after else ""
