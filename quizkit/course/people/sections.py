"""A member's `section` may list several, with commas."""


def sections_in(listed: str) -> list[str]:
    """Someone in no section is in the one with no name."""
    return [name for each in listed.split(",") if (name := each.strip())] or [""]
