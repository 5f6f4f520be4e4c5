"""Plays a case of any game in a terminal, one typed line at a time."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from casewright.findings.wording import quoted
from casewright.games.deadline import OutOfTime
from casewright.games.interface import Case
from casewright.render.player import terminal
from casewright.render.player.model import Advice, Choice, Ending, Passage, Position, Question, one_line, prose
from casewright.source.names import fold
from casewright.source.text import Run

_UNSETTLED = "Time ran out before the prover could tell. Allow more time with `--timeout`."


@dataclass(frozen=True)
class Console:
    show: Callable[[str], None]
    read: Callable[[str], str]
    """Shows a prompt and gives the next line. Raises `EOFError` when there is none."""
    width: int


class Sitting:
    """One game from the intro to the score. With `coach_seconds` the designer is told what the prover knows."""

    def __init__(self, case: Case, console: Console, *, seed: int, coach_seconds: float | None = None) -> None:
        self._model, self._player = case.source.model, case.player()
        self._console, self._words, self._coach_seconds = console, self._player.words, coach_seconds
        self._history = [self._player.begin(seed)]
        self._typed: deque[str] = deque()

    def play(self) -> None:
        """Returns when the game is over, the player quits or the input ends."""
        title = one_line(self._player.prose(self._model.title))
        self._read_out(Passage(title, self._player.prose(self._model.intro)))
        self._read_out(Passage("", prose(self._words("typing"))))
        try:
            self._arrive()
            while True:
                if (ending := self._here.ending()) is None:
                    self._obey(self._next_word())
                elif (answers := self._ask(ending)) is not None:
                    return self._reveal(ending, answers)
                else:
                    self._undo()
        except EOFError:
            self._read_out(Passage("", prose(self._words("stopped"))))

    @property
    def _here(self) -> Position:
        return self._history[-1]

    def _arrive(self) -> None:
        self._read_out(*self._here.news())
        if not self._typed:
            self._look()

    def _look(self) -> None:
        if self._here.ending() is None:
            self._console.show(terminal.menu(self._here.status(), self._here.choices(), self._console.width))
        if self._coach_seconds is not None:
            self._say(self._advice(self._coach_seconds).outlook, "magenta")

    def _obey(self, word: str) -> None:
        commands = {"undo": self._undo, "look": self._look, "cards": self._list, "read": self._reread}
        commands |= {"hint": self._hint, "help": self._help, "?": self._help, "u": self._undo}
        if choice := self._chosen(word):
            self._take(choice)
        elif word in ("quit", "q", "exit"):
            raise EOFError
        elif word in commands:
            commands[word]()
        else:
            self._refuse(self._words("not_a_choice", typed=quoted(word)))

    def _chosen(self, word: str) -> Choice | None:
        return next((each for each in self._here.choices() if word in map(fold, (each.key, *each.aliases))), None)

    def _take(self, choice: Choice) -> None:
        if choice.then is None:
            self._refuse(f"{choice.label}: {choice.detail}.")
        else:
            self._history.append(choice.then())
            self._arrive()

    def _undo(self) -> None:
        if len(self._history) == 1:
            self._refuse(self._words("nothing_to_undo"))
        else:
            self._history.pop()
            self._look()

    def _list(self) -> None:
        for card in self._here.cards():
            self._say(f"[{card.number}] {card.heading}")

    def _reread(self) -> None:
        number = self._typed.popleft() if self._typed else None
        cards = [card for card in self._here.cards() if number in (None, fold(card.number))]
        if cards:
            self._read_out(*cards)
        else:
            self._refuse(self._words("not_held", typed=quoted(number or "")))

    def _hint(self) -> None:
        if self._coach_seconds is None:
            self._refuse("Hints are for the designer: start again with `--hints`.")
        else:
            self._say(self._advice(self._coach_seconds).hint, "magenta")

    def _advice(self, seconds: float) -> Advice:
        try:
            return self._here.advice(seconds)
        except OutOfTime:
            return Advice(_UNSETTLED, _UNSETTLED)

    def _help(self) -> None:
        self._read_out(Passage(self._words("rules"), prose(self._words("guide") + self._words("commands"))))

    def _ask(self, ending: Ending) -> list[str] | None:
        """The player's answers, or None if they go back to the game."""
        self._typed.clear()
        answers: list[str] = []
        while len(answers) < len(ending.questions):
            question = ending.questions[len(answers)]
            self._read_out(Passage(self._heading(ending, len(answers)), [*question.ask, *question.aid]))
            answer = self._next_line(f"{self._words('your_answer')}: ")
            if fold(answer) == "quit":
                raise EOFError
            if fold(answer) != "undo":
                answers.append(answer.removeprefix(">").strip())
            elif answers:
                answers.pop()
            else:
                return None
        return answers

    def _heading(self, ending: Ending, index: int) -> str:
        place = self._words("question", number=index + 1, total=len(ending.questions))
        return f"{place} ({ending.questions[index].points} {self._words('points')})"

    def _reveal(self, ending: Ending, answers: list[str]) -> None:
        """All is shown before the first mark is asked for, so that input which ends here has still seen it."""
        if ending.solution:
            self._read_out(Passage(self._words("solution"), ending.solution))
        for index, (question, answer) in enumerate(zip(ending.questions, answers, strict=True)):
            given = [Run(f"{self._words('your_answer')}: {answer or '—'}", italic=True)]
            text = [*question.ask, given, *question.answer, *prose(question.remark)]
            self._read_out(Passage(self._heading(ending, index), text))
        if answers:
            self._console.show("\n")
            self._score(ending, [each for number, each in enumerate(ending.questions, 1) if self._was_right(number)])

    def _was_right(self, number: int) -> bool:
        prompt = self._words("was_right", number=number)
        while (mark := fold(self._next_line(f"{prompt} [y/n] ").partition("#")[0])) not in ("y", "yes", "n", "no"):
            if mark in ("quit", "q"):
                raise EOFError
        return mark.startswith("y")

    def _score(self, ending: Ending, right: list[Question]) -> None:
        score, most = (sum(question.points for question in questions) for questions in (right, ending.questions))
        earned = [ending.ratings[lowest] for lowest in sorted(ending.ratings) if lowest <= score]
        self._read_out(Passage(" · ".join([self._words("score", score=score, most=most), *earned[-1:]])))

    def _next_word(self) -> str:
        while not self._typed:
            self._typed += fold(self._next_line("> ").partition("#")[0]).split()
        return self._typed.popleft()

    def _next_line(self, prompt: str) -> str:
        """Comment lines are passed over, so that a playtester's log can be piped in."""
        while (line := self._console.read(prompt).strip()).startswith("#"):
            pass
        return line

    def _refuse(self, message: str) -> None:
        self._typed.clear()
        self._say(message, "red")

    def _say(self, message: str, colour: str | None = None) -> None:
        self._console.show(terminal.line(message, self._console.width, colour))

    def _read_out(self, *passages: Passage) -> None:
        self._console.show("".join(terminal.passage(passage, self._console.width) for passage in passages))
