"""Reads the record of a game: what the browser player copies, or moves typed up from a table."""

import re
from dataclasses import dataclass, field, replace

from casewright.source.names import fold

_EDITION = re.compile(r"\(([0-9a-f]{12})\)$")
_SEED = re.compile(r": --seed (\d{1,6})$")
_FORMAT = re.compile(r"^Log format (\d{1,6}), language ([\w-]+)$")
_FIRST_FORMAT_TO_COMPARE = 3
"""The editions of earlier formats depend on the release that wrote them, as well as on the case."""
_CLOCK = re.compile(r"\s*(\d{1,2}:\d\d) ")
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
        """It names an edition that cannot be compared, so each move must be held to what the log says of it."""
        return self.edition is not None and self.format < _FIRST_FORMAT_TO_COMPARE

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
    """When the log says that it was made."""


@dataclass(frozen=True)
class Answer:
    ask: str
    """The question, if the log gives it."""
    text: str
    is_right: bool | None = None
    """None if the players never marked their answers."""


@dataclass
class Log:
    heading: Heading = field(default_factory=Heading)
    moves: list[Move] = field(default_factory=list)
    """Without `solve`, and without those that `undo` took back."""
    has_stopped: bool = False
    """Whether the players chose `solve`."""
    answers: list[Answer] = field(default_factory=list)
    """In the order of the questions."""
    edition_line: int = 1


@dataclass(frozen=True)
class Returned:
    """A file that playtesters sent back."""

    path: str
    log: Log
    problem: str | None = None
    """Why it cannot count, whatever its moves are."""


def comment_in(line: str) -> str | None:
    """The text of a line that is all comment."""
    text = line.strip()
    return text[1:].strip() if text.startswith("#") else None


def moves_in(line: str, number: int) -> list[Move]:
    typed, _, comment = line.partition("#")
    moves = [Move(word, number) for word in fold(typed.replace(",", " ").replace(";", " ")).split()]
    _, arrow, outcome = comment.rpartition("→")
    if moves and arrow:
        moves[-1] = replace(moves[-1], outcome=outcome.strip())
    if moves and (clock := _CLOCK.match(comment)):
        moves[-1] = replace(moves[-1], time=clock[1])
    return moves


def answer_in(line: str) -> str:
    return line.strip().removeprefix(">").strip()


def mark_in(line: str) -> bool | None:
    return _MARKS.get(fold(line.partition("#")[0]))


def read_log(text: str) -> Log:
    """Any text is a log. Whether its moves can be made is for the game to say."""
    log, last_comment, marked = Log(), "", 0
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if (comment := comment_in(line)) is not None:
            last_comment = comment
            if not (log.moves or log.has_stopped):
                log.edition_line = log.edition_line if log.heading.edition else number
                log.heading = log.heading.with_comment(comment)
        elif marked < len(log.answers) and (mark := mark_in(line)) is not None:
            log.answers[marked] = replace(log.answers[marked], is_right=mark)
            marked += 1
        elif line.lstrip().startswith(">") or (log.has_stopped and fold(line) not in ("", "undo")):
            log.answers.append(Answer(last_comment, answer_in(line)))
            last_comment = ""
        else:
            _add_moves(log, moves_in(line, number))
            last_comment = "" if line.strip() else last_comment
    return log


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
