"""Reads the record of a game: what the browser player copies, or moves typed up from a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from casewright.findings.wording import quoted
from casewright.source.names import fold
from casewright.source.times import DAY, Moment

MOST_BYTES = 1_000_000
MOST_GAMES = 1000
"""Both are for one file."""
NOT_READ = "Time ran out before it was read."

_EDITION = re.compile(r"\(([0-9a-f]{12})\)$")
_SEED = re.compile(r": --seed (\d{1,6})$")
_FORMAT = re.compile(r"^Log format (\d{1,6}), language ([\w-]+)$")
_FIRST_FORMAT_TO_COMPARE = 3
"""The editions of earlier formats depend on the release that wrote them, as well as on the case."""
_CLOCK = re.compile(r"\D{0,12}(?:\d{1,2}\D{1,12})?(\d{1,2}:\d\d)\s")
"""The day may come first, in any language."""
_GAP = r"\s,;、，；"
_TOKEN = re.compile(
    rf"(?i)#(?P<comment>.*)|code(?![^{_GAP}#])(?P<code>.*)|go:?[{_GAP}]+(?P<place>[^{_GAP}#]+)"
    rf"|show\s+(?P<shown>[\w-]+)\s+(?:to|->|→)\s+(?P<receiver>[\w-]+)\.?|[^{_GAP}#]+"
)
_AFTER_A_CODE = re.compile(r"#(?!\S)|$")
"""A code may hold the mark of a comment, as in `code Locker #41`."""
_BETWEEN_MOVES = ("", "-", "–", "->", "→")
_UNQUOTED = re.compile(r"[^>\s]")
_TICKS = "Ticks: "
_MARKS = {"y": True, "yes": True, "n": False, "no": False}


@dataclass(frozen=True)
class Heading:
    """What the comments before the first move say. Moves that were typed up have none of it."""

    edition: str | None = None
    seed: int | None = None
    language: str | None = None
    format: int = 1
    """A log without a `Log format` line is of the first, and names no language."""

    def with_comment(self, comment: str) -> "Heading":
        if self.edition is None and (found := _EDITION.search(comment)):
            return replace(self, edition=found[1])
        if self.seed is None and (found := _SEED.search(comment)):
            return replace(self, seed=int(found[1]))
        if self.language is None and (found := _FORMAT.search(comment)):
            return replace(self, format=int(found[1]), language=found[2])
        return self

    @property
    def is_in_doubt(self) -> bool:
        """It names no edition that can be compared, so each move must be held to what the log says of it."""
        return self.format < _FIRST_FORMAT_TO_COMPARE if self.edition else self.language is not None

    def is_of_another(self, edition: str) -> bool:
        return not self.is_in_doubt and self.edition not in (None, edition)


@dataclass(frozen=True)
class Move:
    word: str
    """In lower case: `3.1`, `wait`, `go:quay`, a card's number. A line-up's `3 B2` is two."""
    line: int
    outcome: str | None = None
    """What the log says that it brought, such as the cards `4, 9`."""
    time: str | None = None
    """When the log says that it was made, perhaps by the 12-hour clock."""
    codes: tuple[str, ...] = ()
    """What a `code` move may mean, as it was typed: the rest of its line, or else that without its comment."""
    showing: tuple[str, str] | None = None
    """The two cards of `show 12 to 7`."""

    def difference(self, outcome: str, moment: Moment | None = None) -> str | None:
        """How the log's account of this move differs from what it brings here, and when, if it does."""
        if (self.outcome or "") != outcome:
            logged, found = (quoted(each) if each else "nothing" for each in (self.outcome, outcome))
            return f"{quoted(self.word)} gave {logged}, but here it gives {found}."
        if self.time and moment:
            hours, minutes = map(int, self.time.split(":"))
            if (hours * 60 + minutes - moment.minute) % (DAY // 2):
                return f"{quoted(self.word)} was made at {self.time}, but here it comes at {moment}."
        return None


@dataclass(frozen=True)
class Answer:
    ask: str
    """The question, if the log gives it."""
    text: str
    is_right: bool | None = None
    """None if the players never marked their answers."""
    line: int = field(default=1, compare=False)


@dataclass
class Log:
    """One game, as its record has it."""

    heading: Heading = field(default_factory=Heading)
    moves: list[Move] = field(default_factory=list)
    """Without `solve`, and without those that `undo` took back."""
    has_stopped: bool = False
    """Whether the players chose `solve`."""
    answers: list[Answer] = field(default_factory=list)
    """In the order of the questions."""
    notes: str = ""
    path: str = ""
    line: int = 1
    """Where it begins in its file, or names its edition."""
    problem: str | None = None
    """Why it cannot count, whatever its moves are."""

    @property
    def has_begun(self) -> bool:
        return bool(self.moves or self.has_stopped or self.answers)


def comment_in(line: str) -> str | None:
    """The text of a line that is all comment."""
    text = line.strip()
    return text[1:].strip() if text.startswith("#") else None


def moves_in(line: str, number: int) -> list[Move]:
    """`go quay`, `show 12 to 7`, and `code` with the rest of its line are one move each. A comment is on the last."""
    moves, comment = [], ""
    for token in _TOKEN.finditer(line):
        if (rest := token["code"]) is not None:
            code, comment = _AFTER_A_CODE.split(rest, maxsplit=1)
            moves.append(Move(fold(f"code {code.strip()}".strip()), number, codes=(rest, code)))
        elif token["shown"]:
            shown, receiver = (fold(token[card]).lstrip("0") for card in ("shown", "receiver"))
            moves.append(Move(f"show {shown} to {receiver}", number, showing=(shown, receiver)))
        elif token["comment"] is not None:
            comment = token["comment"]
        elif (word := fold(f"go:{token['place']}" if token["place"] else token[0]).rstrip(".")) not in _BETWEEN_MOVES:
            moves.append(Move(word, number))
    if moves:
        _, arrow, outcome = comment.rpartition("→")
        clock = _CLOCK.match(comment)
        moves[-1] = replace(moves[-1], outcome=outcome.strip() if arrow else None, time=clock[1] if clock else None)
    return moves


def answer_in(line: str) -> str:
    return line.strip().removeprefix(">").strip()


def mark_in(line: str) -> bool | None:
    return _MARKS.get(fold(line.partition("#")[0]))


def read_logs(text: str) -> Iterator[Log]:
    """The games in a file. Any text is a log: whether its moves can be made is for the game to say."""
    reader = _Reader(1)
    for number, line, is_apart in _unquoted(re.split(r"\r\n?|\n", text)):
        if is_apart or reader.is_ended_by(line):
            yield from reader.finish()
            reader = _Reader(number)
        reader.read(line, number)
    yield from reader.finish()


def _unquoted(lines: list[str]) -> Iterator[tuple[int, str, bool]]:
    """The lines that are not blank, without the `>` of a mail's reply, and whether the quotation ended just before.

    An answer has that mark too, so it quotes only from a log's first line on, or if every line has it.
    """
    written = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    least = depth = min((_depth(line) for _, line in written), default=0)
    for number, line in written:
        before, bare = depth, line.lstrip("> \t\xa0")
        if _names_an_edition(bare):
            depth = _depth(line)
        elif _depth(line) < depth:
            depth = least
        if rest := line.replace(">", "", depth).strip():
            yield number, rest, depth < before


def _depth(line: str) -> int:
    return _UNQUOTED.split(line, maxsplit=1)[0].count(">")


def _names_an_edition(line: str) -> bool:
    """A heading that was pasted into the notes has two marks."""
    comment = comment_in(line)
    return bool(comment and not comment.startswith("#") and _EDITION.search(comment))


class _Reader:
    """Reads one game, a line at a time."""

    def __init__(self, line: int) -> None:
        self._log, self._marked, self._has_quoted_answers = Log(line=line), 0, False
        self._comments: list[str] = []
        """Those since the last line that was none."""

    def is_ended_by(self, line: str) -> bool:
        """By the heading of another game, or by anything new once the answers are marked."""
        log = self._log
        if (comment := comment_in(line)) is None:
            return self._marked == len(log.answers) and self._is_stray_among_answers(line)
        if _names_an_edition(line):
            return log.has_begun or log.heading.edition is not None
        return log.has_begun and bool(_FORMAT.search(comment))

    def _is_stray_among_answers(self, line: str) -> bool:
        return self._has_quoted_answers and bool(self._log.answers) and line[0] != ">" and fold(line) != "undo"

    def read(self, line: str, number: int) -> None:
        log = self._log
        if (comment := comment_in(line)) is not None:
            self._comments.append(comment)
            if not log.has_begun:
                log.line = number if _names_an_edition(line) else log.line
                log.heading = log.heading.with_comment(comment)
            return
        if self._marked < len(log.answers) and (mark := mark_in(line)) is not None:
            log.answers[self._marked] = replace(log.answers[self._marked], is_right=mark)
            self._marked += 1
        elif self._is_stray_among_answers(line):
            cause = f"{quoted(line)} stands among the answers, but has no `>` and is not `y` or `n`."
            log.problem = log.problem or f"line {number}: {cause} Mend the line, or give another game its own file."
        elif line[0] == ">" or (log.has_stopped and fold(line) != "undo"):
            log.answers.append(Answer("".join(self._comments[-1:]), answer_in(line), line=number))
            self._has_quoted_answers |= line[0] == ">"
        else:
            _add_moves(log, moves_in(line, number))
            self._marked = min(self._marked, len(log.answers))
        self._comments.clear()

    def finish(self) -> Iterator[Log]:
        """The game, unless there was none. Its notes are the last comments, under a line that ends with a colon."""
        log, comments = self._log, [each for each in self._comments if not each.startswith(_TICKS)]
        titles = (at for at, comment in enumerate(comments) if comment.endswith((":", "\uff1a")))
        log.notes = "\n".join(comments[next(titles, len(comments)) + 1 :])
        if log.answers and not (log.moves or log.has_stopped or log.heading.edition):
            cause = "A line with `>` is an answer, but no move comes before it."
            log.problem = f"line {log.answers[0].line}: {cause} If a mail program put the marks there, take them out."
        if log.has_begun or log.heading != Heading():
            yield log


def _add_moves(log: Log, moves: list[Move]) -> None:
    for move in moves:
        if move.word == "solve":
            log.has_stopped = True
        elif move.word != "undo":
            log.moves.append(move)
        elif log.has_stopped:
            log.has_stopped = False
            log.answers.clear()
        elif log.moves:
            log.moves.pop()
