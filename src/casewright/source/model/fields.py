"""The base of every source model."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from casewright.findings.catalogue import RULES
from casewright.findings.wording import did_you_mean, quoted
from casewright.source.model.schema import any_case
from casewright.source.model.values import ListOf, Refused, left_blank, scalar
from casewright.source.names import fold
from casewright.source.prose.text import Prose
from casewright.source.tree import Null, Trail

_EXTENSIONS = "x-"
T = TypeVar("T")


class UnknownKey(NamedTuple):
    """Stands for the value of an unknown key, and carries to the error the keys that are known."""

    known: tuple[str, ...]
    is_blank: bool


def _rule_name(value: object) -> str:
    name = fold(scalar(value, "a rule's name"))
    if name not in RULES:
        help = did_you_mean(name, RULES, "A finding names its rule in brackets, as in `dead-lead`.")
        raise Refused(f"There is no rule {quoted(name)}.", help)
    return name


def _finish_schema(schema: dict[str, Any], model: type["Fields"]) -> None:
    del schema["properties"][_EXTENSIONS]
    schema["patternProperties"] = {"^x-": {"description": "Your own data. Kept, never printed."}}
    for name, field in schema["properties"].items():
        field.pop("title", None)
        if {"type": "null"} in field.get("anyOf", ()):
            field["anyOf"].remove({"type": "null"})
        if name == "notes" or field.get("default") in (None, "", [], {}):
            field.pop("default", None)
    schema.update(model.schema_rules)
    if "required" not in schema:
        blank = ["null"] if model.may_be_blank else []
        schema.update(type=["object", "array", *blank], maxItems=0)


class _AnyRule:
    def __get_pydantic_json_schema__(self, _core: Any, _handler: Any) -> dict[str, Any]:
        return any_case(*RULES)


RuleName = Annotated[str, BeforeValidator(_rule_name), _AnyRule()]


class Fields(BaseModel):
    """A map with known keys, which match in any letter case."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, json_schema_extra=_finish_schema)
    may_be_blank: ClassVar[bool] = False
    schema_rules: ClassVar[dict[str, Any]] = {}
    """What its validators demand of several fields together, in the words of JSON Schema."""

    notes: Any = Field(None, description="For your own eyes. Kept, never printed.")
    ignore: ListOf[RuleName] = Field((), description="Rules not to report here. It never changes the verdict.")
    extensions: dict[str, Any] = Field(default_factory=dict, alias=_EXTENSIONS)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: object) -> object:
        if data == [] or (cls.may_be_blank and (data is None or isinstance(data, Null))):
            return {}
        if data in (None, ""):
            raise left_blank("a map of fields")
        if not isinstance(data, dict):
            found = "a list" if isinstance(data, list) else quoted(str(data))
            example = ", ".join(f"`{key}:`" for key in keys_of(cls)[2:6])
            raise Refused(f"This should be a map of fields, not {found}.", f"Its fields include {example}.")
        if data.keys() <= _key_set(cls) and None not in data.values():
            return data
        known = keys_of(cls)
        matched: dict[str, Any] = {}
        for written, value in data.items():
            key = written if written in known else fold(written)
            if key.startswith(_EXTENSIONS):
                matched.setdefault(_EXTENSIONS, {})[written] = value
            elif key in known:
                # pydantic would take None for "absent", and `until:` with nothing after it is a slip.
                matched[key] = "" if value is None and key != "notes" else value
            else:
                matched[written] = UnknownKey(known, value is None)
        return matched

    @model_serializer(mode="wrap")
    def _as_written(self, handler: SerializerFunctionWrapHandler) -> dict[str, Any]:
        # pydantic cannot leave out a default that has a serializer of its own, and a blank is no valid value.
        data = {key: value for key, value in handler(self).items() if value is not None}
        asides = {key: data.pop(key) for key in ("ignore", "notes") if key in data}
        extensions = data.pop(_EXTENSIONS, {})
        return {**data, **asides, **extensions}


@cache
def keys_of(model: type[Fields]) -> tuple[str, ...]:
    """The keys that a designer may write."""
    return tuple(_keys_by_field(model).values())


@cache
def _key_set(model: type[Fields]) -> frozenset[str]:
    return frozenset(keys_of(model))


@cache
def _keys_by_field(model: type[Fields]) -> dict[str, str]:
    return {name: field.alias or name for name, field in model.model_fields.items() if name != "extensions"}


def texts(model: Fields) -> Iterator[tuple[Trail, Prose]]:
    """Every text that was written for players, with the trail to it."""
    return _values_of(Prose, model, ())


def texts_and_codes(model: Fields) -> Iterator[tuple[Trail, str]]:
    """Every text, and every code that players are to work out."""
    every = _values_of(str, model, ())
    return ((trail, text) for trail, text in every if isinstance(text, Prose) or trail[-1] == "code")


def files(model: Fields) -> Iterator[Path]:
    """Every picture and font that the model names."""
    return (path for _, path in _values_of(Path, model, ()))


def _values_of(wanted: type[T], value: object, trail: Trail) -> Iterator[tuple[Trail, T]]:
    parts: Iterator[tuple[str | int, object]]
    if isinstance(value, dict):
        parts = ((str(key), part) for key, part in value.items())
    elif isinstance(value, tuple):
        parts = enumerate(value)
    elif isinstance(value, Fields):
        keys, written = _keys_by_field(type(value)), value.model_fields_set
        parts = ((keys[name], part) for name, part in vars(value).items() if name in written and name in keys)
    else:
        return
    for step, part in parts:
        if isinstance(part, wanted):
            yield (*trail, step), part
        elif not isinstance(part, str | int):
            yield from _values_of(wanted, part, (*trail, step))
