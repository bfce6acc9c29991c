"""`quizkit roster`: commands for rosters and claim links."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.printing import print_rows
from quizkit.cli.shared import ClassSlug, Json, Out, Yes
from quizkit.errors import Refused
from quizkit.phrases import counted

commands = typer.Typer(help="Import and list a class's students.", no_args_is_help=True)


@commands.command("import")
def import_roster(
    slug: ClassSlug,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, TSV or xlsx: an LMS's export, or a plain list.")],
    preview: Annotated[bool, typer.Option("--preview", help="Say what would change, and change nothing.")] = False,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FACT=HEADING",
            help='Read a fact from another column, as in email="Campus Email", email=3, or email= for none. The facts '
            "are name, first-name, last-name, email, login, student-id, canvas-id, section, role and status.",
        ),
    ] = None,
    deactivate: Annotated[
        bool, typer.Option("--deactivate-missing", help="Mark as inactive the students whom the file no longer lists.")
    ] = False,
    json: Annotated[bool, typer.Option("--json", help="Print the roster as it then stands, as JSON.")] = False,
) -> None:
    """Add and update students, all or nothing. A file can have up to 100,000 rows and 25 MB."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.rosters import enrolment
    from quizkit.lms import rosters

    with file.open("rb") as stream:
        table = rosters.RosterTable(stream.read(rosters.MAX_BYTES + 1))
    used = table.choose(column or [])
    reading = "\n".join(table.describe(used))
    if table.header:
        reading += '\nTo choose otherwise, add for example --column email="HEADING".'
    try:
        listed = table.roster(used)
    except Refused as error:
        raise Refused(f"{error}\n{reading}" if table.header else str(error)) from None
    with shared.campus() as campus:
        taught = classes.find(campus, OPERATOR, slug)
        if preview:
            changes = enrolment.preview(campus, OPERATOR, taught.id, listed)
        else:
            changes = enrolment.apply(campus, OPERATOR, taught.id, listed, deactivate_missing=deactivate)
    report = partial(typer.echo, err=json)
    report(f"{'Would import' if preview else 'Imported'} into {taught.slug}: {changes.summary}.")
    report(reading)
    for warning in changes.warnings:
        report(f"Warning: {warning}")
    for number, reason in changes.skipped.items():
        report(f"Skipped row {number}: {reason}.")
    for place in changes.left:
        report(f"No longer enrolled, so marked inactive: {place.label}.")
    fate = "so marked inactive" if deactivate else "and still active without --deactivate-missing"
    for place in changes.missing:
        report(f"Not in this file, {fate}: {place.label}.")
    if changes.added and not preview:
        report(f"For their claim links: quizkit roster links {taught.slug} --url ADDRESS --out links.csv")
    if json:
        list_roster(slug, json=True)


@commands.command("list")
def list_roster(slug: ClassSlug, json: Json = False) -> None:
    """List a class's students, inactive ones too."""
    from quizkit.course.access import OPERATOR, Role
    from quizkit.course.people import classes
    from quizkit.course.rosters import enrolment

    with shared.campus() as campus:
        everyone = enrolment.everyone(campus, OPERATOR, classes.find(campus, OPERATOR, slug).id)
    rows = [
        (who.name, place.login, who.email, who.student_id, who.section, place.active, place.account is not None)
        for place in everyone
        if place.role is Role.STUDENT
        for who in [place.details]
    ]
    print_rows(("name", "login", "email", "student_id", "section", "active", "claimed"), rows, json=json)


@commands.command("merge")
def merge_twins(
    slug: ClassSlug,
    twin: Annotated[str, typer.Argument(metavar="TWIN", help="The other place's login, email address or student id.")],
    into: Annotated[str, typer.Option(metavar="LOGIN", help="The account that the student will go on using.")],
    yes: Yes = False,
) -> None:
    """Make one place of a student's two, keeping every grade, extension and extra time."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.rosters import enrolment, privacy, twins

    with shared.campus() as campus:
        class_id, kept_id = classes.find(campus, OPERATOR, slug).id, privacy.account(campus, OPERATOR, into).id
        twin_id = enrolment.find(campus, OPERATOR, class_id, twin, besides=kept_id).person_id
        merger = twins.preview(campus, OPERATOR, class_id, twin_id, kept_id)
        if not yes:
            typer.confirm("\n".join([merger.question, *merger.consequences, "Go on?"]), abort=True)
        twins.merge(campus, OPERATOR, class_id, twin_id, kept_id)
    typer.echo(f"Merged {merger.twin.label} into the account {merger.kept.account}.")


@commands.command("links")
def write_links(
    slug: ClassSlug,
    out: Out,
    url: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where students reach quizkit.")
    ] = "http://localhost:8501",
) -> None:
    """Write a one-time link for each student who has not yet claimed their place."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.rosters import enrolment
    from quizkit.lms import rosters

    if not url.lower().startswith(("http://", "https://")):
        raise Refused(f"{url!r} is not a web address. Give one such as https://quiz.example.edu.")
    with shared.campus() as campus:
        links = enrolment.claim_links(campus, OPERATOR, classes.find(campus, OPERATOR, slug).id)
    out.touch(mode=0o600)  # whoever reads a link can take the place
    out.write_bytes(rosters.links_file(links, url))
    typer.echo(f"Wrote {counted(len(links), 'link')} to {out}. Send each student only their own.")
