import pytest
from streamlit.testing.v1 import AppTest

from quizkit.web.shell import picker


@pytest.mark.parametrize(
    "options",
    [
        {1: "Quiz", 2: "Quiz"},
        {1: "Quiz", 2: "Quiz", 3: "Quiz (2)", 4: "Quiz (2) (3)"},
        {1: "Week 1", 2: "Week  1 ", 3: "Week\u200b 1"},
        {"a": "", "a ": ""},
    ],
)
def test_labels_read_differently_whatever_the_titles(options):
    labels = picker.distinct(options)
    assert list(labels) == list(options)
    assert len({" ".join(label.replace("\u200b", "").split()) for label in labels.values()}) == len(options)


def test_only_labels_that_clash_are_changed():
    assert picker.distinct({1: "A", 2: "B", 3: "B"}) == {1: "A", 2: "B (2)", 3: "B (3)"}


def page():
    import streamlit as st

    from quizkit.web.shell import picker

    options = st.session_state["options"]
    st.session_state["chosen"] = (
        picker.one("One", options, key="one", address="one"),
        picker.optional("Optional", options, key="optional"),
        picker.several("Several", options, key="several"),
    )


def test_a_choice_follows_its_id_when_the_labels_change():
    app = AppTest.from_function(page, default_timeout=60)
    app.session_state["options"] = {1: "Eve", 2: "Eve", 3: "Sam"}
    app.query_params["one"] = "2"
    assert app.run().session_state["chosen"] == (2, None, [])

    app.selectbox[0].set_value(3)
    app.selectbox[1].set_value(1)
    app.multiselect[0].set_value([3, 1])
    assert app.run().session_state["chosen"] == (3, 1, [3, 1])
    assert app.query_params["one"] in ("3", ["3"])

    app.session_state["options"] = {3: "Eve", 1: "Sam"}
    assert app.run().session_state["chosen"] == (3, 1, [3, 1])
    app.session_state["options"] = {2: "Sam", 3: "Eve"}
    assert app.run().session_state["chosen"] == (3, None, [3])
