"""What the engines share while they prove goals of one machine from one state, and the replay of what they find."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, repeat
from typing import TYPE_CHECKING, TypeAlias

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import NEVER, Flag, State, all_of
from casewright.games.investigation.machine.model import Action, Lead, Machine
from casewright.games.investigation.machine.play import IllegalMove, Play, Turn
from casewright.games.investigation.prover.goals import Answer, Goal, with_probe
from casewright.games.investigation.prover.relaxed.relaxation import Relaxation
from casewright.games.investigation.prover.steering import Steering

if TYPE_CHECKING:
    from casewright.games.investigation.prover.relaxed.tallies import Tallies
    from casewright.games.investigation.prover.slicing import Slicer

_MOST_REMEMBERED = 20


class ProofContext:
    def __init__(self, machine: Machine, deadline: Deadline, start: State | None = None) -> None:
        self.machine, self.deadline, self.is_opening = machine, deadline, start is None
        self.first = Turn(None, (), start) if start else play.opening(machine)
        self.steering = Steering(machine)
        self.solver_plays: deque[Play] = deque(maxlen=_MOST_REMEMBERED)
        """Plays that took a solver. Local search goes on from them."""
        self.unfinished: dict[Goal, Iterator[Answer | int]] = {}
        """The searches that were broken off, and can go on."""

    @cached_property
    def relaxation(self) -> Relaxation:
        return Relaxation(self.machine, self.first.after, self.deadline)

    @cached_property
    def idle_play(self) -> list[Turn]:
        return self.steering.wait_until([self.first], NEVER, self.machine.clock.last)

    @cached_property
    def slicer(self) -> "Slicer":
        from casewright.games.investigation.prover.slicing import Slicer

        return Slicer(self.machine, self.relaxation)

    @cached_property
    def tallies(self) -> "Tallies":
        from casewright.games.investigation.prover.relaxed.tallies import Tallies

        return Tallies(self.relaxation)

    def replayed(self, goal: Goal, moves: Iterable[Action]) -> Play | None:
        """The play of these moves, up to where it first reaches the goal. None if it never does, or is not legal."""
        turns = [self.first]
        try:
            for move in moves:
                turns.append(play.take(self.machine, turns[-1].after, move))
        except IllegalMove:
            return None
        return self.cut_at(goal, turns)

    def steered(self, goal: Goal, leads: Iterable[Lead]) -> Play | None:
        """A play that follows these leads in order, each as soon as it can. None means only that this order fails."""
        return self.completed(goal, self.steering.following(self.first, leads, goal.follows, goal.follows_after))

    def completed(self, goal: Goal, turns: list[Turn]) -> Play | None:
        """The play, if it reaches the goal with no more than waiting and travelling, which are added to `turns`."""
        wanted = all_of((goal.test, Flag(goal.reads.card))) if goal.reads else goal.test
        last = min(self.relaxation.demand(goal).by, self.machine.clock.last)
        return self.cut_at(goal, self.steering.wait_until(turns, NEVER if goal.prizes else wanted, last))

    def cut_at(self, goal: Goal, turns: Sequence[Turn]) -> Play | None:
        """The shortest beginning of a play that reaches the goal or, where points count, that earns the most."""
        is_due, has_read, best = goal.follows is not None, goal.reads is None, None
        for count, turn in enumerate(turns, 1):
            if turn.move in goal.avoids:
                break
            if goal.follows and turn.move is goal.follows:
                is_due = turn.after.now - goal.follows.cost < goal.follows_after
            if goal.reads and goal.reads.card in turn.read:
                has_read = self._reads_so(goal, turns[:count])
            if has_read and not is_due and goal.is_met_in(turn.after):
                best = Play(tuple(turns[:count]))
                if goal.aim != "richest":
                    break
                goal = goal.better_than(best)
        return best

    def _reads_so(self, goal: Goal, turns: Sequence[Turn]) -> bool:
        assert goal.reads
        probed, flag = with_probe(self.machine, goal.reads)
        move = turns[-1].move
        again = play.take(probed, turns[-2].after, move) if move else play.opening(probed)
        return bool(again.after.flags >> flag & 1)

    def tidied(self, goal: Goal, found: Play) -> Play:
        """The play, waiting in place of each lead and each round trip that it can do without."""
        if goal.aim == "richest":
            goal = replace(goal, least_points=goal.points(found.end), aim="any")
        moves = found.moves
        for at in reversed(range(len(moves))):
            for dropped in () if self.deadline.has_passed else self._droppable(moves, at):
                if shorter := self.replayed(goal, self._waiting_instead(moves, dropped)):
                    found, moves = shorter, shorter.moves
                    break
        return found

    def _droppable(self, moves: list[Action], at: int) -> Iterator[set[int]]:
        """A move alone and, if it is a journey, together with the next journey."""
        if at >= len(moves) or moves[at] is self.machine.wait:
            return
        yield {at}
        journeys = (each for each in range(at, len(moves)) if moves[each].effects and not isinstance(moves[each], Lead))
        if not isinstance(moves[at], Lead):
            yield set(islice(journeys, 2))

    def _waiting_instead(self, moves: list[Action], dropped: set[int]) -> Iterator[Action]:
        for at, move in enumerate(moves):
            if at not in dropped:
                yield move
            elif self.machine.wait:
                yield from repeat(self.machine.wait, move.cost)


Engine: TypeAlias = Callable[[ProofContext, Goal], Answer]
"""Raises `Unsettled` if it cannot tell. An engine is never asked about a goal that holds a `Settles`."""
