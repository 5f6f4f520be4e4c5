import doctest
import json
import re
import subprocess
import sys
from itertools import combinations

import pytest

from casewright.games.investigation.prover import rivals
from tests.games.investigation.deduction.mysteries import GREENHOUSE, listing, value
from tests.support import BAKERY, ROOT, edited


def of(rule, found):
    return [finding for finding in found if finding["rule"] == rule]


def test_a_second_answer_is_told_as_a_story_and_is_the_cause(findings):
    found = findings(edited(GREENHOUSE, {"spot.ben != shed": "spot.ben != gate"}))
    (ambiguous,), (unanswerable,) = of("ambiguous-answer", found), of("unanswerable-question", found)
    assert ambiguous["remaining"] == {"thief": ["ben", "cy"]}
    assert "`thief` is `ben` (not `cy`), `spot.ben` is `shed` (not `pond`)" in ambiguous["message"]
    assert unanswerable["caused_by"] == {"rule": "ambiguous-answer", "subject": "question:who"}
    for fact in re.findall(r"`(.*?)`", ambiguous["help"]):
        assert findings(edited(GREENHOUSE, {"spot.ben != shed": fact})) == []


@pytest.mark.parametrize(
    ("change", "missed"),
    [
        ({}, ["card 2 or card 3"]),
        ({"reveals: boots": "reveals: [boots, ticket]"}, ["card 3"]),
        ({"reveals: boots": "reveals: [boots, ticket]", "reveals: ticket}": "reveals: [ticket, boots]}"}, []),
        ({"spot.ada = gate": "thief = cy", "spot.ben != shed": "spot.cy = shed"}, []),
        ({"spot.ben != shed": "spot.ben != gate"}, []),
    ],
)
def test_an_answer_that_hangs_on_one_card(findings, change, missed):
    found = of("lone-clue", findings(edited(GREENHOUSE, change), "--notes"))
    assert [each["message"] for each in found] == [
        f"Players cannot settle `who` if they miss {cards}." for cards in missed
    ]


BEN = {"cast:\n": "cast:\n  ben: {name: Ben O’Dea, also: [Benny, 小林], introduced: 2}\n"}
BOOTS = "text: No sawdust on these."


@pytest.mark.parametrize(
    ("change", "cards"),
    [
        ({}, []),
        ({BOOTS: "text: They are Ben O’Dea’s."}, ["3"]),
        ({BOOTS: "title: BEN  *O'DEA*"}, ["3"]),
        ({BOOTS: "text: これは小林さんの靴だ"}, ["3"]),
        ({BOOTS: "text: Bennyhill and McBenny and Ben."}, []),
        ({"Look at the boots": "Look at Benny’s boots"}, ["1"]),
        ({"label: Look at the boots": "label: Benny, code: 77"}, []),
        ({BOOTS: "text: Benny, draw: 2"}, []),
        ({BOOTS: "text: Benny, ignore: stranger"}, []),
        ({BOOTS: "text: Benny", "introduced: 2": "introduced: 2, ignore: stranger"}, []),
        ({BOOTS: "text: Benny", "card: 3,": "card: 3, requires: ticket,"}, []),
        ({"Aunt Ada sold": "Benny sold"}, []),
        ({"cards:\n": "finale: 9\ncards:\n  9: {text: Was it Benny}\n"}, ["9"]),
        ({"cards:\n": "finale: 8\ncards:\n  8: {draw: {if: ticket, card: 9}}\n  9: {text: Was it Benny}\n"}, []),
    ],
)
def test_strangers(findings, change, cards):
    found = findings(edited(edited(GREENHOUSE, BEN), change))
    assert [(each["rule"], each["subject"]) for each in found] == [("stranger", f"card:{card}") for card in cards]
    assert all("1.1" not in each["play"] for each in found)


def test_explain_gives_the_steps_of_its_play(cli, write):
    reply = cli("explain", write(GREENHOUSE), "who", "--format", "json").json
    assert [(step["cards"], step["uses"], step["rules_out"]) for step in reply["steps"]] == [
        (["2"], [], {"spot.ada": ["pond", "shed"]}),
        (["3"], [], {"spot.ben": ["shed"]}),
        ([], [1, 2], {"thief": ["ada", "ben"]}),
    ]


def test_explain_says_why_a_question_stays_open(cli, write):
    too_slow = cli("explain", write(edited(GREENHOUSE, {"3, minutes: 15": "3, minutes: 60"})), "who").out
    assert "With every card, the answer would follow" in too_slow
    ambiguous = cli("explain", write(edited(GREENHOUSE, {"ben != shed": "ben != gate"})), "who").out
    assert "This story fits every clue too" in ambiguous


@pytest.mark.parametrize(
    ("source", "call", "is_loaded"),
    [(BAKERY, "check", False), (GREENHOUSE, "load", False), (GREENHOUSE, "check", True)],
)
def test_the_solver_loads_only_to_prove_a_case_with_unknowns(write, source, call, is_loaded):
    program = f"import casewright, sys; casewright.{call}(sys.argv[1]); print('pysat' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", program, write(source)], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == str(is_loaded)


def test_the_manuals_example(cli, write):
    page = (ROOT / "docs/deduction.md").read_text("utf-8")
    source, session = re.findall(r"^```\w+\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert cli("check", write(source), "--strict").code == 0
    output = cli("explain", write(source), "question:who").out
    assert doctest.OutputChecker().check_output(session.partition("\n")[2], output, doctest.ELLIPSIS), output


@pytest.mark.parametrize("seed", range(12))
def test_the_fastest_play_gathers_the_fewest_clues_that_settle_every_question(cli, write, monkeypatch, seed):
    monkeypatch.setattr(rivals, "_PLANS_BEFORE_HITTING_SETS", seed % 2 * 3)
    listed = listing(seed)
    clues = list(listed.tests)
    asked = [question for question in listed.finds if not listed.remaining(question, clues)]
    leads = [{"label": clue, "card": f"on-{clue}", "minutes": 15} for clue in clues]
    case = listed.case | {
        "timeline": {"start": "9:00", "end": "12:00"},
        "cards": {1: {"leads": leads}} | {f"on-{clue}": {"reveals": clue} for clue in clues},
        "questions": {name: {**each, "bonus": name not in asked} for name, each in listed.case["questions"].items()},
    }
    wrong = [
        {clue for clue in clues if not listed.tests[clue](world)}
        for world in listed.worlds
        if any(value(term, world) != value(term, listed.truth) for name in asked for term in listed.finds[name])
    ]
    sets = (each for size in range(len(clues) + 1) for each in combinations(clues, size))
    fewest = next(each for each in sets if not any(breakers.isdisjoint(each) for breakers in wrong))
    reply = cli("solve", write(json.dumps(case)), "--format", "json").json
    assert (reply["slack"], reply["optimal"]) == (180 - 15 * len(fewest), True)
    assert set(reply["reasons"]) >= set(asked)
