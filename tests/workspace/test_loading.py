"""What is found, and what is hidden, as a case is loaded."""

import pytest

from tests.games.lineup.support import studio
from tests.support import BAKERY, edited

NAMED = edited(BAKERY, {"  4: {": "  Milkman: {", "card: 4": "card: milkman"})


@pytest.fixture
def moved(write):
    """A card was locked as 6, which is now another card's id."""
    write("format: 1\nnumbers: {milkman: 6}\n", "case.lock")
    return write(NAMED)


@pytest.mark.parametrize(
    "line", ["check", "solve", "explain card:milkman", "compile -o a.json", "export -o a.xlsx", "play -o a.html"]
)
def test_every_command_says_that_a_locked_number_has_moved(cli, moved, monkeypatch, line):
    monkeypatch.chdir(moved.parent)
    command, *rest = line.split()
    run = cli(command, moved, *rest)
    assert (run.out + run.err).count("was locked as number 6") == 1


def test_a_moved_number_fails_the_gate_until_it_is_accepted(cli, moved):
    assert cli("check", moved, "--strict").code == 1
    accepted = cli("number", moved)
    assert ("(was 6)" in accepted.out, "moved-number" in accepted.err) == (True, False)
    assert cli("check", moved, "--strict").code == 0


@pytest.mark.parametrize(
    ("extras", "left"),
    [
        ("{script-top: [{image: a.png}, {image: b.png, ignore: missing-image}, {image: c.png}]}", ["a.png", "c.png"]),
        ("{ignore: missing-image, problem: {image: a.png}}", []),
        ("{problem: {image: a.png, ignore: text-overflow}}", ["a.png"]),
    ],
)
def test_ignore_covers_just_the_unnamed_thing_that_it_is_on(findings, extras, left):
    found = [each["message"] for each in findings(studio({}, f"extras: {extras}\n"), "--print")]
    assert [name for name in ("a.png", "b.png", "c.png") if name in " ".join(found)] == left


def test_each_of_several_cases_is_read_in_the_named_code_page(cli, write, tmp_path):
    for name in ("a", "b"):
        write(edited(BAKERY, {"Burnt": "Brûlé"}).encode("cp1252"), f"{name}/case.yaml")
    assert cli("check", tmp_path, "--encoding", "windows-1252").code == 0
    assert cli("check", tmp_path / "a").code == 1


def test_a_line_up_gets_no_advice_about_times(cli, write):
    run = cli("check", write(studio({}, "limits: {budget: 0}\n")), "--repairs")
    assert ("error[unsolvable]" in run.out, "duration" in run.out) == (True, False)


def test_a_lock_file_whose_last_entry_was_deleted_is_filled_again(cli, write):
    lock = write("format: 1\nnumbers:\n", "case.lock")
    case = write(
        "format: 1\nkind: investigation\ntitle: T\nstart: porch\ncards: {porch: {text: A}}\n"
        "questions: {who: {ask: Who, answer: X, needs: porch}}\n"
    )
    assert cli("number", case).code == 0
    assert lock.read_text("utf-8") == "format: 1\nnumbers:\n  porch: 1\n"
