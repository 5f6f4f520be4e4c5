"""A case as the plain data that its page holds, and the hashes that saved games and logs know it by."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from casewright.render.paper import Paper
from casewright.render.player.model import Picture, Player, token, unstyled
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.documents import Part, Style
from casewright.source.model.fields import Fields

_LIKENESS_SIZE = 24
_UNSEEN = {"notes", "ignore", "extensions", "expect", "include", "assumes", "print"}


@dataclass(frozen=True)
class Contents:
    case: dict[str, Any]
    pictures: list[Path | str]
    """`case` names each by its index."""
    styles: list[Style]
    """Those of its documents."""
    edition: str

    @property
    def likeness(self) -> list[str]:
        """A sample of the texts, of which most outlasts an edit. The lowest hashes are the same sample every time."""
        return sorted({token(text)[:6] for text in _texts(self.case)})[:_LIKENESS_SIZE]


def contents_of(model: CaseFields, player: Player) -> Contents:
    indexes: dict[Path | str, int] = {}
    styles: dict[Style, None] = {}

    def simplified(value: Any) -> object:
        if isinstance(value, Picture):
            return indexes.setdefault(value.source, len(indexes))
        if isinstance(value, Paper):
            styles[value.style] = None
        kept = {key: part for key, part in vars(value).items() if part}
        return kept | {"is": type(value).__name__} if isinstance(value, Part) else kept

    case = {
        "kind": model.kind,
        **{key: unstyled(player.prose(getattr(model, key))) for key in ("title", "author")},
        "version": player.words.version(unstyled(player.prose(model.version))),
        **{key: player.prose(getattr(model, key)) for key in ("intro", "credits")},
        "game": player.data(),
    }
    return Contents(json.loads(json.dumps(case, default=simplified)), list(indexes), list(styles), player.edition())


def source_in_play(model: CaseFields) -> dict[str, Any]:
    """The canonical source, less what only the designer or the printer sees. An edition is a hash of it."""
    root = Path("/")

    def stripped(value: Any) -> Any:
        if isinstance(value, Fields):
            fields = type(value).model_fields
            blanks = {name: fields[name].get_default(call_default_factory=True) for name in _UNSEEN & fields.keys()}
            return value.model_copy(update={name: stripped(part) for name, part in value} | blanks)
        if isinstance(value, dict):
            return {key: stripped(part) for key, part in value.items()}
        if type(value) is tuple:
            return tuple(map(stripped, value))
        return root / "picture" if isinstance(value, Path) else value

    played: CaseFields = stripped(model)
    return played.as_source(root)


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        if isinstance(text := data.get("text"), str):
            yield text
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from _texts(part)
