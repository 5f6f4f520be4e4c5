"""All that the rest of casewright knows of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self

from casewright.findings.errors import UsageError
from casewright.games.replies import Data

if TYPE_CHECKING:
    import networkx as nx

    from casewright.findings.finding import Finding
    from casewright.games.deadline import Deadline
    from casewright.games.forms import Forms
    from casewright.games.logs import Log
    from casewright.games.memory import ProofMemory
    from casewright.games.odds import SkillOdds
    from casewright.games.replies import Proof, Reply, Solution
    from casewright.render.deck import Deck
    from casewright.render.diagrams import Diagram, DiagramRequest
    from casewright.render.player import Player
    from casewright.render.report import Section
    from casewright.source.model.case_fields import CaseFields
    from casewright.source.model.live import LiveValues
    from casewright.source.model.source import Source, StandIns
    from casewright.source.translation.texts import Unwritten
    from casewright.source.workbook.layout import Layout


class Study(NamedTuple, Generic[Data]):
    reply: Reply[Data]
    sections: Callable[[Proof], list[Section]]
    """Its page, given what is proved of the case."""
    has_problems: bool = False
    """Whether some of what it was given could not be used."""


class Case(ABC):
    """A compiled case of one game. Methods import what they need when called, so that `check` starts quickly."""

    kind: ClassVar[str]
    model_type: ClassVar[type[CaseFields]]
    views: ClassVar[tuple[str, ...]]
    """The diagrams that `diagram` draws. The first is the default."""
    remark: ClassVar[str] = ""
    """What a reader must know beside every verdict."""

    @classmethod
    @abstractmethod
    def compile(cls, source: Source[Any]) -> tuple[Self | None, list[Finding]]:
        """Resolves names and times. The case is None if a finding makes it invalid."""

    @classmethod
    @abstractmethod
    def live_values(cls, source: Source[Any], sort: str) -> LiveValues:
        """What the references of one of the model's `live_sorts` print, and where each value lies."""

    @classmethod
    @abstractmethod
    def stand_ins(cls, case: dict[str, Any], findings: Iterable[Finding]) -> StandIns:
        """For a draft, values for what it cannot do without. `case` is not validated, and its keys are folded."""

    @classmethod
    @abstractmethod
    def reply_types(cls) -> Mapping[str, type]:
        """The dataclass that `solve`, `explain` and `balance` each give. That of `solve` needs only a verdict."""

    @property
    @abstractmethod
    def source(self) -> Source[CaseFields]: ...

    @property
    @abstractmethod
    def numbers(self) -> Mapping[str, int]:
        """The printed number of each card that has one, by its name as defined."""

    def compact_numbers(self) -> Mapping[str, int]:
        """`numbers` without their gaps, as far as the game is free to choose them."""
        return self.numbers

    @property
    @abstractmethod
    def graph(self) -> nx.DiGraph[str]:
        """Nodes are named by subject and have a `type`; edges have a `role`. Attributes are fit for JSON."""

    @abstractmethod
    def recall(self, memory: ProofMemory) -> None:
        """Takes over what has been proved of a case with the same logic, and leaves there what it goes on to prove."""

    @abstractmethod
    def prove(self, deadline: Deadline, *, notes: bool = False, repairs: bool = False) -> Proof:
        """The verdict, and the findings that take a proof. What time does not allow is `undecided`."""

    @abstractmethod
    def solve(self, deadline: Deadline) -> Reply[Solution]: ...

    @abstractmethod
    def explain(self, subject: str, deadline: Deadline) -> Reply[object]:
        """Raises `UsageError` for a subject that the case does not have."""

    @abstractmethod
    def balance(self, deadline: Deadline, *, plays: int, seed: int) -> Reply[object]:
        """`plays` and `seed` set the simulation, in a game whose odds are estimated."""

    def odds(self, deadline: Deadline) -> tuple[SkillOdds, ...] | None:
        """Simulated odds by which to compare versions, in a game that has no exact ones. Empty if time ran out."""
        return None

    def sweep(self, request: str, deadline: Deadline, *, plays: int, seed: int) -> Study[object]:
        """Tries one value of the case over a range. Raises `UsageError` for a request that makes no sense."""
        raise UsageError("Only an investigation can be swept. `balance` alone gives this case's exact odds.")

    def playtests(self, returned: Iterable[Log], deadline: Deadline) -> Study[object]:
        raise UsageError(
            "`playtests` reads only the logs of an investigation. "
            "Replay a game of this case with `casewright play CASE --hints < LOG`."
        )

    def encode(self, puzzles: Sequence[str], *, is_translation: bool) -> Reply[object]:
        """The marks that spell the answers of these puzzles, or of all."""
        raise UsageError(f"Only a line-up has puzzles to encode, and the `kind` of this case is {self.kind}.")

    @abstractmethod
    def deck(self, deadline: Deadline | None = None) -> Deck:
        """The deadline bounds the reasoning that its solution tells. Without one, that has `SECONDS_TO_REASON`."""

    def proofreading(self) -> Deck | None:
        """For the designer, what each card says beside what the proof takes it to say, if the two can differ."""
        return None

    @abstractmethod
    def diagram(self, request: DiagramRequest, proof: Proof, deadline: Deadline) -> Diagram: ...

    @abstractmethod
    def sections(self, proof: Proof, deadline: Deadline) -> list[Section]:
        """This game's part of the report."""

    @abstractmethod
    def player(self) -> Player: ...

    def chart(self, name: str, deadline: Deadline | None = None) -> Mapping[str, object]:
        """Plain values for an editor to draw. With a `deadline`, they are what it takes the prover to know.

        Without one it asks no solver, so it may be called while another thread proves the case.
        """
        raise UsageError(f"Only an investigation has a {name}, and the `kind` of this case is {self.kind}.")

    def way_to(self, card: str, deadline: Deadline) -> Mapping[str, object]:
        """The `moves` by which the browser player gets to a card, or None, and `words` that say how or why not."""
        raise UsageError("Only an investigation can be played from a card.")

    def unwritten(self) -> Unwritten:
        """What a translation must know besides the written texts."""
        from casewright.source.translation.texts import Unwritten

        return Unwritten()

    @classmethod
    @abstractmethod
    def workbook_layout(cls) -> Layout: ...

    @classmethod
    @abstractmethod
    def forms(cls) -> Forms: ...
