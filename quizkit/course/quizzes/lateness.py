"""What late work is worth, in the words that students and instructors both read."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from quizkit.course import times
from quizkit.course.quizzes.terms import LateWindow, Terms

NEVER_LOWERS = "Late work never lowers a score."


def shares(windows: Sequence[LateWindow], zone: ZoneInfo) -> str:
    return ", then ".join(f"{each.percent}% until {times.shown(each.until, zone)}" for each in windows)


def offer(terms: Terms, zone: ZoneInfo, now: datetime) -> str:
    """What is left of a student's late windows, or nothing."""
    ahead = [each for each in terms.late_windows if now < each.until]
    if not ahead:
        return ""
    work = "An answer submitted" if terms.homework else "An attempt begun"
    if terms.late_at(now):
        return f"The due time has passed. {work} now earns {shares(ahead, zone)}. {NEVER_LOWERS}"
    return f"{work} after the due time earns {shares(ahead, zone)}."


def mark(percent: int | None) -> str:
    """To follow a score."""
    return "" if percent is None else f" (late, worth {percent}%)"
