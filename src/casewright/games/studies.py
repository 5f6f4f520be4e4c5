"""A reply that can also be shown as a page."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic

from casewright.games.replies import Data, Proof, Reply

if TYPE_CHECKING:
    from casewright.render.report import Section


@dataclass(frozen=True)
class Study(Generic[Data]):
    reply: Reply[Data]
    sections: Callable[[Proof], list[Section]]
    """Its page, given what is proved of the case."""
    has_problems: bool = False
    """Whether some of what it was given could not be used."""
