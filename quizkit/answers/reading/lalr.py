"""Running a Lark grammar's LALR table.

Most reductions only hand a value up a level of precedence. Lark's own loop gives each the full treatment, which took
half of the time to grade a formula. Here such a reduction is one look-up.
"""

from collections.abc import Callable
from typing import Any

from quizkit.answers.reading.tree import Node

END = Node("$END", "", 0, 0)

# The rule's name, how many values it takes, and what builds its value (None to hand one value up).
_Reduction = tuple[str, int, Callable[[list[Any]], Any] | None]


class Unexpected(Exception):
    def __init__(self, token: Node) -> None:
        self.token = token


class Parser:
    """Keeps no state between calls, so threads may share it."""

    def __init__(self, grammar: str, builder: object) -> None:
        from lark import Lark

        lark: Any = Lark(grammar, parser="lalr", transformer=builder)
        settings = lark.parse_interactive().parser_state.parse_conf

        def step(target: Any) -> int | _Reduction:
            if isinstance(target, int):
                return target
            hands_up = len(target.expansion) == 1 and target.options.expand1 and not target.alias
            return str(target.origin.name), len(target.expansion), None if hands_up else settings.callbacks[target]

        self._first, self._last = settings.start_state, settings.end_state
        self._table: dict[int, dict[str, Any]] = {
            state: {str(symbol): step(target) for symbol, (_, target) in row.items()}
            for state, row in settings.states.items()
        }

    def tree(self, tokens: list[Node]) -> Node:
        table, states = self._table, [self._first]
        values: list[Node] = []
        for token in (*tokens, END):
            while type(step := table[states[-1]].get(token.type)) is tuple:
                rule, size, build = step
                if build:
                    values[-size:] = [build(values[-size:])]
                    del states[len(states) - size + 1 :]
                states[-1] = table[states[-2]][rule]
            if step is not None:
                states.append(step)
                values.append(token)
            elif token is not END or states[-1] != self._last:
                raise Unexpected(token)
        return values[0]
