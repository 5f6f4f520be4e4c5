"""Gives a random case a few unknowns, true facts about them, and questions that find them."""

from tests.games.investigation.oracle.conditions import SIGNS
from tests.games.investigation.oracle.worlds import Worlds

_PEOPLE, _HOURS = ["cook", "mate", "purser"], ["dusk", "night", "dawn"]


def add_mystery(chance, case):
    unknowns = case["unknowns"] = {"culprit": {"options": _PEOPLE, "truth": chance.choice(_PEOPLE)}}
    if chance.random() < 0.5:
        unknowns["watch"] = {"options": _HOURS, "truth": dict(zip(_PEOPLE, chance.sample(_HOURS, 3), strict=True))}
        unknowns["watch"]["distinct"] = chance.random() < 0.7
        terms = ["watch.cook", "watch.mate", "watch.purser", "watch.culprit"]
    else:
        unknowns["hour"], terms = {"options": _HOURS, "truth": chance.choice(_HOURS)}, ["hour"]
    case["liars"] = {"when": "speaker = culprit", "always": chance.random() < 0.6}
    worlds = Worlds(case)

    def comparison():
        if chance.random() < 0.5:
            return f"culprit {chance.choice(('=', '!=', '!='))} {chance.choice(_PEOPLE)}"
        return f"{chance.choice(terms)} {chance.choice([*SIGNS, '='])} {chance.choice(_HOURS)}"

    def true_fact(may_be_said):
        while True:
            fact = chance.choice(("{}", "{}", "{}", "{} or {}", "if {} then {}")).format(comparison(), comparison())
            if may_be_said and chance.random() < 0.25:
                fact = {"by": chance.choice(_PEOPLE), "says": fact}
            if worlds.fits(worlds.truth, fact):
                return fact

    case["facts"] = {}
    for name, card in case["cards"].items():
        while name.isdigit() and chance.random() < 0.5:
            clue = chance.choice((f"fact-{len(case['facts'])}", f"fact-{chance.randint(0, 3)}"))
            card["reveals"] = list(dict.fromkeys([*card.get("reveals", ()), clue]))
            case["facts"][clue] = true_fact(may_be_said=True)
    if chance.random() < 0.3:
        case["given"] = [true_fact(may_be_said=False)]
    for index, question in enumerate(case["questions"].values()):
        if not index or chance.random() < 0.5:
            question["finds"] = chance.choice(("culprit", "culprit", chance.choice(terms), list(unknowns)))
            if chance.random() < 0.7:
                del question["needs"]
