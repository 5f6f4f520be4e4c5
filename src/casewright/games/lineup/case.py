"""Line-ups, behind the interface that every game has."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

from casewright.games.interface import Case
from casewright.games.lineup.checks import prove
from casewright.games.lineup.compiler import compile_pack
from casewright.games.lineup.machine import NOT_MODELLED, Pack, pack_graph
from casewright.games.lineup.model import Lineup
from casewright.games.lineup.prover import hash_logic
from casewright.source.names import number_of

if TYPE_CHECKING:
    import networkx as nx

    from casewright.findings.finding import Finding
    from casewright.games.deadline import Deadline
    from casewright.games.forms import Forms
    from casewright.games.memory import ProofMemory
    from casewright.games.replies import Proof, Reply, Solution
    from casewright.render.deck import Deck
    from casewright.render.diagrams import Diagram, DiagramRequest
    from casewright.render.player import Player
    from casewright.render.report import Section
    from casewright.source.model.live import LiveValues
    from casewright.source.model.source import Source, StandIns
    from casewright.source.workbook.layout import Layout


@dataclass(frozen=True, eq=False)
class LineupCase(Case):
    kind: ClassVar[str] = "lineup"
    model_type: ClassVar[type[Lineup]] = Lineup
    views: ClassVar[tuple[str, ...]] = ("clues", "set")
    remark: ClassVar[str] = NOT_MODELLED

    pack: Pack

    @classmethod
    def compile(cls, source: Source[Any]) -> tuple[Self | None, list[Finding]]:
        pack, findings = compile_pack(source)
        return cls(pack) if pack else None, findings

    @classmethod
    def live_values(cls, source: Source[Any], sort: str) -> LiveValues:
        from casewright.source.model.live import LiveValue

        if not sort:
            return {name: LiveValue(name, ("scenes", name)) for name in source.model.scenes}
        section = Lineup.live_sorts[sort].section
        things = getattr(source.model, section).items()
        return {name: LiveValue(thing.name or name, (section, name, "name")) for name, thing in things}

    @classmethod
    def stand_ins(cls, case: dict[str, Any], findings: Iterable[Finding]) -> StandIns:
        from casewright.games.lineup.stand_ins import stand_ins

        return stand_ins(case, findings)

    @classmethod
    def reply_types(cls) -> Mapping[str, type]:
        from casewright.games.lineup.analyses import Balance, Explanation, LineupSolution

        return {"solve": LineupSolution, "explain": Explanation, "balance": Balance}

    @property
    def source(self) -> Source[Lineup]:
        return self.pack.source

    @property
    def numbers(self) -> Mapping[str, int]:
        return {name: number for name in self.pack.scenes if (number := number_of(name))}

    @cached_property
    def graph(self) -> nx.DiGraph[str]:
        return pack_graph(self.pack)

    def recall(self, memory: ProofMemory) -> None:
        memory.recall(self, self.pack.known, lambda: hash_logic(self.pack))

    def prove(self, deadline: Deadline, *, notes: bool = False, repairs: bool = False) -> Proof:
        return prove(self.pack, deadline, notes=notes, repairs=repairs)

    def solve(self, deadline: Deadline) -> Reply[Solution]:
        from casewright.games.lineup.views.text import solve_reply

        return solve_reply(self.pack, deadline)

    def explain(self, subject: str, deadline: Deadline) -> Reply[object]:
        from casewright.games.lineup.views.text import explain_reply

        return explain_reply(self.pack, subject, deadline)

    def balance(self, deadline: Deadline, *, plays: int, seed: int) -> Reply[object]:
        from casewright.games.lineup.views.text import balance_reply

        return balance_reply(self.pack, deadline)

    def encode(self, puzzles: Sequence[str], *, is_translation: bool) -> Reply[object]:
        from casewright.games.lineup.views.text import encode_reply

        return encode_reply(self.pack, puzzles, is_translation=is_translation)

    def deck(self, deadline: Deadline | None = None) -> Deck:
        from casewright.games.lineup.views.deck import deck

        return deck(self.pack)

    def diagram(self, request: DiagramRequest, proof: Proof, deadline: Deadline) -> Diagram:
        from casewright.games.lineup.views.diagrams import diagram

        return diagram(self.pack, request, proof, deadline)

    def sections(self, proof: Proof, deadline: Deadline) -> list[Section]:
        from casewright.games.lineup.views.report import sections

        return sections(self.pack, proof, deadline)

    def player(self) -> Player:
        from casewright.games.lineup.views.player import player

        return player(self.pack)

    @classmethod
    def workbook_layout(cls) -> Layout:
        from casewright.games.lineup.workbook import LAYOUT

        return LAYOUT

    @classmethod
    def forms(cls) -> Forms:
        from casewright.games.lineup.views.forms import FORMS

        return FORMS
