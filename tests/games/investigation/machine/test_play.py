"""The rules of play of a case without further mechanics."""

import pytest

from casewright.games.investigation.machine import play
from tests.games.investigation.support import compiled

CASE = """
format: 1
kind: investigation
title: Rules
timeline: {start: 9:00, end: 10:30, events: {9:45: rain, 9:30: bell, 10:30: dusk}}
start: hall
finale: end
cards:
  bell: {draw: echo}
  hall:
    draw: [left, right]
    leads:
      - {label: Window, from: 9:15, until: 9:30, card: attic, minutes: 45}
      - {label: Locked, requires: {any: [key, rain]}, card: safe, minutes: 15}
      - {label: Free, card: mat, minutes: 0}
      - {label: Held, card: left, minutes: 15}
      - {label: Long, card: attic, minutes: 60}
  left: {draw: [under, hall]}
  right: {draw: under}
  under:
  attic: {draw: trunk, leads: {label: Onward, card: safe, minutes: 15}}
  trunk:
  mat: {reveals: key}
  safe: {reveals: will}
  rain:
  echo:
  dusk: {reveals: dark}
  end: {reveals: truth}
questions:
  why: {ask: Why, answer: Money, needs: [will, key], points: 3}
  when: {ask: When, answer: Late, needs: dark, points: 2, bonus: yes}
  really: {ask: Really, answer: Yes, needs: truth, bonus: yes}
"""
MACHINE = compiled(CASE).machine


def after(moves):
    return play.replay(MACHINE, moves.split()).turns[-1]


def read(moves):
    return " ".join(MACHINE.cards[card].name for card in after(moves).read)


def is_open(lead, moves):
    return next(each for each in MACHINE.leads if each.name == lead).open.holds(after(moves).after)


def test_play_begins_on_the_first_space_with_the_start_card():
    assert MACHINE.clock.time(after("").after.now) == "9:00"
    assert read("").startswith("hall ")


def test_draws_are_read_in_order_depth_first_and_once():
    assert read("") == "hall left under right"


def test_cards_are_kept_to_the_end():
    opening = after("").after.flags
    assert after("wait " * 6).after.flags & opening == opening


@pytest.mark.parametrize(
    ("lead", "moves", "expected"),
    [
        pytest.param("attic.1", "", False, id="its card is not held"),
        pytest.param("attic.1", "hall.5", True, id="its card is held"),
        pytest.param("hall.2", "", False, id="requires fails"),
        pytest.param("hall.2", "hall.3", True, id="requires holds"),
        pytest.param("hall.1", "", False, id="before from"),
        pytest.param("hall.1", "wait", True, id="on from"),
        pytest.param("hall.1", "wait wait", True, id="on until, however long it takes"),
        pytest.param("hall.1", "wait wait wait", False, id="after until"),
        pytest.param("hall.5", "wait wait", True, id="ends on the last space"),
        pytest.param("hall.5", "wait wait wait", False, id="would pass the last space"),
    ],
)
def test_when_a_lead_is_open(lead, moves, expected):
    assert is_open(lead, moves) is expected


@pytest.mark.parametrize(("moves", "time"), [("wait", "9:15"), ("hall.3", "9:00"), ("hall.5", "10:00")])
def test_a_move_advances_by_its_minutes(moves, time):
    assert MACHINE.clock.time(after(moves).after.now) == time


@pytest.mark.parametrize("moves", ["hall.4", "hall.3 hall.3", "hall.1"])
def test_a_lead_must_be_open_and_its_card_not_yet_held(moves):
    with pytest.raises(play.IllegalMove):
        after(moves)


def test_events_come_after_the_lead_and_its_draws_in_time_order():
    assert read("hall.5") == "attic trunk bell echo rain"


def test_waiting_triggers_an_event_on_its_own_space():
    assert [read("wait"), read("wait wait"), read("wait wait wait")] == ["", "bell echo", "rain"]


def test_the_last_space_has_its_event_and_then_nothing_is_open():
    assert read("wait " * 6) == "dusk"
    assert is_open("hall.3", "wait " * 5)
    assert not is_open("hall.3", "wait " * 6)
    with pytest.raises(play.IllegalMove):
        after("wait " * 7)


def test_the_finale_is_not_evidence():
    assert [question.name for question in play.answered(MACHINE, after("wait " * 6).after)] == ["when"]


@pytest.mark.parametrize(
    ("moves", "solved", "score"),
    [
        ("hall.3", False, 0),
        ("hall.3 hall.2", True, 3),
        ("hall.3 hall.2" + " wait" * 5, True, 5),
        ("wait " * 6, False, 2),
    ],
)
def test_a_bonus_earns_points_but_is_not_needed(moves, solved, score):
    state = after(moves).after
    assert (play.is_solved(MACHINE, state), play.score(MACHINE, state)) == (solved, score)
