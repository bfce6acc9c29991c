from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from quizkit.course import times


@pytest.mark.parametrize(
    ("now", "due", "zone", "begins"),
    [
        ("03-01T05:00", "03-02T04:59", "America/New_York", "today: Mon 1 Mar"),
        ("03-02T04:58", "03-02T05:00", "America/New_York", "tomorrow: Tue 2 Mar"),
        ("03-02T04:58", "03-02T05:00", "Asia/Tokyo", "today: Tue 2 Mar"),
        ("03-14T04:30", "03-15T04:15", "America/New_York", "Mon 15 Mar"),  # under 24 hours, but the clocks go forward
        ("03-02T12:00", "03-01T12:00", "UTC", "Mon 1 Mar"),
    ],
)
def test_today_and_tomorrow_go_by_the_calendar_of_the_class(now, due, zone, begins):
    now, due = (datetime.fromisoformat(f"2027-{each}Z") for each in (now, due))
    assert times.coming(due, ZoneInfo(zone), now).startswith(begins)
