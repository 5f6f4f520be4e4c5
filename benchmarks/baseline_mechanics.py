"""The yardstick for mechanics: the machine run on CP-SAT literals, one space after another.

`python -m benchmarks.baseline_mechanics check|solve CASE`. Random plays settle the easy goals, and one model serves the
rest. Nothing is sliced or bounded. It takes the compiled case from casewright, and no lead may be free.
"""

import json
import random
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from ortools.sat.python import cp_model

from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import COMPARE, Compare, Condition, During, Flag, Not, State
from casewright.games.investigation.machine.model import Action, Add, Effect, Either, Machine, Raise, Take, taken
from casewright.games.investigation.machine.reach import finale_cards
from casewright.workspace.loading import load

RANDOM_PLAYS = 300
_OPPOSITE = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
Literal = cp_model.LiteralT


class Unrolled:
    """Once it is built, its flags, counters and `times` are those of the state in which play stops."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.model, self.gates = machine, cp_model.CpModel(), {}
        self.yes = self.model.new_constant(1)
        self.no = ~self.yes
        self.flags = [self.no] * len(machine.flags)
        self.counters = [counter.start for counter in machine.counters]
        self.laid, self.made = defaultdict(list), []
        ending, passing, stops = defaultdict(list, {0: [self.yes]}), defaultdict(list), {}
        for now in range(machine.clock.last + 1):
            self.now, self.times = now, {now: self.yes}
            self._arrive(self.any(passing[now]) if now else self.yes)
            is_free, moves = self.any(ending[now]), self._options()
            stops[now] = self.model.new_bool_var("")
            self.model.add(stops[now] + sum(moves.values()) == is_free)
            for move, chosen in moves.items():
                self.do(move.effects, chosen)
                self.made.append((move, chosen))
                ending[now + move.cost].append(chosen)
                for space in range(now + 1, now + move.cost + 1):
                    passing[space].append(chosen)
        self.times, self.finish = stops, sum(now * stop for now, stop in stops.items())
        self._add_totals()

    def _arrive(self, when: Literal) -> None:
        card = self.machine.events.get(self.now) if self.now else self.machine.start
        self.do([] if card is None else [Take(card)], when)
        for index, was_laid in self.laid[self.now]:
            card = self.machine.cards[index]
            is_kept = self.yes if card.gone is None else ~self.flags[card.gone]
            self.do(card.effects, self.all([when, was_laid, is_kept]), (index,))

    def _options(self) -> dict[Action, Literal]:
        options = {}
        for move in self.machine.actions:
            if move.sieve.spaces >> self.now & 1 and (is_legal := self.holds(move.legal)).index != self.no.index:
                options[move] = self.model.new_bool_var("")
                self.model.add_implication(options[move], is_legal)
        return options

    def _add_totals(self) -> None:
        """What holds of a whole play. It follows from the rest, but proves that time is short."""
        machine, model, ways_in = self.machine, self.model, defaultdict(list)
        followed = {lead: model.new_bool_var("") for lead in machine.leads}
        for lead, once in followed.items():
            model.add(once == sum(chosen for move, chosen in self.made if move is lead))
            model.add_implication(once, self.flags[lead.origin])
            ways_in[lead.target].append(once)
        rest = model.new_int_var(0, machine.clock.last, "")
        model.add(rest == sum(move.cost * chosen for move, chosen in self.made if move not in followed))
        model.add(self.finish == rest + sum(lead.cost * once for lead, once in followed.items()))
        for index, card in enumerate(machine.cards):
            for drawn in taken(card.effects):
                ways_in[drawn].append(self.flags[index])
        for index in set(ways_in) - {machine.start, *machine.events.values()}:
            model.add(self.flags[index] <= sum(ways_in[index]))

    def all(self, literals: Iterable[Literal]) -> Literal:
        parts = {each.index: each for each in literals if each.index != self.yes.index}
        if self.no.index in parts or len(parts) < 2:
            return parts.get(self.no.index, next(iter(parts.values()), self.yes))
        if (key := frozenset(parts)) not in self.gates:
            gate = self.gates[key] = self.model.new_bool_var("")
            self.model.add_bool_and(parts.values()).only_enforce_if(gate)
            self.model.add_bool_or(gate, *(~each for each in parts.values()))
        return self.gates[key]

    def any(self, literals: Iterable[Literal]) -> Literal:
        return ~self.all(~each for each in literals)

    def compared(self, amount: cp_model.LinearExprT, sign: str, number: int) -> Literal:
        if isinstance(amount, int):
            return self.yes if COMPARE[sign](amount, number) else self.no
        if (key := (amount.index, sign, number)) not in self.gates:
            gate = self.gates[key] = self.model.new_bool_var("")
            self.model.add(COMPARE[sign](amount, number)).only_enforce_if(gate)
            self.model.add(COMPARE[_OPPOSITE[sign]](amount, number)).only_enforce_if(~gate)
        return self.gates[key]

    def holds(self, test: Condition) -> Literal:
        if isinstance(test, Flag):
            return self.flags[test.index]
        if isinstance(test, Not):
            return ~self.holds(test.part)
        if isinstance(test, During):
            return self.any(is_then for space, is_then in self.times.items() if test.spaces >> space & 1)
        if isinstance(test, Compare):
            return self.compared(self.counters[test.counter], test.sign, test.number)
        assert test.count in (1, len(test.parts)), "the generator writes only `and` and `or`"
        return (self.all if test.is_all else self.any)(map(self.holds, test.parts))

    def do(self, effects: Iterable[Effect], when: Literal, within: tuple[int, ...] = ()) -> None:
        for effect in effects if when.index != self.no.index else ():
            if isinstance(effect, Raise):
                self.flags[effect.flag] = self.any([self.flags[effect.flag], when])
            elif isinstance(effect, Either):
                holds = self.holds(effect.condition)
                self.do(effect.then, self.all([when, holds]), within)
                self.do(effect.otherwise, self.all([when, ~holds]), within)
            elif isinstance(effect, Take):
                self._take(effect, when, within)
            else:
                before, after = self.counters[effect.counter], self.model.new_int_var(0, 99, "")
                if isinstance(effect, Add):
                    self.model.add_max_equality(after, [before + effect.amount * when, 0])
                else:
                    self.model.add(after == effect.value).only_enforce_if(when)
                    self.model.add(after == before).only_enforce_if(~when)
                self.counters[effect.counter] = after

    def _take(self, take: Take, when: Literal, within: tuple[int, ...]) -> None:
        card = self.machine.cards[take.card]
        when = self.all([when, *(~self.flags[flag] for flag in (take.card, card.laid, card.gone) if flag is not None)])
        if take.delay:
            self.do([Raise(card.laid)], when)
            self.laid[self.now + take.delay].append((take.card, when))
        elif take.card not in within:
            self.do(card.effects, when, (*within, take.card))

    def end(self, goal: Condition, least: cp_model.LinearExprT | None = None) -> State | None:
        """The end of a play that meets the goal, with the least `least`. The play is replayed."""
        is_met = self.holds(goal)
        model, solver = self.model.clone(), cp_model.CpSolver()
        model.add_bool_or(is_met)
        if least is not None:
            model.minimize(least)
        solver.parameters.num_workers = 1
        solver.parameters.cp_model_probing_level = solver.parameters.symmetry_level = 0
        if solver.solve(model) == cp_model.INFEASIBLE:
            return None
        return play.replay(self.machine, [move.name for move, chosen in self.made if solver.value(chosen)]).end


def random_states(machine: Machine) -> Iterator[State]:
    chance = random.Random(0)
    for _ in range(RANDOM_PLAYS):
        yield (state := play.opening(machine).after)
        while moves := [move for move in machine.actions if play.is_legal(state, move)]:
            yield (state := play.take(machine, state, chance.choice(moves)).after)


def check(machine: Machine) -> dict[str, object]:
    unrolled, states = Unrolled(machine), set(random_states(machine))

    def can_hold(test: Condition) -> bool:
        if not any(map(test.holds, states)) and (end := unrolled.end(test)):
            states.add(end)
        return any(map(test.holds, states))

    cards = set(range(len(machine.cards))).difference(finale_cards(machine))
    unread = {card for card in sorted(cards) if not can_hold(Flag(card))}
    lost = [machine.flags[card] for card in unread]
    lost += [lead.subject for lead in machine.leads if lead.origin not in unread and not can_hold(lead.open)]
    lost += [question.subject for question in machine.questions if not can_hold(question.needs)]
    return {"verdict": "solvable" if can_hold(machine.solution) else "unsolvable", "out_of_reach": sorted(lost)}


def solve(machine: Machine) -> dict[str, object]:
    unrolled = Unrolled(machine)
    fastest = unrolled.end(machine.solution, unrolled.finish)
    points = sum(question.points * unrolled.holds(question.needs) for question in machine.questions)
    richest = fastest or unrolled.end(During(-1), -points)
    return {"finish": fastest and machine.clock.time(fastest.now), "best_score": play.score(machine, richest)}


if __name__ == "__main__":
    print(json.dumps({"check": check, "solve": solve}[sys.argv[1]](load(Path(sys.argv[2])).case.compiled.machine)))
