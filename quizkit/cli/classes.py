"""`quizkit class`: commands for classes."""

from typing import Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.printing import print_rows, warn
from quizkit.cli.shared import ClassSlug, Json
from quizkit.phrases import counted

commands = typer.Typer(help="Create, copy, list, rename and archive classes.", no_args_is_help=True)


@commands.command("create")
def create_class(
    slug: ClassSlug,
    title: Annotated[str, typer.Option(help="The name that students see.")] = "",
    timezone: Annotated[str, typer.Option(metavar="ZONE", help="Such as Europe/London.")] = "UTC",
) -> None:
    """Create a class, and print the code that students join it with."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes

    with shared.campus() as campus:
        created = classes.create(campus, OPERATOR, slug, title=title, timezone=timezone)
    typer.echo(f"Created {created.slug}, in {created.zone}. Students join with the code {created.join_code}.")
    typer.echo(f"To give it an instructor: quizkit user role LOGIN instructor --class {created.slug}")


@commands.command("copy")
def copy_class(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The short name of the class to copy.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="A short name for the new class.")],
    shift_weeks: Annotated[int, typer.Option(metavar="N", help="Move every date by this many weeks.")] = 0,
    title: Annotated[str, typer.Option(help="The name that students see. Else the old class's.")] = "",
) -> None:
    """Make next term's class: the same syllabus and quizzes, and no people. Dates keep their local time of day."""
    from quizkit.course import next_term
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes

    with shared.campus() as campus:
        found = classes.find(campus, OPERATOR, old)
        copied = next_term.copy(campus, OPERATOR, found.id, new, shift_weeks, title)
    made, count = copied.made, counted(len(copied.plans), "quiz", "quizzes")
    typer.echo(
        f"Copied {found.slug} to {made.slug}, with its syllabus and {count}. {next_term.shift_in_words(shift_weeks)}"
    )
    typer.echo(f"Its title is “{made.title}”. Students join with the code {made.join_code}.")
    typer.echo(f"To give it an instructor: quizkit user role LOGIN instructor --class {made.slug}")
    for caution in copied.cautions:
        warn(caution)


@commands.command("rename")
def rename_class(slug: ClassSlug, title: Annotated[str, typer.Argument(metavar="TITLE")]) -> None:
    """Change the title that people see. The short name stays."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes

    with shared.campus() as campus:
        found = classes.find(campus, OPERATOR, slug)
        title = classes.rename(campus, OPERATOR, found.id, title)
    typer.echo(f"The title of {found.slug} is now “{title}”.")


@commands.command("archive")
def archive_class(
    slug: ClassSlug, undo: Annotated[bool, typer.Option("--undo", help="Bring the class back.")] = False
) -> None:
    """Close a class to new students and new attempts. Nothing is deleted."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes

    with shared.campus() as campus:
        found = classes.find(campus, OPERATOR, slug)
        classes.set_archived(campus, OPERATOR, found.id, not undo)
    way_back = f"To bring it back: quizkit class archive {found.slug} --undo"
    typer.echo(f"Brought back {found.slug}." if undo else f"Archived {found.slug}. {way_back}")


@commands.command("list")
def list_classes(json: Json = False) -> None:
    """List the classes."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes

    with shared.campus() as campus:
        found = classes.mine(campus, OPERATOR)
    rows = [(each.slug, each.title, str(each.zone), each.join_code, each.archived) for each in found]
    print_rows(("slug", "title", "timezone", "code", "archived"), rows, json=json)
