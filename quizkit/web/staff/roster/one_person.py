"""What an instructor can do for one person in a class: their settings, links, data and twin."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people import classes, staff
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Member
from quizkit.course.people.staff import Powers
from quizkit.course.quizzes import quizzes
from quizkit.course.rosters import enrolment, links, privacy, twins
from quizkit.web.http import downloads
from quizkit.web.shell import actions, number_box, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices, time_loss
from quizkit.web.staff.roster import sections, student_quizzes


def show(person: Person, taught: Class, place: Member, name: str, everyone: Sequence[Member]) -> None:
    with visit.explained():
        _settings(person, taught, place, name)
    with st.container():
        if place.extra_time_percent and place.role is Role.STUDENT:
            student_quizzes.warn_of_untimed(person, taught, place)
    sections.of_one(person, taught, place, name)
    if place.role is Role.STAFF:
        with visit.explained():
            _rights(person, taught, place, name)
    if place.role is not Role.STUDENT:
        return
    with st.container(horizontal=True):
        kind = "password-reset" if place.account else "claim"
        make_link = st.button(f"Make a {kind} link", f"link-{taught.id}-{place.person_id}")
        downloads.button(
            "Download their data",
            f"{taught.slug}-student-{place.person_id}.json",
            lambda asking: privacy.export(campus(), asking, taught.id, place.person_id),
        )
        erase = st.button("Erase this student", f"erase-{taught.id}-{place.person_id}")
    with st.container(), visit.explained():  # always there, or the box below would move and so close
        if make_link:
            _link(person, taught, place, name)
        if erase:
            _erase(person, taught, place)
    with st.expander("Merge with a twin", key=f"twins-{taught.id}-{place.person_id}"), visit.explained():
        _merge(person, taught, place, everyone)


def _settings(person: Person, taught: Class, place: Member, name: str) -> None:
    # The keys hold the person and the stored values, so that the form starts afresh when either changes.
    key = f"{taught.id}-{place.person_id}-{place.role}-{place.active}-{place.extra_time_percent}"
    with st.form(f"settings-{key}"):
        left, right = st.columns(2)
        roles = [Role.STUDENT, Role.STAFF, Role.INSTRUCTOR]
        role = left.selectbox(
            "Role",
            roles,
            roles.index(place.role),
            str.title,
            f"role-{key}",
            help="Staff see results. Instructors also change grades and rosters. A place must be claimed first.",
            disabled=place.account is None,
        )
        with right:
            extra = number_box.ask("Extra time on every timed quiz (%)", place.extra_time_percent, f"time-{key}")
        active = ui.tick_box(
            "Active", place.active, f"active-{key}", "Someone inactive loses the class, and keeps their grades."
        )
        if not st.form_submit_button("Save", type="primary"):
            return
    percent = extra.whole_or_none(0, quizzes.MAX_EXTRA_PERCENT) or 0
    if role != place.role and place.account:
        classes.set_role(campus(), person, taught.id, place.account, role)
    if role != place.role or active != place.active:  # a new role also makes them active
        classes.set_active(campus(), person, taught.id, place.person_id, active)
    if percent != place.extra_time_percent:
        _extra_time(person, taught, place, name, percent)
    else:
        actions.done(f"Saved the settings of {name}.")


def _extra_time(person: Person, taught: Class, place: Member, name: str, percent: int) -> None:
    def change(asking: Person, warn: bool = False) -> None:
        quizzes.give_extra_time(campus(), asking, taught.id, place.person_id, percent, warn=warn)

    news = f"Saved the settings of {name}."
    question = f"Lower the extra time of {name} to {percent}%?"
    if time_loss.made_at_once(change, person, question, yes="Yes, lower it", done=news):
        actions.done(news + student_quizzes.reopening_offer(person, taught, place.person_id))


def _rights(person: Person, taught: Class, place: Member, name: str) -> None:
    held = staff.powers(campus(), person, taught.id).get(place.person_id, Powers())
    key = f"{taught.id}-{place.person_id}-{held}"
    with st.form(f"rights-{key}"):
        wanted = Powers(
            ui.tick_box(
                "Can grant extensions",
                held.grants_extensions,
                f"grants-{key}",
                "Dates, minutes and reopening. Only an instructor gives a retake, or excuses a student.",
            ),
            st.checkbox("Sees only the students of their own sections", held.own_sections_only, f"limited-{key}"),
        )
        if st.form_submit_button("Set their rights"):
            staff.set_powers(campus(), person, taught.id, place.person_id, wanted)
            actions.done(f"Saved the rights of {name}.")


def _link(person: Person, taught: Class, place: Member, name: str) -> None:
    if place.account:
        path, life = links.path(links.reset_link(campus(), person, taught.id, place.person_id)), links.LIFE["reset"]
    elif issued := enrolment.claim_links(campus(), person, taught.id, place.person_id):
        path, life = issued[0][1], links.LIFE["claim"]
    else:
        ui.note("Make this place active first.", "warning")
        return
    st.code(visit.origin() + path, language=None, wrap_lines=True)
    ui.small(f"It is only for {name}. It works once, within {life.days} days.")


def _merge(person: Person, taught: Class, place: Member, everyone: Sequence[Member]) -> None:
    st.markdown("For a student who is listed twice, such as one who is on the roster and also joined with the code.")
    key = f"{taught.id}-{place.person_id}"
    fitting = [each for each in everyone if each != place and not twins.obstacle(each, place, vouched=True)]
    if not (other := choices.member("Their other place", fitting, "Choose one", key=f"twin-{key}")):
        return
    kept, twin = (place, other) if place.account else (other, place)
    if twin.account:
        logins = {each.person_id: str(each.account) for each in (place, other)}
        if picker.one("Account that they will use", logins, key=f"kept-{key}") == twin.person_id:
            kept, twin = twin, kept
    if st.button("Merge", f"merge-{taught.id}-{twin.person_id}-{kept.person_id}"):
        merger = twins.preview(campus(), person, taught.id, twin.person_id, kept.person_id)
        actions.confirm(
            merger.question,
            *merger.consequences,
            yes="Yes, merge them",
            act=lambda asking: twins.merge(campus(), asking, taught.id, twin.person_id, kept.person_id),
            done=f"Merged {twin.label} into the account {kept.account}.",
        )


def _erase(person: Person, taught: Class, place: Member) -> None:
    erasure = privacy.preview(campus(), person, taught.id, place.person_id)
    actions.confirm(
        erasure.question,
        *erasure.consequences,
        "For a student who has only left, untick Active instead.",
        yes="Yes, erase this student",
        act=lambda asking: privacy.erase(campus(), asking, taught.id, place.person_id),
        done=f"Erased {place.described}.",
    )
