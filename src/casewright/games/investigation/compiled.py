"""A machine together with its source, so that it can be spoken of in the writer's own terms."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from casewright.findings.finding import Subject
from casewright.findings.wording import listed, quoted, with_number
from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    During,
    Exactly,
    Flag,
    Not,
    Settles,
)
from casewright.games.investigation.machine.model import Action, Lead, Machine
from casewright.games.investigation.machine.numbering import printed_numbers
from casewright.games.investigation.machine.reach import finale_cards
from casewright.games.investigation.mechanics.mechanic import Term
from casewright.games.investigation.model import MECHANICS, Card, Investigation
from casewright.games.investigation.model import Lead as WrittenLead
from casewright.games.investigation.syntax.looks import CardType
from casewright.source.model.source import Names, Source
from casewright.source.prose.text import plain
from casewright.source.tree import Trail

if TYPE_CHECKING:
    from casewright.games.investigation.deduction.settling import Deduction
    from casewright.games.investigation.machine.graph import Graph


@dataclass(frozen=True, eq=False)
class Compiled:
    source: Source[Investigation]
    machine: Machine
    deduction: Deduction | None
    introduced: Mapping[str, Condition]
    """By key in `cast`, its `introduced`."""
    named_clues: frozenset[str]
    """The clues that some condition names."""
    mechanics: set[str]
    """The names of those that players must be told of."""

    @property
    def model(self) -> Investigation:
        return self.source.model

    @cached_property
    def graph(self) -> Graph:
        from casewright.games.investigation.machine.graph import card_graph

        return card_graph(self.machine)

    @cached_property
    def finale(self) -> tuple[int, ...]:
        """Every card of every ending, in reading order."""
        return finale_cards(self.machine)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """By name, the number that each card is printed with."""
        return printed_numbers(self.machine, self.source.document.numbers)

    def printed(self, name: str) -> str:
        """How `[[name]]` prints."""
        return name if (card := self.card_named(name)) is None else self.number(card)

    def within(self, deadline: Deadline) -> AbstractContextManager[None]:
        """Bounds the reasoning that it takes to tell whether a question is answered."""
        return self.deduction.within(deadline) if self.deduction else nullcontext()

    def card_name(self, card: int) -> str:
        return self.machine.cards[card].name

    def label(self, name: str) -> str:
        """For the designer, the name of a card or a lead with its printed number, as in `safe.1 [12.1]`."""
        card, dot, position = name.partition(".")
        return with_number(name, self.printed(card) + dot + position)

    def card_label(self, card: int) -> str:
        return self.label(self.card_name(card))

    def number(self, card: int) -> str:
        return str(self.numbers[self.card_name(card)])

    def typed(self, move: Action) -> str:
        """As players type it: a lead by its card's printed number."""
        return f"{self.number(move.origin)}.{move.position + 1}" if isinstance(move, Lead) else move.name

    def revealers(self, clue: str) -> list[int]:
        """The cards that reveal a clue, those of the finale included."""
        return [part.index for part in self.machine.clues[clue].parts if isinstance(part, Flag)]

    @cached_property
    def right_choices(self) -> list[int | None]:
        """For each question, the place of its answer among its options, if it has any."""
        mystery, choices = self.deduction and self.deduction.mystery, list[int | None]()
        for name, asked in self.model.questions.items():
            if mystery and asked.options is True:
                choices.append(mystery.finds[name][0].value(mystery.truth))
            else:
                truths = mystery.true_names(name) if mystery else ()
                choices.append(asked.place_among_options(asked.answer or ", ".join(truths)))
        return choices

    def terms(self, card: int) -> list[Term]:
        """What the mechanics have to say of a card."""
        return [term for mechanic in MECHANICS for term in mechanic.card_terms(self.written_card(card))]

    def written_card(self, card: int) -> Card:
        return self.model.cards[self.card_name(card)]

    def card_type(self, card: int) -> CardType | None:
        key = self.model.type_of(self.written_card(card))
        return None if key is None else self.model.types[key]

    def written_lead(self, lead: Lead) -> WrittenLead:
        return self.written_card(lead.origin).placed_leads[lead.position]

    def shown(self, lead: Lead) -> int | None:
        """The card that players show to follow it, if any."""
        return self.card_named(self.written_lead(lead).show or "")

    @property
    def has_hidden_leads(self) -> bool:
        return not self.mechanics.isdisjoint(("codes", "showing"))

    @cached_property
    def card_named(self) -> Callable[[str], int | None]:
        return Names("card", self.model.cards).index

    def card_trail(self, card: int) -> Trail:
        return "cards", self.card_name(card)

    def card_words(self, card: int) -> str:
        title = self.written_card(card).title
        return f"card {self.card_label(card)}" + (f" ({quoted(plain(title), 40)})" if title else "")

    def lead_words(self, lead: Lead) -> str:
        written = self.written_lead(lead)
        return quoted(plain(written.label) or written.how_to_find(self.label))

    def move_words(self, move: Action) -> str:
        """A lead by its label and name, and any other move as it is typed."""
        return f"{self.lead_words(move)} ({self.label(move.name)})" if isinstance(move, Lead) else move.name

    def condition_words(
        self, condition: Condition, name_card: Callable[[str], str] | None = None, *, inside: bool = False
    ) -> str:
        """For the designer. `name_card` is given the id of each card. `inside` brackets a condition of many parts."""
        name_card = name_card or self.label
        machine, words_of = self.machine, partial(self.condition_words, name_card=name_card)
        match condition:
            case Flag(index):
                flag = Subject(machine.flags[index])
                return f"card {name_card(flag.name)}" if flag.sort == "card" else flag.replace(":", " ")
            case Not(part):
                return f"not {words_of(part, inside=True)}"
            case Compare(index, sign, number):
                counter = machine.counters[index]
                value = counter.values[number].partition(":")[2] if counter.values else number
                return f"`{counter.subject.rpartition(':')[2]} {sign} {value}`"
            case During(sign=sign, moment=moment):
                return f"`time {sign} {moment}`"
            case Settles():
                return "clues that leave one answer"
            case Exactly(count, counted):
                return f"exactly {count} of ({', '.join(words_of(each, inside=True) for each in counted)})"
            case AtLeast(subject=str(subject)):
                named = Subject(subject)
                return f"card {name_card(named.name)}" if named.sort == "card" else f"`{named.name}`"
        assert isinstance(condition, AtLeast)
        parts = [words_of(part, inside=len(condition.parts) > 1 or inside) for part in condition.parts]
        if not condition.is_all and condition.count != 1:
            return f"at least {condition.count} of ({', '.join(parts)})"
        words = listed(parts, "and" if condition.is_all else "or")
        return f"({words})" if inside and len(parts) > 1 else words
