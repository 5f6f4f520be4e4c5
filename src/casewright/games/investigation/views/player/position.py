"""An investigation in the terminal. Every move is made by core/play.py."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from casewright.games.deadline import Deadline
from casewright.games.investigation.core import play
from casewright.games.investigation.core.needs import holds
from casewright.games.investigation.core.play import Move, State
from casewright.games.investigation.core.plot import Lead, Plot
from casewright.games.investigation.views.player.advice import advice
from casewright.games.investigation.views.telling import Telling
from casewright.render.player.model import Advice, Choice, Ending, Passage, Position, Question, prose


def opening(telling: Telling) -> Position:
    turn = play.opening(telling.story.plot)
    return _Position(telling, turn.after, turn.read, turn.read)


def obstacle(plot: Plot, state: State, lead: Lead) -> str | None:
    """Why the rules refuse a lead on a held card, or None if they allow it. What is final comes first."""
    if play.is_legal(plot, state, lead):
        return None
    if state.has(lead.target):
        return "already_read"
    if lead.until is not None and state.now > lead.until:
        return "too_late"
    if state.now > plot.last_chance(lead):
        return "too_long"
    return "too_early" if holds(lead.requires, state.held) else "locked"


@dataclass(frozen=True)
class _Position(Position):
    telling: Telling
    state: State
    held: tuple[int, ...]
    """In reading order."""
    read: tuple[int, ...]
    has_stopped: bool = False

    @property
    def _plot(self) -> Plot:
        return self.telling.story.plot

    @property
    def _is_over(self) -> bool:
        return self.has_stopped or play.is_over(self._plot, self.state)

    def news(self) -> list[Passage]:
        news = [self._card(card) for card in self.read]
        if not self._is_over:
            return news or [Passage("", prose(self.telling.words("nothing_new")))]
        time_up = [] if self.has_stopped else [Passage(self.telling.words("time_up"))]
        return [*news, *time_up, *map(self._card, self._plot.finale)]

    def outcome(self) -> str:
        return ", ".join(map(self.telling.number, self.read))

    def cards(self) -> list[Passage]:
        return [self._card(card) for card in self.held]

    def status(self) -> str:
        plot, words = self._plot, self.telling.words
        if not plot.is_timed:
            return words("cards_read", count=len(self.held))
        hours, minutes = divmod((plot.last - self.state.now) * plot.step, 60)
        parts = [words("hours", hours=hours)] if hours else []
        span = " ".join([*parts, self.telling.minutes(minutes)] if minutes or not hours else parts)
        coming = [f"{words('event')} {plot.clock(space)}" for space in plot.events if space > self.state.now]
        return " · ".join([plot.clock(self.state.now), words("time_left", span=span), *coming[:1]])

    def choices(self) -> list[Choice]:
        telling, words = self.telling, self.telling.words
        choices = list(self._leads())
        if play.is_legal(self._plot, self.state, None):
            choices.append(Choice("wait", words("wait"), telling.price(1), partial(self._after, None), ("w",)))
        stop = partial(replace, self, read=(), has_stopped=True)
        return [*choices, Choice("solve", words("solve"), "", stop, ("s",))]

    def ending(self) -> Ending | None:
        if not self._is_over:
            return None
        telling, model = self.telling, self.telling.story.model
        answered = {question.name for question in play.answered(self._plot, self.state)}
        questions = [
            Question(
                telling.prose(written.ask),
                telling.prose(written.answer),
                written.points,
                remark=telling.words("had_evidence" if name in answered else "lacked_evidence"),
            )
            for name, written in model.questions.items()
        ]
        ratings = {lowest: telling.line(rank) for lowest, rank in model.ratings.items()}
        return Ending(questions, telling.prose(model.solution), ratings)

    def advice(self, seconds: float) -> Advice:
        return advice(self.telling, self.state, Deadline(seconds), is_over=self._is_over)

    def _leads(self) -> Iterator[Choice]:
        telling, place = self.telling, {card: at for at, card in enumerate(self.held)}
        leads = [lead for lead in self._plot.leads if lead.origin in place and lead.target not in place]
        count = 0
        for lead in sorted(leads, key=lambda lead: place[lead.origin]):
            label = f"{telling.line(telling.story.written_lead(lead).label)} → {telling.number(lead.target)}"
            names = telling.move(lead), lead.name
            if hindrance := obstacle(self._plot, self.state, lead):
                yield Choice(names[0], label, telling.words(hindrance, **telling.facts(lead)), None, names)
            else:
                count += 1
                detail = " · ".join(filter(None, (telling.price(lead.cost), telling.terms(lead))))
                yield Choice(str(count), label, detail, partial(self._after, lead), names)

    def _after(self, move: Move) -> Position:
        turn = play.take(self._plot, self.state, move)
        return _Position(self.telling, turn.after, self.held + turn.read, turn.read)

    def _card(self, card: int) -> Passage:
        telling, written = self.telling, self.telling.story.written_card(card)
        heading = ": ".join(filter(None, (telling.kicker(card), telling.line(written.title))))
        return Passage(heading, telling.prose(written.text), telling.number(card))
