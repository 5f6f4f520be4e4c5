"""Seeded investigations that are shaped like real ones: branching inquiries, shortcuts, windows and spare clues."""

import random
from typing import Any

FIRST_MINUTE = 7 * 60
# By the number of cards: the minutes of a space, and the number of questions.
_SCALES = ((56, 15, 10), (150, 10, 16), (560, 5, 24), (10_000, 2, 40))


def clock(minute: int) -> str:
    return f"{minute // 60}:{minute % 60:02}"


def investigation(seed: int, cards: int = 56) -> dict[str, Any]:
    """A source with a long day, from 7:00 to 23:00. `ending_at` makes it tighter."""
    chance = random.Random(seed)
    step, questions = next((step, questions) for most, step, questions in _SCALES if cards <= most)
    spaces = 16 * 60 // step
    deck = {
        number: {"title": f"Witness {number}", "text": f"What witness {number} saw."} for number in range(1, cards + 1)
    }
    event_spaces = sorted(chance.sample(range(2, spaces // 4), min(max(1, cards // 14), spaces // 4 - 2)))
    events = {space: cards - 1 - index for index, space in enumerate(event_spaces)}
    reached = {1: 0, **{card: space for space, card in events.items()}}

    def time_of(space: int) -> str:
        return clock(FIRST_MINUTE + min(space, spaces) * step)

    def link(origin: int, target: int) -> int:
        cost, begins = chance.choice((1, 1, 1, 2, 2, 3)), reached[origin]
        lead: dict[str, Any] = {"label": f"Visit witness {target}", "card": target, "minutes": cost * step}
        if chance.random() < 0.12:
            begins = max(begins, chance.randint(1, spaces // 4))
            lead["from"] = time_of(begins)
        if chance.random() < 0.1:
            lead["requires"] = chance.choice(list(reached))
            begins = max(begins, reached[lead["requires"]])
        if chance.random() < 0.25:
            lead["until"] = time_of(begins + chance.randint(spaces // 12, spaces // 2))
        deck[origin].setdefault("leads", []).append(lead)
        return begins + cost

    for card in range(2, cards - len(events)):
        origin = chance.choice([1] if card < 5 else list(reached))
        if chance.random() < 0.15:
            deck[origin].setdefault("draw", []).append(card)
            reached[card] = reached[origin]
        else:
            reached[card] = link(origin, card)
    playable = [card for card in reached if card != 1]
    for _ in range(cards * 3 // 10):
        link(*chance.sample(playable, 2))
    asked = {}
    for number in range(1, questions + 1):
        clues = [f"clue-{number}{letter}" for letter in "abc"[: chance.choice((1, 2, 2, 3))]]
        for clue in clues:
            for card in chance.sample(playable, chance.choice((1, 2, 2, 3))):
                deck[card].setdefault("reveals", []).append(clue)
        asked[f"q{number}"] = {"ask": f"Question {number}?", "answer": "So it was.", "needs": clues}
    return {
        "format": 1,
        "kind": "investigation",
        "title": f"Generated case {cards}-{seed}",
        "timeline": {
            "start": time_of(0),
            "end": time_of(spaces),
            "step": step,
            "events": {time_of(space): card for space, card in events.items()},
        },
        "finale": cards,
        "cards": deck,
        "questions": asked,
    }


def minutes(time: str) -> int:
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)


def ending_at(case: dict[str, Any], end: int) -> dict[str, Any]:
    """The same case, with its timeline ending at this minute of the day."""

    def clipped(lead: dict[str, Any]) -> dict[str, Any]:
        return {**lead, **{key: clock(min(minutes(lead[key]), end)) for key in ("from", "until") if key in lead}}

    events = {time: card for time, card in case["timeline"]["events"].items() if minutes(time) <= end}
    cards = {name: {**card, "leads": list(map(clipped, card.get("leads", ())))} for name, card in case["cards"].items()}
    return {**case, "timeline": {**case["timeline"], "end": clock(end), "events": events}, "cards": cards}
