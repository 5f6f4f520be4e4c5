"""Findings as a writer reads them."""

import io
import sys

import pytest

from casewright.cli.main import main
from tests.support import BAKERY, LOW_WATER, TOO_EARLY, edited


def test_a_finding_shows_its_line_hint_repair_and_consequences(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = cli("check", write(TOO_EARLY).name, "--repairs").out.splitlines()
    assert lines[0].startswith("error[dead-lead]: “Open the flour store” closes at 6:45, but")
    assert lines[1:7] == [
        "  --> case.yaml:15:63",
        "   |",
        "15 |       - {label: Open the flour store, requires: token, until: 6:45, card: 6, minutes: 30}",
        "   |                                                               ^^^^",
        "   = help: Keep it open until 7:00 or later.",
        "   = repair: until: 6:45 → until: 7:00  [lead:2.2, case.yaml:15:63]",
    ]
    assert [line.startswith("   = so: ") for line in lines[7:]] == [True, True, True, False, False]
    assert lines[-1] == "case.yaml: unsolvable, 4 errors."


def test_the_caret_stays_under_its_word_in_a_long_line_of_wide_letters(cli, write):
    *_, line, caret, _, _, _ = cli(
        "check", write(edited(BAKERY, {"Ask the milkman, until": "牛" * 200 + ", untl"}))
    ).out.splitlines()
    assert caret.index("^^^^") == line.index("untl") + line.count("牛")


def test_only_the_first_undecided_findings_are_spelt_out(cli):
    count = len(cli("check", LOW_WATER, "--timeout", "0", "--format", "json").json["cases"][0]["findings"])
    out = cli("check", LOW_WATER, "--timeout", "0").out
    assert (out.count("error[undecided]"), f"ran out on {count - 10} more" in out) == (10, True)


@pytest.mark.skipif(sys.platform == "win32", reason="no such file name")
def test_a_file_name_cannot_begin_a_line(cli, write):
    path = write(edited(BAKERY, {"  9: {": "  8:\n  9: {"}), "a\n::error::.yaml")
    assert "\n::" not in cli("check", path).out


def test_escape_codes_in_a_case_never_reach_the_terminal(cli, write):
    out = cli("check", write(edited(TOO_EARLY, {"Open the flour store": r'"\e]0;owned\a"'}))).out
    assert "\ufffd]0;owned\ufffd" in out


@pytest.mark.parametrize(
    ("is_terminal", "no_color", "is_coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour(write, monkeypatch, is_terminal, no_color, is_coloured):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setenv("NO_COLOR", no_color)
    main(["check", str(write(TOO_EARLY))])
    assert ("\x1b[" in screen.getvalue()) is is_coloured
