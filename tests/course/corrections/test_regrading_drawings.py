"""A drawing is stored as text, so a regrade judges it again."""

import shutil
from fractions import Fraction

from pytest import approx

from quizkit.authoring.catalogue import SHIPPED

TEMPLATE = "diffusion-draw-hump"


def test_a_regrade_judges_stored_drawings_by_the_mended_key(school, desk, exercises):
    file = shutil.copytree(SHIPPED / "diffusion", exercises / "diffusion") / "drawn.py"
    sound = file.read_text(encoding="utf-8")
    file.write_text(sound.replace("*_ends(mean, variance),", "*_ends(-mean, variance),"), encoding="utf-8")
    quiz = school.quiz(questions=[{"template": TEMPLATE, "points": 4}], mark_predictions=True)
    (waiting,) = school.sit(school.ana, quiz, hand_in=False).cards
    low, high = school.task(waiting.id).variant.item.answer.key
    drawn = round(-high, 1), round(-low, 1)
    school.sit(school.ana, quiz, str(list(drawn)))
    school.sit(school.ben, quiz, "right")
    assert (desk.score(school.ana, quiz), desk.score(school.ben, quiz)) == (2, 4)  # the width was never at fault

    file.write_text(sound, encoding="utf-8")
    desk.regrade()
    assert (desk.score(school.ana, quiz), desk.score(school.ben, quiz)) == (4, 2)
    card = desk.card(school.ana, waiting.id)
    assert (card.drawing, card.credit) == (drawn, Fraction(1))
    assert card.solution.truth == approx((-high, -low))
    assert card.tries[0].grades[0].correction.startswith("Regraded by Teacher, from 50% to 100%")
    assert desk.regrade().empty
