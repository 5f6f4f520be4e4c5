"""The saved object and the pictures that Tabletop Simulator gets."""

import io
import json
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

from casewright.render import tabletop
from casewright.render.deck.printer import DeckPrinter
from casewright.workspace.loading import load
from tests.support import BAKERY, edited

LINEUP = """\
format: 1
kind: lineup
title: Cut
props: {hat: {}, key: {}}
set: {rows: hat, columns: key}
deal: 2
film: 1
suspects:
  diva: {name: The Diva, props: hat}
  agent: {name: The Agent, props: key}
scenes:
  1: {title: The Scream, shot: C}
"""


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    """Sheets of 2 by 2 cards, so that a small deck needs several."""
    for name, value in {"_CARD_DPI": 40, "_PAGE_DPI": 20, "_MOST_PIXELS": 290}.items():
        monkeypatch.setattr(tabletop, name, value)


@pytest.fixture
def export(cli, write, tmp_path):
    def objects(source):
        assert cli("export", write(source), "-o", tmp_path / "on the table/game.json").code == 0
        return json.loads((tmp_path / "on the table/game.json").read_bytes())["ObjectStates"]

    return objects


def picture(url):
    return Image.open(io.BytesIO(Path(url2pathname(urlparse(url).path)).read_bytes()))


def cut_out(sheets, card_id, side):
    """One side of a card, found as the game finds it."""
    sheet, slot = sheets[str(card_id // 100)], card_id % 100
    whole = picture(sheet[side])
    assert (whole.mode, whole.width % sheet["NumWidth"], whole.height % sheet["NumHeight"]) == ("RGB", 0, 0)
    width, height = whole.width // sheet["NumWidth"], whole.height // sheet["NumHeight"]
    row, column = divmod(slot, sheet["NumWidth"])
    return whole.crop((column * width, row * height, (column + 1) * width, (row + 1) * height)).tobytes()


def test_an_investigation_lies_face_down_in_order_with_each_card_in_its_slot(export, tmp_path):
    deck, *others = export(BAKERY)
    assert (deck["Name"], deck["Transform"]["rotZ"]) == ("DeckCustom", 180)
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["1", "2", "4", "6", "8", "9"]
    assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"] == [100, 101, 102, 103, 200, 201]
    assert all(sheet["UniqueBack"] and sheet["BackIsHidden"] for sheet in deck["CustomDeck"].values())
    printed = DeckPrinter(load(tmp_path).case.deck()).card_pictures(40)
    for card_id, card in zip(deck["DeckIDs"], printed, strict=True):
        for side, png in (("FaceURL", card.front), ("BackURL", card.back)):
            assert cut_out(deck["CustomDeck"], card_id, side) == Image.open(io.BytesIO(png)).convert("RGB").tobytes()

    answers, bag, pawn, *pages = others
    assert answers["Nickname"] == "Your answers"
    assert (bag["Name"], pawn["Name"]) == ("Bag", "PlayerPawn")
    urls = [page["CustomImage"]["ImageURL"] for page in (*bag["ContainedObjects"], *pages)]
    assert [url.rpartition("/")[2] for url in urls] == ["solution-1.png", "board-1.png", "rules-1.png"]
    assert len({picture(url).tobytes() for url in urls}) == 3
    assert len({(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in (deck, *others)}) == 6


def test_a_line_up_has_a_pile_of_each_kind_and_a_lone_card_is_no_deck(export):
    piles = {each["Nickname"]: each for each in export(LINEUP) if "CustomDeck" in each}
    assert {name: pile["Name"] for name, pile in piles.items()} == {
        "Cut: suspects": "DeckCustom",
        "The Scream": "Card",
        "Check Alibi": "Card",
        "Cut: props": "DeckCustom",
    }
    numbers = [number for pile in piles.values() for number in pile["CustomDeck"]]
    assert len(set(numbers)) == len(numbers)
    sheets = [sheet for pile in piles.values() for sheet in pile["CustomDeck"].values()]
    assert all(2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7 for sheet in sheets)


def test_a_compiled_case_is_not_replaced_by_its_own_export(cli, write, tmp_path):
    compiled = tmp_path / "case.json"
    cli("compile", write(BAKERY), "-o", compiled)
    before = compiled.read_bytes()
    assert cli("export", compiled, "-o", compiled).code == 2
    assert (compiled.read_bytes(), (tmp_path / "case-pictures").exists()) == (before, False)


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"  9: {": "  9: {title: 火事, "}, "missing-glyph"),
        ({"  9: {": "  9: {image: lost.png, "}, "missing-image"),
        ({"card: 4,": "card: 44,"}, "dangling-reference"),
    ],
)
def test_a_case_that_deck_refuses_is_exported_only_as_a_draft(cli, write, tmp_path, changes, rule):
    path, saved = write(edited(BAKERY, changes)), tmp_path / "game.json"
    refused = cli("export", path, "-o", saved)
    assert (refused.code, rule in refused.err, list(tmp_path.glob("game*"))) == (1, True, [])
    assert (cli("export", path, "-o", saved, "--draft").code, saved.exists()) == (0, True)


def test_the_pictures_of_an_earlier_export_go(export, tmp_path):
    export(BAKERY)
    folder = tmp_path / "on the table/game-pictures"
    Image.new("L", (2, 2)).save(folder / "cloth.png")
    assert (folder / "solution-1.png").exists()
    named = json.dumps(export(LINEUP))
    assert [path.name for path in folder.iterdir() if path.name not in named] == ["cloth.png"]
