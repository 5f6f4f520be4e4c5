"""One game in a terminal, from the intro to the score."""

import re
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress

from casewright.findings.wording import quoted
from casewright.games import logs
from casewright.games.deadline import OutOfTime
from casewright.games.interface import Case
from casewright.render.player import (
    Advice,
    Ending,
    MenuItem,
    Passage,
    Position,
    Question,
    plainly,
    prose,
    terminal,
    unstyled,
)
from casewright.render.words import Words
from casewright.source.names import fold
from casewright.source.prose.text import Run

_MARKS = {True: "marked_right", False: "marked_wrong"}
_UNSETTLED = "Time ran out before the prover could tell. Allow more time with `--timeout`."
_ANOTHER_EDITION = "Warning: this log is from another edition of the case, so its moves may mean something else here."


@dataclass(frozen=True)
class Console:
    show: Callable[[str], None]
    warn: Callable[[str], None]
    read: Callable[[str], str]
    """Shows a prompt and gives the next line. Raises `EOFError` when there is none."""
    width: int


class TerminalGame:
    """With `hint_seconds` the designer is told what the prover knows. A log's deal prevails over a default seed."""

    def __init__(
        self, case: Case, console: Console, *, seed: int, is_seed_chosen: bool, hint_seconds: float | None = None
    ) -> None:
        self._model, self._player = case.source.model, case.player()
        self._prompt, self._words, self._hint_seconds = _Prompt(console), self._player.words, hint_seconds
        self._seed, self._is_seed_chosen = seed, is_seed_chosen
        self._history = [self._player.begin(seed)]
        self._heading = logs.Heading()
        self._has_warned = False
        self._hints_taken: Counter[str] = Counter()
        self._commands = {"undo": self._undo, "u": self._undo, "look": self._show_menu, "cards": self._list_cards}
        self._commands |= {"hint": self._hint, "help": self._help, "?": self._help, "cast": self._show_briefing}
        self._commands["read"] = lambda: self._reread(self._prompt.typed.popleft().word if self._prompt.typed else None)

    def play(self) -> None:
        """Returns when the game is over, the player quits or the input ends."""
        title = unstyled(self._player.prose(self._model.title))
        self._prompt.show(Passage(title, self._player.prose(self._model.intro)))
        self._prompt.show(*self._own_rules(), Passage("", prose(self._words("typing"))))
        self._prompt.show(*self._position.briefing())
        try:
            self._show_news()
            while True:
                if (ending := self._position.ending()) is None:
                    move = self._prompt.next_move()
                    self._apply_heading()
                    self._obey(move)
                    continue
                quiz = _Quiz(ending, self._prompt, self._words, self._consult)
                if (answers := quiz.ask()) is not None:
                    return quiz.reveal(answers)
                self._undo()
        except EOFError:
            self._apply_heading()
            self._prompt.show(Passage("", prose(self._words("stopped"))))

    @property
    def _position(self) -> Position:
        return self._history[-1]

    def _apply_heading(self) -> None:
        """Warns of a log from another edition, and takes its deal."""
        heading = self._prompt.heading
        if heading == self._heading:
            return
        self._heading = heading
        edition = self._player.edition()
        if heading.is_of_another(edition):
            cause = f"It names {heading.edition}, and this is {edition}."
            if heading.language != self._model.language:
                cause += f" It was played with `--language {heading.language}`."
            self._warn(f"{_ANOTHER_EDITION} {cause}")
        if heading.seed is None or heading.seed == self._seed:
            return
        if self._is_seed_chosen:
            self._prompt.console.warn(
                f"Warning: this log is of deal {heading.seed}, but `--seed` asks for {self._seed}."
            )
            self._has_warned = True
        else:
            self._prompt.say(f"The log names `--seed {heading.seed}`, so that deal is played.", "magenta")
            self._history = [self._player.begin(heading.seed)]
            self._prompt.show(*self._position.news())

    def _warn(self, message: str) -> None:
        """After the first difference, all that follows differs too."""
        if not self._has_warned:
            self._prompt.console.warn(message)
        self._has_warned = True

    def _show_news(self) -> None:
        self._prompt.show(*self._position.news())
        if not self._prompt.typed:
            self._show_menu()

    def _show_menu(self) -> None:
        console = self._prompt.console
        if self._position.ending() is None:
            console.show(terminal.menu(self._position.status(), self._position.choices(), console.width))
        if self._hint_seconds is not None:
            self._prompt.say(self._advice(self._hint_seconds).outlook, "magenta")

    def _obey(self, move: logs.Move) -> None:
        choice = self._chosen(move.word)
        if not choice and move.word in ("quit", "q", "exit"):
            raise EOFError
        if not choice and move.word in self._commands:
            return self._commands[move.word]()
        choice = choice or self._guessed(move)
        if choice and choice.then:
            self._history.append(choice.then())
            self._hold_to_the_log(move, self._position.outcome())
            return self._show_news()
        self._hold_to_the_log(move, "")
        is_a_guess = move.codes or move.showing
        unknown = self._words("no_such_code") if is_a_guess else self._words("not_a_choice", typed=quoted(move.word))
        return self._prompt.refuse(f"{choice.label}: {choice.detail}." if choice else unknown)

    def _guessed(self, move: logs.Move) -> MenuItem | None:
        """A bare word may be a slip, so it is tried as a code only where a wrong guess costs nothing."""
        position, wrong = self._position, self._position.wrong_guess()
        if move.showing:
            choice = position.by_showing(*move.showing)
        else:
            choice = next(filter(None, map(position.by_code, move.codes or ([] if wrong else [move.word]))), None)
        if choice or not wrong or not (move.showing or "".join(move.codes).strip()):
            return choice
        self._prompt.refuse(self._words("no_such_code"))
        return wrong

    def _hold_to_the_log(self, move: logs.Move, outcome: str) -> None:
        """Only a move that comes with its outcome is compared, since a player may type on where a log ends."""
        if self._heading.is_in_doubt and move.outcome is not None and (difference := move.difference(outcome)):
            self._warn(f"{_ANOTHER_EDITION} On line {move.line}, {difference}")

    def _consult(self, line: str) -> bool:
        """The cards may be read again at the questions too."""
        match line.split():
            case ["cards" | "read" | "cast" | "help" as command]:
                self._commands[command]()
            case ["read", number] if number.isdecimal():
                self._reread(number)
            case ["hint", number] if number.isdecimal():
                self._take_hint(number)
            case _:
                return False
        return True

    def _chosen(self, word: str) -> MenuItem | None:
        moves = (each for each in self._position.choices() if not each.is_command)
        return next((each for each in moves if word in map(fold, (each.key, *each.aliases))), None)

    def _show_briefing(self) -> None:
        self._prompt.show(*self._position.briefing() or [Passage("", prose(self._words("no_cast")))])

    def _undo(self) -> None:
        if len(self._history) == 1:
            self._prompt.refuse(self._words("nothing_to_undo"))
        else:
            self._history.pop()
            self._show_menu()

    def _list_cards(self) -> None:
        for card in self._position.cards():
            self._prompt.say(f"[{card.number}] {card.heading}")

    def _reread(self, number: str | None) -> None:
        cards = [card for card in self._position.cards() if number in (None, fold(card.number))]
        if cards:
            self._prompt.show(*cards)
        else:
            self._prompt.refuse(self._words("not_held", typed=quoted(number or "")))

    def _hint(self) -> None:
        typed = self._prompt.typed
        if typed and typed[0].word.isdecimal() and any(card.hints for card in self._position.cards()):
            self._take_hint(typed.popleft().word)
        elif self._hint_seconds is None:
            self._prompt.refuse("Hints are for the designer: start again with `--hints`.")
        else:
            self._prompt.say(self._advice(self._hint_seconds).hint, "magenta")

    def _take_hint(self, number: str) -> None:
        card = next((card for card in self._position.cards() if fold(card.number) == number), None)
        if card is None:
            self._prompt.refuse(self._words("not_held", typed=quoted(number)))
            return
        taken = self._hints_taken[number]
        self._hints_taken[number] += 1
        self._prompt.show(Passage("", card.hints[taken] if taken < len(card.hints) else prose(self._words("no_hint"))))

    def _advice(self, seconds: float) -> Advice:
        try:
            return self._position.advice(seconds)
        except OutOfTime:
            return Advice(_UNSETTLED, _UNSETTLED)

    def _help(self) -> None:
        text = [*plainly(*self._player.guide()), *prose(self._words("commands"))]
        self._prompt.show(Passage(self._words("rules"), text), *self._own_rules())

    def _own_rules(self) -> list[Passage]:
        text = self._player.prose("\n".join(getattr(self._model, "rules", ())))
        return [Passage(self._words("own_rules"), text)] if text else []


class _Prompt:
    """Reads the lines that a player types or a log is piped as, and shows the replies."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.heading = logs.Heading()
        self.typed: deque[logs.Move] = deque()
        """The rest of the last line."""
        self._lines_read = 0
        self.is_a_log = False
        self._has_begun = False

    def next_move(self) -> logs.Move:
        while not self.typed:
            self.typed += logs.moves_in(self.next_line("> "), self._lines_read)
        move = self.typed.popleft()
        self._has_begun = True
        self.is_a_log |= move.outcome is not None
        return move

    def next_line(self, lead_in: str, *, is_an_answer: bool = False) -> str:
        """A log's comments are passed over, and so are its blank lines, since mail programs add them.

        `#41` may be an answer, while `# 41` is a comment.
        """
        while True:
            line = self.console.read(lead_in).strip()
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

    def show(self, *passages: Passage) -> None:
        self.console.show("".join(terminal.passage(passage, self.console.width) for passage in passages))


@dataclass(frozen=True)
class _Quiz:
    """The questions at the end of a game, their marks and the score."""

    ending: Ending
    prompt: _Prompt
    words: Words
    consult: Callable[[str], bool]
    """Obeys a line that only asks to see something again, and says whether it was one."""

    def ask(self) -> list[str] | None:
        """The player's answers, or None if they go back to the game."""
        self.prompt.typed.clear()
        answers: list[str] = []
        while len(answers) < len(self.ending.questions):
            question = self.ending.questions[len(answers)]
            options = [[Run(f"{number}) {option}")] for number, option in enumerate(question.options, 1)]
            self.prompt.show(Passage(self._heading(len(answers)), [*question.ask, *question.aid], footer=options))
            line = self._line_after_hints(question)
            if _command(line, question) == "quit":
                raise EOFError
            if _command(line, question) != "undo":
                answers.append(question.spelt_out(logs.answer_in(line)))
            elif answers:
                answers.pop()
            else:
                return None
        return answers

    def _line_after_hints(self, question: Question) -> str:
        taken, total = 0, len(question.hints)
        while True:
            if taken < total:
                self.prompt.show(Passage("", prose(self.words("type_hint", number=taken + 1, total=total))))
            line = self.prompt.next_line(f"{self.words('your_answer')}: ", is_an_answer=True)
            if (command := _command(line, question)) == "hint":
                hint = question.hints[taken] if taken < total else prose(self.words("no_hint"))
                self.prompt.show(Passage("", hint))
                taken += 1
            elif not self.consult(command):
                return line

    def reveal(self, answers: list[str]) -> None:
        """All is shown before the first mark is asked for, so that input which ends here has still seen it."""
        ending = self.ending
        verdicts = [question.verdict(answer) for question, answer in zip(ending.questions, answers, strict=True)]
        self.prompt.show(*ending.outcome(list(map(Question.choice, ending.questions, answers))))
        if ending.solution:
            self.prompt.show(Passage(self.words("solution"), ending.solution))
        for index, (question, answer, verdict) in enumerate(zip(ending.questions, answers, verdicts, strict=True)):
            given = [Run(f"{self.words('your_answer')}: {answer or '—'}", italic=True)]
            if verdict is not None:
                given.append(Run(f" {self.words(_MARKS[verdict])}", bold=True))
            text = [*question.ask, given, *question.answer, *prose(question.remark)]
            self.prompt.show(Passage(self._heading(index), text))
        if answers:
            self.prompt.console.show("\n")
            marks = [self._was_right(number, verdict=verdict) for number, verdict in enumerate(verdicts, 1)]
            self._score(marks)
            if not self.prompt.is_a_log and any(verdict is not None for verdict in verdicts):
                with suppress(EOFError):
                    self._take_corrections(marks)

    def _take_corrections(self, marks: list[bool]) -> None:
        indexes = {str(index + 1): index for index in range(len(marks))}
        while (index := indexes.get(fold(self.prompt.next_line(f"{self.words('change_mark')} ")))) is not None:
            marks[index] = not marks[index]
            self.prompt.say(f"{self._heading(index)} {self.words(_MARKS[marks[index]])}")
            self._score(marks)

    def _heading(self, index: int) -> str:
        place = self.words("question", number=index + 1, total=len(self.ending.questions))
        return f"{place} ({self.ending.questions[index].points} {self.words('points')})"

    def _was_right(self, number: int, *, verdict: bool | None) -> bool:
        """A log has a mark for every question, since its players may have overruled ours."""
        if verdict is not None and not self.prompt.is_a_log:
            return verdict
        while True:
            line = self.prompt.next_line(f"{self.words('was_right', number=number)} [y/n] ")
            if (mark := logs.mark_in(line)) is not None:
                return mark
            if fold(line) in ("quit", "q"):
                raise EOFError

    def _score(self, marks: list[bool]) -> None:
        ratings = self.ending.ratings
        score = sum(question.points for question in compress(self.ending.questions, marks))
        most = sum(question.points for question in self.ending.questions)
        earned = [ratings[lowest] for lowest in sorted(ratings) if lowest <= score]
        self.prompt.show(Passage(" · ".join([self.words("score", score=score, most=most), *earned[-1:]])))


def _command(line: str, question: Question) -> str:
    """A line that is an option or the answer, as a puzzle's HELP may be, is no command."""
    is_an_answer = question.verdict(line) is not None or fold(line) == fold(unstyled(question.answer)).strip(".!")
    return "" if is_an_answer else fold(line)
