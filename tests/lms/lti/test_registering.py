"""Registering an LMS by a link or by hand, and our own keys."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from joserfc import jwt
from joserfc.jwk import KeySet
from typer.testing import CliRunner

from quizkit.cli import app
from quizkit.course.access import OPERATOR
from quizkit.course.lti import addresses, keys, platforms
from quizkit.errors import Refused
from quizkit.lms.lti import registering
from quizkit.store import tables
from tests.support.lms import OWN


@pytest.fixture
def run(target, exercises, campus, clock):
    clock.time = type(campus).now()  # the commands go by the real clock

    def run(*arguments, fails=False):
        result = CliRunner().invoke(app, ["--db", target, "lti", *map(str, arguments)])
        assert result.exit_code == fails, result.output
        return result.stderr if fails else result.stdout

    return run


def invite(run, lms):
    return parse_qs(urlsplit(run("invite", "moodle", lms.url, "--url", OWN).strip()).query)["token"][0]


def test_a_link_registers_only_its_own_lms_and_only_once(run, unregistered, campus, elsewhere):
    lms = unregistered
    token, configuration = invite(run, lms), f"{lms.url}/configuration"
    wrong = [
        ({}, "", "invited", "not for opening"),
        ({}, elsewhere.url, "invited", "not one of its registered hosts"),
        ({"registration_endpoint": elsewhere.url}, configuration, "invited", "not one of its registered hosts"),
        ({"jwks_uri": elsewhere.url}, configuration, "invited", "not one of its registered hosts"),
        ({"issuer": "https://id.example.edu"}, configuration, "invited", "made for another LMS"),
        ({"token_endpoint": None}, configuration, "invited", "token_endpoint is missing"),
        ({}, configuration, "stale", "401: Who are you"),
    ]
    for lms.offer, url, registration_token, sentence in wrong:
        with pytest.raises(Refused, match=sentence):
            registering.register(campus, token, url, registration_token)
    lms.offer = {"id": "1"}
    lms.platform = registering.register(campus, token, configuration, "invited")
    assert lms.asked[-1].json["redirect_uris"] == [f"{OWN}/lti/launch"]
    assert lms.launch("ana").platform_id == lms.platform.id
    heard = len(lms.asked)
    with pytest.raises(Refused, match="has been used or has expired"):
        registering.register(campus, token, configuration, "invited")
    assert len(lms.asked) == heard


def test_a_second_site_cannot_sign_for_an_issuers_people(run, unregistered, campus):
    """A self-hosted Canvas calls itself by the issuer that all hosted ones share."""
    lms, ids = unregistered, ("--url", OWN, "--client-id", "c", "--deployment-id")
    for school in ("a", "b"):
        run("add", "canvas", f"https://{school}.example.edu", *ids, school)
    token = parse_qs(urlsplit(run("invite", "canvas", lms.url, "--url", OWN).strip()).query)["token"][0]
    lms.offer = {"issuer": "https://canvas.instructure.com"}
    with pytest.raises(Refused, match="sign in as the other's people"):
        registering.register(campus, token, f"{lms.url}/configuration", "invited")
    assert [each.path for each in lms.asked] == ["/configuration"]
    by_hand = ("add", "canvas", lms.url, *ids, "own", "--keys-url", f"{lms.url}/keys_url")
    assert "number 1" in run(*by_hand, fails=True)
    for number in (1, 2):
        run("change", number, "--host", lms.url)
    run(*by_hand)
    registering.register(campus, token, f"{lms.url}/configuration", "invited")


def test_nobody_launches_until_the_deployment_is_known(run, unregistered, campus):
    lms = unregistered
    lms.platform = registering.register(campus, invite(run, lms), f"{lms.url}/configuration", "invited")
    with pytest.raises(Refused, match="deployment '1' is not registered"):
        lms.launch("ana")
    run("deploy", lms.platform.id, "1")
    assert lms.launch("ana").platform_id == lms.platform.id
    assert "already registered" in run("deploy", lms.platform.id, "1", fails=True)


def test_each_vendor_has_its_settings_and_its_addresses(run, campus):
    school, ids = "https://School.example.edu/", ("--client-id", "c", "--deployment-id", "d")
    for number, kind in enumerate(("canvas", "moodle", "blackboard", "brightspace")):
        printed = run("settings", kind, "--url", f"{OWN}/")
        assert all(f"{OWN}/lti/{path}" in printed for path in ("login", "launch", "keys"))
        run("add", kind, school, "--url", OWN, *ids[:3], number)
    printed = run("settings", "canvas", "--url", OWN)
    assert json.loads(printed[printed.index("{") : printed.rindex("}") + 1])["public_jwk_url"] == f"{OWN}/lti/keys"
    canvas, moodle, blackboard, brightspace = (each for each, _ in platforms.listed(campus, OPERATOR))
    assert (canvas.issuer, moodle.audience) == ("https://canvas.instructure.com", f"{school}mod/lti/token.php")
    assert blackboard.hosts == ["https://developer.blackboard.com", "https://school.example.edu"]
    assert brightspace.audience != brightspace.token_url
    assert "--auth-url" in run("add", "other", school, "--url", OWN, *ids, fails=True)
    assert "must be like https" in run("add", "moodle", "http://lms.example.edu", "--url", OWN, *ids, fails=True)
    run("change", 2, "--trust-email", "--host", "https://more.example.edu/x")
    run("remove", 1, "--yes")
    first = json.loads(run("list", "--json"))[0]
    assert (first["number"], first["trusts_email"], first["hosts"].split()[0]) == (2, True, "https://more.example.edu")
    assert "No LMS is registered" in run("remove", 1, fails=True)


@pytest.mark.parametrize(
    "url", ["https://a.example@b.example/", "https://a.example\\@b.example", "javascript:1", "https://a.example/ x", ""]
)
def test_an_address_that_could_be_misread_is_refused(url):
    with pytest.raises(Refused):
        addresses.origin(url)


def test_a_key_persists_and_outlives_its_rotation_only_in_public(run, school, campus, clock):
    def ids():
        return [key["kid"] for key in keys.published(campus)["keys"]]

    signed, [first] = keys.sign(campus, {"n": 1}), ids()
    secret = json.loads(school.rows(tables.lti_keys)[0].private)["d"]
    assert secret not in json.dumps(keys.published(campus)) + (said := run("rotate-key"))
    assert ids()[1:] == [first] and ids()[0] in said
    assert jwt.decode(signed, KeySet.import_key_set(keys.published(campus))).claims == {"n": 1}
    assert secret not in str(school.rows(tables.lti_keys))
    clock.advance(days=8)
    assert len(ids()) == 1
    run("rotate-key", "--revoke")
    assert len(school.rows(tables.lti_keys)) == 1
