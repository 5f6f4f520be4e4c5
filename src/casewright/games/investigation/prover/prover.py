"""Puts a goal to one engine after another, cheapest first."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from casewright.games.bits import as_bits
from casewright.games.deadline import Deadline
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import AtLeast, Condition, Flag, Not, State, all_of
from casewright.games.investigation.machine.model import Action, Lead, Machine, taken
from casewright.games.investigation.machine.play import Play, Turn
from casewright.games.investigation.machine.reach import brought_by, depth_first
from casewright.games.investigation.prover.context import Engine, ProofContext
from casewright.games.investigation.prover.engines import CHEAP, WITHOUT_GRAPH, by_solver, by_solver_briefly
from casewright.games.investigation.prover.goals import IMPOSSIBLE, Answer, Goal, ReadWhile, Unsettled
from casewright.games.investigation.prover.rivals import Rivals
from casewright.games.memory import Known


class _Record(NamedTuple):
    """An answer in a form that serves every machine with the same logic."""

    moves: tuple[int, ...] | None
    """By their index in the machine's actions. None is a proof that there is no play."""
    is_best: bool
    took_a_solver: bool


class Prover:
    """None always means "proved impossible". What is not settled raises `OutOfTime`.

    The provers of one machine share their answers through `Machine.known`. One that is `afresh` adds to those but takes
    none, so its plays do not depend on what was asked before.
    """

    def __init__(
        self,
        machine: Machine,
        deadline: Deadline,
        start: State | None = None,
        engines: Sequence[Engine] = WITHOUT_GRAPH,
        *,
        afresh: bool = False,
    ) -> None:
        self.machine, self.deadline, self.engines = machine, deadline, tuple(engines)
        self._context = ProofContext(machine, deadline, start)
        self.first, self.steering = self._context.first, self._context.steering
        self._rivals = Rivals(machine)
        self._early_reads = _EarlyReads(self._context)
        self._answers: dict[Goal, Play | None] = {}
        self._given_up: set[tuple[Engine, Goal]] = set()
        # One that is held to some of the engines must show what those can do alone.
        self._shared: Known = machine.known if start is None and set(engines) >= set(WITHOUT_GRAPH) else {}
        self._readable: Known = {} if afresh else self._shared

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
    def is_brief(self) -> bool:
        return by_solver_briefly in self.engines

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

    def way_to(self, card: int) -> list[Lead]:
        """The leads on the relaxation's earliest route to a card."""
        return [edge.lead for edge in self._context.relaxation.route_to(Flag(card)) if edge.lead]

    def steered(self, goal: Goal, leads: Iterable[Lead]) -> Play | None:
        """A play that follows these leads in order and reaches the goal. None means only that this order fails."""
        return self._context.steered(goal, leads)

    def cheaply(self) -> "Prover":
        """A prover that asks no solver. What either of the two learns, the other knows."""
        twin = copy(self)
        twin.engines = tuple(engine for engine in self.engines if engine in CHEAP)
        return twin

    def briefly(self) -> "Prover":
        """Likewise, one that soon gives up on a hard goal of a large case."""
        twin = copy(self)
        twin.engines = tuple(by_solver_briefly if engine is by_solver else engine for engine in self.engines)
        return twin

    def variant(self, machine: Machine) -> "Prover":
        """A prover for a copy of the machine in which times or counts differ."""
        prover = Prover(machine, self.deadline, engines=[each for each in self.engines if each in WITHOUT_GRAPH])
        prover._rivals = self._rivals
        prover._context.relaxation.hints = self._context.relaxation.hints
        return prover

    def at(self, state: State) -> "Prover":
        """A prover for the plays that go on from a state."""
        prover = Prover(self.machine, self.deadline, state, [each for each in self.engines if each in WITHOUT_GRAPH])
        prover._rivals = self._rivals
        return prover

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
        """A remembered answer teaches this prover what a new one would, so the same questions follow from it."""
        key, context = _key(goal), self._context
        if (given_up := (self.engines[-1:], key)) in self._readable:
            raise Unsettled
        if record := self._recorded(goal, key):
            answer, took_a_solver = Answer(self._played(record.moves), record.is_best), record.took_a_solver
        else:
            try:
                answer, took_a_solver = self._refine(goal)
            except Unsettled:
                if self._readable is self._shared and not self.deadline.has_passed:
                    self._shared[given_up] = True
                raise
            self._record(goal, answer, took_a_solver=took_a_solver)
        if took_a_solver and answer.play:
            context.solver_plays.appendleft(answer.play)
        elif took_a_solver and goal == Goal(goal.test):
            context.relaxation.rule_out(goal.test)
        elif took_a_solver and isinstance(goal.test, Flag) and goal == Goal(goal.test, goal.by, aim=goal.aim):
            context.relaxation.hold_back(goal.test.index, (goal.by or 0) + 1)
        return answer

    def _recorded(self, goal: Goal, key: Hashable) -> _Record | None:
        record: _Record | None = self._readable.get(key)
        if record is None and goal.aim != "any":
            # What is impossible is so whatever the aim, and is kept without one.
            record = self._readable.get(_key(replace(goal, aim="any")))
            return record if record and record.moves is None else None
        return record

    def _record(self, goal: Goal, answer: Answer, *, took_a_solver: bool) -> None:
        """A play that was found as time ran out may be untidy, and is not kept."""
        if answer.play is None:
            self._shared.setdefault(_key(replace(goal, aim="any")), _Record(None, False, took_a_solver))
        elif not self.deadline.has_passed:
            moves = tuple(map(self._indexes.__getitem__, answer.play.moves))
            self._shared.setdefault(_key(goal), _Record(moves, answer.is_best, took_a_solver))

    @cached_property
    def _indexes(self) -> dict[Action, int]:
        return {action: index for index, action in enumerate(self.machine.actions)}

    def _played(self, moves: Iterable[int] | None) -> Play | None:
        if moves is None:
            return None
        self.deadline.enforce()
        turns = [self.first]
        for index in moves:
            turns.append(play.take(self.machine, turns[-1].after, self.machine.actions[index]))
        return Play(tuple(turns))

    def _refine(self, goal: Goal) -> tuple[Answer, bool]:
        """Counterexample-guided refinement: plans against the known rivals, and again if the play leaves another."""
        needs_solvers = self.has_solver_plays
        while True:
            planned = self._rivals.planned(goal)
            answer, took_a_solver = self._ask_engines(planned)
            needs_solvers |= took_a_solver
            is_tight = goal.aim != "any" or needs_solvers
            if not answer.play or not self._rivals.learn_from(planned, goal, answer.play.end, is_tight=is_tight):
                return answer, took_a_solver

    def _ask_engines(self, goal: Goal) -> tuple[Answer, bool]:
        """The first answer that an engine gives, and whether that took a solver."""
        for engine in self.engines:
            self.deadline.enforce()
            if (engine, goal) in self._given_up:
                continue
            try:
                return engine(self._context, goal), engine not in CHEAP
            except Unsettled:
                self._given_up.add((engine, goal))
        raise Unsettled


def _key(goal: Goal) -> Hashable:
    """The goal with names in place of its leads, which belong to one machine."""
    if goal.follows is None and not goal.avoids:
        return goal
    avoided = frozenset(lead.name for lead in goal.avoids)
    return replace(goal, follows=None, avoids=frozenset()), goal.follows and goal.follows.name, avoided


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
