"""Finds where names stand in a case, by the shapes of its model."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from casewright.findings.finding import Location
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.shapes import Shape, Slot, Written, shape_of, written_in
from casewright.source.model.source import Source
from casewright.source.model.values import Mention, Refused
from casewright.source.names import fold
from casewright.source.tree import Block, Node, Scalar, Trail, locate


@dataclass(frozen=True)
class Site:
    """One name, where it is written."""

    name: str
    sorts: tuple[str, ...]
    slot: Slot
    node: Scalar | None
    """None for the default of a field that is left out."""
    start: int = 0

    @property
    def location(self) -> Location | None:
        text = (self.node and self.node.text) or ""
        margin = len(text) - len(text.lstrip())
        return locate(self.node, (), within=(self.start - margin, len(self.name))) if self.node else None


def sites(source: Source[CaseFields]) -> list[Site]:
    """In the order of the model."""
    case = type(source.model)
    return list(sites_in(case, shape_of(case), source.document.root))


def sites_in(case: type[CaseFields], shape: Shape, node: Node, trail: Trail = ()) -> Iterator[Site]:
    """Those of one value, which may be faulty. An expression that does not parse has none."""
    for written in written_in(shape, node, trail):
        text = written.text.replace("\n", " ") if isinstance(written.text, Block) else written.text
        for start, width, sorts in mentions_in(case, written._replace(text=text)):
            yield Site(text[start : start + width], sorts, written.slot, written.node, start)


def mentions_in(case: type[CaseFields], written: Written) -> Iterable[Mention]:
    slot, shape, text, _ = written
    if shape.kind in ("prose", "document"):
        return () if case.is_literal(slot.trail) else case.mentions(text)
    if not shape.mentions or not text.strip():
        return ()
    margin = len(text) - len(text.lstrip())
    try:
        return [each._replace(start=margin + each.start) for each in shape.mentions.find(text.strip())]
    except Refused:
        return ()


@dataclass(frozen=True)
class Renaming:
    sort: str
    old: str
    new: str

    def covers(self, site: Site) -> bool:
        return self.sort in site.sorts and self.is_old(site.name)

    def is_old(self, name: str) -> bool:
        return fold(name) == fold(self.old)
