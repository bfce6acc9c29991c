"""Finds formulas that KaTeX cannot typeset, and that students would therefore see as red LaTeX."""

import re
from functools import cache

from quizkit import bundled

_COMMAND = re.compile(r"\\([a-zA-Z]+)")
_DEFINED = re.compile(r"\\(?:(?:re)?newcommand|providecommand|[gex]?def|let) *\{?\\([a-zA-Z]+)")
_ENVIRONMENT = re.compile(r"\\(begin|end) *\{([^{}]*)\}")
_DISPLAYED = ("align", "alignat", "equation", "gather", "split")
_IN_WORDS = re.compile(r"\\text(?:rm|bf|it|sf|tt)?\{[^{}$\\]*[_^][^{}$]*\}")
_GROUP = r"(?:\{[^{}]*\}|\\[a-zA-Z]+|[A-Za-z0-9])"
_TWICE = re.compile(rf"(?<!\\)([_^]){_GROUP} *\1{_GROUP}")
_NOTHING_AFTER = re.compile(r"(?<!\\)[_^] *(?=[}$])")
_RESERVED = re.compile(r"(?<!\\)[#&]")
_AS_TYPED = re.compile(r"\\(?:verb|url|href|textcolor|color|f?colorbox)(?![a-zA-Z])")


def obstacle(formula: str) -> tuple[str, str] | None:
    """What stops a formula, given with its dollar signs, from being typeset, and the piece of it at fault."""
    commands, defined = _COMMAND.findall(formula), _DEFINED.findall(formula)
    if unknown := next((name for name in commands if name not in _commands() and name not in defined), None):
        fix = rf"check its spelling, or write a name of your own as \operatorname{{{unknown}}}"
        return rf"has \{unknown}, which students' browsers cannot typeset ({fix})", f"\\{unknown}"
    if commands.count("left") != commands.count("right"):
        lone = max(("left", "right"), key=commands.count)
        return rf"has a \{lone} with no partner in {formula} (\left. and \right. show nothing)", f"\\{lone}"
    ends = _ENVIRONMENT.findall(formula)
    for side, name in ends:
        piece = rf"\{side}{{{name}}}"
        if not re.search(rf"[`'\"]{re.escape(name)}[`'\"]", _katex()):
            return f"has {piece}, which students' browsers cannot typeset (try aligned, cases or pmatrix)", piece
        if name.rstrip("*") in _DISPLAYED and not formula.startswith("$$"):
            return f"has {piece} between single dollar signs (double them, or use aligned)", piece
        if ends.count(("begin", name)) != ends.count(("end", name)):
            return rf"has {piece} with no partner (give each \begin its \end)", piece
    if defined or _AS_TYPED.search(formula):
        return None
    if words := _IN_WORDS.search(formula):
        return rf"has {words[0]}, but words take no _ or ^ (write \_, or close the braces first)", words[0]
    if twice := _TWICE.search(formula):
        return f"has {twice[0]}, with {twice[1]} twice on one symbol (group them with braces)", twice[0]
    if bare := _NOTHING_AFTER.search(formula):
        return f"has a {bare[0].strip()} with nothing after it in {formula}", bare[0]
    if sign := next((sign for sign in _RESERVED.findall(formula) if sign == "#" or not ends), None):
        return rf"has a bare {sign} in {formula} (write \{sign})", sign
    return None


@cache
def _katex() -> str:
    return bundled.streamlit_script("rehype-katex").read_text(encoding="utf-8")


@cache
def _commands() -> frozenset[str]:
    """Every command that the player's own copy of KaTeX names."""
    return frozenset(re.findall(r"\\\\([a-zA-Z]+)", _katex()))
