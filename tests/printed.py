"""Reads a printed deck back, as a player would see it."""

import io
import math
import re
from dataclasses import dataclass

import pypdfium2

from casewright.workflows.loading.load import load
from casewright.workflows.print.deck import print_job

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
