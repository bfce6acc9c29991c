"""What follows a verified launch: any questions about the account and the class, and then the activity or the chooser.

A ticket stands for the launch meanwhile. It travels in a form or a cookie, never in an address that could be passed on.
"""

from dataclasses import dataclass, field
from itertools import groupby
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from quizkit.course import times
from quizkit.course.access import Role
from quizkit.course.lti import activities, launches
from quizkit.course.lti.launches import Arrival, Choosing, Launch, Standing
from quizkit.course.people import classes, guests, identities, sessions
from quizkit.course.people.tokens import hashed
from quizkit.errors import Refused
from quizkit.lms.lti import deep_links
from quizkit.web.http import door
from quizkit.web.http.door import Posted
from quizkit.web.http.lti import pages
from quizkit.web.shell.server import campus

PATH = "/arrive"

_COOKIE = "quizkit_arrival_"


@dataclass
class _Visit:
    request: Request
    ticket: str
    posted: Posted
    chosen: list[str] = field(default_factory=list)

    @property
    def doing(self) -> str:
        return self.posted.fields["do"]

    def ask(self, step: str, launch: Launch, standing: Standing, **shown: object) -> Response:
        kept = {"ticket": self.ticket, "csrf": self.posted.csrf}
        kept |= {name: self.posted.fields[name] for name in ("asked", "not_mine")}
        sign_in = f"/account/sign-in?{urlencode({'next': _address(self.ticket)})}"
        shown |= {"launch": launch, "standing": standing, "fields": self.posted.fields, "kept": kept}
        framers = standing.platform.hosts if step != "open" else pages.ANYWHERE
        return pages.page(step, framers, framed=pages.is_framed(self.request), sign_in=sign_in, **shown)


async def arrive(request: Request) -> Response:
    form = await pages.form(request)
    posted = Posted.of(request, pages.texts(form))
    ticket = posted.fields["ticket"] or request.cookies.get(_COOKIE + request.query_params.get("n", ""), "")
    return await door.in_turn(_respond, _Visit(request, ticket, posted, list(map(str, form.getlist("activity")))))


def in_frame(request: Request, ticket: str) -> Response:
    return _respond(_Visit(request, ticket, Posted.of(request, {})))


def to_own_window(request: Request, ticket: str) -> Response:
    """A foreign post brings no session cookie. The request that follows this redirect does."""
    response = RedirectResponse(_address(ticket), 303, {"Cache-Control": "no-store"})
    seconds, secure = int(launches.TICKET_LIFE.total_seconds()), request.url.scheme == "https"
    response.set_cookie(_COOKIE + _tag(ticket), ticket, seconds, path=PATH, secure=secure, httponly=True)
    return response


def _respond(visit: _Visit) -> Response:
    framed = pages.is_framed(visit.request)
    current = None if framed else visit.posted.person
    try:
        launch = launches.held(campus(), visit.ticket)
    except launches.Spent:
        # They closed the window and have pressed the frame's button again, unless someone else has signed in since.
        if visit.doing == "open" and current and identities.signs_in(campus(), current, visit.posted.fields["who"]):
            return RedirectResponse(visit.posted.destination, 303)
        raise
    if visit.doing == "open":
        ticket = visit.ticket
        if launch.choosing:  # the frame keeps its own ticket, to choose with afterwards
            ticket = launches.hold(campus(), launch.model_copy(update={"choosing": None}))
        return to_own_window(visit.request, ticket)
    standing = launches.standing(campus(), launch, current)
    if framed and not launch.choosing:
        return visit.ask("open", launch, standing, next=_topic_page(launch) or ("/quizzes" if launch.activity else "/"))
    if visit.doing == "link" and standing.linkable:
        visit.posted.check_csrf()
        launches.link_account(campus(), standing.linkable, launch)
        standing = launches.standing(campus(), launch, current)
    history = guests.history(campus(), current) if current and not launch.choosing else None
    if (standing.linkable or standing.claimed or history) and not (framed or visit.posted.fields["asked"]):
        return visit.ask("account", launch, standing, history=history)
    if standing.course is None and (question := _link_course(visit, launch, standing)):
        return question
    if launch.choosing:
        return _choose(visit, launch, launch.choosing, standing)
    arrival = launches.arrive(campus(), launches.held(campus(), visit.ticket, spend=True), visit.posted.owner)
    response = _onward(launch, arrival)
    response.delete_cookie(_COOKIE + _tag(visit.ticket), PATH)
    return door.with_session(arrival.session, sessions.ACCOUNT_LIFE, response, visit.request)


def _link_course(visit: _Visit, launch: Launch, standing: Standing) -> Response | None:
    """The question of which class it is, until that has been answered."""
    taught = classes.taught(campus(), standing.account) if standing.account else []
    theirs = {str(each.id): each for each in taught if each.role is Role.INSTRUCTOR and not each.archived}
    fields, problem = visit.posted.fields, ""
    if visit.doing == "class":
        try:
            if fields["class"] != "new" and fields["class"] not in theirs:
                raise Refused("Choose a new class, or one that you teach.")
            class_id = None if fields["class"] == "new" else theirs[fields["class"]].id
            launches.link_course(campus(), launch, class_id, title=fields["title"], zone=fields["zone"])
            return None
        except Refused as error:
            problem = str(error)
    return visit.ask("class", launch, standing, theirs=theirs, zones=times.zone_names(), problem=problem)


def _choose(visit: _Visit, launch: Launch, asked: Choosing, standing: Standing) -> Response:
    arrival, problem = launches.arrive(campus(), launch, None, sign_in=False), ""
    offered = activities.offered(campus(), arrival.person, arrival.course.class_id, arrival.course.id)
    chosen = [each for each in offered if each.id in visit.chosen and visit.doing == "place"]
    if visit.doing == "cancel" or (chosen and (asked.several or len(chosen) == 1)):
        launches.held(campus(), visit.ticket, spend=True)
        token, hosts = deep_links.answer(campus(), standing.platform, asked, chosen), standing.platform.hosts
        return pages.page("answer", hosts, hosts, url=asked.return_url, token=token)
    if visit.doing == "place":
        problem = "Choose at least one activity." if asked.several else "Choose one activity."
    groups = [(group, list(members)) for group, members in groupby(offered, lambda each: each.group)]
    return visit.ask("choose", launch, standing, groups=groups, problem=problem)


def _onward(launch: Launch, arrival: Arrival) -> Response:
    """A quiz opens at its Begin button, so that no launch starts a clock."""
    teaches, in_class = arrival.role.covers(Role.STAFF), urlencode({"class": arrival.class_slug})
    if arrival.quiz_id:
        address = f"/quiz-builder?{in_class}" if teaches else f"/quizzes?quiz={arrival.quiz_id}"
    elif launch.activity.startswith(activities.QUIZ):
        return pages.page("missing", ("'none'",), quiz=launch.activity.removeprefix(activities.QUIZ))
    else:
        address = _topic_page(launch) or (f"/lms?{in_class}" if teaches else "/")
    return RedirectResponse(address, 303)


def _topic_page(launch: Launch) -> str:
    topic = launch.activity.removeprefix(activities.TOPIC)
    return f"/practice?{urlencode({'topic': topic})}" if topic != launch.activity else ""


def _address(ticket: str) -> str:
    return f"{PATH}?n={_tag(ticket)}"


def _tag(ticket: str) -> str:
    """Names the cookie that holds the ticket, since several tabs may be arriving at once."""
    return hashed(ticket)[:12]
