"""One option out of several."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from quizkit.answers.descriptions import Ticks
from quizkit.answers.kinds.options import OptionsAnswer, unknown_option
from quizkit.answers.verdict import RIGHT, WRONG, Mistake, Verdict, incorrect

_TOKEN = re.compile(r"-?\d+(?:\.\d+)?|\w+|\S")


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

    @property
    def chance(self) -> Fraction:
        return Fraction(1, len(self.options))

    @property
    def gist(self) -> str:
        """What tells the key from the other options: "Ann wins" beside "Ann loses" is the same answer as "Bo wins"."""
        words = {option: _TOKEN.findall(option) for option in self.options}
        shared = set.intersection(*map(set, words.values()))
        gists = {option: " ".join(word for word in each if word not in shared) for option, each in words.items()}
        return gists[self.key] if len(set(gists.values())) == len(gists) else self.key

    def lucky_guesses(self) -> Iterator[str]:
        yield from super().lucky_guesses()
        yield f"the option that says {self.gist!r}"
        if not self.shuffle:
            yield f"option {self.options.index(self.key) + 1} in the list"

    def stray_texts(self) -> Iterator[str]:
        yield from self.options

    @property
    def ticks(self) -> Ticks:
        return Ticks({option: Fraction(option == self.key) for option in self.options}, several=False)

    def mistake_words(self, mistake: Mistake) -> str:
        return f"Choosing “{mistake.value}”"

    def _picked(self, text: str) -> tuple[str]:
        self._check_text(text)
        if (option := self._option(text)) is None:
            raise unknown_option(text)
        return (option,)

    def _grade(self, text: str) -> Verdict:
        (chosen,) = self._picked(text)
        if chosen == self.key:
            return RIGHT
        return next((incorrect("mistake", mistake=m) for m in self.mistakes if m.value == chosen), WRONG)

    def _arguments(self) -> dict[str, Any]:
        return {"key": self.key, "options": list(self.options), "shuffle": self.shuffle}
