"""Students' flags as a list in which staff open and resolve them."""

from collections.abc import Callable, Sequence
from zoneinfo import ZoneInfo

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person
from quizkit.course.work import flags
from quizkit.course.work.flags import Flag
from quizkit.web.player import mount
from quizkit.web.shell import actions, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, pictures

_PAGE = 10


def show(person: Person, class_id: int | None, raised: Sequence[Flag], zone: ZoneInfo, remark: str = "") -> None:
    waiting = sum(not flag.resolved for flag in raised)
    st.caption(f"{waiting:,} of {len(raised):,} still open{remark}." if raised else "None so far.")
    pager = controls.Pager(_PAGE, ("flags", class_id))
    for flag in pager.in_view(raised):
        _flag(person, class_id, flag, zone)
    pager.show(len(raised))


def opened(person: Person, class_id: int | None, task_id: int) -> None:
    """A reported task that has no grade to correct: a guest's, or one from a preview."""
    st.button("Back", icon=":material/arrow_back:", type="tertiary", on_click=_go_to(None))
    card = flags.card(campus(), person, class_id, task_id)
    with st.container(width=720):
        ui.heading(card.title)
        ui.small(card.template)
        mount.show("report", task=task_id, class_id=class_id)


def _flag(person: Person, class_id: int | None, flag: Flag, zone: ZoneInfo) -> None:
    with st.container(border=True, gap="xsmall"):
        title = campus().catalogue.template_title(flag.template)
        sent = f"{flag.student} · {times.shown(flag.at, zone)}"
        st.html(pictures.row(title, sent, badge="Preview" if flag.preview else ""))
        st.text(flag.comment)
        with st.container(horizontal=True, vertical_alignment="center"):
            if class_id and not flag.preview:
                controls.open_task(flag.task_id, "flag")
            else:
                st.button("Open", key=f"open-flag-{flag.task_id}", type="tertiary", on_click=_go_to(flag.task_id))
            whose = f"{flag.student}'s report" if class_id else "the report"
            if flag.resolved_at:
                by = f" by {flag.resolver}" if flag.resolver else ""
                ui.small(f"Resolved{by} · {times.shown(flag.resolved_at, zone)}")
                if st.button("Open again", key=f"reopen-{flag.task_id}", type="tertiary"):
                    flags.reopen(campus(), person, class_id, flag.task_id)
                    actions.done(f"{whose if class_id else 'The report'} on {title} is open again.")
            elif st.button("Mark resolved", key=f"resolve-{flag.task_id}", type="tertiary"):
                flags.resolve(campus(), person, class_id, flag.task_id)
                actions.done(f"Resolved {whose} on {title}. It is now below the open ones.")


def _go_to(task_id: int | None) -> Callable[[], None]:
    """A callback that opens one flagged task or, with none, goes back to the list."""
    address = {name: value for name, value in st.query_params.items() if name != "reported"}
    return lambda: st.query_params.from_dict(address | ({"reported": str(task_id)} if task_id else {}))
