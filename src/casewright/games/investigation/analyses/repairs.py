"""Single edits to times, durations and counts that are proved to make an impossible goal possible."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import networkx as nx

from casewright.findings.finding import Repair
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.compiler import edited_machine
from casewright.games.investigation.machine.conditions import Flag, atoms
from casewright.games.investigation.mechanics.mechanic import Knob
from casewright.games.investigation.model import MECHANICS
from casewright.games.investigation.prover import Prover
from casewright.source.times import parse_duration
from casewright.source.tree import Scalar, find

_FIELD_ORDER = ("until", "from", "end", "minutes")


def repairs_for(
    case: Compiled, prover: Prover, subject: str, is_mended: Callable[[Prover], bool]
) -> tuple[Repair, ...]:
    """Every field whose change alone is enough, with its smallest such change. Raises `OutOfTime`.

    Where a larger change never hurts, a group of fields that fails even when all are turned to their limit is
    dropped at once, and the smallest change is found by halving. Elsewhere every value is tried.
    """

    def works(*settings: tuple[Knob, int]) -> bool:
        prover.deadline.enforce()
        return is_mended(prover.variant(edited_machine(case, {knob.trail: knob.values[at] for knob, at in settings})))

    def useful(knobs: Sequence[Knob]) -> Iterator[Knob]:
        if knobs and works(*((knob, -1) for knob in knobs)):
            if len(knobs) == 1:
                yield knobs[0]
            else:
                yield from useful(knobs[: len(knobs) // 2])
                yield from useful(knobs[len(knobs) // 2 :])

    def smallest(knob: Knob) -> int:
        failing, working = -1, len(knob.values) - 1
        while working - failing > 1:
            # Small changes are the likeliest, so the probe gallops up from them.
            probe = min(2 * failing + 2, (failing + working) // 2) if failing >= 0 else 0
            failing, working = (failing, probe) if works((knob, probe)) else (probe, working)
        return working

    found: list[tuple[Knob, int]] = []
    steady: dict[object, list[Knob]] = defaultdict(list)
    for knob in _knobs(case, prover, subject):
        if knob.is_steady:
            steady[knob.trail[-1] if knob.trail[-1] in _FIELD_ORDER else knob.trail[0]].append(knob)
        else:
            with suppress(StopIteration):
                found.append((knob, next(at for at in range(len(knob.values)) if works((knob, at)))))
    found += ((knob, smallest(knob)) for group in steady.values() for knob in useful(group))
    found.sort(key=lambda pair: (pair[0].subject != subject or subject == "case", pair[1], _rank(pair[0].field)))
    return tuple(_repair(case, knob, at) for knob, at in found)


def _knobs(case: Compiled, prover: Prover, subject: str) -> Iterator[Knob]:
    machine, leads = case.machine, case.machine.leads
    # Where holding more never hurts, only the leads on the way to the subject can help.
    wanted = all(helps and isinstance(test, Flag) for each in machine.questions for test, helps in atoms(each.needs))
    if wanted and prover.situation.relaxation.is_exact and subject not in map(machine.flags.__getitem__, case.finale):
        ends = [f"question:{each.name}" for each in machine.required] if subject == "case" else [subject]
        behind = {subject}.union(*(nx.ancestors(case.graph, end) for end in ends))
        leads = tuple(lead for lead in leads if lead.subject in behind)
    for mechanic in MECHANICS:
        knobs = [*mechanic.case_knobs(case.model, machine)]
        knobs += (knob for lead in leads for knob in mechanic.lead_knobs(case.written_lead(lead), lead, machine))
        yield from (knob for knob in knobs if knob.values)


def _rank(field: str) -> int:
    return _FIELD_ORDER.index(field) if field in _FIELD_ORDER else len(_FIELD_ORDER)


def _repair(case: Compiled, knob: Knob, at: int) -> Repair:
    before, value = (knob.shown[0], knob.shown[at + 1]) if knob.shown else (str(knob.before), str(knob.values[at]))
    _, node = find(case.source.document.root, case.source.dropped.written(knob.trail))
    written = (node.text or "").strip() if isinstance(node, Scalar) else ""
    if not knob.shown and parse_duration(written) == knob.before:
        before, value = written, _spelt_like(written, int(value))
    return Repair(knob.subject, knob.field, value, before, case.source.locate(knob.trail), knob.trail)


def _spelt_like(written: str, minutes: int) -> str:
    """A duration in hours, where the designer wrote it in hours."""
    hours, rest = divmod(minutes, 60)
    if ":" in written:
        return f"{hours}:{rest:02}"
    if hours and "h" in written.lower():
        return f"{hours}h{rest:02}" if rest else f"{hours}h"
    return str(minutes)
