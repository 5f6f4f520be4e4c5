"""Puts a goal to one engine after another, cheapest first."""

from collections import deque
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.conditions import Condition, State
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover.early_reads import EarlyReads
from casewright.games.investigation.prover.engines import CHEAP, WITHOUT_GRAPH
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, Unsettled
from casewright.games.investigation.prover.rivals import Rivals
from casewright.games.investigation.prover.situation import Engine, Situation


class Prover:
    """None always means "proved impossible". What is not settled raises `OutOfTime`."""

    def __init__(
        self,
        machine: Machine,
        deadline: Deadline,
        start: State | None = None,
        engines: Sequence[Engine] = WITHOUT_GRAPH,
    ) -> None:
        self.machine, self.deadline, self.engines = machine, deadline, tuple(engines)
        self.situation = Situation(machine, deadline, start)
        self.first = self.situation.first
        self._rivals = Rivals(machine)
        self._early_reads = EarlyReads(self.situation)
        self._answers: dict[Goal, Play | None] = {}
        self._given_up: set[tuple[Engine, Goal]] = set()

    def cheaply(self) -> "Prover":
        """A prover that asks no solver. What either of the two learns, the other knows."""
        twin = copy(self)
        twin.engines = tuple(engine for engine in self.engines if engine in CHEAP)
        return twin

    def variant(self, machine: Machine) -> "Prover":
        """A prover for a copy of the machine in which times or counts differ."""
        prover = Prover(machine, self.deadline, engines=[each for each in self.engines if each in WITHOUT_GRAPH])
        prover._rivals = self._rivals
        prover.situation.relaxation.memory = self.situation.relaxation.memory
        return prover

    def at(self, state: State) -> "Prover":
        """A prover for the plays that go on from a state."""
        prover = Prover(self.machine, self.deadline, state, [each for each in self.engines if each in WITHOUT_GRAPH])
        prover._rivals = self._rivals
        return prover

    def earliest(self, condition: Condition) -> int | None:
        """A space before which no play meets the condition. None if it is plain that none ever does."""
        return self.situation.relaxation.earliest_space(condition)

    def find(self, goal: Goal, *, remember: bool = True) -> Play | None:
        """Any play that reaches the goal."""
        if goal in self._answers:
            return self._answers[goal]
        if self._early_reads.can_settle(goal):
            found = self._early_reads.find(goal, self.find)
        else:
            found = self._answer(goal).play
        if remember or found is None:
            self._answers[goal] = found
        return found

    def fastest(self, goal: Goal) -> Play | None:
        key = replace(goal, aim="fastest")
        if key not in self._answers:
            self._answers[key] = next(iter(deque(self.better_plays(key), maxlen=1)), None)
        return self._answers[key]

    def better_plays(self, goal: Goal) -> Iterator[Play]:
        """Plays that do ever better at the goal's `aim`. Once they end without `OutOfTime`, the last is the best."""
        plain = replace(goal, aim="any")
        answer = Answer(self._answers[plain]) if plain in self._answers else self._answer(goal)
        self._answers[plain] = answer.play
        while answer.play:
            yield answer.play
            goal = goal.better_than(answer.play)
            answer = IMPOSSIBLE if answer.is_best else self._answer(goal)

    def _answer(self, goal: Goal) -> Answer:
        """Plans against the rival answers that are known so far, and again whenever the play leaves a new one."""
        while True:
            planned = self._rivals.planned(goal)
            answer = self._ask_engines(planned)
            is_tight = goal.aim != "any" or bool(self.situation.hard_won)
            if not answer.play or not self._rivals.learn_from(planned, goal, answer.play.end, is_tight=is_tight):
                return answer

    def _ask_engines(self, goal: Goal) -> Answer:
        for engine in self.engines:
            self.deadline.enforce()
            if (engine, goal) in self._given_up:
                continue
            if engine not in CHEAP and (found := self.situation.recalled(goal)):
                return Answer(found)
            try:
                answer = engine(self.situation, goal)
            except Unsettled:
                self._given_up.add((engine, goal))
                continue
            if answer.play and engine not in CHEAP:
                self.situation.hard_won.appendleft(answer.play)
            elif engine not in CHEAP and goal == Goal(goal.test):
                self.situation.relaxation.rule_out(goal.test)
            return answer
        raise Unsettled
