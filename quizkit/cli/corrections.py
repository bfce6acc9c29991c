"""Commands that regrade a class, list and reverse its corrections, and rebuild the summaries."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.printing import print_json, print_rows, print_table, warn
from quizkit.cli.shared import ClassSlug, Json
from quizkit.errors import Refused
from quizkit.phrases import counted

if TYPE_CHECKING:
    from quizkit.course.corrections.effects import AnswerChange, ScoreChange, Skipped
    from quizkit.course.corrections.proposals import Preview

commands = typer.Typer()
correction = typer.Typer(help="List a class's corrections, or reverse one.", no_args_is_help=True)

Apply = Annotated[bool, typer.Option("--apply", help="Make the changes. It needs --reason.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why. The students affected see it.")]


@commands.command()
def regrade(
    slug: ClassSlug,
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Templates or topics. Else all.")] = None,
    quiz: Annotated[str | None, typer.Option(metavar="ID", help="Only this quiz. Else all, and practice.")] = None,
    never_lower: Annotated[bool, typer.Option("--never-lower", help="No answer loses credit.")] = False,
    new_points: Annotated[
        bool, typer.Option("--points", help="Instead, give earlier attempts the present points of --quiz.")
    ] = False,
    apply: Apply = False,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Show whose scores would change under today's keys and tolerances. With --apply, change them."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.corrections import points, regrading
    from quizkit.course.people import classes
    from quizkit.course.quizzes import quizzes

    _require_reason(apply, reason)
    if new_points and (quiz is None or ids or never_lower):
        raise Refused("--points needs --quiz, and takes neither templates nor --never-lower.")
    with shared.campus() as campus:
        for problem in campus.catalogue.problems:
            warn(str(problem))
        taught = classes.find(campus, OPERATOR, slug)
        quiz_ids = {each.plan.id: each.id for each in quizzes.listed(campus, OPERATOR, taught.id)}
        if quiz is not None and quiz not in quiz_ids:
            raise Refused(f"{taught.slug} has no quiz {quiz!r}. See: quizkit quiz list {taught.slug}")
        if quiz and new_points:
            asked = (campus, OPERATOR, taught.id, quiz_ids[quiz])
            shown = points.apply(*asked, reason, seen=None) if apply else points.preview(*asked)
            _report(shown, apply, json, "Applied.")
            return
        wanted = regrading.Regrade(tuple(ids or ()), quiz_ids.get(quiz or ""), never_lower)
        if apply:
            shown = regrading.apply(campus, OPERATOR, taught.id, wanted, reason, seen=None)
        else:
            shown = regrading.preview(campus, OPERATOR, taught.id, wanted)
    _report(shown, apply, json, f"Applied. To reverse it, find its number with: quizkit correction list {taught.slug}")


@correction.command("list")
def list_corrections(slug: ClassSlug, json: Json = False) -> None:
    """Show the log, newest first."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.corrections import by_hand
    from quizkit.course.people import classes

    with shared.campus() as campus:
        taught = classes.find(campus, OPERATOR, slug)
        entries = by_hand.log(campus, OPERATOR, taught.id)
    times = [entry.at.astimezone(taught.zone).isoformat(timespec="minutes") for entry in entries]
    # A change of points touches no grade. Its subject gives the number of attempts instead.
    affected = [None if entry.kind == "points" else entry.students for entry in entries]
    rows = [
        (entry.id, time, entry.kind, entry.subject, students, entry.by, entry.reversed, entry.reason)
        for entry, time, students in zip(entries, times, affected, strict=True)
    ]
    print_rows(("number", "time", "kind", "subject", "students", "by", "reversed", "reason"), rows, json=json)


@correction.command()
def reverse(
    slug: ClassSlug,
    number: Annotated[int, typer.Argument(metavar="NUMBER", min=1, max=2**31 - 1, help="Its number in the list.")],
    apply: Apply = False,
    reason: Reason = "",
    json: Json = False,
) -> None:
    """Show whose scores would change if a correction were reversed. With --apply, reverse it."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.corrections import by_hand
    from quizkit.course.people import classes

    _require_reason(apply, reason)
    with shared.campus() as campus:
        asked = (campus, OPERATOR, classes.find(campus, OPERATOR, slug).id, by_hand.Reversal(number))
        shown = by_hand.apply(*asked, reason, seen=None) if apply else by_hand.preview(*asked)
    _report(shown, apply, json, f"Correction {number} is reversed.")


@commands.command("rebuild-summaries")
def rebuild_summaries() -> None:
    """Work out again, from the stored answers and grades, the summaries that scores and results are read from."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.work import summaries

    with shared.campus() as campus:
        typer.echo(f"Rebuilt the summaries of {counted(summaries.rebuild(campus, OPERATOR), 'answered question')}.")


def _require_reason(apply: bool, reason: str) -> None:
    if apply and not reason.strip():
        raise Refused('Say why with --reason, as in --reason "The key left out the prior."')


def _report(shown: "Preview", applied: bool, json: bool, done: str) -> None:
    if json:
        lists = {name: [_as_json(row) for row in rows] for name, rows in vars(shown.effects).items()}
        print_json({"applied": applied and not shown.empty, **lists, "notes": shown.notes})
    else:
        _print(shown, applied, done)


def _as_json(row: "ScoreChange | AnswerChange | Skipped") -> dict[str, object]:
    fields = asdict(row)
    points = {name: float(fields[name]) for name in ("before", "after", "possible") if name in fields}
    return {**fields.pop("whose"), **fields, **points}


def _print(shown: "Preview", applied: bool, done: str) -> None:
    for title, header, rows in shown.effects.tables():
        typer.echo(f"{title}:")
        print_table(header, rows)
        typer.echo()
    for note in shown.notes:
        typer.echo(note)
    if shown.empty:
        typer.echo("There is nothing to change.")
    elif applied:
        typer.echo(done)
    else:
        typer.echo("Nothing has changed yet. To apply this, add --apply --reason TEXT.")
