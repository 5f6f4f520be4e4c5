"""JSON Schemas of all that casewright reads and writes, made from the models."""

from collections.abc import Callable
from functools import partial
from itertools import product
from pkgutil import resolve_name
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from casewright.findings.formats.json import dumps
from casewright.source.model.schema import Schema, any_case
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import KINDS, game

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_REPLIES = ("solve", "explain", "balance")
_OUTPUTS = {
    "compiled": "casewright.source.compiled:CompiledCase",
    "check": "casewright.findings.formats.json:CheckJson",
    "diff": "casewright.workflows.comparing.formats:DiffJson",
    "playtests": "casewright.games.investigation.analyses.playtests.games:Playtests",
    "sweep": "casewright.games.investigation.analyses.tuning.sweep:Sweep",
    "baseline": "casewright.workflows.baseline:BaselineJson",
}


def all_schemas() -> dict[str, str]:
    """By file name, the text of each schema."""
    return {file_name(name): schema_text(name) for name in NAMES}


def file_name(name: str) -> str:
    return f"{name}.schema.json"


def schema_text(name: str) -> str:
    schema = _MAKERS[name]()
    schema.pop("title", None)
    return dumps({"$schema": _DIALECT, "title": f"casewright: {name}", **schema})


class _Source(GenerateJsonSchema):
    # The one such default is blank text, which is not worth showing.
    ignored_warning_kinds = GenerateJsonSchema.ignored_warning_kinds | {"non-serializable-default"}

    def dict_schema(self, schema: core_schema.DictSchema) -> Schema:
        """pydantic would let a key that does not fit its pattern pass, with any value."""
        table = super().dict_schema({**schema, "keys_schema": core_schema.any_schema()})
        keys = self.generate_inner(schema["keys_schema"])
        return table if keys == {"type": "string"} else {**table, "propertyNames": keys}


def _source(kind: str, prefix: str = "") -> Schema:
    """`prefix` keeps the definitions of several games apart in one schema."""
    model = game(kind).model_type
    schema = model.model_json_schema(ref_template=f"#/$defs/{prefix}{{model}}", schema_generator=_Source)
    definitions = {prefix + name: definition for name, definition in schema.pop("$defs").items()}
    # Every map has this field, and it lists every rule.
    definitions["ignore"] = schema["properties"]["ignore"]
    several, one, _ = definitions["ignore"]["anyOf"]
    for rule in (several["items"], one):
        rule.clear()
        rule.update(_Source().sort(any_case(*RULES)))
    for each in (schema, *definitions.values()):
        if "ignore" in each.get("properties", ()):
            each["properties"]["ignore"] = {"$ref": "#/$defs/ignore"}
    # What a case must have may all stand in the files that it includes.
    required = schema["required"]
    schema["required"] = [key for key in required if key not in model.includable]
    schema["if"], schema["else"] = {"required": ["include"]}, {"required": required}
    return {**schema, "$defs": definitions}


def _any_source() -> Schema:
    sources = {kind: _source(kind, f"{kind}.") for kind in KINDS}
    definitions = {name: each for source in sources.values() for name, each in source.pop("$defs").items()}
    return {
        "description": "A case of any kind.",
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": {"description": "The game.", **any_case(*KINDS)}},
        "allOf": [
            {"if": {"required": ["kind"], "properties": {"kind": any_case(kind)}}, "then": source}
            for kind, source in sources.items()
        ],
        "$defs": definitions,
    }


def _included() -> Schema:
    sources = {kind: _source(kind, f"{kind}.") for kind in KINDS}
    return {
        "description": "A file that a case includes.",
        "type": "object",
        "properties": {
            key: source["properties"][key]
            for kind, source in sources.items()
            for key in (*game(kind).model_type.includable, "notes")
        },
        "patternProperties": sources[KINDS[0]]["patternProperties"],
        "additionalProperties": False,
        "$defs": {name: each for source in sources.values() for name, each in source["$defs"].items()},
    }


class _Output(GenerateJsonSchema):
    """Every field of a dataclass is always written. Objects stay open, since fields may be added."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _output(name: str) -> Schema:
    command, _, kind = name.partition("-")
    shape = game(kind).reply_types()[command] if kind else resolve_name(_OUTPUTS[name])
    return TypeAdapter(shape).json_schema(mode="serialization", schema_generator=_Output)


_MAKERS: dict[str, Callable[[], Schema]] = {
    "case": _any_source,
    **{kind: partial(_source, kind) for kind in KINDS},
    "included": _included,
    **{name: partial(_output, name) for name in (*_OUTPUTS, *map("-".join, product(_REPLIES, KINDS)))},
}
NAMES = tuple(_MAKERS)
