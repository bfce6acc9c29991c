"""An author's Markdown as HTML. Any HTML in it stays text, and formulas are marked for the browser to typeset."""

import functools

from quizkit.authoring import markdown

_MARKDOWN = markdown.parser()


@functools.lru_cache(maxsize=8192)
def block(text: str) -> str:
    return str(_MARKDOWN.render(text)) if text else ""


@functools.lru_cache(maxsize=8192)
def inline(text: str) -> str:
    """For an option, a label or a key, in which "1. " or "- " begins no list."""
    return str(_MARKDOWN.renderInline(text))
