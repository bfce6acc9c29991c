"""Checks each text of an item: here for unpaired dollar signs and placeholders, then with `markup` and `katex`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from quizkit.authoring.audit import markup
from quizkit.authoring.audit.katex import obstacle
from quizkit.authoring.audit.markup import Flaw
from quizkit.authoring.item import Item

Trouble = tuple[str, str] | None  # what is wrong, and the piece of text at fault

_CODE = re.compile(r"^~~~.*?^~~~|(`+).+?\1", re.DOTALL | re.MULTILINE)
_ESCAPED = re.compile(r"\\[\\${}%]")
_MATHS = re.compile(r"\$\$[^$]+\$\$|\$(?:(?!\n\s*\n)[^$])+\$")
_MONEY = re.compile(r"\$\d[^$]*\s\$\d")
_COMMAND = re.compile(r"\\[a-zA-Z]{2,}")
# What Python makes of \alpha, \beta, \frac, \rho, \theta and \varphi in a string that is not raw.
_SWALLOWED = re.compile(r"[\a\b\f\v]|\r(?!\n)")
_SWALLOWED_IN_MATHS = re.compile(r"\t[a-z]|\n(?:eq|abla)\b|^\$[^$]*\n[ue]\b")

_NAME = r"[A-Za-z_][\w.]*"
_FIELD = re.compile(rf"\{{ ?(?:{_NAME}(?:[(\[][^{{}}]*[)\]]| ?[-+*/][^{{}},]+)? ?(?:[!:=][^{{}} ]*)?)? ?\}}")
_FORMAT = re.compile(r"\{[^{}]*:[,+]?\.\d+[efg%]\}|(?<![\w%])%(?:\(\w+\))?(?:\.\d+[efg]|[sdfg])\b")
_PYTHON = re.compile(r"\bFraction\(-?\d+, \d+\)|\bnp\.(?:float|int)\d+\(|<[\w. <>]+ at 0x\w+>|(?<![\w\\])nan\b")
_UNWRITTEN = re.compile(r"\b(?:TODO|FIXME)\b")
_NUMBERED = re.compile(r"(?<![=∈] )(?<!set )\{\d(?:[!:][^{} ]+)?\}")
_GROUP = re.compile(r"(\\[a-zA-Z]+ *|[\^_}\]] *)?\{([A-Za-z_]\w*)(?: ?[-+*/][\w +*/-]+)?(?=\})")
_TAKES_NO_GROUP = re.compile(r"\\(?:times|cdot|approx|sim|mid|[lg]eq?|pm|to|in|q?quad) ")
_DECIMAL = re.compile(r"(?<![\d.])\d+\.\d{6,}")
_DISPLAY = re.compile(r"\$\$[^$]+\$\$")
_LIST_ITEM = re.compile(r"^ *(?:[-+*]|\d+[.)]) ", re.MULTILINE)
_WRAPPED_ITEM = re.compile(r"[^\s:.?!*]\n {0,3}((?:[-+*]|1[.)]) \S+)")
_RUN = re.compile(r"0{8}|9{8}")


def texts(item: Item) -> Iterator[tuple[str, str]]:
    """Every piece of Markdown that a student may read, each with a name for it."""
    yield "the prompt", item.prompt
    for part in item.parts:
        yield f"the prompt of part {part.name!r}", part.prompt
        yield from (("an option", option) for option in part.answer.options)
        yield from ((f"the feedback for {mistake.name!r}", mistake.feedback) for mistake in part.answer.mistakes)
    yield from ((f"hint {number}", hint) for number, hint in enumerate(item.hints, 1))
    yield "the solution", item.solution
    if item.reveal:
        yield "the reveal", item.reveal.outcome
        yield from (("the reveal", _as_markdown(mark.label)) for mark in item.reveal.marks)
    yield from (
        ("a picture's description", _as_markdown(file.description)) for file in item.files if file.kind == "picture"
    )
    if item.figure:
        figure = item.figure
        labels = (figure.title, figure.description, figure.x_label, figure.y_label, *(m.label for m in figure.marks))
        yield from (("the figure", _as_markdown(text)) for text in labels if text)


def _as_markdown(text: str) -> str:
    """A figure's text is plain, so whatever would be markup in it is escaped."""
    return re.sub(r"[$*]|(?<=\])\(", r"\\\g<0>", str(text))


@lru_cache(maxsize=256)
def flaws(text: str, names: frozenset[str] = frozenset()) -> tuple[Flaw, ...]:
    """Each kind of thing that is wrong with `text`, once. `names` are variables that it may have meant to fill in."""
    bare = _ESCAPED.sub("~", _CODE.sub("~", text))
    formulas, prose = _MATHS.findall(bare), _MATHS.sub("~", bare)
    checks = {
        "broken-maths": _broken_maths(bare, formulas, prose),
        "placeholder": _placeholder(bare, formulas, prose, names),
        "float-noise": _float_noise(text),
        "stray-list": _stray_list(_DISPLAY.sub("~", bare)),
    }
    found = {code: Flaw(code, *flaw) for code, flaw in checks.items() if flaw}
    if "broken-maths" not in found:  # otherwise the formulas cannot be told from the prose
        for flaw in markup.flaws(text, formulas, prose):
            found.setdefault(flaw.code, flaw)
        # A placeholder or a lost brace often leaves a formula that cannot be set, and is the better thing to name.
        if not found and (stopped := next(filter(None, map(obstacle, formulas)), None)):
            found["broken-maths"] = Flaw("broken-maths", *stopped)
    return tuple(found.values())


def _broken_maths(text: str, formulas: list[str], prose: str) -> Trouble:
    if lone := re.search(r"\$[^\s~]*", prose):
        return r"has a $ with no partner (write \$ for money)", lone[0]
    if money := next((m for m in _MONEY.finditer(text) if m[0][:-1] in formulas), None):
        return rf"has {money[0]!r}, which would be set as a formula (write \$ for money)", money[0]
    if lost := next(filter(None, (_SWALLOWED.search(text), *map(_SWALLOWED_IN_MATHS.search, formulas))), None):
        return 'has a LaTeX command that lost its backslash (start the string with r" or rf")', lost[0]
    if unpaired := next((formula for formula in formulas if formula.count("{") != formula.count("}")), None):
        return f"has braces that do not pair up in {unpaired}", unpaired
    if command := _COMMAND.search(prose):
        return f"has {command[0]} outside dollar signs", command[0]
    return None


def _placeholder(text: str, formulas: list[str], prose: str, names: frozenset[str]) -> Trouble:
    if python := _PYTHON.search(text):
        return f"shows Python's {python[0]!r}", python[0]
    if note := _UNWRITTEN.search(text):
        return f"still says {note[0]}", note[0]
    # LaTeX outside dollar signs is reported as that, and its braces are no placeholders.
    field = _FORMAT.search(text) or (
        None if _COMMAND.search(prose) else _FIELD.search(prose) or _NUMBERED.search(prose)
    )
    groups = (group for formula in formulas for group in _GROUP.finditer(formula))
    unfilled = field[0] if field else next((group[0] + "}" for group in groups if _is_field(group, names)), None)
    if unfilled:
        return f"has the unfilled placeholder {unfilled} (is the f of an f-string missing?)", unfilled
    return None


def _is_field(group: re.Match[str], names: frozenset[str]) -> bool:
    r"""In a formula `\frac{a}{b}` is LaTeX, but `({a}, {b})` has braces that nothing asks for."""
    owner, name = group.groups()
    return (not owner or bool(_TAKES_NO_GROUP.match(owner))) and (name in names or len(name) > 2)


def _stray_list(text: str) -> Trouble:
    """Markdown starts a list even in mid-sentence. A list that is meant has more items than one."""
    if (item := _WRAPPED_ITEM.search(text)) and len(_LIST_ITEM.findall(text)) == 1:
        return f"has a line that starts with {item[1]!r}, which would be set as a list (wrap it elsewhere)", item[1]
    return None


def _float_noise(text: str) -> Trouble:
    for number in _DECIMAL.findall(text):
        figures = number.replace(".", "").strip("0")
        if len(figures) >= 15 or (len(figures) >= 12 and _RUN.search(figures)):
            return f"has the float noise {number} (print it with num)", number
    return None
