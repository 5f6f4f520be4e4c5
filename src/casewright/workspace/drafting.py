"""Makes a case that can be shown out of an invalid one: what is faulty is left out, and what is missing stood in for.

The result is compiled like any other case, so every view can draw it. Nothing about it may be proved.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from casewright.findings.finding import Finding
from casewright.findings.source_rules import LIMIT_EXCEEDED, SYNTAX
from casewright.games.interface import Case
from casewright.source.model.case_fields import FORMAT, CaseFields
from casewright.source.model.source import STAND_IN, Source, matched
from casewright.source.model.validation import faulty_trails
from casewright.source.model.values import Context
from casewright.source.prose.text import reflow
from casewright.source.tree import Block, Items, Node, Scalar, Table, Trail, as_items, changed, located, match_key
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import LoadResult, compile_document, game, translated

_MOST_ROUNDS = 40


def drafted(loaded: LoadResult, language: str | None = None) -> Case | None:
    """None if a file does not parse. Leaving a value out may bring another fault to light, so this goes in rounds."""
    document, findings = loaded.document, loaded.findings
    if not (document and loaded.kind) or any(each.rule in (SYNTAX.name, LIMIT_EXCEEDED.name) for each in findings):
        return None
    case_type, root, context = game(loaded.kind), document.root, Context(document.folder, RULES)
    stood_in, left_out = set[Trail](), set[Trail]()
    for _ in range(_MOST_ROUNDS):
        if stand_ins := dict(_stand_ins(case_type, root, findings)):
            root, findings = _changed(root, stand_ins), ()
            stood_in.update(map(matched, stand_ins))
            continue
        if not (faulty := faulty_trails(case_type.model_type, root, context)):
            result = compile_document(replace(document, root=root, typed=document.root, holes=frozenset(stood_in)), [])
            findings = result.findings
            if result.case and not any(_stubs(case_type.model_type, root, findings)):
                return (translated(result, language).case if language else None) or result.case
            faulty = [each.trail for each in findings if each.invalidates and each.trail and not each.gap]
        trails = {_untried(matched(trail), left_out) for trail in faulty}
        root = _changed(root, dict.fromkeys(trails - {()}))
        left_out |= trails
    return None


def as_typed(source: Source[CaseFields]) -> dict[str, Any]:
    """Like the model's `as_source`, but a draft has its faulty values as they were typed, and no stand-ins."""
    document = source.document
    data = source.model.as_source(document.folder.root)
    return _restored(document.typed, document.root, data) if document.typed else data


def _stand_ins(case_type: type[Case], root: Table, findings: Iterable[Finding]) -> Iterator[tuple[Trail, object]]:
    for key, value in (("format", FORMAT), ("title", STAND_IN)):
        if root.get(key) is None:
            yield (key,), value
    yield from _stubs(case_type.model_type, root, findings)
    yield from case_type.stand_ins(_data(root), findings)


def _stubs(model_type: type[CaseFields], root: Table, findings: Iterable[Finding]) -> Iterator[tuple[Trail, object]]:
    for finding in findings:
        if trail := model_type.stub_trail(finding):
            section = root.get(trail[0])
            if isinstance(section, Table) and section.get(trail[1]) is None:
                yield trail, {"todo": True}


def _untried(trail: Trail, left_out: set[Trail]) -> Trail:
    """Where leaving a value out did not help, what holds it has to go."""
    return _untried(trail[:-1], left_out) if trail and trail in left_out else trail


def _changed(root: Table, values: Mapping[Trail, object]) -> Table:
    """None leaves a value out. A stand-in is placed at the top of the case, since it was never written."""
    nodes = {matched(trail): None if value is None else located(value, root) for trail, value in values.items()}
    result = changed(root, nodes)
    assert isinstance(result, Table)
    return result


def _data(node: Node, *, as_written: bool = False) -> Any:
    """The tree as dicts, lists, text and None. Its keys are `match_key`s, unless they are wanted `as_written`."""
    if isinstance(node, Table):
        entries = node.entries.items()
        return {key.text if as_written else name: _data(value, as_written=as_written) for name, (key, value) in entries}
    if isinstance(node, Items):
        return [_data(item, as_written=as_written) for item in node.items]
    assert isinstance(node, Scalar)
    return reflow(node.text.strip()) if isinstance(node.text, Block) else node.text


def _restored(typed: Node, mended: Node | None, canonical: Any) -> Any:
    """`canonical` is the model of the `mended` value, as a source. It stands for all that needed no mending."""
    if typed is mended:
        return canonical
    if mended and isinstance(canonical, list) and len(as_items(typed)) == len(as_items(mended)) == len(canonical):
        return list(map(_restored, as_items(typed), as_items(mended), canonical))
    if not (isinstance(mended, Table) and isinstance(canonical, dict)) or isinstance(typed, Items):
        return _data(typed, as_written=True)
    if isinstance(typed, Scalar):
        # Bare words in place of a map go into the field that they were read as.
        return {key: words for key, words in _data(mended).items() if words == _data(typed)}
    assert isinstance(typed, Table)
    keys, restored = {match_key(str(key)): key for key in canonical}, {}
    for name, (key, value) in typed.entries.items():
        if name in keys and (part := _restored(value, mended.get(name), canonical[keys[name]])) is not None:
            restored[keys[name]] = part
        elif value is not mended.get(name) and (part := _data(value, as_written=True)):
            restored[key.text] = part
    return restored
