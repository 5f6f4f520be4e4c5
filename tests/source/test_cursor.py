import json

import pytest
import yaml

from casewright.source.tree import Scalar, unlocated, walk
from casewright.source.yaml.cursor import cursor_at
from casewright.source.yaml.reader import read_yaml
from tests.support import FIRST_CASE, SAMPLES


def as_json(text):
    return json.dumps(unlocated(read_yaml("case.yaml", text)), indent="\t", ensure_ascii=False)


def with_level_lists(text):
    return yaml.safe_dump(json.loads(as_json(text)), allow_unicode=True, width=60).replace("\n", "\r\n")


@pytest.mark.parametrize("written", [str, as_json, with_level_lists])
@pytest.mark.parametrize("path", [FIRST_CASE / "case.yaml", SAMPLES / "every-field.yaml"], ids=lambda path: path.name)
def test_the_end_of_each_value_has_the_keys_that_the_reader_gives_it(path, written):
    text = written(path.read_text("utf-8"))
    values = [
        (trail, node) for trail, node in walk(read_yaml("case.yaml", text)) if isinstance(node, Scalar) and node.text
    ]
    assert len(values) > 50
    for trail, node in values:
        cursor = cursor_at(text, len(text[: node.end].rstrip()) - 1)
        assert [step for step in cursor.trail if isinstance(step, str)] == [
            each for each in trail if isinstance(each, str)
        ]


@pytest.mark.parametrize(
    ("text", "trail", "typed", "may_be_key"),
    [
        ("a:\n- b: 1\n- b: 2\n- b: 3\n  c", ("a", 2), "c", True),
        ("a: [\nb:\n  - ", ("b", 0), "", True),
        ("a: {b: 1,\n    c: [x, 'it''s ", ("a", "c", 1), "it's ", False),
        ("a: |\n  One.\n\n  # Two [[", ("a",), "# Two [[", False),
        ("a: &x 1\nb: {<<: *x, c", ("b",), "c", True),
        ('{"a": {"b', ("a",), "b", True),
    ],
)
def test_what_is_half_typed(text, trail, typed, may_be_key):
    cursor = cursor_at(text, len(text))
    assert (cursor.trail, cursor.typed, cursor.may_be_key) == (trail, typed, may_be_key)
