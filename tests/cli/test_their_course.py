"""Commands that make a course someone's own: several files at once, next term's class, and no shipped topics."""

import json

import pytest
from typer.testing import CliRunner

from quizkit.cli import app
from tests.support.browser import Site
from tests.support.course import School


@pytest.fixture
def run(tmp_path, exercises):
    def run(*words, status=0, **env):
        env = {"QUIZKIT_DB": str(tmp_path / "quizkit.db"), "QUIZKIT_EXERCISES": str(exercises), **env}
        result = CliRunner().invoke(app, list(map(str, words)), env=env)
        assert result.exit_code == status, result.output
        return result.output

    run("class", "create", "spring", "--title", "Bayes", "--timezone", "Europe/London")
    return run


@pytest.fixture
def file(tmp_path):
    def file(id, template="add"):
        path = tmp_path / f"{id}.toml"
        path.write_text(f'id = "{id}"\ntitle = "T"\ndue = 2037-03-09T17:00\n[[questions]]\ntemplate = "{template}"\n')
        return path

    return file


def dues(run, slug):
    return {row["id"]: row["due"] for row in json.loads(run("quiz", "list", slug, "--json"))}


def test_several_files_import_together_and_go_on_to_next_term(run, file):
    assert "bad.toml: Question 1" in run("quiz", "import", "spring", file("one"), file("bad", "nothing"), status=1)
    assert "absent.toml" in run("quiz", "import", "spring", file("one"), "absent.toml", status=1)
    assert dues(run, "spring") == {}
    said = run("quiz", "import", "spring", file("one"), file("two"))
    assert "Saved one in spring" in said and "Saved two in spring" in said and "uses practice questions (add)" in said

    assert "2 quizzes. Its dates are 26 weeks later." in run("class", "copy", "spring", "autumn", "--shift-weeks", 26)
    assert dues(run, "autumn") == dict.fromkeys(["one", "two"], "2037-09-07T17:00:00+01:00")
    run("class", "copy", "autumn", "before", "--shift-weeks", -26, "--title", "Earlier")
    assert dues(run, "before") == dues(run, "spring")
    assert "short name, spring or autumn" in run("quiz", "list", "Bayes", status=1)


def test_commands_can_leave_the_shipped_topics_out(run, file):
    off = {"QUIZKIT_SHIPPED": "off"}
    assert {row["topic"] for row in json.loads(run("list", "--json", **off))} == {"sums", "shares"}
    assert "no template" in run("quiz", "import", "spring", file("one", "beta-next-success"), status=1, **off)
    assert "Name your own folder" in run("serve", status=1, QUIZKIT_EXERCISES="", **off)
    assert "must be on or off" in run("list", status=1, QUIZKIT_SHIPPED="of")
    assert "made from the shipped topics" in run("demo", status=1, **off)


def test_a_server_can_leave_them_out_and_past_work_still_opens(tmp_path, exercises):
    site = Site(tmp_path / "quizkit.db", tmp_path, exercises, "--no-shipped").start()
    try:
        school = School(site.campus)
        token, task = site.token(school.ana), school.practise(school.ana, "beta-stronger-prior", "right")
        assert [topic["id"] for topic in site.ask(token, "offer", {}).json()["topics"]] == ["sums", "shares"]
        assert "no template" in site.ask(token, "next", {"template": "beta-next-success"}).json()["refusal"]
        assert site.ask(token, "card", {"task": task}).json()["card"]["solution"]
    finally:
        site.kill()
        site.campus.db.close()
