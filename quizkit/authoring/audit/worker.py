"""The process in which templates are audited. It reads pickled requests on standard input and answers on output."""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from quizkit.authoring.audit.inspection import Inspection, digests
from quizkit.authoring.audit.report import Fault, Patience
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.declared import location_in

_GLANCE = 0.1


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
    requests, replies = _private_streams()
    sending = threading.Lock()

    def send(message: object) -> None:
        with sending:
            replies.write(pickle.dumps(message))
            replies.flush()

    with suppress(EOFError, BrokenPipeError):  # the parent has gone
        paths, failed, patience = pickle.load(requests)
        catalogue = Catalogue.load(paths, refused=failed)
        send(True)
        while True:
            id, variants = pickle.load(requests)
            if variants is None:
                send(digests(catalogue.template(id)))
                continue
            inspection = Inspection(catalogue.template(id), catalogue, variants, on_step=send)
            with _watchdog(inspection, patience, send):
                report = inspection.run()
            send((report, inspection.digests))


def _private_streams() -> tuple[BinaryIO, BinaryIO]:
    """Standard input and output, put where a template's stray print() or input() cannot reach them."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return streams


@contextmanager
def _watchdog(inspection: Inspection, patience: Patience, send: Callable[[object], None]) -> Iterator[None]:
    """Report a template that never returns, with the line that it has reached, and end the process."""
    done, watched = threading.Event(), threading.get_ident()

    def watch() -> None:
        steps, cpu, wall = -1, 0.0, 0.0
        while not done.wait(_GLANCE):
            if inspection.steps != steps:
                steps, cpu, wall = inspection.steps, time.process_time(), time.monotonic()
            elif (waited := time.monotonic() - wall) > patience.wall or time.process_time() - cpu > patience.cpu:
                location = location_in(sys._current_frames().get(watched), inspection.template.location)
                try:
                    send((inspection.stopped(Fault.unfinished(waited, inspection.seed, location)), []))
                finally:
                    os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


if __name__ == "__main__":
    serve()
