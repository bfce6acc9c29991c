"""The tables. A change here needs a new revision in migrations/."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    func,
    select,
    text,
)

from quizkit.store.columns import Exact, Moment, Words

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _table(name: str, *columns: Any) -> Table:
    """A table whose ids are never used twice, so that an open page cannot come to mean another row."""
    return Table(name, metadata, Column("id", Integer, primary_key=True), *columns, sqlite_autoincrement=True)


def _needed(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _owner(name: str, table: str, *, nullable: bool = False, **options: Any) -> Column[int]:
    """A row that this one goes with when it is erased."""
    return Column(name, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=nullable, **options)


# People and classes

people = _table(
    "people",
    Column("login", Words, unique=True),  # none for a guest, or for a roster place that nobody has claimed
    _needed("name", Words),
    Column("password_hash", Text),
    _needed("role", Text),  # guest, student, staff or instructor; on the server, as against in a class
    _needed("created_at", Moment),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _owner("person_id", "people", index=True),
    _needed("expires_at", Moment),
)

links = Table(
    "links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _needed("purpose", Text),  # setup, claim or reset
    _owner("person_id", "people", nullable=True, index=True),
    _owner("issuer_id", "people", nullable=True),  # none for the command line
    _needed("expires_at", Moment),
)

throttles = Table(
    "throttles",
    metadata,
    Column("key", Text, primary_key=True),
    _needed("count", Integer),
    _needed("resets_at", Moment),
)

classes = _table(
    "classes",
    _needed("slug", Words, unique=True),
    _needed("title", Words),
    _needed("timezone", Text),
    _needed("join_code", Words, unique=True),
    _needed("simulated", Boolean, default=False),
    Column("archived_at", Moment),
)

# A roster's facts stay on the place, not the person: typing an address proves nothing.
members = Table(
    "members",
    metadata,
    _owner("class_id", "classes", primary_key=True),
    _owner("person_id", "people", primary_key=True, index=True),
    _needed("role", Text),  # student, staff or instructor
    _needed("active", Boolean, default=True),
    _needed("name", Words),
    _needed("login", Words, default=""),
    _needed("email", Words, default=""),
    _needed("student_id", Words, default=""),
    _needed("lms_id", Words, default=""),
    _needed("section", Words, default=""),
    _needed("extra_time_percent", Integer, default=0),
    Column("role_from_lms", Boolean),  # unless null, the role counts in this class alone. If true, the LMS sets it.
    # What an instructor has settled for one of the staff.
    _needed("grants_extensions", Boolean, server_default=false()),
    _needed("own_sections_only", Boolean, server_default=false()),
)

# Places that an import has set aside, and that count for nothing until it copies them all into `members`.
staged_members = Table(
    "staged_members",
    metadata,
    Column("job", Text, primary_key=True),
    _owner("person_id", "people", primary_key=True, index=True),
    _needed("new", Boolean),  # the person is a stand-in, made for this place
    _needed("active", Boolean),
    *(_needed(name, Words) for name in ("name", "login", "email", "student_id", "lms_id", "section")),
    _needed("at", Moment),
)

class_topics = Table(
    "class_topics",
    metadata,
    _owner("class_id", "classes", primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("released_at", Moment),
    _needed("reading", Words, default=""),
    _needed("title", Words, server_default=text("''")),
    _needed("unit", Words, server_default=text("''")),
    _needed("hidden", Boolean, server_default=false()),
    Column("position", Integer),
)

class_templates = Table(
    "class_templates",
    metadata,
    _owner("class_id", "classes", primary_key=True),
    Column("template", Text, primary_key=True),
    Column("released_at", Moment),
    _needed("title", Words, default=""),
    _needed("hidden", Boolean, default=False),
    Column("position", Integer),  # within its topic
)

# What was asked

snapshots = _table("snapshots", _needed("digest", Text, unique=True), _needed("content", Text))

# Pictures and data sets, which snapshots name by digest.
files = Table("files", metadata, Column("digest", Text, primary_key=True), _needed("content", LargeBinary))

variants = _table(
    "variants",
    _needed("digest", Text, unique=True),
    _needed("template", Text, index=True),
    _needed("topic", Text),
    _needed("kind", Text),
    _needed("draws", Text),
    Column("snapshot_id", ForeignKey("snapshots.id"), nullable=False),
)

quizzes = _table(
    "quizzes",
    _owner("class_id", "classes"),
    _needed("slug", Words),
    _needed("plan", JSON),
    _needed("withholds", Boolean),
    # From the first moment that any student can work on it to the last, as course.quizzes.terms keeps them.
    Column("opens_at", Moment),
    Column("closes_at", Moment),
    UniqueConstraint("class_id", "slug"),
    Index(None, "withholds", "closes_at"),
)

extensions = Table(
    "extensions",
    metadata,
    _owner("quiz_id", "quizzes", primary_key=True),
    _owner("person_id", "people", primary_key=True),
    Column("due", Moment),
    _needed("extra_minutes", Integer),
    # Each of these three replaces the quiz's own setting.
    Column("opens", Moment),
    Column("minutes", Integer),
    Column("attempts", Integer),
    _needed("excused", Boolean, server_default=false()),
)

# Each change to an extension, and each reopened attempt.
terms_log = _table(
    "terms_log",
    _owner("quiz_id", "quizzes", index=True),
    _owner("person_id", "people", index=True),
    _needed("what", Words),
    Column("by_id", ForeignKey("people.id", ondelete="SET NULL"), index=True),
    _needed("by_command", Boolean),
    _needed("at", Moment),
)

# One person's go at an assigned quiz or, with no quiz, a practice quiz. It keeps the questions that it began
# with. Until it ends, course.quizzes.terms keeps its minutes, due time and deadline at its student's terms.
sittings = _table(
    "sittings",
    _owner("person_id", "people", index=True),
    Column("quiz_id", ForeignKey("quizzes.id"), index=True),
    _needed("preview", Boolean, default=False),
    _needed("marks_predictions", Boolean, default=True),
    _needed("free_points", Exact),  # for questions whose template failed
    _needed("possible", Exact),
    Column("minutes", Integer),
    Column("due", Moment),  # or the end of the last late window
    _needed("started_at", Moment),
    Column("deadline", Moment),
    Column("handed_in_at", Moment),
    Column("reopened_to", Moment),  # once reopened, it runs at least to this time plus its student's extra time
    _needed("homework", Boolean, server_default=false()),
    Column("late_percent", Integer),  # what work earned when it began, or none if that was on time
    Index(None, "deadline", sqlite_where=text("handed_in_at IS NULL"), postgresql_where=text("handed_in_at IS NULL")),
)

# One variant, set for one person.
tasks = _table(
    "tasks",
    _owner("person_id", "people"),
    Column("variant_id", ForeignKey("variants.id"), nullable=False, index=True),
    _owner("sitting_id", "sittings", nullable=True, index=True),
    _needed("points", Exact),
    _needed("reason", Text, default=""),
    _needed("hints_seen", Integer, default=0),
    _needed("served_at", Moment),
    Column("finished_at", Moment),
    # In homework only: which question it is a variant of, from 1, and what its answer earned if that was late.
    Column("question", Integer),
    Column("late_percent", Integer),
    Index(None, "person_id", "id"),
)

# What was answered

drafts = Table(
    "drafts",
    metadata,
    _owner("task_id", "tasks", primary_key=True),
    _needed("texts", JSON),
    Column("confidence", Integer),
    _needed("revision", Integer),
    _needed("saved_at", Moment),
    Column("stamps", JSON),  # of each field's last change
)

# The latest text for a quiz question's part that arrived after it had closed. It is in no draft and no response.
late_texts = Table(
    "late_texts",
    metadata,
    _owner("task_id", "tasks", primary_key=True),
    Column("part", Integer, primary_key=True, autoincrement=False),
    _needed("text", Words),
    _needed("at", Moment),
)

# Never updated. The task, attempt and part are the idempotency key: a repeated submit cannot add a row.
responses = _table(
    "responses",
    _owner("task_id", "tasks"),
    _needed("attempt", Integer),
    _needed("part", Integer),
    _needed("text", Words),
    _needed("hints_seen", Integer),
    Column("confidence", Integer),  # percent
    _needed("at", Moment),
    UniqueConstraint("task_id", "attempt", "part"),
)

# Input that could not be read. It is no response and costs no attempt, but shows staff an unclear question.
misreads = _table(
    "misreads",
    _owner("task_id", "tasks", index=True),
    _needed("text", Words),
    _needed("code", Text),
    _needed("at", Moment),
)

# Write to the three tables named all_*, and read them through the views at the end of this file.
all_corrections = _table(
    "corrections",
    _owner("class_id", "classes"),
    _needed("kind", Text),  # regrade, override, full-credit or reversal
    _needed("subject", Words),
    _needed("reason", Words),
    Column("by_id", ForeignKey("people.id", ondelete="SET NULL")),
    _needed("by_name", Words),
    Column("reverses_id", ForeignKey("corrections.id"), unique=True),
    # Full credit in a quiz also covers what is handed in later: this template, with these draws or else with any.
    Column("quiz_id", ForeignKey("quizzes.id", ondelete="SET NULL"), index=True),
    Column("template", Text),
    Column("draws", Text),
    _needed("at", Moment),
)

# The large correction, if any, that is being written. It counts for nothing until this row is deleted.
pending = Table(
    "pending",
    metadata,
    _owner("correction_id", "corrections", primary_key=True, autoincrement=False),
    Column("until", Moment),  # its writer's lease, or none once it is given up
)

# The tasks that such a correction has reached, with what it does to an unfinished one on being published.
staged_tasks = Table(
    "staged_tasks",
    metadata,
    _owner("correction_id", "corrections", primary_key=True),
    _owner("task_id", "tasks", primary_key=True, index=True),
    Column("variant_id", ForeignKey("variants.id")),  # the mended one
    _needed("solved", Boolean),
)

# Only appended to; a response's newest grade counts. With no correction, the grader gave it.
all_grades = _table(
    "grades",
    _owner("response_id", "responses", index=True),
    Column("variant_id", ForeignKey("variants.id"), nullable=False),  # whose key decided it
    _needed("status", Text),
    _needed("score", Exact),  # the credit given, which for an unmarked prediction is 1 whatever the status
    _needed("code", Text),
    _needed("message", Words),
    Column("mistake", Text),
    Column("correction_id", ForeignKey("corrections.id"), index=True),
    _needed("at", Moment),
    Column("text", Words),  # late text that was accepted, and graded in place of the response's own
    Column("staged_by", Integer),  # the large correction that wrote it
)

# A summary of each answered task, which course.work.summaries can rebuild from the tables above.
all_results = Table(
    "results",
    metadata,
    _owner("task_id", "tasks", primary_key=True, autoincrement=False),
    _owner("person_id", "people"),
    _needed("variant_id", Integer),
    _needed("template", Text),
    _needed("topic", Text),
    _needed("kind", Text),
    Column("quiz_id", Integer),
    Column("sitting_id", Integer, index=True),
    _needed("at", Moment),  # of the first try
    _needed("tried", Boolean),  # false for a blank, unreadable text, or credit given for a fault or a bad item
    _needed("first_right", Boolean),
    _needed("first_score", Double),
    _needed("unaided", Boolean),
    Column("mistake", Text),  # the first that was diagnosed
    Column("confidence", Integer),
    Column("seconds", Double),  # to the first try, in practice only
    _needed("tries", Integer),
    _needed("credit", Exact),  # of the last try
    # A large correction writes a second row beside the one that it will replace. Each is its id, or else 0.
    _needed("staged_by", Integer, primary_key=True, autoincrement=False, server_default="0"),
    _needed("replaced_by", Integer, server_default="0"),
    # Holds what most class results read, in the order that they group by, so that they need not visit the table.
    Index(
        "ix_results_by_student",
        *("person_id", "template", "topic", "kind", "quiz_id", "sitting_id", "at", "tried", "unaided"),
        *("first_right", "first_score", "mistake", "confidence", "seconds", "task_id", "staged_by", "replaced_by"),
    ),
    sqlite_with_rowid=False,
)

# Live rounds

# One variant, put to a whole hall.
rounds = _table(
    "rounds",
    _owner("class_id", "classes", index=True),
    Column("variant_id", ForeignKey("variants.id"), nullable=False),
    _needed("place", Integer),  # in the class's queue
    _needed("guests", Boolean),
    _needed("counts", Boolean),  # as participation
    _needed("phase", Text),  # queued, voting, closed, spread or revealed
    _needed("ballot", Integer, default=1),
    _needed("step", Integer, default=0),  # goes up with every change that a screen should show
    Column("code", Text, unique=True),  # while it is on a projector. The lecture's next round takes it over.
    Column("host_id", ForeignKey("people.id", ondelete="SET NULL")),
    _needed("withholds", Boolean, default=False),  # its exercise from practice
    Column("opened_at", Moment),
    Column("closed_at", Moment),  # of the latest ballot
    Column("revealed_at", Moment),
    _needed("changed_at", Moment),
    Index(None, "withholds", "variant_id"),
)

# A vote has no verdict. After the reveal it is copied into a task's responses, and graded there.
votes = Table(
    "votes",
    metadata,
    _owner("round_id", "rounds", primary_key=True),
    Column("ballot", Integer, primary_key=True, autoincrement=False),
    _owner("person_id", "people", primary_key=True, index=True),
    _needed("texts", JSON),
    _needed("at", Moment),
    _owner("task_id", "tasks", nullable=True, index=True),
)

# A round or a piece of homework that was set against one mistake, or against a question's wrong answers as a whole.
reteachings = _table(
    "reteachings",
    _owner("class_id", "classes", index=True),
    _needed("template", Text),
    Column("mistake", Text),
    _owner("round_id", "rounds", nullable=True, index=True),
    _owner("quiz_id", "quizzes", nullable=True, index=True),
    _needed("at", Moment),
)

# What went wrong

flags = _table(
    "flags",
    _owner("task_id", "tasks", unique=True),
    _needed("comment", Words),
    _needed("at", Moment),
    Column("resolved_at", Moment),
    Column("resolver_id", ForeignKey("people.id", ondelete="SET NULL")),
    Column("seen", JSON),  # the state of the task at each report
    _needed("for_all_staff", Boolean, server_default=false()),  # its sender had no class to send it to
)

faults = _table(
    "faults",
    _needed("template", Text),
    _needed("detail", Words),
    Column("seed", Text),  # of the latest time
    _needed("count", Integer),
    _needed("at", Moment),
    UniqueConstraint("template", "detail"),
)

# Other sites

identities = Table(
    "identities",
    metadata,
    Column("issuer", Words, primary_key=True),
    Column("subject", Words, primary_key=True),
    _owner("person_id", "people", index=True),
    _needed("linked_at", Moment),
)

# What a sign-in through another site remembers between two requests.
handshakes = Table(
    "handshakes",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _needed("purpose", Text),
    _needed("facts", JSON),
    _needed("expires_at", Moment),
)

# Our signing keys. The one that is not retired signs.
lti_keys = _table("lti_keys", _needed("private", Text), _needed("made_at", Moment), Column("retired_at", Moment))

lti_platforms = _table(
    "lti_platforms",
    *(_needed(name, Words) for name in ("name", "issuer", "client_id", "deployment_id")),
    *(_needed(name, Words) for name in ("auth_url", "token_url", "keys_url", "audience", "own_url")),
    _needed("hosts", JSON),  # the only origins that are sent anything
    _needed("trusted", Boolean),  # its email addresses may claim roster places
    Column("sender", Text),  # the process that is sending it grades
    Column("busy_until", Moment),  # that sender's lease, or the end of a pause that the platform asked for
    UniqueConstraint("issuer", "client_id", "deployment_id"),
)

lti_courses = _table(
    "lti_courses",
    _owner("platform_id", "lti_platforms"),
    _owner("class_id", "classes", index=True),
    *(_needed(name, Words) for name in ("context_id", "title", "columns_url", "members_url")),
    _needed("scopes", JSON),
    Column("compare_at", Moment),  # when its grades are next compared
    _needed("failures", Integer, default=0),  # outages in a row
    _needed("problem", Words, default=""),
    UniqueConstraint("platform_id", "context_id"),
)

# Whose place in the class each of the course's users holds. This signs nobody in.
lti_members = _table(
    "lti_members",
    _owner("course_id", "lti_courses"),
    _owner("person_id", "people", index=True),
    _needed("subject", Words),
    UniqueConstraint("course_id", "subject"),
)

# A column of the platform's gradebook, which LTI calls a line item.
lti_columns = _table(
    "lti_columns",
    _owner("course_id", "lti_courses"),
    _owner("quiz_id", "quizzes", nullable=True, index=True),  # participation has none
    _needed("url", Words),
    UniqueConstraint("course_id", "url"),
)

# One cell of it. A score is kept as text, such as "7/2 of 5", and a blank as none.
lti_scores = Table(
    "lti_scores",
    metadata,
    _owner("column_id", "lti_columns", primary_key=True),
    _owner("member_id", "lti_members", primary_key=True, index=True),
    Column("accepted", Text),
    Column("tried", Text),
    _needed("stamp", Moment),  # that the latest try bore
    _needed("settled", Boolean),  # false from just before a try until it is accepted
    _needed("failures", Integer),
    _needed("problem", Words),
    Column("retry_at", Moment),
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
