"""How cards, leads and places are named and marked, so that every diagram and the report show them alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from casewright.findings.finding import Finding, Subject
from casewright.findings.source_rules import UNDECIDED
from casewright.findings.wording import counted, listed
from casewright.games.investigation.checks.causes import OUT_OF_REACH
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.mechanics.leads import LOCKED
from casewright.games.investigation.mechanics.mechanic import Term
from casewright.games.investigation.mechanics.places import ELSEWHERE
from casewright.games.investigation.mechanics.tokens import TOO_DEAR
from casewright.games.investigation.model import Lead as WrittenLead
from casewright.games.investigation.views.wording import Wording
from casewright.games.replies import Proof
from casewright.render.diagrams import Line, flags
from casewright.source.model.source import Names
from casewright.source.names import fold
from casewright.source.prose.text import plain
from casewright.source.times import format_time


def timing(lead: WrittenLead) -> str:
    """The minutes and the window of a lead, more tersely than a card prints them."""
    parts = [] if lead.minutes is None else [f"{lead.minutes} min"]
    if lead.opens and lead.until:
        if lead.opens.day == lead.until.day:
            parts.append(f"{lead.opens}–{format_time(lead.until.minute)}")
        else:
            parts.append(f"from {lead.opens} until {lead.until}")
    elif lead.opens:
        parts.append(f"from {lead.opens}")
    elif lead.until:
        parts.append(f"until {lead.until}")
    return " · ".join(parts)


def delay_words(minutes: int) -> str:
    return f"comes {minutes} min later" if minutes % 60 else f"comes {minutes // 60} h later"


_OPENING_LETTERS = 40


class Labels:
    """The names of a case's parts, and the marks for what was proved about them."""

    def __init__(self, case: Compiled, proof: Proof) -> None:
        self.case, self.machine, self.clock, self.proof = case, case.machine, case.machine.clock, proof
        self.number, self.revealers, model = case.number, case.revealers, case.model
        self._cards = Names("card", model.cards)
        self._clues = {fold(name): name for name in self.machine.clues}
        self._wording = Wording(case)
        self.name = self._wording.name
        self.finale = set(case.finale)
        self._findings: dict[str, list[Finding]] = defaultdict(list)
        for finding in proof.findings:
            self._findings[finding.subject].append(finding)
        self.event_times: dict[int, list[str]] = {}
        for space, card in self.machine.events.items():
            self.event_times.setdefault(card, []).append(self.clock.time(space))
        self.discarded_by: dict[int, list[int]] = {}
        for card in self.cards:
            for other in self.discards(card):
                self.discarded_by.setdefault(other, []).append(card)

    @property
    def cards(self) -> range:
        return range(len(self.machine.cards))

    @property
    def title(self) -> str:
        return self.plain(self.case.model.title)

    @property
    def summary(self) -> str:
        parts = [counted(len(self.cards), "card"), counted(self.lead_count, "lead")]
        if self.clock.is_timed:
            first, last = (format_time(self.clock.moment(space).minute) for space in (0, self.clock.last))
            parts.append(f"{self.clock.days} days, {first} to {last}" if self.clock.days > 1 else f"{first} to {last}")
        parts += (self.amounts({token: count}) for token, count in self.case.model.tokens.items())
        return " · ".join([*parts, self.proof.verdict])

    @property
    def lead_count(self) -> int:
        return sum(len(card.leads) for card in self.case.model.cards.values())

    def plain(self, text: str) -> str:
        return plain(text, self.case.printed)

    def card_id(self, card: int) -> str:
        return Subject.of("card", self.case.card_name(card))

    def card_named(self, name: str) -> int | None:
        return self._cards.index(name)

    def numbers(self, cards: list[int], joint: str = "and") -> str:
        return listed(list(map(self.number, cards)), joint)

    def card_title(self, card: int) -> str:
        """A card without a title goes by its first words."""
        written = self.case.written_card(card)
        if written.title:
            return self.plain(written.title)
        text = self.plain(written.text[: 10 * _OPENING_LETTERS])
        return (
            text if len(text) <= _OPENING_LETTERS else text[:_OPENING_LETTERS].rsplit(" ", 1)[0].rstrip(" ,.;:") + "…"
        )

    def card_heading(self, card: int) -> str:
        return " · ".join(filter(None, (self.number(card), self.card_title(card))))

    def type_name(self, card: int) -> str:
        key = self.case.model.type_of(self.case.written_card(card))
        return self.plain(self.case.model.types[key].name) if key else ""

    def clues(self, card: int) -> list[str]:
        return list(dict.fromkeys(self._clues[fold(clue)] for clue in self.case.written_card(card).reveals))

    def discards(self, card: int) -> list[int]:
        return self._in_play(self.case.written_card(card).discards)

    def _in_play(self, names: Iterable[str]) -> list[int]:
        named = map(self.card_named, names)
        return list(dict.fromkeys(other for other in named if other is not None and other not in self.finale))

    def destination(self, journey: Action) -> str:
        return self.name(Subject.of("place", Subject(journey.name).name))

    def amounts(self, tokens: Mapping[str, int], form: str = "d") -> str:
        named = ((count, self.name(Subject.of("token", token))) for token, count in tokens.items())
        return ", ".join(f"{format(count, form).replace('-', '−')} {name}" for count, name in named)

    def lead_label(self, lead: Lead) -> str:
        return self.written_label(self.case.written_lead(lead))

    def written_label(self, lead: WrittenLead) -> str:
        return self.plain(lead.label) or f"Code {lead.code}"

    def condition_words(self, condition: Condition) -> str:
        """With cards by their printed numbers, as everywhere else here."""
        return self.case.condition_words(condition, self.case.printed).replace("`", "")

    def requirement(self, lead: Lead) -> str:
        required = (clause.condition for clause in lead.guard if clause.reason is LOCKED)
        words = "".join(map(self.condition_words, required))
        return words and (f"if {words}" if words.startswith("not ") else f"with {words}")

    def other_terms(self, lead: WrittenLead, compiled: Lead | None) -> Iterator[Line]:
        """All but its minutes, its window and its condition. A term with no look of its own reads as on the card."""
        if lead.at:
            yield Line(f"at {self.name(Subject.of('place', lead.at))}")
        if lead.code and lead.label:
            yield Line(f"code {lead.code}", "gold")
        if lead.spends:
            yield Line(f"costs {self.amounts(lead.spends)}", "gold")
        if lead.delay:
            yield Line(delay_words(lead.delay), "blue")
        others = (clause for clause in compiled.guard if clause.reason not in (ELSEWHERE, TOO_DEAR)) if compiled else ()
        yield from map(Line, filter(None, map(self._wording.term, others)))

    def all_terms(self, lead: Lead) -> str:
        written = self.case.written_lead(lead)
        parts = (timing(written), *(line.text for line in self.other_terms(written, lead)), self.requirement(lead))
        return " · ".join(filter(None, parts))

    def effects(self, card: int) -> Iterator[Line]:
        """What a card does besides revealing, drawing and offering: a line for each of its fields."""
        for _, group in groupby(self.case.terms(card), key=lambda term: term.field):
            terms = list(group)
            if text := ", ".join(filter(None, map(self._summary, terms))):
                yield Line(text, terms[0].tone)
        if others := [other for other in self.discarded_by.get(card, ()) if other != card]:
            yield Line(f"discarded by card {self.numbers(others, 'or')}", "amber")

    def _summary(self, term: Term) -> str:
        facts = self._wording.facts(term.facts)
        if term.cards:
            if not (cards := self._in_play(term.cards)):
                return ""
            facts["cards"] = f"{'card' if len(cards) == 1 else 'cards'} {self.numbers(cards)}"
        return term.summary.format_map(facts)

    def is_impossible(self, subject: str) -> bool:
        """Whether a lead is dead, a card unreachable or a question unanswerable, even if the case ignores it."""
        return any(finding.rule in OUT_OF_REACH for finding in self._findings.get(subject, ()))

    def is_undecided(self, subject: str) -> bool:
        return any(finding.rule == UNDECIDED.name for finding in self._findings.get(subject, ()))

    def flags(self, subject: str) -> list[Line]:
        return flags(self._findings.get(subject, ()), self.case.model)
