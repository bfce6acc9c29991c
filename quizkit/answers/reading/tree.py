"""The tree that typed text is parsed into. Tokens are nodes too, so leaves need no second object."""

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True, eq=False)
class Node:
    """A "number", "variable" or "constant" with its `value`, or an operator or function applied to `args`."""

    type: str  # the grammar's terminal for a token, and otherwise empty
    op: str
    start: int
    end: int
    value: Any = None
    args: tuple["Node", ...] = ()
    form: str = ""  # how it was written: "bracketed", "joined" (2x), "bare" (ln 2), "typeset" (\frac) or "around" (±)

    def steps(self) -> list["Node"]:
        """Every node, each after its arguments. There is no recursion, so a long sum cannot overflow the stack."""
        found, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            found.append(node)
            waiting += node.args
        found.reverse()
        return found

    def is_plain_power_of(self, op: str, value: object) -> bool:
        """Whether this is that number or constant, raised to a number with or without a sign."""
        if self.op != "pow":
            return False
        base, exponent = self.args
        return (base.op, base.value) == (op, value) and all(s.op in ("number", "negate") for s in exponent.steps())
