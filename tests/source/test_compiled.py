"""A compiled case answers as its source does."""

import json

import pytest

from casewright.games.investigation.machine import graph
from casewright.workspace.catalogue import RULES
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
        ({'"casewright_compiled": 2': '"casewright_compiled": 3'}, "upgrade"),
        ({'"numbers"': '"numbrs"'}, "damaged"),
        ({'"target": "card:6"': '"target": "card:4"'}, "graph has been edited"),
        ({'"graph": {': '"graph": {{'}, "not valid JSON"),
    ],
)
def test_a_newer_or_damaged_one_is_refused(cli, compiled, changes, words):
    path = compiled(BAKERY)
    path.write_text(edited(path.read_text("utf-8"), changes), "utf-8")
    run = cli("check", path)
    assert (run.code, words in run.out) == (1, True)


@pytest.mark.parametrize("name", ["investigation-1", "lineup-1", "mechanics-2"])
def test_a_stored_one_opens_and_compiles_again_to_all_that_its_graph_held(cli, compiled, name):
    """These files must never be regenerated."""
    path = SAMPLES / f"stored/{name}.json"
    assert cli("check", path, "--strict").code == 0
    then, now = (json.loads(each.read_bytes()) for each in (path, compiled(path)))
    assert (now["casewright_compiled"], now["numbers"]) == (2, then["numbers"])
    for part in ("nodes", "edges"):
        lost = [old for old in then["graph"][part] if not any(new | old == new for new in now["graph"][part])]
        assert lost == []


@pytest.mark.parametrize("name", ["investigation-1", "mechanics-2"])
def test_a_change_to_the_graph_leaves_a_stored_one_sound(cli, monkeypatch, name):
    path = SAMPLES / f"stored/{name}.json"
    before, add_cards = answers(cli, path), graph._Builder.add_cards
    monkeypatch.setattr(graph._Builder, "add_cards", lambda it: (add_cards(it), it.graph.add_node("x", type="new")))
    assert answers(cli, path) == before


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: data.pop("numbers"), "at /, 'numbers' is a required property"),
        (lambda data: data["graph"]["edges"][0].update(role=7), "at /graph/edges/0/role, 7 is not of type 'string'"),
        (lambda data: data["positions"]["values"].update({"/title": [0, 0, 1, 1]}), "at /positions/values//title/1"),
    ],
)
def test_layout_1_is_held_to_its_schema(cli, write, damage, words):
    data = json.loads((SAMPLES / "stored/investigation-1.json").read_bytes())
    damage(data)
    run = cli("check", write(json.dumps(data), "old.json"), "--format", "json")
    assert (run.code, words in run.json["cases"][0]["findings"][0]["message"]) == (1, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_opens_as_a_shell_may_save_it(cli, compiled, encoding):
    path = compiled(BAKERY)
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert cli("check", path, "--strict").code == 0


def test_edges_carry_what_the_mechanics_add(compiled):
    edges = json.loads(compiled(SAMPLES / "signal-box.yaml").read_bytes())["graph"]["edges"]
    assert {edge["role"] for edge in edges} >= {"travel", "adds", "sets", "if"}
    assert {key for edge in edges for key in edge} == {"source", "target", "role", "spaces", "delay", "by"}
