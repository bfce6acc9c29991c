"""The checks that look at all the variants together: can a student score without understanding?"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice

from quizkit.answers import Answer, Target, drawn_parts
from quizkit.authoring.audit import drawings, noisy_keys, numerals
from quizkit.authoring.audit.report import Fault, KeySpread
from quizkit.authoring.declared import Location
from quizkit.authoring.item import Item
from quizkit.authoring.template import Found, Template
from quizkit.authoring.text import num

# The largest share of variants in which each of these may be right.
CONSTANT = Fraction(35, 100)  # one fixed answer
EXTREME = Fraction(80, 100)  # the largest option, or the smallest
COPIED = Fraction(25, 100)  # a number from the prompt
THOUGHTLESS = Fraction(10, 100)  # a drawing that takes no thought

OVER_CHANCE = Fraction(15, 100)  # where a blind guess can be right, the limit is its chance plus this
REDRAWN = Fraction(90, 100)  # the largest share of draws that may be thrown away
_DRAWINGS = 400  # variants on which cheap drawings are tried, since each try is graded
_ENOUGH = 10  # the fewest variants of which a share, or "always", means anything

Answers = dict[int, Answer]  # of one part, by seed


def spread(sample: Sequence[Found]) -> Iterator[KeySpread]:
    for name, answers in _by_part(sample).items():
        single = [a.targets[0].value for a in answers.values() if len(a.targets) == 1]
        counts = dict(Counter(answer.canonical(answer.shown_key) for answer in answers.values()).most_common())
        yield KeySpread(name, counts, tuple(float(key) for key in single if -1e300 < key < 1e300))


class Tally:
    def __init__(self, template: Template, sample: Sequence[Found], heartbeat: Callable[[int], None]) -> None:
        self._template, self._sample, self._heartbeat = template, sample, heartbeat

    def faults(self) -> Iterator[Fault]:
        parts = _by_part(self._sample)
        first = self._sample[0].variant.item.parts
        drawn = {first[at].name for at in drawn_parts(first)}
        for name, answers in parts.items():
            if len(answers) >= min(_ENOUGH, len(self._sample)):
                where = f"in part {name!r}, " if len(parts) > 1 else ""
                if name not in drawn:  # "figure-gives-key" looks for a drawing that is often right
                    yield from islice(chain(self._guessable(answers, where), self._extreme(answers, where)), 1)
                yield from self._copied(name, answers, where)
                yield from self._noisy(answers, where)
        yield from self._cheap_drawings()
        yield from self._unused_mistakes()
        yield from self.many_redraws()

    def many_redraws(self) -> Iterator[Fault]:
        thrown = sum(found.redraws for found in self._sample)
        if (share := Fraction(thrown, thrown + len(self._sample))) > REDRAWN:
            clashed = sorted({name for found in self._sample for _, name in found.clashed})
            cause = "a require" + (f", or because a mistake is marked right ({', '.join(clashed)})" if clashed else "")
            seed = max(range(len(self._sample)), key=lambda seed: self._sample[seed].redraws)
            yield self._fault("many-redraws", f"{_share(share, REDRAWN, 'draws')} are thrown away by {cause}", seed)

    def _cheap_drawings(self) -> Iterator[Fault]:
        items = dict(enumerate(found.variant.item for found in self._sample[:_DRAWINGS]))
        drawn = {
            seed: (answer, item.figure)
            for seed, item in items.items()
            for answer in drawn_parts(item.parts).values()
            if item.figure
        }
        if len(drawn) < min(_ENOUGH, len(self._sample)):
            return
        luck = sum(answer.chance for answer, _ in drawn.values()) / Fraction(len(drawn))
        for code, check, limit in (
            ("thoughtless-drawing", drawings.thoughtless, THOUGHTLESS),
            ("figure-gives-key", drawings.given_away, CONSTANT),
        ):
            way, wins = check(drawn, self._heartbeat)
            limit = luck + OVER_CHANCE if luck else limit
            if (share := Fraction(len(wins), len(drawn))) > limit:
                yield self._fault(code, f"{way} is right in {_share(share, limit, 'variants')}", wins[0])

    def _guessable(self, answers: Answers, where: str) -> Iterator[Fault]:
        chances = [answer.chance for answer in answers.values()]
        limit = sum(chances) / Fraction(len(chances)) + OVER_CHANCE if all(chances) else CONSTANT
        guess, wins = max(self._guesses(answers), key=lambda each: len(each[1]))
        if (share := Fraction(len(wins), len(answers))) > limit:
            yield self._fault("guessable", f"{where}{guess} is right in {_share(share, limit, 'variants')}", wins[0])

    def _extreme(self, answers: Answers, where: str) -> Iterator[Fault]:
        wins: dict[str, list[int]] = {"largest": [], "smallest": []}
        for seed, answer in answers.items():
            picked = answer.picked(answer.shown_key)
            among = [*picked, *answer.options] if len(picked) == 1 else numerals.rivals(answer.options, picked)
            if among and (sizes := numerals.sizes(among)):  # the right one is first
                for word, pick in (("largest", max), ("smallest", min)):
                    wins[word] += [seed] if sizes[0] == pick(sizes) else []
        for word, seeds in wins.items():
            if (share := Fraction(len(seeds), len(answers))) > EXTREME:
                message = f"{where}the {word} option is right in {_share(share, EXTREME, 'variants')}"
                fix = "put wrong options on both sides of the key"
                location = self._origin(seeds[0], answers[seeds[0]])
                yield Fault("guessable", f"{message}; {fix}", seeds[0], location)

    def _noisy(self, answers: Answers, where: str) -> Iterator[Fault]:
        for seed, message in islice(noisy_keys.find(answers), 1):
            yield Fault("noisy-key", f"{where}{message}", seed, self._origin(seed, answers[seed]))

    def _origin(self, seed: int, answer: Answer) -> Location:
        origins = self._template.origins(seed, self._sample[seed])
        return origins.of(lambda thing: type(thing) is type(answer) and thing.shown_key == answer.shown_key)

    def _guesses(self, answers: Answers) -> Iterator[tuple[str, list[int]]]:
        """The best ways to answer without reading, each with the seeds at which it is right."""
        seeds: dict[str, list[int]] = defaultdict(list)
        for seed, answer in answers.items():
            for guess in answer.lucky_guesses():
                seeds[guess].append(seed)
        yield from seeds.items()
        numeric = {seed: answer.targets for seed, answer in answers.items() if answer.targets}
        if numeric:
            point = _best_point(list(numeric.values()))
            wins = [seed for seed, targets in numeric.items() if _accept(targets, point)]
            yield f"the answer {', '.join(map(num, point))}", wins
        yield from self._borrowed_keys({seed: a for seed, a in answers.items() if not (a.targets or a.options)})

    def _borrowed_keys(self, answers: Answers) -> Iterator[tuple[str, list[int]]]:
        """One variant's key may be right in others, whose keys read differently. If so, it is among the first few."""
        first = list(answers)[:20]
        guesses = {answers[seed].shown_key for seed in first[:10]}
        wins = {guess: self._wins(guess, answers, first) for guess in sorted(guesses)}
        if wins and len(wins[best := max(wins, key=lambda guess: len(wins[guess]))]) > 2:
            yield f"the answer {best!r}", self._wins(best, answers, list(answers))

    def _wins(self, guess: str, answers: Answers, seeds: list[int]) -> list[int]:
        wins = []
        for seed in seeds:
            self._heartbeat(seed)
            if answers[seed].grade(guess).status == "correct":
                wins.append(seed)
        return wins

    def _copied(self, name: str, answers: Answers, where: str) -> Iterator[Fault]:
        wins = []
        for seed, answer in answers.items():
            self._heartbeat(seed)
            item = self._sample[seed].variant.item
            prompt = "\n".join([item.prompt, *(part.prompt for part in item.parts if part.name == name)])
            if answer.can_be_copied(numerals.readings(prompt)):
                wins.append(seed)
        if (share := Fraction(len(wins), len(answers))) > COPIED:
            message = f"{where}a number copied from the prompt is right in {_share(share, COPIED, 'variants')}"
            yield self._fault("key-in-prompt", message, wins[0])

    def _unused_mistakes(self) -> Iterator[Fault]:
        """Mistakes that never reach a student: every variant that has them drops them, or is thrown away."""
        written: dict[tuple[str, str], list[int]] = defaultdict(list)
        kept = set()
        for seed, found in enumerate(self._sample):
            for mistake in sorted(found.clashed | _mistakes(found.written)):
                written[mistake].append(seed)
            kept |= _mistakes(found.variant.item)
        for (part, name), seeds in written.items():
            if (part, name) not in kept and len(seeds) >= min(_ENOUGH, len(self._sample)):
                yield self._fault("mistake-always-right", f"the mistake {name!r} is always marked right", seeds[0])

    def _fault(self, code: str, message: str, seed: int) -> Fault:
        return Fault(code, message, seed, self._template.location)


def _by_part(sample: Sequence[Found]) -> dict[str, Answers]:
    parts: dict[str, Answers] = defaultdict(dict)
    for seed, found in enumerate(sample):
        for part in found.variant.item.parts:
            parts[part.name][seed] = part.answer
    return parts


def _mistakes(item: Item) -> set[tuple[str, str]]:
    return {(part.name, mistake.name) for part in item.parts for mistake in part.answer.mistakes}


def _share(share: Fraction, limit: Fraction, things: str) -> str:
    return f"{float(share):.1%} of {things} (the limit is {float(limit):.0%})"


def _accept(targets: Sequence[Target], values: Sequence[Fraction | float]) -> bool:
    return len(targets) == len(values) and all(map(Target.accepts, targets, values))


def _best_point(keys: list[tuple[Target, ...]]) -> list[Fraction | float]:
    """The answer inside the most tolerances, which need not be any variant's key. Entries are settled in turn."""
    size = Counter(map(len, keys)).most_common(1)[0][0]
    keys, point = [key for key in keys if len(key) == size], []
    for entry in range(size):
        lows = sorted(key[entry].value - key[entry].margin for key in keys)
        highs = sorted(key[entry].value + key[entry].margin for key in keys)
        _, low = max((bisect_right(lows, low) - bisect_left(highs, low), low) for low in set(lows))
        point.append((low + highs[bisect_left(highs, low)]) / 2)
        keys = [key for key in keys if key[entry].accepts(point[-1])]
    return point
