"""Every state that some play reaches, and the findings that follow."""

from functools import cached_property

from tests.games.investigation.oracle.conditions import names_in, tree_of
from tests.games.investigation.oracle.game import Game, draws_of

_MOST_STATES = 20_000


class TooLarge(Exception):
    pass


class Walk(Game):
    """`moves[state][move]` is the next state, and `readings[state, move]` what is read on the way there."""

    def __init__(self, case):
        super().__init__(case)
        self.moves, self.readings, todo = {}, {}, [self.start]
        while todo:
            if (state := todo.pop()) not in self.moves:
                self.moves[state] = {
                    move: self.after(state, move, self.readings.setdefault((state, move), []))
                    for move in self.legal(state)
                }
                todo += self.moves[state].values()
            if len(self.moves) > _MOST_STATES:
                raise TooLarge

    def time(self, space):
        return self.timeline.time(space) if self.timeline and space is not None else None

    def reached(self, start=None, avoids=(), demands=()):
        """Where plays can end that avoid some moves, and meet each `demand(state, move, readings)` on some turn."""
        opening = () if start else self.first_readings
        first = start or self.start, frozenset(each for each in demands if not each(None, None, opening))
        seen, todo = {first}, [first]
        while todo:
            state, unmet = todo.pop()
            for move, after in self.moves[state].items():
                left = frozenset(each for each in unmet if not each(state, move, self.readings[state, move]))
                if move not in avoids and (after, left) not in seen:
                    seen.add((after, left))
                    todo.append((after, left))
        return [state for state, unmet in seen if not unmet]

    def earliest(self, test):
        return min((state.now for state in self.moves if test(state)), default=None)

    def finish(self, questions):
        return self.earliest(lambda state: self.answers(state, questions))

    def can_answer(self, question, avoids):
        return any(self.answers(state, [question]) for state in self.reached(avoids=avoids))

    @cached_property
    def every_reading(self):
        return {*self.first_readings, *(reading for readings in self.readings.values() for reading in readings)}

    @cached_property
    def hopeful(self):
        """The states from which the case can still be solved."""
        found = set()
        for state in sorted(self.moves, key=lambda state: (state.now, self._cards_out(state)), reverse=True):
            if found.intersection(self.moves[state].values()) or self.answers(state, self.required):
                found.add(state)
        return found

    def _cards_out(self, state):
        return len(state.read.union(state.discarded, (card for _, card in state.laid)))

    def last_time(self, lead):
        return max((state.now for state, moves in self.moves.items() if moves.get(lead) in self.hopeful), default=None)

    def expires(self, name):
        lead, timeline = self.leads[name], self.timeline
        return "until" in lead and any(
            timeline.fits(space, lead["minutes"]) and timeline.compares(space, ">", lead["until"])
            for space in range(timeline.last)
        )

    def is_early(self, reading):
        return not self.holds(self.cards[reading.card].get("assumes"), reading.before)

    @cached_property
    def opened(self):
        return {name for name in self.leads if any(self.is_open(name, state) for state in self.moves)}

    def errors(self):
        read = {card for state in self.moves for card in state.read}
        read.update(*(self.ending(state, answers) for state in self.moves for answers in self.every_answer))
        dead = [name for name, lead in self.leads.items() if name not in self.opened and lead["origin"] in read]
        return {
            *(("unreachable-card", f"card:{name}") for name in self.cards.keys() - read),
            *(("dead-lead", f"lead:{name}") for name in dead),
            *(("unanswerable-question", f"question:{name}") for name in self.questions if self.finish([name]) is None),
            *([] if self.hopeful else [("unsolvable", "case")]),
        }

    def findings(self):
        followed = {move for moves in self.moves.values() for move in moves if move in self.leads}
        return {
            *self.errors(),
            *(("redundant-lead", f"lead:{name}") for name in self.opened - followed),
            *(("continuity", f"card:{reading.card}") for reading in self.every_reading if self.is_early(reading)),
            *([] if self.required else [("no-questions", "case")]),
            *(("trap-lead", f"lead:{name}") for name in followed if self.hopeful and self.last_time(name) is None),
            *(("unused-clue", f"clue:{name}") for name in self.revealers.keys() - self._names_used()),
            *((rule, f"question:{name}") for name in self.questions for rule in self._question_rules(name)),
        }

    def _question_rules(self, name):
        if finds := self.questions[name].get("finds"):
            if not self.worlds.settle(self.revealers, finds):
                yield "ambiguous-answer"
            elif any(not self.worlds.settle(self._clues_without(card), finds) for card in self.cards):
                yield "lone-clue"
        if name in self.required and self.can_answer(name, ()):
            if not self.can_answer(name, set(filter(self.expires, self.leads))):
                yield "missable-answer"
            if self.can_answer(name, {*self.leads, *(f"go:{there}" for _, there in self.journeys)}):
                yield "giveaway"

    def _clues_without(self, card):
        return [clue for clue, cards in self.revealers.items() if cards != {card}]

    def _names_used(self):
        conditions = [question.get("needs") for question in self.questions.values()]
        for card in self.cards.values():
            conditions += [card.get("assumes"), *(entry.get("if") for entry in draws_of(card))]
            conditions += (lead.get("requires") for lead in card.get("leads", ()))
        return {name for each in conditions if each for name in names_in(tree_of(each))}.union(
            self.case.get("facts", ())
        )
