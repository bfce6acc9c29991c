"""Normalized text to tokens. What a word, a bar or a comma means depends on its context, which is settled here."""

import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from quizkit.answers.limits import MAX_LENGTH, MAX_NESTING
from quizkit.answers.reading.names import ARITY, LETTER, SCALES, WORD, Names
from quizkit.answers.reading.normalize import LEFT_BAR
from quizkit.answers.reading.numerals import VULGAR_FRACTIONS, numeral
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable, ambiguous

_OPERATORS = {
    "+": ("SIGN", "add"),
    "-": ("SIGN", "subtract"),
    "*": ("TIMES", "multiply"),
    "/": ("TIMES", "divide"),
    "^": ("POWER", "pow"),
    "!": ("BANG", "factorial"),
    "%": ("PERCENT", "percent"),
}
_BRACKETS = {"(": ")", "[": "]", "{": "}", "⌊": "⌋", "⌈": "⌉", "|": "|"}
_BRACKET_FUNCTIONS = {"⌊": "floor", "⌈": "ceil", "|": "abs"}
_COMMANDS = {
    "frac": ("PAIR", "divide"),
    "binom": ("PAIR", "binomial"),
    "root": ("ROOT", "root"),
    "over": ("OVER", "divide"),
    "choose": ("OVER", "binomial"),
}
_ROOTS = {"√": "sqrt", "∛": "cbrt"}
_NUMERAL_STARTS = frozenset("0123456789." + VULGAR_FRACTIONS)
_OPERAND_ENDS = ("LEAF", "CLOSE", "BANG", "PERCENT")

_COMMAND = re.compile(r"\\([A-Za-z]*)")
_LETTER_TIMES = re.compile(r"[xX](?=(?: *| +-)(?:[0-9.(\[{√π]|sqrt|pi))")
_DEGREES = re.compile(r"\^? ?°|\^\{ ?° ?\}")
_PERCENT_WORD = re.compile(r"per ?cent\b", re.IGNORECASE)
_LOG_BASE = re.compile(rf" ?_(?:([0-9]+(?:\.[0-9]+)?)|([{LETTER}]+))")
_FUNCTION_POWER = re.compile(r" *(?:\^|\*\*) *(?:(-?[0-9]+)(?![0-9.])|\((-?[0-9]+)\)|\{(-?[0-9]+)\})")
_OPENING = re.compile(r" *[(\[{]")
_ARGUMENTS = re.compile(r"\(|[ ]*\([^()]*,")
_LOG_DIGITS = re.compile(rf"log(2|10)([{LETTER}]\w*)$")
_PUNCTUATION = re.compile(r"[(\[{}\]);]|(?<=[0-9]),(?=[0-9])|(?P<loose>,)")  # a loose comma is not between digits
_ADVICE = {
    **dict.fromkeys("=~≈", "Give just the answer, with no working."),
    "±": "Give one value.",
    ",": "Give one value.",
    ";": "Give one value.",
    ":": "Write a ratio as a fraction.",
    "·": "Use a full stop for a decimal point, or * to multiply.",
}


@dataclass(slots=True)
class _OpenBracket:
    token: Node
    commas_separate: bool


def _is_base(base: int, number: int) -> bool:
    """log(8,2) and log(7,10) name a base, but log(2,5) may well have a decimal comma."""
    return base == 10 or (1 < base < number and base ** round(math.log(number, base)) == number)


class Scanner:
    """Reads `text[start:end]` once, left to right."""

    def __init__(self, text: str, start: int, end: int, names: Names) -> None:
        self.text, self.at, self.end, self.names = text, start, end, names
        self.found: list[Node] = []
        self.open: list[_OpenBracket] = []

    def tokens(self) -> list[Node]:
        text, found = self.text, self.found
        while (at := self.at) < self.end:
            character = text[at]
            if character == " ":
                self.at += 1
            elif character in "^°" and (degrees := _DEGREES.match(text, at, self.end)):
                self._add("BANG", "degrees", len(degrees[0]))
            elif character in _OPERATORS:
                if character == "*" and text.startswith("**", at, self.end):
                    self._add("POWER", "pow", 2)
                else:
                    self._add(*_OPERATORS[character], 1)
            elif character in _NUMERAL_STARTS:
                self._number()
            elif word := WORD.match(text, at, self.end):
                self._word(word[0])
            else:
                self._symbol(character)
        if self.open:
            bracket = self.open[-1].token
            raise Unreadable("unbalanced", f"“{bracket.value}” is never closed.", bracket.start)
        if len(found) > MAX_LENGTH:
            raise Unreadable("too-long", "This answer has too many symbols.")
        return found

    def _add(self, kind: str, op: str, length: int, value: object = None) -> None:
        self.found.append(Node(kind, op, self.at, self.at + length, value))
        self.at += length

    def _number(self) -> None:
        commas = not (self.open and self.open[-1].commas_separate)
        number = numeral(self.text, self.at, self.end, self.names, commas=commas)
        if self.found and self.found[-1].type == "POWER" and " " in (typed := self.text[self.at : number.end]):
            raise ambiguous(typed, typed.replace(" ", ""), typed.replace(" ", "*"), self.at)
        self.found.append(number)
        self.at = number.end

    def _after_operand(self) -> bool:
        return bool(self.found) and self.found[-1].type in _OPERAND_ENDS

    def _symbol(self, symbol: str) -> None:
        inner = self.open[-1] if self.open else None
        if inner and symbol == _BRACKETS[inner.token.value] and (symbol != "|" or self._after_operand()):
            self.open.pop()
            self._add("CLOSE", "", 1)
        elif symbol == LEFT_BAR:
            self._open("|")
        elif symbol in _BRACKETS:
            self._open(symbol)
        elif symbol in _BRACKETS.values():
            problem = f"does not match “{inner.token.value}”" if inner else "closes a bracket that was never opened"
            raise Unreadable("unbalanced", f"“{symbol}” {problem}.", self.at)
        elif symbol in _ROOTS:
            self._function(symbol, _ROOTS[symbol])
        elif symbol == "∞":
            self._add("LEAF", "constant", 1, "inf")
        elif inner and symbol in ",;":
            self._add("COMMA", "", 1)
        elif command := _COMMAND.match(self.text, self.at, self.end):
            if command[1] not in _COMMANDS:
                raise Unreadable("unknown-name", f"“{command[0]}” is not a known LaTeX command.", self.at)
            self._add(*_COMMANDS[command[1]], len(command[0]))
        else:
            shown = f"“{symbol}”" if symbol.isprintable() else unicodedata.name(symbol, f"U+{ord(symbol):04X}")
            message = f"{shown} cannot be read here. {_ADVICE.get(symbol, '')}"
            raise Unreadable("unknown-character", message.strip(), self.at)

    def _open(self, bracket: str) -> None:
        if len(self.open) == MAX_NESTING:
            raise Unreadable("too-deep", f"Brackets can be nested at most {MAX_NESTING} deep.", self.at)
        call = self.found[-1] if self.found and self.found[-1].type == "CALL" else None
        separate = call is not None and ARITY[call.op][1] != 1 and self._commas_separate(call)
        self._add("OPEN", _BRACKET_FUNCTIONS.get(bracket, ""), 1, bracket)
        self.open.append(_OpenBracket(self.found[-1], separate))

    def _commas_separate(self, call: Node) -> bool:
        """Whether a comma between digits separates this call's arguments, as in max(1,2) but not max(1,5; 2)."""
        depth, loose, spaced, tight = 0, False, False, []
        for match in _PUNCTUATION.finditer(self.text, self.at, self.end):
            depth += (match[0] in "([{") - (match[0] in ")]}")
            if depth == 0:
                break
            if depth == 1 and match[0] == ";":
                return False
            if depth == 1 and match[0] == ",":
                loose |= bool(match["loose"])
                spaced |= self.text.startswith(" ", match.end())
                if not match["loose"]:
                    tight.append(match.start())
        if call.args:  # log_2 has its base already
            return False
        if not tight:
            return True
        if loose and ARITY[call.op][1] == 2:
            return False
        before = re.split(r"[^0-9.]", self.text[self.at : tight[0]])[-1]
        after = re.split(r"[^0-9.]", self.text[tight[0] + 1 : self.end])[0]
        if "." in before + after:
            return True
        if spaced or (after[0] == "0" and after != "0") or (call.op == "log" and not _is_base(int(after), int(before))):
            raise ambiguous(f"{before},{after}", f"{before}.{after}", f"{before}, {after}", tight[0])
        return True

    def _word(self, word: str) -> None:
        text, at, names = self.text, self.at, self.names
        if names.declares(word):
            pieces = names.split(word, at)
        elif self._is_letter_times(word):
            return self._add("TIMES", "multiply", 1)
        elif word == "choose" and self._after_operand() and not _ARGUMENTS.match(text, at + len(word), self.end):
            return self._add("OVER", "binomial", len(word), "word")
        elif word[0] in "pP" and (percent := _PERCENT_WORD.match(text, at, self.end)):
            return self._add("PERCENT", "percent", len(percent[0]))
        elif word.lower().startswith("log_") or (
            word.lower() in ("log2", "log10") and text.startswith(".", at + len(word))
        ):
            pieces = [(word[:3], ("function", "log"))]
        elif (joined := word.find("log_")) > 0:
            pieces = names.split(word[: joined + 3], at)
        elif based := _LOG_DIGITS.search(word):
            raise ambiguous(based[0], based.expand(r"log\1(\2)"), based.expand(r"log(\1*\2)"), at + based.start())
        else:
            pieces = names.split(word, at)
        for piece, (kind, name) in pieces:
            if kind == "function":
                self._function(piece, name)
            else:
                self._add("LEAF", kind, len(piece), name)
        return None

    def _is_letter_times(self, word: str) -> bool:
        """An x between numbers, as in 1.05x10^6, unless x is a variable or this is hexadecimal."""
        if word[0] not in "xX" or not self._after_operand() or self.names.declares(word[0].lower()):
            return False
        last = self.found[-1]
        if any(name.startswith(word[0]) for name in self.names.variables) or self.text[last.start : self.at] == "0":
            return False
        return (last.op != "variable" or last.end < self.at) and bool(_LETTER_TIMES.match(self.text, self.at, self.end))

    def _function(self, word: str, name: str) -> None:
        """A function's token holds any base (log_2) as its argument, and any power (sin^2) as its value."""
        token = Node("BARE", name, self.at, self.at + len(word))
        if name == "log" and (base := _LOG_BASE.match(self.text, token.end, self.end)):
            token.args, token.end = (self._base(base),), base.end()
        if power := _FUNCTION_POWER.match(self.text, token.end, self.end):
            token.value, token.end = Decimal(power[1] or power[2] or power[3]), power.end()
        if _OPENING.match(self.text, token.end, self.end):
            token.type = "CALL"
        elif name in ("gamma", "beta", "binomial", "Phi"):  # more likely a variable that the question does not have
            if self.text[token.end : self.end].lstrip(" ")[:1].isdigit() and not self.names.variables:
                raise Unreadable("syntax", f"Put brackets round what “{word}” applies to.", self.at)
            raise self.names.unknown(word, self.at)
        self.found.append(token)
        self.at = token.end

    def _base(self, base: re.Match[str]) -> Node:
        if base[1]:
            return Node("LEAF", "number", *base.span(), Decimal(base[1]))
        meaning = self.names.meaning(base[2])
        if meaning is None or meaning[0] == "function" or meaning[1] in SCALES:
            raise self.names.unknown(base[2], base.start(2))
        return Node("LEAF", meaning[0], *base.span(), meaning[1])
