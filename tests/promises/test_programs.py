"""What was written against a release still works. Each folder in released/ records one, and is never edited."""

import asyncio
import json
from pathlib import Path

import httpx
import pytest
from typer.testing import CliRunner

from quizkit import Choice
from quizkit.cli import app
from quizkit.course.quizzes.quiz_plan import read_quiz_file
from quizkit.course.rosters import links
from quizkit.course.study import practice_quizzes
from tests.promises import interface
from tests.support import guides
from tests.support.course import School
from tests.support.tab import Tab


@pytest.fixture(params=sorted(Path(__file__).with_name("released").iterdir()), ids=lambda folder: folder.name)
def released(request):
    return lambda name: (request.param / name).read_text(encoding="utf-8")


def test_names_take_the_same_parameters_and_need_no_new_one(released):
    offered = interface.offered()
    for name, before in json.loads(released("interface.json"))["names"].items():
        now = interface.parameters(offered[name])
        by_place = [each for each in before if " keyword_only " not in each]
        assert now[: len(by_place)] == by_place, name
        assert set(before) <= set(now), name
        assert [each for each in now if each.endswith(" required") and each not in before] == [], name


def test_commands_take_the_same_flags_and_need_no_new_one(released):
    commands = interface.commands()
    for name, before in json.loads(released("interface.json"))["commands"].items():
        now, count = commands[name], len(before["arguments"])
        assert (now["arguments"][:count], any(now["arguments"][count:])) == (before["arguments"], False), name
        assert before["flags"].items() <= now["flags"].items(), name
        assert [flag for flag in now["flags"].keys() - before["flags"] if now["flags"][flag] == "required"] == [], name


def test_the_guides_examples_do_what_they_did(released, tmp_path, monkeypatch):
    page = released("examples.md")
    monkeypatch.chdir(tmp_path)
    guides.save_files(page)
    for block in guides.blocks(page, "console"):
        guides.run_commands(block)
    for block in guides.blocks(page, "pycon"):
        guides.run_session(block)
    audit = CliRunner().invoke(app, ["check", "course", "--variants", "200", "--jobs", "1"])
    assert audit.exit_code == 0, audit.output
    plan = read_quiz_file(guides.blocks(page, "toml")[0].encode())
    assert (plan.length, plan.possible, plan.minutes, plan.attempts) == (3, 4, 30, 2)


def test_options_can_be_put_in_a_given_order():
    assert Choice("a", ["a", "b", "c"]).reordered(["c", "a", "b"]).options == ("c", "a", "b")


def test_addresses_open(released, site):
    school = School(site.campus)
    quiz = school.quiz("add")
    ids = {
        "ana": school.ana.id,
        "task": school.practise(school.ana, "add", "mistake", "right"),
        "quiz": quiz.id,
        "attempt": school.sit(school.ana, quiz, "right").id,
        "practice_quiz": practice_quizzes.on_topics(site.campus, school.ana, ["sums"], 2),
        "token": links.reset_link(site.campus, school.teacher, school.stats.id, school.ben.id),
    }
    tokens = {"visitor": "", "ana": site.token(school.ana), "teacher": site.token(school.teacher)}

    async def visit(token, address):
        path, _, query = address.removeprefix("/").partition("?")
        if path.startswith(("account/", "healthz", "responses.csv")):
            reply = httpx.get(site.url + address, headers={"Cookie": f"quizkit_session={token}"}, trust_env=False)
            assert reply.status_code == 200, address
            assert "/static/js/" not in reply.text, address  # Streamlit's own page answers any unknown address
            return
        tab = Tab(site, token)
        await tab.open(path, query)
        await tab.close()
        assert tab.found, address
        assert "qk-note bad" not in tab.words, address

    for line in released("addresses.txt").format(**ids).splitlines():
        who, address = line.split()
        asyncio.run(visit(tokens[who], address))
