"""The page never loses a game, an answer or a note."""

import json

import pytest

from tests.games.lineup.support import studio
from tests.render.player.support import PHONE, begin_and_ask_the_milkman, confirm, opened, write_page
from tests.support import BAKERY, SAMPLES, edited

KEY = "casewright:investigation:The Burnt Loaf"
# As the first release stored it. Every later one must read this very text.
FORMAT_1 = (
    '{"format":1,"edition":"0123456789ab","seed":1,"stage":"playing","moves":["06991722bc19","wait"],'
    '"answers":{},"right":{},"notes":"Red bicycle","log":"2.1 # Ask the milkman\\n"}'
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


def test_word_of_a_copy_shows_above_the_dialog(browser, write, tmp_path, revise):
    with opened(browser, write_page(write(BAKERY), tmp_path), PHONE) as page:
        begin_and_ask_the_milkman(page)
        revise(page, edited(BAKERY, {"hangs open": "is shut"}))
        page.click("dialog >> text=Copy moves and answers")
        assert page.wait_for_selector("dialog #toast").inner_text().startswith("Copied.")
