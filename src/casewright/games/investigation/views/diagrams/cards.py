"""A card as a box in a diagram, and the draws that leave it."""

from collections.abc import Iterator
from typing import NamedTuple

from casewright.games.investigation.machine.conditions import Not
from casewright.games.investigation.machine.effects import Take, simple_effects
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.diagrams.terms import delay_words
from casewright.render.diagrams import Line, Look, Node
from casewright.source.names import number_of

CARD = Look("card")
CLUE_CARD = Look("reveals a clue", "gold")
START = Look("start", "dark")
EVENT = Look("event", "blue", shape="hexagon")
ENDING = Look("ends play", "amber", "bold")
FINALE = Look("finale", line="double")
UNREACHABLE = Look("unreachable", "red", "dashed")
UNSETTLED = Look("undecided", "amber", "dotted")


class DrawInWords(NamedTuple):
    card: int
    condition: str
    delay: str
    """Both in words, or empty."""

    @property
    def terms(self) -> str:
        return " · ".join(filter(None, (self.condition, self.delay)))


def draws(labels: Labels, card: int) -> list[DrawInWords]:
    found = []
    for effect, conditions in simple_effects(labels.machine.cards[card].effects):
        if isinstance(effect, Take):
            tests = (
                f"unless {labels.condition_words(each.part)}"
                if isinstance(each, Not)
                else f"if {labels.condition_words(each)}"
                for each in conditions
            )
            delay = delay_words(effect.delay * labels.clock.step) if effect.delay else ""
            found.append(DrawInWords(effect.card, ", ".join(tests), delay))
    return list(dict.fromkeys(found))


def card_node(labels: Labels, card: int, *, is_brief: bool = False) -> Node:
    """A brief one leaves out what the card reveals and does."""
    look, subject = _look(labels, card), labels.card_id(card)
    lines = [*_identity(labels, card), *(Line(f"at {time}", "blue") for time in labels.event_times.get(card, ()))]
    if not is_brief:
        if clues := ", ".join(labels.clues(card)):
            lines.append(Line(f"clues: {clues}" if lines and lines[0].tone is None else clues))
        lines += labels.effects(card)
    if look == START:
        # Coloured ink cannot be read on its dark fill.
        lines = [Line(line.text) for line in lines]
    lines += labels.flags(subject)
    return Node(subject, labels.card_title(card), look, labels.number(card), tuple(lines), is_last=look == FINALE)


def _identity(labels: Labels, card: int) -> Iterator[Line]:
    name, document = labels.case.card_name(card), labels.case.written_card(card).document
    if sort := " · ".join(filter(None, (labels.type_name(card), document.style if document else ""))):
        yield Line(sort)
    if not number_of(name):
        yield Line(f"id: {name}")


def _look(labels: Labels, card: int) -> Look:
    written = labels.case.written_card(card)
    if labels.is_impossible(labels.card_id(card)):
        return UNREACHABLE
    if labels.is_undecided(labels.card_id(card)):
        return UNSETTLED
    if card == labels.machine.start:
        return START
    if card in labels.finale:
        return FINALE
    if card in labels.event_times:
        return EVENT
    if written.ends:
        return ENDING
    return CLUE_CARD if written.reveals else CARD
