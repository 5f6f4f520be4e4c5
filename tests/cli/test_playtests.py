"""`casewright playtests` and `balance --sweep`, as a designer uses them."""

import html
import json
import re

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.games.deadline import Deadline
from casewright.games.logs import read_logs
from casewright.workflows.schemas import schema_text
from casewright.workspace.loading import load
from tests.support import BAKERY, ROOT, edited

SIGNAL_BOX = ROOT / "tests/samples/signal-box.yaml"
OF_THE_FIRST_RELEASE = """\
# The Burnt Loaf (2c571572c4a9)
2.1       # 6:00 Ask the milkman → 4
wait      # 6:15 Wait
solve     # 6:30 Solve the case
# Who lit it?
> The rival
# Points: 1 of 1
y # Who lit it?
"""


@pytest.fixture
def games(cli, write):
    def replayed(*logs, case=BAKERY, flags=()):
        paths = [write(log, f"logs/{number}.txt") for number, log in enumerate(logs)]
        return cli("playtests", write(case) if isinstance(case, str) else case, *paths, "--format", "json", *flags)

    return replayed


def test_games_are_counted_and_their_losses_found(games):
    run = games("2.1 wait wait wait 2.2", "wait wait wait wait 2.2", "wait solve", "2.1 2.1")
    figures = [(game["moves"], game["ended"], game["solved"], game["lost_at"]) for game in run.json["games"][:3]]
    assert figures == [(5, "7:30", True, None), (5, "7:30", False, 3), (1, "6:15", False, None)]
    assert run.json["cards"] == {"1": 3, "2": 3, "4": 1, "6": 2, "8": 2}
    assert run.json["leads"] == {"2.1": {"open": 3, "followed": 1}, "2.2": {"open": 2, "followed": 2}}
    assert run.code == 1
    jsonschema.validate(run.json, json.loads(schema_text("playtests")))


@pytest.mark.parametrize(
    "log",
    ["4 6", "1, 2, 4, 8, 6, 9", "04.\r\n06.\r\n", "4 → 6", "2.1 WAIT 6", "\ufeff4;6".encode("utf-16-le"), "4 8 undo 6"],
)
def test_the_cards_taken_are_enough(games, log):
    (game,) = games(log).json["games"]
    assert (game["moves"], game["ended"], game["solved"]) == (5, "7:30", True)


@pytest.mark.parametrize(
    "log", ["6 7", "go box 1.2 code 12 mill lane", "6 code #12 Míll Lane # at last", "Go:Box 6 1.3"]
)
def test_journeys_and_codes(games, log):
    run = games(log, case=SIGNAL_BOX)
    assert (run.json["games"][0]["moves"], run.json["leads"]["1.3"]["followed"]) == (3, 1)


@pytest.mark.parametrize(
    ("log", "problem"),
    [
        ("2.1\n\nwiat", "line 3: This case has no move or card “wiat”. Did you mean `wait`?"),
        ("wait wait wait\n2.1", "line 2: “2.1” cannot be played at 6:45: lead 2.1 is shut by its `until`."),
        ("6\n4", "line 2: Card 4 cannot be taken at 7:30 or later: lead 2.1 is shut by its `until`."),
        ("4\n4", "line 2: Card 4 is listed twice."),
        ("wait " * 9, "line 1: “wait” cannot be played at 8:00: play has ended."),
        (b"2.1\n# caf\xe9", "line 2: This is not UTF-8 text"),
        ("# Tuesday\n> 2.1", "line 2: A line with `>` is an answer, but no move comes before it."),
        ("2.1 solve\nThe cook\n2.1 wait", "line 3: This is answer 2, but the case has 1 question."),
        ("2.1\n> The cook\nwait", "line 3: “wait” stands among the answers"),
        pytest.param("2.1 " * 250_001, "line 1: A log may have 1 MB", id="too large"),
        pytest.param("# T (0123456789ab)\n" * 1001, "line 1001: A file may hold 1,000 games", id="too many"),
        ("# Nothing yet\n", "line 1: There is no move in this file."),
    ],
)
def test_a_log_that_cannot_be_replayed_says_why_and_counts_nowhere(games, log, problem):
    run = games(log)
    assert run.json["games"][0]["problem"].startswith(problem)
    assert (run.code, set(run.json["cards"].values())) == (1, {0})


def quoted(log, mark="> "):
    return "".join(mark + line for line in log.splitlines(keepends=True))


COPIED, TYPED = OF_THE_FIRST_RELEASE, "4 6\n> The cook\nn\n"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (quoted(COPIED), [(1, 2, 1)]),
        (quoted(quoted(COPIED, ">")), [(1, 2, 1)]),
        (quoted(TYPED + "\n"), [(1, 5, 0)]),
        (f"Here it is.\n\n{quoted(COPIED)}\nBest wishes", [None, (3, 2, 1), None]),
        (COPIED + COPIED, [(1, 2, 1), (9, 2, 1)]),
        (COPIED.rstrip() + COPIED.replace("2.1 ", "# Log format 2, language en\n2.1 "), [(1, 2, 1), (9, 2, 1)]),
        (TYPED + TYPED + quoted(COPIED), [(1, 5, 0), (4, 5, 0), (7, 2, 1)]),
        (f"{COPIED}# Notebook:\n{quoted(COPIED, '# ')}", [(1, 2, 1)]),
    ],
)
def test_logs_that_are_quoted_or_joined_give_the_games_that_were_played(games, text, found):
    listed = games(text).json["games"]
    assert [None if game["problem"] else (game["line"], game["moves"], game["points"]) for game in listed] == found


def test_solved_goes_by_the_marks(cli, write, games, tmp_path):
    wrong = f"{TYPED}# Ticks: Who: ✗ cook\n# Notizen:\n# Too <i>dark</i>\n"
    figures = [(game["solved"], game["had_evidence"]) for game in games(wrong, COPIED, "4 6", "4").json["games"]]
    assert figures == [(False, True), (True, False), (True, True), (False, False)]
    run = cli("playtests", write(BAKERY), write(wrong, "a.txt"), "-o", tmp_path / "games.html")
    page = html.unescape((tmp_path / "games.html").read_text(encoding="utf-8"))
    for words in ("had the evidence, answered wrongly", "The cook", "0 of 1", "Too <i>dark</i>"):
        assert (words in run.out, words in page, "Ticks" in run.out) == (True, True, False)


LAB = """
format: 1
kind: investigation
title: Lab
timeline: {start: 12:00, end: 15:00}
places: {yard: {travel: {quay: 15}}, quay: {}}
cards:
  1:
    leads:
      - {label: Send it, card: 2, minutes: 15, delay: 2h}
      - {label: Arrest, card: 3, minutes: 15}
      - {label: Walk, card: 4, minutes: 90}
      - {label: Row, card: 5, minutes: 15, at: quay}
      - {label: Swim, card: 5, minutes: 15, at: quay}
  2: {reveals: proof}
  3: {ends: true}
  4: {}
  5: {}
questions:
  who: {ask: Who, answer: Nobody, needs: proof}
"""


@pytest.mark.parametrize(
    ("log", "outcome"),
    [
        ("2", "14:00"),
        ("2 4", "14:00"),
        ("2 4 2", "14:00"),
        ("2 3", "14:15"),
        ("4 2", "line 1: Card 2 is delayed, and in this order of cards it never comes."),
        ("2 5", "line 1: Card 5 could have been taken by `1.4` or `1.5`."),
        ("2 1.5", "14:00"),
        ("1.5", "line 1: “1.5” cannot be played at 12:00: lead 1.5 is shut by its `at`. Write the waits and journeys"),
        ("# Lab (0123456789ab)\n1.3 # 12:00 pm Walk → 4\nwait # 1:30 pm Wait", "13:45"),
        ("# Lab (0123456789ab)\n1.3 # 12:00 Walk → 4\nwait # Tag 1 13:15 Wait", "line 3: This log is from another"),
    ],
)
def test_waits_and_journeys_are_filled_in_until_each_listed_card_is_read(games, log, outcome):
    (game,) = games(log, case=LAB).json["games"]
    assert (game["problem"] or game["ended"]).startswith(outcome)


def test_logs_that_time_does_not_reach_are_listed_as_unread(games, monkeypatch):
    monkeypatch.setattr("casewright.workflows.playtests._SECONDS_OF_GRACE", 0)
    run = games("4 6", flags=("--timeout", 0))
    assert (run.code, run.json["games"][0]["problem"]) == (3, "Time ran out before it was read.")


def test_the_page_tells_games_apart_and_times_the_wait_that_lost(cli, write, tmp_path):
    logs = [write("wait " * 5, f"logs/{day}/game.txt") for day in ("mon", "tue")]
    cli("playtests", write(BAKERY), *logs, write("4", "logs/last.txt"), "-o", tmp_path / "games.html")
    page = (tmp_path / "games.html").read_text(encoding="utf-8")
    assert re.findall(r'data-tour="\d">(.*?)<', page) == ["mon/game.txt", "tue/game.txt", "last.txt"]
    assert re.findall("Wait [^<]*", page)[:4] == [
        "Wait at 6:30",
        "Wait until 6:30",
        "Wait at 6:30: lost here",
        "Wait until 7:15",
    ]


def test_a_card_that_two_leads_give_is_not_guessed(games):
    case = edited(BAKERY, {"draw: 2}": "draw: 2, leads: [{label: Shout, card: 4, minutes: 30}]}"})
    assert (
        "line 2: Card 4 could have been taken by `1.1` or `2.1`" in games("\n4", case=case).json["games"][0]["problem"]
    )


@pytest.mark.parametrize("format_line", ["", "# Log format 2, language en\n"])
def test_a_log_of_an_early_format_counts_while_its_moves_do_what_it_says(games, format_line):
    log = OF_THE_FIRST_RELEASE.replace("2.1 ", f"{format_line}2.1 ")
    run = games(log)
    assert run.json["questions"]["who"] == {
        "evidence": 0,
        "right": 1,
        "right_without_evidence": 1,
        "wrong_with_evidence": 0,
    }
    for change in ({"card: 4, minutes: 15": "card: 4, minutes: 30"}, {"reveals: bicycle": "reveals: bicycle, draw: 6"}):
        assert "another edition" in games(log, case=edited(BAKERY, change)).json["games"][0]["problem"]


def test_a_log_of_another_edition_is_flagged(games, write):
    case = load(write(BAKERY)).case
    edition = case.player().edition()
    log = f"\n# The Burnt Loaf ({edition})\n# Log format 3, language en\n2.1"
    assert games(log).code == 0
    run = games(log, "2.1", case=edited(BAKERY, {"red bicycle": "blue bicycle"}))
    assert run.json["games"][0]["problem"].startswith("line 2: This log is from another edition")
    assert (run.code, run.json["cards"]["4"]) == (1, 1)


def test_nothing_is_guessed_without_time(games):
    run = games("wait wait wait wait", flags=("--timeout", 0))
    assert (run.code, run.json["complete"], run.json["games"][0]["lost_at"]) == (3, False, None)
    assert run.json["undecided"] == [run.json["games"][0]["path"]]


def test_a_folder_gives_text_and_a_page(cli, write, tmp_path):
    for name in ("game 10.txt", "game 2.TXT", "a&b.txt", "notes.md"):
        write("wait wait wait wait 6", f"logs/{name}")
    case = write(edited(BAKERY, {"Ask the milkman": "Ask <b>him</b>"}))
    run = cli("playtests", case, tmp_path / "logs", "-o", tmp_path / "games.html")
    assert run.out.startswith("The Burnt Loaf: 0 of 3 games solved it.")
    assert run.out.index("game 2.TXT") < run.out.index("game 10.txt")
    assert "open in 3 of 3  “Ask <b>him</b>” (2.1)" in run.out
    assert "Cards that nobody read:\n  card 4\n" in run.out
    page = (tmp_path / "games.html").read_text(encoding="utf-8")
    assert "open in 3, taken in 0" in page
    assert "<b>him" not in page


def test_a_line_up_gets_a_plain_message(cli, write):
    for arguments in (["playtests", write("1 A1", "log.txt")], ["balance", "--sweep", "end"]):
        run = cli(arguments[0], ROOT / "cases/final-cut", *arguments[1:])
        assert (run.code, "investigation" in run.err) == (2, True)


WORDS = ["1.1", "1.2", "2.1", "2.2", "3", "5", "6", "7", "9", "10", "wait", "go", "go:box", "code", "undo", "solve"]
WORDS += ["y", "n", ">", "#", "→", "\n", "\r", "0", ".", "# T (0123456789ab)", "# 11:00 x → 5", "9" * 5000]


@pytest.fixture(scope="module")
def signal_box():
    return load(SIGNAL_BOX).case


@settings(max_examples=80)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12), st.booleans())
def test_any_text_is_a_game_or_has_a_problem_with_its_line(signal_box, words, is_in_doubt):
    logs = read_logs("# T (0123456789ab)\n" * is_in_doubt + " ".join(words))
    for game in signal_box.playtests(logs, Deadline(0)).reply.data.games:
        assert game.problem.startswith("line ") if game.problem else game.ended


def test_a_sweep_gives_verdict_slack_and_odds(cli, write, tmp_path):
    flags = "--sweep", "end=6:45..7:45", "--plays", 400
    run = cli("balance", write(BAKERY), *flags, "--format", "json", "-o", tmp_path / "sweep.html")
    assert [(each["value"], each["verdict"], each["slack"]) for each in run.json["values"]] == [
        ("6:45", "unsolvable", None),
        ("7:00", "unsolvable", None),
        ("7:15", "unsolvable", None),
        ("7:30", "solvable", 0),
        ("7:45", "solvable", 15),
    ]
    assert [each["by_skill"][-1]["solved"]["value"] for each in run.json["values"]] == [0, 0, 0, 1, 1]
    jsonschema.validate(run.json, json.loads(schema_text("sweep")))
    assert "Time to spare" in (tmp_path / "sweep.html").read_text(encoding="utf-8")
    assert "6:45 is played without the event at 7:00" in cli("balance", write(BAKERY), *flags).out
    assert "With 9:00 the case is invalid" in cli("balance", write(BAKERY), "--sweep", "2.1.until=9:00").out


@pytest.mark.parametrize(
    ("terms", "event", "finishes"),
    [
        ("from: day 1 12:00, until: day 2 9:00", "", ["day 2 10:00", "day 2 10:00", "day 1 13:00"]),
        ("from: 11:00", "", [None, "day 1 12:00", "day 1 12:00"]),
        ("requires: time < 13:00", "", ["day 1 10:00"] * 3),
        ("requires: time = day 1 12:00", "", [None, None, "day 1 13:00"]),
        ("from: day 2 9:00", "day 1 12:00: 3", ["day 2 10:00", None, None]),
    ],
)
def test_a_shorter_day_never_reaches_the_times_after_its_end(cli, write, terms, event, finishes):
    case = f"""
format: 1
kind: investigation
title: Short
timeline: {{start: 9:00, end: 13:00, step: 60, days: 2, events: {{{event}}}}}
cards:
  1: {{leads: {{label: Look, card: 2, minutes: 60, {terms}}}}}
  2: {{reveals: proof}}
  3: {{ends: true}}
questions:
  who: {{ask: Who, answer: Nobody, needs: proof}}
"""
    run = cli("balance", write(case), "--sweep", "end=11:00..13:00", "--plays", 2, "--format", "json")
    assert [each["finish"] for each in run.json["values"]] == finishes


@pytest.mark.parametrize(
    ("request_", "values"),
    [
        ("case.end=2:00 pm..15:00", ["14:00", "14:30", "15:00"]),
        ("1.2.until=day 1 13:30..day 2 11:00", ["day 1 13:30", "day 1 14:00", "day 2 11:00"]),
        ("lead:1.1.from=12:00", ["12:00"]),
        ("lead:1.1.delay=1h..3h/1h", ["60", "120", "180"]),
        ("Favour=3,0", ["0", "3"]),
        ("card:2.choose", ["1", "2", "3", "4", "5"]),
        ("places.yard.travel.box=30..60", ["30", "60"]),
    ],
)
def test_ways_to_ask_for_a_sweep(cli, request_, values):
    run = cli("balance", SIGNAL_BOX, "--sweep", request_, "--plays", 2, "--format", "json")
    assert [each["value"] for each in run.json["values"]] == values


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ("tokens.favor", "Did you mean `tokens.favour`?"),
        ("end=15:00..14:00", "runs backwards"),
        ("end=14:10", "spaces last 30 minutes"),
        ("end=11:00", "the least is 11:30"),
        ("favour=0..999999999", "at most 100 values"),
        ("favour=-1", "takes a count"),
        ("1.1.minutes=0..60/0", "multiple of 30"),
        ("1.1.until", "name a range"),
    ],
)
def test_a_sweep_that_makes_no_sense_is_refused(cli, request_, message):
    run = cli("balance", SIGNAL_BOX, "--sweep", request_)
    assert (run.code, message in run.err) == (2, True), run.err


def test_a_sweep_without_time_proves_nothing(cli, write):
    run = cli("balance", write(BAKERY), "--sweep", "end=8:00", "--timeout", 0, "--format", "json")
    assert (run.code, run.json["values"][0]["verdict"], run.json["values"][0]["by_skill"]) == (3, "unknown", [])


def test_balance_gives_a_curve_and_sorts_what_presses_first(cli, write):
    case = write(
        edited(BAKERY, {"draw: 2}": "draw: 2, leads: [{label: Nap, card: 5, minutes: 120}]}\n  5: {text: Zzz}"})
    )
    text, found = cli("balance", case, "--plays", 2000).out, cli("balance", case, "--format", "json").json
    assert [line[:3] for line in text.splitlines() if "“" in line] == ["1.1", "2.1", "2.2"]
    assert "This is a model" in text
    assert "-0." not in text
    odds = {each["skill"]: each["solved"]["value"] for each in found["by_skill"]}
    assert (odds[0], odds[0.5], odds[1]) == (pytest.approx(0.5, abs=0.07), pytest.approx(0.75, abs=0.07), 1)


def test_diff_shows_the_change_in_odds(cli, write):
    old, new = write(BAKERY, "old.yaml"), write(edited(BAKERY, {"end: 8:00": "end: 7:15"}), "new.yaml")
    assert "-100 points" in cli("diff", old, new).out
    assert "odds of the model players are the same" in cli("diff", old, old).out
    found = cli("diff", old, new, "--format", "json").json["by_skill"]
    assert [found[side][-1]["solved"]["value"] for side in ("old", "new")] == [1, 0]
