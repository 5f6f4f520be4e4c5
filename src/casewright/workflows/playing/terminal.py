"""One game in a terminal, from the intro to the score."""

import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress

from casewright.findings.wording import quoted
from casewright.games import logs
from casewright.games.deadline import OutOfTime
from casewright.games.interface import Case
from casewright.render.player import terminal
from casewright.render.player.model import Advice, Choice, Ending, Passage, Position, Question, plainly, prose, unstyled
from casewright.render.words import Words
from casewright.source.names import fold
from casewright.source.prose.text import Run


@dataclass(frozen=True)
class Console:
    show: Callable[[str], None]
    warn: Callable[[str], None]
    read: Callable[[str], str]
    """Shows a prompt and gives the next line. Raises `EOFError` when there is none."""
    width: int


class Talk:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.heading = logs.Heading()
        self.typed: deque[logs.Move] = deque()
        """The rest of the last line."""
        self.line = ""
        """The last line of moves, as it was typed."""
        self._lines_read = 0
        self.is_a_log = False
        self._has_begun = False

    def next_move(self) -> logs.Move:
        while not self.typed:
            self.line = self.next_line("> ")
            self.typed += logs.moves_in(self.line, self._lines_read)
        move = self.typed.popleft()
        self._has_begun = True
        if move.outcome is not None:
            self.is_a_log = True
        return move

    def next_line(self, prompt: str, *, is_an_answer: bool = False) -> str:
        """A log's comments are passed over, and so are its blank lines, since mail programs add them.

        `#41` may be an answer, while `# 41` is a comment.
        """
        while True:
            line = self.console.read(prompt).strip()
            self._lines_read += 1
            if is_an_answer and not self.is_a_log and re.match(r"#\w", line):
                return line
            if (comment := logs.comment_in(line)) is None:
                if line or not self.is_a_log:
                    return line
            elif not self._has_begun:
                self.heading = self.heading.with_comment(comment)
                self.is_a_log = self.heading.edition is not None

    def refuse(self, message: str) -> None:
        self.typed.clear()
        self.say(message, "red")

    def say(self, message: str, colour: str | None = None) -> None:
        self.console.show(terminal.line(message, self.console.width, colour))

    def read_out(self, *passages: Passage) -> None:
        self.console.show("".join(terminal.passage(passage, self.console.width) for passage in passages))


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


_CODE = re.compile(r"(?<![^\s,;])code(?![^\s,;#])", re.IGNORECASE)
_COMMENT = re.compile(r"\s#\s.*")
_UNSETTLED = "Time ran out before the prover could tell. Allow more time with `--timeout`."
_ANOTHER_EDITION = "Warning: this log is from another edition of the case, so its moves may mean something else here."


class Sitting:
    """With `coach_seconds` the designer is told what the prover knows. A log's deal prevails over a default seed."""

    def __init__(
        self, case: Case, console: Console, *, seed: int, is_seed_chosen: bool, coach_seconds: float | None = None
    ) -> None:
        self._model, self._player = case.source.model, case.player()
        self._talk, self._words, self._coach_seconds = Talk(console), self._player.words, coach_seconds
        self._seed, self._is_seed_chosen = seed, is_seed_chosen
        self._history = [self._player.begin(seed)]
        self._heeded = logs.Heading()
        self._has_warned = False

    def play(self) -> None:
        """Returns when the game is over, the player quits or the input ends."""
        title = unstyled(self._player.prose(self._model.title))
        self._talk.read_out(Passage(title, self._player.prose(self._model.intro)))
        self._talk.read_out(Passage("", prose(self._words("typing"))))
        self._talk.read_out(*self._here.briefing())
        try:
            self._arrive()
            while True:
                if (ending := self._here.ending()) is None:
                    move = self._talk.next_move()
                    self._heed(self._talk.heading)
                    self._obey(move)
                    continue
                quiz = Quiz(ending, self._talk, self._words, self._consult)
                if (answers := quiz.ask()) is not None:
                    return quiz.reveal(answers)
                self._undo()
        except EOFError:
            self._heed(self._talk.heading)
            self._talk.read_out(Passage("", prose(self._words("stopped"))))

    @property
    def _here(self) -> Position:
        return self._history[-1]

    def _heed(self, heading: logs.Heading) -> None:
        if heading == self._heeded:
            return
        self._heeded = heading
        edition = self._player.edition()
        if heading.is_of_another(edition):
            cause = f"It names {heading.edition}, and this is {edition}."
            if heading.language != self._model.language:
                cause += f" It was played with `--language {heading.language}`."
            self._warn(f"{_ANOTHER_EDITION} {cause}")
        if heading.seed is None or heading.seed == self._seed:
            return
        if self._is_seed_chosen:
            self._talk.console.warn(f"Warning: this log is of deal {heading.seed}, but `--seed` asks for {self._seed}.")
            self._has_warned = True
        else:
            self._talk.say(f"The log names `--seed {heading.seed}`, so that deal is played.", "magenta")
            self._history = [self._player.begin(heading.seed)]
            self._talk.read_out(*self._here.news())

    def _hold_to_the_log(self, move: logs.Move, outcome: str) -> None:
        """A log of format 1 or 2 has no edition that can be compared, but says what each move brought."""
        if self._heeded.is_in_doubt and move.outcome not in (None, outcome):
            logged, found = quoted(move.outcome or ""), quoted(outcome) if outcome else "nothing"
            self._warn(
                f"{_ANOTHER_EDITION} On line {move.line}, {quoted(move.word)} gave {logged}. Here it gives {found}."
            )

    def _warn(self, message: str) -> None:
        """After the first difference, all that follows differs too."""
        if not self._has_warned:
            self._talk.console.warn(message)
        self._has_warned = True

    def _arrive(self) -> None:
        self._talk.read_out(*self._here.news())
        if not self._talk.typed:
            self._look()

    def _look(self) -> None:
        console = self._talk.console
        if self._here.ending() is None:
            console.show(terminal.menu(self._here.status(), self._here.choices(), console.width))
        if self._coach_seconds is not None:
            self._talk.say(self._advice(self._coach_seconds).outlook, "magenta")

    def _obey(self, move: logs.Move) -> None:
        commands = {"undo": self._undo, "look": self._look, "cards": self._list, "u": self._undo}
        commands |= {"hint": self._hint, "help": self._help, "?": self._help, "cast": self._brief}
        commands["code"] = lambda: self._try_code(move)
        commands["read"] = lambda: self._reread(self._talk.typed.popleft().word if self._talk.typed else None)
        if choice := self._chosen(move.word):
            self._take(choice, move)
        elif move.word in ("quit", "q", "exit"):
            raise EOFError
        elif move.word in commands:
            commands[move.word]()
        elif choice := self._here.by_code(move.word):
            self._take(choice, move)
        else:
            self._hold_to_the_log(move, "")
            self._talk.refuse(self._words("not_a_choice", typed=quoted(move.word)))

    def _consult(self, line: str) -> bool:
        """The cards may be read again at the questions too."""
        match line.split():
            case ["cards"]:
                self._list()
            case ["read"]:
                self._reread(None)
            case ["read", number] if number.isdecimal():
                self._reread(number)
            case ["cast"]:
                self._brief()
            case ["help"]:
                self._help()
            case _:
                return False
        return True

    def _chosen(self, word: str) -> Choice | None:
        moves = (each for each in self._here.choices() if not each.is_command)
        return next((each for each in moves if word in map(fold, (each.key, *each.aliases))), None)

    def _take(self, choice: Choice, move: logs.Move) -> None:
        if choice.then is None:
            self._hold_to_the_log(move, "")
            self._talk.refuse(f"{choice.label}: {choice.detail}.")
        else:
            self._history.append(choice.then())
            self._hold_to_the_log(move, self._here.outcome())
            self._arrive()

    def _try_code(self, move: logs.Move) -> None:
        """The code is the rest of the line, since an address has spaces, and may have a `#`."""
        code = _CODE.split(self._talk.line, maxsplit=1)[-1]
        self._talk.typed.clear()
        if choice := self._here.by_code(code) or self._here.by_code(_COMMENT.sub("", code)):
            self._take(choice, move)
        else:
            self._talk.refuse(self._words("no_such_code"))

    def _brief(self) -> None:
        self._talk.read_out(*self._here.briefing() or [Passage("", prose(self._words("no_cast")))])

    def _undo(self) -> None:
        if len(self._history) == 1:
            self._talk.refuse(self._words("nothing_to_undo"))
        else:
            self._history.pop()
            self._look()

    def _list(self) -> None:
        for card in self._here.cards():
            self._talk.say(f"[{card.number}] {card.heading}")

    def _reread(self, number: str | None) -> None:
        cards = [card for card in self._here.cards() if number in (None, fold(card.number))]
        if cards:
            self._talk.read_out(*cards)
        else:
            self._talk.refuse(self._words("not_held", typed=quoted(number or "")))

    def _hint(self) -> None:
        if self._coach_seconds is None:
            self._talk.refuse("Hints are for the designer: start again with `--hints`.")
        else:
            self._talk.say(self._advice(self._coach_seconds).hint, "magenta")

    def _advice(self, seconds: float) -> Advice:
        try:
            return self._here.advice(seconds)
        except OutOfTime:
            return Advice(_UNSETTLED, _UNSETTLED)

    def _help(self) -> None:
        self._talk.read_out(
            Passage(self._words("rules"), [*plainly(*self._player.guide()), *prose(self._words("commands"))])
        )
