"""Roster files: an LMS's export or a plain list, as CSV, TSV or xlsx."""

from quizkit.lms.rosters.claim_links import links_file
from quizkit.lms.rosters.sheets import MAX_BYTES, MAX_ROWS
from quizkit.lms.rosters.table import RosterTable, read

__all__ = ["MAX_BYTES", "MAX_ROWS", "RosterTable", "links_file", "read"]
