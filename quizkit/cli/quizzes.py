"""Commands for assigned quizzes."""

import sys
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
    """Add a quiz, or replace the one with the same id. Attempts under way keep their questions and take the new times.

    If that takes time from any, it warns, and at a terminal it asks first.
    """
    from quizkit.course import times
    from quizkit.course.access import OPERATOR
    from quizkit.course.answering import reopening
    from quizkit.course.corrections import points
    from quizkit.course.people import classes
    from quizkit.course.quizzes import quiz_plan, quizzes, timetable

    with file.open("rb") as stream:
        plan = quiz_plan.read_quiz_file(stream.read(quiz_plan.MAX_FILE_BYTES + 1))
    with shared.campus() as campus:
        taught = classes.find(campus, OPERATOR, slug)
        try:
            saved = quizzes.save(campus, OPERATOR, taught.id, plan, warn=True)
        except quizzes.TakesTime as warning:
            typer.echo(warning, err=True)
            if sys.stdin.isatty():
                typer.confirm(f"Save {plan.id}?", abort=True, err=True)
            saved = quizzes.save(campus, OPERATOR, taught.id, plan)
        said = timetable.of(plan := saved.plan, taught.zone, campus.now())
        if ran_out := reopening.offered(campus, OPERATOR, saved.id):
            count = counted(len(ran_out), "attempt")
            said.cautions.append(f"{count} ran out before more time was given, and can be reopened in Quiz builder.")
        if not points.preview(campus, OPERATOR, taught.id, saved.id).empty:
            command = f"quizkit regrade {taught.slug} --quiz {plan.id} --points"
            said.cautions.append(f"Attempts already begun have other points. To give them these, see: {command}")
    if json:
        list_quizzes(slug, json=True)
        return
    due = f", due {times.shown(plan.due, taught.zone)}" if plan.due else ""
    typer.echo(f"Saved {plan.id} in {taught.slug}: {counted(plan.length, 'question')}{due}.")
    typer.echo("\n".join(said.sentences + said.cautions))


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
