"""One option out of several."""

from collections.abc import Iterable
from typing import Any

from quizkit.answers.kinds.options import OptionsAnswer, unknown_option
from quizkit.answers.verdict import RIGHT, WRONG, Mistake, Reading, Verdict, incorrect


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
            raise unknown_option(text)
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
