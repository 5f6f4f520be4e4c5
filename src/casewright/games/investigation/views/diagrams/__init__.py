"""The diagrams of an investigation."""

from dataclasses import replace

from casewright.findings.errors import UsageError
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.deadline import Deadline
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.views.diagrams.evidence import evidence_graph
from casewright.games.investigation.views.diagrams.labels import FastestPlays, Labels
from casewright.games.investigation.views.diagrams.leads import lead_graph, place_map, solution_graph
from casewright.games.investigation.views.diagrams.timetable import timetable
from casewright.games.replies import Proof
from casewright.render.diagrams import Diagram, DiagramRequest
from casewright.source.names import canonical


def diagram(case: Compiled, request: DiagramRequest, proof: Proof, deadline: Deadline) -> Diagram:
    labels = Labels(case, proof)
    if request.view == "map":
        if not case.model.places:
            raise UsageError("This case has no `places`, so it has no map.")
        if request.around is not None:
            raise UsageError("The map has no cards, so it is always drawn whole. Leave out `--around`.")
        return place_map(labels)
    centre = None if request.around is None else _card_called(labels, request.around)
    if request.view == "timetable":
        if not labels.clock.is_timed:
            raise UsageError("This case has no timeline, so it has no timetable.")
        leads = [lead for lead in case.machine.leads if centre in (None, lead.origin, lead.target)]
        return timetable(labels, leads, FastestPlays(case, deadline))
    if request.view == "evidence":
        network = evidence_graph(labels, centre)
    elif request.view == "solution":
        network = solution_graph(labels, FastestPlays(case, deadline))
    else:
        network = lead_graph(labels)
    if centre is None:
        return network
    near = network.around(labels.card_id(centre), len(network.nodes) if request.view == "evidence" else 2)
    return replace(near, subtitle=f"Around {case.card_words(centre)} · {near.subtitle}")


def _card_called(labels: Labels, typed: str) -> int:
    """A card by its id or subject or, failing that, by the number that it is printed with."""
    name = canonical(typed.strip().removeprefix("card:"))
    by_number = {labels.number(card): card for card in labels.cards}
    card = labels.card_named(name)
    if card is None and name not in by_number:
        help = did_you_mean(name, labels.case.model.cards, "Give the id or the number of a card.")
        raise UsageError(f"This case has no card {quoted(name)}. {help}")
    return by_number[name] if card is None else card
