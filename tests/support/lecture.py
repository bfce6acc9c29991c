"""A live round, and short ways to run it and to vote in it."""

from quizkit.course.live import rounds, running, spread, voting


class Lecture:
    """Opened by the school's teacher, with its first vote under way."""

    def __init__(self, school, template, variant=None, **settings):
        self.campus, self.teacher = school.campus, school.teacher
        self.id = rounds.queue(self.campus, self.teacher, school.stats.id, template, variant, **settings).id
        self.move("open")
        self.code, self.variant = self.round.code, self.round.variant
        self.answer = self.variant.item.parts[0].answer
        self.key = self.answer.shown_key

    @property
    def board(self):
        return running.board(self.campus, self.teacher, self.id)

    @property
    def round(self):
        return self.board.round

    @property
    def spread(self):
        return spread.of_round(self.campus, self.teacher, self.id)

    def move(self, *moves):
        for move in moves:
            running.move(self.campus, self.teacher, self.id, move)
        return self

    def vote(self, person, *texts, arrived=None):
        return voting.vote(self.campus, person, self.code, self.id, self.round.ballot, texts, arrived)
