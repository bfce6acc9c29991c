"""The tabs of the Grades page. The address names the open one, and only that is run."""

import streamlit as st

from quizkit.web.staff import class_choice
from quizkit.web.staff.grades import corrections_tab, gradebook_tab, late_text, responses_tab

_TABS = {
    "Gradebook": gradebook_tab.show,
    "Responses": responses_tab.show,
    "Late text": late_text.show,
    "Corrections": corrections_tab.show,
}


def show() -> None:
    person, taught = class_choice.chosen_class("Grades")
    views = {title: title.lower().replace(" ", "-") for title in _TABS}
    wanted = next((title for title, view in views.items() if view == st.query_params.get("view")), "Gradebook")

    def changed() -> None:
        st.query_params["view"] = views[st.session_state["grades-tab"]]

    st.session_state["grades-tab"] = wanted
    for tab, draw in zip(st.tabs(list(_TABS), key="grades-tab", on_change=changed), _TABS.values(), strict=True):
        if tab.open:
            with tab:
                draw(person, taught)
