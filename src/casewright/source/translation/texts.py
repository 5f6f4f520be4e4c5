"""The texts of a case that a translation has an entry for."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from casewright.findings.wording import one_line
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.documents import Markdown
from casewright.source.model.fields import texts
from casewright.source.model.source import Source
from casewright.source.names import fold
from casewright.source.prose.text import Reference, references
from casewright.source.tree import Table, Trail, find

FORMS = "inflected"
"""The key under which names have the form that they take in a sentence."""


@dataclass(frozen=True)
class Unwritten:
    """What a game prints or ties together without its source saying so."""

    names: Mapping[Trail, str] = field(default_factory=dict)
    """The ids that print as names, by the trail at which a translation puts its own word."""
    echoes: Mapping[Trail, Trail] = field(default_factory=dict)
    """The texts that have no entry, since each must say the same as another."""
    marks: Mapping[Trail, str] = field(default_factory=dict)
    """Values that a translated case has, and the original has not."""
    forms: Mapping[Trail, tuple[str, str]] = field(default_factory=dict)
    """Where a translation may give a name another form: the name, and the sentence in which it would stand."""


@dataclass(frozen=True)
class Text:
    """One text of the case."""

    trail: Trail
    place: str
    original: str
    sentence: str = ""
    """If the text is a name that may take another form in a sentence, and needs no translation: that sentence."""

    @property
    def is_optional(self) -> bool:
        return bool(self.sentence)

    @property
    def hints(self) -> tuple[str, ...]:
        """What a translator must know of it."""
        if self.is_optional:
            return (f"Optional. The form that this name takes in “{one_line(self.sentence)}”, if it changes there.",)
        hints = list(dict.fromkeys(map(_how_to_keep, references(self.original))))
        if isinstance(self.original, Markdown):
            hints.append("A document. Each line break prints; keep the marks of headings, lists and tables (# - |).")
        if gaps := re.findall(r"\{(?:member|option)\}", self.original):
            hints.append(f"Keep {' and '.join(gaps)}: a name is put there.")
        return tuple(hints)


def fixed_part(reference: Reference) -> str:
    """The reference as a translation must have it."""
    value = "" if reference.value is None else f"={reference.value}"
    return one_line(f"[[{reference.target}{value}{'|…' if reference.words else ''}]]")


def _how_to_keep(reference: Reference) -> str:
    if reference.words:
        return f"In {fixed_part(reference)}, translate only the words after the bar."
    prints = "is filled in from the case, in your language" if reference.sort else "prints as a card's number"
    return f"Keep {fixed_part(reference)} as it is: it {prints}."


def case_texts(source: Source[CaseFields], unwritten: Unwritten) -> list[Text]:
    """Every text that players read, each with a place of its own."""
    found, seen = [], Counter[str]()
    every: dict[Trail, str] = {trail: prose.written for trail, prose in texts(source.model) if prose}
    for trail, prose in {**every, **dict(_ids_as_names(source.model)), **unwritten.names}.items():
        if trail not in unwritten.echoes:
            place = "/".join(_steps(source.document.root, trail))
            seen[place] += 1
            found.append(Text(trail, place if seen[place] == 1 else f"{place} ({seen[place]})", prose))
    for trail, (name, sentence) in unwritten.forms.items():
        found.append(Text(trail, "/".join(_steps(source.document.root, trail)), name, sentence))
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
