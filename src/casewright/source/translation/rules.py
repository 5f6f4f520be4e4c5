"""The rules that `overlay` reports."""

from casewright.findings.catalogue.examples import investigation
from casewright.findings.rule import Rule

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
