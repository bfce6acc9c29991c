"""The command that regrades a class."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.shared import ClassSlug, Json
from quizkit.errors import Refused

if TYPE_CHECKING:
    from quizkit.course.corrections.effects import AnswerChange, ScoreChange, Skipped
    from quizkit.course.corrections.proposals import Preview

commands = typer.Typer()


@commands.command()
def regrade(
    slug: ClassSlug,
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Templates or topics. Else all.")] = None,
    quiz: Annotated[str | None, typer.Option(metavar="ID", help="Only this quiz. Else all, and practice.")] = None,
    never_lower: Annotated[bool, typer.Option("--never-lower", help="No answer loses credit.")] = False,
    apply: Annotated[bool, typer.Option("--apply", help="Make the changes. It needs --reason.")] = False,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. The students affected see it.")] = "",
    json: Json = False,
) -> None:
    """Show whose scores would change under today's keys and tolerances. With --apply, change them."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.corrections import regrading
    from quizkit.course.people import classes
    from quizkit.course.quizzes import quizzes

    if apply and not reason.strip():
        raise Refused('Say why with --reason, as in --reason "The key left out the prior."')
    with shared.campus() as campus:
        for problem in campus.catalogue.problems:
            shared.warn(str(problem))
        taught = classes.find(campus, OPERATOR, slug)
        held = {each.plan.id: each.id for each in quizzes.listed(campus, OPERATOR, taught.id)}
        if quiz is not None and quiz not in held:
            raise Refused(f"{taught.slug} has no quiz {quiz!r}. See: quizkit quiz list {taught.slug}")
        wanted = regrading.Regrade(tuple(ids or ()), held.get(quiz or ""), never_lower)
        if apply:
            shown = regrading.apply(campus, OPERATOR, taught.id, wanted, reason, seen=None)
        else:
            shown = regrading.preview(campus, OPERATOR, taught.id, wanted)
    if json:
        lists = {name: [_plain(row) for row in rows] for name, rows in vars(shown.effects).items()}
        shared.print_json({"applied": apply and not shown.empty, **lists, "notes": shown.notes})
    else:
        _print(shown, apply)


def _plain(row: "ScoreChange | AnswerChange | Skipped") -> dict[str, object]:
    fields = asdict(row)
    points = {name: float(fields[name]) for name in ("before", "after", "possible") if name in fields}
    return {**fields.pop("whose"), **fields, **points}


def _print(shown: "Preview", applied: bool) -> None:
    for title, header, rows in shown.effects.tables():
        typer.echo(f"{title}:")
        shared.print_table(header, rows)
        typer.echo()
    for note in shown.notes:
        typer.echo(note)
    if shown.empty:
        typer.echo("There is nothing to change.")
    elif applied:
        typer.echo("Applied. An instructor can reverse it under Grades, Corrections.")
    else:
        typer.echo("Nothing has changed yet. To apply this, add --apply --reason TEXT.")
