import random
from pathlib import Path

import pytest

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.views.player import web
from casewright.render.player import token
from tests.games.investigation.deduction.mysteries import GREENHOUSE, compiled, listing, some_clues, value
from tests.render.player.support import run_rules


@pytest.mark.parametrize("seed", range(15))
def test_every_answer_agrees_with_a_listing_of_all_worlds(seed):
    listed, rng = listing(seed), random.Random(seed)
    deduction, findings = compiled(listed.case)
    assert findings == []
    every = frozenset(deduction.clues)
    for known in [every, *(some_clues(rng, deduction.clues) for _ in range(4))]:
        for question, terms in listed.finds.items():
            remaining = listed.remaining(question, known)
            assert deduction.settles(question, known) == (not remaining)
            assert deduction.remaining(question, known) == remaining
            reasons, breakers = deduction.reasons(question, known), deduction.breakers([question], known).get(question)
            rival = deduction.rival(question, known)
            if remaining:
                assert reasons is None
                assert breakers.isdisjoint(known)
                assert listed.remaining(question, every - breakers)
                assert not any(listed.remaining(question, every - breakers | {clue}) for clue in breakers)
                story = {str(slot): slot.option_in(rival) for slot in deduction.mystery.slots}
                assert story in listed.fitting(known)
                assert any(value(term, story) != value(term, listed.truth) for term in terms)
            else:
                assert breakers is rival is None
                assert set(reasons) <= known
                assert not listed.remaining(question, reasons)
                assert all(listed.remaining(question, set(reasons) - {clue}) for clue in reasons)


def test_breakers_are_found_for_an_answer_that_is_only_remembered():
    listed = listing(0)
    (earlier, _), (later, _) = compiled(listed.case), compiled(listed.case)
    expected = earlier.breakers(listed.finds, ())
    later.answers.update(earlier.answers)
    assert later.breakers(listed.finds, ()) == expected != {}


@pytest.mark.parametrize("seed", range(10))
def test_breakers_of_several_questions_are_needed_by_each_that_they_are_given_for(seed):
    listed = listing(seed)
    deduction, _ = compiled(listed.case)
    every, known = frozenset(deduction.clues), some_clues(random.Random(seed), deduction.clues)
    found = deduction.breakers(listed.finds, known)
    assert bool(found) == any(listed.remaining(question, known) for question in listed.finds)
    for question, breakers in found.items():
        assert breakers.isdisjoint(known)
        assert listed.remaining(question, every - breakers)
        assert not any(
            listed.remaining(other, every - breakers | {clue}) for clue in breakers for other in listed.finds
        )


@pytest.mark.parametrize("seed", range(5))
def test_answers_do_not_depend_on_what_was_asked_before(seed):
    case, rng = listing(seed).case, random.Random(seed)
    (fresh, _), (used, _) = compiled(case), compiled(case)
    for _ in range(40):
        used.settles(rng.choice(list(case["questions"])), some_clues(rng, used.clues))
    for question in case["questions"]:
        assert fresh.reasons(question, fresh.clues) == used.reasons(question, used.clues)
        assert fresh.rival(question, ["c1"]) == used.rival(question, ["c1"])


def crowded_hall(seats):
    """Only counting shows that the last guest has the last seat, which takes a solver very long."""
    guests = {f"g{n}": f"s{n}" for n in range(seats - 1)} | {"last": f"s{seats - 1}"}
    return {
        "format": 1,
        "kind": "investigation",
        "title": "The Hall",
        "unknowns": {"seat": {"options": [f"s{n}" for n in range(seats + 1)], "truth": guests, "distinct": True}},
        "facts": {"plan": [f"seat.g{n} < s{seats - 1}" for n in range(seats - 1)], "stool": f"seat.last != s{seats}"},
        "cards": {1: {"reveals": ["plan", "stool"]}},
        "questions": {"where": {"ask": "Where?", "finds": "seat.last"}},
    }


def test_many_options_are_counted_rightly():
    case = crowded_hall(4)
    case["unknowns"]["seat"]["options"] += [f"far{n}" for n in range(12)]
    deduction, _ = compiled(case)
    assert deduction.remaining("where", deduction.clues) == {"seat.last": ["s3", *(f"far{n}" for n in range(12))]}


def test_a_hard_question_stops_at_the_deadline_and_is_not_remembered_as_answered():
    deduction, _ = compiled(crowded_hall(30))
    for _ in range(2):
        with deduction.within(Deadline(0.2)), pytest.raises(OutOfTime):
            deduction.settles("where", deduction.clues)
    assert not deduction.settles("where", ["plan"])


def test_a_deduction_is_whole_after_time_ran_out_while_it_was_encoded():
    deduction, _ = compiled(GREENHOUSE)
    with deduction.within(Deadline(0)), pytest.raises(OutOfTime):
        deduction.settles("who", ["ticket"])
    assert deduction.reasons("who", ["boots", "ticket", "no-fact"]) == ("ticket", "boots")


def test_the_browser_decides_as_python_does(browser):
    rng, trials, expected = random.Random(0), [], []
    for case in [*(listing(seed).case for seed in range(25)), crowded_hall(7)]:
        deduction, _ = compiled(case)
        sets = [list(deduction.clues), *(sorted(some_clues(rng, [*deduction.clues, "constructor"])) for _ in range(20))]
        asked = [(question, known) for known in sets for question in case["questions"]]
        trials.append((web.settling_data(deduction), [(token(name), list(map(token, known))) for name, known in asked]))
        expected += [deduction.settles(*each) for each in asked]
    script = "trials => trials.flatMap(([formula, asked]) => asked.map(each => rules.settles(formula, ...each)))"
    assert run_rules(browser, Path(web.__file__).with_name("settles.js"), script, trials) == expected
    assert 200 < expected.count(True) < len(expected) - 200
