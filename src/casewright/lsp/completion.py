"""What may be typed at the cursor, and what the field there means."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lsprotocol import types

from casewright.lsp.documents import Text
from casewright.source.editing.structure import child
from casewright.source.model.shapes import FieldShape, Slot
from casewright.source.names import fold
from casewright.source.tree import Node, Scalar, Table, match_key
from casewright.source.yaml.cursor import Cursor, cursor_at
from casewright.workspace.loading import KINDS
from casewright.workspace.names import CaseNames, Completion

_WORD = re.compile(r"[\w-]*")
_COLON = re.compile(r"""["']?[ \t]*:""")
_MOST_ITEMS = 200


class Typing(NamedTuple):
    """The cursor in one file of a case."""

    names: CaseNames
    text: Text
    offset: int
    is_included: bool

    @property
    def word_end(self) -> int:
        return self.offset + len(_WORD.findall(self.text.text[self.offset : self.offset + 200])[0])

    @property
    def has_colon(self) -> bool:
        return _COLON.match(self.text.text, self.word_end) is not None


def completions(typing: Typing, numbers: Mapping[str, int]) -> types.CompletionList:
    """They are in order already, and a name may match by its title, so the editor is to ask again at each key."""
    cursor = cursor_at(typing.text.text, typing.offset)
    items = [*_fields(typing, cursor), *_values(typing, cursor, numbers)][:_MOST_ITEMS] if cursor else []
    for rank, item in enumerate(items):
        item.sort_text = f"{rank:03}"
    return types.CompletionList(items=items, is_incomplete=True)


def field_meaning(typing: Typing) -> str:
    cursor = cursor_at(typing.text.text, typing.word_end)
    if not cursor or not cursor.may_be_key or not typing.has_colon:
        return ""
    field = _fields_at(typing, cursor).get(match_key(cursor.typed))
    return _meaning(field) if field else ""


def _meaning(field: FieldShape) -> str:
    default = str(field.default).lower() if isinstance(field.default, bool) else field.default
    has_default = isinstance(default, str | int) and default != ""
    return f"{field.description} Default: {default}." if has_default else field.description


def _fields_at(typing: Typing, cursor: Cursor) -> dict[str, FieldShape]:
    fields = typing.names.shape.at(cursor.trail).as_map.fields
    if typing.is_included and not cursor.trail:
        return {key: fields[key] for key in typing.names.game.model_type.includable}
    return fields


def _keys_at(typing: Typing, cursor: Cursor) -> Iterator[tuple[str, Scalar]]:
    node: Node | None = typing.names.root
    for step in cursor.trail:
        node = node and child(node, step)
    # If its braces are still open it is not in the tree, and the next item of its list has taken its place.
    if isinstance(node, Table) and not (cursor.is_flow and typing.text.span(node.location)[0] > typing.offset):
        yield from ((name, key) for name, (key, _) in node.entries.items())


def _fields(typing: Typing, cursor: Cursor) -> Iterator[types.CompletionItem]:
    if not cursor.may_be_key:
        return
    present = {name for name, key in _keys_at(typing, cursor) if key.location.file == typing.text.name}
    present |= cursor.siblings
    start = typing.offset - len(cursor.typed)
    present -= {match_key(typing.text.text[start : typing.word_end])} if typing.has_colon else set()
    for key, field in _fields_at(typing, cursor).items():
        if key not in present and key.startswith(cursor.typed.lower()):
            edit = types.TextEdit(typing.text.between(start, typing.word_end), key + _colon(typing, cursor))
            yield types.CompletionItem(
                key, kind=types.CompletionItemKind.Field, documentation=_meaning(field), text_edit=edit
            )


def _colon(typing: Typing, cursor: Cursor) -> str:
    return "" if typing.has_colon or cursor.is_quoted else ": "


def _values(typing: Typing, cursor: Cursor, numbers: Mapping[str, int]) -> Iterator[types.CompletionItem]:
    names, text, typed = typing.names, typing.text, cursor.typed
    whole, shape = typed + text.text[typing.offset : typing.word_end], names.shape.at(cursor.trail)
    is_key = cursor.is_key or (cursor.may_be_key and shape.has_keys)
    if is_key and shape.as_map.kind != "map":
        return
    found = names.complete(Slot((*cursor.trail, whole) if is_key else cursor.trail, is_key), whole, len(typed))
    if cursor.trail == ("kind",):
        found = [Completion(0, len(whole), kind) for kind in KINDS if kind.startswith(typed)]
    taken = dict(_keys_at(typing, cursor)) if is_key else {}
    for start, end, name, sort, title in found:
        # Where names come into being, the half-typed word is one too.
        if match_key(name) in taken or (fold(name) == fold(whole[start:end]) and len(names.uses(sort, name)) == 1):
            continue
        begin = typing.offset - (len(typed) - start)
        if begin < 0 or text.text[begin : typing.offset] != typed[start:]:
            continue
        number = numbers.get(name) if sort == names.game.model_type.linked else None
        kind = types.CompletionItemKind.Reference if sort else types.CompletionItemKind.Keyword
        edit = types.TextEdit(text.between(begin, typing.word_end), name + _colon(typing, cursor) * is_key)
        detail = caption(sort, number, title) or None
        yield types.CompletionItem(name, kind=kind, detail=detail, filter_text=typed[start:] or name, text_edit=edit)


def caption(sort: str, label: object, title: str) -> str:
    """Such as "Card 7: The cellar"."""
    return f"{sort.capitalize()}{f' {label}' if label else ''}{f': {title}' if title else ''}"
