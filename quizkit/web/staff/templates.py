"""Templates: any variant as a student sees it, beside its key, and then the audit."""

import json

import streamlit as st

from quizkit.answers import Part
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.plain import readable
from quizkit.authoring.template import TemplateFault
from quizkit.authoring.variant import Variant
from quizkit.course import faults, previews
from quizkit.course.access import Person
from quizkit.course.work.cards import ShownPart
from quizkit.phrases import counted, letter
from quizkit.web.player import feedback, scene, sheet
from quizkit.web.shell import picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import audit_report, teaching

_LAST_SEED = 10**9 - 1


def show() -> None:
    person = visit.person()
    catalogue = previews.catalogue(campus(), person)
    ui.title("Templates")
    teaching.carry_class(person)
    for problem in catalogue.problems:
        ui.note(problem.message, "bad", lead=problem.code, typed=str(problem.location))
    _failures(person)
    id, seed = _choose(catalogue)
    ui.small(str(catalogue.template(id).location))
    try:
        _preview(previews.variant(campus(), person, id, seed), seed)
    except TemplateFault as fault:
        ui.note(fault.detail, "bad", lead=f"Seed {seed} gives no variant.", typed=str(fault.location))
    ui.heading("The audit")
    with st.spinner("Auditing…"):
        report = previews.audit(campus(), person, id)
    audit_report.show(report)


def _failures(person: Person) -> None:
    if met := faults.recent(campus(), person):
        with st.expander(f"{counted(len(met), 'failure')} that students met"):
            zone = visit.zone(person)
            for fault in met:
                when = f"{counted(fault.count, 'time')}, last on {fault.at.astimezone(zone):%Y-%m-%d at %H:%M}"
                seed = f", at seed {fault.seed}" if fault.seed else ""
                ui.note(f"{fault.detail} ({when}{seed})", "warning", lead=fault.template)


def _choose(catalogue: Catalogue) -> tuple[str, int]:
    """The address keeps the choice, so that a refresh or a colleague finds the same variant."""
    ids = list(catalogue.templates)
    asked = st.query_params.get("template", "")
    if asked and asked not in ids:  # its file may fail to load until the next edit
        ids.append(asked)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        titles = {id: f"{id}: {catalogue.template_title(id)}" for id in ids}
        id = picker.one("Template", titles, key="template", address="template")
        seed = st.number_input("Seed", 0, _LAST_SEED, visit.number("seed") or 0, key="seed", width=160)
        st.button("Reload", icon=":material/refresh:", help="Pick up a saved edit.")
    if st.query_params.get("seed", "0") != str(seed):
        st.query_params.update(template=id, seed=str(seed))
    return id, seed


def _preview(variant: Variant, seed: int) -> None:
    item = variant.item
    asked, behind = st.columns(2, gap="large")
    with asked:
        ui.heading("As a student sees it")
        st.markdown(ui.prose(item.prompt))
        if item.figure:
            ui.figure(item.figure)
        _trial(variant, seed)
    with behind:
        ui.heading("Key and solution")
        for at, part in enumerate(item.parts):
            st.markdown(ui.prose(_key(part, f" to ({letter(at)})" if len(item.parts) > 1 else "")))
        hints = (f"**Hint {number}.** {hint}" for number, hint in enumerate(item.hints, 1))
        st.markdown(ui.prose("\n\n".join([*hints, "**Solution**" if item.solution else "", item.solution])))
        draws = (f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in readable(variant.draws).items())
        st.markdown("**Draws**")
        st.code("\n".join(draws), language=None, wrap_lines=True)
    if item.reveal:
        ui.heading("The reveal")
        st.markdown(ui.prose(item.reveal.outcome))
        scene.reveal(item.reveal.illustration or variant.topic, item.reveal.settings, f"{variant.template}-{seed}")


def _key(part: Part, whose: str) -> str:
    answer = part.answer
    typeset = ("“{}”" if ShownPart.of(part).options else "`{}`").format
    mistakes = [f"- `{m.name}` gives {typeset(answer.mistake_text(m))}. {m.feedback}" for m in answer.mistakes]
    return "\n\n".join([f"**Key{whose}:** {answer.key_markdown}", *(["**Mistakes**"] if mistakes else []), *mistakes])


@visit.fragment
def _trial(variant: Variant, seed: int) -> None:
    parts, key = variant.item.parts, f"{variant.template}-{seed}"
    with st.container(key=f"card-{key}"):  # the keys of a student's card, so that Enter submits here too
        texts = []
        for at, part in enumerate(parts):
            name = f"({letter(at)})" if len(parts) > 1 else ""
            if part.prompt:
                st.markdown(ui.prose(f"**{name}** {part.prompt}" if name else part.prompt))
            label = f"Your answer to {name}" if name else "Your answer"
            texts.append(sheet.answer_box(ShownPart.of(part), label, f"trial-{key}-{at}-{part.answer.kind}"))
        with st.container(horizontal=True, vertical_alignment="center"):
            pressed = st.button("Try it", f"submit-{key}", type="primary")
            ui.small("Nothing is stored.")
        if not pressed:
            return
        try:
            verdicts = previews.try_answers(campus(), visit.person(), variant.template, seed, texts)
        except TemplateFault as fault:
            ui.note(str(fault), "bad")
            return
        for at, verdict in enumerate(verdicts):
            lead, tone = feedback.VERDICTS[verdict.status]
            ui.note(verdict.message, tone, lead=f"({letter(at)}) {lead}" if len(parts) > 1 else lead)
            if verdict.mistake:
                st.markdown(ui.prose(f"`{verdict.mistake.name}` {verdict.mistake.feedback}"))
