"""Writes a case's translation file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import one_line
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.source.editing.saved import Splice, Uneditable, spliced
from casewright.source.editing.sites import Renaming
from casewright.source.limits import Unreadable
from casewright.source.model.live import reference_key
from casewright.source.model.source import matched
from casewright.source.prose.text import references
from casewright.source.prose.whole_words import typed_code
from casewright.source.translation.languages import language_code, po_path, translations_of
from casewright.source.translation.overlay import match
from casewright.source.translation.po_file import Entry, po_splices, read_po, write_po
from casewright.source.translation.texts import Text, case_texts
from casewright.source.tree import Trail, match_key
from casewright.workflows.outputs import write_file
from casewright.workspace.editing import unreadable
from casewright.workspace.workspace import Workspace

_ROOM_STEP = 20
_WORD_OF_A_PLACE = re.compile(r"[^/ ]+")


@dataclass(frozen=True)
class Progress:
    """How far a translation has come, counted in texts."""

    path: Path
    done: int
    outdated: int
    missing: int


def update_translation(case: Case, language: str) -> Progress:
    """Brings the PO file in step with the case. Raises `Unreadable` rather than replace one that it cannot read."""
    language = language_code(language)
    if language.lower() == case.source.model.language.lower():
        raise UsageError(f"The case is written in `{language}` already. If it is not, set its `language:`.")
    path = po_path(case.source.document.path, language, case.source.document.files)
    old = read_po(path) if path.exists() else None
    wanted = case_texts(case.source, case.unwritten())
    kept, spare = match(wanted, old.entries if old else ())
    cards, codes = _card_hints(case), _Codes(case)
    entries = [
        replace(
            kept.get(text) or Entry(text.place, text.original),
            hints=(*_nearest(cards, text.trail), *dict.fromkeys(codes.hints(text)), *text.hints),
        )
        for text in wanted
    ]
    retired = [replace(entry, is_obsolete=True, hints=()) for entry in spare]
    write_file(path, write_po(entries + retired, language, old.header if old else None), "update")
    counted = [
        each for each, text in zip(entries, wanted, strict=True) if each.translation.strip() or not text.is_optional
    ]
    done = sum(entry.is_done for entry in counted)
    missing = sum(not entry.translation.strip() for entry in counted)
    return Progress(path, done, len(counted) - done - missing, missing)


def _card_hints(case: Case) -> dict[Trail, tuple[str]]:
    """By the trail to a card, its number and the room that is left on it."""
    from casewright.render.deck.design import TemplateFault, with_template
    from casewright.render.deck.fitting import spare_characters
    from casewright.render.deck.typesetter import Typesetter

    deck, hints = case.deck(Deadline(0)), {}
    try:
        spares = spare_characters(Typesetter(with_template(deck, case.source)))
    except TemplateFault:
        spares = spare_characters(Typesetter(deck))
    for card, spare in zip(deck.cards, spares, strict=True):
        room = f"has room for about {spare - spare % _ROOM_STEP} more characters, in all of its texts together"
        if spare < _ROOM_STEP:
            room = "is full, so keep its texts as short as the original's"
        if len(card.trail) > 1:
            hints[matched(card.trail)] = (f"{f'Card {card.number}' if card.number else 'This card'} {room}.",)
    return hints


def _nearest(cards: dict[Trail, tuple[str]], trail: Trail) -> tuple[str, ...]:
    return next((cards[key] for end in range(2, len(trail)) if (key := matched(trail[:end])) in cards), ())


class _Codes:
    """Tells which texts players work a code out from."""

    def __init__(self, case: Case) -> None:
        self.model = case.source.model
        values = case.live_values(case.source, "code") if "code" in self.model.live_sorts else {}
        self.codes = {reference_key(name): value for name, value in values.items()}

    def hints(self, text: Text) -> Iterator[str]:
        if self.model.is_literal(text.trail):
            yield "Part of a puzzle's code. `casewright encode` works it out for the translated answer."
        tied = {reference_key(each.name) for each in references(text.original) if each.sort == "code"}
        signs = _signs(text.original)
        for key, code in self.codes.items():
            if key in tied or (_signs(code.value) in signs and any(typed_code(code.value, text.original))):
                yield f"Carries the code {one_line(code.value)}, which is the same in every language."
            elif text.trail[:2] == code.trail[:2] and text.trail[-1] == "text":
                yield f"This card asks for the code {one_line(code.value)}. Keep whatever leads players to it."


def _signs(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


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
        self.mentions = before.source.model.mentions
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
        else:
            for start, width, sorts in self.mentions(text):
                if self.renaming.sort in sorts and self.renaming.is_old(text[start : start + width]):
                    yield Splice(start, start + width, self.renaming.new)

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
