"""What the page does for every game: secrecy, text and pictures."""

import base64
import json
import re
import shutil
import subprocess

import pytest
from PIL import Image

from casewright.workspace.loading import load
from tests.games.lineup.support import studio
from tests.render.player.support import (
    PHONE,
    begin_and_ask_the_milkman,
    confirm,
    fits_its_width,
    html_of,
    opened,
    reveal,
    unsealed,
    write_page,
)
from tests.support import BAKERY, ROOT, SAMPLES, edited

MARKUP = "</script><img src=x onerror=window.ran=1><!-- {{ 7*7 }} &amp; " + "W" * 80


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
    reveal(bakery)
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
        reveal(page)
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


def test_a_drawing_travels_without_its_hidden_layers_and_metadata(write):
    hidden = '<metadata>C:/drafts/oven.svg</metadata><g style="display:none"><text>The sweep lied</text></g>'
    write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{hidden}<circle r="4"/></svg>', "oven.svg")
    html = html_of(load(write(edited(BAKERY, {"2:\n": "2:\n    image: oven.svg\n"}))).case)
    drawing = base64.b64decode(re.search(r"svg\+xml;base64,([\w+/=]+)", html)[1]).decode()
    assert [word for word in ("circle", "sweep", "drafts") if word in drawing] == ["circle"]


@pytest.mark.parametrize(("language", "direction"), [("ar-EG", "rtl"), ("yi", "rtl"), ("sv", "ltr")])
def test_the_page_runs_in_the_direction_of_its_language(write, language, direction):
    html = html_of(load(write(BAKERY + f"language: {language}\n")).case)
    assert f'<html lang="{language}" dir="{direction}">' in html


@pytest.mark.parametrize("source", [BAKERY, studio()], ids=["investigation", "lineup"])
def test_every_word_that_the_scripts_say_is_in_the_page(write, source):
    html = html_of(load(write(source)).case)
    scripts = b"".join(map(base64.b64decode, re.findall(r'text/javascript;base64,([^"]+)', html))).decode()
    said = set(re.findall(r'\b(?:say|arrow|paragraphs|meter)\("([\w.-]+)"', scripts))
    missing = said - unsealed(html)["words"].keys()
    assert len(said) > 40
    assert missing == set()


@pytest.mark.skipif(not (ROOT / "node_modules").is_dir(), reason="`npm ci` has not been run")
def test_the_data_of_a_page_has_the_type_that_its_scripts_declare(tmp_path):
    """TypeScript refuses a literal with a field that is missing, unknown or of another type."""
    program = [f"import type {{ Case }} from {json.dumps(str(ROOT / 'src/casewright/render/player/game.js'))};"]
    for number, source in enumerate([*sorted((ROOT / "cases").iterdir()), SAMPLES / "signal-box.yaml"]):
        case = load(source).case
        declared = json.dumps(str(case.player().folder / "data.js"))
        data = json.dumps(unsealed(html_of(case)), indent=0)
        program.append(f"export const case{number}: Case<import({declared}).Game> = {data};")
    (tmp_path / "pages.ts").write_text("\n".join(program), "utf-8")
    command = [shutil.which("node"), ROOT / "node_modules/typescript/bin/tsc", "--noEmit", "--skipLibCheck", "pages.ts"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (run.stdout, run.returncode) == ("", 0)


def test_a_documents_text_stays_text(browser, write, tmp_path):
    text = json.dumps(f"# {MARKUP}\n\n- {MARKUP}\n\n| a |\n|---|\n| ~~{MARKUP}~~ |")
    source = edited(BAKERY, {"2:\n": f"2:\n    document: {{style: ledger, text: {text}}}\n"})
    with opened(browser, write_page(write(source), tmp_path)) as page:
        page.click("#begin")
        for part in ("h3", "li", "td s"):
            assert "</script><img src=x onerror=window.ran=1>" in page.text_content(f"#play .paper {part}")
        assert page.evaluate("[window.ran, document.images.length]") == [None, 0]
