"""Figures as SVG and PNG files.

They are rendered in a child process. The renderer reserves some 66 GB of address space, and where that is refused, as
under `ulimit -v`, it ends the process that it is in.
"""

import atexit
import pickle
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from quizkit.authoring.chart import side_by_side
from quizkit.authoring.figure import Figure
from quizkit.errors import Refused

# Not a module of ours, so that it starts without importing quizkit.
_CHILD = """
import pickle, sys, vl_convert
while sys.stdin.buffer.peek(1):
    function, spec, options = pickle.load(sys.stdin.buffer)
    try:
        reply = getattr(vl_convert, function)(spec, **options)
    except ValueError as error:
        reply = error
    pickle.dump(reply, sys.stdout.buffer)
    sys.stdout.buffer.flush()
"""


def svg(figures: Sequence[Figure]) -> str:
    """The figures side by side, as the text of an SVG file."""
    return str(_RENDERER.render("vegalite_to_svg", side_by_side(figures)))


def png(figures: Sequence[Figure]) -> bytes:
    """The figures side by side, as a PNG file."""
    return bytes(_RENDERER.render("vegalite_to_png", side_by_side(figures), scale=1.5))


def png_of_svg(text: str) -> bytes:
    return bytes(_RENDERER.render("svg_to_png", text, scale=1.5))


class _Renderer:
    """One child serves every figure, since starting it takes longer than many of them."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        atexit.register(self.stop)

    def render(self, function: str, spec: object, **options: object) -> Any:
        with self._lock:
            if self._child is None or self._child.poll() is not None:
                self.stop()
                command, pipe = [sys.executable, "-P", "-c", _CHILD], subprocess.PIPE
                self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
            assert self._child.stdin and self._child.stdout
            try:
                self._child.stdin.write(pickle.dumps((function, spec, options)))
                self._child.stdin.flush()
                reply = pickle.load(self._child.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self.stop()
                raise Refused(
                    "Figures cannot be saved here, because the program that draws them was stopped. The usual cause is "
                    "a limit on virtual memory (ulimit -v, or LimitAS). Lift it, or export templates with no figure."
                ) from None
        if isinstance(reply, ValueError):
            raise Refused(f"A figure cannot be drawn: {str(reply)[:300]}")
        return reply

    def stop(self) -> None:
        if child := self._child:
            self._child = None
            with suppress(OSError), child:
                child.kill()


_RENDERER = _Renderer()
