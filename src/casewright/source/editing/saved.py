"""A text file as it was saved, into which changes are spliced."""

import codecs
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import webencodings

from casewright.findings.errors import UsageError
from casewright.findings.wording import quoted
from casewright.source.decoding import read_bytes

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Uneditable(UsageError):
    """The change cannot be made without changing something else. Nothing has been written."""


class Splice(NamedTuple):
    """Replaces the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class SavedFile:
    path: Path
    data: bytes
    text: str
    codec: codecs.CodecInfo

    @classmethod
    def read(cls, path: Path, code_page: str | None = None) -> "SavedFile":
        return cls.of(path, read_bytes(path), code_page)

    @classmethod
    def of(cls, path: Path, data: bytes, code_page: str | None = None) -> "SavedFile":
        text, encoding = webencodings.decode(data, code_page or "utf-8")
        return cls(path, data, text, encoding.codec_info)

    def rewritten(self, data: bytes) -> "SavedFile":
        """The same file with other content, in the same encoding."""
        return replace(self, data=data, text=self.codec.decode(data.removeprefix(self._mark))[0])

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


def spliced(text: str, splices: Iterable[Splice]) -> str:
    pieces, position = [], 0
    for start, end, new in sorted(set(splices)):
        if start < position:
            raise Uneditable(f"Two changes meet at {quoted(text[start:end])}. Make one at a time.")
        pieces += [text[position:start], new]
        position = end
    return "".join([*pieces, text[position:]])
