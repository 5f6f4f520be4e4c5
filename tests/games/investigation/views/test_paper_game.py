"""The rules sheet, the open sheets and the solution say what was proved, and no more."""

import random
import re

import pytest

from casewright.games.investigation.machine.play import is_legal, opening, take
from casewright.render.deck import parts_of
from casewright.render.deck.blocks import Passage
from casewright.workspace.loading import load
from tests.printed import case_with, job_of, page_texts

HOUR = {"start": "9:00", "end": "10:00"}
ROOMS = {
    "who": {"options": ["kit", "lou", "max"], "truth": "max"},
    "room": {"options": ["attic", "hall", "vault", "yard"], "truth": {"kit": "attic", "lou": "hall", "max": "vault"}},
}
WHO = {"q": {"ask": "Who?", "finds": "who"}}


def said(part):
    return " ".join(each.plain for each in parts_of(part, Passage))


def deck_of(write, cards, **more):
    loaded = load(case_with(write, cards, **more))
    assert loaded.case, loaded.findings
    return loaded.case.deck()


def leads(*cards, **more):
    return [{"label": "Go", "card": card, **more} for card in cards]


@pytest.mark.parametrize(
    ("needs", "ending", "may_pay"),
    [
        ("1 or 2", "2", False),
        ("not 2", "2", True),
        ("luck >= 1", "2", True),
        ("time < 9:30", "2", True),
        ("3", "2", True),
        ("2", "time < 9:30", True),
    ],
)
def test_the_rules_deny_that_stopping_pays_only_where_it_cannot(write, needs, ending, may_pay):
    cards = [{"draw": 3, "leads": leads(2, minutes=15)}, {"discards": 3}, {}, {"draw": [{"if": ending, "card": 5}]}, {}]
    questions = {"q": {"ask": "Well?", "answer": "Yes.", "needs": needs}}
    rules = said(deck_of(write, cards, timeline=HOUR, tokens={"luck": 1}, finale=4, questions=questions).sheets[0])
    assert ("earn nothing" in rules, "can matter when you stop" in rules) == (not may_pay, may_pay)


def test_the_answers_come_before_the_ending(write):
    questions = {"q": {"ask": "Well?", "answer": "Yes.", "needs": 1}}
    deck = deck_of(write, [{}, {"draw": 3}, {"draw": 4}, {}], finale=2, questions=questions)
    assert re.search("finale: 2. Do not follow.*Write down.*Only then follow.*count your points", said(deck.sheets[0]))
    assert [said(card.front.foot) for card in deck.cards] == ["", "Answer the questions first Draw", "Draw", ""]


def test_the_rules_speak_of_no_solution_or_ending_that_the_case_lacks(write):
    assert not re.search("solution|answers|arrows yet", said(deck_of(write, [{}, {"draw": 3}, {}], finale=2).sheets[0]))
    assert "Turn to the solution." in said(deck_of(write, [{}], solution="It was the wind.").sheets[0])


def test_waiting_brings_events_and_no_card_comes_twice(write):
    rules = said(deck_of(write, [{}, {}], timeline=HOUR | {"events": {"9:30": 2}}).sheets[0])
    assert re.search("you may wait.*Whenever the investigator moves", rules)
    assert rules.count("already left the stack") == 2


@pytest.mark.parametrize(
    ("secret", "fields", "expected"),
    [
        ("vault", {"given": "room.kit != vault"}, "Kit’s room is attic, hall or yard."),
        ("vault", {"given": "room.who = vault"}, "The who’s room is not attic, hall or yard."),
        ("vault", {"given": "room.kit < room.lou"}, "The order is: attic, hall, [?], yard. [?] stands for"),
        ("max", {"given": "room.max != yard"}, "[?]’s room is not yard. [?] stands for"),
        ("max", {"given": "if who = max then room.kit = attic"}, "If the who is not kit or lou, then"),
        ("max", {"liars": {"when": "speaker = who or speaker = max"}}, "or the speaker is [?]. [?] stands for"),
    ],
)
def test_what_is_known_from_the_start_holds_a_name_back(write, secret, fields, expected):
    path = case_with(write, [{"leads": leads(2)}, {}], unknowns=ROOMS, cast={secret: {"introduced": 2}}, **fields)
    case = load(path).case
    rules, briefing = said(case.deck().sheets[0]), " ".join(case.player().data()["briefing"]["givens"])
    assert expected in rules
    assert expected in briefing
    assert secret not in (rules + briefing).lower()


def test_who_is_who_tells_people_from_things(write):
    unknowns = {"thief": ROOMS["who"], "tool": {"options": ["saw", "key"], "truth": "key"}}
    cast = {name: {"name": name.upper()} for name in ("kit", "saw", "lou", "key")}
    page = page_texts(job_of(case_with(write, [{}], unknowns=unknowns, cast=cast)).printer.sheets_pdf())[2]
    assert page.lower().split()[-7:] == ["thief?", "kit", "lou", "max", "tool?", "saw", "key"]


@pytest.mark.parametrize(("language", "late"), [("en", "11:30 pm"), ("ja", "午後11:30")])
def test_options_that_are_times_go_by_the_clock(write, language, late):
    unknowns = {"hour": {"options": ["22:15", "23:30"], "truth": "23:30"}}
    questions = {
        "a": {"ask": "When?", "finds": "hour", "options": True},
        "b": {"ask": "When?", "finds": "hour", "options": ["22:15", "23:30"]},
        "c": {"ask": "When?", "needs": 1, "options": ["7:45", "23:30"], "answer": "23:30"},
        "d": {"ask": "What odds?", "needs": 1, "options": ["1:10", "1:20"], "answer": "1:20"},
    }
    fields = {"unknowns": unknowns, "given": "hour != 22:15", "cast": {"23:30": {}}, "questions": questions}
    deck = deck_of(write, [{}], language=language, print={"clock": 12}, **fields)
    assert not re.search("2[23]:", said(deck))
    assert (said(deck.cards).count(late), said(deck.cards).endswith("1:10 1:20")) == (3, True)
    assert late in said(deck.sheets[-1])


def test_a_type_that_is_called_as_the_card_is_named_once(write):
    types = {"a": {"name": "EVENT"}, "b": {"name": "Rumour"}}
    timeline = HOUR | {"events": {"9:15": 2, "9:30": 3}}
    _, same, other = deck_of(write, [{}, {"type": "a"}, {"type": "b"}], types=types, timeline=timeline).cards
    assert (same.front.kicker.plain, same.front.badge.name.plain, other.front.kicker.plain) == ("", "EVENT", "Event")


def cited(deck):
    return {int(number) for number in re.findall(r"(?:Card|or) (\d+)", said(deck.solution))}


def test_the_solution_takes_the_direct_proof_also_of_a_step_on_the_way(write):
    facts = {
        **{f"no-{room}": f"room.kit != {room}" for room in ("hall", "vault", "yard")},
        "seen": "room.kit = attic",
        "a": "if room.kit = attic then who != kit",
        "b": "if room.kit = attic then who != lou",
    }
    cards = [{"leads": leads(*range(2, 8))}, *({"reveals": clue} for clue in facts)]
    assert cited(deck_of(write, cards, unknowns=ROOMS, facts=facts, questions=WHO)) == {5, 6, 7}


@pytest.mark.parametrize(("needs", "expected"), [("1", {5}), ("not 5", {6}), ("not (5 or 6)", {2, 3})])
def test_the_solution_takes_the_plainest_proof_that_a_solving_play_holds(write, needs, expected):
    facts = {"a": "who != kit", "b": "who != lou", "c": "room.kit = attic", "d": "who = max", "e": "who > lou"}
    cards = [{"draw": [2, 3], "leads": leads(4, 5, 6)}, *({"reveals": clue} for clue in facts)]
    questions = WHO | {"other": {"ask": "And?", "answer": "So.", "needs": needs}}
    assert cited(deck_of(write, cards, unknowns=ROOMS, facts=facts, questions=questions)) == expected


@pytest.mark.parametrize("seed", range(8))
def test_one_play_holds_every_card_that_the_solution_cites(write, seed):
    dice = random.Random(seed)
    facts = {"a": "who != kit", "b": "who != lou", "c": "room.kit = attic", "d": "if room.kit = attic then who = max"}
    facts |= {"e": "room.kit < hall"}
    clues = dice.sample(list(facts), 5) + dice.choices(list(facts), k=2)
    first = {"choose": 2, "draw": 9, "leads": leads(2, 3, 4, 5, minutes=15)}
    cards = [first, *({"reveals": clue} for clue in clues), {"choose": 1, "leads": leads(6, 7, 8, minutes=30)}]
    questions = WHO | {"where": {"ask": "Where?", "finds": "room.kit"}}
    case = load(case_with(write, cards, timeline=HOUR, unknowns=ROOMS, facts=facts, questions=questions)).case
    machine = case.compiled.machine

    def states(state):
        yield state
        for lead in machine.leads:
            if is_legal(state, lead):
                yield from states(take(machine, state, lead).after)

    solved = [state for state in states(opening(machine).after) if machine.solution.holds(state)]
    numbers = cited(case.deck())
    assert numbers
    assert any(all(state.has_read(number - 1) for number in numbers) for state in solved)
