"""When play is over: the questions, and only then the solution and the score."""

from dataclasses import dataclass

from casewright.games import logs
from casewright.render.player.model import Ending, Passage, Question, prose
from casewright.render.words import Words
from casewright.source.names import fold
from casewright.source.text import Run
from casewright.workflows.show.play.talk import Talk


@dataclass(frozen=True)
class Quiz:
    ending: Ending
    talk: Talk
    words: Words

    def ask(self) -> list[str] | None:
        """The player's answers, or None if they go back to the game."""
        self.talk.typed.clear()
        answers: list[str] = []
        while len(answers) < len(self.ending.questions):
            question = self.ending.questions[len(answers)]
            self.talk.read_out(Passage(self._heading(len(answers)), [*question.ask, *question.aid]))
            line = self.talk.next_line(f"{self.words('your_answer')}: ")
            if fold(line) == "quit":
                raise EOFError
            if fold(line) != "undo":
                answers.append(logs.answer_in(line))
            elif answers:
                answers.pop()
            else:
                return None
        return answers

    def reveal(self, answers: list[str]) -> None:
        """All is shown before the first mark is asked for, so that input which ends here has still seen it."""
        ending = self.ending
        if ending.solution:
            self.talk.read_out(Passage(self.words("solution"), ending.solution))
        for index, (question, answer) in enumerate(zip(ending.questions, answers, strict=True)):
            given = [Run(f"{self.words('your_answer')}: {answer or '—'}", italic=True)]
            text = [*question.ask, given, *question.answer, *prose(question.remark)]
            self.talk.read_out(Passage(self._heading(index), text))
        if answers:
            self.talk.console.show("\n")
            self._score([each for number, each in enumerate(ending.questions, 1) if self._was_right(number)])

    def _heading(self, index: int) -> str:
        place = self.words("question", number=index + 1, total=len(self.ending.questions))
        return f"{place} ({self.ending.questions[index].points} {self.words('points')})"

    def _was_right(self, number: int) -> bool:
        while True:
            line = self.talk.next_line(f"{self.words('was_right', number=number)} [y/n] ")
            if (mark := logs.mark_in(line)) is not None:
                return mark
            if fold(line) in ("quit", "q"):
                raise EOFError

    def _score(self, right: list[Question]) -> None:
        ratings = self.ending.ratings
        score = sum(question.points for question in right)
        most = sum(question.points for question in self.ending.questions)
        earned = [ratings[lowest] for lowest in sorted(ratings) if lowest <= score]
        self.talk.read_out(Passage(" · ".join([self.words("score", score=score, most=most), *earned[-1:]])))
