"""`quizkit quiz`: commands for assigned quizzes."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.printing import print_rows
from quizkit.cli.shared import ClassSlug, Json
from quizkit.phrases import counted

if TYPE_CHECKING:
    from quizkit.course.campus import Campus
    from quizkit.course.people.classes import Class
    from quizkit.course.quizzes.quizzes import Quiz

commands = typer.Typer(help="Import and list a class's quizzes.", no_args_is_help=True)


@commands.command("import")
def import_quiz(
    slug: ClassSlug,
    file: Annotated[list[Path], typer.Argument(metavar="FILE...", help="One or more TOML quiz files.")],
    json: Json = False,
) -> None:
    """Add quizzes, or replace those with the same ids. If any file is wrong, nothing changes.

    Attempts under way keep their questions and take the new times. If that takes time from any, it warns, and at a
    terminal it asks first.
    """
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.quizzes import quiz_files, quizzes

    contents = [(str(path), _content(path)) for path in file]
    with shared.campus() as campus:
        taught = classes.find(campus, OPERATOR, slug)
        plans = quiz_files.read_all(contents, campus.catalogue, taught.zone)
        try:
            saved = quizzes.save_all(campus, OPERATOR, taught.id, plans, warn=True)
        except quizzes.TakesTime as warning:
            typer.echo(warning, err=True)
            if sys.stdin.isatty():
                typer.confirm(f"Save {', '.join(plan.id for plan in plans)}?", abort=True, err=True)
            saved = quizzes.save_all(campus, OPERATOR, taught.id, plans)
        if not json:
            typer.echo("\n\n".join(_report(campus, taught, each) for each in saved))
    if json:
        list_quizzes(slug, json=True)


def _content(path: Path) -> bytes:
    from quizkit.course.quizzes.quiz_plan import MAX_FILE_BYTES

    with path.open("rb") as stream:
        return stream.read(MAX_FILE_BYTES + 1)


def _report(campus: "Campus", taught: "Class", saved: "Quiz") -> str:
    from quizkit.course import times
    from quizkit.course.access import OPERATOR
    from quizkit.course.answering import reopening
    from quizkit.course.corrections import points
    from quizkit.course.quizzes import exposure, timetable
    from quizkit.course.rosters import sectioning

    plan = saved.plan
    said = timetable.of(plan, taught.zone, campus.now())
    said.cautions.extend(sectioning.cautions(campus, OPERATOR, taught.id, plan))
    said.cautions.extend(exposure.cautions(plan, campus.catalogue))
    if ran_out := reopening.offered(campus, OPERATOR, saved.id):
        count = counted(len(ran_out), "attempt")
        said.cautions.append(f"{count} ran out before more time was given, and can be reopened in Quiz builder.")
    if not points.preview(campus, OPERATOR, taught.id, saved.id).empty:
        command = f"quizkit regrade {taught.slug} --quiz {plan.id} --points"
        said.cautions.append(f"Attempts already begun have other points. To give them these, see: {command}")
    due = f", due {times.shown(plan.due, taught.zone)}" if plan.due else ""
    first = f"Saved {plan.id} in {taught.slug}: {counted(plan.length, 'question')}{due}."
    return "\n".join([first, *said.sentences, *said.cautions])


@commands.command("list")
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
    print_rows(("id", "title", "opens", "due", "questions"), rows, json=json)
