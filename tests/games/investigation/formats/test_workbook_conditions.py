import pytest

from casewright.games.investigation.formats.workbook.cells import CONDITION
from casewright.source.model.values import Refused


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("key", "key"),
        ("key,", ["key"]),
        ("key, 7", ["key", "7"]),
        ("key and (7 or or-else)", {"all": ["key", {"any": ["7", "or-else"]}]}),
        ("errand or (valve, sunk)", {"any": ["errand", ["valve", "sunk"]]}),
        ("yaml: {any: [key]}", {"any": ["key"]}),
        ("yaml: [and, key]", ["and", "key"]),
        ("key and (stress >= 3)", "key and (stress >= 3)"),
        ("key & stress >= 3", {"all": ["key", "stress >= 3"]}),
        ("at least 2 of (a, b, c), not d", ["at least 2 of (a, b, c)", "not d"]),
        ("(if a then b and c) | (d, not e)", {"any": ["if a then b and c", ["d", "not e"]]}),
        ("key and then", {"all": ["key", "then"]}),
    ],
)
def test_a_condition_is_written_as_it_is_read(text, condition):
    assert CONDITION.read(text) == condition
    assert CONDITION.write(condition) == text


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("a\nb", ["a", "b"]),
        ("a,\nb\n", ["a", "b"]),
        ("a\nOR\nb", {"any": ["a", "b"]}),
        ("a, b and c", {"all": ["a", "b", "c"]}),
        ("(a|b)&7.0", {"all": [{"any": ["a", "b"]}, "7"]}),
        ("not\nknot", ["not", "knot"]),
        ("7+12", {"all": ["7", "12"]}),
        ("{any: [a, b]}", {"any": ["a", "b"]}),
    ],
)
def test_other_ways_to_type_one(text, condition):
    assert CONDITION.read(text) == condition


@pytest.mark.parametrize(
    "text", ["a and b or c", "a, b or c", "a or", "or a", "(a", "a)", "()", "a (b)", "if a then b, c and d"]
)
def test_what_has_no_one_meaning_is_refused(text):
    with pytest.raises(Refused):
        CONDITION.read(text)
