import json
import socket

import pytest
from typer.testing import CliRunner

from quizkit.cli import app
from quizkit.course.people import classes, sessions
from quizkit.course.people.identities import Identity
from quizkit.course.rosters import arrivals


@pytest.fixture
def run(target, exercises):
    def run(*arguments, typed=None, fails=False):
        result = CliRunner().invoke(app, ["--db", target, "--exercises", str(exercises), *map(str, arguments)], typed)
        assert result.exit_code == fails, result.output
        return result.stderr if fails else result.stdout

    return run


def test_people_are_added_given_roles_and_new_passwords(run, campus):
    run("class", "create", "Stat-301", "--timezone", "europe/london")
    run("user", "add", "Ada", "--role", "Instructor", "--class", "stat-301", typed="first password\n")
    run("user", "role", "ada", "staff")
    run("user", "password", "ada", typed="second password\r\n")
    assert json.loads(run("user", "list", "--json")) == [{"login": "ada", "name": "Ada", "role": "staff"}]
    ada = sessions.who(campus, sessions.sign_in(campus, "ada", "second password", "127.0.0.1"))
    (taught,) = classes.mine(campus, ada)
    assert (taught.role, str(taught.zone)) == ("instructor", "Europe/London")
    assert taught.join_code in run("class", "list")


def test_failures_name_their_cause(run):
    run("class", "create", "stats")
    assert "already a class" in run("class", "create", "stats", fails=True)
    assert "no time zone 'Mars'" in run("class", "create", "other", "--timezone", "Mars", fails=True)
    assert "No account" in run("user", "role", "nobody", "staff", fails=True)
    assert "password needs" in run("user", "add", "ada", typed="", fails=True)
    assert "no class 'nope'" in run("quiz", "list", "nope", fails=True)
    assert "missing.toml" in run("quiz", "import", "stats", "missing.toml", fails=True)


def test_a_quiz_is_imported_and_listed_with_its_offset(run, tmp_path):
    run("class", "create", "stats", "--timezone", "America/New_York")
    file = tmp_path / "quiz.toml"
    file.write_text('id = "w3"\ntitle = "W"\ndue = 2027-03-15T23:59:00\n[[questions]]\ntopic = "calibration"')
    for _ in range(2):
        run("quiz", "import", "stats", file)
    listed = json.loads(run("quiz", "list", "stats", "--json"))
    assert [(each["id"], each["due"]) for each in listed] == [("w3", "2027-03-15T23:59:00-04:00")]
    file.write_text(file.read_text().replace("T23:59:00", " 23:59  # with no seconds"))
    assert json.loads(run("quiz", "import", "stats", file, "--json")) == listed


def test_serve_says_so_when_its_port_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Cannot listen" in run("serve", "--port", taken.getsockname()[1], fails=True)


def test_unlinking_ends_every_session_and_keeps_the_account(run, campus):
    identity = Identity("https://id.example.edu", "u-1", "Dev", "dev@example.edu", verified=True)
    token = arrivals.sign_in(campus, identity, None)
    assert identity.issuer in run("user", "unlink", identity.email)
    assert sessions.who(campus, token) is None
    assert "is not linked" in run("user", "unlink", identity.email, fails=True)
    assert sessions.who(campus, arrivals.sign_in(campus, identity, None)).login != identity.email


def test_a_server_with_half_of_its_sign_in_settings_does_not_start(run, monkeypatch):
    monkeypatch.setenv("QUIZKIT_OIDC_CLIENT_ID", "quizkit")
    assert "also needs QUIZKIT_OIDC_ISSUER" in run("serve", fails=True)
