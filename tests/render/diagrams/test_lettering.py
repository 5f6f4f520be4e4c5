"""Text is measured and wrapped."""

import pytest

from casewright.render.diagrams import Font
from casewright.render.diagrams.lettering import TextBlock, starts_right_to_left, width, wrap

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
    block = TextBlock.wrapped([("word " * 100, FONT, "black")], 60)
    assert block.lines[-1][0].endswith("…")
    assert not block.is_whole


def test_two_lines_are_of_like_length():
    block = TextBlock.wrapped([("Walk out to the black ribs", FONT, "black")], width("Walk out to the black r", FONT))
    assert [line for line, _, _ in block.lines] == ["Walk out to", "the black ribs"]


def test_japanese_fills_its_lines_and_begins_none_with_a_closing_mark():
    assert wrap("A 探偵は来た。「鍵だ」と言う", FONT, 64) == ["A 探偵は来", "た。「鍵だ」", "と言う"]


def test_every_line_of_a_right_to_left_text_runs_that_way():
    block = TextBlock.wrapped([("שאלו את הטבחית Margaret Quince?", FONT, "black")], 70)
    labels = list(block.labels(0, 0))
    assert len(labels) > 2
    assert all(starts_right_to_left(label.text) for label in labels)
    assert block.is_right_to_left
    assert block.is_whole
