"""The machine as the JSON that `machine.js` plays. It holds no name of a clue or a question."""

from typing import Any

from casewright.games.bits import members
from casewright.games.investigation.machine.conditions import AtLeast, Compare, Condition, During, Flag, Not, Settles
from casewright.games.investigation.machine.effects import Add, Effect, Either, Put, Raise, Take
from casewright.games.investigation.machine.model import Action, Machine
from casewright.render.player.model import token

Data = dict[str, Any]


def machine_data(machine: Machine) -> Data:
    """All but the actions, which the page needs together with their words."""
    return {
        "start": machine.start,
        "last": machine.clock.last,
        "ended": machine.ended,
        "counters": [counter.start for counter in machine.counters],
        "cards": [{"effects": _effects(card.effects), "laid": card.laid, "gone": card.gone} for card in machine.cards],
        "events": dict(machine.events),
        "finale": machine.finale,
        "needs": [condition_data(question.needs) for question in machine.questions],
    }


def action_data(action: Action) -> Data:
    guard = [{"condition": condition_data(clause.condition)} for clause in action.guard]
    return {"guard": guard, "effects": _effects(action.effects), "cost": action.cost}


def condition_data(condition: Condition) -> Data:
    match condition:
        case Flag(index):
            return {"flag": index}
        case Not(part):
            return {"not": condition_data(part)}
        case AtLeast(count, parts):
            return {"atLeast": count, "of": [condition_data(part) for part in parts]}
        case Compare(counter, sign, number):
            return {"counter": counter, "sign": sign, "number": number}
        case During(spaces):
            return {"during": _stretches(spaces)}
        case Settles(question, clues):
            return {"settles": token(question), "clues": {token(clue): members(flags) for clue, flags in clues}}


def _stretches(spaces: int) -> list[tuple[int, int]]:
    """The first and the last of each run of spaces."""
    firsts, lasts = members(spaces & ~(spaces << 1)), members(spaces & ~(spaces >> 1))
    return list(zip(firsts, lasts, strict=True))


def _effects(effects: tuple[Effect, ...]) -> list[Data]:
    return [_effect(effect) for effect in effects]


def _effect(effect: Effect) -> Data:
    match effect:
        case Take(card, delay):
            return {"take": card, "delay": delay}
        case Raise(flag):
            return {"raise": flag}
        case Add(counter, amount):
            return {"counter": counter, "add": amount}
        case Put(counter, value):
            return {"counter": counter, "put": value}
        case Either(condition, then, otherwise):
            return {"if": condition_data(condition), "then": _effects(then), "otherwise": _effects(otherwise)}
