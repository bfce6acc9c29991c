"""Who has an account, which classes there are, and who is in them."""

from sqlalchemy import Boolean, Column, Integer, Table, Text, false, text

from quizkit.store.columns import Moment, Words
from quizkit.store.tables.schema import metadata, needed, numbered, owner

people = numbered(
    "people",
    Column("login", Words, unique=True),  # none for a guest, or for a roster place that nobody has claimed
    needed("name", Words),
    Column("password_hash", Text),
    needed("role", Text),  # guest, student, staff or instructor; on the server, as against in a class
    needed("created_at", Moment),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    owner("person_id", "people", index=True),
    needed("expires_at", Moment),
)

links = Table(
    "links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    needed("purpose", Text),  # setup, claim, reset or entry
    owner("person_id", "people", nullable=True, index=True),
    owner("issuer_id", "people", nullable=True),  # none for the command line
    needed("expires_at", Moment),
)

throttles = Table(
    "throttles",
    metadata,
    Column("key", Text, primary_key=True),
    needed("count", Integer),
    needed("resets_at", Moment),
)

classes = numbered(
    "classes",
    needed("slug", Words, unique=True),
    needed("title", Words),
    needed("timezone", Text),
    needed("join_code", Words, unique=True),
    needed("simulated", Boolean, default=False),
    Column("archived_at", Moment),
)

# A roster's facts stay on the place, not the person: typing an address proves nothing.
members = Table(
    "members",
    metadata,
    owner("class_id", "classes", primary_key=True),
    owner("person_id", "people", primary_key=True, index=True),
    needed("role", Text),  # student, staff or instructor
    needed("active", Boolean, default=True),
    needed("name", Words),
    needed("login", Words, default=""),
    needed("email", Words, default=""),
    needed("student_id", Words, default=""),
    needed("lms_id", Words, default=""),
    needed("section", Words, default=""),
    needed("extra_time_percent", Integer, default=0),
    Column("role_from_lms", Boolean),  # unless null, the role counts in this class alone. If true, the LMS sets it.
    # What an instructor has settled for one of the staff.
    needed("grants_extensions", Boolean, server_default=false()),
    needed("own_sections_only", Boolean, server_default=false()),
)

# Places that an import has set aside, and that count for nothing until it copies them all into `members`.
staged_members = Table(
    "staged_members",
    metadata,
    Column("job", Text, primary_key=True),
    owner("person_id", "people", primary_key=True, index=True),
    needed("new", Boolean),  # the person is a stand-in, made for this place
    needed("active", Boolean),
    *(needed(name, Words) for name in ("name", "login", "email", "student_id", "lms_id", "section")),
    needed("at", Moment),
)

class_topics = Table(
    "class_topics",
    metadata,
    owner("class_id", "classes", primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("released_at", Moment),
    needed("reading", Words, default=""),
    needed("title", Words, server_default=text("''")),
    needed("unit", Words, server_default=text("''")),
    needed("hidden", Boolean, server_default=false()),
    Column("position", Integer),
)

class_templates = Table(
    "class_templates",
    metadata,
    owner("class_id", "classes", primary_key=True),
    Column("template", Text, primary_key=True),
    Column("released_at", Moment),
    needed("title", Words, default=""),
    needed("hidden", Boolean, default=False),
    Column("position", Integer),  # within its topic
)
