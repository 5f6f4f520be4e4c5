"""Statements whose names are resolved, and what it means for one to hold in a world."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from casewright.games.investigation.machine.conditions import COMPARE
from casewright.games.investigation.syntax.expressions import Implication, Negation, Series, Sign, Tally, bounds, leaves
from casewright.source.tree import match_key

World: TypeAlias = tuple[int, ...]
"""For each slot, the position of its option. A slot is an unknown, or one member of an unknown."""


@dataclass(frozen=True, eq=False)
class Unknown:
    id: str
    name: str
    """As the designer wants it printed, or blank."""
    options: tuple[str, ...]
    members: tuple[str, ...]
    is_distinct: bool
    first_slot: int
    stated: str = ""
    denied: str = ""
    """With `stated`, the designer's sentences for having an option and for not having it, or blank."""
    inflected: Mapping[str, str] = field(default_factory=dict)
    """By the key of an option or a member, the form that its name takes in those sentences."""
    is_secret: bool = False

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The options, as they are matched with those of other unknowns."""
        return tuple(map(match_key, self.options))

    @cached_property
    def slots(self) -> tuple["Term", ...]:
        return tuple(Term(self, member) for member in range(len(self.members))) or (Term(self),)

    def option(self, written: str) -> int | None:
        key = match_key(written)
        return self.keys.index(key) if key in self.keys else None

    def member(self, written: str) -> int | None:
        return self._members_by_key.get(match_key(written))

    @cached_property
    def _members_by_key(self) -> dict[str, int]:
        return {match_key(member): position for position, member in enumerate(self.members)}


@dataclass(frozen=True)
class Term:
    """`culprit`, `room.cook`, or `room.culprit`, whose member another term picks."""

    unknown: Unknown
    member: int | None = None
    picker: "Term | None" = None
    picks: tuple[int, ...] = field(default=(), compare=False)
    """For each option of the picker, the member that it names."""

    def __str__(self) -> str:
        if self.picker:
            return f"{self.unknown.id}.{self.picker}"
        return self.unknown.id if self.member is None else f"{self.unknown.id}.{self.unknown.members[self.member]}"

    @property
    def options(self) -> tuple[str, ...]:
        return self.unknown.options

    def value(self, world: World) -> int:
        member = self.picks[self.picker.value(world)] if self.picker else self.member
        return world[self.unknown.first_slot + (member or 0)]

    def option_in(self, world: World) -> str:
        return self.options[self.value(world)]

    def slots(self) -> Iterator["Term"]:
        """The slots on which its value may depend."""
        if self.picker:
            yield from self.picker.slots()
            yield from (self.unknown.slots[member] for member in self.picks)
        else:
            yield self


@dataclass(frozen=True)
class Compare:
    left: Term
    sign: Sign
    right: Term | int
    """A term, or the position of one of the left term's options."""
    shift: int = 0

    @property
    def goes_by_order(self) -> bool:
        return bool(self.shift) or self.sign not in ("=", "!=")

    def accepts(self, left: int, right: int) -> bool:
        """Whether it holds when the two sides have the options at these positions."""
        if isinstance(self.right, int) or self.goes_by_order:
            return COMPARE[self.sign](left, right + self.shift)
        is_same = self.left.unknown.keys[left] == self.right.unknown.keys[right]
        return is_same if self.sign == "=" else not is_same


@dataclass(frozen=True)
class Testimony:
    by: str
    says: "Statement"
    may_lie: "Statement"
    """The rule for liars, with this speaker in it."""
    must_lie: bool
    """Whether one who may lie always does."""


@dataclass(frozen=True)
class Distinct:
    unknown: Unknown


@dataclass(frozen=True)
class SameName:
    """What `speaker = cook` becomes once the speaker is known."""

    left: str
    right: str
    is_same: bool


Joined: TypeAlias = Negation["Statement"] | Series["Statement"] | Implication["Statement"] | Tally["Statement"]
Statement: TypeAlias = Compare | Testimony | Distinct | SameName | Joined


def holds(statement: Statement, world: World) -> bool:
    match statement:
        case Compare(left, _, right):
            return statement.accepts(left.value(world), right if isinstance(right, int) else right.value(world))
        case Negation(part):
            return not holds(part, world)
        case Implication(premise, conclusion):
            return not holds(premise, world) or holds(conclusion, world)
        case Series(parts=parts) | Tally(parts=parts):
            least, most = bounds(statement)
            return least <= [holds(part, world) for part in parts].count(True) <= most
        case Testimony(_, says, may_lie, must_lie):
            if holds(may_lie, world):
                return not must_lie or not holds(says, world)
            return holds(says, world)
        case Distinct(unknown):
            return len({slot.value(world) for slot in unknown.slots}) == len(unknown.slots)
        case SameName():
            return statement.is_same


def separate(statements: Iterable[Statement]) -> Iterator[Statement]:
    """The same, with each `a and b` taken apart, unless it only narrows one term."""
    for statement in statements:
        if isinstance(statement, Series) and statement.joint == "and" and len(set(terms_of(statement))) > 1:
            yield from separate(statement.parts)
        else:
            yield statement


def comparisons(statement: Statement) -> Iterator[Compare]:
    for leaf in leaves(statement):
        if isinstance(leaf, Testimony):
            yield from (*comparisons(leaf.says), *comparisons(leaf.may_lie))
        elif isinstance(leaf, Compare):
            yield leaf


def terms_of(statement: Statement) -> Iterator[Term]:
    """Every term that it names, from left to right, with repeats."""
    if isinstance(statement, Distinct):
        yield from statement.unknown.slots
    for comparison in comparisons(statement):
        yield comparison.left
        if isinstance(comparison.right, Term):
            yield comparison.right


def one_choice(statement: Statement) -> tuple[Term, set[int]] | None:
    """If the statement only compares one term with options: that term, and the options that it allows."""
    match statement:
        case Compare(left, _, int(right)):
            return left, {option for option in range(len(left.options)) if statement.accepts(option, right)}
        case Negation(part):
            if choice := one_choice(part):
                return choice[0], set(range(len(choice[0].options))) - choice[1]
        case Series(joint, parts):
            choices = list(filter(None, map(one_choice, parts)))
            if len(choices) == len(parts) and len({term for term, _ in choices}) == 1:
                first, *others = [allowed for _, allowed in choices]
                return choices[0][0], first.union(*others) if joint == "or" else first.intersection(*others)
    return None


def names_an_option(statements: Iterable[Statement]) -> bool:
    """Whether one of them says outright which option a term has, or is testimony that does."""
    said = (each.says if isinstance(each, Testimony) else each for each in statements)
    return any(len(choice[1]) == 1 for choice in map(one_choice, separate(said)) if choice)


def difficulty(statement: Statement) -> int:
    """A rough measure of the thought that it takes: one for each unknown that it names."""
    if isinstance(statement, Distinct):
        return 2
    return sum(map(_depth, terms_of(statement)))


def _depth(term: Term) -> int:
    return 1 + _depth(term.picker) if term.picker else 1
