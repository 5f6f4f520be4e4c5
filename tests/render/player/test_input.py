"""The page works by keyboard and by thumb."""

from tests.games.lineup.support import FINAL_CUT
from tests.render.player.support import PHONE, begin_and_ask_the_milkman, confirm, opened, write_page
from tests.support import BAKERY, edited


def double_tap(page, selector):
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    # The taps carry their own times, so that a busy computer does not part them.
    session, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for start in (now, now + 0.2):
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point], "timestamp": start})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": start + 0.05})


def test_moves_are_made_undone_and_redone_by_key(bakery):
    bakery.keyboard.press("Tab")
    bakery.keyboard.press("Enter")
    clocks = []
    for key in "1wuuurrruuwr":
        bakery.keyboard.press(key)
        clocks.append(bakery.inner_text("#clock").removeprefix("6:"))
    assert " ".join(clocks) == "15 30 15 00 00 15 30 30 15 00 15 15"


def test_what_is_typed_after_n_is_a_note(bakery):
    begin_and_ask_the_milkman(bakery)
    bakery.keyboard.type("nsaw u 2")
    assert (bakery.input_value("#notes"), bakery.inner_text("#clock")) == ("saw u 2", "6:15")


def test_every_open_lead_has_a_key(browser, write, tmp_path):
    leads = ", ".join(f"{{label: Door, card: {card}}}" for card in range(2, 34))
    cards = "".join(f"  {card}:\n" for card in range(2, 34))
    source = f"format: 1\nkind: investigation\ntitle: T\ncards:\n  1: {{leads: [{leads}]}}\n{cards}"
    with opened(browser, write_page(write(source), tmp_path)) as page:
        page.click("#begin")
        assert len(set(page.locator(".lead kbd").all_inner_texts())) == 32
        for key, card in (("0", "11"), ("a", "12"), ("Shift+A", "31")):
            page.keyboard.press(key)
            assert page.inner_text("#play .corner") == card
            page.keyboard.press("u")


def test_a_double_click_is_one_move(bakery):
    bakery.click("#begin")
    bakery.click("#wait")
    bakery.dblclick("#wait")
    assert bakery.inner_text("#clock") == "6:30"


def test_a_double_tap_undoes_or_redoes_one_move(browser, write, tmp_path):
    with opened(browser, write_page(write(BAKERY), tmp_path), PHONE) as page:
        page.click("#begin")
        page.keyboard.type("wwwwuu")
        double_tap(page, "#undo")
        assert page.inner_text("#clock") == "6:15"
        double_tap(page, "#redo")
        assert page.inner_text("#clock") == "6:30"


def test_a_double_tap_is_one_move_and_never_answers_a_dialog(browser, write, tmp_path):
    with opened(browser, write_page(write(BAKERY), tmp_path), PHONE) as page:
        page.click("#begin")
        page.click("#wait")
        double_tap(page, "#wait")
        assert page.inner_text("#clock") == "6:30"
        page.goto(write_page(FINAL_CUT, tmp_path))
        page.click("#begin")
        for tile in ('[data-scene="1"]', ".suspect >> nth=7", ".suspect >> nth=10"):
            double_tap(page, tile)
            page.wait_for_selector("dialog[open]")
            page.keyboard.press("Escape")
        assert page.is_disabled("#undo")


def test_the_arrows_choose_a_cell_at_once_and_go_where_they_point(browser, tmp_path):
    with opened(browser, write_page(FINAL_CUT, tmp_path)) as page:
        page.click("#begin")
        page.keyboard.press("1")
        cells = []
        for arrow in ("Down", "Right", "Up", "Up", "Left"):
            page.keyboard.press(f"Arrow{arrow}")
            cells.append(page.input_value(".cell :checked"))
        assert cells == ["A2", "B2", "B1", "B1", "A1"]
        page.keyboard.press("Enter")
        page.keyboard.press("0")
        page.keyboard.press("Enter")
        assert [line.split()[0] for line in page.text_content("#log").splitlines()[-2:]] == ["1", "10"]


def test_back_returns_to_the_play(bakery):
    begin_and_ask_the_milkman(bakery)
    bakery.keyboard.press("c")
    bakery.click("[data-tab=notebook]")
    bakery.go_back()
    bakery.wait_for_selector("#play")
    assert bakery.inner_text("#clock") == "6:15"


def test_a_search_with_plain_quotes_finds_typeset_ones(browser, write, tmp_path):
    with opened(browser, write_page(write(edited(BAKERY, {"oven door": "chef’s “café”"})), tmp_path)) as page:
        page.click("#begin")
        page.keyboard.press("c")
        page.fill("#search", """CHEF'S "cafe\"""")
        assert page.locator("#held .corner").all_inner_texts() == ["2"]


def test_what_cannot_be_undone_is_not_advised_and_a_look_at_the_questions_is_logged(bakery):
    begin_and_ask_the_milkman(bakery)
    confirm(bakery, "#solve")
    bakery.click("#reveal")
    assert bakery.inner_text("dialog .primary") == "Not yet"
    for key in ("Enter", "u", "u", "w"):
        bakery.keyboard.press(key)
    assert bakery.text_content("#log").endswith("# 6:15 Saw the questions, then played on\n")
