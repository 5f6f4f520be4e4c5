"""One version of a case as a tree of values that are equal if they mean the same, however they are spelt.

Each value is typed alone, by its field in the model, so a faulty one counts as it was typed and spoils no other.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from inspect import isclass
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic import AfterValidator, TypeAdapter, ValidationError
from typing_extensions import TypeAliasType

from casewright.source.model.fields import Fields, branches, keys_of
from casewright.source.model.shapes import meaning_of_alias
from casewright.source.model.values import Compared, Context, Mentions
from casewright.source.prose.text import Prose
from casewright.source.tree import Items, Node, Null, Scalar, Table, Trail, as_items, match_key, unlocated

Step = str | int
Shape = Literal["single", "fields", "map", "list", "absent"]


class Fact(NamedTuple):
    """A single value, with the trail to it less the positions in lists."""

    keys: Trail
    meaning: Hashable


@dataclass(eq=False)
class Value:
    shape: Shape
    kind: Kind
    node: Node
    """If the value is absent, that of what would hold it."""
    meaning: Hashable = None
    """None if it says nothing: it is absent, blank, empty, or its field's default."""
    parts: dict[Step, Value] = field(default_factory=dict)
    parsed: object = None
    """A single value as the model holds it. None if it is faulty."""
    key: Value | None = None
    """Its name in a map."""

    def part(self, step: Step | None) -> Value:
        return self.parts[step] if step in self.parts else Value("absent", ANYTHING, self.node)

    @property
    def typed(self) -> object:
        return None if self.shape == "absent" else unlocated(self.node)

    @property
    def is_shorthand(self) -> bool:
        """Whether its main field stands for it, as a path does for a picture."""
        return self.shape == "fields" and isinstance(self.node, Scalar) and bool(self.parts)

    @property
    def is_loose(self) -> bool:
        """Whether it can do without any of its parts, so that to leave it out is to leave out each of them."""
        model = self.kind.model
        return self.shape in ("list", "map") or (self.shape == "fields" and bool(model and not required_keys(model)))

    @property
    def is_prose(self) -> bool:
        return isinstance(self.parsed, Prose)

    def walk(self, trail: Trail = ()) -> Iterator[tuple[Trail, Value]]:
        yield trail, self
        for step, part in self.parts.items():
            yield from part.walk((*trail, step))

    def facts(self, trail: Trail = ()) -> set[Fact]:
        singles = (each for each in self.walk(trail) if not each[1].parts and each[1].meaning is not None)
        return {Fact(tuple(step for step in at if isinstance(step, str)), each.meaning) for at, each in singles}

    @cached_property
    def texts(self) -> set[Hashable]:
        return {each.meaning for _, each in self.walk() if each.is_prose and each.meaning}


class Kind:
    """What a type of the model allows."""

    def __init__(self, annotation: Any, default: object = None) -> None:
        self.annotation, self.default = annotation, default
        self.model: type[Fields] | None = None
        self.keys: Kind | None = None
        self.values: Kind | None = None
        self.items: Kind | None = None
        self.is_ever_single = False
        self.marks: list[object] = []
        for branch, marks in branches(annotation):
            origin, arguments = get_origin(branch), get_args(branch)
            if origin is dict:
                self.keys, self.values = map(Kind, arguments)
            elif origin is tuple and not any(isinstance(mark, AfterValidator) for mark in marks):
                # Items that must agree with each other, as the rows of a shot must, are one value.
                self.items = Kind(arguments[0])
            elif origin is None and isclass(branch) and issubclass(branch, Fields):
                self.model = branch
            else:
                self.is_ever_single = True
                inner = get_args(meaning_of_alias(branch))[1:] if isinstance(branch, TypeAliasType) else ()
                self.marks += [*marks, *inner]

    def read(self, node: Node, context: Context) -> Value:
        is_blank = isinstance(node, Scalar) and (node.text is None or isinstance(node.text, Null))
        if self.model and (isinstance(node, Table) or is_blank):
            return self._fields(node, self.model, context)
        if self.keys and self.values and isinstance(node, Table):
            return self._map(node, self.keys, self.values, context)
        if self.items and not is_blank and (isinstance(node, Items) or not self.is_ever_single):
            return self._list(node, self.items, context)
        value = self._single(node, context)
        if self.items and isinstance(value.parsed, tuple):
            return self._list(node, self.items, context)
        if self.model and self.is_ever_single and len(main := required_keys(self.model)) == 1:
            part = _kinds_in(self.model)[main[0]].read(node, context)
            return Value("fields", self, node, frozenset({(main[0], part.meaning)}), {main[0]: part})
        return value

    def _fields(self, node: Node, model: type[Fields], context: Context) -> Value:
        kinds, entries = _kinds_in(model), node.entries if isinstance(node, Table) else {}
        parts: dict[Step, Value] = {
            key: kinds.get(key, ANYTHING).read(inner, context) for key, (_, inner) in entries.items()
        }
        meaning = frozenset((key, part.meaning) for key, part in parts.items() if part.meaning is not None)
        is_default = not meaning and isinstance(self.default, Fields)
        return Value("fields", self, node, None if is_default else meaning, parts)

    def _map(self, node: Table, keys: Kind, values: Kind, context: Context) -> Value:
        parts: dict[Step, Value] = {}
        for key, inner in node.entries.values():
            part = parts[match_key(key.text or "")] = values.read(inner, context)
            part.key = keys.read(key, context)
        pairs = [(name, part.meaning) for name, part in parts.items()]
        return Value("map", self, node, (tuple(pairs) if self.is_ordered else frozenset(pairs)) or None, parts)

    def _list(self, node: Node, items: Kind, context: Context) -> Value:
        parts = [items.read(item, context) for item in as_items(node)]
        return Value("list", self, node, tuple(part.meaning for part in parts) or None, dict(enumerate(parts)))

    def _single(self, node: Node, context: Context) -> Value:
        typed = unlocated(node)
        try:
            parsed = self._adapter.validate_python(typed, context=context)
        except ValidationError:
            return Value("single", self, node, _frozen(typed))
        if parsed == self.default:
            return Value("single", self, node, None, parsed=parsed)
        plain = self._adapter.dump_python(parsed, mode="json", exclude_defaults=True, context=context.folder.root)
        if self._compared:
            meaning = self._compared.by(plain)
        elif self._mentions and isinstance(plain, str):
            meaning = " ".join(map(match_key, re.findall(r"[\w:-]+|\S", plain)))
        else:
            meaning = _frozen(plain)
        return Value("single", self, node, meaning, parsed=parsed)

    @property
    def is_ordered(self) -> bool:
        """Lists are, and so are maps of things, such as questions. Maps of amounts or times are not."""
        return bool(self.items or (self.values and self.values.model))

    @cached_property
    def sorts(self) -> tuple[str, ...]:
        """What a name of this kind may be the name of."""
        return next((each.sorts for each in self._mentions.find("name")), ()) if self._mentions else ()

    @cached_property
    def _mentions(self) -> Mentions | None:
        return next((mark for mark in self.marks if isinstance(mark, Mentions)), None)

    @cached_property
    def _compared(self) -> Compared | None:
        return next((mark for mark in self.marks if isinstance(mark, Compared)), None)

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation)


ANYTHING = Kind(Any)


@cache
def required_keys(model: type[Fields]) -> list[str]:
    return [key for key, name in keys_of(model).items() if model.model_fields[name].is_required()]


@cache
def _kinds_in(model: type[Fields]) -> dict[str, Kind]:
    fields = {key: model.model_fields[name] for key, name in keys_of(model).items()}
    return {
        key: Kind(each.rebuild_annotation(), each.get_default(call_default_factory=True))
        for key, each in fields.items()
    }


def _frozen(plain: object) -> Hashable:
    if isinstance(plain, dict):
        return frozenset((key, _frozen(part)) for key, part in plain.items()) or None
    if isinstance(plain, list):
        return tuple(map(_frozen, plain)) or None
    return None if plain is None else str(plain).strip() or None
