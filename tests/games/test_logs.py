"""Reading logs, and piping them into the terminal player."""

import io
import json

import pytest

from casewright.games.logs import Answer, Heading, Move, moves_in, read_logs
from casewright.workspace.loading import load
from tests.games.lineup.support import studio
from tests.render.player.support import html_of, unsealed
from tests.support import BAKERY, SAMPLES, edited

FIRST_LOG, FIRST_LINEUP_LOG = (
    json.loads((SAMPLES / f"stored/saved-{kind}-1.json").read_text("utf-8"))["log"]
    for kind in ("investigation", "lineup")
)
SNIFF = {"leads:\n": "leads:\n      - {label: Sniff, card: 6, minutes: 15}\n"}


@pytest.fixture
def piped(cli, write, monkeypatch):
    def play(source, log, *flags):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(log.encode()))))
        return cli("play", write(source), *flags)

    return play


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n"])
def test_a_copied_log_gives_its_moves_answers_and_marks(line_end):
    (log,) = read_logs(FIRST_LOG.replace("\n", line_end))
    assert [(move.word, move.outcome) for move in log.moves] == [("2.1", "4"), ("wait", None)]
    assert (log.has_stopped, log.answers) == (True, [Answer("Who lit it?", "The rival", is_right=True)])
    assert not log.heading.is_of_another("0" * 12)


def test_a_heading_gives_the_edition_the_deal_and_the_language():
    text = "# T (0123456789ab)\n# Giv: --seed 7\n# Log format 3, language sv\n1 A1\n# Notes: --seed 9\n"
    heading = next(read_logs(text)).heading
    assert heading == Heading("0123456789ab", 7, "sv", 3)
    assert (heading.is_of_another("0123456789ab"), heading.is_of_another("0" * 12)) == (False, True)


def test_moves_may_be_typed_up_freely():
    (log,) = read_logs("# Tuesday\n3.1, Wait 9 undo\n\nGO:Quay; 12\nsolve\nThe cook\nNo idea\n")
    assert log.moves == [Move("3.1", 2), Move("wait", 2), Move("go:quay", 4), Move("12", 4)]
    assert log.answers == [Answer("", "The cook"), Answer("", "No idea")]


def test_a_code_may_hold_the_mark_of_a_comment():
    (log,) = read_logs("3.1 #so\ncode Box #7 # at last → 4")
    assert [(move.word, move.outcome) for move in log.moves] == [("3.1", None), ("code box #7", "4")]


def test_the_terminal_and_playtests_read_the_same_moves(piped):
    (log,) = read_logs("2.1. → go: Quay, go code - wait")
    assert [move.word for move in log.moves] == ["2.1", "go:quay", "go:code", "wait"]
    run = piped(BAKERY, "2.1. → wait")
    assert ("[4]" in run.out, "“" in run.out.partition("> ")[2].partition("[4]")[0]) == (True, False)


def test_blank_lines_in_a_piped_log_are_no_answers(piped):
    run = piped(BAKERY, FIRST_LOG.replace("\n", "\n\n"))
    assert "Your answer: The rival\n" in run.out
    assert (run.out.endswith("Points: 1 of 1\n"), run.err) == (True, "")


def test_a_log_of_another_edition_brings_a_warning(piped, write):
    edition = unsealed(html_of(load(write(BAKERY)).case))["edition"]
    log = f"# The Burnt Loaf ({edition})\n# Log format 3, language en\n2.1 # Ask the milkman → 4\n"
    assert piped(BAKERY, log).err == ""
    assert f"It names {edition}" in piped(edited(BAKERY, SNIFF), log).err
    assert "On line 2, “2.1” gave “4”, but here it gives “6”." in piped(edited(BAKERY, SNIFF), FIRST_LOG).err


def test_the_deal_of_a_log_is_played_unless_another_is_asked_for(piped):
    chosen, unchosen, other = (
        piped(studio(), FIRST_LINEUP_LOG, *flags) for flags in (["--seed", 7], [], ["--seed", 2])
    )
    assert chosen.out.partition("Cleared")[2] == unchosen.out.partition("Cleared")[2] != ""
    assert "Warning" not in chosen.err + unchosen.err
    assert "this log is of deal 7" in other.err


def test_moves_may_be_parted_as_a_japanese_keyboard_does():
    assert [move.word for move in moves_in("１、２，3；wait", 1)] == ["1", "2", "3", "wait"]
