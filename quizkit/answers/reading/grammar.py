"""The grammar, and the refusal to guess where common notation has two readings."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedToken, v_args
from lark.lexer import Lexer

from quizkit.answers.reading.angles import check_degrees, with_whole_angles
from quizkit.answers.reading.names import ARITY, SCALES, TRIGONOMETRIC, Names
from quizkit.answers.reading.tokens import Scanner
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable, ambiguous

GRAMMAR = """
?start: whole
?whole: sum | sum OVER sum -> over
?sum: product | sum SIGN product -> infix
?product: run | signed | product TIMES (run | signed) -> times
signed: SIGN (run | signed)
?run: power | run power -> joined | run PERCENT -> postfix
?power: atom | atom POWER exponent -> infix | BARE exponent -> bare
?exponent: power | SIGN exponent -> signed
?atom: LEAF | group | atom BANG -> postfix
     | CALL OPEN sum (COMMA sum)* CLOSE -> call
     | PAIR (group | LEAF) (group | LEAF) -> pair
     | ROOT group (group | LEAF) -> root
group: OPEN whole CLOSE
%declare LEAF SIGN TIMES POWER BANG PERCENT OPEN CLOSE COMMA CALL BARE PAIR ROOT OVER
"""

_UNEXPECTED = {
    **dict.fromkeys(["TIMES", "POWER", "BANG", "PERCENT"], "needs a value before it"),
    "COMMA": "cannot be read here. Give one value",
    "CLOSE": "comes too soon: something is missing before it",
}


class _TwoReadings(Exception):
    """Two readings of the text from `start` to `end`, as templates for the pieces that `nodes` span."""

    def __init__(self, first: str, second: str, *nodes: Node) -> None:
        self.templates, self.nodes = (first, second), nodes

    def explained(self, text: str) -> Unreadable:
        pieces = [text[node.start : node.end].strip() for node in self.nodes]
        first, second = (template.format(*pieces) for template in self.templates)
        start = self.nodes[0].start
        return ambiguous(text[start : self.nodes[-1].end].strip(), first, second, start)


def _span(start: int, end: int) -> Node:
    return Node("", "", start, end)


def _is_whole(node: Node) -> bool:
    return node.op == "number" and node.value.as_tuple().exponent == 0


def _unsigned(node: Node) -> Node:
    while node.op == "negate" and not node.form:
        node = node.args[0]
    return node


def _applied(function: Node, arguments: tuple[Node, ...], end: int, form: str = "") -> Node:
    """The call of a function's token, which may carry a base and a power: see `Scanner._function`."""
    name, power, arguments = function.op, function.value, arguments + function.args
    fewest, most = ARITY[name]
    if not fewest <= len(arguments) <= (most or len(arguments)):
        wanted = "one value" if fewest == 1 else f"{'two' if most else 'two or more'} values, in brackets"
        raise Unreadable("bad-arguments", f"{name} takes {wanted}.", function.start)
    if power == -1 and name in TRIGONOMETRIC:
        name, power = "a" + name, None
    node = Node("", name, function.start, end, None, arguments, form)
    if power is None:
        return node
    if power == -1 and name in ("Phi", "erf", "erfc"):
        raise Unreadable("unknown-name", f"The inverse of {name} is not known here. Give its value.", function.start)
    if power < 0:
        raise Unreadable("ambiguous", f"Put this power after the brackets, as in {name}(…)^{power}.", function.start)
    return Node("", "pow", function.start, end, None, (node, Node("", "number", node.start, end, power)), form)


class _NodeLexer(Lexer):
    """Hands Lark the scanner's nodes, each as the value of a token."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, nodes: list[Node]) -> Iterator[Token]:  # type: ignore[override]
        for node in nodes:
            token = Token(node.type, "")  # a token is a string too, and spelling out a node would be slow
            token.value = node
            yield token


def _with_nodes(method: Callable[[list[Node]], Node], _rule: str, children: list[Any], _meta: object) -> Node:
    return method([child.value if type(child) is Token else child for child in children])


@v_args(wrapper=_with_nodes)
class _Builder(Transformer[Token, Node]):
    """Lark calls the method that a rule names with the rule's children."""

    def infix(self, children: list[Node]) -> Node:
        left, operator, right = children
        return Node("", operator.op, left.start, right.end, None, (left, right))

    def times(self, children: list[Node]) -> Node:
        left, operator, right = children
        if operator.op == "divide":
            below = _unsigned(right)
            if below.form == "joined":
                rest = below.args[1]
                while below.form == "joined":
                    below, after = below.args
                pieces = left, _span(right.start, below.end), _span(after.start, rest.end)
                restated = rest.form == "bracketed" and rest.op in ("number", "percent") and below.end < rest.start
                alone = "{0}/{1} alone, " if restated else ""  # as in 5/7 (0.714)
                raise _TwoReadings(alone + "({0}/{1})*{2}", "{0}/({1}*{2})", *pieces)
            self._check_bare_numerator(left, operator, below)
            if below.op == "percent" and not below.form and left.op == "number":
                raise _TwoReadings(
                    "({0}/{1})%", "{0}/({1}%)", left, _span(right.start, below.args[0].end), _span(right.end, right.end)
                )
        return self.infix(children)

    def _check_bare_numerator(self, left: Node, slash: Node, below: Node) -> None:
        """√3/2, ln2/k and ln 3/ln 2 divide the function's value, but sin x/2 and ln 1/2 may well not."""
        while left.op in ("negate", "multiply") and left.form != "bracketed":
            left = left.args[-1]
        by_function = (below.args[0] if below.op == "pow" else below).op in ARITY
        if left.form != "bare" or left.op in ("sqrt", "cbrt", "pow") or by_function or left.end < slash.start:
            return
        argument = left.args[0]
        if left.value < argument.start and argument.form != "bracketed":
            raise _TwoReadings("{0}({1})/{2}", "{0}({1}/{2})", _span(left.start, argument.start), argument, below)

    def over(self, children: list[Node]) -> Node:
        """TeX's \\over and \\choose take all that is on each side. The word choose has no such rule."""
        top, operator, bottom = children
        if operator.value == "word" and any(side.args and side.form != "bracketed" for side in (top, bottom)):
            raise Unreadable("ambiguous", "Write this as binomial(n, k), to show what n and k are.", operator.start)
        return self.infix(children)

    def signed(self, children: list[Node]) -> Node:
        sign, operand = children
        if sign.op == "add":
            return operand
        return Node("", "negate", sign.start, operand.end, None, (operand,))

    def postfix(self, children: list[Node]) -> Node:
        operand, operator = children
        if operand.op == operator.op and not operand.form:
            raise Unreadable("ambiguous", "This sign is doubled. Remove one, or add brackets.", operator.start)
        return Node("", operator.op, operand.start, operator.end, None, (operand,))

    def joined(self, children: list[Node]) -> Node:
        left, right = children
        last = left.args[1] if left.form == "joined" else left
        starts_a_call = right.form == "bare" or (right.op in ARITY and right.op != "pow" and not right.form)
        if _is_whole(last) and not last.form and right.op == "divide" and right.form == "typeset":
            if all(map(_is_whole, right.args)):  # 1\frac{1}{2} may be a mixed number
                raise _TwoReadings("({0}+{1})", "{0}*{1}", last, right)
        elif last.form == "bare" and not starts_a_call:
            return self._after_bare_function(left, last, right)
        elif last.op == "pow" and not last.form:
            self._check_exponent(last, right)
        return Node("", "multiply", left.start, right.end, None, (left, right), "joined")

    def _after_bare_function(self, left: Node, function: Node, right: Node) -> Node:
        """sin 2x is sin(2x) by custom. Any other run, such as √2x or ln x y, could end at either place."""
        call = function.args[0] if function.op == "pow" else function
        argument = call.args[0]
        if right.op == "pow" and not right.form and right.args[0].op in ARITY and not right.args[0].form:
            return Node("", "multiply", left.start, right.end, None, (left, right), "joined")
        customary = call.op not in ("sqrt", "cbrt") and argument.op == "number" and argument.end == right.start
        if not (customary and right.op in ("variable", "constant") and not right.form):
            raise _TwoReadings("{0}({1})*{2}", "{0}({1}*{2})", _span(function.start, argument.start), argument, right)
        product = Node("", "multiply", argument.start, right.end, None, (argument, right))
        call.args = (product, *call.args[1:])
        call.end = function.end = left.end = right.end
        return left

    def _check_exponent(self, power: Node, right: Node) -> None:
        """x^2y is x²y by custom, but whoever types e^2x or e^-ax probably means all of it to be raised."""
        base, exponent = power.args
        if _unsigned(exponent).form or right.form:
            return
        touching = power.end == right.start
        name = right.args[0] if right.op == "pow" and touching else right
        exponential = base.op in ("number", "constant") and base.value != "pi"
        is_name = (name.op == "variable" or name.value == "pi") and not name.form
        if is_name and exponential and (touching or exponent.op == "negate"):
            raise _TwoReadings("{0}^({1})*{2}", "{0}^({1}*{2})", base, exponent, right)

    def bare(self, children: list[Node]) -> Node:
        function, argument = children
        node = _applied(function, (argument,), argument.end, "bare")
        node.value = function.end  # where the name stops, which tells ln2 from ln 2
        return node

    def call(self, children: list[Node]) -> Node:
        return _applied(children[0], tuple(children[2::2]), children[-1].end)

    def pair(self, children: list[Node]) -> Node:
        command, top, bottom = children
        return Node("", command.op, command.start, bottom.end, None, (top, bottom), "typeset")

    def root(self, children: list[Node]) -> Node:
        command, degree, radicand = children
        return Node("", "root", command.start, radicand.end, None, (radicand, degree))

    def group(self, children: list[Node]) -> Node:
        opening, inner, closing = children
        if opening.op:
            inner = Node("", opening.op, 0, 0, None, (inner,))
        inner.start, inner.end, inner.form = opening.start, closing.end, "bracketed"
        return inner


@cache
def parser() -> Lark:
    """Answers' constructors call this, so that neither `import quizkit` nor the first student waits for the build."""
    return Lark(GRAMMAR, parser="lalr", lexer=_NodeLexer, transformer=_Builder())


def _check_neighbours(tokens: list[Node], text: str) -> None:
    """Two numbers side by side are not taken for a product."""
    for index, (left, right) in enumerate(pairwise(tokens)):
        if right.type != "LEAF" or right.op not in ("number", "divide"):
            continue
        scaled = left.type == "PERCENT" or (left.op == "constant" and left.value in SCALES)
        if scaled or (left.type == "LEAF" and text[right.start] == "." and left.end == right.start):
            raise Unreadable("syntax", "An operator is missing before this number.", right.start)
        if left.type == "LEAF" and left.op in ("number", "divide"):
            rest = tokens[index + 2 : index + 4]
            if [token.op for token in rest] == ["divide", "number"]:
                raise _TwoReadings("({0}+{1})", "{0}*{1}", left, _span(right.start, rest[1].end))
            raise _TwoReadings("{0}{1}" if _is_whole(right) else "just one of them", "{0}*{1}", left, right)


def _tree(tokens: list[Node], text: str) -> Node:
    try:
        return parser().parse(tokens)  # type: ignore[return-value]
    except UnexpectedToken as error:
        at_end = error.token.type == "$END"
        token = tokens[-1] if at_end else error.token.value
        found = text[token.start : token.end]
        if at_end:
            raise Unreadable("syntax", f"Something is missing after “{found}”.", token.start) from None
        problem = _UNEXPECTED.get(token.type, "cannot be read here. Add brackets to show what you mean")
        raise Unreadable("syntax", f"“{found}” {problem}.", token.start) from None


def parse(text: str, start: int, end: int, names: Names) -> Node:
    """The tree for one value, written in `text[start:end]` in normalized notation."""
    tokens = Scanner(text, start, end, names).tokens()
    if not tokens:
        raise Unreadable("syntax", "A value is missing.", min(start, len(text) - 1))
    if len(tokens) == 1 and tokens[0].type == "LEAF":
        return tokens[0]
    try:
        _check_neighbours(tokens, text)
        tree = _tree(with_whole_angles(tokens), text)
    except _TwoReadings as readings:
        raise readings.explained(text) from None
    if "°" in text:
        check_degrees(tree)
    return tree
