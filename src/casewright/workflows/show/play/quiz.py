"""When play is over: the questions, and only then the solution and the score."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress

from casewright.games import logs
from casewright.render.player.model import Ending, Passage, Question, prose, unstyled
from casewright.render.words import Words
from casewright.source.names import fold
from casewright.source.text import Run
from casewright.workflows.show.play.talk import Talk


@dataclass(frozen=True)
class Quiz:
    ending: Ending
    talk: Talk
    words: Words
    consult: Callable[[str], bool]
    """Obeys a line that only asks to see something again, and says whether it was one."""

    def ask(self) -> list[str] | None:
        """The player's answers, or None if they go back to the game."""
        self.talk.typed.clear()
        answers: list[str] = []
        while len(answers) < len(self.ending.questions):
            question = self.ending.questions[len(answers)]
            options = [[Run(f"{number}) {option}")] for number, option in enumerate(question.options, 1)]
            self.talk.read_out(Passage(self._heading(len(answers)), [*question.ask, *question.aid], footer=options))
            line = self._line_after_hints(question)
            if _command(line, question) == "quit":
                raise EOFError
            if _command(line, question) != "undo":
                answers.append(_spelt_out(logs.answer_in(line), question))
            elif answers:
                answers.pop()
            else:
                return None
        return answers

    def _line_after_hints(self, question: Question) -> str:
        taken, total = 0, len(question.hints)
        while True:
            if taken < total:
                self.talk.read_out(Passage("", prose(self.words("type_hint", number=taken + 1, total=total))))
            line = self.talk.next_line(f"{self.words('your_answer')}: ", is_an_answer=True)
            if (command := _command(line, question)) == "hint":
                hint = question.hints[taken] if taken < total else prose(self.words("no_hint"))
                self.talk.read_out(Passage("", hint))
                taken += 1
            elif not self.consult(command):
                return line

    def reveal(self, answers: list[str]) -> None:
        """All is shown before the first mark is asked for, so that input which ends here has still seen it."""
        ending = self.ending
        verdicts = [question.verdict(answer) for question, answer in zip(ending.questions, answers, strict=True)]
        self.talk.read_out(*ending.outcome)
        if ending.solution:
            self.talk.read_out(Passage(self.words("solution"), ending.solution))
        for index, (question, answer, verdict) in enumerate(zip(ending.questions, answers, verdicts, strict=True)):
            given = [Run(f"{self.words('your_answer')}: {answer or '—'}", italic=True)]
            if verdict is not None:
                given.append(Run(f" {self._mark(is_right=verdict)}", bold=True))
            text = [*question.ask, given, *question.answer, *prose(question.remark)]
            self.talk.read_out(Passage(self._heading(index), text))
        if answers:
            self.talk.console.show("\n")
            marks = [self._was_right(number, verdict=verdict) for number, verdict in enumerate(verdicts, 1)]
            self._score(marks)
            if not self.talk.is_a_log and any(verdict is not None for verdict in verdicts):
                with suppress(EOFError):
                    self._take_corrections(marks)

    def _take_corrections(self, marks: list[bool]) -> None:
        indexes = {str(index + 1): index for index in range(len(marks))}
        while (index := indexes.get(fold(self.talk.next_line(f"{self.words('change_mark')} ")))) is not None:
            marks[index] = not marks[index]
            self.talk.say(f"{self._heading(index)} {self._mark(is_right=marks[index])}")
            self._score(marks)

    def _mark(self, *, is_right: bool) -> str:
        return self.words("marked_right" if is_right else "marked_wrong")

    def _heading(self, index: int) -> str:
        place = self.words("question", number=index + 1, total=len(self.ending.questions))
        return f"{place} ({self.ending.questions[index].points} {self.words('points')})"

    def _was_right(self, number: int, *, verdict: bool | None) -> bool:
        """A log has a mark for every question, since its players may have overruled ours."""
        if verdict is not None and not self.talk.is_a_log:
            return verdict
        while True:
            line = self.talk.next_line(f"{self.words('was_right', number=number)} [y/n] ")
            if (mark := logs.mark_in(line)) is not None:
                return mark
            if fold(line) in ("quit", "q"):
                raise EOFError

    def _score(self, marks: list[bool]) -> None:
        ratings = self.ending.ratings
        score = sum(question.points for question in compress(self.ending.questions, marks))
        most = sum(question.points for question in self.ending.questions)
        earned = [ratings[lowest] for lowest in sorted(ratings) if lowest <= score]
        self.talk.read_out(Passage(" · ".join([self.words("score", score=score, most=most), *earned[-1:]])))


def _command(line: str, question: Question) -> str:
    """A line that is an option or the answer, as a puzzle's HELP may be, is no command."""
    is_an_answer = question.verdict(line) is not None or fold(line) == fold(unstyled(question.answer)).strip(".!")
    return "" if is_an_answer else fold(line)


def _spelt_out(answer: str, question: Question) -> str:
    """An option may be picked by its number, unless that is itself an option."""
    by_number = {str(number): option for number, option in enumerate(question.options, 1)}
    return answer if answer in question.options else by_number.get(answer, answer)
