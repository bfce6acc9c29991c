"""One template's audit: builds its variants one by one, and puts each through every check."""

import hashlib
import math
import re
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from quizkit.answers import Answer, Mistake, drawn_parts
from quizkit.answers.stored import KINDS
from quizkit.authoring.audit import clocks, drawings, noisy_keys, numerals, percentages, wording
from quizkit.authoring.audit.report import CODES, VARIANTS, Fault, Report, make_report
from quizkit.authoring.audit.scenes import Scenes
from quizkit.authoring.audit.source import Source
from quizkit.authoring.audit.tally import Tally, spread
from quizkit.authoring.audit.variety import count_distinct, distinct_needed
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.declared import Location
from quizkit.authoring.draw import Draw, Redraw
from quizkit.authoring.figure_flaws import flaw_of
from quizkit.authoring.item import Item, Reveal
from quizkit.authoring.template import Found, Template, TemplateFault
from quizkit.authoring.variant import Variant
from quizkit.phrases import MadeText, counted

SLOW_MEAN = 0.08  # seconds of CPU: a hundred ordinary variants, or one that has SymPy simplify its key
SLOW_WORST = 0.5
_WALL_DIVISOR = 5  # time on the wall counts for a fifth, so that a busy machine passes
_LONGEST_WAIT = 0.9  # seconds on the wall, beyond which they count in full
_CHECKED_CLOSELY = 20  # the first variants also get the checks that are costly
_INFINITE = re.compile(r"\binf\b")
_SAFE_TO_OVERRIDE = {"__init__", "__doc__", "__module__", "__abstractmethods__", "_abc_impl", "__repr__"}


class _Stop(Exception):
    """The fault that makes it pointless to go on."""


def digests(template: Template) -> list[str]:
    """The digests of the first variants, to compare with those that another process gives."""
    try:
        return [_digest(template.find(seed).variant.snapshot()) for seed in range(_CHECKED_CLOSELY)]
    except Exception:  # it built in the other process, so this is a difference too
        return ["failed"]


class Inspection:
    """`heartbeats` and `seed` tell a watchdog that the work goes on, and where it is."""

    def __init__(
        self,
        template: Template,
        catalogue: Catalogue,
        variants: int,
        on_heartbeat: Callable[[int], object] | None = None,
    ) -> None:
        self.template = template
        self.sample: list[Found] = []
        self.digests: list[str] = []
        self.heartbeats = self.seed = 0
        self._variants, self._on_heartbeat = variants, on_heartbeat
        self._scenes = Scenes(template, catalogue)
        self._source = Source([])
        self._faults: dict[str, Fault] = {}
        self._tally = Tally(template, self.sample, self._heartbeat)
        self._seen: set[str] = set()
        self._costs: list[float] = []
        self._redraws = 0

    def run(self) -> Report:
        try:
            wanted = self._variants
            while True:
                while len(self.sample) < wanted:
                    self._inspect(len(self.sample))
                overall = list(self._overall())
                # A share of a small sample proves little, so the sample grows until the fault goes or it is full.
                if wanted >= VARIANTS or all(fault.code in self.template.waive for fault in overall):
                    break
                wanted = min(2 * wanted, VARIANTS)
            self._judge_speed(min_variants=1)
            for finding in self._scenes.of_topic(partial(self._heartbeat, 0)):
                self._note(*finding)
        except _Stop as stop:
            return self.stopped(stop.args[0])
        except (Exception, SystemExit) as error:
            fault = error if isinstance(error, TemplateFault) else self.template.fault(self.seed, error)
            return self.stopped(
                Fault(fault.code if fault.code in CODES else "misuse", fault.detail, self.seed, fault.location)
            )
        faults = [*self._faults.values(), *overall]
        return make_report(self.template, faults, variants=len(self.sample), spread=spread(self.sample))

    def stopped(self, fault: Fault) -> Report:
        return make_report(self.template, list(self._faults.values()), variants=len(self.sample), stopped_by=fault)

    def _overall(self) -> Iterator[Fault]:
        yield from self._tally.faults()
        enough = distinct_needed(self.sample[0].written)
        if (distinct := count_distinct(self.template, self.sample, enough, self._heartbeat)) < enough:
            message = f"it has {counted(distinct, 'distinct variant')} and needs {enough}"
            yield Fault("few-variants", f"{message}, not counting story or option order", 0, self.template.location)

    def _heartbeat(self, seed: int) -> None:
        self.heartbeats, self.seed = self.heartbeats + 1, seed
        if self._on_heartbeat:
            self._on_heartbeat(seed)

    def _note(self, code: str, message: str, location: Location | None = None) -> None:
        self._faults.setdefault(code, Fault(code, message, self.seed, location or self.template.location))

    def _give_up_on(self, code: str) -> None:
        if code in self._faults and code not in self.template.waive:
            raise _Stop(self._faults[code])

    def _inspect(self, seed: int) -> None:
        self._heartbeat(seed)
        timer = _timer()
        found = self.template.find(seed)
        first, variant = timer(), found.variant
        timer = _timer()
        again = self._build_again(found)
        # The lesser of two builds leaves out what is paid only once, such as an import.
        self._costs.append(min(first, timer() * (found.redraws + 1)))
        if seed == 0:
            self._source = Source(self.template.origins(seed, found).functions)
        if seed < _CHECKED_CLOSELY or flaw_of(variant.item.figure):
            self.template.check_usable(seed, found)
        snapshot = variant.snapshot()
        if again is None or again.snapshot() != snapshot:
            self._note("unrepeatable", "the same draws give different items; take all randomness from draw")
        if (digest := _digest(snapshot)) not in self._seen:
            self._seen.add(digest)
            self._check_keys(variant)
            self._check_shaky_hand(variant)
            self._check_options(variant)
            self._check_wording(found)
            self._check_figure(found)
            self._check_infinite(found)
            self._check_reveal(found)
        if seed < _CHECKED_CLOSELY:
            self.digests.append(digest)
        if seed < _CHECKED_CLOSELY or self._costs[-1] > SLOW_MEAN / _WALL_DIVISOR:
            self._check_closely(found, snapshot)
        self.sample.append(found)
        self._redraws += found.redraws
        self._judge_speed(min_variants=10)
        self._judge_redraws()

    def _build_again(self, found: Found) -> Variant | None:
        draw = Draw(self.template.draw_seed(self.seed), found.redraws)
        try:
            return self.template.freeze(draw, self.template.run(draw))
        except Redraw:
            return None

    def _judge_speed(self, min_variants: int) -> None:
        if self._costs[-1] > SLOW_WORST:
            self._note("slow", f"one variant takes {self._costs[-1]:.1f} s; the limit is {SLOW_WORST} s")
        recent = self._costs[-100:]
        if len(recent) >= min_variants and (mean := sum(recent) / len(recent)) > SLOW_MEAN:
            self._note("slow", f"a variant takes {mean * 1000:.0f} ms; the limit is {SLOW_MEAN * 1000:.0f} ms")
        self._give_up_on("slow")

    def _judge_redraws(self) -> None:
        """Stop as soon as it is plain that nearly every draw is thrown away, since going on would take minutes."""
        kept = len(self.sample)
        if kept >= 50 and self._redraws > 30 * kept and "many-redraws" not in self.template.waive:
            raise _Stop(*self._tally.many_redraws())

    def _check_keys(self, variant: Variant) -> None:
        for part in variant.item.parts:
            if (status := part.answer.grade(part.answer.shown_key).status) != "correct":
                self._note("key-rejected", f"its own key, shown as {part.answer.shown_key!r}, is marked {status}")

    def _check_shaky_hand(self, variant: Variant) -> None:
        for answer in drawn_parts(variant.item.parts).values():
            if text := drawings.shaky_miss(answer):
                message = f"the key, drawn {drawings.SHAKE:.0%} of the axis out, is told “{answer.grade(text).message}”"
                self._note("needs-steady-hand", f"{message} Widen the tolerance, or narrow the axis")

    def _check_options(self, variant: Variant) -> None:
        for part in variant.item.parts:
            if pair := numerals.equal_pair(part.answer.options):
                self._note("repeated-options", f"the options {pair[0]!r} and {pair[1]!r} are the same number")

    def _check_figure(self, found: Found) -> None:
        if "blank-figure" not in self._faults and (flaw := flaw_of(found.variant.item.figure)):
            self._note("blank-figure", flaw, self._origin(found, flaw_of))

    def _check_infinite(self, found: Found) -> None:
        """An infinity may be meant, and a warning harmless, as in np.where(p > 0, p * np.log(p), 0). It takes both."""
        item = found.variant.item
        infinite = any(target.value in (math.inf, -math.inf) for part in item.parts for target in part.answer.targets)
        if "noisy-key" in self._faults or not (infinite or _INFINITE.search(f"{item.prompt} {item.solution}")):
            return
        if warning := noisy_keys.first_warning(partial(self._build_again, found), self.template.location):
            fix = "rule these draws out with draw.require, or write math.inf where that is meant"
            what = "the key is infinite" if infinite else "it shows inf"
            self._note("noisy-key", f"{what} after the warning “{warning[0]}” ({fix})", warning[1])

    def _check_wording(self, found: Found) -> None:
        variant = found.variant
        for mistake in (mistake for part in variant.item.parts for mistake in part.answer.mistakes):
            if isinstance(mistake.name, MadeText) or isinstance(mistake.feedback, MadeText):
                message = "a mistake's name and feedback must be text, as in Mistake(name, value, feedback)"
                self._note("misuse", message, self._origin(found, lambda thing: isinstance(thing, Mistake)))
        code = getattr(self.template.build, "__code__", None)
        names = frozenset(variant.draws).union(*([code.co_varnames, code.co_cellvars] if code else []))
        for where, text in wording.texts(variant.item):
            for flaw in wording.flaws(text, names):
                if flaw.code not in self._faults:
                    origins = self.template.origins(self.seed, found)
                    line = Source(origins.functions).line_of(text, flaw.piece)
                    self._note(flaw.code, f"{where} {flaw.message}", line or origins.of(lambda x: isinstance(x, Item)))
            if bare := self._source.bare_base(text):
                message = f"{where} has a power of {bare[0]} without brackets (print the number with bracket)"
                self._note("stray-sign", message, bare[1])
        for asked in percentages.asked_without_unit(variant.item):
            advice = 'write Number(12, unit="%") for 12%, so that 12 and 12% are both right'
            self._note("percent-without-unit", f"the prompt asks for a percentage ({asked!r}); {advice}")
        for clash in percentages.keyed_as_proportions(variant.item):
            if "key-not-percent" not in self._faults:
                advice = 'with unit="%", 12% is the key 12, so multiply it by 100'
                self._note("key-not-percent", f"{clash}; {advice}", self._origin(found, lambda x: isinstance(x, Item)))

    def _check_closely(self, found: Found, snapshot: str) -> None:
        template, variant = self.template, found.variant
        for fault in clocks.watched(template, self.seed, partial(self._build_again, found)):
            known = self._faults.get(fault.code)
            if known is None or known.location == template.location:  # prefer the fault that names a line
                self._faults[fault.code] = fault
        restored = Variant.restore(template.id, template.topic, template.kind, variant.stored_draws(), snapshot)
        if restored.snapshot() != snapshot:
            self._note("not-restorable", "the item is not the same once it is stored and read back")
        elif "unrepeatable" not in self._faults and template.replay(restored.draws).snapshot() != snapshot:
            self._note("not-restorable", "its stored draws give a different item, so a regrade would go wrong")
        self._check_keys(restored)
        for part in found.written.parts:
            if "key-rejected" not in self._faults and (own := _overridden(part.answer, template.location)):
                fix = "use an answer type as it comes; Satisfying takes any answer that meets conditions"
                self._note("not-restorable", f"{own[0]} is lost when a variant is stored for a student ({fix})", own[1])

    def _check_reveal(self, found: Found) -> None:
        self._heartbeat(self.seed)
        for code, message, location in self._scenes.of_reveal(found.variant):
            if code not in self._faults:
                self._note(code, message, location or self._origin(found, lambda thing: isinstance(thing, Reveal)))

    def _origin(self, found: Found, wanted: Callable[[object], object]) -> Location:
        return self.template.origins(self.seed, found).of(wanted)


def _timer() -> Callable[[], float]:
    """A function that gives the seconds to charge for the work done since."""
    cpu, wall = time.thread_time(), time.perf_counter()

    def cost() -> float:
        waited = time.perf_counter() - wall
        return max(time.thread_time() - cpu, waited if waited > _LONGEST_WAIT else waited / _WALL_DIVISOR)

    return cost


def _digest(snapshot: str) -> str:
    return hashlib.blake2b(snapshot.encode(), digest_size=12).hexdigest()


def _overridden(answer: Answer, fallback: Location) -> tuple[str, Location] | None:
    """A member that the author's own class changes. Storage keeps only the `kind`, and so loses the change."""
    stored = KINDS.get(answer.kind)
    for own in type(answer).__mro__:
        if isinstance(stored, type) and not issubclass(stored, own):
            for name, member in vars(own).items():
                if name not in _SAFE_TO_OVERRIDE and hasattr(stored, name):
                    code = getattr(getattr(member, "fget", member), "__code__", None)
                    location = Location(Path(code.co_filename), code.co_firstlineno) if code else fallback
                    return f"{own.__name__}.{name}", location
    return None
