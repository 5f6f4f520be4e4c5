"""Both players carry every mechanic, the documents and the deduction."""

import json

import pytest

from casewright.workspace.loading import load
from tests.render.player.support import (
    PHONE,
    confirm,
    fits_its_width,
    html_of,
    opened,
    reveal,
    typed,
    unsealed,
    write_page,
)
from tests.support import BAKERY, SAMPLES, edited

SIGNAL_BOX = SAMPLES / "signal-box.yaml"


def test_the_terminal_tells_of_days_places_tokens_and_cards_on_their_way(cli):
    out = typed(cli, SIGNAL_BOX, "1.1\n1.2\n2.1\n2.2\ngo:box\nw w w\nw\n")
    for told in (
        "Day 1 of 2 · 11:00 am · 3 h left · Goods yard · Favours 1 · doubt 0",
        "[2] Witness The porter says “one question”.",
        "Card 5 is on its way.",
        "Card 5: day 1 1:00 pm",
        "Climb the ladder → 6: only at Signal box · until 1:00 pm · 30 min.",
        "Ask about the guard → 4: you have made your choice on this card · 30 min.",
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


def test_a_code_is_hidden_until_it_is_known_and_may_end_play(cli):
    out = typed(cli, SIGNAL_BOX, "code 12 Mill Lane\ngo:box 1.2\ncast\ncode 13 mill lane\ncode 12, MILL-lane\n")
    before, _, after = out.partition("> go:box")
    assert before.count("Nothing comes of that") == after.count("Nothing comes of that") == 1
    assert "→ 7" not in out
    assert ("Marsh" in before, "Marsh" in after) == (False, True)
    assert "│ Who Hours │ --------- ----- │ ~~Guard~~ 8 │ │ • Clerk of <b>12 Mill Lane</b>" in after
    assert "The investigation is over. [10] Finale Name the robber. Question 1" in after


def test_the_terminal_gives_hints_one_at_a_time_and_marks_the_answers(cli):
    out = typed(cli, SIGNAL_BOX, "solve\nhint\nMarsh\nvan, engine\n2\n")
    assert ("Think of the glove." in out, "Read 5." in out) == (True, False)
    assert "Your answer: Letters ✓ right" in out
    assert out.endswith("Points: 2 of 3")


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
    assert page.inner_text("#status").split("\n") == ["Day 2 of 2 · 3 h left", "11:00 am"]
    try_code(page, "12mill-LANE")
    assert page.locator("#play .corner").all_inner_texts() == ["7", "10"]
    page.click(".hint")
    assert page.locator(".taken").all_inner_texts() == ["Think of the glove."]
    page.locator(".question textarea").first.fill("Marsh")
    page.click("text=Gold")
    reveal(page)
    assert page.locator(".given b").all_inner_texts() == ["✓ right", "✗ wrong", "✗ wrong"]
    assert page.inner_text("#play").count("held the evidence") == 3
    out = typed(cli, SIGNAL_BOX, page.text_content("#log"))
    assert (out.count("held the evidence"), out.endswith("Points: 1 of 3")) == (3, True)


def test_the_ending_is_read_only_once_the_answers_are_given(page, cli):
    before, _, after = typed(cli, SIGNAL_BOX, "solve\nMarsh\n\n1\n").partition("Your answer: 1")
    assert ("Name the robber" in before, "never found" in before, "never found" in after) == (True, False, True)
    confirm(page, "#solve")
    page.click("[data-tab=cards]")
    assert page.locator("#held .corner").all_inner_texts() == ["10", "2", "1"]
    assert not any(told in page.text_content("main") for told in ("never found", "➜12"))
    page.click("[data-tab=play]")
    reveal(page)
    assert "never found" in page.inner_text("#play .card >> nth=0")
    page.click("[data-tab=cards]")
    assert ("never found" in page.inner_text("#held"), "➜12" in page.text_content("#held")) == (True, True)


def test_a_shut_lead_shows_its_deadline_as_well_as_what_shuts_it(page):
    assert page.inner_text('#play [data-move="1.2"] small') == "only at Signal box · until 1:00 pm"


def test_the_reply_to_a_wrong_code_is_not_under_the_bottom_bar(page):
    page.fill("#code", "13 Mill Lane")
    page.evaluate("scrollBy(0, window.code.getBoundingClientRect().bottom - window.tabs.offsetTop)")
    page.evaluate("document.querySelector('.try').requestSubmit()")
    reply = page.locator(".try .aside").bounding_box()
    assert 0 < reply["y"] < reply["y"] + reply["height"] <= page.locator("#tabs").bounding_box()["y"]


def test_a_long_wait_is_undone_and_redone_as_one_move(page):
    follow(page, "1.1")
    page.click("#wait-long")
    page.reload()
    clocks = [page.inner_text("#clock")]
    for key in "uurruwwu":
        page.keyboard.press(key)
        clocks.append(page.inner_text("#clock"))
    assert " ".join(clock[:-3] for clock in clocks) == "1:00 11:30 11:00 11:30 1:00 11:30 12:00 12:30 12:00"


def test_a_journey_says_where_it_leads_on_to_by_the_quickest_way(browser, cli, write, tmp_path):
    places = "places: {a: {travel: {b: 15, d: 90}}, b: {travel: {c: 30}}, c: {travel: {d: 15}}, d: }\nfinale:"
    case = write(edited(BAKERY, {"finale:": places}))
    onward = ["on to C: 45 min in all", "on to D: 1 h in all"]
    assert f"go:b B (15 min · {' · '.join(onward)}) go:d D (90 min)" in typed(cli, case, "")
    with opened(browser, write_page(case, tmp_path)) as page:
        page.click("#begin")
        assert page.locator('[data-move="go:b"] .onward').all_inner_texts() == onward


def test_the_rules_tell_of_just_the_mechanics_that_the_case_has(page, cli, write):
    told = ("2 days", "Journeys", "Favours, doubt", "a code", "out of the game", "a while to come", "only so many")
    page.click("#show-help")
    for rules in (page.inner_text("dialog"), typed(cli, SIGNAL_BOX, "help\n").partition("> help")[2]):
        assert [words for words in told if words not in rules] == []
    assert not any(words in typed(cli, write(BAKERY), "help\n") for words in told)


def test_the_cast_list_keeps_people_and_things_apart(browser, cli, write, tmp_path):
    case = write(edited(SIGNAL_BOX.read_text("utf-8"), {"cast:\n": "cast:\n  van: {name: The mail van}\n"}))
    assert "Who is who Robber: The driver · Guard Post: Engine · The mail van" in typed(cli, case, "")
    with opened(browser, write_page(case, tmp_path)) as page:
        page.click("#begin")
        page.click("[data-tab=notebook]")
        assert page.locator(".group").all_text_contents() == ["RobberThe driver · Guard", "PostEngine · The mail van"]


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
