"""Signing in through another site, and what is kept about each LMS."""

from sqlalchemy import JSON, Boolean, Column, Integer, Table, Text, UniqueConstraint

from quizkit.store.columns import Moment, Words
from quizkit.store.tables.schema import metadata, needed, numbered, owner

identities = Table(
    "identities",
    metadata,
    Column("issuer", Words, primary_key=True),
    Column("subject", Words, primary_key=True),
    owner("person_id", "people", index=True),
    needed("linked_at", Moment),
)

# What a sign-in through another site remembers between two requests.
handshakes = Table(
    "handshakes",
    metadata,
    Column("token_hash", Text, primary_key=True),
    needed("purpose", Text),
    needed("facts", JSON),
    needed("expires_at", Moment),
)

# Our signing keys. The one that is not retired signs.
lti_keys = numbered("lti_keys", needed("private", Text), needed("made_at", Moment), Column("retired_at", Moment))

lti_platforms = numbered(
    "lti_platforms",
    *(needed(name, Words) for name in ("name", "issuer", "client_id", "deployment_id")),
    *(needed(name, Words) for name in ("auth_url", "token_url", "keys_url", "audience", "own_url")),
    needed("hosts", JSON),  # the only origins that are sent anything
    needed("trusted", Boolean),  # its email addresses may claim roster places
    Column("sender", Text),  # the process that is sending it grades
    Column("busy_until", Moment),  # that sender's lease, or the end of a pause that the platform asked for
    UniqueConstraint("issuer", "client_id", "deployment_id"),
)

lti_courses = numbered(
    "lti_courses",
    owner("platform_id", "lti_platforms"),
    owner("class_id", "classes", index=True),
    *(needed(name, Words) for name in ("context_id", "title", "columns_url", "members_url")),
    needed("scopes", JSON),
    Column("compare_at", Moment),  # when its grades are next compared
    needed("failures", Integer, default=0),  # outages in a row
    needed("problem", Words, default=""),
    UniqueConstraint("platform_id", "context_id"),
)

# Whose place in the class each of the course's users holds. This signs nobody in.
lti_members = numbered(
    "lti_members",
    owner("course_id", "lti_courses"),
    owner("person_id", "people", index=True),
    needed("subject", Words),
    UniqueConstraint("course_id", "subject"),
)

# A column of the platform's gradebook, which LTI calls a line item.
lti_columns = numbered(
    "lti_columns",
    owner("course_id", "lti_courses"),
    owner("quiz_id", "quizzes", nullable=True, index=True),  # participation has none
    needed("url", Words),
    UniqueConstraint("course_id", "url"),
)

# One cell of it. A score is kept as text, such as "7/2 of 5", and a blank as none.
lti_scores = Table(
    "lti_scores",
    metadata,
    owner("column_id", "lti_columns", primary_key=True),
    owner("member_id", "lti_members", primary_key=True, index=True),
    Column("accepted", Text),
    Column("tried", Text),
    needed("stamp", Moment),  # that the latest try bore
    needed("settled", Boolean),  # false from just before a try until it is accepted
    needed("failures", Integer),
    needed("problem", Words),
    Column("retry_at", Moment),
)
