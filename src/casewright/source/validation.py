"""Types the tree. Faulty values are reported and dropped, so that one run sees as many faults as it can."""

from collections.abc import Iterable, Iterator, Mapping

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from casewright.findings.catalogue.source import CUT_TEXT, DUPLICATE_ID, INVALID_FIELD
from casewright.findings.finding import Finding
from casewright.findings.wording import did_you_mean, listed, nearest, quoted
from casewright.source.case_fields import CaseFields
from casewright.source.fields import Stray, texts
from casewright.source.source import Document, Dropped, Model, Source, matched
from casewright.source.tree import Node, Scalar, Table, Trail, as_items, find, locate, unlocated, walk
from casewright.source.values import Refused

_MOST_FAULTS = 1000
# Nothing else depends on these required fields, so what lacks one is still examined, with a stand-in for it.
_STAND_INS: dict[str | int, str] = {"format": "1", "title": "?", "label": "?", "ask": "?", "answer": "?"}


def validate(model_type: type[Model], document: Document) -> tuple[Source[Model] | None, list[Finding]]:
    """The source is None only if too little of the case is sound to go on."""
    findings = list(_repeated_keys(model_type, document.root))
    edits: dict[Trail, str | None] = {}
    while True:
        dropped = Dropped(edits)
        try:
            model = model_type.model_validate(_edited(document.root, edits), context=document.folder)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        else:
            source = Source(model, document, dropped)
            return source, findings + [_cut_text(source, trail, text) for trail, text in cut_texts(source)]
        if not edits:
            findings += _explained(model_type, document.root, errors[:_MOST_FAULTS])
            if len(errors) > _MOST_FAULTS:
                message = f"There are {len(errors) - _MOST_FAULTS:,} more faulty fields than are listed."
                findings.append(
                    INVALID_FIELD.at(document.root.location, "case", message, "Mend these, and check again.")
                )
        more = {matched(dropped.written(trail)): stand_in for trail, stand_in in map(_way_past, errors)}
        if () in more or more.items() <= edits.items() or len(errors) > _MOST_FAULTS:
            return None, findings
        edits |= more


def _trail(error: ErrorDetails) -> Trail:
    # pydantic also names the branch of a union, which models put in angle brackets, and marks a faulty key.
    return tuple(step for step in error["loc"] if step != "[key]" and not _is_branch(step))


def _is_branch(step: str | int) -> bool:
    return isinstance(step, str) and step.startswith("<") and step.endswith(">") and step[1:-1].isalpha()


def _way_past(error: ErrorDetails) -> tuple[Trail, str | None]:
    """The value to replace and its stand-in or, with None, the value to drop."""
    trail = _trail(error)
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


def _explained(model_type: type[CaseFields], root: Table, errors: list[ErrorDetails]) -> Iterator[Finding]:
    # A misspelt required key is one slip, though it is both unknown and missing.
    meant = {
        (*_trail(error)[:-1], nearest(str(error["loc"][-1]), error["input"].known))
        for error in errors
        if isinstance(error["input"], Stray)
    }
    for error in errors:
        trail = _trail(error)
        if error["type"] == "missing" and trail in meant:
            continue
        refused = _in_plain_words(error, trail)
        at_key = error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",)
        place = locate(root, trail, key=at_key, within=refused.within)
        yield refused.rule.at(place, model_type.subject_of(trail), refused.message, refused.help)


def _in_plain_words(error: ErrorDetails, trail: Trail) -> Refused:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Refused):
        return cause
    if isinstance(error["input"], Stray):
        return _unknown_key(str(error["loc"][-1]), error["input"])
    if error["type"] == "missing":
        return Refused(f"`{trail[-1]}` is missing here.", f"Give `{trail[-1]}` a value.")
    if error["type"] == "dict_type":
        return Refused("This should be a map.", "Write each entry on a line of its own as `name: value`, with no `-`.")
    return Refused(f"This value will not do: {error['msg'].lower()}.", "See the manual's page on the format.")


def _unknown_key(key: str, stray: Stray) -> Refused:
    message = f"There is no field {quoted(key)} here."
    if ":" in key:
        return Refused(message, f"Put a space after the colon: `{key.replace(':', ': ', 1)}`.")
    match = nearest(key, stray.known)
    if stray.is_blank and (" " in key or not match):
        return Refused(message, "Inside `{ }` a comma ends a text, so put text that holds a comma in quotes.")
    fields = listed([f"`{name}`" for name in (*stray.known[2:], *stray.known[:2])], most=30)
    return Refused(message, did_you_mean(key, stray.known, f"The fields here are {fields}."))


def _repeated_keys(model_type: type[CaseFields], root: Table) -> Iterator[Finding]:
    for trail, node in walk(root):
        for again in node.repeats if isinstance(node, Table) else ():
            first, _ = find(node, (again.text or "",))
            assert first is not None
            message = f"{quoted(again.text or '')} is given twice: here, and first at {first.location}."
            subject = model_type.subject_of((*trail, first.text or ""))
            yield DUPLICATE_ID.at(again.location, subject, message, "Rename one of them, or merge the two.")


def cut_texts(source: Source[CaseFields]) -> Iterator[tuple[Trail, str]]:
    for trail, text in texts(source.model):
        _, node = find(source.document.root, source.dropped.written(trail))
        if isinstance(node, Scalar) and node.cut:
            yield trail, text


def _cut_text(source: Source[CaseFields], trail: Trail, text: str) -> Finding:
    kept = f"ends at {quoted(text[-40:])}" if text else "is empty"
    message = f"This text {kept}, because YAML reads the `#` as the start of a comment."
    help = "Put the whole text in quotes. If it is a comment, put a space after the `#`."
    return source.finding(CUT_TEXT, trail, message, help)


def invalid_root(node: Node) -> Finding:
    """The finding for a file that parses, but holds no map of fields."""
    what = "is empty" if isinstance(node, Scalar) and node.text is None else "holds no fields"
    help = "A case starts with `format: 1`, `kind:` and `title:`. `casewright init` writes a small one."
    return INVALID_FIELD.at(node.location, "case", f"This file {what}.", help)
