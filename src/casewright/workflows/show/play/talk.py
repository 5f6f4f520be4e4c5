"""What is said to the player in a terminal, and what they type or pipe in."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from casewright.games import logs
from casewright.render.player import terminal
from casewright.render.player.model import Passage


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
