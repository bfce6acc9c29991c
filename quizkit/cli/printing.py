"""What commands print: warnings, JSON and tables."""

import json
from collections.abc import Iterable, Sequence

import typer


def warn(message: str) -> None:
    typer.echo(f"Warning: {message}", err=True)


def print_json(data: object) -> None:
    typer.echo(json.dumps(data, indent=2, allow_nan=False))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns, one line a row and nothing cut short, so that the output can be searched."""
    from rich.cells import cell_len

    lines = [[_printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for number, line in enumerate(lines):
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        typer.secho("  ".join(cells).rstrip(), bold=number == 0)


def print_rows(names: Sequence[str], rows: Iterable[Sequence[object]], *, json: bool) -> None:
    if json:
        print_json([dict(zip(names, row, strict=True)) for row in rows])
    else:
        print_table([name.replace("_", " ").capitalize() for name in names], rows)


def _printable(cell: object) -> str:
    """Control characters in someone's text would break the row, or drive the terminal."""
    return "".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in ("" if cell is None else str(cell)))
