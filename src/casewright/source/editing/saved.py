"""A text file as it was saved, into which changes are spliced."""

import codecs
import os
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import webencodings

from casewright.findings.errors import UsageError
from casewright.findings.wording import quoted
from casewright.source.files import Files

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ALWAYS_UTF8 = (".lock", ".po")


class Uneditable(UsageError):
    """The change cannot be made without changing something else. Nothing has been written."""


class Splice(NamedTuple):
    """Replaces the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


class SavedFile(NamedTuple):
    path: Path
    data: bytes
    text: str
    codec: codecs.CodecInfo

    @classmethod
    def read(cls, path: Path, files: Files) -> "SavedFile":
        """A file that is not there counts as an empty one."""
        data = files.read_bytes(path) if files.is_file(path) else b""
        code_page = None if path.suffix in _ALWAYS_UTF8 else files.encoding
        text, encoding = webencodings.decode(data, code_page or "utf-8")
        return cls(path, data, text, encoding.codec_info)

    @property
    def _mark(self) -> bytes:
        return next((each for each in _MARKS if self.data.startswith(each)), b"")

    @property
    def newline(self) -> str:
        return next((each for each in ("\r\n", "\n", "\r") if each in self.text), "\n")

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        """With the encoding, the byte-order mark and the line ends that it had."""
        if self._mark + self._encoded(self.text) != self.data:
            raise Uneditable(f"{self.path} cannot be written back exactly in its encoding. Save it as UTF-8 first.")
        return self._mark + self._encoded(spliced(self.text, splices))

    def _encoded(self, text: str) -> bytes:
        try:
            return self.codec.encode(text)[0]
        except UnicodeEncodeError as error:
            letters = quoted(error.object[error.start : error.end])
            raise Uneditable(f"The encoding of {self.path} has no {letters}. Save it as UTF-8 first.") from None


class Patch(NamedTuple):
    """Splices for one text of one file, and those that undo them."""

    path: Path
    splices: tuple[Splice, ...]
    undoing: tuple[Splice, ...]
    checksums: tuple[int, int]
    """Of the text before and after."""

    @classmethod
    def of(cls, saved: SavedFile, splices: Iterable[Splice]) -> "Patch":
        ordered, undoing, shift = tuple(sorted(splices, key=lambda splice: splice[:2])), [], 0
        for start, end, text in ordered:
            undoing.append(Splice(start + shift, start + shift + len(text), saved.text[start:end]))
            shift += len(text) - (end - start)
        return cls(
            saved.path, ordered, tuple(undoing), (_checksum(saved.text), _checksum(spliced(saved.text, ordered)))
        )

    def inverse(self) -> "Patch":
        return Patch(self.path, self.undoing, self.splices, (self.checksums[1], self.checksums[0]))

    def applied(self, saved: SavedFile) -> bytes:
        if _checksum(saved.text) != self.checksums[0]:
            raise Uneditable(f"{self.path} has changed since it was read. Run the command again.")
        return saved.spliced(self.splices)


class Change(NamedTuple):
    """What some edits did to the files."""

    patches: tuple[Patch, ...] = ()

    def inverse(self) -> "Change":
        return Change(tuple(patch.inverse() for patch in reversed(self.patches)))


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="surrogatepass"))


def splice_between(old: str, new: str) -> Splice:
    """From the first character that differs to the last."""
    start = len(os.path.commonprefix([old, new]))  # noqa: RUF071
    tail = len(os.path.commonprefix([old[start:][::-1], new[start:][::-1]]))  # noqa: RUF071
    return Splice(start, len(old) - tail, new[start : len(new) - tail])


def spliced(text: str, splices: Iterable[Splice]) -> str:
    pieces, position = [], 0
    # The sort is stable, so insertions at one place keep their order.
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        if start < position:
            raise Uneditable(f"Two changes meet at {quoted(text[start:end])}. Make one at a time.")
        pieces += [text[position:start], new]
        position = end
    return "".join([*pieces, text[position:]])
