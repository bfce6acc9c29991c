"""Templates: any variant as a student sees it, beside its key, and then the audit."""

import streamlit as st

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import TemplateFault
from quizkit.course import faults, previews
from quizkit.course.access import Person
from quizkit.phrases import counted
from quizkit.web.player import mount
from quizkit.web.shell import picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import audit_report, class_choice, template_failures

_LAST_SEED = 2**53 - 1  # the most that a browser holds exactly, and more than any seed that is logged


def show() -> None:
    person = visit.person()
    catalogue = previews.catalogue(campus(), person)
    ui.title("Templates")
    class_choice.carry_class(person)
    for problem in catalogue.problems:
        ui.note(problem.message, "bad", lead=problem.code, typed=str(problem.location))
    _failures(person)
    if not catalogue.templates:
        st.markdown("No template is loaded yet.")
        st.button("Reload", icon=":material/refresh:")
        return
    id, seed = _choose(catalogue)
    template = catalogue.template(id)
    secret = "" if template.practice else " · Secret: students meet it only inside a quiz that names it."
    ui.small(f"{template.location}{secret}")
    try:
        previews.variant(campus(), person, id, seed)
        mount.show("preview", template=id, seed=seed)
    except TemplateFault as fault:
        ui.note(fault.detail, "bad", lead=f"Seed {seed} gives no variant.", typed=str(fault.location))
    ui.heading("The audit")
    with st.spinner("Auditing…"):
        report = previews.audit(campus(), person, id)
    audit_report.show(report)


def _failures(person: Person) -> None:
    if met := faults.recent(campus(), person):
        by_students = sum(fault.count > 0 for fault in met)
        with st.expander(f"{counted(len(met), 'failure')}, of which students met {by_students or 'none'}"):
            template_failures.show(met, person, visit.zone(person))


def _asked_seed() -> int:
    text = st.query_params.get("seed", "")
    return min(int(text), _LAST_SEED) if text.isascii() and text.isdigit() and len(text) < 20 else 0


def _choose(catalogue: Catalogue) -> tuple[str, int]:
    """The address keeps the choice, so that a refresh or a colleague finds the same variant."""
    ids = list(catalogue.templates)
    asked = st.query_params.get("template", "")
    if asked and asked not in ids:  # its file may fail to load until the next edit
        ids.append(asked)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        titles = {id: f"{id}: {catalogue.template_title(id)}" for id in ids}
        id = picker.one("Template", titles, key="template", address="template")
        seed = st.number_input("Seed", 0, _LAST_SEED, _asked_seed(), key="seed", width=230)
        st.button("Reload", icon=":material/refresh:", help="Pick up a saved edit.")
    if st.query_params.get("seed", "0") != str(seed):
        st.query_params.update(template=id, seed=str(seed))
    return id, seed
