"""Answers picked from a list. An option is named by its text, so its position never matters."""

import csv
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, Self

from quizkit.answers.base import Answer
from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.verdict import (
    RIGHT,
    WRONG,
    AuthorError,
    Mistake,
    Reading,
    Status,
    Unreadable,
    Verdict,
    incorrect,
)


class OptionsAnswer(Answer):
    """`options` are Markdown, in the order shown. `shuffle` says whether a variant may reorder them."""

    options: tuple[str, ...]
    shuffle: bool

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

    def reordered(self, options: Iterable[str]) -> Self:
        """The same answer with its options in this order."""
        order = tuple(options)
        if sorted(order) != sorted(self.options):
            raise AuthorError("A new order must have the same options.", "bad-options")
        return self._changed(options=order)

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
            raise Unreadable("empty", "Choose an option.")

    def _value(self, given: Any) -> str:
        if str(given) not in self.options:
            raise AuthorError(f"{given!r} is not among the options {list(self.options)!r}.")
        return str(given)


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())


def _unknown(typed: str) -> Unreadable:
    printable = "".join(character if character.isprintable() else " " for character in typed.strip()[:80])
    return Unreadable("unknown-option", f"“{printable}” is not one of the options.")


class Choice(OptionsAnswer):
    """Exactly one option is right."""

    kind = "choice"
    key: str

    def __init__(
        self, key: Any, options: Iterable[Any], *, mistakes: Iterable[Mistake] = (), shuffle: bool = True
    ) -> None:
        super().__init__(options, mistakes, shuffle)
        self._set(key=self._value(key))

    @property
    def shown_key(self) -> str:
        return self.key

    @property
    def key_markdown(self) -> str:
        return self.key

    @property
    def instruction(self) -> str:
        return "Choose one."

    def mistake_text(self, mistake: Mistake) -> str:
        return self._value(mistake.value)

    def clashes(self) -> tuple[Mistake, ...]:
        return tuple(mistake for mistake in self.mistakes if mistake.value == self.key)

    def _chosen(self, text: str) -> str:
        self._check_text(text)
        if (option := self._option(text)) is None:
            raise _unknown(text)
        return option

    def _grade(self, text: str) -> Verdict:
        chosen = self._chosen(text)
        if chosen == self.key:
            return RIGHT
        return next((incorrect("mistake", mistake=m) for m in self.mistakes if m.value == chosen), WRONG)

    def _read(self, text: str) -> Reading:
        self._chosen(text)
        return Reading()

    def _arguments(self) -> dict[str, Any]:
        return {"key": self.key, "options": list(self.options), "shuffle": self.shuffle}


class SelectAll(OptionsAnswer):
    """Scores the share of right options ticked less the share of wrong ones, so ticking everything earns 0."""

    kind = "select-all"
    _keys: frozenset[str]

    def __init__(
        self, keys: Iterable[Any], options: Iterable[Any], *, mistakes: Iterable[Mistake] = (), shuffle: bool = True
    ) -> None:
        super().__init__(options, mistakes, shuffle)
        self._set(_keys=frozenset(map(self._value, [keys] if isinstance(keys, str) else keys)))
        if not self._keys:
            raise AuthorError("At least one option must be right. Add one that says “None of these”.")

    @property
    def keys(self) -> tuple[str, ...]:
        """The right options, in the order shown."""
        return tuple(option for option in self.options if option in self._keys)

    @staticmethod
    def join(ticked: Iterable[str]) -> str:
        """Ticks as raw text, such as `a; b`. An option that could be misread is put in double quotes."""
        return "; ".join(
            '"' + option.replace('"', '""') + '"' if option != option.strip() or set(option) & set(';"\r\n') else option
            for option in ticked
        )

    @staticmethod
    def split(text: str) -> list[str]:
        """Raw text as ticks: the inverse of `join`."""
        try:
            rows = list(csv.reader(text.splitlines(keepends=True), delimiter=";", skipinitialspace=True))
        except csv.Error:
            return [text]
        return [piece for row in rows for piece in row if piece.strip()]

    @property
    def shown_key(self) -> str:
        return self.join(self.keys)

    @property
    def key_markdown(self) -> str:
        return "; ".join(self.keys)

    @property
    def instruction(self) -> str:
        return "Select all that apply. Wrong ticks count against right ones."

    def mistake_text(self, mistake: Mistake) -> str:
        ticked = self._keys ^ {self._value(mistake.value)}
        if not ticked:  # the only right option is left out, so a wrong one has to be ticked in its place
            diagnosed = {other.value for other in self.mistakes}
            ticked = frozenset([min((o for o in self.options if o not in self._keys), key=diagnosed.__contains__)])
        return self.join(option for option in self.options if option in ticked)

    def clashes(self) -> tuple[Mistake, ...]:
        return ()  # a wrong tick or a missing one is never marked right

    def _ticked(self, text: str) -> set[str]:
        self._check_text(text)
        ticked = set()
        for piece in dict.fromkeys([text] if text in self.options and not self._is_list(text) else self.split(text)):
            for part in [piece] if self._option(piece) else piece.split(","):
                if (option := self._option(part)) is None:
                    raise _unknown(piece)
                ticked.add(option)
        if not ticked:
            raise Unreadable("empty", "Choose an option.")
        return ticked

    def _is_list(self, text: str) -> bool:
        return all(piece in self.options for piece in self.split(text))

    def _grade(self, text: str) -> Verdict:
        ticked = self._ticked(text)
        if ticked == self._keys:
            return RIGHT
        wrong_options = max(1, len(self.options) - len(self._keys))
        score = Fraction(len(ticked & self._keys), len(self._keys)) - Fraction(len(ticked - self._keys), wrong_options)
        mistake = next((mistake for mistake in self.mistakes if mistake.value in ticked ^ self._keys), None)
        if score > 0:
            return Verdict(Status.PARTIAL, score, "partial", "Your selection is partly right.", mistake)
        return incorrect("mistake", mistake=mistake) if mistake else WRONG

    def _read(self, text: str) -> Reading:
        self._ticked(text)
        return Reading()

    def _arguments(self) -> dict[str, Any]:
        return {"keys": list(self.keys), "options": list(self.options), "shuffle": self.shuffle}
