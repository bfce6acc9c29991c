"""What Moodle and Canvas have in common: each template's variants, with their boxes and their text as HTML."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Any

from quizkit.answers import Mistake, Part
from quizkit.authoring import rendering
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.draw import lot
from quizkit.authoring.item import Item
from quizkit.authoring.template import Template
from quizkit.lms.banks import files
from quizkit.lms.banks.boxes import Box, boxes, has_infinite_key
from quizkit.lms.banks.export import Note, Notes
from quizkit.lms.banks.markup import Markup
from quizkit.lms.banks.variants import SeededVariant, check_size, chosen, distinct
from quizkit.lms.banks.wording import outcome
from quizkit.lms.banks.xml_file import FORBIDDEN
from quizkit.phrases import counted, letter


@dataclass(frozen=True)
class BankQuestion:
    name: str
    item: Item
    boxes: list[Box]
    attachments: dict[str, bytes]  # by file name: the figure first, then pictures and data sets
    html: Markup
    note: Note

    def stem(self, folder: str) -> str:
        """The prompt and its files and figure."""
        text = self.html.block(self.item.prompt) + "".join(files.html(file, folder) for file in self.item.files)
        if figure := self.item.figure:
            name = next(iter(self.attachments))
            alt = escape(figure.description)
            text += f'<p><img src="{folder}/{name}" alt="{alt}" width="460" style="max-width: 100%"></p>'
        return text

    def label(self, part: Part) -> str:
        """What comes before a part's prompt or key."""
        return f"({letter(self.item.parts.index(part))}) " if len(self.item.parts) > 1 else ""

    def part_prompt(self, part: Part) -> str:
        return self.html.block(self.label(part) + part.prompt)

    def lettered(self, part: Part) -> str:
        """The part's options, where they cannot be ticked and are named by letter in a written answer."""
        options = "".join(f"<li>{self.html.inline(option)}</li>" for option in part.answer.options)
        return f'<ol type="A">{options}</ol>' if options else ""

    def marking_rules(self) -> str:
        return "".join(
            self.html.block(self.label(p) + rule) for p in self.item.parts if (rule := p.answer.marking_rule)
        )

    def keys(self) -> str:
        return "".join(self.html.block(f"**Answer:** {self.label(p)}{p.answer.key_markdown}") for p in self.item.parts)

    def solution(self) -> str:
        return self.keys() + self.html.block(outcome(self.item)) + self.html.block(self.item.solution)

    def common_mistakes(self, mistakes: Iterable[tuple[Part, Mistake]]) -> str:
        """Feedback that the LMS cannot tie to one answer, as a list in which students find their own."""
        lines = [
            self.html.inline(f"{self.label(part)}{part.answer.mistake_words(mistake)}: {mistake.feedback}")
            for part, mistake in mistakes
        ]
        if not lines:
            return ""
        self.note("Feedback that cannot be tied to its mistake is listed under “Common mistakes” with the solution.")
        return f"<p><strong>Common mistakes</strong></p>{bullets(lines)}"


@dataclass(frozen=True)
class Bank:
    template: Template
    questions: list[BankQuestion]


def banks(catalogue: Catalogue, ids: Iterable[str], count: int, seed: int, html: Markup, notes: Notes) -> list[Bank]:
    templates = chosen(catalogue, ids)
    check_size(count, len(templates))
    images: dict[str, bytes] = {}  # each is rendered once, however many questions show it
    found, size = [], files.SizeLimit()
    for template in templates:
        note = notes.about(template.id)
        variants = distinct(template, count, seed)
        size.add(file.content for variant in variants for file in variant.item.files)
        if len(variants) < count:
            note(f"Only {counted(len(variants), 'distinct variant')} could be found, not {count:,}.")
        if template.kind == "predict":
            note("A prediction is marked like any other question.")
        infinite = any(has_infinite_key(variant.item) for variant in variants)
        found.append(Bank(template, [_question(variant, html, note, infinite, images) for variant in variants]))
    return found


def _question(
    variant: SeededVariant, html: Markup, note: Note, offer_infinity: bool, images: dict[str, bytes]
) -> BankQuestion:
    item = variant.item
    if item.reveal:
        note("The illustration after a prediction is left out; its outcome is given in words with the solution.")
    if any(map(FORBIDDEN.search, _strings([item.to_data(), variant.template.title]))):
        note("A control character, which XML cannot hold, is written as �. Is some LaTeX not in a raw string?")
    attachments = {}
    if item.figure:
        name = f"figure-{lot(item.figure.to_data()):032x}.png"
        if name not in images:
            images[name] = rendering.png([item.figure])
        attachments[name] = images[name]
    attachments.update(files.packed(file, images, note) for file in item.files)
    return BankQuestion(variant.name, item, boxes(item, note, offer_infinity=offer_infinity), attachments, html, note)


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)


def bullets(lines: Iterable[str]) -> str:
    return "<ul>" + "".join(f"<li>{line}</li>" for line in lines) + "</ul>"


def instruction(box: Box) -> str:
    return f"<p><em>{escape(box.instruction)}</em></p>" if box.instruction else ""
