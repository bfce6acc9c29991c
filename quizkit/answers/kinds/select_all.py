"""Any number of options out of several."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from quizkit.answers.descriptions import Ticks
from quizkit.answers.kinds.options import OptionsAnswer, unknown_option
from quizkit.answers.verdict import RIGHT, WRONG, AuthorError, Mistake, Status, Unreadable, Verdict, incorrect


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

    def canonical(self, text: str) -> str:
        return self.join(sorted(self.picked(text))) or text

    def stray_texts(self) -> Iterator[str]:
        yield from (self.join([option]) for option in self.options)

    @property
    def ticks(self) -> Ticks:
        right, wrong = len(self._keys), len(self.options) - len(self._keys)
        return Ticks({o: Fraction(1, right if o in self._keys else -wrong) for o in self.options}, several=True)

    @property
    def marking_rule(self) -> str:
        right, wrong = len(self._keys), len(self.options) - len(self._keys)
        cost = f", and each wrong one costs {100 / wrong:.0f}%, down to 0" if wrong else ""
        return f"Each right tick earns {100 / right:.0f}%{cost}."

    def mistake_words(self, mistake: Mistake) -> str:
        return f"{'Leaving out' if mistake.value in self._keys else 'Ticking'} “{mistake.value}”"

    def _picked(self, text: str) -> tuple[str, ...]:
        self._check_text(text)
        ticked = set()
        for piece in dict.fromkeys([text] if text in self.options and not self._is_list(text) else self.split(text)):
            for name in [piece] if self._option(piece) else piece.split(","):
                if (option := self._option(name)) is None:
                    raise unknown_option(piece)
                ticked.add(option)
        if not ticked:
            raise Unreadable("empty", self._when_empty)
        return tuple(option for option in self.options if option in ticked)

    def _is_list(self, text: str) -> bool:
        return all(piece in self.options for piece in self.split(text))

    def _grade(self, text: str) -> Verdict:
        ticked = set(self._picked(text))
        if ticked == self._keys:
            return RIGHT
        wrong_options = max(1, len(self.options) - len(self._keys))
        score = Fraction(len(ticked & self._keys), len(self._keys)) - Fraction(len(ticked - self._keys), wrong_options)
        mistake = next((mistake for mistake in self.mistakes if mistake.value in ticked ^ self._keys), None)
        if score > 0:
            return Verdict(Status.PARTIAL, score, "partial", "Your selection is partly right.", mistake)
        return incorrect("mistake", mistake=mistake) if mistake else WRONG

    def _arguments(self) -> dict[str, Any]:
        return {"keys": list(self.keys), "options": list(self.options), "shuffle": self.shuffle}
