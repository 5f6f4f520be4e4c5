"""What findings say, where they stand, and what they follow from."""

import json
import os

import pytest

from benchmarks.generate import ending_at, investigation, minutes
from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.proofs.solve import solve
from casewright.games.investigation.checks.proof import prove
from casewright.games.investigation.prover.context import ProofContext
from casewright.games.investigation.prover.engines import by_solver
from tests.games.investigation.support import compiled
from tests.support import BAKERY, LOW_WATER, TOO_EARLY, edited, in_a_process

CLASH = """
format: 1
kind: investigation
title: Two errands
timeline: {start: 9:00, end: 10:00}
cards:
  1:
    leads:
      - {label: North, card: 2, minutes: 45}
      - {label: South, card: 3, minutes: 45}
  2:
  3:
questions:
  a: {ask: A, answer: A, needs: 1}
  b: {ask: B, answer: B, needs: 2}
  c: {ask: C, answer: C, needs: 3}
"""


def causes(found):
    return {each["subject"]: each["caused_by"] and tuple(each["caused_by"].values()) for each in found}


@pytest.mark.parametrize(
    ("changes", "column", "words"),
    [
        ({"token, card": "token, until: 6:45, card"}, 63, "before 7:00, by way of 1 → 2 → 8 (the 7:00 event)"),
        ({"minutes: 30": "minutes: 75"}, 74, "would run past the end at 8:00"),
        ({"minutes: 30": "minutes: 600"}, 74, "from 6:00 to 8:00 is only 120 minutes"),
        ({"token, card": "token, from: 8:00, card"}, 62, "when play is over"),
        ({"requires: token": "requires: glove"}, 49, "requires `glove`, which is only on card 6"),
    ],
)
def test_a_dead_lead_points_at_the_field_that_kills_it(findings, changes, column, words):
    first = findings(edited(BAKERY, changes))[0]
    assert (first["rule"], first["subject"], first["line"], first["column"]) == ("dead-lead", "lead:2.2", 15, column)
    assert words in first["message"]


def test_all_that_lies_behind_a_dead_lead_names_it(findings):
    source = edited(TOO_EARLY, {"reveals: glove}": "draw: 7}\n  7: {reveals: glove}"})
    root = ("dead-lead", "lead:2.2")
    assert causes(findings(source)) == {
        "lead:2.2": None,
        "card:6": root,
        "card:7": root,
        "question:who": root,
        "case": root,
    }


def test_of_several_causes_the_first_in_the_source_is_named(findings):
    source = edited(TOO_EARLY, {"  2:\n": "  5: {draw: 6}\n  2:\n"})
    assert causes(findings(source))["card:6"] == ("unreachable-card", "card:5")


def test_a_circle_of_lost_cards_has_one_root(findings):
    source = edited(BAKERY, {"  9: {": "  11: {draw: 10}\n  10: {draw: 11}\n  9: {"})
    assert causes(findings(source)) == {"card:11": None, "card:10": ("unreachable-card", "card:11")}


def test_a_misspelt_name_is_the_cause_of_all_that_it_locks(findings):
    first, *rest = findings(edited(BAKERY, {"requires: token": "requires: tokn"}))
    assert (first["rule"], first["help"]) == ("dangling-reference", "Did you mean `token`?")
    assert set(causes(rest).values()) == {("dangling-reference", "lead:2.2")}


def test_a_clash_names_its_questions_and_the_minutes_they_lack(findings):
    (finding,) = findings(CLASH, "--repairs")
    assert (finding["conflict"], finding["minutes_short"]) == (["b", "c"], 30)
    assert [tuple(repair.values()) for repair in finding["repairs"]] == [
        ("case", "end", "10:30"),
        ("lead:1.1", "minutes", "15"),
        ("lead:1.2", "minutes", "15"),
    ]


def test_a_clash_of_windows_is_not_blamed_on_the_day(findings):
    (finding,) = findings(CLASH.replace("minutes: 45", "until: 9:00, minutes: 15"))
    assert finding["minutes_short"] is None
    assert "windows clash" in finding["message"]


def test_a_repair_that_runs_far_past_midnight_can_be_pasted(findings):
    source = edited(CLASH, {"start: 9:00, end: 10:00": "start: 14:00, end: 2:00"}).replace("45", "6h30")
    (value,) = (each["value"] for each in findings(source, "--repairs")[0]["repairs"] if each["field"] == "end")
    assert value == "3:00 am"
    assert findings(edited(source, {"end: 2:00": f"end: {value}"})) == []


@pytest.mark.parametrize(
    ("changes", "left"),
    [
        ({"finale: 9": "finale: 9\nignore: [dead-lead, unsolvable]"}, {"card:6", "question:who"}),
        ({"  2:\n": "  2:\n    ignore: Dead-Lead\n"}, {"card:6", "question:who", "case"}),
        ({"until: 6:45,": "until: 6:45, ignore: dead-lead,"}, {"card:6", "question:who", "case"}),
        ({"until: 6:30,": "until: 6:30, ignore: dead-lead,"}, {"lead:2.2", "card:6", "question:who", "case"}),
        ({"needs:": "ignore: unanswerable-question, needs:"}, {"lead:2.2", "card:6", "case"}),
    ],
)
def test_ignore_hides_findings_in_its_scope_but_keeps_the_verdict(cli, write, changes, left):
    (case,) = cli("check", write(edited(TOO_EARLY, changes)), "--format", "json").json["cases"]
    assert (case["verdict"], {each["subject"] for each in case["findings"]}) == ("unsolvable", left)


def test_a_card_can_ignore_for_its_clues(findings):
    source = edited(BAKERY, {"reveals: glove": "reveals: [glove, Flour]"})
    assert "clue:Flour" in causes(findings(source, "--notes"))
    assert "clue:Flour" not in causes(findings(edited(source, {"Flour]": "Flour], ignore: unused-clue"}), "--notes"))


@pytest.mark.parametrize(
    ("expect", "fails"),
    [
        ("{cards: 6, slack: {min: 30, max: 30}}", False),
        ("{cards: 7}", True),
        ("{slack: {min: 45}}", True),
        ("{slack: {max: 15}}", True),
    ],
)
def test_expectations(findings, expect, fails):
    assert [each["rule"] for each in findings(f"{BAKERY}expect: {expect}")] == ["expectation"] * fails


def test_without_time_all_is_undecided_and_nothing_can_hide_it(cli, write):
    run = cli("check", write(f"{TOO_EARLY}ignore: undecided"), "--timeout", 0, "--format", "json")
    (case,) = run.json["cases"]
    assert (run.code, case["verdict"], {each["rule"] for each in case["findings"]}) == (3, "unknown", {"undecided"})


class Countdown(Deadline):
    """Passes after it has been asked so many times, so that a test can stop the prover at every point."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    @property
    def has_passed(self):
        self.looks -= 1
        return self.looks < 0


@pytest.mark.parametrize("source", [BAKERY, TOO_EARLY, CLASH], ids=["sound", "dead lead", "clash"])
def test_wherever_time_runs_out_nothing_false_is_said(source):
    case = compiled(source)
    whole, best = prove(case, Deadline(), notes=True), solve(case, Deadline())
    truth, verdicts = {(each.rule, each.subject) for each in whole.findings}, set()
    for looks in (*range(60), *range(60, 300, 12)):
        case.machine.known.clear()
        proof, solution = prove(case, Countdown(looks), notes=True, repairs=True), solve(case, Countdown(looks))
        said = {(each.rule, each.subject) for each in proof.findings}
        assert {each for each in said if each[0] != "undecided"} <= truth
        assert said >= truth or "undecided" in dict(said)
        assert solution == best or not solution.optimal
        verdicts |= {proof.verdict, solution.verdict}
    assert verdicts == {"unknown", whole.verdict}


def test_a_play_that_fails_its_replay_proves_nothing(monkeypatch):
    monkeypatch.setattr(ProofContext, "cut_at", lambda *_: None)
    assert prove(compiled(BAKERY), Deadline()).verdict == "unknown"


def test_a_chain_of_ten_thousand_draws(cli, write):
    cards = {number: {"draw": number + 1} for number in range(1, 10_000)} | {10_000: {"assumes": 9_999}}
    question = {"ask": "Far?", "answer": "Very.", "needs": 10_000}
    case = {"format": 1, "kind": "investigation", "title": "Chain", "cards": cards, "questions": {"far": question}}
    assert cli("check", write(json.dumps(case)), "--strict").code == 0


def test_a_sound_case_loads_no_solver():
    imports = in_a_process("check", LOW_WATER, "--strict", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert imports.returncode == 0
    assert "pydantic" in imports.stderr
    assert not any(name in imports.stderr for name in ("ortools", "typst"))


def test_the_bytes_do_not_depend_on_the_hash_seed(write):
    roomy = investigation(3)
    path = write(json.dumps(ending_at(roomy, minutes(solve(compiled(roomy), Deadline()).finish) - 15)))
    command = ("check", path, "--format", "json", "--repairs")
    first, second = (in_a_process(*command, env={**os.environ, "PYTHONHASHSEED": seed}).stdout for seed in "12")
    assert first == second
    assert json.loads(first)["cases"][0]["verdict"] == "unsolvable"


def test_a_lead_whose_card_never_comes_is_no_trap():
    case = edited(CLASH, {"card: 3, minutes: 45": "card: 3, minutes: 0, delay: 30, from: 9:45"})
    case = case[: case.index("questions:")] + "questions: {b: {ask: B, answer: B, needs: 2}}"
    findings = prove(compiled(case), Deadline(), notes=True, engines=[by_solver]).findings
    assert [(each.rule, each.subject) for each in findings] == [("unreachable-card", "card:3")]
