"""Text is measured and wrapped."""

import pytest

from casewright.render.diagrams import Font
from casewright.render.diagrams.lettering import Block, width, wrap

FONT = Font(10)


def test_letters_have_their_own_widths():
    assert width("ЖЖЖ", FONT) > 2 * width("iii", FONT) > 0
    assert width("a b", FONT) > width("ab", FONT)
    assert width("Wreck", Font(10, bold=True)) > width("Wreck", FONT)
    assert width("探偵", FONT) >= 20


@pytest.mark.parametrize("text", ["Ask the old harbourmaster", "x" * 30, "chapel-silent-and-more", "探偵" * 8])
def test_wrapping_fits_and_loses_nothing(text):
    lines = wrap(text, FONT, 60)
    assert all(width(line, FONT) <= 60 for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_text_that_is_cut_says_so():
    block = Block.wrapped([("word " * 100, FONT, "black")], 60)
    assert block.lines[-1][0].endswith("…")
    assert not block.is_whole


def test_two_lines_are_of_like_length():
    block = Block.wrapped([("Walk out to the black ribs", FONT, "black")], width("Walk out to the black r", FONT))
    assert [line for line, _, _ in block.lines] == ["Walk out to", "the black ribs"]
