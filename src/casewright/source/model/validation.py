"""Types the tree. Faulty values are reported and dropped, so that one run sees as many faults as it can."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice, repeat

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from casewright.findings.finding import Finding
from casewright.findings.source_rules import AMBIGUOUS_MARK, CUT_TEXT, DUPLICATE_ID, INVALID_FIELD
from casewright.findings.wording import Suggestion, did_you_mean_one_of, listed, nearest, quoted
from casewright.source.limits import MOST_FAULTS
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.documents import Markdown
from casewright.source.model.fields import ASIDES, UnknownKey, texts_and_codes, todos
from casewright.source.model.source import (
    Document,
    Dropped,
    Model,
    Source,
    corrected,
    gap_at,
    matched,
    missing_field,
    todo_finding,
)
from casewright.source.model.values import FILL_IT_IN, Context, Refused
from casewright.source.names import invisible_in
from casewright.source.prose.text import ambiguous_stars
from casewright.source.tree import Items, Node, Scalar, Table, Trail, changed, find, locate, nodes, unlocated, walk

# Below this, a key is another word, such as `needs` for `requires`, and taking `notes` for it would lose a condition.
_LIKE_A_FIELD = 65
_NO_STEP = re.compile(r"\[key\]|<\d>")
_FILL_THE_CELL = "Fill in this cell, or clear the cells of its row that belong with it."
# A tree of so many values is first validated a slice at a time.
_LARGE = 50_000
_SLICE = 10_000
# Nothing else depends on these required fields, so what lacks one is still examined, with a stand-in for it.
_STAND_INS: dict[str | int, str] = {"format": "1", "title": "?", "label": "?", "ask": "?", "answer": "?"}


def validate(
    model_type: type[Model], document: Document, rules: Collection[str]
) -> tuple[Source[Model] | None, list[Finding]]:
    """The source is None only if too little of the case is sound to go on. `rules` are those that `ignore` may name."""
    root, context = document.root, Context(document.folder, rules)
    if len(document.nodes) > _LARGE and (faults := _too_many_faults(model_type, root, context)):
        return None, faults
    findings = [] if document.typed else list(islice(repeated_keys(model_type, root), MOST_FAULTS))
    edits: dict[Trail, str | None] = {}
    while True:
        dropped = Dropped(edits)
        changes = {trail: Scalar(text, root.origin, 1, 1) if text else None for trail, text in edits.items()}
        try:
            model = model_type.model_validate(unlocated(changed(root, changes)), context=context)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        else:
            source = Source(model, document, dropped)
            findings += (_cut_text(source, trail, text) for trail, text in cut_texts(source))
            return source, [*_todos(source), *findings, *islice(_ambiguous_marks(source), MOST_FAULTS)]
        if not edits:
            findings += _explained(model_type, root, errors[:MOST_FAULTS])
            if len(errors) > MOST_FAULTS:
                findings.append(_not_listed(root, f"{len(errors) - MOST_FAULTS:,} more"))
        more = {matched(dropped.written(trail)): stand_in for trail, stand_in in map(_way_past, errors)}
        if () in more or more.items() <= edits.items() or len(errors) > MOST_FAULTS:
            return None, findings
        edits |= more


def faulty_trails(model_type: type[CaseFields], root: Table, context: Context) -> list[Trail]:
    """To each value that is refused, and to each map that lacks a required field."""
    try:
        model_type.model_validate(unlocated(root), context=context)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
        return [_trail_of(error)[: -1 if error["type"] == "missing" else None] for error in errors]
    return []


def _too_many_faults(model_type: type[CaseFields], root: Table, context: Context) -> list[Finding]:
    """The first faults of a case that has too many. pydantic would gather them all, at some kilobytes each."""
    findings: list[Finding] = []
    for part, _ in _slices(root):
        try:
            model_type.model_validate(unlocated(part), context=context)
        except ValidationError as failure:
            errors = [error for error in failure.errors(include_url=False) if error["type"] != "missing"]
            findings += _explained(model_type, part, errors[: MOST_FAULTS + 1])
        if len(findings) > MOST_FAULTS:
            return [*findings[:MOST_FAULTS], _not_listed(root, "more")]
    return []


def _slices(node: Table | Items) -> Iterator[tuple[Node, int]]:
    """Trees that together hold every value, each under the keys that lead to it, and their sizes."""
    place = node.origin, node.line, node.column
    piece, size, is_whole = type(node)(*place), 1, True
    for key, value in node.entries.values() if isinstance(node, Table) else zip(repeat(None), node.items):
        # All but the last slice of a value fill a piece, so no piece has two of them.
        for part, count in _slices(value) if isinstance(value, (Table, Items)) else ((value, 1),):
            if isinstance(piece, Items):
                piece.items.append(part)
            elif key:
                piece.add(key, part)
            if (size := size + count) >= _SLICE:
                yield piece, size
                piece, size, is_whole = type(node)(*place), 0, False
    if size:
        yield node if is_whole else piece, size


def _not_listed(root: Table, how_many: str) -> Finding:
    message = f"There are {how_many} faulty fields than are listed."
    return INVALID_FIELD.at(root.location, "case", message, "Mend these, and check again.")


def _way_past(error: ErrorDetails) -> tuple[Trail, str | None]:
    """The value to replace and its stand-in or, with None, the value to drop."""
    trail = _trail_of(error)
    if error["type"] != "missing":
        return trail, None
    return (trail, _STAND_INS[trail[-1]]) if trail[-1] in _STAND_INS else (trail[:-1], None)


def repeated_keys(model_type: type[CaseFields], root: Table) -> Iterator[Finding]:
    if not any(isinstance(node, Table) and node.repeats for node in nodes(root)):
        return
    for trail, node in walk(root):
        for again in node.repeats if isinstance(node, Table) else ():
            first, _ = find(node, (again.text or "",))
            assert first is not None
            message = f"{quoted(again.text or '')} is given twice: here, and first at {first.location}."
            subject = model_type.subject_of((*trail, first.text or ""))
            yield DUPLICATE_ID.at(again.location, subject, message, "Rename one of them, or merge the two.")


def _todos(source: Source[CaseFields]) -> Iterator[Finding]:
    root = source.document.root
    if any(isinstance(node, Table) and "todo" in node.entries for node in source.document.nodes):
        for trail, todo in todos(source.model):
            yield replace(todo_finding(type(source.model), root, source.dropped.written(trail), todo), trail=trail)


def cut_texts(source: Source[CaseFields]) -> Iterator[tuple[Trail, str]]:
    if not any(isinstance(node, Scalar) and node.cut for node in source.document.nodes):
        return
    for trail, text in texts_and_codes(source.model):
        _, node = find(source.document.root, source.dropped.written(trail))
        if isinstance(node, Scalar) and node.cut:
            yield trail, text


def _cut_text(source: Source[CaseFields], trail: Trail, text: str) -> Finding:
    kept = f"ends at {quoted(text[-40:])}" if text else "is empty"
    message = f"This text {kept}, because YAML reads the `#` as the start of a comment."
    help = "Put the whole text in quotes. If it is a comment, put two spaces before the `#` and one after it."
    return source.finding(CUT_TEXT, trail, message, help)


def _ambiguous_marks(source: Source[CaseFields]) -> Iterator[Finding]:
    for trail, text in source.texts:
        if isinstance(text, Markdown):
            from casewright.source.model.markdown import ambiguous_marks

            words = ambiguous_marks(text)
        else:
            words = ambiguous_stars(text)
        if words:
            mark, name = ("_", "underscores") if words.startswith("_") else ("*", "stars")
            message = f"The {name} of {quoted(words)} would not print: they are read as emphasis."
            escaped = words[:80].replace(mark, f"\\{mark}")
            otherwise = "put stars in their place" if mark == "_" else f"add `ignore: {AMBIGUOUS_MARK.name}`"
            help = f"To print them, write `{escaped}`. If emphasis is meant, {otherwise}."
            yield source.finding(AMBIGUOUS_MARK, trail, message, help)


def invalid_root(node: Node) -> Finding:
    """The finding for a file that parses, but holds no map of fields."""
    what = "is empty" if isinstance(node, Scalar) and node.text is None else "holds no fields"
    help = "A case starts with `format: 1`, `kind:` and `title:`. `casewright init` writes a small one."
    return INVALID_FIELD.at(node.location, "case", f"This file {what}.", help)


def _trail_of(error: ErrorDetails) -> Trail:
    # pydantic also names the branch of a union, and marks a faulty key.
    return tuple(step for step in error["loc"] if not _NO_STEP.fullmatch(str(step)))


def _explained(model_type: type[CaseFields], root: Node, errors: list[ErrorDetails]) -> Iterator[Finding]:
    # A misspelt required key is one slip, though it is both unknown and missing.
    meant = {
        (*_trail_of(error)[:-1], nearest(str(error["loc"][-1]), error["input"].known, _LIKE_A_FIELD))
        for error in errors
        if isinstance(error["input"], UnknownKey)
    }
    for error in errors:
        trail = _trail_of(error)
        if error["type"] == "missing":
            if trail not in meant:
                yield missing_field(model_type, root, trail, f"Give `{trail[-1]}` a value.")
            continue
        refused = _in_plain_words(error)
        at_key = error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",)
        place = locate(root, trail, key=at_key, within=refused.within)
        # A blank cell is refused only where the rest of its row calls for it.
        help = _FILL_THE_CELL if place.sheet and refused.help == FILL_IT_IN else refused.help
        finding = refused.rule.at(place, model_type.subject_of(trail), refused.message, help)
        if refused.help == FILL_IT_IN:
            finding = replace(finding, gap=gap_at(model_type, trail))
        yield corrected(finding, help, root, trail, key=at_key, within=refused.within)


def _in_plain_words(error: ErrorDetails) -> Refused:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Refused):
        return cause
    if isinstance(error["input"], UnknownKey):
        return _unknown_key(str(error["loc"][-1]), error["input"])
    if error["type"] == "dict_type":
        return Refused("This should be a map.", "Write each entry on a line of its own as `name: value`, with no `-`.")
    return Refused(f"This value will not do: {error['msg'].lower()}.", "See the manual's page on the format.")


def _unknown_key(key: str, unknown: UnknownKey) -> Refused:
    message = f"There is no field {quoted(key)} here."
    if ":" in key:
        return Refused(message, f"Put a space after the colon: `{key.replace(':', ': ', 1)}`.")
    if invisible := invisible_in(key):
        return Refused(message, f"It holds {invisible}. Type the name again.")
    fields = listed([f"`{name}`" for name in sorted(unknown.known, key=ASIDES.__contains__)], most=40)
    help = did_you_mean_one_of(key, unknown.known, f"The fields here are {fields}.", _LIKE_A_FIELD)
    if unknown.is_blank and (" " in key or not isinstance(help, Suggestion)):
        return Refused(message, "Inside `{ }` a comma ends a text, so put text that holds a comma in quotes.")
    return Refused(message, help)
