"""Putting people in sections by hand, and how a quiz fits the roster."""

from collections import Counter
from collections.abc import Collection

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import sections, staff
from quizkit.course.quizzes import quizzes, terms
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.work import belonging
from quizkit.errors import Forbidden, Refused
from quizkit.phrases import counted, some
from quizkit.store.tables import members

MOST_AT_ONCE = 2000


def sizes(campus: Campus, actor: Person, class_id: int) -> dict[str, int]:
    """How many active students each section has, by name. Those in none are under the empty name."""
    with campus.db.read() as connection:
        return _sizes(_listings(connection, staff.reach(connection, actor, class_id)))


def assign(
    campus: Campus, actor: Person, class_id: int, person_ids: Collection[int], listed: str, *, warn: bool = False
) -> str:
    """Put these people in the `listed` sections and no others. Gives the list as stored, in the roster's spelling."""
    if not 1 <= len(person_ids) <= MOST_AT_ONCE:
        raise Refused(f"Choose from 1 to {MOST_AT_ONCE:,} people.")
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        chosen = (members.c.class_id == class_id) & members.c.person_id.in_(person_ids)
        others = sa.select(members.c.section).where(members.c.class_id == class_id, ~chosen).distinct()
        known = sections.spellings(connection.scalars(others))
        names = [known.get(key, name) for key, name in sections.spellings([listed]).items() if key]
        listed = limits.short_text(", ".join(names), "the sections") if names else ""
        limited = sa.select(members.c.name).where(chosen, members.c.role == Role.STAFF, members.c.own_sections_only)
        if not listed and (name := connection.scalar(limited.limit(1))):
            raise Refused(f"{name} is limited to their sections, and so needs one. Lift that limit first.")
        if connection.execute(sa.update(members).where(chosen).values(section=listed)).rowcount < len(set(person_ids)):
            raise Forbidden("One of those people is not in this class.")
        quizzes.heed(terms.refresh_class(connection, class_id, campus.now()), warn)
    return listed


def cautions(campus: Campus, actor: Person, class_id: int, plan: QuizPlan) -> list[str]:
    """How a quiz does not fit the roster. They only warn, since a quiz may be set before its roster is imported."""
    with campus.db.read() as connection:
        may = staff.reach(connection, actor, class_id)
        listings = _listings(connection, may)
        given_more = (belonging.students(class_id), members.c.active, may.whose, members.c.extra_time_percent > 0)
        with_extra_time = connection.scalar(sa.select(sa.func.count()).where(*given_more))
    said = _misfits(plan, listings) if plan.sections else []
    if with_extra_time and plan.ends_without_limit:
        said.append(
            f"It has no time limit, so the extra time of {counted(with_extra_time, 'student')} adds nothing to it. "
            "Set a limit, or give them more minutes under Extensions."
        )
    return said


def _misfits(plan: QuizPlan, listings: dict[str, int]) -> list[str]:
    present, wanted = sections.spellings(listings), {sections.key(each.name): each.name for each in plan.sections}
    said = []
    if empty := [name for key, name in wanted.items() if not sections.naming(listings, [name])]:
        known = sorted(filter(None, present.values()))
        instead = f"The roster has {some(known)}." if known else "The roster has no sections yet."
        said.append(f"No active student is in section {some(empty)}. {instead}")
    fits: Counter[int] = Counter()  # how many students are in 0, in 1, and in 2 or more of its sections
    for listing, count in listings.items():
        fits[min(2, len(sections.keys_in(listing).intersection(wanted)))] += count
    if fits[0]:
        said.append(f"{counted(fits[0], 'student')} will not see it, being in none of these sections.")
    if fits[2] and len({(each.opens, each.due) for each in plan.windows}) > 1:
        several = counted(fits[2], "student")
        said.append(
            f"{several} in several of these sections can begin from their first opening to their last due time."
        )
    return said


def _listings(connection: sa.Connection, may: staff.Reach) -> dict[str, int]:
    query = sa.select(members.c.section, sa.func.count()).where(belonging.students(may.class_id), members.c.active)
    return dict(connection.execute(query.where(may.whose).group_by(members.c.section)).all())


def _sizes(listings: dict[str, int]) -> dict[str, int]:
    return {
        name: sum(count for listing, count in listings.items() if key in sections.keys_in(listing))
        for key, name in sorted(sections.spellings(listings).items())
    }
