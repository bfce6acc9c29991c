"""An item's pictures and data sets in an export."""

import base64
import csv
import io
from collections.abc import Iterable
from html import escape

from quizkit import spreadsheet
from quizkit.authoring import rendering
from quizkit.authoring.files import File
from quizkit.errors import Refused
from quizkit.lms.banks.export import Note

MAX_BYTES = 100_000_000  # counting a file for each question that has it, as Moodle and paper hold it
MAX_PRINTED = 600  # values of one data set

_ROWS_IN_A_BLOCK = 20


class SizeLimit:
    """Refuses an export as soon as its files pass the limit."""

    def __init__(self) -> None:
        self._bytes = 0

    def add(self, contents: Iterable[bytes]) -> None:
        self._bytes += sum(map(len, contents))
        if self._bytes > MAX_BYTES:
            raise Refused(
                f"One export holds up to {MAX_BYTES // 10**6} MB of pictures and data sets, and this would have more. "
                "Ask for fewer variants or templates."
            )


def packed(file: File, made: dict[str, bytes], note: Note) -> tuple[str, bytes]:
    """Its name and content in a bank. `made` keeps the pictures already converted."""
    name = _name(file)
    if file.kind == "data":
        note("A data set is a file that the question links to, with a code added to its name. Check that it opens.")
    if not file.name.endswith(".svg"):
        return name, file.content
    note("An SVG picture is converted to a PNG, in the fonts of this computer.")
    if name not in made:
        made[name] = rendering.png_of_svg(file.content.decode("utf-8-sig"))
    return name, made[name]


def html(file: File, folder: str) -> str:
    address, description = f"{folder}/{_name(file)}", escape(file.description)
    if file.kind == "picture":
        return f'<p><img src="{address}" alt="{description}" style="max-width: 100%"></p>'
    return f'<p><a href="{address}">Download {file.name}</a> ({description})</p>'


def inline(file: File) -> str:
    """A picture as a data URL."""
    return f"data:{file.media_type};base64,{base64.b64encode(file.content).decode()}"


def printed(file: File) -> list[list[list[str]]]:
    """A data set as blocks to set side by side, each with the headings. One that is too long to print has none."""
    lines = csv.reader(io.StringIO(file.content.decode("utf-8-sig"), newline=""))
    headings, *rows = ([spreadsheet.as_typed(cell) for cell in line] for line in lines)
    if len(rows) * len(headings) > MAX_PRINTED:
        return []
    return [[headings, *rows[start : start + _ROWS_IN_A_BLOCK]] for start in range(0, len(rows), _ROWS_IN_A_BLOCK)]


def note_printing(file: File, note: Note) -> None:
    if file.kind == "data" and printed(file):
        note("A data set is printed as a table, so students must work it by hand.")
    elif file.kind == "data":
        note(
            f"A data set of over {MAX_PRINTED} values is not printed, so hand out each copy's own file. "
            "`quizkit show ID --seed N --files FOLDER` saves it, and the key gives the seed."
        )


def _name(file: File) -> str:
    """A data set's name gets part of its digest, since Canvas keeps all the variants' files in one folder."""
    if file.kind == "data":
        return f"{file.name.removesuffix('.csv')}-{file.digest[:12]}.csv"
    return file.name.replace(".svg", ".png")
