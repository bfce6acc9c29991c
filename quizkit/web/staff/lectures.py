"""Lectures: queue live rounds, start them, and look back at those that have been run."""

import secrets
from html import escape

import streamlit as st

from quizkit.authoring.template import TemplateFault
from quizkit.course import previews, times
from quizkit.course.access import Person, Role
from quizkit.course.live import rounds, running
from quizkit.course.live.rounds import Phase, Round
from quizkit.course.people.classes import Class
from quizkit.phrases import counted
from quizkit.web.player import mount
from quizkit.web.shell import actions, picker, sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import class_choice

_RECENT = 10
_GUESTS = "Anyone who has the code can vote, with no account."
_COUNTS = "A vote, right or wrong, earns a point in the gradebook's Participation column."


def show() -> None:
    person, taught = class_choice.chosen_class("Lectures")
    st.markdown("In a live round, the whole hall answers one question on their phones, and then sees it revealed.")
    listed = rounds.listed(campus(), person, taught.id)
    queued = [each for each in listed if each.phase is Phase.QUEUED]
    begun = [each for each in reversed(listed) if each.phase is not Phase.QUEUED]
    under_way = [each for each in begun if each.code or each.phase is not Phase.REVEALED]
    finished = [each for each in begun if not each.code and each.phase is Phase.REVEALED]
    with st.container():
        _rounds("Under way", under_way, person, taught)
        _rounds("Queued", queued, person, taught)
        _rounds("Finished", finished[:_RECENT], person, taught)
        if finished[_RECENT:] and st.toggle(f"Show {counted(len(finished) - _RECENT, 'earlier round')}"):
            _rounds("Earlier", finished[_RECENT:], person, taught)
    ui.heading("Add a round")
    _add(person, taught)


def _rounds(heading: str, listed: list[Round], person: Person, taught: Class) -> None:
    if listed:
        ui.heading(heading)
    for each in listed:
        with st.container(border=True, horizontal=True, vertical_alignment="center", key=f"round-{each.id}"):
            with st.container(gap=None):
                st.html(f"<strong>{escape(each.variant.title)}</strong>")
                ui.small(_facts(each, person, taught))
            with visit.explained():
                _buttons(each, person, taught, first=each is listed[0])


def _facts(each: Round, person: Person, taught: Class) -> str:
    facts = [campus().catalogue.topic_title(each.variant.topic)]
    if each.opened_at:
        turnout = running.board(campus(), person, each.id).turnout
        facts += [times.shown(each.opened_at, taught.zone), ", then ".join(counted(n, "vote") for n in turnout)]
    if each.phase is not Phase.REVEALED:
        facts.append("guests allowed" if each.guests else "class only")
    return " · ".join([*facts, "counts as participation"] if each.counts else facts)


def _buttons(each: Round, person: Person, taught: Class, *, first: bool) -> None:
    if each.phase is not Phase.QUEUED:
        sitemap.link("projector", "Show", icon=":material/present_to_all:", round=each.id, **{"class": taught.slug})
    elif st.button("Start", f"start-{each.id}", type="primary" if first else "secondary"):
        running.move(campus(), person, each.id, "open")
        sitemap.go("projector", round=each.id, **{"class": taught.slug})
    with st.popover("More", key=f"more-{each.id}"):
        key = f"{each.id}-{each.guests}-{each.counts}"
        guests, counts = _settings(key, taught, guests=each.guests, counts=each.counts)
        if (guests, counts) != (each.guests, each.counts):
            rounds.configure(campus(), person, each.id, guests=guests, counts=counts)
            actions.done("The round's settings are saved.")
        if each.phase is Phase.QUEUED and not first and st.button("Move up", f"up-{each.id}"):
            rounds.bring_forward(campus(), person, each.id)
            actions.done(f"{each.variant.title} has moved up.")
        if each.phase is not Phase.REVEALED and st.button("Delete", f"delete-{each.id}"):
            actions.confirm(
                f"Delete the round {each.variant.title}?",
                "Any votes in it go too." if each.opened_at else "It has not been run.",
                yes="Delete the round",
                act=lambda asking: rounds.delete(campus(), asking, each.id),
                done="The round is deleted.",
            )


def _settings(key: str, taught: Class, *, guests: bool, counts: bool) -> tuple[bool, bool]:
    locked = taught.role is not Role.INSTRUCTOR
    return (
        ui.tick_box("Allow guests", guests, f"guests-{key}", _GUESTS),
        ui.tick_box("Count as participation", counts, f"counts-{key}", _COUNTS, disabled=locked),
    )


def _add(person: Person, taught: Class) -> None:
    catalogue = previews.catalogue(campus(), person)
    titles = {id: f"{catalogue.topic_title(each.topic)}: {each.title}" for id, each in catalogue.templates.items()}
    id = picker.optional("Exercise", titles, key="exercise", address="template")
    if id is None:
        return
    # Not a small seed, whose variant and key `quizkit show` would print for anyone.
    seeds = st.session_state.setdefault("round-seeds", [secrets.randbits(48)])
    with st.container(horizontal=True, vertical_alignment="center"):
        guests, counts = _settings("new", taught, guests=campus().guests, counts=False)
    with st.container(horizontal=True):
        adding = st.button("Add to the queue", type="primary")
        st.button("Other numbers", icon=":material/casino:", on_click=lambda: seeds.append(secrets.randbits(48)))
        st.button("The ones before", on_click=lambda: seeds[1:] and seeds.pop(), disabled=len(seeds) < 2)
    try:
        variant = previews.variant(campus(), person, id, seeds[-1])
    except TemplateFault as fault:
        ui.note(fault.detail, "bad", lead="These numbers give no variant.", typed=str(fault.location))
        return
    if adding:
        with visit.explained():
            rounds.queue(campus(), person, taught.id, id, variant, guests=guests, counts=counts)
            del st.session_state["round-seeds"], st.query_params["template"]
            actions.done(f"{variant.title} is in the queue.")
    keyed = st.toggle("Show the answer", key=f"keyed-{id}")  # off at first, since this page may be on the projector
    mount.show("preview", template=id, seed=seeds[-1], keyless=not keyed)
