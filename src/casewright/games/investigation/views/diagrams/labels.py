"""What the diagrams and the report share: names for the parts of a case, and what was proved about them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby

from casewright.findings.finding import Finding, Subject
from casewright.findings.source_rules import UNDECIDED
from casewright.findings.wording import counted, listed
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.remembering import faster_solutions
from casewright.games.investigation.checks.proof import OUT_OF_REACH
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.mechanics.leads import LOCKED
from casewright.games.investigation.mechanics.mechanic import Term
from casewright.games.investigation.model import MECHANICS
from casewright.games.investigation.model import Lead as WrittenLead
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.investigation.views.wording import Wording, dotted
from casewright.games.replies import Proof
from casewright.render.diagrams import Line, Look, flags
from casewright.source.model.source import STAND_IN
from casewright.source.names import fold
from casewright.source.prose.text import plain
from casewright.source.times import format_time

UNSETTLED = Look("undecided", "amber", "dotted")
_OPENING_LETTERS = 40


class Labels:
    """The names of a case's parts, and the marks for what was proved about them."""

    def __init__(self, case: Compiled, proof: Proof) -> None:
        self.case, self.machine, self.clock, self.proof = case, case.machine, case.machine.clock, proof
        self.wording, self.title = Wording(case), self.plain(case.model.title)
        self.number, self.name, self.destination = case.number, self.wording.name, self.wording.destination
        self.cards, self.finale = range(len(self.machine.cards)), set(case.finale)
        self.card_named = case.card_named
        self.lead_count = sum(len(card.leads) for card in case.model.cards.values())
        self._clues = {fold(name): name for name in self.machine.clues}
        self._findings: dict[str, list[Finding]] = defaultdict(list)
        for finding in proof.findings:
            self._findings[finding.subject].append(finding)
        self.event_times: dict[int, list[str]] = {}
        for space, card in self.machine.events.items():
            self.event_times.setdefault(card, []).append(self.clock.time(space))
        self._discarded_by: dict[int, list[int]] = defaultdict(list)
        for card in self.cards:
            for other in set(self.in_play(case.written_card(card).discards)) - {card}:
                self._discarded_by[other].append(card)

    @property
    def summary(self) -> str:
        parts = [counted(len(self.cards), "card"), counted(self.lead_count, "lead")]
        if self.clock.is_timed:
            first, last = (format_time(self.clock.moment(space).minute) for space in (0, self.clock.last))
            ends = {"start": first, "end": last}
            first, last = (STAND_IN if self.wording.is_hole("timeline", key) else ends[key] for key in ends)
            parts.append(f"{self.clock.days} days, {first} to {last}" if self.clock.days > 1 else f"{first} to {last}")
        parts += (self.amounts({token: count}) for token, count in self.case.model.tokens.items())
        if self.machine.wrong_guess:
            parts.append(f"{self.machine.wrong_guess * self.clock.step} min for a wrong guess")
        return " · ".join([*parts, self.proof.verdict])

    def plain(self, text: str) -> str:
        return plain(text, self.case.printed)

    def card_id(self, card: int) -> str:
        return Subject.of("card", self.case.card_name(card))

    def numbers(self, cards: list[int], joint: str = "and") -> str:
        return listed(list(map(self.number, cards)), joint)

    def cards_words(self, cards: list[int]) -> str:
        return f"{'card' if len(cards) == 1 else 'cards'} {self.numbers(cards)}"

    def ask(self, question: str, *, tells_bonus: bool = False) -> str:
        written = self.case.model.questions[question]
        return self.plain(written.ask) + (" (bonus)" if tells_bonus and written.bonus else "")

    def card_title(self, card: int) -> str:
        """A card without a title goes by its first words."""
        written = self.case.written_card(card)
        text = self.plain(self.wording.heading(card) or written.text[: 10 * _OPENING_LETTERS])
        if written.title or len(text) <= _OPENING_LETTERS:
            return text
        return text[:_OPENING_LETTERS].rsplit(" ", 1)[0].rstrip(" ,.;:") + "…"

    def card_heading(self, card: int) -> str:
        return dotted(self.case.card_label(card), self.card_title(card))

    def type_name(self, card: int) -> str:
        return self.plain(kind.name) if (kind := self.case.card_type(card)) else ""

    def clues(self, card: int) -> list[str]:
        return list(dict.fromkeys(self._clues[fold(clue)] for clue in self.case.written_card(card).reveals))

    def in_play(self, names: Iterable[str]) -> list[int]:
        named = map(self.card_named, names)
        return list(dict.fromkeys(other for other in named if other is not None and other not in self.finale))

    def amounts(self, tokens: Mapping[str, int], form: str = "d") -> str:
        named = ((count, self.name(Subject.of("token", token))) for token, count in tokens.items())
        return ", ".join(f"{format(count, form).replace('-', '−')} {name}" for count, name in named)

    def move_words(self, move: Action | None) -> str:
        """For the opening of a play, a wait or a journey."""
        return "Start" if move is None else f"Go to {self.destination(move)}" if move.effects else "Wait"

    def lead_label(self, lead: Lead) -> str:
        return self.written_label(self.case.written_lead(lead))

    def written_label(self, lead: WrittenLead) -> str:
        return self.plain(lead.label) or lead.how_to_find(self.case.printed)

    def condition_words(self, condition: Condition) -> str:
        """With cards by their printed numbers, as everywhere else here."""
        return self.case.condition_words(condition, self.case.printed).replace("`", "")

    def requirement(self, lead: Lead) -> str:
        required = (clause.condition for clause in lead.guard if clause.reason is LOCKED)
        words = "".join(map(self.condition_words, required))
        return words and (f"if {words}" if words.startswith("not ") else f"with {words}")

    def timing(self, lead: WrittenLead) -> str:
        """The minutes and the window of a lead, more tersely than a card prints them."""
        window = " ".join(f"{word} {at}" for word, at in (("from", lead.opens), ("until", lead.until)) if at)
        if lead.opens and lead.until and lead.opens.day == lead.until.day:
            window = f"{lead.opens}–{format_time(lead.until.minute)}"
        minutes = STAND_IN if lead.minutes is None else lead.minutes
        return dotted(f"{minutes} min" if self.clock.is_timed else "", window)

    def terms(self, lead: Lead) -> str:
        """All but its condition."""
        written = self.case.written_lead(lead)
        return dotted(self.timing(written), *(line.text for line in self.lines(lead_terms(written))))

    def all_terms(self, lead: Lead) -> str:
        return dotted(self.terms(lead), self.requirement(lead))

    def endings(self) -> Iterator[tuple[int, str, str]]:
        """Each card that an answer gives, with the question and the answer."""
        for question in self.machine.questions:
            for answer, card in self.wording.endings(question):
                yield card, self.ask(question.name), self.plain(answer) or "any other answer"

    def effects(self, card: int) -> Iterator[Line]:
        """What a card does besides revealing, drawing and offering."""
        yield from self.lines(self.case.terms(card))
        if answers := [answer for each, _, answer in self.endings() if each == card] if card in self.finale else ():
            yield Line(f"read on {listed(answers, 'or')}", "blue")
        if others := self._discarded_by[card]:
            yield Line(f"discarded by card {self.numbers(others, 'or')}", "amber")

    def lines(self, terms: Iterable[Term]) -> Iterator[Line]:
        """A line for each field."""
        for _, group in groupby(terms, key=lambda term: term.field):
            alike = list(group)
            if text := ", ".join(filter(None, map(self._summary, alike))):
                yield Line(text, alike[0].tone)

    def _summary(self, term: Term) -> str:
        if not (cards := self.in_play(term.cards)) and term.cards:
            return ""
        return term.summary.format(cards=self.cards_words(cards), **self.wording.facts(term.facts))

    def is_impossible(self, subject: str) -> bool:
        """Whether a lead is dead, a card unreachable or a question unanswerable, even if the case ignores it."""
        return any(finding.rule in OUT_OF_REACH for finding in self._findings[subject])

    def marked(self, subject: str, impossible: Look) -> Look | None:
        """The look of what is impossible or undecided. Anything else has none."""
        if self.is_impossible(subject):
            return impossible
        return UNSETTLED if any(each.rule == UNDECIDED.name for each in self._findings[subject]) else None

    def flags(self, subject: str) -> list[Line]:
        return flags(self._findings[subject], self.case.model)


def lead_terms(lead: WrittenLead) -> list[Term]:
    """What the mechanics say of a lead, besides its minutes, its window and its condition."""
    return [term for mechanic in MECHANICS for term in mechanic.lead_terms(lead)]


class FastestPlays:
    """Asks the prover once for each condition, and outlives its deadline. Of a draft it settles nothing."""

    def __init__(self, case: Compiled, deadline: Deadline) -> None:
        self._case, self._prover, self._deadline = case, Prover(case.machine, deadline), deadline
        self._settled: dict[Condition, Play | None] = {}
        self._best: dict[Condition, Play] = {}

    def prepare(self, conditions: Iterable[Condition]) -> None:
        """Settles all that needs no solver, so that one hard condition cannot leave the easy ones without time."""
        cheap = self._prover.cheaply()
        for condition in conditions:
            self._ask(cheap, condition)

    def to(self, condition: Condition) -> Play | None:
        """None if no play meets it, or if time ran out."""
        self._ask(self._prover, condition)
        return self._settled.get(condition)

    def best_known(self, condition: Condition) -> Play | None:
        """The fastest or, if time ran out, the fastest that was found."""
        return self.to(condition) or self._best.get(condition)

    def is_settled(self, condition: Condition) -> bool:
        self.to(condition)
        return condition in self._settled

    def _ask(self, prover: Prover, condition: Condition) -> None:
        if condition in self._settled or self._deadline.has_passed or self._case.source.is_draft:
            return
        with suppress(OutOfTime), self._case.within(self._deadline):
            plays = prover.better_plays(Goal(condition, aim="fastest"))
            if condition is self._case.machine.solution:
                plays = faster_solutions(self._case, self._deadline)
            for play in plays:
                self._best[condition] = min(play, self._best.get(condition, play), key=lambda each: each.finish)
            self._settled[condition] = self._best.get(condition)
