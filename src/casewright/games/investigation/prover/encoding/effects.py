"""The effects that may happen, each with its literal and its tick, and the conditions that hold at an instant."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations
from typing import NamedTuple

from casewright.games.bits import ranges
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    During,
    Exactly,
    Flag,
    Not,
    Reaches,
    State,
    all_of,
    conjuncts,
)
from casewright.games.investigation.machine.model import (
    Add,
    Effect,
    Either,
    Machine,
    Raise,
    Take,
    simple_effects,
    taken,
)
from casewright.games.investigation.machine.reach import brought_by
from casewright.games.investigation.prover.cpsat import FALSE, TRUE, Affine, Literal, Model, constant, terms_of
from casewright.games.investigation.prover.slicing import GUESS

_DEEPEST = 40


class Instant(NamedTuple):
    space: Affine
    tick: Affine | None
    """That of the last thing that happened. None is the end of play, which sees everything."""
    comes: Literal = TRUE
    """Whether the play gets to it."""


class Change(NamedTuple):
    happens: Literal
    tick: Affine
    amount: Affine | None = None
    """What it adds to its counter."""


class History:
    """What has happened by some instant. Every change must have been entered before the first test is made."""

    def __init__(self, model: Model, start: State, soonest: Callable[[Compare], int]) -> None:
        """`soonest` gives a space before which a comparison holds in no play."""
        self.model, self.start, self._soonest = model, start, soonest
        self.flags: dict[int, list[Change]] = defaultdict(list)
        self.counters: dict[int, list[Change]] = defaultdict(list)
        self.positions: dict[int, Callable[[int, Instant], Literal]] = {}
        """For a counter that journeys set: whether it has a value at an instant."""
        self.compared: set[int] = set()
        """The variables of the ticks whose order matters."""
        self.seen_low: list[tuple[Compare, list[Literal]]] = []
        """Each test that a count is at most some number, with the literals that hold if it is made and passed."""

    def require(self, condition: Condition, at: Instant, when: Literal) -> None:
        """As `holds`, but one way only, which takes fewer variables."""
        model = self.model
        for part in conjuncts(condition):
            if isinstance(part, Flag) and at.tick and len(changes := self._raisings(part)) == 1:
                model.some([changes[0].happens], [when])
                self.order(changes[0].tick, at.tick, [when])
            elif isinstance(part, Not) and isinstance(part.part, Flag) and at.tick and self._raisings(part.part):
                for change in self._raisings(part.part):
                    self.order(at.tick.plus(1), change.tick, [when, change.happens])
            else:
                model.some([self.holds(part, at)], [when])

    def holds(self, condition: Condition, at: Instant) -> Literal:
        model = self.model
        match condition:
            case Flag(index) if self.start.flags >> index & 1:
                return TRUE
            case Flag(index):
                return model.any_of(self._is_seen(change, at) for change in self.flags[index])
            case Not(part):
                return ~self.holds(part, at)
            case AtLeast(count, parts):
                literals = [self.holds(part, at) for part in parts]
                if count in (1, len(parts)):
                    return model.any_of(literals) if count == 1 else model.all_of(literals)
                return ~model.is_at_most(((literal, 1) for literal in literals), count - 1)
            case Exactly(count, parts):
                return self._is_within([(self.holds(part, at), 1) for part in parts], count, count)
            case Reaches(card, draws):
                read: dict[int | None, Literal] = defaultdict(lambda: FALSE, {None: TRUE})
                for drawer, drawn, test in draws * condition.passes:
                    read[drawn] = model.any_of((read[drawn], model.all_of((read[drawer], self.holds(test, at)))))
                return read[card]
            case During(spaces):
                space = terms_of(at.space)
                return model.any_of(self._is_within(space, first, last) for first, last in ranges(spaces))
            case Compare():
                return self._compares(condition, at)
        raise AssertionError(condition)

    def count(self, counter: int, at: Instant) -> list[tuple[int, int]]:
        """The value of a counter, as a sum."""
        model, terms = self.model, [(TRUE, self.start.counters[counter])]
        for change in self.counters[counter]:
            assert change.amount
            is_seen = self._is_seen(change, at)
            if not change.amount.factor:
                terms.append((is_seen, change.amount.offset))
            elif is_seen != FALSE:
                part = Affine(model.integer(model.bounds(change.amount)[0], 0))
                model.equal(part, change.amount, [is_seen])
                model.between(terms_of(part), 0, 0, [~is_seen])
                terms += terms_of(part)
        return terms

    def order(self, first: Affine, second: Affine, when: list[Literal]) -> None:
        self.note_compared(first, second)
        self.model.in_order(first, second, when)

    def note_compared(self, one: Affine, other: Affine) -> None:
        if one.variable != other.variable:
            self.compared |= {one.variable, other.variable}

    def _raisings(self, flag: Flag) -> list[Change]:
        return [] if self.start.flags >> flag.index & 1 else self.flags[flag.index]

    def _is_seen(self, change: Change, at: Instant) -> Literal:
        if at.tick is None:
            return change.happens
        self.note_compared(change.tick, at.tick)
        return self.model.all_of((change.happens, self.model.is_in_order(change.tick, at.tick)))

    def _compares(self, test: Compare, at: Instant) -> Literal:
        if test.counter in self.positions:
            is_there = self.positions[test.counter](test.number, at)
            return is_there if test.sign == "=" else ~is_there
        count = self.count(test.counter, at)
        most = Compare(test.counter, "<=", test.number - (test.sign in ("<", ">=")))
        is_late = self.model.is_in_order(constant(self._soonest(most)), at.space)
        is_low = self.model.all_of((is_late, self.model.is_at_most(count, most.number)))
        self.seen_low.append((most, [at.comes, is_low]))
        if test.sign in ("=", "!="):
            is_equal = self.model.all_of((is_low, ~self.model.is_at_most(count, test.number - 1)))
            return is_equal if test.sign == "=" else ~is_equal
        return is_low if test.sign.startswith("<") else ~is_low

    def _is_within(self, terms: list[tuple[int, int]], low: int, high: int) -> Literal:
        return self.model.all_of((~self.model.is_at_most(terms, low - 1), self.model.is_at_most(terms, high)))


@dataclass(frozen=True)
class Ticks:
    """Each space has the same run of ticks: its event, the cards laid on it, free leads, and one move that costs."""

    room: int
    """No fewer than all the effects that there are."""

    def at(self, space: Affine, phase: int) -> Affine:
        return space.times(6 * self.room).plus(phase * self.room)


EVENT, LAID, FREE, COSTLY, NEXT_SPACE = 0, 1, 3, 5, 6


@dataclass
class _Shared:
    """A card that can be read in more than one way has an instant of its own."""

    is_read: Literal
    space: Affine
    begins: Affine
    ends: Affine
    ways: list[Literal] = field(default_factory=list)


@dataclass
class _Laying:
    happens: Literal
    tick: Affine
    due: Affine


class Effects:
    """Enters effects in the order in which the interpreter does them."""

    def __init__(self, machine: Machine, history: History, finish: Affine, roots: list[int]) -> None:
        """`roots` has the card of each lead, event and start, as often as it is one."""
        self.machine, self.history, self.model, self.finish = machine, history, history.model, finish
        laid = [card for _, card in history.start.laid]
        cards = [machine.cards[card] for card in brought_by(machine, [*roots, *laid])]
        self._ways_in = Counter([*roots, *(drawn for card in cards for drawn in taken(card.effects))])
        scripts = [*(card.effects for card in cards), *(lead.effects for lead in machine.leads)]
        self.ticks = Ticks(sum(2 + len(list(simple_effects(script))) for script in scripts) + 2)
        self._shared: dict[int, _Shared] = {}
        self._unwalked: list[int] = []
        self._layings: dict[int, list[_Laying]] = defaultdict(list)
        self._tests: list[Callable[[], None]] = []
        for order, (due, card) in enumerate(history.start.laid):
            self._layings[card].append(_Laying(TRUE, constant(order - len(laid)), constant(due)))
            self._card(card)

    def do(self, effects: Iterable[Effect], when: Literal, space: Affine, tick: Affine, depth: int = 0) -> Affine:
        """Enters effects that happen after `tick`, and gives the tick of the last."""
        model, history = self.model, self.history
        for effect in effects:
            if isinstance(effect, Either):
                holds = model.boolean()
                if effect.condition is not GUESS:
                    self._tests.append(partial(self._define, holds, effect.condition, Instant(space, tick, when)))
                tick = self.do(effect.then, model.all_of((when, holds)), space, tick, depth)
                tick = self.do(effect.otherwise, model.all_of((when, ~holds)), space, tick, depth)
            elif isinstance(effect, Take):
                tick = self.take(effect, self._if_in_deck(effect.card, when, Instant(space, tick)), space, tick, depth)
            elif isinstance(effect, Raise):
                tick = tick.plus(1)
                history.flags[effect.flag].append(Change(when, tick))
            else:
                assert isinstance(effect, Add), "only a journey puts a counter to a value"
                amount = self._clamped(effect, when, Instant(space, tick))
                tick = tick.plus(1)
                history.counters[effect.counter].append(Change(when, tick, amount))
        return tick

    def take(self, take: Take, happens: Literal, space: Affine, tick: Affine, depth: int = 0) -> Affine:
        """Enters the reading or laying of a card that is known to be in the deck."""
        card = self.machine.cards[take.card]
        if take.delay and card.laid is not None:
            self.history.flags[card.laid].append(Change(happens, tick.plus(1)))
            due = space.plus(take.delay)
            if self.machine.has_loose_delays:
                soonest, latest = due, max(self.model.bounds(due)[1], self.model.bounds(self.finish)[1] + 1)
                due = Affine(self.model.integer(0, latest))
                self.model.in_order(soonest, due)
            self._layings[take.card].append(_Laying(happens, tick, due))
            self._card(take.card)
            return tick.plus(1)
        if self._ways_in[take.card] == 1 and take.card not in self._shared and depth < _DEEPEST:
            return self.do(card.effects, happens, space, tick, depth + 1)
        return self._read_shared(take.card, happens, space, tick)

    def close(self) -> None:
        """Called once all leads and events are entered. It adds what follows from them, and then makes the tests."""
        while self._unwalked:
            index = self._unwalked.pop()
            card = self._shared[index]
            last = self.do(self.machine.cards[index].effects, card.is_read, card.space, card.begins)
            self.model.equal(card.ends, last, [card.is_read])
        arrivals = [self._arrival(card, layings) for card, layings in self._layings.items()]
        for one, other in permutations(arrivals, 2):
            self._keep_in_order(one, other)
        for card in self._shared.values():
            self.model.between([(card.is_read, -1), *((way, 1) for way in card.ways)], 0, 0)
        for test in self._tests:
            test()

    def _card(self, index: int) -> _Shared:
        if index not in self._shared:
            space = Affine(self.model.integer(self.history.start.now, self.model.bounds(self.finish)[1]))
            begins, effects = self.new_tick(space, EVENT, NEXT_SPACE), self.machine.cards[index].effects
            size = len(list(simple_effects(effects)))
            ends = self.new_tick(space, EVENT, NEXT_SPACE) if taken(effects) else begins.plus(size)
            self._shared[index] = _Shared(self.model.boolean(), space, begins, ends)
            self._unwalked.append(index)
        return self._shared[index]

    def new_tick(self, space: Affine, first_phase: int, next_phase: int) -> Affine:
        """A tick somewhere in some phases of a space."""
        low, high = self.ticks.at(space, first_phase), self.ticks.at(space, next_phase).plus(-1)
        tick = Affine(self.model.integer(self.model.bounds(low)[0], self.model.bounds(high)[1]))
        self.model.in_order(low, tick)
        self.model.in_order(tick, high)
        return tick

    def _read_shared(self, index: int, happens: Literal, space: Affine, tick: Affine) -> Affine:
        card, model = self._card(index), self.model
        card.ways.append(happens)
        self.history.note_compared(card.begins, tick)
        model.equal(card.begins, tick, [happens])
        model.equal(card.space, space, [happens])
        if card.ends.variable == card.begins.variable:
            return tick.plus(card.ends.offset)
        after = Affine(model.integer(model.bounds(tick)[0], model.bounds(tick)[1] + self.ticks.room))
        self.history.note_compared(after, tick)
        model.equal(after, card.ends, [happens])
        model.equal(after, tick, [~happens])
        return after

    def _if_in_deck(self, index: int, when: Literal, at: Instant) -> Literal:
        card, is_sure = self.machine.cards[index], not self.history.start.has_read(index) and self._ways_in[index] == 1
        if is_sure and card.laid is None and card.gone is None:
            return when
        in_deck = all_of(Not(Flag(flag)) for flag in (index, card.laid, card.gone) if flag is not None)
        happens = self.model.boolean()
        self.model.some([when], [happens])
        self._tests.append(partial(self.history.require, in_deck, at, happens))
        self._tests.append(lambda: self.model.some([happens], [when, self.history.holds(in_deck, at)]))
        return happens

    def _arrival(self, index: int, layings: list[_Laying]) -> tuple[_Laying, Affine, Affine]:
        """The one laying of a card that comes due, and the ticks before and after it is taken up."""
        model, latest = self.model, max(self.model.bounds(each.due)[1] for each in layings)
        due = Affine(model.integer(0, latest))
        laid_at = Affine(model.integer(-len(self.history.start.laid), model.bounds(self.ticks.at(due, NEXT_SPACE))[1]))
        for laying in layings:
            self.history.note_compared(laid_at, laying.tick)
            model.equal(due, laying.due, [laying.happens])
            model.equal(laid_at, laying.tick, [laying.happens])
        comes = model.all_of((model.any_of(each.happens for each in layings), model.is_in_order(due, self.finish)))
        tick, gone, is_read = self.new_tick(due, LAID, FREE), self.machine.cards[index].gone, comes
        if gone is not None:
            is_gone = model.boolean()
            self._tests.append(partial(self._define, is_gone, Flag(gone), Instant(due, tick)))
            is_read = model.all_of((comes, ~is_gone))
        after = self._read_shared(index, is_read, due, tick)
        model.in_order(after.plus(1), self.ticks.at(due, FREE), [comes])
        return _Laying(comes, laid_at, due), tick, after

    def _keep_in_order(self, one: tuple[_Laying, Affine, Affine], other: tuple[_Laying, Affine, Affine]) -> None:
        """Cards that come due on one space are read in the order laid."""
        (first, _, first_ends), (second, second_begins, _), model = one, other, self.model
        is_laid_first, is_due_by_then = (
            model.is_in_order(first.tick, second.tick),
            model.is_in_order(first.due, second.due),
        )
        model.in_order(first_ends, second_begins, [first.happens, second.happens, is_laid_first, is_due_by_then])

    def _clamped(self, add: Add, when: Literal, at: Instant) -> Affine:
        """What is really added, since a counter stops at 0."""
        if add.amount >= 0:
            return constant(add.amount)
        amount = Affine(self.model.integer(add.amount, 0))

        def define() -> None:
            count = self.history.count(add.counter, at)
            runs_out = self.model.is_at_most(count, -add.amount - 1)
            self.model.equal(amount, constant(add.amount), [when, ~runs_out])
            self.model.between([*count, *terms_of(amount)], 0, 0, [when, runs_out])

        self._tests.append(define)
        return amount

    def _define(self, literal: Literal, condition: Condition, at: Instant) -> None:
        self.model.between([(literal, 1), (self.history.holds(condition, at), -1)], 0, 0)
