"""What must hold for everything that ships."""

import ast
import itertools
import json
import re
from pathlib import Path

import pytest
import streamlit
import vl_convert

from quizkit.authoring.audit import audit_all
from quizkit.authoring.catalogue import SHIPPED
from quizkit.authoring.chart import chart
from quizkit.authoring.illustration import Select

FORMULA = re.compile(r"\$\$([^$]+)\$\$|\$([^$]+)\$")
PUBLIC_NAMES = {
    "beta-update": ("prior successes", "posterior_a posterior_b mean prior_share"),
    "total-variance": ("noise separation", "within between total share"),
    "calibration": ("bins copies", "records ece brier accuracy"),
    "conformal": ("n alpha", "rank threshold coverage fresh_coverage"),
    "gaussian-process": ("length_scale noise_variance", "mean truth sd largest_sd"),
    "bayesian-optimization": ("evaluations rule", "best_x gap grid_gap next_x"),
    "temperature-scaling": ("temperature", "nll ece confidence accuracy best_temperature"),
    "leapfrog": ("step steps", "peak_energy acceptance euler_energy step_limit"),
}


def corners(illustration):
    """The default setting, and every combination of the controls' extremes."""
    ends = [each.options if isinstance(each, Select) else (each.low, each.high) for each in illustration.controls]
    names = [control.name for control in illustration.controls]
    return [{}, *(dict(zip(names, values, strict=True)) for values in itertools.product(*ends))]


def texts(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from texts(each)


@pytest.fixture(scope="module")
def scenes(catalogue, sample):
    """Each illustration's scenes: at its corners, and as predictions reveal it, before and after a control moves."""
    settings = {id: corners(illustration) for id, illustration in catalogue.illustrations.items()}
    for variant in sample:
        if reveal := variant.item.reveal:
            id = reveal.illustration or variant.topic
            settings[id] += [{**reveal.settings, **moved} for moved in corners(catalogue.illustration(id))]
    return {id: [catalogue.illustration(id).scene(each) for each in given] for id, given in settings.items()}


@pytest.fixture(scope="module")
def figures(catalogue, scenes, sample):
    shown = [figure for each in scenes.values() for scene in each for figure in scene.figures]
    shown += [topic.picture for topic in catalogue.topics.values()]
    return shown + [variant.item.figure for variant in sample if variant.item.figure]


@pytest.mark.slow
def test_every_template_passes_the_audit_with_few_waivers(catalogue):
    reports = audit_all(list(catalogue.templates.values()), [SHIPPED], variants=1000)
    assert [fault for report in reports for fault in report.faults] == []
    assert sum(len(report.waivers) for report in reports) <= 5


def test_every_topic_is_complete(catalogue):
    assert (catalogue.problems, len(catalogue.topics)) == ([], 17)
    for topic in catalogue.topics.values():
        kinds = [template.kind for template in catalogue.templates_on(topic.id)]
        assert kinds.count("predict") >= 1 and kinds.count("check") >= 2, topic.id
        assert all((topic.question, topic.equations, topic.symbols, topic.holds, topic.matters)), topic.id
        assert all((topic.unit, topic.primer, topic.thumbnail, topic.summary)), topic.id
        assert topic.id in catalogue.illustrations


def test_topics_come_after_what_they_build_on_and_the_first_exercise_is_drawn(catalogue):
    for chain in (
        "beta-update conjugate-pairs ridge-map leave-one-out sequential-validation evidence elbo diffusion",
        "ridge-map gaussian-process bayesian-optimization",
        "calibration temperature-scaling",
    ):
        assert [topic for topic in catalogue.topics if topic in chain.split()] == chain.split()
    first = next(iter(catalogue.templates.values()))
    assert (first.id, first.kind) == ("beta-draw-belief", "predict")


def test_the_readme_counts_the_templates(catalogue):
    count = f"{len(catalogue.templates)} templates on {len(catalogue.topics)} topics"
    assert count in (SHIPPED.parent / "README.md").read_text(encoding="utf-8")


def test_every_topic_opens_with_a_prediction_and_runs_from_an_easy_check_to_a_hard_one(catalogue):
    for topic in catalogue.topics:
        templates = catalogue.templates_on(topic)
        checks = [template.difficulty for template in templates if template.kind == "check"]
        assert templates[0].kind == "predict" and checks[0] <= 2 and checks[-1] >= 4, topic


@pytest.mark.parametrize("id", PUBLIC_NAMES)
def test_controls_and_readouts_keep_their_public_names(catalogue, readouts, id):
    controls = [control.name for control in catalogue.illustration(id).controls]
    assert (" ".join(controls), " ".join(readouts(id))) == PUBLIC_NAMES[id]


def test_every_item_has_help_and_every_prediction_a_reveal(sample):
    for variant in sample:
        assert variant.item.hints and variant.item.solution, variant.template
        assert bool(variant.item.reveal) == (variant.kind == "predict"), variant.template


def test_every_scene_is_complete_at_every_corner(scenes):
    for id, each in scenes.items():
        for scene in each:
            assert scene.figures and scene.readouts and scene.summary, id
            assert all(readout.value == readout.value for readout in scene.readouts), f"{id} has a NaN"


def test_every_kind_of_chart_compiles(figures):
    kinds = {(figure.title, *map(type, figure.marks)): figure for figure in figures}
    for figure in kinds.values():
        compiled = vl_convert.vegalite_to_vega(json.dumps(chart(figure), allow_nan=False))
        assert len(compiled["marks"]) == len(figure.marks), figure.title


def test_no_latex_is_left_where_it_cannot_be_typeset(catalogue, scenes, figures):
    plain = {control.label for each in catalogue.illustrations.values() for control in each.controls}
    plain |= {readout.label for each in scenes.values() for scene in each for readout in scene.readouts}
    for figure in figures:
        plain |= {figure.title, figure.x_label, figure.y_label, figure.description}
        plain |= {mark.label for mark in figure.marks}
    assert [text for text in plain if re.search(r"[$\\{}]", text)] == []


def test_every_formula_is_one_that_katex_can_typeset(catalogue, sample, scenes, page):
    topics = catalogue.topics.values()
    prose = [
        [variant.item.to_data() for variant in sample],
        [part.answer.key_markdown for variant in sample for part in variant.item.parts],
        [(scene.summary, scene.calculation) for each in scenes.values() for scene in each],
        [illustration.setup for illustration in catalogue.illustrations.values()],
        [(topic.question, topic.holds, topic.matters, dict(topic.symbols)) for topic in topics],
        [(topic.primer, topic.summary) for topic in topics],
    ]
    formulas = {alone or inline for text in texts(prose) for alone, inline in FORMULA.findall(text)}
    formulas |= {formula for topic in topics for formula in (*topic.equations, *topic.symbols)}
    assert [text for text in texts(prose) if re.search(r"[$\\]", FORMULA.sub("", text))] == []

    # Streamlit's own copy, so that it is the version which students get.
    (katex,) = Path(streamlit.__file__).parent.glob("static/**/katex.*.js")
    refused = page.evaluate(
        """async ([source, formulas]) => {
            const katex = (await import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})))).default;
            return formulas.filter(formula => { try { katex.renderToString(formula) } catch { return true } });
        }""",
        [katex.read_text(encoding="utf-8"), [r"\frac{1}", *formulas]],
    )
    assert refused == [r"\frac{1}"]


def test_exercises_use_only_what_a_course_could_import():
    imported = set()
    for file in SHIPPED.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                inner = (alias.name for alias in node.names if (SHIPPED.parent / node.module / alias.name).is_dir())
                imported |= {node.module, *(f"{node.module}.{name}" for name in inner)}
    ours = {".".join(name.split(".")[:2]) for name in imported if name.split(".")[0] in ("quizkit", "exercises")}
    assert ours == {"quizkit", "quizkit.numerics"}
