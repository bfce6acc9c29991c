"""Who an issuer's word signs in, and what it may claim."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from quizkit.course.access import OPERATOR
from quizkit.course.people import classes, handshakes, identities, sessions
from quizkit.course.people.identities import Identity
from quizkit.course.people.members import Details
from quizkit.course.rosters import arrivals, enrolment, privacy
from quizkit.errors import Refused
from quizkit.store import tables
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.postgresql import PostgreSQL

DEV = Identity("https://id.example.edu", "u-1", "Dev Rao", "Dev@example.edu", verified=True)


def arrive(campus, identity, current=None, **options):
    return sessions.who(campus, arrivals.sign_in(campus, identity, current, **options))


def list_dev(school):
    roster = enrolment.Roster({2: Details("Dev Rao", email="dev@example.edu", student_id="7")})
    enrolment.apply(school.campus, school.teacher, school.stats.id, roster)


def test_a_person_is_an_issuer_and_a_subject(school, campus):
    existing = school.person("dev@example.edu")
    dev = arrive(campus, DEV, school.ana)
    assert arrive(campus, replace(DEV, name="New name", email="new@example.edu")) == dev
    others = [
        arrive(campus, replace(DEV, **change)) for change in ({"issuer": "https://b.example"}, {"subject": "U-1"})
    ]
    assert len({existing.id, school.ana.id, dev.id, *(each.id for each in others)}) == 5
    with pytest.raises(Refused, match="do not match"):
        sessions.sign_in(campus, dev.login, "", "127.0.0.1")
    exported = json.loads(privacy.export(campus, OPERATOR, None, dev.id))
    assert [(each["issuer"], each["subject"]) for each in exported["sign_ins"]] == [(DEV.issuer, "u-1")]


def test_only_a_proven_address_claims_a_place_and_only_once(school, campus):
    list_dev(school)
    unproven = replace(DEV, subject="u-2", verified=False)
    with pytest.raises(Refused, match="no class's roster lists you"):
        arrive(campus, unproven, may_create=False)
    stranger = arrive(campus, unproven)
    assert "@" not in stranger.login and not classes.mine(campus, stranger)
    guest = school.guest()
    dev = arrive(campus, DEV, guest, may_create=False)
    assert (dev.id, dev.login) == (guest.id, "dev@example.edu")
    assert not classes.mine(campus, arrive(campus, replace(DEV, subject="u-3")))
    assert enrolment.find(campus, school.teacher, school.stats.id, "7").person_id == dev.id


def test_linking_keeps_both_histories(school, campus):
    list_dev(school)
    made = arrive(campus, DEV)
    school.sit(made, school.quiz("add"), "right")
    school.practise(made, "add", "right")
    school.practise(school.ana, "third", "right")
    arrivals.link(campus, school.ana, DEV)
    assert arrive(campus, DEV) == school.ana
    assert identities.issuers(campus, school.ana) == [DEV.issuer]
    assert [row.person_id for row in school.rows(tables.all_results)] == [school.ana.id] * 3
    assert enrolment.find(campus, school.teacher, school.stats.id, "7").person_id == school.ana.id
    with pytest.raises(Refused, match="belongs to another account"):
        arrivals.link(campus, school.ben, DEV)
    with pytest.raises(Refused, match="already linked to someone else"):
        arrivals.link(campus, school.ana, replace(DEV, subject="u-2"))


def test_a_handshake_is_spent_once_and_expires(campus, clock):
    first, second = (handshakes.begin(campus, "test", {"nonce": n}, "127.0.0.1") for n in (1, 2))
    assert handshakes.spend(campus, "other", first) is None
    assert [handshakes.spend(campus, "test", first) for _ in range(2)] == [{"nonce": 1}, None]
    assert handshakes.look(campus, "test", second) == {"nonce": 2}
    clock.advance(minutes=10)
    assert handshakes.spend(campus, "test", second) is None


def test_arrivals_and_saves_do_not_wait_for_each_other(school, campus):
    if not isinstance(campus.db, PostgreSQL):
        pytest.skip("SQLite has one writer")
    list_dev(school)
    with ThreadPoolExecutor(1) as pool:
        with campus.db.write(school.ana.id):
            assert pool.submit(arrive, campus, DEV).result().login == "dev@example.edu"
        with campus.db.write(AT_THE_DOOR):
            assert pool.submit(school.practise, school.ana, "add", "right").result()
