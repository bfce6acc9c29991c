"""Puts the player in a page. From then on it talks to its own routes, and causes no script run."""

import secrets
from contextlib import suppress

import streamlit as st

from quizkit import bundled
from quizkit.errors import Unavailable
from quizkit.web.shell import modules, visit


def _shipped(name: str) -> str:
    """The address of one of Streamlit's own scripts."""
    return f"/static/js/{bundled.streamlit_script(name).name}"


# Streamlit's katex.js is newer than its style sheet, and sets fractions wrongly with it. The copy in rehype-katex fits.
LIBRARIES = {"katex": _shipped("rehype-katex"), "vega": _shipped("loadVegaEmbed")}

_SHEETS = [modules.FOLDER / f"{name}.css" for name in ("player", "inputs", "figures", "drawing", "path", "live")]
_PLAYER = st.components.v2.component(
    "quizkit_player",
    js=f"""
    const player = import(`${{location.origin}}{modules.ADDRESS}/main.js`);
    export default async (component) => (await player).default(component);
    """,
    css="".join(sheet.read_text(encoding="utf-8") for sheet in _SHEETS),
    isolate_styles=False,
)


def show(view: str, **wanted: object) -> None:
    """`view` is one of those in static/main.js. A page can hold one player."""
    # Streamlit calls the player only when its data changes. `run` makes that every run, so it sees a new address.
    _PLAYER(key="player", data={"view": view, "wanted": wanted, "libraries": LIBRARIES, "run": secrets.token_hex(4)})


def show_own(view: str, **wanted: object) -> None:
    """As `show`, for someone's own work. It stays up while the database is away, since it may hold unsaved text."""
    with suppress(Unavailable):
        visit.person()
    show(view, **wanted)
