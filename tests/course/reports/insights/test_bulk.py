from benchmarks import bulk
from quizkit.course.access import OPERATOR
from quizkit.course.reports.insights import overview
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.work import summaries
from quizkit.store import tables


def test_the_benchmarks_data_is_what_a_rebuild_would_give(school):
    campus = school.campus
    school.practise(school.ana, "add", "right")
    filled = bulk.fill(campus, 1000, responses_each=250)
    before = school.rows(tables.results)
    summaries.rebuild(school.campus, OPERATOR)
    assert school.rows(tables.results) == before
    assert 1000 <= len(school.rows(tables.responses)) < 1020
    assert overview.of_class(campus, filled.instructor, Selection(filled.taught.id)).answers == len(before) - 1
    assert school.task(school.practise(school.ben, "add", "right")).tries[0].right
