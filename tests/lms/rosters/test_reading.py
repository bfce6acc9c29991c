import csv
import io
import zipfile

import openpyxl
import pytest

from quizkit.course.people.members import Details
from quizkit.errors import Refused
from quizkit.lms import rosters
from quizkit.lms.rosters import sheets
from tests.support.rosters import CANVAS, LAYOUTS

ADA = Details("Ada Núñez", email="ada@example.edu")


def students(content):
    return list(rosters.read(content.encode() if isinstance(content, str) else content).students.values())


def saved(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(rows, change=lambda book: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_four_people(layout):
    assert [(e.name, e.student_id, (e.login or e.email)[:7]) for e in students(LAYOUTS[layout])] == [
        ("Zoë Abernault", "0041001", "zabern1"),
        ("Tobiah O'Quillan", "0041002", "toquil2"),
        ("Mirelle de la Varga", "0041003", "mvarga3"),
        ("Mirelle de la Varga", "", "mvarga4"),
    ]


WAYS_OF_SAVING = {
    "semicolons in cp1252": lambda rows: saved(rows, "cp1252", delimiter=";"),
    "tabs in UTF-16": lambda rows: saved(rows, "utf-16", delimiter="\t"),
    "a byte-order mark and quotes": lambda rows: saved(rows, "utf-8-sig", quoting=csv.QUOTE_ALL),
    "old Mac line ends": lambda rows: saved(rows, lineterminator="\r"),
    "Excel's separator line": lambda rows: b"sep=;\n" + saved(rows, delimiter=";"),
    "capitals in the header": lambda rows: saved([[cell.upper() for cell in rows[0]], *rows[1:]]),
    "a title": lambda rows: saved([["Students"], ["Section", "A"], ["From lee@example.edu, 2027"], [], *rows]),
    "empty rows and columns": lambda rows: saved([each for row in rows for each in (["", *row, ""], [], ["", " "])]),
    "spaces": lambda rows: saved([[f" {cell}\u00a0" for cell in row] for row in rows]),
    "another order": lambda rows: saved([row[::-1] for row in rows]),
    "a second header": lambda rows: saved([*rows[:3], rows[0], *rows[3:]]),
    "a total and a note": lambda rows: saved([*rows, ["Total"], ["Exported on 3 March"], ["```"]]),
    "xlsx": lambda rows: workbook([["STAT 301"], [], *rows]),
}


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(layout, way):
    rows = list(csv.reader(io.StringIO(LAYOUTS[layout])))
    assert students(WAYS_OF_SAVING[way](rows)) == students(LAYOUTS[layout])


def test_rows_that_are_not_students_are_reported():
    assert rosters.read(CANVAS.encode()).skipped == {
        2: "“Manual Posting” is not a student",
        3: "“Points Possible” is not a student",
        8: "“Student, Test” is the test student",
    }


def test_students_are_told_from_other_rows_by_content():
    text = """Name,Username,Student ID,Role
    Test Student,tstudent,0077,Student
    Mean Sum,mean,,Student
    Lee Park,lpark,1,Teaching Assistant
    Lee Park,lpark_previewuser,,
    Total,,78,"""
    assert [entry.login for entry in students(text)] == ["tstudent", "mean"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Email\nAda Núñez,ada@example.edu",
        "E-mail;Full name\nmailto:ada@example.edu;Ada  Nu\u0301n\u0303ez",
        "Name,Surname,Your university e-mail\nAda,Núñez,ada@example.edu",
        "Vorname,Nachname,E-Mail-Adresse\nAda,Núñez,ada@example.edu",
        "Name,Email,Student ID\nAda Núñez,ada@example.edu,N/A",
        "Ada Núñez,ada@example.edu",
        "Students\nada@example.edu\tAda Núñez",
        "Ada,Núñez,ada@example.edu",
        '"Ada Núñez" <ada@example.edu>;',
        "Ada Núñez (ada@example.edu)",
        "Ada Núñez - ada@example.edu",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_plain_lists(text, encoding):
    assert students(text.encode(encoding)) == [ADA]


def test_a_short_windows_file_keeps_its_accents():
    assert students("Ada Núñez,ada@example.edu".encode("cp1252")) == [ADA]


@pytest.mark.parametrize("cell", ["0041", "#0041", "'0041", '="0041"', "0041.0"])
def test_an_id_keeps_its_zeros_and_loses_its_wrapping(cell):
    assert students(saved([["Name", "ID"], ["Ada", cell]])) == [Details("Ada", student_id="0041")]


def test_a_workbook_is_read_as_it_is_shown():
    def change(book):
        book.active["B2"].number_format = "0000000"
        book.create_sheet("Notes", 0).append(["Ask the office about late enrolments"])

    rows = [["Name", "Student ID"], ["Ada", 41001], ["Bo", 41002.0, "an unheaded note"]]
    assert [entry.student_id for entry in students(workbook(rows, change))] == ["0041001", "41002"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "lists no students"),
        (b"Name,Email\n", "lists no students"),
        (b"First name,Last name\nAda,Lee", "Row 1, the header, has no column that tells students apart"),
        (b"Name,Email\n\nLee, Ada,ada@x.edu", "Row 3 has 3 cells, and the header 2"),
        (b"Name,Email\nAda,ada.x.edu", "Row 2 has 'ada.x.edu' where an email address should be"),
        (b"Name,Email\nAda,a@x.edu\nBo Li,", "Row 3 has 'Bo Li' with no email address"),
        (b'Name,Email\n"Ada,a@x.edu\n"Li, Bo",b@x.edu', "Row 2 has a quotation mark that is never closed"),
        (b'Email,Name\na@x.edu,"Ada', "Row 2 has a quotation mark that is never closed"),
        (b"Name,ID\nAda,1.23457E+11", "Row 2 has the id 1.23457E.11, which a spreadsheet has rounded"),
        (b"Name,Email,Email\nAda,a@x.edu,b@x.edu", "Row 2 has both 'a@x.edu' and 'b@x.edu'"),
        (b"Ada,a@x.edu,0041", "Row 1 has more than a name and an email address"),
        (b"Ada,a@x.edu,late", "Row 1 has more than a name and an email address"),
        (b"Ada <a@x.edu>; Bo <b@x.edu>", "Row 1 has several email addresses"),
        (b"Name,Email\n" + b"A" * 300 + b",a@x.edu", "Row 2 has a cell of 300 characters"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither text nor"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or password-protected"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_unclear_file_is_refused_with_the_row_and_the_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        rosters.read(content)


def test_two_sheets_of_people_are_ambiguous():
    content = workbook([["Name", "Email"], ["Ada", "a@x.edu"]], lambda book: book.copy_worksheet(book.active))
    with pytest.raises(Refused, match="'Sheet' and 'Sheet Copy' both list people"):
        rosters.read(content)


@pytest.mark.parametrize("save", [saved, workbook])
def test_the_row_limit_is_exact(save, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_ROWS", 20)
    rows = [["Email"], *([f"s{number}@example.edu"] for number in range(100))]
    assert len(students(save(rows[:21]))) == 20
    for too_many in (rows[:22], rows):
        with pytest.raises(Refused, match="up to 100,000 rows"):
            rosters.read(save(too_many))


def test_huge_files_are_refused_unread():
    with pytest.raises(Refused, match="up to 25 MB"):
        rosters.read(bytes(rosters.MAX_BYTES + 1))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(101 * 2**20))
    with pytest.raises(Refused, match="unpacks to more than 100 MB"):
        rosters.read(packed.getvalue())
