"""Runs the files of an exercise folder and collects what they declare. The files are trusted code."""

import importlib.util
import itertools
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from quizkit.authoring.declared import PACKAGE, Location, declared_in, location_of
from quizkit.authoring.time_limit import TimeLimit, TooLong

# How many times as long as a variant a file may take to load.
USUAL_SLACK = 2
SLACK_AFTER_TRIAL = 12  # it is known to end, and a busy server is slower than the child process was

_loads = itertools.count()


@dataclass(frozen=True)
class LoadProblem:
    code: str
    message: str
    location: Location
    file: Path  # the file that was being loaded; `location` may be in a helper that it imports
    overran: bool = False

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


class _FromSource(SourceFileLoader):
    """Cached bytecode is dated to the second, and would hide a quick edit."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def python_files(path: Path, *also: str) -> list[Path]:
    """The file itself, or those in the folder and below it, leaving out hidden folders and virtual environments.

    `also` are further suffixes to look for.
    """
    if not path.is_dir():
        return [path]
    entries = sorted(entry for entry in path.iterdir() if not entry.name.startswith("."))
    folders = [entry for entry in entries if entry.is_dir() and not (entry / "pyvenv.cfg").exists()]
    files = [entry for entry in entries if (entry.suffix == ".py" or entry.suffix.lower() in also) and entry.is_file()]
    return files + [file for folder in folders for file in python_files(folder, *also)]


def is_helper(file: Path) -> bool:
    """A file named `_like_this.py` is loaded only when another imports it."""
    return file.name.startswith("_")


def load(
    path: Path,
    *,
    skip: Collection[Path] = (),
    slack: int = USUAL_SLACK,
    on_file: Callable[[Path], object] = lambda file: None,
) -> tuple[list[object], list[LoadProblem]]:
    """What a file or folder declares, and the files that failed."""
    root = path if path.is_dir() else path.parent
    package = f"{PACKAGE}_{next(_loads)}"  # a fresh name each time, so that edited helpers are read again too
    things: list[object] = []
    problems: list[LoadProblem] = []
    for file in python_files(path):
        if file in skip or (is_helper(file) and file != path):
            continue
        on_file(file)
        try:
            run = partial(_module, file, _package(package, root, file.parent))
            things += declared_in(TimeLimit(slack).run(run, file))
        except TooLong as error:
            message = f"{file.name} failed to load: {error}"
            problems.append(LoadProblem("load-error", message, location_of(error, Location(file, 1)), file, True))
        except (Exception, SystemExit) as error:
            reason = error.msg if isinstance(error, SyntaxError) else error
            message = f"{file.name} failed to load: {type(error).__name__}: {reason}"
            if isinstance(error, ModuleNotFoundError) and (file.parent / f"{error.name}.py").is_file():
                message += f" (import a file beside it with a dot: from .{error.name} import ...)"
            problems.append(LoadProblem("load-error", message, location_of(error, Location(file, 1)), file))
    return things, problems


def _package(name: str, root: Path, folder: Path) -> str:
    """Make `folder` a package, so that its files can use relative imports."""
    if folder != root:
        name = f"{_package(name, root, folder.parent)}.{folder.name.replace('.', '_')}"
    package = sys.modules.setdefault(name, ModuleType(name))  # a file of the folder's name may be there already
    if not hasattr(package, "__path__"):
        package.__path__ = [str(folder)]
        sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (_FromSource, [".py"]))
    return name


def _module(file: Path, package: str) -> ModuleType:
    name = f"{package}.{file.stem.replace('.', '_')}"
    if name not in sys.modules:
        loader = _FromSource(name, str(file))
        spec = importlib.util.spec_from_loader(name, loader)
        assert spec is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
