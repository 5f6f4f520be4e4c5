"""Seeded investigations that use the mechanics, and routing problems with time windows restated as cases."""

import math
import random
from typing import Any

from benchmarks.generate import FIRST_MINUTE, clock, investigation, minutes

_PLACES = ("yard", "quay", "mill", "inn", "church")


def with_mechanics(seed: int, cards: int = 56) -> dict[str, Any]:
    """Two days of six hours, with tokens, choices, delays, discards and conditions. Every other seed has places."""
    case, chance = investigation(seed, cards), random.Random(f"mechanics/{seed}")
    timeline, deck = case["timeline"], case["cards"]
    step, playable = timeline["step"], range(2, cards)
    timeline |= {"end": clock(FIRST_MINUTE + 6 * 60), "days": 2}
    timeline["events"] = {f"day 1 {time}": card for time, card in timeline["events"].items()}
    case["tokens"] = {"favour": 2, "stress": 0}
    if seed % 2:
        roads = [(place, chance.choice(_PLACES[:at])) for at, place in enumerate(_PLACES) if at]
        case["places"] = {"yard": {}} | {
            here: {"travel": {there: step * chance.choice((1, 1, 2))}} for here, there in roads
        }
        case["places"]["yard"] = {"travel": {"church": 2 * step}}

    def test() -> str:
        card, other = chance.sample(playable, 2)
        return chance.choice((f"not {card}", "stress < 2", f"if {card} then {other}", "favour >= 1", "time < 11:00"))

    for card in (deck[number] for number in range(1, cards)):
        for lead in card.get("leads", ()):
            _spread_over_two_days(lead)
            extras = {
                "spends": (0.08, {"favour": 1}),
                "delay": (0.08, step * chance.choice((1, 2, 8))),
                "requires": (0.1, test()),
                "at": (0.3 if "places" in case else 0, chance.choice(_PLACES)),
            }
            lead |= {key: value for key, (odds, value) in extras.items() if chance.random() < odds}
        extras = {
            "choose": (0.2 if len(card.get("leads", ())) > 2 and card is not deck[1] else 0, 2),
            "gains": (0.12, chance.choice(({"favour": 1}, {"stress": 1}, {"favour": -1}))),
            "discards": (0.06, chance.choice(playable)),
            "draw": (0.06, [*card.get("draw", ()), {"if": test(), "card": chance.choice(playable)}]),
        }
        card |= {key: value for key, (odds, value) in extras.items() if chance.random() < odds}
    case["questions"] = dict(list(case["questions"].items())[: 4 + cards // 20])
    return case


def with_savings(seed: int) -> dict[str, Any]:
    """560 cards and 32 favours, of which some leads and cards want nearly all spent. That is the hardest kind known."""
    case, chance = with_mechanics(seed, 560), random.Random(f"savings/{seed}")
    case["tokens"]["favour"], case["questions"] = 32, dict(list(case["questions"].items())[:4])
    cards = [case["cards"][number] for number in range(2, 560)]
    leads = [lead for card in cards for lead in card.get("leads", ())]

    def test() -> str:
        few = chance.choice(("favour < 1", "favour = 1", "favour = 2"))
        return chance.choice((few, f"{few} or {chance.randint(2, 559)}", f"{few} or time < 11:00"))

    for lead in leads:
        lead |= {"spends": {"favour": chance.choice((1, 1, 2))}} if "spends" in lead else {}
    for lead in chance.sample(leads, 3):
        lead["requires"] = test()
    for card in chance.sample(cards, 2):
        card["assumes"] = f"not ({test()})"
    return case


def _spread_over_two_days(lead: dict[str, Any]) -> None:
    for key in ("from", "until"):
        if key in lead:
            day, within = divmod(min(minutes(lead[key]) - FIRST_MINUTE, 12 * 60 - 60), 6 * 60)
            lead[key] = f"day {day + 1} {clock(FIRST_MINUTE + within)}"


def done_by(case: dict[str, Any], comparison: str) -> dict[str, Any]:
    """The same case, to be solved by a time such as `<= day 2 9:00`."""
    soon = {"ask": "In time?", "answer": "Yes.", "needs": f"time {comparison}"}
    return {**case, "questions": {**case["questions"], "soon": soon}}


ERRANDS = ("days", "closing", "delays", "places")


def errands(seed: int, kind: str, count: int, spaces: int) -> dict[str, Any]:
    """Leads that are all needed, in days of so many half hours. Each costs a coin, so that no relaxation is exact."""
    chance, days = random.Random(f"{kind}/{seed}"), 3 if kind == "days" else 2
    costs = chance.choice(((1,), (2,), (2, 3), (1, 2, 3)))
    cards: dict[str, dict[str, Any]] = {str(number): {"text": "An errand."} for number in range(1, count + 2)}
    for number in range(2, count + 2):
        lead = {"label": "Go", "card": str(number), "minutes": 30 * chance.choice(costs), "spends": {"coin": 1}}
        closes = min(chance.randint(2, 2 * count), 2 * spaces)
        if kind == "closing" and chance.random() < 0.6:
            lead["until"] = f"day {1 + (closes > spaces)} {clock(30 * (closes - spaces * (closes > spaces)))}"
        elif kind == "delays":
            lead["delay"] = 30 * chance.randint(3, 6)
        elif kind == "places":
            lead["at"] = chance.choice(_PLACES[:3])
        origin = chance.randint(1, number - 1) if chance.random() < 0.3 else 1
        cards[str(origin)].setdefault("leads", []).append(lead)
    roads = {"yard": {"travel": {"quay": 30, "mill": 30}}, "quay": {"travel": {"mill": 30 + seed % 2 * 30}}, "mill": {}}
    needs = [[*map(str, range(first, count + 2, 3))] for first in (2, 3, 4)]
    return {
        "format": 1,
        "kind": "investigation",
        "title": f"Errands {seed}",
        "timeline": {"start": "0:00", "end": clock(30 * spaces), "step": 30, "days": days},
        "tokens": {"coin": count},
        **({"places": roads} if kind == "places" else {}),
        "cards": cards,
        "questions": {f"q{each[0]}": {"ask": "Done?", "answer": "Yes.", "needs": each} for each in needs},
    }


def tour(seed: int, stops: int, window: int) -> dict[str, Any]:
    """Call at every stop within its window, and come home. The windows lie around a round that can be made."""
    chance = random.Random(seed)
    points = [(chance.uniform(0, 50), chance.uniform(0, 50)) for _ in range(stops + 1)]

    def distance(one: int, other: int) -> int:
        return max(1, round(math.dist(points[one], points[other])))

    here, now, leads, left = 0, 0, [], set(range(1, stops + 1))
    while left:
        there = sorted(left, key=lambda stop: (distance(here, stop), stop))[:2][-1]
        left.remove(there)
        here, now = there, now + distance(here, there)
        opens, until = max(0, now - chance.randint(0, window)), now + chance.randint(0, window)
        window_fields = {"from": clock(opens), "until": clock(until)}
        leads.append({"label": f"Call at {here}", "at": f"p{here}", **window_fields, "card": here + 1, "minutes": 0})
    return {
        "format": 1,
        "kind": "investigation",
        "title": f"Tour {stops}-{seed}",
        "timeline": {"start": "0:00", "end": clock(now + window + 80), "step": 1},
        "places": {
            f"p{one}": {"travel": {f"p{other}": distance(one, other) for other in range(one + 1, stops + 1)}}
            for one in range(stops + 1)
        },
        "cards": {1: {"leads": leads}, **{stop + 1: {"text": "Nobody is in."} for stop in range(1, stops + 1)}},
        "questions": {"round": {"ask": "All seen?", "answer": "Yes.", "needs": [*range(2, stops + 2), "place = p0"]}},
    }
