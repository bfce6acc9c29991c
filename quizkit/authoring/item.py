"""An item: one question as plain data, which every page, grader and export consumes."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Self, TypeVar

from quizkit.answers import Answer, AuthorError, Part
from quizkit.authoring.drawing import placed
from quizkit.authoring.figure import Figure, Mark, mark_from_data
from quizkit.authoring.files import File, checked
from quizkit.authoring.plain import from_plain, to_plain
from quizkit.authoring.text import tidy

T = TypeVar("T")


@dataclass(frozen=True)
class Reveal:
    """What follows a prediction: the outcome in words, and an illustration (the topic's own, unless named).

    `marks` move in on the item's own figure. `before` is the state that the illustration plays from: the settings
    that differed then, or the labels of the marks that were already there.
    """

    outcome: str
    _: KW_ONLY
    illustration: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    before: Mapping[str, Any] | Sequence[str] | None = None
    marks: Sequence[Mark] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "outcome", _text("a reveal's outcome", self.outcome))
        object.__setattr__(self, "marks", (self.marks,) if isinstance(self.marks, Mark) else tuple(self.marks or ()))
        if not isinstance(self.illustration, str | int | float | None):
            raise AuthorError(f"a reveal names its illustration by id, not as {self.illustration!r:.60}", "bad-item")
        if not isinstance(self.before, Mapping | None):
            object.__setattr__(self, "before", (self.before,) if isinstance(self.before, str) else tuple(self.before))

    def to_data(self) -> dict[str, Any]:
        settings = {name: to_plain(value) for name, value in self.settings.items()}
        # Left out when empty, so that an item without them keeps the snapshot that it always had.
        motion = {"before": to_plain(self.before or None), "marks": [mark.to_data() for mark in self.marks]}
        given = {name: value for name, value in motion.items() if value}
        return {"outcome": self.outcome, "illustration": self.illustration, "settings": settings, **given}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        settings = {name: from_plain(value) for name, value in data["settings"].items()}
        motion = {"before": from_plain(data.get("before")), "marks": tuple(map(mark_from_data, data.get("marks", ())))}
        return _without_init(cls, {**data, "settings": settings, **motion})


@dataclass(frozen=True, init=False)
class Item:
    """A question with one `answer` or several `parts`. Every text is Markdown, with LaTeX between dollar signs."""

    prompt: str
    parts: tuple[Part, ...]
    hints: tuple[str, ...]
    solution: str
    figure: Figure | None
    reveal: Reveal | None
    files: tuple[File, ...]

    def __init__(
        self,
        prompt: str,
        answer: Answer | None = None,
        *,
        parts: Sequence[Part] = (),
        hints: Sequence[str] = (),
        solution: str = "",
        figure: Figure | None = None,
        reveal: Reveal | None = None,
        files: Sequence[File] = (),
    ) -> None:
        if (answer is None) == (not parts):
            raise AuthorError("an item takes either an answer or parts", "bad-item")
        if answer is not None and not isinstance(answer, Answer):
            raise AuthorError(f"the answer must be an answer type such as Number(...), not {answer!r}", "bad-item")
        if not all(isinstance(part, Part) for part in parts):
            raise AuthorError("each of the parts must be a Part(name, prompt, answer)", "bad-item")
        if reveal and not isinstance(reveal, Reveal):
            raise AuthorError(f"the reveal must be a Reveal(outcome), not {reveal!r:.60}", "bad-item")
        if figure and not isinstance(figure, Figure):
            advice = "for an image, give files=[Picture(name, description=...)]"
            raise AuthorError(f"the figure must be a Figure(...), not {figure!r:.60}; {advice}", "bad-item")
        if reveal and reveal.marks and figure is None:
            raise AuthorError("a reveal's marks move in on the item's figure, so the item needs one", "bad-item")
        self.__dict__.update(
            prompt=_text("the prompt", prompt),
            parts=placed(list(map(_tidied, parts)) if answer is None else [Part("answer", "", answer)], figure),
            hints=tuple(_text("a hint", hint) for hint in ([hints] if isinstance(hints, str) else hints)),
            solution=_text("the solution", solution),
            figure=figure,
            reveal=reveal,
            files=checked(files),
        )

    @property
    def answer(self) -> Answer:
        """The answer of the first, and usually only, part."""
        return self.parts[0].answer

    def with_answers(self, answers: Sequence[Answer]) -> "Item":
        if all(part.answer is answer for part, answer in zip(self.parts, answers, strict=True)):
            return self
        parts = [
            p if p.answer is answer else replace(p, answer=answer)
            for p, answer in zip(self.parts, answers, strict=True)
        ]
        return _without_init(Item, vars(self) | {"parts": tuple(parts)})

    def with_figure(self, figure: Figure) -> "Item":
        return _without_init(Item, vars(self) | {"figure": figure})

    def to_data(self) -> dict[str, Any]:
        return {
            "prompt": self.prompt,
            "parts": [part.to_data() for part in self.parts],
            "hints": list(self.hints),
            "solution": self.solution,
            "figure": self.figure.to_data() if self.figure else None,
            "reveal": self.reveal.to_data() if self.reveal else None,
            # Left out when empty, so that an item without any keeps the snapshot that it always had.
            **({"files": [file.to_data() for file in self.files]} if self.files else {}),
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        fields = {
            "parts": tuple(map(Part.from_data, data["parts"])),
            "hints": tuple(data["hints"]),
            "figure": Figure.from_data(data["figure"]) if data["figure"] else None,
            "reveal": Reveal.from_data(data["reveal"]) if data["reveal"] else None,
            "files": tuple(File(**file) for file in data.get("files", ())),
        }
        return _without_init(cls, {**data, **fields})


def _without_init(cls: type[T], fields: Mapping[str, Any]) -> T:
    """For fields that are tidy already. Tidying again would take away indentation that is meant, as in code."""
    made = object.__new__(cls)
    vars(made).update(fields)
    return made


def _tidied(part: Part) -> Part:
    prompt = _text(f"the prompt of part {part.name!r}", part.prompt)
    return part if prompt == part.prompt else replace(part, prompt=prompt)


def _text(what: str, given: object) -> str:
    if not isinstance(given, str):
        advice = "; remove the comma after a string, which makes a tuple" if isinstance(given, tuple) else ""
        raise AuthorError(f"{what} must be text, not {given!r:.60}{advice}", "bad-item")
    return tidy(given)
