"""Gives each field of a source model a column, so that a new field needs no word here."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from casewright.source.fields import Fields
from casewright.source.text import Prose
from casewright.source.values import Duration, Name, Time
from casewright.source.workbook import cells
from casewright.source.workbook.cells import Spelling
from casewright.source.workbook.layout import Column
from casewright.source.workbook.lists import LINES, NAMED_TEXTS, PAIRS


def columns_of(
    model: type[Fields],
    *stated: Column,
    elsewhere: Container[str] = (),
    spellings: Mapping[object, Spelling] | None = None,
) -> tuple[Column, ...]:
    """The stated columns, then an optional one for each other field that is not held `elsewhere`.

    `spellings` are those of the game's own types.
    """
    fields = dict(_fields(model, "", {column.field for column in stated}, elsewhere))
    columns = {column.field: column for column in stated}
    for name, field in fields.items():
        kind = _Type.of(field.annotation, field.metadata)
        heading = name.replace(".", " ").replace("_", " ").capitalize()
        column = columns.get(name) or Column(heading, name, kind.spelling(spellings or {}), width=18, is_optional=True)
        purpose = column.purpose or field.description or ""
        columns[name] = replace(column, purpose=purpose, choices=kind.choices, is_off_by_default=field.default is False)
    # The fields of one map stand together.
    maps = list(dict.fromkeys(column.path[0] for column in columns.values()))
    return tuple(sorted(columns.values(), key=lambda column: maps.index(column.path[0])))


def _fields(
    model: type[Fields], above: str, stated: Container[str], elsewhere: Container[str]
) -> Iterator[tuple[str, FieldInfo]]:
    """By their dotted keys. A map of fields gives its own."""
    for name, field in model.model_fields.items():
        key = above + (field.alias or name)
        if name in Fields.model_fields or key in elsewhere:
            continue
        inner = _Type.of(field.annotation, ()).model
        if inner and key not in stated:
            yield from _fields(inner, f"{key}.", stated, elsewhere)
        else:
            yield key, field


@dataclass(frozen=True)
class _Type:
    """An annotation without its wrappers."""

    branches: tuple[Any, ...]
    marks: tuple[object, ...]

    @classmethod
    def of(cls, annotation: Any, marks: Sequence[object]) -> "_Type":
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return cls.of(arguments[0], (*marks, *arguments[1:]))
        if origin not in (Union, UnionType):
            return cls((annotation,), tuple(marks))
        inner = [cls.of(argument, marks) for argument in arguments if argument is not NoneType]
        return cls(sum((each.branches for each in inner), ()), sum((each.marks for each in inner), ()))

    @property
    def model(self) -> type[Fields] | None:
        classes = (each for each in self.branches if isinstance(each, type))
        return next((each for each in classes if issubclass(each, Fields)), None)

    @property
    def choices(self) -> tuple[str, ...]:
        if self.branches == (bool,):
            return "yes", "no"
        return get_args(self.branches[0]) if get_origin(self.branches[0]) is Literal else ()

    def is_a(self, alias: Any) -> bool:
        """An alias such as `Duration` is known by its validator."""
        return any(mark is get_args(alias)[1] for mark in self.marks)

    def spelling(self, own: Mapping[object, Spelling]) -> Spelling:
        first = self.branches[0]
        if spelling := next((spelling for kind, spelling in own.items() if kind is first), None):
            return spelling
        if get_origin(first) is tuple:
            return cells.NAMES if _Type.of(get_args(first)[0], ()).is_a(Name) else LINES
        if get_origin(first) is dict:
            return NAMED_TEXTS if _Type.of(get_args(first)[1], ()).branches == (Prose,) else PAIRS
        for alias, spelling in ((Name, cells.NAME), (Duration, cells.DURATION), (Time, cells.TIME)):
            if self.is_a(alias):
                return spelling
        if first is bool:
            return cells.FLAG
        return cells.NUMBER if first is int else cells.TEXT
