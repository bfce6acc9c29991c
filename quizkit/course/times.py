"""Reading, comparing and showing times. People type and read them in their class's zone."""

import functools
import re
import unicodedata
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo, available_timezones

from quizkit.errors import Refused
from quizkit.phrases import counted

_TYPED = re.compile(
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)"
    r"(?:(?:t|,? )(?P<hour>\d\d?)(?P<rest>(?:[:.]\d\d){0,2}) ?(?P<half>[ap]m)? ?(?P<offset>z|[+-]\d\d:\d\d)?)?"
)


@functools.cache
def zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def known_zone(name: str) -> str:
    """The zone's proper name, whatever the letter case."""
    for zone in zone_names():
        if zone.casefold() == name.strip().replace(" ", "_").casefold():
            return zone
    raise Refused(f"There is no time zone {name!r}. Use a name such as Europe/London or America/New_York.")


def on_day(day: date, *, due: bool) -> datetime:
    """What a date with no time means: that day's start or, for a due time, its end."""
    return datetime.combine(day, time(23, 59, 59) if due else time())


def typed(text: str, what: str, *, due: bool) -> datetime:
    """A date as someone types it. The year comes first, since 03/04 is March to some and April to others."""
    tidy = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text))  # dashes of any length
    found = _TYPED.fullmatch(" ".join(tidy.lower().split()))
    if found is None or (found["hour"] and not (found["rest"] or found["half"])):
        raise Refused(f"{what}: write it year first, as in 2027-03-15 or 2027-03-15 14:30.")
    try:
        day = date(*map(int, found.group("year", "month", "day")))
        if found["hour"] is None:
            return on_day(day, due=due)
        hour = int(found["hour"])
        if found["half"] and hour <= 12:
            hour = hour % 12 + (12 if found["half"] == "pm" else 0)
        clock = f"{hour:02}{found['rest'].replace('.', ':')}{(found['offset'] or '').upper()}"
        return datetime.combine(day, time.fromisoformat(clock))
    except ValueError as error:
        raise Refused(
            f"{what}: there is no such day or time as {text.strip()}. The month comes before the day."
        ) from error


def instant(moment: datetime, zone: ZoneInfo, what: str) -> datetime:
    """`moment` in UTC. One with no offset is local to `zone`, and must occur there exactly once."""
    if not 1970 < moment.year < 9000:
        raise Refused(f"{what}: the year {moment.year} is out of range.")
    if moment.tzinfo:
        return moment.astimezone(UTC)
    first, second = moment.replace(tzinfo=zone, fold=0), moment.replace(tzinfo=zone, fold=1)
    if first.utcoffset() == second.utcoffset():
        return first.astimezone(UTC)
    if first.timestamp() > second.timestamp():
        raise Refused(f"{what}: {moment:%Y-%m-%d %H:%M} does not exist in {zone}, because the clocks go forward then.")
    raise Refused(
        f"{what}: {moment:%Y-%m-%d %H:%M} occurs twice in {zone}, because the clocks go back then. "
        f"Choose another time, or write {first.isoformat()} or {second.isoformat()}."
    )


def earliest(starts: Sequence[datetime | None]) -> datetime | None:
    """None means that there is no opening time, and so comes before any."""
    return min(filter(None, starts)) if all(starts) else None


def latest(ends: Sequence[datetime | None]) -> datetime | None:
    """None means that there is no end, and so comes after any."""
    return max(filter(None, ends)) if all(ends) else None


def coming(moment: datetime, zone: ZoneInfo, now: datetime) -> str:
    """As `shown`, after "today:" or "tomorrow:" if it is that by the zone's calendar."""
    days = (moment.astimezone(zone).date() - now.astimezone(zone).date()).days
    return {0: "today: ", 1: "tomorrow: "}.get(days, "") + shown(moment, zone)


def shown(moment: datetime, zone: ZoneInfo) -> str:
    """As in `Mon 8 Mar 2027, 09:00 (UTC-05:00)`, with the offset in force on that day."""
    local = moment.astimezone(zone)
    offset = f"{local:%z}"
    return (
        f"{local:%a} {local.day} {local:%b %Y, %H:%M} (UTC{f'{offset[:3]}:{offset[3:]}' if local.utcoffset() else ''})"
    )


def in_figures(moment: datetime, zone: ZoneInfo) -> str:
    """As in `2027-03-08 09:00`, which sorts in a table and can be typed back."""
    return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}"


def ago(span: timedelta) -> str:
    """As in "3 hours ago"."""
    for unit, length in (("day", timedelta(days=1)), ("hour", timedelta(hours=1)), ("minute", timedelta(minutes=1))):
        if span >= length:
            return f"{counted(span // length, unit)} ago"
    return "a moment ago"
