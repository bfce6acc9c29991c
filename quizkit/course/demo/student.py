"""What a simulated student does on a visit, through the same use cases as the pages."""

from dataclasses import dataclass
from datetime import timedelta

from quizkit.authoring.template import Template
from quizkit.course.access import Person
from quizkit.course.answering import homework, next_task, practice, sittings
from quizkit.course.campus import Campus
from quizkit.course.demo.backdated import STRICT_TEMPLATE, Clock
from quizkit.course.demo.learner import UNFAIR_TEMPLATE, Learner
from quizkit.course.work import drafts, flags, tasks
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import Pick

_COMPLAINTS = {
    STRICT_TEMPLATE: "Is the tolerance right? It is much tighter than in the other questions.",
    UNFAIR_TEMPLATE: "It is not clear which way round the residual is taken.",
}


@dataclass
class Student:
    campus: Campus
    clock: Clock
    person: Person
    learner: Learner

    def practise(self, topic: str) -> None:
        """Go through a topic, with a second variant of some checks that went badly."""
        for template in self.campus.catalogue.templates_on(topic):
            for _ in range(4 if template.id == UNFAIR_TEMPLATE else 1):
                if self.learner.does(0.9):
                    card = self._practise_one(template)
                    if template.kind == "check" and card.credit != 1 and self.learner.does(0.5):
                        self._practise_one(template)

    def sit(self, quiz_id: int, code: str = "") -> None:
        learner = self.learner
        sitting_id = sittings.begin(self.campus, self.person, quiz_id, code)
        with self.campus.db.read() as connection:
            questions = tasks.of_sitting(connection, sitting_id)
        for task in questions:
            self._think()
            chance = learner.chance(task.variant)
            if not learner.does(0.08 * (1 - chance)):
                typed = drafts.retyped(task.draft, learner.answers(task.variant, chance), learner.confidence(chance))
                drafts.save(self.campus, self.person, task.id, typed)
        sittings.hand_in(self.campus, self.person, sitting_id)

    def do_homework(self, quiz_id: int) -> None:
        """Try each question until it is right, or their patience runs out."""
        campus, person, learner = self.campus, self.person, self.learner
        sitting_id = sittings.begin(campus, person, quiz_id)
        for question in homework.view(campus, person, sitting_id).questions:
            for _ in range(learner.random.randint(1, 3)):
                task_id = homework.again(campus, person, sitting_id, question.number)
                with campus.db.read() as connection:
                    variant = tasks.load(connection, [task_id])[0].variant
                self._think()
                texts = learner.answers(variant, learner.chance(variant))
                if practice.submit(campus, person, task_id, 1, texts).card.credit == 1:
                    break

    def _practise_one(self, template: Template) -> Card:
        campus, person, learner = self.campus, self.person, self.learner
        variant = template.variant(learner.random.getrandbits(48))
        with campus.db.write(person.id) as connection:
            (task_id,) = next_task.assign(connection, person, [Pick(variant)], campus.now())
        hints = 0
        if variant.kind == "check" and learner.does(0.2 * (1 - learner.chance(variant))):
            hints = len(practice.hint(campus, person, task_id, 0).hints)
        if learner.does(0.04) and (unreadable := learner.unreadable(variant)):
            practice.submit(campus, person, task_id, 1, unreadable)
        for number in (1, 2):
            self._think()
            chance = learner.chance(variant, hints)
            texts = learner.answers(variant, chance)
            card = practice.submit(campus, person, task_id, number, texts, learner.confidence(chance)).card
            hints = len(card.hints)
            if not card.open or learner.does(0.15):
                break
        if card.open:
            card = practice.give_up(campus, person, task_id)
        if template.id in _COMPLAINTS and not card.tries[0].grades[0].score and learner.does(0.08):
            flags.raise_flag(campus, person, task_id, _COMPLAINTS[template.id])
        learner.practised[variant.topic] += 1
        return card

    def _think(self) -> None:
        self.clock.time += timedelta(seconds=round(min(self.learner.random.lognormvariate(4.2, 0.5), 200)))
