"""The one evaluator: exact while it can be, precise otherwise, and bounded in size and work."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal, Overflow, Subnormal, localcontext
from fractions import Fraction
from functools import lru_cache, partial

from quizkit.answers.evaluating.exact import EXACT, bits
from quizkit.answers.evaluating.precise import DIGITS, MORE_DIGITS, Precise, context
from quizkit.answers.limits import MAX_ANSWER_EXPONENT, MAX_EXACT_BITS, MAX_WORK
from quizkit.answers.reading.names import SCALES
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable

Real = Fraction | float  # a float only for the infinities
Column = list[Decimal]  # one value for each sample point, NaN where there is none
_Value = Fraction | Decimal | Column

_TRUSTED_DIGITS = 50
_NAN = Decimal("nan")
_OUT_OF_RANGE = (OverflowError, Overflow, Subnormal)
_CONTEXTS = {digits: context(digits) for digits in (DIGITS, MORE_DIGITS, _TRUSTED_DIGITS)}
_SIMPLE: dict[str, Callable[..., Decimal]] = {
    "multiply": operator.mul,
    "negate": operator.neg,
    "percent": lambda x: x / 100,
    "abs": abs,
    "min": min,
    "max": max,
    "sign": lambda x: x.compare(0),
}

# The work of one step at one point, at the usual precision.
_WORK = (
    dict.fromkeys(["number", "variable", "constant"], 0)
    | dict.fromkeys([*_SIMPLE, "add", "subtract", "divide"], 1)
    | {"floor": 4, "ceil": 4, "sqrt": 20, "exp": 40, "ln": 40, "sin": 55, "cos": 55}
    | {"gamma": 110, "factorial": 110, "beta": 330, "binomial": 330}
    | dict.fromkeys(["erf", "erfc", "Phi"], 550)
)
_OTHER_WORK = 90
# The bits of an exact result that one unit of work makes.
_BITS_MADE, _OTHER_BITS_MADE = {"binomial": 5, "factorial": 25}, 100
_LONG_SERIES = ("gamma", "factorial", "beta", "binomial", "erf", "erfc", "Phi")


def work_of(node: Node, digits: int = DIGITS) -> int:
    work = _WORK.get(node.op, _OTHER_WORK)
    if node.op == "pow" and (exponent := node.args[1]).op == "number" and exponent.value in (2, 3, 4):
        work = 4
    if digits == DIGITS:
        return work
    # mpmath takes far longer than the budget over these functions' series at the higher precision.
    return MAX_WORK if node.op in _LONG_SERIES else work * 8


@lru_cache(maxsize=256)  # the same few small numbers make up most formulas
def _fraction(number: Decimal) -> Fraction:
    return Fraction(*number.as_integer_ratio())


@dataclass(slots=True)
class Budget:
    """The work left for one typed answer, however many entries and passes it takes."""

    left: int = MAX_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise Unreadable("too-much-work", "This takes too long to work out. Simplify it.")


class Pass:
    """One evaluation at one precision. A subtree with no sampled variable is worked out only once."""

    def __init__(self, text: str, values: Mapping[str, _Value], digits: int, budget: Budget, points: int = 1) -> None:
        self.text, self.values, self.budget, self.points = text, values, budget, points
        self.precise = Precise(digits)
        self.first_error: Unreadable | None = None  # why the first sample point without a value has none
        self.delicate_points: set[int] = set()  # which need more digits
        self.oversized_points: set[int] = set()  # where a step was too large or too small

    def run(self, steps: list[Node]) -> _Value:
        stack: list[_Value] = []
        with localcontext(_CONTEXTS[self.precise.digits]):
            for node in steps:
                try:
                    if count := len(node.args):
                        stack[-count:] = [self._apply(node, stack[-count:])]
                    elif node.op == "variable":
                        stack.append(self.values[node.value])
                    else:
                        stack.append(self._literal(node))
                except (ArithmeticError, ValueError) as error:
                    raise self._explained(node, error) from None
        return stack[0]

    def column(self, steps: list[Node]) -> Column:
        result = self.run(steps)
        if isinstance(result, Fraction):
            result = _CONTEXTS[DIGITS].divide(result.numerator, result.denominator)
        return result if isinstance(result, list) else [result] * self.points

    def _literal(self, node: Node) -> _Value:
        if node.op == "constant":
            return Fraction(SCALES[node.value]) if node.value in SCALES else self.precise.constant(node.value)
        number: Decimal = node.value
        size = abs(number.adjusted())
        if size * 4 > MAX_EXACT_BITS:
            return +number
        self.budget.spend(size // 20)
        return _fraction(number)

    def _apply(self, node: Node, arguments: list[_Value]) -> _Value:
        kinds = set(map(type, arguments))
        if kinds == {Fraction} and (result := self._exact(node, arguments)) is not None:  # type: ignore[arg-type]
            return result
        work = work_of(node, self.precise.digits) * (len(arguments) - 1 or 1)
        if list not in kinds:
            self.budget.spend(work)
            return self._function(node, arguments)(*map(self._decimal, arguments))  # type: ignore[arg-type]
        self.budget.spend(work * self.points)
        columns = [each if isinstance(each, list) else [self._decimal(each)] * self.points for each in arguments]
        return self.precise.at_once(node.op, columns) or self._at_each_point(node, arguments, columns)

    def _function(self, node: Node, arguments: list[_Value]) -> Callable[..., Decimal]:
        if node.op == "pow" and isinstance(exponent := arguments[1], Fraction) and exponent.denominator % 2:
            return partial(self.precise.odd_root_pow, exponent.numerator)
        return _SIMPLE.get(node.op) or self.precise.function(node.op)

    def _exact(self, node: Node, arguments: list[Fraction]) -> Fraction | Decimal | None:
        if node.op not in EXACT:
            return None
        work = sum(map(bits, arguments)) ** 2 // 600_000  # cancelling a fraction takes quadratic time
        if work > 10 and self.budget.left - work < MAX_WORK // 2:  # a long likelihood goes on in decimals
            return None
        self.budget.spend(work)
        result = EXACT[node.op](*arguments)
        if result is None:
            return None
        size = bits(result)
        self.budget.spend(size // _BITS_MADE.get(node.op, _OTHER_BITS_MADE))
        return result if size <= MAX_EXACT_BITS else self._decimal(result)

    def _decimal(self, value: Fraction | Decimal) -> Decimal:
        if isinstance(value, Decimal):
            return value
        above, below = value.as_integer_ratio()
        if (size := bits(value)) < 2000:
            return Decimal(above) / below
        # Turning a long integer into a decimal takes quadratic time, so only the leading digits are turned.
        self.budget.spend(size // _OTHER_BITS_MADE)
        shift = self.precise.digits + 10 - int((above.bit_length() - below.bit_length()) * math.log10(2))
        return Decimal(above * 10 ** max(shift, 0) // (below * 10 ** max(-shift, 0))).scaleb(-shift)

    def _at_each_point(self, node: Node, arguments: list[_Value], columns: list[Column]) -> Column:
        precise, function, results = self.precise, self._function(node, arguments), []
        delicate_everywhere = precise.delicate
        for index, point in enumerate(zip(*columns, strict=True)):
            precise.delicate = False
            try:
                results.append(_NAN if self.first_error and any(x.is_nan() for x in point) else function(*point))
            except (ArithmeticError, ValueError) as error:
                if isinstance(error, _OUT_OF_RANGE):  # allowed at a few points, as where a density's scale nears 0
                    self.oversized_points.add(index)
                    if 3 * len(self.oversized_points) > self.points:
                        raise
                self.first_error = self.first_error or self._explained(node, error)
                results.append(_NAN)
            if precise.delicate:
                self.delicate_points.add(index)
        precise.delicate = delicate_everywhere
        return results

    def _explained(self, node: Node, error: Exception) -> Unreadable:
        piece = self.text[node.start : node.end].strip()
        piece = piece if len(piece) <= 60 else piece[:59] + "…"
        if isinstance(error, _OUT_OF_RANGE):
            return Unreadable("too-large", f"“{piece}” is too large or too small to work out.", node.start)
        if isinstance(error, ZeroDivisionError):
            return Unreadable("division-by-zero", f"“{piece}” divides by zero.", node.start)
        if any(step.op == "constant" and step.value == "inf" for step in node.steps()):
            return Unreadable("not-real", f"“{piece}” cannot be worked out with infinity in it.", node.start)
        return Unreadable("not-real", f"“{piece}” is not a real number.", node.start)


def _evaluate(steps: list[Node], text: str, values: Mapping[str, _Value], budget: Budget) -> _Value:
    """Evaluate once, and again with more digits if cancellation calls for it and the budget allows."""
    outcome: _Value | Unreadable = _NAN
    for digits in (DIGITS, MORE_DIGITS):
        this_pass = Pass(text, values, digits, budget)
        left = budget.left
        try:
            outcome = this_pass.run(steps)
        except Unreadable as error:
            if digits == MORE_DIGITS and error.code == "too-much-work":
                budget.left = min(left, MAX_WORK // 10)  # enough for a list's other entries, if they are ordinary
                break
            outcome = error
        if not this_pass.precise.delicate:
            break
    if isinstance(outcome, Unreadable):
        raise outcome
    return outcome


def value_of(tree: Node, text: str, values: Mapping[str, Real], budget: Budget) -> Real:
    """The value of a tree whose variables, if it has any, each have one value."""
    if tree.op == "number" and abs(tree.value.adjusted()) < 400:
        return Fraction(*tree.value.as_integer_ratio())
    given = {name: Decimal(value) if isinstance(value, float) else value for name, value in values.items()}
    result = _evaluate(tree.steps(), text, given, budget)
    if isinstance(result, Fraction):
        return result
    assert isinstance(result, Decimal)
    if result.is_infinite():
        return math.inf if result > 0 else -math.inf
    if result and abs(result.adjusted()) > MAX_ANSWER_EXPONENT:
        raise Unreadable("too-large", "This is too large or too small to be an answer.", tree.start)
    budget.spend(100 + abs(result.adjusted()) // 5 if result else 0)
    return _settled(result)


def values_of(trees: Iterable[Node], text: str, variables: Mapping[str, Real]) -> list[Real]:
    """The values of one answer's entries, which share a budget."""
    budget = Budget()
    return [value_of(tree, text, variables, budget) for tree in trees]


def _settled(value: Decimal) -> Fraction:
    """Drop the digits that cannot be trusted, so that sqrt(2)^2 is 2 and exp(ln(1/3)) is 1/3."""
    rounded = Fraction(_CONTEXTS[_TRUSTED_DIGITS].plus(value))
    simple = rounded.limit_denominator(10**12)
    return simple if abs(simple - rounded) * 10 ** (_TRUSTED_DIGITS - 2) <= abs(rounded) < 10**20 else rounded
