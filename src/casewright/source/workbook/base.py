"""The case as it was exported, which a workbook keeps on a hidden sheet so that `merge` can tell who changed what."""

import hashlib
import json
import re
import zlib
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any, NamedTuple

from casewright.source.limits import MOST_BYTES
from casewright.source.tree import Trail, match_key

BASE_SHEET = "x-casewright-base"
"""Like any sheet whose name starts with `x-`, it is no part of the case."""
_ABOUT = "`casewright merge` needs this sheet to tell your edits from those of others. Leave it as it is."
# Each byte is a Braille pattern, which no "Replace all" hits and no program takes for a number or a formula.
_FIRST_PATTERN = 0x2800
_PATTERNS = re.compile("[\u2800-\u28ff]+")
_CELL_LENGTH = 8000
SOLUTION = ("solution", "answer", "truth")
_SECRETS = (*SOLUTION, "also", "hint", "hints", "notes")
_HASH_MARK = "\0"
_GUESSABLE = 60
_NOT_KEPT = "(not kept)"


class Snapshot(NamedTuple):
    source: object
    """Dicts, lists, text and None, as a reader gives them."""
    numbers: Mapping[str, int]
    """Printed numbers, by the names of their cards."""

    def sealed(self) -> "Snapshot":
        """With a hash in place of each secret, since its owner may clear those cells and send the workbook on."""
        solution = _solution(self.source)
        return self._with_secrets(lambda text: _hash(text, solution))

    def unsealed(self, known: Iterable[str]) -> "Snapshot":
        """With each secret that is among the known texts. One that is not has been changed on both sides."""
        texts = {text.strip() for text in known}
        solution = next((text for text in texts if _hash(text, text) == _solution(self.source)), "")
        by_hash = {_hash(text, solution): text for text in texts}
        return self._with_secrets(lambda text: by_hash.get(text, _NOT_KEPT) if text.startswith(_HASH_MARK) else text)

    @property
    def finale(self) -> set[str]:
        names = self.source.get("finale") if isinstance(self.source, dict) else None
        return {match_key(str(name)) for name in (names if isinstance(names, list) else [names] if names else ())}

    def _with_secrets(self, change: Callable[[str], str]) -> "Snapshot":
        finale = self.finale

        def changed(value: Any, trail: Trail) -> Any:
            if isinstance(value, dict):
                return {key: changed(part, (*trail, match_key(key))) for key, part in value.items()}
            if isinstance(value, list):
                return [changed(item, trail) for item in value]
            return change(value) if isinstance(value, str) and is_secret(trail, finale) else value

        return self._replace(source=changed(self.source, ()))

    def packed(self) -> bytes:
        return zlib.compress(json.dumps(self, separators=(",", ":")).encode())

    @classmethod
    def unpacked(cls, data: bytes) -> "Snapshot | None":
        """None if the data is damaged."""
        unpacker = zlib.decompressobj()
        try:
            source, numbers = json.loads(unpacker.decompress(data, 6 * MOST_BYTES))
            return cls(dict(source), dict(numbers)) if unpacker.eof else None
        except (zlib.error, ValueError, TypeError, RecursionError):
            return None


def is_secret(trail: Trail, finale: Container[object]) -> bool:
    """Whether a value tells the solution, or may."""
    is_of_the_finale = len(trail) > 2 and trail[0] == "cards" and trail[1] in finale
    fields = (trail[0], *trail[2:])  # The second step is a name.
    return any(field in _SECRETS for field in fields) or (is_of_the_finale and trail[-1] in ("title", "text"))


def _solution(source: Any) -> str:
    return solution.strip() if isinstance(solution := source.get("solution"), str) else ""


def _hash(text: str, solution: str) -> str:
    """A culprit could be found by trying each name, so a short text is hashed together with the whole solution."""
    text = text.strip()
    salt = solution if len(text) < _GUESSABLE and text != solution else ""
    return _HASH_MARK + hashlib.sha256(f"{salt}\0{text}".encode(errors="replace")).hexdigest()[:16]


def base_cells(base: Snapshot) -> list[str]:
    text = "".join(chr(_FIRST_PATTERN + byte) for byte in base.sealed().packed())
    return [_ABOUT, *(text[start : start + _CELL_LENGTH] for start in range(0, len(text), _CELL_LENGTH))]


def base_in(cells: Iterable[str]) -> Snapshot | None:
    text = "".join(filter(_PATTERNS.fullmatch, cells))
    return Snapshot.unpacked(bytes(ord(pattern) - _FIRST_PATTERN for pattern in text))
