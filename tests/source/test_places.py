"""Findings that point inside a value, and helps that carry their suggestion."""

import pickle

import pytest

from casewright.findings.wording import did_you_mean
from casewright.source.model.source import Names
from casewright.source.tree import locate
from casewright.source.yaml.reader import read_yaml
from casewright.workspace.workspace import Workspace


@pytest.mark.parametrize(
    "written",
    [
        "key and alarm",
        "&anchor !!str key and alarm # alarm",
        "key\n   and\n   alarm",
        "'it''s  and alarm'",
        '" k\\x65y\\tand \\"x\\" \\\n   alarm"',
        '"\\u00e9\\u0020\\\\ 𝄞 alarm"',
        "| # an alarm\n\n  key and\n    alarm\n",
        ">-\r\n  key\r\n  and alarm\r\n",
    ],
)
def test_a_part_of_a_value_has_its_own_line_and_column(written):
    root = read_yaml("case.yaml", f"# alarm\nneeds: {written}\n")
    start = root.text_of("needs").strip().index("alarm")
    place = locate(root, ("needs",), within=(start, 5))
    before = written.removesuffix(" # alarm").rpartition("alarm")[0]
    assert place.line == 2 + before.count("\n")
    assert place.column == len(f"needs: {before}".rpartition("\n")[2]) + 1
    assert place.width == 5


def test_what_is_missing_at_the_end_is_shown_just_after_it():
    place = locate(read_yaml("case.yaml", "needs: 'key and'"), ("needs",), within=(7, 1))
    assert place.column == 16


def test_a_finding_carries_the_edit_that_it_suggests(write):
    case = "{format: 1, kind: investigation, title: T, cards: {1: {txet: A, draw: celar}, cellar: }}"
    workspace = Workspace(write(case))
    findings = pickle.loads(pickle.dumps(workspace.findings))
    workspace.edit(*(edit for finding in findings for fix in finding.fixes for edit in fix.edits))
    assert workspace.file(workspace.path).text == case.replace("txet", "text").replace("celar", "cellar")


@pytest.mark.parametrize(
    ("typed", "known", "meant", "is_sure"),
    [
        ("celar", ["cellar", "collar-stud"], "cellar", True),
        ("Kitchne", ["kitten", "kitchen"], "kitchen", True),
        ("cat", ["cap", "car"], "cap", False),
        ("clue-13", ["clue-12"], "clue-12", False),
        ("the-pantry", ["pantry"], "pantry", False),
    ],
)
def test_a_suggestion_is_sure_only_if_it_is_close_and_has_no_rival(typed, known, meant, is_sure):
    help = did_you_mean(typed, known, "")
    assert (help.meant, help.is_sure) == (meant, is_sure)


def test_suggestions_stop_before_they_cost_much():
    names = Names("card", (f"a-room-in-the-west-wing-{number}" for number in range(5000)))
    helps = [names.did_you_mean(f"a-room-in-the-wets-wing-{number}", "none") for number in range(5000)]
    assert str(helps[7]) == "Did you mean `a-room-in-the-west-wing-7`?"
    assert helps.count("none") > 4900
