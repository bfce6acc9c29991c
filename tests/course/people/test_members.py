from quizkit.course.access import Role
from quizkit.course.people import members
from quizkit.course.people.members import Details, Member


def test_a_table_tells_namesakes_apart_and_leaves_other_names_short():
    known = [Details("Sam Lee", email="s1@example.edu"), Details("sam lee", student_id="007"), Details("Eve", "eve")]
    places = [Member(id, Role.STUDENT, True, None, 0, details) for id, details in enumerate(known)]
    assert members.names(places) == {0: "Sam Lee (s1@example.edu)", 1: "sam lee (007)", 2: "Eve"}
