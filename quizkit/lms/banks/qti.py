"""QTI 1.2 for Canvas: a zip of one quiz, whose question groups each draw one variant."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from xml.etree.ElementTree import Element

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.draw import lot
from quizkit.lms.banks.bank import Bank, BankQuestion, banks
from quizkit.lms.banks.boxes import Box
from quizkit.lms.banks.decimals import decimal
from quizkit.lms.banks.export import Export, Notes
from quizkit.lms.banks.markup import CANVAS
from quizkit.lms.banks.qti_item import ATTACHMENT_FOLDER, item, metadata
from quizkit.lms.banks.wording import title_for
from quizkit.lms.banks.xml_file import node, written
from quizkit.phrases import counted


def qti(catalogue: Catalogue, ids: Iterable[str], count: int, seed: int) -> Export:
    """`count` variants of each template. A topic's id stands for all of its templates."""
    notes = Notes()
    found = banks(catalogue, ids, count, seed, CANVAS, notes)
    questions = [question for bank in found for question in bank.questions]
    # Canvas can overwrite a quiz that has the same identifier, so different content gets a different one.
    ident = f"quizkit_{lot(*((question.name, question.item.to_data()) for question in questions)) % 16**16:016x}"
    title = title_for(catalogue, [bank.template for bank in found])
    groups = [group for number, bank in enumerate(found, 1) for group in _groups(bank, f"{ident}_{number}")]
    section = node("section", *groups, ident="root_section")
    assessment = node("assessment", metadata(cc_maxattempts="1"), section, ident=ident, title=title)
    quiz, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    attachments = {
        f"{ATTACHMENT_FOLDER}/{name}": content for each in questions for name, content in each.attachments.items()
    }
    files = {
        "imsmanifest.xml": written(_manifest(ident, quiz, settings, attachments)),
        quiz: written(node("questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")),
        settings: written(_settings(ident, title, points=len(found))),
        **attachments,
    }
    summary = f"{counted(len(section.findall('*/item')), 'question')} in {counted(len(groups), 'group')}"
    return Export(_zipped(files), "canvas-qti.zip", "application/zip", summary, notes.lines())


def _groups(bank: Bank, ident: str) -> Iterator[Element]:
    """One group, or one for each box, since a Canvas question holds only one number. Together they are worth 1."""
    by_title: dict[str, list[tuple[BankQuestion, Box]]] = {}
    for question in bank.questions:
        if len(question.boxes) > 1:
            question.note(
                "A Canvas question takes one answer, so each part, end or entry is a group with a share of the point. "
                "The groups draw their variants separately, and each question restates its own numbers."
            )
        for box in question.boxes:
            words = [bank.template.id, question.label(box.part).strip(), box.label.lower()]
            by_title.setdefault(" ".join(filter(None, words)), []).append((question, box))
    shares = [Fraction(sum(box.share for _, box in asked), len(bank.questions)) for asked in by_title.values()]
    for number, (title, share) in enumerate(zip(by_title, _hundredths(shares), strict=True), 1):
        group, points = f"{ident}_{number}", decimal(share)
        worth = node("selection_extension", node("points_per_item", points))
        pick = node("selection_ordering", node("selection", node("selection_number", "1"), worth))
        items = [item(question, box, f"{group}_{at}", points) for at, (question, box) in enumerate(by_title[title], 1)]
        yield node("section", pick, *items, ident=group, title=title)


def _hundredths(shares: list[Fraction]) -> list[Fraction]:
    """Rounding the running total keeps the sum: thirds become 0.33, 0.34 and 0.33."""
    totals = [round(sum(shares[:end], Fraction(0)), 2) for end in range(len(shares) + 1)]
    return [after - before for before, after in pairwise(totals)]


def _settings(ident: str, title: str, points: int) -> Element:
    settings = {
        "title": title,
        "quiz_type": "assignment",
        "points_possible": str(points),
        "shuffle_answers": "false",  # each variant has its own order, and some options must keep theirs
        "show_correct_answers": "true",
        "allowed_attempts": "1",
        "scoring_policy": "keep_highest",
        "available": "false",
    }
    fields = [node(name, value) for name, value in settings.items()]
    return node("quiz", *fields, identifier=ident, xmlns="http://canvas.instructure.com/xsd/cccv1p0")


def _manifest(ident: str, quiz: str, settings: str, attachments: Iterable[str]) -> Element:
    def resource(identifier: str, kind: str, path: str) -> Element:
        return node("resource", node("file", href=path), identifier=identifier, type=kind, href=path)

    needs = node("dependency", identifierref=f"{ident}_settings")
    resources = node(
        "resources",
        node("resource", node("file", href=quiz), needs, identifier=ident, type="imsqti_xmlv1p2"),
        resource(f"{ident}_settings", "associatedcontent/imscc_xmlv1p1/learning-application-resource", settings),
        *(resource(f"{ident}_image_{number}", "webcontent", path) for number, path in enumerate(attachments, 1)),
    )
    return node(
        "manifest",
        node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3")),
        node("organizations"),
        resources,
        identifier=f"{ident}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, so that the same seed gives the same bytes
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
