"""The sheets of cards, measured in the PDF."""

import io
import itertools
import json
from dataclasses import replace
from pathlib import Path

import pdfplumber
import pytest

from casewright.render.deck import Leaf
from casewright.render.deck.blocks import marked
from casewright.render.deck.printer import DeckPrinter
from tests.printed import MM, glyphs_by_card, job_of, letters, page_texts, squashed, text_of

TRIMS = {"poker": (63.5, 88.9), "bridge": (57.15, 88.9), "tarot": (69.85, 120.65), "mini": (44.45, 63.5)}
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# A letter on each front tells which it is. Seven cards leave every sheet part-filled.
FRONTS = dict(zip("1234567", "ÅÆÇÐÑØÞ", strict=True))
SEVEN = "format: 1\nkind: investigation\ntitle: Seven\ncards:\n" + "".join(
    f"  {number}: {{text: {letter}}}\n" for number, letter in FRONTS.items()
)


def cuts(pdf, index):
    """Where the crop marks say to cut: the x of upright marks, and the y of level ones."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        page = document.pages[index]
        marks = [line for line in page.lines if abs((line["width"] + line["height"]) * MM - 3) < 0.01]
        xs = sorted({round(line["x0"] * MM, 2) for line in marks if line["height"] > line["width"]})
        ys = sorted({round(line["top"] * MM, 2) for line in marks if line["width"] > line["height"]})
        return xs, ys, (page.width * MM, page.height * MM)


def cell_of(x, y, xs, ys):
    assert xs[0] < x < xs[-1]
    assert ys[0] < y < ys[-1]
    return sum(cut < x for cut in xs), sum(cut < y for cut in ys)


@pytest.mark.parametrize(("size", "paper"), list(itertools.product(TRIMS, PAPERS)))
def test_crop_marks_give_cards_of_the_right_size(write, size, paper):
    xs, ys, sheet = cuts(job_of(write(SEVEN), "1-7", size=size, paper=paper).pdf(), 0)
    assert sheet == pytest.approx(PAPERS[paper], abs=0.05)
    for edges, trim, length in zip((xs, ys), TRIMS[size], sheet, strict=True):
        assert len(edges) > 2
        assert [b - a for a, b in itertools.pairwise(edges)] == pytest.approx([trim] * (len(edges) - 1), abs=0.05)
        assert edges[0] > 6.2
        assert edges[-1] < length - 6.2


@pytest.mark.parametrize("layout", ["duplex-long", "duplex-short", "fold"])
@pytest.mark.parametrize(("size", "paper"), [("poker", "a4"), ("tarot", "letter"), ("mini", "letter")])
def test_each_back_lies_behind_its_own_front(write, layout, size, paper):
    pdf = job_of(write(SEVEN), "1-7", size=size, paper=paper, layout=layout).pdf()
    sides, matched = 1 if layout == "fold" else 2, []
    for page in range(0, len(page_texts(pdf)), sides):
        xs, ys, (width, height) = cuts(pdf, page)
        fronts = {cell_of(it.x, it.y, xs, ys): it for it in letters(pdf, page) if it.text in FRONTS.values()}
        for back in letters(pdf, page + sides - 1):
            if back.text in FRONTS and back.height > 3.9:
                x, y = (back.x, height - back.y) if layout == "duplex-short" else (width - back.x, back.y)
                front = fronts[cell_of(x, y, xs, ys)]
                assert front.text == FRONTS[back.text]
                # Both sides must have their heads at the same edge of the card.
                assert (front.turn + back.turn) % 360 == (180 if layout == "duplex-short" else 0)
                matched.append(back.text)
    assert sorted(matched) == sorted(FRONTS)


@pytest.mark.parametrize("intro", ["Short.", "A long way in. " * 500])
def test_in_duplex_the_cards_and_the_warning_each_start_a_leaf(write, intro):
    source = f"{SEVEN}intro: {intro}\nsolution: The butler.\ntimeline: {{start: 9:00, end: 10:00}}\n"
    pages = page_texts(job_of(write(source)).pdf())
    first = {word: next(at for at, text in enumerate(pages) if word in text) for word in ("Timeline", "Å", "butler")}
    assert [index % 2 for index in first.values()] == [0, 0, 1]
    assert "Do not look" in " ".join(pages[first["butler"] - 1].split())


def test_fronts_only_prints_no_backs_and_no_blank_pages(write):
    rules, cards = page_texts(job_of(write(SEVEN), layout="fronts").pdf())
    assert "How to play" in rules
    assert all(letter in cards for letter in FRONTS.values())


def test_the_ruler_is_five_centimetres_long(write):
    with pdfplumber.open(io.BytesIO(job_of(write(SEVEN), "1").pdf())) as document:
        lengths = [line["width"] * MM for line in document.pages[0].lines if line["top"] * MM > 285]
    assert max(lengths) == pytest.approx(50, abs=0.01)


def test_a_long_timeline_goes_on_over_several_boards(write):
    source = SEVEN + "timeline: {start: 0:00, end: 10:00, step: 5}\n"
    boards = [text for text in page_texts(job_of(write(source), layout="fronts").pdf()) if "Timeline" in text]
    times = [word for text in boards for word in text.split() if ":" in word]
    assert len(boards) == 3
    assert sorted(times) == sorted(f"{minute // 60}:{minute % 60:02}" for minute in range(0, 601, 5))


@pytest.mark.parametrize("name", ["investigation", "lineup"])
def test_a_stored_case_prints_the_words_that_its_release_printed_on_each_card(name):
    stored = Path(__file__).parents[2] / "samples" / "stored"
    printed = json.loads((stored / "printed-words.json").read_text("utf-8"))[name]
    pdf = job_of(stored / name, printed["cards"], size="poker", paper="a4", layout="duplex-long").pdf()
    assert [list(map(text_of, glyphs_by_card(pdf, page))) for page in (0, 1)] == printed["pages"]


def test_a_game_can_add_pages_of_its_own_before_and_after_the_cards(write):
    source = '#import "sheets.typ": *\n#let draw(heading, content) = banner(heading) + prose(content, page-width)'
    template = write(source, "own.typ")
    deck = job_of(write(SEVEN), layout="fronts").printer.deck
    first, last = (Leaf(heading, template, marked("#1 *clue*", ("intro",))) for heading in ("Before", "After"))
    pages = list(map(squashed, page_texts(DeckPrinter(replace(deck, sheets=(first,), sealed=(last,))).pdf())))
    assert (len(pages), pages[0], pages[2]) == (3, "BeforeSeven#1clue", "AfterSeven#1clue")
