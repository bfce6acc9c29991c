"""Audits many templates at once, each in a worker process that can be ended if a template brings it down."""

import os
import pickle
import queue
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from quizkit.authoring import child_process
from quizkit.authoring.audit.report import PATIENCE, VARIANTS, Fault, Patience, Report, make_report
from quizkit.authoring.loading import LoadProblem
from quizkit.authoring.template import Template

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_START_SECONDS = 120.0

Advance = Callable[[int], None]


def audit_all(
    templates: Sequence[Template],
    paths: Sequence[Path],
    *,
    variants: int = VARIANTS,
    jobs: int | None = None,
    advance: Advance = lambda built: None,
    patience: Patience = PATIENCE,
    failed: Mapping[Path, LoadProblem] = {},
) -> list[Report]:
    """A report for each template of the catalogue at `paths`. `advance` hears how many more variants are done.

    The files known to have `failed` are not run again, since they might hang.
    """
    if not templates:
        return []
    workers = [_Worker(paths, failed, patience, hash_seed=1) for _ in range(min(jobs or _cores(), len(templates)))]
    # The witness builds the first variants again with other hashes, to expose any use of hash() or of a set's order.
    witness = _Worker(paths, failed, patience, hash_seed=2)
    idle: queue.SimpleQueue[_Worker] = queue.SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def audit(template: Template) -> Report:
        worker = idle.get()
        try:
            return _audit(template, variants, worker, witness, advance)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(len(workers))
    try:
        return list(threads.map(audit, templates))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in (*workers, witness):
            worker.close()


def _audit(template: Template, variants: int, worker: "_Worker", witness: "_Worker", advance: Advance) -> Report:
    seed = built = 0

    def reached(at: int) -> None:
        nonlocal seed, built
        seed = at
        if built < at < variants:
            advance(at - built)
            built = at

    try:
        answer: tuple[Report, list[str]] = worker.ask(template.id, variants, reached)
        report, ours = answer
        if not report.finished:
            worker.stop()  # it may have given up on the template and be about to end
            return report
        seed = 0
        return _compared(template, report, ours, witness.ask(template.id, None, reached))
    except queue.Empty:
        fault = Fault.unfinished(worker.limit, seed, template.location)
    except EOFError:
        fault = Fault("crash", "it ended the Python process that was building it", seed, template.location)
    finally:
        advance(variants - built)
    return make_report(template, [], variants=built, stopped_by=fault)


def _compared(template: Template, report: Report, ours: list[str], theirs: list[str]) -> Report:
    found = [*report.faults, *(waiver.excuses for waiver in report.waivers if waiver.excuses)]
    seed = next((seed for seed, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one != other), None)
    if seed is None or any(fault.code == "unrepeatable" for fault in found):
        return report
    message = "another process gives a different item (from hash(), a set's order, or randomness as the file loads?)"
    found = [fault for fault in found if fault.code != "bad-waiver"]
    faults = [*found, Fault("unrepeatable", message, seed, template.location)]
    return make_report(template, faults, variants=report.variants, spread=report.spread)


class _Worker:
    """A process that runs `worker.main`. It is started again if a template has ended it."""

    def __init__(
        self, paths: Sequence[Path], failed: Mapping[Path, LoadProblem], patience: Patience, *, hash_seed: int
    ) -> None:
        # One long call, such as 9**9**9, keeps even the worker's own watchdog from running.
        self.limit = 1.25 * patience.wall
        self._setup = (list(paths), dict(failed), patience)
        self._environment = {
            **child_process.environment(),
            **dict.fromkeys(_THREAD_COUNTS, "1"),
            "PYTHONHASHSEED": str(hash_seed),
        }
        self._busy = threading.Lock()
        self._closed = self._ready = False
        self._start()

    def ask(self, template: str, variants: int | None, reached: Callable[[int], None]) -> Any:
        """The worker's answer. Raises EOFError if it dies, and queue.Empty if it falls silent."""
        with self._busy:
            if self._process.poll() is not None and not self._closed:
                self._start()
            self._ready = self._ready or self._receive(_START_SECONDS)
            self._send((template, variants))
            while isinstance(message := self._receive(self.limit), int):
                reached(message)
            return message

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def close(self) -> None:
        self._closed = True
        self.stop()

    def _start(self) -> None:
        command = child_process.command("quizkit.authoring.audit.worker")
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=self._environment)
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._ready = False
        # A thread, since on Windows a pipe cannot be read with a time limit.
        threading.Thread(target=_relay, args=(self._process.stdout, self._inbox), daemon=True).start()
        self._send(self._setup)

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # its death is noticed when the answer is read
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def _receive(self, limit: float) -> Any:
        try:
            if (message := self._inbox.get(timeout=limit)) is None:
                raise EOFError
        except (EOFError, queue.Empty):
            self.stop()
            raise
        return message


def _relay(stream: Any, inbox: queue.SimpleQueue[Any]) -> None:
    with stream:
        for message in child_process.messages(stream):
            inbox.put(message)
    inbox.put(None)


def _cores() -> int:
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 16)
