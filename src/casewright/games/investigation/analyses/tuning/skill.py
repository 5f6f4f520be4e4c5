"""A model of players who read their cards: each move is a useful one with some chance, and otherwise a guess."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from itertools import pairwise
from operator import or_

from casewright.games.bits import as_bits, members
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.tuning.recall import QuickPlay, memoised, passing
from casewright.games.investigation.analyses.tuning.usefulness import (
    NO_WAY,
    KnownWays,
    Usefulness,
    Way,
    needs_more_than_waiting,
)
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import NEVER, During, State, conjuncts
from casewright.games.investigation.machine.model import Add, Lead, Machine, Take, simple_effects, taken
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.machine.reach import brought_by, can_end
from casewright.games.investigation.mechanics.windows import expires
from casewright.games.investigation.prover.steering import Steering
from casewright.games.odds import Estimate, SkillOdds, Z, share

CURVE = tuple(tenths / 10 for tenths in range(11))
BRIEF = (0.0, 0.5, 0.8, 1.0)
"""The skills by which versions of a case are compared."""

_PLAYS_PER_SKILL = 1 / 20
_LEAST_PLAYS = 10
_LEADS_IN_A_BOX = 70
_MOST_REMEMBERED = 50_000
_MOST_WINS = 200


@dataclass(slots=True)
class _Position:
    """A state, and what has been worked out about it so far. Most moves are made where an earlier play has been."""

    state: State
    onward: dict[int, "_Position"]
    """By move."""
    is_solved: bool
    legal: int | None = None
    guesses: Sequence[int] = ()
    useful: Sequence[int] = ()
    ways: list[Way] | None = None


class SkilledPlayer:
    """It stops as soon as the case is solved, since an answer can be lost again."""

    def __init__(self, quick: QuickPlay, known: KnownWays | None = None) -> None:
        """`known` is shared with the players of other versions of the case."""
        self.quick, self.machine = quick, quick.machine
        self._usefulness = Usefulness(self.machine, {} if known is None else known)
        self._steering = Steering(self.machine)
        self._in_hand = passing(self.machine.leads, needs_more_than_waiting)
        self._by_closing_time = _by_closing_time(self.machine)
        self._endings = as_bits(
            at for at, lead in enumerate(self.machine.leads) if can_end(self.machine, [lead.target])
        )
        self._paid = as_bits(at for at, lead in enumerate(self.machine.leads) if Add in map(type, lead.effects))
        prices = [self.machine.leads[at].sieve.rest for at in members(self._paid)]
        self._too_dear = memoised(partial(_beyond_means, self.machine), prices)
        self._places = [self._steering.place_of(lead.sieve.rest) for lead in self.machine.leads]
        self.indexes = {action: index for index, action in enumerate(self.machine.actions)}
        self._positions: dict[State, _Position] = {}
        self._members = lru_cache(_MOST_REMEMBERED)(members)
        self._wins: dict[int, list[int]] = {}

    def guesses(self, state: State) -> int:
        """Any lead that can be followed or, if none can, any journey or waiting. Nobody ends the game on a guess."""
        return self._guesses(self._at(state))

    def useful_moves(self, state: State) -> int:
        """The moves towards missing evidence that throw none away. Failing those, any move that throws none away."""
        return as_bits(self._listed(self._at(state), is_skilled=True))

    def solves(self, skill: float, roll: Callable[[], float], deadline: Deadline) -> bool:
        """Makes one play, and says whether it solves the case."""
        here, made = self._at(self.quick.opening), []
        while not here.is_solved:
            is_skilled = roll() < skill
            if not (moves := here.useful if is_skilled else here.guesses):
                deadline.enforce()
                if not (moves := self._listed(here, is_skilled=is_skilled)):
                    return False
            made.append(move := moves[int(roll() * len(moves))])
            here = here.onward.get(move) or self._after(here, move)
        if len(self._wins) < _MOST_WINS:
            self._wins.setdefault(here.state.flags, made)
        return True

    def wins(self) -> Iterator[Play]:
        """Some of its plays that solved the case, no two with the same cards."""
        for moves in self._wins.values():
            turns = [play.opening(self.machine)]
            for move in moves:
                turns.append(play.take(self.machine, turns[-1].after, self.machine.actions[move]))
            yield Play(tuple(turns))

    def _at(self, state: State) -> _Position:
        if (found := self._positions.get(state)) is None:
            if len(self._positions) >= _MOST_REMEMBERED:
                self._positions.clear()
            found = self._positions[state] = _Position(state, {}, self.quick.is_solved(state))
        return found

    def _after(self, here: _Position, move: int) -> _Position:
        found = here.onward[move] = self._at(self.quick.after(here.state, move))
        return found

    def _legal(self, here: _Position) -> int:
        if here.legal is None:
            here.legal = self.quick.legal(here.state)
        return here.legal

    def _ways(self, here: _Position) -> list[Way]:
        if here.ways is None:
            here.ways = self._usefulness.ways(here.state)
        return here.ways

    def _listed(self, here: _Position, *, is_skilled: bool) -> Sequence[int]:
        """The moves to choose among. Positions that have the same share one list."""
        if is_skilled:
            here.useful = here.useful or self._members(self._useful_moves(here))
            return here.useful
        here.guesses = self._members(self._guesses(here))
        return here.guesses

    def _guesses(self, here: _Position) -> int:
        legal = self._legal(here)
        legal = legal & ~self._endings or legal
        return legal & self.quick.leads or legal

    def _useful_moves(self, here: _Position) -> int:
        if not (legal := self._legal(here)):
            return 0
        first = moves = self._towards_evidence(here, legal, 0)
        avoided = 0
        while moves & ~avoided:
            if safe := self._safe(here, moves & ~avoided):
                return safe
            avoided |= moves
            moves = self._towards_evidence(here, legal, avoided)
        return self._safe(here, legal & ~avoided) or first

    def _towards_evidence(self, here: _Position, legal: int, avoided: int) -> int:
        """The useful leads that can be followed, on the ways that close first; or else a step towards the nearest."""
        state = here.state
        in_hand = self._in_hand(state) & ~avoided
        ways = [leads for _, leads in self._ways(here)]
        if avoided and not reduce(or_, ways, 0) & in_hand:
            ways = [leads for _, leads in self._usefulness.ways(state, avoided)]
        useful = (on_ways := reduce(or_, ways, 0)) & in_hand
        if (paid := on_ways & self._paid).bit_count() > 1:
            useful = useful & ~self._dispensable(state, paid, useful) or useful
        if at_hand := useful & legal:
            begun = [way for way in ways if way & at_hand]
            ahead = reduce(or_, begun)
            pressing = next((ahead & each for each in self._by_closing_time if ahead & each), ahead)
            return at_hand & reduce(or_, (way for way in begun if way & pressing))
        spaces = {index: self._spaces_to(state, index) for index in members(useful)}
        least = min(spaces.values(), default=math.inf)
        nearest = [self.machine.leads[index].sieve.rest for index, away in spaces.items() if away == least < math.inf]
        steps = (self._steering.next_move(state, wanted) for wanted in nearest or [self.machine.solution])
        return as_bits(self.indexes[step] for step in steps if step) or self._guesses(here)

    def _dispensable(self, state: State, paid: int, among: int) -> int:
        """Of some leads with a price, or under a `choose`: those to do without, if not all can be afforded."""
        dear = (bit for bit in self._too_dear(state, paid) if bit & among)
        return sum(bit for bit in dear if NO_WAY not in self._usefulness.ways(state, bit))

    def _safe(self, here: _Position, moves: int) -> int:
        """Those of some moves that put no evidence out of reach, at once or by a card that they lay."""
        kept = ~self._lost(here)
        for move in self._members(moves):
            if self._lost_by(here, here.onward.get(move) or self._after(here, move)) & kept:
                moves ^= 1 << move
        return moves

    def _lost_by(self, before: _Position, after: _Position) -> int:
        """What is lost after a move, or would be if a card that it laid had come."""
        lost = self._lost(after)
        for entry in after.state.laid:
            if entry not in before.state.laid:
                come = play.do(self.machine, after.state, self.machine.cards[entry[1]].effects, [])
                lost |= self._lost_by(after, self._at(come))
        return lost

    def _lost(self, here: _Position) -> int:
        """The pieces to which no way is left, one bit each. All are lost once play is over and the case unsolved."""
        if play.is_over(self.machine, here.state):
            return 0 if here.is_solved else -1
        ways = self._ways(here)
        return as_bits(at for at, way in enumerate(ways) if way == NO_WAY) if NO_WAY in ways else 0

    def _spaces_to(self, state: State, lead: int) -> float:
        steering, arrival = self._steering, state.now
        if (place := self._places[lead]) is not None and steering.place_counter is not None:
            if (route := steering.routes.get((state.counters[steering.place_counter], place))) is None:
                return math.inf
            arrival += sum(journey.cost for journey in route)
        timely = self.machine.leads[lead].sieve.spaces >> arrival
        return arrival + (timely & -timely).bit_length() if timely else math.inf


def _beyond_means(machine: Machine, state: State, paid: int) -> list[int]:
    """Each of some leads, as a bit, that can be afforded now but not after all the others."""
    leads, found = {1 << at: machine.leads[at] for at in members(paid)}, []
    for bit, lead in leads.items():
        costs = (each for other in leads.values() if other is not lead for each in other.effects)
        left = play.do(machine, state, [each for each in costs if isinstance(each, Add)], [])
        if lead.sieve.rest.holds(state) and not lead.sieve.rest.holds(left):
            found.append(bit)
    return found


def _by_closing_time(machine: Machine) -> list[int]:
    """The leads that cannot be left until the end, in sets that close together, the soonest first."""
    idle = [turn.after for turn in Steering(machine).wait_until([play.opening(machine)], NEVER, machine.clock.last)]
    after_events = [state for before, state in pairwise(idle) if before.flags != state.flags]
    closings = defaultdict[int, int](int)
    for index, lead in enumerate(machine.leads):
        tests = [test for test in conjuncts(lead.legal) if not isinstance(test, During) and test.holds(idle[0])]
        ends = [state.now for state in after_events if not all(test.holds(state) for test in tests)]
        if expires(lead, machine):
            ends.append(lead.sieve.spaces.bit_length())
        if delay := _longest_delay(machine, lead):
            ends.append(idle[-1].now + 1 - delay)
        if ends:
            closings[min(ends)] |= 1 << index
    return [closings[space] for space in sorted(closings)]


def _longest_delay(machine: Machine, lead: Lead) -> int:
    cards = (machine.cards[card] for card in brought_by(machine, taken(lead.effects)))
    effects = simple_effects([*lead.effects, *(effect for card in cards for effect in card.effects)])
    return max((effect.delay for effect, _ in effects if isinstance(effect, Take)), default=0)


def plays_per_skill(machine: Machine, plays: int) -> int:
    """A large case gets fewer, and one that is too large for a useful number gets none."""
    # Against a usual box, each play is longer, each move costs more, and less recurs.
    effort = max(1.0, len(machine.leads) / _LEADS_IN_A_BOX) ** 3
    count = int(max(min(plays, _LEAST_PLAYS), plays * _PLAYS_PER_SKILL) / effort)
    return count if count >= min(plays, _LEAST_PLAYS) else 0


def odds_by_skill(
    player: SkilledPlayer, skills: Sequence[float], plays: int, seed: int, deadline: Deadline
) -> tuple[SkillOdds, ...]:
    """`plays` for each skill. They take turns, so that all have as many if time runs out."""
    rolls = {skill: random.Random(f"skill {skill}/{seed}").random for skill in skills}
    solved, count = Counter[float](), 0
    with suppress(OutOfTime):
        while count < plays:
            deadline.progress(f"Simulating players with a skill: {count:,} of {plays:,}")
            winners = []
            for skill, roll in rolls.items():
                deadline.enforce()
                if player.solves(skill, roll, deadline):
                    winners.append(skill)
            solved.update(winners)
            count += 1
    return tuple(SkillOdds(skill, count, share(solved[skill], count)) for skill in skills if count)


def brief_odds(
    machine: Machine,
    plays: int,
    seed: int,
    deadline: Deadline,
    *,
    is_solvable: bool = True,
    known: KnownWays | None = None,
) -> tuple[SkillOdds, ...] | None:
    """Some points of the curve that `balance` gives. Empty if time runs out, and None if the case is too large."""
    if not (count := plays_per_skill(machine, plays)):
        return None
    if not is_solvable:
        return tuple(SkillOdds(skill, count, share(0, count)) for skill in BRIEF)
    odds = odds_by_skill(SkilledPlayer(QuickPlay(machine), known), BRIEF, count, seed, deadline)
    return odds if odds and odds[0].plays == count else ()


def fitted_skill(player: SkilledPlayer, games: Iterable[Play], deadline: Deadline) -> tuple[Estimate, int] | None:
    """The maximum-likelihood skill of some games, and the number of moves that it rests on.

    A move is left out if the model would never make it, or as often by skill as by guessing.
    """
    chances = Counter[tuple[float, float]]()
    for game in games:
        for before, move in zip(game.turns, game.moves, strict=False):
            deadline.enforce()
            if player.quick.is_solved(before.after):
                break
            made = 1 << player.indexes[move]
            useful, guesses = player.useful_moves(before.after), player.guesses(before.after)
            by_skill, by_guess = (1 / moves.bit_count() if moves & made else 0 for moves in (useful, guesses))
            if by_skill != by_guess:
                chances[by_skill, by_guess] += 1
    if not chances:
        return None

    def log_likelihood(skill: float) -> float:
        mixed = [(skill * useful + (1 - skill) * guess, times) for (useful, guess), times in chances.items()]
        return sum(times * math.log(chance) if chance else -math.inf for chance, times in mixed)

    fits = {hundredths / 100: log_likelihood(hundredths / 100) for hundredths in range(101)}
    best = max(fits, key=fits.__getitem__)
    likely = [skill for skill, fit in fits.items() if fits[best] - fit <= Z**2 / 2]
    return Estimate(best, likely[0], likely[-1]), chances.total()
