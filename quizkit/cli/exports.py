"""`quizkit export gradebook` and `responses`."""

from enum import StrEnum
from typing import Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.printing import warn
from quizkit.cli.shared import ClassSlug, Out
from quizkit.errors import Refused

commands = typer.Typer()


class Layout(StrEnum):
    PLAIN = "plain"
    CANVAS = "canvas"
    MOODLE = "moodle"
    BLACKBOARD = "blackboard"
    BRIGHTSPACE = "brightspace"


@commands.command("gradebook")
def export_gradebook(
    slug: ClassSlug,
    out: Out,
    layout: Annotated[Layout, typer.Option(case_sensitive=False, help="The LMS that will import it.")] = Layout.PLAIN,
    active_only: Annotated[bool, typer.Option("--active-only", help="Leave out inactive students.")] = False,
    section: Annotated[str | None, typer.Option(help="Only the students of this section.")] = None,
) -> None:
    """Write every student's quiz scores as CSV. A blank is a quiz not handed in."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.reports import gradebook
    from quizkit.course.rosters import sectioning
    from quizkit.lms import gradebooks

    with shared.campus() as campus:
        class_id = classes.find(campus, OPERATOR, slug).id
        book = gradebook.of_class(campus, OPERATOR, class_id, active_only=active_only, section=section)
        if section is not None and not book.lines:
            known = ", ".join(filter(None, sectioning.sizes(campus, OPERATOR, class_id))) or "none"
            raise Refused(f"No student is in the section {section!r}. The class's sections are: {known}.")
    sheet = gradebooks.LAYOUTS[layout](book)
    out.write_bytes(sheet.content())
    typer.echo(f"Wrote the gradebook to {out}.")
    for warning in sheet.warnings:
        warn(warning)


@commands.command("responses")
def export_responses(
    out: Out,
    slug: Annotated[str | None, typer.Argument(metavar="[CLASS]", help="With none, everyone's, guests' too.")] = None,
) -> None:
    """Write a CSV row for each answer: who, the template and its draws, the text, its grade and the time."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.reports import responses
    from quizkit.lms.responses import chunks

    with shared.campus() as campus:
        rows = responses.stream(campus, OPERATOR, None if slug is None else classes.find(campus, OPERATOR, slug).id)
        with out.open("wb") as file:
            file.writelines(chunks(rows))
    typer.echo(f"Wrote the responses to {out}.")
