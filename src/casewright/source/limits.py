"""How large a source may be, and the error that stops a reader."""

from dataclasses import dataclass

from casewright.findings.finding import Finding, Location
from casewright.findings.source_rules import LIMIT_EXCEEDED
from casewright.source.tree import Node

MOST_BYTES = 20_000_000
MOST_CARDS = 10_000
MOST_LEADS = 50_000
MOST_DEPTH = 32
MOST_VALUES = 1_000_000
MOST_PATTERNS = 10_000
MOST_DOCUMENT_CHARACTERS = 200_000
MOST_TABLE_COLUMNS = 60
MOST_TABLE_CELLS = 5_000
MOST_FAULTS = 1000
"""That are listed one by one."""


class Unreadable(Exception):
    """Nothing more can be read from this file."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


def exceeded(location: Location, limit: str) -> Unreadable:
    help = "Split the case, or remove what it does not need."
    return Unreadable(LIMIT_EXCEEDED.at(location, "case", f"The source has more than {limit}.", help))


def too_deep(location: Location) -> Unreadable:
    return exceeded(location, f"{MOST_DEPTH} levels of nesting")


def too_many_values(location: Location) -> Unreadable:
    return exceeded(location, f"{MOST_VALUES:,} values, once aliases are expanded")


@dataclass
class Allowance:
    """What a case may still use. Its included files draw on the same allowance."""

    bytes: int = MOST_BYTES
    values: int = MOST_VALUES
    characters: int = MOST_BYTES
    """Of text once aliases are expanded: one long text, often repeated, would get past the other two."""

    def spend_bytes(self, size: int, file: str) -> None:
        self.bytes -= size
        if self.bytes < 0:
            raise exceeded(Location(file), f"{MOST_BYTES // 1_000_000} MB")

    def spend(self, values: int, characters: int, node: Node) -> None:
        self.values -= values
        self.characters -= characters
        if self.values < 0:
            raise too_many_values(node.location)
        if self.characters < 0:
            raise exceeded(node.location, "20 MB of text, once aliases are expanded")
