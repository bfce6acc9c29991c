"""Tries changed exercise files in a child process, where one that hangs or brings Python down harms nobody."""

import faulthandler
import io
import os
import pickle
import re
import subprocess
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from quizkit.authoring import child_process, time_limit
from quizkit.authoring.declared import Location
from quizkit.authoring.loading import LoadProblem, load, python_files
from quizkit.authoring.template import Template, TemplateFault

PATIENCE = 25.0  # seconds on the wall for one file or one variant, where the ordinary time limit cannot stop it

_FRAME = re.compile(r'^ +File "(.+)", line (\d+) in ', re.MULTILINE)

Problems = dict[Path, LoadProblem]


def unsafe_files(paths: Sequence[Path], changed: Collection[Path], known: Mapping[Path, LoadProblem]) -> Problems:
    """The files that a server must not run, among them those `known` already."""
    found = dict(known)
    while problem := _run_child(paths, changed, found):
        found[problem.file] = problem
    return found


def _run_child(paths: Sequence[Path], changed: Collection[Path], found: Problems) -> LoadProblem | None:
    """Adds the files that overran to `found`. Returns the one that ended the child, if any did."""
    child = subprocess.run(
        child_process.command(__name__),
        input=pickle.dumps((paths, changed, found, PATIENCE, time_limit.SECONDS)),
        capture_output=True,
        env=child_process.environment(),
        check=False,
    )
    # The child names each file as it begins on it, and sends the files that overran once it is through.
    *_, last = [None, *child_process.messages(io.BytesIO(child.stdout))]
    if isinstance(last, dict):
        found.update(last)
        return None
    errors = child.stderr.decode(errors="replace")
    if not isinstance(last, Path):
        raise ChildProcessError(f"Changed exercise files could not be tried: {errors[-500:]}")
    # By their names as faulthandler's traceback writes them.
    files = {str(file).encode("ascii", "backslashreplace").decode(): file for at in paths for file in python_files(at)}
    lines = (Location(files[name], int(line)) for name, line in _FRAME.findall(errors) if name in files)
    what = f"had not finished after {PATIENCE:.0f} s" if "Timeout (" in errors else "ended the process that ran it"
    return LoadProblem("load-error", f"{last.name} failed to load: it {what}", next(lines, Location(last, 1)), last)


def main() -> None:
    """What the child process runs."""
    parent = child_process.Parent()
    paths, changed, found, patience, time_limit.SECONDS = next(parent.requests)

    def begin(file: Path) -> None:
        parent.send(file)
        # Its timer needs no help from Python, so it fires even within one endless call, and says where that is.
        faulthandler.dump_traceback_later(patience, exit=True)

    faulthandler.enable()
    overran: Problems = {}
    for path in paths:
        things, problems = load(path, skip=found, on_file=begin)
        overran |= {problem.file: problem for problem in problems if problem.overran}
        for template in things:
            if isinstance(template, Template) and template.location.file in changed:
                begin(template.location.file)
                template.limit.seconds = min(time_limit.SECONDS, time_limit.SECONDS_AGAIN)
                with suppress(TemplateFault):  # a server survives these, so the file is safe
                    template.variant(0)
    parent.send(overran)
    os._exit(0)  # without waiting for any thread that a file has started
