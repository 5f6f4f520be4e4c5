"""Turns the words of a log into a play."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import TARGET_IS_OUT, Action, Lead
from casewright.games.investigation.machine.play import Play, Turn
from casewright.games.investigation.mechanics.codes import WRONG_GUESS, code_meant, counts_as_wrong
from casewright.games.investigation.mechanics.leads import NOT_HELD
from casewright.games.investigation.prover.steering import Steering
from casewright.games.logs import Answer, Move
from casewright.source.names import fold
from casewright.source.prose.text import plain


class Unplayable(Exception):
    """A log has a move that cannot be made, or an answer too many."""

    def __init__(self, entry: Move | Answer, cause: str) -> None:
        super().__init__(f"line {entry.line}: {cause}")


@dataclass(frozen=True)
class Replayed:
    play: Play
    lines: tuple[int, ...]
    """For each move, the line of the log that made it."""
    filled_in: int
    """The waits and journeys that the log left out."""
    wrong_guesses: int


class Vocabulary:
    """What a log may call each move and card. A printed number outranks an id, and an id a code."""

    def __init__(self, case: Compiled) -> None:
        machine = case.machine
        self.case, self.steering = case, Steering(machine)
        self.cards = {fold(card.name): index for index, card in enumerate(machine.cards)}
        self.cards |= {case.number(index): index for index in range(len(machine.cards))}
        self.moves = {f"go:{fold(plain(place.name))}": f"go:{name}" for name, place in case.model.places.items()}
        self.moves |= {fold(action.name): action.name for action in machine.actions}
        self.moves |= {case.typed(lead): lead.name for lead in machine.leads}
        if machine.wait:
            self.moves["w"] = machine.wait.name
        codes = ((case.written_lead(lead).code, lead) for lead in machine.leads)
        self.codes = {code: lead for code, lead in codes if code}
        self._showings = {
            (shown, lead.origin): lead for lead in machine.leads if (shown := case.shown(lead)) is not None
        }

    def guessed(self, move: Move) -> Lead | None:
        """The hidden lead that a code or a showing names."""
        if move.showing:
            shown, receiver = (self.cards.get(card, -1) for card in move.showing)
            return self._showings.get((shown, receiver))
        code = next(filter(None, (code_meant(each, self.codes) for each in move.codes or [move.word])), "")
        return self.codes.get(code)

    def move_called(self, word: str) -> str | None:
        return self.moves.get(word) or self.moves.get(word.lstrip("0"))

    def card_called(self, word: str) -> int | None:
        return None if self.move_called(word) else self.cards.get(word, self.cards.get(word.lstrip("0") or "0"))


def replayed(words: Vocabulary, moves: Sequence[Move], *, is_in_doubt: bool = False) -> Replayed:
    """Raises `Unplayable`. Players go on while a delayed card is on its way, unless it would then never come."""
    try:
        return _Replayer(words, moves, is_patient=False).run(is_in_doubt=is_in_doubt)
    except Unplayable as error:
        with suppress(Unplayable):
            if any(card.laid is not None for card in words.case.machine.cards):
                return _Replayer(words, moves, is_patient=True).run(is_in_doubt=is_in_doubt)
        raise error


class _Replayer:
    """Makes the moves of one log. If `is_patient`, it waits for each delayed card where the log lists it."""

    def __init__(self, words: Vocabulary, moves: Sequence[Move], *, is_patient: bool) -> None:
        self.words, self.case, self.machine, self._moves = words, words.case, words.case.machine, moves
        self.turns, self._filled_in = [play.opening(self.machine)], 0
        self._lists_cards = any(words.card_called(word) is not None for word in {move.word for move in moves})
        """Such a log leaves out its waits and journeys, also before a lead that it names."""
        self._is_patient, self._wrong_guesses = is_patient, 0
        self._listed: set[int] = set()
        self._awaited: dict[int, Move] = {}
        """Cards that are listed, but were only laid on the timeline."""

    def run(self, *, is_in_doubt: bool) -> Replayed:
        lines, clock = list[int](), self.machine.clock
        for number, move in enumerate(self._moves, 1):
            before = self.state
            self._follow(move)
            if self._is_patient or number == len(self._moves):
                self._wait_for_what_is_listed()
            lines += [move.line] * (len(self.turns) - 1 - len(lines))
            if is_in_doubt:
                brought = ", ".join(map(self.case.number, self.turns[-1].read))
                if difference := move.difference(brought, clock.moment(before.now) if clock.is_timed else None):
                    raise Unplayable(move, f"This log is from another edition: {difference}")
        return Replayed(Play(tuple(self.turns)), tuple(lines), self._filled_in, self._wrong_guesses)

    @property
    def state(self) -> State:
        return self.turns[-1].after

    @property
    def _when(self) -> str:
        return f"at {self.machine.clock.time(self.state.now)}" if self.machine.clock.is_timed else "here"

    def _follow(self, move: Move) -> None:
        words, word = self.words, move.word
        if name := words.move_called(word):
            self._make(move, name)
        elif (card := words.card_called(word)) is not None:
            self._fetch(move, card)
        elif self._is_a_wrong_guess(move):
            self.turns += play.wrong_guess(self.machine, self.state)
            self._wrong_guesses += 1
        elif lead := words.guessed(move):
            self._make(move, lead.name)
        else:
            otherwise = "Write a lead such as `3.1`, `wait`, `go:` and a place, or the number of a card."
            is_a_word = word[0].isalpha()
            help = did_you_mean(word, ["solve", "undo", *words.moves], otherwise, 75) if is_a_word else otherwise
            raise Unplayable(move, f"This case has no move or card {quoted(move.word)}. {help}")

    def _is_a_wrong_guess(self, move: Move) -> bool:
        """Where it costs nothing, nobody writes one down, so it is more likely a slip."""
        if not self.machine.wrong_guess or play.is_over(self.machine, self.state):
            return False
        lead = self.words.guessed(move)
        is_meant = move.codes or move.showing or (move.word == WRONG_GUESS and not lead)
        return bool(is_meant) and (lead is None or counts_as_wrong(self.state, lead))

    def _make(self, move: Move, name: str) -> None:
        action = play.named(self.machine, self.state, name)
        assert action
        if not play.is_legal(self.state, action):
            way = self.words.steering.approach(self.state, action) if isinstance(action, Lead) else None
            if way is None or not self._lists_cards:
                help = "" if way is None else " Write the waits and journeys before it."
                cause = self._why_not(action)
                raise Unplayable(move, f"{quoted(move.word)} cannot be played {self._when}: {cause}.{help}")
            self._fill_in(way)
        self.turns.append(play.take(self.machine, self.state, action))

    def _fill_in(self, way: list[Turn]) -> None:
        self.turns += way
        self._filled_in += sum(1 for turn in way if not isinstance(turn.move, Lead))

    def _wait_for_what_is_listed(self) -> None:
        for card, move in self._awaited.items():
            if (waits := self._waits_for(card)) is None:
                cause = f"Card {self.case.number(card)} is delayed, and in this order of cards it never comes."
                help = "List it where it was sent for. If nobody read it, write the lead in its place."
                raise Unplayable(move, f"{cause} {help}")
            self._fill_in(waits)
        self._awaited.clear()

    def _why_not(self, action: Action) -> str:
        clause = play.obstacle(self.state, action)
        if clause is None or play.is_over(self.machine, self.state):
            return "play has ended"
        if not isinstance(action, Lead):
            return "no such journey can be made from this place in the time that is left"
        if clause.reason is NOT_HELD:
            return f"card {self.case.number(action.origin)} is not in hand"
        if clause.reason is TARGET_IS_OUT:
            return f"card {self.case.number(action.target)} has left the deck"
        return f"lead {action.name} is shut by its `{clause.reason.field}`"

    def _fetch(self, move: Move, card: int) -> None:
        """A list of cards may name those that came by themselves, or leave them out."""
        number = self.case.number(card)
        if card in self._listed:
            raise Unplayable(move, f"Card {number} is listed twice.")
        if not (self.state.has_read(card) or card in self.case.finale):
            self._fill_in(self._soonest_way(move, card))
        # One that was only laid on the timeline may be listed again when it comes.
        if self.state.has_read(card):
            self._listed.add(card)
        elif card not in self.case.finale:
            self._awaited[card] = move

    def _soonest_way(self, move: Move, card: int) -> list[Turn]:
        number, leads = self.case.number(card), [lead for lead in self.machine.leads if lead.target == card]
        ways = list(self._ways(card, leads))
        if not ways:
            in_hand = (lead for lead in leads if self.state.has_read(lead.origin))
            cause = next(map(self._why_not, in_hand), "no card in hand leads to it")
            raise Unplayable(move, f"Card {number} cannot be taken {self._when} or later: {cause}.")
        first = min(space for space, _ in ways)
        soonest = [way for space, way in ways if space == first]
        if len(soonest) > 1:
            names = listed([f"`{self.case.typed(way[-1].move)}`" for way in soonest if way[-1].move], "or")
            raise Unplayable(move, f"Card {number} could have been taken by {names}. Write the move in its place.")
        return soonest[0]

    def _ways(self, card: int, leads: list[Lead]) -> Iterator[tuple[int, list[Turn]]]:
        """Each with the space on which the card is taken."""
        for lead in leads:
            approach = self.words.steering.approach(self.state, lead)
            if approach is not None:
                there = approach[-1].after if approach else self.state
                yield there.now, [*approach, play.take(self.machine, there, lead)]
        if waits := self._waits_for(card):
            yield waits[-1].after.now, waits

    def _waits_for(self, card: int) -> list[Turn] | None:
        """None if waiting does not bring it."""
        state, waits, wait = self.state, list[Turn](), self.machine.wait
        while wait and play.is_legal(state, wait) and not state.has_read(card):
            waits.append(play.take(self.machine, state, wait))
            state = waits[-1].after
        return waits if state.has_read(card) else None
