"""How cards and leads are named and marked, so that every diagram shows them alike."""

from collections import defaultdict

from casewright.findings.catalogue.investigation import DEAD_LEAD, UNANSWERABLE_QUESTION, UNREACHABLE_CARD
from casewright.findings.catalogue.source import UNDECIDED
from casewright.findings.finding import Finding
from casewright.findings.wording import counted
from casewright.games.investigation.core.needs import ALWAYS, Need
from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.model import Lead as WrittenLead
from casewright.games.replies import Proof
from casewright.render.diagrams import Line, Look, Node
from casewright.render.diagrams.flags import flags
from casewright.source.names import fold, number_of
from casewright.source.text import plain

CARD = Look("card")
CLUE_CARD = Look("reveals a clue", "gold")
START = Look("start", "dark")
EVENT = Look("event", "blue", shape="hexagon")
FINALE = Look("finale", line="double")
UNREACHABLE = Look("unreachable", "red", "dashed")
UNSETTLED = Look("undecided", "amber", "dotted")

_OPENING_WORDS = 40
_FATAL = (DEAD_LEAD.name, UNREACHABLE_CARD.name, UNANSWERABLE_QUESTION.name)


class Board:
    """A story, with what was proved about it."""

    def __init__(self, story: Story, proof: Proof) -> None:
        self.story, self.plot, self.proof = story, story.plot, proof
        self._cards = {fold(name): card for card, name in enumerate(self.plot.cards)}
        self._clues = {fold(name): name for name in self.plot.clues}
        self._finale = set(self.plot.finale)
        self._findings: dict[str, list[Finding]] = defaultdict(list)
        for finding in proof.findings:
            self._findings[finding.subject].append(finding)
        self.event_times: dict[int, list[str]] = defaultdict(list)
        for space, card in self.plot.events.items():
            self.event_times[card].append(self.plot.clock(space))

    @property
    def title(self) -> str:
        return self.words(self.story.model.title)

    @property
    def summary(self) -> str:
        plot = self.plot
        day = [f"{plot.clock(0)} to {plot.clock(plot.last)}"] if plot.is_timed else []
        counts = [counted(len(plot.cards), "card"), counted(self.lead_count, "lead")]
        return " · ".join([*counts, *day, self.proof.verdict])

    @property
    def lead_count(self) -> int:
        return sum(len(card.leads) for card in self.story.model.cards.values())

    def words(self, text: str) -> str:
        return plain(text, self.story.printed)

    def card_id(self, card: int) -> str:
        return f"card:{self.plot.cards[card]}"

    def card_named(self, name: str) -> int | None:
        return self._cards.get(fold(name))

    def number(self, card: int) -> str:
        return str(self.story.numbers[self.plot.cards[card]])

    def card_title(self, card: int) -> str:
        """A card without a title goes by its first words."""
        written = self.story.written_card(card)
        if written.title:
            return self.words(written.title)
        text = self.words(written.text[: 10 * _OPENING_WORDS])
        return text if len(text) <= _OPENING_WORDS else text[:_OPENING_WORDS].rsplit(" ", 1)[0].rstrip(" ,.;:") + "…"

    def card_name(self, card: int) -> str:
        return " · ".join(filter(None, (self.number(card), self.card_title(card))))

    def lead_label(self, lead: Lead) -> str:
        return self.words(self.story.written_lead(lead).label)

    def clues(self, card: int) -> list[str]:
        return list(dict.fromkeys(self._clues[fold(clue)] for clue in self.story.written_card(card).reveals))

    def need_words(self, need: Need) -> str:
        return self.story.need_words(need).replace("`", "")

    def condition(self, lead: Lead) -> str:
        return "" if lead.requires == ALWAYS else f"with {self.need_words(lead.requires)}"

    def is_impossible(self, subject: str) -> bool:
        """Whether a lead is dead, a card unreachable or a question unanswerable, even if the case ignores it."""
        return any(finding.rule in _FATAL for finding in self._findings.get(subject, ()))

    def is_undecided(self, subject: str) -> bool:
        return any(finding.rule == UNDECIDED.name for finding in self._findings.get(subject, ()))

    def flags(self, subject: str) -> list[Line]:
        return flags(self._findings.get(subject, ()), self.story.model)

    def card_node(self, card: int, *, with_clues: bool = True) -> Node:
        name, look = self.plot.cards[card], self._card_look(card)
        lines = [] if number_of(name) else [Line(f"id: {name}")]
        lines += (Line(f"at {time}", "blue") for time in self.event_times.get(card, ()))
        if with_clues and (clues := self.clues(card)):
            lines.append(Line("clues: " * (not number_of(name)) + ", ".join(clues)))
        lines += self.flags(self.card_id(card))
        return Node(
            self.card_id(card), self.card_title(card), look, self.number(card), tuple(lines), is_last=look == FINALE
        )

    def _card_look(self, card: int) -> Look:
        if self.is_impossible(self.card_id(card)):
            return UNREACHABLE
        if self.is_undecided(self.card_id(card)):
            return UNSETTLED
        if card == self.plot.start:
            return START
        if card in self._finale:
            return FINALE
        if card in self.event_times:
            return EVENT
        return CLUE_CARD if self.story.written_card(card).reveals else CARD


def terms(lead: WrittenLead) -> str:
    """The minutes and the window of a lead, more tersely than a card prints them."""
    opens, until = (None if minute is None else str(minute) for minute in (lead.opens, lead.until))
    window = f"{opens}–{until}" if opens and until else f"from {opens}" if opens else until and f"until {until}"
    minutes = None if lead.minutes is None else f"{lead.minutes} min"
    return " · ".join(filter(None, (minutes, window)))
