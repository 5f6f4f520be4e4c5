"""An investigation as the data that the page's scripts read."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.machine.effects import taken
from casewright.games.investigation.machine.model import Action, Lead
from casewright.games.investigation.views.player.briefing import briefing
from casewright.games.investigation.views.player.machine_data import Data, action_data, condition_data, machine_data
from casewright.games.investigation.views.player.questions import question
from casewright.games.investigation.views.player.showing import SECRET_REASONS, Showing
from casewright.games.investigation.views.reasoning.browser import settling_data
from casewright.render.player.contents import source_in_play
from casewright.render.player.look import tone
from casewright.render.player.model import Picture, token
from casewright.source.names import fold
from casewright.source.times import Moment

_NAMING_CLUES = ("reveals", "requires", "needs", "if", "introduced")
_WORD = re.compile(r"[^\s(),]+")


def page_data(showing: Showing) -> Data:
    machine, model, deduction = showing.machine, showing.case.model, showing.case.deduction
    actions = [_action(showing, *each) for each in zip(machine.actions, _saved_names(showing), strict=True)]
    return {
        "machine": {**machine_data(machine), "actions": actions, "settling": deduction and _settling(deduction)},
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


def _action(showing: Showing, action: Action, saved_name: str) -> Data:
    data = action_data(action)
    for clause, part in zip(action.guard, data["guard"], strict=True):
        part["words"] = showing.why_shut(action, clause)
        part["isSecret"] = clause.reason in SECRET_REASONS
    data |= {"id": saved_name, "move": showing.move(action), "label": showing.label(action)}
    data |= {"price": showing.price(action.cost) or None, "sequel": showing.sequel(action)}
    if isinstance(action, Lead):
        data |= {"origin": action.origin, "target": action.target}
        data |= {"terms": showing.terms(action), "code": showing.code(action)}
    elif onward := showing.onward(action):
        data["onward"] = onward
    return data


def _card(showing: Showing, card: int) -> Data:
    model, written = showing.case.model, showing.case.written_card(card)
    kind, image = model.type_of(written), written.illustration
    colour = model.types[kind].colour if kind else None
    return {
        "number": showing.number(card),
        "kicker": showing.kind(card) or None,
        "isAccented": bool(showing.kicker(card)),
        "tone": colour and tone(colour),
        "title": showing.prose(written.title),
        "text": showing.prose(written.text),
        "image": image and {"picture": Picture(image.file), "fit": image.fit, "caption": showing.prose(image.caption)},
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


def _settling(deduction: Deduction) -> Data:
    data = settling_data(deduction)
    clues, rivals = ({token(name): each for name, each in names.items()} for names in (data["clues"], data["rivals"]))
    return {**data, "clues": clues, "rivals": rivals}


def _briefing(showing: Showing) -> Data:
    known = briefing(showing)
    cast = [
        {
            "id": member.id,
            "name": member.name,
            "group": member.group,
            "picture": member.image and Picture(member.image),
            "introduced": condition_data(member.introduced),
        }
        for member in known.cast
    ]
    return {"cast": cast, "givens": known.givens, "grids": [vars(grid) for grid in known.grids]}


def _question(showing: Showing, name: str) -> Data:
    asked = question(showing, name)
    always = {"id": token(name), "ask": asked.ask, "answer": asked.answer, "points": asked.points}
    optional = {"order": asked.aid, "options": asked.options, "hints": asked.hints, "marking": asked.marking}
    return always | {key: value for key, value in optional.items() if value}
