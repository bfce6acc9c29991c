from fractions import Fraction

import pytest

from quizkit.course.access import OPERATOR
from quizkit.course.corrections import by_hand, regrading
from quizkit.course.corrections.by_hand import Override, Reversal
from quizkit.course.corrections.regrading import Regrade
from quizkit.course.quizzes import scores
from quizkit.course.work import cards, summaries
from quizkit.store import tables


class Desk:
    """An instructor who edits the small templates and corrects grades."""

    def __init__(self, school, exercises):
        self.school, self.campus, self.file = school, school.campus, exercises / "arithmetic.py"
        self.asking = (school.campus, school.teacher, school.stats.id)
        self.sound = self.file.read_text()

    def edit(self, old, new):
        assert old in self.file.read_text()
        self.file.write_text(self.file.read_text().replace(old, new))

    def spoil(self):
        """The key of `add` becomes one too many."""
        self.edit("Integer(a + b, mistakes", "Integer(a + b + 1, mistakes")

    def mend(self):
        self.file.write_text(self.sound)

    def total(self, task_id):
        draws = self.school.task(task_id).variant.draws
        return draws["a"] + draws["b"]

    def sit(self, student, quiz, *errors, hand_in=True):
        """Answer each `add` with the true sum plus its error, or leave it blank for None. Gives the first's id."""
        sitting = self.school.sit(student, quiz, hand_in=False)
        for card, error in zip(sitting.cards, errors, strict=False):
            if error is not None:
                self.school.type_in(student, card.id, str(self.total(card.id) + error))
        if hand_in:
            self.school.sit(student, quiz)
        return sitting.cards[0].id

    def preview(self, **options):
        return regrading.preview(*self.asking, Regrade(**options))

    def regrade(self, **options):
        return regrading.apply(*self.asking, Regrade(**options), "Wrong key", self.preview(**options).fingerprint)

    def correct(self, wanted, reason="By hand"):
        return by_hand.apply(*self.asking, wanted, reason, by_hand.preview(*self.asking, wanted).fingerprint)

    def override(self, task_id, credit, part=0):
        return self.correct(Override(task_id, Fraction(credit), part))

    def reverse(self, correction_id):
        return self.correct(Reversal(correction_id), "Too hasty")

    def log(self):
        return by_hand.log(*self.asking)

    def score(self, student, quiz):
        with self.campus.db.read() as connection:
            return scores.table(connection, [quiz]).get((student.id, quiz.id))

    def card(self, student, task_id):
        return cards.own(self.campus, student, task_id)


@pytest.fixture
def desk(school, exercises):
    """Whatever a test corrects, the summaries must be left as a rebuild would make them."""
    yield Desk(school, exercises)
    kept = school.rows(tables.results)
    summaries.rebuild(school.campus, OPERATOR)
    assert school.rows(tables.results) == kept


@pytest.fixture
def quiz(school):
    return school.quiz(questions=[{"template": "add", "points": 3}])


@pytest.fixture
def misgraded(school, desk, quiz):
    """Ana was right and got nothing, Ben matched the faulty key, and the key is now mended. Gives their tasks."""
    desk.spoil()
    tasks = desk.sit(school.ana, quiz, 0), desk.sit(school.ben, quiz, 1)
    desk.mend()
    return tasks
