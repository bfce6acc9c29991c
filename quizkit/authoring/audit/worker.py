"""The process in which templates are audited. `pool` starts it, and sends it one template at a time."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from quizkit.authoring import child_process
from quizkit.authoring.audit.inspection import Inspection, digests
from quizkit.authoring.audit.report import Fault, Patience
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.declared import location_in

_POLL_SECONDS = 0.1


def main() -> None:
    """Say True once the catalogue is loaded, and then answer each request.

    An audit is answered with the seeds that it reaches, and then its report and digests. A request with no number of
    variants asks only for the digests.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
    parent = child_process.Parent()
    with suppress(StopIteration, BrokenPipeError):  # the parent has gone
        paths, failed, patience = next(parent.requests)
        catalogue = Catalogue.load(paths, refused=failed)
        parent.send(True)
        for id, variants in parent.requests:
            if variants is None:
                parent.send(digests(catalogue.template(id)))
                continue
            inspection = Inspection(catalogue.template(id), catalogue, variants, on_heartbeat=parent.send)
            with _watchdog(inspection, patience, parent.send):
                report = inspection.run()
            parent.send((report, inspection.digests))


@contextmanager
def _watchdog(inspection: Inspection, patience: Patience, send: Callable[[object], None]) -> Iterator[None]:
    """Report a template that never returns, with the line that it has reached, and end the process."""
    done, watched = threading.Event(), threading.get_ident()

    def watch() -> None:
        heartbeats, cpu, wall = -1, 0.0, 0.0
        while not done.wait(_POLL_SECONDS):
            if inspection.heartbeats != heartbeats:
                heartbeats, cpu, wall = inspection.heartbeats, time.process_time(), time.monotonic()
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
