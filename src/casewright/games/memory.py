"""Memoisation of proofs by a hash of the logic that they rest on, so that an edit to prose proves nothing again."""

import marshal
from collections import deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

Known: TypeAlias = dict[Hashable, Any]
"""By question, what has been proved of one machine. It holds no words and no positions."""
Answer = TypeVar("Answer")


def recalled(known: Known, question: Hashable, prove: Callable[[], Answer]) -> Answer:
    """The answer that is known, or else the one that `prove` gives. What runs out of time is not kept."""
    if question not in known:
        known[question] = prove()
    answer: Answer = known[question]
    return answer


def digest(logic: object, leaving_out: Mapping[type, tuple[str, ...]]) -> bytes:
    """A hash of plain data and dataclasses. Every field counts but those named, so a new one cannot be overlooked."""
    from hashlib import blake2b

    names: dict[type, list[str]] = {}

    def plain(value: Any) -> object:
        sort = type(value)
        if value is None or isinstance(value, int):
            return value
        if isinstance(value, str):
            return str(value)
        if sort not in names and is_dataclass(sort):
            names[sort] = [each.name for each in fields(sort) if each.name not in leaving_out.get(sort, ())]
        if sort in names:
            return [sort.__name__, *(plain(getattr(value, name)) for name in names[sort])]
        return tuple(map(plain, value.items() if isinstance(value, Mapping) else value))

    # Later versions of the format depend on which objects are shared.
    return blake2b(marshal.dumps(plain(logic), 2)).digest()  # type: ignore[arg-type]


@dataclass(eq=False)
class _Entry:
    owner: object
    known: Known
    hash_logic: Callable[[], bytes]

    @cached_property
    def digest(self) -> bytes:
        return self.hash_logic()


class ProofMemory:
    """What is known of the last few machines. Nothing is hashed until there are two to compare."""

    def __init__(self, size: int = 8) -> None:
        self._entries: deque[_Entry] = deque(maxlen=size)

    def recall(self, owner: object, known: Known, hash_logic: Callable[[], bytes]) -> None:
        """Adds to `known` all that is known of the same logic, and keeps it. One `owner` always has one logic."""
        new = _Entry(owner, known, hash_logic)
        for old in reversed(self._entries):
            if old.owner is owner or old.digest == new.digest:
                known.update(old.known)
                self._entries.remove(old)
                break
        self._entries.append(new)
