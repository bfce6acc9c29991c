"""Second format."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("classes", sa.Column("archived_at", sa.DateTime(), nullable=True))
    op.add_column("quizzes", sa.Column("opens_at", sa.DateTime(), nullable=True))
    op.add_column("quizzes", sa.Column("closes_at", sa.DateTime(), nullable=True))
    op.create_index(op.f("ix_quizzes_withholds_closes_at"), "quizzes", ["withholds", "closes_at"])
    op.add_column("sittings", sa.Column("reopened_to", sa.DateTime(), nullable=True))
    _fill_quiz_windows()


def _fill_quiz_windows() -> None:
    """A quiz closes when its last student's due time and extra time have both passed."""
    connection = op.get_bind()
    window = (sa.column("opens_at", sa.DateTime()), sa.column("closes_at", sa.DateTime()))
    quizzes = sa.table("quizzes", sa.column("id"), sa.column("plan", sa.JSON()), *window)
    allowances = sa.text(
        "SELECT m.extra_time_percent, e.extra_minutes, e.due"
        " FROM quizzes q JOIN members m ON m.class_id = q.class_id"
        " LEFT JOIN extensions e ON e.quiz_id = q.id AND e.person_id = m.person_id WHERE q.id = :quiz"
    ).columns(due=sa.DateTime())
    for quiz_id, plan in connection.execute(sa.select(quizzes.c.id, quizzes.c.plan)).all():
        opens, due = (
            plan[name] and datetime.fromisoformat(plan[name]).astimezone(UTC).replace(tzinfo=None)
            for name in ("opens", "due")
        )
        closes = due
        for percent, minutes, extended in connection.execute(allowances, {"quiz": quiz_id}).all() if due else ():
            extra = timedelta(minutes=(plan["minutes"] or 0) * percent / 100 + (minutes or 0))
            closes = max(closes, max(due, extended or due) + extra)
        connection.execute(sa.update(quizzes).where(quizzes.c.id == quiz_id).values(opens_at=opens, closes_at=closes))
