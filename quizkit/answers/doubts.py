"""Text that the grammar reads one way, but that a student may well have meant in another.

Such text is refused, which costs no try. Only students' text comes here. A key means what the grammar says, so a doubt
added here never changes a stored key or makes it unreadable.
"""

import re
from collections.abc import Sequence
from fractions import Fraction

from quizkit.answers.evaluating.evaluate import Budget, value_of
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.names import NO_VARIABLES, SCALES
from quizkit.answers.reading.numerals import recurring_value
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable, ambiguous

_TIMES_BRACKET = re.compile(r"([0-9]+)[.,]([0-9]+)\(([0-9]+)\)(?![\^!]|\*\*)|[0-9)]\(")
_AFTER_RECURRING = re.compile(r" ?%?| ?[*xX] ?10\^.*")
_PLAINLY_WRITTEN = re.compile(r"[-+0-9.,%/ ]*|.*(?:[eE][-+]?[0-9]+|10\^.*|\\frac.*|[¼-¾⅐-⅞])")
# Text that is longer or costlier than this is taken for arithmetic, not for a recurring or a restated value.
_SHORT, _LITTLE_WORK = 80, 2000


def check_values(trees: Sequence[Node], text: str, *, ascending: bool = False) -> None:
    """Raise Unreadable if these values, parsed from normalized text, have a second likely reading.

    `ascending` says that they are an interval's ends.
    """
    written = trees[0].args if trees[0].form == "around" else trees
    for tree in written:
        _check_value(tree, text)
    _check_last_factor(written, text, ascending)
    _check_last_divisor(written, text)


def _check_value(tree: Node, text: str) -> None:
    if not tree.args:
        return
    _check_recurring(text, tree.start, tree.end)
    _check_restated(tree, text)
    if "10" in text:
        for node in tree.steps():
            _check_power_of_ten(node, text)


def _check_last_factor(entries: Sequence[Node], text: str, ascending: bool) -> None:
    """Refuse 20, 30, 50% and 1 to 2 million, in which what follows the last number may be meant for them all."""
    *others, last = entries
    plain = [(entry, value) for entry in others if (value := _signed_number(entry))]
    if not plain or not (scaled := _scaled_number(last, text)):
        return
    number, factor, suffix = scaled
    values = [value for _, value in plain]
    sizes, size = list(map(abs, values)), abs(number)
    if factor is None:  # a power of ten is in doubt if the others are within a factor of 10 of the number before it
        shared = all(size <= 10 * each <= 100 * size and (ascending or each >= 1) for each in sizes)
    elif factor > 1:
        shared = any(each < 10 * size for each in sizes)
    else:  # a percentage
        out_of_order = ascending and number * factor < max(values) <= number
        shared = out_of_order or sum(values) + number == 100 or any(each >= 1 or 10 * each > size for each in sizes)
    if shared:
        start, for_all = entries[0].start, text[: last.end]
        for entry, _ in reversed(plain):
            for_all = for_all[: entry.end] + suffix + for_all[entry.end :]
        raise _for_all_or_last(for_all[start:], entries, text)


def _check_last_divisor(entries: Sequence[Node], text: str) -> None:
    """Refuse 2, 3, 5 / 10, in which the total may divide them all. A tidy fraction, as in 1, 1/2, is meant as one."""
    *others, last = entries
    if not others or last.op != "divide" or last.form:
        return
    numbers = [number for each in (*others, *last.args) if (number := _signed_number(each)) is not None]
    if len(numbers) < len(entries) + 1 or not 0 < sum(numbers[:-1]) == numbers[-1]:
        return
    start, numerator = entries[0].start, last.args[0]
    if text[last.start : last.end] != str(numbers[-2] / numbers[-1]):
        for_all = f"({text[start : numerator.end]}){text[numerator.end : last.end]}"
        raise _for_all_or_last(for_all, entries, text)


def _for_all_or_last(for_all: str, entries: Sequence[Node], text: str) -> Unreadable:
    start, last = entries[0].start, entries[-1]
    for_last = f"{text[start : last.start]}({text[last.start : last.end]})"
    return ambiguous(text[start : last.end], f"“{for_all}”", f"“{for_last}”", start)


def _signed_number(node: Node) -> Fraction | None:
    number = node.args[0] if node.op == "negate" and not node.form else node
    if number.op != "number" or number.form or abs(number.value.adjusted()) > 30:
        return None
    return Fraction(number.value) if number is node else -Fraction(number.value)


def _scaled_number(node: Node, text: str) -> tuple[Fraction, Fraction | None, str] | None:
    """50%, 2 million or 5×10³ as its number, its factor and the factor's text. A power of ten's factor is None."""
    sign = 1
    if node.op == "negate" and not node.form:
        sign, node = -1, node.args[0]
    if node.form == "bracketed" or not node.args or (number := _signed_number(node.args[0])) is None:
        return None
    if node.op == "percent":
        factor: Fraction | None = Fraction(1, 100)
    elif node.op == "multiply" and node.args[1].op == "constant" and node.args[1].value in SCALES:
        factor = Fraction(SCALES[node.args[1].value])
    elif node.op == "multiply" and _is_power_of_ten(node.args[1]):
        factor = None
    else:
        return None
    return sign * number, factor, text[node.args[0].end : node.end]


def _is_power_of_ten(node: Node) -> bool:
    return not node.form and node.is_plain_power_of("number", 10)


def _check_power_of_ten(node: Node, text: str) -> None:
    """In 1/5×10⁶ and √5×10⁶, the power may belong to the 5."""
    if node.op != "multiply" or not _is_power_of_ten(power := node.args[1]):
        return
    left = node.args[0]
    if (left.op == "divide" and not left.form) or left.form == "bare":
        number = left.args[0 if left.form else 1]
        if _signed_number(number) is not None:
            before = text[left.start : number.start]
            digits, tens = text[number.start : number.end], text[power.start : power.end]
            first, second = f"({before}{digits})*{tens}", f"{before}({digits}*{tens})"
            raise ambiguous(text[left.start : power.end], first, second, left.start)


def _check_recurring(text: str, start: int, end: int) -> None:
    """0.1(6) is how many countries write 1/6.

    It is in doubt when it stands alone. In longer arithmetic it is taken for a product, unless every bracket after a
    number would make a simple fraction, as the recurring decimals that people write do.
    """
    found = list(_TIMES_BRACKET.finditer(text, start, end))
    if not found or not all(match[1] and len(match[0]) < _SHORT for match in found):
        return
    first = found[0]
    alone = not text[start : first.start()].strip("+- ") and _AFTER_RECURRING.fullmatch(text, first.end(), end)
    if alone or all(map(_is_simple_fraction, found)):
        whole, fixed, period = first.groups()
        raise ambiguous(first[0], f"{whole}.{fixed}{period * 3}...", f"{whole}.{fixed}*{period}", first.start())


def _is_simple_fraction(match: re.Match[str]) -> bool:
    whole, fixed, period = match.groups()
    uncancelled = int("9" * len(period) + "0" * len(fixed))
    return 3 * recurring_value(whole, fixed, period).denominator <= uncancelled


def _check_restated(tree: Node, text: str) -> None:
    """0.25 (25%) says one value twice, while 0.3(0.7) and 0.5(1-0.5) are products."""
    node = tree
    while node.form != "joined" and node.args and node.args[-1].end == tree.end:
        node = node.args[-1]
    if node.form != "joined" or (second := node.args[1]).form != "bracketed" or tree.end - tree.start > _SHORT:
        return
    if second.op in ("add", "subtract") or text[node.start] in "([{":
        return
    before, inside = text[tree.start : second.start], text[second.start + 1 : second.end - 1].strip()
    try:
        first = parse(text, tree.start, second.start, NO_VARIABLES)
        a, b = (value_of(side, text, {}, Budget(_LITTLE_WORK)) for side in (first, second))
    except (Unreadable, KeyError):  # one side has a variable, or no value by itself
        return
    if isinstance(a, float) or isinstance(b, float) or not (a and b):
        return
    spaced, before = before.endswith(" "), before.strip()
    alike = _notation(before) == _notation(inside)
    if before == inside or (not spaced and (alike or not all(map(_PLAINLY_WRITTEN.fullmatch, (before, inside))))):
        return
    rounding = min(max(_rounding(first, a), _rounding(second, b)), abs(a) / (25 if alike else 4))
    if a == b or abs(a - b) < rounding or (a == 100 * b and "%" in inside):
        raise ambiguous(text[tree.start : tree.end], before, f"({before})*({inside})", tree.start)


def _notation(written: str) -> set[str]:
    """The signs that tell a fraction, a percentage or a power from a plain decimal."""
    return set(written) - set("0123456789.,+- ")


def _rounding(tree: Node, value: Fraction) -> Fraction:
    """How far a value may be from the one that was rounded, or cut short, to write it so."""
    node = tree
    while node.op in ("negate", "percent") or (node.op == "multiply" and _is_power_of_ten(node.args[1])):
        node = node.args[0]
    if node.op != "number" or not node.value or (node is tree and node.value.as_tuple().exponent == 0):
        return Fraction(0)
    return abs(value) / int("".join(map(str, node.value.as_tuple().digits)))
