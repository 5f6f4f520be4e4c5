"""`solve`, `balance` and `explain` in the terminal."""

import pytest

from tests.games.lineup.support import STUDIO, studio


@pytest.mark.parametrize("command", ["check", "solve", "balance"])
def test_the_verdict_says_what_is_not_modelled(cli, write, command):
    assert "Equipment are not modelled" in cli(command, write(STUDIO)).out


def test_solve_shows_the_odds_and_the_puzzles(cli, write):
    out = cli("solve", write(STUDIO)).out
    assert "one culprit 62.5%, all are guilty 12.5%, several are left 25.0%" in out
    assert "how     BAT" in out


def test_balance_marks_what_is_too_strong(cli, write):
    cast = {"props: key}": "props: hat}", "[rose, ring]": "[hat]", "[hat, ring]": "[hat]"}
    path = write(studio(cast | {"[hat, rose]": "[hat, rose, cane]", "ring: }": "ring: , cane: }"}))
    found = cli("balance", path, "--format", "json").json
    assert [each["prop"] for each in found["props"] if each["too_strong"]] == ["hat"]
    assert [(each["row"], each["column"]) for each in found["cells"] if each["too_strong"]] == [(1, 1), (1, 2)]
    assert found["scenes"][0] == {"scene": "1", "cells": 6, "least": 0, "mean": pytest.approx(4 / 3), "most": 4}
    assert "4!   4!    hat" in cli("balance", path).out


@pytest.mark.parametrize(
    ("subject", "says"),
    [
        ("Suspect:COOK", "This play convicts the suspect."),
        ("scene:02", "A camera can stand on 4 cells."),
        ("hat", "Suspects who bear it: cook and twin."),
        ("puzzle:how", "The marks spell BAT"),
    ],
)
def test_explain(cli, write, subject, says):
    assert says in cli("explain", write(STUDIO), subject).out


def test_a_conviction_checks_the_alibis_that_it_needs(cli, write):
    source = studio({"shot: CA": "shot: VA", "[C., LA]": "V"})
    play = cli("explain", write(source), "cook", "--format", "json").json["play"]
    assert play["alibis"] == play["deal"][1:] == ["maid", "vicar"]
    assert play["takes"] == [{"scene": "1", "row": None, "column": None}]


def test_explain_says_that_a_suspect_cannot_be_convicted(cli, write):
    assert "No winning play" in cli("explain", write(studio({"props: hat}": "props: [hat, rose]}"})), "cook").out


@pytest.mark.parametrize(("subject", "says"), [("suspect:cok", "`suspect:cook`"), ("hat", "suspect:hat or prop:hat")])
def test_an_unclear_subject_is_wrong_usage(cli, write, subject, says):
    run = cli("explain", write(studio({"maid:": "hat:"})), subject)
    assert run.code == 2
    assert says in run.err
