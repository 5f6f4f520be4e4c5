"""The base of every source model, and the ways to walk its values."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    model_serializer,
    model_validator,
)
from pydantic_core.core_schema import CoreSchema, with_info_before_validator_function

from casewright.findings.wording import did_you_mean, quoted
from casewright.source.model.schema import OPTIONAL_TEXT
from casewright.source.model.values import Context, ListOf, Parsed, Refused, left_blank, scalar
from casewright.source.names import fold
from casewright.source.prose.text import Prose
from casewright.source.tree import Null, Trail, by_first_step

ASIDES = ("todo", "ignore", "notes")
"""The keys that every map of fields has."""
_EXTENSIONS = "x-"
T = TypeVar("T")


class UnknownKey(NamedTuple):
    """Stands for the value of an unknown key, and carries to the error the keys that are known."""

    known: tuple[str, ...]
    is_blank: bool


class Todo(str):
    """What is still to be done to a thing. `true` says no more than that."""

    __slots__ = ()


def parse_todo(value: object) -> Todo | None:
    """A bare `todo:` is meant as `true`."""
    is_bare = value is None or (isinstance(value, str) and not value.strip())
    text = "true" if is_bare else " ".join(scalar(value, "text").split())
    return None if fold(text) in ("false", "no") else Todo("true" if fold(text) in ("true", "yes") else text)


class _KnownRule:
    """Annotates a rule's name. pydantic would inspect a `BeforeValidator` anew for each model."""

    @staticmethod
    def parse(value: object, info: ValidationInfo) -> str:
        assert isinstance(info.context, Context)
        name, rules = fold(scalar(value, "a rule's name")), info.context.rules
        if name not in rules:
            help = did_you_mean(name, rules, "A finding names its rule in brackets, as in `dead-lead`.")
            raise Refused(f"There is no rule {quoted(name)}.", help)
        return name

    def __get_pydantic_core_schema__(self, source: object, handler: Any) -> CoreSchema:
        return with_info_before_validator_function(self.parse, handler(source))


def _finish_schema(schema: dict[str, Any], model: type["Fields"]) -> None:
    del schema["properties"][_EXTENSIONS]
    schema["patternProperties"] = {"^x-": {"description": "Your own data. Only your own template prints it."}}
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


_Todo = Annotated[Todo | None, Parsed(parse_todo, OPTIONAL_TEXT, lambda todo: todo == "true" or (todo and str(todo)))]


class Fields(BaseModel):
    """A map with known keys, which match in any letter case."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, json_schema_extra=_finish_schema)
    may_be_blank: ClassVar[bool] = False
    schema_rules: ClassVar[dict[str, Any]] = {}
    """What its validators demand of several fields together, in the words of JSON Schema."""

    notes: Any = Field(None, description="For your own eyes. Kept, never printed.")
    ignore: ListOf[Annotated[str, _KnownRule()]] = Field(
        (), description="Rules not to report here. It never changes the verdict."
    )
    todo: _Todo = Field(None, description="What is still to be done here, or `true`. It makes the print a draft.")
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
            own = {key: cls.model_fields[name] for key, name in keys_of(cls).items() if key not in ASIDES}
            example = ", ".join(f"`{key}:`" for key in sorted(own, key=lambda key: not own[key].is_required())[:4])
            raise Refused(f"This should be a map of fields, not {found}.", f"Its fields include {example}.")
        known = keys_of(cls)
        if data.keys() <= known.keys() and None not in data.values():
            return data
        names = tuple(known)
        matched: dict[str, Any] = {}
        for written, value in data.items():
            key = written if written in known else fold(written)
            if key.startswith(_EXTENSIONS):
                matched.setdefault(_EXTENSIONS, {})[written] = value
            elif key in known:
                # pydantic would take None for "absent", and `until:` with nothing after it is a slip.
                matched[key] = "" if value is None and key != "notes" else value
            else:
                matched[written] = UnknownKey(names, value is None)
        return matched

    @model_serializer(mode="wrap")
    def _as_written(self, handler: SerializerFunctionWrapHandler) -> dict[str, Any]:
        # pydantic cannot leave out a default that has a serializer of its own, and a blank is no valid value.
        data = {key: value for key, value in handler(self).items() if value is not None}
        asides = {key: data.pop(key) for key in ASIDES if key in data}
        extensions = data.pop(_EXTENSIONS, {})
        return {**data, **asides, **extensions}


@cache
def keys_of(model: type[Fields]) -> dict[str, str]:
    """The keys that a designer may write, each with the name of its attribute."""
    return {field.alias or name: name for name, field in model.model_fields.items() if name != "extensions"}


def texts(model: Fields) -> Iterator[tuple[Trail, Prose]]:
    """Every text that was written for players, with the trail to it."""
    return _values_of(Prose, model, ())


def texts_and_codes(model: Fields) -> Iterator[tuple[Trail, str]]:
    """Every text, and every code that players are to work out."""
    every = _values_of(str, model, ())
    return ((trail, text) for trail, text in every if isinstance(text, Prose) or trail[-1] == "code")


def todos(model: Fields) -> Iterator[tuple[Trail, Todo]]:
    return _values_of(Todo, model, ())


def named_files(model: Fields) -> Iterator[Path]:
    """Every picture and font that the model names."""
    return (path for _, path in _values_of(Path, model, ()))


def _values_of(wanted: type[T], value: object, trail: Trail) -> Iterator[tuple[Trail, T]]:
    parts: Iterator[tuple[str | int, object]]
    if isinstance(value, dict):
        parts = ((str(key), part) for key, part in value.items())
    elif isinstance(value, tuple):
        parts = enumerate(value)
    elif isinstance(value, Fields):
        written = value.model_fields_set
        parts = ((key, getattr(value, name)) for key, name in keys_of(type(value)).items() if name in written)
    else:
        return
    for step, part in parts:
        if isinstance(part, wanted):
            yield (*trail, step), part
        elif not isinstance(part, str | int):
            yield from _values_of(wanted, part, (*trail, step))


def part_of(whole: Any, step: str | int) -> Any:
    """What lies one step below a part of a model, or None."""
    if isinstance(whole, Fields):
        return getattr(whole, keys_of(type(whole)).get(str(step), ""), None)
    if isinstance(whole, tuple) and isinstance(step, int) and step < len(whole):
        return whole[step]
    return whole.get(step) if isinstance(whole, dict) else None


def with_values(whole: Any, values: Mapping[Trail, object]) -> Any:
    """A copy of a model with other values at the ends of these trails. They are not validated."""
    if () in values:
        return values[()]
    parts = {step: with_values(part_of(whole, step), inner) for step, inner in by_first_step(values).items()}
    if isinstance(whole, Fields):
        return whole.model_copy(update={keys_of(type(whole))[key]: part for key, part in parts.items()})
    return whole | parts if isinstance(whole, dict) else tuple(parts.get(at, old) for at, old in enumerate(whole))
