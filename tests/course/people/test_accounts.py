from dataclasses import replace

import pytest

from quizkit.course import housekeeping, limits
from quizkit.course.access import OPERATOR, Role
from quizkit.course.limits import TooFast
from quizkit.course.people import accounts, classes, sessions
from quizkit.course.rosters import links
from quizkit.course.study import progress
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables

HERE, PASSWORD = "127.0.0.1", "correct horse"


def test_a_guest_keeps_their_history_on_signing_up(school, campus):
    guest_token = sessions.start_as_guest(campus, HERE)
    guest = sessions.who(campus, guest_token)
    school.practise(guest, "add", "right")
    accounts.sign_up(campus, guest, " Cleo@Example.org ", "Cleo", PASSWORD, HERE)
    cleo = sessions.who(campus, sessions.sign_in(campus, "CLEO@example.org", PASSWORD, HERE))
    assert (cleo.role, len(progress.record(campus, cleo).results)) == (Role.STUDENT, 1)
    assert sessions.who(campus, guest_token) is None


def test_guests_can_be_switched_off(campus):
    token, closed = sessions.start_as_guest(campus, HERE), replace(campus, guests=False)
    assert sessions.who(closed, token) is None
    with pytest.raises(Forbidden, match="no guests"):
        sessions.start_as_guest(closed, HERE)


def test_secrets_are_stored_hashed_and_a_session_expires(school, campus, clock):
    token = accounts.sign_up(campus, None, "cleo", "Cleo", PASSWORD, HERE)
    assert school.rows(tables.people)[-1].password_hash.startswith("$argon2id$")
    assert token not in repr(school.rows(tables.sessions))
    clock.time += sessions.ACCOUNT_LIFE
    assert sessions.who(campus, token) is None
    clock.advance(seconds=1)
    housekeeping.sweep(campus)
    assert not school.rows(tables.sessions) and not school.rows(tables.throttles)


@pytest.mark.parametrize(
    ("login", "name", "password", "cause"),
    [
        ("ANA", "A", PASSWORD, "taken"),
        ("a b", "A", PASSWORD, "no spaces"),
        ("c", " ", PASSWORD, "name"),
        ("c", "C", "short", "8 to"),
    ],
)
def test_a_bad_account_is_refused_with_its_cause(school, campus, login, name, password, cause):
    with pytest.raises(Refused, match=cause):
        accounts.sign_up(campus, None, login, name, password, HERE)


@pytest.mark.parametrize("login", ["nobody", "no\0body", ""])
def test_an_unknown_login_is_refused_like_a_wrong_password(campus, login):
    with pytest.raises(Refused, match="do not match"):
        sessions.sign_in(campus, login, PASSWORD, HERE)


def test_failed_sign_ins_are_slowed_without_locking_out_anyone_else(campus, clock):
    for login in ("cleo", "dev"):
        accounts.add(campus, OPERATOR, login, login, PASSWORD, Role.STUDENT)
    for _ in range(limits.FAILURES_ON_LOGIN_FROM_ADDRESS.most):
        with pytest.raises(Refused, match="do not match"):
            sessions.sign_in(campus, "cleo", "wrong", HERE)
    with pytest.raises(TooFast, match="Try again in 60 seconds"):
        sessions.sign_in(campus, "cleo", PASSWORD, HERE)
    assert sessions.sign_in(campus, "dev", PASSWORD, HERE)
    assert sessions.sign_in(campus, "cleo", PASSWORD, "127.0.0.2")
    clock.advance(seconds=60)
    assert sessions.sign_in(campus, "cleo", PASSWORD, HERE)


def test_a_lecture_hall_behind_one_address_is_let_in_but_a_flood_is_not(campus, monkeypatch):
    assert len({sessions.start_as_guest(campus, HERE) for _ in range(500)}) == 500
    monkeypatch.setattr(limits, "NEW_PEOPLE", replace(limits.NEW_PEOPLE, most=500))
    with pytest.raises(TooFast):
        sessions.start_as_guest(campus, HERE)


def test_a_new_password_ends_every_other_session(campus):
    old = accounts.sign_up(campus, None, "cleo", "Cleo", PASSWORD, HERE)
    with pytest.raises(Refused, match="not your current password"):
        accounts.change_password(campus, sessions.who(campus, old), "a guess", "another one", HERE)
    new = accounts.change_password(campus, sessions.who(campus, old), PASSWORD, "another one", HERE)
    assert sessions.who(campus, old) is None and sessions.who(campus, new).login == "cleo"


def test_the_set_up_link_works_once_and_only_while_there_is_no_instructor(campus):
    classes.create(campus, OPERATOR, "early")
    first, second = links.setup_link(campus), links.setup_link(campus)
    teacher = sessions.who(campus, links.redeem(campus, first, None, "teacher", "Teacher", PASSWORD))
    assert teacher.role is Role.INSTRUCTOR and [each.slug for each in classes.mine(campus, teacher)] == ["early"]
    assert links.setup_link(campus) is None
    for token in (first, second):
        with pytest.raises(Forbidden):
            links.redeem(campus, token, None, "other", "Other", PASSWORD)


def test_a_code_joins_a_class_however_it_is_typed_and_guesses_are_limited(school, campus):
    cleo, code = school.person("cleo"), school.stats.join_code
    joined = classes.join(campus, cleo, f" {code[:4].lower()}-{code[4:]} ")
    assert (joined.slug, joined.role, joined.join_code) == ("stats", Role.STUDENT, "")
    classes.renew_code(campus, school.teacher, school.stats.id)
    for _ in range(limits.JOIN_CODES.most - 1):
        with pytest.raises(Refused, match="No class has that code"):
            classes.join(campus, cleo, code)
    with pytest.raises(TooFast):
        classes.join(campus, cleo, code)
