"""An investigation's part of the report."""

from casewright.findings.wording import counted
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.tuning.balance import balance
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.views.diagrams.evidence import evidence_graph
from casewright.games.investigation.views.diagrams.labels import Labels
from casewright.games.investigation.views.diagrams.leads import lead_graph
from casewright.games.investigation.views.diagrams.solution import FastestPlays
from casewright.games.investigation.views.diagrams.timetable import readiness, timetable
from casewright.games.investigation.views.report.details import Details
from casewright.games.investigation.views.report.mechanics import map_section, mechanics_section
from casewright.games.investigation.views.report.reasoning import reasoning_section
from casewright.games.investigation.views.report.solution import balance_section, solution_section
from casewright.games.investigation.views.tables import MORE_TIME
from casewright.games.replies import Proof
from casewright.render.report import Figure, Part, Picture, Section

_PLAYS = 2_000
_MOST_ROWS = 300


def sections(case: Compiled, proof: Proof, deadline: Deadline) -> list[Section]:
    """Each analysis gets half of the time that is left, so that a slow one cannot starve the next."""
    labels, machine = Labels(case, proof), case.machine
    solving = FastestPlays(case, _half_of(deadline))
    solution = solving.best_known(machine.solution) if proof.verdict == "solvable" else None
    is_fastest = solution is not None and solving.is_settled(machine.solution)
    reasoning = reasoning_section(labels, solution, _half_of(deadline))
    fastest = FastestPlays(case, _half_of(deadline))
    deadline.progress("Finding the fastest way to each card")
    cards = (Flag(card) for card in labels.cards if card not in labels.finale)
    fastest.prepare([*cards, *(each.needs for each in machine.questions), *map(readiness, machine.leads[:_MOST_ROWS])])
    details = Details(labels, fastest)
    return [
        _graph_section(labels, details, solution),
        solution_section(labels, solution, is_fastest=is_fastest),
        reasoning,
        _timetable_section(labels, fastest),
        map_section(labels, solution),
        mechanics_section(labels, fastest),
        _evidence_section(labels, details),
        balance_section(labels, balance(case, _half_of(deadline), plays=_PLAYS)),
        Section("Proofreading", tuple(details.proofreading()) if machine.clues else ()),
    ]


def _half_of(deadline: Deadline) -> Deadline:
    return deadline.part(deadline.remaining / 2)


def _graph_section(labels: Labels, details: Details, solution: Play | None) -> Section:
    machine = labels.machine
    tours = (details.solution(solution),) if solution and machine.required else ()
    counts = {"card": len(machine.cards), "lead": labels.lead_count, "question": len(machine.questions)}
    figures = (Figure(*counted(number, noun).split()) for noun, number in counts.items())
    return Section("Lead graph", (Picture(lead_graph(labels), details.of_cards, tours),), tuple(figures))


def _evidence_section(labels: Labels, details: Details) -> Section:
    network = evidence_graph(labels)
    picture = Picture(network, details.of_cards | details.of_clues() | details.of_questions())
    return Section("Evidence", (picture,) if network.nodes else ())


def _timetable_section(labels: Labels, fastest: FastestPlays) -> Section:
    leads = list(labels.machine.leads)
    if not (labels.clock.is_timed and leads):
        return Section("Timetable", ())
    parts: list[Part] = [
        "A bar is the time in which the clock allows a lead. A diamond is the first time at which any play is ready "
        "for it: in its place, with its card, its price and what it requires."
    ]
    if len(leads) > _MOST_ROWS:
        leads.sort(key=lambda lead: (not labels.is_impossible(lead.subject), lead.sieve.spaces.bit_length()))
        del leads[_MOST_ROWS:]
        parts.append(
            f"Only {_MOST_ROWS} leads are shown: the dead ones, and those that close first. "
            "`graph --view timetable` draws them all."
        )
    chart = timetable(labels, leads, fastest)
    if not all(fastest.is_settled(readiness(lead)) for lead in leads):
        parts.append(f"Time ran out before every arrival was proved. {MORE_TIME}")
    return Section("Timetable", (*parts, Picture(chart)))
