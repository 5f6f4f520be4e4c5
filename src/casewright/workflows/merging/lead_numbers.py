"""Keeps live text such as `[[code:safe.2]]` on its lead, where an edit gives that lead another position."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from casewright.findings.edits import Replace, Trail
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.shapes import shape_of
from casewright.source.model.values import Context
from casewright.source.prose.text import references
from casewright.source.tree import Scalar, match_key, unlocated
from casewright.workflows.merging.matching import match
from casewright.workflows.merging.values import Fact, Value, read
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import game
from casewright.workspace.workspace import Workspace

_LEAD = re.compile(r":\s*([^.\s]+)\s*\.\s*([0-9]{1,9})\b")
# Reading every value is slow, and most cases have no such reference.
_LINK = re.compile(r"\[\[[^\]]*\.[^\]]*[0-9]")


class Link(NamedTuple):
    """A reference that counts to a lead."""

    trail: Trail
    text: Fact
    target: str
    card: str
    number: str
    start: int
    """Of the number, in the text as it is typed."""


def links(version: Value, case: type[CaseFields]) -> Iterator[Link]:
    sorts = [name for name, sort in case.live_sorts.items() if name and sort.section == "cards"]
    for trail, value in version.walk():
        typed = value.node.text if value.is_prose and isinstance(value.node, Scalar) else None
        for reference in references(typed or ""):
            if reference.sort in sorts and (lead := _LEAD.search(reference.target)):
                (text,), start = value.facts(trail), reference.target_start + lead.start(2)
                yield Link(trail, text, reference.target, match_key(lead[1]), lead[2], start)


def recounted(merged: Value, mine: Value, theirs: Value, case: type[CaseFields]) -> tuple[list[Replace], list[str]]:
    """The edits, and what to say of them. A text counts the leads as they stand on the side that it came from."""
    own, edits, remarks = {link.text for link in links(mine, case)}, [], []
    for link in links(merged, case):
        before, after = (_leads(each, link.card) for each in (mine if link.text in own else theirs, merged))
        position = int(link.number) - 1
        now = match(before, after, before).get(position)
        place = f"`[[{link.target}]]` in {'/'.join(map(str, link.text.keys))}"
        if now is None and position in before.parts:
            # Left as it is, it would quietly print a value of the next lead.
            edits.append(Replace(link.trail, link.start, link.number, "?"))
            remarks.append(f"{place} meant a lead that has been deleted. Reread it.")
        elif isinstance(now, int) and now != position:
            edits.append(Replace(link.trail, link.start, link.number, str(now + 1)))
            remarks.append(f"{place} has followed its lead, which is now number {now + 1}.")
    return edits, list(dict.fromkeys(remarks))


def follow_leads(before: Workspace, after: Workspace) -> None:
    """Edits `after`, in which leads may have been moved or deleted."""
    old, new = before.loaded, after.loaded
    if old.document and new.document and old.kind and _LINK.search(str(unlocated(old.document.root))):
        case, context = game(old.kind).model_type, Context(old.document.folder, RULES)
        earlier, later = (read(shape_of(case), each.root, context) for each in (old.document, new.document))
        after.edit(*recounted(later, earlier, earlier, case)[0])


def _leads(version: Value, card: str) -> Value:
    return version.part("cards").part(card).part("leads")
