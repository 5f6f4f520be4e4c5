"""What players are told of conditions, terms and shut leads."""

import random

import pytest

from casewright.games.investigation import mechanics
from casewright.games.investigation.machine import play
from casewright.games.investigation.machine.conditions import COMPARE, State
from casewright.games.investigation.machine.model import Reason
from casewright.games.investigation.mechanics.leads import LOCKED
from casewright.games.investigation.syntax.expressions import Negation, Series, Tally
from casewright.games.investigation.views.wording import Has, Wording, table_test
from casewright.workspace.loading import load
from tests.printed import case_with

SETTING = {
    "timeline": {"start": "9:00", "end": "13:00", "step": 60, "days": 2},
    "tokens": {"stress": 0, "good-will": 1},
    "token_names": {"stress": "Strain"},
    "places": {"yard": {"name": "*The* yard", "travel": {"old-mill": 60}}, "old-mill": None},
}
OTHERS = [{"reveals": ["key"]}, {"reveals": ["key", "map"]}, {}, {"reveals": ["debt"]}, {"discards": [5]}, {}]


def worded(write, *leads, card=None, **more):
    first = {"reveals": ["own"], "leads": [{"label": "Go", "card": 7, "minutes": 60, **lead} for lead in leads]}
    loaded = load(case_with(write, [first | (card or {}), *OTHERS], **SETTING, **more))
    assert loaded.case, loaded.findings
    return Wording(loaded.case.compiled)


TERMS = {
    "key": "with 2 or 3",
    "4 and key": "with 4, and 2 or 3",
    "map and key": "with 3",
    "own and 4": "with 4",
    "1 or 4": "",
    "at least 2 of (own, 2, 4)": "with 2 or 4",
    "5": "with 5",
    "debt": "with 5 (ever read)",
    "not key": "without 2 and without 3",
    "not debt": "without 5 (ever read)",
    "key and not 4": "with 2 or 3, and without 4",
    "if 2 then 4": "with 4 or without 2",
    "key or place = yard": "with 2 or 3 or at The yard",
    "2 or (4 and (3 or 6))": "with 2, or 4 and (3 or 6)",
    "exactly 2 of (4, 6, key)": "with exactly 2 of (4, 6, (2 or 3))",
    "not at least 2 of (2, 3, 4)": "with at most 1 of (2, 3, 4)",
    "at least 2 of (2, not 3, stress > 1)": "meeting at least 2 of (with 2; without 3; with more than 1 × Strain)",
    "not stress >= 1": "with no Strain",
    "not time >= day 2 10:00": "before day 2 10:00",
    "place != old-mill": "not at Old mill",
    "nothing": "with ?",
}


def test_a_condition_is_told_in_card_numbers(write):
    wording = worded(write, *({"requires": condition} for condition in TERMS))
    assert [wording.terms(lead) for lead in wording.machine.leads] == list(TERMS.values())


def test_the_terms_of_a_lead_follow_the_clock_and_the_language(write):
    lead = {"from": "10:00", "until": "day 2 13:00", "at": "yard", "spends": {"good-will": 2}, "delay": 120}
    english, german = worded(write, lead, print={"clock": 12}), worded(write, lead, language="de")
    assert english.terms(english.machine.leads[0]) == (
        "from 10:00 am until day 2 1:00 pm · at The yard · pay 2 × good will · arrives in 2 spaces"
    )
    assert german.terms(german.machine.leads[0]) == (
        "ab 10:00 bis Tag 2 13:00 · Ort: The yard · zahlt 2 × good will · kommt in 2 Feldern"
    )


def test_a_shut_lead_says_why(write):
    shut = {
        "only at Old mill": {"at": "OLD-MILL"},
        "costs 1 × Strain": {"spends": {"stress": 1}},
        "opens at day 2 9:00": {"from": "day 2 9:00"},
        "locked: with 4": {"requires": "own and 4"},
        "not enough time is left": {"minutes": 300},
    }
    wording = worded(write, *shut.values())
    state = play.opening(wording.machine).after
    assert [wording.why_shut(lead, play.obstacle(state, lead)) for lead in wording.machine.leads] == list(shut)


def test_every_reason_has_its_words(write):
    modules = [vars(module) for module in vars(mechanics).values() if hasattr(module, "__file__")]
    keys = {f"shut_{each.key}" for module in modules for each in module.values() if isinstance(each, Reason)}
    assert keys == {key for key in worded(write).words.all if key.startswith("shut_")}


def random_condition(dice, depth):
    if not depth or dice.random() < 0.25:
        sign = dice.choice(["=", "!=", "<", "<=", ">", ">="])
        others = [f"stress {sign} 1", f"time {sign} 11:00", f"time {sign} day 2 10:00", "place = yard"]
        return dice.choice(["1", "own", "2", "4", "5", "key", "map", "debt", dice.choice(others)])
    parts = [f"({random_condition(dice, depth - 1)})" for _ in range(dice.randint(2, 4))]
    count = f"{dice.choice(['at least', 'at most', 'exactly'])} {dice.randint(1, len(parts))} of ({', '.join(parts)})"
    return dice.choice([" and ".join(parts), " or ".join(parts), f"not {parts[0]}", count, f"not ({count})"])


def holds_at_the_table(test, machine, state):
    if isinstance(test, Has):
        gone = machine.cards[test.card].gone
        is_away = gone is not None and state.flags >> gone & 1 and not test.even_if_discarded
        return (state.has_read(test.card) and not is_away) == test.is_wanted
    if isinstance(test, Negation):
        return not holds_at_the_table(test.part, machine, state)
    if not isinstance(test, Series | Tally):
        return test.holds(state)
    met = [holds_at_the_table(part, machine, state) for part in test.parts]
    if isinstance(test, Series):
        return all(met) if test.joint == "and" else any(met)
    count = met.count(True)
    signs = {"at least": ">=", "at most": "<=", "exactly": "="}
    return COMPARE[signs[test.limit]](count, test.number)


@pytest.mark.parametrize("seed", range(2))
def test_what_is_printed_holds_just_when_the_condition_does(write, seed):
    dice = random.Random(seed)
    wording = worded(write, *({"requires": random_condition(dice, 3)} for _ in range(100)))
    machine = wording.machine
    for lead in machine.leads:
        (condition,) = (clause.condition for clause in lead.guard if clause.reason is LOCKED)
        test = table_test(machine, condition, {Has(0): True})
        assert "{" not in wording.test(test)
        for _ in range(30):
            counters = tuple(dice.randrange(2 if counter.values else 3) for counter in machine.counters)
            state = State(dice.randrange(10), dice.getrandbits(len(machine.flags)) | 1, counters)
            assert holds_at_the_table(test, machine, state) == condition.holds(state)
