"""One person's data: `quizkit export student` and `quizkit user erase`."""

from typing import TYPE_CHECKING, Annotated

import typer

from quizkit.cli import shared
from quizkit.cli.shared import Out, Yes

if TYPE_CHECKING:
    from quizkit.course.campus import Campus

exporting = typer.Typer()
erasing = typer.Typer()

Who = Annotated[str, typer.Argument(metavar="WHO", help="A login or, with --class, an email address or student id.")]
OnlyClass = Annotated[str | None, typer.Option("--class", metavar="CLASS", help="Only what this class holds.")]


@exporting.command("student")
def export_student(who: Who, out: Out, in_class: OnlyClass = None) -> None:
    """Write everything that is held on one person as JSON."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.rosters import privacy

    with shared.campus() as campus:
        class_id, person_id, label = _find_person(campus, who, in_class)
        out.write_bytes(privacy.export(campus, OPERATOR, class_id, person_id))
    typer.echo(f"Wrote the data of {label} to {out}.")


@erasing.command()
def erase(who: Who, in_class: OnlyClass = None, yes: Yes = False) -> None:
    """Erase a person's account, answers and grades for good."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.rosters import privacy

    with shared.campus() as campus:
        class_id, person_id, label = _find_person(campus, who, in_class)
        erasure = privacy.preview(campus, OPERATOR, class_id, person_id)
        if not yes:
            typer.confirm("\n".join([erasure.question, *erasure.consequences, "Go on?"]), abort=True)
        whole = privacy.erase(campus, OPERATOR, class_id, person_id)
    kept = f" from {in_class}. Their account and practice stay, because they have a role elsewhere"
    typer.echo(f"Erased {label}{'' if whole else kept}.")


def _find_person(campus: "Campus", who: str, in_class: str | None) -> tuple[int | None, int, str]:
    """The id of the class, if one is named, the person's id, and what to call them."""
    from quizkit.course.access import OPERATOR
    from quizkit.course.people import classes
    from quizkit.course.rosters import enrolment, privacy

    if in_class is None:
        person = privacy.account(campus, OPERATOR, who)
        return None, person.id, str(person.login)
    class_id = classes.find(campus, OPERATOR, in_class).id
    return class_id, enrolment.find(campus, OPERATOR, class_id, who).person_id, who
