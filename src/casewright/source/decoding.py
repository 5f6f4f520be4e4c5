"""From a file to its text."""

from pathlib import Path

import webencodings

from casewright.findings.catalogue.source import SYNTAX
from casewright.findings.finding import Location
from casewright.source.limits import Allowance, Unreadable


def is_encoding(label: str) -> bool:
    return webencodings.lookup(label) is not None


def read_text(path: Path, encoding: str | None = None, allowance: Allowance | None = None) -> str:
    """Reads UTF-8, or the encoding that is named. A byte-order mark outranks both."""
    allowance = allowance or Allowance()
    with path.open("rb") as file:
        data = file.read(allowance.bytes + 1)
    allowance.spend_bytes(len(data), path.as_posix())
    try:
        return str(webencodings.decode(data, encoding or "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace").split("\n")
        place = Location(path.as_posix(), len(before), len(before[-1]) + 1)
        message = f"This is not {encoding or 'UTF-8'} text: the byte 0x{error.object[error.start]:02X} has no meaning."
        help = "Save the file as UTF-8, or name its code page, as in `--encoding windows-1252`."
        raise Unreadable(SYNTAX.at(place, "case", message, help)) from None
