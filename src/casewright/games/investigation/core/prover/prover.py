"""Tries the cheap ways to settle a goal before the dear ones."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Flag, auto
from functools import cached_property

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import ALWAYS, NEVER, AnyOf, Need, all_of, given, holds, reason
from casewright.games.investigation.core.play import State, Turn
from casewright.games.investigation.core.plot import Lead, Plot, Question
from casewright.games.investigation.core.prover import witness
from casewright.games.investigation.core.prover.bounds import Bound, Dominators, bound
from casewright.games.investigation.core.prover.checkpoints import Checkpoint
from casewright.games.investigation.core.prover.goals import Goal, Play, played_out
from casewright.games.investigation.core.prover.routes import Routes, routes
from casewright.games.investigation.core.prover.selection import Selection
from casewright.games.investigation.core.prover.tasks import Task, Tasks

_MOST_HINTS = 3
_MOST_CHECKPOINTS = 8


class Step(Flag):
    BOUND = auto()
    WITNESS = auto()
    FLOW = auto()
    EXACT = auto()
    CHEAP = BOUND | WITNESS
    ALL = CHEAP | FLOW | EXACT


class Unsettled(OutOfTime):
    """No step that was allowed has settled the goal. Like running out of time, it means `unknown`."""


class Prover:
    """Answers goals about one plot. None always means "proved impossible"; what is not settled raises `OutOfTime`."""

    def __init__(self, plot: Plot, deadline: Deadline, start: State | None = None, steps: Step = Step.ALL) -> None:
        self.plot, self.deadline, self.steps = plot, deadline, steps
        self.first = Turn(None, (), start) if start else play.opening(plot)
        self.hints: deque[frozenset[int]] = deque(maxlen=_MOST_HINTS)
        """The indexes of leads that a solver has chosen together, which often serve the next goal too."""
        self.checkpoints: deque[Checkpoint] = deque(maxlen=_MOST_CHECKPOINTS)
        self._tasks = Tasks(plot, self.first.after)
        self._answers: dict[Goal, Play | None] = {}
        self._fastest: dict[Goal, Play | None] = {}

    def variant(self, plot: Plot) -> "Prover":
        """A prover for an edited copy of the plot, which shares what this one has learnt."""
        prover = Prover(plot, self.deadline, steps=self.steps)
        prover.hints, prover.checkpoints = self.hints, self.checkpoints
        return prover

    @cached_property
    def earliest(self) -> Routes:
        return routes(self._tasks.whole)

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

    def richer_plays(self, known: Play | None = None) -> Iterator[Play]:
        """Plays that score ever more. Once they end without `OutOfTime`, the last is proved to be the best."""

        def points(found: Play) -> int:
            return play.score(self.plot, found.end)

        yield (best := known or Play((self.first,)))
        possible = [
            question
            for question in self.plot.questions
            if question.points and (holds(question.needs, best.end.held) or self.find(Goal(question.needs)))
        ]
        ceiling = sum(question.points for question in possible)
        for found in self._greedy_scores(possible) if points(best) < ceiling else ():
            if points(found) > points(best):
                yield (best := found)
        task = self._tasks.of(Goal(ALWAYS), prizes=[(question.needs, question.points) for question in possible])
        if points(best) == ceiling or not task or not (bounded := self._bound(task)):
            return
        to_the_end = Goal(ALWAYS, after=self.plot.last if self.plot.is_timed else 0)

        def replayed(order: list[Lead]) -> Play | None:
            whole = played_out(self.plot, self.first, to_the_end, order, whole=True)
            won = all_of(question.needs for question in possible if whole and holds(question.needs, whole.end.held))
            return played_out(self.plot, self.first, Goal(won), order)

        yield from self._solved(bounded, replayed, lambda found: -points(found), -ceiling, -points(best) - 1, False)

    def _greedy_scores(self, questions: list[Question]) -> Iterator[Play]:
        """Tries all questions at once, or else takes on one after another while the cheap steps find a play."""
        cheap = self.variant(self.plot)
        cheap.steps &= Step.CHEAP
        need: Need = ALWAYS
        for group in [questions, *([each] for each in sorted(questions, key=lambda each: -each.points))]:
            more = all_of((need, *(question.needs for question in group)))
            with suppress(Unsettled):
                if found := cheap.find(Goal(more)):
                    yield found
                    need = more
                    if group is questions:
                        return

    def _is_hopeless(self, goal: Goal) -> bool:
        if Step.BOUND not in self.steps:
            return False
        need = given(goal.need, held := self.first.after.held)
        cards = self.earliest.choose(need)
        if cards is None or (goal.by is not None and max(self.earliest.time_of(cards), goal.after) > goal.by):
            return True
        return goal.lacks != NEVER and holds(goal.lacks, held | self._dominators.of(need))

    @cached_property
    def _dominators(self) -> Dominators:
        return Dominators(self._tasks.whole, self.earliest, self.deadline)

    def _by_earliest_route(self, goal: Goal) -> Play | None:
        """Most goals are settled here, without a task of their own."""
        if Step.WITNESS not in self.steps or goal.follows:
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
                found = next(self._search(goal, sorted(shunned), any_will_do=True), None)
            except Unsettled:
                found, unsettled = None, True
            if found and not holds(goal.lacks, found.end.held):
                return found
            if found:
                todo += (shunned | {card} for card in reason(goal.lacks, found.end.held))
        if unsettled:
            raise Unsettled
        return None

    def _search(self, goal: Goal, shunned: Iterable[int], *, any_will_do: bool) -> Iterator[Play]:
        def replayed(order: list[Lead]) -> Play | None:
            return played_out(self.plot, self.first, goal, order)

        while (task := self._tasks.of(goal, shunned)) and (bounded := self._bound(task)):
            found = next(filter(None, map(replayed, self._guesses(bounded))), None)
            if found is None:
                bounded = replace(bounded, finish=max(bounded.finish, goal.after))
                yield from self._solved(
                    bounded, replayed, lambda each: each.finish, bounded.finish, task.by, any_will_do
                )
                return
            yield found
            goal = replace(goal, by=found.finish - 1)

    def _bound(self, task: Task) -> Bound | None:
        self.deadline.enforce()
        return bound(task, self.deadline) if Step.BOUND in self.steps else Bound(task, task.now, {})

    def _guesses(self, bounded: Bound) -> Iterator[list[Lead]]:
        if Step.WITNESS in self.steps:
            yield from witness.guesses(bounded.task, bounded.unpaid, list(self.hints), self.deadline)

    def _solved(
        self,
        bounded: Bound,
        replayed: Callable[[list[Lead]], Play | None],
        objective: Callable[[Play], int],
        least: float,
        most: int,
        any_will_do: bool,
    ) -> Iterator[Play]:
        """Ever better plays from the solvers, until nothing is left between `least` and `most`."""
        steps = [step for step in (Step.FLOW, Step.EXACT) if step in self.steps]
        selection = Selection(bounded.task, bounded.finish, self.deadline) if steps else None
        for step in steps:
            assert selection is not None
            self.deadline.enforce()
            if step is Step.FLOW:
                from casewright.games.investigation.core.prover.flow import best_selection

                outcome = best_selection(selection, most, self.checkpoints, self.deadline)
            else:
                from casewright.games.investigation.core.prover.exact import best_schedule

                outcome = best_schedule(selection, least, most, self.deadline, any_will_do=any_will_do)
            least = max(least, outcome.least)
            found = None if outcome.order is None else replayed(outcome.order)
            if found and objective(found) <= most:
                self.hints.appendleft(frozenset(lead.index for lead in found.leads))
                yield found
                most = objective(found) - 1
            if least > most:
                return
        # Here too ends a solver's play that failed its replay: that is no proof of anything.
        raise Unsettled


def _enough_alone(need: Need) -> Iterator[int]:
    """The cards of which any one makes the need hold."""
    if isinstance(need, int):
        yield need
    elif isinstance(need, AnyOf):
        for part in need.parts:
            yield from _enough_alone(part)
