"""Every way to a secret template, as a student and as a guest. Only its quiz leads there.

Both templates were public at first, so that there is old work on them. Every reply is searched for their words.
"""

import asyncio
import json
import shutil
from types import SimpleNamespace

import pytest

from quizkit.course import previews
from quizkit.course.answering import sittings
from quizkit.course.live import rounds, running
from quizkit.course.quizzes import exposure
from quizkit.course.study import practice_quizzes
from quizkit.course.work import secrecy
from quizkit.errors import Forbidden, Refused
from quizkit.lms.banks.variants import chosen
from tests.support.browser import Site
from tests.support.course import EXERCISES, School, open_template
from tests.support.tab import Tab

SOURCE = '''
from quizkit import Draw, Integer, Item, Mistake, Scene, illustration, template, topic


@template("exam-sum", topic="sums", practice=True)
def exam_sum(draw: Draw) -> Item:
    """HUSH title."""
    a = draw.integer("a", 11, 99)
    answer = Integer(a + 7, mistakes=[Mistake("slips", a - 7, "HUSH feedback.")])
    return Item(f"HUSH: what is {a} + 7?", answer, hints=["HUSH hint."], solution="HUSH solution.")


@template("exam-only", topic="midterm", practice=True)
def exam_only(draw: Draw) -> Item:
    """HUSH other title."""
    a = draw.integer("a", 11, 99)
    return Item(f"HUSH: what is twice {a}?", Integer(2 * a), solution="HUSH solution.")


topic("midterm", title="HUSH topic", primer="HUSH primer.")


@illustration("midterm", setup="HUSH set-up.", controls=[])
def picture() -> Scene:
    return Scene([], [], summary="HUSH scene.")
'''
SECRET = ("exam-sum", "exam-only")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secret")
    exercises = shutil.copytree(EXERCISES, folder / "exercises")
    (exercises / "exam.py").write_text(SOURCE)
    site = Site(folder / "quizkit.db", folder, exercises, "--no-shipped")
    campus, school = site.campus, School(site.campus)
    assert not campus.catalogue.problems
    people = []
    for person in (school.ana, school.guest()):
        old = [school.practise(person, "exam-sum", "mistake", "right") for _ in range(3)]
        old += [school.practise(person, "exam-sum", "1"), school.practise(person, "exam-only")]
        quizzes = [practice_quizzes.on_topics(campus, person, [topic], 3) for topic in ("sums", "midterm")]
        old += [card.id for card in practice_quizzes.questions(campus, person, quizzes[1])]
        people.append(SimpleNamespace(person=person, token=site.token(person), old=old, quizzes=quizzes))
    queued = rounds.queue(campus, school.teacher, school.stats.id, "exam-sum")
    (exercises / "exam.py").write_text(SOURCE.replace("practice=True", "practice=False"))
    assert set(campus.shelf.current(at_once=True).secret_ids) == set(SECRET)
    exam = school.quiz(*SECRET, id="exam", opens="2037-03-09")
    site.start()
    yield SimpleNamespace(site=site, campus=campus, school=school, people=people, queued=queued, exam=exam)
    site.kill()
    campus.db.close()
    assert "Traceback" not in site.log.read_text(), site.log.read_text()


@pytest.fixture(params=[0, 1], ids=["student", "guest"])
def who(request, world):
    return world.people[request.param]


def ask(world, who, route, **request):
    reply = world.site.ask(who.token, route, request)
    assert "HUSH" not in reply.text and reply.status_code < 500, (route, request, reply.text)
    return reply


def test_not_by_address_or_by_practising_on(world, who):
    for id in SECRET:
        assert ask(world, who, "next", template=id).json()["refusal"] == secrecy.REFUSAL
        assert id not in ask(world, who, "next", template=f"{id}z").json()["refusal"].partition("Did you")[2]
        assert ask(world, who, "next", after=id).json()["card"]
    assert ask(world, who, "next", topic="midterm").json()["refusal"]
    assert "exam-" not in ask(world, who, "offer").text
    met = [ask(world, who, "next", topic="sums").json()["card"]["template"]]
    for _ in range(6):
        met.append(ask(world, who, "next", after=met[-1]).json()["card"]["template"])
    assert set(met) == {"add", "add-then-double", "sum-parity"}


def test_not_by_an_old_task(world, who):
    for task in who.old:
        ask(world, who, "next", task=task)
        ask(world, who, "next", task=task, template="exam-sum")
        ask(world, who, "save", person=who.person.id, task=task, changes=[])
        replies = [
            ask(world, who, "card", task=task),
            ask(world, who, "card", task=task, class_id=world.school.stats.id),
            ask(world, who, "hint", task=task, seen=0),
            ask(world, who, "submit", task=task, number=1, texts=["2"]),
            ask(world, who, "give-up", task=task),
            ask(world, who, "scene", source={"task": task}),
        ]
        assert {reply.status_code for reply in replies} == {403}


def test_not_by_a_practice_quiz_old_new_or_recommended(world, who):
    mixed, all_secret = who.quizzes
    assert ask(world, who, "practice-quiz", sitting=all_secret).status_code == 403
    assert ask(world, who, "practice-quiz", sitting=mixed).json()["cards"]
    assert all_secret not in [each.id for each in practice_quizzes.latest(world.campus, who.person)]
    with pytest.raises(Refused):
        practice_quizzes.on_topics(world.campus, who.person, ["midterm"], 3)
    for sitting in (
        practice_quizzes.on_topics(world.campus, who.person, ["sums", "midterm"], 12),
        practice_quizzes.recommended(world.campus, who.person, 12),  # its mistake recurs, and its topic is weak
    ):
        assert len(ask(world, who, "practice-quiz", sitting=sitting).json()["cards"]) == 12


def test_not_by_explore_or_the_staffs_previews_and_banks(world, who):
    for id in SECRET:
        assert ask(world, who, "preview", template=id, seed=1).status_code == 403
        assert ask(world, who, "scene", source={"template": id, "seed": 1}).status_code == 403
    assert "kept for quizzes" in ask(world, who, "primer", topic="midterm").text
    assert "kept for quizzes" in ask(world, who, "scene", source={"topic": "midterm"}).text
    assert "'midterm'" not in ask(world, who, "primer", topic="midterms").text
    with pytest.raises(Forbidden):
        previews.catalogue(world.campus, who.person)  # which every bank's export and download asks for


def test_no_page_shows_it(world):
    pages = ["home", "explore", "explore?topic=midterm", "quizzes", "progress", "history", "banks", "syllabus"]
    pages += ["templates?template=exam-sum", f"quiz-builder?edit={world.exam.id}"]

    async def showing(token):
        tab, found = Tab(world.site, token), []
        for page in pages:
            await tab.open(*page.split("?"))
            found += [page] if b"HUSH" in tab.received else []
        await tab.close()
        return found

    for token in ("", *(each.token for each in world.people)):
        assert asyncio.run(showing(token)) == []
    assert "banks" in asyncio.run(showing(world.site.token(world.school.teacher)))


def test_not_by_a_lecture(world):
    teaching = (world.campus, world.school.teacher)
    with pytest.raises(Refused, match="kept for quizzes"):
        rounds.queue(*teaching, world.school.stats.id, "exam-sum", guests=True)
    with pytest.raises(Refused, match="kept for quizzes"):
        running.move(*teaching, world.queued.id, "open")


def test_not_by_a_topic_in_a_quiz_or_a_bank(world):
    catalogue = world.campus.catalogue
    whole_topic = world.school.quiz(id="weekly", questions=[{"topic": "sums", "count": 3}])
    assert "exam-sum" not in whole_topic.plan.template_ids(catalogue)
    with pytest.raises(Refused, match="drawn only when named"):
        world.school.quiz(id="weekly", questions=[{"topic": "midterm"}])
    assert "exam-sum" not in [each.id for each in chosen(catalogue, ["sums"])]
    assert "exam-sum" in [each.id for each in chosen(catalogue, ["sums", "exam-sum"])]


def test_its_quiz_serves_it_once_open_and_keeps_its_solution_until_it_is_due(world):
    school, ben = world.school, SimpleNamespace(token=world.site.token(world.school.ben))
    assert exposure.cautions(world.exam.plan, world.campus.catalogue) == []
    with pytest.raises(Refused):
        sittings.begin(world.campus, school.ben, world.exam.id)
    attempt = school.sit(school.ben, school.quiz(*SECRET, id="open", due="2037-03-09"), "right", "right")
    shown = json.dumps(world.site.ask(ben.token, "attempt", {"attempt": attempt.id}).json())
    assert attempt.score == 2 and "HUSH: what is twice" in shown and "HUSH solution" not in shown
    for card in attempt.cards:
        ask(world, ben, "next", task=card.id)
        with pytest.raises(Refused):
            open_template(world.campus, school.ben, card.template)
