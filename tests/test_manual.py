"""The manual's links lead somewhere, and the README leads to every page."""

import re

import pytest
from markdown_it import MarkdownIt

from quizkit import bundled

README = bundled.ROOT / "README.md"
DOCS = sorted((bundled.ROOT / "docs").glob("*.md"))


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    """The file and the anchor of each link and picture within the project."""
    inline = [child for token in tokens(page) for child in token.children or ()]
    for target in filter(None, (child.attrGet("href") or child.attrGet("src") for child in inline)):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    found = tokens(page)
    headings = [found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *DOCS], ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading_that_exist(page):
    for file, anchor in links(page):
        assert file.is_file(), file
        assert not anchor or anchor in anchors(file), f"{file.name}#{anchor}"


def test_the_readme_links_to_every_page():
    assert set(DOCS) <= {file for file, _ in links(README)}
