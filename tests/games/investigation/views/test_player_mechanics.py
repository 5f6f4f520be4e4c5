"""Both players carry every mechanic, the documents and the deduction."""

import json

import pytest

from casewright.games.investigation.views.player.questions import question
from casewright.games.investigation.views.player.showing import Showing
from casewright.render.player import page as page_module
from casewright.workflows.loading.load import load
from tests.render.player.support import PHONE, fits_its_width, html_of, opened, reveal, typed, unsealed, write_page
from tests.support import SAMPLES

SIGNAL_BOX = SAMPLES / "signal-box.yaml"
ANSWERS = {
    "who": {
        "clerk": True,
        "It was EDITH marsh!": True,
        "Marsh, the clerk": True,
        "driver": False,
        "the clerk or the guard": False,
        "not the clerk": False,
        "clerks": False,
        "": False,
    },
    "posts": {"engine, van": True, "Driver: the engine; guard: the van": True, "van, engine": False, "engine": False},
    "loot": {"Letters": True, "letters.": True, "Gold": False, "gold and letters": False},
}


def test_the_terminal_tells_of_days_places_tokens_and_cards_on_their_way(cli):
    out = typed(cli, SIGNAL_BOX, "1.1\n1.2\n2.1\n2.2\ngo:box\nw w w\nw\n")
    for told in (
        "day 1 11:00 am · 3 h left · Goods yard · Favours 1 · doubt 0",
        "[2] Witness The porter says “one question”.",
        "Card 5 is on its way.",
        "Card 5: day 1 1:00 pm",
        "Climb the ladder → 6: only at Signal box.",
        "Ask about the guard → 4: you have made your choice on this card.",
        "You arrive: Signal box.",
        "Signal box · Favours 0",
        "[5] The glove",
        "Wait (→ day 2 11:00 am)",
    ):
        assert told in out


def test_a_discarded_card_cannot_be_read_again(cli):
    out = typed(cli, SIGNAL_BOX, "2.2\nread 2\n")
    assert "doubt +1 Out of the game: 2" in out
    assert "You have no card “2”" in out


def test_a_code_is_hidden_until_it_is_known_and_its_ending_is_read(cli):
    out = typed(cli, SIGNAL_BOX, "code 12 Mill Lane\ngo:box 1.2\ncast\ncode 13 mill lane\ncode 12, MILL-lane\n")
    before, _, after = out.partition("> go:box")
    assert before.count("Nothing comes of that") == after.count("Nothing comes of that") == 1
    assert "→ 7" not in out
    assert ("Marsh" in before, "Marsh" in after) == (False, True)
    assert "│ Who Hours │ --------- ----- │ ~~Guard~~ 8 │ │ • Clerk of <b>12 Mill Lane</b>" in after
    assert "The investigation is over. [10] Finale Name the robber. [11]" in after
    assert "never found" not in out


def test_the_terminal_gives_hints_one_at_a_time_and_marks_the_answers(cli):
    out = typed(cli, SIGNAL_BOX, "solve\nhint\nMarsh\nvan, engine\n2\n")
    assert ("Think of the glove." in out, "Read 5." in out) == (True, False)
    assert "Your answer: Letters ✓ right" in out
    assert out.endswith("Points: 2 of 3")


def test_both_players_mark_answers_alike(browser):
    case = load(SIGNAL_BOX).case
    showing = Showing(case.compiled, case.player().words)
    markings = {name: question(showing, name).marking for name in ANSWERS}
    assert {name: {text: markings[name].is_right(text) for text in ANSWERS[name]} for name in ANSWERS} == ANSWERS
    with opened(browser, "about:blank") as page:
        page.add_script_tag(path=page_module.__file__.replace("page.py", "marking.js"))
        for asked, answers in zip(unsealed(html_of(case))["game"]["questions"], ANSWERS.values(), strict=True):
            script = "([marking, texts]) => texts.map((text) => isRight(marking, text))"
            assert page.evaluate(script, [asked["marking"], list(answers)]) == list(answers.values())


@pytest.fixture
def page(browser, tmp_path):
    with opened(browser, write_page(SIGNAL_BOX, tmp_path), PHONE) as page:
        page.click("#begin")
        yield page


def follow(page, *moves):
    for move in moves:
        page.click(f'#play [data-move="{move}"]')
        assert fits_its_width(page)


def try_code(page, code):
    page.keyboard.press("/")
    page.keyboard.type(f"{code}\n")


def test_the_page_plays_every_mechanic_and_its_log_replays_in_the_terminal(page, cli):
    try_code(page, "12 Mill Lane")
    assert "Nothing comes of that" in page.inner_text(".try")
    follow(page, "1.1", "2.1", "go:box")
    chips = page.locator(".belongings > span").all_inner_texts()
    assert chips == ["Signal box", "Favours 0", "doubt 0", "Card 5: 1:00 pm"]
    follow(page, "1.2")
    assert (page.inner_text(".ledger s"), page.inner_text(".ledger li div")) == (
        "Guard",
        "Clerk of <b>12 Mill Lane</b>",
    )
    page.click("#wait-long")
    assert page.inner_text("#status").split("\n") == ["Day 2 · 3 h left", "11:00 am"]
    try_code(page, "12mill-LANE")
    assert page.locator("#play .corner").all_inner_texts() == ["7", "10", "11"]
    page.click(".hint")
    assert page.locator(".taken").all_inner_texts() == ["Think of the glove."]
    page.locator(".question textarea").first.fill("Marsh")
    page.click("text=Gold")
    reveal(page)
    assert page.locator(".given b").all_inner_texts() == ["✓ right", "✗ wrong", "✗ wrong"]
    assert page.inner_text("#play").count("held the evidence") == 3
    out = typed(cli, SIGNAL_BOX, page.text_content("#log"))
    assert (out.count("held the evidence"), out.endswith("Points: 1 of 3")) == (3, True)


def test_the_grid_keeps_its_ticks_and_names_no_stranger(page):
    page.click("[data-tab=notebook]")
    assert "Marsh" not in page.inner_text("#aids")
    page.click(".single .tick >> nth=0")
    page.dblclick("td .tick >> nth=1")
    page.click("[data-tab=play]")
    follow(page, "go:box", "1.2")
    page.reload()
    page.click("[data-tab=notebook]")
    assert page.locator(".tick").all_inner_texts() == ["✗", "", "", "", "✓", "", ""]
    assert page.inner_text("#aids").count("Édith Marsh") == 2


def test_the_page_names_no_clue_and_carries_only_the_typefaces_it_needs():
    html = html_of(load(SIGNAL_BOX).case)
    assert not any(f'"{clue}"' in json.dumps(unsealed(html)) for clue in ("glove", "address", "bags"))
    assert ("font-family: paper-ledger" in html, "font-family: paper-letter" in html) == (True, False)
