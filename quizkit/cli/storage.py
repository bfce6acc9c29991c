"""Commands that copy the whole database: to a backup, from one, and into PostgreSQL."""

from pathlib import Path
from typing import Annotated

import typer

from quizkit.cli import shared
from quizkit.errors import Refused
from quizkit.phrases import counted

commands = typer.Typer()


@commands.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write.")],
    replace: Annotated[bool, typer.Option("--replace", help="Write over FILE if it exists.")] = False,
) -> None:
    """Copy a SQLite database to a file. The server may go on running."""
    from quizkit.store import backups

    copy = backups.back_up(shared.db_target(), file, replace=replace)
    typer.echo(f"Wrote and verified {file}, with {counted(copy.responses, 'response')}.")


@commands.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `quizkit backup` wrote.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="If the database exists, keep it under another name and go on.")
    ] = False,
) -> None:
    """Verify a backup and make it the database. Stop the server first."""
    from quizkit.store import backups

    target = shared.db_target()
    # With no database here, nor the lock file or log of a lost one, this is probably the wrong folder.
    if replace and not shared.db_is_named() and not any(Path(target + end).exists() for end in ("", ".lock", "-wal")):
        raise Refused(
            f"There is no {target} to replace in {Path.cwd()}. Name the database with --db, "
            "or leave out --replace to make a new one here."
        )
    copy = backups.restore(target, file, replace=replace)
    typer.echo(f"Verified and restored {file}, with {counted(copy.responses, 'response')}.")
    typer.echo(f"The database is {copy.path}.")
    if copy.kept:
        typer.echo(f"What was there before is kept as {copy.kept}.")


@commands.command("move-to")
def move_to(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty database, as postgresql://user@host/name.")],
) -> None:
    """Copy a SQLite course into PostgreSQL, whole. Stop the server first."""
    from quizkit.store import moving

    moving.move(shared.db_target(), url, lambda table, rows: typer.echo(f"{table}: {counted(rows, 'row')}"))
    typer.echo("The course is moved, and its SQLite file is kept. Set QUIZKIT_DB to the URL and start the server.")
