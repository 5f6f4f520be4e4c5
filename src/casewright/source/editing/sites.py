"""Finds where names stand in a case, from the types of its model."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from typing_extensions import TypeAliasType

from casewright.source.model.case_fields import CaseFields
from casewright.source.model.fields import Fields, branches
from casewright.source.model.source import Source
from casewright.source.model.values import Mentions
from casewright.source.names import fold
from casewright.source.prose.text import Prose
from casewright.source.tree import Block, Items, Node, Scalar, Table, Trail, match_key


class Slot(NamedTuple):
    """A value, or its key."""

    trail: Trail
    is_key: bool = False


@dataclass(frozen=True)
class Site:
    """One name, where it is written."""

    name: str
    sorts: tuple[str, ...]
    slot: Slot
    node: Scalar | None
    """None for the default of a field that is left out."""
    start: int = 0


def sites(source: Source[CaseFields]) -> list[Site]:
    """In the order of the model. The source must be valid, so that the model and the tree have the same parts."""
    return list(_Search(type(source.model)).in_fields(source.model, source.document.root, Slot(())))


def sites_in(case: type[CaseFields], kind: Any, value: object, node: Node, trail: Trail) -> Iterator[Site]:
    """Those of one sound value of this type, whatever the state of the case around it."""
    return _Search(case).in_value(kind, value, node, Slot(trail))


@dataclass(frozen=True)
class _Search:
    case: type[CaseFields]

    def in_fields(self, model: Fields, node: Node, slot: Slot) -> Iterator[Site]:
        for name, field in type(model).model_fields.items():
            key, value = match_key(field.alias or name), getattr(model, name)
            kind, below = _type_of(type(model), name), Slot((*slot.trail, key))
            if name not in model.model_fields_set:
                if isinstance(value, str):
                    yield from self.in_value(kind, value, None, below)
            elif not isinstance(node, Table):
                # A single value may stand for a map with its main field, as a card does for a draw.
                yield from self.in_value(kind, value, node, slot)
            elif part := node.get(key):
                yield from self.in_value(kind, value, part, below)

    def in_value(self, kind: Any, value: object, node: Node | None, slot: Slot) -> Iterator[Site]:
        if isinstance(value, Fields) and node:
            yield from self.in_fields(value, node, slot)
        elif isinstance(value, Prose) and isinstance(node, Scalar):
            text = node.text.replace("\n", " ") if isinstance(node.text, Block) else node.text or ""
            for start, width, sorts in () if self.case.is_literal(slot.trail) else self.case.mentions(text):
                yield Site(text[start : start + width], sorts, slot, node, start)
        else:
            found = (list(self.in_branch(each, marks, value, node, slot)) for each, marks in branches(kind))
            yield from next(filter(None, found), ())

    def in_branch(
        self, kind: Any, marks: Iterable[object], value: object, node: Node | None, slot: Slot
    ) -> Iterator[Site]:
        origin, arguments = get_origin(kind), get_args(kind)
        mentions = next((mark for mark in marks if isinstance(mark, Mentions)), None)
        if mentions and isinstance(value, str):
            yield from _mentioned(mentions, value, node, slot)
        elif isinstance(kind, TypeAliasType):
            yield from self.in_value(meaning_of_alias(kind), value, node, slot)
        elif origin is tuple and isinstance(value, tuple) and isinstance(node, Items):
            for index, (part, item) in enumerate(zip(value, node.items, strict=True)):
                yield from self.in_value(arguments[0], part, item, Slot((*slot.trail, index)))
        elif origin is tuple and isinstance(value, tuple) and value:
            yield from self.in_value(arguments[0], value[0], node, slot)
        elif origin is dict and isinstance(value, dict) and isinstance(node, Table):
            for (name, part), (step, (key, inner)) in zip(value.items(), node.entries.items(), strict=True):
                yield from self.in_value(arguments[0], name, key, Slot((*slot.trail, step), is_key=True))
                yield from self.in_value(arguments[1], part, inner, Slot((*slot.trail, step)))


def _mentioned(mentions: Mentions, value: str, node: Node | None, slot: Slot) -> Iterator[Site]:
    scalar = node if isinstance(node, Scalar) else None
    text = scalar.text or "" if scalar else value
    margin = len(text) - len(text.lstrip())
    for mention in mentions.find(text.strip()) if text.strip() else ():
        start = margin + mention.start
        yield Site(text[start : start + mention.width], mention.sorts, slot, scalar, start)


@cache
def _type_of(model: type[Fields], name: str) -> Any:
    return model.model_fields[name].rebuild_annotation()


@cache
def meaning_of_alias(alias: TypeAliasType) -> Any:
    """A type that contains itself is written as a string."""
    holder = SimpleNamespace(__annotations__={"alias": alias.__value__})
    return get_type_hints(holder, vars(sys.modules[alias.__module__ or __name__]), include_extras=True)["alias"]


@dataclass(frozen=True)
class Renaming:
    sort: str
    old: str
    new: str

    def covers(self, site: Site) -> bool:
        return self.sort in site.sorts and self.is_old(site.name)

    def is_old(self, name: str) -> bool:
        return fold(name) == fold(self.old)
