"""`quizkit lti`: commands that register an LMS, and look after the keys with which quizkit signs."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.printing import print_rows
from quizkit.cli.shared import Json, Yes
from quizkit.phrases import counted

commands = typer.Typer(help="Connect an LMS by LTI 1.3.", no_args_is_help=True)


class Vendor(StrEnum):
    CANVAS = "canvas"
    MOODLE = "moodle"
    BLACKBOARD = "blackboard"
    BRIGHTSPACE = "brightspace"
    OTHER = "other"


_TRUST = "Let the LMS's email addresses claim roster places. Only if its users cannot choose their own."

Kind = Annotated[Vendor, typer.Argument(metavar="KIND", case_sensitive=False, help=f"One of {', '.join(Vendor)}.")]
Lms = Annotated[str, typer.Argument(metavar="LMS", help="The LMS's address, such as https://lms.example.edu.")]
OwnUrl = Annotated[
    str, typer.Option("--url", metavar="URL", help="quizkit's address, such as https://quiz.example.edu.")
]
Hosts = Annotated[
    list[str] | None, typer.Option("--host", metavar="URL", help="A further host of the LMS. Repeatable.")
]
Trust = Annotated[bool, typer.Option("--trust-email", help=_TRUST)]
PlatformNumber = Annotated[
    int, typer.Argument(metavar="NUMBER", min=1, max=10**9, help="As `quizkit lti list` shows it.")
]
UnusualUrl = Annotated[str, typer.Option(metavar="URL", help="If it is not the usual one for this kind of LMS.")]


@commands.command()
def invite(kind: Kind, lms: Lms, own: OwnUrl, hosts: Hosts = None, trusted: Trust = False) -> None:
    """Print a one-time link with which an LMS registers itself (Dynamic Registration)."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.lti import platforms
    from quizkit.lms.lti import vendors, vocabulary

    invitation = vendors.VENDORS[kind].invitation(lms, own, hosts or [], trusted)
    with shared.campus() as campus:
        token = platforms.invite(campus, OPERATOR, invitation)
    days = platforms.INVITATION_LIFE.days
    typer.echo(f"Give this to the administrator of {lms}. It works once, within {days} days.", err=True)
    typer.echo(f"{invitation.own_url}{vocabulary.REGISTER}?token={token}")


@commands.command()
def settings(kind: Kind, own: OwnUrl) -> None:
    """Print what to paste into an LMS, to register quizkit there by hand."""
    from quizkit.course.lti import addresses
    from quizkit.lms.lti import vendors

    own = addresses.origin(own)
    typer.echo("\n".join(vendors.VENDORS[kind].steps(own)))
    more = " --auth-url URL --token-url URL --keys-url URL" if kind is Vendor.OTHER else ""
    typer.echo(f"\nThen run:\n  quizkit lti add {kind} LMS --url {own} --client-id ID --deployment-id ID{more}")


@commands.command()
def add(
    kind: Kind,
    lms: Lms,
    own: OwnUrl,
    client_id: Annotated[str, typer.Option(metavar="ID", help="As the LMS shows it.")],
    deployment_id: Annotated[str, typer.Option(metavar="ID", help="As the LMS shows it.")],
    issuer: UnusualUrl = "",
    auth_url: UnusualUrl = "",
    token_url: UnusualUrl = "",
    keys_url: UnusualUrl = "",
    audience: UnusualUrl = "",
    hosts: Hosts = None,
    trusted: Trust = False,
) -> None:
    """Register an LMS by hand, with the ids that it gave."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.lti import platforms
    from quizkit.lms.lti import vendors

    given = {"issuer": issuer, "auth_url": auth_url, "token_url": token_url, "keys_url": keys_url, "audience": audience}
    platform = vendors.VENDORS[kind].platform(lms, own, client_id.strip(), deployment_id.strip(), given, hosts or [])
    with shared.campus() as campus:
        added = platforms.add(campus, OPERATOR, replace(platform, trusted=trusted))
    typer.echo(f"Registered {added.issuer} under the number {added.id}. Its hosts are {', '.join(added.hosts)}.")


@commands.command("list")
def list_platforms(json: Json = False) -> None:
    """List the registered LMSs."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.lti import platforms

    with shared.campus() as campus:
        rows = [
            (each.id, each.issuer, each.client_id, each.deployment_id, each.trusted, linked, " ".join(each.hosts))
            for each, linked in platforms.listed(campus, OPERATOR)
        ]
    names = ("number", "issuer", "client_id", "deployment_id", "trusts_email", "courses", "hosts")
    print_rows(names, rows, json=json)


@commands.command()
def deploy(number: PlatformNumber, deployment_id: Annotated[str, typer.Argument(metavar="DEPLOYMENT")]) -> None:
    """Accept a further deployment of a registered LMS, or its first."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.lti import platforms

    with shared.campus() as campus:
        deployed = platforms.add_deployment(campus, OPERATOR, number, deployment_id)
    typer.echo(f"The deployment {deployed.deployment_id} is registered under the number {deployed.id}.")


@commands.command()
def change(
    number: PlatformNumber,
    hosts: Hosts = None,
    trusted: Annotated[bool | None, typer.Option("--trust-email/--no-trust-email", help=_TRUST)] = None,
) -> None:
    """Allow further hosts of an LMS, or change whether its email addresses are trusted."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.lti import platforms

    with shared.campus() as campus:
        now = platforms.amend(campus, OPERATOR, number, trusted=trusted, hosts=hosts or [])
    typer.echo(f"Its hosts are {', '.join(now.hosts)}. Its email addresses are {'' if now.trusted else 'not '}trusted.")


@commands.command()
def remove(number: PlatformNumber, yes: Yes = False) -> None:
    """Forget an LMS and unlink its courses. Classes, people and their work stay."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.lti import platforms

    with shared.campus() as campus:
        for each, linked in platforms.listed(campus, OPERATOR):
            if each.id == number and not yes:
                typer.confirm(f"Forget {each.issuer}, and unlink {counted(linked, 'course')}?", abort=True)
        platforms.remove(campus, OPERATOR, number)
    typer.echo(f"Removed the LMS number {number}.")


@commands.command("rotate-key")
def rotate_key(
    revoke: Annotated[bool, typer.Option("--revoke", help="Stop publishing the old keys at once.")] = False,
) -> None:
    """Sign with a new key. The server may go on running."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.lti import keys

    with shared.campus() as campus:
        new = keys.rotate(campus, OPERATOR, revoke=revoke)
    old = "No older key is published." if revoke else f"An older one stays published for {keys.OVERLAP.days} days."
    typer.echo(f"quizkit now signs with the key {new}. {old}")
