"""For every sort of field of every model, the schema and the tool agree on seeded mutations of sound values."""

import json
import random
import re

import pytest
import yaml
from pydantic import ValidationError

from casewright.source.files import Folder
from casewright.source.limits import Unreadable
from casewright.source.model.fields import Fields, keys_of
from casewright.source.model.values import Context
from casewright.source.tree import unlocated
from casewright.source.yaml.reader import read_yaml
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import KINDS, game
from tests.workflows.converting.test_schemas import as_an_editor_reads, validator

WORDS = [
    *("9:30", "12:45 p.m.", "0:10 am", "23h59", "24:00", "7.30 Uhr", "9:30:00", "day 2 9:30", "15 min", "1h30", "+12"),
    *("0", "-3", "007", "key-2", "ключ_7", "de_AT", "#1d2b3f", "No", "Cost", "MORSE", "Dead-Lead", "C.", "12"),
]
SHAPES = [
    *("", "''", "' '", "true", "0", "1", "2", "-1", "24", "930", "12345678901", "9.30", "[]", "{}", "[[]]", "['']"),
    *("[key]", "[[3], {all: 4}]", "{any: key}", "{all: []}", "{all: a, any: b}", "{notes: a}", "{x-mine: [1]}"),
    *("{a: 1}", "{a b: 1}", "{a: -1}", "{a: }", "{9:30: 1}", "{1: a}", "{chain: 1}", "{shift: -1}", "{key: {1: 2}}"),
    *("{shift: 1, key: {A: B}}", "{key: {AB: C}}", "{card: 1, else: 2}", "{card: 1, if: a, else: 2}", "[.C]"),
]


def mutations():
    chance = random.Random(1)
    for word in WORDS:
        yield word
        for _ in range(6):
            at = chance.randrange(len(word) + 1)
            yield word[:at] + chance.choice(["", *"0169:. -h,é!"]) + word[at + chance.randrange(2) :]


def readings(written):
    """What casewright and what an editor make of a value."""
    try:
        return unlocated(read_yaml("case.yaml", f"a: {written}").get("a")), as_an_editor_reads(f"a: {written}")["a"]
    except (Unreadable, yaml.YAMLError):
        pytest.fail(f"{written} is no YAML")


VALUES = {
    written: readings(written) for written in [*SHAPES, *(json.dumps(word, ensure_ascii=False) for word in mutations())]
}


def subclasses(base):
    for each in base.__subclasses__():
        yield each
        yield from subclasses(each)


def sorts_of_field(kind):
    """One model and key for each different schema of a field."""
    root, schema = game(kind).model_type, validator(kind).schema
    models = {
        each.__name__: each for each in subclasses(Fields) if not re.search(rf"games\.(?!{kind})", each.__module__)
    }
    described = [(root, schema), *((models[name], each) for name, each in schema["$defs"].items() if name in models)]
    sorts = {}
    for model, each in described:
        for key in keys_of(model):
            field = {
                word: part for word, part in each["properties"][key].items() if word not in ("description", "default")
            }
            sorts.setdefault(json.dumps(field, sort_keys=True), (model, key, field))
    return sorts.values()


def refusals(model, key, value, folder):
    try:
        model.model_validate({key: value}, context=Context(Folder(folder, folder), RULES))
    except ValidationError as failure:
        return [error["msg"] for error in failure.errors() if error["loc"][:1] == (key,)]
    return []


def is_beyond_a_schema(written, message):
    """A number hides how it was typed, as `7.00` and `000` do, and a schema knows no folder."""
    if written == "9.30" or "outside the case's folder" in message:
        return True
    return written.isdigit() and int(written) <= 24 and re.search("is not a (time|colour)", message)


@pytest.mark.parametrize("kind", KINDS)
def test_the_schema_refuses_just_what_the_tool_refuses(kind, tmp_path):
    disagreements, outcomes = {}, set()
    for model, key, field in sorts_of_field(kind):
        fits = validator(kind).evolve(schema=field).is_valid
        for written, (ours, editors) in VALUES.items():
            messages = refusals(model, key, ours, tmp_path)
            outcomes.add(bool(messages))
            if fits(editors) == bool(messages) and not (messages and is_beyond_a_schema(written, messages[0])):
                disagreements.setdefault(f"{model.__name__}.{key}", []).append((written, messages[:1]))
    assert outcomes == {True, False}
    assert not disagreements, "\n".join(f"{name}: {len(found)} {found[:5]}" for name, found in disagreements.items())
