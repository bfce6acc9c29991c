"""Drafts the next revision from the changes in quizkit/store/tables/: `python migrations/new.py "Add a column."`."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from alembic import command

from quizkit.store import migrating


def draft(message: str, migrations: Path = migrating.MIGRATIONS) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(migrating.open_database(f"{folder}/scratch.db", migrations)) as database,
        database.write() as connection,
    ):
        number = f"{int(migrating.newest(migrations) or 0) + 1:04}"
        command.revision(migrating.configured(connection, migrations), message, autogenerate=True, rev_id=number)


if __name__ == "__main__":
    draft(" ".join(sys.argv[1:]) or sys.exit(__doc__))
