"""What mends an impossible goal: the smallest single edits (repairs), and kinds of change that help (cures)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

import networkx as nx

from casewright.findings.finding import Repair, Subject
from casewright.findings.wording import capitalised
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.remembering import variant_of
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag, atoms
from casewright.games.investigation.machine.model import Lead, Machine
from casewright.games.investigation.mechanics.days import MOST_DAYS, Days
from casewright.games.investigation.mechanics.mechanic import Knob
from casewright.games.investigation.mechanics.places import Places
from casewright.games.investigation.mechanics.tokens import Tokens
from casewright.games.investigation.model import MECHANICS
from casewright.games.investigation.prover import Goal, Prover, Unsettled
from casewright.games.investigation.prover.survey import Survey
from casewright.games.memory import recalled
from casewright.source.times import parse_duration
from casewright.source.tree import Scalar, Trail, find

_FIELD_ORDER = ("until", "from", "end", "minutes")
_MOST_NAMED = 3


def repairs_for(
    case: Compiled, prover: Prover, subject: Subject, is_mended: Callable[[Prover], bool]
) -> tuple[Repair, ...]:
    """Every field whose change alone is enough, with its smallest such change. Raises `OutOfTime`.

    A group of fields that fails even when all are turned to their limit is dropped at once. Of a monotone field, the
    smallest change is then found by bisection. Of any other, every value is tried.
    """

    def variant(settings: Iterable[tuple[Knob, int]]) -> Machine:
        prover.deadline.enforce()
        return variant_of(case, {knob.trail: knob.values[at] for knob, at in settings})

    def works(*settings: tuple[Knob, int]) -> bool:
        return is_mended(prover.variant(variant(settings)))

    def may_work(knobs: Sequence[Knob]) -> bool:
        """A shorter delay or a longer day can hurt only by bringing a card sooner, which loose delays make up for."""
        if all(knob.is_monotone for knob in knobs):
            return works(*((knob, -1) for knob in knobs))
        machine = variant((knob, -1) for knob in knobs)

        def works_loosely() -> bool:
            try:
                return is_mended(prover.variant(replace(machine, has_loose_delays=True)))
            except Unsettled:
                return True

        return recalled(machine.known, ("loose", subject), works_loosely)

    def useful(knobs: Sequence[Knob]) -> Iterator[Knob]:
        if knobs and may_work(knobs):
            if len(knobs) == 1:
                yield knobs[0]
            else:
                yield from useful(knobs[: len(knobs) // 2])
                yield from useful(knobs[len(knobs) // 2 :])

    def smallest(knob: Knob) -> int | None:
        if not knob.is_monotone:
            return next((at for at in range(len(knob.values)) if works((knob, at))), None)
        failing, working = -1, len(knob.values) - 1
        while working - failing > 1:
            # Small changes are the likeliest, so the probe gallops up from them.
            probe = min(2 * failing + 2, (failing + working) // 2) if failing >= 0 else 0
            failing, working = (failing, probe) if works((knob, probe)) else (probe, working)
        return working

    groups: dict[object, list[Knob]] = defaultdict(list)
    candidates: list[Knob] = []
    for knob in _knobs(case, prover, subject):
        if knob.is_monotone or knob.sort == "end" or (knob.trail[0], knob.trail[-1]) == ("cards", "delay"):
            groups[knob.trail[-1] if knob.trail[-1] in (*_FIELD_ORDER, "delay") else knob.trail[0]].append(knob)
        else:
            candidates.append(knob)
    candidates += (knob for group in groups.values() for knob in useful(group))
    found = [(knob, at) for knob in candidates if (at := smallest(knob)) is not None]
    found.sort(key=lambda pair: (pair[0].subject != subject or subject == "case", pair[1], _rank(pair[0].field)))
    return tuple(_repair(case, knob, at) for knob, at in found)


def _knobs(case: Compiled, prover: Prover, subject: Subject) -> Iterator[Knob]:
    machine, leads = case.machine, case.machine.leads
    # Where holding more never hurts, only the leads on the way to the subject can help.
    wanted = all(helps and isinstance(test, Flag) for each in machine.questions for test, helps in atoms(each.needs))
    if wanted and prover.is_monotone and subject not in map(machine.flags.__getitem__, case.finale):
        ends = [each.subject for each in machine.required] if subject == "case" else [subject]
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


_MOST_GOALS, _MOST_SECONDS = 40, 10
_FEW_LEADS = 30
"""Advice must not take the time that the findings need. A larger case gets fewer goals, and no solver."""

MORE_TIME, SHORTER_LEADS, LESS_REQUIRED = "give players more time", "shorten leads", "let leads require less"


@dataclass(frozen=True, eq=False)
class Cure:
    """Lifts every limit of one kind."""

    help: str
    cause: str
    """Why questions clash, if this is what mends it."""
    edits: dict[Trail, object]


class Cures:
    """Each cure that is named has been proved by a play of the edited case. One that is not may still work."""

    def __init__(self, case: Compiled, survey: Survey) -> None:
        self.case, self.survey = case, survey
        self._provers: dict[Cure, Prover] = {}
        self._goals_left = max(1, _MOST_GOALS * _FEW_LEADS // max(_FEW_LEADS, len(case.machine.leads)))

    def of(self, goal: Callable[[Machine], Goal], plans: Sequence[Sequence[Lead]] = ()) -> list[Cure]:
        """`goal` states it for an edited machine. `plans` are leads that come near it, and are tried first."""
        survey, may_solve = self.survey, len(self.case.machine.leads) <= _FEW_LEADS
        is_first_round = survey.prover.is_cheap
        if is_first_round and (survey.wants_more or survey.verdict == "unknown"):
            return []  # The checks will run again.
        if plans and not may_solve and (planned := self.by_plans(goal, plans)):
            return planned
        found, unsettled = list[Cure](), list[Cure]()
        for cure in self._kinds:
            # Without conditions almost any case is solvable, so that says little while another cure may work.
            is_premature = cure.help == LESS_REQUIRED and (found or (unsettled and may_solve))
            works = None if is_premature else self._works(cure, goal)
            if works is not False:
                (found if works else unsettled).append(cure)
            if len(found) == _MOST_NAMED or (found and len(unsettled) > _MOST_NAMED):
                break
        if found or not unsettled or not may_solve:
            return found
        if is_first_round:
            survey.wants_more = True
            return []
        return next(([cure] for cure in unsettled if self._works(cure, goal, solves=True)), [])

    def by_plans(self, goal: Callable[[Machine], Goal], plans: Sequence[Sequence[Lead]]) -> list[Cure]:
        """Those under which the leads of a plan, followed in order, reach the goal. That takes next to no time."""

        def works(cure: Cure) -> bool:
            prover = self._prover(cure)
            twins = {lead.name: lead for lead in prover.machine.leads}
            wanted = goal(prover.machine)
            return any(prover.steered(wanted, [twins[lead.name] for lead in plan]) for plan in plans)

        try:
            return list(islice(filter(works, self._kinds), _MOST_NAMED))
        except OutOfTime:
            return []

    def is_proved(self, help: str, goal: Callable[[Machine], Goal]) -> bool:
        return any(self._works(cure, goal) for cure in self._kinds if cure.help == help)

    @cached_property
    def _kinds(self) -> list[Cure]:
        return [cure for cure in _kinds(self.case) if cure.edits]

    @cached_property
    def _deadline(self) -> Deadline:
        deadline = self.survey.prover.deadline
        return deadline.part(min(deadline.remaining / 2, _MOST_SECONDS))

    def _prover(self, cure: Cure) -> Prover:
        self._deadline.enforce()
        if cure not in self._provers:
            self._provers[cure] = Prover(variant_of(self.case, cure.edits), self._deadline)
        return self._provers[cure]

    def _works(self, cure: Cure, goal: Callable[[Machine], Goal], *, solves: bool = False) -> bool | None:
        """None if it is not settled."""
        self._goals_left -= 1
        if self._goals_left < 0:
            return None
        try:
            prover = self._prover(cure) if solves else self._prover(cure).cheaply()
            return prover.find(goal(prover.machine)) is not None
        except OutOfTime:
            return None


def advice(*ways: str) -> str:
    """A sentence that offers each."""
    *others, last = ways
    return f"{capitalised(', '.join(others))}, or {last}." if others else f"{capitalised(last)}."


def _kinds(case: Compiled) -> Iterator[Cure]:
    """The particular before the general."""
    model, machine, step = case.model, case.machine, case.machine.clock.step
    cards = [(case.card_trail(index), case.written_card(index)) for index in range(len(machine.cards))]
    leads = [(lead.trail, case.written_lead(lead)) for lead in machine.leads]
    draws = [((*trail, "draw", at), entry) for trail, card in cards for at, entry in enumerate(card.draw)]

    def setting(parts: list[tuple[Trail, Any]], field: str, value: object, key: str = "") -> dict[Trail, object]:
        return {
            (*trail, key or field): value for trail, part in parts if getattr(part, field, None) not in (None, value)
        }

    for knob in Tokens.case_knobs(model, machine):
        name = knob.trail[-1]
        yield Cure(f"start with more `{name}`", f"Players are short of `{name}`.", _at_the_limit([knob]))
    yield Cure("lower a price", "Players cannot pay for it all.", setting(leads, "spends", {}))
    yield Cure("raise a `choose`", "A `choose` allows too few leads.", setting(cards, "choose", None))
    yield Cure("remove a discard", "A discard takes a card that they need.", setting(cards, "discards", ()))
    yield Cure("remove an `ends`", "A card ends play too soon.", setting(cards, "ends", False))
    yield Cure(MORE_TIME, "The days are too short.", _at_the_limit(Days.case_knobs(model, machine)))
    if 1 < machine.clock.days < MOST_DAYS:
        yield Cure("add days", "There are too few days.", {("timeline", "days"): MOST_DAYS})
    windows = setting(leads, "opens", None, "from") | setting(leads, "until", None)
    yield Cure("widen a window", "Their leads' windows clash.", windows)
    yield Cure("shorten a `delay`", "A delayed card comes too late.", setting([*leads, *draws], "delay", step))
    yield Cure("shorten journeys", "The journeys take too long.", _at_the_limit(Places.case_knobs(model, machine)))
    yield Cure(SHORTER_LEADS, "The leads take too long.", setting(leads, "minutes", 0))
    yield Cure(LESS_REQUIRED, "What a lead requires stands in the way.", setting(leads, "requires", None))


def _at_the_limit(knobs: Iterable[Knob]) -> dict[Trail, object]:
    return {knob.trail: knob.values[-1] for knob in knobs if knob.values}
