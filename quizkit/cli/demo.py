"""The command that simulates a class."""

import shlex
from functools import partial
from typing import Annotated

import typer

from quizkit import switches
from quizkit.authoring import folders
from quizkit.cli import shared
from quizkit.cli.printing import print_table
from quizkit.errors import Refused
from quizkit.phrases import counted

commands = typer.Typer()


@commands.command()
def demo(students: Annotated[int, typer.Option(metavar="N", help="The size of the class.")] = 30) -> None:
    """Fill an empty database with a simulated class named demo, and print sign-ins."""
    from rich.console import Console
    from rich.progress import track

    from quizkit.course.access import OPERATOR
    from quizkit.course.demo import SLUG, simulate

    if not folders.shipped_too():
        raise Refused(f"The demo is made from the shipped topics, which {folders.SWITCH} leaves out.")
    console = Console(stderr=True)
    bar = partial(track, description="Simulating", console=console, transient=True, disable=not console.is_terminal)
    with shared.campus() as campus:
        made = simulate(campus, OPERATOR, students, track=bar)
        option = "" if shared.db_target() == switches.DEFAULT_DATABASE else f" --db {shlex.quote(campus.db.name)}"
    typer.echo(f"Simulated four weeks of the class {SLUG}, with {counted(students, 'made-up student')}.\n")
    sign_ins = {"instructor": made.instructor, "student": made.student}
    print_table(("Role", "Login", "Password"), [(role, s.login, s.password) for role, s in sign_ins.items()])
    typer.echo(
        "\nPlanted for the instructor to find:\n"
        f"  a common mistake, {made.common_mistake}, and a hard topic, {made.hard_topic}\n"
        f"  an unfair parameter, {made.unfair_draw} in {made.unfair_template}\n"
        f"  a tolerance that was too tight in {made.strict_template}, ready to regrade\n"
        f"\nNext: quizkit serve{option}"
    )
