"""From a file path or a URL to a database."""

from pathlib import Path

import sqlalchemy as sa
from sqlalchemy import exc

from quizkit.errors import Refused
from quizkit.store.database import Database
from quizkit.store.postgresql import PostgreSQL
from quizkit.store.sqlite import SQLite


def connect(target: str) -> Database:
    """The database at a file path or URL, as it stands. `migrating.open_database` also brings it up to date."""
    if "://" not in target:
        return SQLite(Path(target).expanduser().resolve())
    try:
        url = sa.make_url(target)
    except (exc.ArgumentError, ValueError) as error:
        raise Refused("The database URL cannot be read. Use a file path or postgresql://user@host/name.") from error
    if "@" in (url.host or "") + (url.database or "") and url.password:  # the rest of the password would be printed
        raise Refused("The database URL cannot be read. Write an @ in its password as %40.")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return PostgreSQL(url)
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return connect(str(url.database))
    raise Refused("The database must be a SQLite file or a PostgreSQL server.")
