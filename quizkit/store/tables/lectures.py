"""Live rounds, and what was set against a mistake."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from quizkit.store.columns import Moment
from quizkit.store.tables.schema import metadata, needed, numbered, owner

# One variant, put to a whole hall.
rounds = numbered(
    "rounds",
    owner("class_id", "classes", index=True),
    Column("variant_id", ForeignKey("variants.id"), nullable=False),
    needed("position", Integer),  # in the class's queue
    needed("guests", Boolean),
    needed("counts", Boolean),  # as participation
    needed("phase", Text),  # queued, voting, closed, spread or revealed
    needed("ballot", Integer, default=1),
    needed("step", Integer, default=0),  # goes up with every change that a screen should show
    Column("code", Text, unique=True),  # while it is on a projector. The lecture's next round takes it over.
    Column("host_id", ForeignKey("people.id", ondelete="SET NULL")),
    needed("withholds", Boolean, default=False),  # its exercise from practice
    Column("opened_at", Moment),
    Column("closed_at", Moment),  # of the latest ballot
    Column("revealed_at", Moment),
    needed("changed_at", Moment),
    Index(None, "withholds", "variant_id"),
)

# A vote has no verdict. After the reveal it is copied into a task's responses, and graded there.
votes = Table(
    "votes",
    metadata,
    owner("round_id", "rounds", primary_key=True),
    Column("ballot", Integer, primary_key=True, autoincrement=False),
    owner("person_id", "people", primary_key=True, index=True),
    needed("texts", JSON),
    needed("at", Moment),
    owner("task_id", "tasks", nullable=True, index=True),
)

# A round or a piece of homework that was set against one mistake, or against a question's wrong answers as a whole.
reteachings = numbered(
    "reteachings",
    owner("class_id", "classes", index=True),
    needed("template", Text),
    Column("mistake", Text),
    owner("round_id", "rounds", nullable=True, index=True),
    owner("quiz_id", "quizzes", nullable=True, index=True),
    needed("at", Moment),
)
