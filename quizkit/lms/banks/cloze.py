"""Moodle's Cloze syntax, in which the boxes are written inside the question's text: {1:NUMERICAL:=0.5:0.005}."""

import math
import re
from fractions import Fraction

from quizkit.lms.banks.bank import BankQuestion, instruction
from quizkit.lms.banks.boxes import Box, NumberBox, OptionsBox, WordBox
from quizkit.lms.banks.decimals import centre_and_margin, decimal
from quizkit.lms.banks.markup import MOODLE

_FINEST = 1000
_OPENS_A_BOX = re.compile(r"\{(?=\d*:[A-Z]|#\d)")
# Moodle decodes entities once and then removes the backslashes. It has no backslash form of the tilde.
_ESCAPES = str.maketrans({"&": "&amp;", "}": r"\}", "#": r"\#", "~": "&#126;"})


def cloze_text(question: BankQuestion, stem: str) -> str:
    # Moodle takes only whole weights, and a weight such as 0.3333333 would make their sum overflow its column.
    scale = min(_FINEST, math.lcm(*(box.share.limit_denominator(_FINEST).denominator for box in question.boxes)))
    text = _outside(stem)
    for part in question.item.parts:
        own = [box for box in question.boxes if box.part is part]
        text += _outside(question.part_prompt(part) + instruction(own[0]))
        for box in own:
            field = f"{{{max(1, round(box.share * scale))}:{_field(box)}}}"
            # Options are drawn as a block, which a paragraph cannot hold.
            text += f"<div>{field}</div>" if isinstance(box, OptionsBox) else f"<p>{box.label} {field}</p>"
    return text


def percent(score: Fraction) -> str:
    """To five places, as in Moodle's own list of grades."""
    return decimal(round(100 * score, 5))


def _field(box: Box) -> str:
    if isinstance(box, NumberBox):
        slips = [_answer("%0%", ":".join(centre_and_margin(slip)), mistake.feedback) for slip, mistake in box.slips]
        return "NUMERICAL:" + "~".join(["=" + ":".join(centre_and_margin(box.target)), *slips])
    if isinstance(box, WordBox):
        return "SHORTANSWER:" + "~".join(f"={word}" for word in box.spellings)
    assert isinstance(box, OptionsBox)
    # Vertical buttons, since a drop-down list cannot show a formula.
    kinds = ("MULTIRESPONSE", "MULTIRESPONSE_S") if box.several else ("MULTICHOICE_V", "MULTICHOICE_VS")
    options = [
        _answer("=" if score > 0 else f"%{percent(score)}%", _inside(option), box.feedback(option))
        for option, score in box.scores.items()
    ]
    return f"{kinds[box.shuffle]}:" + "~".join(options)


def _answer(grade: str, text: str, feedback: str) -> str:
    return grade + text + (f"#{_inside(feedback)}" if feedback else "")


def _inside(markdown: str) -> str:
    text = MOODLE.inline(markdown).translate(_ESCAPES)
    return text[:-1] + "&#92;" if text.endswith("\\") else text  # which would escape the separator after it


def _outside(text: str) -> str:
    return _OPENS_A_BOX.sub("&#123;", text)
