"""Changes words inside the keys and values of a YAML or JSON file, where anchors may share them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from casewright.findings.edits import Replace, Trail
from casewright.findings.wording import quoted
from casewright.source.editing.layout import Layout
from casewright.source.editing.saved import Splice, Uneditable, spliced
from casewright.source.limits import Unreadable
from casewright.source.tree import Items, Node, Scalar, Table, match_key
from casewright.source.yaml.reader import read_yaml
from casewright.source.yaml.writer import write_flow

_JSON_NUMBER = re.compile("0|[1-9][0-9]{0,14}")


class _Slot(NamedTuple):
    """A value, or its key. The trail is `matched`, and steps into a list only where one is written."""

    trail: Trail
    is_key: bool


@dataclass(frozen=True)
class _Use:
    """One place at which a key or a single value counts. Through aliases, one that is written once may have many."""

    slot: _Slot
    node: Scalar
    holder: tuple[Node, int] | None
    """Key into `YamlFile.aliases`."""

    @property
    def text(self) -> str:
        return self.node.text or ""


def replacements(layout: Layout, edits: Iterable[Replace]) -> list[Splice]:
    """Raises `Uneditable` unless the result reads as the file did, but for just these edits."""
    return _Replacer(layout, edits).splices()


def in_place(layout: Layout, node: Scalar, edit: Replace) -> Splice:
    """Within the quotes that the value has. It minds no anchor, and the result is not read back."""
    spelling = layout.file.spelling(node.line, node.column, node.text or "")
    start, end = map(layout.file.on_disk, spelling.span(edit.start, edit.start + len(edit.old)))
    if spelling.style == '"':
        return Splice(start, end, _escaped(layout, edit.new))
    return Splice(start, end, edit.new.replace("'", "''") if spelling.style == "'" else edit.new)


def is_aside(trail: Trail) -> bool:
    """Whether it is in `notes` or under an `x-` key, where anchors are kept. The second step is a thing's name."""
    return any(step == "notes" or str(step).startswith("x-") for step in (*trail[:1], *trail[2:]))


def path_of(trail: Trail) -> str:
    """For a message."""
    return "/".join(str(step + 1) if isinstance(step, int) else step for step in trail)


class _Replacer:
    def __init__(self, layout: Layout, edits: Iterable[Replace]) -> None:
        self.layout = layout
        self.uses = {use.slot: use for use in _uses(layout.root)}
        self.sharers: defaultdict[Scalar, list[_Use]] = defaultdict(list)
        for use in self.uses.values():
            self.sharers[use.node].append(use)
        self.edits: defaultdict[_Slot, set[Replace]] = defaultdict(set)
        for edit in edits:
            named = self.uses.get(_Slot(_as_written(layout.root, edit.trail), edit.is_key))
            if named is None or not named.text.startswith(edit.old, edit.start):
                raise Uneditable(f"{layout.name} has changed since it was read. Run the command again.")
            for use in self.sharers[named.node] if edit.is_everywhere else [named]:
                self.edits[use.slot].add(edit._replace(trail=()))
        self.meant = {
            slot: spliced(self.uses[slot].text, {Splice(e.start, e.start + len(e.old), e.new) for e in own})
            for slot, own in self.edits.items()
        }

    def splices(self) -> list[Splice]:
        splices = sorted({splice for slot in self.edits for splice in self._of(self.uses[slot])})
        self._read_back(spliced(self.layout.text, splices))
        return splices

    def _of(self, use: _Use) -> Iterator[Splice]:
        """What is shared changes where it is written, if all that share it are to change alike."""
        meant = self.meant[use.slot]
        sharers = (each for each in self.sharers[use.node] if each.slot in self.meant or not is_aside(each.slot.trail))
        other = next((each for each in sharers if self.meant.get(each.slot) != meant), None)
        if other is None:
            yield from self._in_place(use, meant)
        elif use.holder and (alias := self.layout.file.aliases.get(use.holder)):
            start = self.layout.start(alias)
            yield Splice(start, start + alias.width, write_flow(meant))
        else:
            raise _shared(use, other)

    def _in_place(self, use: _Use, meant: str) -> Iterator[Splice]:
        file, edits = self.layout.file, self.edits[use.slot]
        spelling = file.spelling(use.node.line, use.node.column, use.text)
        if self.layout.is_json and not use.slot.is_key:
            start, end = map(file.on_disk, spelling.span(0, len(use.text)))
            is_number = _JSON_NUMBER.fullmatch(meant)
            if spelling.style == "plain" and not is_number:
                yield Splice(start, end, f'"{_escaped(self.layout, meant)}"')
                return
            if spelling.style == '"' and is_number and any(edit.as_number for edit in edits):
                yield Splice(start - 1, end + 1, meant)
                return
        yield from (in_place(self.layout, use.node, edit) for edit in edits)

    def _read_back(self, text: str) -> None:
        first = self.uses[next(iter(self.meant))].node.location
        try:
            result = list(_uses(read_yaml(self.layout.name, text)))
        except Unreadable as error:
            raise Uneditable(f"{first}: the change would break the file. {error.finding.message}") from None
        if len(result) != len(self.uses):
            raise Uneditable(f"{first}: the change would give a key twice, or alter what stands around it.")
        changed = {self.uses[slot].node: self.uses[slot] for slot in self.meant}
        for before, after in zip(self.uses.values(), result, strict=True):
            expected, edited = self.meant.get(before.slot, before.text), changed.get(before.node)
            is_its_anchor = edited and is_aside(before.slot.trail) and self.meant[edited.slot] == after.text
            if len(before.slot.trail) != len(after.slot.trail) or (after.text != expected and not is_its_anchor):
                if edited and before.slot not in self.meant:
                    raise _shared(edited, before)
                raise Uneditable(f"{before.node.location} would read as {quoted(after.text)}, not {quoted(expected)}.")


def _escaped(layout: Layout, text: str) -> str:
    escapes_all_letters = layout.is_json and layout.text.isascii() and "\\u" in layout.text
    return json.dumps(text, ensure_ascii=escapes_all_letters)[1:-1]


def _uses(node: Node, trail: Trail = (), holder: tuple[Node, int] | None = None) -> Iterator[_Use]:
    if isinstance(node, Table):
        for name, (key, value) in node.entries.items():
            yield _Use(_Slot((*trail, name), is_key=True), key, None)
            yield from _uses(value, (*trail, name), (key, 0))
    elif isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from _uses(item, (*trail, index), (node, index))
    elif isinstance(node, Scalar):
        yield _Use(_Slot(trail, is_key=False), node, holder)


def _as_written(node: Node, trail: Trail) -> Trail:
    """Without the steps into a single value, which stands for a list of one, or for a map with its main field."""
    steps: Trail = ()
    for step in trail:
        if isinstance(step, int) and isinstance(node, Items) and step < len(node.items):
            steps, node = (*steps, step), node.items[step]
        elif isinstance(step, str) and isinstance(node, Table):
            steps, node = (*steps, match_key(step)), node.get(step) or node
    return steps


def _shared(use: _Use, other: _Use) -> Uneditable:
    return Uneditable(
        f"{use.node.location}: through an anchor, {quoted(use.text)} also stands at {path_of(other.slot.trail)}, "
        "which must not change. Give one of them a value of its own."
    )
