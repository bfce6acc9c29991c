from quizkit.course.rosters import enrolment
from tests.browser.steps import idle, press, see, select
from tests.support.course import School
from tests.support.rosters import place

ROSTER = """Student Name,Matricula,Advisor Email,Level,Registration Status
Ada Lee,0429,prof.kim@example.edu,Undergraduate,Registered
Bo Ruiz,0430,prof.oz@example.edu,Undergraduate,Dropped
"""


def test_the_columns_are_shown_and_the_instructor_chooses_another(site, page):
    school = School(site.campus)
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/roster")
    page.get_by_text("Import a roster").click()
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": ROSTER.encode()}
    page.locator("input[type=file]").set_input_files(file)
    see(page, "has no column that tells students apart")
    see(page, "Not read: “Matricula”, “Advisor Email”, “Level”.")
    idle(page)
    page.get_by_text("Choose other columns").click()
    select(page, "Student ID", "Matricula")
    see(page, "Student ID from “Matricula”")
    see(page, "Skipped row 3: “Bo Ruiz” has “Dropped” under “Registration Status”")
    press(page, "Import")
    see(page, "Imported: 1 new")
    assert place(school, "0429").details[:3] == ("Ada Lee", "", "")
    assert len(enrolment.everyone(site.campus, school.teacher, school.stats.id)) == 4
