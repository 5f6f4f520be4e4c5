"""A document's text, read into its parts."""

import pytest

from casewright.source.model.document_parts import Divider, Headline, Paragraph, Quotation, Span, Tabulation
from casewright.source.model.markdown import ambiguous_marks, losses, parse
from tests.support import BAKERY, document_words, edited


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
    [
        ("- a\n- b", ["", ""]),
        ("1) a\n1) b", ["1)", "2)"]),
        ("3. Mai\n3. Juni", ["3.", "3."]),
        ("1. a\n2. b\n4. c", ["1.", "2.", "4."]),
    ],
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


@pytest.mark.parametrize(
    "text",
    [
        "_ILL L_NE, N_",
        "Go to _he _ld mil_ now",
        "_ee me\nat t_n, _om_",
        "The word is\n_ _ _ _ _",
        "At __:__ on __/Mar/__, (__) or (__)",
        "PIN\n****",
        "PIN\n* * * *",
        "- .-. .- .. -.\n- --- / -.-- --- .-. -.-",
        "- ·− −··· STOP",
        "...\n---\n...",
        ".-\n-\n--\n-- --- --",
        "12s\n+ 3s",
    ],
)
def test_blanks_morse_and_signs_print_as_typed(text):
    assert parse(text) == (Paragraph(tuple(map(line, text.split("\n")))),)
    assert document_words(f"```\n{text}\n```") == text
    assert ambiguous_marks(text) is None


def test_underscores_around_whole_words_are_emphasis():
    (paragraph,) = parse("_Not now_, __ever__: ____ [[a_b]]")
    assert paragraph.lines == ((Span("Not now", italic=True), Span(", "), Span("ever", bold=True), Span(": ____ a_b")),)


@pytest.mark.parametrize(
    ("text", "words"), [("At the _HAPE_.", "_HAPE_"), ("Dial _41_", "_41_"), (r"\_HAPE\_ `_A_` _so_", None)]
)
def test_underscores_around_capitals_or_digits_may_be_blanks(text, words):
    assert ambiguous_marks(text) == words


@pytest.mark.parametrize(
    ("columns", "rows", "cause"),
    [(60, 3, None), (61, 1, "60 columns"), (50, 101, "5,000 cells"), (1, 10**5, "characters")],
)
def test_a_table_past_the_limits_is_refused(findings, columns, rows, cause):
    table = "\\n".join(["|a" * columns + "|", "|-" * columns + "|", *["|b|"] * rows])
    found = findings(
        edited(BAKERY, {"text: The oven door hangs open.": f'document: {{style: ledger, text: "{table}"}}'})
    )
    assert [(each["rule"], cause in each["message"]) for each in found] == [("limit-exceeded", True)] * bool(cause)
