"""Mysteries for tests: a small one by hand, and random ones whose statements are also plain Python."""

import json
import operator
import random
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from casewright.games.investigation.deduction.compiler import compile_deduction
from casewright.games.investigation.model import Investigation
from casewright.source.model.validation import validate
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import read_source

GREENHOUSE = """\
format: 1
kind: investigation
title: The Greenhouse
timeline: {start: 9:00, end: 10:00}
unknowns:
  thief: {options: [ada, ben, cy], truth: cy}
  spot:
    options: [gate, pond, shed]
    truth: {ada: gate, ben: pond, cy: shed}
    distinct: true
cast:
  ada: {name: Aunt Ada}
given: [spot.thief = shed]
facts:
  ticket: spot.ada = gate
  boots: spot.ben != shed
cards:
  1:
    text: The prize marrow is gone from the shed.
    leads:
      - {label: Ask at the gate, card: 2, minutes: 15}
      - {label: Look at the boots, card: 3, minutes: 15}
  2: {text: Aunt Ada sold tickets all morning., reveals: ticket}
  3: {text: No sawdust on these., reveals: boots}
questions:
  who: {ask: "Who took it?", finds: thief}
"""


def source_of(case):
    with TemporaryDirectory() as folder:
        path = Path(folder, "case.yaml")
        path.write_text(case if isinstance(case, str) else json.dumps(case), encoding="utf-8")
        return validate(Investigation, read_source(path).document, RULES)


def compiled(case):
    """The deduction of a source, and the findings of its fields."""
    source, faults = source_of(case)
    deduction, more = compile_deduction(source, [clue for card in source.model.cards.values() for clue in card.reveals])
    return deduction, faults + more


PEOPLE, SEATS = ["ada", "ben", "cy"], ["front", "middle", "back"]
SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
OPTIONS = {"thief": PEOPLE, "tool": ["saw", "key"], "seat": SEATS, "owner": ["cy", "ada"]}
SLOTS = ["thief", "tool", "seat.ada", "seat.ben", "seat.cy", "owner.saw", "owner.key"]
TERMS = [*SLOTS, "thief", "seat.thief", "owner.tool", "seat.owner.saw", "seat.owner.tool"]


def options_of(term):
    return OPTIONS[term.partition(".")[0]]


def value(term, world):
    unknown, _, rest = term.partition(".")
    return world[term] if term in world else world[f"{unknown}.{value(rest, world)}"]


def _comparison(rng):
    left = rng.choice(TERMS)
    options = options_of(left)
    others = [term for term in TERMS if term != left and set(options_of(term)) & set(options)]
    right = rng.choice(others if others and rng.random() < 0.4 else options)

    def named(world):
        return right if right in options else value(right, world)

    if (right not in options and options_of(right) != options) or rng.random() < 0.7:
        sign = rng.choice(["=", "!=", "!="])
        text = f"{left} {sign} {right}" if rng.random() < 0.8 else f"{right} {sign} {left}"
        return text, lambda world: SIGNS[sign](value(left, world), named(world))
    sign, shift = rng.choice(list(SIGNS)), rng.choice([0, 0, 1, -1])
    if rng.random() < 0.2:
        text = f"{right} {sign} {left}" + {0: "", 1: " + 1", -1: " - 1"}[shift]
        return text, lambda world: SIGNS[sign](options.index(named(world)), options.index(value(left, world)) + shift)
    text = f"{left} {sign} {right}" + {0: "", 1: " + 1", -1: " - 1"}[shift]
    return text, lambda world: SIGNS[sign](options.index(value(left, world)), options.index(named(world)) + shift)


def statement(rng, depth=2):
    """Its text, and a function that tells whether it holds in a world."""
    if not depth or rng.random() < 0.55:
        return _comparison(rng)
    form = rng.choice(["not", "if", "if", "and", "or", "at least", "at most", "exactly"])
    count = {"not": 1, "if": 2, "and": 2, "or": 2}.get(form) or rng.randint(2, 5)
    parts = [statement(rng, depth - 1) for _ in range(count)]
    texts, tests = [f"({text})" for text, _ in parts], [test for _, test in parts]
    if form == "not":
        return f"not {texts[0]}", lambda world: not tests[0](world)
    if form == "if":
        return f"if {texts[0]} then {texts[1]}", lambda world: tests[1](world) or not tests[0](world)
    if form in ("and", "or"):
        return f" {form} ".join(texts), lambda world: {"and": all, "or": any}[form](test(world) for test in tests)
    number, sign = rng.randint(0, count + 1), SIGNS[{"at least": ">=", "at most": "<=", "exactly": "="}[form]]
    text = f"{form} {number} of ({', '.join(texts)})"
    return text, lambda world: sign([test(world) for test in tests].count(True), number)


@dataclass
class Listing:
    """A random mystery, with every one of its worlds."""

    case: dict
    truth: dict
    worlds: list
    """Those that obey `distinct` and the givens."""
    tests: dict
    finds: dict

    def fitting(self, clues):
        return [world for world in self.worlds if all(self.tests[clue](world) for clue in clues)]

    def remaining(self, question, clues):
        worlds = self.fitting(clues)
        seen = {term: {value(term, world) for world in worlds} for term in self.finds[question]}
        return {term: [each for each in options_of(term) if each in seen[term]] for term in seen if len(seen[term]) > 1}


def listing(seed):
    rng = random.Random(seed)
    is_distinct, always = rng.random() < 0.7, rng.random() < 0.5
    worlds = [dict(zip(SLOTS, each, strict=True)) for each in product(*map(options_of, SLOTS))]
    if is_distinct:
        worlds = [world for world in worlds if len({world[f"seat.{person}"] for person in PEOPLE}) == 3]
    truth = rng.choice(worlds)

    def testimony():
        by, (says, is_true) = rng.choice(PEOPLE), statement(rng, 1)

        def fits(world):
            return is_true(world) if world["thief"] != by else not (always and is_true(world))

        return {"by": by, "says": says}, fits

    def true_one(make):
        while not (made := make())[1](truth):
            pass
        return made

    given = [true_one(lambda: statement(rng)) for _ in range(rng.randint(0, 2))]
    facts = {f"c{n}": true_one(testimony if rng.random() < 0.3 else lambda: statement(rng)) for n in range(11)}
    unknowns = {name: {"options": options, "truth": truth.get(name, {})} for name, options in OPTIONS.items()}
    for slot in SLOTS[2:]:
        unknown, member = slot.split(".")
        unknowns[unknown]["truth"][member] = truth[slot]
    unknowns["seat"]["distinct"] = is_distinct
    written = {"who": "thief", "where": "seat.thief", "how": ["tool", "owner.tool"], "seats": "seat"}
    case = {
        "format": 1,
        "kind": "investigation",
        "title": f"Random {seed}",
        "unknowns": unknowns,
        "liars": {"when": "speaker = thief", "always": always},
        "given": [text for text, _ in given],
        "facts": {clue: fact for clue, (fact, _) in facts.items()},
        "cards": {1: {"reveals": list(facts)}},
        "questions": {name: {"ask": "?", "finds": finds} for name, finds in written.items()},
    }
    finds = {"who": ["thief"], "where": ["seat.thief"], "how": ["tool", "owner.tool"], "seats": SLOTS[2:5]}
    worlds = [world for world in worlds if all(test(world) for _, test in given)]
    return Listing(case, truth, worlds, {clue: test for clue, (_, test) in facts.items()}, finds)


def some_clues(rng, clues):
    share = rng.random()
    return frozenset(clue for clue in clues if rng.random() < share)
