"""The command that runs the web app."""

import os
import runpy
import socket
from typing import Annotated

import typer

from quizkit import bundled, switches
from quizkit.authoring import folders
from quizkit.cli import shared
from quizkit.errors import Refused

commands = typer.Typer()


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8501,
    no_guests: Annotated[
        bool, typer.Option("--no-guests", help="Require an account. Else QUIZKIT_GUESTS=off.")
    ] = False,
    no_shipped: Annotated[
        bool, typer.Option("--no-shipped", help="Serve only the course's own exercises. Else QUIZKIT_SHIPPED=off.")
    ] = False,
) -> None:
    """Run the web app."""
    from quizkit.lms import openid

    if no_shipped:
        os.environ[folders.SWITCH] = "off"
    # Try the settings, the database, the exercises and the port first, while a failure can still be one sentence.
    switches.ways_in()
    openid.from_environment()
    with shared.campus() as campus:
        campus.shelf.current()
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise Refused(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    os.environ.update(QUIZKIT_DB=shared.db_target(), QUIZKIT_EXERCISES=str(shared.course_folder() or ""))
    if no_guests:
        os.environ["QUIZKIT_GUESTS"] = "off"
    options = {"server.address": host, "server.port": port, "server.headless": True, "logger.hideWelcomeMessage": True}
    runpy.run_path(str(bundled.ROOT / "app.py"))["app"].run(config={**options, "logger.level": "warning"})
