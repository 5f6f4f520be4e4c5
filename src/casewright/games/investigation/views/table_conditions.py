"""A condition as players can test it at a table: by the cards before them, their tokens, the clock and the map."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from casewright.games.investigation.machine.conditions import AtLeast, Compare, Condition, During, Exactly, Flag, Not
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.syntax.expressions import OPPOSITE_SIGNS


@dataclass(frozen=True)
class Has:
    card: int
    even_if_discarded: bool = False
    """A clue outlives the card that revealed it."""
    is_wanted: bool = True


@dataclass(frozen=True)
class Series:
    joint: Literal["and", "or"]
    parts: tuple["Test", ...]


@dataclass(frozen=True)
class Tally:
    limit: Literal["at_least", "at_most", "exactly", "not_exactly"]
    number: int
    parts: tuple["Test", ...]


Test: TypeAlias = Has | Compare | During | Series | Tally

YES = Series("and", ())
NO = Series("or", ())


def table_test(machine: Machine, condition: Condition, known: Mapping[Has, bool]) -> Test:
    """The same condition with no `not` around it, and without what is `known` wherever it is printed."""
    match condition:
        case Flag(card) | AtLeast(parts=(Flag(card), Not()), subject=str()):
            has = Has(card, even_if_discarded=isinstance(condition, Flag) and machine.cards[card].gone is not None)
            if has in known:
                return YES if known[has] else NO
            return has
        case Compare() | During():
            return condition
        case Not(part):
            return opposite(table_test(machine, part, known))
        case Exactly(number, parts):
            return _exactly(number, [table_test(machine, part, known) for part in parts])
        case AtLeast(number, parts):
            return _at_least(number, [table_test(machine, part, known) for part in parts])
    raise TypeError(f"players cannot test {condition}")


def opposite(test: Test) -> Test:
    match test:
        case Has():
            return replace(test, is_wanted=not test.is_wanted)
        case Compare():
            return replace(test, sign=OPPOSITE_SIGNS[test.sign])
        case During():
            return During(~test.spaces, OPPOSITE_SIGNS[test.sign], test.moment)
        case Series(joint, parts):
            return _series("or" if joint == "and" else "and", map(opposite, parts))
        case Tally("at_least", number, parts):
            return Tally("at_most", number - 1, parts)
        case Tally("at_most", number, parts):
            return Tally("at_least", number + 1, parts)
        case Tally(limit) if _depth(test) > 2:
            # "Fewer or more" names each part twice, and would do so at every level.
            return replace(test, limit="not_exactly" if limit == "exactly" else "exactly")
    fewer, more = opposite(_at_least(test.number, list(test.parts))), _at_least(test.number + 1, list(test.parts))
    return _series("or", (fewer, more))


def _depth(test: Test) -> int:
    return 1 + max(map(_depth, test.parts), default=0) if isinstance(test, Series | Tally) else 0


def is_of_cards_held(test: Test) -> bool:
    """Whether it names nothing but cards to have, so that one "with" will do for all of it."""
    if isinstance(test, Series) or (isinstance(test, Tally) and test.limit != "not_exactly"):
        return all(map(is_of_cards_held, test.parts))
    return isinstance(test, Has) and test.is_wanted


def _undecided(number: int, parts: list[Test]) -> tuple[int, list[Test]]:
    return number - parts.count(YES), [part for part in parts if part not in (YES, NO)]


def _at_least(number: int, parts: list[Test]) -> Test:
    number, parts = _undecided(number, parts)
    if number <= 0:
        return YES
    if number > len(parts):
        return NO
    if number in (1, len(parts)):
        return _series("or" if number == 1 else "and", parts)
    return Tally("at_least", number, tuple(parts))


def _exactly(number: int, parts: list[Test]) -> Test:
    number, parts = _undecided(number, parts)
    if 0 < number < len(parts):
        return Tally("exactly", number, tuple(parts))
    return _series("and", (_at_least(number, parts), opposite(_at_least(number + 1, parts))))


def _series(joint: Literal["and", "or"], parts: Iterable[Test]) -> Test:
    flat: dict[Test, None] = {}
    for part in parts:
        flat |= dict.fromkeys(part.parts if isinstance(part, Series) and part.joint == joint else [part])
    if (decisive := NO if joint == "and" else YES) in flat:
        return decisive
    # "8, and 8 or 9" is just "8".
    kept = [part for part in flat if not isinstance(part, Series) or flat.keys().isdisjoint(part.parts)]
    return kept[0] if len(kept) == 1 else Series(joint, tuple(kept))
