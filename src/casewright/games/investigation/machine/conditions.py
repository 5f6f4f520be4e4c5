"""What can be asked of a state of play."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple, TypeAlias

from casewright.source.times import Moment

COMPARE: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class State(NamedTuple):
    now: int
    """The investigator's space."""
    flags: int
    """A bit set. A card's own flag has the card's index, and is set once the card has been read."""
    counters: tuple[int, ...] = ()
    laid: tuple[tuple[int, int], ...] = ()
    """The space and the card of all that lies on the timeline, in the order laid."""

    def has_read(self, card: int) -> bool:
        return bool(self.flags >> card & 1)


@dataclass(frozen=True, slots=True)
class Flag:
    index: int

    def holds(self, state: State) -> bool:
        return bool(state.flags >> self.index & 1)


@dataclass(frozen=True, slots=True)
class Not:
    part: "Condition"

    def holds(self, state: State) -> bool:
        return not self.part.holds(state)


@dataclass(frozen=True, slots=True)
class AtLeast:
    """Covers `and`, where `count` is all of the parts, and `or`, where it is 1."""

    count: int
    parts: tuple["Condition", ...]
    subject: str | None = field(default=None, compare=False)
    """The one name that it was written as: `clue:key`, `card:7`, or `missing:kee` for one that points at nothing."""
    is_written_as_any: bool = field(default=False, compare=False)
    """With a single part, nothing else tells the card graph `any` from `all`."""

    @property
    def is_all(self) -> bool:
        return self.count == len(self.parts)

    def holds(self, state: State) -> bool:
        lacking = self.count
        spare = len(self.parts) - lacking
        for part in self.parts:
            if lacking <= 0 or spare < 0:
                break
            if part.holds(state):
                lacking -= 1
            else:
                spare -= 1
        return lacking <= 0


@dataclass(frozen=True, slots=True)
class Exactly:
    """A walk should visit its parts once. One that visits both of its bounds doubles its work at each nesting."""

    count: int
    parts: tuple["Condition", ...]

    @property
    def at_least(self) -> AtLeast:
        return AtLeast(self.count, self.parts)

    @property
    def bounds(self) -> AtLeast:
        """The same condition as "at least so many, and no more"."""
        return AtLeast(2, (self.at_least, Not(AtLeast(self.count + 1, self.parts))))

    def holds(self, state: State) -> bool:
        return sum(part.holds(state) for part in self.parts) == self.count


@dataclass(frozen=True, slots=True)
class Reaches:
    """The finale reads a card: a path leads to it along draws whose tests hold. Only goals have such a condition."""

    card: int
    draws: tuple[tuple[int | None, int, "Condition"], ...] = field(compare=False)
    """The drawer (None for the finale itself), the card drawn and the test. But for circles, in topological order."""

    @property
    def passes(self) -> int:
        """How many passes over the draws find every path: one, and one more for each card that a circle returns to."""
        last: dict[int | None, int] = {drawn: at for at, (_, drawn, _) in enumerate(self.draws)}
        return 1 + len({drawer for at, (drawer, _, _) in enumerate(self.draws) if last.get(drawer, -1) >= at})

    def holds(self, state: State) -> bool:
        read: set[int | None] = {None}
        for _ in range(self.passes):
            for drawer, drawn, test in self.draws:
                if drawer in read and test.holds(state):
                    read.add(drawn)
        return self.card in read


@dataclass(frozen=True, slots=True)
class Compare:
    counter: int
    sign: str
    number: int

    def holds(self, state: State) -> bool:
        return COMPARE[self.sign](state.counters[self.counter], self.number)


@dataclass(frozen=True, slots=True)
class During:
    spaces: int
    sign: str = field(default="=", compare=False)
    moment: Moment | None = field(default=None, compare=False)
    """With `sign`, the comparison that it was written as."""

    def holds(self, state: State) -> bool:
        return bool(self.spaces >> state.now & 1)


@dataclass(frozen=True, slots=True)
class Settles:
    """The known clues leave one answer to a question."""

    question: str
    clues: tuple[tuple[str, int], ...] = field(compare=False)
    """Each clue that states a fact, with the flags of the cards that reveal it."""
    are_enough: Callable[[frozenset[str]], bool] = field(compare=False)
    breakers: Callable[[Iterable[str], frozenset[str]], dict[str, frozenset[str]]] = field(compare=False)
    """Given questions and known clues: for some that are open, other clues of which one must be known."""

    def known(self, state: State) -> frozenset[str]:
        return frozenset(clue for clue, cards in self.clues if state.flags & cards)

    def holds(self, state: State) -> bool:
        return self.are_enough(self.known(state))


Condition: TypeAlias = Flag | Not | AtLeast | Exactly | Reaches | Compare | During | Settles

ALWAYS = AtLeast(0, ())
NEVER = AtLeast(1, ())


def all_of(parts: Iterable[Condition]) -> Condition:
    kept = tuple(part for part in parts if part != ALWAYS)
    return kept[0] if len(kept) == 1 else AtLeast(len(kept), kept)


def any_of(parts: Iterable[Condition]) -> Condition:
    kept = tuple(parts)
    return kept[0] if len(kept) == 1 else AtLeast(1, kept)


def conjuncts(condition: Condition) -> Iterator[Condition]:
    """Conditions that must all hold for this one to, split as finely as can be."""
    if isinstance(condition, Exactly):
        yield from conjuncts(condition.bounds)
    elif isinstance(condition, AtLeast) and condition.is_all:
        for part in condition.parts:
            yield from conjuncts(part)
    else:
        yield condition


def atoms(condition: Condition, is_wanted: bool = True) -> Iterator[tuple[Flag | Compare | During | Settles, bool]]:
    """The simplest tests within a condition, each with whether it helps the whole to hold."""
    if isinstance(condition, Not):
        yield from atoms(condition.part, not is_wanted)
    elif isinstance(condition, AtLeast):
        for part in condition.parts:
            yield from atoms(part, is_wanted)
    elif isinstance(condition, Exactly):
        yield from product(dict.fromkeys(test for test, _ in atoms(condition.at_least)), (is_wanted, not is_wanted))
    elif isinstance(condition, Reaches):
        for _, _, test in condition.draws:
            yield from atoms(test, is_wanted)
    else:
        yield condition, is_wanted


class Sieve(NamedTuple):
    """A conjunction as bit masks, which are quick to test, and the `rest` that no mask expresses."""

    set_flags: int
    clear_flags: int
    spaces: int
    rest: Condition


def sieve(condition: Condition) -> Sieve:
    set_flags, clear_flags, spaces, rest = 0, 0, -1, list[Condition]()
    for part in conjuncts(condition):
        if isinstance(part, Flag):
            set_flags |= 1 << part.index
        elif isinstance(part, Not) and isinstance(part.part, Flag):
            clear_flags |= 1 << part.part.index
        elif isinstance(part, During):
            spaces &= part.spaces
        else:
            rest.append(part)
    return Sieve(set_flags, clear_flags, spaces, all_of(rest) if rest else ALWAYS)
