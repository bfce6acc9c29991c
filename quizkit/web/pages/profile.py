"""Someone's own account, the classes that they are in, and the other sites that can sign them in."""

from html import escape
from urllib.parse import quote, urlsplit

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people import accounts, classes, identities
from quizkit.lms.openid import Provider
from quizkit.web.shell import actions, ui, visit
from quizkit.web.shell.server import campus, provider

_CHANGE_PASSWORD = f"password?next={quote('/profile?changed=password')}"


def show() -> None:
    person = visit.person()
    ui.title("Account")
    if person.guest:
        st.markdown(
            "You are practising as a guest, in this browser only. With an account you keep your history, "
            "can use another device, and can join a class."
        )
        creating = [("sign-up?next=/profile", "Create an account")] if campus().password_sign_up else []
        _links(*creating, ("sign-in?next=/profile", "Sign in"), ("sign-out", "Sign out"))
        return
    st.text(f"{person.name}, signed in as {person.login}")
    if st.query_params.get("changed") == "password":
        ui.note("Your password is changed, and you are signed out everywhere else.", "good")
    changing = [(_CHANGE_PASSWORD, "Change your password")] if accounts.uses_password(campus(), person) else []
    _links(("sign-out", "Sign out"), *changing)
    _other_sites(person)
    _classes(person)


def _other_sites(person: Person) -> None:
    linked, ours = identities.issuers(campus(), person), provider()
    if not (linked or ours):
        return
    st.markdown("## Linked sign-ins")
    for issuer in linked:
        if ours and issuer == ours.issuer:
            _linked(person, ours)
        else:
            st.text(f"You can sign in from {urlsplit(issuer).netloc or issuer}.")
    if ours and ours.issuer not in linked:
        if campus().passwords:
            st.text(f"Link this account to sign in with {ours.name}. Your history and classes stay with you.")
        else:
            ui.note(f"This server has no passwords. Link this account to sign in with {ours.name} next time.")
        fields = visit.hidden_fields(next="/profile", link="on")
        st.html(
            f'<form class="qk-actions" method="post" action="/account/oidc">{fields}'
            f"<button>Link to {escape(ours.name)}</button></form>"
        )


def _linked(person: Person, ours: Provider) -> None:
    st.text(f"You can sign in with {ours.name} ({urlsplit(ours.issuer).netloc}).")
    if accounts.uses_password(campus(), person) and st.button("Unlink"):
        actions.confirm(
            f"Unlink {ours.name} from the account {person.login}?",
            "You will sign in with your password, and be signed out everywhere else. Your history stays here.",
            yes="Unlink it",
            act=lambda asking: identities.unlink(campus(), asking, ours.issuer, visit.session()),
            done=f"This account is no longer linked to {ours.name}.",
        )


def _classes(person: Person) -> None:
    st.markdown("## Your classes")
    joined = st.session_state.setdefault("classes-joined", 0)  # a new key empties the box, once the code has worked
    with st.form("join"):
        code = st.text_input("Class code", key=f"code-{joined}", help="Your instructor has it.", autocomplete="off")
        st.caption("A class's staff can see its students' answers, in practice as well as in quizzes.")
        if st.form_submit_button("Join the class", type="primary"):
            with visit.explained():
                title = classes.join(campus(), person, code).title
                st.session_state["classes-joined"] += 1
                actions.done(f"You are in {title}.")
    for each in classes.mine(campus(), person):
        st.text(f"{each.label} ({each.role}, archived)" if each.archived else f"{each.label} ({each.role})")


def _links(*links: tuple[str, str]) -> None:
    anchors = "".join(f'<a href="/account/{path}">{label}</a>' for path, label in links)
    st.html(f'<div class="qk-actions">{anchors}</div>')
