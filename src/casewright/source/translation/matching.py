"""Finds the translation of each text again, after the case has been edited."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from casewright.source.case_fields import CaseFields
from casewright.source.fields import texts
from casewright.source.names import fold
from casewright.source.source import Source
from casewright.source.translation.po_file import Entry
from casewright.source.tree import Table, Trail, find


@dataclass(frozen=True)
class Text:
    """One text of the case."""

    trail: Trail
    place: str
    original: str


def case_texts(source: Source[CaseFields]) -> list[Text]:
    """Every text that players read, each with a place of its own."""
    found, seen = [], Counter[str]()
    for trail, prose in chain(texts(source.model), _ids_as_names(source.model)):
        if prose:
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


def match(wanted: Sequence[Text], entries: Sequence[Entry]) -> tuple[dict[Text, Entry], list[Entry]]:
    """The entry of each text that has one, and the entries that are left over. A doubtful match is fuzzy."""
    matched: dict[Text, Entry] = {}
    spare = [entry for entry in entries if entry.translation.strip() or entry.comments]
    for key in (_unchanged, _moved_on_its_card, _moved_elsewhere, _edited):
        versions = Counter(
            known for known, _ in {(key(each), each.translation) for each in entries if each.translation}
        )
        offers: defaultdict[Hashable, list[Entry]] = defaultdict(list)
        for entry in reversed(spare):
            offers[key(entry)].append(entry)
        taken = set()
        for text in wanted:
            if text not in matched and offers[key(text)]:
                entry = offers[key(text)].pop()
                taken.add(entry)
                # Equal texts may be translated differently, and once they have moved nothing tells them apart.
                is_doubtful = key is not _unchanged and (versions[key(text)] > 1 or entry.is_obsolete)
                matched[text] = _adopted(entry, text, is_doubtful=is_doubtful)
        spare = [entry for entry in spare if entry not in taken]
    return matched, spare


def _unchanged(each: Text | Entry) -> Hashable:
    return each.place, each.original


def _moved_on_its_card(each: Text | Entry) -> Hashable:
    steps = _edited(each).split("/")
    return *steps[:2], steps[-1], each.original


def _moved_elsewhere(each: Text | Entry) -> Hashable:
    return each.original


def _edited(each: Text | Entry) -> str:
    return each.place.partition(" (")[0]


def _adopted(entry: Entry, text: Text, *, is_doubtful: bool) -> Entry:
    if entry.original != text.original:
        entry = entry.outdated_by(text.original)
    return replace(entry, place=text.place, is_obsolete=False, is_fuzzy=entry.is_fuzzy or is_doubtful)
