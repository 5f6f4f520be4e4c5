"""Single edits to times and durations that are proved to make an impossible goal possible."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from casewright.findings.finding import Repair
from casewright.games.investigation.core.needs import cards_in
from casewright.games.investigation.core.play import reading
from casewright.games.investigation.core.plot import Lead, Plot
from casewright.games.investigation.core.prover import Goal, Prover
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.mechanics.days import written_end
from casewright.source.times import DAY

GoalOf = Callable[[Plot], Goal]
"""A goal may depend on the edit, as a lead's own window does."""


@dataclass(frozen=True)
class _Knob:
    """A field that can be turned, with its values in spaces, from the smallest change to the largest."""

    lead: Lead | None
    field: str
    values: range


def repairs_for(story: Story, prover: Prover, goal_of: GoalOf, own: Lead | None = None) -> tuple[Repair, ...]:
    """Every field whose change alone is enough, with its smallest such change. Raises `OutOfTime`.

    A larger change never hurts, since players can wait. So a group of fields that fails even when all are turned
    to their limit is dropped at once, and the smallest change is found by halving.
    """
    plot = story.plot

    def works(settings: Sequence[tuple[_Knob, int]]) -> bool:
        prover.deadline.enforce()
        edited = _edited(plot, settings)
        return prover.variant(edited).find(goal_of(edited)) is not None

    def useful(knobs: list[_Knob]) -> Iterator[_Knob]:
        if knobs and works([(knob, knob.values[-1]) for knob in knobs]):
            if len(knobs) == 1:
                yield knobs[0]
            else:
                yield from useful(knobs[: len(knobs) // 2])
                yield from useful(knobs[len(knobs) // 2 :])

    def smallest(knob: _Knob) -> int:
        failing, working = -1, len(knob.values) - 1
        while working - failing > 1:
            # Small changes are the likeliest, so the probe gallops up from them.
            probe = min(2 * failing + 2, (failing + working) // 2) if failing >= 0 else 0
            failing, working = (failing, probe) if works([(knob, knob.values[probe])]) else (probe, working)
        return knob.values[working]

    if not plot.is_timed:
        return ()
    knobs = list(_knobs(plot, goal_of(plot), own))
    found = [
        (knob, smallest(knob))
        for field in ("until", "from", "end", "minutes")
        for knob in useful([knob for knob in knobs if knob.field == field])
    ]
    found.sort(key=lambda pair: (pair[0].lead is not own or own is None, pair[0].values.index(pair[1])))
    return tuple(_repair(story, knob, value) for knob, value in found)


def _knobs(plot: Plot, goal: Goal, own: Lead | None) -> Iterator[_Knob]:
    knobs = [_Knob(None, "end", range(plot.last + 1, (DAY - 1) // plot.step + 1))]
    useful = _cards_behind(plot, goal)
    for lead in plot.leads:
        if lead is own or lead.target in useful:
            knobs.append(_Knob(lead, "from", range(lead.opens - 1, -1, -1)))
            knobs.append(_Knob(lead, "minutes", range(min(lead.cost - 1, plot.last), 0, -1)))
            if lead.until is not None:
                knobs.append(_Knob(lead, "until", range(lead.until + 1, plot.last_chance(lead) + 1)))
    return (knob for knob in knobs if knob.values)


def _cards_behind(plot: Plot, goal: Goal) -> set[int]:
    helps: list[list[int]] = [[] for _ in plot.cards]
    for card, drawn in enumerate(plot.draws):
        for each in drawn:
            helps[each].append(card)
    for lead in plot.leads:
        helps[lead.target] += cards_in(lead.needs)
    return set(reading(helps, list(cards_in(goal.need))))


def _edited(plot: Plot, settings: Sequence[tuple[_Knob, int]]) -> Plot:
    leads, last = list(plot.leads), plot.last
    for knob, value in settings:
        if knob.lead is None:
            last = value
        elif knob.field == "until":
            leads[knob.lead.index] = replace(knob.lead, until=value)
        elif knob.field == "from":
            leads[knob.lead.index] = replace(knob.lead, opens=value)
        else:
            leads[knob.lead.index] = replace(knob.lead, cost=value)
    return replace(plot, leads=tuple(leads), last=last)


def _repair(story: Story, knob: _Knob, value: int) -> Repair:
    plot, lead = story.plot, knob.lead
    if lead is None:
        start = plot.first_minute or 0
        before, after = (written_end(start, start + space * plot.step) for space in (plot.last, value))
        return Repair("case", "end", after, before, story.source.locate(("timeline", "end")))
    place = story.source.locate((*story.lead_trail(lead), knob.field))
    if knob.field == "minutes":
        return Repair(lead.subject, knob.field, str(value * plot.step), str(lead.cost * plot.step), place)
    was = lead.opens if knob.field == "from" else lead.until or 0
    return Repair(lead.subject, knob.field, plot.clock(value), plot.clock(was), place)
