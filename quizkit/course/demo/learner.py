"""A simulated learner: how likely they are to be right, and what they type either way."""

import math
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from quizkit.answers import Answer, Status
from quizkit.authoring.variant import Variant
from quizkit.course.answering.next_task import mistakes_of
from quizkit.course.work.drafts import CONFIDENCES

COMMON_MISTAKE = "ignores-prior"
HARD_TOPIC = "conformal"
UNFAIR_TEMPLATE, UNFAIR_DRAW, UNFAIR_VALUE = "loo-leverage-shortcut", "sign", -1

_UNREADABLE = ("not sure", "?", "(1/3", "see my notes", "0.4 or 0.5")


@dataclass
class Learner:
    """`ability` is the log odds of a right first try at an ordinary question. `boldness` inflates their confidence."""

    ability: float
    boldness: float
    random: Random
    practised: Counter[str] = field(default_factory=Counter)

    def does(self, chance: float) -> bool:
        return self.random.random() < chance

    def chance(self, variant: Variant, hints: int = 0) -> float:
        log_odds = self.ability + 0.6 * hints + 0.1 * min(self.practised[variant.topic], 5)
        log_odds -= 1.0 * (variant.kind == "predict") + 1.9 * (variant.topic == HARD_TOPIC)
        log_odds -= 0.8 * (COMMON_MISTAKE in mistakes_of(variant))
        if variant.template == UNFAIR_TEMPLATE:
            log_odds += -3.2 if variant.draws[UNFAIR_DRAW] == UNFAIR_VALUE else 2.2
        return 1 / (1 + math.exp(-log_odds))

    def confidence(self, chance: float) -> int | None:
        felt = 100 * (chance + self.boldness + self.random.gauss(0, 0.12))
        return min(CONFIDENCES, key=lambda level: abs(level - felt)) if self.does(0.8) else None

    def answers(self, variant: Variant, chance: float) -> tuple[str, ...]:
        parts = variant.item.parts
        slip = None if self.does(chance) else self.random.choice(parts)
        return tuple(self._wrong(part.answer) if part is slip else self._right(part.answer) for part in parts)

    def unreadable(self, variant: Variant) -> tuple[str, ...] | None:
        """Text that is no answer, where every part is typed."""
        if any(part.answer.input["kind"] != "text" for part in variant.item.parts):
            return None
        return (self.random.choice(_UNREADABLE),) * len(variant.item.parts)

    def _right(self, answer: Answer) -> str:
        if len(answer.targets) == 1 and answer.targets[0].margin and self.does(0.7):
            return f"{float(answer.targets[0].value):.3g}"
        return answer.shown_key

    def _wrong(self, answer: Answer) -> str:
        common = [mistake for mistake in answer.mistakes if mistake.name == COMMON_MISTAKE]
        if common and self.does(0.85):
            return answer.mistake_text(common[0])
        if answer.mistakes and self.does(0.5):
            return answer.mistake_text(self.random.choice(answer.mistakes))
        texts = list(answer.stray_texts())
        self.random.shuffle(texts)
        wrong = (text for text in texts if answer.grade(text).status in (Status.INCORRECT, Status.PARTIAL))
        return next(wrong, answer.shown_key)
