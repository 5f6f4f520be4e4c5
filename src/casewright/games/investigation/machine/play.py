"""The interpreter, which is the statement of the rules of play. Every play that a prover finds is replayed here."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from casewright.games.bits import members
from casewright.games.investigation.machine.conditions import ALWAYS, State
from casewright.games.investigation.machine.model import (
    Action,
    Add,
    Clause,
    Effect,
    Either,
    Lead,
    Machine,
    Put,
    Question,
    Raise,
    Take,
    simple_effects,
    taken,
)
from casewright.games.investigation.machine.reach import depth_first


class IllegalMove(ValueError):
    pass


class Turn(NamedTuple):
    """What one move did. The first turn of a play has no move: it is the opening, or the state to go on from."""

    move: Action | None
    read: tuple[int, ...]
    after: State


class Play(NamedTuple):
    turns: tuple[Turn, ...]

    @property
    def moves(self) -> list[Action]:
        return [turn.move for turn in self.turns if turn.move]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(move.name for move in self.moves)

    @property
    def leads(self) -> list[Lead]:
        return [turn.move for turn in self.turns if isinstance(turn.move, Lead)]

    @property
    def read(self) -> list[int]:
        return [card for turn in self.turns for card in turn.read]

    @property
    def end(self) -> State:
        return self.turns[-1].after

    @property
    def finish(self) -> int:
        return self.end.now

    def time_of(self, lead: Lead) -> int:
        """The space on which a lead of this play is followed."""
        return next(turn.after.now - lead.cost for turn in self.turns if turn.move is lead)


def opening(machine: Machine) -> Turn:
    read: list[int] = []
    blank = State(0, 0, tuple(counter.start for counter in machine.counters))
    after = do(machine, blank, (Take(machine.start),), read)
    return Turn(None, tuple(read), after)


def is_legal(state: State, move: Action) -> bool:
    set_flags, clear_flags, spaces, rest = move.sieve
    if state.flags & set_flags != set_flags or state.flags & clear_flags or not spaces >> state.now & 1:
        return False
    return rest is ALWAYS or rest.holds(state)


def obstacle(state: State, move: Action) -> Clause | None:
    """The part of a move's guard that shuts it, if any does. What is final comes first."""
    return next((clause for clause in move.guard if not clause.condition.holds(state)), None)


def take(machine: Machine, state: State, move: Action) -> Turn:
    if not is_legal(state, move):
        raise IllegalMove(f"{move.name} cannot be played at {machine.clock.time(state.now)}")
    read: list[int] = []
    after = make(machine, state, move, read)
    return Turn(move, tuple(read), after)


def make(machine: Machine, state: State, move: Action, read: list[int]) -> State:
    """Makes a legal move: its effects, then on each space that it passes the event and the cards that lie there."""
    then = state.now + move.cost
    state = do(machine, state, move.effects, read) if move.effects else state
    for space in range(state.now + 1, then + 1):
        if space in machine.events:
            state = State(space, state.flags, state.counters, state.laid)
            state = do(machine, state, (Take(machine.events[space]),), read)
        if state.laid:
            state = _arrive(machine, state, space, read)
    return State(then, state.flags, state.counters, state.laid)


def _arrive(machine: Machine, state: State, space: int, read: list[int]) -> State:
    for index in [card for due, card in state.laid if due == space]:
        state = State(space, state.flags, state.counters, tuple(each for each in state.laid if each[1] != index))
        card = machine.cards[index]
        if card.gone is None or not state.flags >> card.gone & 1:
            read.append(index)
            state = do(machine, state, card.effects, read)
    return state


def is_in_deck(machine: Machine, flags: int, index: int) -> bool:
    """A card is in the deck until it is read, laid or gone."""
    card = machine.cards[index]
    if flags >> index & 1 or (card.laid is not None and flags >> card.laid & 1):
        return False
    return card.gone is None or not flags >> card.gone & 1


def do(machine: Machine, state: State, effects: Sequence[Effect], read: list[int]) -> State:
    """Does effects in order, and those of a card that is read before the next: draws go depth first."""
    now, flags, counters, laid = state
    waiting = list(reversed(effects))
    while waiting:
        effect = waiting.pop()
        if type(effect) is Raise:
            flags |= 1 << effect.flag
        elif type(effect) is Take and is_in_deck(machine, flags, effect.card):
            card = machine.cards[effect.card]
            if effect.delay and card.laid is not None:
                flags |= 1 << card.laid
                laid += ((now + effect.delay, effect.card),)
            else:
                read.append(effect.card)
                waiting += reversed(card.effects)
        elif type(effect) is Either:
            holds = effect.condition.holds(State(now, flags, counters, laid))
            waiting += reversed(effect.then if holds else effect.otherwise)
        elif type(effect) is Add:
            counters = _with(counters, effect.counter, max(0, counters[effect.counter] + effect.amount))
        elif type(effect) is Put:
            counters = _with(counters, effect.counter, effect.value)
    return State(now, flags, counters, laid)


def _with(counters: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*counters[:index], value, *counters[index + 1 :])


def is_over(machine: Machine, state: State) -> bool:
    """Whether no move is left, so that the players must stop."""
    return state.now >= machine.clock.last or (machine.ended is not None and bool(state.flags >> machine.ended & 1))


def wrong_guess(machine: Machine, state: State) -> list[Turn]:
    """The waits that it costs, or as many of them as play lasts."""
    turns: list[Turn] = []
    while machine.wait and len(turns) < machine.wrong_guess and not is_over(machine, state):
        turns.append(take(machine, state, machine.wait))
        state = turns[-1].after
    return turns


def ending(machine: Machine, state: State, choices: Sequence[int | None]) -> tuple[int, ...]:
    """The cards of the finale that are read if play ends here, and players choose these options of the questions."""
    endings = zip((question.endings for question in machine.questions), choices, strict=True)
    chosen = (cards.get(choice, cards.get(None)) for cards, choice in endings)
    return read_last(machine, state, (*machine.finale, *(card for card in chosen if card is not None)))


def every_ending(machine: Machine, state: State) -> tuple[int, ...]:
    """The cards of the finale that some answers read if play ends here."""
    return read_last(machine, state, machine.endings)


def read_last(machine: Machine, state: State, cards: Sequence[int]) -> tuple[int, ...]:
    """With all that they draw. They are no evidence: every test sees just `state`."""

    def drawn_by(card: int) -> list[int]:
        effects = simple_effects(machine.cards[card].effects)
        return taken(effect for effect, tests in effects if all(test.holds(state) for test in tests))

    return depth_first(cards, drawn_by)


def answered(machine: Machine, state: State) -> list[Question]:
    """The questions that are answered if play ends here."""
    return [question for question in machine.questions if question.needs.holds(state)]


def score(machine: Machine, state: State) -> int:
    return sum(question.points for question in answered(machine, state))


def is_solved(machine: Machine, state: State) -> bool:
    return machine.solution.holds(state)


def named(machine: Machine, state: State, name: str) -> Action | None:
    """The move of this name. Of several, such as journeys to one place, it is the one that can be made, if any can."""
    moves = [action for action in machine.actions if action.name == name]
    return next((move for move in moves if is_legal(state, move)), moves[0] if moves else None)


def replay(machine: Machine, names: Iterable[str], first: Turn | None = None) -> Play:
    """A play from its moves as they are written. Raises `IllegalMove`."""
    turns = [first or opening(machine)]
    for name in names:
        move = named(machine, turns[-1].after, name)
        if move is None:
            raise IllegalMove(f"there is no move {name}")
        turns.append(take(machine, turns[-1].after, move))
    return Play(tuple(turns))


class MoveFinder:
    """Tests the guards of some actions side by side: a set of actions is an int, one bit an action."""

    def __init__(self, actions: Sequence[Action]) -> None:
        self.actions = actions
        self._needing: dict[int, int] = {}
        self._forbidding: dict[int, int] = {}
        self._by_spaces: dict[int, int] = {}
        self._with_more_to_test = 0
        for index, action in enumerate(actions):
            set_flags, clear_flags, spaces, rest = action.sieve
            for flags, table in ((set_flags, self._needing), (clear_flags, self._forbidding)):
                for flag in members(flags):
                    table[flag] = table.get(flag, 0) | 1 << index
            self._by_spaces[spaces] = self._by_spaces.get(spaces, 0) | 1 << index
            if rest is not ALWAYS:
                self._with_more_to_test |= 1 << index
        self._bytes = max([*self._needing, *self._forbidding], default=0) // 8 + 1
        self._tested_flags = (1 << 8 * self._bytes) - 1
        self._shut_by = [dict[int, int]() for _ in range(self._bytes)]
        self._timely = cache(self._timely_on)

    def legal_bits(self, state: State) -> int:
        shut = 0
        for position, byte in enumerate((state.flags & self._tested_flags).to_bytes(self._bytes, "little")):
            known = self._shut_by[position]
            if byte not in known:
                known[byte] = self._shut_by_byte(position, byte)
            shut |= known[byte]
        found: int = self._timely(state.now) & ~shut
        for index in members(found & self._with_more_to_test):
            if not self.actions[index].sieve.rest.holds(state):
                found ^= 1 << index
        return found

    def _timely_on(self, space: int) -> int:
        return sum(actions for spaces, actions in self._by_spaces.items() if spaces >> space & 1)

    def _shut_by_byte(self, position: int, byte: int) -> int:
        shut = 0
        for bit in range(8):
            table = self._forbidding if byte >> bit & 1 else self._needing
            shut |= table.get(8 * position + bit, 0)
        return shut
