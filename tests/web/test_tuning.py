import pytest
from streamlit.runtime.fragment import MemoryFragmentStorage
from streamlit.runtime.scriptrunner import RerunData
from streamlit.runtime.state.session_state import SessionState
from streamlit.testing.v1 import AppTest

from quizkit.web.shell import tuning


def page():
    import streamlit as st

    st.session_state["run"] = st.session_state.get("run", 0) + 1
    st.text_input("Stays", key="stays")
    st.text_input("Goes", key=f"goes-{st.session_state['run']}")


def test_widgets_that_have_left_the_page_are_forgotten_and_the_rest_keep_their_values(monkeypatch):
    remembered = []

    def forget(state, drawn):
        tuning._forget_widgets(state, drawn)
        remembered.append((len(state._new_widget_state.widget_metadata), len(state._key_id_mapper.id_key_mapping)))

    monkeypatch.setattr(SessionState, "_remove_stale_widgets", forget)
    app = AppTest.from_function(page, default_timeout=60).run()
    app.text_input("stays").input("kept")
    for _ in range(4):
        app.run()
    assert remembered[-5:] == [(2, 2)] * 5
    assert app.session_state["stays"] == "kept"


@pytest.mark.parametrize("page_key", [tuning.PAGE_FRAGMENT, None])
def test_typing_queues_apart_from_whole_pages(page_key):
    fragments = MemoryFragmentStorage()
    fragments.register("outer", print, target_key=page_key)
    fragments.register("boxes", print)

    def queue(**asked):
        return tuning._queue_for(fragments, RerunData(**asked))

    assert queue(fragment_id="boxes") is queue(fragment_id_queue=["boxes"]) is not queue()
    assert (queue(fragment_id_queue=["boxes", "outer"]) is queue()) == bool(page_key)
