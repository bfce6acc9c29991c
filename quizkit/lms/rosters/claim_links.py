"""Claim links as a file for a mail merge."""

from collections.abc import Iterable

from quizkit import spreadsheet
from quizkit.course.people.members import Details


def links_file(links: Iterable[tuple[Details, str]], server: str) -> bytes:
    """`server` is the address at which students reach quizkit."""
    rows = [(each.name, each.email, each.login, each.student_id, server.rstrip("/") + path) for each, path in links]
    return b"".join(spreadsheet.chunks([("name", "email", "login", "student_id", "link"), *rows]))
