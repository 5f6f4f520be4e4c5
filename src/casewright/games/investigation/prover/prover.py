"""Puts a goal to one engine after another, cheapest first."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from casewright.games.bits import as_bits
from casewright.games.deadline import Deadline
from casewright.games.investigation.machine.conditions import AtLeast, Condition, Flag, Not, State, all_of
from casewright.games.investigation.machine.model import Lead, Machine, taken
from casewright.games.investigation.machine.play import Play, Turn
from casewright.games.investigation.machine.reach import brought_by, depth_first
from casewright.games.investigation.prover.context import Engine, ProofContext
from casewright.games.investigation.prover.engines import CHEAP, WITHOUT_GRAPH
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, ReadWhile, Unsettled
from casewright.games.investigation.prover.rivals import Rivals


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
        self._context = ProofContext(machine, deadline, start)
        self.first, self.steering = self._context.first, self._context.steering
        self._rivals = Rivals(machine)
        self._early_reads = _EarlyReads(self._context)
        self._answers: dict[Goal, Play | None] = {}
        self._given_up: set[tuple[Engine, Goal]] = set()

    @property
    def is_monotone(self) -> bool:
        """Whether holding more cards never hurts: the machine has no "not", price, limit or early ending."""
        return self._context.relaxation.is_exact

    def is_monotone_in(self, condition: Condition) -> bool:
        """Whether the machine is monotone, and the condition only asks for cards to have been read."""
        return self.is_monotone and self._context.relaxation.is_about_cards_alone(condition)

    @property
    def is_cheap(self) -> bool:
        return all(engine in CHEAP for engine in self.engines)

    @property
    def has_solver_plays(self) -> bool:
        return bool(self._context.solver_plays)

    @property
    def idle_play(self) -> list[Turn]:
        """The play that does nothing but wait."""
        return self._context.idle_play

    @property
    def nearest_first(self) -> Collection[int]:
        """The unread cards that the relaxation can reach, in the order of their earliest times."""
        return self._context.relaxation.earliest.via

    def steered(self, goal: Goal, leads: Iterable[Lead]) -> Play | None:
        """A play that follows these leads in order and reaches the goal. None means only that this order fails."""
        return self._context.steered(goal, leads)

    def cheaply(self) -> "Prover":
        """A prover that asks no solver. What either of the two learns, the other knows."""
        twin = copy(self)
        twin.engines = tuple(engine for engine in self.engines if engine in CHEAP)
        return twin

    def variant(self, machine: Machine) -> "Prover":
        """A prover for a copy of the machine in which times or counts differ."""
        prover = Prover(machine, self.deadline, engines=[each for each in self.engines if each in WITHOUT_GRAPH])
        prover._rivals = self._rivals
        prover._context.relaxation.warm_start = self._context.relaxation.warm_start
        return prover

    def at(self, state: State) -> "Prover":
        """A prover for the plays that go on from a state."""
        prover = Prover(self.machine, self.deadline, state, [each for each in self.engines if each in WITHOUT_GRAPH])
        prover._rivals = self._rivals
        return prover

    def earliest(self, condition: Condition) -> int | None:
        """A space before which no play meets the condition. None if it is plain that none ever does."""
        return self._context.relaxation.earliest_space(condition)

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
            is_tight = goal.aim != "any" or bool(self._context.solver_plays)
            if not answer.play or not self._rivals.learn_from(planned, goal, answer.play.end, is_tight=is_tight):
                return answer

    def _ask_engines(self, goal: Goal) -> Answer:
        for engine in self.engines:
            self.deadline.enforce()
            if (engine, goal) in self._given_up:
                continue
            if engine not in CHEAP and (found := self._context.recalled(goal)):
                return Answer(found)
            try:
                answer = engine(self._context, goal)
            except Unsettled:
                self._given_up.add((engine, goal))
                continue
            if answer.play and engine not in CHEAP:
                self._context.solver_plays.appendleft(answer.play)
            elif engine not in CHEAP and goal == Goal(goal.test):
                self._context.relaxation.rule_out(goal.test)
            return answer
        raise Unsettled


class _EarlyReads:
    """On a monotone machine, turns "this card is read before that holds" into goals about open leads.

    A card arrives with the opening, with an event, or with a lead. Pure waiting holds the least at every event, so one
    play stands for the first two. For a lead, what its own draws bring before the card is known, and the rest of the
    condition must be lacking while the lead is open.
    """

    def __init__(self, context: ProofContext) -> None:
        self._context, self._machine = context, context.machine

    def can_settle(self, goal: Goal) -> bool:
        if goal.reads is None or goal != Goal(reads=goal.reads) or not isinstance(goal.reads.test, Not):
            return False
        relaxation = self._context.relaxation
        return relaxation.is_exact and relaxation.is_about_cards_alone(goal.reads.test.part)

    def find(self, goal: Goal, find: Callable[[Goal], Play | None]) -> Play | None:
        assert goal.reads
        if found := self._context.cut_at(goal, self._context.idle_play):
            return found
        is_settled = True
        for lead in self._leads_that_bring[goal.reads.card]:
            try:
                before = find(self._before(lead, goal.reads))
            except Unsettled:
                before, is_settled = None, False
            if before and (found := self._context.replayed(goal, [*before.moves, lead])):
                return found
            is_settled = is_settled and not before
        if not is_settled:
            raise Unsettled
        return None

    def _before(self, lead: Lead, reading: ReadWhile) -> Goal:
        assert isinstance(reading.test, Not)
        brought = brought_by(self._machine, [lead.target])
        known = as_bits(brought[: brought.index(reading.card)])
        if not reading.is_before:
            cards = self._machine.cards
            known |= as_bits(
                depth_first([reading.card], lambda at: () if known >> at & 1 else taken(cards[at].effects))
            )
        return Goal(all_of((lead.legal, Not(Flag(reading.card)), Not(_given(reading.test.part, known)))))

    @cached_property
    def _leads_that_bring(self) -> dict[int, list[Lead]]:
        leads: dict[int, list[Lead]] = defaultdict(list)
        for lead in self._machine.leads:
            self._context.deadline.enforce()
            for card in brought_by(self._machine, [lead.target]):
                leads[card].append(lead)
        return leads


def _given(condition: Condition, known: int) -> Condition:
    """What is left of a condition on cards once these are read."""
    if isinstance(condition, AtLeast):
        return AtLeast(condition.count, tuple(_given(part, known) for part in condition.parts))
    return all_of(()) if isinstance(condition, Flag) and known >> condition.index & 1 else condition
