"""Every answer type through everything that consumes answers. A new type needs a row here, and a template."""

import ast
import base64
import io
import json
import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

import quizkit
from quizkit.answers import KINDS, answer_from_data
from quizkit.authoring import rendering
from quizkit.authoring.audit import inspection
from quizkit.authoring.catalogue import Catalogue
from quizkit.cli import app
from quizkit.course.corrections import regrading
from quizkit.course.demo.learner import Learner
from quizkit.course.reports.insights import wrong_answers
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.work import cards
from quizkit.lms.banks import moodle, paper, qti
from tests.lms.banks.importers import canvas_items, canvas_kind, canvas_text, moodle_questions

TEMPLATES = Path(__file__).with_name("templates.py")

# The template, its input, and what it becomes in Moodle and in Canvas.
TABLE = {
    "number": ("text", "numerical", ["numerical"]),
    "number-with-unit": ("text", "numerical", ["numerical"]),
    "picture": ("text", "numerical", ["numerical"]),
    "data": ("text", "numerical", ["numerical"]),
    "integer": ("text", "numerical", ["numerical"]),
    "interval": ("text", "cloze", ["numerical"] * 2),
    "vector": ("text", "cloze", ["numerical"] * 3),
    "matrix": ("matrix", "cloze", ["numerical"] * 4),
    "expression": ("text", "essay", ["essay"]),
    "satisfying": ("text", "essay", ["essay"]),
    "choice": ("choice", "multichoice", ["multiple_choice"]),
    "select-all": ("select-all", "multichoice", ["multiple_answers"]),
    "ordering": ("ordering", "essay", ["essay"]),
    "position": ("position", "numerical", ["numerical"]),
    "span": ("span", "numerical", ["numerical"]),
    "heights": ("heights", "cloze", ["numerical"] * 2),
    "curve": ("curve", "essay", ["essay"]),
}
every_type = pytest.mark.parametrize("id", TABLE)


@pytest.fixture(scope="module")
def types():
    found = Catalogue.load([TEMPLATES])
    assert found.problems == []
    return found


@pytest.fixture
def exercises(exercises):
    shutil.copy(TEMPLATES, exercises)
    shutil.copy(TEMPLATES.with_name("dot.svg"), exercises)
    return exercises


def test_no_type_is_missing_from_the_table(types):
    assert types.templates.keys() == TABLE.keys()
    assert {types.template(id).variant(0).item.answer.kind for id in TABLE} == KINDS.keys()


def test_nothing_outside_answers_tests_an_answers_class():
    names = {each.__name__ for kind in KINDS.values() for each in kind.__mro__ if each.__module__.startswith("quizkit")}
    package = Path(quizkit.__file__).parent
    found = [
        f"{file.relative_to(package)}:{call.lineno}"
        for file in package.rglob("*.py")
        if not file.is_relative_to(package / "answers") and "isinstance" in (source := file.read_text("utf-8"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "isinstance"
        if {node.id for node in ast.walk(call.args[1]) if isinstance(node, ast.Name)} & (names - {"Answer"})
    ]
    assert found == []


@every_type
def test_it_is_stored_whole_and_any_text_gets_a_verdict(types, id):
    original = types.template(id).variant(0).item.answer
    answer = answer_from_data(json.loads(json.dumps(original.to_data(), sort_keys=True)))
    assert (answer, answer.input) == (original, original.input)
    for text in ("", " ", "\0\ud800", "([{", "9^9^9^9", "1," * 5000, answer.shown_key[:-1], *answer.stray_texts()):
        assert bool(answer.read(text).problem) == (answer.grade(text).status == "invalid")
        assert set(answer.picked(answer.canonical(text))) == set(answer.picked(text))


@every_type
def test_the_commands_show_it_and_try_it(types, id, monkeypatch):
    monkeypatch.setattr("quizkit.cli.shared.catalogue", lambda *_: types)

    def run(command, *more):
        result = CliRunner().invoke(app, [command, id, "--json", *more])
        return json.loads(result.stdout)

    shown = run("show")
    assert shown["inputs"] == [TABLE[id][0]]
    assert [file["kind"] for file in shown["files"]] == [id] * (id in ("picture", "data"))
    assert run("try", "--", *shown["keys"])["status"] == "correct"
    assert run("try", "--", shown["parts"][0]["mistakes"][0]["answer"])["parts"][0]["mistake"] == "slip"


@every_type
def test_the_audit_passes_it_and_would_catch_a_constant_key(types, id, monkeypatch):
    def codes(template):
        return {fault.code for fault in inspection.Inspection(template, types, 12).run().faults}

    monkeypatch.setattr(inspection, "VARIANTS", 12)
    template = types.template(id)
    item = template.variant(0).item
    assert codes(template) <= {"few-variants", "thoughtless-drawing", "figure-gives-key"}  # a dozen may have by chance
    assert codes(replace(template, build=lambda draw: item)) & {"guessable", "figure-gives-key"}


@every_type
def test_the_simulated_learner_can_be_right_and_wrong(types, id):
    variant, learner = types.template(id).variant(0), Learner(0, 0, Random(1))
    for chance, statuses in ((1, {"correct"}), (0, {"incorrect", "partial"})):
        assert {variant.item.answer.grade(*learner.answers(variant, chance)).status for _ in range(12)} <= statuses


@every_type
@pytest.mark.parametrize("target", ["sqlite"], indirect=True)
def test_it_is_answered_reported_on_and_regraded(school, exercises, id):
    campus, asking = school.campus, (school.campus, school.teacher, school.stats.id)
    right, mistaken = school.practise(school.ana, id, "right"), school.practise(school.ben, id, "mistake")
    assert cards.own(campus, school.ana, right).credit == 1 > cards.own(campus, school.ben, mistaken).credit

    for student in map(school.enrol, ("cy", "di")):
        answer = school.task(school.practise(student, id)).variant.item.answer
        verdicts = {text: answer.grade(text) for text in answer.stray_texts()}
        unexplained = [text for text, v in verdicts.items() if v.status in ("incorrect", "partial") and not v.mistake]
        school.practise(student, id, unexplained[0])
    assert wrong_answers.of_template(campus, school.teacher, Selection(school.stats.id), id).examined == 2

    file = exercises / TEMPLATES.name
    file.write_text(file.read_text("utf-8").replace("MENDED = False", "MENDED = True"), "utf-8")
    preview = regrading.preview(*asking, regrading.Regrade())
    assert list(preview.effects.skipped) == []
    regrading.apply(*asking, regrading.Regrade(), "Wrong key", preview.fingerprint)
    assert cards.own(campus, school.ana, right).credit < 1
    assert cards.own(campus, school.ben, mistaken).credit == 1 or id == "select-all"  # whose mistake ticks both


@every_type
def test_each_export_expresses_it_or_says_that_it_cannot(types, id, monkeypatch):
    monkeypatch.setattr(rendering, "png", lambda *_: b"")  # drawing a figure is slow, and tested elsewhere
    monkeypatch.setattr(rendering, "svg", lambda *_: "<svg/>")
    _, in_moodle, in_canvas = TABLE[id]
    bank, quiz, (copies, key) = (export(types, [id], 1, 0) for export in (moodle, qti, paper))
    assert [question.get("type") for question in moodle_questions(bank)] == [in_moodle]
    assert [canvas_kind(item).removesuffix("_question") for item in canvas_items(quiz)] == in_canvas
    for export in (bank, quiz):
        assert any("cannot be marked automatically" in note for note in export.notes) == (in_moodle == "essay")
    assert "Look again." in key.content.decode()
    assert "Look again." not in copies.content.decode()
    if id in ("picture", "data"):
        wanted = b"\x89PNG" if id == "picture" else b",'=1+1\r\n"
        (question,), archive = moodle_questions(bank), zipfile.ZipFile(io.BytesIO(quiz.content))
        (file,) = question.iter("file")
        assert wanted in base64.b64decode(file.text)
        assert f'="@@PLUGINFILE@@/{file.get("name")}"' in question.findtext("questiontext/text")
        (path,) = re.findall(r'FILEBASE%24/([^"]+)', canvas_text(*canvas_items(quiz)))
        assert wanted in archive.read(path)
        assert path.encode() in archive.read("imsmanifest.xml")
        printed = [b"data:image/svg+xml", b'alt="A &#34;dot&#34;"'] if id == "picture" else [b"<td>=1+1<", b"&lt;b&gt;"]
        assert all(each in copies.content for each in printed)
        assert all(("An SVG" if id == "picture" else "A data set") in " ".join(each.notes) for each in (bank, quiz))
    if id == "ordering":
        assert copies.content.count(b"<li><b>") == canvas_text(*canvas_items(quiz)).count("<li>") == 5
        assert b"Write the letters" in bank.content
    if id == "satisfying":
        assert b"b/a = " in key.content
        assert b"b/a = " in bank.content
    if id == "number-with-unit":
        assert b"Give it in %" in bank.content
