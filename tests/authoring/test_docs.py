"""Runs the authors' guide: its files are saved and audited, and its commands and sessions print what it says."""

import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import quizkit
from quizkit.authoring.audit.report import CODES, WAIVABLE
from quizkit.cli import app
from tests.support import guides

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ("authoring.md", "questions.md", "predictions.md", "audit.md")
GUIDE = "\n".join((DOCS / page).read_text(encoding="utf-8") for page in PAGES)


@pytest.fixture
def saved_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    guides.save_files(GUIDE)


@pytest.mark.parametrize("block", guides.blocks(GUIDE, "console"), ids=lambda block: block.partition("\n")[0])
def test_commands_print_what_the_page_shows(saved_files, block):
    guides.run_commands(block)


def test_the_templates_pass_the_audit(saved_files):
    result = CliRunner().invoke(app, ["check", "course", "--variants", "200", "--jobs", "1"])
    assert "11 of 11 templates passed" in result.stdout, result.output


@pytest.mark.parametrize("block", guides.blocks(GUIDE, "pycon"), ids=lambda block: block.partition("\n")[0])
def test_python_prints_what_the_page_shows(block):
    guides.run_session(block)


def test_the_reference_is_complete():
    rows = dict(re.findall(r"^\| `([a-z-]+)` \|.*\| (yes|no) \|$", GUIDE, re.MULTILINE))
    assert rows == {code: "yes" if code in WAIVABLE else "no" for code in CODES}
    assert [name for name in quizkit.__all__ if not re.search(rf"\b{name}[(`]", GUIDE)] == []
