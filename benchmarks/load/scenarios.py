"""One function for each target. Each prints its figures."""

import asyncio
import itertools
import random
import time
from collections import Counter

import numpy as np
import sqlalchemy as sa

from benchmarks import bulk
from benchmarks.load.hall import Student, Visitor, baseline_server, quizkit_server, seated, signed_in
from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import sittings
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.store import tables
from tests.support.tab import Tab

HALL = 500
THINK_SECONDS = 30
HALL_SECONDS = 90
ROUNDS = 8
STORED = 1_000_000
SUBMITS = 20_000


def templates(server, kind=None):
    return [each.id for each in server.campus.catalogue.templates.values() if kind in (None, each.kind)]


def judged(figure, most):
    return f"{figure:.2f} (target at most {most}: {'met' if figure <= most else 'MISSED'})"


def p95(seconds):
    return 1000 * np.percentile(seconds, 95)


class Meter:
    """Server CPU for each kind of step. The same step is taken by many tabs in turn, to outlast the clock's tick."""

    def __init__(self):
        self.cpu, self.runs = Counter(), Counter()

    async def step(self, name, tabs, act):
        before = tabs[0].server.cpu()
        for tab in tabs:
            done = await act(tab)
            self.runs[name] += done if isinstance(done, int) else 1
        self.cpu[name] += tabs[0].server.cpu() - before

    def milliseconds(self, name):
        return 1000 * self.cpu[name] / self.runs[name]


async def practise(meter, students, name):
    """Each student answers one check: first with a mistake and then, if allowed, rightly."""
    ids = itertools.cycle(templates(students[0].server, "check"))
    await meter.step("fetch", students, lambda student: student.begin(next(ids)))
    for right in (False, True):
        waiting = [student for student in students if student.button("Submit")]
        await meter.step("typing", waiting, lambda student, right=right: student.type(right=right))
        await meter.step(name, waiting, Student.submit)


async def cpu(folder):
    with quizkit_server(folder / "cpu.db") as server, baseline_server(folder) as bare:
        students = [Student(server, f"student-{at}") for at in range(len(templates(server, "check")))]
        async with seated(students), seated([Visitor(bare) for _ in students]) as visitors:
            for visitor in visitors:
                await visitor.begin()
            for round in range(ROUNDS + 1):
                if round <= 1:  # the first round loads what each template needs
                    meter = Meter()
                await practise(meter, students, "submit")
                await meter.step("baseline", visitors * 2, Visitor.submit)
                predicting = list(zip(students, templates(server, "predict"), strict=False))
                for student, template in predicting:
                    await student.begin(template)
                    await student.type()
                await meter.step("reveal", [student for student, _ in predicting], Student.submit)
                assert all(student.charts for student, _ in predicting)
    base = meter.milliseconds("baseline")
    print("Server CPU, in ms:", ", ".join(f"{name} {meter.milliseconds(name):.1f}" for name in meter.runs))
    print("  submit over baseline:", judged(meter.milliseconds("submit") / base, 2))
    print("  reveal over baseline:", judged(meter.milliseconds("reveal") / base, 4))


async def work(tabs, cycle):
    """Every tab goes through `cycle` at random times. Gives the submits' latencies, and the share of a core used."""
    latencies, started, before = [], time.monotonic(), tabs[0].server.cpu()

    async def attend(tab, chance):
        due = started
        while (due := due + chance.expovariate(1 / THINK_SECONDS)) < started + HALL_SECONDS:
            await asyncio.sleep(due - time.monotonic())
            latencies.append(await cycle(tab))

    await asyncio.gather(*(attend(tab, random.Random(seed)) for seed, tab in enumerate(tabs)))
    return latencies, (tabs[0].server.cpu() - before) / (time.monotonic() - started)


async def answer_and_go_on(student):
    await student.type()
    seconds = await student.submit()
    await student.press("Next exercise")
    return seconds


async def hall(folder):
    with baseline_server(folder) as bare:
        async with seated([Visitor(bare) for _ in range(HALL)]) as visitors:
            for visitor in visitors:
                await visitor.begin()
            base, base_busy = await work(visitors, Visitor.submit)
    with quizkit_server(folder / "hall.db") as server:
        first, *students = (Student(server, f"student-{at}") for at in range(HALL + 1))
        async with seated([first, *students]):
            await first.begin(templates(server)[0])
            for _ in templates(server):
                await answer_and_go_on(first)
            empty = server.megabytes()
            for student, template in zip(students, itertools.cycle(templates(server))):
                await student.begin(template)
            ours, busy = await work(students, answer_and_go_on)
            half, half_busy = await work(students[::2], answer_and_go_on)
            each = (server.megabytes() - empty) / HALL
    print(f"{HALL} students, each answering every {THINK_SECONDS} s on average: {len(ours):,} submits")
    print(f"  p95 {p95(ours):.0f} ms on {busy:.0%} of a core; baseline {p95(base):.0f} ms on {base_busy:.0%}")
    print("  p95 over baseline:", judged(p95(ours) / p95(base), 5))
    print(f"  with half of them at work, p95 {p95(half):.0f} ms on {half_busy:.0%} of a core")
    print("  MB a student:", judged(each, 1))


async def hand_in(folder):
    with quizkit_server(folder / "quiz.db") as server:
        campus = server.campus
        slow, *students = (Student(server, f"student-{at}") for at in range(HALL + 1))
        taught = classes.create(campus, OPERATOR, "hall")
        plan = read_plan({"id": "q", "title": "Q", "questions": [{"template": "beta-next-success", "count": 5}]})
        quiz = quizzes.save(campus, OPERATOR, taught.id, plan)
        async with seated([slow, *students]):
            for student in [slow, *students]:
                classes.set_role(campus, OPERATOR, taught.id, student.person.login, Role.STUDENT)
                await student.open("attempt", f"id={sittings.begin(campus, student.person, quiz.id)}")
                for box in student.all("text_input"):
                    student.hold(box, str(student.person.id))
                await student.press("Hand in")
            rush, saves = asyncio.gather(*(student.press("Yes, hand it in now") for student in students)), []
            while not rush.done():
                saves.append(await slow.change(slow.all("text_input")[0], str(len(saves))))
                await asyncio.sleep(0.5)
            waits = await rush
            told = sum("Handed in" in student.words for student in students)
        with campus.db.read() as connection:
            stored = Counter(connection.scalars(sa.select(tables.responses.c.text)))
    once = sum(stored[str(student.person.id)] == plan.length for student in students)
    print(f"{HALL} students hand in {plan.length} answers at once: {told} told so, {once} stored exactly once")
    print(f"  the first waited {min(waits):.1f} s, the median {np.median(waits):.1f} s and the last {max(waits):.1f} s")
    print(f"  one more typed on meanwhile: a draft took {np.median(saves):.2f} s, and at worst {max(saves):.2f} s")


async def history(folder):
    with quizkit_server(folder / "none.db") as small, quizkit_server(folder / "million.db") as large:
        filled = bulk.fill(large.campus, STORED)
        size = len(templates(small, "check"))
        few, many = ([Student(server, f"student-{at}") for at in range(size)] for server in (small, large))
        instructor = Tab(large, signed_in(large.campus, filled.instructor.id))
        async with seated([*few, *many, instructor]):
            for round in range(ROUNDS + 1):
                if round <= 1:
                    meter = Meter()
                await practise(meter, few, "none")
                await practise(meter, many, "million")
            await many[0].begin(templates(large)[0])
            alone = [await answer_and_go_on(many[0]) for _ in range(50)]
            reports, beside = [], []

            async def report():
                while True:
                    reports.append(await instructor.open("results"))

            reporting = asyncio.create_task(report())
            for student in itertools.cycle(many):
                if reporting.done() or (len(reports) >= 3 and len(beside) >= 50):
                    break
                await student.begin(templates(large)[len(beside) % size])
                beside.append(await answer_and_go_on(student))
            assert reporting.cancel(), reporting.exception()
    none, million = meter.milliseconds("none"), meter.milliseconds("million")
    print(f"A submit's CPU: {none:.1f} ms with no responses stored, {million:.1f} ms with {STORED:,}")
    print("  ratio:", judged(million / none, 1.2))
    print(
        f"  p95 {p95(alone):.0f} ms alone; beside a report of {np.median(reports):.1f} s, {p95(beside):.0f} ms", end=""
    )
    print(f" and at worst {1000 * max(beside):.0f} ms")


async def memory(folder):
    with quizkit_server(folder / "memory.db") as server:
        async with seated([Student(server, f"student-{at}") for at in range(75)]) as students:
            for student, template in zip(students, itertools.cycle(templates(server))):
                await student.begin(template)
            sizes, cpus = [], [server.cpu()]
            for count, student in zip(range(1, SUBMITS + 1), itertools.cycle(students)):
                for widget, value in list(student.entries(right=count % 2 == 0)):
                    student.hold(widget, value)
                await student.submit()
                if student.button("Next exercise"):
                    await student.press("Next exercise")
                if count % (SUBMITS // 5) == 0:
                    sizes.append(server.megabytes())
                    cpus.append(server.cpu())
    print(f"Memory after each {SUBMITS // 5:,} submits, in MB:", ", ".join(f"{size:.0f}" for size in sizes))
    print("  seconds of CPU for each:", ", ".join(f"{seconds:.0f}" for seconds in np.diff(cpus)))
    print("  last over first:", judged(sizes[-1] / sizes[0], 1.05))
