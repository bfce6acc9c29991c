from typer.testing import CliRunner

from quizkit.cli import app
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from tests.support.course import School


def test_an_import_warns_closes_attempts_and_points_to_corrected_points(tmp_path, exercises):
    database, file = str(tmp_path / "quizkit.db"), tmp_path / "quiz.toml"
    school = School(Campus.open(database, [exercises]))
    attempt = school.sit(school.ana, school.quiz("add"), "right", hand_in=False)
    file.write_text('id = "week-1"\ntitle = "One"\ndue = 2020-01-01\n[[questions]]\ntemplate = "add"\npoints = 3\n')

    def run(*words):
        result = CliRunner().invoke(app, [*words, "--db", database, "--exercises", str(exercises)])
        assert result.exit_code == 0, result.output
        return result

    imported = run("quiz", "import", "stats", str(file))
    assert "closes 1 open attempt" in imported.stderr
    assert "has passed" in imported.stdout and "quizkit regrade stats --quiz week-1 --points" in imported.stdout
    regrade = ("regrade", "stats", "--quiz", "week-1", "--points")
    assert "Nothing has changed yet" in run(*regrade).stdout
    assert sittings.view(school.campus, school.ana, attempt.id).possible == 1
    run(*regrade, "--apply", "--reason", "Worth three")
    after = sittings.view(school.campus, school.ana, attempt.id)
    assert (after.open, after.possible) == (False, 3)
    school.campus.db.close()
