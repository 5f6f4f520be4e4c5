"""The prose that a change has made doubtful: it still holds a name, a time or a code that is gone or altered."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from casewright.findings.finding import Location, Subject
from casewright.games.interface import Case
from casewright.source.model.live import LiveValue, reference_key
from casewright.source.names import caseless
from casewright.source.prose.text import Prose, plain, references
from casewright.source.prose.told_times import told_times
from casewright.source.prose.whole_words import Span, comparable, outermost, surname, typed_code, typed_name
from casewright.source.times import parse_moment
from casewright.source.tree import Trail
from casewright.workflows.comparing.changes import surplus

_NOT_PROSE = ("", "truth")
"""A card's number is never typed, and `other-solution` minds the truth."""
_ARTICLES = ("a", "an", "the", "der", "die", "das", "ein", "eine", "el", "la", "le", "un", "una", "une", "den", "en")
_Search = Callable[[str], Iterable[Span]]


@dataclass(frozen=True)
class Doubt:
    subject: Subject
    trail: Trail
    location: Location
    words: str


def reread(old: Case, new: Case) -> list[Doubt]:
    """In the order of the files. The same words count once in a text."""
    source, searches = new.source, list(_searches(old, new))
    sorts = [sort for sort in source.model.live_sorts if sort not in (*_NOT_PROSE, "time", "code")]
    names = [value.text for sort in sorts for value in new.live_values(source, sort).values()]
    doubts: dict[tuple[Trail, str], Doubt] = {}
    shifted, old_texts = set(_shifted(old, new)), {text.written for _, text in old.source.texts}
    for trail, text in source.texts:
        for each in references(source.typed(trail)) if shifted and text.written in old_texts else ():
            if (each.sort, reference_key(each.name)) in shifted:
                words, location = f"[[{each.target}]]", source.locate(trail, within=(each.start, each.end - each.start))
                doubts.setdefault((trail, words), Doubt(source.model.subject_of(trail), trail, location, words))
        typed = _untied(unicodedata.normalize("NFC", source.typed(trail)))
        found = {span for search in searches for span in search(typed)}
        current = {span for name in names for span in typed_name(name, typed)} if found else set()
        for start, end in filter(found.__contains__, outermost(found | current)):
            words = re.sub(r"[*_~]*\s+[*_~]*", " ", typed[start:end])
            location = source.locate(trail, within=(start, end - start))
            doubts.setdefault((trail, words.casefold()), Doubt(source.model.subject_of(trail), trail, location, words))
    return sorted(doubts.values(), key=lambda doubt: doubt.location.order)


def _shifted(old: Case, new: Case) -> Iterator[tuple[str, str]]:
    """The sort and the name of each reference whose value now belongs to another lead of its card."""
    for sort in {"time", "code"} & old.source.model.live_sorts.keys() & new.source.model.live_sorts.keys():
        owned, now = _by_owner(new, sort), new.live_values(new.source, sort)
        for name, before in old.live_values(old.source, sort).items():
            steps = (key := reference_key(name)).split(".")
            values = [each.value for each in owned.get((steps[0], *steps[2:]), ())]
            if not before.is_alias and name in now and now[name].value != before.value and before.value in values:
                yield sort, key


def _searches(old: Case, new: Case) -> Iterator[_Search]:
    lost_minutes, language = set[int](), new.source.model.language
    for sort in [each for each in old.source.model.live_sorts if each not in _NOT_PROSE]:
        for value, successors in _lost(_by_owner(old, sort), _by_owner(new, sort)):
            if sort == "code":
                yield partial(typed_code, value.value)
            elif moment := parse_moment(value.value):
                lost_minutes.add(moment.minute)
            else:
                yield from _name_searches(value, successors, is_a_person=sort == "cast")
    if lost_minutes:
        yield lambda typed: (span for span, minutes in told_times(typed, language) if minutes & lost_minutes)


def _name_searches(lost: LiveValue, successors: list[LiveValue], *, is_a_person: bool) -> Iterator[_Search]:
    kept = [comparable(name) for each in successors for name in (each.text, *each.also)]
    for name in (lost.text, *lost.also):
        if len(name) > 1 and comparable(name) not in kept:
            yield partial(typed_name, name)
    if is_a_person and (last := surname(lost.text)):
        for word, is_first in ((plain(lost.text).split()[0], True), (last, False)):
            if comparable(word) not in (*" ".join(kept).split(), *_ARTICLES):
                yield partial(_part_of_a_name, word, is_first)


def _part_of_a_name(word: str, is_first: bool, typed: str) -> Iterator[Span]:
    """Where it has its capital. A first word before another name is a title, such as “Mrs”."""
    for start, end in typed_name(word, typed):
        following = re.match(r"\.?\s+(\w)" if len(word) < 4 else r"\s+(\w)", typed[end:])
        if typed[start].isupper() and not (is_first and following and following[1].isupper()):
            yield start, end


def _by_owner(case: Case, sort: str) -> dict[tuple[str, ...], list[LiveValue]]:
    """A lead's values go by its card and their field, since its position may change."""
    owned = defaultdict(list)
    for name, value in case.live_values(case.source, sort).items():
        steps = reference_key(name).split(".")
        if not value.is_alias and (isinstance(value.text, Prose) or value.trail not in case.source.document.holes):
            owned[steps[0], *steps[2:]].append(value)
    return dict(owned)


def _lost(
    before: dict[tuple[str, ...], list[LiveValue]], after: dict[tuple[str, ...], list[LiveValue]]
) -> Iterator[tuple[LiveValue, list[LiveValue]]]:
    """Each value that its owner no longer has, with those that it has instead. A new id alone loses nothing."""
    newcomers = [value for owner, values in after.items() if owner not in before for value in values]
    for owner, values in before.items():
        successors = after.get(owner, newcomers)
        yield from ((value, successors) for value in surplus(values, successors, _gist))


def _gist(value: LiveValue) -> object:
    moment = parse_moment(value.value) if ":" in value.value else None
    return moment.minute if moment else "".join(filter(str.isalnum, caseless(plain(value.text))))


def _untied(typed: str) -> str:
    """With a null for each character of a reference, but for own words that no value after `=` holds to the case."""
    for each in references(typed):
        end = typed.index("|", each.start) + 1 if each.words and each.value is None else each.end
        typed = typed[: each.start] + "\0" * (end - each.start) + typed[end:]
    return typed
