"""The page never loses a game, an answer or a note."""

import json

import pytest

from tests.games.lineup.support import studio
from tests.render.player.support import PHONE, begin_and_ask_the_milkman, confirm, opened, reveal, write_page
from tests.support import BAKERY, SAMPLES, edited

KEY = "casewright:investigation:The Burnt Loaf"
# As the first release stored it. Every later one must read this very text.
FORMAT_1 = (
    '{"format":1,"edition":"0123456789ab","seed":1,"stage":"playing","moves":["06991722bc19","wait"],'
    '"answers":{},"right":{},"notes":"Red bicycle","log":"2.1 # Ask the milkman\\n"}'
)


WITH_A_GRID = edited(BAKERY, {"answer: The rival., needs: [bicycle, glove]": "finds: firebug"}) + (
    "unknowns: {firebug: {name: The firebug, options: [rival, sweep], truth: rival}}\nfacts: {glove: firebug = rival}\n"
)


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def store(page, text, key=KEY):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    page.reload()


@pytest.fixture
def revise(write, tmp_path):
    """Writes the page anew from another source, and loads it."""

    def reload(page, source):
        write_page(write(source), tmp_path)
        page.reload()

    return reload


def jot(page, note):
    page.keyboard.press("n")
    page.keyboard.type(note)
    page.keyboard.press("Escape")
    page.keyboard.press("p")


def clock_and_notes(page):
    return page.inner_text("#clock"), page.input_value("#notes")


def test_moves_notes_and_answers_survive_a_reload(bakery):
    begin_and_ask_the_milkman(bakery)
    bakery.keyboard.press("n")
    assert bakery.inner_text("#copy") == "Copy moves and answers"
    bakery.type("#notes", "1 bike")
    bakery.reload()
    assert (bakery.inner_text("#clock"), bakery.input_value("#notes")) == ("6:15", "1 bike")
    confirm(bakery, "#solve")
    bakery.fill(".question textarea", "The milkman")
    bakery.reload()
    assert bakery.input_value(".question textarea") == "The milkman"


def test_progress_from_another_version_is_reported_and_left_alone(bakery, write, tmp_path):
    begin_and_ask_the_milkman(bakery)
    before = stored(bakery)
    write_page(write(edited(BAKERY, {"card: 4": "card: 6"})), tmp_path)
    bakery.reload()
    assert "another version" in bakery.inner_text("dialog")
    assert "Ask the milkman" in bakery.inner_text("dialog pre")
    assert "Replay" not in bakery.inner_text("dialog")
    assert stored(bakery) == before
    bakery.click("dialog .primary")
    bakery.click("#begin")
    assert bakery.inner_text("#clock") == "6:00"


def test_format_1_opens_and_its_moves_keep_their_meaning_when_leads_are_reordered(bakery, write, tmp_path):
    write_page(write(edited(BAKERY, {"leads:\n": "leads:\n      - {label: Sniff, card: 6, minutes: 60}\n"})), tmp_path)
    store(bakery, FORMAT_1)
    bakery.click("text=Replay the moves that still fit (2 of 2)")
    assert (bakery.inner_text("#clock"), bakery.input_value("#notes")) == ("6:30", "Red bicycle")
    assert "2.2       # 6:00 Ask the milkman → 4" in bakery.text_content("#log")


def test_newer_or_damaged_progress_is_reported_and_left_alone(bakery):
    begin_and_ask_the_milkman(bakery)
    good = json.loads(stored(bakery))
    damaged = [{**good, "moves": ["nowhere"]}, {**good, "moves": 3}, {**good, "answers": None}, [], 5]
    for text, word in [
        ('{"format":2}', "newer"),
        ("{", "damaged"),
        *((json.dumps(each), "damaged") for each in damaged),
    ]:
        store(bakery, text)
        assert word in bakery.inner_text("dialog")
        assert stored(bakery) == text


def test_it_plays_where_nothing_can_be_saved(bakery):
    bakery.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})")
    bakery.reload()
    begin_and_ask_the_milkman(bakery)
    assert bakery.inner_text("#clock") == "6:15"
    assert "does not let the game be saved" in bakery.inner_text("#toast")


def test_the_offer_comes_back_until_a_choice_is_made(bakery, revise):
    begin_and_ask_the_milkman(bakery)
    jot(bakery, "red")
    before = stored(bakery)
    revise(bakery, edited(BAKERY, {"hangs open": "is shut"}))
    bakery.keyboard.press("Escape")
    bakery.click("#begin")
    assert stored(bakery) == before
    assert bakery.inner_text("dialog .primary") == "Replay the moves that still fit (1 of 1)"
    bakery.keyboard.press("Enter")
    assert clock_and_notes(bakery) == ("6:15", "red")


def test_a_tab_with_an_older_version_says_so_and_saves_nothing(bakery, write, tmp_path):
    begin_and_ask_the_milkman(bakery)
    newer = bakery.context.new_page()
    newer.goto(write_page(write(edited(BAKERY, {"hangs open": "is shut"})), tmp_path, "newer.html"))
    newer.click("dialog .primary")
    newer.keyboard.press("w")
    jot(newer, "flour")
    bakery.wait_for_selector("dialog:has-text('out of date')")
    bakery.keyboard.press("Escape")
    bakery.keyboard.press("w")
    assert "out of date" in bakery.inner_text("dialog[open]")
    newer.reload()
    assert clock_and_notes(newer) == ("6:30", "flour")


def test_a_tab_with_the_same_version_plays_on_from_the_other(bakery):
    begin_and_ask_the_milkman(bakery)
    other = bakery.context.new_page()
    other.goto(bakery.url)
    other.keyboard.press("w")
    bakery.wait_for_selector("#clock:has-text('6:30')")
    bakery.keyboard.press("w")
    assert json.loads(stored(bakery))["moves"][1:] == ["wait", "wait"]


@pytest.mark.parametrize(
    ("changes", "answer", "notes"),
    [({"who:": "firebug:"}, "The sweep", ""), ({"who:": "why:", "Who lit it": "Why"}, "", "Your answer: The sweep")],
    ids=["renamed", "gone"],
)
def test_an_answer_follows_its_question_or_goes_into_the_notebook(bakery, revise, changes, answer, notes):
    bakery.click("#begin")
    confirm(bakery, "#solve")
    bakery.fill(".question textarea", "The sweep")
    revise(bakery, edited(BAKERY, changes))
    assert ("kept in the notebook" in bakery.inner_text("dialog")) == bool(notes)
    bakery.click("dialog .primary")
    assert (bakery.input_value(".question textarea"), bakery.input_value("#notes")) == (answer, notes)


def test_a_game_is_offered_under_a_new_title_but_not_to_another_case(bakery, revise):
    begin_and_ask_the_milkman(bakery)
    jot(bakery, "red")
    revise(bakery, BAKERY.replace("text: ", "text: Elsewhere. ").replace("Burnt Loaf", "Cold Forge"))
    assert not bakery.is_visible("dialog")
    revise(bakery, edited(BAKERY, {"Burnt Loaf": "Black Crust"}))
    assert "under the title “The Burnt Loaf”" in bakery.inner_text("dialog")
    bakery.click("dialog .primary")
    bakery.reload()
    assert clock_and_notes(bakery) == ("6:15", "red")


def test_the_deal_stays_when_suspects_are_reordered_and_a_changed_one_is_told(browser, write, tmp_path, revise):
    cook = "  cook: {name: The Cook, props: hat}\n"
    with opened(browser, write_page(write(studio({"deal: 3": "deal: 2"})), tmp_path)) as page:
        page.click("#begin")
        dealt = set(page.locator(".suspect b").all_inner_texts())
        revise(page, studio({"deal: 3": "deal: 2", cook: "", "scenes:": cook + "scenes:"}))
        assert "deal" not in page.inner_text("dialog > p >> nth=-1")
        page.click("dialog .primary")
        assert set(page.locator(".suspect b").all_inner_texts()) == dealt
        revise(page, studio())
        assert "The deal has changed" in page.inner_text("dialog")


def test_games_of_the_first_release_open_whole(bakery, revise):
    investigation, lineup = (SAMPLES / f"stored/saved-{kind}-1.json" for kind in ("investigation", "lineup"))
    store(bakery, investigation.read_text("utf-8"))
    assert clock_and_notes(bakery) == ("6:30", "Red bicycle")
    assert "Your answer: The rival" in bakery.inner_text("#play")
    assert bakery.inner_text(".result") == "Points: 1 of 1"
    revise(bakery, edited(BAKERY, {"Burnt Loaf": "Black Crust"}))
    assert bakery.inner_text("dialog .primary") == "Replay the moves that still fit (3 of 3)"
    revise(bakery, studio())
    store(bakery, lineup.read_text("utf-8"), "casewright:lineup:The Empty Studio")
    assert not bakery.is_visible("dialog")
    assert json.loads(lineup.read_text("utf-8"))["log"].splitlines()[2] in bakery.text_content("#log")


def tick_both(page, revise):
    revise(page, WITH_A_GRID)
    begin_and_ask_the_milkman(page)
    page.click("[data-tab=notebook]")
    for box in (0, 0, 1):
        page.click(f".tick >> nth={box}")


def ticks(page):
    page.click("[data-tab=notebook]")
    return page.locator(".tick").all_inner_texts()


@pytest.mark.parametrize(
    "source",
    [
        edited(WITH_A_GRID, {"{firebug:": "{burner:", "firebug =": "burner =", "finds: firebug": "finds: burner"}),
        edited(WITH_A_GRID, {"  4: {": "  milk: {", "card: 4": "card: milk"}),
    ],
    ids=["unknown", "card"],
)
def test_ticks_outlast_a_new_id_and_are_in_the_log(bakery, revise, source):
    tick_both(bakery, revise)
    revise(bakery, source)
    bakery.click("dialog .primary")
    if bakery.is_visible("#begin"):
        bakery.click("#begin")
    assert ticks(bakery) == ["✓", "✗"]
    assert "\n# Ticks: The firebug: ✓ Rival, ✗ Sweep\n" in bakery.text_content("#log")


def test_a_tick_whose_box_is_gone_is_told_and_goes_into_the_notebook(bakery, revise):
    tick_both(bakery, revise)
    revise(bakery, edited(WITH_A_GRID, {"sweep": "miller"}))
    assert "no box in this version: 1" in bakery.inner_text("dialog")
    bakery.click("dialog .primary")
    assert (ticks(bakery), bakery.input_value("#notes")) == (["✓", ""], "The firebug: Sweep ✗")


@pytest.mark.parametrize(
    ("button", "game"), [("Replay the moves", ("6:30", "later")), ("the earlier game", ("6:15", ""))]
)
def test_a_title_that_is_put_back_offers_the_latest_game(bakery, revise, write, tmp_path, button, game):
    begin_and_ask_the_milkman(bakery)
    retitled = bakery.context.new_page()
    retitled.goto(write_page(write(edited(BAKERY, {"Burnt Loaf": "Black Crust"})), tmp_path, "retitled.html"))
    retitled.click("dialog .primary")
    retitled.keyboard.press("w")
    jot(retitled, "later")
    bakery.wait_for_selector("dialog:has-text('out of date')")
    revise(bakery, BAKERY)
    assert "under the title “The Black Crust”" in bakery.inner_text("dialog")
    bakery.click(f"dialog button:has-text('{button}')")
    bakery.reload()
    assert (bakery.is_visible("dialog"), clock_and_notes(bakery)) == (False, game)


@pytest.mark.parametrize(("is_overruled", "points"), [(False, "1 of 1"), (True, "0 of 1")])
def test_answers_are_marked_anew_unless_the_playtester_overruled_the_mark(bakery, revise, is_overruled, points):
    also = WITH_A_GRID + "cast: {rival: {also: Mr Bun}}\n"
    revise(bakery, also if is_overruled else WITH_A_GRID)
    bakery.click("#begin")
    confirm(bakery, "#solve")
    bakery.fill(".question textarea", "Mr Bun")
    reveal(bakery)
    if is_overruled:
        bakery.uncheck(".mark input")
    revise(bakery, edited(also, {"hangs open": "is shut"}))
    bakery.click("dialog .primary")
    assert bakery.inner_text(".result") == f"Points: {points}"
    assert bakery.inner_text(".given b") == ("✗ wrong" if is_overruled else "✓ right")


def finish(page):
    begin_and_ask_the_milkman(page)
    page.keyboard.type("w" * 7)
    page.fill(".question textarea", "The sweep")
    reveal(page)
    page.check(".mark input")


def test_a_finished_game_stays_finished_when_the_day_grows_longer(bakery, revise):
    finish(bakery)
    revise(bakery, edited(BAKERY, {"end: 8:00": "end: 9:00"}))
    bakery.click("text=Replay the moves that still fit (8 of 8)")
    assert bakery.inner_text(".result") == "Points: 1 of 1"
    assert "# 8:00 Solve the case\n# Who lit it?\n> The sweep\n" in bakery.text_content("#log")


def test_a_finished_game_that_is_open_again_says_so_and_keeps_its_answers(browser, write, tmp_path, revise):
    with opened(browser, write_page(write(BAKERY), tmp_path)) as page:
        page.click("#begin")
        page.keyboard.type("w1")
        confirm(page, "#solve")
        page.fill(".question textarea", "The sweep")
        revise(page, edited(BAKERY, {"until: 6:30": "until: 6:00"}))
        assert "it is open again" in page.inner_text("dialog")
        page.click("dialog .primary")
        assert clock_and_notes(page) == ("6:15", "Who lit it? The sweep")


def test_a_game_of_the_second_release_goes_on_in_other_words_but_not_in_another_case(browser, tmp_path):
    folder = SAMPLES / "stored/mechanics"
    ((key, text),) = json.loads((folder / "local-storage.json").read_text("utf-8")).items()
    saved = json.loads(text)
    with opened(browser, write_page(folder, tmp_path)) as page:
        store(page, json.dumps(saved | {"log": saved["log"].replace("# day ", "# on day ")}), key)
        assert (page.is_visible("dialog"), page.input_value("#notes")) == (False, saved["notes"])
        assert len(list(filter(None, ticks(page)))) == len(saved["ticks"]) > 0
        store(page, json.dumps(saved | {"log": saved["log"].replace(" → ", " → 9", 1)}), key)
        assert "another version" in page.inner_text("dialog")


def test_word_of_a_copy_shows_above_the_dialog(browser, write, tmp_path, revise):
    with opened(browser, write_page(write(BAKERY), tmp_path), PHONE) as page:
        begin_and_ask_the_milkman(page)
        revise(page, edited(BAKERY, {"hangs open": "is shut"}))
        page.click("dialog >> text=Copy moves and answers")
        assert page.wait_for_selector("dialog #toast").inner_text().startswith("Copied.")
