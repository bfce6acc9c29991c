"""A tree as LaTeX. Only numbers and known names are printed, so no typed text reaches the typesetter."""

from collections.abc import Container
from decimal import Decimal

from quizkit.answers.reading.names import GREEK, SCALES, TRIGONOMETRIC, stem_and_suffix
from quizkit.answers.reading.tree import Node

# How tightly a printed piece holds together. One that is too loose for its operator is put in brackets.
_SUM, _SIGNED, _PRODUCT, _POWER, _CALL, _ATOM = range(6)
_Piece = tuple[str, int]

_CONSTANTS = {"pi": r"\pi", "e": "e", "inf": r"\infty"} | {name: rf"\text{{{name}}}" for name in SCALES}
_ENCLOSING = {
    "divide": (r"\frac{{{0}}}{{{1}}}", _POWER),
    "sqrt": (r"\sqrt{{{0}}}", _CALL),
    "cbrt": (r"\sqrt[3]{{{0}}}", _CALL),
    "root": (r"\sqrt[{{{1}}}]{{{0}}}", _CALL),
    "abs": (r"\left|{0}\right|", _ATOM),
    "floor": (r"\left\lfloor {0}\right\rfloor", _ATOM),
    "ceil": (r"\left\lceil {0}\right\rceil", _ATOM),
    "binomial": (r"\binom{{{0}}}{{{1}}}", _ATOM),
}
_FUNCTIONS = (
    {name: "\\" + name for name in ("exp", "ln", "min", "max", "sin", "cos", "tan", "sinh", "cosh", "tanh")}
    | {"a" + name: rf"\operatorname{{arc{name}}}" for name in TRIGONOMETRIC}
    | {"log": r"\ln", "log2": r"\log_{2}", "log10": r"\log_{10}", "gamma": r"\Gamma", "beta": r"\mathrm{B}"}
    | {"Phi": r"\Phi"}
)
# These look like Latin letters, so LaTeX has no commands for them.
_NO_COMMAND = "ΑΒΕΖΗΙΚΜΝΟΡΤΧο"


def latex(tree: Node, lookalikes: Container[str] = ()) -> str:
    """A lookalike, such as x1 in a question that also has x_1, is printed as it is spelled."""
    stack: list[_Piece] = []
    for node in tree.steps():
        first = len(stack) - len(node.args)
        stack[first:] = [_piece(node, stack[first:], lookalikes)]
    return stack[0][0]


def decimal_latex(number: Decimal | str) -> str:
    digits, _, exponent = str(number).upper().partition("E")
    return rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits


def _bracketed(piece: _Piece, tightness: int) -> str:
    return piece[0] if piece[1] >= tightness else rf"\left({piece[0]}\right)"


def _piece(node: Node, args: list[_Piece], lookalikes: Container[str]) -> _Piece:
    match node.op:
        case "number":
            printed = decimal_latex(node.value)
            return printed, _PRODUCT if "times" in printed else _ATOM
        case "constant":
            return _CONSTANTS[node.value], _ATOM
        case "variable":
            return (_word if node.value in lookalikes else _variable)(node.value), _ATOM
        case "add" | "subtract":
            return f"{args[0][0]} {'+' if node.op == 'add' else '-'} {_bracketed(args[1], _PRODUCT)}", _SUM
        case "negate":
            return "-" + _bracketed(args[0], _PRODUCT), _SIGNED
        case "multiply":
            left, right = _bracketed(args[0], _SIGNED), _bracketed(args[1], _PRODUCT)
            dot = right[0].isdigit() or right.startswith(r"\frac")
            return left + (r" \cdot " if dot else r"\," + " ") + right, _SIGNED if args[0][1] == _SIGNED else _PRODUCT
        case "pow":
            return f"{_bracketed(args[0], _CALL)}^{{{args[1][0]}}}", _POWER
        case "factorial":
            return _bracketed(args[0], _ATOM) + "!", _POWER
        case "degrees":
            return _bracketed(args[0], _ATOM) + r"^{\circ}", _POWER
        case "percent":
            return _bracketed(args[0], _POWER) + r"\%", _PRODUCT
        case "log" if len(args) == 2:
            return rf"\log_{{{args[1][0]}}}\left({args[0][0]}\right)", _CALL
    printed_args = [printed for printed, _ in args]
    if node.op in _ENCLOSING:
        template, tightness = _ENCLOSING[node.op]
        return template.format(*printed_args), tightness
    name = _FUNCTIONS.get(node.op, rf"\operatorname{{{node.op}}}")
    return rf"{name}\left({', '.join(printed_args)}\right)", _CALL


def _variable(name: str) -> str:
    stem, suffix = stem_and_suffix(name)
    if suffix in ("bar", "hat"):
        return rf"\{suffix}{{{_word(stem)}}}"
    return f"{_word(stem)}_{{{_word(suffix)}}}" if suffix else _word(stem)


def _word(word: str) -> str:
    if word in GREEK and GREEK[word] not in _NO_COMMAND:
        return "\\" + word
    return word if len(word) == 1 or word.isdigit() else r"\mathrm{" + word.replace("_", r"\_") + "}"
