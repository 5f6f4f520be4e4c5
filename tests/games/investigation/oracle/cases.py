"""Seeded small cases. All may have free leads, circles of draws, nested conditions, a finale and dangling names."""

import random

from tests.games.investigation.oracle.conditions import SIGNS
from tests.games.investigation.oracle.mysteries import add_mystery
from tests.games.investigation.oracle.timeline import Timeline

MECHANICS = (
    *("expressions", "times", "days", "tokens", "places", "choose"),
    *("discards", "branches", "delays", "codes", "ends", "endings"),
    *("accusations", "showing", "guesses", "card places"),
)
_TIMED = {"times", "days", "places", "delays", "guesses", "card places"}
_CLUES = ["clue-a", "clue-b", "clue-c", "clue-d"]


def mixed(seed):
    """Each mechanic alone in turn, then a few of them together, then most."""
    chance, turn = random.Random(seed), seed % (3 * len(MECHANICS))
    if turn < len(MECHANICS):
        return (MECHANICS[turn],)
    return tuple(chance.sample(MECHANICS, chance.randint(2, 4) if turn % 2 else chance.randint(5, len(MECHANICS))))


def at_the_table(seed):
    """An accusation and cards to show, with few other mechanics."""
    chance = random.Random(seed)
    likely = [each for each in ("guesses", "card places", "discards", "deduction") if chance.random() < 0.3]
    return ("accusations", "showing", *likely, *chance.sample(MECHANICS, seed % 3))


def random_case(seed, mechanics=(), size=8, step=None):
    """`mechanics` are some of MECHANICS, and "deduction". The cards are "1", "2" and so on, and "end" is the finale."""
    return _Writer(random.Random(seed), set(mechanics), size, step).case


class _Writer:
    def __init__(self, chance, mechanics, size, step):
        self.chance, self.mechanics, self.timeline = chance, mechanics, None
        self.names = [str(number) for number in range(1, chance.randint(2, size) + 1)]
        self.cards = {name: {} for name in self.names}
        self.case = {"format": 1, "kind": "investigation", "title": "Random", "finale": ["end"], "cards": self.cards}
        if mechanics & _TIMED or chance.random() < 0.8:
            self._add_timeline(size, step or chance.choice((15, 15, 30)))
        if "tokens" in mechanics:
            self.case["tokens"] = {name: chance.randint(0, 2) for name in ("favour", "stress")[: chance.randint(1, 2)]}
        if "guesses" in mechanics:
            self.case["timeline"]["wrong_guess"] = self._minutes(0, 1, 1, 2, 5)
        if mechanics & {"places", "card places"}:
            self._add_places()
        for clue in _CLUES:
            for name in chance.sample(self.names[1:], chance.randint(1, min(2, len(self.names) - 1))):
                self.cards[name].setdefault("reveals", []).append(clue)
        for index, name in enumerate(self.names):
            if index and chance.random() < 0.92:
                self.cards[chance.choice(self.names[:index])].setdefault("leads", []).append(self._lead(name))
            self._fill(self.cards[name], is_start=not index)
        if "showing" in mechanics:
            self._add_showings()
        self._add_finale()
        self.case["questions"] = {f"q{number}": self._question() for number in range(chance.randint(1, 3))}
        if "deduction" in mechanics:
            add_mystery(chance, self.case)
        if "accusations" in mechanics:
            self._add_accusations()

    def _uses(self, mechanic, share):
        return mechanic in self.mechanics and self.chance.random() < share

    def _add_timeline(self, size, step):
        chance, days = self.chance, self.chance.randint(2, 3) if "days" in self.mechanics else 1
        written = {"start": "22:00" if step == 30 and days == 1 else "9:00", "step": step}
        length = chance.randint(1, max(2, size // days + 1)) if days > 1 else chance.randint(1, size + 1)
        written["end"] = Timeline({**written, "end": "0:00"}).time_of_day(length)
        if days > 1:
            written["days"] = days
        self.timeline, self.case["timeline"] = Timeline(written), written
        spaces = chance.sample(range(1, self.timeline.last + 1), min(self.timeline.last, chance.randint(0, 2)))
        written["events"] = {self.timeline.time(space): self._target() for space in spaces}

    def _add_places(self):
        names = ["yard", "quay", "mill", "inn"][: self.chance.choice((2, 2, 3, 3, 4))]
        self.case["places"] = {
            here: {
                "travel": {to: self._minutes(1, 1, 2, 3) for to in names if to != here and self._is_joined(here, to)}
            }
            for here in names
        }

    def _is_joined(self, here, there):
        return self.chance.random() < (0.65 if here > there else 0.2)

    def _minutes(self, *spaces):
        return self.timeline.step * self.chance.choice(spaces)

    def _time(self, space, has_day):
        return self.timeline.time(space) if has_day else self.timeline.time_of_day(space % self.timeline.width)

    def _target(self):
        return self.chance.choice(("lost", "end") if self.chance.random() < 0.02 else self.names)

    def _pick(self, field):
        return self.chance.choice(list(self.case[field]))

    def _simple(self):
        chance = self.chance
        if self._uses("tokens", 0.25):
            return f"{self._pick('tokens')} {chance.choice([*SIGNS, '>='])} {chance.randint(0, 3)}"
        if self._uses("places", 0.15):
            return f"place {chance.choice(('=', '!='))} {self._pick('places')}"
        if self._uses("times", 0.25):
            time = self._time(chance.randint(0, self.timeline.last), has_day=chance.random() < 0.5)
            return f"time {chance.choice(list(SIGNS))} {time}"
        return chance.choice(_CLUES) if chance.random() < 0.55 else self._target()

    def _expression(self, depth):
        chance = self.chance
        if depth > 1 or chance.random() < 0.3 + 0.4 * depth:
            return f"not {self._simple()}" if chance.random() < 0.4 else self._simple()
        parts = [self._expression(depth + 1) for _ in range(chance.randint(2, 3))]
        count = f"{chance.choice(('at least', 'at most', 'exactly'))} {chance.randint(1, len(parts) - 1)} of"
        forms = [" and ".join(parts), " or ".join(parts), f"if {parts[0]} then {parts[1]}"]
        forms += [f"not ({chance.choice(forms)})", *[f"{count} ({', '.join(parts)})"] * 2]
        return f"({chance.choice(forms)})" if depth else chance.choice(forms)

    def _condition(self, depth=0):
        if self._uses("expressions", 0.6):
            return self._expression(depth)
        if depth > 1 or self.chance.random() < 0.65:
            return self._simple()
        parts = [self._condition(depth + 1) for _ in range(self.chance.randint(1, 3))]
        return self.chance.choice((parts, {"all": parts}, {"any": parts}))

    def _lead(self, card):
        chance, lead = self.chance, {"label": "Go", "card": card}
        if chance.random() < 0.22:
            lead["requires"] = self._condition()
        if self.timeline:
            lead["minutes"] = self._minutes(0, 0, 1, 1, 1, 1, 2, 2, 3)
            lead |= {end: time for end, time in self._window().items() if chance.random() < 0.2}
        if self._uses("tokens", 0.3):
            lead["spends"] = {self._pick("tokens"): chance.choice((1, 1, 2))}
        if self._uses("places", 0.4):
            lead["at"] = self._pick("places")
        if self._uses("delays", 0.25):
            lead["delay"] = self._minutes(1, 1, 2, 3, 5)
        if self._uses("codes", 0.3):
            lead["code"] = str(chance.getrandbits(32))
            del lead["label"]
        return lead

    def _window(self):
        """Whether or not each end names its day, it opens no later in the day than it closes."""
        chance, timeline = self.chance, self.timeline
        days, times = (sorted(chance.choices(range(count), k=2)) for count in (timeline.days, timeline.width))
        return {
            end: self._time(day * timeline.width + within, has_day=chance.random() < 0.5)
            for end, day, within in zip(("from", "until"), days, times, strict=True)
        }

    def _draw(self):
        entry = {"card": self._target()}
        if self._uses("branches", 0.7):
            entry["if"] = self._condition()
            if self.chance.random() < 0.5:
                entry["else"] = self._target()
        if self._uses("delays", 0.4):
            entry["delay"] = self._minutes(1, 1, 2, 4)
        return entry if len(entry) > 1 else entry["card"]

    def _fill(self, card, is_start):
        chance = self.chance
        while chance.random() < 0.33:
            card.setdefault("leads", []).append(self._lead(self._target()))
        while chance.random() < (0.3 if self.mechanics & {"branches", "delays"} else 0.15):
            card.setdefault("draw", []).append(self._draw())
        if chance.random() < 0.25:
            card["assumes"] = self._condition()
        if self._uses("tokens", 0.4):
            card["gains"] = {self._pick("tokens"): chance.choice((-2, -1, 1, 1, 2))}
        if self._uses("card places", 0.5):
            card["at"] = self._pick("places")
        if self._uses("choose", 0.45):
            card["choose"] = chance.choice((1, 1, 2))
        if self._uses("discards", 0.1 if is_start else 0.3):
            card["discards"] = list(dict.fromkeys(self._target() for _ in range(chance.randint(1, 2))))
        if self._uses("ends", 0.02 if is_start else 0.22):
            card["ends"] = True

    def _add_finale(self):
        self.cards["end"] = {}
        if "endings" in self.mechanics:
            self.cards["end"]["draw"] = [{"if": self._condition(), "card": "won", "else": "failed"}]
            self.cards["won"] = {"draw": [{"if": self._condition(), "card": "medal"}]}
            self.cards["failed"] = {"draw": [{"if": self._condition(), "card": self.chance.choice(("medal", "won"))}]}
            self.cards["medal"] = {"draw": [self.chance.choice(("end", "failed", "medal"))]}

    def _add_showings(self):
        for name, card in self.cards.items():
            others = [each for each in (*self.names, self._target()) if each != name]
            for lead in card.get("leads", ()):
                if others and "code" not in lead and self.chance.random() < 0.3:
                    lead["show"] = self.chance.choice(others[: self.chance.choice((2, len(others)))])
                    others = [each for each in others if each != lead["show"]]
                    del lead["label"]

    def _add_accusations(self):
        chance = self.chance
        self.cards["arrest"] = {"draw": [{"if": self._condition(), "card": "jailed", "else": "freed"}]}
        self.cards["blunder"] = {"draw": [{"if": self._condition(), "card": chance.choice(("freed", "arrest", "end"))}]}
        self.cards |= {"jailed": {}, "freed": {"draw": [{"if": self._condition(), "card": "sequel"}]}, "sequel": {}}
        endings = ("arrest", "arrest", "arrest", "blunder", "blunder", "freed", "sequel", "end", "lost")
        for question in list(self.case["questions"].values())[: chance.choice((1, 1, 2))]:
            if question.get("finds") == "culprit":
                question["options"], offered = True, self.case["unknowns"]["culprit"]["options"]
            else:
                question["options"] = offered = chance.sample(["That.", "The other", "None"], 3)
            question["endings"] = {
                each: chance.choice(endings) for each in chance.sample(offered, chance.randint(1, 3))
            }
            if chance.random() < 0.6:
                question["otherwise"] = chance.choice(endings)
        if chance.random() < 0.2:
            del self.case["finale"]

    def _question(self):
        points, is_bonus = self.chance.randint(0, 3), self.chance.random() < 0.2
        return {"ask": "What?", "answer": "That.", "needs": self._condition(), "points": points, "bonus": is_bonus}


def network_case(seed, size=8):
    """A case in which only the minutes of leads matter, with several ways to most cards."""
    chance, names = random.Random(seed), [str(number) for number in range(1, size + 1)]
    cards = {name: {"leads": []} for name in names}
    for index, name in enumerate(names[1:], 1):
        for origin in (chance.choice(names[:index]), *chance.sample(names, chance.randint(0, 2))):
            cards[origin]["leads"].append({"label": "Go", "card": name, "minutes": 15 * chance.choice((0, 1, 1, 2, 3))})
    for clue in _CLUES:
        for name in chance.sample(names[1:], chance.randint(1, 2)):
            cards[name].setdefault("reveals", []).append(clue)
    questions = {
        f"q{number}": {"ask": "What?", "answer": "That.", "needs": chance.sample(_CLUES, 2), "points": number + 1}
        for number in range(chance.randint(1, 3))
    }
    timeline = {"start": "9:00", "end": chance.choice(("9:45", "10:00", "10:15", "10:30", "11:00"))}
    head = {"format": 1, "kind": "investigation", "title": "Random"}
    return {**head, "timeline": timeline, "cards": cards, "questions": questions}
