from quizkit.course.access import OPERATOR, Role
from quizkit.course.people import classes
from quizkit.course.reports.insights import difficulty


def test_a_new_class_learns_from_its_instructors_others_and_from_nobody_elses(school, campus):
    new = classes.create(campus, school.teacher, "new")
    classes.set_role(campus, OPERATOR, new.id, "ana", Role.STUDENT)
    strangers = classes.create(campus, school.person("stranger", Role.INSTRUCTOR), "theirs")
    made_up = classes.create(campus, school.teacher, "made-up", simulated=True)
    school.practise(school.ana, "add", "right")
    school.practise(school.ben, "add", "mistake", "right")
    school.practise(school.ben, "add", "right")
    for login, taught in (("cleo", strangers), ("dev", made_up)):
        school.practise(school.enrol(login, into=taught), "add", "right")
    rates = difficulty.of_templates(campus, school.teacher, new.id, ["add", "third"])
    assert {id: (rate.right, rate.count) for id, rate in rates.items()} == {"add": (2, 3)}
