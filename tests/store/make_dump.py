"""Writes a small made-up course, with every table filled, to formats/: `python -m tests.store.make_dump`."""

import sqlite3
import tempfile
from contextlib import closing
from datetime import timedelta
from fractions import Fraction
from pathlib import Path

from quizkit.authoring.catalogue import SHIPPED, Shelf
from quizkit.course import faults
from quizkit.course.access import OPERATOR
from quizkit.course.answering import arranging
from quizkit.course.answering.outline import Note
from quizkit.course.campus import Campus
from quizkit.course.corrections import by_hand, staging
from quizkit.course.live import rounds
from quizkit.course.people import accounts, classes, handshakes, identities
from quizkit.course.people.members import Details
from quizkit.course.quizzes import quizzes
from quizkit.course.rosters import links, staged
from quizkit.course.study import practice_quizzes
from quizkit.course.work import flags, grade_history
from quizkit.store import tables
from quizkit.store.migrating import newest, open_database
from tests.support.course import EXERCISES, Clock, School

FORMATS = Path(__file__).parent / "formats"
PASSWORD = "made-up password"


def fill(school):
    campus, teacher, ana, ben, stats = school.campus, school.teacher, school.ana, school.ben, school.stats.id
    accounts.set_password(campus, OPERATOR, "ana", PASSWORD)
    classes.set_archived(campus, teacher, classes.create(campus, teacher, "last-year").id, True)
    links.reset_link(campus, teacher, stats, ben.id)
    arranging.note_topic(campus, teacher, stats, "sums", Note(campus.now(), "Núñez, §2"))
    arranging.note_template(campus, teacher, stats, "add", Note(title="Adding up"))
    arranging.move_topic(campus, teacher, stats, "sums", 1)
    faults.note(campus, "third", "ZeroDivisionError: division by zero", 7)

    flags.raise_flag(campus, ana, school.practise(ana, "add", "mistake", "right", confidence=80), "Is this right?")
    school.practise(school.guest(), "third", "1 +")
    practice_quizzes.on_topics(campus, ben, ["sums"], 2)
    for template in samples(campus.catalogue):
        school.practise(ben, template, "right")

    due = campus.now() + timedelta(days=7)
    quiz = school.quiz("add", "add-then-double", "divisors", minutes=30, due=due)
    quizzes.extend(campus, teacher, quiz.id, quizzes.Extension(ben.id, due + timedelta(days=1), 10))
    wrong = school.sit(ana, quiz, "mistake", "right", "right").cards[0].id
    school.type_in(ana, wrong, "7")  # too late
    school.sit(ben, quiz, "right", hand_in=False)
    by_hand.apply(campus, teacher, stats, by_hand.BadTemplate(quiz.id, "add"), "Unclear wording", None)
    mistaken = by_hand.log(campus, teacher, stats)[0].id
    by_hand.apply(campus, teacher, stats, by_hand.Reversal(mistaken), "It was clear", None)
    by_hand.apply(campus, teacher, stats, by_hand.Override(wrong, Fraction(1, 3)), "Right method", None)
    live = rounds.queue(campus, teacher, stats, "add", counts=True)
    with campus.db.write() as connection:
        vote = {"round_id": live.id, "ballot": 1, "person_id": ana.id, "texts": ["7"], "at": campus.now()}
        connection.execute(tables.votes.insert(), vote)
        aim = {"class_id": stats, "template": "add", "mistake": "multiplies", "round_id": live.id, "at": campus.now()}
        connection.execute(tables.reteachings.insert(), aim)
    link_an_lms(school, quiz)
    # A large correction whose process died half way.
    task = school.task(wrong)
    entry = {"class_id": stats, "kind": "full-credit", "subject": "add", "reason": "Cut short", "by_name": "Teacher"}
    writer = staging.Writer(campus, entry, check=lambda _: None, revise=lambda *_: [])
    writer.stage([staging.Edit(task, grade_history.excused(task, staging.NEW))])
    with campus.db.write() as connection:  # and an import
        staged.set_aside(connection, "cut-short", [staged.StagedMember(None, True, Details("Half Way"))], campus.now())


def link_an_lms(school, quiz):
    now, site = school.campus.now(), "https://lms.example.edu"
    urls = dict.fromkeys(("issuer", "auth_url", "token_url", "keys_url", "audience", "own_url"), site)
    registration = {"name": "LMS", "client_id": "c", "deployment_id": "1", "hosts": [site], "trusted": False, **urls}
    course = {"context_id": "2", "title": "Stats", "columns_url": site, "members_url": site, "scopes": []}
    cell = {"accepted": "1 of 3", "tried": "1 of 3", "stamp": now, "settled": True, "failures": 0, "problem": ""}
    handshakes.begin(school.campus, "made-up", {}, "127.0.0.1")
    with school.campus.db.write() as connection:
        identities.attach(connection, identities.Identity(site, "3"), school.ana.id, now)
        for table, row in (
            (tables.lti_keys, {"private": "not a key", "made_at": now, "retired_at": now - timedelta(days=999)}),
            (tables.lti_platforms, registration),
            (tables.lti_courses, {"platform_id": 1, "class_id": school.stats.id, **course}),
            (tables.lti_members, {"course_id": 1, "person_id": school.ana.id, "subject": "3"}),
            (tables.lti_columns, {"course_id": 1, "quiz_id": quiz.id, "url": site}),
            (tables.lti_scores, {"column_id": 1, "member_id": 1, **cell}),
        ):
            connection.execute(table.insert().values(row))


def samples(catalogue):
    """Enough templates for the snapshots to hold each type of answer, a figure, a reveal and each kind of file."""
    first = {}
    for template in catalogue.templates.values():
        item = template.variant(0).item
        for feature in (
            *(each.kind for each in (*(part.answer for part in item.parts), *item.files)),
            (bool(item.figure), bool(item.reveal)),
        ):
            first.setdefault(feature, template.id)
    return sorted(set(first.values()))


def main():
    with tempfile.TemporaryDirectory() as folder:
        with closing(open_database(f"{folder}/quizkit.db")) as database:
            fill(School(Campus(database, Shelf([SHIPPED, EXERCISES]), Clock())))
        with closing(sqlite3.connect(f"{folder}/quizkit.db")) as connection:
            (FORMATS / f"{newest()}.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
