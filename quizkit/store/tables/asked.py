"""What was asked: variants, quizzes, and the tasks that were set."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

from quizkit.store.columns import Exact, Moment, Words
from quizkit.store.tables.schema import metadata, needed, numbered, owner

snapshots = numbered("snapshots", needed("digest", Text, unique=True), needed("content", Text))

# Pictures and data sets, which snapshots name by digest.
files = Table("files", metadata, Column("digest", Text, primary_key=True), needed("content", LargeBinary))

variants = numbered(
    "variants",
    needed("digest", Text, unique=True),
    needed("template", Text, index=True),
    needed("topic", Text),
    needed("kind", Text),
    needed("draws", Text),
    Column("snapshot_id", ForeignKey("snapshots.id"), nullable=False),
)

quizzes = numbered(
    "quizzes",
    owner("class_id", "classes"),
    needed("slug", Words),
    needed("plan", JSON),
    needed("withholds", Boolean),
    # From the first moment that any student can work on it to the last, as course.quizzes.terms keeps them.
    Column("opens_at", Moment),
    Column("closes_at", Moment),
    UniqueConstraint("class_id", "slug"),
    Index(None, "withholds", "closes_at"),
)

extensions = Table(
    "extensions",
    metadata,
    owner("quiz_id", "quizzes", primary_key=True),
    owner("person_id", "people", primary_key=True),
    Column("due", Moment),
    needed("extra_minutes", Integer),
    # Each of these three replaces the quiz's own setting.
    Column("opens", Moment),
    Column("minutes", Integer),
    Column("attempts", Integer),
    needed("excused", Boolean, server_default=false()),
)

# Each change to an extension, and each reopened attempt.
terms_log = numbered(
    "terms_log",
    owner("quiz_id", "quizzes", index=True),
    owner("person_id", "people", index=True),
    needed("what", Words),
    Column("by_id", ForeignKey("people.id", ondelete="SET NULL"), index=True),
    needed("by_command", Boolean),
    needed("at", Moment),
)

# One person's go at an assigned quiz or, with no quiz, a practice quiz. It keeps the questions that it began
# with. Until it ends, course.quizzes.terms keeps its minutes, due time and deadline at its student's terms.
sittings = numbered(
    "sittings",
    owner("person_id", "people", index=True),
    Column("quiz_id", ForeignKey("quizzes.id"), index=True),
    needed("preview", Boolean, default=False),
    needed("marks_predictions", Boolean, default=True),
    needed("free_points", Exact),  # for questions whose template failed
    needed("possible", Exact),
    Column("minutes", Integer),
    Column("due", Moment),  # or the end of the last late window
    needed("started_at", Moment),
    Column("deadline", Moment),
    Column("handed_in_at", Moment),
    Column("reopened_to", Moment),  # once reopened, it runs at least to this time plus its student's extra time
    needed("homework", Boolean, server_default=false()),
    Column("late_percent", Integer),  # what work earned when it began, or none if that was on time
    Index(None, "deadline", sqlite_where=text("handed_in_at IS NULL"), postgresql_where=text("handed_in_at IS NULL")),
)

# One variant, set for one person.
tasks = numbered(
    "tasks",
    owner("person_id", "people"),
    Column("variant_id", ForeignKey("variants.id"), nullable=False, index=True),
    owner("sitting_id", "sittings", nullable=True, index=True),
    needed("points", Exact),
    needed("reason", Text, default=""),
    needed("hints_seen", Integer, default=0),
    needed("served_at", Moment),
    Column("finished_at", Moment),
    # In homework only: which question it is a variant of, from 1, and what its answer earned if that was late.
    Column("question", Integer),
    Column("late_percent", Integer),
    Index(None, "person_id", "id"),
)
