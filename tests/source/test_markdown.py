"""A document's text, read into its parts."""

import pytest

from casewright.source.documents import Divider, Headline, Paragraph, Quotation, Span, Tabulation
from casewright.source.markdown import losses, parse
from tests.support import document_words


def line(text):
    return (Span(text),)


def test_each_kind_of_part():
    assert parse("## A\nb\nc\n\n> d\n\n***\n\n| e | f |\n|:-:|--:|\n| g |\n\n    h  i") == (
        Headline(2, (line("A"),)),
        Paragraph((line("b"), line("c"))),
        Quotation((Paragraph((line("d"),)),)),
        Divider(),
        Tabulation(("center", "right"), (line("e"), line("f")), ((line("g"), ()),)),
        Paragraph((line("h  i"),), keeps_spaces=True),
    )


@pytest.mark.parametrize(
    ("text", "markers"),
    [("- a\n- b", ["", ""]), ("3) a\n3) b", ["3)", "4)"]), ("1. a\n2. b\n4. c", ["1.", "2.", "4."])],
)
def test_a_list_keeps_the_gaps_in_its_numbers(text, markers):
    assert [entry.marker for entry in parse(text)[0].entries] == markers


@pytest.mark.parametrize("marked", ["x", "「鍵」", "（열쇠）", "锁。"])
@pytest.mark.parametrize(("mark", "style"), [("*", "italic"), ("**", "bold"), ("~~", "struck")])
def test_emphasis_needs_no_spaces_between_cjk_letters(marked, mark, style):
    (paragraph,) = parse(f"前{mark}{marked}{mark}後")
    assert paragraph.lines == ((Span("前"), Span(marked, **{style: True}), Span("後")),)


@pytest.mark.parametrize(
    "text", ["<i>a</i> &lt;", "[a](b) ![c](d)", "[a]: b", "<div>\nx\n</div>", "2 * 3 * 4", "[[ ]]"]
)
def test_html_links_and_pictures_are_text(text):
    assert document_words(text) == text


def test_a_card_prints_as_its_number_which_is_never_a_mark():
    assert document_words("[[_a_]] `[[ b ]]` \\[[c]]", lambda name: f"*{name}*") == "*_a_* *b* [[c]]"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("|a|b|\n|-|-|\n|1|2|3|", 1),
        ("|a|b|\n|-|-|\n|1|2\\|3||", 0),
        ("> " * 40 + "a", 1),
        ("*" * 5000 + "a" + "*" * 5000, 0),
    ],
    ids=["cell", "bar", "deep", "stars"],
)
def test_what_commonmark_would_drop_is_named(text, count):
    assert len(list(losses(text))) == count
    assert parse(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [("~~~ MENU\nSoup\n~~~", "MENU\nSoup"), ("```Come at once\n```", "Come at once"), ("```text\nSoup\n```", "Soup")],
)
def test_words_beside_a_fence_are_kept(text, words):
    assert document_words(text) == words


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n"])
def test_a_long_row_is_found_with_any_line_end(end):
    ((message, _),) = losses(end.join(["Bill", "", "|a|", "|-|", "|1|2|"]))
    assert "|1|2|" in message
