"""A model of players who read their cards: each move is a useful one with some chance, and otherwise a guess."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_

from casewright.games.bits import as_bits, members
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.tuning.recall import QuickPlay, passing, picked
from casewright.games.investigation.analyses.tuning.usefulness import NO_WAY, Usefulness, needs_more_than_waiting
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


class SkilledPlayer:
    """It stops as soon as the case is solved, since an answer can be lost again."""

    def __init__(self, quick: QuickPlay) -> None:
        self.quick, self.machine = quick, quick.machine
        self._ways, self._steering = lru_cache(_MOST_REMEMBERED)(Usefulness(self.machine).ways), Steering(self.machine)
        self._in_hand = passing(self.machine.leads, needs_more_than_waiting)
        self._by_closing_time = _by_closing_time(self.machine)
        self._endings = as_bits(
            at for at, lead in enumerate(self.machine.leads) if can_end(self.machine, [lead.target])
        )
        self._paid = as_bits(at for at, lead in enumerate(self.machine.leads) if Add in map(type, lead.effects))
        self.indexes = {action: index for index, action in enumerate(self.machine.actions)}
        self.useful_moves = lru_cache(_MOST_REMEMBERED)(self._useful_moves)
        self._lost = lru_cache(_MOST_REMEMBERED)(self._evidence_lost)

    def guesses(self, state: State) -> int:
        """Any lead that can be followed or, if none can, any journey or waiting. Nobody ends the game on a guess."""
        legal = self.quick.legal(state)
        legal = legal & ~self._endings or legal
        return legal & self.quick.leads or legal

    def states(self, state: State, skill: float, roll: Callable[[], float], deadline: Deadline) -> list[State]:
        """One play, from a state on."""
        states = [state]
        while not self.quick.is_solved(state):
            deadline.enforce()
            moves = self.useful_moves(state) if roll() < skill else self.guesses(state)
            if not moves:
                break
            state = self.quick.after(state, picked(moves, roll()))
            states.append(state)
        return states

    def _useful_moves(self, state: State) -> int:
        """The moves towards missing evidence that throw none away. Failing those, any move that throws none away."""
        if not (legal := self.quick.legal(state)):
            return 0
        first = moves = self._towards_evidence(state, legal, 0)
        avoided = 0
        while moves & ~avoided:
            if safe := self._safe(state, moves & ~avoided):
                return safe
            avoided |= moves
            moves = self._towards_evidence(state, legal, avoided)
        return self._safe(state, legal & ~avoided) or first

    def _towards_evidence(self, state: State, legal: int, avoided: int) -> int:
        """The useful leads that can be followed, on the ways that close first; or else a step towards the nearest."""
        in_hand = self._in_hand(state) & ~avoided
        ways = [leads for _, leads in self._ways(state)]
        if avoided and not reduce(or_, ways, 0) & in_hand:
            ways = [leads for _, leads in self._ways(state, avoided)]
        useful = (on_ways := reduce(or_, ways, 0)) & in_hand
        if (paid := on_ways & self._paid).bit_count() > 1:
            useful = useful & ~self._dispensable(state, paid) or useful
        if at_hand := useful & legal:
            begun = [way for way in ways if way & at_hand]
            ahead = reduce(or_, begun)
            pressing = next((ahead & each for each in self._by_closing_time if ahead & each), ahead)
            return at_hand & reduce(or_, (way for way in begun if way & pressing))
        leads = [self.machine.leads[index] for index in members(useful)]
        spaces = [self._spaces_to(state, lead) for lead in leads]
        nearest = [lead.legal for lead, away in zip(leads, spaces, strict=True) if away == min(spaces) < math.inf]
        steps = (self._steering.next_move(state, wanted) for wanted in nearest or [self.machine.solution])
        return as_bits(self.indexes[step] for step in steps if step) or self.guesses(state)

    def _dispensable(self, state: State, paid: int) -> int:
        """Of some leads with a price, or under a `choose`: those to do without, if not all can be afforded."""
        leads = {1 << at: self.machine.leads[at] for at in members(paid)}
        found = 0
        for bit, lead in leads.items():
            costs = (each for other in leads.values() if other is not lead for each in other.effects)
            left = play.do(self.machine, state, [each for each in costs if isinstance(each, Add)], [])
            if lead.sieve.rest.holds(state) and not lead.sieve.rest.holds(left):
                found |= 0 if NO_WAY in self._ways(state, bit) else bit
        return found

    def _safe(self, state: State, moves: int) -> int:
        """Those of some moves that put no evidence out of reach, at once or by a card that they lay."""
        lost = self._lost(state)
        return as_bits(
            move
            for move in members(moves)
            if not any(self._lost(each) & ~lost for each in self._outcomes(state, self.quick.after(state, move)))
        )

    def _outcomes(self, before: State, after: State) -> Iterator[State]:
        """The state after a move, and then as if each card that it laid had come."""
        yield after
        for entry in after.laid:
            if entry not in before.laid:
                come = play.do(self.machine, after, self.machine.cards[entry[1]].effects, [])
                yield from self._outcomes(after, come)

    def _evidence_lost(self, state: State) -> int:
        """The pieces to which no way is left, one bit each. All are lost once play is over and the case unsolved."""
        if play.is_over(self.machine, state):
            return 0 if self.quick.is_solved(state) else -1
        return as_bits(at for at, way in enumerate(self._ways(state)) if way == NO_WAY)

    def _spaces_to(self, state: State, lead: Lead) -> float:
        steering, arrival = self._steering, state.now
        if (place := steering.place_of(lead.sieve.rest)) is not None and steering.place_counter is not None:
            if (route := steering.routes.get((state.counters[steering.place_counter], place))) is None:
                return math.inf
            arrival += sum(journey.cost for journey in route)
        timely = lead.sieve.spaces >> arrival
        return arrival + (timely & -timely).bit_length() if timely else math.inf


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
    quick, solved, count = player.quick, Counter[float](), 0
    with suppress(OutOfTime):
        while count < plays:
            deadline.progress(f"Simulating players with a skill: {count:,} of {plays:,}")
            winners = []
            for skill, roll in rolls.items():
                deadline.enforce()
                if quick.is_solved(player.states(quick.opening, skill, roll, deadline)[-1]):
                    winners.append(skill)
            solved.update(winners)
            count += 1
    return tuple(SkillOdds(skill, count, share(solved[skill], count)) for skill in skills if count)


def brief_odds(
    machine: Machine, plays: int, seed: int, deadline: Deadline, *, is_solvable: bool = True
) -> tuple[SkillOdds, ...] | None:
    """Some points of the curve that `balance` gives. Empty if time runs out, and None if the case is too large."""
    if not (count := plays_per_skill(machine, plays)):
        return None
    if not is_solvable:
        return tuple(SkillOdds(skill, count, share(0, count)) for skill in BRIEF)
    odds = odds_by_skill(SkilledPlayer(QuickPlay(machine)), BRIEF, count, seed, deadline)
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
