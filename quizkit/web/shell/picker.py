"""The one way to choose among things that have ids. `options` maps each id to its label, and ids come back.

A browser tells Streamlit only the label that was chosen. So labels are made distinct here, and a box whose options
change is replaced by a new one, which takes over the chosen ids. An old label is never read against a new list.
"""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import streamlit as st

Id = TypeVar("Id", int, str)


def one(
    label: str,
    options: Mapping[Id, str],
    *,
    key: str,
    start: Id | None = None,
    address: str | None = None,
    on_change: Callable[[], None] | None = None,
    help: str | None = None,
    disabled: bool = False,
) -> Id:
    """One of `options`, which must not be empty. It begins at `start`, or else at the first.

    With `address`, the choice is kept in the query parameter of that name. That and `on_change` do not work in a form.
    """
    first = start if start is not None and start in options else next(iter(options))
    chosen = _select(label, options, key, first, address, on_change, help=help, disabled=disabled)
    return first if chosen is None else chosen


def optional(
    label: str,
    options: Mapping[Id, str],
    *,
    key: str,
    placeholder: str = "Choose one",
    start: Id | None = None,
    address: str | None = None,
    on_change: Callable[[], None] | None = None,
    help: str | None = None,
) -> Id | None:
    """As `one`, but with no `start` the box can be empty, and is emptied if its choice stops being an option."""
    first = start if start in options else None
    return _select(label, options, key, first, address, on_change, help=help, placeholder=placeholder)


def several(
    label: str,
    options: Mapping[Id, str],
    *,
    key: str,
    placeholder: str | None = None,
    start: Iterable[Id] = (),
    address: str | None = None,
    help: str | None = None,
) -> list[Id]:
    """Any number of `options`, in the order chosen. In the address, the parameter is repeated."""
    labels = distinct(options)
    box, held = _box(key, labels, list(start))
    if address:
        held = _named(options, st.query_params.get_all(address))
    held = [id for id in held if id in options]
    _hold(box, held)

    def changed() -> None:
        st.query_params[str(address)] = [str(id) for id in st.session_state[box]]

    on_change = changed if address else None
    return st.multiselect(
        label, list(labels), held, labels.__getitem__, box, help, on_change=on_change, placeholder=placeholder
    )


def distinct(options: Mapping[Id, str]) -> dict[Id, str]:
    """The labels, with its id added to each one that reads like another."""
    labels = dict(options)
    while True:  # a title may itself look like another one with its id
        seen = {id: _as_seen(label) for id, label in labels.items()}
        uses = Counter(seen.values())
        alike = [id for id, text in seen.items() if uses[text] > 1]
        if not alike:
            return labels
        for count, id in enumerate(alike, 1):
            labels[id] += f" ({id if labels[id] == options[id] else count})"


def _as_seen(label: str) -> str:
    """What is left of a label to a reader, who sees neither extra spaces nor invisible characters."""
    seen = (letter for letter in unicodedata.normalize("NFKC", label) if unicodedata.category(letter) != "Cf")
    return " ".join("".join(seen).split())


def _select(
    label: str,
    options: Mapping[Id, str],
    key: str,
    first: Id | None,
    address: str | None,
    on_change: Callable[[], None] | None,
    **appearance: Any,
) -> Id | None:
    labels = distinct(options)
    box, held = _box(key, labels, first)
    if address:
        held = next(iter(_named(options, st.query_params.get_all(address)[-1:])), first)
    held = held if held is None or held in options else first
    _hold(box, held)
    index = None if first is None or held is None else list(labels).index(held)  # only None lets it be emptied

    def changed() -> None:
        if address and st.session_state[box] is None:
            st.query_params.pop(address, None)
        elif address:
            st.query_params[address] = str(st.session_state[box])
        if on_change:
            on_change()

    callback = changed if address or on_change else None
    chosen: Id | None = st.selectbox(
        label, list(labels), index, lambda id: labels.get(id, ""), box, on_change=callback, **appearance
    )
    return chosen


def _box(key: str, labels: Mapping[Id, str], first: object) -> tuple[str, Any]:
    """The widget's key for these very options, and what the box drawn last time holds."""
    box = f"{key}-{hashlib.sha256(repr(labels).encode()).hexdigest()[:12]}"
    last = st.session_state.get(f"picker-{key}", box)
    st.session_state[f"picker-{key}"] = box
    return box, st.session_state.get(last, first)


def _hold(box: str, value: object) -> None:
    """Set the box only if it differs, since setting it again would undo a choice that a form has not yet sent.

    The browser is therefore sent the value in one run only. A box whose script loads after that run would miss it, so
    callers also pass the value as the box's default.
    """
    if box not in st.session_state or st.session_state[box] != value:
        st.session_state[box] = value


def _named(options: Mapping[Id, str], texts: Iterable[str]) -> list[Id]:
    ids = {str(id): id for id in options}
    return [ids[text] for text in dict.fromkeys(texts) if text in ids]
