"""What findings say about the mechanics."""

import pytest

from casewright.games.investigation.mechanics import mechanic as building
from casewright.workspace.loading import load
from tests.support import BAKERY, edited

HARBOUR = """\
format: 1
kind: investigation
title: Harbour
timeline: {start: 9:00, end: 11:00}
tokens: {favour: 1}
places: {yard: {travel: {quay: 30}}, quay: {}, isle: {}}
finale: 9
cards:
  1:
    leads:
      - {label: Ask, card: 2, minutes: 15}
      - {label: Search, card: 3, minutes: 15, requires: tip}
  2: {reveals: tip}
  3: {reveals: rope}
  9: {text: The end.}
questions:
  how: {ask: How, answer: Rope, needs: rope}
"""
SEARCH, TIP = "requires: tip}", "{reveals: tip}"


def pointed_at(source, finding):
    return source.splitlines()[finding["line"] - 1][finding["column"] - 1 :]


@pytest.mark.parametrize(
    ("changes", "words", "text"),
    [
        pytest.param({SEARCH: "requires: tip, until: 9:00}"}, "closes at 9:00", "9:00}", id="clock"),
        pytest.param({SEARCH: "at: isle}"}, "only at the place `isle`", "isle}", id="place"),
        pytest.param({SEARCH: "at: quay, until: 9:15}"}, "before 9:30", "9:15}", id="journey"),
        pytest.param({SEARCH: "spends: {favour: 2}}"}, "costs 2 `favour`", "spends", id="price"),
        pytest.param(
            {SEARCH: "requires: tip, spends: {favour: 1}}", TIP: "{reveals: tip, gains: {favour: -1}}"},
            "costs 1 `favour`",
            "spends",
            id="price, once the condition holds",
        ),
        pytest.param({"  1:\n": "  1:\n    choose: 1\n"}, "used up their choice of 1", "{label: Search", id="choice"),
        pytest.param({TIP: "{reveals: tip, discards: 1}"}, "is discarded", "3, minutes", id="discard"),
        pytest.param({TIP: "{reveals: tip, ends: true}"}, "always ended play", "3, minutes", id="ending"),
        pytest.param({SEARCH: "requires: tip and not 2}"}, "requires `tip` and not card 2", "tip and", id="condition"),
        pytest.param(
            {SEARCH: "requires: time < 9:30, from: 10:00}"}, "never holds at a time when it is open", "time", id="both"
        ),
    ],
)
def test_a_dead_lead_names_what_shuts_it(findings, changes, words, text):
    source = edited(HARBOUR, changes)
    first = findings(source)[0]
    assert (first["rule"], first["subject"]) == ("dead-lead", "lead:1.2")
    assert words in first["message"]
    assert pointed_at(source, first).startswith(text)


@pytest.mark.parametrize(
    ("changes", "rule", "text", "words"),
    [
        ({"11:00}": "11:00, days: 15}"}, "invalid-field", "15", "14"),
        ({"11:00}": "11:00, days: 0}"}, "invalid-field", "0", "1"),
        ({"11:00}": "11:00, days: 2, events: {10:00: 2}}"}, "bad-time", "10:00", "day 1 10:00"),
        ({SEARCH: "until: day 2 10:00}"}, "bad-time", "day 2", "only one day"),
        ({"favour: 1}": "favour: -1}"}, "invalid-field", "-1", "0 or more"),
        ({"favour: 1}": "time: 1}"}, "invalid-field", "time", "cannot be called"),
        ({"quay: 30": "qauy: 30"}, "invalid-field", "qauy", "Did you mean `quay`?"),
        ({"quay: 30": "yard: 30"}, "invalid-field", "yard: 30", "from `yard` to `yard`"),
        ({"quay: 30": "quay: 0"}, "bad-time", "0", "at least one space"),
        ({"quay: 30": "quay: 20"}, "bad-time", "20", "15 or 30"),
        ({SEARCH: "at: qauy}"}, "invalid-field", "qauy", "Did you mean `quay`?"),
        ({SEARCH: "spends: {favor: 1}}"}, "invalid-field", "favor", "Did you mean `favour`?"),
        ({SEARCH: "spends: {favour: -1}}"}, "invalid-field", "-1", "0 or more"),
        ({SEARCH: "delay: 0}"}, "bad-time", "0", "at least one space"),
        ({SEARCH: "delay: soon}"}, "bad-time", "soon", "not a duration"),
        ({SEARCH: 'code: "?!"}'}, "invalid-field", '"?!"', "letters or digits"),
        ({"label: Ask": "code: 4 Elm St", SEARCH: "code: 4elm-st}"}, "duplicate-id", "4elm-st", "given twice"),
        ({"label: Ask, ": ""}, "invalid-field", "{card: 2", "`label` is missing"),
        ({SEARCH: "requires: tip and 2 or 1}"}, "invalid-field", "or 1", "brackets"),
        ({SEARCH: "requires: tip and favor > 0}"}, "invalid-field", "favor", "Did you mean `favour`?"),
        ({SEARCH: "requires: favour > many}"}, "invalid-field", "many", "whole number"),
        ({SEARCH: "requires: place < quay}"}, "invalid-field", "place", "no order"),
        ({SEARCH: "requires: place = qauy}"}, "invalid-field", "qauy", "Did you mean `quay`?"),
        ({SEARCH: "requires: time < 12:00}"}, "bad-time", "12:00", "not on the timeline"),
        ({SEARCH: "requires: tip and not tpi}"}, "dangling-reference", "tpi", "Did you mean `tip`?"),
        ({SEARCH: "requires: tip or favour}"}, "dangling-reference", "favour", "`favour >= 1`"),
        ({TIP: "{reveals: tip, choose: 0}"}, "invalid-field", "0", "1 or more"),
        ({TIP: "{reveals: tip, gains: {favor: 1}}"}, "invalid-field", "favor", "Did you mean `favour`?"),
        ({TIP: "{reveals: tip, ends: maybe}"}, "invalid-field", "maybe", "true"),
        ({TIP: "{reveals: tip, discards: 8}"}, "dangling-reference", "8", "no card `8`"),
        ({TIP: "{reveals: tip, discards: 9}"}, "finale-in-play", "9", "belongs to the finale"),
        ({TIP: "{reveals: tip, draw: {card: 3, else: 1}}"}, "invalid-field", "draw", "no `if`"),
        ({TIP: "{reveals: tip, draw: {if: 1, card: 1, else: 8}}"}, "dangling-reference", "8", "no card `8`"),
        ({"text: The end.": "gains: {favour: 1}"}, "invalid-field", "gains", "play is over"),
        ({"text: The end.": "discards: 2"}, "invalid-field", "discards", "play is over"),
        ({"text: The end.": "ends: true"}, "invalid-field", "ends", "play is over"),
        ({"{text: The end.}": "{draw: {card: 10, delay: 15}}\n  10: {}"}, "invalid-field", "delay", "play is over"),
    ],
)
def test_a_slip_in_a_mechanic_is_shown_where_it_stands(findings, changes, rule, text, words):
    source = edited(HARBOUR, changes)
    (found,) = (each for each in findings(source) if not each["caused_by"])
    assert (found["rule"], pointed_at(source, found)[: len(text)]) == (rule, text)
    assert words in f"{found['message']} {found['help']}"


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        ({"finale": "places: {yard: {}}\nfinale"}, "places"),
        ({SEARCH: "delay: 15}"}, "delay"),
        ({SEARCH: "at: yard}"}, "at"),
        ({SEARCH: "requires: tip and time < 9:30}"}, "time"),
    ],
)
def test_what_needs_a_timeline_says_so(findings, changes, text):
    lines = (line for line in HARBOUR.splitlines(True) if not line.startswith(("timeline", "places")))
    source = edited("".join(lines).replace(", minutes: 15", ""), changes)
    (found,) = findings(source)
    assert found["message"] == f"`{text}` has no meaning in a case without a timeline."
    assert pointed_at(source, found).startswith(text)


@pytest.mark.parametrize(
    ("changes", "notes"),
    [
        ({}, []),
        ({"needs: rope}": "needs: rope, points: 4}\nratings: {0: Cadet, 4: Chief}"}, []),
        ({"needs: rope}": "needs: rope, points: 4}\nratings: {0: Cadet, 5: Chief}"}, [("unearned-rank", "5: Chief")]),
        ({SEARCH: "requires: tip, requires_text: once told}"}, []),
        ({"11:00}": "11:00, events: {10:30: 3}}"}, [("giveaway", "how")]),
        ({"needs: rope": "needs: rope or not tip"}, [("giveaway", "how")]),
        ({"needs: rope": "needs: rope or place = quay"}, []),
    ],
)
def test_notes(findings, changes, notes):
    source = edited(HARBOUR, changes)
    found = findings(source, "--notes")
    assert [each["rule"] for each in found] == [rule for rule, _ in notes]
    assert all(pointed_at(source, each).startswith(text) for each, (_, text) in zip(found, notes, strict=True))
    assert findings(source) == []


def test_solve_tells_the_score_of_its_play_from_the_best(cli, write):
    bonus = "  sea: {ask: Where, answer: Out, needs: place = quay, points: 5, bonus: true}\n"
    assert "This play scores 1 of 6. Another play scores 6." in cli("solve", write(HARBOUR + bonus)).out
    assert "Another play" not in cli("solve", write(HARBOUR)).out


@pytest.mark.parametrize(("by_number", "by_name"), [("card:{}", "card:store"), ("{}.1", "lead:store.1")])
def test_explain_takes_the_number_that_a_named_card_prints(cli, write, by_number, by_name):
    path = write(edited(BAKERY, {"draw: 2": "draw: store", "  2:\n": "  store:\n"}))
    number = load(path).case.numbers["store"]
    said = cli("explain", path, by_number.format(number), "--format", "json").json
    assert said == cli("explain", path, by_name, "--format", "json").json
    assert said["subject"] == by_name


def test_only_so_many_dangling_names_are_listed(cli, write, monkeypatch):
    monkeypatch.setattr(building, "MOST_DANGLING", 3)
    path = write(edited(HARBOUR, {TIP: "{reveals: tip, draw: [a, b, c, d, e, f]}"}))
    (case,) = cli("check", path, "--format", "json").json["cases"]
    assert case["verdict"] == "solvable"
    assert [each["message"][:20] for each in case["findings"]] == [
        *(f"There is no card `{name}`" for name in "abc"),
        "From here on, more n",
    ]
