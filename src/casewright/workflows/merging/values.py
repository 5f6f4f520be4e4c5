"""One version of a case as a tree of values that are equal if they mean the same, however they are spelt.

Each value is typed alone, by its field in the model, so a faulty one counts as it was typed and spoils no other.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import AfterValidator, ValidationError

from casewright.source.model.fields import Fields
from casewright.source.model.shapes import ANYTHING, Shape
from casewright.source.model.values import Compared, Context
from casewright.source.prose.text import Prose
from casewright.source.tree import Items, Node, Null, Scalar, Table, Trail, as_items, match_key, unlocated

Step = str | int


class Fact(NamedTuple):
    """A single value, with the trail to it less the positions in lists."""

    keys: Trail
    meaning: Hashable


@dataclass(eq=False)
class Value:
    form: Literal["single", "fields", "map", "list", "absent"]
    shape: Shape
    """What the model allows here."""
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
        return None if self.form == "absent" else unlocated(self.node)

    @property
    def is_shorthand(self) -> bool:
        """Whether its main field stands for it, as a path does for a picture."""
        return self.form == "fields" and isinstance(self.node, Scalar) and bool(self.parts)

    @property
    def is_loose(self) -> bool:
        """Whether it can do without any of its parts, so that to leave it out is to leave out each of them."""
        return self.form in ("list", "map") or (self.form == "fields" and not self.as_fields.required)

    @property
    def as_fields(self) -> Shape:
        """The shape that it has, or could have, as a map of fields."""
        return self.shape.alternative("fields") or ANYTHING

    @property
    def is_ordered(self) -> bool:
        """Lists are, and so are maps of things, such as questions. Maps of amounts or times are not."""
        keyed = self.shape.alternative("map")
        return bool(_items(self.shape) or (keyed and keyed.parts[1].alternative("fields")))

    @property
    def sorts(self) -> tuple[str, ...]:
        """What it may be the name of."""
        return self.shape.alternatives[0].sorts

    @property
    def key_sorts(self) -> tuple[str, ...]:
        keyed = self.shape.alternative("map")
        return keyed.parts[0].sorts if keyed else ()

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


def read(shape: Shape, node: Node, context: Context, default: object = None) -> Value:
    fields, keyed, items = shape.alternative("fields"), shape.alternative("map"), _items(shape)
    is_ever_single = len(shape.alternatives) > sum(map(bool, (fields, keyed, items)))
    is_blank = isinstance(node, Scalar) and (node.text is None or isinstance(node.text, Null))
    parts: dict[Step, Value] = {}
    if fields and (isinstance(node, Table) or is_blank):
        for name, (_, inner) in node.entries.items() if isinstance(node, Table) else ():
            parts[name] = _field(fields, name, inner, context)
        meaning = frozenset((name, part.meaning) for name, part in parts.items() if part.meaning is not None)
        return Value("fields", shape, node, None if not meaning and isinstance(default, Fields) else meaning, parts)
    if keyed and isinstance(node, Table):
        for key, inner in node.entries.values():
            part = parts[match_key(key.text or "")] = read(keyed.parts[1], inner, context)
            part.key = read(keyed.parts[0], key, context)
        value, pairs = Value("map", shape, node, parts=parts), [(name, part.meaning) for name, part in parts.items()]
        value.meaning = (tuple(pairs) if value.is_ordered else frozenset(pairs)) or None
        return value
    if items and not is_blank and (isinstance(node, Items) or not is_ever_single):
        return _list(shape, items, node, context)
    value = _single(shape, node, context, default)
    if items and isinstance(value.parsed, tuple):
        return _list(shape, items, node, context)
    if fields and (main := shape.main_field):
        part = _field(fields, main, node, context)
        return Value("fields", shape, node, frozenset({(main, part.meaning)}), {main: part})
    return value


def _items(shape: Shape) -> Shape | None:
    """Items that must agree with each other, as the rows of a shot must, are one value."""
    listed = shape.alternative("list")
    return listed.parts[0] if listed and not listed.mark(AfterValidator) else None


def _field(holder: Shape, key: str, node: Node, context: Context) -> Value:
    known = holder.fields.get(key)
    return read(known.shape, node, context, known.default) if known else read(ANYTHING, node, context)


def _list(shape: Shape, items: Shape, node: Node, context: Context) -> Value:
    parts = [read(items, item, context) for item in as_items(node)]
    return Value("list", shape, node, tuple(part.meaning for part in parts) or None, dict(enumerate(parts)))


def _single(shape: Shape, node: Node, context: Context, default: object) -> Value:
    typed = unlocated(node)
    try:
        parsed = shape.adapter.validate_python(typed, context=context)
    except ValidationError:
        return Value("single", shape, node, _frozen(typed))
    if parsed == default:
        return Value("single", shape, node, None, parsed=parsed)
    plain = shape.adapter.dump_python(parsed, mode="json", exclude_defaults=True, context=context.folder.root)
    if compared := shape.mark(Compared):
        meaning = compared.by(plain)
    elif shape.alternatives[0].mentions and isinstance(plain, str):
        meaning = " ".join(map(match_key, re.findall(r"[\w:-]+|\S", plain)))
    else:
        meaning = _frozen(plain)
    return Value("single", shape, node, meaning, parsed=parsed)


def _frozen(plain: object) -> Hashable:
    if isinstance(plain, dict):
        return frozenset((key, _frozen(part)) for key, part in plain.items()) or None
    if isinstance(plain, list):
        return tuple(map(_frozen, plain)) or None
    return None if plain is None else str(plain).strip() or None
