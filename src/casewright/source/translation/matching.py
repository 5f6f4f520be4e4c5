"""Finds the translation of each text again, after the case has been edited."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace

from casewright.source.prose.unspaced import without_needless_spaces
from casewright.source.translation.po_file import Entry
from casewright.source.translation.texts import FORMS, Text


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
    return each.place, _words(each)


def _moved_on_its_card(each: Text | Entry) -> Hashable:
    steps = _edited(each).split("/")
    return *steps[:2], steps[-1], _words(each)


def _moved_elsewhere(each: Text | Entry) -> Hashable:
    """The form that a name takes in a sentence is no translation of the name, nor the other way round."""
    return _words(each), _edited(each).split("/")[2:3] == [FORMS]


def _edited(each: Text | Entry) -> str:
    return each.place.partition(" (")[0]


def _words(each: Text | Entry) -> str:
    """A space that a wrapped line left between two Chinese letters is no change of the text."""
    return without_needless_spaces(each.original)


def _adopted(entry: Entry, text: Text, *, is_doubtful: bool) -> Entry:
    if _words(entry) != _words(text):
        entry = entry.outdated_by(text.original)
    return replace(
        entry, place=text.place, original=text.original, is_obsolete=False, is_fuzzy=entry.is_fuzzy or is_doubtful
    )
