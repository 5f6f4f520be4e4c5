"""The editor's unsaved texts, and the way between our places and edits and those of the protocol."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.uris import from_fs_path
from pygls.workspace import PositionCodec, ServerTextPosition

from casewright.findings.errors import UsageError
from casewright.findings.finding import Location
from casewright.source.editing.saved import SavedFile, splice_between
from casewright.source.files import Files
from casewright.source.text_files import TextFile

_ROW = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Text(TextFile):
    """YAML ends a line at more characters than the protocol does, so the protocol's lines are called rows here."""

    def __init__(self, name: str, typed: str, codec: PositionCodec) -> None:
        super().__init__(name, typed.removeprefix("\ufeff"))
        self.typed, self._codec = typed, codec

    @cached_property
    def rows(self) -> list[str]:
        return [*_ROW.findall(self.typed), *([""] if self.typed[-1:] in "\r\n" else ())]

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate(map(len, self.rows[:-1]), initial=len(self.text) - len(self.typed)))

    def offset(self, position: types.Position) -> int:
        """A place past the end of its row, or of the text, stands for that end."""
        if position.line >= len(self.rows):
            return len(self.text)
        row = self.rows[position.line].rstrip("\r\n")
        units = min(position.character, self._codec.client_num_units(row))
        column = self._codec.position_from_client_units([row], types.Position(0, units)).character
        return max(self._starts[position.line] + column, 0)

    def point(self, offset: int) -> types.Position:
        row = bisect_right(self._starts, offset) - 1
        return self._codec.position_to_client_units(self.rows, ServerTextPosition(row, offset - self._starts[row]))

    def between(self, start: int, end: int) -> types.Range:
        return types.Range(self.point(start), self.point(end))

    def span(self, place: Location) -> tuple[int, int]:
        line = min(place.line, len(self.lines))
        columns = place.column, place.column + place.width
        start, end = (self.position(line, min(column, len(self.lines[line - 1]) + 1)) for column in columns)
        return start, end

    def edits_to(self, new: str) -> Iterator[types.TextEdit]:
        """As small as can be, since an editor moves a cursor that is within one."""
        old, rows = _ROW.findall(self.text), _ROW.findall(new)
        starts = list(accumulate(map(len, old), initial=0))
        for kind, start, end, first, last in SequenceMatcher(None, old, rows).get_opcodes():
            if kind == "replace" and end - start == last - first:
                pairs = zip(starts[start:end], old[start:end], rows[first:last], strict=True)
                yield from (self._edit(*pair) for pair in pairs)
            elif kind != "equal":
                yield self._edit(starts[start], "".join(old[start:end]), "".join(rows[first:last]))

    def _edit(self, offset: int, old: str, new: str) -> types.TextEdit:
        start, end, text = splice_between(old, new)
        if old[start - 1 : start + 1] == "\r\n" or old[end - 1 : end + 1] == "\r\n":  # No place lies between the two.
            start, end, text = 0, len(old), new
        return types.TextEdit(self.between(offset + start, offset + end), text)


class Buffer(NamedTuple):
    path: Path
    """As the editor knows it, which may be by way of a link."""
    uri: str
    version: int
    typed: str


@dataclass(frozen=True)
class Documents:
    """The files as the editor has them at one moment. A `replace`d copy reads the disk anew."""

    disk: Files
    codec: PositionCodec
    buffers: Mapping[Path, Buffer] = field(default_factory=dict)
    """By real path."""
    _read: dict[str, Text] = field(default_factory=dict, init=False)

    def with_buffer(self, path: Path, uri: str, version: int, typed: str) -> "Documents":
        return replace(self, buffers={**self.buffers, self.disk.real(path): Buffer(path, uri, version, typed)})

    def without(self, path: Path) -> "Documents":
        return replace(self, buffers={real: each for real, each in self.buffers.items() if each.path != path})

    @cached_property
    def files(self) -> Files:
        """The byte-order mark outranks the code page of the saved files."""
        texts = ((real, each.typed.removeprefix("\ufeff")) for real, each in self.buffers.items())
        unsaved = {real: text.encode("utf-8-sig", "replace") for real, text in texts}
        return replace(self.disk, unsaved=unsaved)

    def buffer(self, path: Path | str) -> Buffer | None:
        return self.buffers.get(self.disk.real(Path(path)))

    def uri(self, path: Path | str) -> str:
        buffer = self.buffer(path)
        return buffer.uri if buffer else from_fs_path(str(path)) or ""

    def text(self, file: str) -> Text:
        if file not in self._read:
            buffer = self.buffer(file)
            typed = buffer.typed if buffer else SavedFile.read(Path(file), self.disk).text
            self._read[file] = Text(file, typed, self.codec)
        return self._read[file]

    def range(self, place: Location) -> types.Range:
        if place.cell:  # Its row is a line, if the sheet is a CSV file.
            return types.Range(*[types.Position(place.line - 1, 0)] * 2)
        text = self.text(place.file)
        return text.between(*text.span(place))

    def location(self, place: Location) -> types.Location:
        return types.Location(self.uri(place.file), self.range(place))

    def edit(self, changed: list[SavedFile], client: types.ClientCapabilities) -> types.WorkspaceEdit:
        """For the editor to make. Raises `UsageError` if that is more than it can do."""
        abilities = (client.workspace and client.workspace.workspace_edit) or types.WorkspaceEditClientCapabilities()
        operations = abilities.resource_operations or ()
        steps: list[types.TextDocumentEdit | types.CreateFile | types.RenameFile | types.DeleteFile] = []
        for saved in changed:
            uri, buffer = self.uri(saved.path), self.buffer(saved.path)
            if not self.files.is_file(saved.path):
                if types.ResourceOperationKind.Create not in operations:
                    raise UsageError(f"Your editor cannot make {saved.path.name}. Run `casewright number` first.")
                steps.append(types.CreateFile(uri))
            if not saved.data and types.ResourceOperationKind.Delete in operations:
                steps.append(types.DeleteFile(uri))
                continue
            document = types.OptionalVersionedTextDocumentIdentifier(uri, buffer.version if buffer else None)
            steps.append(types.TextDocumentEdit(document, list(self.text(saved.path.as_posix()).edits_to(saved.text))))
        if abilities.document_changes or operations:
            return types.WorkspaceEdit(document_changes=steps)
        edits = (step for step in steps if isinstance(step, types.TextDocumentEdit))
        return types.WorkspaceEdit(
            {
                step.text_document.uri: [each for each in step.edits if isinstance(each, types.TextEdit)]
                for step in edits
            }
        )
