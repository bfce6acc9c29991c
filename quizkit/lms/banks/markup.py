"""An item's Markdown as HTML. Each format writes the formulas in its own way."""

import re
from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from markdown_it.token import Token

from quizkit.authoring import markdown

Formula = Callable[[str, bool], str]  # from LaTeX, and whether it has a line to itself, to HTML

_DELIMITER = re.compile(r"\\(?=[(\[])|\$(?=\$)")
# An LMS keeps no style sheet of ours, and would run a table's cells together.
_CELL = "border: 1px solid #999; padding: 0.2em 0.7em"
_STYLES = {"table_open": "border-collapse: collapse", "th_open": _CELL, "td_open": _CELL}


class Markup:
    """HTML in an author's text stays text, as it does on our own pages."""

    def __init__(self, formula: Formula) -> None:
        self._formula = formula
        self._parser = markdown.parser()
        rules = self._parser.renderer.rules  # type: ignore[attr-defined]
        rules.update(dict.fromkeys(["math_inline", "math_inline_double", "math_block"], self._maths), text=_prose)

    def block(self, text: str) -> str:
        return self._render(self._parser.parse(text))

    def inline(self, text: str) -> str:
        """As `block`, but a single paragraph is left unwrapped, to sit beside a label or a tick box."""
        tokens = self._parser.parse(text)
        return self._render(tokens[1:2] if len(tokens) == 3 and tokens[0].type == "paragraph_open" else tokens)

    def has_formula(self, text: str) -> bool:
        tokens = [each for block in self._parser.parse(text) for each in (block, *(block.children or ()))]
        return any(token.type.startswith("math") for token in tokens)

    def _render(self, tokens: Sequence[Token]) -> str:
        for token in tokens:
            if style := _STYLES.get(token.type):
                token.attrSet("style", f"{style}; {token.attrGet('style') or ''}".strip("; "))
        return str(self._parser.renderer.render(tokens, self._parser.options, {})).strip()

    def _maths(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        token = tokens[at]
        html = self._formula(token.content.strip(), token.type != "math_inline")
        return f"<p>{html}</p>\n" if token.block else html


def _prose(tokens: Sequence[Token], at: int, *_: Any) -> str:
    """MathJax looks for a delimiter within one run of text, so a span keeps a literal one from opening a formula."""
    return _DELIMITER.sub(r"<span>\g<0></span>", escape(tokens[at].content, quote=False))


def _for_moodle(latex: str, display: bool) -> str:
    return escape(rf"\[{latex}\]" if display else rf"\({latex}\)", quote=False)


def _for_canvas(latex: str, display: bool) -> str:
    """Canvas does not load MathJax for square brackets alone, so a display is an inline formula on its own line."""
    if not display:
        return _for_moodle(latex, display)
    formula = _for_moodle(rf"\displaystyle {latex}", False)
    return f'<span style="display: block; text-align: center">{formula}</span>'


MOODLE = Markup(_for_moodle)
CANVAS = Markup(_for_canvas)
