"""The terminal, whatever the game."""

import json

import pytest
from wcwidth import wcswidth

from casewright.render.player import terminal
from casewright.workspace.loading import load
from tests.games.lineup.support import studio
from tests.render.player.support import typed, unsealed
from tests.support import BAKERY, FIRST_CASE, edited

ESCAPES = json.dumps("a\x1b]0;title\x07\x1b[2J\x9b31m\rz")


@pytest.mark.parametrize("lines", ["", "1", "solve\n", "solve\nThe rival\n", "quit\n1\n", "solve\nquit\n"])
def test_it_ends_cleanly_wherever_the_input_does(cli, write, lines):
    assert typed(cli, write(BAKERY), lines).endswith("The game ends here.")


def test_input_may_come_as_a_windows_editor_saves_it(cli, write):
    assert "red bicycle" in typed(cli, write(BAKERY), b"\xef\xbb\xbf1\r\n\xff\r\n")
    assert "Your answer: Zoë" in typed(cli, write(BAKERY), "1\r\nsolve\r\nZoë\r\n".encode("utf-16"))


def test_a_mistake_is_explained_and_drops_the_rest_of_its_line(cli, write):
    out = typed(cli, write(BAKERY), "undo\n7 1\n2.2 1\nread 4\nhint\n")
    for message in ("nothing to undo", "“7” is not a choice", "store → 6: locked", "no card “4”", "--hints"):
        assert message in out
    assert "bicycle" not in out


def test_undo_goes_back_from_the_questions_to_the_game(cli, write):
    out = typed(cli, write(BAKERY), "1\nsolve\nundo\nundo\ncards\n")
    assert "The rival." not in out
    assert out.rpartition("> undo")[2].startswith(" 6:00")
    assert "> cards [1] [2] The game" in out


def test_cards_are_read_again_at_the_questions_unless_the_word_is_an_answer(cli, write):
    before, _, after = typed(cli, write(BAKERY), "1\nsolve\nhint\nread 4\ncards\n> cast\n").rpartition("> cast")
    assert (before.count("red bicycle"), "The rival." in before, "Your answer: cast" in after) == (2, False, True)
    case = write(edited(BAKERY, {"answer: The rival.": "options: [Cards, Dice], answer: Cards"}))
    assert typed(cli, case, "solve\ncards\n").endswith("Points: 1 of 1")
    case = write(edited(BAKERY, {"answer: The rival.": "answer: HELP!"}))
    assert typed(cli, case, "solve\nhelp\ny\n").endswith("Points: 1 of 1")


def test_words_that_a_hash_cuts_off_reach_no_player(cli, write, tmp_path):
    run = cli("play", write(edited(BAKERY, {"The oven door": "Oven #2"})), "-o", tmp_path / "game.html")
    assert (run.code, "cut-text" in run.err, (tmp_path / "game.html").exists()) == (1, True, False)


def test_the_score_is_that_of_the_marks(cli, write):
    out = typed(cli, write(BAKERY + "ratings: {1: Sleuth, 0: Novice}\n"), "solve\nHer\nperhaps\nY\n")
    assert out.index("Your answer: Her") < out.index("The rival.")
    assert out.endswith("Points: 1 of 1 · Sleuth")


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        (
            edited(
                BAKERY, dict.fromkeys(("The Burnt Loaf", "Ask the milkman", "Name the firebug.", "The rival."), ESCAPES)
            ),
            "hint\n\x1b[2J\nsolve\n\x1b[2J\n",
        ),
        (studio({"The Cook": ESCAPES, "Dawn": ESCAPES, '"-..."': ESCAPES, "deal: 3": "deal: 4"}), "hint\nread\n1 a1\n"),
    ],
    ids=["investigation", "lineup"],
)
def test_escape_codes_never_reach_the_terminal(cli, write, monkeypatch, source, lines):
    # Off a terminal, click would strip some of them and hide a fault.
    monkeypatch.setattr(terminal, "style", lambda text, **_: text)
    monkeypatch.setattr("click.utils.should_strip_ansi", lambda *_: False)
    out = typed(cli, write(source), lines, "--hints")
    assert out.count("a\ufffd]0;title\ufffd\ufffd[2J\ufffd31m") >= 4
    assert not set(out) & set("\x1b\x07\x9b")


def test_tables_and_lines_go_by_the_width_of_their_letters(cli, write, monkeypatch):
    rows = "| Who | Hours |\\n|:-:|--:|\\n| 王小明 | 8 |\\n| สมศักดิ์ | 12 |\\n\\n" + "门" * 60
    card = f'{{text: {"窗" * 60}, document: {{style: ledger, text: "{rows}"}}, draw: 2}}'
    monkeypatch.setattr("sys.stdin", None)
    monkeypatch.setenv("COLUMNS", "61")
    out = cli("play", write(edited(BAKERY, {"{text: Smoke pours from the bakery., draw: 2}": card}))).out
    table = [line for line in out.splitlines() if line.endswith(("Hours", "-", " 8", " 12")) and "│" in line]
    assert list(map(wcswidth, table)) == [17] * 4
    assert (max(map(wcswidth, out.splitlines())), out.count("窗"), out.count("门")) == (60, 60, 60)


def test_both_players_speak_the_chosen_language(cli, tmp_path):
    title = load(FIRST_CASE, language="de").case.source.model.title
    out = typed(cli, FIRST_CASE, "", "--language", "de")
    assert out.startswith(title)
    assert "Fall lösen" in out
    cli("play", FIRST_CASE, "--language", "de", "-o", tmp_path / "game.html")
    case = unsealed((tmp_path / "game.html").read_text("utf-8"))
    assert (case["title"], case["words"]["solve"]) == (title, "Fall lösen")


def test_a_compiled_case_gives_the_same_page(cli, tmp_path):
    cli("compile", FIRST_CASE, "-o", tmp_path / "case.json")
    cli("play", FIRST_CASE, "-o", tmp_path / "one.html")
    cli("play", tmp_path / "case.json", "-o", tmp_path / "other.html")
    assert (tmp_path / "one.html").read_bytes() == (tmp_path / "other.html").read_bytes()


def test_a_bad_request_or_a_case_that_does_not_parse_writes_nothing(cli, write, tmp_path):
    case = write(BAKERY)
    assert cli("play", case, "-o", tmp_path / "game.pdf").code == 2
    assert cli("play", case, "-o", tmp_path / "game.html", "--hints").code == 2
    assert cli("play", write(BAKERY + "colour: [\n"), "-o", tmp_path / "game.html").code == 1
    assert list(tmp_path.iterdir()) == [case]
