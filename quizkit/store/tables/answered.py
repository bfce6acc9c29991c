"""What was answered, how it was graded, and the corrections since."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    func,
    select,
    text,
)

from quizkit.store.columns import Exact, Moment, Words
from quizkit.store.tables.schema import metadata, needed, numbered, owner

drafts = Table(
    "drafts",
    metadata,
    owner("task_id", "tasks", primary_key=True),
    needed("texts", JSON),
    Column("confidence", Integer),
    needed("revision", Integer),
    needed("saved_at", Moment),
    Column("stamps", JSON),  # of each field's last change
)

# The latest text for a quiz question's part that arrived after it had closed. It is in no draft and no response.
late_texts = Table(
    "late_texts",
    metadata,
    owner("task_id", "tasks", primary_key=True),
    Column("part", Integer, primary_key=True, autoincrement=False),
    needed("text", Words),
    needed("at", Moment),
)

# Never updated. The task, attempt and part are the idempotency key: a repeated submit cannot add a row.
responses = numbered(
    "responses",
    owner("task_id", "tasks"),
    needed("attempt", Integer),
    needed("part", Integer),
    needed("text", Words),
    needed("hints_seen", Integer),
    Column("confidence", Integer),  # percent
    needed("at", Moment),
    UniqueConstraint("task_id", "attempt", "part"),
)

# Input that could not be read. It is no response and costs no try, but shows staff an unclear question.
misreads = numbered(
    "misreads",
    owner("task_id", "tasks", index=True),
    needed("text", Words),
    needed("code", Text),
    needed("at", Moment),
)

# Write to the three tables named all_*, and read them through the subqueries at the end of this file.
all_corrections = numbered(
    "corrections",
    owner("class_id", "classes"),
    needed("kind", Text),  # regrade, override, full-credit, late-text, points or reversal
    needed("subject", Words),
    needed("reason", Words),
    Column("by_id", ForeignKey("people.id", ondelete="SET NULL")),
    needed("by_name", Words),
    Column("reverses_id", ForeignKey("corrections.id"), unique=True),
    # Full credit in a quiz also covers what is handed in later: this template, with these draws or else with any.
    Column("quiz_id", ForeignKey("quizzes.id", ondelete="SET NULL"), index=True),
    Column("template", Text),
    Column("draws", Text),
    needed("at", Moment),
)

# The large correction, if any, that is being written. It counts for nothing until this row is deleted.
pending = Table(
    "pending",
    metadata,
    owner("correction_id", "corrections", primary_key=True, autoincrement=False),
    Column("until", Moment),  # its writer's lease, or none once it is given up
)

# The tasks that such a correction has reached, with what it does to an unfinished one on being published.
staged_tasks = Table(
    "staged_tasks",
    metadata,
    owner("correction_id", "corrections", primary_key=True),
    owner("task_id", "tasks", primary_key=True, index=True),
    Column("variant_id", ForeignKey("variants.id")),  # the mended one
    needed("solved", Boolean),
)

# Only appended to; a response's newest grade counts. With no correction, the grader gave it.
all_grades = numbered(
    "grades",
    owner("response_id", "responses", index=True),
    Column("variant_id", ForeignKey("variants.id"), nullable=False),  # whose key decided it
    needed("status", Text),
    needed("score", Exact),  # the credit given, which for an unmarked prediction is 1 whatever the status
    needed("code", Text),
    needed("message", Words),
    Column("mistake", Text),
    Column("correction_id", ForeignKey("corrections.id"), index=True),
    needed("at", Moment),
    Column("text", Words),  # late text that was accepted, and graded in place of the response's own
    Column("staged_by", Integer),  # the large correction that wrote it
)

# A summary of each answered task, which course.work.summaries can rebuild from the tables above.
all_results = Table(
    "results",
    metadata,
    owner("task_id", "tasks", primary_key=True, autoincrement=False),
    owner("person_id", "people"),
    needed("variant_id", Integer),
    needed("template", Text),
    needed("topic", Text),
    needed("kind", Text),
    Column("quiz_id", Integer),
    Column("sitting_id", Integer, index=True),
    needed("at", Moment),  # of the first try
    needed("tried", Boolean),  # false for a blank, unreadable text, or credit given for a fault or a bad item
    needed("first_right", Boolean),
    needed("first_score", Double),
    needed("unaided", Boolean),
    Column("mistake", Text),  # the first that was diagnosed
    Column("confidence", Integer),
    Column("seconds", Double),  # to the first try, in practice only
    needed("tries", Integer),
    needed("credit", Exact),  # of the last try
    # A large correction writes a new row beside the old. Its id marks the one as staged, the other as replaced.
    needed("staged_by", Integer, primary_key=True, autoincrement=False, server_default="0"),  # 0 for none
    needed("replaced_by", Integer, server_default="0"),
    # Holds what most class results read, in the order that they group by, so that they need not visit the table.
    Index(
        "ix_results_by_student",
        *("person_id", "template", "topic", "kind", "quiz_id", "sitting_id", "at", "tried", "unaided"),
        *("first_right", "first_score", "mistake", "confidence", "seconds", "task_id", "staged_by", "replaced_by"),
    ),
    sqlite_with_rowid=False,
)

# What readers see: everything but the work of a pending correction. Both databases merge these into the outer query.

_PENDING = select(func.coalesce(func.max(pending.c.correction_id), text("-1"))).correlate(None).scalar_subquery()

corrections = select(all_corrections).where(all_corrections.c.id != _PENDING).subquery("published_corrections")
grades = (
    select(*(column for column in all_grades.c if column.name != "staged_by"))
    .where(all_grades.c.staged_by.is_(None) | (all_grades.c.staged_by != _PENDING))
    .subquery("published_grades")
)
results = (
    select(*(column for column in all_results.c if column.name not in ("staged_by", "replaced_by")))
    .where(all_results.c.staged_by != _PENDING)
    .where((all_results.c.replaced_by == text("0")) | (all_results.c.replaced_by == _PENDING))
    .subquery("published_results")
)
