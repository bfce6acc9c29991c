"""Runs docs/authoring.md: its files are saved and audited, and its commands and sessions print what it says."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

import quizkit
from quizkit.authoring.audit.report import CODES, WAIVABLE
from quizkit.cli import app

PAGE = (Path(__file__).parents[2] / "docs/authoring.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.fixture
def saved_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks("python"):
        name, _, source = block.removeprefix("# ").partition("\n")
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(source, encoding="utf-8")


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.partition("\n")[0])
def test_commands_print_what_the_page_shows(saved_files, block):
    for step in re.split(r"^\$ quizkit ", block, flags=re.MULTILINE)[1:]:
        command, *lines = step.splitlines()
        result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
        assert result.exit_code == ("drafts" in command), result.output
        assert [line for line in lines if line not in result.stdout] == []


def test_the_templates_pass_the_audit(saved_files):
    result = CliRunner().invoke(app, ["check", "course", "--variants", "200", "--jobs", "1"])
    assert "9 of 9 templates passed" in result.stdout, result.output


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: block.partition("\n")[0])
def test_python_prints_what_the_page_shows(block):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "authoring.md", None, 0))
    assert results.attempted
    assert not results.failed


def test_the_reference_is_complete():
    rows = dict(re.findall(r"^\| `([a-z-]+)` \|.*\| (yes|no) \|$", PAGE, re.MULTILINE))
    assert rows == {code: "yes" if code in WAIVABLE else "no" for code in CODES}
    assert [name for name in quizkit.__all__ if not re.search(rf"\b{name}[(`]", PAGE)] == []
