"""Changes to a case, as data. Each names a value by its trail, and so holds for any way of writing the case."""

from typing import NamedTuple, TypeAlias

Trail: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead from the root to a value. A single value counts as a list of one."""


class Set(NamedTuple):
    """Gives a key or an item a value: text, a number, None, or lists and dicts of these. A new key goes last."""

    trail: Trail
    value: object


class Insert(NamedTuple):
    """Adds a new key, or an item at a list position."""

    trail: Trail
    value: object
    before: str | None = None
    """The key that a new one goes in front of, and into whose file. Without it, it goes last."""
    comment: str = ""
    """For the end of its line."""
    file: str | None = None
    """For a section that lies in several files, the one in which a new key goes last."""


class Delete(NamedTuple):
    trail: Trail


class Move(NamedTuple):
    """Deletes a value and inserts it again, with its comments. `to` counts positions as they are after the deletion."""

    trail: Trail
    to: Trail
    before: str | None = None


class Replace(NamedTuple):
    """Puts `new` in place of `old`, which begins at `start` in the text of a value or of its key."""

    trail: Trail
    start: int
    old: str
    new: str
    is_key: bool = False
    file: str | None = None
    """The file that holds it, for a case that is too faulty to be searched."""
    is_everywhere: bool = False
    """Whether all that shares the text through an anchor is to change with it."""
    as_number: bool = False
    """Whether JSON should hold a value that becomes a number without quotes."""


Edit: TypeAlias = Set | Insert | Delete | Move | Replace
