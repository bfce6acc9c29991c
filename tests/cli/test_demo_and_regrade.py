import json
import re

import pytest
from typer.testing import CliRunner

from quizkit.cli import app
from quizkit.course.access import OPERATOR
from quizkit.course.campus import Campus
from quizkit.course.corrections import by_hand
from quizkit.course.people import sessions
from quizkit.store import tables
from tests.support.course import School


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def misgraded(exercises):
    """Ana's answer was marked by a key that has changed since."""
    school = School(Campus.open("quizkit.db", [exercises]))
    school.sit(school.ana, school.quiz("add"), "7")
    file = exercises / "arithmetic.py"
    file.write_text(file.read_text().replace("Integer(a + b, mistakes", "Integer(7, mistakes"))
    yield school
    school.campus.db.close()


def run(line):
    return CliRunner().invoke(app, line.split())


def regrade(line):
    return run(f"regrade --exercises exercises {line}")


def test_the_demo_prints_sign_ins_that_work_and_the_next_command(tmp_path):
    printed = run("demo --students 1 --db demo.db").stdout
    assert printed.endswith(f"Next: quizkit serve --db {tmp_path / 'demo.db'}\n")
    campus = Campus.open("demo.db", [])
    for role in ("instructor", "student"):
        login, password = re.search(rf"^{role} +(\S+) +(\S+)$", printed, re.MULTILINE).groups()
        assert sessions.who(campus, sessions.sign_in(campus, login, password, "127.0.0.1")).role == role
    campus.db.close()


@pytest.mark.parametrize(("line", "why"), [("", "real work"), ("--students 0", "1 to"), ("--students 9999", "2,000")])
def test_the_demo_says_why_it_refuses(misgraded, line, why):
    result = run(f"demo {line}")
    assert (result.exit_code, why in result.stderr) == (1, True)


def test_a_regrade_is_shown_and_applied_only_when_told(misgraded):
    shown = regrade("stats add --quiz week-1 --reason Typo").stdout
    assert re.search(r"Ana +ana +week-1 +0 +1 +\+1 +1\n", shown)
    assert "Nothing has changed yet" in shown
    done = json.loads(regrade("stats --never-lower --apply --reason Typo --json").stdout)
    assert done["applied"]
    assert done["scores"] == [
        {"student": "Ana", "login": "ana", "quiz": "week-1", "before": 0, "after": 1, "possible": 1}
    ]
    assert regrade("stats --apply --reason Again").stdout == "There is nothing to change.\n"
    (entry,) = by_hand.log(misgraded.campus, OPERATOR, misgraded.stats.id)
    assert (entry.by, entry.reason, entry.subject) == ("Command line", "Typo", "every template, never lowering")


def test_without_its_templates_a_regrade_says_what_it_skipped(misgraded):
    assert re.search(r"Skipped:\n.*\nAna .* The template is gone", run("regrade stats").stdout)


@pytest.mark.parametrize(
    ("line", "why"),
    [("stats --apply", "--reason"), ("maths", "no class"), ("stats --quiz x", "no quiz"), ("stats ad", "Did you mean")],
)
def test_a_regrade_says_why_it_refuses(misgraded, line, why):
    result = regrade(line)
    assert (result.exit_code, why in result.stderr) == (1, True)


def test_a_correction_is_listed_and_reversed(misgraded):
    regrade("stats --apply --reason Typo")
    (entry,) = json.loads(run("correction list stats --json").stdout)
    assert (entry["number"], entry["kind"], entry["reason"], entry["reversed"]) == (1, "regrade", "Typo", False)
    assert re.search(r"Ana +ana +week-1 +1 +0 +-1 +1\n(.|\n)*Nothing has", run("correction reverse stats 1").stdout)
    assert "--reason" in run("correction reverse stats 1 --apply").stderr
    assert run("correction reverse stats 1 --apply --reason Hasty").stdout.endswith("Correction 1 is reversed.\n")
    assert "already been reversed" in run("correction reverse stats 1").stderr
    assert "does not belong" in run("correction reverse stats 9").stderr


def test_the_summaries_can_be_rebuilt(misgraded):
    before = misgraded.rows(tables.results)
    with misgraded.campus.db.write() as connection:
        connection.execute(tables.all_results.delete())
    assert run("rebuild-summaries").stdout == "Rebuilt the summaries of 1 answered question.\n"
    assert misgraded.rows(tables.results) == before
