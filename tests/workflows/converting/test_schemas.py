"""The schemas accept all that casewright accepts or writes, and still refuse slips."""

import json
import re
from functools import cache

import pytest
import yaml
from jsonschema import Draft202012Validator

from casewright.workflows.schemas import all_schemas, schema_text
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import KINDS
from tests.support import BAKERY, LOW_WATER, ROOT, edited

STARTERS = {kind: (ROOT / f"src/casewright/games/{kind}/starter.yaml").read_text("utf-8") for kind in KINDS}
CORE_SCHEMA = {
    r"null|Null|NULL|~|": lambda text: None,
    r"true|True|TRUE|false|False|FALSE": lambda text: text.lower() == "true",
    r"[-+]?[0-9]+": int,
    r"0o[0-7]+|0x[0-9a-fA-F]+": lambda text: int(text, 0),
    r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?": float,
    r"(?s:.*)": str,
}


def as_an_editor_reads(text):
    """YAML 1.2, in which `7:30` and `no` are text."""

    def value(node):
        if isinstance(node, yaml.MappingNode):
            return {key.value: value(part) for key, part in node.value}
        if isinstance(node, yaml.SequenceNode):
            return list(map(value, node.value))
        if node.style:
            return node.value
        return next(read(node.value) for pattern, read in CORE_SCHEMA.items() if re.fullmatch(pattern, node.value))

    return value(yaml.compose(text, yaml.CBaseLoader))


@cache
def validator(name):
    return Draft202012Validator(json.loads(schema_text(name)))


def faults(name, data):
    return [f"{error.json_path}: {error.message[:200]}" for error in validator(name).iter_errors(data)]


def test_each_is_a_json_schema(cli, tmp_path):
    assert cli("schema", "-o", tmp_path).code == 0
    assert {path.name for path in tmp_path.iterdir()} == set(all_schemas())
    for path in tmp_path.iterdir():
        Draft202012Validator.check_schema(json.loads(path.read_text("utf-8")))


@pytest.mark.parametrize("path", sorted(ROOT.glob("cases/**/*.yaml")), ids=lambda path: path.parent.name + path.stem)
def test_our_cases_and_their_parts_fit(path):
    assert not faults("case" if path.name == "case.yaml" else "included", as_an_editor_reads(path.read_text("utf-8")))


def test_each_rule_s_example_fits_unless_it_is_invalid():
    examples = {name: rule.example for name, rule in RULES.items() if not rule.invalidates}
    assert not {name: found for name, text in examples.items() if (found := faults("case", as_an_editor_reads(text)))}


@pytest.mark.parametrize(
    "changes",
    [
        {"draw: 2": "drow: 2"},
        {"title: The Burnt Loaf\n": ""},
        {"kind: investigation": "kind: lineup"},
        {"kind: investigation": "kind: quiz"},
        {"minutes: 15": "minutes: [15]"},
        {"cards:": "x-cards:"},
        {"finale: 9": "ignore: dead-led"},
    ],
)
def test_slips_do_not_fit(changes):
    assert not faults("case", as_an_editor_reads(BAKERY))
    assert faults("case", as_an_editor_reads(edited(BAKERY, changes)))


@pytest.mark.parametrize(("kind", "subject"), [("investigation", "card:6"), ("lineup", "suspect:star")])
def test_real_output_fits_and_may_grow(cli, write, tmp_path, kind, subject):
    sound = write(STARTERS[kind], "sound.yaml")
    broken = write(STARTERS[kind].replace("end: 10:30", "end: 9:45").replace("budget: 6", "budget: 1"), "broken.yaml")
    invalid = write(STARTERS[kind] + "slip: 1\n", "invalid.yaml")
    commands = [
        *((f"solve-{kind}", "solve", case) for case in (sound, broken, invalid)),
        (f"solve-{kind}", "solve", sound, "--timeout", "0"),
        (f"explain-{kind}", "explain", sound, subject),
        (f"balance-{kind}", "balance", sound),
        *(("check", "check", case, "--notes", "--repairs") for case in (sound, broken, invalid)),
        *(("diff", "diff", sound, case) for case in (broken, invalid)),
    ]
    outputs = [(name, cli(*command, "--format", "json").json) for name, *command in commands]
    cli("compile", LOW_WATER if kind == "investigation" else sound, "-o", tmp_path / "compiled.json")
    cli("check", broken, "--baseline", tmp_path / "baseline.json", "--update-baseline")
    outputs += [(name, json.loads((tmp_path / f"{name}.json").read_text("utf-8"))) for name in ("compiled", "baseline")]
    for name, output in outputs:
        assert not faults(name, output), name
        assert faults(name, {}), name
        assert '"additionalProperties": false' not in schema_text(name)
    assert not faults("case", dict(outputs)["compiled"]["source"])
