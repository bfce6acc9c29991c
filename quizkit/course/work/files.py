"""The content of pictures and data sets, which is kept once however many variants have it."""

from collections.abc import Iterable

import sqlalchemy as sa

from quizkit.authoring.files import File
from quizkit.course.campus import Campus
from quizkit.store.database import upsert
from quizkit.store.tables import files


def store(connection: sa.Connection, given: Iterable[File]) -> None:
    """A file with no content came from a snapshot, and so is stored already."""
    if not (contents := {file.digest: file.content for file in given if file.content}):
        return
    held = connection.scalars(sa.select(files.c.digest).where(files.c.digest.in_(contents)))
    # In one order, so that two people who add the same files in PostgreSQL cannot deadlock.
    if new := [{"digest": digest, "content": contents[digest]} for digest in sorted(contents.keys() - set(held))]:
        connection.execute(upsert(connection, files).on_conflict_do_nothing(), new)


def content(campus: Campus, file: File) -> bytes:
    """Take `file` from a card, which only those who may see the task are given."""
    if file.content:
        return file.content
    with campus.db.read() as connection:
        return bytes(connection.execute(sa.select(files.c.content).where(files.c.digest == file.digest)).scalar_one())
