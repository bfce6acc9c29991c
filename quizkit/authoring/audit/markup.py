"""Finds valid LaTeX and Markdown that shows something other than its author meant, such as x^10 for x^{10}."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markdown_it.token import Token

from quizkit.authoring import markdown

_MARKDOWN = markdown.parser()


class Flaw(NamedTuple):
    """`piece` is the text at fault, as it was written, by which its line is found."""

    code: str
    message: str
    piece: str


_WORDS = re.compile(r"\\(?:text\w*|operatorname|label|tag)\{[^{}]*\}")
_NAMED = "max|min|new|old|obs|true|post|prior|total|noise|mean|pred|train|test|MLE|MAP"
_ONE_ARGUMENT = "sqrt|bar|hat|tilde|vec|overline|underline|boxed|text|textbf|mathrm|mathbf"
_LOST_BRACES = re.compile(
    rf"(?<!\\)(?:\^|(?<!\\log)_|_(?=1))(?:\d\.?\d+|[-+]\d[\d.]*|(?:{_NAMED})\b)"  # but \log_28 is the log of 8
    r"|\\(?:[dt]?frac|[dt]?binom)(?:\d{3,}|\d{0,2}[.]\d[\d.]*|\d?-\d+|\d\d(?=\{\d)|\{[^{}]*\}(?:\d\.?\d+|-\d+))"
    rf"|\\(?:{_ONE_ARGUMENT})(?:\d\.?\d+|-\d+)"
    r"|\\(?:text[A-Z]|math(?:rm|bf|it|bb|cal)[A-Za-z])[A-Za-z]*"
)
_PERCENT = re.compile(r"[\d.]* ?%(?![^\n]*\n)|[\d.]+%")  # a comment that ends its own line is meant
_SIGNS_IN_MATHS = re.compile(r"(?<![\^_{,])(?:[-+−]|\\times|\\cdot|\\div|\\pm) *[-−]\.?\d[\d.]*|(?<![\^_])[-+] *\+\d+")
_SIGNS_IN_PROSE = re.compile(r"(?:(?<=[\d)])|(?<=\b[a-z])|(?<=\d[a-z]))(?: [-+−×] |\+)[-−]\.?\d[\d.]*")
_NEGATIVE_ZERO = re.compile(r"(?<![\w)\]}|!'%-])(?:[-−]0\.0+|(?<!\{)[-−]0)(?![.,]?\d|\.\\|\.\.|\\[lc]?dots|…|[a-z])")
_MARKUP = re.compile(r"[\w)\]$]\*+[\w(\[$.-]|\]\(|\]\[")
_RULER = re.compile(r" *\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *")
_BAR = re.compile(r"(?<!\\)\|")
_USE_PICTURE = "give the item files=[Picture(name, description=...)]"
_TAG = re.compile(r"<img\b[^>]*>")


def flaws(text: str, formulas: Sequence[str], prose: str) -> Iterator[Flaw]:
    """`formulas` and `prose` are the two halves of `text`, without its code and its escaped signs."""
    for formula in formulas:
        maths = _WORDS.sub("~", formula)
        if lost := _LOST_BRACES.search(maths):
            fix = "put braces round the value, which in an f-string is {{{name}}}"
            yield Flaw("lost-braces", f"has {lost[0]}, where LaTeX takes one character at a time ({fix})", lost[0])
        if percent := _PERCENT.search(formula):
            yield Flaw("broken-maths", rf"has a % in {formula}, which hides the rest of it (write \%)", percent[0])
        if signs := _SIGNS_IN_MATHS.search(maths):
            yield _two_signs(signs[0])
    if signs := _SIGNS_IN_PROSE.search(prose):
        yield _two_signs(signs[0].strip())
    if zero := _NEGATIVE_ZERO.search("\n".join([prose, *formulas])):
        yield Flaw("stray-sign", f"shows {zero[0]} (print it with num, or with z in the format: {{x:z.1f}})", zero[0])
    if tag := _TAG.search(prose):
        yield Flaw("missing-picture", f"has {tag[0]}, but HTML is shown as text ({_USE_PICTURE})", tag[0])
    if "|" in prose:
        yield from _tables(text)
    if _MARKUP.search(text):  # parsing takes longer than all the other checks together
        for block in _MARKDOWN.parse(text):
            yield from _inline(block.children or [])


def _two_signs(piece: str) -> Flaw:
    return Flaw("stray-sign", f"has two signs in a row in {piece!r} (print the number with signed or bracket)", piece)


def _inline(tokens: Sequence[Token]) -> Iterator[Flaw]:
    tokens = [token for token in tokens if token.content or token.type != "text"]
    for at, token in enumerate(tokens):
        address = str(token.attrGet("src") or token.attrGet("href"))
        if token.type == "image" and not address.startswith("data:"):
            message = f"shows the picture {address}, which a student's browser cannot load ({_USE_PICTURE})"
            yield Flaw("missing-picture", message, "![")
        elif token.type == "link_open" and not re.match(r"[a-z]+:|[/#?]", address):
            fix = "give a whole address, or put mathematics between dollar signs"
            yield Flaw("stray-markup", f"has brackets that are set as a link to {address!r} ({fix})", "](")
        elif token.nesting == 1 and token.markup.startswith("*") and at and _between_factors(tokens, at):
            piece = tokens[at - 1].content[-1] + token.markup
            fix = r"write ×, or \times between dollar signs, or \*"
            yield Flaw("stray-markup", f"has stars that vanish and set what is between them in italics ({fix})", piece)


def _between_factors(tokens: Sequence[Token], at: int) -> bool:
    """Emphasis that is meant has a space or a stop on at least one side."""
    end = next(n for n in range(at + 1, len(tokens)) if tokens[n].level == tokens[at].level)
    if end + 1 == len(tokens):
        return False
    before, after = tokens[at - 1], tokens[end + 1]
    ends_a_factor = before.type == "math_inline" or re.search(r"[A-Za-z\d)\]]$", before.content)
    return bool(ends_a_factor and (after.type == "math_inline" or re.match(r"[A-Za-z\d(\[]|[-.]\d", after.content)))


def _tables(text: str) -> Iterator[Flaw]:
    """A table runs on to the next blank line, and is cut at every bar, even one in a formula."""
    lines = re.sub(r"(?ms)^(```|~~~).*?^\1", "", text).split("\n")
    for at, ruler in enumerate(lines):
        if not (at and "|" in ruler and "|" in lines[at - 1] and _RULER.fullmatch(ruler)):
            continue
        for row in (lines[at - 1], *lines[at + 1 :]):
            if not row.strip() or re.match(r" *(?:#+ |>|[-+*] |\d+[.)] )", row):
                break
            if not _BAR.search(row) or (_is_fenced(lines[at - 1]) and not _is_fenced(row) and "$" in row):
                message = f"has {row.strip()[:40]!r} as a row of the table above it (put a blank line between them)"
                yield Flaw("broken-table", message, row.strip())
            elif _cells(row) > _cells(ruler) or (row is lines[at - 1] and _cells(row) < _cells(ruler)):
                fix = r"give each row as many cells as the heading, and write \mid or \vert for a bar in a formula"
                yield Flaw("broken-table", f"has the row {row.strip()[:40]!r}, which does not fit ({fix})", row.strip())


def _cells(row: str) -> int:
    return len(_BAR.split(row.strip().removeprefix("|").removesuffix("|")))


def _is_fenced(row: str) -> bool:
    return row.lstrip().startswith("|")
