import pytest
from hypothesis import given
from hypothesis import strategies as st

from casewright.games.investigation.syntax.expressions import (
    Comparison,
    Implication,
    Negation,
    Series,
    Tally,
    Unparsable,
    Word,
    leaves,
)
from casewright.games.investigation.syntax.grammar import parse


def shape(tree):
    match tree:
        case Word(text):
            return text
        case Comparison(left, sign, right, shift):
            return f"<{left.text}{sign}{right.text}{f'{shift:+}' if shift else ''}>"
        case Negation(part):
            return f"not({shape(part)})"
        case Implication(premise, conclusion):
            return f"if({shape(premise)},{shape(conclusion)})"
        case Series(joint, parts):
            return f"{joint}({','.join(map(shape, parts))})"
        case Tally(limit, number, parts):
            return f"{limit} {number}({','.join(map(shape, parts))})"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" not ", "not"),
        ("day", "day"),
        ("NOT a AND b", "and(not(a),b)"),
        ("not a = b or c", "or(not(<a=b>),c)"),
        ("(a and b) or c", "or(and(a,b),c)"),
        ("If a and b Then c or d", "if(and(a,b),or(c,d))"),
        ("if a then if b then c", "if(a,if(b,c))"),
        ("At  Least 2 of (a, not b,c and d)", "at least 2(a,not(b),and(c,d))"),
        ("exactly 0 of(a) or at most 1 of (b)", "or(exactly 0(a),at most 1(b))"),
        ("at and exactly and of", "and(at,exactly,of)"),
        ("not ≥ 2 and if≠or", "and(<not>=2>,<if!=or>)"),
        ("time≤day 2 4:30 p.m. and key", "and(<time<=day 2 4:30 p.m.>,key)"),
        ("time < 9h30 or time > 21.15 Uhr", "or(<time<9h30>,<time>21.15 Uhr>)"),
        ("time < 9:00 and 9 and amy", "and(<time<9:00>,9,amy)"),
        ("ключ-2 and\u00a0cafe\u0301 and हिंदी", "and(ключ-2,cafe\u0301,हिंदी)"),
        ("a.b = a.c+1", "<a.b=a.c+1>"),
        ("a = b - 1", "<a=b-1>"),
        ("a = b -2", "<a=b-2>"),
        ("a + 1 < b", "<a<b-1>"),
    ],
)
def test_reads(text, expected):
    assert shape(parse(text)) == expected


@pytest.mark.parametrize(
    ("text", "marked", "words"),
    [
        ("a and b or c", "or", "brackets"),
        ("poison, debt", "poison, debt", "[poison, debt]"),
        ("old key", "old key", "old-key"),
        ("not a, b", ",", "in place of the comma"),
        ("a and", "and", "Expected a name"),
        ("a and or b", "or", "Expected a name"),
        ("(a or b", "b", "Expected `)`"),
        ("a or b)", ")", "never opened"),
        ("if a b", "b", "`then`"),
        ("at least two of (a, b)", "two", "a number"),
        ("at least 2 of (a", "a", "in quotes"),
        ("a == b", "==", "Write `=`"),
        ("a && b", "&", "Write `and`"),
        ("room.cook and b", "and", "a sign"),
        ("a = b + c", "c", "a number"),
        ("a = b = c", "=", "`and`, `or` or the end"),
    ],
)
def test_a_slip_is_marked_and_says_what_was_expected(text, marked, words):
    with pytest.raises(Unparsable) as caught:
        parse(text)
    slip = caught.value
    start, width = slip.within
    assert text[start : start + width] == marked
    assert words in f"{slip.message} {slip.help}"


@pytest.mark.parametrize("piece", ["(", "not ", "if ", "if a then ", "exactly 1 of (", "a and "])
def test_depth_and_length_are_bounded(piece):
    with pytest.raises(Unparsable, match="over"):
        parse(piece * (200 if piece != "a and " else 20_000) + "a")


PIECES = [
    *"()+-,.:=<≠!& 7é",
    " and ",
    " or ",
    "not ",
    "if ",
    " then ",
    "at least 2 of (",
    "a.b",
    "day 2 ",
    "9:00",
    "pm",
]


@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=12).map("".join))
def test_any_text_gives_words_in_their_places_or_a_slip_within_it(text):
    try:
        found = [(leaf,) if isinstance(leaf, Word) else (leaf.left, leaf.right) for leaf in leaves(parse(text))]
        is_in_place = all(text.startswith(word.text, word.start) for words in found for word in words)
    except Unparsable as slip:
        is_in_place = 0 <= slip.within[0] <= sum(slip.within) <= max(len(text), 1)
    assert is_in_place
