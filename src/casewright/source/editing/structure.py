"""Sets, inserts and deletes values in one YAML or JSON file.

Each edit has a few candidate spellings, the one most like its neighbours first. The first that reads back as was meant
is taken, so an odd layout costs some style, and never any meaning.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from casewright.findings.edits import Delete, Insert, Replace, Set, Trail
from casewright.findings.wording import quoted
from casewright.source.editing.layout import Entry, Layout, indented
from casewright.source.editing.saved import SavedFile, Splice, Uneditable, spliced
from casewright.source.editing.words import in_place, is_aside, path_of, replacements
from casewright.source.limits import Unreadable
from casewright.source.tree import Block, Items, Node, Null, Scalar, Table, as_items, match_key, nodes, unlocated
from casewright.source.yaml.reader import read_yaml
from casewright.source.yaml.writer import write_block, write_flow

Candidates = Iterator[list[Splice]]


class _Plan(NamedTuple):
    """The ways to spell an edit, and what each of them must come to."""

    trail: Trail
    candidates: Candidates
    change: Callable[[Any], object]
    """Gives the new meaning of the map or list that the edit is made in, from its old one."""
    cut_texts: int = 0
    """How many values that a `#` may have cut short it brings along."""


@dataclass(frozen=True)
class Clipping:
    """A value with the text that it was written as, so that a move keeps its style and its comments."""

    value: object
    text: str
    """With no indent of its own. That of a block map or list may begin with the end of the line above."""
    comments: str
    """The lines above it."""
    remark: str
    """The comment that ends its last line."""
    is_flow: bool
    is_json: bool
    has_comments_inside: bool
    cut_texts: int

    @property
    def has_comments(self) -> bool:
        return bool(self.comments or self.remark) or self.has_comments_inside


class Editor:
    """Raises `Unreadable` for a file that does not parse, and `Uneditable` for an edit that cannot be made."""

    def __init__(self, saved: SavedFile) -> None:
        self.saved = saved
        self.layout = Layout(saved)
        self.root, self.text = self.layout.root, saved.text

    def replace(self, edits: list[Replace]) -> list[Splice]:
        return replacements(self.layout, edits)

    def set(self, trail: Trail, value: object) -> list[Splice]:
        old = child(self._node(trail[:-1]), trail[-1])
        if old is None:
            return self.insert(trail, value)
        refusal = None
        if isinstance(old, Scalar) and old.text and isinstance(value, str | int) and "\n" not in old.text.strip():
            text = old.text.strip()
            edit, layout = Replace(trail, old.text.index(text), text, _text(value)), self.layout
            try:
                # `replace` goes through the whole file twice more, which only anchors and JSON's types call for.
                words = self.replace([edit]) if layout.has_aliases or layout.is_json else [in_place(layout, old, edit)]
                return self._first_sound(self._setting(trail, value)._replace(candidates=iter([words])))
            except Uneditable as error:
                refusal = error
        try:
            return self._first_sound(self._setting(trail, value))
        except Uneditable as error:
            raise refusal or error from None

    def insert(self, trail: Trail, value: object, before: str | None = None, comment: str = "") -> list[Splice]:
        """`value` may be a `Clipping`."""
        return self._first_sound(self._inserting(trail, value, before, comment))

    def delete(self, trail: Trail) -> list[Splice]:
        return self._first_sound(self._deleting(trail))

    def together(self, edits: Sequence[Set | Insert | Delete]) -> list[Splice]:
        """Makes edits that do not touch each other, each in its first spelling, and reads the result back once."""
        return self._first_sound(_combined([self._plan(edit) for edit in edits]))

    def cut(self, trail: Trail) -> tuple[Clipping, list[Splice]]:
        """Deletes a value together with the comments above it, and gives both."""
        splices = self._first_sound(self._deleting(trail, with_comments=True))
        return self._clipping(trail), splices

    def cut_together(self, trails: Sequence[Trail]) -> tuple[list[Clipping], list[Splice]]:
        """Like `cut` for some entries of one map, which is read back once. It may fail where `cut` would not."""
        splices = self._first_sound(_combined([self._deleting(trail, with_comments=True) for trail in trails]))
        return list(map(self._clipping, trails)), splices

    def _clipping(self, trail: Trail) -> Clipping:
        layout, node = self.layout, self._node(trail)
        entry = self._entry(trail) or self._entry(trail[:-1])
        assert entry
        is_in_brackets = layout.is_flow(entry.holder)
        top = entry.start if is_in_brackets or self._entry(trail) is None else layout.top_of(entry)
        comments = re.sub(r"(?m)^[ \t]+", "", layout.lines(top, entry.start))
        is_block = isinstance(node, Table | Items) and not entry.is_alias and not layout.is_flow(node)
        text = layout.lines(entry.after if is_block else layout.start_of_value(entry), entry.end)
        column = node.column - 1 if is_block else layout.column(entry.start)
        text = re.sub(rf"\n {{0,{column}}}", "\n", text).lstrip(" ")
        if is_in_brackets:
            entries = layout.entries(entry.holder)
            (gone,) = layout.flow_deletion(entries, entries.index(entry))
            remark = "".join(f"  {each}" for each in re.findall(r"#[^\r\n]*", self.text[entry.end : gone.end]))
        else:
            remark = self.text[entry.end : layout.line_end(entry.end)].rstrip()
        value = unlocated(node)
        has_comments = text.count("#") > json.dumps(value).count("#")
        is_flow = not is_block and not text.startswith(("|", ">"))
        return Clipping(value, text, comments, remark, is_flow, layout.is_json, has_comments, _count_cut(node))

    # Planning

    def _plan(self, edit: Set | Insert | Delete) -> _Plan:
        if isinstance(edit, Set):
            return self._setting(edit.trail, edit.value)
        if isinstance(edit, Insert):
            return self._inserting(edit.trail, edit.value, edit.before, edit.comment)
        return self._deleting(edit.trail)

    def _setting(self, trail: Trail, value: object) -> _Plan:
        step = trail[-1]

        def change(old: Any) -> object:
            if isinstance(step, str):
                return {**old, match_key(step): _meaning(value)}
            if not isinstance(old, list):
                return _meaning([value] if isinstance(value, list | tuple) else value)
            return [*old[:step], _meaning(value), *old[step + 1 :]]

        return _Plan(trail, self._settings(trail, value), change)

    def _inserting(self, trail: Trail, value: object, before: str | None, comment: str) -> _Plan:
        holder, step = self._node(trail[:-1]), trail[-1]
        if isinstance(step, str) and (taken := child(holder, step)):
            raise Uneditable(f"{taken.location}: {quoted(step)} is there already.")
        if isinstance(step, str) and not (isinstance(holder, Table) or _is_empty(holder)):
            raise Uneditable(f"{holder.location}: this is no map, so {quoted(step)} cannot be added to it.")
        if isinstance(step, int) and step > (0 if _is_empty(holder) else len(as_items(holder))):
            raise Uneditable(f"{holder.location}: this list has no place {step + 1}.")
        data, cut_texts = (value.value, value.cut_texts) if isinstance(value, Clipping) else (value, 0)

        def change(old: Any) -> object:
            if isinstance(step, str):
                return {**(old or {}), match_key(step): _meaning(data)}
            items = _listed(old)
            return [*items[:step], _meaning(data), *items[step:]]

        return _Plan(trail, self._insertions(trail, value, before, comment), change, cut_texts)

    def _deleting(self, trail: Trail, *, with_comments: bool = False) -> _Plan:
        self._node(trail)
        step = trail[-1]

        def change(old: Any) -> object:
            if isinstance(step, str):
                return {name: part for name, part in old.items() if name != match_key(step)}
            return [item for index, item in enumerate(_listed(old)) if index != step]

        return _Plan(trail, self._deletions(trail, with_comments=with_comments), change)

    # Finding things

    def _node(self, trail: Trail) -> Node:
        node = self.root
        for step in trail:
            if (inner := child(node, step)) is None:
                raise Uneditable(f"{node.location}: there is nothing at {path_of(trail)}.")
            node = inner
        return node

    def _entry(self, trail: Trail) -> Entry | None:
        """None for the root, for what `<<` brings in, and for the one item of a single value."""
        if not trail:
            return None
        holder, step = self._node(trail[:-1]), trail[-1]
        if isinstance(holder, Items):
            return self.layout.entries(holder)[int(step)]
        entries = self.layout.entries(holder) if isinstance(step, str) else []
        return next((each for each in entries if each.name == match_key(str(step))), None)

    def _like(self, trail: Trail) -> Node | None:
        """What a value at this place should look like: its neighbour, or the same part of a neighbour further up."""
        for depth in reversed(range(len(trail))):
            holder = self._node(trail[:depth])
            for entry in reversed(self.layout.entries(holder)):
                like: Node | None = entry.node
                for step in trail[depth + 1 :]:
                    like = like and child(like, step if isinstance(step, str) else 0)
                if like and not _is_empty(like) and (depth < len(trail) - 1 or not _are_fields(holder, trail)):
                    return like
        return None

    # Spelling

    def _values(self, value: object, like: Node | None, column: int, *, is_flow: bool, is_item: bool) -> Iterator[str]:
        """Ways to write a value after its colon or dash, which stands in an entry that begins at this column."""
        if isinstance(value, Clipping):
            if (value.is_flow or not is_flow) and (value.is_json or not self.layout.is_json):
                yield self._pasted(value, column, is_item=is_item)
            if value.has_comments_inside or (value.has_comments and self.layout.is_json):
                raise Uneditable(
                    f"{self.layout.name}: moved there, the value would lose its comments. Move it by hand."
                )
            value = value.value
        if self.layout.is_json:
            spread = self.layout.step if like and "\n" in self.layout.written(like) else None
            yield " " + indented(json.dumps(value, ensure_ascii=False, indent=spread), self.layout.margin(column))
            return
        if not is_flow:
            yield indented(write_block(value, like, self.layout.habits, is_item=is_item), " " * column)
        yield " " + write_flow(value, like)
        yield " " + write_flow(value, is_quoted=True)

    def _pasted(self, clipping: Clipping, column: int, *, is_item: bool) -> str:
        text = clipping.text
        if clipping.is_flow or text.startswith(("|", ">")):
            return " " + indented(text, " " * column)
        margin = " " * (column + (2 if is_item else self.layout.habits.indent))
        has_heading = text.startswith(("\n", "#", "&", "!"))
        if is_item:
            return " " + indented(text.lstrip("\n"), margin)
        return indented(text if text.startswith("\n") else f" {text}" if has_heading else f"\n{text}", margin)

    def _entries(self, trail: Trail, value: object, holder: Node, column: int, *, is_flow: bool) -> Iterator[str]:
        """Ways to write a new entry, from its key or dash on."""
        step, is_item = trail[-1], isinstance(trail[-1], int)
        if is_item:
            opening = "" if is_flow else "-"
        elif self.layout.is_json:
            opening = f"{json.dumps(step, ensure_ascii=False)}:"
        else:
            neighbour = next((entry.key for entry in reversed(self.layout.entries(holder))), None)
            opening = f"{write_flow(step, neighbour)}:"
        like = self._like(trail)
        if isinstance(value, dict) and isinstance(holder, Table) and isinstance(like, Table) and len(trail) == 2:
            # Only a neighbour that has leads shows how leads are written.
            things = [entry.node for entry in reversed(self.layout.entries(holder))]
            like = max([like, *things], key=lambda thing: sum(child(thing, str(key)) is not None for key in value))
        for text in self._values(value, like, column, is_flow=is_flow, is_item=is_item):
            yield (opening + text).lstrip(" ")

    # Candidates

    def _settings(self, trail: Trail, value: object) -> Candidates:
        entry, layout = self._entry(trail), self.layout
        if entry is None:
            is_single = isinstance(trail[-1], int)
            value = [value] if is_single and isinstance(value, list | tuple) else value
            yield from self._settings(trail[:-1], value) if is_single else self._insertions(trail, value, None, "")
            return
        like = self._like(trail) if _is_empty(entry.node) else entry.node
        column, is_flow = layout.column(entry.start), layout.is_flow(entry.holder)
        for text in self._values(value, like, column, is_flow=is_flow, is_item=entry.key is None):
            yield self._in_place_of(entry, text)

    def _in_place_of(self, entry: Entry, text: str) -> list[Splice]:
        """Comments between the colon and the value stay, and so does one after it."""
        layout, start = self.layout, self.layout.start_of_value(entry)
        if entry.key and self.text[entry.after - 1] != ":":
            text = f":{text}"
        if "#" in self.text[entry.after : start]:
            start, text = self.text.rindex("#", entry.after, start), text.lstrip("\n")
            margin = "" if text.startswith("  ") else " " * (layout.column(entry.start) + 1)
            return [layout.splice(layout.line_end(start), entry.end, f"\n{margin}{text}")]
        end = layout.line_end(entry.end) if not layout.is_flow(entry.holder) else entry.end
        is_bare_item = entry.after == entry.start
        return [layout.splice(entry.after, end, _remarked(text[is_bare_item:], self.text[entry.end : end]))]

    def _insertions(self, trail: Trail, value: object, before: str | None, comment: str) -> Candidates:
        holder, step, layout = self._node(trail[:-1]), trail[-1], self.layout
        remark = value.remark if isinstance(value, Clipping) else f"  # {comment}" if comment else ""
        comments = value.comments if isinstance(value, Clipping) else ""
        if _is_empty(holder) or isinstance(step, int) != isinstance(holder, Items):
            yield from self._as_new_holder(trail, value, comments, remark)
            return
        entries = layout.entries(holder)
        places = (at for at, entry in enumerate(entries) if before and entry.name == match_key(before))
        place = step if isinstance(step, int) else next(places, len(entries))
        neighbour = entries[min(place, len(entries) - 1)]
        is_flow, column = layout.is_flow(holder), layout.column(neighbour.start)
        for text in self._entries(trail, value, holder, column, is_flow=is_flow):
            if is_flow:
                notes = "" if layout.is_json else " ".join(f"{remark} {comments}".split("\n")).rstrip()
                yield layout.flow_insertion(entries, place, text, notes and f"  {notes.lstrip()}")
            else:
                yield layout.block_insertion(entries, place, indented(comments, " " * column), _remarked(text, remark))

    def _as_new_holder(self, trail: Trail, value: object, comments: str, remark: str) -> Candidates:
        """Writes a map or a list where there was a blank, an empty one, or a single value."""
        holder, step, layout = self._node(trail[:-1]), trail[-1], self.layout
        entry = self._entry(trail[:-1])
        data = value.value if isinstance(value, Clipping) else value
        olds = [] if _is_empty(holder) else [unlocated(holder)]
        whole = {step: data} if isinstance(step, str) else [*olds[:step], data, *olds[step:]]
        is_kept = isinstance(value, Clipping) and (value.has_comments or isinstance(step, str))
        keeps_text = bool(olds or comments or remark) or is_kept
        if entry and keeps_text and not layout.is_flow(entry.holder) and not (olds and _are_words(whole)):
            column = layout.column(entry.start) + layout.habits.indent
            margin = " " * column
            kept = [self._clipping((*trail[:-1], 0))] if olds else []
            written = [f"-{self._pasted(each, column, is_item=True)}{each.remark}" for each in kept]
            for text in self._entries(trail, value, holder, column, is_flow=False):
                new = indented(comments, margin) + _remarked(text, remark)
                lines = [new, *written] if step == 0 else [*written, new]
                end = layout.line_end(entry.end) if kept else entry.end
                block = "".join(f"\n{margin}{line}" for line in lines)
                yield [layout.splice(entry.after, end, block)] if kept else self._in_place_of(entry, block)
        if not (isinstance(value, Clipping) and value.has_comments) and trail[:-1]:
            yield from self._settings(trail[:-1], whole)

    def _deletions(self, trail: Trail, *, with_comments: bool) -> Candidates:
        entry, layout, is_item = self._entry(trail), self.layout, isinstance(trail[-1], int)
        empty: object = [] if is_item else {}
        if entry is None and not is_item:
            raise Uneditable(f"{self._node(trail).location}: `<<` brings in {path_of(trail)}. Remove it by hand.")
        if entry is None:
            yield from self._settings(trail[:-1], empty)
            return
        entries = layout.entries(entry.holder)
        if layout.is_flow(entry.holder):
            yield layout.flow_deletion(entries, entries.index(entry))
            return
        top = layout.top_of(entry) if with_comments else None
        if len(entries) > 1:
            yield layout.block_deletion(entries, entries.index(entry), top)
        else:
            yield layout.emptying(self._entry(trail[:-1]), entry, top, write_flow(empty))

    # Reading back

    def _first_sound(self, plan: _Plan) -> list[Splice]:
        trail, meant = plan.trail, _changed(_meaning(unlocated(self.root)), plan.trail[:-1], plan.change)
        reason = "the way that it is written is in the way"
        for splices in plan.candidates:
            try:
                result = read_yaml(self.layout.name, spliced(self.text, splices))
            except Unreadable as error:
                reason = "an anchor in it is used elsewhere" if "alias" in error.finding.message else reason
                continue
            differing = _first_difference(meant, _meaning(unlocated(result)), (), self.layout.has_aliases)
            if differing is None and _count_cut(result) <= _count_cut(self.root) + plan.cut_texts:
                return splices
            if differing and self.layout.has_aliases:
                reason = f"through an anchor, {path_of(differing)} would not be as it should"
        place = self._node(trail[:-1]).location
        raise Uneditable(f"{place}: {path_of(trail)} cannot be changed, because {reason}. Change it by hand.")


def child(node: Node, step: str | int) -> Node | None:
    if isinstance(step, str):
        return node.get(step) if isinstance(node, Table) else None
    items = [] if _is_empty(node) else as_items(node)
    return items[step] if step < len(items) else None


def _is_empty(node: Node) -> bool:
    if isinstance(node, Scalar):
        return node.text is None or isinstance(node.text, Null)
    return not (node.entries if isinstance(node, Table) else as_items(node))


def _are_fields(holder: Node, trail: Trail) -> bool:
    """Whether the neighbours are other fields, which are no model for this one. The things of a section are alike."""
    return isinstance(holder, Table) and len(trail) != 2


def _are_words(items: object) -> bool:
    return isinstance(items, list) and all(isinstance(item, str | int) and " " not in str(item) for item in items)


def _remarked(text: str, remark: str) -> str:
    """A comment after a `|` or `>` block would be a part of it."""
    first, line_break, rest = text.partition("\n")
    ends_in_a_block = re.search(r"(?m)[:\- ] ?[|>][-+\d]*$", text) is not None
    return first + remark + line_break + rest if ends_in_a_block and "#" not in first else text + remark


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _meaning(value: object) -> Any:
    """Plain data that is equal for two spellings of one value."""
    if isinstance(value, dict):
        return {match_key(str(key)): _meaning(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_meaning(item) for item in value]
    if value is None or isinstance(value, Null):
        return None
    text = _text(value).rstrip("\n")
    return text, isinstance(value, Block) and "\n" in text


def _listed(old: object) -> list[object]:
    return old if isinstance(old, list) else [old] if old else []


def _combined(plans: list[_Plan]) -> _Plan:
    def change(meaning: Any) -> object:
        for plan in plans:
            meaning = _changed(meaning, plan.trail[:-1], plan.change)
        return meaning

    splices = [splice for plan in plans for splice in next(plan.candidates, ())]
    return _Plan(plans[0].trail[:1], iter([splices]), change, sum(plan.cut_texts for plan in plans))


def _changed(meaning: Any, trail: Trail, change: Callable[[Any], object]) -> object:
    if not trail:
        return change(meaning)
    step = trail[0]
    if isinstance(step, str):
        return {**meaning, match_key(step): _changed(meaning[match_key(step)], trail[1:], change)}
    if not isinstance(meaning, list):
        return _changed(meaning, trail[1:], change)
    return [*meaning[:step], _changed(meaning[step], trail[1:], change), *meaning[step + 1 :]]


def _first_difference(meant: Any, found: Any, trail: Trail, spares_asides: bool) -> Trail | None:
    """With `spares_asides`, an anchor under an `x-` key may follow its one use."""
    if meant == found or (spares_asides and is_aside(trail)):
        return None
    if isinstance(meant, dict) and isinstance(found, dict) and meant.keys() == found.keys():
        pairs = [(name, meant[name], found[name]) for name in meant]
    elif isinstance(meant, list) and isinstance(found, list) and len(meant) == len(found):
        pairs = list(zip(range(len(meant)), meant, found, strict=True))
    else:
        return trail
    differences = (_first_difference(one, other, (*trail, step), spares_asides) for step, one, other in pairs)
    return next((each for each in differences if each is not None), None)


def _count_cut(root: Node) -> int:
    return sum(isinstance(node, Scalar) and node.cut for node in nodes(root))
