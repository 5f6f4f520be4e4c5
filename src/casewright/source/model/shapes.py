"""What may stand at each place of a case, as data, from the types of its model.

Forms, completion, merging and the search for names all read a tree through its shape, so the tree need not be valid.
The columns of a workbook follow from it too.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from inspect import isclass
from pathlib import Path
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter
from typing_extensions import TypeAliasType

from casewright.source.model import schema
from casewright.source.model.documents import Markdown
from casewright.source.model.fields import ASIDES, Fields, keys_of
from casewright.source.model.values import Compared, Mentions, Parsed
from casewright.source.names import fold
from casewright.source.prose.text import Prose
from casewright.source.tree import Items, Node, Null, Scalar, Table, Trail, as_items, match_key

Single = Literal["prose", "document", "word", "name", "expression", "number", "time", "duration", "colour", "file"]
Kind = Single | Literal["choice", "boolean", "list", "map", "fields", "either"]
Marks = tuple[object, ...]
Mark = TypeVar("Mark")

_BY_TYPE: dict[object, Kind] = {Prose: "prose", Markdown: "document", Path: "file", bool: "boolean", int: "number"}
_BY_PATTERN: dict[str, Kind] = {
    schema.NAME["pattern"]: "name",
    schema.NAME_OR_TIME["pattern"]: "name",
    str(schema.TIME["pattern"]): "time",
    str(schema.MOMENT["pattern"]): "time",
    str(schema.DURATION["pattern"]): "duration",
    str(schema.COLOUR["pattern"]): "colour",
}


@dataclass(frozen=True, eq=False)
class Shape:
    kind: Kind
    annotation: Any
    marks: Marks = ()
    """All that `Annotated` says of it, the outermost first."""
    choices: tuple[str, ...] = ()
    """The only words that will do, if there are such."""
    model: type[Fields] | None = None
    types: tuple[tuple[Any, Marks], ...] = ()
    """Those of its `parts`, which are made only when wanted, since a condition holds conditions."""

    @cached_property
    def parts(self) -> tuple["Shape", ...]:
        """The item of a list, the key and the value of a map, or the shapes of which `either` will do."""
        return tuple(shape_of(*each) for each in self.types)

    @property
    def fields(self) -> dict[str, "FieldShape"]:
        return _fields_of(self.model) if self.model else {}

    @property
    def required(self) -> list[str]:
        return [key for key, field in self.fields.items() if field.is_required]

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        """Validates and dumps a value of this shape by itself."""
        return TypeAdapter(self.annotation)

    def mark(self, wanted: type[Mark]) -> Mark | None:
        return next((mark for mark in self.marks if isinstance(mark, wanted)), None)

    @cached_property
    def mentions(self) -> Mentions | None:
        return self.mark(Mentions)

    @property
    def is_condition(self) -> bool:
        """A condition is one value, in whichever of its forms it is written."""
        return self.mark(Compared) is not None

    @property
    def alternatives(self) -> tuple["Shape", ...]:
        return self.parts if self.kind == "either" and not self.is_condition else (self,)

    def alternative(self, kind: Kind) -> "Shape | None":
        return next((each for each in self.alternatives if each.kind == kind), None)

    @property
    def main_field(self) -> str | None:
        """For a map of fields that a single value may stand for, as a path does for a picture, the field that it is."""
        first, fields = self.alternatives[0], self.alternatives[-1]
        if len(self.alternatives) != 2 or len(required := fields.required) != 1:
            return None
        return required[0] if fields.fields[required[0]].shape.kind == first.kind else None

    @property
    def sorts(self) -> tuple[str, ...]:
        """What a lone name here may be the name of."""
        return next((each.sorts for each in self.mentions.find("name")), ()) if self.mentions else ()

    @property
    def as_map(self) -> "Shape":
        """The one with keys, of the shapes that will do here. A list may be written as its only item."""
        if self.kind in ("list", "either"):
            return next((each for part in self.parts if part.kind != "list" and (each := part.as_map).has_keys), self)
        return self

    @property
    def has_keys(self) -> bool:
        return self.kind in ("map", "fields")

    def fitting(self, node: Node | None) -> "Shape":
        """Of the shapes of which either will do, the one that this value has."""
        if self.kind != "either":
            return self
        if isinstance(node, Table | Items):
            kinds = ("fields", "map") if isinstance(node, Table) else ("list",)
            return next((each for each in self.parts if each.kind in kinds), self.parts[-1])
        word = fold(node.text or "") if isinstance(node, Scalar) else ""
        return next((each for each in self.parts if not each.choices or word in each.choices), self.parts[0])

    def below(self, step: str | int) -> "Shape":
        """A plain word, where the model knows of nothing."""
        match self.kind, step:
            case "either", _:
                kinds = ("list",) if isinstance(step, int) else ("fields", "map")
                return next((each.below(step) for each in self.parts if each.kind in kinds), ANYTHING)
            case "list", _:
                return self.parts[0] if isinstance(step, int) else self.parts[0].below(step)
            case "map", _:
                return self.parts[1]
        field = self.fields.get(match_key(str(step)))
        return field.shape if field else ANYTHING

    def at(self, trail: Trail) -> "Shape":
        return self.below(trail[0]).at(trail[1:]) if trail else self


ANYTHING = Shape("word", Any)


class FieldShape(NamedTuple):
    shape: Shape
    description: str
    is_required: bool
    default: object


class Slot(NamedTuple):
    """A value, or its key."""

    trail: Trail
    is_key: bool = False


class Written(NamedTuple):
    """A single value or a key, where it stands."""

    slot: Slot
    shape: Shape
    text: str
    node: Scalar | None
    """None for the default of a field that is left out."""


def shape_of(annotation: Any, marks: Marks = ()) -> Shape:
    found = tuple(_branches(annotation, marks))
    kind, marks = found[0]
    if len(found) > 1:
        shared = tuple(mark for mark in marks if all(mark in others for _, others in found))
        return Shape("either", annotation, shared, types=found)
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(kind, TypeAliasType):
        return replace(shape_of(_meaning_of(kind), marks), annotation=annotation)
    if origin is tuple:
        return Shape("list", annotation, marks, types=((arguments[0], ()),))
    if origin is dict:
        return Shape("map", annotation, marks, types=tuple((each, ()) for each in arguments))
    if origin is Literal:
        return Shape("choice", annotation, marks, tuple(map(str, arguments)))
    if isclass(kind) and issubclass(kind, Fields):
        return Shape("fields", annotation, marks, model=kind)
    patterns = (str(mark.json_schema.get("pattern")) for mark in marks if isinstance(mark, Parsed))
    by_pattern = next(filter(None, map(_BY_PATTERN.get, patterns)), None)
    has_names = any(isinstance(mark, Mentions) for mark in marks)
    single = by_pattern or _BY_TYPE.get(kind) or ("expression" if has_names else "word")
    return Shape(single, annotation, marks, ("true", "false", "yes", "no") if kind is bool else ())


def written_in(shape: Shape, node: Node, trail: Trail = ()) -> Iterator[Written]:
    """In the order of the model. What has the wrong shape, or an unknown key, is passed over."""
    shape = shape.fitting(node)
    if shape.kind == "list" and isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from written_in(shape.parts[0], item, (*trail, index))
    elif shape.kind == "list":
        yield from written_in(shape.parts[0], node, trail)
    elif shape.kind == "map" and isinstance(node, Table):
        for step, (key, value) in node.entries.items():
            yield Written(Slot((*trail, step), is_key=True), shape.parts[0], key.text or "", key)
            yield from written_in(shape.parts[1], value, (*trail, step))
    elif shape.kind == "fields" and isinstance(node, Table):
        for step, field in shape.fields.items():
            if entry := node.entries.get(step):
                yield from written_in(field.shape, entry[1], (*trail, step))
            elif field.shape.mentions and isinstance(field.default, str):
                yield Written(Slot((*trail, step)), field.shape, field.default, None)
    elif isinstance(node, Scalar) and node.text:
        yield Written(Slot(trail), shape, node.text, node)


def items_of(node: Node | None) -> list[Node]:
    """A single value counts as a list of one, and a blank as none."""
    is_blank = isinstance(node, Scalar) and (node.text is None or isinstance(node.text, Null))
    return [] if node is None or is_blank or (isinstance(node, Table) and not node.entries) else as_items(node)


def _branches(annotation: Any, marks: Marks) -> Iterator[tuple[Any, Marks]]:
    """Each type but None that an annotation allows."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        yield from _branches(arguments[0], (*marks, *arguments[1:]))
    elif origin in (Union, UnionType):
        for argument in arguments:
            yield from _branches(argument, marks)
    elif annotation is not NoneType:
        yield annotation, marks


@cache
def _meaning_of(alias: TypeAliasType) -> Any:
    """A type that contains itself is written as a string."""
    holder = SimpleNamespace(__annotations__={"alias": alias.__value__})
    return get_type_hints(holder, vars(sys.modules[alias.__module__ or __name__]), include_extras=True)["alias"]


@cache
def _fields_of(model: type[Fields]) -> dict[str, FieldShape]:
    """In the order in which a tidy source has them."""
    fields = {}
    for key, name in sorted(keys_of(model).items(), key=lambda each: each[0] in ASIDES):
        info = model.model_fields[name]
        default = None if info.is_required() else info.get_default(call_default_factory=True)
        fields[key] = FieldShape(
            shape_of(info.rebuild_annotation()), info.description or "", info.is_required(), default
        )
    return fields
