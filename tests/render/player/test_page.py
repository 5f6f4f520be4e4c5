"""What the page does for every game: secrecy, text, pictures and saved progress."""

import json

import pytest
from PIL import Image

from casewright.workflows.loading.load import load
from tests.games.lineup.support import studio
from tests.render.player.support import PHONE, confirm, fits_its_width, html_of, opened, unsealed, write_page
from tests.support import BAKERY, edited

MARKUP = "</script><img src=x onerror=window.ran=1><!-- {{ 7*7 }} &amp; " + "W" * 80
KEY = "casewright:investigation:The Burnt Loaf"
# As the first release stored it. Every later one must read this very text.
FORMAT_1 = (
    '{"format":1,"edition":"0123456789ab","seed":1,"stage":"playing","moves":["06991722bc19","wait"],'
    '"answers":{},"right":{},"notes":"Red bicycle","log":"2.1 # Ask the milkman\\n"}'
)


@pytest.fixture
def bakery(browser, write, tmp_path):
    with opened(browser, write_page(write(BAKERY), tmp_path)) as page:
        yield page


def begin_and_ask_the_milkman(page):
    page.click("#begin")
    page.click('[data-move="2.1"]')


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def store(page, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.reload()


def test_the_source_spoils_nothing_and_holds_no_clue_name_or_note(write):
    source = BAKERY.replace("token}", "zebra}").replace("token,", "zebra,").replace("who:", "yak:")
    source = edited(source, {"2:\n": "2:\n    notes: quagga\n", "  4: {": "  okapi: {", "card: 4": "card: okapi"})
    html = html_of(load(write(source + "solution: It was the rival.\n")).case)
    case = json.dumps(unsealed(html))
    assert "It was the rival." in case
    assert not any(spoiler in html for spoiler in ("rival", "bicycle"))
    assert not any(name in html + case for name in ("zebra", "quagga", "okapi", '"yak"'))


def test_the_solution_is_not_on_the_page_until_it_is_asked_for(bakery):
    begin_and_ask_the_milkman(bakery)
    confirm(bakery, "#solve")
    assert "Who lit it?" in bakery.inner_text("#play")
    assert "The rival." not in bakery.content()
    confirm(bakery, "#reveal")
    assert "The rival." in bakery.inner_text("#play")
    assert bakery.is_disabled("#undo")


def test_an_investigations_text_stays_text(browser, write, tmp_path):
    text = json.dumps(MARKUP)
    places = ("The Burnt Loaf", "The oven door hangs open.", "Open the flour store", '"Who lit it?"', "The rival.")
    source = edited(BAKERY, dict.fromkeys(places, text)) + f"intro: {text}\nsolution: {text}\nratings: {{0: {text}}}\n"
    with opened(browser, write_page(write(source), tmp_path), PHONE) as page:

        def times_shown():
            assert fits_its_width(page)
            return page.text_content("#play").count(MARKUP)

        assert (page.title(), times_shown()) == (MARKUP, 2)
        page.click("#begin")
        assert times_shown() == 2
        confirm(page, "#solve")
        page.fill(".question textarea", MARKUP)
        confirm(page, "#reveal")
        assert times_shown() == 5
        assert page.evaluate("[window.ran, document.images.length]") == [None, 0]


def test_a_lineups_text_stays_text(browser, write, tmp_path):
    text = json.dumps(MARKUP)
    source = studio({"The Cook": text, "Dawn": text, "hat: ,": f"hat: {{name: {text}}},", "deal: 3": "deal: 4"})
    with opened(browser, write_page(write(source), tmp_path), PHONE) as page:
        page.click("#begin")
        page.click('[data-scene="1"]')
        assert page.text_content("dialog").count(MARKUP) == 3
        assert fits_its_width(page)
        assert page.evaluate("window.ran") is None


def test_pictures_travel_in_the_page_and_a_damaged_one_is_named(browser, cli, write, tmp_path):
    Image.new("RGB", (3000, 1500), "teal").save(tmp_path / "oven.jpg")
    write("not a picture", "smoke.png")
    case = write(edited(BAKERY, {"2:\n": "2:\n    image: oven.jpg\n", "draw: 2": "draw: 2, image: smoke.png"}))
    run = cli("play", case, "-o", tmp_path / "out/game.html")
    assert (run.code, "smoke.png is left out" in run.err) == (0, True)
    with opened(browser, (tmp_path / "out/game.html").as_uri()) as page:
        page.click("#begin")
        assert page.evaluate("Promise.all([...document.images].map(i => i.decode().then(() => i.naturalWidth)))") == [
            1000
        ]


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


def test_it_plays_by_keyboard(bakery):
    bakery.keyboard.press("Tab")
    bakery.keyboard.press("Enter")
    clocks = []
    for key in "1wuuu":
        bakery.keyboard.press(key)
        clocks.append(bakery.inner_text("#clock"))
    assert clocks == ["6:15", "6:30", "6:15", "6:00", "6:00"]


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
