"""Puts plays and dead ends into the story's own terms."""

from collections.abc import Iterable

from casewright.findings.wording import counted, listed
from casewright.games.bits import as_bits
from casewright.games.investigation.core.needs import AllOf, Need, holds, reason
from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.core.prover import Play
from casewright.games.investigation.core.story import Story

_LONGEST_ROUTE = 12


def route_words(story: Story, found: Play, need: Need) -> str:
    """The cards by which a play comes to meet a need, as in "3 → 7 → 12"."""
    plot = story.plot
    before: dict[int, list[int]] = {}
    for turn in found.turns:
        if turn.move:
            before[turn.move.target] = reason(turn.move.needs, turn.after.held & ~as_bits(turn.read))
        for card in turn.read:
            before.setdefault(card, [])
            for drawn in plot.draws[card]:
                before.setdefault(drawn, [card])
    passed: set[int] = set()
    todo = reason(need, found.end.held)
    while todo:
        if (card := todo.pop()) not in passed:
            passed.add(card)
            todo += before[card]
    events = {card: space for space, card in reversed(list(plot.events.items()))}
    stops = [
        f"{plot.cards[card]} (the {plot.clock(events[card])} event)"
        if card in events and not before[card] and card != plot.start
        else plot.cards[card]
        for turn in found.turns
        for card in turn.read
        if card in passed
    ]
    return " → ".join(_shortened(stops))


def moves_words(story: Story, found: Play) -> str:
    """A play as a sentence, as in "follow “Ask the cook” (3.1), then wait until 9:00"."""
    steps: list[str] = []
    for turn, following in zip(found.turns[1:], [*found.moves[1:], True], strict=False):
        if turn.move:
            steps.append(f"follow {story.lead_words(turn.move)} ({turn.move.name})")
        elif following:
            steps.append(f"wait until {story.plot.clock(turn.after.now)}")
    return ", then ".join(_shortened(steps)) or "read the opening cards"


def missing_part(need: Need, readable: int) -> Need:
    """The part of a need that no card within reach meets."""
    if not isinstance(need, AllOf):
        return need
    parts = tuple(missing_part(part, readable) for part in need.parts if not holds(part, readable))
    return parts[0] if len(parts) == 1 else AllOf(parts)


def minutes_words(story: Story, spaces: int) -> str:
    return counted(spaces * story.plot.step, "minute")


def leads_words(story: Story, leads: Iterable[Lead]) -> str:
    return listed([f"{story.lead_words(lead)} ({lead.name})" for lead in leads], most=5)


def _shortened(steps: list[str]) -> list[str]:
    half = _LONGEST_ROUTE // 2
    return steps if len(steps) <= _LONGEST_ROUTE else [*steps[:half], "…", *steps[-half:]]
