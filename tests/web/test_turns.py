import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from quizkit.web.shell.turns import Turns

FOR_EVER = 3600


def taking(turns):
    """Asks for a turn in the background. The event is set once it has had one."""
    had = threading.Event()

    def take():
        with turns.take():
            had.set()

    threading.Thread(target=take, daemon=True).start()
    return had


def test_a_run_waits_while_the_room_is_full_and_goes_when_one_ends():
    turns = Turns(at_once=2, seconds=FOR_EVER)
    with turns.take():
        with turns.take():
            third = taking(turns)
            assert not third.wait(0.2)
        assert third.wait(60)


def test_a_long_run_holds_nobody_up():
    turns = Turns(at_once=1, seconds=0.05)
    with turns.take():
        assert taking(turns).wait(60)


def test_a_run_that_fails_gives_up_its_turn():
    turns = Turns(at_once=1, seconds=FOR_EVER)
    with pytest.raises(KeyError), turns.take():
        raise KeyError
    assert taking(turns).wait(60)


def test_a_crowd_all_get_through_a_few_at_a_time():
    turns, inside, pairs = Turns(at_once=2, seconds=FOR_EVER), set(), threading.Barrier(2)

    def run(number):
        with turns.take():
            inside.add(number)
            pairs.wait(60)
            together = len(inside)
            pairs.wait(60)
            inside.remove(number)
        return together

    with ThreadPoolExecutor(40) as pool:
        assert list(pool.map(run, range(40))) == [2] * 40
