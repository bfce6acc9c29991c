"""A member's `section` may list several: with commas, or as Canvas writes them, "A and B" or "A, B, and C".

One section's own name may have "and" in it too. So "A and B" is taken to name all of "A", "B" and "A and B".
"""

import functools
import re
import unicodedata
from collections.abc import Iterable

_AND = re.compile(r"\s+and\s+")
_MOST_JOINED = 8


def sections_in(listed: str) -> list[str]:
    """Someone in no section is in the one with no name."""
    return [name for each in re.split(r",(?:\s*and\s)?", listed) if (name := each.strip())] or [""]


def key(name: str) -> str:
    """What two spellings of one section share, whatever their letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@functools.lru_cache(maxsize=4096)
def keys_in(listed: str) -> frozenset[str]:
    found: set[str] = set()
    for name in sections_in(listed):
        parts = _AND.split(name, maxsplit=_MOST_JOINED)
        found |= {key(" and ".join(parts[start:end])) for end in range(len(parts) + 1) for start in range(end)}
    return frozenset(found)


def spellings(listings: Iterable[str]) -> dict[str, str]:
    """Each section that these lists name, by its key, as it is first spelt.

    "A and B" is two sections if someone is in A or B alone.
    """
    names = [name for listed in listings for name in sections_in(listed)]
    alone = set(map(key, names))
    found: dict[str, str] = {}
    for name in names:
        cuts = ((name[: each.start()], name[each.end() :]) for each in _AND.finditer(name))
        for each in next((halves for halves in cuts if alone & set(map(key, halves))), (name,)):
            found.setdefault(key(each), each)
    return found


def naming(listings: Iterable[str], names: Iterable[str]) -> list[str]:
    """The lists that name any of these sections."""
    wanted = set(map(key, names))
    return [listed for listed in listings if keys_in(listed) & wanted]
