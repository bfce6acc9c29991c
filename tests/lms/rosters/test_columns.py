"""Which column is taken for what. Everyone here is made up."""

import pytest

from quizkit.course.people.members import Details
from quizkit.errors import Refused
from quizkit.lms import rosters

ADA = Details("Ada Lee", email="alee@example.edu", student_id="0041")


def read(text, *choices):
    table = rosters.RosterTable(text.encode())
    used = table.choose(choices)
    return table.roster(used), table.describe(used)


def students(text, *choices):
    return list(read(text, *choices)[0].students.values())


@pytest.mark.parametrize(
    "text",
    [
        "Name,Student ID,Campus Email,Personal Email\nAda Lee,0041,alee@example.edu,ada@example.com",
        "Home e-mail,Name,Campus ID,Institutional Email Address\nada@example.com,Ada Lee,0041,alee@example.edu",
        "Name,ID,Advisor Email,Email,Advisor ID,Advisor Name\nAda Lee,0041,kim@example.edu,alee@example.edu,7,Kim",
        "Name,ID,Northfield Email,Email opt-in\nAda Lee,0041,alee@example.edu,yes",
        "Perm #,Student Last,Student First Middle,Email\n\n0041,Lee,Ada,alee@example.edu",
        "STU_FIRST_NAME,STU_LAST_NAME,EMPLID,EMAIL_ADDR\nAda,Lee,0041,alee@example.edu",
        "Preferred First Name,LegalFirstName,LegalLastName,Student #,Email\nAddy,Ada,Lee,0041,alee@example.edu",
        "School Name,Student's Name,Course ID,Student ID,Email\nScience,Ada Lee,301,0041,alee@example.edu",
        "Name,Last name,ID,Email\nAda Lee,Lee,0041,alee@example.edu",
        "Name,Preferred first name,ID,Email\nAda Lee,Addy,0041,alee@example.edu",
    ],
)
def test_the_student_s_own_details_are_found(text):
    assert students(text) == [ADA]


@pytest.mark.parametrize(
    "text",
    [
        "Student Name,Student ID,Student SIS ID,Email,Section Name\nAda Lee,5101,0041,alee@example.edu,A",
        "canvas_user_id,user_id,full_name,email,section_name\n5101,0041,Ada Lee,alee@example.edu,A",
    ],
)
def test_canvas_s_own_id_is_told_from_the_school_s_and_the_section_is_kept(text):
    assert students(text) == [ADA._replace(lms_id="5101", section="A")]


@pytest.mark.parametrize("heading", ["Advisor Email", "Parent e-mail", "TA_Email", "Buddy Email"])
def test_another_person_s_address_is_not_the_student_s(heading):
    roster, reading = read(f"Student Name,ID,{heading}\nAda Lee,0041,prof.kim@example.edu")
    assert list(roster.students.values()) == [ADA._replace(email="")]
    assert reading == ["Read: Name from “Student Name”; Student ID from “ID”.", f"Not read: “{heading}”."]
    assert roster.warnings == [f"The addresses under “{heading}” are not taken as the students' own."]


@pytest.mark.parametrize("header", ["Student,Advisor Email", "Name,Advisor", "Pupil,Advisor"])
def test_a_list_with_only_another_person_s_address_is_refused(header):
    with pytest.raises(Refused, match=r"tells students apart.* not read: .*“Advisor"):
        read(f"{header}\nAda Lee,prof.kim@example.edu")


def test_a_header_that_is_barely_known_is_still_no_title_of_a_plain_list():
    text = "Name,Standing,Contact\nAda Lee,,x1@example.edu\nBo Ruiz,Dropped,x2@example.edu"
    assert students(text) == [Details("Ada Lee", email="x1@example.edu")]
    assert students("Section,A\nAda Lee,x1@example.edu") == students(text)


def test_a_suffix_in_canvas_s_class_roster_is_no_first_name():
    assert students('Student Name,Student ID,Student SIS ID\n"Bo Ruiz, Jr.",1,2')[0].name == "Bo Ruiz, Jr."


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Alumno,Email\nAda Lee,a@x.edu", "No column is read as a name"),
        ("Given,Surname,Email\nAda,Lee,a@x.edu", "No column is read as the first name."),
        ("Id,Name,Email\n1,A,a@x.edu\n2,B,b@x.edu\n3,C,c@x.edu", "seems only to number the rows"),
        ("Name,ID,Notes\nAda,7,Dropped homework 2\nBo,8,Dropped", "does not know: “Dropped homework 2” (1 row)."),
        ("Name,ID,Status\nAda,7,Audit\nBo,8,Audit\nTotal,,2", "does not know: “Audit” (2 rows)."),
    ],
)
def test_a_doubtful_reading_is_named(text, warning):
    [said] = read(text)[0].warnings
    assert warning in said


@pytest.mark.parametrize(
    ("heading", "stays", "goes"),
    [
        ("Registration Status", "Registered", "Dropped"),
        ("Reg Status", "**Web Registered**", "Wait Listed"),
        ("Status", "Enrolled from waitlist", "Withdrawn - no grade"),
        ("ENRL_STATUS", "E", "W"),
        ("Status", "Active", "Suspended"),
        ("Enrollment", "", "Not enrolled"),
        ("Remarks", "", "Waitlisted"),
        ("Dropped?", "No", "Yes"),
        ("Availability", "Yes", "No"),
        ("Role", "Student", "Waitlist Student"),
        ("Section", "Drop-in lab", "Waitlist"),
    ],
)
def test_a_row_that_says_that_the_student_has_left_is_skipped_by_name(heading, stays, goes):
    roster, _ = read(f"ID,Name,{heading}\n7,Ada Lee,{stays}\n8,Bo Ruiz,{goes}")
    assert (list(roster.students), list(roster.left), roster.warnings) == ([2], [3], [])
    assert roster.skipped[3].startswith("“Bo Ruiz” has")
    assert f"“{goes}”" in roster.skipped[3]


def test_a_dropped_score_or_a_state_s_initial_is_no_status():
    assert len(students("Name,ID,HW 1,State\nAda,7,5,WA\nBo,8,dropped,W")) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Last Name,First Name,Email Address,HW 1\nDate,,,5-Sep-2026\nPoints,,,100\nLee,Ada,alee@example.edu,90",
        "Student ID,Name,HW 1\nDue date,,5-Sep-2026\nMax points,,100\n0041,Ada Lee,90",
    ],
)
def test_rows_about_the_assignments_are_skipped(text):
    roster, _ = read(text)
    assert (list(roster.skipped), [each.name for each in roster.students.values()]) == ([2, 3], ["Ada Lee"])


TWO = "Name,ID,Campus Email,Personal Email,Given,Family,Status\nA. Lee,0041,alee@example.edu,ada@x.com,Ada,Lee,"


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        (TWO, ["email=personal email"], ADA._replace(name="A. Lee", email="ada@x.com")),
        (TWO, ["Email=", "login=2"], Details("A. Lee", login="0041")),
        (TWO + "Dropped", ["first-name=Given", "last name=Family", "status="], ADA),
        ("First,Last,Known as,Email,ID\nA,L,Ada Lee,alee@example.edu,0041", ["name=Known as"], ADA),
        ("Lista\nAlumno;Matrícula\nAda Lee;0041", ["name=Alumno", "student-id=Matricula"], ADA._replace(email="")),
        ("Name,ID,Email,Email\nAda Lee,0041,ada@x.com,alee@example.edu", ["email=4"], ADA),
    ],
)
def test_the_instructor_can_choose_otherwise(text, choices, expected):
    assert students(text, *choices) == [expected]


@pytest.mark.parametrize(
    ("text", "choice", "cause"),
    [
        (TWO, "phone=ID", "FACT is one of name, first-name"),
        (TWO, "email", "not FACT=HEADING"),
        (TWO, "email=8", "No column is headed '8'. The headings are “Name”, “ID”"),
        ("Ada Lee,a@x.edu", "email=2", "has no header"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(text, choice, cause):
    with pytest.raises(Refused, match=cause):
        read(text, choice)
