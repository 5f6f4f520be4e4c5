"""Lays a translation over the tree of a case, finding the entry of each text again if the case has been edited."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule, investigation
from casewright.findings.wording import listed, quoted
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.live import reference_key
from casewright.source.model.source import Document, Source, matched
from casewright.source.prose.text import Reference, references
from casewright.source.prose.unspaced import without_needless_spaces
from casewright.source.translation.po_file import Entry, PoFile
from casewright.source.translation.texts import FORMS, Text, Unwritten, case_texts, fixed_part
from casewright.source.tree import Scalar, Table, Trail, changed, find, match_key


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


_CASE = investigation("""
    cards:
      1: {text: "The cabinet is empty. Read [[2]].", draw: 2}
      2:
""")
_FLAGS = ("--language", "de")


def _german(original: str, translation: str) -> dict[str, str]:
    """The example's translation, which is sound but for the text of card 1."""
    entries = (
        ("title", "The Missing Cup", "Der verschwundene Pokal"),
        ("cards/1/text", original, translation),
        ("questions/who/ask", "Who took the cup?", "Wer hat den Pokal genommen?"),
        ("questions/who/answer", "The coach.", "Die Trainerin."),
    )
    return {"case.de.po": "\n".join('msgctxt "{}"\nmsgid "{}"\nmsgstr "{}"\n'.format(*entry) for entry in entries)}


MISSING_TRANSLATION = Rule(
    "missing-translation",
    "warning",
    "A text is not translated.",
    "Players get the original in its place. `casewright translate` adds new texts to the PO file. A text that stays "
    "the same, such as a name, is translated by copying it.",
    _CASE,
    example_flags=_FLAGS,
    example_files=_german("The cabinet is empty. Read [[2]].", ""),
)
OUTDATED_TRANSLATION = Rule(
    "outdated-translation",
    "warning",
    "A translation may no longer fit its original.",
    "The original has changed since it was translated, or the entry is marked `fuzzy` (“needs work”). A stale clue "
    "could mislead, so players get the original until the translator has looked at it and removed the mark.",
    _CASE,
    example_flags=_FLAGS,
    example_files=_german("The cabinet is locked. Read [[2]].", "Die Vitrine ist verschlossen. Lies [[2]]."),
)
REFERENCE_MISMATCH = Rule(
    "reference-mismatch",
    "error",
    "A translation has other `[[references]]` than its original.",
    "One is lost or added, or has another value after its `=`, so players of the two languages would be told of "
    "different cards, names, times or codes. Only the words after a bar are translated. Order and repetition are free.",
    _CASE,
    example_flags=_FLAGS,
    example_files=_german("The cabinet is empty. Read [[2]].", "Die Vitrine ist leer."),
)


def overlay(
    source: Source[CaseFields], unwritten: Unwritten, po: PoFile, language: str
) -> tuple[Document, list[Finding]]:
    """The case in another language. A text without a sound translation stays as it is, and has a finding."""
    wanted = case_texts(source, unwritten)
    entries, _ = match(wanted, [entry for entry in po.entries if not entry.is_obsolete])
    written = {(entry.place, entry.original): entry for entry in po.entries if not entry.is_obsolete}
    changes: dict[Trail, Scalar] = {("language",): po.scalar(language)}
    findings: list[Finding] = []
    for text in wanted:
        entry = entries.get(text) or written.get((text.place, text.original))
        subject = source.model.subject_of(text.trail)
        if text.is_optional and not (entry and entry.translation.strip()):
            continue
        if "=" in text.original and isinstance(node := copy(find(source.document.root, text.trail)[1]), Scalar):
            node.text = type(node.text or "")(_without_values(node.text or "", text.original))
            changes[matched(text.trail)] = node
        if entry is None:
            message = f"{quoted(text.original)} is not in {Path(po.file.name).name}."
            help = f"Run `casewright translate` with `--language {language}` to add what is new, then translate that."
            findings.append(source.finding(MISSING_TRANSLATION, text.trail, message, help))
        elif entry.is_done:
            changes[matched(text.trail)] = po.scalar(_without_values(entry.translation, text.original), entry.line)
            findings += _reference_faults(text, entry, po, subject)
        else:
            findings.append(_unfinished(text, entry, po, subject, is_listed=(text.place, text.original) in written))
    for echo, trail in unwritten.echoes.items():
        if matched(trail) in changes:
            changes[matched(echo)] = changes[matched(trail)]
    changes |= {matched(trail): po.scalar(value) for trail, value in unwritten.marks.items()}
    root = changed(source.document.root, changes)
    assert isinstance(root, Table)
    included = (*source.document.included, Path(po.file.name))
    return replace(source.document, root=root, included=included), findings


def _unfinished(text: Text, entry: Entry, po: PoFile, subject: str, *, is_listed: bool) -> Finding:
    place, original = po.scalar("", entry.line).location, quoted(text.original)
    if not entry.translation.strip():
        help = "Fill in `msgstr`. If the text stays the same, copy it."
        return MISSING_TRANSLATION.at(place, subject, f"{original} is not translated.", help)
    if is_listed:
        message = f"The translation of {original} is marked `fuzzy`, so the original is used."
        return OUTDATED_TRANSLATION.at(place, subject, message, "Bring it up to date, then remove the mark.")
    message = f"{original} has changed or moved since it was translated, so the original is used."
    help = "Run `casewright translate` again, bring the entry up to date, then remove its `fuzzy` mark."
    return OUTDATED_TRANSLATION.at(place, subject, message, help)


def _reference_faults(text: Text, entry: Entry, po: PoFile, subject: str) -> Iterator[Finding]:
    before, after = references(text.original), references(entry.translation)
    kept, known = {_meaning(each) for each in after}, {_meaning(each)[:2] for each in before}
    kept |= {(sort, name, None) for sort, name, _ in kept}
    lost = [each for each in before if _meaning(each) not in kept]
    added = [each for each in after if _meaning(each)[:2] not in known]
    if lost or added:
        marks = (list(dict.fromkeys(f"`{fixed_part(each)}`" for each in found)) for found in (lost, added))
        faults = [f"{verb} {listed(each)}" for verb, each in zip(("lacks", "adds"), marks, strict=True) if each]
        message = f"The translation of {quoted(text.original)} {listed(faults)}."
        help = "Keep each `[[reference]]` just as the original has it, and translate only the words after a bar."
        yield REFERENCE_MISMATCH.at(po.scalar("", entry.line).location, subject, message, help)


def _meaning(reference: Reference) -> tuple[str, str, str | None]:
    return reference.sort, reference_key(reference.name), reference.value and match_key(reference.value)


def _without_values(text: str, original: str) -> str:
    """A value after `=` that the original has is checked there. A name would not match it once translated."""
    checked = set(map(_meaning, references(original)))
    for each in reversed(references(text)):
        if each.value is not None and _meaning(each) in checked:
            words = "" if each.words is None else f"|{each.words}"
            text = text[: each.start] + ("" if words == "|" else f"[[{each.target}{words}]]") + text[each.end :]
    return text
