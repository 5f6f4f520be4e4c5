"""The rules of play. Every play that the prover finds is replayed here before it is believed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from casewright.games.bits import as_bits
from casewright.games.investigation.core.needs import holds
from casewright.games.investigation.core.plot import Lead, Plot, Question

Move: TypeAlias = Lead | None
"""None waits one space."""


class IllegalMove(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class State:
    now: int
    held: int
    """A bit for each card."""

    def has(self, card: int) -> bool:
        return bool(self.held >> card & 1)


@dataclass(frozen=True, slots=True)
class Turn:
    """What one move did. The first turn of a play is the opening, which has no move."""

    move: Move
    read: tuple[int, ...]
    after: State


def reading(draws: Sequence[Sequence[int]], cards: Sequence[int], held: int = 0) -> tuple[int, ...]:
    """Rule 2: the cards newly read on taking `cards`. Draws are read depth first, and no card twice."""
    read: dict[int, None] = {}
    waiting = list(reversed(cards))
    while waiting:
        card = waiting.pop()
        if card not in read and not held >> card & 1:
            read[card] = None
            waiting += reversed(draws[card])
    return tuple(read)


def opening(plot: Plot) -> Turn:
    """Rule 1: the start card is read on the first space."""
    read = reading(plot.draws, [plot.start])
    return Turn(None, read, State(0, as_bits(read)))


def is_over(plot: Plot, state: State) -> bool:
    """Rule 6: play ends on the last space."""
    return state.now >= plot.last


def is_open(plot: Plot, state: State, lead: Lead) -> bool:
    """Rule 3: only the current space counts against the window."""
    return (
        state.has(lead.origin)
        and lead.opens <= state.now
        and (lead.until is None or state.now <= lead.until)
        and state.now + lead.cost <= plot.last
        and not is_over(plot, state)
        and holds(lead.requires, state.held)
    )


def is_legal(plot: Plot, state: State, move: Move) -> bool:
    """Rule 4: follow an open lead to a card not yet held, or wait."""
    if move is None:
        return plot.is_timed and not is_over(plot, state)
    return is_open(plot, state, move) and not state.has(move.target)


def take(plot: Plot, state: State, move: Move) -> Turn:
    """Rule 5: the lead's card comes first, then the event of each space reached or jumped over."""
    if not is_legal(plot, state, move):
        raise IllegalMove(f"{move_name(move)} cannot be played at {plot.clock(state.now)}")
    then = state.now + (move.cost if move else 1)
    events = [plot.events[space] for space in range(state.now + 1, then + 1) if space in plot.events]
    read = reading(plot.draws, [move.target, *events] if move else events, state.held)
    return Turn(move, read, State(then, state.held | as_bits(read)))


def replay(plot: Plot, moves: Iterable[Move], start: State | None = None) -> list[Turn]:
    """The turns of a play, from the opening or from a state. Raises `IllegalMove`."""
    turns = [Turn(None, (), start) if start else opening(plot)]
    for move in moves:
        turns.append(take(plot, turns[-1].after, move))
    return turns


def answered(plot: Plot, state: State) -> list[Question]:
    """Rule 7: a question is answered when its `needs` holds."""
    return [question for question in plot.questions if holds(question.needs, state.held)]


def score(plot: Plot, state: State) -> int:
    return sum(question.points for question in answered(plot, state))


def is_solved(plot: Plot, state: State) -> bool:
    return holds(plot.solution, state.held)


def move_name(move: Move) -> str:
    return move.name if move else "wait"
