"""An investigation as it is played: here in the terminal, by machine/play.py, and by the scripts in a browser."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import ALWAYS, State
from casewright.games.investigation.machine.model import Action, Lead, Machine
from casewright.games.investigation.machine.play import Turn
from casewright.games.investigation.mechanics.codes import WRONG_GUESS, can_be_shown_to, code_meant, counts_as_wrong
from casewright.games.investigation.views.player.screen_text import ScreenText, cast, question
from casewright.games.investigation.views.player.web import edition, page_data
from casewright.games.investigation.views.wording import dotted
from casewright.render.player import Advice, Ending, MenuItem, Passage, Player, Position, plainly, prose, unstyled
from casewright.render.words import Words


def player(case: Compiled) -> Player:
    screen = ScreenText(case, Words(case.model.language, "player", "screen"))
    return Player(
        screen.say,
        screen.prose,
        lambda _seed: _Position(screen, (play.opening(case.machine),)),
        partial(page_data, screen),
        edition=partial(edition, case),
        guide=screen.guide,
        folder=Path(__file__).parent,
    )


@dataclass(frozen=True)
class _Position(Position):
    screen: ScreenText
    turns: tuple[Turn, ...]
    has_stopped: bool = False

    @property
    def _machine(self) -> Machine:
        return self.screen.machine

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
    def _receivers(self) -> list[int]:
        """The cards in hand to which another may be shown."""
        return [card for card in self._held if can_be_shown_to(self.screen.case.written_card(card))]

    @property
    def _is_over(self) -> bool:
        return self.has_stopped or play.is_over(self._machine, self._state)

    def news(self) -> list[Passage]:
        news, move = [self._card(card) for card in self._read], self.turns[-1].move
        if not self._is_over:
            if move and self._needs_telling(move):
                news.insert(0, Passage("", plainly(self.screen.sequel(move))))
            return news
        if not self.has_stopped:
            news.append(Passage(self.screen.say("time_up" if self._state.now >= self._machine.clock.last else "ended")))
        return [*news, *map(self._card, self._machine.finale)]

    def outcome(self) -> str:
        return ", ".join(map(self.screen.number, self._read))

    def cards(self) -> list[Passage]:
        finale = self._machine.finale if self._is_over else ()
        return [self._card(card) for card in (*self._held, *finale)]

    def briefing(self) -> list[Passage]:
        screen, words, givens = self.screen, self.screen.say, self.screen.givens()
        introduced, groups = screen.case.introduced, []

        def with_role(option: str) -> str:
            return screen.option_name(option) + (f" ({role})" if (role := screen.role(option)) else "")

        for title, options in cast(screen):
            met = (
                each for each in options if any(introduced.get(each, ALWAYS).holds(turn.after) for turn in self.turns)
            )
            if names := dotted(*map(with_role, met)):
                groups.append(f"{title}: {names}" if title else names)
        people = [Passage(words("cast_list"), plainly(*groups), footer=prose(words("cast_again")))] if groups else []
        return people + ([Passage(words("known_at_first"), plainly(*givens))] if givens else [])

    def status(self) -> str:
        screen, state, clock = self.screen, self._state, self._machine.clock
        counters = [counter.shown(state.counters[counter.index]) for counter in screen.counters]
        if not clock.is_timed:
            count = sum(len(turn.read) for turn in self.turns)
            return " · ".join([screen.say("cards_read", count=count), *counters])
        moment = clock.moment(state.now)
        day = [screen.day(moment.day)] if moment.day and clock.days > 1 else []
        now = [*day, screen.time(replace(moment, day=None)), screen.time_left(state.now)]
        return " · ".join([*now, *counters, *self._coming()])

    def choices(self) -> list[MenuItem]:
        screen, words = self.screen, self.screen.say
        journeys = (journey for journey in self._machine.journeys if play.is_legal(self._state, journey))
        choices = [*self._leads(), *map(self._choice, journeys)]
        if any(map(screen.code, self._machine.leads)):
            choices.append(MenuItem("code", words("type_code"), is_command=True))
        if self._receivers:
            choices.append(MenuItem("show", words("type_showing"), is_command=True))
        choices += filter(None, [self.wrong_guess()])
        if wait := self._machine.wait:
            choices.append(MenuItem("wait", words("wait"), self._waiting_price(), partial(self._after, wait), ("w",)))
        return [*choices, MenuItem("solve", words("solve"), "", partial(replace, self, has_stopped=True), ("s",))]

    def by_code(self, code: str) -> MenuItem | None:
        leads = {written: lead for lead in self._machine.leads if (written := self.screen.code(lead))}
        meant = code_meant(code, leads)
        return self._hidden(leads[meant]) if meant else None

    def by_showing(self, shown: str, receiver: str) -> MenuItem | None:
        screen, held = self.screen, {self.screen.number(card): card for card in self._held}
        if shown not in held or held.get(receiver) not in self._receivers or shown == receiver:
            return MenuItem("show", screen.say("showing", number=shown), screen.say("cannot_show"))
        leads = (lead for lead in self._machine.leads if lead.origin == held[receiver])
        return next((self._hidden(lead) for lead in leads if screen.case.shown(lead) == held[shown]), None)

    def wrong_guess(self) -> MenuItem | None:
        if not (waits := play.wrong_guess(self._machine, self._state)):
            return None
        turn = waits[-1]._replace(read=tuple(card for wait in waits for card in wait.read))
        after = partial(_Position, self.screen, (*self.turns, turn))
        return MenuItem(WRONG_GUESS, self.screen.say(WRONG_GUESS), then=after, is_listed=False)

    def ending(self) -> Ending | None:
        if not self._is_over:
            return None
        screen, model = self.screen, self.screen.model
        answered = play.answered(self._machine, self._state)
        questions = []
        for each in self._machine.questions:
            remark = screen.say("had_evidence" if each in answered else "lacked_evidence")
            questions.append(replace(question(screen, each.name), remark=remark))
        ratings = {lowest: screen.line(rank) for lowest, rank in model.ratings.items()}
        return Ending(questions, screen.prose(model.solution), ratings, self._outcome)

    def _outcome(self, choices: Sequence[int | None]) -> list[Passage]:
        read = play.ending(self._machine, self._state, choices)
        return [self._card(card) for card in read if card not in self._machine.finale]

    def advice(self, seconds: float) -> Advice:
        with self.screen.case.within(deadline := Deadline(seconds)):
            if play.is_solved(self._machine, self._state):
                return Advice("The cards read so far solve the case.", "Nothing more is needed: type solve.")
            if self._is_over:
                return Advice("The cards read do not solve the case.", "Undo some moves.")
            return _outlook(self.screen, self._state, deadline)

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
        screen, clock = self.screen, self._machine.clock
        if event := next((space for space in self._machine.events if space > self._state.now), None):
            yield f"{screen.say('event')} {screen.clock(event)}"
        for space, card in sorted(self._state.laid):
            if space <= clock.last and not self._is_gone(card):
                yield screen.say("card_due", number=screen.number(card), time=screen.clock(space))

    def _waiting_price(self) -> str:
        clock, then = self._machine.clock, self._state.now + 1
        return self.screen.price(1) if then % clock.width else f"→ {self.screen.clock(then)}"

    def _leads(self) -> Iterator[MenuItem]:
        place, count = {card: at for at, card in enumerate(self._held)}, 0
        in_hand = (lead for lead in self._machine.leads if lead.origin in place)
        for lead in sorted(in_hand, key=lambda lead: place[lead.origin]):
            if self.screen.case.written_lead(lead).is_hidden:
                if hidden := self._hidden(lead):
                    yield hidden
            elif play.is_in_deck(self._machine, self._state.flags, lead.target):
                choice = self._choice(lead)
                if choice.then:
                    count += 1
                    choice = replace(choice, key=str(count))
                yield choice

    def _hidden(self, lead: Lead) -> MenuItem | None:
        return None if counts_as_wrong(self._state, lead) else replace(self._choice(lead), is_listed=False)

    def _choice(self, action: Action) -> MenuItem:
        screen = self.screen
        label, terms = unstyled(screen.label(action)), " · ".join(screen.onward(action))
        if isinstance(action, Lead):
            label, terms = f"{label} → {screen.number(action.target)}", screen.terms(action)
        names = screen.case.typed(action), action.name
        price = screen.price_of(action)
        if clause := play.obstacle(self._state, action):
            return MenuItem(names[0], label, dotted(screen.why_shut(action, clause), price), None, names)
        return MenuItem(names[0], label, dotted(price, terms), partial(self._after, action), names)

    def _after(self, move: Action) -> Position:
        return _Position(self.screen, (*self.turns, play.take(self._machine, self._state, move)))

    def _card(self, card: int) -> Passage:
        screen, written = self.screen, self.screen.case.written_card(card)
        heading = ": ".join(filter(None, (screen.kind(card), screen.line(screen.heading(card)))))
        caption = screen.line(written.illustration.caption) if written.illustration else ""
        text = [*plainly(caption and f"[{caption}]"), *screen.prose(written.text)]
        number, hints = screen.number(card), screen.hints(card)
        footer = [*plainly(*screen.effects(card)), *prose(screen.say("type_card_hint", number=number) if hints else "")]
        return Passage(heading, text, number, screen.paper(card), footer, hints)


def _outlook(screen: ScreenText, state: State, deadline: Deadline) -> Advice:
    from casewright.games.investigation.prover import Goal, Prover

    machine = screen.machine
    prover = Prover(machine, deadline, start=state)
    if found := prover.find(Goal(machine.solution)):
        return Advice("The case can still be solved from here.", _hint(screen, found.moves[0]))
    lost = [
        quoted(screen.line(screen.model.questions[question.name].ask))
        for question in machine.required
        if prover.find(Goal(question.needs)) is None
    ]
    cause = f"Out of reach: {listed(lost)}" if lost else "Each question can be answered, but not all in one play."
    return Advice(f"The case cannot be solved from here. {cause}", "No move helps. Undo until the case can be solved.")


def _hint(screen: ScreenText, move: Action) -> str:
    if move is screen.machine.wait:
        return "Wait."
    typed = f"code {code}" if (code := screen.code(move)) else screen.case.typed(move)
    if isinstance(move, Lead) and (shown := screen.case.shown(move)) is not None:
        typed = f"show {screen.number(shown)} to {screen.number(move.origin)}"
    return f"{'Follow' if isinstance(move, Lead) else 'Go to'} {quoted(unstyled(screen.label(move)))}: type {typed}."
