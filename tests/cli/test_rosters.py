import csv
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from quizkit.cli import app
from quizkit.cli.exports import Layout
from quizkit.lms import gradebooks
from tests.support.rosters import CANVAS


def run(line, **options):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False, **options)


def listed():
    return json.loads(run("roster list stats --json").stdout)


def rows(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


@pytest.fixture(autouse=True)
def a_class(tmp_path, monkeypatch, migrated_sqlite):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QUIZKIT_DB", raising=False)
    Path("quizkit.db").write_bytes(migrated_sqlite.read_bytes())
    Path("canvas.csv").write_text(CANVAS, encoding="utf-8")
    run("class create stats")


def test_an_import_prints_the_roster_as_json_and_still_reports_what_it_skipped():
    result = run("roster import stats canvas.csv --json")
    assert json.loads(result.stdout) == listed() != []
    assert "Skipped row 8" in result.stderr


@pytest.mark.parametrize("command", ["export gradebook stats", "export responses", "roster links stats"])
def test_no_file_is_written_over_a_database(command):
    before = Path("quizkit.db").read_bytes()
    result = run(f"{command} --out quizkit.db")
    assert (result.exit_code, Path("quizkit.db").read_bytes()) == (1, before)
    assert "is a database" in result.stderr


def test_the_columns_are_shown_and_can_be_chosen():
    Path("two.csv").write_text("Name,Email,Home,Level,Status\nAda,a@x.edu,a@x.com,UG,\nBo,b@x.edu,b@x.com,UG,Dropped")
    assert run("roster import stats two.csv --preview").stdout.splitlines()[1:3] == [
        "Read: Name from “Name”; Email from “Email”; Status from “Status”.",
        "Not read: “Home”, “Level”.",
    ]
    said = run("roster import stats two.csv --column email=Home --column section=4").stdout
    assert "Skipped row 3: “Bo” has “Dropped” under “Status”, so is not enrolled." in said
    assert [(each["email"], each["section"]) for each in listed()] == [("a@x.com", "UG")]
    assert "--column" in run("roster import stats two.csv --column email=").stderr


def test_preview_import_list_and_deactivate():
    assert run("roster import stats canvas.csv --preview").stdout.startswith("Would import into stats: 4 new")
    assert listed() == []
    assert "Skipped row 8: “Student, Test” is the test student." in run("roster import stats canvas.csv").stdout
    zoe = {"name": "Zoë Abernault", "login": "zabern1@example.edu", "email": "zabern1@example.edu"}
    assert listed()[-1] == zoe | {"student_id": "0041001", "section": "A", "active": True, "claimed": False}
    Path("later.txt").write_text("zabern1@example.edu")
    assert "marked inactive: Tobiah" in run("roster import stats later.txt --deactivate-missing").stdout
    assert [each["active"] for each in listed()] == [False, False, False, True]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roster import stats absent.csv", "absent.csv: No such file"),
        ("roster import other canvas.csv", "There is no class 'other'"),
        ("roster links stats --out out.csv --url quiz.example.edu", "not a web address"),
        ("export responses other --out out.csv", "There is no class 'other'"),
        ("export student nobody --class stats --out out.csv", "Nobody in this class"),
    ],
)
def test_a_failure_is_a_sentence_and_writes_no_file(line, cause):
    result = run(line)
    assert (result.exit_code, Path("out.csv").exists()) == (1, False)
    assert cause in result.stderr


def test_links_gradebook_and_responses():
    run("roster import stats canvas.csv")
    run("roster links stats --out links.csv --url https://quiz.example.edu/")
    links = {row["link"] for row in rows("links.csv")}
    assert len(links) == 4
    assert all(link.startswith("https://quiz.example.edu/account/link?token=") for link in links)
    assert "new text column" in run("export gradebook stats --layout Blackboard --out grades.csv").stderr
    assert rows("grades.csv")[-1] == {"Username": "zabern1@example.edu"}
    assert list(Layout) == list(gradebooks.LAYOUTS)
    run("export responses --out all.csv")
    assert Path("all.csv").read_text(encoding="utf-8-sig").startswith("response_id,time,")


def test_one_student_is_exported_and_erased_only_when_confirmed():
    run("roster import stats canvas.csv")
    run("export student 0041001 --class stats --out zoe.json")
    assert json.loads(Path("zoe.json").read_bytes())["places"][0]["name"] == "Zoë Abernault"
    assert run("user erase 0041001 --class stats", input="n\n").exit_code == 1
    assert len(listed()) == 4
    run("user erase 0041001 --class stats --yes")
    assert len(listed()) == 3
    assert b"Abernault" not in b"".join(path.read_bytes() for path in Path().glob("quizkit.db*"))


def test_twins_are_merged_only_when_confirmed():
    run("roster import stats canvas.csv")
    run("user add zabern1@example.edu --class stats", input="a long password\n")
    assert "Write place:" in run("user erase zabern1@example.edu --class stats --yes").stderr
    merge = "roster merge stats zabern1@example.edu --into zabern1@example.edu"
    assert "It takes the roster's details of Zoë Abernault" in run(merge, input="n\n").stdout
    assert len(listed()) == 5
    run(f"{merge} --yes")
    assert (len(listed()), [each["student_id"] for each in listed() if each["claimed"]]) == (4, ["0041001"])


def test_a_class_is_renamed_archived_and_brought_back():
    def state(line):
        run(line)
        [found] = json.loads(run("class list --json").stdout)
        return found["title"], found["archived"]

    assert state("class rename stats Bayes") == ("Bayes", False)
    assert state("class archive stats") == ("Bayes", True)
    assert state("class archive stats --undo") == ("Bayes", False)
