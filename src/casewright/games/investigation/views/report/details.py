"""What the report shows of a card or a question that is chosen in a graph."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from casewright.games.investigation.core.needs import Need, reason
from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.core.prover import Play
from casewright.games.investigation.views.diagrams.board import Board, terms
from casewright.games.investigation.views.diagrams.routes import Routes
from casewright.render.report import Detail, Entry, Link
from casewright.source.text import paragraphs

_LONGEST_ROUTE = 120
"""Of cards read. The routes of a long chain would otherwise fill the page with the square of its length."""


class Details:
    def __init__(self, board: Board, routes: Routes) -> None:
        self.board, self.plot, self.routes = board, board.plot, routes

    @cached_property
    def of_cards(self) -> dict[str, Detail]:
        board, plot = self.board, self.plot
        ways_in: dict[int, list[Entry]] = defaultdict(list)
        ways_on: dict[int, list[Entry]] = defaultdict(list)
        for card, times in board.event_times.items():
            ways_in[card] += (f"The event at {time}" for time in times)
        for card, draws in enumerate(plot.draws):
            for drawn in dict.fromkeys(draws):
                ways_in[drawn].append(Link(f"Drawn by {board.card_name(card)}", board.card_id(card)))
                ways_on[card].append(Link(f"Draw {board.card_name(drawn)}", board.card_id(drawn)))
        for lead in plot.leads:
            origin, target, words = lead.origin, lead.target, self._lead_words(lead)
            ways_in[target].append(Link(f"{board.card_name(origin)}: {words}", board.card_id(origin)))
            ways_on[origin].append(Link(f"{words} → {board.card_name(target)}", board.card_id(target)))
        return {board.card_id(card): self._card(card, ways_in[card], ways_on[card]) for card in range(len(plot.cards))}

    def of_questions(self) -> dict[str, Detail]:
        board, details = self.board, {}
        for question in self.plot.questions:
            written = board.story.model.questions[question.name]
            lists = (("Needs", (board.need_words(question.needs),)), self._fastest_route(question.needs, "answered"))
            answer = paragraphs(written.answer, board.story.printed)
            details[f"question:{question.name}"] = Detail(board.words(written.ask), answer, lists)
        return details

    def solution(self, play: Play) -> Detail:
        heading = f"Solved at {self.plot.clock(play.finish)}" if self.plot.is_timed else "Steps"
        title = "Fastest solution" if self.plot.is_timed else "A solution"
        return Detail(title, lists=((heading, tuple(self._steps(play))),), route=self._passed(play))

    def _card(self, card: int, ways_in: list[Entry], ways_on: list[Entry]) -> Detail:
        board, is_finale = self.board, card in self.plot.finale
        play = None if is_finale else self.routes.fastest(card)
        lists = (
            ("Reveals", tuple(Link(clue, f"clue:{clue}") for clue in board.clues(card))),
            ("Finale", ("Read once play has ended.",)) if is_finale else self._fastest_route(card, "read"),
            ("Ways in", tuple(ways_in)),
            ("Ways on", tuple(ways_on)),
        )
        text = paragraphs(board.story.written_card(card).text, board.story.printed)
        return Detail(board.card_name(card), text, lists, self._passed(play) if play and _is_short(play) else ())

    def _fastest_route(self, need: Need, reached: str) -> tuple[str, tuple[Entry, ...]]:
        play = self.routes.fastest(need)
        if play is None:
            return "Route", (f"It is never {reached}." if self.routes.is_settled(need) else "Time ran out.",)
        heading = f"Fastest route: {reached} at {self.plot.clock(play.finish)}" if self.plot.is_timed else "A route"
        if play.leads and not _is_short(play):
            return heading, ("It is too long to list. `casewright explain` gives it.",)
        return heading, tuple(self._steps(play)) or ("No lead is needed.",)

    def _steps(self, play: Play) -> Iterator[Entry]:
        board = self.board
        for lead in play.leads:
            time = f"{self.plot.clock(play.time_of(lead))} " * self.plot.is_timed
            yield Link(f"{time}{board.lead_label(lead)} → {board.number(lead.target)}", board.card_id(lead.target))

    def _passed(self, play: Play) -> tuple[str, ...]:
        """The leads of a play, and the cards that it reads, but for events that it only happens to meet."""
        used = {card for lead in play.leads for card in reason(lead.needs, play.end.held)}
        read = (card for turn in play.turns for card in turn.read)
        cards = (card for card in read if card in used or card not in self.board.event_times)
        return *map(self.board.card_id, cards), *(lead.subject for lead in play.leads)

    def _lead_words(self, lead: Lead) -> str:
        remarks = " · ".join(filter(None, (terms(self.board.story.written_lead(lead)), self.board.condition(lead))))
        return self.board.lead_label(lead) + f" ({remarks})" * bool(remarks)


def _is_short(play: Play) -> bool:
    return play.end.held.bit_count() <= _LONGEST_ROUTE
