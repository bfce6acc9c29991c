"""What went wrong: students' reports, and templates that failed."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, Text, UniqueConstraint, false

from quizkit.store.columns import Moment, Words
from quizkit.store.tables.schema import needed, numbered, owner

flags = numbered(
    "flags",
    owner("task_id", "tasks", unique=True),
    needed("comment", Words),
    needed("at", Moment),
    Column("resolved_at", Moment),
    Column("resolver_id", ForeignKey("people.id", ondelete="SET NULL")),
    Column("seen", JSON),  # the state of the task at each report
    needed("for_all_staff", Boolean, server_default=false()),  # its sender had no class to send it to
)

faults = numbered(
    "faults",
    needed("template", Text),
    needed("detail", Words),
    Column("seed", Text),  # of the latest time
    needed("count", Integer),
    needed("at", Moment),
    UniqueConstraint("template", "detail"),
)
