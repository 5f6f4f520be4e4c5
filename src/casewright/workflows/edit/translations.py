"""Carries a rename into the case's translations, so that each entry still belongs to its text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from casewright.games.interface import Case
from casewright.source.editing.po_edits import po_splices
from casewright.source.editing.saved import Splice, Uneditable, spliced
from casewright.source.editing.sites import Renaming
from casewright.source.limits import Unreadable
from casewright.source.source import matched
from casewright.source.text import placed_references
from casewright.source.translation.po_file import Entry, read_po
from casewright.source.translation.texts import Text, case_texts
from casewright.source.tree import Trail, match_key
from casewright.workflows.loading.translations import translations_of
from casewright.workspace.editing import unreadable
from casewright.workspace.workspace import Workspace

_WORD_OF_A_PLACE = re.compile(r"[^/ ]+")


def follow_in_translations(workspace: Workspace, before: Case, after: Case, renaming: Renaming) -> None:
    paths = translations_of(workspace.path, workspace.files).values()
    if not paths:
        return
    follower = _Follower(before, after, renaming)
    for path in paths:
        meant = [follower.meant(entry) for entry in _entries(workspace, path)]
        workspace.splice(path, po_splices(workspace.file(path).text, follower.changes))
        for entry, expected in zip(_entries(workspace, path), meant, strict=True):
            if (entry.place, entry.original, entry.translation) != expected:
                raise Uneditable(f"{path}:{entry.line}: the name is written with escapes here. Type its letters.")


def _entries(workspace: Workspace, path: Path) -> tuple[Entry, ...]:
    try:
        return read_po(path, workspace.files).entries
    except Unreadable as error:
        raise unreadable(error) from None


class _Follower:
    def __init__(self, before: Case, after: Case, renaming: Renaming) -> None:
        self.renaming = renaming
        self.follows_links = renaming.sort == before.source.model.linked
        olds, news = (self._by_trail(case) for case in (before, after))
        # An option that is a number has no text, so a rename may add or remove one.
        pairs = (pair for trail, texts in olds.items() for pair in zip(texts, news[trail], strict=False))
        self.texts = {old.place: (old, new) for old, new in pairs}

    def _by_trail(self, case: Case) -> defaultdict[Trail, list[Text]]:
        """The texts, by a trail that is the same under either name."""
        either = {match_key(self.renaming.old), match_key(self.renaming.new)}
        texts: defaultdict[Trail, list[Text]] = defaultdict(list)
        for text in case_texts(case.source, case.unwritten()):
            texts[tuple("" if step in either else step for step in matched(text.trail))].append(text)
        return texts

    def changes(self, keyword: str, text: str, place: str) -> Iterator[Splice]:
        if keyword == "msgctxt":
            yield from self._in_place(text)
        elif self._prints_the_id(place, text):
            yield Splice(0, len(text), self.texts[place][1].original)
        elif self.follows_links:
            for start, name in placed_references(text):
                if self.renaming.is_old(name):
                    yield Splice(start, start + len(name), self.renaming.new)

    def meant(self, entry: Entry) -> tuple[str, ...]:
        fields = (
            ("msgctxt", entry.place, ""),
            ("msgid", entry.original, entry.place),
            ("msgstr", entry.translation, ""),
        )
        return tuple(spliced(text, self.changes(keyword, text, place)) for keyword, text, place in fields)

    def _in_place(self, place: str) -> Iterator[Splice]:
        if place in self.texts:
            new_words = _WORD_OF_A_PLACE.findall(self.texts[place][1].place)
            for word, new in zip(_WORD_OF_A_PLACE.finditer(place), new_words, strict=True):
                if word[0] != new:
                    yield Splice(*word.span(), new)

    def _prints_the_id(self, place: str, text: str) -> bool:
        return place in self.texts and self.texts[place][0].original == text and self.renaming.is_old(text)
