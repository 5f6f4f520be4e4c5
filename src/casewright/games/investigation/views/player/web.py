"""An investigation as the data that the page's scripts read. data.d.ts describes it."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from casewright.games.bits import members, ranges
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.settling import Deduction, encode
from casewright.games.investigation.deduction.solver import Encoding
from casewright.games.investigation.deduction.statements import Unknown
from casewright.games.investigation.machine.conditions import (
    ALWAYS,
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
    Machine,
    Put,
    Raise,
    Take,
    taken,
)
from casewright.games.investigation.mechanics.codes import SECRET_REASONS, can_be_shown_to
from casewright.games.investigation.views.player.screen_text import ScreenText, cast, question
from casewright.games.investigation.views.wording import dotted
from casewright.render.deck.blocks import Image
from casewright.render.player import Data, source_in_play, token
from casewright.render.player.page import tone
from casewright.source.names import fold
from casewright.source.times import Moment
from casewright.source.tree import match_key

_NAMING_CLUES = ("reveals", "requires", "needs", "if", "introduced")
_WORD = re.compile(r"[^\s(),]+")


def page_data(screen: ScreenText) -> Data:
    machine, model = screen.machine, screen.model
    return {
        "machine": _machine(screen),
        "cards": [_card(screen, card) for card in range(len(machine.cards))],
        "clock": _clock(screen),
        "guessCost": screen.say("guess_costs", guess=screen.price(machine.wrong_guess))
        if machine.wrong_guess
        else None,
        "counters": [vars(counter) for counter in screen.counters],
        "briefing": _briefing(screen),
        "questions": [_question(screen, each.name) | {"isBonus": each.is_bonus} for each in machine.questions],
        "solution": screen.prose(model.solution),
        "ratings": [(lowest, screen.prose(rank)) for lowest, rank in sorted(model.ratings.items())],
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


def _machine(screen: ScreenText) -> Data:
    machine, deduction = screen.machine, screen.case.deduction
    return {
        "start": machine.start,
        "last": machine.clock.last,
        "ended": machine.ended,
        "counters": [counter.start for counter in machine.counters],
        "cards": [{"effects": _effects(card.effects), "laid": card.laid, "gone": card.gone} for card in machine.cards],
        "actions": [_action(screen, *each) for each in zip(machine.actions, saved_names(machine), strict=True)],
        "events": {str(space): card for space, card in machine.events.items()},
        "finale": machine.finale,
        "endings": [
            {"otherwise" if option is None else str(option): card for option, card in question.endings.items()}
            for question in machine.questions
        ],
        "wrongGuess": machine.wrong_guess,
        "needs": [_condition(question.needs) for question in machine.questions],
        "settling": settling_data(deduction) if deduction and deduction.mystery.unknowns else None,
    }


def _action(screen: ScreenText, action: Action, saved_name: str) -> Data:
    guard: list[Data] = [
        {
            "condition": _condition(clause.condition),
            "words": screen.why_shut(action, clause),
            "isSecret": clause.reason in SECRET_REASONS,
        }
        for clause in action.guard
    ]
    data: Data = {
        "id": saved_name,
        "move": screen.case.typed(action),
        "guard": guard,
        "effects": _effects(action.effects),
        "cost": action.cost,
        "label": screen.label(action),
        "price": screen.price_of(action) or None,
        "sequel": screen.sequel(action),
    }
    if isinstance(action, Lead):
        ends = {"origin": action.origin, "target": action.target}
        hidden: Data = {"code": screen.code(action), "shown": screen.case.shown(action)}
        is_hidden = screen.case.written_lead(action).is_hidden
        return {**data, **ends, **hidden, "terms": screen.terms(action), "isHidden": is_hidden}
    return data | {"onward": screen.onward(action)}


def saved_names(machine: Machine) -> Iterator[str]:
    """A lead is saved as the two cards that it joins, so a saved move means the same after leads are reordered."""
    cards = machine.cards
    seen: Counter[tuple[str, str]] = Counter()
    for action in machine.actions:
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


def _card(screen: ScreenText, card: int) -> Data:
    written, kind = screen.case.written_card(card), screen.case.card_type(card)
    illustration: Data | None = None
    if image := written.illustration:
        illustration = {"picture": Image(image.file), "fit": image.fit, "caption": screen.prose(image.caption)}
    return {
        "number": screen.number(card),
        "kicker": screen.kind(card) or None,
        "isAccented": bool(screen.kicker(card)),
        "tone": tone(kind.colour) if kind and kind.colour else None,
        "title": screen.prose(screen.heading(card)),
        "text": screen.prose(written.text),
        "image": illustration,
        "paper": screen.paper(card),
        "effects": screen.effects(card),
        "choice": dotted(*screen.effects(card, ["leads"])) or None,
        "canBeShownTo": can_be_shown_to(written),
        "id": token("card", screen.case.card_name(card)),
        "hints": screen.hints(card) or None,
        "draws": list(dict.fromkeys(taken(screen.machine.cards[card].effects))),
    }


def _clock(screen: ScreenText) -> Data:
    clock = screen.machine.clock
    spaces = range(clock.width if clock.is_timed else 0)
    days = range(1, clock.days + 1) if clock.days > 1 else ()
    return {
        "width": clock.width,
        "times": [screen.time(Moment(clock.moment(space).minute)) for space in spaces],
        "moments": [screen.clock(space) for space in range(clock.last + 1) if clock.is_timed],
        "left": [screen.time_left(space) for space in spaces],
        "days": [screen.day(day) for day in days],
    }


def _briefing(screen: ScreenText) -> Data:
    def named(option: str) -> Data:
        return {"id": token(match_key(option)), "name": screen.option_name(option)}

    def member(option: str, group: str) -> Data:
        written = screen.model.cast.get(option)
        picture = Image(written.image) if written and written.image else None
        introduced = _condition(screen.case.introduced.get(option, ALWAYS))
        return {
            **named(option),
            "role": screen.role(option),
            "group": group,
            "picture": picture,
            "introduced": introduced,
        }

    def grid(unknown: Unknown) -> Data:
        # By the alphabet, since the designer's order may follow the truth.
        rows = list(map(named, sorted(unknown.members, key=screen.option_name)))
        columns = list(map(named, unknown.options))
        return {"id": token(unknown.id), "title": screen.phrases.title(unknown), "columns": columns, "rows": rows}

    unknowns = screen.case.deduction.mystery.open_unknowns if screen.case.deduction else ()
    members = [member(option, group) for group, options in cast(screen) for option in options]
    return {"cast": members, "givens": screen.givens(), "grids": list(map(grid, unknowns))}


def _question(screen: ScreenText, name: str) -> Data:
    asked = question(screen, name)
    always: Data = {"id": token(name), "ask": asked.ask, "answer": asked.answer, "points": asked.points}
    optional: Data = {"order": asked.aid, "options": asked.options, "hints": asked.hints, "marking": asked.marking}
    return always | {key: value for key, value in optional.items() if value}
