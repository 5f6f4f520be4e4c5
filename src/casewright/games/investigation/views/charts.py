"""The map, the clock and the mystery as plain values, for an editor to draw. Their types are in its charts.d.ts.

The map and the clock have a part that needs no proof. `FastestPlays` settles nothing of a draft.
"""

from contextlib import suppress
from typing import Any

from casewright.findings.finding import Subject
from casewright.findings.wording import capitalised
from casewright.games.bits import as_bits, ranges
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.routes import sources
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.mystery import differences
from casewright.games.investigation.deduction.statements import Term
from casewright.games.investigation.machine.conditions import Flag
from casewright.games.investigation.machine.model import Lead, Question
from casewright.games.investigation.machine.play import ending
from casewright.games.investigation.mechanics.days import written_end
from casewright.games.investigation.mechanics.windows import TOO_EARLY, TOO_LATE
from casewright.games.investigation.views.diagrams import leads as looks
from casewright.games.investigation.views.diagrams.labels import FastestPlays, Labels
from casewright.games.investigation.views.diagrams.timetable import Arrivals, readiness
from casewright.games.investigation.views.report.reasoning import Reasoning
from casewright.games.replies import Proof
from casewright.render.diagrams import Font, Node
from casewright.render.diagrams.lettering import wrap
from casewright.render.report import Link, Steps
from casewright.source.times import DAY, Moment, format_time, format_with_half
from casewright.source.tree import find

Json = dict[str, Any]
_TITLE, _TITLE_WIDTH = Font(14, bold=True), 136
_ROOM_AFTER_HOURS = 0.2
"""As a share of the day, how far its end can be dragged at once."""
_MOST_GRIDS = 12


def chart(case: Compiled, name: str, deadline: Deadline | None) -> Json:
    labels = Labels(case, Proof("unknown", ()))  # An editor has the findings already.
    if deadline is None:
        return {"map": _map, "clock": _clock}[name](labels)
    proved = {"map": _fastest_play, "clock": _arrivals, "mystery": _reasoning}[name]
    with case.within(deadline):
        return {"isDraft": case.source.is_draft, **proved(labels, FastestPlays(case, deadline))}


# The map


def _map(labels: Labels) -> Json:
    network = looks.lead_graph(labels)
    ways = [
        {
            "from": Subject(edge.source).name,
            "to": Subject(edge.target).name,
            "kind": "lead" if edge.id else "answer" if edge.look == looks.ANSWER else "draw",
            "isHidden": edge.look == looks.HIDDEN_LEAD,
            "subject": edge.id,
            "words": " · ".join(filter(None, (edge.label, *(line.text for line in edge.lines)))),
        }
        for edge in network.edges
    ]
    cards = {Subject(node.id).name: _card(labels, node) for node in network.nodes}
    # Where a card has no place of its own, it is where the first lead to it is followed.
    for lead in labels.machine.leads:
        card, place = cards[labels.case.card_name(lead.target)], labels.case.written_lead(lead).at
        card["place"] = card["place"] or (labels.name(Subject.of("place", place)) if place else "")
    return {"cards": list(cards.values()), "ways": ways}


def _card(labels: Labels, node: Node) -> Json:
    name = Subject(node.id).name
    card = labels.card_named(name)
    kind = None if card is None else labels.case.card_type(card)
    place = None if card is None else labels.case.written_card(card).at
    role = node.look.meaning if node.look in (looks.START, looks.FINALE, looks.ENDING) else ""
    return {
        "name": name,
        "title": node.title or name,
        "lines": wrap(node.title or name, _TITLE, _TITLE_WIDTH, 2),
        "number": node.badge,
        "role": role if card is None else role or ", ".join(labels.event_times.get(card, ())),
        "isLast": node.is_last,
        "clues": [] if card is None else labels.clues(card),
        "type": labels.plain(kind.name) if kind else "",
        "colour": kind and kind.colour,
        "place": labels.name(Subject.of("place", place)) if place else "",
    }


def _fastest_play(labels: Labels, fastest: FastestPlays) -> Json:
    case, machine, clock = labels.case, labels.machine, labels.clock
    play = fastest.to(machine.solution) if machine.required else None
    if play is None:
        why = "No play solves it." if fastest.is_settled(machine.solution) else "Time ran out for the fastest play."
        why = why if machine.required else "There is no question to solve yet."
        words = "It is a draft, so nothing is proved yet." if case.source.is_draft else why
        return {"words": words, "finish": None, "read": [], "sources": {}, "steps": {}}
    spare = (clock.last - play.finish) * clock.step
    words = f"The fastest play solves it at {clock.time(play.finish)}, with {spare} min to spare."
    return {
        "words": words if clock.is_timed else "A play that solves it is traced.",
        "finish": play.finish,
        "read": list(map(case.card_name, (*play.read, *ending(machine, play.end, case.right_choices)))),
        "sources": {case.card_name(card): list(map(case.card_name, by)) for card, by in sources(machine, play).items()},
        "steps": {lead.subject: {"number": at, "space": play.time_of(lead)} for at, lead in enumerate(play.leads, 1)},
    }


# The clock


def _clock(labels: Labels) -> Json:
    clock, case = labels.clock, labels.case
    if clock.first_minute is None:
        return {"hours": [], "days": 1, "end": 0, "leads": [], "events": {}}
    room = min(clock.width + max(2, round(clock.width * _ROOM_AFTER_HOURS)), -(-DAY // clock.step))
    minutes = [(clock.first_minute + space * clock.step) % DAY for space in range(room)]
    events = case.model.timeline.events if case.model.timeline else {}
    return {
        "hours": [
            {"plain": format_time(at), "withHalf": format_with_half(at), "asEnd": written_end(clock.first_minute, at)}
            for at in minutes
        ],
        "days": clock.days,
        "end": clock.width - 1,
        "leads": [_window(labels, lead) for lead in labels.machine.leads],
        "events": {_written_key(case, at): _moment(labels, at) for at in events if not clock.is_after_hours(at)},
    }


def _written_key(case: Compiled, event: Moment) -> str:
    key, _ = find(case.source.document.root, ("timeline", "events", str(event)))
    return key.text if key and key.text else str(event)


def _window(labels: Labels, lead: Lead) -> Json:
    written, reasons = labels.case.written_lead(lead), [clause.reason for clause in lead.guard]
    return {
        "subject": lead.subject,
        "card": labels.case.card_name(lead.origin),
        "position": lead.position,
        "target": written.card,
        "label": labels.lead_label(lead),
        "from": _moment(labels, written.opens) if written.opens and TOO_EARLY in reasons else None,
        "until": _moment(labels, written.until) if written.until and TOO_LATE in reasons else None,
    }


def _moment(labels: Labels, moment: Moment) -> Json:
    """Without a day it holds on each."""
    return {"day": moment.day, "hour": labels.clock.space(moment) % labels.clock.width}


def _arrivals(labels: Labels, fastest: FastestPlays) -> Json:
    solution = _fastest_play(labels, fastest)
    if labels.case.source.is_draft or not labels.clock.is_timed:
        return {**solution, "rows": {}}
    arrivals, clock = Arrivals(labels, fastest), labels.clock
    leads = [
        lead for lead in labels.machine.leads if any(clause.reason in (TOO_EARLY, TOO_LATE) for clause in lead.guard)
    ]
    fastest.prepare(map(readiness, leads))
    rows: Json = {lead.subject: _slack(arrivals, lead) for lead in leads}
    for card in labels.event_times:
        play, is_settled = fastest.to(Flag(card)), fastest.is_settled(Flag(card))
        words = "never read" if is_settled else "undecided"
        if play:
            words = f"{clock.time(play.finish)}, {(clock.last - play.finish) * clock.step} min before the end"
        rows[labels.card_id(card)] = {
            "earliest": play and play.finish,
            "words": words,
            "isDead": is_settled and not play,
        }
    return {**solution, "rows": rows}


def _slack(arrivals: Arrivals, lead: Lead) -> Json:
    """Of a window that opens each day, it is that of the first day on which players can be there."""
    arrival, clock = arrivals.arrival(lead), arrivals.clock
    closings = [last for _, last in ranges(as_bits(arrivals.open_spaces(lead))) if last >= (arrival or 0)]
    if arrival is None or not closings:
        is_dead = arrivals.fastest.is_settled(readiness(lead))
        return {"earliest": arrival, "words": arrivals.remark(lead, is_dead), "isDead": is_dead}
    words = f"{clock.time(arrival)}, {(closings[0] - arrival) * clock.step} min to spare"
    return {"earliest": arrival, "words": words, "isDead": False}


# The mystery


def _reasoning(labels: Labels, fastest: FastestPlays) -> Json:
    deduction = labels.case.deduction
    found: Json = {"questions": [], "grids": [], "isComplete": deduction is None}
    if deduction is None:
        return found
    reasoning = Reasoning(labels, deduction, fastest.to(labels.machine.solution), fastest)
    finds = deduction.mystery.finds
    # Until a question asks for something, any unknown may be the one that is meant.
    terms = list(dict.fromkeys(term for terms in finds.values() for term in terms)) or deduction.mystery.slots
    with suppress(OutOfTime):
        found["questions"] += (_answer(reasoning, each) for each in labels.machine.questions if each.name in finds)
        found["grids"] += (_grid(reasoning, term) for term in terms[:_MOST_GRIDS])
        found |= {"isComplete": True, "moreTerms": len(terms[_MOST_GRIDS:])}
    return found


def _answer(reasoning: Reasoning, question: Question) -> Json:
    deduction, phrases, name = reasoning.deduction, reasoning.phrases, question.name
    mystery, rival = deduction.mystery, deduction.rival(name, deduction.clues)
    steps = None if rival else reasoning.in_steps(question)
    changed = differences(mystery, name, rival) if rival else ()
    return {
        "name": name,
        "ask": reasoning.labels.ask(name),
        "answer": reasoning.labels.plain(mystery.answer(name)),
        "rival": [capitalised(phrases.having(term, [term.value(rival)])) for term in changed] if rival else None,
        "steps": steps.steps if isinstance(steps, Steps) else (),
    }


def _grid(reasoning: Reasoning, term: Term) -> Json:
    deduction, matrix = reasoning.deduction, reasoning.by_clue([term])
    ((heading, names),) = matrix.groups
    left = deduction.possible([term], deduction.clues)[term]
    return {
        "term": str(term),
        "heading": heading,
        "options": [
            {"id": id, "name": name, "isLeft": id in left} for id, name in zip(term.options, names, strict=True)
        ],
        "truth": term.option_in(deduction.mystery.truth),
        "rows": [
            {"clue": clue.text, "fact": reasoning.phrases.fact(clue.text), "cards": clue.after, "ticks": ticks}
            for clue, ticks in matrix.rows
            if isinstance(clue, Link)
        ],
        "meanings": matrix.meanings,
        "note": matrix.note,
    }
