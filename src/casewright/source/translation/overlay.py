"""Lays a translation over the tree of a case."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule, investigation
from casewright.findings.wording import listed, quoted
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.source import Document, Source, matched
from casewright.source.names import fold
from casewright.source.prose.text import references
from casewright.source.translation.matching import match
from casewright.source.translation.po_file import Entry, PoFile
from casewright.source.translation.texts import Text, Unwritten, case_texts
from casewright.source.tree import Scalar, Table, Trail, changed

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
    "A translation names other cards than its original.",
    "A `[[card]]` of the original is lost, or one is added, so players of the two languages would be sent to "
    "different cards. The name between the brackets is never translated. Order and repetition are free.",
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
        if entry is None:
            message = f"{quoted(text.original)} is not in {Path(po.file.name).name}."
            help = f"Run `casewright translate` with `--language {language}` to add what is new, then translate that."
            findings.append(source.finding(MISSING_TRANSLATION, text.trail, message, help))
        elif entry.is_done:
            changes[matched(text.trail)] = po.scalar(entry.translation, entry.line)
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
    before, after = _named_cards(text.original), _named_cards(entry.translation)
    lost = [mark for name, mark in before.items() if name not in after]
    added = [mark for name, mark in after.items() if name not in before]
    if lost or added:
        faults = [f"{verb} {listed(marks)}" for verb, marks in (("lacks", lost), ("adds", added)) if marks]
        message = f"The translation of {quoted(text.original)} {listed(faults)}."
        help = "Keep each `[[card]]` just as the original has it: it prints as that card's number."
        yield REFERENCE_MISMATCH.at(po.scalar("", entry.line).location, subject, message, help)


def _named_cards(text: str) -> dict[str, str]:
    return {fold(name): f"`[[{name}]]`" for name in references(text)}
