"""What makes a login or a password acceptable, and how a password is kept."""

import functools
import re
import threading
import unicodedata

import argon2
import sqlalchemy as sa

from quizkit.errors import Refused
from quizkit.store.tables import people

PASSWORD_LENGTHS = range(8, 257)

_HASHER = argon2.PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_AT_ONCE = threading.Semaphore(4)  # bounds the memory that a class signing in together takes


def tidy_login(login: str) -> str:
    return unicodedata.normalize("NFKC", login).strip().casefold()


def free_login(connection: sa.Connection, login: str) -> str:
    """`login` as it is stored, refused if it is malformed or taken."""
    login = tidy_login(login)
    if not re.fullmatch(r"[\w.@+'-]{1,254}", login):
        raise Refused("A login is a username or an email address: letters, digits and . @ + - _ with no spaces.")
    if connection.scalar(sa.select(people.c.id).where(people.c.login == login)):
        raise Refused("That login is taken. Choose another, or sign in if it is yours.")
    return login


def hash_password(password: str) -> str:
    if len(password) not in PASSWORD_LENGTHS:
        raise Refused(f"A password needs {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]} characters.")
    with _AT_ONCE:
        return _HASHER.hash(unicodedata.normalize("NFKC", password))


def password_matches(stored: str | None, password: str) -> bool:
    """Takes as long for an unknown login as for a known one."""
    try:
        with _AT_ONCE:
            return _HASHER.verify(stored or _decoy(), unicodedata.normalize("NFKC", password)) and stored is not None
    except argon2.exceptions.VerificationError:
        return False


@functools.cache
def _decoy() -> str:
    return _HASHER.hash("no account has this password")
