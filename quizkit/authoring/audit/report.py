"""What an audit finds. The codes, which docs/audit.md explains, are stable: waivers and scripts rely on them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from quizkit.authoring.declared import Location
from quizkit.authoring.template import Template

VARIANTS = 1000


class Patience(NamedTuple):
    """Seconds to wait for one variant before giving up on its template."""

    cpu: float
    wall: float


PATIENCE = Patience(cpu=6, wall=20)  # with room for a first variant to import SciPy and SymPy on a busy machine

# Students would get no question, or no fair mark, so no reason can excuse these.
_UNWAIVABLE = (
    "load-error",
    "duplicate-id",
    "crash",
    "misuse",
    "bad-key",
    "unmet-require",
    "key-rejected",
    "not-restorable",
    "bad-waiver",
)
WAIVABLE = (
    "slow",
    "unrepeatable",
    "guessable",
    "key-in-prompt",
    "needs-steady-hand",
    "thoughtless-drawing",
    "figure-gives-key",
    "mistake-always-right",
    "repeated-options",
    "many-redraws",
    "few-variants",
    "broken-maths",
    "placeholder",
    "float-noise",
    "stray-list",
    "percent-without-unit",
    "key-not-percent",
    "lost-braces",
    "stray-sign",
    "stray-markup",
    "broken-table",
    "missing-picture",
    "noisy-key",
    "blank-figure",
    "bad-reveal",
    "bad-illustration",
)
CODES = _UNWAIVABLE + WAIVABLE


@dataclass(frozen=True)
class Fault:
    """`seed` gives a variant that shows the fault; it is None only where no variant is involved."""

    code: str
    message: str
    seed: int | None
    location: Location

    @classmethod
    def unfinished(cls, waited: float, seed: int, location: Location) -> Self:
        return cls("slow", f"one variant had not finished after {waited:.0f} s", seed, location)


@dataclass(frozen=True)
class Waiver:
    """`excuses` is the fault that was waived, or None if the check passed anyway."""

    code: str
    reason: str
    excuses: Fault | None


@dataclass(frozen=True)
class KeySpread:
    """How often each key of a part came up, commonest first; `numbers` has every key of a part that is one number."""

    part: str
    counts: Mapping[str, int]
    numbers: tuple[float, ...]


@dataclass(frozen=True)
class Report:
    """`finished` is false where a fault stopped the audit early."""

    template: str
    variants: int
    faults: tuple[Fault, ...]
    waivers: tuple[Waiver, ...]
    spread: tuple[KeySpread, ...] = ()
    finished: bool = True

    @property
    def passed(self) -> bool:
        return not self.faults


def make_report(
    template: Template,
    found: Iterable[Fault],
    *,
    variants: int = 0,
    spread: Iterable[KeySpread] = (),
    stopped_by: Fault | None = None,
) -> Report:
    """Apply the template's waivers. A fault that stopped the audit stands, since the other checks never ran."""
    faults = list(found)
    waivers = []
    for code, reason in template.waive.items():
        if objection := _objection(code, reason):
            faults.append(Fault("bad-waiver", objection, None, template.location))
        else:
            waivers.append(Waiver(code, reason.strip(), next((fault for fault in faults if fault.code == code), None)))
            faults = [fault for fault in faults if fault.code != code]
    if stopped_by:
        faults = [stopped_by, *(fault for fault in faults if fault.code != stopped_by.code)]
    return Report(template.id, variants, tuple(faults), tuple(waivers), tuple(spread), finished=not stopped_by)


def _objection(code: str, reason: object) -> str | None:
    if code not in WAIVABLE:
        trouble = "cannot be waived" if code in CODES else "is not the code of a check"
        return f"{code!r} {trouble}; those that can be waived are {', '.join(WAIVABLE)}"
    if not isinstance(reason, str) or not reason.strip():
        return f"the waiver of {code!r} needs a written reason"
    return None
