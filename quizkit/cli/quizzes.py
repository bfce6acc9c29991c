"""Commands for assigned quizzes."""

from pathlib import Path
from typing import Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.shared import ClassSlug, Json
from quizkit.phrases import counted

quiz = typer.Typer(help="Import and list a class's quizzes.", no_args_is_help=True)


@quiz.command("import")
def import_quiz(
    slug: ClassSlug, file: Annotated[Path, typer.Argument(metavar="FILE", help="A TOML quiz file.")], json: Json = False
) -> None:
    """Add a quiz, or replace the one with the same id. Attempts already begun do not change."""
    from quizkit.course import times
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.quizzes import quiz_plan, quizzes

    with file.open("rb") as stream:
        plan = quiz_plan.read_quiz_file(stream.read(quiz_plan.MAX_FILE_BYTES + 1))
    with shared.campus() as campus:
        taught = classes.find(campus, OPERATOR, slug)
        plan = quizzes.save(campus, OPERATOR, taught.id, plan).plan
    if json:
        list_quizzes(slug, json=True)
        return
    due = f", due {times.shown(plan.due, taught.zone)}" if plan.due else ""
    typer.echo(f"Saved {plan.id} in {taught.slug}: {counted(plan.length, 'question')}{due}.")


@quiz.command("list")
def list_quizzes(slug: ClassSlug, json: Json = False) -> None:
    """List a class's quizzes, with times in its zone."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.quizzes import quizzes

    with shared.campus() as campus:
        taught = classes.find(campus, OPERATOR, slug)
        plans = [each.plan for each in quizzes.listed(campus, OPERATOR, taught.id)]
    rows = [
        (
            plan.id,
            plan.title,
            *(at and at.astimezone(taught.zone).isoformat() for at in (plan.opens, plan.due)),
            plan.length,
        )
        for plan in plans
    ]
    shared.print_rows(("id", "title", "opens", "due", "questions"), rows, json=json)
