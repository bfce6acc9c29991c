"""Items of several weighted parts, in which one slip is charged once."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from quizkit.answers.base import Answer
from quizkit.answers.descriptions import Target
from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.kinds.drawn.base import DrawnAnswer
from quizkit.answers.kinds.integer import Integer
from quizkit.answers.kinds.keys import stored, to_real
from quizkit.answers.kinds.number import Number
from quizkit.answers.kinds.numeric import NumericAnswer
from quizkit.answers.reading.names import WORD, names_for
from quizkit.answers.reading.normalize import explain, normalize
from quizkit.answers.stored import answer_from_data
from quizkit.answers.verdict import NOTHING, AuthorError, Status, Unreadable, Verdict

_CARRIED = Verdict(Status.CORRECT, Fraction(1), "carried", "This follows from your earlier answer.")


@dataclass(frozen=True, init=False)
class Part:
    """One question within an item. `carried` is its key as a formula in the names of earlier numeric parts."""

    name: str
    prompt: str
    answer: Answer
    weight: Fraction
    carried: str | None

    def __init__(self, name: str, prompt: str, answer: Answer, *, weight: Any = 1, carried: str | None = None) -> None:
        if not isinstance(answer, Answer):
            raise AuthorError(f"Part {name!r} needs an answer such as Number(...), not {answer!r}.", "bad-part")
        share = to_real(weight)
        if isinstance(share, float) or share <= 0:
            raise AuthorError(f"The weight of part {name!r} must be positive and finite.", "bad-weight")
        vars(self).update(name=name, prompt=prompt, answer=answer, weight=share, carried=carried)

    def to_data(self) -> dict[str, Any]:
        return vars(self) | {"answer": self.answer.to_data(), "weight": stored(self.weight)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Part":
        return cls(**{**data, "answer": answer_from_data(data["answer"])})


def check_parts(parts: Sequence[Part]) -> None:
    """Raise AuthorError unless the names differ and each carried formula gives its part's key from the true keys."""
    if len({part.name for part in parts}) < len(parts):
        raise AuthorError("Two parts have the same name.", "repeated-parts")
    for index, part in enumerate(parts):
        if part.carried is None:
            continue
        where = f"Part {part.name!r} is carried as {part.carried!r}"
        if not isinstance(part.answer, NumericAnswer):
            raise AuthorError(f"{where}, but only a numeric part can be carried.", "bad-carried")
        keys = _keys(parts[:index])
        try:
            used, values = _follow(part.answer, part.carried, keys, keys)
        except Unreadable as error:
            raise AuthorError(f"{where}. {explain(error, part.carried)}", "bad-carried") from None
        if not used:
            raise AuthorError(f"{where}, which names no earlier numeric part.", "bad-carried")
        if not all(map(Target.accepts, part.answer.targets, values)):
            raise AuthorError(f"{where}, which does not give its key from the earlier keys.", "bad-carried")


def drawn_parts(parts: Sequence[Part]) -> dict[int, DrawnAnswer]:
    """The answers that are drawn on the item's figure, by the index of their part."""
    return {at: part.answer for at, part in enumerate(parts) if isinstance(part.answer, DrawnAnswer)}


def grade_parts(parts: Sequence[Part], texts: Sequence[str]) -> tuple[Verdict, ...]:
    """One verdict a part. A part is right if it matches its key, or follows from the student's earlier answers."""
    verdicts = [part.answer.grade(text) for part, text in zip(parts, texts, strict=True)]
    for index, part in enumerate(parts):
        if (
            part.carried
            and verdicts[index].status in (Status.INCORRECT, Status.PARTIAL)
            and _follows(parts[: index + 1], texts, verdicts)
        ):
            verdicts[index] = _CARRIED
    return tuple(verdicts)


def total_score(parts: Sequence[Part], scores: Sequence[Fraction]) -> Fraction:
    """The weighted mean of the parts' scores."""
    earned = sum((part.weight * score for part, score in zip(parts, scores, strict=True)), NOTHING)
    return earned / sum(part.weight for part in parts)


def overall_status(verdicts: Iterable[Verdict]) -> Status:
    """Invalid if any part is; otherwise the status that the parts share, or partial."""
    statuses = {verdict.status for verdict in verdicts}
    if Status.INVALID in statuses or not statuses:
        return Status.INVALID
    return statuses.pop() if len(statuses) == 1 else Status.PARTIAL


def _keys(parts: Sequence[Part]) -> dict[str, Real]:
    return {p.name: p.answer.key for p in parts if isinstance(p.answer, Number | Integer) and WORD.fullmatch(p.name)}


def _follow(
    answer: NumericAnswer, carried: str, names: Iterable[str], values: Mapping[str, Real]
) -> tuple[set[str], list[Real]]:
    """The parts that a carried formula uses, and what it gives from their values."""
    text = normalize(carried)
    trees = answer.trees(text, names_for(tuple(names)))
    used = {node.value for tree in trees for node in tree.steps() if node.op == "variable"}
    if not used <= values.keys():
        raise Unreadable("empty", "An earlier answer is missing.")
    return used, answer.evaluated(trees, text, values)


def _follows(parts: Sequence[Part], texts: Sequence[str], verdicts: Sequence[Verdict]) -> bool:
    """Whether the last of these parts follows from the student's answers to the others."""
    *earlier, part = parts
    answer, keys = part.answer, _keys(earlier)
    if not isinstance(answer, NumericAnswer) or part.carried is None:
        return False
    typed = {
        each.name: each.answer.values(text)[0]
        for each, text, verdict in zip(earlier, texts, verdicts, strict=False)
        if isinstance(each.answer, Number | Integer) and verdict.status is not Status.INVALID
    }
    try:
        used, expected = _follow(answer, part.carried, keys, typed)
    except Unreadable:
        return False
    targets = list(map(answer.tolerance.around, expected))
    if _degenerate([(typed[name], keys[name]) for name in used], targets, answer.targets):
        return False
    values = answer.values(texts[len(earlier)])
    # A wrong 0 is never carried. Nor is 1e-30 followed by what 0 gives, which the tolerance would let through.
    with suppress(Unreadable):
        zeroed = {name: value if value == keys.get(name) else NOTHING for name, value in typed.items()}
        if values != expected and values == _follow(answer, part.carried, keys, zeroed)[1]:
            return False
    return all(map(Target.accepts, targets, values))


def _degenerate(given: list[tuple[Real, Real]], results: Sequence[Target], true_results: Sequence[Target]) -> bool:
    """Whether the student's numbers, each paired with the true one, make the later step trivial.

    They do if a wrong 0 or infinity goes in or comes out, or if a wrong 1 goes in and 1 comes out, as from any power.
    """
    wrong = [value for value, key in given if value != key]
    changed = [result for result, true in zip(results, true_results, strict=True) if result != true]
    if 0 in wrong or any(isinstance(value, float) for value in wrong + [result.value for result in changed]):
        return True
    if changed and all(result.accepts(NOTHING) for result in changed):
        return True
    return 1 in wrong and all(result.value == 1 for result in results)
