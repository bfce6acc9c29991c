"""Kills writers with SIGKILL at random moments, and checks that every answer whose verdict was given is stored once.

Each writer is a process with a few students in it. A student notes each answer in a ledger before sending it and again
on getting the verdict, and after a crash sends the last one again if it had none, as a browser does.
"""

import argparse
import itertools
import json
import multiprocessing
import os
import random
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import sqlalchemy as sa

from quizkit.authoring.catalogue import SHIPPED, Shelf
from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import next_task, practice, sittings
from quizkit.course.campus import Campus
from quizkit.course.people import accounts, classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.work import drafts
from quizkit.store import tables
from quizkit.store.migrating import open_database
from quizkit.store.sqlite import SQLite

TEMPLATE = "beta-next-success"
WRITERS, STUDENTS_EACH = 3, 3
QUESTIONS, ATTEMPTS = 3, 100

PROCESSES = multiprocessing.get_context("fork")  # so that a restart costs no imports
SHELF = Shelf([SHIPPED])
STARTED = time.monotonic()


def hurried():
    """A minute a second, so that students who never pause stay under the rate limits."""
    return datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=time.monotonic() - STARTED)


class Student:
    def __init__(self, campus, person, quiz_id, folder):
        self.campus, self.person, self.quiz_id = campus, person, quiz_id
        self.ledger = folder / f"{person.id}.ledger"
        self.random = random.Random()

    def work(self, answered):
        if (earlier := entries(self.ledger)) and earlier[-1]["state"] == "sent":
            self.send(earlier[-1]["sitting"], earlier[-1]["answers"])
        sat = len({entry["sitting"] for entry in earlier})
        while True:
            if sat < ATTEMPTS and self.random.random() < 0.1:
                self.sit()
                sat += 1
            else:
                card = next_task.fetch(self.campus, self.person, next_task.Wish(template=TEMPLATE)).card
                self.send(None, [(card.id, len(card.tries) + 1, self.guess())])
            answered.set()

    def sit(self):
        sitting_id, answers = sittings.begin(self.campus, self.person, self.quiz_id), []
        for card in sittings.view(self.campus, self.person, sitting_id).cards:
            answers.append((card.id, 1, self.guess()))
            drafts.save(self.campus, self.person, card.id, drafts.retyped(card.draft, [answers[-1][2]]))
        self.send(sitting_id, answers)

    def guess(self):
        return f"0.{self.random.getrandbits(40)}"

    def send(self, sitting_id, answers):
        self.note(state="sent", sitting=sitting_id, answers=answers)
        if sitting_id:
            sittings.hand_in(self.campus, self.person, sitting_id)
        else:
            task_id, attempt, text = answers[0]
            assert practice.submit(self.campus, self.person, task_id, attempt, (text,)).card.tries[attempt - 1].grades
        self.note(state="shown", sitting=sitting_id, answers=answers)

    def note(self, **entry):
        with self.ledger.open("a") as ledger:
            ledger.write("\n" + json.dumps(entry))


def entries(ledger):
    """Without any that a kill cut short."""
    lines = ledger.read_text().splitlines() if ledger.exists() else []
    return [json.loads(line) for line in lines if line.endswith("}")]


def write(target, people, quiz_id, folder, ready):
    def fail(failure):
        threading.__excepthook__(failure)
        os._exit(1)

    threading.excepthook = fail
    campus, answered = Campus(open_database(target), SHELF, hurried), threading.Event()
    for person in people:
        threading.Thread(target=Student(campus, person, quiz_id, folder).work, args=(answered,), daemon=True).start()
    answered.wait()
    ready.touch()  # a file, since a killed process could leave one of multiprocessing's locks held
    multiprocessing.parent_process().join()


def enrol(target):
    with closing(open_database(target)) as database:
        campus = Campus(database, SHELF, hurried)
        if classes.mine(campus, OPERATOR) or accounts.everyone(campus, OPERATOR):
            sys.exit("Give an empty database.")
        taught = classes.create(campus, OPERATOR, "crashes", simulated=True)
        logins = [f"student{number}" for number in range(WRITERS * STUDENTS_EACH)]
        with database.write() as connection:
            people = [accounts.create(connection, login, login, "", Role.STUDENT, hurried()) for login in logins]
        for login in logins:
            classes.set_role(campus, OPERATOR, taught.id, login, Role.STUDENT)
        questions = [{"template": TEMPLATE, "count": QUESTIONS}]
        plan = read_plan({"id": "quiz", "title": "Quiz", "attempts": ATTEMPTS, "questions": questions})
        return people, quizzes.save(campus, OPERATOR, taught.id, plan).id


def crash(target, folder, kills):
    """Gives how many of the kills came between sending an answer and getting its verdict."""
    people, quiz_id = enrol(target)
    chance, running, in_flight = random.Random(0), {}, 0
    try:
        while kills:
            for slot in set(range(WRITERS)) - running.keys():
                (folder / f"{slot}.ready").unlink(missing_ok=True)
                arguments = (target, people[slot::WRITERS], quiz_id, folder, folder / f"{slot}.ready")
                running[slot] = PROCESSES.Process(target=write, args=arguments)
                running[slot].start()
            while not all((folder / f"{slot}.ready").exists() or running[slot].exitcode for slot in running):
                time.sleep(0.01)
            time.sleep(chance.uniform(0, 0.3))
            # Now and then all at once, so that the next to open the database has to recover it.
            victims = chance.sample(sorted(running), min(kills, chance.choice([1, 1, 1, WRITERS])))
            end([running.pop(slot) for slot in victims])
            for slot in victims:
                last = [entries(folder / f"{person.id}.ledger")[-1:] for person in people[slot::WRITERS]]
                in_flight += any(entry["state"] == "sent" for entry in itertools.chain(*last))
            kills -= len(victims)
    finally:
        end(running.values())
    return in_flight


def end(writers):
    for writer in writers:
        writer.kill()
    for writer in writers:
        writer.join()
    if any(writer.exitcode != -signal.SIGKILL for writer in writers):
        sys.exit("A writer failed by itself.")


def audit(target, folder):
    """The number of verdicts given, and the count of each thing that must not happen."""
    noted = [entry for ledger in folder.glob("*.ledger") for entry in entries(ledger)]
    sent = {tuple(answer) for entry in noted for answer in entry["answers"]}
    shown = {tuple(answer) for entry in noted if entry["state"] == "shown" for answer in entry["answers"]}
    hand_ins = {frozenset(map(tuple, entry["answers"])) for entry in noted if entry["sitting"]}
    with closing(open_database(target)) as database, database.read() as connection:
        rows = connection.execute(sa.select(tables.responses)).all()
        grades = Counter(connection.scalars(sa.select(tables.grades.c.response_id)))
        tries = Counter(dict(connection.execute(sa.select(*tables.results.c["task_id", "tries"])).all()))
        checks = ("integrity_check", "foreign_key_check") if isinstance(database, SQLite) else ()
        findings = [row for check in checks for row in connection.exec_driver_sql(f"PRAGMA {check}") if row[0] != "ok"]
    stored, given = {(row.task_id, row.attempt, row.text) for row in rows}, Counter(row.task_id for row in rows)
    return len(shown), {
        "lost after their verdict": len(shown - stored),
        "stored twice": len(rows) - len({(row.task_id, row.text) for row in rows}),
        "stored but never sent": len(stored - sent),
        "without exactly one grade": sum(grades[row.id] != 1 for row in rows),
        "quizzes handed in by halves": sum(0 < len(answers & stored) < len(answers) for answers in hand_ins),
        "summaries that disagree": sum(tries[task] != given[task] for task in tries | given),
        "integrity findings": len(findings),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--db", help="an empty database; by default a temporary SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        target = options.db or f"{folder}/quizkit.db"
        in_flight = crash(target, Path(folder), options.kills)
        verdicts, faults = audit(target, Path(folder))
    print(
        f"{options.kills} kills among {WRITERS} writers, {in_flight} with an answer on its way; {verdicts:,} verdicts"
    )
    for name, count in faults.items():
        print(f"{name:<30}{count:>5}   target 0")
    sys.exit(any(faults.values()) or not verdicts)


if __name__ == "__main__":
    main()
