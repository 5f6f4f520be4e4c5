"""What a game hands over so that it can be played, in the terminal and in a browser."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeAlias

from casewright.findings.wording import printable
from casewright.render.deck.blocks import Image
from casewright.render.player.marking import Marking
from casewright.render.words import Words
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.document_parts import Paper
from casewright.source.model.fields import Fields
from casewright.source.prose.text import Run, paragraphs

Text: TypeAlias = Sequence[Sequence[Run]]
"""Paragraphs, each of styled runs."""

_UNSEEN = {"notes", "ignore", "todo", "extensions", "expect", "include", "assumes", "print"}


def prose(text: str, number: Callable[[str], str] = str) -> Text:
    """A designer's text as players read it. `number` says how the name in `[[ ]]` prints."""
    return [[replace(run, text=printable(run.text)) for run in runs] for runs in paragraphs(text, number)]


def plainly(*texts: str) -> Text:
    """A paragraph without marks for each text that is not blank."""
    return [[Run(text)] for text in texts if text]


def unstyled(text: Text) -> str:
    return " ".join("".join(run.text for run in runs) for runs in text)


def token(*names: object) -> str:
    """Stands for a thing in saved progress. It outlasts renumbering, and does not show the thing's name."""
    return hashlib.sha256("\n".join(map(str, names)).encode()).hexdigest()[:12]


def source_in_play(model: CaseFields) -> dict[str, Any]:
    """The canonical source, less what only the designer or the printer sees. An edition is a hash of it."""
    root = Path("/")

    def stripped(value: Any) -> Any:
        if isinstance(value, Fields):
            fields = type(value).model_fields
            blanks = {name: fields[name].get_default(call_default_factory=True) for name in _UNSEEN & fields.keys()}
            return value.model_copy(update={name: stripped(part) for name, part in value} | blanks)
        if isinstance(value, dict):
            return {key: stripped(part) for key, part in value.items()}
        if type(value) is tuple:
            return tuple(map(stripped, value))
        return root / "picture" if isinstance(value, Path) else value

    played: CaseFields = stripped(model)
    return played.as_source(root)


Value: TypeAlias = "int | str | Run | Image | Paper | Marking | Sequence[Value] | Mapping[str, Value] | None"
Data: TypeAlias = dict[str, Value]
"""A part of the page's JSON. An `Image` becomes an index for `picture()`, and a `Paper` becomes HTML."""


@dataclass(frozen=True)
class Passage:
    """A card, or anything else that is read out."""

    heading: str
    text: Text = ()
    number: str = ""
    paper: Paper | None = None
    footer: Text = ()
    hints: Sequence[Text] = ()


@dataclass(frozen=True)
class MenuItem:
    key: str
    """The one word that picks it."""
    label: str
    detail: str = ""
    """Its price or, if it is closed, the reason."""
    then: Callable[[], Position] | None = None
    """None if it is closed."""
    aliases: tuple[str, ...] = ()
    is_listed: bool = True
    is_command: bool = False
    """Its key is no move, but a word that the terminal itself obeys."""

    @property
    def is_open(self) -> bool:
        return self.is_command or self.then is not None


@dataclass(frozen=True)
class Question:
    ask: Text
    answer: Text
    points: int = 1
    aid: Text = ()
    """Shown with the question."""
    remark: str = ""
    """Shown with the answer."""
    options: Sequence[str] = ()
    hints: Sequence[Text] = ()
    marking: Marking | None = None

    def verdict(self, answer: str) -> bool | None:
        """None if players must say themselves whether they were right."""
        return self.marking.verdict(answer) if self.marking else None

    def spelt_out(self, answer: str) -> str:
        """An option may be picked by its number, unless that is itself an option."""
        by_number = {str(number): option for number, option in enumerate(self.options, 1)}
        return answer if answer in self.options else by_number.get(answer, answer)

    def choice(self, answer: str) -> int | None:
        """The place of the option that an answer names, if it names one."""
        if (answer := self.spelt_out(answer)) in self.options:
            return self.options.index(answer)
        return self.marking.choice(answer) if self.marking and self.options else None


@dataclass(frozen=True)
class Ending:
    questions: Sequence[Question]
    solution: Text = ()
    ratings: Mapping[int, str] = field(default_factory=dict)
    outcome: Callable[[Sequence[int | None]], Sequence[Passage]] = lambda choices: ()
    """How the story ends, given the `choice` of each question. It is read only once the answers are given."""


@dataclass(frozen=True)
class Advice:
    """What only the designer may know."""

    outlook: str
    hint: str


class Position(ABC):
    """A moment of play in the terminal. It never changes, so to undo is to go back to an earlier one."""

    @abstractmethod
    def news(self) -> list[Passage]:
        """What the last move brought."""

    @abstractmethod
    def outcome(self) -> str:
        """The same in a few words, as a log gives it after `→`."""

    @abstractmethod
    def cards(self) -> list[Passage]:
        """All that may be read again."""

    @abstractmethod
    def status(self) -> str: ...

    @abstractmethod
    def choices(self) -> list[MenuItem]: ...

    @abstractmethod
    def ending(self) -> Ending | None:
        """None while play goes on."""

    @abstractmethod
    def advice(self, seconds: float) -> Advice:
        """Raises `OutOfTime` if that many seconds do not settle it."""

    def by_code(self, code: str) -> MenuItem | None:
        """The hidden choice that a typed code names, if the players may know of it."""
        return None

    def by_showing(self, shown: str, receiver: str) -> MenuItem | None:
        """The same for two cards, by their numbers. It is a closed one if the first cannot be shown to the second."""
        return None

    def wrong_guess(self) -> MenuItem | None:
        """What follows if a code or a showing names no choice, unless that costs nothing."""
        return None

    def briefing(self) -> list[Passage]:
        """Who is who, and what else is known besides the cards."""
        return []


@dataclass(frozen=True)
class Player:
    words: Words
    prose: Callable[[str], Text]
    begin: Callable[[int], Position]
    """The first position of the terminal, from the seed of the deal."""
    data: Callable[[], Data]
    """What the page's scripts need, as the game's data.d.ts describes it."""
    edition: Callable[[], str]
    """Changes with any rule or text of the case, and with nothing of ours."""
    guide: Callable[[], Sequence[str]]
    """How to play this case, in paragraphs."""
    folder: Path
    """Holds the game's part of the page: `table.js`, as game.d.ts describes it, and `table.css`."""
