"""What a game gives back when it is asked."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from casewright.findings.finding import Finding, Verdict

Data = TypeVar("Data", covariant=True)


class Proof(NamedTuple):
    verdict: Verdict
    findings: tuple[Finding, ...]
    """Before `ignore` is applied."""


@dataclass(frozen=True, kw_only=True)
class Solution:
    """What `solve` finds. Each game adds its own fields, which are those of its JSON output."""

    format: Literal[1] = 1
    kind: str | None = None
    verdict: Verdict


class Reply(NamedTuple, Generic[Data]):
    """One answer in two forms: a dataclass that is written as JSON, and text for a reader."""

    data: Data
    text: str
    is_complete: bool = True
    """False if time ran out before all of it was settled."""
