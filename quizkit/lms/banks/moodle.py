"""Moodle XML: a category for each template, from which a quiz can draw one variant at random."""

import base64
from collections.abc import Iterable
from dataclasses import replace
from xml.etree.ElementTree import Element

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import Template
from quizkit.lms.banks.bank import BankQuestion, banks, bullets, instruction
from quizkit.lms.banks.boxes import Box, EssayBox, NumberBox, OptionsBox, WordBox
from quizkit.lms.banks.cloze import can_show, cloze_text, common_worth, percent
from quizkit.lms.banks.decimals import centre_and_margin, right_answers
from quizkit.lms.banks.export import Export, Notes
from quizkit.lms.banks.markup import MOODLE
from quizkit.lms.banks.xml_file import node, written
from quizkit.phrases import counted

_FILES = "@@PLUGINFILE@@"
_FINEST_SHARE = 10  # Moodle refuses to import an option worth 1/11, but takes any share inside a Cloze question


def moodle(catalogue: Catalogue, ids: Iterable[str], count: int, seed: int) -> Export:
    """`count` variants of each template. A topic's id stands for all of its templates."""
    notes = Notes()
    found = banks(catalogue, ids, count, seed, MOODLE, notes)
    clozes = [question for bank in found for question in bank.questions if _is_cloze(question)]
    worth = common_worth(clozes)
    for question in clozes:
        if worth > 1 and len(question.boxes) > 1:
            question.note(f"Every question's default mark is {worth}, because a Cloze gives each box whole marks.")
    quiz = node("quiz")
    for bank in found:
        quiz.extend([_category(bank.template), *(_question(question, worth) for question in bank.questions)])
    questions = sum(len(bank.questions) for bank in found)
    summary = f"{counted(questions, 'question')} in {counted(len(found), 'category', 'categories')}"
    return Export(written(quiz), "moodle.xml", "application/xml", summary, notes.lines())


def _category(template: Template) -> Element:
    # With no context such as $course$ before it, the path is made in whichever bank is open.
    path = f"top/quizkit/{template.topic}/{template.id}"
    about = _text("info", MOODLE.inline(template.title))
    return node("question", node("category", node("text", path)), about, type="category")


def _question(question: BankQuestion, worth: int) -> Element:
    item, box, stem = question.item, question.boxes[0], question.stem(_FILES)
    diagnosed = [(each.part, mistake) for each in question.boxes for mistake in each.diagnosed]
    hints = [_text("hint", MOODLE.block(hint)) for hint in item.hints]
    if _is_essay(question):
        kind, text, body = "essay", stem + _written_out(question), _essay(question)
        diagnosed, hints = [], []
    elif _is_cloze(question):
        kind, text, body = "cloze", cloze_text(question, stem, worth), []
        unshown = [(each.part, m) for each in question.boxes for m in each.diagnosed if not can_show(each, m)]
        diagnosed = [each for each in diagnosed if each not in unshown]
        if any(each.label for each in question.boxes):
            question.note(
                "Each number of an interval, a vector or a matrix has its own box, feedback and share of the mark."
            )
    else:
        kind, body = _single(box)
        text = stem + question.part_prompt(box.part) + instruction(box)
    rest = [(part, m) for part in item.parts for m in part.answer.listed_mistakes if (part, m) not in diagnosed]
    files = [
        node("file", base64.b64encode(content).decode(), name=name, path="/", encoding="base64")
        for name, content in question.attachments.items()
    ]
    return node(
        "question",
        node("name", node("text", question.name)),
        _text("questiontext", text, *files),
        _text("generalfeedback", question.solution() + question.common_mistakes(rest)),
        *([] if kind == "cloze" else [node("defaultgrade", str(worth))]),
        *body,
        *hints,
        type=kind,
    )


def _is_essay(question: BankQuestion) -> bool:
    return any(isinstance(box, EssayBox) for box in question.boxes)


def _is_cloze(question: BankQuestion) -> bool:
    return not _is_essay(question) and (len(question.boxes) > 1 or _too_fine(question.boxes[0]))


def _too_fine(box: Box) -> bool:
    return isinstance(box, OptionsBox) and any(score.denominator > _FINEST_SHARE for score in box.scores.values())


def _single(box: Box) -> tuple[str, list[Element]]:
    if isinstance(box, NumberBox):
        right = [_number("100", centre, margin, "") for centre, margin in right_answers(box.target)]
        slips = [_number("0", *centre_and_margin(slip), mistake.feedback) for slip, mistake in box.slips]
        return "numerical", [*right, *slips]
    if isinstance(box, WordBox):
        words = [node("answer", node("text", word), fraction="100") for word in box.spellings]
        return "shortanswer", [node("usecase", "0"), *words]
    assert isinstance(box, OptionsBox)
    settings = {"single": not box.several, "shuffleanswers": box.shuffle}
    options = [
        _text("answer", MOODLE.inline(option), _feedback(box.feedback(option)), fraction=percent(score))
        for option, score in box.scores.items()
    ]
    flags = [node(name, str(value).lower()) for name, value in settings.items()]
    return "multichoice", [*flags, node("answernumbering", "none"), *options]


def _number(grade: str, centre: str, margin: str, feedback: str) -> Element:
    return node("answer", node("text", centre), node("tolerance", margin), _feedback(feedback), fraction=grade)


def _written_out(question: BankQuestion) -> str:
    """Every part as text, since an essay question has only one box."""
    text = ""
    for part in question.item.parts:
        box = next(box for box in question.boxes if box.part is part)
        text += question.part_prompt(part)
        if isinstance(box, OptionsBox):
            text += bullets(map(MOODLE.inline, box.scores))
        else:
            text += question.lettered(part)
        text += instruction(replace(box, instruction=part.answer.written_instruction))
    return text


def _essay(question: BankQuestion) -> list[Element]:
    if len(question.item.parts) > 1:
        question.note("A Cloze question cannot hold an essay, so all the parts are in one essay question.")
    if question.item.hints:
        question.note("An essay question has no hints: they are left out.")
    for_marker = _text("graderinfo", question.keys() + question.marking_rules())
    return [node("responseformat", "plain"), node("responsefieldlines", "5"), for_marker]


def _feedback(markdown: str) -> Element:
    return _text("feedback", MOODLE.block(markdown))


def _text(tag: str, text: str, *more: Element, **attributes: str) -> Element:
    return node(tag, node("text", text), *more, **attributes, format="html")
