"""An investigation as the data that the page's scripts read. data.d.ts describes it."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from casewright.games.bits import members, ranges
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.settling import Deduction, encode
from casewright.games.investigation.deduction.solver import Encoding
from casewright.games.investigation.machine.conditions import (
    AtLeast,
    Compare,
    Condition,
    During,
    Exactly,
    Flag,
    Not,
    Settles,
)
from casewright.games.investigation.machine.model import (
    Action,
    Add,
    Effect,
    Either,
    Lead,
    Put,
    Raise,
    Take,
    taken,
)
from casewright.games.investigation.views.player.briefing import briefing, question
from casewright.games.investigation.views.player.showing import SECRET_REASONS, Showing
from casewright.render.player.model import Data, Picture, source_in_play, token
from casewright.render.player.page import tone
from casewright.source.names import fold
from casewright.source.times import Moment

_NAMING_CLUES = ("reveals", "requires", "needs", "if", "introduced")
_WORD = re.compile(r"[^\s(),]+")


def page_data(showing: Showing) -> Data:
    machine, model = showing.machine, showing.case.model
    return {
        "machine": _machine(showing),
        "cards": [_card(showing, card) for card in range(len(machine.cards))],
        "clock": _clock(showing),
        "counters": [vars(gauge) for gauge in showing.gauges],
        "briefing": _briefing(showing),
        "questions": [_question(showing, each.name) | {"isBonus": each.is_bonus} for each in machine.questions],
        "solution": showing.prose(model.solution),
        "ratings": [(lowest, showing.prose(rank)) for lowest, rank in sorted(model.ratings.items())],
    }


def edition(case: Compiled) -> str:
    """Players see neither the names of clues nor the order in which cards are filed, so neither counts."""
    source = source_in_play(case.model)
    revealed = (fold(clue) for _, card in sorted(case.model.cards.items()) for clue in card.reveals)
    numerals = {clue: f"#{at}" for at, clue in enumerate(dict.fromkeys(revealed))}

    def masked(value: Any, *, names_clues: bool = False) -> Any:
        if isinstance(value, dict):
            return {key: masked(part, names_clues=names_clues or key in _NAMING_CLUES) for key, part in value.items()}
        if isinstance(value, list):
            return [masked(part, names_clues=names_clues) for part in value]
        if names_clues and isinstance(value, str):
            return _WORD.sub(lambda word: numerals.get(fold(word[0]), word[0]), value)
        return value

    source = masked(source)
    source["facts"] = {masked(clue, names_clues=True): facts for clue, facts in source.get("facts", {}).items()}
    source |= {key: sorted(source.get(key, {}).items()) for key in ("cards", "facts", "cast", "types")}
    return token(json.dumps([source, sorted(case.numbers.items())]))


def settling_data(deduction: Deduction) -> Data:
    """The mystery as a formula for settles.js. Tokens stand for the names, which might give something away."""
    encoding = Encoding(deduction.deadline)
    switches = encode(deduction.mystery, encoding)
    return {
        "variables": encoding.variables,
        "clauses": [literal for clause in encoding.clauses for literal in (*dict.fromkeys(clause), 0)],
        "clues": {token(clue): literal for clue, literal in switches.clues.items()},
        "rivals": {token(question): literal for question, literal in switches.rivals.items()},
    }


def _machine(showing: Showing) -> Data:
    machine, deduction = showing.machine, showing.case.deduction
    return {
        "start": machine.start,
        "last": machine.clock.last,
        "ended": machine.ended,
        "counters": [counter.start for counter in machine.counters],
        "cards": [{"effects": _effects(card.effects), "laid": card.laid, "gone": card.gone} for card in machine.cards],
        "actions": [_action(showing, *each) for each in zip(machine.actions, _saved_names(showing), strict=True)],
        "events": {str(space): card for space, card in machine.events.items()},
        "finale": machine.finale,
        "needs": [_condition(question.needs) for question in machine.questions],
        "settling": settling_data(deduction) if deduction else None,
    }


def _action(showing: Showing, action: Action, saved_name: str) -> Data:
    guard: list[Data] = [
        {
            "condition": _condition(clause.condition),
            "words": showing.why_shut(action, clause),
            "isSecret": clause.reason in SECRET_REASONS,
        }
        for clause in action.guard
    ]
    data: Data = {
        "id": saved_name,
        "move": showing.case.typed(action),
        "guard": guard,
        "effects": _effects(action.effects),
        "cost": action.cost,
        "label": showing.label(action),
        "price": showing.price(action.cost) or None,
        "sequel": showing.sequel(action),
    }
    if isinstance(action, Lead):
        ends = {"origin": action.origin, "target": action.target}
        return {**data, **ends, "terms": showing.terms(action), "code": showing.code(action)}
    return data | {"onward": showing.onward(action)}


def _saved_names(showing: Showing) -> Iterator[str]:
    """A lead is saved as the two cards that it joins, so a saved move means the same after leads are reordered."""
    cards = showing.machine.cards
    seen: Counter[tuple[str, str]] = Counter()
    for action in showing.machine.actions:
        if isinstance(action, Lead):
            ends = cards[action.origin].name, cards[action.target].name
            seen[ends] += 1
            yield token(*ends, seen[ends])
        else:
            yield action.name


def _condition(condition: Condition) -> Data:
    match condition:
        case Flag(index):
            return {"flag": index}
        case Not(part):
            return {"not": _condition(part)}
        case AtLeast(count, parts):
            return {"atLeast": count, "of": [_condition(part) for part in parts]}
        case Exactly(count, parts):
            return {"exactly": count, "of": [_condition(part) for part in parts]}
        case Compare(counter, sign, number):
            return {"counter": counter, "sign": sign, "number": number}
        case During(spaces):
            return {"during": list(ranges(spaces))}
        case Settles(question, clues):
            return {"settles": token(question), "clues": {token(clue): members(flags) for clue, flags in clues}}
    raise TypeError(f"players cannot test {condition}")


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
            return {"if": _condition(condition), "then": _effects(then), "otherwise": _effects(otherwise)}


def _card(showing: Showing, card: int) -> Data:
    model, written = showing.case.model, showing.case.written_card(card)
    kind, image = model.type_of(written), written.illustration
    illustration: Data | None = None
    if image:
        illustration = {"picture": Picture(image.file), "fit": image.fit, "caption": showing.prose(image.caption)}
    colour = model.types[kind].colour if kind else None
    return {
        "number": showing.number(card),
        "kicker": showing.kind(card) or None,
        "isAccented": bool(showing.kicker(card)),
        "tone": tone(colour) if colour else None,
        "title": showing.prose(written.title),
        "text": showing.prose(written.text),
        "image": illustration,
        "paper": showing.paper(card),
        "effects": showing.effects(card),
        "choice": showing.choice(card) or None,
        "draws": list(dict.fromkeys(taken(showing.machine.cards[card].effects))),
    }


def _clock(showing: Showing) -> Data:
    clock = showing.machine.clock
    spaces = range(clock.width if clock.is_timed else 0)
    days = range(1, clock.days + 1) if clock.days > 1 else ()
    return {
        "width": clock.width,
        "times": [showing.time(Moment(clock.moment(space).minute)) for space in spaces],
        "moments": [showing.clock(space) for space in range(clock.last + 1) if clock.is_timed],
        "left": [showing.time_left(space) for space in spaces],
        "days": [showing.day(day) for day in days],
    }


def _briefing(showing: Showing) -> Data:
    known = briefing(showing)
    cast: list[Data] = [
        {
            "id": member.id,
            "name": member.name,
            "group": member.group,
            "picture": Picture(member.image) if member.image else None,
            "introduced": _condition(member.introduced),
        }
        for member in known.cast
    ]
    return {"cast": cast, "givens": known.givens, "grids": [asdict(grid) for grid in known.grids]}


def _question(showing: Showing, name: str) -> Data:
    asked = question(showing, name)
    always: Data = {"id": token(name), "ask": asked.ask, "answer": asked.answer, "points": asked.points}
    optional: Data = {"order": asked.aid, "options": asked.options, "hints": asked.hints, "marking": asked.marking}
    return always | {key: value for key, value in optional.items() if value}
