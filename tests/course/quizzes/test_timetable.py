"""What an instructor is told before saving a quiz, and the files that the guide gives as examples."""

from pathlib import Path

from quizkit.authoring.catalogue import SHIPPED, Shelf
from quizkit.course.quizzes import quizzes, timetable
from quizkit.course.quizzes.quiz_plan import read_quiz_file
from quizkit.course.rosters import sectioning
from tests.support.guides import blocks

SECTIONS = [
    {"name": "A", "opens": "2027-03-12T10:00", "due": "2027-03-12T11:00", "access_code": "maple"},
    {"name": "B", "opens": "2027-03-15T10:00", "due": "2027-03-15T10:20", "access_code": "birch"},
]


def test_each_section_has_its_sentence_and_its_cautions(school, clock):
    def said(**settings):
        return timetable.of(school.quiz("add", sections=SECTIONS, **settings).plan, school.stats.zone, clock())

    sentences, cautions = said(minutes=30)
    assert sentences[0].startswith("Section A: Students can begin from Fri 12 Mar 2027, 10:00 (UTC-05:00)")
    assert sentences[0].endswith("They need the access code.")
    assert sentences[1].endswith("until Mon 15 Mar 2027, 10:20 (UTC-04:00). They need the access code.")
    assert sentences[-1].startswith("Keys and solutions appear at the last section's due time")
    assert cautions == ["Section B: It is open for less than its 30 minutes, so nobody gets them all."]
    assert said(solutions="hand-in").cautions == ["The first section sees the solutions before the others begin."]


def test_extra_time_that_would_add_nothing_is_pointed_out(school, campus):
    def cautions(**settings):
        return sectioning.cautions(campus, school.teacher, school.stats.id, school.quiz("add", **settings).plan)

    assert not cautions(due="2027-03-12")
    quizzes.give_extra_time(campus, school.teacher, school.stats.id, school.ana.id, 50)
    assert "the extra time of 1 student adds nothing" in cautions(due="2027-03-12")[0]
    assert cautions() == cautions(due="2027-03-12", minutes=30) == cautions(due="2027-03-12", mode="homework") == []


def test_the_guide_s_files_can_be_imported(school):
    docs = Path(__file__).parents[3] / "docs"
    files = blocks("".join((docs / page).read_text(encoding="utf-8") for page in ("quizzes.md", "exams.md")), "toml")
    assert len(files) >= 3
    for file in files:
        read_quiz_file(file.encode()).in_zone(school.stats.zone).check(Shelf([SHIPPED]).current())


def test_a_section_left_without_an_access_code_is_pointed_out(school, clock):
    def cautions(**settings):
        plan = school.quiz("add", due="2027-03-12", **settings).plan
        return timetable.of(plan, school.stats.zone, clock()).cautions

    mixed = [{"name": "A", "access_code": "maple"}, "B", "C"]
    assert cautions(sections=mixed) == ["Section B, C can begin without an access code, though others need one."]
    assert cautions(sections=mixed, access_code="birch") == cautions(sections=["A", "B"]) == []
