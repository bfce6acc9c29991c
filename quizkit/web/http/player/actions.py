"""What each of the player's routes does. The rules, and who may do what, are in `course`."""

import typing
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from quizkit.authoring.template import TemplateFault
from quizkit.authoring.variant import Variant
from quizkit.course import previews
from quizkit.course.answering import homework, next_task, practice, sittings, syllabus
from quizkit.course.live import voting
from quizkit.course.study import practice_quizzes
from quizkit.course.work import cards, drafts, flags
from quizkit.course.work.cards import Card
from quizkit.errors import Refused
from quizkit.web.http.player import live, requests
from quizkit.web.http.player.transport import ANSWERS, READS, SAVES, SCENES, Action, Caller, NoSession
from quizkit.web.player import Json, paths, scenes, shown
from quizkit.web.player import homework as shown_homework
from quizkit.web.shell.server import campus

Act = Callable[[Caller, Any], Json]

ALL: dict[str, Action] = dict(live.ACTIONS)


def _action(name: str, lane: ThreadPoolExecutor) -> Callable[[Act], Act]:
    """The function answers at /_player/NAME. The type of its `asked` says what the request must hold."""

    def register(act: Act) -> Act:
        ALL[name] = Action(typing.get_type_hints(act)["asked"], act, lane)
        return act

    return register


@_action("next", ANSWERS)
def _next(caller: Caller, asked: requests.Next) -> Json:
    try:
        served = next_task.fetch(campus(), caller.person, next_task.Wish(**vars(asked)))
    except next_task.NotServed as refusal:
        return {"refusal": str(refusal), "template": refusal.template}
    return {"card": shown.card(served.card), "path": paths.path(served)}


@_action("primer", READS)
def _primer(caller: Caller, asked: requests.OfTopic) -> Json:
    """For anyone to whom the topic is open, as its illustration is."""
    return paths.primer(syllabus.offer(campus(), caller.someone).topic(asked.topic))


@_action("offer", READS)
def _offer(caller: Caller, asked: requests.Request) -> Json:
    offered = syllabus.offer(campus(), caller.person)
    topics = [
        {
            "id": topic,
            "title": offered.catalogue.topic_title(topic),
            "templates": [{"id": each.id, "title": each.title, "kind": each.kind} for each in offered.on(topic)],
        }
        for topic in offered.topics
    ]
    return {"topics": topics}


@_action("card", READS)
def _card(caller: Caller, asked: requests.OfCard) -> Json:
    return {"card": shown.card(syllabus.offer(campus(), caller.person).titled(card_at(caller, asked)))}


@_action("save", SAVES)
def _save(caller: Caller, asked: requests.Save) -> Json:
    if asked.person != caller.person.id:
        raise NoSession("Somebody else is signed in at this browser now.")
    saved = drafts.save(campus(), caller.person, asked.task, asked.typed, caller.arrived)
    draft = shown.draft(saved.draft, saved.readings)
    return {"draft": draft, "clashes": saved.clashes, "late": saved.late, "finished": saved.finished}


@_action("submit", ANSWERS)
def _submit(caller: Caller, asked: requests.Submit) -> Json:
    tried = (asked.task, asked.number, asked.texts, asked.confidence)
    outcome = practice.submit(campus(), caller.person, *tried, caller.arrived)
    return {"card": shown.card(outcome.card), "problems": outcome.problems, "notice": outcome.notice}


@_action("hint", ANSWERS)
def _hint(caller: Caller, asked: requests.Hint) -> Json:
    return {"card": shown.card(practice.hint(campus(), caller.person, asked.task, asked.seen))}


@_action("give-up", ANSWERS)
def _give_up(caller: Caller, asked: requests.OfTask) -> Json:
    return {"card": shown.card(practice.give_up(campus(), caller.person, asked.task))}


@_action("flag", ANSWERS)
def _flag(caller: Caller, asked: requests.RaiseFlag) -> Json:
    flags.raise_flag(campus(), caller.person, asked.task, asked.comment)
    return {}


@_action("report", READS)
def _report(caller: Caller, asked: requests.OfCard) -> Json:
    asking = (campus(), caller.person, asked.class_id, asked.task)
    sightings = [vars(each) | {"card": shown.card(each.card)} for each in flags.sightings(*asking)]
    return {"sightings": sightings, "card": shown.card(flags.card(*asking))}


@_action("practice-quiz", READS)
def _practice_quiz(caller: Caller, asked: requests.OfSitting) -> Json:
    return {"cards": list(map(shown.card, practice_quizzes.questions(campus(), caller.person, asked.sitting)))}


@_action("attempt", READS)
@_action("review", ANSWERS)  # after a hand-in, it waits until the classmates who are handing in have been told
def _attempt(caller: Caller, asked: requests.OfAttempt) -> Json:
    if homework.is_one(campus(), caller.person, asked.attempt):
        return {"homework": True}  # which has a route and a view of its own
    return shown.attempt(sittings.view(campus(), caller.person, asked.attempt))


@_action("homework", READS)
def _homework(caller: Caller, asked: requests.OfHomework) -> Json:
    return shown_homework.homework(homework.view(campus(), caller.person, asked.attempt, asked.question))


@_action("again", ANSWERS)
def _again(caller: Caller, asked: requests.Again) -> Json:
    homework.again(campus(), caller.person, asked.attempt, asked.question)
    return shown_homework.homework(homework.view(campus(), caller.person, asked.attempt, asked.question))


@_action("clock", READS)
def _clock(caller: Caller, asked: requests.OfAttempt) -> Json:
    state = sittings.state(campus(), caller.person, asked.attempt)
    return shown.clock(state.deadline, state.zone, over=state.handed_in)


@_action("hand-in", ANSWERS)
def _hand_in(caller: Caller, asked: requests.HandIn) -> Json:
    final = {edit.task: edit.typed for edit in asked.edits}
    return {"handed_in": sittings.hand_in(campus(), caller.person, asked.attempt, final, caller.arrived)}


@_action("preview", SCENES)
def _preview(caller: Caller, asked: requests.ShowPreview) -> Json:
    variant = _variant(caller, asked)
    card = previews.card(campus(), caller.person, variant, asked.texts)
    return {"card": shown.card(card), **shown.mistakes_and_draws(variant)}


@_action("scene", SCENES)
def _scene(caller: Caller, asked: requests.ShowScene) -> Json:
    """A topic's own illustration is for anyone to whom it is open, and a reveal's for whoever sees the solution."""
    source = asked.source
    if isinstance(source, requests.OfTopic):
        illustration = syllabus.offer(campus(), caller.someone).illustration(source.topic)
        return scenes.scene(caller.someone, illustration, asked.settings)
    return scenes.of_reveal(caller.person, card_at(caller, source), asked.settings)


def card_at(caller: Caller, asked: requests.CardSource) -> Card:
    if isinstance(asked, requests.OfCode):
        return live.hall_card(caller, asked)
    if isinstance(asked, requests.OfRound):
        return voting.projected(campus(), caller.person, asked.round)
    if isinstance(asked, requests.OfVariant):
        return previews.card(campus(), caller.person, _variant(caller, asked))
    if asked.reported:
        return flags.card(campus(), caller.person, asked.class_id, asked.task)
    if asked.class_id is None:
        return cards.own(campus(), caller.person, asked.task)
    return cards.for_staff(campus(), caller.person, asked.class_id, asked.task)


def _variant(caller: Caller, asked: requests.OfVariant) -> Variant:
    try:
        return previews.variant(campus(), caller.person, asked.template, asked.seed)
    except TemplateFault as fault:
        raise Refused(str(fault)) from None
