"""Investigations, behind the interface that every game has."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self

from casewright.games.deadline import SECONDS_TO_REASON, Deadline
from casewright.games.interface import Case, Study
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.compiler import compile_case
from casewright.games.investigation.machine.numbering import compacted
from casewright.games.investigation.model import Investigation

if TYPE_CHECKING:
    import networkx as nx

    from casewright.findings.finding import Finding
    from casewright.games.forms import Forms
    from casewright.games.logs import Log
    from casewright.games.memory import ProofMemory
    from casewright.games.odds import SkillOdds
    from casewright.games.replies import Proof, Reply, Solution
    from casewright.render.deck import Deck
    from casewright.render.diagrams import Diagram, DiagramRequest
    from casewright.render.player import Player
    from casewright.render.report import Section
    from casewright.source.model.live import LiveValues
    from casewright.source.model.source import Source, StandIns
    from casewright.source.translation.texts import Unwritten
    from casewright.source.workbook.layout import Layout


@dataclass(frozen=True, eq=False)
class InvestigationCase(Case):
    kind: ClassVar[str] = "investigation"
    model_type: ClassVar[type[Investigation]] = Investigation
    views: ClassVar[tuple[str, ...]] = ("leads", "solution", "evidence", "timetable", "map")

    compiled: Compiled

    @classmethod
    def compile(cls, source: Source[Any]) -> tuple[Self | None, list[Finding]]:
        compiled, findings = compile_case(source)
        return cls(compiled) if compiled else None, findings

    @classmethod
    def live_values(cls, source: Source[Any], sort: str) -> LiveValues:
        from casewright.games.investigation.views.live import live_values

        return live_values(source, sort)

    @classmethod
    def stand_ins(cls, case: dict[str, Any], findings: Iterable[Finding]) -> StandIns:
        from casewright.games.investigation.stand_ins import stand_ins

        return stand_ins(case, findings)

    @classmethod
    def reply_types(cls) -> Mapping[str, type]:
        from casewright.games.investigation.analyses.proofs import explain, solve
        from casewright.games.investigation.analyses.tuning import balance

        return {"solve": solve.InvestigationSolution, "explain": explain.Explanation, "balance": balance.Balance}

    @property
    def source(self) -> Source[Investigation]:
        return self.compiled.source

    @property
    def numbers(self) -> Mapping[str, int]:
        return self.compiled.numbers

    def compact_numbers(self) -> Mapping[str, int]:
        return compacted(self.compiled.machine, self.numbers)

    @property
    def graph(self) -> nx.DiGraph[str]:
        return self.compiled.graph

    def recall(self, memory: ProofMemory) -> None:
        from casewright.games.investigation.analyses.proofs.remembering import recall_proofs

        recall_proofs(self.compiled, memory)

    def prove(self, deadline: Deadline, *, notes: bool = False, repairs: bool = False) -> Proof:
        from casewright.games.investigation.checks.proof import prove

        return prove(self.compiled, deadline, notes=notes, repairs=repairs)

    def solve(self, deadline: Deadline) -> Reply[Solution]:
        from casewright.games.investigation.views.text import solve_reply

        return solve_reply(self.compiled, deadline)

    def explain(self, subject: str, deadline: Deadline) -> Reply[object]:
        from casewright.games.investigation.views.text import explain_reply

        return explain_reply(self.compiled, subject, deadline)

    def balance(self, deadline: Deadline, *, plays: int, seed: int) -> Reply[object]:
        from casewright.games.investigation.views.text import balance_reply

        return balance_reply(self.compiled, deadline, plays=plays, seed=seed)

    def odds(self, deadline: Deadline) -> tuple[SkillOdds, ...] | None:
        from casewright.games.investigation.analyses.tuning.skill import brief_odds
        from casewright.games.odds import DEFAULT_PLAYS, DEFAULT_SEED

        with self.compiled.within(deadline):
            return brief_odds(self.compiled.machine, DEFAULT_PLAYS, DEFAULT_SEED, deadline)

    def sweep(self, request: str, deadline: Deadline, *, plays: int, seed: int) -> Study[object]:
        from casewright.games.investigation.views.sweep import sweep_study

        return sweep_study(self.compiled, request, deadline, plays=plays, seed=seed)

    def playtests(self, returned: Iterable[Log], deadline: Deadline) -> Study[object]:
        from casewright.games.investigation.views.playtests import playtests_study

        return playtests_study(self.compiled, returned, deadline)

    def deck(self, deadline: Deadline | None = None) -> Deck:
        from casewright.games.investigation.views.deck import deck

        return deck(self.compiled, deadline or Deadline(SECONDS_TO_REASON))

    def proofreading(self) -> Deck:
        from casewright.games.investigation.views.deck import proofreading

        return proofreading(self.compiled)

    def diagram(self, request: DiagramRequest, proof: Proof, deadline: Deadline) -> Diagram:
        from casewright.games.investigation.views.diagrams import diagram

        return diagram(self.compiled, request, proof, deadline)

    def sections(self, proof: Proof, deadline: Deadline) -> list[Section]:
        from casewright.games.investigation.views.report import sections

        return sections(self.compiled, proof, deadline)

    def player(self) -> Player:
        from casewright.games.investigation.views.player import player

        return player(self.compiled)

    def chart(self, name: str, deadline: Deadline | None = None) -> Mapping[str, object]:
        from casewright.games.investigation.views.charts import chart

        return chart(self.compiled, name, deadline)

    def way_to(self, card: str, deadline: Deadline) -> Mapping[str, object]:
        from casewright.games.investigation.views.player.ways import way_to

        return way_to(self.compiled, card, deadline)

    def unwritten(self) -> Unwritten:
        from casewright.games.investigation.formats.translation import unwritten

        deduction = self.compiled.deduction
        return unwritten(self.source.model, deduction.mystery if deduction else None)

    @classmethod
    def workbook_layout(cls) -> Layout:
        from casewright.games.investigation.formats.workbook.layout import LAYOUT

        return LAYOUT

    @classmethod
    def forms(cls) -> Forms:
        from casewright.games.investigation.views.forms import FORMS

        return FORMS
