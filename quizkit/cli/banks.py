"""`quizkit export moodle`, `qti` and `paper`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizkit.cli.shared import Out, catalogue
from quizkit.errors import Refused

if TYPE_CHECKING:
    from quizkit.lms.banks import Export

commands = typer.Typer()

_IDS = typer.Argument(metavar="ID...", help="Templates. A topic stands for all of its templates.", show_default=False)
Ids = Annotated[list[str], _IDS]
Variants = Annotated[int, typer.Option(metavar="N", help="How many variants of each template.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same file.")]


@commands.command()
def moodle(ids: Ids, variants: Variants, out: Out, seed: Seed = 0) -> None:
    """Write Moodle XML, with a category of variants for each template."""
    from quizkit.lms import banks

    _save({out: banks.moodle(catalogue(), ids, variants, seed)})


@commands.command()
def qti(ids: Ids, variants: Variants, out: Out, seed: Seed = 0) -> None:
    """Write a QTI 1.2 zip for Canvas, with a question group for each template."""
    from quizkit.lms import banks

    _save({out: banks.qti(catalogue(), ids, variants, seed)})


@commands.command()
def paper(
    variants: Annotated[int, typer.Option(metavar="N", help="How many copies.")],
    out: Out,
    ids: Annotated[list[str] | None, _IDS] = None,
    quiz: Annotated[Path | None, typer.Option(metavar="FILE", help="A quiz file, in place of ids.")] = None,
    seed: Seed = 0,
) -> None:
    """Write individual copies to print, and their key in a second file beside them."""
    from quizkit.course.quizzes.quiz_plan import read_quiz_file
    from quizkit.lms import banks

    if out.suffix.lower() == ".pdf":
        raise Refused("The copies are HTML. Write them to a .html file, and print that to PDF from a browser.")
    if bool(ids) == bool(quiz):
        raise Refused("Give either the ids of templates or topics, or --quiz with a quiz file.")
    copies, key = banks.paper(catalogue(), read_quiz_file(quiz.read_bytes()) if quiz else ids or [], variants, seed)
    _save({out: copies, out.with_stem(f"{out.stem}-key"): key})


def _save(exports: dict[Path, "Export"]) -> None:
    for path, export in exports.items():
        path.write_bytes(export.content)
    for path, export in exports.items():  # after all the writing, since a closed pipe would end the command
        typer.echo(f"Wrote {export.summary} to {path}.")
    for note in (note for export in exports.values() for note in export.notes):
        typer.echo(f"Note: {note}")
