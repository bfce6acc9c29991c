"""Commands for accounts and classes."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.shared import ClassSlug, Json
from quizkit.phrases import counted

user = typer.Typer(help="Add people, set their roles and reset their passwords.", no_args_is_help=True)
classes = typer.Typer(help="Create, copy, list, rename and archive classes.", no_args_is_help=True)


class Given(StrEnum):
    """The roles that can be given."""

    STUDENT = "student"
    STAFF = "staff"
    INSTRUCTOR = "instructor"


Login = Annotated[str, typer.Argument(metavar="LOGIN", help="A username or an email address.")]
InClass = Annotated[str | None, typer.Option("--class", metavar="CLASS", help="Give the role in this class.")]


@user.command("add")
def add_user(
    login: Login,
    name: Annotated[str, typer.Option(help="The name shown to staff.")] = "",
    role: Annotated[Given, typer.Option(case_sensitive=False)] = Given.STUDENT,
    in_class: InClass = None,
) -> None:
    """Add an account. The password is asked for, or read from standard input."""
    from quizkit.course.access import OPERATOR, Role
    from quizkit.course.people import accounts, classes

    with shared.campus() as campus:
        joined = classes.find(campus, OPERATOR, in_class) if in_class else None
        person = accounts.add(
            campus, OPERATOR, login, name or login, _password(), Role.STUDENT if joined else Role(role)
        )
        if joined:
            classes.set_role(campus, OPERATOR, joined.id, login, Role(role))
    typer.echo(f"Added {person.login} as {role} {f'in {joined.slug}' if joined else 'on this server'}.")


@user.command("role")
def set_role(
    login: Login, role: Annotated[Given, typer.Argument(case_sensitive=False)], in_class: InClass = None
) -> None:
    """Set a role in a class, or else on the server, where an instructor can create classes."""
    from quizkit.course.access import OPERATOR, Role
    from quizkit.course.people import accounts, classes

    with shared.campus() as campus:
        if in_class:
            classes.set_role(campus, OPERATOR, classes.find(campus, OPERATOR, in_class).id, login, Role(role))
        else:
            accounts.set_server_role(campus, OPERATOR, login, Role(role))
    typer.echo(f"{login} is now {role} {f'in {in_class}' if in_class else 'on this server'}.")


@user.command("password")
def set_password(login: Login) -> None:
    """Set a new password, and sign the account out everywhere."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import accounts

    with shared.campus() as campus:
        accounts.set_password(campus, OPERATOR, login, _password())
    typer.echo(f"The password of {login} is changed.")


@user.command("link")
def entry_link(
    login: Login,
    url: Annotated[str, typer.Option(metavar="ADDRESS", help="The server's address.")] = "http://127.0.0.1:8501",
) -> None:
    """Print a one-time link that signs an account in, even where passwords are switched off."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.rosters import links

    with shared.campus() as campus:
        token = links.entry_link(campus, OPERATOR, login)
    typer.echo(f"This link signs {login} in once, within {links.LIFE['entry'].seconds // 60} minutes:")
    typer.echo(url.rstrip("/") + links.path(token))


@user.command("unlink")
def unlink(login: Login) -> None:
    """Stop every other site from signing an account in, and sign it out everywhere."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import identities

    with shared.campus() as campus:
        issuers = identities.unlink_all(campus, OPERATOR, login)
    typer.echo(f"{login} is no longer linked to {' or '.join(issuers)}. To let them in: quizkit user link {login}")


@user.command("list")
def list_users(json: Json = False) -> None:
    """List the accounts."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import accounts

    with shared.campus() as campus:
        everyone = accounts.everyone(campus, OPERATOR)
    shared.print_rows(("login", "name", "role"), [(each.login, each.name, each.role) for each in everyone], json=json)


@classes.command("create")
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


@classes.command("copy")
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
        shared.warn(caution)


@classes.command("rename")
def rename_class(slug: ClassSlug, title: Annotated[str, typer.Argument(metavar="TITLE")]) -> None:
    """Change the title that people see. The short name stays."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes

    with shared.campus() as campus:
        found = classes.find(campus, OPERATOR, slug)
        title = classes.rename(campus, OPERATOR, found.id, title)
    typer.echo(f"The title of {found.slug} is now “{title}”.")


@classes.command("archive")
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


@classes.command("list")
def list_classes(json: Json = False) -> None:
    """List the classes."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes

    with shared.campus() as campus:
        found = classes.mine(campus, OPERATOR)
    rows = [(each.slug, each.title, str(each.zone), each.join_code, each.archived) for each in found]
    shared.print_rows(("slug", "title", "timezone", "code", "archived"), rows, json=json)


def _password() -> str:
    """Never an option, which other users of the machine could read in its list of processes."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().rstrip("\r\n")
