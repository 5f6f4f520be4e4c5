"""An investigation in the terminal. Every move is made by machine/play.py."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import Action, Lead, Machine
from casewright.games.investigation.machine.play import Turn
from casewright.games.investigation.mechanics.codes import code_meant
from casewright.games.investigation.views.player.briefing import briefing, question
from casewright.games.investigation.views.player.showing import SECRET_REASONS, Showing
from casewright.render.player.model import Advice, Choice, Ending, Passage, Position, plainly, prose, unstyled


def advice(showing: Showing, state: State, deadline: Deadline, *, is_over: bool) -> Advice:
    with showing.case.within(deadline):
        if play.is_solved(showing.machine, state):
            return Advice("The cards read so far solve the case.", "Nothing more is needed: type solve.")
        if is_over:
            return Advice("The cards read do not solve the case.", "Undo some moves.")
        return _outlook(showing, state, deadline)


def _outlook(showing: Showing, state: State, deadline: Deadline) -> Advice:
    from casewright.games.investigation.prover import Goal, Prover

    machine = showing.machine
    prover = Prover(machine, deadline, start=state)
    if found := prover.find(Goal(machine.solution)):
        return Advice("The case can still be solved from here.", _hint(showing, found.moves[0]))
    lost = [
        quoted(showing.line(showing.case.model.questions[question.name].ask))
        for question in machine.required
        if prover.find(Goal(question.needs)) is None
    ]
    cause = f"Out of reach: {listed(lost)}" if lost else "Each question can be answered, but not all in one play."
    return Advice(f"The case cannot be solved from here. {cause}", "No move helps. Undo until the case can be solved.")


def _hint(showing: Showing, move: Action) -> str:
    if move is showing.machine.wait:
        return "Wait."
    code = showing.code(move)
    typed = f"code {code}" if code else showing.case.typed(move)
    return f"{'Follow' if isinstance(move, Lead) else 'Go to'} {quoted(unstyled(showing.label(move)))}: type {typed}."


def opening(showing: Showing) -> Position:
    return _Position(showing, (play.opening(showing.machine),))


@dataclass(frozen=True)
class _Position(Position):
    showing: Showing
    turns: tuple[Turn, ...]
    has_stopped: bool = False

    @property
    def _machine(self) -> Machine:
        return self.showing.machine

    @property
    def _state(self) -> State:
        return self.turns[-1].after

    @property
    def _read(self) -> tuple[int, ...]:
        return () if self.has_stopped else self.turns[-1].read

    @property
    def _held(self) -> list[int]:
        """In reading order."""
        return [card for turn in self.turns for card in turn.read if not self._is_gone(card)]

    @property
    def _is_over(self) -> bool:
        return self.has_stopped or play.is_over(self._machine, self._state)

    def news(self) -> list[Passage]:
        news, move = [self._card(card) for card in self._read], self.turns[-1].move
        if not self._is_over:
            if move and self._needs_telling(move):
                news.insert(0, Passage("", plainly(self.showing.sequel(move))))
            return news
        if not self.has_stopped:
            news.append(
                Passage(self.showing.say("time_up" if self._state.now >= self._machine.clock.last else "ended"))
            )
        return [*news, *map(self._card, self._machine.finale)]

    def outcome(self) -> str:
        return ", ".join(map(self.showing.number, self._read))

    def cards(self) -> list[Passage]:
        return [self._card(card) for card in self._held]

    def briefing(self) -> list[Passage]:
        known, words = briefing(self.showing), self.showing.say
        met = [each for each in known.cast if any(each.introduced.holds(turn.after) for turn in self.turns)]
        groups = [
            ": ".join(filter(None, (title, " · ".join(each.name for each in members))))
            for title, members in groupby(met, lambda each: each.group)
        ]
        cast = [Passage(words("cast_list"), plainly(*groups), footer=prose(words("cast_again")))] if met else []
        return cast + ([Passage(words("known_at_first"), plainly(*known.givens))] if known.givens else [])

    def status(self) -> str:
        showing, state, clock = self.showing, self._state, self._machine.clock
        gauges = [gauge.shown(state.counters[gauge.index]) for gauge in showing.gauges]
        if not clock.is_timed:
            count = sum(len(turn.read) for turn in self.turns)
            return " · ".join([showing.say("cards_read", count=count), *gauges])
        moment = clock.moment(state.now)
        day = [showing.day(moment.day)] if moment.day and clock.days > 1 else []
        now = [*day, showing.time(replace(moment, day=None)), showing.time_left(state.now)]
        return " · ".join([*now, *gauges, *self._coming()])

    def choices(self) -> list[Choice]:
        showing, words = self.showing, self.showing.say
        choices = [*self._leads(), *self._journeys()]
        if any(map(showing.code, self._machine.leads)):
            choices.append(Choice("code", words("type_code"), is_command=True))
        if wait := self._machine.wait:
            choices.append(Choice("wait", words("wait"), self._waiting_price(), partial(self._after, wait), ("w",)))
        return [*choices, Choice("solve", words("solve"), "", partial(replace, self, has_stopped=True), ("s",))]

    def by_code(self, code: str) -> Choice | None:
        leads = {written: lead for lead in self._machine.leads if (written := self.showing.code(lead))}
        meant = code_meant(code, leads)
        return self._hidden(leads[meant]) if meant else None

    def ending(self) -> Ending | None:
        if not self._is_over:
            return None
        showing, model = self.showing, self.showing.case.model
        answered = play.answered(self._machine, self._state)
        questions = []
        for each in self._machine.questions:
            remark = showing.say("had_evidence" if each in answered else "lacked_evidence")
            questions.append(replace(question(showing, each.name), remark=remark))
        ratings = {lowest: showing.line(rank) for lowest, rank in model.ratings.items()}
        drawn = [card for card in play.ending(self._machine, self._state) if card not in self._machine.finale]
        return Ending(questions, showing.prose(model.solution), ratings, list(map(self._card, drawn)))

    def advice(self, seconds: float) -> Advice:
        return advice(self.showing, self._state, Deadline(seconds), is_over=self._is_over)

    def _needs_telling(self, move: Action) -> bool:
        """Whether the cards that a move brought leave unsaid what it did."""
        if isinstance(move, Lead):
            return move.target not in self._read
        return bool(move.effects) or not self._read

    def _is_gone(self, card: int) -> bool:
        gone = self._machine.cards[card].gone
        return gone is not None and bool(self._state.flags >> gone & 1)

    def _coming(self) -> Iterator[str]:
        """The next event, and the cards that are on their way."""
        showing, clock = self.showing, self._machine.clock
        if event := next((space for space in self._machine.events if space > self._state.now), None):
            yield f"{showing.say('event')} {showing.clock(event)}"
        for space, card in sorted(self._state.laid):
            if space <= clock.last and not self._is_gone(card):
                time = showing.clock(space)
                yield showing.say("card_due", number=showing.number(card), time=time)

    def _waiting_price(self) -> str:
        clock, then = self._machine.clock, self._state.now + 1
        return self.showing.price(1) if then % clock.width else f"→ {self.showing.clock(then)}"

    def _leads(self) -> Iterator[Choice]:
        place, count = {card: at for at, card in enumerate(self._held)}, 0
        in_hand = (lead for lead in self._machine.leads if lead.origin in place)
        for lead in sorted(in_hand, key=lambda lead: place[lead.origin]):
            if self.showing.code(lead):
                if hidden := self._hidden(lead):
                    yield hidden
            elif play.is_in_deck(self._machine, self._state.flags, lead.target):
                choice = self._choice(lead)
                if choice.then:
                    count += 1
                    choice = replace(choice, key=str(count))
                yield choice

    def _journeys(self) -> Iterator[Choice]:
        return (self._choice(journey) for journey in self._machine.journeys if play.is_legal(self._state, journey))

    def _hidden(self, lead: Lead) -> Choice | None:
        if any(clause.reason in SECRET_REASONS and not clause.condition.holds(self._state) for clause in lead.guard):
            return None
        return replace(self._choice(lead), is_listed=False)

    def _choice(self, action: Action) -> Choice:
        showing = self.showing
        label, terms = unstyled(showing.label(action)), " · ".join(showing.onward(action))
        if isinstance(action, Lead):
            label, terms = f"{label} → {showing.number(action.target)}", showing.terms(action)
        names = showing.case.typed(action), action.name
        price = showing.price(action.cost)
        if clause := play.obstacle(self._state, action):
            detail = " · ".join(filter(None, (showing.why_shut(action, clause), price)))
            return Choice(names[0], label, detail, None, names)
        detail = " · ".join(filter(None, (price, terms)))
        return Choice(names[0], label, detail, partial(self._after, action), names)

    def _after(self, move: Action) -> Position:
        return _Position(self.showing, (*self.turns, play.take(self._machine, self._state, move)))

    def _card(self, card: int) -> Passage:
        showing, written = self.showing, self.showing.case.written_card(card)
        heading = ": ".join(filter(None, (showing.kind(card), showing.line(written.title))))
        caption = showing.line(written.illustration.caption) if written.illustration else ""
        text = [*plainly(caption and f"[{caption}]"), *showing.prose(written.text)]
        return Passage(heading, text, showing.number(card), showing.paper(card), plainly(*showing.effects(card)))
