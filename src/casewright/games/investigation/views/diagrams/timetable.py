"""The timetable: each lead's window, against the earliest time at which players can stand ready to follow it."""

import math
from collections.abc import Iterator, Sequence

from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.views.diagrams.board import UNSETTLED, Board, terms
from casewright.games.investigation.views.diagrams.routes import Routes
from casewright.render.diagrams import Drawing, Font, Group, Label, Look, Mark, Shape, Stroke
from casewright.render.diagrams.lettering import shortened
from casewright.render.diagrams.looks import COLOURS

TOO_EARLY = Look("open, but out of reach", "faint")
USABLE = Look("open", "blue")
EXPIRING = Look("open, and closes early", "amber")
DEAD = Look("dead lead", "red", "dashed")
ARRIVAL = Look("earliest arrival", "dark", shape="diamond")
EVENT = Look("event", "blue", "dotted", head="none")

_RULE = Look(tone="faint", head="none")
_BAND = Look(line="none")
_BAND_FILL = "#f3f5f7"
_ROW = 21
_BAR = 11
_TOP = 40
_CARDS_WIDTH, _LABEL_WIDTH, _TERMS_WIDTH, _DAY_WIDTH, _REMARK_WIDTH = 76, 250, 150, 500, 190
_DAY_LEFT = _CARDS_WIDTH + _LABEL_WIDTH + _TERMS_WIDTH
_WIDTH = _DAY_LEFT + _DAY_WIDTH + _REMARK_WIDTH
_TERMS_LEFT, _REMARK_LEFT = _CARDS_WIDTH + _LABEL_WIDTH, _DAY_LEFT + _DAY_WIDTH + 26
_HEADINGS = {0: "Cards", _CARDS_WIDTH: "Lead", _TERMS_LEFT: "Terms", _REMARK_LEFT: "Earliest arrival"}
_MOST_TICKS = 12
_TEXT, _STRONG, _SMALL = Font(13), Font(13, bold=True), Font(12)


def timetable(board: Board, leads: Sequence[Lead], routes: Routes) -> Drawing:
    chart = _Timetable(board, routes)
    ordered = sorted(leads, key=chart.rank)
    height = _TOP + len(ordered) * _ROW
    bands = (Shape(-4, _TOP + row * _ROW, _WIDTH + 4, _ROW, _BAND, _BAND_FILL) for row in range(0, len(ordered), 2))
    rows = (
        Group(tuple(chart.row(lead)), (("row", board.card_id(lead.origin)),), offset=(0, _TOP + (row + 0.5) * _ROW))
        for row, lead in enumerate(ordered)
    )
    return Drawing(
        board.title, f"The timetable · {board.summary}", _WIDTH, height, (*bands, *chart.axis(height), *rows)
    )


class _Timetable:
    def __init__(self, board: Board, routes: Routes) -> None:
        self.board, self.plot, self.routes = board, board.plot, routes

    def arrival(self, lead: Lead) -> int | None:
        """The first space on which a lead's card, and all that it requires, can be held."""
        play = self.routes.fastest(lead.needs)
        return play.finish if play else None

    def rank(self, lead: Lead) -> tuple[float, ...]:
        """Dead leads come first, then those with a window, each in the order in which they open."""
        arrival, has_window = self.arrival(lead), bool(lead.opens) or self.plot.expires(lead)
        opens = math.inf if arrival is None else max(arrival, lead.opens)
        return not self.board.is_impossible(lead.subject), not has_window, opens, self.plot.closes(lead)

    def axis(self, height: float) -> Iterator[Mark]:
        plot = self.plot
        for left, heading in _HEADINGS.items():
            yield Label(left, _TOP - 12, heading, _STRONG)
        for space in self._ticks():
            yield Stroke(((self._x(space), _TOP - 3), (self._x(space), height)), _RULE)
            yield Label(self._x(space), _TOP - 12, plot.clock(space), _SMALL, "middle")
        free_from = 0.0
        for space, card in plot.events.items():
            x = self._x(space)
            yield Stroke(((x, _TOP), (x, height)), EVENT)
            if x >= free_from:
                yield Label(x, _TOP - 29, f"card {self.board.number(card)}", _SMALL, "middle", EVENT.colours.accent)
                free_from = x + 48

    def row(self, lead: Lead) -> Iterator[Mark]:
        board, written = self.board, self.board.story.written_lead(lead)
        is_dead = board.is_impossible(lead.subject)
        ink = DEAD.colours.accent if is_dead else COLOURS["plain"].ink
        cards = f"{board.number(lead.origin)} → {board.number(lead.target)}"
        label = shortened(board.lead_label(lead), _TEXT, _LABEL_WIDTH - 8)
        yield Label(0, 0, shortened(cards, _STRONG, _CARDS_WIDTH - 6), _STRONG, ink=ink)
        yield Group((Label(_CARDS_WIDTH, 0, label, _TEXT, ink=ink),), hint=board.lead_label(lead))
        yield Label(_TERMS_LEFT, 0, terms(written), _SMALL, ink=COLOURS["plain"].accent)
        yield from self._bars(lead, is_dead)
        if (arrival := self.arrival(lead)) is not None:
            yield Shape(self._x(arrival) - 5.5, -5.5, 11, 11, ARRIVAL)
        yield Label(_REMARK_LEFT, 0, self._remark(lead), _STRONG if is_dead else _SMALL, ink=ink)

    def _bars(self, lead: Lead, is_dead: bool) -> Iterator[Shape]:
        arrival, opens, closes = self.arrival(lead), lead.opens, self.plot.closes(lead)
        if is_dead:
            yield self._bar(opens, max(opens, closes), DEAD)
        elif not self.routes.is_settled(lead.needs):
            yield self._bar(opens, max(opens, closes), UNSETTLED)
        elif opens <= closes:
            if arrival is None or opens < arrival:
                yield self._bar(opens, closes, TOO_EARLY)
            if arrival is not None and arrival <= closes:
                look = EXPIRING if self.plot.expires(lead) else USABLE
                yield self._bar(max(opens, arrival), closes, look)

    def _bar(self, first: int, last: int, look: Look) -> Shape:
        """A window of one space is still seen."""
        return Shape(self._x(first) - 3, -_BAR / 2, self._x(last) - self._x(first) + 6, _BAR, look)

    def _remark(self, lead: Lead) -> str:
        plot, arrival = self.plot, self.arrival(lead)
        if arrival is None:
            return "never reached" if self.routes.is_settled(lead.needs) else "undecided"
        if lead.opens > plot.closes(lead):
            return "too long for the day"
        spare = (plot.closes(lead) - arrival) * plot.step
        if spare < 0:
            return f"{plot.clock(arrival)}, {-spare} min too late"
        return f"{plot.clock(arrival)}" + f", {spare} min to spare" * plot.expires(lead)

    def _ticks(self) -> list[int]:
        """Spaces on round times where the step allows it."""
        plot = self.plot
        least = plot.last * plot.step / _MOST_TICKS
        for pitch in (5, 10, 15, 30, 60, 120, 180):
            ticks = [at for at in range(plot.last + 1) if ((plot.first_minute or 0) + at * plot.step) % pitch == 0]
            if pitch >= least and len(ticks) > 2:
                return ticks
        return list(range(0, plot.last + 1, math.ceil(plot.last / _MOST_TICKS)))

    def _x(self, space: int) -> float:
        return _DAY_LEFT + _DAY_WIDTH * space / self.plot.last
