"""Reads and writes gettext PO files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from babel.messages.pofile import normalize

from casewright.findings.source_rules import DUPLICATE_ID, SYNTAX
from casewright.source.files import DISK, Files
from casewright.source.limits import Unreadable
from casewright.source.text_files import TextFile
from casewright.source.translation.po_syntax import Message, messages
from casewright.source.tree import Scalar

_ENCODING_FIELDS = {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}


@dataclass(frozen=True)
class Entry:
    place: str
    """Where the text stands in the case: the `msgctxt`."""
    original: str
    translation: str = ""
    is_fuzzy: bool = False
    is_obsolete: bool = False
    comments: tuple[str, ...] = ()
    """The translator's own."""
    hints: tuple[str, ...] = ()
    previous: tuple[str, ...] = ()
    """The `#|` lines, from which an editor shows how the original has changed."""
    line: int = 1
    """That of the `msgstr`."""

    @property
    def is_done(self) -> bool:
        return bool(self.translation.strip()) and not self.is_fuzzy

    def outdated_by(self, original: str) -> "Entry":
        previous = self.previous or tuple(_field("msgid", self.original))
        return replace(self, original=original, is_fuzzy=True, previous=previous)


@dataclass(frozen=True)
class PoFile:
    file: TextFile
    entries: tuple[Entry, ...]
    header: Entry | None = None

    def scalar(self, text: str, line: int = 1) -> Scalar:
        """A value that stands on this line of the file."""
        return Scalar(text, self.file, line, 1, max(1, len(self.file.lines[line - 1])))


def read_po(path: Path, files: Files = DISK) -> PoFile:
    """Raises `Unreadable` for a file from which a translator's words could be lost or misread."""
    try:
        file = TextFile(path.as_posix(), files.read_utf8(path))
    except Unreadable as error:
        if error.finding.rule != SYNTAX.name:
            raise
        raise Unreadable(replace(error.finding, help="Save the file as UTF-8.")) from None
    file.lines = re.split("\r\n|[\r\n]", file.text)
    entries = [_entry(message) for message in messages(file)]
    _check_repeats(file, [entry for entry in entries if not entry.is_obsolete])
    headers = (entry for entry in entries if not entry.original and not entry.place and entry.translation)
    return PoFile(file, tuple(entry for entry in entries if entry.original), next(headers, None))


def write_po(entries: list[Entry], language: str, header: Entry | None) -> str:
    """Holds no date and no line number, so that it changes only when a text does."""
    header = header or Entry("", "", f"Language: {language.replace('-', '_')}\nMIME-Version: 1.0\n")
    ours = tuple(f"{name.lower()}:" for name in _ENCODING_FIELDS)
    fields = [line for line in header.translation.split("\n") if line and not line.lower().startswith(ours)]
    fields += [f"{name}: {value}" for name, value in _ENCODING_FIELDS.items()]
    every = [replace(header, translation="\n".join(fields) + "\n", is_obsolete=False), *entries]
    return "\n".join("".join(f"{line}\n" for line in _lines(entry)) for entry in every)


def _check_repeats(file: TextFile, entries: list[Entry]) -> None:
    firsts: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        first = firsts.setdefault((entry.place, entry.original), entry)
        if first is not entry:
            message = f"This text is translated twice: here, and first on line {first.line}."
            raise Unreadable(DUPLICATE_ID.at(file.locate(entry.line, 1, 6), "case", message, "Remove one entry."))


def _entry(message: Message) -> Entry:
    flags = [flag for line in message.marked(",") for flag in re.split(r"[\s,]+", line)]
    return Entry(
        place=message.texts.get("msgctxt", ""),
        original=message.texts["msgid"],
        translation=message.texts["msgstr"],
        is_fuzzy="fuzzy" in flags,
        is_obsolete=message.is_obsolete,
        comments=tuple(line.strip() for line in message.comments if not line.startswith((",", ".", ":", "|"))),
        previous=tuple(message.marked("|")),
        line=message.line,
    )


def _field(keyword: str, text: str) -> list[str]:
    return f"{keyword} {normalize(text, width=100)}".split("\n")


def _lines(entry: Entry) -> Iterator[str]:
    """Babel's writer would stamp the date, take `5% of` for a Python format and break a long `#|` line."""
    yield from (f"# {comment}".rstrip() for comment in entry.comments)
    yield from (f"#. {hint}" for hint in entry.hints)
    if entry.is_fuzzy:
        yield "#, fuzzy"
        yield from (f"#| {line}" for line in entry.previous if not entry.is_obsolete)
    place = _field("msgctxt", entry.place) if entry.place else []
    for line in (*place, *_field("msgid", entry.original), *_field("msgstr", entry.translation)):
        yield f"#~ {line}" if entry.is_obsolete else line
