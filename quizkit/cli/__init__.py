"""The `quizkit` command. Each module below adds its commands, and imports what is heavy only inside them."""

import io
import sys

import typer

from quizkit.cli import (
    authoring,
    banks,
    check,
    classes,
    corrections,
    demo,
    exports,
    lti,
    privacy,
    quizzes,
    rosters,
    serve,
    shared,
    storage,
    users,
)

users.commands.add_typer(privacy.erasing)

export = typer.Typer(help="Write responses, grades, question banks or paper copies to a file.", no_args_is_help=True)
export.add_typer(exports.commands)
export.add_typer(privacy.exporting)
export.add_typer(banks.commands)

app = typer.Typer(
    cls=shared.Root,
    help="Randomized, auto-graded exercises and quizzes.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.add_typer(serve.commands)
app.add_typer(authoring.commands)
app.add_typer(check.commands)
app.add_typer(storage.commands)
app.add_typer(demo.commands)
app.add_typer(corrections.commands)
app.add_typer(corrections.correction, name="correction")
app.add_typer(users.commands, name="user")
app.add_typer(classes.commands, name="class")
app.add_typer(rosters.commands, name="roster")
app.add_typer(quizzes.commands, name="quiz")
app.add_typer(lti.commands, name="lti")
app.add_typer(export, name="export")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a redirected stream on Windows has no Greek letters
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="quizkit")
