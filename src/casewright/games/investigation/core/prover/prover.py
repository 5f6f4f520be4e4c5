"""Tries the cheap ways to settle a goal before the dear ones."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from casewright.games.deadline import Deadline
from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import NEVER, AnyOf, Need, given, holds, reason
from casewright.games.investigation.core.play import State, Turn
from casewright.games.investigation.core.plot import Plot
from casewright.games.investigation.core.prover import witness
from casewright.games.investigation.core.prover.bounds import Dominators
from casewright.games.investigation.core.prover.goals import Goal, Play, played_out
from casewright.games.investigation.core.prover.routes import Routes, routes
from casewright.games.investigation.core.prover.solving import Wish
from casewright.games.investigation.core.prover.steps import Judge, Step, Steps, Unsettled
from casewright.games.investigation.core.prover.tasks import Tasks


class Prover:
    """Answers goals about one plot. None always means "proved impossible"; what is not settled raises `OutOfTime`."""

    def __init__(self, plot: Plot, deadline: Deadline, start: State | None = None, steps: Step = Step.ALL) -> None:
        self.plot, self.deadline, self.steps = plot, deadline, Steps(deadline, steps)
        self.first = Turn(None, (), start) if start else play.opening(plot)
        self.tasks = Tasks(plot, self.first.after)
        self._answers: dict[Goal, Play | None] = {}
        self._unguessed: set[tuple[Goal, tuple[int, ...]]] = set()
        self._fastest: dict[Goal, Play | None] = {}

    def variant(self, plot: Plot) -> "Prover":
        """A prover for an edited copy of the plot, which shares what this one has learnt."""
        prover = Prover(plot, self.deadline)
        prover.steps = self.steps
        return prover

    @cached_property
    def earliest(self) -> Routes:
        return routes(self.tasks.whole)

    def find(self, goal: Goal, *, remember: bool = True) -> Play | None:
        """Any play that reaches the goal."""
        if goal in self._answers:
            return self._answers[goal]
        self.deadline.enforce()
        found = None if self._is_hopeless(goal) else self._by_earliest_route(goal) or self._shunning(goal)
        if remember or found is None:
            self._answers[goal] = found
        return found

    def fastest(self, goal: Goal) -> Play | None:
        if goal not in self._fastest:
            self._fastest[goal] = next(iter(deque(self.faster_plays(goal), maxlen=1)), None)
        return self._fastest[goal]

    def faster_plays(self, goal: Goal) -> Iterator[Play]:
        """Ever faster plays. Once they end without `OutOfTime`, the last is proved to be the fastest."""
        assert goal.lacks == NEVER
        self.deadline.enforce()
        if self._is_hopeless(goal):
            return
        if first := self._answers.get(goal) or self._by_earliest_route(goal):
            yield first
            goal = replace(goal, by=first.finish - 1)
        yield from self._search(goal, (), any_will_do=False)

    def _is_hopeless(self, goal: Goal) -> bool:
        if Step.BOUND not in self.steps.allowed:
            return False
        need = given(goal.need, held := self.first.after.held)
        cards = self.earliest.choose(need)
        if cards is None or (goal.by is not None and max(self.earliest.time_of(cards), goal.after) > goal.by):
            return True
        return goal.lacks != NEVER and holds(goal.lacks, held | self._dominators.of(need))

    @cached_property
    def _dominators(self) -> Dominators:
        return Dominators(self.tasks.whole, self.earliest, self.deadline)

    def _by_earliest_route(self, goal: Goal) -> Play | None:
        """Most goals are settled here, without a task of their own."""
        if Step.WITNESS not in self.steps.allowed or goal.follows:
            return None
        start, by = self.first.after, self.plot.last if goal.by is None else goal.by
        cards = self.earliest.choose(given(goal.need, start.held))
        order = None if cards is None else witness.schedule(start.now, by, self.earliest.behind(cards))
        found = None if order is None else played_out(self.plot, self.first, goal, order)
        return found if found and not holds(goal.lacks, found.end.held) else None

    def _shunning(self, goal: Goal) -> Play | None:
        """Deals with `lacks`: if some cards together make it hold, then a play must shun one of them."""
        held = self.first.after.held
        if holds(goal.lacks, held):
            return None
        todo, seen, unsettled = [frozenset(_enough_alone(given(goal.lacks, held)))], set[frozenset[int]](), False
        while todo:
            self.deadline.enforce()
            if (shunned := todo.pop()) in seen:
                continue
            seen.add(shunned)
            try:
                found = next(self._search(goal, tuple(sorted(shunned)), any_will_do=True), None)
            except Unsettled:
                found, unsettled = None, True
            if found and not holds(goal.lacks, found.end.held):
                return found
            if found:
                todo += (shunned | {card} for card in reason(goal.lacks, found.end.held))
        if unsettled:
            raise Unsettled
        return None

    def _search(self, goal: Goal, shunned: tuple[int, ...], *, any_will_do: bool) -> Iterator[Play]:
        while (task := self.tasks.of(goal, shunned)) and (bounded := self.steps.bound(task)):
            judge = Judge(partial(played_out, self.plot, self.first, goal), lambda found: found.finish)
            found = None if (goal, shunned) in self._unguessed else self.steps.witness(bounded, judge)
            if found is None:
                self._unguessed.add((goal, shunned))
                bounded = replace(bounded, finish=max(bounded.finish, goal.after))
                yield from self.steps.solve(bounded, judge, Wish(bounded.finish, task.by, any_will_do))
                return
            yield found
            goal = replace(goal, by=found.finish - 1)


def _enough_alone(need: Need) -> Iterator[int]:
    """The cards of which any one makes the need hold."""
    if isinstance(need, int):
        yield need
    elif isinstance(need, AnyOf):
        for part in need.parts:
            yield from _enough_alone(part)
