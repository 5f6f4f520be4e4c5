"""Changes words in a YAML or JSON file, and reads the result back before it gives it out."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from casewright.findings.finding import Location
from casewright.findings.wording import quoted
from casewright.source.editing.saved import SavedFile, Splice, Uneditable, spliced
from casewright.source.editing.uses import Slot, Use, uses
from casewright.source.limits import Unreadable
from casewright.source.text_files import YamlFile
from casewright.source.tree import Node, Scalar
from casewright.source.yaml_reader import read_yaml

_JSON_NUMBER = re.compile("0|[1-9][0-9]{0,14}")
_NEEDS_NO_QUOTES = re.compile(r"\w[\w.:-]*\w( [\w.:-]*\w)*|\w")


@dataclass(frozen=True)
class Edit:
    """Puts `new` in place of `old`, which begins at `start` in the text of a key or a value."""

    slot: Slot
    start: int
    old: str
    new: str
    as_number: bool = False
    """Whether JSON should hold a value that becomes a number without quotes."""


class Editor:
    """Raises `Unreadable` for a file that does not parse."""

    def __init__(self, saved: SavedFile) -> None:
        self.saved = saved
        self.root = read_yaml(saved.path.as_posix(), saved.text)
        assert isinstance(self.root.origin, YamlFile)
        self.file = self.root.origin
        self.is_json = saved.path.suffix.lower() == ".json"

    @cached_property
    def uses(self) -> dict[Slot, Use]:
        return {use.slot: use for use in uses(self.root)}

    def position(self, node: Node | Location) -> int:
        return self.file.on_disk(self.file.position(node.line, node.column))

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """Raises `Uneditable` unless the result reads as the file did, but for just these edits."""
        by_slot: defaultdict[Slot, list[Edit]] = defaultdict(list)
        for edit in dict.fromkeys(edits):
            use = self.uses.get(edit.slot)
            if use is None or not use.text.startswith(edit.old, edit.start):
                raise Uneditable(f"{self.saved.path} has changed since it was read. Run the command again.")
            by_slot[edit.slot].append(edit)
        meant = {slot: _after(self.uses[slot].text, each) for slot, each in by_slot.items()}
        data = self.saved.spliced(self._splices(by_slot, meant))
        self._read_back(data, meant)
        return data

    def _splices(self, edits: dict[Slot, list[Edit]], meant: dict[Slot, str]) -> Iterator[Splice]:
        """What is shared changes where it is written, if all that share it are to change alike."""
        sharers: defaultdict[Scalar, list[Use]] = defaultdict(list)
        for use in self.uses.values():
            if use.slot in meant or not use.is_aside:
                sharers[use.node].append(use)
        differing = {node for node, each in sharers.items() if len({meant.get(use.slot) for use in each}) > 1}
        for slot, own in edits.items():
            use = self.uses[slot]
            if use.node not in differing:
                yield from self._in_place(use, own, meant[slot])
            elif use.holder and (alias := self.file.aliases.get(use.holder)):
                start = self.position(alias)
                yield Splice(start, start + alias.width, written(meant[slot]))
            else:
                other = next(each for each in sharers[use.node] if meant.get(each.slot) != meant[slot])
                raise _shared(use, other)

    def _in_place(self, use: Use, edits: list[Edit], meant: str) -> Iterator[Splice]:
        spelling = self.file.spelling(use.node.line, use.node.column, use.text)
        if self.is_json and not use.slot.is_key:
            start, end = map(self.file.on_disk, spelling.span(0, len(use.text)))
            is_number = _JSON_NUMBER.fullmatch(meant)
            if spelling.style == "plain" and not is_number:
                yield Splice(start, end, f'"{self._escaped(meant)}"')
                return
            if spelling.style == '"' and is_number and edits[0].as_number:
                yield Splice(start - 1, end + 1, meant)
                return
        for edit in edits:
            start, end = map(self.file.on_disk, spelling.span(edit.start, edit.start + len(edit.old)))
            if spelling.style == '"':
                yield Splice(start, end, self._escaped(edit.new))
            else:
                yield Splice(start, end, edit.new.replace("'", "''") if spelling.style == "'" else edit.new)

    def _escaped(self, text: str) -> str:
        return json.dumps(text, ensure_ascii=self._escapes_all_letters)[1:-1]

    @cached_property
    def _escapes_all_letters(self) -> bool:
        return self.is_json and self.saved.text.isascii() and "\\u" in self.saved.text

    def _read_back(self, data: bytes, meant: dict[Slot, str]) -> None:
        first = self.uses[next(iter(meant))].node.location if meant else self.saved.path
        try:
            result = list(uses(read_yaml(self.file.name, self.saved.rewritten(data).text)))
        except Unreadable as error:
            raise Uneditable(f"{first}: the change would break the file. {error.finding.message}") from None
        if len(result) != len(self.uses):
            raise Uneditable(f"{first}: the change would give a key twice, or alter what stands around it.")
        changed = {self.uses[slot].node: text for slot, text in meant.items()}
        for before, after in zip(self.uses.values(), result, strict=True):
            expected = meant.get(before.slot, before.text)
            is_its_anchor = before.is_aside and changed.get(before.node) == after.text
            if len(before.slot.trail) != len(after.slot.trail) or (after.text != expected and not is_its_anchor):
                if before.node in changed and before.slot not in meant:
                    raise _shared(
                        next(self.uses[slot] for slot in meant if self.uses[slot].node is before.node), before
                    )
                raise Uneditable(f"{before.node.location} would read as {quoted(after.text)}, not {quoted(expected)}.")


def written(text: str) -> str:
    """A single value as YAML."""
    return text if _NEEDS_NO_QUOTES.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _after(text: str, edits: list[Edit]) -> str:
    return spliced(text, (Splice(edit.start, edit.start + len(edit.old), edit.new) for edit in edits))


def _shared(use: Use, other: Use) -> Uneditable:
    where = "/".join(str(step + 1) if isinstance(step, int) else step for step in other.slot.trail)
    return Uneditable(
        f"{use.node.location}: through an anchor, {quoted(use.text)} also stands at {where}, which must not change. "
        "Give one of them a value of its own."
    )
