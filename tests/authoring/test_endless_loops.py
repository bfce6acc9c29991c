"""Code that never returns is stopped, and named by its line. A body starts on line 5, and a file on line 2."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from quizkit.authoring import time_limit, trial
from quizkit.authoring.catalogue import Catalogue, Shelf
from quizkit.authoring.declared import location_of
from quizkit.authoring.template import TemplateFault
from quizkit.web.http import accounts

SOUND = 'return Item(f"{a} times {b}?", Number(a * b))'


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 0.3)


@pytest.mark.parametrize(
    "loop",
    ["while a % 2: b += 1", "while a % 2:\n    try: b = [n for n in range(99)][50]\n    except Exception: pass"],
    ids=["plain", "catching errors"],
)
def test_a_loop_at_some_draws_is_stopped_on_any_thread_and_spares_the_others(make, loop):
    odd = {make(SOUND).variant(seed).draws["a"] % 2: seed for seed in range(10)}
    template = make(f"{loop}\n{SOUND}")
    with ThreadPoolExecutor(1) as thread:
        fault = thread.submit(template.variant, odd[1]).exception(timeout=60)
        assert (fault.code, fault.seed) == ("slow", odd[1])
        assert 5 <= fault.location.line <= 7
        assert thread.submit(template.variant, odd[0]).result(timeout=60).draws["a"] % 2 == 0
    with pytest.raises(TemplateFault, match="ran too long"):
        template.replay({"a": 11, "b": 11})


def test_an_illustration_that_looped_at_a_setting_is_not_run_there_again(write):
    file = write("""
        runs = []
        @illustration("sums", controls=[Slider("n", "Count", 1, 5, default=2)])
        def sums(n):
            runs.append(n)
            while n == 3: pass
            return Scene(readouts=[], figures=[], summary=str(runs))
    """)
    illustration = Catalogue.load([file]).illustration("sums")
    for _ in range(2):
        with pytest.raises(time_limit.TooLong) as raised:
            illustration.scene({"n": 3})
        assert location_of(raised.value, illustration.location).line == 6
    assert illustration.scene({}).summary == "[3, 2]"


def test_an_illustration_cannot_exit(write):
    illustration = Catalogue.load([write('@illustration("s", controls=[])\ndef s(): raise SystemExit')]).illustration(
        "s"
    )
    with pytest.raises(ValueError, match="must not exit"):
        illustration.scene({})


def test_a_loop_at_the_top_of_a_file_fails_that_file_alone(write, write_template):
    write_template(SOUND)
    catalogue = Catalogue.load([write("x = 1\nwhile True: x += 1").parent])
    [problem] = catalogue.problems
    assert (problem.code, problem.location.file.name, problem.location.line) == ("load-error", "course.py", 3)
    assert list(catalogue.templates) == ["question"]


def test_a_call_that_cannot_be_stopped_counts_as_stuck_until_it_ends(monkeypatch):
    monkeypatch.setattr(time_limit, "_UNSTOPPABLE", 0)
    monkeypatch.setattr(time_limit, "SECONDS", 0.01)
    release = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(time_limit.TimeLimit().run, lambda: release.wait(30), "key")
        try:
            assert any(time_limit.stuck() or release.wait(0.05) for _ in range(400))
            (health,) = [route.endpoint for route in accounts.ROUTES if route.path == "/healthz"]
            assert health(None).status_code == 503
        finally:
            release.set()
        assert isinstance(waiting.exception(), time_limit.TooLong)
    assert not time_limit.stuck()


def test_files_that_would_hang_or_end_a_server_are_tried_elsewhere_while_it_goes_on(
    write, write_template, tmp_path, monkeypatch
):
    monkeypatch.setattr(trial, "PATIENCE", 3)
    write_template(SOUND)
    shelf = Shelf([tmp_path], check_every=0, cautious=True)
    working = shelf.current()
    write("import itertools\nsum(itertools.count())", "question.py")
    write_template("os.kill(os.getpid(), 11)", id="dies")
    write_template(SOUND, id="new")
    assert shelf.current() is working  # a student does not wait for the trial
    tried = shelf.current(at_once=True)
    assert {(each.location.file.name, each.location.line) for each in tried.problems} == {
        ("question.py", 3),
        ("dies.py", 5),
    }
    assert tried.templates.keys() == {"question", "new"}
    assert tried.template("question") is working.template("question")
    write_template('return Item("Mended?", Number(1))')
    mended = shelf.current(at_once=True)
    assert mended.template("question").variant(0).item.prompt == "Mended?"
    assert [each.file.name for each in mended.problems] == ["dies.py"]
