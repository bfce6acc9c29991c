"""What every command shares: the --db and --exercises options, what they open, and failing in one sentence."""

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
from quizkit.authoring.catalogue import Catalogue, NotInCatalogue, UnknownId
from quizkit.authoring.illustration import SettingError
from quizkit.authoring.starter import file_for
from quizkit.authoring.template import TemplateFault
from quizkit.cli.printing import warn
from quizkit.errors import Refused

if TYPE_CHECKING:
    from quizkit.course.campus import Campus


def _refuse_database(out: Path) -> Path:
    """A slip between --db and --out must not replace a course, or its backup, with an export."""
    if out.is_file():
        with out.open("rb") as file:
            if file.read(16) == b"SQLite format 3\0":
                raise Refused(f"{out} is a database, and was left as it is. Give --out another name.")
    return out


ClassSlug = Annotated[str, typer.Argument(metavar="CLASS", help="The class's short name, such as stat-301.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
Out = Annotated[
    Path, typer.Option(metavar="FILE", help="The file to write.", dir_okay=False, callback=_refuse_database)
]

NEW_TEMPLATES = Path("exercises")  # where `quizkit new` writes when the course has no folder


_given: dict[str, str] = {}  # the values of --db and --exercises, which may come before or after a command's name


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


class Root(TyperGroup):
    """The `quizkit` command. It gives the shared options to every command below it, and words their failures."""

    def __init__(self, **attributes: Any) -> None:
        super().__init__(**attributes)
        holder = typer.Typer(add_completion=False)
        holder.command()(_shared_options)
        _add_everywhere(self, typer.main.get_command(holder).params)

    def make_context(self, *args: Any, **kwargs: Any) -> Any:
        _given.clear()  # one process may run several commands
        return super().make_context(*args, **kwargs)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # as in `quizkit list | head`, which Typer ends quietly
            raise
        except OSError as error:
            message = f"{error.filename}: {error.strerror}." if error.filename else str(error)
        except UnknownId as error:
            message = str(error) if course_folder() else f"{error} If it is your own, name its folder with --exercises."
        except (Refused, NotInCatalogue, TemplateFault, SettingError, AuthorError) as error:
            message = str(error)
        typer.echo(message, err=True)
        raise typer.Exit(1)


def _remember(param: typer.CallbackParam, value: str | None) -> None:
    if value is not None:
        _given[str(param.name)] = value


def _option(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help, callback=_remember, expose_value=False)


def _shared_options(
    db: Annotated[
        str | None, _option("FILE|URL", "The database: a file or a SQLAlchemy URL. Else QUIZKIT_DB, or quizkit.db.")
    ] = None,
    exercises: Annotated[str | None, _option("FOLDER", "A course's own exercises. Else QUIZKIT_EXERCISES.")] = None,
) -> None:
    """Never called. Typer makes options only from a function's parameters."""


def _add_everywhere(command: Any, options: Sequence[Any]) -> None:
    command.params += [option for option in options if option.name not in {param.name for param in command.params}]
    for below in getattr(command, "commands", {}).values():
        _add_everywhere(below, options)
