"""A template: a pure function from named draws to an item, and the engine that turns a seed into a variant."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, get_args

from quizkit.answers import Answer, AuthorError, check_parts
from quizkit.authoring import motion
from quizkit.authoring.chart import can_be_drawn, chart
from quizkit.authoring.declared import Declaration, Location, location_of
from quizkit.authoring.draw import Draw, Redraw, Replay, has_story, lot, values_of
from quizkit.authoring.figure import Figure
from quizkit.authoring.figure_flaws import flaw_of
from quizkit.authoring.item import Item, Reveal
from quizkit.authoring.origins import Origins
from quizkit.authoring.plain import to_plain
from quizkit.authoring.time_limit import TimeLimit, TooLong
from quizkit.authoring.variant import Kind, Variant
from quizkit.phrases import in_words

MAX_REDRAWS = 2000
EASIEST, USUAL, HARDEST = 1, 3, 5
Build = Callable[[Draw], Item]


class TemplateFault(Exception):
    """A template could not give a variant. Staff see this; it never costs a student a mark."""

    def __init__(self, template: str, seed: int | None, code: str, detail: str, location: Location) -> None:
        super().__init__(template, seed, code, detail, location)
        self.template, self.seed, self.code, self.detail, self.location = template, seed, code, detail, location

    def __str__(self) -> str:
        at_seed = "" if self.seed is None else f" at seed {self.seed}"
        return f"{self.template} failed{at_seed}: {self.detail} ({self.location})"


@dataclass(frozen=True)
class Found:
    """A variant, and how the search for it went."""

    variant: Variant
    written: Item  # as the author's function returned it
    redraws: int
    has_story: bool
    clashed: frozenset[tuple[str, str]]  # the part and name of each mistake that cost a redraw


@dataclass(frozen=True, eq=False)
class Template:
    id: str
    topic: str
    kind: Kind
    title: str
    build: Build
    waive: Mapping[str, str]
    location: Location
    difficulty: int = USUAL
    practice: bool = True
    limit: TimeLimit = field(default_factory=TimeLimit, repr=False)

    def variant(self, seed: int) -> Variant:
        """A variant that can be stored and shown, made within the time limit. Raises TemplateFault."""
        try:
            found = self.limit.run(partial(self.find, seed), seed)
            self.check_usable(seed, found)
        except TooLong as error:
            raise self.fault(seed, error) from None
        except TemplateFault:
            raise
        except Exception as error:  # what an author gave can be too odd even to describe
            raise self.fault(seed, error) from error
        return found.variant

    def check_usable(self, seed: int, found: Found) -> None:
        """Store the variant, read it back and chart its figure, as setting it for a student would."""
        variant = found.variant
        try:
            stored = Variant.restore(self.id, self.topic, self.kind, variant.stored_draws(), variant.snapshot())
            if stored.item.figure:
                chart(stored.item.figure)
            if stored.item.reveal and stored.item.reveal.marks and (change := motion.own_change(stored.item)):
                motion.playing(*change)
        except Exception as error:
            origins, figure = self.origins(seed, found), variant.item.figure
            marks = variant.item.reveal.marks if isinstance(variant.item.reveal, Reveal) else ()
            if flaw := next(filter(None, map(flaw_of, [figure, *marks])), None):
                location = origins.of(lambda thing: flaw_of(thing) == flaw)
                raise TemplateFault(self.id, seed, "bad-figure", flaw, location) from error
            fault = self.fault(seed, error)
            at_fault = Figure if figure and not can_be_drawn(figure) else Item
            location = origins.of(lambda thing: isinstance(thing, at_fault))
            detail = f"its item cannot be stored or shown: {fault.detail}"
            raise TemplateFault(self.id, seed, fault.code, detail, location) from error

    def origins(self, seed: int, found: Found) -> Origins:
        """Which line made each object of a variant."""
        return Origins.trace(lambda: self.run(Draw(self.draw_seed(seed), found.redraws)), self.location)

    def draw_seed(self, seed: int) -> str:
        """The seed that `Draw` is given. It holds the id, so that two templates differ at one seed."""
        return f"{self.id}:{seed}"

    def find(self, seed: int) -> Found:
        """Draw until every `require` holds and no mistake would be marked right."""
        refusal = ("unmet-require", "", self.location)
        clashed: set[tuple[str, str]] = set()
        for redraws in range(MAX_REDRAWS):
            draw = Draw(self.draw_seed(seed), redraws)
            try:
                item = self.run(draw)
                if clashing := _clashing(item):
                    refusal = ("mistake-always-right", f"the mistake {clashing[0][1]!r} matches the key", self.location)
                    clashed.update(clashing)
                    continue
                return Found(self.freeze(draw, item), item, redraws, has_story(draw), frozenset(clashed))
            except Redraw as unmet:
                if refusal[0] == "unmet-require":
                    refusal = ("unmet-require", "a require is not met", location_of(unmet, self.location))
            except (Exception, SystemExit) as error:
                raise self.fault(seed, error) from error
        code, reason, location = refusal
        raise TemplateFault(self.id, seed, code, f"after {MAX_REDRAWS} draws, {reason}", location)

    def replay(self, draws: Mapping[str, Any]) -> Variant:
        """What the template gives today for stored draws, with no redraw."""
        draw = Replay(draws)
        try:
            return self.limit.run(lambda: self.freeze(draw, self.run(draw)), repr(draws))
        except (Exception, SystemExit) as error:
            raise self.fault(None, error) from error

    def run(self, draw: Draw) -> Item:
        """The item just as the author's function returns it."""
        item = self.build(draw)
        if not isinstance(item, Item):
            raise AuthorError(f"a template must return an Item, not {type(item).__name__}", "bad-item")
        return item

    def freeze(self, draw: Draw, item: Item) -> Variant:
        """The item as students get it: options shuffled, and with no diagnosis that would fit a right answer."""
        draws = values_of(draw)
        check_parts(item.parts)
        item = item.with_answers([_as_shown(part.answer, draws) for part in item.parts])
        return Variant(self.id, self.topic, self.kind, self.title, draws, item)

    def fault(self, seed: int | None, error: BaseException) -> TemplateFault:
        location = location_of(error, self.location)
        if isinstance(error, AuthorError):
            return TemplateFault(self.id, seed, error.code, str(error), location)
        return TemplateFault(self.id, seed, "crash", f"{type(error).__name__}: {error}", location)


def template(
    id: str,
    *,
    topic: str,
    kind: Kind = "check",
    difficulty: int | None = None,
    practice: bool = True,
    waive: Mapping[str, str] | None = None,
) -> Callable[[Build], Build]:
    """Declare a template. Its docstring's first line is its title; `waive` maps an audit code to the reason.

    A topic's templates are listed by `difficulty`, from 1 to 5. Unless it is given, a prediction has 1 and a check 3.
    With `practice=False` it is secret: students meet it only inside a quiz that names it.
    """
    declaration = Declaration(id, topic)
    if kind not in get_args(Kind):
        raise AuthorError(f"kind must be 'predict' or 'check', not {kind!r}", "bad-item")
    if difficulty is None:
        difficulty = EASIEST if kind == "predict" else USUAL
    if difficulty not in range(EASIEST, HARDEST + 1):
        raise AuthorError(f"difficulty must be a whole number from 1 to 5, not {difficulty!r}", "bad-item")
    if not isinstance(practice, bool):
        raise AuthorError(f"practice must be True or False, not {practice!r}", "bad-item")
    if not isinstance(waive, Mapping | None):
        raise AuthorError(
            'waive must map a code to its reason, as in waive={"few-variants": "A conceptual item."}', "bad-item"
        )

    def declare(build: Build) -> Build:
        title = (build.__doc__ or "").strip().partition("\n")[0].removesuffix(".") or in_words(id)
        waived = dict(waive or {})
        declaration.add(Template(id, topic, kind, title, build, waived, declaration.location, difficulty, practice))
        return build

    return declare


def _clashing(item: Item) -> list[tuple[str, str]]:
    """The mistakes that a student could make here and still be marked right."""
    typed = [part for part in item.parts if not part.answer.options]
    return [(part.name, m.name) for part in typed for m in part.answer.clashes() if not m.may_coincide]


def _as_shown(answer: Answer, draws: Mapping[str, Any]) -> Answer:
    if clashes := answer.clashes():
        answer = answer.without(clashes)
    if answer.shuffle:
        # Ordered by the draws, not the seed, so that a replay shows what the student saw.
        salt = json.dumps([(name, to_plain(draws[name])) for name in sorted(draws)])
        return answer.arranged(lambda option: lot(salt, option))
    return answer
