"""`casewright deck`."""

import os
import subprocess
import sys

import pytest
from PIL import Image

from casewright.workflows import printing as deck
from casewright.workspace.loading import load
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


def test_a_case_that_does_not_parse_has_no_draft(cli, write, pdf):
    assert (cli("deck", write(BAKERY + "colour: [\n"), "-o", pdf, "--draft").code, pdf.exists()) == (1, False)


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
    back, front, _contents, sheets = sorted((tmp_path / "faces").iterdir())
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


ORCHARD = """\
format: 1
kind: investigation
title: Windfall
start: gate
cards:
  gate: {text: The trees are bare., draw: [press, loft]}
  press: {text: Pips.}
  loft: {text: Crates.}
questions:
  who: {ask: "Who?", answer: Ida., needs: loft}
"""


def with_cards(*names):
    return edited(ORCHARD, {"{text: Pips.}": f"{{draw: [{', '.join(names)}]}}" + "".join(f"\n  {n}:" for n in names)})


def test_a_reprint_needs_locked_numbers_and_a_draft_does_not(cli, write, pdf):
    path = write(ORCHARD)
    refused = cli("deck", path, "-o", pdf, "--cards", "loft")
    assert (refused.code, "casewright number" in refused.err, pdf.exists()) == (2, True, False)
    assert cli("deck", path, "-o", pdf, "--cards", "loft", "--draft").code == 0
    assert not path.with_suffix(".lock").exists()


@pytest.mark.parametrize("job", ["deck -o a.pdf", "build -o out"])
def test_the_first_print_locks_its_numbers(cli, write, tmp_path, monkeypatch, job):
    monkeypatch.chdir(tmp_path)
    path = write(with_cards("well", "barn"))
    printed = load(path).case.numbers
    assert "case.lock" in cli(*job.split(), path).err
    cli("number", write(with_cards("well", "barn", "hive", "pump", "ditch")))
    assert printed.items() <= load(path).case.numbers.items()


@pytest.mark.parametrize("job", ["deck -o out/a.pdf --cards well", "build -o out"])
def test_a_new_card_keeps_the_number_that_it_was_printed_with(cli, write, tmp_path, monkeypatch, job):
    monkeypatch.chdir(tmp_path)
    cli("number", write(ORCHARD))
    assert cli(*job.split(), write(with_cards("well"))).code == 0
    assert load(write(with_cards("well", "barn", "hive", "pump", "ditch"))).case.numbers["well"] == 4


def test_no_reprint_once_a_locked_number_has_moved(cli, write, pdf):
    cli("number", write(ORCHARD))
    refused = cli("deck", write(with_cards("2")), "-o", pdf, "--cards", "2")
    assert (refused.code, "was locked as number 2" in refused.err, pdf.exists()) == (2, True, False)


def test_the_faces_of_a_cut_card_go_unless_someone_has_worked_on_them(cli, write, tmp_path, monkeypatch):
    monkeypatch.setattr(deck, "_VENDOR_DPI", 30)
    folder = tmp_path / "faces"
    job = ("-o", folder, "--vendor", "makeplayingcards")
    cli("deck", write(with_cards("70", "80")), *job)
    Image.new("L", (2, 2)).save(folder / "box-front.png")
    assert cli("deck", write(with_cards("70")), *job).code == 0
    assert sorted(path.name for path in folder.glob("*[x8]*-*")) == ["box-front.png"]
    assert round(Image.open(folder / "070-back.png").info["dpi"][0]) == 30

    Image.open(folder / "070-front.png").rotate(180).save(folder / "070-front.png")
    refused = cli("deck", write(ORCHARD), *job)
    assert (refused.code, "070-front.png" in refused.err, len(list(folder.glob("070-*")))) == (2, True, 2)
    assert cli("deck", write(ORCHARD), *job, "--force").code == 0
    assert [path.name for path in folder.glob("070-*")] == ["070-front.png"]


@pytest.mark.parametrize("job", ["deck -o out.pdf", "export -o out.json", "export -o out.xlsx", "build -o ."])
def test_words_that_a_hash_cuts_off_are_not_printed(cli, write, tmp_path, monkeypatch, job):
    monkeypatch.chdir(tmp_path)
    run = cli(*job.split(), write(edited(ORCHARD, {"{text: Crates.}": "\n    text: Crate #9 is empty."})))
    assert (run.code, "cut-text" in run.out + run.err) == (1, True)
    assert [*tmp_path.glob("out*"), *tmp_path.glob("*.pdf")] == []


def test_a_deck_with_codes_is_not_printed_without_its_backs(cli, write, pdf):
    path = write(
        edited(ORCHARD, {"draw: [press, loft]": "draw: press, leads: {code: 77, requires: press, card: loft}"})
    )
    refused = cli("deck", path, "-o", pdf, "--layout", "fronts")
    assert (refused.code, "backs" in refused.err, pdf.exists()) == (2, True, False)
    assert cli("deck", path, "-o", pdf, "--layout", "fronts", "--draft").code == 0
