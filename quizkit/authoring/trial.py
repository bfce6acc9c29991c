"""Tries changed exercise files in a child process, where one that hangs or brings Python down harms nobody."""

import faulthandler
import os
import pickle
import re
import subprocess
import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from quizkit.authoring import time_limit
from quizkit.authoring.declared import Location
from quizkit.authoring.loading import LoadProblem, load, python_files
from quizkit.authoring.template import Template, TemplateFault

PATIENCE = 25.0  # seconds on the wall for one file or one variant, where the ordinary time limit cannot stop it

_FRAME = re.compile(r'^ +File "(.+)", line (\d+) in ', re.MULTILINE)

Problems = dict[Path, LoadProblem]


def unsafe(paths: Sequence[Path], changed: Collection[Path], known: Mapping[Path, LoadProblem]) -> Problems:
    """The files that a server must not run, among them those `known` already."""
    found = dict(known)
    while problem := _tried(paths, changed, found):
        found[problem.file] = problem
    return found


def _tried(paths: Sequence[Path], changed: Collection[Path], found: Problems) -> LoadProblem | None:
    """Adds the files that overran to `found`. Returns the one that ended the child, if any did."""
    child = subprocess.run(
        [sys.executable, "-P", "-c", f"from {__name__} import child; child()"],
        input=pickle.dumps((paths, changed, found, PATIENCE, time_limit.SECONDS)),
        capture_output=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"},
        check=False,
    )
    *_, last = [None, *_messages(child.stdout)]
    if isinstance(last, dict):
        found.update(last)
        return None
    errors = child.stderr.decode(errors="replace")
    if not isinstance(last, Path):
        raise ChildProcessError(f"Changed exercise files could not be tried: {errors[-500:]}")
    files = {str(file).encode("ascii", "backslashreplace").decode(): file for at in paths for file in python_files(at)}
    lines = (Location(files[name], int(line)) for name, line in _FRAME.findall(errors) if name in files)
    deed = f"had not finished after {PATIENCE:.0f} s" if "Timeout (" in errors else "ended the process that ran it"
    return LoadProblem("load-error", f"{last.name} failed to load: it {deed}", next(lines, Location(last, 1)), last)


def _messages(output: bytes) -> list[object]:
    return [pickle.loads(bytes.fromhex(line.decode())) for line in output.splitlines()]


def child() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # for a stray print()
    paths, changed, found, patience, time_limit.SECONDS = pickle.load(sys.stdin.buffer)

    def send(message: object) -> None:
        replies.write(pickle.dumps(message).hex().encode() + b"\n")
        replies.flush()

    def begin(file: Path) -> None:
        send(file)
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
                with suppress(TemplateFault):  # one that can be caught stays inside its template
                    template.variant(0)
    send(overran)
    os._exit(0)  # without waiting for any thread that a file has started
