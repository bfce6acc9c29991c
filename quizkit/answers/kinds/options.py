"""What the answers picked from a list share. An option is named by its text, so its position never matters."""

import csv
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, ClassVar

from quizkit.answers.base import Answer
from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.verdict import AuthorError, Mistake, Reading, Unreadable


class OptionsAnswer(Answer):
    _when_empty: ClassVar[str] = "Choose an option."

    def __init__(self, options: Iterable[Any], mistakes: Iterable[Mistake], shuffle: bool) -> None:
        texts = () if isinstance(options, str) else tuple(map(str, options))
        if len(texts) < 2 or not all(map(str.strip, texts)):
            raise AuthorError("Give a list of two or more options, none of them blank.", "bad-options")
        if len({" ".join(text.split()) for text in texts}) < len(texts):
            raise AuthorError(f"An option is repeated in {list(texts)!r}.", "repeated-options")
        self._set(options=texts, shuffle=bool(shuffle))
        self._set(mistakes=self._checked(mistakes))

    @property
    def input(self) -> dict[str, Any]:
        return {"kind": self.kind, "options": list(self.options)}

    @staticmethod
    def join(ticked: Iterable[str]) -> str:
        """Options as raw text, such as `a; b`. An option that could be misread is put in double quotes."""
        return "; ".join(
            '"' + option.replace('"', '""') + '"' if option != option.strip() or set(option) & set(';"\r\n') else option
            for option in ticked
        )

    @staticmethod
    def split(text: str) -> list[str]:
        """Raw text as options: the inverse of `join`."""
        try:
            rows = list(csv.reader(text.splitlines(keepends=True), delimiter=";", skipinitialspace=True))
        except csv.Error:
            return [text]
        return [piece for row in rows for piece in row if piece.strip()]

    def can_be_copied(self, numbers: Sequence[Sequence[Fraction]]) -> bool:
        return False

    def picked(self, text: str) -> tuple[str, ...]:
        try:
            return self._picked(text)
        except Unreadable:
            return ()

    @abstractmethod
    def _picked(self, text: str) -> tuple[str, ...]:
        """The options that the text names. Raises Unreadable."""

    def _read(self, text: str) -> Reading:
        self._picked(text)
        return Reading()

    def _option(self, typed: str) -> str | None:
        """The option meant, forgiving spaces and then case so long as only one option fits."""
        if typed in self.options:
            return typed
        for simplify in (str.split, _squeezed):
            wanted = simplify(typed)
            if len(fitting := [option for option in self.options if simplify(option) == wanted]) == 1:
                return fitting[0]
        return None

    def _check_text(self, text: str) -> None:
        if len(text) > MAX_LENGTH + 2 * sum(map(len, self.options)):
            raise Unreadable("too-long", "This is longer than all the options together.")
        if not text.strip():
            raise Unreadable("empty", self._when_empty)

    def _value(self, given: Any) -> str:
        if str(given) not in self.options:
            raise AuthorError(f"{given!r} is not among the options {list(self.options)!r}.")
        return str(given)


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())


def unknown_option(typed: str) -> Unreadable:
    printable = "".join(character if character.isprintable() else " " for character in typed.strip()[:80])
    return Unreadable("unknown-option", f"“{printable}” is not one of the options.")
