"""Where players can go: the graph of cards and leads, with or without the fastest solution, and the map."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import networkx as nx

from casewright.findings.finding import Subject
from casewright.findings.wording import counted
from casewright.games.investigation.machine.conditions import Not
from casewright.games.investigation.machine.model import Lead, Take, simple_effects
from casewright.games.investigation.machine.play import Play, ending
from casewright.games.investigation.mechanics.delays import delay_words
from casewright.games.investigation.mechanics.leads import drawn_names
from casewright.games.investigation.model import Lead as WrittenLead
from casewright.games.investigation.views.diagrams.labels import FastestPlays, Labels, lead_terms
from casewright.games.investigation.views.wording import dotted
from casewright.render.diagrams import Edge, Line, Look, Network, Node
from casewright.source.model.source import STAND_IN
from casewright.source.names import fold, number_of

CARD = Look("card")
CLUE_CARD = Look("reveals a clue", "gold")
START = Look("start", "dark")
EVENT = Look("event", "blue", shape="hexagon")
ENDING = Look("ends play", "amber", "bold")
FINALE = Look("finale", line="double")
UNREACHABLE = Look("unreachable", "red", "dashed")
LEAD = Look("lead")
TIMED_LEAD = Look("lead with a window", "amber")
HIDDEN_LEAD = Look("hidden lead", "gold", "dotted")
DRAW = Look("draw", "blue", "double")
ANSWER = Look("read on an answer", "blue", "dashed")
DEAD = Look("dead lead", "red", "dashed", head="cross")
STRANDED = Look("on an unreachable card", "faint", "dotted")
BROKEN = Look("left out of play", "red", "dotted", head="dot")
MISSING = Look("missing card", "red", "dotted")
UNWRITTEN = Look("still to write", "faint", "dashed")
READ = Look("read on the way", "green", "bold")
FOLLOWED = Look("followed", "green", "bold")
UNUSED = Look("not in this play", "faint")
_LONGEST_OPENING = 4
FIRST_PLACE = Look("where play starts", "dark", shape="pill")
PLACE = Look("place", "green", shape="pill")
CUT_OFF = Look("no journeys lead there", "red", "dashed", "pill")
JOURNEY = Look("journey, either way", head="none")


def lead_graph(labels: Labels) -> Network:
    """Its cards are in the order in which a breadth-first search meets them."""
    parts = _LeadGraph(labels)
    edges = tuple(edge for card in labels.cards for edge in (*parts.draw_edges(card), *parts.lead_edges(card)))
    edges += tuple(parts.answer_edges())
    parts.mark_broken_events()
    network = Network(labels.title, labels.summary, tuple(parts.nodes.values()), edges, parts.opening(edges))
    graph, start = network.as_graph(), labels.card_id(labels.machine.start)
    graph.add_edges_from((start, labels.card_id(card)) for card in labels.event_times)
    met = nx.single_source_shortest_path_length(graph, start)
    return replace(network, nodes=tuple(parts.nodes[name] for name in dict.fromkeys([*met, *parts.nodes])))


class _LeadGraph:
    """Reads the source and not only the machine, so that what points at nothing is seen too."""

    def __init__(self, labels: Labels) -> None:
        self.labels, self.case, self.machine = labels, labels.case, labels.machine
        self.leads = {lead.subject: lead for lead in self.machine.leads}
        self.nodes = {labels.card_id(card): card_node(labels, card) for card in labels.cards}

    def opening(self, edges: tuple[Edge, ...]) -> tuple[str, ...]:
        """The start card and the first few that it surely draws one by one, as long as nothing else joins them."""
        card, names = self.machine.start, [self.labels.card_id(self.machine.start)]
        while (drawn := draws(self.labels, card)) and not drawn[0].terms and len(names) < _LONGEST_OPENING:
            card = drawn[0].card
            longer = {*names, self.labels.card_id(card)}
            joining = [edge for edge in edges if edge.source != edge.target and {edge.source, edge.target} <= longer]
            if len(longer) == len(names) or len(joining) > len(names):
                break
            names.append(self.labels.card_id(card))
        return tuple(names)

    def draw_edges(self, card: int) -> Iterator[Edge]:
        labels, source, drawn = self.labels, self.labels.card_id(card), draws(self.labels, card)
        for draw in drawn:
            lines = (Line(draw.delay, "blue"),) if draw.delay else ()
            yield Edge(source, labels.card_id(draw.card), DRAW, draw.condition, lines)
        written = (name for entry in self.case.written_card(card).draw for name in drawn_names(entry))
        in_play = {labels.card_id(draw.card) for draw in drawn}
        for target in dict.fromkeys(map(self._target, written)):
            if target not in in_play:
                yield Edge(source, target, BROKEN)

    def answer_edges(self) -> Iterator[Edge]:
        """From the card that asks the questions, if the case has one."""
        labels = self.labels
        for asking in self.machine.finale[:1]:
            for card, ask, answer in labels.endings():
                yield Edge(labels.card_id(asking), labels.card_id(card), ANSWER, ask, (Line(answer, "blue"),))

    def lead_edges(self, card: int) -> Iterator[Edge]:
        labels = self.labels
        for position, written in enumerate(self.case.written_card(card).placed_leads, 1):
            subject = Subject.of_lead(self.case.card_name(card), position - 1)
            lines = (
                [Line(labels.timing(written), "amber" if written.opens or written.until else None)]
                if labels.clock.is_timed
                else []
            )
            lines += labels.lines(lead_terms(written))
            if subject in self.leads and (requirement := labels.requirement(self.leads[subject])):
                lines.append(Line(requirement))
            lines += labels.flags(subject)
            look, target = self._lead_look(card, subject, written), self._target(written.card)
            yield Edge(labels.card_id(card), target, look, labels.written_label(written), tuple(lines), subject)

    def _lead_look(self, card: int, subject: str, written: WrittenLead) -> Look:
        if subject not in self.leads:
            return BROKEN
        if look := self.labels.marked(subject, DEAD):
            return look
        if self.labels.is_impossible(self.labels.card_id(card)):
            return STRANDED
        if written.is_hidden:
            return HIDDEN_LEAD
        return TIMED_LEAD if written.opens or written.until else LEAD

    def mark_broken_events(self) -> None:
        timeline = self.case.model.timeline
        for moment, name in timeline.events.items() if timeline else ():
            if self.labels.card_named(name) not in self.labels.event_times:
                node = self.nodes[self._target(name)]
                subject = self.case.model.subject_of(("timeline", "events", str(moment)))
                lines = (*node.lines, Line(f"event at {moment}"), *self.labels.flags(subject))
                self.nodes[node.id] = replace(node, lines=lines)

    def _target(self, name: str) -> str:
        if (card := self.labels.card_named(name)) is not None:
            return self.labels.card_id(card)
        missing = f"missing:{fold(name)}"
        return self.nodes.setdefault(missing, Node(missing, name, MISSING)).id


class DrawInWords(NamedTuple):
    card: int
    condition: str
    delay: str
    """Both in words, or empty."""

    @property
    def terms(self) -> str:
        return dotted(self.condition, self.delay)


def draws(labels: Labels, card: int) -> list[DrawInWords]:
    found = []
    for effect, conditions in simple_effects(labels.machine.cards[card].effects):
        if isinstance(effect, Take):
            tests = (("unless", each.part) if isinstance(each, Not) else ("if", each) for each in conditions)
            words = ", ".join(f"{joint} {labels.condition_words(test)}" for joint, test in tests)
            delay = delay_words(effect.delay * labels.clock.step) if effect.delay else ""
            found.append(DrawInWords(effect.card, words, delay))
    return list(dict.fromkeys(found))


def card_node(labels: Labels, card: int, *, is_brief: bool = False) -> Node:
    """A brief one leaves out what the card reveals and does."""
    subject, name, document = labels.card_id(card), labels.case.card_name(card), labels.case.written_card(card).document
    look = labels.marked(subject, UNREACHABLE) or _look(labels, card)
    sort = dotted(labels.type_name(card), document.style if document else "")
    is_plain = number_of(name) or labels.card_title(card) in (name, STAND_IN)
    lines = [Line(text) for text in (sort, "" if is_plain else f"id: {name}") if text]
    lines += (Line(f"at {time}", "blue") for time in labels.event_times.get(card, ()))
    if not is_brief:
        if clues := ", ".join(labels.clues(card)):
            lines.append(Line(f"clues: {clues}" if lines and lines[0].tone is None else clues))
        lines += labels.effects(card)
    lines += labels.flags(subject)
    if look == START:
        # Coloured ink cannot be read on its dark fill.
        lines = [Line(line.text) for line in lines]
    return Node(subject, labels.card_title(card), look, labels.number(card), tuple(lines), is_last=look == FINALE)


def _look(labels: Labels, card: int) -> Look:
    written = labels.case.written_card(card)
    if card == labels.machine.start:
        return START
    if card in labels.finale:
        return FINALE
    if card in labels.event_times:
        return EVENT
    if written.ends:
        return ENDING
    if written.reveals:
        return CLUE_CARD
    return UNWRITTEN if labels.wording.is_unwritten(card) else CARD


def solution_graph(labels: Labels, fastest: FastestPlays) -> Network:
    network, machine, clock = lead_graph(labels), labels.machine, labels.clock
    if labels.case.source.is_draft:
        return replace(network, subtitle=f"No solution is marked · {network.subtitle}")
    play = fastest.to(machine.solution)
    if play is None:
        is_settled = fastest.is_settled(machine.solution)
        why = "No play solves it" if is_settled else "Time ran out before the fastest was proved"
        return replace(network, subtitle=f"{why}, so no solution is marked · {network.subtitle}")
    read = set(map(labels.card_id, (*play.read, *ending(machine, play.end, labels.case.right_choices))))
    steps = _steps(labels, play)

    def node(plain: Node) -> Node:
        if plain.id in read:
            return replace(plain, look=READ) if plain.look in (CARD, CLUE_CARD, ENDING) else plain
        if plain.look in (CARD, CLUE_CARD, ENDING, FINALE):
            return replace(plain, look=UNUSED, lines=_uncoloured(plain.lines))
        return plain

    def edge(plain: Edge) -> Edge:
        if plain.id in steps:
            return replace(plain, look=FOLLOWED, lines=(*plain.lines, *steps[plain.id]))
        if plain.look in (LEAD, TIMED_LEAD, HIDDEN_LEAD):
            return replace(plain, look=UNUSED, lines=_uncoloured(plain.lines))
        is_unused_draw = plain.look in (DRAW, ANSWER) and not {plain.source, plain.target} <= read
        return replace(plain, look=replace(plain.look, tone="faint", meaning="")) if is_unused_draw else plain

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


def _uncoloured(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    return tuple(line if line.text.startswith("!") else Line(line.text) for line in lines)


def place_map(labels: Labels) -> Network:
    places, leads = [Subject.of("place", name) for name in labels.case.model.places], leads_by_place(labels)
    minutes = {ends: journey.cost * labels.clock.step for journey, ends in labels.wording.journeys.items()}
    roads: nx.DiGraph[Subject] = nx.DiGraph(list(minutes))
    roads.add_nodes_from(places)
    met = nx.single_source_shortest_path_length(roads, places[0])
    rank = {place: index for index, place in enumerate(dict.fromkeys([*met, *places]))}
    nodes, edges = [], []
    for place in rank:
        look = FIRST_PLACE if place == places[0] else PLACE if place in met else CUT_OFF
        nodes.append(Node(place, labels.name(place), look, lines=(Line(counted(len(leads[place]), "lead")),)))
    for (here, there), out in minutes.items():
        if rank[here] < rank[there]:
            lines = () if (back := minutes[there, here]) == out else (Line(f"{back} min back"),)
            edges.append(Edge(here, there, JOURNEY, f"{out} min", lines, journey_id(here, there)))
    subtitle = f"The map · {counted(len(places), 'place')} · {labels.summary}"
    return Network(labels.title, subtitle, tuple(nodes), tuple(edges))


def journey_id(here: str, there: str) -> str:
    """The same both ways."""
    return "/".join(sorted((here, there)))


def leads_by_place(labels: Labels) -> dict[str, list[Lead]]:
    subjects = {fold(name): Subject.of("place", name) for name in labels.case.model.places}
    leads: dict[str, list[Lead]] = defaultdict(list)
    for lead in labels.machine.leads:
        if place := labels.case.written_lead(lead).at:
            leads[subjects[fold(place)]].append(lead)
    return leads
