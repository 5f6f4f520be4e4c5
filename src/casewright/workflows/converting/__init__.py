"""Brings a case in from another tool's file, or writes it out for one."""

from dataclasses import dataclass
from pathlib import Path

from casewright.findings.finding import Finding


@dataclass(frozen=True)
class Converted:
    written: list[Path]
    remarks: list[str]
    """What could not be carried over as it was."""
    faults: tuple[Finding, ...] = ()
    """Why nothing was written."""
