"""Cuts a machine down to what can matter to one goal.

Each flag and counter may be wanted higher or lower. A move is kept only if it can push something the wanted way. So
whatever play reaches the goal still does when the other moves give way to waiting.

A slice may also be an abstraction, which leaves out some tests, and with them the moves that only those need. It allows
every play, and some more.
"""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import NamedTuple, TypeAlias

from casewright.findings.finding import Subject
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    During,
    Flag,
    all_of,
    atoms,
    conjuncts,
    sieve,
)
from casewright.games.investigation.machine.model import (
    Action,
    Add,
    Clause,
    Effect,
    Either,
    Lead,
    Machine,
    Raise,
    Reason,
    Simple,
    Take,
    simple_effects,
)
from casewright.games.investigation.machine.reach import can_end_by_waiting
from casewright.games.investigation.prover.goals import Goal, with_probe
from casewright.games.investigation.prover.relaxed.relaxation import Relaxation


class Test(NamedTuple):
    """A part of a move's guard."""

    move: Action
    condition: Condition


Detail: TypeAlias = Test | int
"""What an abstraction may leave out. An int is a card, and stands for the conditions of its draws."""

GUESS = AtLeast(0, ())
"""In place of the condition of a draw that may go either way. It is known by its identity."""

_BOTH = (True, False)
_WORTH_TRYING = Reason("worth_trying", "")


class _Want(NamedTuple):
    sort: str
    """`flag` or `counter`."""
    number: int
    is_higher: bool


@dataclass(frozen=True)
class Slice:
    machine: Machine
    goal: Goal
    """It has a `by`, and says by its `test` what is to be followed and read."""
    originals: dict[Action, Action]
    left_out: set[Detail]
    """A test that is left out is still in its guard, and whoever encodes the slice must pass over it."""

    @cached_property
    def loose(self) -> set[Action]:
        """The moves of the whole machine that have lost a test."""
        return {detail.move for detail in self.left_out if isinstance(detail, Test)}


class Slicer:
    def __init__(self, machine: Machine, relaxation: Relaxation) -> None:
        self.machine, self.relaxation = machine, relaxation
        effects = [effect for card in machine.cards for effect, _ in simple_effects(card.effects)]
        self._gained = {effect.counter for effect in effects if isinstance(effect, Add)}
        self._clamped = {effect.counter for effect in effects if isinstance(effect, Add) and effect.amount < 0}
        self._details: dict[Hashable, dict[Detail, list[_Want]]] = defaultdict(dict)
        """By move or want: the details that it depends on, and what those look at."""
        for action in machine.actions:
            for part in conjuncts(action.open if isinstance(action, Lead) else action.legal):
                self._details[action][Test(action, part)] = list(_wants([part]))
        self._causes: dict[Hashable, list[Hashable]] = defaultdict(list)
        for cause, result in (*self._card_influences(), *self._move_influences()):
            self._causes[result].append(cause)
        # A long move may carry the investigator past an ending that waiting would stop at.
        self._always = machine.actions if can_end_by_waiting(machine) else [each for each in [machine.wait] if each]

    @cached_property
    def details(self) -> set[Detail]:
        """All that can be left out: every test of what cards do, but for draws that are past."""
        return {
            detail
            for details in self._details.values()
            for detail, wants in details.items()
            if any(want.sort == "flag" or want.number in self._gained for want in wants)
            and not (isinstance(detail, int) and self.relaxation.state.has_read(detail))
        }

    def slice(self, goal: Goal, optional: Container[Detail] = ()) -> Slice:
        """The `optional` details are left out, but for a guard's tests of flags that matter anyway."""
        machine, last = self.machine, self.machine.clock.last if self.machine.wait else 0
        spaces = sieve(goal.test).spaces & machine.clock.between(0, last if goal.by is None else min(goal.by, last))
        by, opens = spaces.bit_length() - 1, self.relaxation.openings
        out_of_reach = (lead for lead in machine.leads if opens.get(lead, inf) + lead.cost > by)
        matters = self._what_matters(replace(goal, avoids=goal.avoids.union(out_of_reach)), optional)
        left_out = {
            detail
            for result in matters
            for detail, wants in self._details[result].items()
            if detail in optional
            and (isinstance(detail, int) or any(want.sort == "counter" or want not in matters for want in wants))
        }
        wanted = {(want.sort, want.number) for want in matters if isinstance(want, _Want)}
        cards = tuple(
            replace(card, effects=_kept(card.effects, wanted, is_guessed=index in left_out))
            if ("flag", index) in wanted
            else replace(card, effects=(Raise(index),))
            for index, card in enumerate(machine.cards)
        )
        originals = {self._narrowed(action, goal, wanted): action for action in machine.actions if action in matters}
        events = {space: card for space, card in machine.events.items() if ("flag", card) in wanted}
        flags = (*machine.flags, Subject("followed"))
        sliced = replace(machine, cards=cards, flags=flags, actions=tuple(originals), events=events)
        tests = [goal.test, Flag(len(machine.flags))] if goal.follows else [goal.test]
        if goal.reads:
            sliced, flag = with_probe(sliced, goal.reads)
            tests.append(Flag(flag))
        return Slice(sliced, replace(goal, test=all_of(tests), by=by, follows=None, reads=None), originals, left_out)

    def _narrowed(self, action: Action, goal: Goal, wanted: set[tuple[str, int]]) -> Action:
        if not isinstance(action, Lead):
            return action
        earliest, effects = self.relaxation.openings[action], _kept(action.effects, wanted)
        if action is goal.follows:
            earliest, effects = max(earliest, goal.follows_after), (*effects, Raise(len(self.machine.flags)))
        timely = Clause(During(self.machine.clock.between(earliest, self.machine.clock.last)), _WORTH_TRYING)
        return replace(action, guard=(*action.guard, timely), effects=effects)

    def _what_matters(self, goal: Goal, optional: Container[Detail]) -> set[Hashable]:
        todo: list[Hashable] = [*self._always, *_wants([goal.test, *(prize for prize, _ in goal.prizes)])]
        if goal.follows:
            todo += [goal.follows, *_exactly(goal.follows.target)]
        if goal.reads:
            todo += [*_exactly(goal.reads.card), *_wants([goal.reads.test])]
        matters: set[Hashable] = set()
        while todo:
            if (result := todo.pop()) not in matters and result not in goal.avoids:
                matters.add(result)
                todo += self._causes[result]
                for detail, wants in self._details[result].items():
                    todo += () if detail in optional else wants
        return matters

    def _card_influences(self) -> Iterator[tuple[Hashable, Hashable]]:
        for index, card in enumerate(self.machine.cards):
            for is_higher in _BOTH:
                want = _Want("flag", index, is_higher)
                if card.gone is not None:
                    yield _Want("flag", card.gone, not is_higher), want
                if card.laid is not None:
                    # Laying a card both brings it and holds it back.
                    yield _Want("flag", index, not is_higher), want
                    yield want, _Want("flag", card.laid, is_higher)
            for effect, conditions in simple_effects(card.effects):
                for want, should_happen in self._served_by(effect, may_be_clamped=True):
                    # A draw's test is made when its card is read, so that must not move at all.
                    causes = _exactly(index) if conditions else [_Want("flag", index, should_happen)]
                    yield from ((cause, want) for cause in causes)
                    if conditions:
                        self._details[want].setdefault(index, []).extend(_wants(conditions, should_happen))

    def _move_influences(self) -> Iterator[tuple[Hashable, Hashable]]:
        for action in self.machine.actions:
            unread = _Want("flag", action.target, False) if isinstance(action, Lead) else None
            if isinstance(action, Lead):
                yield _Want("flag", action.target, True), action
            for effect, conditions in simple_effects(action.effects):
                if isinstance(effect, Add) and effect.amount < 0:
                    # A price is never more than there is, even in an abstraction that leaves out the test of that.
                    yield _Want("counter", effect.counter, True), _Want("counter", effect.counter, False)
                for want, should_happen in self._served_by(effect, may_be_clamped=False):
                    yield from ((cause, want) for cause in _wants(conditions, should_happen))
                    if should_happen:
                        yield action, want
                    # A lead cannot be followed for its price alone once its card has come another way.
                    if should_happen and unread and not isinstance(effect, Take):
                        yield unread, want

    def _served_by(self, effect: Simple, *, may_be_clamped: bool) -> Iterator[tuple[_Want, bool]]:
        """Each want that an effect bears on, and whether it is served by its happening or by its not doing so."""
        for is_higher in _BOTH:
            if isinstance(effect, Take | Raise):
                yield _Want("flag", effect.card if isinstance(effect, Take) else effect.flag, is_higher), is_higher
            elif isinstance(effect, Add) and not (may_be_clamped and effect.counter in self._clamped):
                yield _Want("counter", effect.counter, is_higher), is_higher == (effect.amount > 0)
            else:
                yield from ((_Want("counter", effect.counter, is_higher), either) for either in _BOTH)


def _exactly(card: int) -> list[_Want]:
    return [_Want("flag", card, is_higher) for is_higher in _BOTH]


def _wants(conditions: Iterable[Condition], should_hold: bool = True) -> Iterator[_Want]:
    for test, helps in (each for condition in conditions for each in atoms(condition, should_hold)):
        if isinstance(test, Flag):
            yield _Want("flag", test.index, helps)
        elif isinstance(test, Compare):
            directions = _BOTH if test.sign in ("=", "!=") else [test.sign.startswith(">") == helps]
            yield from (_Want("counter", test.counter, is_higher) for is_higher in directions)


def _kept(effects: Iterable[Effect], wanted: set[tuple[str, int]], *, is_guessed: bool = False) -> tuple[Effect, ...]:
    kept: list[Effect] = []
    for effect in effects:
        if isinstance(effect, Either):
            then, otherwise = (_kept(each, wanted, is_guessed=is_guessed) for each in (effect.then, effect.otherwise))
            if then or otherwise:
                kept.append(Either(GUESS if is_guessed else effect.condition, then, otherwise))
        elif isinstance(effect, Take | Raise):
            if ("flag", effect.card if isinstance(effect, Take) else effect.flag) in wanted:
                kept.append(effect)
        elif ("counter", effect.counter) in wanted:
            kept.append(effect)
    return tuple(kept)
