"""Reads and writes gettext PO files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, normalize

from casewright.findings.catalogue.source import DUPLICATE_ID, SYNTAX
from casewright.source.decoding import read_utf8
from casewright.source.limits import Unreadable
from casewright.source.tree import Scalar, TextFile

_LINE = re.compile(r'(?:#~\s*)?(?:(?P<keyword>msgctxt|msgid|msgstr) +)?"(?:[^"\\]++|\\.)*+"')
_MAY_FOLLOW = {"msgctxt": ("msgid",), "msgid": ("msgstr",), "msgstr": ("msgctxt", "msgid")}
_ENTRY_HELP = "An entry is a `msgctxt`, a `msgid` and a `msgstr`, in that order."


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


def read_po(path: Path) -> PoFile:
    """Raises `Unreadable` for a file from which a translator's words could be lost or misread."""
    try:
        file = TextFile(path.as_posix(), read_utf8(path))
    except Unreadable as error:
        if error.finding.rule != SYNTAX.name:
            raise
        raise Unreadable(replace(error.finding, help="Save the file as UTF-8.")) from None
    file.lines = re.split("\r\n|[\r\n]", file.text)
    lines = ["" if line.startswith("#~|") or line == "#~" else line for line in map(str.strip, file.lines)]
    _check_syntax(file, lines)
    catalog = _AsWritten()
    try:
        PoFileParser(catalog, abort_invalid=True).parse(lines)
    except PoFileError as error:
        raise _broken(file, error.lineno + 1, "This line has no meaning here.", _ENTRY_HELP) from None
    entries = [_entry(message, lines, is_obsolete=False) for message in catalog.messages]
    _check_repeats(file, entries)
    entries += [_entry(message, lines, is_obsolete=True) for message in catalog.obsolete.values()]
    header = next((entry for entry in entries if not entry.original and entry.translation), None)
    return PoFile(file, tuple(entry for entry in entries if entry.original), header)


def write_po(entries: list[Entry], language: str, header: Entry | None) -> str:
    """Holds no date and no line number, so that it changes only when a text does."""
    header = header or Entry("", "", f"Language: {language.replace('-', '_')}\nMIME-Version: 1.0\n")
    fields = [line for line in header.translation.splitlines() if not line.lower().startswith("content-")]
    fields += ["Content-Type: text/plain; charset=UTF-8", "Content-Transfer-Encoding: 8bit", ""]
    every = [replace(header, translation="\n".join(fields), is_obsolete=False), *entries]
    return "\n".join("".join(f"{line}\n" for line in _lines(entry)) for entry in every)


class _AsWritten(Catalog):
    """Babel's own catalog would drop a repeated entry in silence, and the header fields that it does not know."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[Message] = []

    def __setitem__(self, id: object, message: Message) -> None:
        self.messages.append(message)


def _check_syntax(file: TextFile, lines: list[str]) -> None:
    """Babel takes the first and the last character of a string for its quotes, whatever they are."""
    last, last_line = "msgstr", 1
    for number, line in enumerate(lines, 1):
        if not line or (line.startswith("#") and not line.startswith("#~")):
            continue
        if not (match := _LINE.fullmatch(line)):
            help = 'Write `msgstr "…"` with straight quotes around each line, and `\\"` for one inside the text.'
            raise _broken(file, number, "This is not a line of a PO file.", help)
        if keyword := match["keyword"]:
            if keyword not in _MAY_FOLLOW[last]:
                raise _broken(file, number, f"There should be a `{_MAY_FOLLOW[last][-1]}` before this.", _ENTRY_HELP)
            last, last_line = keyword, number
    if last != "msgstr":
        raise _broken(file, last_line, "The file ends in the middle of this entry.", _ENTRY_HELP)


def _check_repeats(file: TextFile, entries: list[Entry]) -> None:
    firsts: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        first = firsts.setdefault((entry.place, entry.original), entry)
        if first is not entry:
            message = f"This text is translated twice: here, and first on line {first.line}."
            raise Unreadable(DUPLICATE_ID.at(file.locate(entry.line, 1, 6), "case", message, "Remove one entry."))


def _broken(file: TextFile, line: int, message: str, help: str) -> Unreadable:
    return Unreadable(SYNTAX.at(file.locate(line, 1, len(file.lines[line - 1])), "case", message, help))


def _entry(message: Message, lines: list[str], *, is_obsolete: bool) -> Entry:
    below = range(message.lineno or 0, len(lines))
    return Entry(
        place=message.context or "",
        original=str(message.id),
        translation=str(message.string),
        is_fuzzy=message.fuzzy,
        is_obsolete=is_obsolete,
        comments=tuple(comment for comment in message.user_comments if not comment.startswith("|")),
        previous=tuple(comment[1:].strip() for comment in message.user_comments if comment.startswith("|")),
        line=next((index + 1 for index in below if lines[index].lstrip("#~ \t").startswith("msgstr")), 1),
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
