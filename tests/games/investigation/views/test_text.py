"""`solve`, `explain` and `balance` in the terminal."""

import pytest

from tests.support import BAKERY, TOO_EARLY


def test_solve_prints_a_timetable(cli, write):
    assert cli("solve", write(BAKERY)).out.splitlines() == [
        "The Burnt Loaf: solvable by 7:30, with 30 minutes to spare.",
        "",
        "Time  Move                          Minutes  Reads  Answers",
        "6:00  Start                                  1, 2",
        "6:00  “Ask the milkman” (2.1)            15  4",
        "6:15  Wait                               45  8",
        "7:00  “Open the flour store” (2.2)       30  6      who",
        "7:30  Done",
        "",
        "Best score: 1 of 1.",
    ]


@pytest.mark.parametrize(
    ("source", "flags", "verdict", "code"),
    [
        (TOO_EARLY, [], "unsolvable", 1),
        (BAKERY, ["--timeout", 0], "unknown", 3),
        (f"{BAKERY}oops: 1", [], "invalid", 1),
    ],
    ids=["unsolvable", "unknown", "invalid"],
)
def test_solve_without_a_solution(cli, write, source, flags, verdict, code):
    run = cli("solve", write(source), "--format", "json", *flags)
    assert (run.code, run.json["verdict"], run.json["finish"]) == (code, verdict, None)
    assert verdict in cli("solve", write(source), *flags).out


@pytest.mark.parametrize(
    ("subject", "first_line"),
    [
        ("card:06", "Card 6 can be read at 7:30, and no sooner."),
        ("2.2", "Lead 2.2 can be open at 7:00, and no sooner."),
        ("Token", "Clue token can be known at 7:00, and no sooner."),
        ("question:who", "Question who can be answered at 7:30, and no sooner."),
        ("9", "Card 9 is never read in play."),
    ],
)
def test_explain_takes_any_spelling_of_a_subject(cli, write, subject, first_line):
    assert cli("explain", write(BAKERY), subject).out.splitlines()[0] == first_line


def test_explain_traces_a_lost_clue_to_its_cause(cli, write):
    lost, cause = cli("explain", write(TOO_EARLY), "glove", "--format", "json").json["reasons"]
    assert ("No play reads card 6" in lost, "closes at 6:45" in cause) == (True, True)


def test_explain_suggests_the_nearest_subject(cli, write):
    run = cli("explain", write(BAKERY), "clue:tokn")
    assert (run.code, "`clue:token`" in run.err) == (2, True)


def test_balance_keeps_proofs_and_estimates_apart(cli, write):
    estimated, proved = cli("balance", write(BAKERY), "--plays", 2000).out.split("\nProved\n")
    assert "45 minutes on leads and 45 waiting" in estimated
    assert ["who", "7:30", "2.1,", "2.2"] in map(str.split, proved.splitlines())
    assert ("100% (96–100)" in estimated, "%" in proved) == (True, False)


def test_balance_without_time_says_unknown(cli, write):
    run = cli("balance", write(BAKERY), "--timeout", 0, "--format", "json")
    assert (run.code, run.json["verdict"], run.json["leads"]) == (3, "unknown", {"2.1": None, "2.2": None})
