"""What each of the player's routes does. The rules, and who may do what, are in `course`."""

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
from quizkit.web.http.player.transport import ANSWERS, READS, SAVES, SCENES, Actions, Caller, NoSession
from quizkit.web.player import Json, paths, scenes, shown
from quizkit.web.player import homework as shown_homework
from quizkit.web.shell.server import campus

ALL = Actions(live.ACTIONS)


@ALL.route("next", ANSWERS)
def _next(caller: Caller, asked: requests.Next) -> Json:
    try:
        served = next_task.fetch(campus(), caller.person, next_task.Wish(**vars(asked)))
    except next_task.NotServed as refusal:
        return {"refusal": str(refusal), "template": refusal.template}
    return {"card": shown.card(served.card), "path": paths.path(served)}


@ALL.route("primer", READS)
def _primer(caller: Caller, asked: requests.OfTopic) -> Json:
    """For anyone to whom the topic is open, as its illustration is."""
    return paths.primer(syllabus.offer(campus(), caller.someone).topic(asked.topic))


@ALL.route("offer", READS)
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


@ALL.route("card", READS)
def _card(caller: Caller, asked: requests.OfCard) -> Json:
    return {"card": shown.card(syllabus.offer(campus(), caller.person).titled(card_of(caller, asked)))}


@ALL.route("save", SAVES)
def _save(caller: Caller, asked: requests.Save) -> Json:
    if asked.person != caller.person.id:
        raise NoSession("Somebody else is signed in at this browser now.")
    saved = drafts.save(campus(), caller.person, asked.task, asked.typed, caller.arrived)
    draft = shown.draft(saved.draft, saved.readings)
    return {"draft": draft, "clashes": saved.clashes, "late": saved.late, "finished": saved.finished}


@ALL.route("submit", ANSWERS)
def _submit(caller: Caller, asked: requests.Submit) -> Json:
    outcome = practice.submit(
        campus(), caller.person, asked.task, asked.number, asked.texts, asked.confidence, caller.arrived
    )
    return {"card": shown.card(outcome.card), "problems": outcome.problems, "notice": outcome.notice}


@ALL.route("hint", ANSWERS)
def _hint(caller: Caller, asked: requests.Hint) -> Json:
    return {"card": shown.card(practice.hint(campus(), caller.person, asked.task, asked.seen))}


@ALL.route("give-up", ANSWERS)
def _give_up(caller: Caller, asked: requests.OfTask) -> Json:
    return {"card": shown.card(practice.give_up(campus(), caller.person, asked.task))}


@ALL.route("flag", ANSWERS)
def _flag(caller: Caller, asked: requests.RaiseFlag) -> Json:
    flags.raise_flag(campus(), caller.person, asked.task, asked.comment)
    return {}


@ALL.route("report", READS)
def _report(caller: Caller, asked: requests.OfCard) -> Json:
    asking = (campus(), caller.person, asked.class_id, asked.task)
    sightings = [vars(each) | {"card": shown.card(each.card)} for each in flags.sightings(*asking)]
    return {"sightings": sightings, "card": shown.card(flags.card(*asking))}


@ALL.route("practice-quiz", READS)
def _practice_quiz(caller: Caller, asked: requests.OfSitting) -> Json:
    return {"cards": list(map(shown.card, practice_quizzes.questions(campus(), caller.person, asked.sitting)))}


@ALL.route("attempt", READS)
@ALL.route("review", ANSWERS)  # in the lane of hand-ins, so that a hall's reviews queue behind them
def _attempt(caller: Caller, asked: requests.OfAttempt) -> Json:
    if homework.is_one(campus(), caller.person, asked.attempt):
        return {"homework": True}  # which has a route and a view of its own
    return shown.attempt(sittings.view(campus(), caller.person, asked.attempt))


@ALL.route("homework", READS)
def _homework(caller: Caller, asked: requests.OfHomework) -> Json:
    return shown_homework.homework(homework.view(campus(), caller.person, asked.attempt, asked.question))


@ALL.route("again", ANSWERS)
def _again(caller: Caller, asked: requests.Again) -> Json:
    homework.again(campus(), caller.person, asked.attempt, asked.question)
    return shown_homework.homework(homework.view(campus(), caller.person, asked.attempt, asked.question))


@ALL.route("clock", READS)
def _clock(caller: Caller, asked: requests.OfAttempt) -> Json:
    state = sittings.state(campus(), caller.person, asked.attempt)
    return shown.clock(state.deadline, state.zone, over=state.handed_in)


@ALL.route("hand-in", ANSWERS)
def _hand_in(caller: Caller, asked: requests.HandIn) -> Json:
    final = {edit.task: edit.typed for edit in asked.edits}
    return {"handed_in": sittings.hand_in(campus(), caller.person, asked.attempt, final, caller.arrived)}


@ALL.route("preview", SCENES)
def _preview(caller: Caller, asked: requests.ShowPreview) -> Json:
    variant = _variant(caller, asked)
    card = previews.card(campus(), caller.person, variant, asked.texts)
    return {"card": shown.card(card), **shown.mistakes_and_draws(variant)}


@ALL.route("scene", SCENES)
def _scene(caller: Caller, asked: requests.ShowScene) -> Json:
    """A topic's own illustration is for anyone to whom it is open, and a reveal's for whoever sees the solution."""
    source = asked.source
    if isinstance(source, requests.OfTopic):
        illustration = syllabus.offer(campus(), caller.someone).illustration(source.topic)
        return scenes.scene(caller.someone, illustration, asked.settings)
    return scenes.of_reveal(caller.person, card_of(caller, source), asked.settings)


def card_of(caller: Caller, asked: requests.CardSource) -> Card:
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
