from hypothesis import given
from hypothesis import strategies as st

from casewright.source.tree import Block, unlocated
from casewright.source.yaml.reader import read_yaml
from casewright.source.yaml.writer import write_flow, write_yaml

PIECES = [*" \n\t\r\x85\u2028\ufeff\x00#:-'\"\\[]{},*&!|>%?é🔑", "null", "~", "---", "...", "7:30", "07", "word " * 20]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
VALUES = st.recursive(
    st.none() | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=1),
    max_leaves=6,
)


@given(VALUES, VALUES, VALUES)
def test_any_data_reads_back_the_same(first, second, third):
    data = {"notes": first, "cards": {"1": {"text": second}, "2": {"notes": third}}, "x-last": first}
    assert unlocated(read_yaml("case.yaml", write_yaml(data))) == data


@given(VALUES)
def test_a_flow_value_is_one_line_that_reads_back_the_same(value):
    line = write_flow(value)
    assert "\n" not in line
    assert unlocated(read_yaml("cell.json", line)) == value


def test_a_case_is_laid_out_as_a_designer_would():
    lead = {"label": "Ask: why?", "until": "9:00", "card": 2, "requires": {"any": ["key", "7"]}}
    cards = {1: {"text": "Smoke.\nFire.", "leads": [lead]}, 2: {"text": Block("One\nparagraph.\n")}, 3: None}
    assert write_yaml({"format": 1, "version": "1.0", "cards": cards, "bonus": True}) == (
        "format: 1\nversion: '1.0'\n\n"
        "cards:\n  1:\n    text: >-\n      Smoke.\n\n      Fire.\n"
        "    leads:\n      - label: 'Ask: why?'\n        until: 9:00\n        card: 2\n"
        "        requires:\n          any: [key, 7]\n\n"
        "  2:\n    text: |\n      One\n      paragraph.\n\n"
        "  3:\n\n"
        "bonus: true\n"
    )
