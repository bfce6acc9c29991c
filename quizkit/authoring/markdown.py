"""The Markdown that authors write. The player, the exports and the audit must all read it in the same way."""

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin


def parser() -> MarkdownIt:
    """HTML stays text, and $ marks a formula. Each caller gets its own, so it can change how tokens are written."""
    return MarkdownIt("js-default").use(dollarmath_plugin, allow_labels=False, double_inline=True)
