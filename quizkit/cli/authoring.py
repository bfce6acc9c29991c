"""Commands for those who write templates: list, show, try, illustrate and new."""

import shlex
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

from quizkit.answers import Part, grade_parts, overall_status, total_score
from quizkit.authoring import rendering
from quizkit.authoring.declared import location_of
from quizkit.authoring.figure_flaws import flaw_of
from quizkit.authoring.plain import readable, readable_number
from quizkit.authoring.starter import start_template
from quizkit.authoring.variant import Variant
from quizkit.cli import shared
from quizkit.cli.printing import print_json, print_rows, print_table
from quizkit.cli.shared import Json
from quizkit.errors import Refused
from quizkit.phrases import counted

commands = typer.Typer()

Id = Annotated[str, typer.Argument(metavar="ID", help="A template's id.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Which variant.")]


@commands.command("list")
def list_templates(json: Json = False) -> None:
    """List the templates on offer."""
    fields = ("id", "topic", "kind", "title")
    rows = [[getattr(template, field) for field in fields] for template in shared.catalogue().templates.values()]
    print_rows(fields, rows, json=json)


@commands.command()
def show(
    id: Id,
    seed: Seed = 0,
    files: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save its pictures and data sets here.")] = None,
    json: Json = False,
) -> None:
    """Print one variant with its key and solution."""
    variant = _variant(id, seed)
    item, draws = variant.item, readable(variant.draws)
    if files:
        _save(variant, files)
    if json:
        keys = [part.answer.shown_key for part in item.parts]
        about = {"id": id, "topic": variant.topic, "kind": variant.kind, "title": variant.title, "seed": seed}
        asked = {"draws": draws, "prompt": item.prompt, "parts": list(map(_part_data, item.parts)), "keys": keys}
        asked["inputs"] = [part.answer.input["kind"] for part in item.parts]
        asked["files"] = [file.to_data() for file in item.files]
        outcome = item.reveal.outcome if item.reveal else None
        print_json({**about, **asked, "hints": item.hints, "solution": item.solution, "reveal": outcome})
        return
    _section(f"{variant.title} ({id}, seed {seed})", item.prompt)
    for file in item.files:
        saved_as = files / file.name if files else file.name
        _section("Picture" if file.kind == "picture" else "Data set", f"{saved_as}: {file.description}")
    _section("Figure", f"{item.figure.title}. {item.figure.description}" if item.figure else "")
    for part in item.parts:
        _section(f"Part {part.name}" if len(item.parts) > 1 else "Answer", _part_text(part))
    _section("Hints", "\n".join(f"{number}. {hint}" for number, hint in enumerate(item.hints, 1)))
    _section("Solution", item.solution)
    _section("Reveal", item.reveal.outcome if item.reveal else "")
    _section("Draws", "\n".join(f"{name} = {value}" for name, value in draws.items()))


@commands.command("try", context_settings={"ignore_unknown_options": True})
def try_answers(
    id: Id,
    answers: Annotated[list[str], typer.Argument(metavar="-- ANSWER...", help="One answer for each part.")],
    seed: Seed = 0,
    json: Json = False,
) -> None:
    """Grade answers to one variant. Nothing is stored."""
    parts = _variant(id, seed).item.parts
    if len(answers) != len(parts):
        takes = f"{id} takes {counted(len(parts), 'answer')}"
        raise Refused(f"{takes}, not {len(answers)} ({shlex.join(answers)}); quote an answer that has spaces.")
    verdicts = grade_parts(parts, answers)
    status, score = overall_status(verdicts), total_score(parts, [verdict.score for verdict in verdicts])
    rows = [
        {
            "part": part.name,
            "status": verdict.status,
            "code": verdict.code,
            "mistake": verdict.mistake.name if verdict.mistake else None,
            "feedback": verdict.mistake.feedback if verdict.mistake else verdict.message,
        }
        for part, verdict in zip(parts, verdicts, strict=True)
    ]
    if json:
        print_json({"status": status, "score": float(score), "parts": rows})
        return
    typer.secho(status, bold=True)
    for row in rows:
        part = f"{row['part']}: {row['status']}. " if len(rows) > 1 else ""
        mistake = f"({row['mistake']}) " if row["mistake"] else ""
        if line := f"{part}{mistake}{row['feedback']}".strip():
            typer.echo(line)


@commands.command()
def illustrate(
    topic: Annotated[str, typer.Argument(metavar="TOPIC", help="A topic's id, or an illustration's.")],
    settings: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Move a control.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="F.svg", help="Save the figures, as SVG or PNG.")] = None,
    json: Json = False,
) -> None:
    """Print an illustration's readouts at one setting."""
    if out and out.suffix.lower() not in (".svg", ".png"):
        raise Refused(f"Figures are saved as .svg or .png, and {out.name} is neither.")
    illustration = shared.catalogue().illustration(topic)
    chosen = illustration.settings(_settings(settings or [], [control.name for control in illustration.controls]))
    try:
        with redirect_stdout(sys.stderr):
            scene = illustration.scene(chosen)
        if flaw := next(filter(None, map(flaw_of, scene.readouts)), None):
            raise Refused(f"{topic} failed: {flaw} ({illustration.location})")
        if out:
            out.write_bytes(
                rendering.png(scene.figures) if out.suffix.lower() == ".png" else rendering.svg(scene.figures).encode()
            )
    except (OSError, Refused):
        raise
    except Exception as error:
        location = location_of(error, illustration.location)
        raise Refused(f"{topic} failed: {type(error).__name__}: {error} ({location})") from error
    readouts = {readout.name: readable_number(readout.value) for readout in scene.readouts}
    if json:
        print_json({"settings": chosen, "readouts": readouts, "summary": scene.summary})
        return
    typer.echo(", ".join(f"{name}={value}" for name, value in chosen.items()) + f"\n\n{scene.summary}\n")
    rows = [(r.label, r.name, "undefined" if readouts[r.name] is None else readouts[r.name]) for r in scene.readouts]
    print_table(["Readout", "Name", "Value"], rows)


@commands.command()
def new(id: Id, json: Json = False) -> None:
    """Start a template in the --exercises folder, or in ./exercises."""
    folder = shared.course_folder() or shared.NEW_TEMPLATES
    paths = [path for path in (*shared.exercise_paths(), folder) if path.exists()]
    file = start_template(id, folder, shared.load_catalogue(paths))
    if json:
        print_json({"id": id, "file": str(file)})
        return
    option = f"--exercises {shlex.quote(folder.as_posix())}"
    typer.echo(f"Wrote {file}. Edit it, then:\n")
    typer.echo(f"  quizkit show {id} --seed 1 {option}\n  quizkit check {id} {option}\n  quizkit serve {option}")


def _variant(id: str, seed: int) -> Variant:
    template = shared.catalogue([id]).template(id)
    with redirect_stdout(sys.stderr):
        return template.variant(seed)


def _save(variant: Variant, folder: Path) -> None:
    if not variant.item.files:
        raise Refused(f"This variant of {variant.template} has no picture or data set to save.")
    for file in variant.item.files:
        if (path := folder / file.name).exists() and path.read_bytes() != file.content:
            raise Refused(f"{path} is already there, and differs. Give each variant a folder of its own.")
    folder.mkdir(parents=True, exist_ok=True)
    for file in variant.item.files:
        (folder / file.name).write_bytes(file.content)


def _section(title: str, text: str) -> None:
    if text:
        typer.secho(title, bold=True)
        typer.echo(f"{text}\n")


def _part_data(part: Part) -> dict[str, Any]:
    answer = part.answer
    return {
        "name": part.name,
        "prompt": part.prompt,
        "type": answer.kind,
        "instruction": answer.instruction,
        "options": answer.options,
        "mistakes": [
            {"name": m.name, "answer": answer.mistake_text(m), "feedback": m.feedback} for m in answer.mistakes
        ],
    }


def _part_text(part: Part) -> str:
    data = _part_data(part)
    lines = [part.prompt, data["instruction"], *(f"  - {option}" for option in data["options"])]
    lines += [
        f"Key: {part.answer.shown_key}",
        *(f"Mistake {m['name']}: {m['answer']}. {m['feedback']}" for m in data["mistakes"]),
    ]
    return "\n".join(filter(None, lines))


def _settings(pairs: Sequence[str], controls: Sequence[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        name, equals, value = map(str.strip, pair.partition("="))
        if not equals:
            raise Refused(f"--set takes NAME=VALUE, not {pair!r}.")
        if name not in controls:
            raise Refused(f"There is no control {name!r}; the controls are {', '.join(controls) or 'none'}.")
        settings[name] = value
    return settings
