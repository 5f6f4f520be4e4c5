"""Small random investigations, and the truth about them from a walk of every play. No code is shared."""

import copy
import random
from functools import cached_property
from typing import NamedTuple

STEP = 15
FIRST_MINUTE = 9 * 60


def clock(space):
    return "{}:{:02}".format(*divmod((FIRST_MINUTE + space * STEP) % 1440, 60))


def space_of(time):
    hour, minute = map(int, time.split(":"))
    return (hour * 60 + minute - FIRST_MINUTE) % 1440 // STEP


def random_case(chance: random.Random, size=9):
    """Has free leads, draw cycles, nested conditions, a finale and dangling names, and is sometimes untimed."""
    count, last, is_timed = chance.randint(2, size), chance.randint(1, size), chance.random() < 0.85
    names = [str(number) for number in range(1, count + 1)]
    cards = {name: {} for name in names}
    clues = [f"clue-{letter}" for letter in "abcd"]
    for clue in clues:
        for name in chance.sample(names[1:], chance.randint(1, min(2, count - 1))):
            cards[name].setdefault("reveals", []).append(clue)

    def target():
        return chance.choice(("lost", "end")) if chance.random() < 0.02 else chance.choice(names)

    def condition(depth=0):
        if depth > 1 or chance.random() < 0.6:
            return chance.choice(clues) if chance.random() < 0.6 else target()
        parts = [condition(depth + 1) for _ in range(chance.randint(1, 3))]
        return chance.choice((parts, {"all": parts}, {"any": parts}))

    def lead(card):
        fields = {"label": "Go", "card": card}
        if chance.random() < 0.2:
            fields["requires"] = condition()
        if is_timed:
            fields["minutes"] = STEP * chance.choice((0, 0, 1, 1, 1, 2, 2, 3))
            window = zip(("from", "until"), sorted(chance.choices(range(last + 1), k=2)), strict=True)
            fields.update((key, clock(space)) for key, space in window if chance.random() < 0.25)
        return fields

    for index, name in enumerate(names):
        if index and chance.random() < 0.9:
            cards[chance.choice(names[:index])].setdefault("leads", []).append(lead(name))
        while chance.random() < 0.35:
            cards[name].setdefault("leads", []).append(lead(target()))
        while chance.random() < 0.15:
            cards[name].setdefault("draw", []).append(target())
        if chance.random() < 0.25:
            cards[name]["assumes"] = condition()
    case = {"format": 1, "kind": "investigation", "title": "Random", "finale": "end", "cards": {**cards, "end": {}}}
    case["questions"] = {
        f"q{number}": {
            "ask": "What?",
            "answer": "That.",
            "needs": condition(),
            "points": chance.randint(0, 3),
            "bonus": chance.random() < 0.2,
        }
        for number in range(chance.randint(1, size // 2))
    }
    if is_timed:
        spaces = chance.sample(range(1, last + 1), min(last, chance.randint(0, size // 4)))
        case["timeline"] = {"start": clock(0), "end": clock(last), "events": {clock(at): target() for at in spaces}}
    return case


class State(NamedTuple):
    now: int
    held: frozenset


class Walk:
    """Every state that some play of a case reaches, optionally without some leads."""

    def __init__(self, case, without=()):
        self.case, self.cards, self.timeline = case, case["cards"], case.get("timeline")
        self.last = space_of(self.timeline["end"]) if self.timeline else None
        self.playable = set(self.cards) - {"end"}
        events = self.timeline["events"] if self.timeline else {}
        self.events = {space_of(time): card for time, card in events.items()}
        self.leads = {
            f"{name}.{number}": {**lead, "origin": name}
            for name, card in self.cards.items()
            for number, lead in enumerate(card.get("leads", ()), 1)
            if lead["card"] in self.playable
        }
        self.required = [name for name, question in case["questions"].items() if not question["bonus"]]
        self.early_reads = set()
        self.start = State(0, self.read(["1"], frozenset(), self.early_reads))
        self.moves = {}
        todo = [self.start]
        while todo:
            if (state := todo.pop()) not in self.moves:
                legal = (move for move in self.legal(state) if move not in without)
                self.moves[state] = {move: self.after(state, move, self.early_reads) for move in legal}
                todo += self.moves[state].values()

    def holds(self, condition, held):
        if isinstance(condition, str):
            return condition in held or any(condition in self.cards[card].get("reveals", ()) for card in held)
        if isinstance(condition, dict) and "any" in condition:
            return any(self.holds(part, held) for part in condition["any"])
        return all(self.holds(part, held) for part in (condition["all"] if isinstance(condition, dict) else condition))

    def read(self, cards, held, early):
        for card in cards:
            if card in self.playable and card not in held:
                if not self.holds(self.cards[card].get("assumes", []), held):
                    early.add(card)
                held = self.read(self.cards[card].get("draw", ()), held | {card}, early)
        return held

    def is_open(self, name, state):
        lead = self.leads[name]
        if lead["origin"] not in state.held or not self.holds(lead.get("requires", []), state.held):
            return False
        if not self.timeline:
            return True
        opens, until = space_of(lead.get("from", clock(0))), space_of(lead.get("until", clock(self.last)))
        return (
            opens <= state.now <= until and state.now < self.last and state.now + lead["minutes"] // STEP <= self.last
        )

    def legal(self, state):
        leads = [
            name for name, lead in self.leads.items() if self.is_open(name, state) and lead["card"] not in state.held
        ]
        return leads + ["wait"] * bool(self.timeline and state.now < self.last)

    def after(self, state, move, early):
        lead = self.leads.get(move)
        then = state.now + (lead.get("minutes", 0) // STEP if lead else 1)
        cards = [lead["card"]] if lead else []
        cards += [self.events.get(space) for space in range(state.now + 1, then + 1)]
        return State(then, self.read(cards, state.held, early))

    def replay(self, moves):
        """The last state, and the cards that were read too early on the way."""
        early = set()
        state = State(0, self.read(["1"], frozenset(), early))
        for move in moves:
            assert move in self.legal(state)
            state = self.after(state, move, early)
        return state, early

    def answers(self, state, questions):
        return all(self.holds(self.case["questions"][name]["needs"], state.held) for name in questions)

    def score(self, state):
        return sum(each["points"] for name, each in self.case["questions"].items() if self.answers(state, [name]))

    def earliest(self, test):
        return min((state.now for state in self.moves if test(state)), default=None)

    def finish(self, questions):
        return self.earliest(lambda state: self.answers(state, questions))

    @cached_property
    def hopeful(self):
        """The states from which the case can still be solved."""
        found = set()
        for state in sorted(self.moves, key=lambda state: (-state.now, -len(state.held))):
            if self.answers(state, self.required) or found.intersection(self.moves[state].values()):
                found.add(state)
        return found

    def last_time(self, lead):
        return max((state.now for state, moves in self.moves.items() if moves.get(lead) in self.hopeful), default=None)

    def errors(self):
        readable = set().union(*(state.held for state in self.moves))
        opened = {name for name in self.leads if any(self.is_open(name, state) for state in self.moves)}
        return {
            *(("unreachable-card", f"card:{name}") for name in self.playable - readable),
            *(("dead-lead", f"lead:{n}") for n in set(self.leads) - opened if self.leads[n]["origin"] in readable),
            *(("unanswerable-question", f"question:{n}") for n in self.case["questions"] if self.finish([n]) is None),
            *[("unsolvable", "case")] * (self.finish(self.required) is None),
        }

    def findings(self):
        opened = {name for name in self.leads if any(self.is_open(name, state) for state in self.moves)}
        followed = {move for moves in self.moves.values() for move in moves} - {"wait"}
        expiring = [
            name
            for name, lead in self.leads.items()
            if "until" in lead and space_of(lead["until"]) < self.last - max(1, lead["minutes"] // STEP)
        ]
        unhurried = Walk(self.case, without=expiring)
        return self.errors() | {
            *(("redundant-lead", f"lead:{name}") for name in opened - followed),
            *(("continuity", f"card:{name}") for name in self.early_reads),
            *[("no-questions", "case")] * (not self.required),
            *(("trap-lead", f"lead:{name}") for name in followed if self.hopeful and self.last_time(name) is None),
            *(
                ("missable-answer", f"question:{name}")
                for name in self.required
                if self.finish([name]) is not None and unhurried.finish([name]) is None
            ),
        }


def repairs(case, rule, subject):
    """For each field, the smallest change that ends a finding, by trying every value."""
    if "timeline" not in case:
        return set()
    walk = Walk(case)
    # No play of these cases has use for more spaces than all the leads and the longest wait take.
    longest = walk.last + sum(lead["minutes"] // STEP for lead in walk.leads.values()) + 1
    options = {("case", "end"): [clock(space) for space in range(walk.last + 1, min(longest, 95) + 1)]}
    for name, lead in walk.leads.items():
        options[f"lead:{name}", "minutes"] = [str(each) for each in range(lead["minutes"] - STEP, 0, -STEP)]
        if "from" in lead:
            options[f"lead:{name}", "from"] = [clock(at) for at in range(space_of(lead["from"]) - 1, -1, -1)]
        if "until" in lead:
            options[f"lead:{name}", "until"] = [clock(at) for at in range(space_of(lead["until"]) + 1, walk.last + 1)]

    def mends(owner, field, value):
        edited = copy.deepcopy(case)
        card, _, number = owner.removeprefix("lead:").partition(".")
        fields = edited["cards"][card]["leads"][int(number) - 1] if number else edited["timeline"]
        fields[field] = int(value) if field == "minutes" else value
        return (rule, subject) not in Walk(edited).errors()

    smallest = {key: next((value for value in values if mends(*key, value)), None) for key, values in options.items()}
    return {(*key, value) for key, value in smallest.items() if value}
