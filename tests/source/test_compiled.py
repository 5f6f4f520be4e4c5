"""A compiled case answers as its source does."""

import json

import pytest

from casewright.findings.catalogue import RULES
from tests.support import BAKERY, FIRST_CASE, LOW_WATER, ROOT, SAMPLES, edited

FAULTY = edited(
    BAKERY, {"requires: token": "requires: tokn", "hangs open.": "is #2.", "draw: 2": "draw: 2, x-art: [a]"}
)


@pytest.fixture
def compiled(cli, write, tmp_path):
    def compile_to(source, name="out/case.json"):
        assert cli("compile", write(source) if isinstance(source, str) else source, "-o", tmp_path / name).code == 0
        return tmp_path / name

    return compile_to


def answers(cli, path):
    (case,) = cli("check", path, "--format", "json", "--notes", "--repairs").json["cases"]
    return case["verdict"], case["findings"], cli("solve", path, "--format", "json").json


@pytest.mark.parametrize("source", [FAULTY, FIRST_CASE, LOW_WATER, ROOT / "cases/final-cut"], ids=range(4))
def test_check_and_solve_answer_the_same(cli, write, compiled, source):
    path = write(source) if isinstance(source, str) else source
    assert answers(cli, compiled(path)) == answers(cli, path)


@pytest.mark.parametrize(
    "source",
    [edited(BAKERY, {"The oven door hangs open.": "#2 is open."}), RULES["no-camera"].example],
    ids=["a blank", "a single value for a list"],
)
def test_canonical_form_neither_loses_nor_moves_a_finding(cli, write, compiled, source):
    _, findings, _ = answers(cli, write(source))
    assert findings
    assert answers(cli, compiled(source))[1] == findings


def test_compiling_a_compiled_case_changes_nothing(compiled):
    first = compiled(FAULTY)
    assert compiled(first, "out/again.json").read_text("utf-8") == first.read_text("utf-8")


def test_it_holds_the_typed_graph_and_what_is_never_printed(compiled):
    data = json.loads(compiled(edited(BAKERY, {"draw: 2": "draw: 2, x-art: [a], image: art/1.png"})).read_bytes())
    assert {node["type"] for node in data["graph"]["nodes"]} == {"card", "lead", "event", "clue", "question", "all"}
    assert {"source": "clue:token", "target": "lead:2.2", "role": "requires"} in data["graph"]["edges"]
    assert (data["source"]["cards"]["1"]["x-art"], data["source"]["cards"]["1"]["image"]) == (["a"], "../art/1.png")


def test_it_survives_being_sorted_and_reindented(cli, compiled):
    path = compiled(BAKERY)
    path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True, indent=8))
    assert cli("check", path, "--strict").code == 0


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({'"casewright_compiled": 1': '"casewright_compiled": 2'}, "upgrade"),
        ({'"numbers"': '"numbrs"'}, "damaged"),
        ({'"target": "card:6"': '"target": "card:4"'}, "does not match"),
        ({'"graph": {': '"graph": {{'}, "not valid JSON"),
    ],
)
def test_a_newer_or_damaged_one_is_refused(cli, compiled, changes, words):
    path = compiled(BAKERY)
    path.write_text(edited(path.read_text("utf-8"), changes), "utf-8")
    run = cli("check", path)
    assert (run.code, words in run.out) == (1, True)


@pytest.mark.parametrize("name", ["investigation", "lineup"])
def test_version_1_still_opens(cli, name):
    """These files were written by the first release, and must never be regenerated."""
    assert cli("check", SAMPLES / f"stored/{name}-1.json", "--strict").code == 0
