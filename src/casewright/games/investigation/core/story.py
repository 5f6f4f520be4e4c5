"""A plot together with its source, so that it can be spoken of in the writer's own terms."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from casewright.findings.wording import listed, quoted
from casewright.games.investigation.core.graph import card_graph
from casewright.games.investigation.core.needs import AllOf, Need
from casewright.games.investigation.core.numbering import printed_numbers
from casewright.games.investigation.core.plot import Lead, Plot
from casewright.games.investigation.model import Card, Investigation
from casewright.games.investigation.model import Lead as WrittenLead
from casewright.source.names import fold
from casewright.source.source import Source
from casewright.source.text import plain
from casewright.source.tree import Trail

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True, eq=False)
class Story:
    source: Source[Investigation]
    plot: Plot

    @property
    def model(self) -> Investigation:
        return self.source.model

    @cached_property
    def numbers(self) -> dict[str, int]:
        """By name, the number that each card is printed with."""
        return printed_numbers(self.plot, self.source.document.numbers)

    @cached_property
    def graph(self) -> "nx.DiGraph[str]":
        return card_graph(self.plot)

    @cached_property
    def _numbers_by_spelling(self) -> dict[str, int]:
        return {fold(name): number for name, number in self.numbers.items()}

    def printed(self, name: str) -> str:
        """How `[[name]]` prints."""
        return str(self._numbers_by_spelling.get(fold(name), name))

    def written_card(self, card: int) -> Card:
        return self.model.cards[self.plot.cards[card]]

    def written_lead(self, lead: Lead) -> WrittenLead:
        return self.written_card(lead.origin).leads[lead.position]

    def card_trail(self, card: int) -> Trail:
        return "cards", self.plot.cards[card]

    def lead_trail(self, lead: Lead) -> Trail:
        return *self.card_trail(lead.origin), "leads", lead.position

    def card_words(self, card: int) -> str:
        title = self.written_card(card).title
        return f"card {self.plot.cards[card]}" + (f" ({quoted(plain(title), 40)})" if title else "")

    def lead_words(self, lead: Lead) -> str:
        return quoted(plain(self.written_lead(lead).label))

    def need_words(self, need: Need, *, inside: bool = False) -> str:
        if isinstance(need, int):
            return f"card {self.plot.cards[need]}"
        if not isinstance(need, AllOf) and need.name:
            return f"`{need.name}`"
        parts = [self.need_words(part, inside=len(need.parts) > 1 or inside) for part in need.parts]
        words = listed(parts, "and" if isinstance(need, AllOf) else "or")
        return f"({words})" if inside and len(parts) > 1 else words
