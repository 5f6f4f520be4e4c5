"""The texts of a case that a translation has an entry for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from casewright.source.case_fields import CaseFields
from casewright.source.fields import texts
from casewright.source.names import fold
from casewright.source.source import Source
from casewright.source.tree import Table, Trail, find


@dataclass(frozen=True)
class Unwritten:
    """What a game prints or ties together without its source saying so."""

    names: Mapping[Trail, str] = field(default_factory=dict)
    """The ids that print as names, by the trail at which a translation puts its own word."""
    echoes: Mapping[Trail, Trail] = field(default_factory=dict)
    """The texts that have no entry, since each must say the same as another."""
    marks: Mapping[Trail, str] = field(default_factory=dict)
    """Values that a translated case has, and the original has not."""


@dataclass(frozen=True)
class Text:
    """One text of the case."""

    trail: Trail
    place: str
    original: str


def case_texts(source: Source[CaseFields], unwritten: Unwritten) -> list[Text]:
    """Every text that players read, each with a place of its own."""
    found, seen = [], Counter[str]()
    every: dict[Trail, str] = {trail: prose for trail, prose in texts(source.model) if prose}
    for trail, prose in {**every, **dict(_ids_as_names(source.model)), **unwritten.names}.items():
        if trail not in unwritten.echoes:
            place = "/".join(_steps(source.document.root, trail))
            seen[place] += 1
            found.append(Text(trail, place if seen[place] == 1 else f"{place} ({seen[place]})", prose))
    return found


def _ids_as_names(model: CaseFields) -> Iterator[tuple[Trail, str]]:
    """A thing whose `name` is left out prints its id instead."""
    for key in model.subjects:
        for written, thing in getattr(model, key).items():
            if getattr(thing, "name", None) == "":
                yield (key, written, "name"), written


def _steps(root: Table, trail: Trail) -> Iterator[str]:
    """An item of a list is known by the card that it names, if it has one, since its position may change."""
    for depth, step in enumerate(trail, 1):
        if isinstance(step, str):
            yield fold(step)
        else:
            _, item = find(root, trail[:depth])
            card = item.text_of("card") if isinstance(item, Table) else None
            yield f"to {fold(card)}" if card else str(step + 1)
