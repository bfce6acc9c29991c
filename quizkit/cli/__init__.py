"""The `quizkit` command. Each module below adds its commands, and imports what is heavy only inside them."""

import io
import sys

import typer

from quizkit.cli import (
    authoring,
    banks,
    demo,
    exports,
    lti,
    people,
    privacy,
    quizzes,
    regrade,
    rosters,
    serve,
    shared,
    storage,
)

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
app.add_typer(storage.commands)
app.add_typer(demo.commands)
app.add_typer(regrade.commands)
app.add_typer(regrade.correction, name="correction")
people.user.add_typer(privacy.erasing)
app.add_typer(people.user, name="user")
app.add_typer(people.classes, name="class")
app.add_typer(rosters.roster, name="roster")
app.add_typer(quizzes.quiz, name="quiz")
app.add_typer(lti.lti, name="lti")
shared.export.add_typer(exports.commands)
shared.export.add_typer(privacy.exporting)
shared.export.add_typer(banks.commands)
app.add_typer(shared.export, name="export")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a redirected stream on Windows has no Greek letters
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="quizkit")
