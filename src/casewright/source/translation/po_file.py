"""Reads and writes PO files, as GNU gettext does.

Babel, polib and translate-toolkit each misread some files that gettext takes, such as any with an octal escape, and
each takes some string whose quotation marks are broken. Either would change a translator's words in silence.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from babel.messages.pofile import normalize

from casewright.findings.source_rules import DUPLICATE_ID, SYNTAX
from casewright.source.editing.saved import Splice
from casewright.source.files import DISK, Files
from casewright.source.limits import Unreadable
from casewright.source.text_files import TextFile
from casewright.source.tree import Scalar

_TOKEN = re.compile(
    r"(?P<obsolete>#~(?!\|))|#(?P<comment>[^\r\n]*)|(?P<keyword>msgctxt|msgid|msgstr)\b"
    r'|"(?P<string>(?:[^"\\\r\n]++|\\[^\r\n])*+)"|(?P<newline>\r\n?|\n)|(?P<other>\S)'
)
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|x([0-9A-Fa-f]++)|(.))")
_LETTERS = dict(zip(b'abfnrtv"\\', b'\a\b\f\n\r\t\v"\\', strict=True))
_MAY_FOLLOW = {"msgctxt": ("msgid",), "msgid": ("msgstr",), "msgstr": ("msgctxt", "msgid")}
_ENTRY_HELP = "An entry is a `msgctxt`, a `msgid` and a `msgstr`, in that order."
_STRING_HELP = 'Write `msgstr "…"` with straight quotes around each line, and `\\"` for one inside the text.'
_CHARACTER = re.compile(r'\\[\\"nt]|.')
_ENCODING_FIELDS = {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
Changes = Callable[[str, str, str], Iterable[Splice]]
"""Gives the changes to a text, from its keyword (or `#.` for a hint), the text itself and the `msgctxt` before it."""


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
        previous = self.previous or tuple(_written_lines("msgid", self.original))
        return replace(self, original=original, is_fuzzy=True, previous=previous)


@dataclass(frozen=True)
class PoFile:
    file: TextFile
    entries: tuple[Entry, ...]
    header: Entry | None = None

    def scalar(self, text: str, line: int = 1) -> Scalar:
        """A value that stands on this line of the file."""
        return Scalar(text, self.file, line, 1, max(1, len(self.file.lines[line - 1])))


@dataclass
class _Field:
    """A keyword and the strings after it."""

    keyword: str
    line: int
    is_obsolete: bool
    comments: list[str]
    """Those above it, each without its `#`."""
    strings: list[bytes] = field(default_factory=list)


# Reading


def read_po(path: Path, files: Files = DISK) -> PoFile:
    """Raises `Unreadable` for a file from which a translator's words could be lost or misread."""
    try:
        file = TextFile(path.as_posix(), files.read_utf8(path))
    except Unreadable as error:
        if error.finding.rule != SYNTAX.name:
            raise
        raise Unreadable(replace(error.finding, help="Save the file as UTF-8.")) from None
    file.lines = re.split("\r\n|[\r\n]", file.text)
    entries = list(_entries(file))
    _check_repeats(file, [entry for entry in entries if not entry.is_obsolete])
    headers = (entry for entry in entries if not entry.original and not entry.place and entry.translation)
    return PoFile(file, tuple(entry for entry in entries if entry.original), next(headers, None))


def _check_repeats(file: TextFile, entries: list[Entry]) -> None:
    firsts: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        first = firsts.setdefault((entry.place, entry.original), entry)
        if first is not entry:
            message = f"This text is translated twice: here, and first on line {first.line}."
            raise Unreadable(DUPLICATE_ID.at(file.locate(entry.line, 1, 6), "case", message, "Remove one entry."))


def _entries(file: TextFile) -> Iterator[Entry]:
    parts: list[_Field] = []
    for part in _fields(file):
        expected = _MAY_FOLLOW[parts[-1].keyword if parts else "msgstr"]
        if part.keyword not in expected:
            raise _broken(file, part.line, f"There should be a `{expected[-1]}` before this.", _ENTRY_HELP)
        if parts and parts[0].is_obsolete != part.is_obsolete:
            raise _broken(file, part.line, "Only a part of this entry stands behind `#~`.", "Mark all of it, or none.")
        parts.append(part)
        if part.keyword == "msgstr":
            yield _entry(file, parts)
            parts = []
    if parts:
        raise _broken(file, parts[-1].line, "The file ends in the middle of this entry.", _ENTRY_HELP)


def _entry(file: TextFile, parts: list[_Field]) -> Entry:
    texts = {part.keyword: _text(file, part) for part in parts}
    comments = [comment for part in parts for comment in part.comments]
    return Entry(
        place=texts.get("msgctxt", ""),
        original=texts["msgid"],
        translation=texts["msgstr"],
        is_fuzzy=any(line.startswith(",") and "fuzzy" in re.split(r"[\s,]+", line) for line in comments),
        is_obsolete=parts[-1].is_obsolete,
        comments=tuple(line.strip() for line in comments if not line.startswith((",", ".", ":", "|"))),
        previous=tuple(line[1:].strip() for line in comments if line.startswith("|")),
        line=parts[-1].line,
    )


def _fields(file: TextFile) -> list[_Field]:
    fields: list[_Field] = []
    comments: list[str] = []
    line, is_obsolete = 1, False
    for token in _TOKEN.finditer(file.text):
        match token.lastgroup:
            case "newline":
                line, is_obsolete = line + 1, False
            case "obsolete":
                is_obsolete = True
            case "comment" if not token[0].startswith("#~|"):
                comments.append(token["comment"])
            case "keyword":
                fields.append(_Field(token[0], line, is_obsolete, comments))
                comments = []
            case "string":
                if not fields or fields[-1].is_obsolete != is_obsolete:
                    raise _broken(file, line, "This text belongs to no entry.", _ENTRY_HELP)
                fields[-1].strings.append(_unescaped(token["string"]))
            case "other":
                raise _broken(file, line, "This is not a line of a PO file.", _STRING_HELP)
    return fields


def _unescaped(string: str) -> bytes:
    """As in C, a number stands for one byte, and several may make one letter."""

    def byte(escape: re.Match[bytes]) -> bytes:
        octal, hexadecimal, letter = escape.groups()
        if letter:
            # gettext refuses any other escape. Here it stays as typed, since `\*` is how a case writes a star.
            return bytes([_LETTERS[letter[0]]]) if letter[0] in _LETTERS else escape[0]
        return bytes([(int(octal, 8) if octal else int(hexadecimal, 16)) % 256])

    return _ESCAPE.sub(byte, string.encode())


def _text(file: TextFile, part: _Field) -> str:
    if not part.strings:
        raise _broken(file, part.line, f"This `{part.keyword}` has no text.", _STRING_HELP)
    try:
        return b"".join(part.strings).decode()
    except UnicodeDecodeError:
        message = "The numbers after the backslashes in this text are not UTF-8."
        raise _broken(file, part.line, message, "Type the letters themselves.") from None


def _broken(file: TextFile, line: int, message: str, help: str) -> Unreadable:
    return Unreadable(SYNTAX.at(file.locate(line, 1, len(file.lines[line - 1])), "case", message, help))


# Writing


def write_po(entries: list[Entry], language: str, header: Entry | None) -> str:
    """Holds no date and no line number, so that it changes only when a text does."""
    header = header or Entry("", "", f"Language: {language.replace('-', '_')}\nMIME-Version: 1.0\n")
    ours = tuple(f"{name.lower()}:" for name in _ENCODING_FIELDS)
    fields = [line for line in header.translation.split("\n") if line and not line.lower().startswith(ours)]
    fields += [f"{name}: {value}" for name, value in _ENCODING_FIELDS.items()]
    every = [replace(header, translation="\n".join(fields) + "\n", is_obsolete=False), *entries]
    return "\n".join("".join(f"{line}\n" for line in _lines(entry)) for entry in every)


def _written_lines(keyword: str, text: str) -> list[str]:
    return f"{keyword} {normalize(text, width=100)}".split("\n")


def _lines(entry: Entry) -> Iterator[str]:
    """Babel's writer would stamp the date, take `5% of` for a Python format and break a long `#|` line."""
    yield from (f"# {comment}".rstrip() for comment in entry.comments)
    yield from (f"#. {hint}" for hint in entry.hints)
    if entry.is_fuzzy:
        yield "#, fuzzy"
        yield from (f"#| {line}" for line in entry.previous if not entry.is_obsolete)
    place = _written_lines("msgctxt", entry.place) if entry.place else []
    for line in (*place, *_written_lines("msgid", entry.original), *_written_lines("msgstr", entry.translation)):
        yield f"#~ {line}" if entry.is_obsolete else line


# Editing in place


def po_splices(file_text: str, changes: Changes) -> Iterator[Splice]:
    """The new words must need no escapes. The translator's own comments are left alone."""
    place = ""
    for keyword, characters in _written_texts(file_text):
        text = "".join(_unescaped(character[0]).decode() for character in characters)
        for start, end, new in changes(keyword, text, place):
            # Letter by letter, since a wrapped word has quotation marks inside it. The last takes what is left.
            for index, character in enumerate(characters[start:end]):
                yield Splice(*character.span(), new[index:] if start + index == end - 1 else new[index : index + 1])
        place = text if keyword == "msgctxt" else ""


def _written_texts(file_text: str) -> list[tuple[str, list[re.Match[str]]]]:
    """Each keyword or `#.`, with the characters of its text as they are written. The `#|` lines count too."""
    texts: list[tuple[str, list[re.Match[str]]]] = []
    position = 0
    while token := _TOKEN.search(file_text, position):
        position = token.start() + 2 if token[0].startswith(("#|", "#~|")) else token.end()
        if token["keyword"]:
            texts.append((token[0], []))
        elif token[0].startswith("#."):
            texts.append(("#.", list(_CHARACTER.finditer(file_text, token.start() + 2, token.end()))))
        elif texts and token["string"]:
            texts[-1][1].extend(_CHARACTER.finditer(file_text, *token.span("string")))
    return texts
