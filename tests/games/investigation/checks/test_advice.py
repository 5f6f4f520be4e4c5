"""Advice names only a cause that the case has, and a cure that works."""

import json

import pytest

DAY = {"start": "8:00", "end": "12:00"}


def case(first, second, timeline=DAY, needs=(2, 3), cards=(), **more):
    """Two leads, and a question for each."""
    cost = {"minutes": 30} if timeline else {}
    leads = [{"label": "Go", "card": card, **cost, **own} for card, own in ((2, first), (3, second))]
    written = {1: {"leads": leads}, 2: {"text": "Tar."}, 3: {"text": "Rope."}}
    for number, fields in dict(cards).items():
        written[number] = written.get(number, {}) | fields
    questions = {f"q{at}": {"ask": "Who?", "answer": "Bo", "needs": each} for at, each in enumerate(needs)}
    source = {"format": 1, "kind": "investigation", "title": "Quay", "cards": written, "questions": questions, **more}
    return json.dumps(source | ({"timeline": timeline} if timeline else {}))


def only(found, rule):
    (finding,) = (each for each in found if each["rule"] == rule)
    return finding


TWO_DAYS = DAY | {"days": 2}
PRICE = {"spends": {"coin": 2}}
CLASHES = [
    (case(PRICE, PRICE, TWO_DAYS, tokens={"coin": 3}), "Start with more `coin`, lower a price, or"),
    (case({}, {}, TWO_DAYS, cards={1: {"choose": 1}}), "Raise a `choose`, or"),
    (case({}, {}, None, cards={2: {"discards": 3}, 3: {"discards": 2}}), "Remove a discard, or"),
    (case({}, {}, cards={2: {"ends": True}, 3: {"ends": True}}), "Remove an `ends`, or"),
    (case({"until": "8:00"}, {"until": "8:15"}), "Widen a window, shorten leads, or"),
    (case({"requires": "not 3"}, {"requires": "not 2"}), "Let leads require less, or"),
    (case({}, {}, needs=(2, "not 2")), "Change what they need, or"),
    (case({"minutes": 150}, {"minutes": 150}), "Shorten leads on the way, end the timeline later, or"),
    (
        case(*[{"minutes": 150, "from": "day 2 8:00"}] * 2, TWO_DAYS),
        "Give players more time, add days, widen a window, or",
    ),
]


@pytest.mark.parametrize(("source", "help"), CLASHES, ids=range(len(CLASHES)))
def test_a_clash_is_offered_just_the_cures_that_work(findings, source, help):
    assert only(findings(source), "unsolvable")["help"].startswith(help)


def test_one_question_that_is_short_of_a_token_is_not_offered_time(findings):
    found = findings(case(PRICE, PRICE, needs=["2 and 3"], tokens={"coin": 3}))
    assert only(found, "unanswerable-question")["help"].startswith("Start with more `coin`, lower a price, or change")


def test_a_lead_that_requires_both_sides_of_a_choice_is_not_offered_time(findings):
    locked = {"leads": {"label": "Compare", "requires": 3, "card": 4, "minutes": 15}}
    found = findings(case({}, {}, needs=[2], cards={1: {"choose": 1}, 2: locked, 4: {"text": "Alike."}}))
    assert only(found, "dead-lead")["help"] == "Require less, or raise a `choose`."


@pytest.mark.parametrize(
    ("source", "help"),
    [
        (case({}, {"minutes": 0}, needs=[2], cards={1: {"choose": 1}}), "raise a `choose`."),
        (case({}, {"minutes": 0}, needs=["2 and not 3"]), "change what it costs or brings."),
        (case({}, {"minutes": 225}, needs=[2]), "give players more time or shorten leads."),
    ],
    ids=["choice", "condition", "time"],
)
def test_a_trap_is_offered_what_would_disarm_it(findings, source, help):
    assert only(findings(source, "--notes"), "trap-lead")["help"].endswith(f"the case, {help}")


@pytest.mark.parametrize(("written", "offered"), [("9h", "4h"), ("9:15", "4:00"), ("540 min", "240")])
def test_a_repair_spells_a_duration_as_the_designer_did(cli, write, written, offered):
    run = cli("check", write(case({"delay": written}, {}, needs=[2])), "--repairs")
    assert f"delay: {written} → delay: {offered}" in run.out


def test_a_lead_that_draws_an_ending_is_tried_at_every_length(findings):
    cards = {2: {"draw": 4}, 4: {"ends": True}, 5: {"text": "A call."}}
    timeline, needs = DAY | {"events": {"9:00": 5}}, ["4 and 5 and time < 9:30"]
    source = case({"until": "8:00", "minutes": 180}, {}, timeline, needs, cards)
    repairs = only(findings(source, "--repairs"), "unsolvable")["repairs"]
    assert {"subject": "lead:1.1", "field": "minutes", "value": "75"} in repairs
