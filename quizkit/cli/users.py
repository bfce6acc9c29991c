"""`quizkit user`: commands for accounts."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.printing import print_rows
from quizkit.cli.shared import Json

commands = typer.Typer(help="Add people, set their roles and reset their passwords.", no_args_is_help=True)


class GivenRole(StrEnum):
    """The roles that can be given."""

    STUDENT = "student"
    STAFF = "staff"
    INSTRUCTOR = "instructor"


Login = Annotated[str, typer.Argument(metavar="LOGIN", help="A username or an email address.")]
InClass = Annotated[str | None, typer.Option("--class", metavar="CLASS", help="Give the role in this class.")]


@commands.command("add")
def add_user(
    login: Login,
    name: Annotated[str, typer.Option(help="The name shown to staff.")] = "",
    role: Annotated[GivenRole, typer.Option(case_sensitive=False)] = GivenRole.STUDENT,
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


@commands.command("role")
def set_role(
    login: Login, role: Annotated[GivenRole, typer.Argument(case_sensitive=False)], in_class: InClass = None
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


@commands.command("password")
def set_password(login: Login) -> None:
    """Set a new password, and sign the account out everywhere."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import accounts

    with shared.campus() as campus:
        accounts.set_password(campus, OPERATOR, login, _password())
    typer.echo(f"The password of {login} is changed.")


@commands.command("link")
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


@commands.command("unlink")
def unlink(login: Login) -> None:
    """Stop every other site from signing an account in, and sign it out everywhere."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import identities

    with shared.campus() as campus:
        issuers = identities.unlink_all(campus, OPERATOR, login)
    typer.echo(f"{login} is no longer linked to {' or '.join(issuers)}. To let them in: quizkit user link {login}")


@commands.command("list")
def list_users(json: Json = False) -> None:
    """List the accounts."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import accounts

    with shared.campus() as campus:
        everyone = accounts.everyone(campus, OPERATOR)
    print_rows(("login", "name", "role"), [(each.login, each.name, each.role) for each in everyone], json=json)


def _password() -> str:
    """Never an option, which other users of the machine could read in its list of processes."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().rstrip("\r\n")
