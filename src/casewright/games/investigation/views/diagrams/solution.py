"""The lead graph with the fastest solution picked out."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.remembering import faster_solutions
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition
from casewright.games.investigation.machine.model import Lead
from casewright.games.investigation.machine.play import Play, ending
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.diagrams.leads import (
    CARD,
    CLUE_CARD,
    DRAW,
    ENDING,
    FINALE,
    HIDDEN_LEAD,
    LEAD,
    TIMED_LEAD,
    lead_graph,
)
from casewright.render.diagrams import Edge, Line, Look, Network, Node


class FastestPlays:
    """Asks the prover once for each condition, and outlives its deadline."""

    def __init__(self, case: Compiled, deadline: Deadline) -> None:
        self._case, self._prover, self._deadline = case, Prover(case.machine, deadline), deadline
        self._settled: dict[Condition, Play | None] = {}
        self._best: dict[Condition, Play] = {}

    def prepare(self, conditions: Iterable[Condition]) -> None:
        """Settles all that needs no solver, so that one hard condition cannot leave the easy ones without time."""
        cheap = self._prover.cheaply()
        for condition in conditions:
            self._ask(cheap, condition)

    def to(self, condition: Condition) -> Play | None:
        """None if no play meets it, or if time ran out."""
        self._ask(self._prover, condition)
        return self._settled.get(condition)

    def best_known(self, condition: Condition) -> Play | None:
        """The fastest or, if time ran out, the fastest that was found."""
        return self.to(condition) or self._best.get(condition)

    def is_settled(self, condition: Condition) -> bool:
        self.to(condition)
        return condition in self._settled

    def _ask(self, prover: Prover, condition: Condition) -> None:
        if condition in self._settled or self._deadline.has_passed:
            return
        with suppress(OutOfTime), self._case.within(self._deadline):
            plays = prover.better_plays(Goal(condition, aim="fastest"))
            if condition is self._case.machine.solution:
                plays = faster_solutions(self._case, self._deadline)
            for play in plays:
                self._best[condition] = min(play, self._best.get(condition, play), key=lambda each: each.finish)
            self._settled[condition] = self._best.get(condition)


READ = Look("read on the way", "green", "bold")
FOLLOWED = Look("followed", "green", "bold")
UNUSED = Look("not in this play", "faint")


def solution_graph(labels: Labels, fastest: FastestPlays) -> Network:
    network, machine, clock = lead_graph(labels), labels.machine, labels.clock
    play = fastest.to(machine.solution)
    if play is None:
        is_settled = fastest.is_settled(machine.solution)
        why = "No play solves it" if is_settled else "Time ran out before the fastest was proved"
        return replace(network, subtitle=f"{why}, so no solution is marked · {network.subtitle}")
    read = set(map(labels.card_id, (*play.read, *ending(machine, play.end))))
    steps = _steps(labels, play)

    def node(plain: Node) -> Node:
        if plain.id in read:
            return replace(plain, look=READ) if plain.look in (CARD, CLUE_CARD, ENDING) else plain
        if plain.look in (CARD, CLUE_CARD, ENDING, FINALE):
            return replace(plain, look=UNUSED, lines=_quiet(plain.lines))
        return plain

    def edge(plain: Edge) -> Edge:
        if plain.id in steps:
            return replace(plain, look=FOLLOWED, lines=(*plain.lines, *steps[plain.id]))
        if plain.look in (LEAD, TIMED_LEAD, HIDDEN_LEAD):
            return replace(plain, look=UNUSED, lines=_quiet(plain.lines))
        is_unused_draw = plain.look == DRAW and not {plain.source, plain.target} <= read
        return replace(plain, look=replace(DRAW, tone="faint", meaning="")) if is_unused_draw else plain

    summary = f"The fastest solution ends at {clock.time(play.finish)}" if clock.is_timed else "A solution"
    nodes, edges = tuple(map(node, network.nodes)), tuple(map(edge, network.edges))
    return replace(network, subtitle=f"{summary} · {network.subtitle}", nodes=nodes, edges=edges)


def _steps(labels: Labels, play: Play) -> dict[str, list[Line]]:
    """By lead, its number and its time, after the journeys that bring players to it."""
    steps: dict[str, list[Line]] = {}
    places: list[str] = []
    for move in play.moves:
        if isinstance(move, Lead):
            step = f"step {len(steps) + 1}"
            if labels.clock.is_timed:
                step += f" at {labels.clock.time(play.time_of(move))}"
            journeys = [Line(f"first go to {', then '.join(places)}", "green")] if places else []
            steps[move.subject], places = [*journeys, Line(step, "green")], []
        elif move is not labels.machine.wait:
            places.append(labels.destination(move))
    return steps


def _quiet(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    return tuple(line if line.text.startswith("!") else Line(line.text) for line in lines)
