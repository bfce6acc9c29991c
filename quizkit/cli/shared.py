"""What every command shares: the --db and --exercises options, printing, and failing in one sentence."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from quizkit import switches
from quizkit.answers import AuthorError
from quizkit.authoring import folders
from quizkit.authoring.catalogue import Catalogue, NotInCatalogue
from quizkit.authoring.illustration import SettingError
from quizkit.authoring.starter import file_for
from quizkit.authoring.template import TemplateFault
from quizkit.errors import Refused

if TYPE_CHECKING:
    from quizkit.course.campus import Campus


def _no_database(out: Path) -> Path:
    """A slip between --db and --out must not replace a course, or its backup, with an export."""
    if out.is_file():
        with out.open("rb") as file:
            if file.read(16) == b"SQLite format 3\0":
                raise Refused(f"{out} is a database, and was left as it is. Give --out another name.")
    return out


ClassSlug = Annotated[str, typer.Argument(metavar="CLASS", help="The class's short name, such as stat-301.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Out = Annotated[Path, typer.Option(metavar="FILE", help="The file to write.", dir_okay=False, callback=_no_database)]

NEW_TEMPLATES = Path("exercises")  # where they go when the course has no folder


_given: dict[str, str] = {}


def db_target() -> str:
    """The database's file path or URL."""
    return switches.database(_given.get("db"))


def db_is_named() -> bool:
    """Whether a flag or the environment names the database, which is otherwise sought in the current folder."""
    return bool(switches.database(_given.get("db"), default=""))


def course_folder() -> Path | None:
    return switches.course_folder(_given.get("exercises"))


def exercise_paths(ids: Iterable[str] = ()) -> list[Path]:
    """The shipped exercises and the course's own or, with no course folder, what `quizkit new` wrote for `ids`."""
    if folder := course_folder():
        return folders.in_use(folder)
    return folders.in_use(*(file for id in ids if (file := file_for(id, NEW_TEMPLATES)).is_file()))


def load_catalogue(paths: Sequence[Path]) -> Catalogue:
    with redirect_stdout(sys.stderr):  # an author's stray print must not spoil the output
        return Catalogue.load(paths)


def catalogue(ids: Iterable[str] = ()) -> Catalogue:
    """Everything on offer. Files that failed to load are named on standard error."""
    loaded = load_catalogue(exercise_paths(ids))
    for problem in loaded.problems:
        warn(str(problem))
    return loaded


@contextmanager
def campus() -> Iterator["Campus"]:
    from quizkit.course.campus import Campus

    opened = Campus.open(db_target(), exercise_paths())
    try:
        yield opened
    finally:
        opened.db.close()


def warn(message: str) -> None:
    typer.echo(f"Warning: {message}", err=True)


def print_json(data: object) -> None:
    typer.echo(json.dumps(data, indent=2, allow_nan=False))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns, one line a row and nothing cut short, so that the output can be searched."""
    from rich.cells import cell_len

    lines = [[_printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for number, line in enumerate(lines):
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        typer.secho("  ".join(cells).rstrip(), bold=number == 0)


def print_rows(names: Sequence[str], rows: Iterable[Sequence[object]], *, json: bool) -> None:
    if json:
        print_json([dict(zip(names, row, strict=True)) for row in rows])
    else:
        print_table([name.replace("_", " ").capitalize() for name in names], rows)


class Root(TyperGroup):
    """The `quizkit` command. It gives the shared options to every command below it, and words their failures."""

    def __init__(self, **attributes: Any) -> None:
        super().__init__(**attributes)
        holder = typer.Typer(add_completion=False)
        holder.command()(_shared_options)
        _extend(self, typer.main.get_command(holder).params)

    def make_context(self, *args: Any, **kwargs: Any) -> Any:
        _given.clear()
        return super().make_context(*args, **kwargs)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # as in `quizkit list | head`, which Typer ends quietly
            raise
        except OSError as error:
            message = f"{error.filename}: {error.strerror}." if error.filename else str(error)
        except (Refused, NotInCatalogue, TemplateFault, SettingError, AuthorError) as error:
            message = str(error)
        typer.echo(message, err=True)
        raise typer.Exit(1)


def _remember(param: typer.CallbackParam, value: str | None) -> None:
    if value is not None:
        _given[str(param.name)] = value


def _shared(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help, callback=_remember, expose_value=False)


def _shared_options(
    db: Annotated[
        str | None, _shared("FILE|URL", "The database: a file or a SQLAlchemy URL. Else QUIZKIT_DB, or quizkit.db.")
    ] = None,
    exercises: Annotated[str | None, _shared("FOLDER", "A course's own exercises. Else QUIZKIT_EXERCISES.")] = None,
) -> None:
    """Only its parameters are used."""


def _extend(command: Any, options: Sequence[Any]) -> None:
    command.params += [option for option in options if option.name not in {param.name for param in command.params}]
    for below in getattr(command, "commands", {}).values():
        _extend(below, options)


def _printable(cell: object) -> str:
    """Control characters in someone's text would break the row, or drive the terminal."""
    return "".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in ("" if cell is None else str(cell)))
