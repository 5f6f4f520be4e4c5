"""Types the tree. Faulty values are reported and dropped, so that one run sees as many faults as it can."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from casewright.findings.finding import Finding
from casewright.findings.source_rules import AMBIGUOUS_MARK, CUT_TEXT, DUPLICATE_ID, INVALID_FIELD
from casewright.findings.wording import Suggestion, did_you_mean_one_of, listed, nearest, quoted
from casewright.source.limits import MOST_FAULTS
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.documents import Markdown
from casewright.source.model.fields import UnknownKey, texts, texts_and_codes
from casewright.source.model.source import Document, Dropped, Model, Source, corrected, matched
from casewright.source.model.values import FILL_IT_IN, Refused
from casewright.source.names import invisible_in
from casewright.source.prose.text import ambiguous_stars
from casewright.source.tree import Items, Node, Scalar, Table, Trail, as_items, find, locate, nodes, unlocated

# Below this, a key is another word, such as `needs` for `requires`, and taking `notes` for it would lose a condition.
_LIKE_A_FIELD = 65
_FILL_THE_CELL = "Fill in this cell, or clear the cells of its row that belong with it."


def trail_of(error: ErrorDetails) -> Trail:
    # pydantic also names the branch of a union, which models put in angle brackets, and marks a faulty key.
    return tuple(step for step in error["loc"] if step != "[key]" and not _is_branch(step))


def _is_branch(step: str | int) -> bool:
    return isinstance(step, str) and step.startswith("<") and step.endswith(">") and step[1:-1].isalpha()


def explained(model_type: type[CaseFields], root: Table, errors: list[ErrorDetails]) -> Iterator[Finding]:
    # A misspelt required key is one slip, though it is both unknown and missing.
    meant = {
        (*trail_of(error)[:-1], nearest(str(error["loc"][-1]), error["input"].known, _LIKE_A_FIELD))
        for error in errors
        if isinstance(error["input"], UnknownKey)
    }
    for error in errors:
        trail = trail_of(error)
        if error["type"] == "missing" and trail in meant:
            continue
        refused = _in_plain_words(error, trail)
        at_key = error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",)
        place = locate(root, trail, key=at_key, within=refused.within)
        # A blank cell is refused only where the rest of its row calls for it.
        help = _FILL_THE_CELL if place.sheet and refused.help == FILL_IT_IN else refused.help
        finding = refused.rule.at(place, model_type.subject_of(trail), refused.message, help)
        yield corrected(finding, help, root, trail, key=at_key, within=refused.within)


def _in_plain_words(error: ErrorDetails, trail: Trail) -> Refused:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Refused):
        return cause
    if isinstance(error["input"], UnknownKey):
        return _unknown_key(str(error["loc"][-1]), error["input"])
    if error["type"] == "missing":
        return Refused(f"`{trail[-1]}` is missing here.", f"Give `{trail[-1]}` a value.")
    if error["type"] == "dict_type":
        return Refused("This should be a map.", "Write each entry on a line of its own as `name: value`, with no `-`.")
    return Refused(f"This value will not do: {error['msg'].lower()}.", "See the manual's page on the format.")


def _unknown_key(key: str, unknown: UnknownKey) -> Refused:
    message = f"There is no field {quoted(key)} here."
    if ":" in key:
        return Refused(message, f"Put a space after the colon: `{key.replace(':', ': ', 1)}`.")
    if invisible := invisible_in(key):
        return Refused(message, f"It holds {invisible}. Type the name again.")
    fields = listed([f"`{name}`" for name in (*unknown.known[2:], *unknown.known[:2])], most=40)
    help = did_you_mean_one_of(key, unknown.known, f"The fields here are {fields}.", _LIKE_A_FIELD)
    if unknown.is_blank and (" " in key or not isinstance(help, Suggestion)):
        return Refused(message, "Inside `{ }` a comma ends a text, so put text that holds a comma in quotes.")
    return Refused(message, help)


_LARGE = 50_000
_SLICE = 10_000
Part = TypeVar("Part")


def slices(table: Table) -> Iterator[Table]:
    """Trees that together hold every value, in order, each under the keys that lead to it."""
    for group in _groups(((name, key), part) for name, (key, value) in table.entries.items() for part in _parts(value)):
        piece = Table(table.origin, table.line, table.column)
        piece.entries = {name: (key, part) for (name, key), part in group}
        yield piece


def _parts(node: Node) -> Iterator[Node]:
    if _size(node, _SLICE) < _SLICE:
        yield node
    elif isinstance(node, Table):
        yield from slices(node)
    elif isinstance(node, Items):
        for group in _groups((index, part) for index, item in enumerate(node.items) for part in _parts(item)):
            piece = Items(node.origin, node.line, node.column)
            piece.items = [part for _, part in group]
            yield piece


def _groups(parts: Iterable[tuple[Part, Node]]) -> Iterator[list[tuple[Part, Node]]]:
    """A group ends once it is full, so two slices of one value never share a group."""
    group, size = [], 0
    for each in parts:
        group.append(each)
        size += _size(each[1], _SLICE)
        if size >= _SLICE:
            yield group
            group, size = [], 0
    if group:
        yield group


def _size(node: Node, most: int) -> int:
    return 1 if isinstance(node, Scalar) else sum(1 for _ in islice(nodes(node), most))


# Nothing else depends on these required fields, so what lacks one is still examined, with a stand-in for it.
_STAND_INS: dict[str | int, str] = {"format": "1", "title": "?", "label": "?", "ask": "?", "answer": "?"}


def validate(model_type: type[Model], document: Document) -> tuple[Source[Model] | None, list[Finding]]:
    """The source is None only if too little of the case is sound to go on."""
    if _size(document.root, _LARGE) >= _LARGE and (faults := _too_many_faults(model_type, document)):
        return None, faults
    findings = list(islice(_repeated_keys(model_type, document.root), MOST_FAULTS))
    edits: dict[Trail, str | None] = {}
    while True:
        dropped = Dropped(edits)
        try:
            model = model_type.model_validate(_edited(document.root, edits), context=document.folder)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        else:
            source = Source(model, document, dropped)
            findings += (_cut_text(source, trail, text) for trail, text in cut_texts(source))
            return source, findings + list(islice(_ambiguous_marks(source), MOST_FAULTS))
        if not edits:
            findings += explained(model_type, document.root, errors[:MOST_FAULTS])
            if len(errors) > MOST_FAULTS:
                findings.append(_not_listed(document.root, f"{len(errors) - MOST_FAULTS:,} more"))
        more = {matched(dropped.written(trail)): stand_in for trail, stand_in in map(_way_past, errors)}
        if () in more or more.items() <= edits.items() or len(errors) > MOST_FAULTS:
            return None, findings
        edits |= more


def _too_many_faults(model_type: type[CaseFields], document: Document) -> list[Finding]:
    """The first faults of a case that has too many. pydantic would gather them all, at some kilobytes each."""
    findings: list[Finding] = []
    for part in slices(document.root):
        try:
            model_type.model_validate(unlocated(part), context=document.folder)
        except ValidationError as failure:
            errors = [error for error in failure.errors(include_url=False) if error["type"] != "missing"]
            findings += explained(model_type, part, errors[: MOST_FAULTS + 1])
        if len(findings) > MOST_FAULTS:
            return [*findings[:MOST_FAULTS], _not_listed(document.root, "more")]
    return []


def _not_listed(root: Table, how_many: str) -> Finding:
    message = f"There are {how_many} faulty fields than are listed."
    return INVALID_FIELD.at(root.location, "case", message, "Mend these, and check again.")


def _way_past(error: ErrorDetails) -> tuple[Trail, str | None]:
    """The value to replace and its stand-in or, with None, the value to drop."""
    trail = trail_of(error)
    if error["type"] != "missing":
        return trail, None
    return (trail, _STAND_INS[trail[-1]]) if trail[-1] in _STAND_INS else (trail[:-1], None)


def _edited(node: Node, edits: Mapping[Trail, str | None]) -> object:
    """The node's plain data, in which what lies at the end of these trails is replaced or dropped."""
    if not edits:
        return unlocated(node)
    below: dict[str | int, dict[Trail, str | None]] = {}
    for trail, stand_in in edits.items():
        below.setdefault(trail[0], {})[trail[1:]] = stand_in

    def kept(parts: Iterable[tuple[str | int, Node]]) -> dict[str | int, object]:
        return {step: _edited(part, below.get(step, {})) for step, part in parts if () not in below.get(step, {})}

    if isinstance(node, Table) and 0 not in below:
        values = kept((name, value) for name, (_, value) in node.entries.items())
        stand_ins = {name: inner[()] for name, inner in below.items() if inner.get(())}
        return {node.entries[str(name)][0].text or "": value for name, value in values.items()} | stand_ins
    return list(kept(enumerate(as_items(node))).values())


def _repeated_keys(model_type: type[CaseFields], root: Table) -> Iterator[Finding]:
    for trail, node in _tables(root, ()):
        for again in node.repeats:
            first, _ = find(node, (again.text or "",))
            assert first is not None
            message = f"{quoted(again.text or '')} is given twice: here, and first at {first.location}."
            subject = model_type.subject_of((*trail, first.text or ""))
            yield DUPLICATE_ID.at(again.location, subject, message, "Rename one of them, or merge the two.")


def _tables(node: Table | Items, trail: Trail) -> Iterator[tuple[Trail, Table]]:
    parts: Iterable[tuple[str | int, Node]]
    if isinstance(node, Table):
        yield trail, node
        parts = ((key.text or "", value) for key, value in node.entries.values())
    else:
        parts = enumerate(node.items)
    for step, part in parts:
        if isinstance(part, Table | Items):
            yield from _tables(part, (*trail, step))


def cut_texts(source: Source[CaseFields]) -> Iterator[tuple[Trail, str]]:
    if not any(isinstance(node, Scalar) and node.cut for node in nodes(source.document.root)):
        return
    for trail, text in texts_and_codes(source.model):
        _, node = find(source.document.root, source.dropped.written(trail))
        if isinstance(node, Scalar) and node.cut:
            yield trail, text


def _cut_text(source: Source[CaseFields], trail: Trail, text: str) -> Finding:
    kept = f"ends at {quoted(text[-40:])}" if text else "is empty"
    message = f"This text {kept}, because YAML reads the `#` as the start of a comment."
    help = "Put the whole text in quotes. If it is a comment, put a space after the `#`."
    return source.finding(CUT_TEXT, trail, message, help)


def _ambiguous_marks(source: Source[CaseFields]) -> Iterator[Finding]:
    for trail, text in texts(source.model):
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
