"""Small turns of phrase that messages share."""

import difflib
import re
from collections.abc import Container, Iterable, Sequence

# Terminal escapes, and the marks that would reorder what a reader sees.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Makes a user's text safe to show: a control character becomes a visible stand-in."""
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    """Printable, and unable to begin a line of its own, which a CI log might obey."""
    return printable(text).replace("\n", "\ufffd")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(parts: Sequence[str], joint: str = "and", most: int = 12) -> str:
    """Writes "a, b and c", and cuts a long list short."""
    if len(parts) > most:
        parts = [*parts[: most - 1], f"{len(parts) - most + 1:,} more"]
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def quoted(text: str, most: int = 60) -> str:
    line = " ".join(text.split())
    return f"“{line}”" if len(line) <= most else f"“{line[: most - 1]}…”"


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    matches = difflib.get_close_matches(name.casefold()[:100], by_folded, n=1, cutoff=0.5)
    return by_folded[matches[0]] if matches else None


class Suggestion(str):
    """A help that proposes one word in place of another. It keeps both, so that `fix` can make the change."""

    written: str
    meant: str


def suggest(written: str, meant: str, help: str = "") -> Suggestion:
    """The help for a finding that stands at `written`, or at the value that holds it."""
    suggestion = Suggestion(help or f"Did you mean `{meant}`?")
    suggestion.written, suggestion.meant = written, meant
    return suggestion


def did_you_mean(name: str, known: Iterable[str], otherwise: str) -> str:
    """A `Suggestion` if a known name is near."""
    match = nearest(name, known)
    return suggest(name, match) if match else otherwise


def columns(rows: Sequence[Sequence[str]], right: Container[int] = ()) -> list[str]:
    """Lines up a table for the terminal. `right` are the columns to align right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        return cell.rjust(widths[index]) if index in right else cell.ljust(widths[index])

    return ["  ".join(padded(index, cell) for index, cell in enumerate(row)).rstrip() for row in rows]
