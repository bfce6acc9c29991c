import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from quizkit.cli import app

TWO_PARTS = """
from quizkit import Item, Mistake, Number, Part, template

print("loading")

@template("debts", topic="money")
def debts(draw):
    print("building")
    a = draw.integer("a", 10, 99)
    owed = Number(-a, mistakes=[Mistake("drops-sign", a, "A debt is negative.")])
    return Item(f"You owe {a}.", parts=[Part("x", "", owed), Part("y", "Twice that?", Number(-2 * a), carried="2*x")])
"""

READOUT = """
from quizkit import Readout, Scene, Select, illustration

@illustration("money", controls=[Select("value", "Value", {"word": "A word", "numeral": "A numeral"}, default="word")])
def money(value):
    return Scene(readouts=[Readout("owed", "Owed", "lots" if value == "word" else "2.50")], figures=[], summary="")
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QUIZKIT_EXERCISES", raising=False)
    Path("course").mkdir()
    Path("course/debts.py").write_text(TWO_PARTS)


def run(line, *more, **options):
    return CliRunner().invoke(app, [*line.split(), *more], catch_exceptions=False, **options)


def data(line, *more, **options):
    result = run(line, "--json", *more, **options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_a_course_folder_adds_to_the_list_however_it_is_given():
    shipped = data("list")
    assert {"id": "beta-next-success", "topic": "beta-update", "kind": "check"}.items() <= next(
        row for row in shipped if row["id"] == "beta-next-success"
    ).items()
    both = [*shipped, {"id": "debts", "topic": "money", "kind": "check", "title": "Debts"}]
    assert data("list --exercises course") == data("--exercises course list") == both
    assert data("list", env={"QUIZKIT_EXERCISES": "course"}) == both
    assert not Path("quizkit.db").exists()


def test_a_broken_file_is_a_warning_and_the_rest_are_listed():
    Path("course/broken.py").write_text("\n1 / 0")
    result = run("list --exercises course")
    assert (result.exit_code, "debts" in result.stdout) == (0, True)
    assert "broken.py:2" in result.stderr


def test_show_prints_what_a_student_is_asked_and_the_key():
    shown = data("show debts --seed 3 --exercises course")
    a = shown["draws"]["a"]
    assert (shown["prompt"], shown["keys"]) == (f"You owe {a}.", [str(-a), str(-2 * a)])
    assert shown["inputs"] == ["text", "text"]
    assert f"Mistake drops-sign: {a}." in run("show debts --seed 3 --exercises course").stdout


@pytest.mark.parametrize(
    ("answers", "status"),
    [("-{a}|-2 * {a}", "correct"), ("{a}|2 * {a}", "partial"), ("1|1", "incorrect"), ("(|1", "invalid")],
)
def test_try_grades_the_whole_item(answers, status):
    a = data("show debts --seed 3 --exercises course")["draws"]["a"]
    assert data("try debts --seed 3 --exercises course", "--", *answers.format(a=a).split("|"))["status"] == status


def test_illustrate_gives_unrounded_readouts_and_saves_the_figures():
    readouts = data("illustrate beta-update --set prior=2 --set successes=7 --out beta.svg")["readouts"]
    assert readouts["mean"] == 9 / 14
    assert Path("beta.svg").read_text(encoding="utf-8").startswith("<svg")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("show beta-next-sucess", "Did you mean 'beta-next-success'"),
        ("check debts", "'debts'. If it is your own, name its folder with --exercises."),
        ("try beta-next-success -- 1 2", "takes 1 answer, not 2"),
        ("list --exercises nowhere", "nowhere"),
        ("illustrate beta-update --set prior=99", "from 1 to 10"),
        ("illustrate beta-update --set colour=red", "no control 'colour'"),
        ("illustrate beta-update --set prior", "NAME=VALUE"),
        ("illustrate beta-update --out beta.pdf", ".svg or .png"),
        ("illustrate money --exercises course", "no illustration"),
        ("new beta-next-success", "already a template"),
        ("new ../up", "cannot be an id"),
    ],
)
def test_a_failure_is_a_sentence_that_names_the_cause(line, cause):
    result = run(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_new_template_is_short_and_passes_the_audit():
    file = Path(data("new my-first --exercises fresh/folder")["file"])
    assert len(file.read_text().splitlines()) < 25
    assert data("check my-first --exercises fresh/folder")["templates"] == [
        {"id": "my-first", "variants": 1000, "passed": True}
    ]


def test_new_never_overwrites_a_file():
    Path("course/notes.py").write_text("# mine")
    assert run("new notes --exercises course").exit_code == 1
    assert Path("course/notes.py").read_text() == "# mine"


def test_a_readout_that_is_no_number_is_a_sentence_and_a_numeral_is_read():
    Path("course/money.py").write_text(READOUT)
    result = run("illustrate money --exercises course --set value=word")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "the readout 'owed' is 'lots'" in result.stderr
    assert data("illustrate money --exercises course --set value=numeral")["readouts"] == {"owed": 2.5}
