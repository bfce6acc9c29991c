"""One function for each target. Each prints its figures."""

import asyncio
import itertools
import random
import time
from collections import Counter
from datetime import timedelta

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

HALL = 1000
HALL_STEP = 250
LARGEST_HALL = 3000
THINK_SECONDS = 30
HALL_SECONDS = 60
TYPING_PAUSE = 1  # seconds between the steps of one exercise in the hall
ROUNDS = 6
CLOSED_QUIZZES = 100
STORED = 1_000_000
SUBMITS = 20_000


def templates(server):
    return list(server.campus.catalogue.templates)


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
            await act(tab)
        self.cpu[name] += tabs[0].server.cpu() - before
        self.runs[name] += len(tabs)

    def milliseconds(self, name):
        return 1000 * self.cpu[name] / self.runs[name]


async def seat(server, count, first=0):
    """New students, each at the Practice page with an exercise open. Between them they have every template."""
    students = [Student(server, f"student-{at}") for at in range(first, first + count)]
    for student, template in zip(students, itertools.cycle(templates(server))):
        await student.open("practice")
        await student.fetch(template=template)
    return students


async def practise(meter, students, name):
    """Each student does one whole exercise, and so moves on to the next template."""
    for kind in ("check", "predict"):
        if some := [student for student in students if student.card["kind"] == kind]:
            for step in (Student.type, Student.submit, Student.reveal):
                await meter.step((name, kind, step.__name__), some, step)
    await meter.step((name, "fetch"), students, lambda student: student.fetch(after=student.card["template"]))


async def cpu(folder):
    with quizkit_server(folder / "cpu.db") as server, baseline_server(folder) as bare:
        students = await seat(server, len(templates(server)))
        async with seated(students), seated([Visitor(bare) for _ in students]) as visitors:
            for visitor in visitors:
                await visitor.begin()
            for round in range(ROUNDS + 1):
                if round <= 1:  # the first round loads what each template needs
                    meter = Meter()
                await practise(meter, students, "ours")
                await meter.step("baseline", visitors, Visitor.submit)
    base, fetch = meter.milliseconds("baseline"), meter.milliseconds(("ours", "fetch"))
    print(f"Server CPU, in ms: the baseline's submit {base:.1f}, a fetch {fetch:.1f}")
    for kind in ("check", "predict"):
        steps = {step: meter.milliseconds(("ours", kind, step)) for step in ("type", "submit", "reveal")}
        whole = fetch + sum(steps.values())
        print(f"  {kind}:", *(f"{step} {each:.1f}," for step, each in steps.items()), f"{whole:.1f} in all", end="")
        print(f", or {whole / base:.2f} times the baseline")
    whole = 1000 * (meter.cpu.total() - meter.cpu["baseline"]) / meter.runs["ours", "fetch"]
    print(f"  a whole exercise, over all templates, {whole:.1f} ms; over the baseline:", judged(whole / base, 2.5))


async def work(tabs, cycle):
    """Every tab goes through `cycle` at random times. Gives the submits' p95, and the share of a core used."""
    latencies, started, before = [], time.monotonic(), tabs[0].server.cpu()

    async def attend(tab, chance):
        due = started
        while (due := due + chance.expovariate(1 / THINK_SECONDS)) < started + HALL_SECONDS:
            await asyncio.sleep(due - time.monotonic())
            latencies.append(await cycle(tab))

    attending = asyncio.gather(*(attend(tab, random.Random(seed)) for seed, tab in enumerate(tabs)))
    await asyncio.sleep(HALL_SECONDS)
    busy = (tabs[0].server.cpu() - before) / HALL_SECONDS
    await attending
    return p95(latencies), busy


async def hall(folder):
    with baseline_server(folder) as bare:
        async with seated([Visitor(bare) for _ in range(HALL)]) as visitors:
            for visitor in visitors:
                await visitor.begin()
            base, busy = await work(visitors, Visitor.submit)
    print(f"Students who each answer every {THINK_SECONDS} s on average")
    print(f"  the baseline with {HALL:,}: p95 {base:.0f} ms on {busy:.0%} of a core")
    with quizkit_server(folder / "hall.db") as server:
        async with seated(await seat(server, len(templates(server)))) as students:
            for student in students:
                await student.exercise()
            few, empty, size, holds = len(students), server.megabytes(), HALL, {}
            # Upwards from the target while the hall holds, or downwards until it does.
            while 0 < size <= LARGEST_HALL and size not in holds:
                students += await seat(server, size - len(students), len(students))
                ours, busy = await work(students[:size], lambda student: student.exercise(TYPING_PAUSE))
                print(
                    f"  {size:,}: p95 {ours:.0f} ms on {busy:.0%} of a core; over the baseline:",
                    judged(ours / base, 5),
                    flush=True,
                )
                holds[size] = ours <= 5 * base
                size += HALL_STEP if holds[size] else -HALL_STEP
            each = (server.megabytes() - empty) / (len(students) - few)
    print(f"  the largest hall that holds: {max((size for size in holds if holds[size]), default=0):,}")
    print("  MB a student:", judged(each, 1))


def a_class(campus, students):
    taught = classes.create(campus, OPERATOR, "hall")
    for student in students:
        classes.set_role(campus, OPERATOR, taught.id, student.person.login, Role.STUDENT)
    return taught


async def hand_in(folder):
    async def begin(student):
        attempt = sittings.begin(campus, student.person, quiz.id)
        await student.open("attempt", f"id={attempt}")
        student.attempt = await student.client.ask("attempt", attempt=attempt)
        for card in student.attempt["cards"][:-1]:
            await student.save(card["id"], [str(student.person.id)])

    async def finish(student):
        """The last answer goes with the hand-in. Once told, the player fetches the review."""
        attempt = student.attempt
        last = {"task": attempt["cards"][-1]["id"], "changes": student.changes([str(student.person.id)])}
        assert (await student.client.ask("hand-in", attempt=attempt["id"], edits=[last]))["handed_in"]
        told = time.perf_counter() - started
        assert (await student.client.ask("review", attempt=attempt["id"]))["score"]
        return told, time.perf_counter() - started

    with quizkit_server(folder / "quiz.db") as server:
        campus = server.campus
        slow, *students = everyone = [Student(server, f"student-{at}") for at in range(HALL + 1)]
        plan = read_plan({"id": "q", "title": "Q", "questions": [{"template": "beta-next-success", "count": 5}]})
        quiz = quizzes.save(campus, OPERATOR, a_class(campus, everyone).id, plan)
        async with seated(everyone):
            for student in everyone:
                await begin(student)
            started, saves = time.perf_counter(), []
            rush = asyncio.gather(*map(finish, students))
            while not rush.done():
                saves.append(await slow.save(slow.attempt["cards"][0]["id"], [f"-{len(saves)}"]))
                await asyncio.sleep(0.5)
            told, reviewed = zip(*await rush, strict=True)
        with campus.db.read() as connection:
            stored = Counter(connection.scalars(sa.select(tables.responses.c.text)))
    once = sum(stored[str(student.person.id)] == plan.length for student in students)
    print(
        f"{HALL:,} students hand in {plan.length} answers at once: {len(told):,} told so, {once:,} stored exactly once"
    )
    print(f"  the median is told after {np.median(told):.1f} s, and the last after", judged(max(told), 20))
    print(f"  the last review arrives after {max(reviewed):.1f} s")
    print(f"  one more typed on meanwhile: a draft took {np.median(saves):.2f} s, and at worst {max(saves):.2f} s")


async def compared(plain, loaded):
    """Server CPU for the same work by two lists of students, who take turns."""
    for round in range(ROUNDS + 1):
        if round <= 1:
            meter = Meter()
        await practise(meter, plain, "plain")
        await practise(meter, loaded, "loaded")
    return meter


async def closed_quizzes(folder):
    with quizkit_server(folder / "none.db") as small, quizkit_server(folder / "closed.db") as large:
        few, many = [await seat(server, len(templates(server))) for server in (small, large)]
        a_class(small.campus, few)
        taught, past = a_class(large.campus, many), large.campus.now() - timedelta(days=1)
        for number in range(CLOSED_QUIZZES):
            plan = {"id": f"q{number}", "title": "Q", "due": past, "withhold": True}
            quizzes.save(large.campus, OPERATOR, taught.id, read_plan({**plan, "questions": [{"topic": "elbo"}]}))
        async with seated([*few, *many]):
            meter = await compared(few, many)
    none, closed = (meter.milliseconds((name, "fetch")) for name in ("plain", "loaded"))
    print(f"A fetch's CPU: {none:.1f} ms with no quiz, {closed:.1f} ms with {CLOSED_QUIZZES} closed ones")
    print("  ratio:", judged(closed / none, 1.1))


async def history(folder):
    with quizkit_server(folder / "none.db") as small, quizkit_server(folder / "million.db") as large:
        filled = bulk.fill(large.campus, STORED)
        few, many = [await seat(server, len(templates(server))) for server in (small, large)]
        instructor = Tab(large, signed_in(large.campus, filled.instructor.id))
        async with seated([*few, *many, instructor]):
            meter = await compared(few, many)
            alone = [await student.exercise() for student in many]
            reports, beside = [], []

            async def report():
                while True:
                    reports.append(await instructor.open("results"))

            reporting = asyncio.create_task(report())
            for student in itertools.cycle(many):
                if reporting.done() or (len(reports) >= 3 and len(beside) >= 50):
                    break
                beside.append(await student.exercise())
            assert reporting.cancel(), reporting.exception()
    none, million = (meter.milliseconds((name, "check", "submit")) for name in ("plain", "loaded"))
    print(f"A submit's CPU: {none:.1f} ms with no responses stored, {million:.1f} ms with {STORED:,}")
    print("  ratio:", judged(million / none, 1.2))
    print(
        f"  p95 {p95(alone):.0f} ms alone; beside a report of {np.median(reports):.1f} s, {p95(beside):.0f} ms", end=""
    )
    print(f" and at worst {1000 * max(beside):.0f} ms")


async def memory(folder):
    with quizkit_server(folder / "memory.db") as server:
        async with seated(await seat(server, 200)) as students:
            sizes, cpus = [], [server.cpu()]
            for count in range(len(students), SUBMITS + 1, len(students)):
                await asyncio.gather(*(student.exercise() for student in students))
                if count % (SUBMITS // 5) == 0:
                    sizes.append(server.megabytes())
                    cpus.append(server.cpu())
    print(f"Memory after each {SUBMITS // 5:,} exercises, in MB:", ", ".join(f"{size:.0f}" for size in sizes))
    print("  seconds of CPU for each:", ", ".join(f"{seconds:.0f}" for seconds in np.diff(cpus)))
    print("  last over first:", judged(sizes[-1] / sizes[0], 1.05))
