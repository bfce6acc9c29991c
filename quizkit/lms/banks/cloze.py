"""Moodle's Cloze syntax, in which the boxes are written inside the question's text: {1:NUMERICAL:=0.5:0.005}."""

import math
import re
from collections.abc import Iterable
from fractions import Fraction

from quizkit.answers import Mistake
from quizkit.lms.banks.bank import BankQuestion, instruction
from quizkit.lms.banks.boxes import Box, NumberBox, OptionsBox, WordBox
from quizkit.lms.banks.decimals import centre_and_margin, decimal, right_answers
from quizkit.lms.banks.markup import MOODLE

_FINEST = 1000
_SEE_LIST = "This answer is explained under “Common mistakes”, with the solution."
_OPENS_A_BOX = re.compile(r"\{(?=\d*:[A-Z]|#\d)")
# Moodle decodes entities once and then removes the backslashes. It has no backslash form of the tilde.
_ESCAPES = str.maketrans({"&": "&amp;", "}": r"\}", "#": r"\#", "~": "&#126;"})


def common_worth(questions: Iterable[BankQuestion]) -> int:
    """The fewest marks that each of these can share among its boxes. A Cloze is worth the sum of whole weights."""
    shares = (box.share.limit_denominator(_FINEST) for question in questions for box in question.boxes)
    return min(_FINEST, math.lcm(*(share.denominator for share in shares)))


def can_show(box: Box, mistake: Mistake) -> bool:
    """A typed box's feedback is in a pop-up, which Moodle does not hand to MathJax."""
    return isinstance(box, OptionsBox) or not MOODLE.has_formula(mistake.feedback)


def cloze_text(question: BankQuestion, stem: str, worth: int) -> str:
    weights = iter(_weights([box.share for box in question.boxes], worth))
    text = _outside(stem)
    for part in question.item.parts:
        own = [box for box in question.boxes if box.part is part]
        text += _outside(question.part_prompt(part) + instruction(own[0]))
        for box in own:
            field = f"{{{next(weights)}:{_field(box)}}}"
            # Options are drawn as a block, which a paragraph cannot hold.
            text += f"<div>{field}</div>" if isinstance(box, OptionsBox) else f"<p>{box.label} {field}</p>"
    return text


def percent(score: Fraction) -> str:
    """To five places, as in Moodle's own list of grades."""
    return decimal(round(100 * score, 5))


def _weights(shares: list[Fraction], worth: int) -> list[int]:
    """Whole numbers that add up to `worth`. The largest takes up any rounding."""
    weights = [max(1, round(share * worth)) for share in shares]
    weights[weights.index(max(weights))] += worth - sum(weights)
    return weights


def _field(box: Box) -> str:
    if isinstance(box, NumberBox):
        right = [_answer("=", ":".join(each), "") for each in right_answers(box.target)]
        slips = [
            _answer("%0%", ":".join(centre_and_margin(slip)), mistake.feedback if can_show(box, mistake) else _SEE_LIST)
            for slip, mistake in box.slips
        ]
        return "NUMERICAL:" + "~".join([*right, *slips])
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
