"""The leads that a play follows and when, the events that it meets, and the goal at its end."""

from functools import partial

from casewright.games.bits import ranges
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import Compare, During, Flag, Not, State, conjuncts
from casewright.games.investigation.machine.model import Action, Add, Lead, Take
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.cpsat import FALSE, TRUE, Affine, Model, Solution, constant, terms_of
from casewright.games.investigation.prover.encoding.effects import (
    COSTLY,
    EVENT,
    FREE,
    Change,
    Effects,
    History,
    Instant,
)
from casewright.games.investigation.prover.encoding.travel import Step, TravelModel
from casewright.games.investigation.prover.goals import Goal
from casewright.games.investigation.prover.slicing import Slice, Test


class PlayModel:
    """It allows every play that reaches the goal. With exact travel and nothing left out, it allows no other."""

    def __init__(self, context: ProofContext, goal: Goal, part: Slice, travel: TravelModel, settings: str) -> None:
        self.context, self.part = context, part
        self.machine, self.goal = self.part.machine, self.part.goal
        self.model = Model(context.deadline, settings)
        self.start = play.opening(self.machine).after if context.is_opening else context.first.after
        self.by = max(self.goal.by or 0, self.start.now)
        self.finish = Affine(self.model.integer(self.start.now, self.by))
        self.history = History(self.model, self.start, partial(context.tallies.soonest, goal=goal))
        leads = {lead: spaces for lead in self.machine.leads if (spaces := self._spaces_for(lead, self.start))}
        events = {space: card for space, card in self.machine.events.items() if self.start.now < space <= self.by}
        roots = [*(lead.target for lead in leads), *events.values()]
        self.effects = Effects(self.machine, self.history, self.finish, roots)
        self.steps = [self._step(lead, spaces) for lead, spaces in leads.items()]
        for space, card in events.items():
            is_reached = self.model.is_in_order(constant(space), self.finish)
            self.effects.do([Take(card)], is_reached, constant(space), self.effects.ticks.at(constant(space), EVENT))
        self.travel = travel(self.history, context.steering, self.steps, self.finish)
        self.travel.plan(self.machine.journeys, self.effects.ticks, self.goal.test)
        self.effects.close()
        for step in (*self.steps, *self.travel.journeys):
            self._guard(step)
        self._reach_the_goal()
        self._stop_when_ended()
        self._keep_free_leads_apart()
        self._add_up_counters()
        self._add_up_the_time(goal)
        # A play of few leads, and of none whose tests are left out, is the likeliest to stand its replay.
        steps = sorted(self.steps, key=lambda step: part.originals[step.move] not in part.loose)
        self.model.prefer_false([step.happens for step in steps])

    def moves(self, solution: Solution) -> list[Action]:
        """The moves of the whole machine that a solution stands for."""
        moves = self.travel.moves(solution, self.machine.wait)
        return [self.part.originals[move] for move in moves]

    def is_matched_by(self, found: Play, solution: Solution) -> bool:
        """Whether a play does as well at the goal's aim. A model that allows too much may promise more."""
        if self.goal.aim == "richest":
            return self.goal.points(found.end) >= sum(each for is_won, each in self._points if solution.holds(is_won))
        return found.finish <= solution.value(self.finish)

    def tally(self, goal: Goal) -> None:
        """Adds the leads that spend, as selections of those that are followed. The slice must be whole."""
        selections = self.context.tallies.selections_in(self.model, goal, self.history.seen_low)
        happens = {self.part.originals[step.move]: step.happens for step in self.steps}
        for selection in selections:
            for edge, used in selection.used.items():
                if edge.lead:
                    selection.at_most([(used, 1), (happens.get(edge.lead, FALSE), -1)], 0)
            selection.at_most([(selection.finish, 1), (self.finish.variable, -1)], 0)
        if selections and self.goal.aim == "any":
            self.model.minimise((selection.finish, 1) for selection in selections)

    def _spaces_for(self, lead: Lead, start: State) -> int:
        if start.flags & lead.sieve.clear_flags:
            return 0
        return lead.sieve.spaces & self.machine.clock.between(start.now, self.by - lead.cost)

    def _step(self, lead: Lead, spaces: int) -> Step:
        model, effects = self.model, self.effects
        happens, space = model.boolean(), Affine(model.integer(*(end for run in ranges(spaces) for end in run)))
        begins = tick = effects.ticks.at(space, COSTLY) if lead.cost else effects.new_tick(space, FREE, COSTLY)
        guard = set(conjuncts(lead.legal))
        for effect in lead.effects:
            if isinstance(effect, Take) and effect.card == lead.target:
                tick = effects.take(effect, happens, space, tick)
            elif isinstance(effect, Add) and Compare(effect.counter, ">=", -effect.amount) in guard:
                tick = tick.plus(1)
                self.history.counters[effect.counter].append(Change(happens, tick, constant(effect.amount)))
            else:
                tick = effects.do([effect], happens, space, tick)
        return Step(lead, happens, space, begins, tick)

    def _guard(self, step: Step) -> None:
        self.model.in_order(step.space.plus(step.move.cost), self.finish, [step.happens])
        ensured, original = self.travel.ensured(step.move), self.part.originals[step.move]
        for part in conjuncts(step.move.legal):
            if not isinstance(part, During) and part != ensured and Test(original, part) not in self.part.left_out:
                self.history.require(part, Instant(step.space, step.begins, step.happens), step.happens)

    def _reach_the_goal(self) -> None:
        model, goal, end = self.model, self.goal, Instant(self.finish, None)
        model.between(terms_of(self.finish), high=-1 if goal.by is None else goal.by)
        self.history.require(goal.test, end, TRUE)
        self._points = [(self.history.holds(prize, end), each) for prize, each in goal.prizes]
        model.between(self._points, low=goal.least_points)
        if goal.aim == "fastest":
            model.minimise(terms_of(self.finish))
        elif goal.aim == "richest":
            model.minimise((is_won, -each) for is_won, each in self._points)

    def _stop_when_ended(self) -> None:
        """The spaces between moves are waited, and so the last of them must begin before play has ended."""
        model, ended = self.model, self.machine.ended
        if ended is None or not (self.history.flags[ended] or self.start.flags >> ended & 1):
            return
        before = self.finish.plus(-1)
        can_wait = self.history.holds(Not(Flag(ended)), Instant(before, self.effects.ticks.at(before, COSTLY)))
        is_last = [
            model.all_of((step.happens, model.is_in_order(self.finish, step.space.plus(step.move.cost))))
            for step in (*self.steps, *self.travel.journeys)
        ]
        if self.travel.is_exact:
            model.some([can_wait, model.is_in_order(self.finish, constant(self.start.now)), *is_last])

    def _keep_free_leads_apart(self) -> None:
        model, intervals = self.model, []
        for step in self.steps:
            if step.move.cost or step.begins.variable not in self.history.compared:
                continue
            model.in_order(step.ends.plus(1), self.effects.ticks.at(step.space, COSTLY), [step.happens])
            size = Affine(model.integer(1, self.effects.ticks.room))
            intervals.append(model.interval(step.begins, size, step.ends.plus(1), step.happens))
        model.no_overlap(intervals)

    def _add_up_counters(self) -> None:
        """What holds of a whole play. It follows from the rest, but spares the solver from trying every order."""
        model, end = self.model, Instant(self.finish, None)
        for counter in list(self.history.counters):
            model.between(self.history.count(counter, end), low=0)
            rising = [step for step in self.steps if Add(counter, 1) in step.move.effects]
            limits = [_limit(step.move, counter) for step in rising]
            if len(rising) == len(self.history.counters[counter]) and None not in limits:
                most = max((each for each in (self.start.counters[counter], *limits) if each is not None), default=0)
                model.between(self.history.count(counter, end), high=most)

    def _add_up_the_time(self, goal: Goal) -> None:
        """All moves fit into the days. The sum is split by the cuts, so that the least work counts at once."""
        model, relaxation = self.model, self.context.relaxation
        steps = {self.part.originals[step.move]: step for step in self.steps}
        # A cut may lie among the leads that an abstraction leaves out.
        bounded = None if self.part.left_out else relaxation.bounded(relaxation.demand(goal), frozenset())
        first, last = self.travel.by_day(constant(self.start.now)), self.travel.by_day(self.finish)
        spare = [*self.travel.travelled, *terms_of(first), *terms_of(last.times(-1))]
        spent = [(step.happens, step.move.cost) for step in self.steps]
        model.between([*spare, *spent], high=0)
        for cut in bounded.cuts if bounded else ():
            entries = [steps[edge.lead].happens for edge in cut.entries if edge.lead in steps]
            crossings = model.integer(1, max(len(entries), 1))
            model.some(entries)
            model.between([(crossings, -1), *((entry, 1) for entry in entries)], 0, 0)
            spent += [(crossings, cut.spaces), *((entry, -cut.spaces) for entry in entries)]
        model.between([*spare, *spent], high=0)


def _limit(move: Action, counter: int) -> int | None:
    """The number that a counter must be below for a move to be made."""
    tests = (part for part in conjuncts(move.legal) if isinstance(part, Compare))
    return next((test.number for test in tests if (test.counter, test.sign) == (counter, "<")), None)
