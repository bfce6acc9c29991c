"""Every instructor page at 100,000 and 1,000,000 simulated responses, against a bare SQL query over the same ones.

Each page is drawn whole, by Streamlit's test runner, in a process of its own. Times are of CPU, and the best of five.
`python -m benchmarks.reports SMALL.db LARGE.db` reuses databases that `benchmarks.bulk` filled.
"""

import functools
import logging
import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from unittest import mock

from streamlit.testing.v1 import AppTest

from benchmarks import bulk
from benchmarks.memory import peak_mb
from quizkit.authoring.variant import Variant
from quizkit.course.people import accounts, classes
from quizkit.course.reports import responses
from quizkit.course.reports.insights import overview
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.reteaching import setting
from quizkit.lms.responses import chunks
from quizkit.web.shell import server
from quizkit.web.staff.results import follow_ups
from quizkit.web.staff.results.page import RECENT, VIEWS

SIZES = (100_000, 1_000_000)
MOST_TIMES, MOST_MB = 3, 500
ROUNDS = 5

BARE = """
    SELECT tasks.person_id, variants.template, avg(CAST(grades.score AS REAL)) FROM responses
    JOIN grades ON grades.response_id = responses.id
    JOIN tasks ON tasks.id = responses.task_id
    JOIN variants ON variants.id = tasks.variant_id
    GROUP BY tasks.person_id, variants.template
"""

# For each, its module and its address's query.
PAGES = {
    **{f"Results: {title}": ("results", {"view": view}) for view, title in VIEWS.items()},
    **{f"Results: {VIEWS[view]}, term": ("results", {"view": view, "period": "term"}) for view in RECENT},
    **{f"Grades: {tab}": ("grades", {"view": tab.lower()}) for tab in ("Gradebook", "Responses", "Corrections")},
    "Roster": ("roster", {}),
    "Quiz builder": ("quiz_builder", {}),
    "Classes": ("classes", {}),
}


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def rows(query):
    with server.campus().db.read() as connection:
        return connection.exec_driver_sql(query).all()


def instructor():
    with server.campus().db.read() as connection:
        return accounts.by_login(connection, "bulk-instructor")


def script(module):
    from quizkit.web.shell import sitemap

    sitemap.module(module.replace("_", "-")).show()


def page(module, query):
    """The bare query's time and the page's. They take turns, so that both meet the same load."""
    app = AppTest.from_function(script, args=(module,), default_timeout=600)
    app.query_params.update(query)

    def draw():
        assert not app.run().exception, app.exception

    # The simulated class has few distinct snapshots, so a cache of them would flatter the pages.
    with (
        mock.patch("quizkit.web.shell.visit.someone", return_value=instructor()),
        mock.patch("quizkit.course.work.variants._restore", Variant.restore),
    ):
        rounds = [(seconds(functools.partial(rows, BARE)), seconds(draw)) for _ in range(ROUNDS)]
    return tuple(map(min, zip(*rounds, strict=True)))


def export():
    campus, person = server.campus(), instructor()
    taught = classes.find(campus, person, bulk.SLUG)
    return seconds(lambda: sum(map(len, chunks(responses.stream(campus, person, taught.id)))))


def _measured(database, work, *arguments):
    os.environ["QUIZKIT_DB"] = str(database)
    logging.disable(logging.WARNING)
    outcome = work(*arguments)
    return outcome, peak_mb()


def alone(*job):
    """The outcome of some work on a database in a fresh process, and that process's peak in MB."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measured, *job).result()


def report(*databases):
    small, large = (alone(database, rows, "SELECT count(*) FROM responses")[0][0][0] for database in databases)
    print(f"{small:,} and {large:,} simulated responses. Targets: at most {MOST_TIMES} times the bare query at both")
    print(f"sizes, growth of at most {large / small:.0f} times, and under {MOST_MB} MB.")
    print(f"{'':30}{'seconds':>14}{'bare query':>14}{'times bare':>12}{'growth':>8}{'MB':>6}")
    for name, job in PAGES.items():
        ((bare, took), _), ((large_bare, large_took), peak) = (alone(each, page, *job) for each in databases)
        ratios, growth = (took / bare, large_took / large_bare), large_took / took
        missed = max(ratios) > MOST_TIMES or growth > large / small or peak >= MOST_MB
        print(
            f"{name:30}{took:7.2f}{large_took:7.2f}{bare:7.2f}{large_bare:7.2f}{ratios[0]:6.1f}{ratios[1]:6.1f}"
            f"{growth:8.1f}{peak:6.0f}{'  MISSED' if missed else ''}",
            flush=True,
        )
    (took, peak), (large_took, large_peak) = (alone(each, export) for each in databases)
    print(f"Export of every response: {took:.1f} and {large_took:.1f} s, {peak:.0f} and {large_peak:.0f} MB", end=" ")
    print("(target: it streams, so memory stays level)")


def _fill(size):
    """With a page of homework set half way through the term, so that there is something to follow up."""
    campus = server.campus()
    filled = bulk.fill(campus, size)
    midterm = campus.now() - timedelta(weeks=bulk.WEEKS / 2)
    common = overview.of_class(campus, filled.instructor, Selection(filled.taught.id)).mistakes
    aims = dict.fromkeys(list(campus.catalogue.templates)[: follow_ups.PAGE]) | {m.template: m.name for m in common}
    for template, mistake in aims.items():
        setting.set_homework(
            replace(campus, now=lambda: midterm), filled.instructor, filled.taught.id, template, mistake
        )
    server.campus().db.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        report(*sys.argv[1:])
    else:
        with tempfile.TemporaryDirectory() as folder:
            files = [Path(folder, f"{size}.db") for size in SIZES]
            for file, size in zip(files, SIZES, strict=True):
                alone(file, _fill, size)
            report(*files)
