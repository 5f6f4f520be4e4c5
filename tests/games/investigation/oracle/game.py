"""The rules of play, stated a second time and as plainly as can be, on a case as it is written."""

from functools import cached_property
from itertools import product
from typing import NamedTuple

from tests.games.investigation.oracle.conditions import SIGNS, is_true, tree_of
from tests.games.investigation.oracle.timeline import Timeline
from tests.games.investigation.oracle.worlds import Worlds


class State(NamedTuple):
    now: int
    place: str | None
    tokens: tuple
    read: frozenset = frozenset()
    discarded: frozenset = frozenset()
    laid: tuple = ()
    chosen: frozenset = frozenset()
    has_ended: bool = False


class Reading(NamedTuple):
    card: str
    before: State
    after: State


def draws_of(card):
    return [entry if isinstance(entry, dict) else {"card": entry} for entry in card.get("draw", ())]


class Game:
    """Takes a case whose names are strings, whose lists are lists and whose durations are minutes. It starts on 1."""

    def __init__(self, case):
        self.case, self.cards, self.questions = case, case["cards"], case.get("questions", {})
        self.timeline = Timeline(case["timeline"]) if "timeline" in case else None
        self.worlds, self.token_names = Worlds(case), list(case.get("tokens", ()))
        last = [*case.get("finale", ()), *(each.get("otherwise") for each in self.questions.values())]
        last += (card for each in self.questions.values() for card in each.get("endings", {}).values())
        self.finale = self._drawn(last, lambda entry: (entry["card"], entry.get("else")))
        self.playable = self.cards.keys() - self.finale
        self.required = [name for name, question in self.questions.items() if not question.get("bonus")]
        self.leads = {
            f"{name}.{number}": {"at": card.get("at"), **lead, "origin": name}
            for name, card in self.cards.items()
            for number, lead in enumerate(card.get("leads", ()), 1)
            if lead["card"] in self.playable
        }
        self.revealers = {}
        for name, card in self.cards.items():
            for clue in card.get("reveals", ()):
                self.revealers.setdefault(clue, set()).add(name)
        events = case.get("timeline", {}).get("events", {})
        self.events = {self.timeline.space(time): card for time, card in events.items()}
        places = case.get("places", {})
        listed = {(a, b): minutes for a in places for b, minutes in places[a].get("travel", {}).items()}
        self.journeys = {(b, a): minutes for (a, b), minutes in listed.items()} | listed
        self.first_readings = []
        blank = State(0, next(iter(places), None), tuple(case.get("tokens", {}).values()))
        self.start = self._take(blank, "1", None, self.first_readings)

    def holds(self, condition, state):
        def has(name):
            if name in self.cards:
                return name in state.read and name not in state.discarded
            return not state.read.isdisjoint(self.revealers.get(name, ()))

        def compares(left, sign, right):
            if left == "time":
                return self.timeline.compares(state.now, sign, right)
            if left == "place":
                return SIGNS[sign](state.place, right)
            return SIGNS[sign](state.tokens[self.token_names.index(left)], int(right))

        return condition is None or is_true(tree_of(condition), has, compares)

    def clues(self, state):
        return {clue for clue, cards in self.revealers.items() if cards & state.read}

    def answers(self, state, names):
        return all(
            self.holds(question.get("needs"), state)
            and ("finds" not in question or self.worlds.settle(self.clues(state), question["finds"]))
            for question in map(self.questions.get, names)
        )

    def score(self, state):
        return sum(each.get("points", 1) for name, each in self.questions.items() if self.answers(state, [name]))

    def options(self, name):
        question = self.questions[name]
        offered = question.get("options", [])
        return self.case["unknowns"][question["finds"]]["options"] if offered is True else offered

    def ending(self, state, answers):
        """The cards of the finale that are read if play ends here. `answers` has an option for some questions."""
        last = list(self.case.get("finale", ()))
        for name, question in self.questions.items():
            card = question.get("endings", {}).get(answers.get(name))
            last.append(card if card in self.cards else question.get("otherwise"))
        return self._drawn(last, lambda entry: [self._choice(entry, state)])

    @cached_property
    def every_answer(self):
        """With each option of each question that has endings, and with none."""
        names = [name for name, question in self.questions.items() if "endings" in question]
        return [dict(zip(names, each, strict=True)) for each in product(*([None, *self.options(n)] for n in names))]

    def after_wrong_guess(self, state):
        for _ in range(self.case["timeline"].get("wrong_guess", 0) // self.timeline.step):
            if not state.has_ended and state.now < self.timeline.last:
                state = self._advance(state, self.timeline.step, [])
        return state

    def is_in_deck(self, card, state):
        is_out = card in state.read or card in state.discarded or any(card == each for _, each in state.laid)
        return card in self.playable and not is_out

    def is_open(self, name, state):
        lead, timeline = self.leads[name], self.timeline
        if not self.is_ready(name, state):
            return False
        window = [(sign, lead[end]) for end, sign in (("from", ">="), ("until", "<=")) if end in lead]
        is_in_window = all(timeline.compares(state.now, sign, time) for sign, time in window)
        return is_in_window and (not timeline or timeline.fits(state.now, lead["minutes"]))

    def is_ready(self, name, state):
        """Whether a lead is open, but for its window and its minutes."""
        lead = self.leads[name]
        origin = lead["origin"]
        if state.has_ended or origin not in state.read or origin in state.discarded:
            return False
        prices = lead.get("spends", {}).items()
        chosen = [each for each in state.chosen if self.leads[each]["origin"] == origin]
        return (
            lead["at"] in (None, state.place)
            and self.holds(lead.get("show"), state)
            and all(state.tokens[self.token_names.index(token)] >= price for token, price in prices)
            and len(chosen) != self.cards[origin].get("choose")
            and self.holds(lead.get("requires"), state)
        )

    def legal(self, state):
        leads = self.leads.items()
        moves = [name for name, lead in leads if self.is_in_deck(lead["card"], state) and self.is_open(name, state)]
        if self.timeline and not state.has_ended and state.now < self.timeline.last:
            for (here, there), minutes in self.journeys.items():
                if here == state.place and self.timeline.fits(state.now, minutes):
                    moves.append(f"go:{there}")
            moves.append("wait")
        return moves

    def after(self, state, move, readings):
        """Adds to `readings` each card that the move reads, once its draws are done."""
        if move == "wait":
            return self._advance(state, self.timeline.step, readings)
        if move.startswith("go:"):
            return self._advance(state._replace(place=move[3:]), self.journeys[state.place, move[3:]], readings)
        lead = self.leads[move]
        state = self._gain(state, {token: -price for token, price in lead.get("spends", {}).items()})
        if "choose" in self.cards[lead["origin"]]:
            state = state._replace(chosen=state.chosen | {move})
        state = self._take(state, lead["card"], lead.get("delay"), readings)
        return self._advance(state, lead["minutes"], readings) if self.timeline else state

    def replay(self, moves, start=None):
        """The last state, and every reading on the way."""
        state, readings = (start, []) if start else (self.start, list(self.first_readings))
        for move in moves:
            assert move in self.legal(state), f"{move} is not legal in {moves}"
            state = self.after(state, move, readings)
        return state, readings

    def _advance(self, state, minutes, readings):
        for _ in range(minutes // self.timeline.step):
            state = state._replace(now=state.now + 1)
            state = self._take(state, self.events.get(state.now), None, readings)
            while due := next((each for each in state.laid if each[0] == state.now), None):
                state = state._replace(laid=tuple(each for each in state.laid if each != due))
                state = self._take(state, due[1], None, readings)
        return state

    def _take(self, state, name, delay, readings):
        if not self.is_in_deck(name, state):
            return state
        if delay:
            laid = [*state.laid, (state.now + delay // self.timeline.step, name)]
            return state._replace(laid=tuple(sorted(laid, key=lambda each: each[0])))
        before, card = state, self.cards[name]
        state = self._gain(state, card.get("gains", {}))._replace(
            read=state.read | {name},
            discarded=state.discarded | self.playable.intersection(card.get("discards", ())),
            has_ended=state.has_ended or card.get("ends", False),
        )
        for entry in draws_of(card):
            state = self._take(state, self._choice(entry, state), entry.get("delay"), readings)
        readings.append(Reading(name, before, state))
        return state

    def _choice(self, entry, state):
        return entry["card"] if self.holds(entry.get("if"), state) else entry.get("else")

    def _gain(self, state, changes):
        counts = zip(self.token_names, state.tokens, strict=True)
        return (
            state._replace(tokens=tuple(max(0, n + changes.get(name, 0)) for name, n in counts)) if changes else state
        )

    def _drawn(self, cards, choices):
        found, todo = set(), list(cards)
        while todo:
            if (name := todo.pop()) in self.cards and name not in found:
                found.add(name)
                todo += (each for entry in draws_of(self.cards[name]) for each in choices(entry))
        return found
