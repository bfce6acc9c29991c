"""A member's `section` may list several, with commas."""

import unicodedata


def sections_in(listed: str) -> list[str]:
    """Someone in no section is in the one with no name."""
    return [name for each in listed.split(",") if (name := each.strip())] or [""]


def key(name: str) -> str:
    """What two spellings of one section share, whatever their letter case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def keys_in(listed: str) -> set[str]:
    return {key(name) for name in sections_in(listed)}
