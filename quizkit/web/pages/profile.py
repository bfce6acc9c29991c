"""Someone's own account, and the classes that they are in."""

import streamlit as st

from quizkit.course.people import classes
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus


def show() -> None:
    person = visit.person()
    ui.title("Account")
    if person.guest:
        st.markdown(
            "You are practising as a guest, in this browser only. With an account you keep your history, "
            "can use another device, and can join a class."
        )
        _links(("sign-up?next=/profile", "Create an account"), ("sign-in", "Sign in"), ("sign-out", "Sign out"))
        return
    st.text(f"{person.name}, signed in as {person.login}")
    _links(("sign-out", "Sign out"), ("password", "Change your password"))
    st.markdown("## Your classes")
    with st.form("join", clear_on_submit=True):
        code = st.text_input("Class code", help="Your instructor has it.", autocomplete="off")
        st.caption("A class's staff can see its students' answers, in practice as well as in quizzes.")
        if st.form_submit_button("Join the class", type="primary"):
            with visit.explained():
                ui.note(f"You are in {classes.join(campus(), person, code).title}.", "good")
    for each in classes.mine(campus(), person):
        st.text(f"{each.title} ({each.role}, archived)" if each.archived else f"{each.title} ({each.role})")


def _links(*links: tuple[str, str]) -> None:
    anchors = "".join(f'<a href="/account/{path}">{label}</a>' for path, label in links)
    st.html(f'<div class="qk-actions">{anchors}</div>')
