"""Runs the examples in a page of the manual."""

import doctest
import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from quizkit.cli import app


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def save_files(page):
    """Each Python or SVG block goes into the file that its first line names, under the working folder."""
    for block in blocks(page, "python"):
        name, _, source = block.removeprefix("# ").partition("\n")
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(source, encoding="utf-8")
    for block in blocks(page, "svg"):
        Path(block.split()[1]).write_text(block, encoding="utf-8")


def run_commands(block):
    for step in re.split(r"^\$ quizkit ", block, flags=re.MULTILINE)[1:]:
        command, *lines = step.splitlines()
        result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
        assert result.exit_code == ("drafts" in command), result.output
        assert [line for line in lines if line not in result.stdout] == [], result.output


def run_session(block):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "the guide", None, 0))
    assert results.attempted
    assert not results.failed
