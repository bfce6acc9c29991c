"""Second format."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _stage_corrections()
    _stage_imports()
    _meet_other_sites()
    _keep_what_is_typed()
    _name_who_resolved_a_flag()
    _deliver_flags()
    _keep_files()
    _hold_live_rounds()
    _allow_homework_and_late_work()
    _set_people_apart()
    _outline_classes()
    op.add_column("classes", sa.Column("archived_at", sa.DateTime(), nullable=True))
    op.add_column("quizzes", sa.Column("opens_at", sa.DateTime(), nullable=True))
    op.add_column("quizzes", sa.Column("closes_at", sa.DateTime(), nullable=True))
    op.create_index(op.f("ix_quizzes_withholds_closes_at"), "quizzes", ["withholds", "closes_at"])
    op.add_column("sittings", sa.Column("reopened_to", sa.DateTime(), nullable=True))
    _fill_quiz_windows()


def _outline_classes() -> None:
    op.add_column("class_topics", sa.Column("title", sa.Text(), server_default="", nullable=False))
    op.add_column("class_topics", sa.Column("unit", sa.Text(), server_default="", nullable=False))
    op.add_column("class_topics", sa.Column("hidden", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("class_topics", sa.Column("position", sa.Integer(), nullable=True))
    op.create_table(
        "class_templates",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("template", sa.Text(), nullable=False),
        sa.Column("released_at", sa.DateTime(), nullable=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("fk_class_templates_class_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", "template", name=op.f("pk_class_templates")),
    )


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


def _set_people_apart() -> None:
    for table, name in (("members", "grants_extensions"), ("members", "own_sections_only"), ("extensions", "excused")):
        op.add_column(table, sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("extensions", sa.Column("opens", sa.DateTime(), nullable=True))
    op.add_column("extensions", sa.Column("minutes", sa.Integer(), nullable=True))
    op.add_column("extensions", sa.Column("attempts", sa.Integer(), nullable=True))
    op.create_table(
        "terms_log",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("quiz_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("by_id", sa.Integer(), nullable=True),
        sa.Column("by_command", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["quiz_id"], ["quizzes.id"], name=op.f("fk_terms_log_quiz_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_terms_log_person_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["by_id"], ["people.id"], name=op.f("fk_terms_log_by_id"), ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_terms_log")),
        sqlite_autoincrement=True,
    )
    for column in ("quiz_id", "person_id", "by_id"):
        op.create_index(op.f(f"ix_terms_log_{column}"), "terms_log", [column])


def _allow_homework_and_late_work() -> None:
    op.add_column("sittings", sa.Column("homework", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("sittings", sa.Column("late_percent", sa.Integer(), nullable=True))
    op.add_column("tasks", sa.Column("question", sa.Integer(), nullable=True))
    op.add_column("tasks", sa.Column("late_percent", sa.Integer(), nullable=True))


def _keep_what_is_typed() -> None:
    op.add_column("drafts", sa.Column("stamps", sa.JSON(), nullable=True))
    op.create_table(
        "late_texts",
        sa.Column("task_id", sa.Integer(), nullable=False),
        sa.Column("part", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["task_id"], ["tasks.id"], name=op.f("fk_late_texts_task_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("task_id", "part", name=op.f("pk_late_texts")),
    )


def _stage_corrections() -> None:
    op.create_table(
        "pending",
        sa.Column("correction_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("until", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["correction_id"], ["corrections.id"], name=op.f("fk_pending_correction_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("correction_id", name=op.f("pk_pending")),
    )
    op.create_table(
        "staged_tasks",
        sa.Column("correction_id", sa.Integer(), nullable=False),
        sa.Column("task_id", sa.Integer(), nullable=False),
        sa.Column("variant_id", sa.Integer(), nullable=True),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["correction_id"], ["corrections.id"], name=op.f("fk_staged_tasks_correction_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["task_id"], ["tasks.id"], name=op.f("fk_staged_tasks_task_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["variant_id"], ["variants.id"], name=op.f("fk_staged_tasks_variant_id")),
        sa.PrimaryKeyConstraint("correction_id", "task_id", name=op.f("pk_staged_tasks")),
    )
    op.create_index(op.f("ix_staged_tasks_task_id"), "staged_tasks", ["task_id"])
    op.add_column("grades", sa.Column("text", sa.Text(), nullable=True))
    op.add_column("grades", sa.Column("staged_by", sa.Integer(), nullable=True))

    op.drop_index("ix_results_by_student", "results")
    with op.batch_alter_table("results", table_kwargs={"sqlite_with_rowid": False}) as results:
        results.add_column(sa.Column("staged_by", sa.Integer(), server_default="0", nullable=False))
        results.add_column(sa.Column("replaced_by", sa.Integer(), server_default="0", nullable=False))
        results.drop_constraint("pk_results", type_="primary")
        results.create_primary_key("pk_results", ["task_id", "staged_by"])
    grouped_by = ["person_id", "template", "topic", "kind", "quiz_id", "sitting_id", "at", "tried", "unaided"]
    figures = ["first_right", "first_score", "mistake", "confidence", "seconds"]
    op.create_index("ix_results_by_student", "results", [*grouped_by, *figures, "task_id", "staged_by", "replaced_by"])


def _hold_live_rounds() -> None:
    op.create_table(
        "rounds",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("variant_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("guests", sa.Boolean(), nullable=False),
        sa.Column("counts", sa.Boolean(), nullable=False),
        sa.Column("phase", sa.Text(), nullable=False),
        sa.Column("ballot", sa.Integer(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("code", sa.Text(), nullable=True),
        sa.Column("host_id", sa.Integer(), nullable=True),
        sa.Column("withholds", sa.Boolean(), nullable=False),
        *(sa.Column(name, sa.DateTime(), nullable=True) for name in ("opened_at", "closed_at", "revealed_at")),
        sa.Column("changed_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["classes.id"], name=op.f("fk_rounds_class_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["host_id"], ["people.id"], name=op.f("fk_rounds_host_id"), ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["variant_id"], ["variants.id"], name=op.f("fk_rounds_variant_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rounds")),
        sa.UniqueConstraint("code", name=op.f("uq_rounds_code")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_rounds_class_id"), "rounds", ["class_id"])
    op.create_index(op.f("ix_rounds_withholds_variant_id"), "rounds", ["withholds", "variant_id"])
    op.create_table(
        "votes",
        sa.Column("round_id", sa.Integer(), nullable=False),
        sa.Column("ballot", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("texts", sa.JSON(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("task_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_votes_person_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["round_id"], ["rounds.id"], name=op.f("fk_votes_round_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["task_id"], ["tasks.id"], name=op.f("fk_votes_task_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("round_id", "ballot", "person_id", name=op.f("pk_votes")),
    )
    op.create_index(op.f("ix_votes_person_id"), "votes", ["person_id"])
    op.create_index(op.f("ix_votes_task_id"), "votes", ["task_id"])
    owners = {"class_id": "classes", "round_id": "rounds", "quiz_id": "quizzes"}
    op.create_table(
        "reteachings",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("template", sa.Text(), nullable=False),
        sa.Column("mistake", sa.Text(), nullable=True),
        sa.Column("round_id", sa.Integer(), nullable=True),
        sa.Column("quiz_id", sa.Integer(), nullable=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        *(
            sa.ForeignKeyConstraint([name], [f"{table}.id"], name=op.f(f"fk_reteachings_{name}"), ondelete="CASCADE")
            for name, table in owners.items()
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_reteachings")),
        sqlite_autoincrement=True,
    )
    for name in owners:
        op.create_index(op.f(f"ix_reteachings_{name}"), "reteachings", [name])


def _keep_files() -> None:
    op.create_table(
        "files",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_files")),
    )


def _deliver_flags() -> None:
    """Until now, a report on practice reached nobody unless its sender was a student in a class."""
    op.add_column("flags", sa.Column("seen", sa.JSON(), nullable=True))
    op.add_column("flags", sa.Column("for_all_staff", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.execute(
        "UPDATE flags SET for_all_staff = TRUE WHERE EXISTS ("
        "SELECT 1 FROM tasks t LEFT JOIN sittings s ON s.id = t.sitting_id WHERE t.id = flags.task_id"
        " AND s.quiz_id IS NULL AND t.person_id NOT IN (SELECT person_id FROM members WHERE role = 'student'))"
    )


def _stage_imports() -> None:
    details = ("name", "login", "email", "student_id", "lms_id", "section")
    op.create_table(
        "staged_members",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("new", sa.Boolean(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in details),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_staged_members_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("job", "person_id", name=op.f("pk_staged_members")),
    )
    op.create_index(op.f("ix_staged_members_person_id"), "staged_members", ["person_id"])


def _name_who_resolved_a_flag() -> None:
    with op.batch_alter_table("flags", table_kwargs={"sqlite_autoincrement": True}) as flags:
        flags.add_column(sa.Column("resolver_id", sa.Integer(), nullable=True))
        flags.create_foreign_key(op.f("fk_flags_resolver_id"), "people", ["resolver_id"], ["id"], ondelete="SET NULL")


def _meet_other_sites() -> None:
    def needed(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False) for name in names]

    def create(
        table: str,
        *columns: sa.Column[Any],
        owners: dict[str, str],
        key: Sequence[str] = (),
        unique: Sequence[str] = (),
        optional: str = "",
    ) -> None:
        """With no `key`, the table gets an id."""
        op.create_table(
            table,
            *needed(sa.Integer(), *([] if key else ["id"])),
            *(sa.Column(name, sa.Integer(), nullable=name == optional) for name in owners),
            *columns,
            *(
                sa.ForeignKeyConstraint([name], [f"{owner}.id"], name=op.f(f"fk_{table}_{name}"), ondelete="CASCADE")
                for name, owner in owners.items()
            ),
            sa.PrimaryKeyConstraint(*key or ["id"], name=op.f(f"pk_{table}")),
            *([sa.UniqueConstraint(*unique, name=op.f(f"uq_{table}_{'_'.join(unique)}"))] if unique else []),
            sqlite_autoincrement=not key,
        )
        for name in list(owners)[-1:]:
            op.create_index(op.f(f"ix_{table}_{name}"), table, [name])

    text, moment = sa.Text(), sa.DateTime()
    op.add_column("members", sa.Column("role_from_lms", sa.Boolean(), nullable=True))
    create(
        "identities",
        *needed(text, "issuer", "subject"),
        *needed(moment, "linked_at"),
        owners={"person_id": "people"},
        key=["issuer", "subject"],
    )
    create(
        "handshakes",
        *needed(text, "token_hash", "purpose"),
        *needed(sa.JSON(), "facts"),
        *needed(moment, "expires_at"),
        owners={},
        key=["token_hash"],
    )
    create("lti_keys", *needed(text, "private"), *needed(moment, "made_at"), sa.Column("retired_at", moment), owners={})
    create(
        "lti_platforms",
        *needed(text, "name", "issuer", "client_id", "deployment_id"),
        *needed(text, "auth_url", "token_url", "keys_url", "audience", "own_url"),
        *needed(sa.JSON(), "hosts"),
        *needed(sa.Boolean(), "trusted"),
        sa.Column("sender", text),
        sa.Column("busy_until", moment),
        owners={},
        unique=["issuer", "client_id", "deployment_id"],
    )
    create(
        "lti_courses",
        *needed(text, "context_id", "title", "columns_url", "members_url"),
        *needed(sa.JSON(), "scopes"),
        sa.Column("compare_at", moment),
        *needed(sa.Integer(), "failures"),
        *needed(text, "problem"),
        owners={"platform_id": "lti_platforms", "class_id": "classes"},
        unique=["platform_id", "context_id"],
    )
    create(
        "lti_members",
        *needed(text, "subject"),
        owners={"course_id": "lti_courses", "person_id": "people"},
        unique=["course_id", "subject"],
    )
    create(
        "lti_columns",
        *needed(text, "url"),
        owners={"course_id": "lti_courses", "quiz_id": "quizzes"},
        unique=["course_id", "url"],
        optional="quiz_id",
    )
    create(
        "lti_scores",
        sa.Column("accepted", text),
        sa.Column("tried", text),
        *needed(moment, "stamp"),
        *needed(sa.Boolean(), "settled"),
        *needed(sa.Integer(), "failures"),
        *needed(text, "problem"),
        sa.Column("retry_at", moment),
        owners={"column_id": "lti_columns", "member_id": "lti_members"},
        key=["column_id", "member_id"],
    )
