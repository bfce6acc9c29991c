"""One invented class in each LMS's layout, and short ways to import it."""

from urllib.parse import parse_qs, urlsplit

from quizkit.course.people import sessions
from quizkit.course.rosters import enrolment, links
from quizkit.lms import rosters

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (90211),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Abernault, Zoë",5101,0041001,zabern1@example.edu,A,8.50,85.00
"O'Quillan, Tobiah",5102,0041002,toquil2@example.edu,A and Lab 2,EX,
"de la Varga, Mirelle",5103,0041003,mvarga3@example.edu,A,0.00,0.00
"de la Varga, Mirelle",5104,,mvarga4@example.edu,A,N/A,
"Student, Test",5199,,0123456789abcdef0123456789abcdef01234567,A,,
"""
CANVAS_SPLIT = """\
LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (90211)
    Points Possible,,,,,,10.00
Abernault,Zoë,5101,0041001,zabern1@example.edu,A,8.50
O'Quillan,Tobiah,5102,0041002,toquil2@example.edu,A and Lab 2,EX
de la Varga,Mirelle,5103,0041003,mvarga3@example.edu,A,0.00
de la Varga,Mirelle,5104,,mvarga4@example.edu,A,N/A
Student,Test,5199,,0123456789abcdef0123456789abcdef01234567,A,
"""
MOODLE = """\
First name,Last name,ID number,Institution,Email address,Quiz: Quiz 1 (Real),Last downloaded from this course
Zoë,Abernault,0041001,,zabern1@example.edu,8.50,1790000000
Tobiah,O'Quillan,0041002,,toquil2@example.edu,-,1790000000
Mirelle,de la Varga,0041003,,mvarga3@example.edu,0.00,1790000000
Mirelle,de la Varga,,,mvarga4@example.edu,6.25,1790000000
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Student ID","Last Access","Availability","Quiz 1 [Total Pts: 10] |700101"
"Abernault","Zoë","zabern1","0041001","2026-09-14 10:22:31","Yes","8.50"
"O'Quillan","Tobiah","toquil2","0041002","2026-09-14 10:22:31","Yes",""
"de la Varga","Mirelle","mvarga3","0041003","2026-09-14 10:22:31","Yes","0.00"
"de la Varga","Mirelle","mvarga4","","2026-09-14 10:22:31","Yes","6.25"
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Email,Quiz 1 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
#0041001,#zabern1,Abernault,Zoë,zabern1@example.edu,8.50,#
#0041002,#toquil2,O'Quillan,Tobiah,toquil2@example.edu,,#
#0041003,#mvarga3,de la Varga,Mirelle,mvarga3@example.edu,0.00,#
#,#mvarga4,de la Varga,Mirelle,mvarga4@example.edu,6.25,#
"""
LAYOUTS = {
    "canvas": CANVAS,
    "canvas-split": CANVAS_SPLIT,
    "moodle": MOODLE,
    "blackboard": BLACKBOARD,
    "brightspace": BRIGHTSPACE,
}


def bring_in(school, text, into=None, **options):
    roster = rosters.read(text.encode())
    return enrolment.apply(school.campus, school.teacher, (into or school.stats).id, roster, **options)


def place(school, who):
    return enrolment.find(school.campus, school.teacher, school.stats.id, who)


def claim_token(school, who):
    [(_, path)] = enrolment.claim_links(school.campus, school.teacher, school.stats.id, place(school, who).person_id)
    return parse_qs(urlsplit(path).query)["token"][0]


def use(school, token, login="", current=None):
    """Open a link, and give the person whom it signs in."""
    return sessions.who(school.campus, links.redeem(school.campus, token, current, login, "", "a long password"))
