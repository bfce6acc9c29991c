"""Models of how Moodle and Canvas read a file and mark an answer, written from their importers' behaviour."""

import html
import io
import re
import zipfile
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.declared import Location
from quizkit.authoring.template import Template


def catalogue_of(*items, kind="check"):
    """A catalogue of templates t0, t1... on the topic `own`. Each is an item, or a function from a draw to one."""
    catalogue = Catalogue()
    for number, item in enumerate(items):
        build = item if callable(item) else lambda draw, item=item: item
        catalogue._add(Template(f"t{number}", "own", kind, "A title", build, {}, Location(Path(__file__), 1)))
    catalogue._arrange()
    return catalogue


def exported(export, item, count=1, seed=0, kind="check"):
    return export(catalogue_of(item, kind=kind), ["t0"], count, seed)


def noted(export, words):
    return any(words in note and "t0" in note for note in export.notes)


def moodle_questions(export):
    return [question for question in ElementTree.fromstring(export.content) if question.get("type") != "category"]


@dataclass
class Field:
    """One box in Moodle. An answer is its share of the mark, its text, its tolerance and its feedback."""

    kind: str
    weight: int
    answers: list[tuple[float, str, float, str]]

    def mark(self, typed):
        """The first answer that fits counts. Moodle compares doubles, with a slack of 1e-14."""
        for share, text, tolerance, feedback in self.answers:
            key = float(text)
            slack = tolerance + 1e-14 * max(tolerance, abs(key), 1e-14)
            if key - slack <= float(typed) <= key + slack:
                return share, feedback
        return 0, ""


_BOX = re.compile(r"\{(\d*):([A-Z_]+):(.+?)(?<!\\)\}", re.DOTALL)
_ANSWER = re.compile(r"(=|%-?[\d.]+%)?(.+?)(?:(?<![\\&])(?<!&amp;)#(.*))?", re.DOTALL)


def moodle_fields(question):
    if question.get("type") != "cloze":
        answers = [
            (
                float(answer.get("fraction")) / 100,
                answer.findtext("text"),
                float(answer.findtext("tolerance", 0)),
                answer.findtext("feedback/text", ""),
            )
            for answer in question.iter("answer")
        ]
        return [Field(question.get("type"), 1, answers)]
    return [
        Field(kind, int(weight), [_cloze_answer(kind, each) for each in re.split(r"(?<!\\)~", body)])
        for weight, kind, body in _BOX.findall(question.findtext("questiontext/text"))
    ]


def _cloze_answer(kind, written):
    def decoded(text):
        return html.unescape(text or "").replace(r"\}", "}").replace(r"\#", "#")

    grade, text, feedback = _ANSWER.fullmatch(written).groups()
    share = 1 if grade == "=" else float((grade or "0").strip("%")) / 100
    text, tolerance = text.split(":") if kind == "NUMERICAL" else (decoded(text), 0)
    return share, text, float(tolerance), decoded(feedback)


def unzipped(export):
    with zipfile.ZipFile(io.BytesIO(export.content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def bare(content):
    """Parsed XML without its namespace."""
    root = ElementTree.fromstring(content)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def canvas_groups(export):
    files = unzipped(export)
    quiz = bare(files["imsmanifest.xml"]).find(".//resource[@type='imsqti_xmlv1p2']/file").get("href")
    return bare(files[quiz]).findall("assessment/section/section")


def canvas_items(export):
    return [item for group in canvas_groups(export) for item in group.iter("item")]


def canvas_kind(item):
    return item.findtext(".//qtimetadatafield[fieldlabel='question_type']/fieldentry")


def canvas_text(item):
    return item.findtext("presentation/material/mattext")


def canvas_feedback(item):
    return {feedback.get("ident"): feedback.findtext(".//mattext") for feedback in item.iter("itemfeedback")}


def canvas_accepts(item, typed):
    """Canvas imports every numeric condition as a right answer, keeps its ends as doubles, and compares decimals."""
    ranges = [(c.findtext(".//vargte"), c.findtext(".//varlte")) for c in item.iter("conditionvar")]
    return any(Decimal(repr(float(low))) <= Decimal(typed) <= Decimal(repr(float(high))) for low, high in ranges if low)
