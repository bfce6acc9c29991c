"""Stepping in between the transactions of a long write."""

import itertools
from contextlib import contextmanager


class Died(BaseException):
    """Stands for the end of the process."""


@contextmanager
def before_each_batch(school, act):
    """Call `act` with the number of each batch, from 0, just before it. What `act` itself writes is not counted."""
    database, numbers = school.campus.db, itertools.count()
    real = database.batch

    def batch():
        database.batch = real
        try:
            act(next(numbers))
        finally:
            database.batch = batch
        return real()

    database.batch = batch
    try:
        yield
    finally:
        del database.batch
