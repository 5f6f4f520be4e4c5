"""`casewright deck`."""

import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.printed import page_texts
from tests.support import BAKERY, edited

BROKEN = edited(BAKERY, {"card: 4,": "card: 44,"})


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "deck.pdf"


@pytest.mark.parametrize("source", [BROKEN, edited(BAKERY, {"  9: {": "  9: {image: lost.png, "})])
def test_errors_stop_the_print_but_not_a_draft_which_marks_every_sheet(cli, write, pdf, source):
    refused = cli("deck", write(source), "-o", pdf)
    assert (refused.code, pdf.exists()) == (1, False)
    assert "--draft" in refused.err
    assert cli("deck", write(source), "-o", pdf, "--draft").code == 0
    assert all("DRAFT" in page for page in page_texts(pdf.read_bytes()))


def test_an_invalid_case_has_no_draft(cli, write, pdf):
    assert (cli("deck", write(BAKERY + "colour: red\n"), "-o", pdf, "--draft").code, pdf.exists()) == (1, False)


def test_flags_outrank_the_print_key(cli, write, pdf):
    path = write(BAKERY + "print: {layout: Fold, size: tarot}\n")
    cli("deck", path, "-o", pdf, "--layout", "fronts")
    printed = "".join(page_texts(pdf.read_bytes()))
    assert "2/2 · fronts" in printed
    assert "DRAFT" not in printed


def test_cards_reprints_just_those(cli, write, pdf):
    cli("deck", write(BAKERY), "-o", pdf, "--cards", "1, 5-8")
    fronts, _ = page_texts(pdf.read_bytes())
    shown = [word for word in ("Smoke", "oven", "bicycle", "glove", "brass", "firebug") if word in fronts]
    assert shown == ["Smoke", "glove", "brass"]


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("deck.pdf", ["--cards", "3"], "no card “3”"),
        ("deck.pdf", ["--cards", "8-1"], "lower number first"),
        ("deck.pdf", ["--cards", ","], "names no card"),
        ("deck.png", [], "--vendor"),
        ("deck.pdf", ["--vendor", "gamecrafter"], "folder"),
    ],
)
def test_a_bad_request_names_its_cause(cli, write, tmp_path, name, flags, cause):
    run = cli("deck", write(BAKERY), "-o", tmp_path / name, *flags)
    assert (run.code, (tmp_path / name).exists()) == (2, False)
    assert cause in run.err


def test_an_unquoted_colour_gets_a_hint(cli, write, pdf):
    run = cli("deck", write(BAKERY + "print:\n  palette:\n    main: #123456\n"), "-o", pdf)
    assert run.code == 1
    assert "starts a comment" in run.err


@pytest.mark.parametrize(
    ("vendor", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("makeplayingcards", "bridge", (747, 1122)),
        ("makeplayingcards", "mini", (597, 822)),
    ],
)
def test_a_vendor_gets_each_face_at_its_size_with_bleed(cli, write, tmp_path, vendor, size, pixels):
    source = "format: 1\nkind: investigation\ntitle: T\ncards: {1: {text: One.}}\n"
    cli("deck", write(source), "-o", tmp_path / "faces", "--vendor", vendor, "--size", size)
    back, front, sheets = sorted((tmp_path / "faces").iterdir())
    assert [file.name for file in (back, front, sheets)] == ["001-back.png", "001-front.png", "sheets.pdf"]
    for face in map(Image.open, (front, back)):
        assert face.size == pixels
        assert face.getpixel((0, 0)) == face.getpixel((45, 200)) == face.getpixel((pixels[0] - 1, pixels[1] - 1))


def test_the_bytes_depend_on_neither_system_fonts_nor_clock_nor_folder(cli, write, tmp_path, pdf):
    path, nothing = write(BAKERY), write("<fontconfig/>", "bare/fonts.conf")
    cli("deck", path, "-o", pdf)
    bare = {**os.environ, "FONTCONFIG_FILE": str(nothing), "TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-m", "casewright", "deck", "../case.yaml", "-o", "other.pdf"]
    subprocess.run(command, cwd=nothing.parent, env=bare, check=True, capture_output=True)
    assert (tmp_path / "bare/other.pdf").read_bytes() == pdf.read_bytes()
