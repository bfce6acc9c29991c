"""What may be written round an answer without being part of it: `$…$`, a label such as `p =`, and a full stop."""

import re

from quizkit.answers.reading.names import LETTER
from quizkit.answers.reading.spans import Span, trim
from quizkit.answers.verdict import Unreadable

# What may stand before the answer: a name such as p, P(A|B), σ_n^2 or 95% CI, but never a number or a sum.
_LETTERS = rf"[{LETTER}][{LETTER}0-9_']*+"
_NAME = rf"(?:\\(?:tilde|vec)\{{{_LETTERS}\}}|{_LETTERS})(?:(?<=_)\{{[^{{}}]*+\}}|-value|-score)?"
_LABEL = re.compile(
    rf"""(?:(?:[0-9]++%[ ]++)?{_NAME}(?:[ ]++{_NAME}){{0,3}}+[ ]*+(?:\^(?:[2*]|\(2\)|\{{[2*]\}})|\*)?[ ]*+
            (?:[(\[](?:[^()\[\]]|\([^()]*+\))*+[)\]](?:\^2)?)?
         |[(\[]{_NAME}(?:,[ ]?{_NAME})++[)\]]
       )?[ ]*+(?:~=|:=|=[ ]?[~≈]|[=~≈∈])(?!=)
    |(?i:about|approximately|approx\.?)[ ](?![ ]*[=~≈])
    |(?:[0-9]++%[ ]++)?(?i:answer|ans|CI)[ ]?:
    |{_NAME}[ ]in[ ]*+(?=[(\[])""",
    re.VERBOSE,
)
_LABEL_SIGN = re.compile(r"[=~≈∈:]| in|(?i:about|approx)")  # a quick test, since most answers have no label


def undecorated(text: str) -> Span:
    """Where the answer proper lies: inside any `$…$`, after any `name =` and before a full stop."""
    start, end = unwrapped(text, 0, len(text))
    if _LABEL_SIGN.search(text) and (label := _LABEL.match(text, start, end)):
        start, end = unwrapped(text, label.end(), end)
    if start == end:
        raise Unreadable("empty", "Type an answer.")
    return start, end


def unwrapped(text: str, start: int, end: int) -> Span:
    """As `undecorated`, but any label is kept."""
    start, end = trim(text, start, end)
    while end - start > 1:
        if text[end - 1] == "." and text[start : end - 1].rstrip(" ")[-1] != ".":
            start, end = trim(text, start, end - 1)
        elif text[start] == text[end - 1] and text[start] in "$`":
            start, end = trim(text, start + 1, end - 1)
        else:
            break
    return start, end
