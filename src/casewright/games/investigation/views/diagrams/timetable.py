"""The timetable: each lead's window, against the earliest time at which players can stand ready to follow it."""

import math
from collections.abc import Iterator, Sequence

from casewright.games.bits import as_bits, members, ranges
from casewright.games.investigation.machine.conditions import Condition, During, all_of
from casewright.games.investigation.machine.model import TARGET_IS_OUT, Lead
from casewright.games.investigation.mechanics.windows import expires
from casewright.games.investigation.views.diagrams.labels import UNSETTLED, FastestPlays, Labels
from casewright.render.diagrams import COLOURS, Drawing, Font, Group, Label, Look, Mark, Shape, Stroke
from casewright.render.diagrams.lettering import shortened, width
from casewright.source.times import format_time

TOO_EARLY = Look("open, but out of reach", "faint")
USABLE = Look("open", "blue")
EXPIRING = Look("open, and closes early", "amber")
DEAD = Look("dead lead", "red", "dashed")
ARRIVAL = Look("earliest arrival", "dark", shape="diamond")
EVENT = Look("event", "blue", "dotted", head="none")

_RULE = Look(tone="faint", head="none")
_BAND = Look(line="none")
_BAND_FILL, _NIGHT_FILL = "#f3f5f7", "#c9d0da"
_ROW, _BAR, _HEADING_ROW = 21, 11, 17
_CARDS_WIDTH, _MOST_TEXT_WIDTH, _REMARK_WIDTH = 66, 290, 190
_ONE_DAY_WIDTH, _LEAST_DAY_WIDTH = 500, 130
_TICK_WIDTH = 41
_TEXT, _STRONG, _SMALL = Font(13), Font(13, bold=True), Font(12)


def readiness(lead: Lead) -> Condition:
    """All that a lead asks for, but for the time."""
    asked = (clause for clause in lead.guard if clause.reason is not TARGET_IS_OUT)
    return all_of(clause.condition for clause in asked if not isinstance(clause.condition, During))


def timetable(labels: Labels, leads: Sequence[Lead], fastest: FastestPlays) -> Drawing:
    fastest.prepare(map(readiness, leads))
    chart = _Timetable(labels, leads, fastest)
    ordered, top, across = sorted(leads, key=chart.rank), chart.top, chart.remark_left + _REMARK_WIDTH
    height = top + len(ordered) * _ROW
    bands = (Shape(-4, top + row * _ROW, across + 4, _ROW, _BAND, _BAND_FILL) for row in range(0, len(ordered), 2))
    rows = (
        Group(tuple(chart.row(lead)), (("row", labels.card_id(lead.origin)),), offset=(0, top + (row + 0.5) * _ROW))
        for row, lead in enumerate(ordered)
    )
    subtitle = f"The timetable · {labels.summary}"
    return Drawing(labels.title, subtitle, across, height, (*bands, *chart.axis(height), *rows))


class Arrivals:
    """How soon players can stand ready to follow each lead."""

    def __init__(self, labels: Labels, fastest: FastestPlays) -> None:
        self.labels, self.clock, self.fastest = labels, labels.clock, fastest

    def arrival(self, lead: Lead) -> int | None:
        play = self.fastest.to(readiness(lead))
        return play.finish if play else None

    def open_spaces(self, lead: Lead) -> list[int]:
        return members(lead.sieve.spaces & self.clock.between(0, self.clock.last))

    def remark(self, lead: Lead, is_dead: bool) -> str:
        arrival, spaces = self.arrival(lead), self.open_spaces(lead)
        if arrival is None:
            if play := self.fastest.best_known(readiness(lead)):
                return f"{self.clock.time(play.finish)} or sooner"
            return "never reached" if self.fastest.is_settled(readiness(lead)) else "undecided"
        if not spaces:
            return "fits at no time"
        time, spare = self.clock.time(arrival), (spaces[-1] - arrival) * self.clock.step
        if spare < 0:
            return f"{time}, {-spare} min too late"
        # A window that opens again each day has no one margin.
        has_one_window = spaces[-1] - spaces[0] < len(spaces)
        if expires(lead, self.labels.machine) and has_one_window and not is_dead:
            return f"{time}, {spare} min to spare"
        return time


class _Timetable(Arrivals):
    def __init__(self, labels: Labels, leads: Sequence[Lead], fastest: FastestPlays) -> None:
        super().__init__(labels, fastest)
        self.terms_left = _CARDS_WIDTH + _column_width([labels.lead_label(lead) for lead in leads], _TEXT)
        self.days_left = self.terms_left + _column_width(list(map(labels.terms, leads)), _SMALL) + 10
        self.days_width = max(_ONE_DAY_WIDTH, self.clock.days * _LEAST_DAY_WIDTH)
        self.remark_left = self.days_left + self.days_width + 26
        self.top = 40 if self.clock.days == 1 else 40 + _HEADING_ROW

    def rank(self, lead: Lead) -> tuple[float, ...]:
        """Dead leads come first, then those with a window, each in the order in which they open."""
        play, spaces = self.fastest.best_known(readiness(lead)), self.open_spaces(lead) or [0]
        has_window = spaces != members(self.clock.fitting(lead.cost))
        opens = max(play.finish, spaces[0]) if play else math.inf
        return not self.labels.is_impossible(lead.subject), not has_window, opens, spaces[-1]

    def axis(self, height: float) -> Iterator[Mark]:
        clock, top = self.clock, self.top
        lefts = (0, _CARDS_WIDTH, self.terms_left, self.remark_left)
        for left, heading in zip(lefts, ("Cards", "Lead", "Terms", "Earliest arrival"), strict=True):
            yield Label(left, top - 12, heading, _STRONG)
        for day in range(clock.days) if clock.days > 1 else ():
            first = day * clock.width
            yield Label(self._x(first), top - 29 - _HEADING_ROW, f"Day {day + 1}", _STRONG)
            if day:
                yield Shape((self._x(first - 1) + self._x(first)) / 2 - 2, top, 4, height - top, _BAND, _NIGHT_FILL)
        for space in self._ticks():
            yield Stroke(((self._x(space), top - 3), (self._x(space), height)), _RULE)
            yield Label(self._x(space), top - 12, format_time(clock.moment(space).minute), _SMALL, "middle")
        free_from = 0.0
        for space, card in self.labels.machine.events.items():
            x = self._x(space)
            yield Stroke(((x, top), (x, height)), EVENT)
            if x >= free_from:
                yield Label(x, top - 29, f"card {self.labels.number(card)}", _SMALL, "middle", EVENT.colours.accent)
                free_from = x + 48

    def row(self, lead: Lead) -> Iterator[Mark]:
        labels = self.labels
        is_dead = labels.is_impossible(lead.subject)
        ink = DEAD.colours.accent if is_dead else COLOURS["plain"].ink
        cards = f"{labels.number(lead.origin)} → {labels.number(lead.target)}"
        label = shortened(labels.lead_label(lead), _TEXT, _MOST_TEXT_WIDTH)
        cut = shortened(labels.terms(lead), _SMALL, _MOST_TEXT_WIDTH)
        terms = Label(self.terms_left, 0, cut, _SMALL, ink=COLOURS["plain"].accent)
        yield Label(0, 0, shortened(cards, _STRONG, _CARDS_WIDTH - 2), _STRONG, ink=ink)
        yield Group((Label(_CARDS_WIDTH, 0, label, _TEXT, ink=ink),), hint=labels.lead_label(lead))
        yield Group((terms,), hint=labels.all_terms(lead))
        yield from self._bars(lead, is_dead)
        if (arrival := self.arrival(lead)) is not None:
            yield Shape(self._x(arrival) - 5.5, -5.5, 11, 11, ARRIVAL)
        yield Label(self.remark_left, 0, self.remark(lead, is_dead), _STRONG if is_dead else _SMALL, ink=ink)

    def _bars(self, lead: Lead, is_dead: bool) -> Iterator[Shape]:
        arrival, spaces = self.arrival(lead), self.open_spaces(lead)
        if is_dead:
            yield from self._stretches(spaces, DEAD)
        elif not self.fastest.is_settled(readiness(lead)):
            yield from self._stretches(spaces, UNSETTLED)
        else:
            in_reach = [space for space in spaces if arrival is not None and space >= arrival]
            if in_reach != spaces:
                yield from self._stretches(spaces, TOO_EARLY)
            yield from self._stretches(in_reach, EXPIRING if expires(lead, self.labels.machine) else USABLE)

    def _stretches(self, spaces: list[int], look: Look) -> Iterator[Shape]:
        """A bar for each run of spaces. A run of one is still seen."""
        for first, last in ranges(as_bits(spaces)):
            yield Shape(self._x(first) - 3, -_BAR / 2, self._x(last) - self._x(first) + 6, _BAR, look)

    def _ticks(self) -> list[int]:
        """Spaces on round times where the step allows it, and never so near that their labels touch."""
        clock = self.clock
        least = _TICK_WIDTH * clock.last / self.days_width
        ticks = list(range(clock.last + 1))
        for pitch in (5, 10, 15, 30, 60, 120, 180, 240, 360):
            round_ones = [space for space in ticks if clock.moment(space).minute % pitch == 0]
            if pitch >= least * clock.step and len(round_ones) > 2:
                ticks = round_ones
                break
        kept = ticks[:1]
        for space in ticks:
            if space - kept[-1] >= least:
                kept.append(space)
        return kept

    def _x(self, space: int) -> float:
        return self.days_left + self.days_width * space / self.clock.last


def _column_width(texts: list[str], font: Font) -> float:
    return min(_MOST_TEXT_WIDTH, max(width(text, font) for text in (*texts, "Heading"))) + 12
