"""Ways of writing an angle that have one reading only inside sin, cos and the like."""

import re

from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable

_TAKES_AN_ANGLE = ("sin", "cos", "tan", "sec", "csc", "cot")
# `_letter` spells each token as one character, so that a regular expression can search the tokens.
_LETTERS = {"number": "n", "divide": "/", "add": " ", "subtract": " ", "multiply": "*"}
_PART_OF_PI = re.compile(r"(?<=f)n?p/n(?=$|[ )]|\*?f)")  # f is a function, n a number and p is pi


def with_whole_angles(tokens: list[Node]) -> list[Node]:
    """sin pi/6 is sin(pi/6): nobody writes a sine of pi in order to divide it."""
    if not any(token.type == "BARE" for token in tokens):
        return tokens
    for angle in reversed([*_PART_OF_PI.finditer("".join(map(_letter, tokens)))]):
        *above, _, below = tokens[angle.start() : angle.end()]
        start = above[0].start
        top = Node("", "multiply", start, above[1].end, None, tuple(above)) if len(above) > 1 else above[0]
        tokens[angle.start() : angle.end()] = [
            Node("LEAF", "divide", start, below.end, None, (top, below), "bracketed")
        ]
    return tokens


def check_degrees(tree: Node) -> None:
    """Anywhere else, 30° could be meant as 30 or as pi/6."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if node.op == "degrees":
            advice = "Leave it out if degrees are asked for. In radians, 30° is 30*pi/180."
            raise Unreadable("unknown-character", f"“°” is read only inside sin, cos or tan. {advice}", node.end - 1)
        if node.op not in _TAKES_AN_ANGLE:
            waiting += node.args


def _letter(token: Node) -> str:
    if token.type == "BARE":
        return "f" if token.op in _TAKES_AN_ANGLE else "?"
    if token.type in ("CLOSE", "COMMA"):
        return ")"
    if token.op == "constant" and token.value == "pi":
        return "p"
    return _LETTERS.get(token.op, "?") if token.type in ("SIGN", "TIMES") or token.op == "number" else "?"
