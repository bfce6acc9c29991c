"""What the answers picked from a list share. An option is named by its text, so its position never matters."""

from collections.abc import Iterable
from typing import Any, Self

from quizkit.answers.base import Answer
from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.verdict import AuthorError, Mistake, Unreadable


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


def unknown_option(typed: str) -> Unreadable:
    printable = "".join(character if character.isprintable() else " " for character in typed.strip()[:80])
    return Unreadable("unknown-option", f"“{printable}” is not one of the options.")
