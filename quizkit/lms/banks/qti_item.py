"""One box of a question as a QTI 1.2 item, in the shapes that Canvas writes and reads."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import count
from xml.etree.ElementTree import Element

from quizkit.answers import Target
from quizkit.lms.banks.bank import BankQuestion, instruction
from quizkit.lms.banks.boxes import Box, EssayBox, NumberBox, OptionsBox, WordBox
from quizkit.lms.banks.decimals import decimal, ends
from quizkit.lms.banks.markup import CANVAS
from quizkit.lms.banks.xml_file import node

ATTACHMENT_FOLDER = "images"

_RESPONSE = "response1"
_PLACES = 4  # Classic Quizzes rounds what a student types to this many


@dataclass(frozen=True)
class _Form:
    """How an item is answered. `right` is the condition for full marks, and `comments` are by option."""

    kind: str
    response: Element
    right: list[Element]
    comments: dict[str, str] = field(default_factory=dict)


def item(question: BankQuestion, box: Box, ident: str, points: str) -> Element:
    if question.item.hints:
        question.note("Canvas has no hints: they are left out.")
    if isinstance(box, NumberBox):
        box = _typeable(box, question)
    form = _form(box, question)
    # Canvas imports every numeric answer as a right one, so only an option can carry a mistake's feedback.
    diagnosed = box.diagnosed if isinstance(box, OptionsBox) else []
    mistakes = question.common_mistakes((box.part, m) for m in box.part.answer.listed_mistakes if m not in diagnosed)
    feedback = {"general": question.solution(), **form.comments}
    if isinstance(box, EssayBox):  # Canvas has no place for the marker alone
        feedback["general"] += CANVAS.block(box.part.answer.marking_rule)
    conditions = [_condition([node("other")], _shows("general"))]
    conditions += [_condition([_equals(option)], _shows(option)) for option in form.comments]
    if form.right:
        conditions.append(_condition(form.right, node("setvar", "100", action="Set", varname="SCORE"), last=True))
    if mistakes and form.right:
        feedback["general_incorrect"] = mistakes
        conditions.append(_condition([node("other")], _shows("general_incorrect")))
    else:
        feedback["general"] += mistakes
    score = node("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    return node(
        "item",
        node("itemmetadata", metadata(question_type=f"{form.kind}_question", points_possible=points)),
        node("presentation", _material(_text(question, box)), form.response),
        node("resprocessing", node("outcomes", score), *conditions),
        *(node("itemfeedback", node("flow_mat", _material(text)), ident=f"{to}_fb") for to, text in feedback.items()),
        ident=ident,
        title=question.name,
    )


def metadata(**fields: str) -> Element:
    pairs = [node("qtimetadatafield", node("fieldlabel", k), node("fieldentry", v)) for k, v in fields.items()]
    return node("qtimetadata", *pairs)


def _text(question: BankQuestion, box: Box) -> str:
    """The parts before this one are shown too, since its wording may lean on them."""
    parts = question.item.parts
    text = question.stem(f"%24IMS-CC-FILEBASE%24/{ATTACHMENT_FOLDER}")
    text += "".join(map(question.part_prompt, parts[: parts.index(box.part) + 1]))
    if isinstance(box, EssayBox):
        text += question.lettered(box.part)
    if len(question.boxes) > 1:
        which = [box.label.lower(), f"part {question.label(box.part).strip()}" if len(parts) > 1 else ""]
        text += f"<p><strong>Answer here: {' of '.join(filter(None, which))} only.</strong></p>"
    return text + instruction(box)


def _typeable(box: NumberBox, question: BankQuestion) -> NumberBox:
    """Where Canvas's rounding would make the key itself wrong, the box asks for the answer times a power of 10."""
    key, margin = Fraction(box.target.value), box.target.margin
    if box.target.accepts(round(key, _PLACES)):
        if 0 < margin < Fraction(1, 10**_PLACES):
            question.note(f"Canvas rounds typed numbers to {_PLACES} places, which is coarser than the tolerance.")
        return box
    question.note(f"Canvas rounds typed numbers to {_PLACES} places, so a finer key is asked for times a power of 10.")
    power = next(
        n for n in count(3, 3) if margin * 10 ** (n + _PLACES) >= 10 or (key * 10 ** (n + _PLACES)).denominator == 1
    )
    factor = f"{10**power:,}" if power <= 9 else f"1e{power}"
    scaled = Target(key * 10**power, margin * 10**power)
    return replace(box, target=scaled, instruction=f"{box.instruction} Then multiply it by {factor} and enter that.")


def _form(box: Box, question: BankQuestion) -> _Form:
    if isinstance(box, NumberBox):
        low, high = ends(box.target)
        right = [node("vargte", low, respident=_RESPONSE), node("varlte", high, respident=_RESPONSE)]
        if not box.target.margin:
            right = [node("or", _equals(decimal(Fraction(box.target.value))), node("and", *right))]
        return _Form("numerical", _typed(fibtype="Decimal"), right)
    if isinstance(box, WordBox):
        return _Form("short_answer", _typed(), list(map(_equals, box.spellings)))
    if isinstance(box, OptionsBox):
        return _options(box, question)
    return _Form("essay", _typed(), [])


def _options(box: OptionsBox, question: BankQuestion) -> _Form:
    options = {str(number): option for number, option in enumerate(box.scores, 1001)}
    labels = [node("response_label", _material(CANVAS.block(option)), ident=id) for id, option in options.items()]
    cardinality = "Multiple" if box.several else "Single"
    response = node("response_lid", node("render_choice", *labels), ident=_RESPONSE, rcardinality=cardinality)
    comments = {id: CANVAS.block(box.feedback(option)) for id, option in options.items() if box.feedback(option)}
    keys = [id for id, option in options.items() if box.scores[option] > 0]
    if not box.several:
        return _Form("multiple_choice", response, [_equals(keys[0])], comments)
    if len(set(map(abs, box.scores.values()))) > 1:
        question.note("In “select all”, Canvas takes off as much for a wrong tick as it gives for a right one.")
    ticks = [_equals(id) if id in keys else node("not", _equals(id)) for id in options]
    return _Form("multiple_answers", response, [node("and", *ticks)], comments)


def _typed(**attributes: str) -> Element:
    blank = node("render_fib", node("response_label", ident="answer1"), **attributes)
    return node("response_str", blank, ident=_RESPONSE, rcardinality="Single")


def _condition(tests: Iterable[Element], effect: Element, *, last: bool = False) -> Element:
    return node("respcondition", node("conditionvar", *tests), effect, continue_="No" if last else "Yes")


def _equals(value: str) -> Element:
    return node("varequal", value, respident=_RESPONSE)


def _shows(feedback: str) -> Element:
    return node("displayfeedback", feedbacktype="Response", linkrefid=f"{feedback}_fb")


def _material(text: str) -> Element:
    return node("material", node("mattext", text, texttype="text/html"))
