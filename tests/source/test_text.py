"""The marks in printed text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.source.text import escape, paragraphs, plain, references, reflow

marked_text = st.text("*\\[] a.\n", max_size=20)


def tagged(text):
    (runs,) = paragraphs(text, {"safe": "30"}.get)
    return "".join(f"<{'b' * run.bold}{'i' * run.italic}>{run.text}" for run in runs)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a *b* c", "<>a <i>b<> c"),
        ("**a** and ***b***", "<b>a<> and <bi>b"),
        ("**a *b* c**", "<b>a <bi>b<b> c"),
        ("*a **b** c*", "<i>a <bi>b<i> c"),
        ("*“Stop!”* she said", "<i>“Stop!”<> she said"),
        ("2 * 3 * 4", "<>2 * 3 * 4"),
        ("a lone *star", "<>a lone *star"),
        ("f*** off", "<>f*** off"),
        (r"\*a\* C:\new \\", "<>*a* C:\\new \\"),
        (r"see *[[ safe ]]*, not \[[safe]] or [[ ]]", "<>see <i>30<>, not [[safe]] or [[ ]]"),
        ("#read($x$) <b> _a_", "<>#read($x$) <b> _a_"),
    ],
)
def test_marks(text, expected):
    assert tagged(text) == expected


def test_references_leave_out_escaped_ones():
    assert references(r"[[7]], \[[8]] and [[ the safe ]]") == ["7", "the safe"]


def test_in_a_block_only_a_blank_line_starts_a_paragraph():
    assert reflow("One\nline.\n \n\nTwo.\n") == "One line.\nTwo."


@settings(max_examples=300)
@given(marked_text)
def test_escaped_text_prints_as_it_is(text):
    assert plain(escape(text)) == "\n".join(line.strip() for line in text.split("\n") if line.strip())
    assert references(escape(text)) == []


@settings(max_examples=300)
@given(marked_text)
def test_marks_never_swallow_a_word(text):
    assert plain(text).count("a") == text.count("a")
