"""`quizkit check`: audits templates, and prints what it finds."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from quizkit.authoring.audit import VARIANTS, Fault, Report, audit_all
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.loading import LoadProblem
from quizkit.authoring.template import Template
from quizkit.cli import shared
from quizkit.cli.printing import print_json, warn
from quizkit.cli.shared import Json
from quizkit.errors import Refused
from quizkit.phrases import counted

commands = typer.Typer()


@commands.command()
def check(
    targets: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH or ID]...", help="Files, folders, templates or topics; else all."),
    ] = None,
    variants: Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="Variants of each.")] = VARIANTS,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, max=64, help="Processes; else one a core.")] = None,
    json: Json = False,
) -> None:
    """Audit templates. Exits with 1 on a fault."""
    named_paths = [Path(target).resolve() for target in targets or [] if _is_path(target)]
    served = [path.resolve() for path in shared.exercise_paths(t for t in targets or [] if not _is_path(t))]
    # A file that is not served comes first, so that a copy of a served template is audited and not passed over.
    unserved = [path for path in named_paths if path.is_file() and not _within(path, served)]
    paths = [*unserved, *served, *named_paths]
    catalogue = shared.load_catalogue(paths)
    problems = [problem for problem in catalogue.problems if not targets or _within(problem.file, named_paths)]
    for problem in catalogue.problems:
        if problem not in problems:
            warn(str(problem))
    templates = _chosen(catalogue, targets or [], problems)
    reports = _audit(templates, paths, catalogue.failed, variants, jobs)
    faults: list[tuple[str | None, Fault]] = [(None, Fault(p.code, p.message, None, p.location)) for p in problems]
    faults += [(report.template, fault) for report in reports for fault in report.faults]
    (_print_json if json else _print_text)(reports, faults)
    if faults:
        typer.echo(f"The audit found {counted(len(faults), 'fault')}.", err=True)
        raise typer.Exit(1)


def _is_path(target: str) -> bool:
    return Path(target).exists() or target.endswith(".py") or Path(target).name != target


def _within(file: Path, paths: Sequence[Path]) -> bool:
    return any(file.is_relative_to(path) for path in paths)


def _chosen(catalogue: Catalogue, targets: Sequence[str], problems: Sequence[LoadProblem]) -> list[Template]:
    ids = [] if targets else list(catalogue.templates)
    for target in targets:
        if not _is_path(target):
            ids.append(target)
            continue
        path = Path(target).resolve()
        inside = [id for id, template in catalogue.templates.items() if template.location.file.is_relative_to(path)]
        if not inside and not any(problem.file.is_relative_to(path) for problem in problems):
            if target not in {*catalogue.templates, *catalogue.topics}:
                raise Refused(f"There is no template in {target}.")
            inside = [target]  # a folder that happens to share a topic's name
        ids += inside
    return catalogue.named(ids)


def _audit(
    templates: Sequence[Template],
    paths: Sequence[Path],
    failed: Mapping[Path, LoadProblem],
    variants: int,
    jobs: int | None,
) -> list[Report]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(f"Auditing {counted(len(templates), 'template')}", total=len(templates) * variants)
        return audit_all(
            templates, paths, variants=variants, jobs=jobs, failed=failed, advance=lambda n: progress.advance(bar, n)
        )


def _print_text(reports: Sequence[Report], faults: Sequence[tuple[str | None, Fault]]) -> None:
    for template, fault in faults:
        where = (f" in {template}" if template else "") + ("" if fault.seed is None else f" at seed {fault.seed}")
        typer.echo(f"{fault.location}: {typer.style(fault.code, fg='red', bold=True)}{where}: {fault.message}")
    waivers = [(report, waiver) for report in reports for waiver in report.waivers]
    for report, waiver in waivers:
        unused = " (not needed in this run)" if report.finished and not waiver.excuses else ""
        typer.echo(f"{typer.style('waived', fg='yellow')} {waiver.code} in {report.template}: {waiver.reason}{unused}")
    passed, built = sum(report.passed for report in reports), sum(report.variants for report in reports)
    totals = f"{counted(built, 'variant')}, {counted(len(faults), 'fault')}, {counted(len(waivers), 'waiver')}"
    typer.secho(f"{passed} of {counted(len(reports), 'template')} passed: {totals}.", bold=True)


def _print_json(reports: Sequence[Report], faults: Sequence[tuple[str | None, Fault]]) -> None:
    def described(template: str | None, fault: Fault) -> dict[str, Any]:
        where = {"seed": fault.seed, "file": str(fault.location.file), "line": fault.location.line}
        return {"template": template, "code": fault.code, "message": fault.message, **where}

    print_json(
        {
            "passed": not faults,
            "templates": [{"id": r.template, "variants": r.variants, "passed": r.passed} for r in reports],
            "faults": [described(*each) for each in faults],
            "waivers": [
                {"template": r.template, "code": w.code, "reason": w.reason, "needed": w.excuses is not None}
                for r in reports
                for w in r.waivers
            ],
        }
    )
