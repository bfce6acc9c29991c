"""An author's SymPy expression as text that the grammar reads. Nothing here sees a student's text."""

from typing import Any

from sympy.printing.str import StrPrinter

from quizkit.answers.verdict import AuthorError


class _Printer(StrPrinter):  # type: ignore[misc]
    """Spells constants and functions so that variables called E, pi, gamma or beta cannot shadow them."""

    def __init__(self, variables: set[str]) -> None:
        super().__init__()
        self.variables = variables

    def _print_Exp1(self, _: Any) -> str:
        return "exp(1)"

    def _print_Pi(self, _: Any) -> str:
        return "acos(-1)" if self.variables & {"pi", "π"} else "pi"

    def _print_ImaginaryUnit(self, _: Any) -> str:
        raise AuthorError("A key must be real.")

    def _print_Infinity(self, _: Any) -> str:
        return "inf"

    def _print_NegativeInfinity(self, _: Any) -> str:
        return "-inf"

    def _print_Float(self, number: Any) -> str:
        return repr(float(number)) if float(number) == number else str(super()._print_Float(number))

    def _print_Function(self, call: Any) -> str:
        name = call.func.__name__
        name = {"gamma": "Gamma", "beta": "Beta", "log": "ln", "Abs": "abs", "ceiling": "ceil"}.get(name, name)
        return f"{name}({self.stringify(call.args, ', ')})"


def typeable(expression: Any) -> str:
    return str(_Printer(set(map(str, expression.free_symbols))).doprint(expression)).replace("**", "^")
