"""Costs that Streamlit offers no setting for. They lean on its internals, which is why its version is held."""

import functools
from contextlib import suppress

from streamlit.errors import StreamlitAPIException
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session, runtime
from streamlit.runtime.fragment import FragmentStorage
from streamlit.runtime.scriptrunner import RerunData, ScriptRunner, get_script_run_ctx
from streamlit.runtime.state.session_state import SessionState

from quizkit.web.shell.turns import Turns

# Each flush visits every open session, which in a full hall is too dear to do every 5 ms, as Streamlit would.
FLUSH_SECONDS = 0.015
PAGE_FRAGMENT = "page"  # the key of a fragment that holds a whole page

_build_theme = app_session._populate_theme_msg
_remove_stale_widgets = SessionState._remove_stale_widgets
_run_script = ScriptRunner._run_script
_whole_pages, _parts_of_pages = Turns(at_once=2, seconds=1), Turns(at_once=2, seconds=1)


@functools.cache
def _theme(section: str) -> bytes:
    theme = CustomThemeConfig()
    _build_theme(theme, section)
    return bytes(theme.SerializeToString())


def _fill_theme(msg: CustomThemeConfig, section: str = "theme") -> None:
    """Streamlit would read all its options six times over for every run, though the theme never changes."""
    if known := _theme(section):
        msg.MergeFromString(known)


def _forget_widgets(state: SessionState, drawn: frozenset[str]) -> None:
    """Streamlit keeps every widget that a tab has ever shown, so each exercise would make the next one slower."""
    _remove_stale_widgets(state, drawn)
    if (context := get_script_run_ctx()) is None:
        return
    known, keys = state._new_widget_state.widget_metadata, state._key_id_mapper
    rerun = context.fragment_ids_this_run
    redrawn = {*(rerun or ()), *(known[id].fragment_id for id in drawn if id in known)}  # nested fragments too
    for id in known.keys() - drawn:
        fragment = known[id].fragment_id
        if not rerun or fragment in redrawn or (fragment and not context.fragment_storage.contains(fragment)):
            del known[id]
            state._new_widget_state.states.pop(id, None)
            state._old_state.pop(id, None)
            if (key := keys.id_key_mapping.get(id)) is not None and keys.get_id_from_key(key) == id:
                keys.delete(key)


def _queue_for(fragments: FragmentStorage, rerun_data: RerunData) -> Turns:
    """Parts of a page queue apart, so that a draft typed just before a deadline does not wait behind hand-ins."""
    asked = {rerun_data.fragment_id, *rerun_data.fragment_id_queue} - {None}
    with suppress(StreamlitAPIException):  # not every page is a fragment
        if asked.intersection(fragments.resolve_target(PAGE_FRAGMENT)):
            return _whole_pages
    return _parts_of_pages if asked else _whole_pages


def _run_in_turn(runner: ScriptRunner, rerun_data: RerunData) -> None:
    with _queue_for(runner._fragment_storage, rerun_data).take():
        _run_script(runner, rerun_data)


def apply() -> None:
    ScriptRunner._run_script = _run_in_turn  # type: ignore[method-assign, assignment]
    SessionState._remove_stale_widgets = _forget_widgets  # type: ignore[method-assign, assignment]
    vars(app_session)["_populate_theme_msg"] = _fill_theme
    vars(runtime)["MESSAGE_FLUSH_INTERVAL_SECS"] = FLUSH_SECONDS
