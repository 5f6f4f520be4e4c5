"""Reads a printed deck back, as a player would see it."""

import io
import json
import math
import re
from dataclasses import dataclass

import pdfplumber
import pypdfium2

from casewright.workflows.printing import print_job
from casewright.workspace.loading import load

MM = 25.4 / 72


def job_of(path, cards=None, **settings):
    loaded = load(path)
    assert loaded.case, loaded.findings
    return print_job(loaded.case, settings, cards)


def squashed(text):
    """Text without the spaces and hyphens that depend on where lines break."""
    return re.sub(r"[\s\-\xad\u200b\x02\ufffe]", "", text)


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(io.BytesIO(pdf))]


@dataclass(frozen=True)
class Letter:
    text: str
    x: float
    y: float
    """Of its centre, in millimetres from the top left."""
    height: float
    turn: int
    """Degrees clockwise, from 0 to 359."""


def letters(pdf, index):
    page = pypdfium2.PdfDocument(io.BytesIO(pdf))[index]
    text, found = page.get_textpage(), []
    for at in range(text.count_chars()):
        character = chr(pypdfium2.raw.FPDFText_GetUnicode(text, at))
        left, bottom, right, top = text.get_charbox(at)
        turn = round(math.degrees(pypdfium2.raw.FPDFText_GetCharAngle(text, at))) % 360
        x, y = (left + right) / 2 * MM, (page.get_height() - (top + bottom) / 2) * MM
        if not character.isspace():
            found.append(Letter(character, x, y, (top - bottom) * MM, turn))
    return found


def case_with(write, cards, **more):
    """An investigation of these cards, numbered from 1."""
    source = {"format": 1, "kind": "investigation", "title": "Proofs", "cards": dict(enumerate(cards, 1)), **more}
    return write(json.dumps(source, ensure_ascii=False, indent=1))


def glyphs_by_card(pdf, page=0):
    """pdfplumber's characters on each of the nine poker cards of an A4 page, with `x` and `y` in the card's own mm."""
    left, top = (210 - 3 * 63.5) / 2, (297 - 3 * 88.9) / 2
    cards = [[] for _ in range(9)]
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        height = document.pages[page].height
        for glyph in document.pages[page].chars:
            column, x = divmod((glyph["x0"] + glyph["x1"]) / 2 * MM - left, 63.5)
            row, y = divmod((height - glyph["matrix"][5]) * MM - top, 88.9)
            if 0 <= column < 3 and 0 <= row < 3 and glyph["text"].strip():
                cards[int(row) * 3 + int(column)].append({**glyph, "x": x, "y": y})
    return cards


def text_of(glyphs):
    return squashed("".join(glyph["text"] for glyph in glyphs))
