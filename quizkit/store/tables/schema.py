"""The one schema that every table joins, and shorthands for declaring them."""

from typing import Any

from sqlalchemy import Column, ForeignKey, Integer, MetaData, Table

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def numbered(name: str, *columns: Any) -> Table:
    """A table whose ids are never used twice, so that an open page cannot come to mean another row."""
    return Table(name, metadata, Column("id", Integer, primary_key=True), *columns, sqlite_autoincrement=True)


def needed(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def owner(name: str, table: str, *, nullable: bool = False, **options: Any) -> Column[int]:
    """A reference to a row of `table`. Deleting that row deletes this one too."""
    return Column(name, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=nullable, **options)
