"""How long a student's save waits while a large regrade is applied: `python -m benchmarks.corrections`.

Every simulated response is regraded. One student saves drafts from the regrade's own process and one from another,
first with nothing else going on and then throughout the regrade. `--db` takes an empty PostgreSQL database.
"""

import argparse
import multiprocessing
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from fractions import Fraction

import sqlalchemy as sa

from benchmarks import bulk
from benchmarks.memory import peak_mb
from quizkit.authoring.catalogue import SHIPPED
from quizkit.course.access import Role
from quizkit.course.answering import next_task
from quizkit.course.campus import Campus
from quizkit.course.corrections import regrading
from quizkit.course.people import accounts
from quizkit.course.work import drafts
from quizkit.store import tables

MOST_SECONDS = 1
QUIET_SECONDS = 3
TYPING_SECONDS = 0.1


def type_on(target, login, ready, stop):
    """Save a draft again and again until told to stop. Gives when each save began, and how long it took."""
    campus, saves = Campus.open(target, [SHIPPED]), []
    with closing(campus.db):
        with campus.db.write() as connection:
            student = accounts.create(connection, login, login, "", Role.STUDENT, campus.now())
        card = next_task.fetch(campus, student, next_task.Wish(template=next(iter(campus.catalogue.templates)))).card
        draft = card.draft
        ready.wait(120)
        while not stop.wait(TYPING_SECONDS):
            began = time.time()
            typed = drafts.retyped(draft, [str(len(saves))] * len(draft.texts))
            draft = drafts.save(campus, student, card.id, typed).draft
            saves.append((began, time.time() - began))
    return saves


def measure(target, responses):
    campus = Campus.open(target, [SHIPPED])
    filled = bulk.fill(campus, responses)
    with campus.db.write() as connection:  # as if every key had been wrong
        connection.execute(sa.update(tables.all_grades).values(score=Fraction(1, 7)))
    spawn = multiprocessing.get_context("spawn")
    with spawn.Manager() as manager, ThreadPoolExecutor(1) as here, ProcessPoolExecutor(1, spawn) as there:
        ready, stop = manager.Barrier(3), manager.Event()
        pools = {"the same process": here, "another process": there}
        typing = {
            where: pool.submit(type_on, target, f"typist-{number}", ready, stop)
            for number, (where, pool) in enumerate(pools.items())
        }
        try:
            ready.wait(120)
            time.sleep(QUIET_SECONDS)
            began = time.time()
            regrading.apply(campus, filled.instructor, filled.taught.id, regrading.Regrade(), "Benchmark", None)
            took = time.time() - began
        finally:
            stop.set()
        saves = {where: each.result() for where, each in typing.items()}
    with closing(campus.db), campus.db.read() as connection:
        regraded = connection.scalar(sa.select(sa.func.count(tables.grades.c.correction_id)))
    print(f"Regraded {regraded:,} simulated responses in {took:.1f} s. The process peaked at {peak_mb():,.0f} MB.")
    worst = 0
    for where, timed in saves.items():
        quiet = max(wait for at, wait in timed if at < began)
        waits = [wait for at, wait in timed if at >= began]
        worst = max(worst, *waits)
        print(
            f"From {where}: the longest of {len(waits):,} saves took {1000 * max(waits):,.0f} ms, "
            f"{max(waits) / quiet:,.0f} times the longest with no regrade, and {max(waits) / took:.2%} of the regrade."
        )
    print(f"The target, {MOST_SECONDS} s at most, is {'met' if worst <= MOST_SECONDS else 'missed'}.")
    return worst <= MOST_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--responses", type=int, default=100_000)
    parser.add_argument("--db", metavar="URL")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        return 0 if measure(options.db or f"{folder}/quizkit.db", options.responses) else 1


if __name__ == "__main__":
    sys.exit(main())
