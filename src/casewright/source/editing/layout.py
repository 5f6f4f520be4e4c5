"""How the entries of a YAML or JSON file lie on its lines, and the splices that add or remove one."""

import re
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from casewright.findings.edits import Trail
from casewright.findings.finding import Location
from casewright.source.editing.saved import SavedFile, Splice
from casewright.source.text_files import YamlFile
from casewright.source.tree import Items, Node, Scalar, Table, match_key, nodes
from casewright.source.yaml.reader import read_yaml
from casewright.source.yaml.writer import Habits

_GAP = r"(?:\s|#[^\r\n]*+)*+"
_PROPERTIES = re.compile(rf"(?:[&!][^\s,\[\]{{}}]*{_GAP})*")
_SPACE = re.compile(_GAP)
_COLON = re.compile(r"\s*:")
_COMMA = re.compile(f"{_GAP},")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_BLANK_LINES = re.compile(r"(?:[ \t]*(?:\r\n?|\n))*")
_LINE_BREAK = re.compile(r"\r\n?|\n")


class Entry(NamedTuple):
    """A key with its value, or an item of a list. Positions count the characters of the file."""

    holder: Node
    key: Scalar | None
    node: Node
    start: int
    """Of its key or its dash."""
    after: int
    """Just behind its colon or its dash."""
    end: int
    is_alias: bool

    @property
    def name(self) -> str | None:
        return match_key(self.key.text or "") if self.key else None


class Layout:
    def __init__(self, saved: SavedFile) -> None:
        self.name, self.text, self.newline = saved.path.as_posix(), saved.text, saved.newline
        self.is_json = saved.path.suffix.lower() == ".json"
        self.root = read_yaml(self.name, self.text)
        assert isinstance(self.root.origin, YamlFile)
        self.file = self.root.origin
        self.has_aliases = bool(self.file.aliases)
        self.entries = cache(self._entries)

    def start(self, node: Node | Location) -> int:
        """Of its anchor or its tag, if it has one."""
        return self.file.on_disk(self.file.position(node.line, node.column))

    def end(self, node: Node) -> int:
        """The parser counts the blank lines after a `|` block, and what follows a block map or list."""
        if not isinstance(node, Scalar) and not self.is_flow(node):
            return self.entries(node)[-1].end
        end = self.file.on_disk(node.end)
        while end > self.start(node) and self.text[end - 1] in " \t\r\n":
            end -= 1
        return end

    def written(self, node: Node) -> str:
        return self.lines(self.start(node), self.end(node))

    def is_flow(self, node: Node) -> bool:
        return isinstance(node, Table | Items) and node.is_flow

    def _entries(self, holder: Node) -> list[Entry]:
        """As they are written: with `<<`, and without what it brings in."""
        pairs: list[tuple[Scalar | None, Node]] = []
        if isinstance(holder, Items):
            pairs = [(None, item) for item in holder.items]
        elif isinstance(holder, Table):
            pairs = list(self.file.written_entries.get(holder) or holder.entries.values())
        found: list[Entry] = []
        for index, (key, node) in enumerate(pairs):
            alias = self.file.aliases.get((key, 0) if key else (holder, index))
            end = self.start(alias) + alias.width if alias else self.end(node)
            if key:
                colon = _COLON.match(self.text, self.end(key))
                start, after = self.start(key), colon.end() if colon else self.end(key)
            elif self.is_flow(holder):
                start = after = self.start(alias or node)
            else:
                start = _past(_SPACE, self.text, found[-1].end if found else self._body(holder))
                after = start + 1
            is_blank = isinstance(node, Scalar) and not alias and end == self.start(node)
            found.append(Entry(holder, key, node, start, after, after if is_blank else end, alias is not None))
        return found

    def trail_at(self, position: int) -> Trail:
        """To the innermost entry that holds this position, or ends at it."""
        trail: Trail = ()
        node = self.root
        while True:
            entries = enumerate(self.entries(node))
            index, entry = next((each for each in entries if each[1].start <= position <= each[1].end), (0, None))
            if entry is None:
                return trail
            trail, node = (*trail, entry.key.text or "" if entry.key else index), entry.node
            if entry.is_alias:
                return trail

    def _body(self, node: Node) -> int:
        return _past(_PROPERTIES, self.text, self.start(node))

    def start_of_value(self, entry: Entry) -> int:
        return min(_past(_SPACE, self.text, entry.after), entry.end)

    @cached_property
    def habits(self) -> Habits:
        """Those of the first block map and the first block list that lie under a key."""
        indents: dict[type, int] = {}
        for table in sorted((each for each in nodes(self.root) if isinstance(each, Table)), key=self.start):
            for key, node in table.entries.values():
                if not isinstance(node, Scalar) and not self.is_flow(node) and node.line > key.line:
                    indents.setdefault(type(node), node.column - key.column)
        return Habits(min(max(indents.get(Table, 2), 2), 8), has_indented_lists=indents.get(Items, 1) > 0)

    @property
    def step(self) -> str:
        """One level of indent in JSON."""
        found = re.search(r"[\r\n]([ \t]+)", self.text)
        return found[1] if found else "  "

    def margin(self, column: int) -> str:
        return self.step[0] * column

    def comment_after(self, entry: Entry) -> str:
        return self.text[entry.end : self.line_end(entry.end)].partition("#")[2].strip()

    # Lines

    def line_start(self, position: int) -> int:
        return max(self.text.rfind("\n", 0, position), self.text.rfind("\r", 0, position)) + 1

    def line_end(self, position: int) -> int:
        return _past(_REST_OF_LINE, self.text, position)

    def column(self, position: int) -> int:
        return position - self.line_start(position)

    def begins_line(self, position: int) -> bool:
        return not self.text[self.line_start(position) : position].strip()

    def lines(self, start: int, end: int) -> str:
        return _LINE_BREAK.sub("\n", self.text[start:end])

    def splice(self, start: int, end: int, text: str) -> Splice:
        return Splice(start, end, text.replace("\n", self.newline))

    def _line_above(self, position: int) -> tuple[int, str] | None:
        """Its start and its text."""
        start = self.line_start(position)
        if not start:
            return None
        end = start - (2 if self.text.endswith("\r\n", 0, start) else 1)
        return self.line_start(end), self.text[self.line_start(end) : end]

    def top_of(self, entry: Entry) -> int:
        """Where the comments begin that stand right above an entry. Those above the file's first are about the file."""
        top, column = entry.start, self.column(entry.start)
        if not self.begins_line(top) or (entry.holder is self.root and entry == self.entries(self.root)[0]):
            return top
        while (above := self._line_above(top)) and above[1].startswith(" " * column + "#"):
            top = above[0] + column
        return top

    def is_set_apart(self, entry: Entry) -> bool:
        return self._has_gap_above(self.top_of(entry))

    def _has_gap_above(self, position: int) -> bool:
        above = self._line_above(position)
        return above is not None and not above[1].strip()

    def _bottom_of(self, entry: Entry) -> int:
        """The end of its last line, or of the comments that are indented below it."""
        end = self.line_end(entry.end)
        deeper = re.compile(rf"(?:\r\n?|\n) {{{self.column(entry.start) + 1},}}#[^\r\n]*")
        while below := deeper.match(self.text, end):
            end = below.end()
        return end

    # Block style

    def block_insertion(self, entries: list[Entry], place: int, comments: str, text: str) -> list[Splice]:
        """With a blank line, if its neighbours have one between them."""
        neighbour = entries[min(place, len(entries) - 1)]
        spaced = entries[min(max(place, 1), len(entries) - 1)]
        gap = "\n" if len(entries) > 1 and self.is_set_apart(spaced) else ""
        separator = f"{gap}\n{' ' * self.column(neighbour.start)}"
        if place < len(entries):
            top = self.top_of(neighbour)
            return [self.splice(top, top, comments + text + separator)]
        end = self._bottom_of(neighbour)
        return [self.splice(end, end, separator + comments + text)]

    def block_deletion(self, entries: list[Entry], place: int, top: int | None) -> list[Splice]:
        entry = entries[place]
        start, end = entry.start if top is None else top, self.line_end(entry.end)
        if place == len(entries) - 1:
            while self.text[start - 1] in " \t\r\n":
                start -= 1
            return [Splice(self.line_end(start), end, "")]
        if not self.begins_line(start):  # It follows a dash, which the next entry moves up to.
            following = entries[place + 1].start
            return [Splice(start, end if "#" in self.text[end:following] else following, "")]
        end = _past(_BLANK_LINES if not place or self._has_gap_above(start) else _LINE_BREAK, self.text, end)
        return [Splice(self.line_start(start), end, "")]

    def emptying(self, outer: Entry | None, only: Entry, top: int | None, empty: str) -> list[Splice]:
        """Puts `{}` or `[]` in place of the only entry."""
        start, end = only.start if top is None else top, self.line_end(only.end)
        if outer and not self.text[outer.after : start].strip():
            return [Splice(outer.after, end, f" {empty}")]
        is_level = outer is not None and self.column(start) <= self.column(outer.start)
        return [Splice(start, end, f"  {empty}" if is_level else empty)]

    # Flow style

    def flow_insertion(self, entries: list[Entry], place: int, text: str, remark: str) -> list[Splice]:
        neighbour = entries[min(place, len(entries) - 1)]
        new_line = f"\n{self.margin(self.column(neighbour.start))}"
        if self.begins_line(neighbour.start):
            new_line = "\n" + self.text[self.line_start(neighbour.start) : neighbour.start]
        is_spread = all(self.begins_line(entry.start) for entry in entries[len(entries) > 1 :])
        commas = (self.text[one.end : other.start] for one, other in pairwise(entries))
        comma = next((each for each in commas if re.fullmatch(" *, *", each)), ", ")
        if place < len(entries):
            rest = f",{remark}{new_line}" if is_spread or remark else comma
            return [self.splice(neighbour.start, neighbour.start, text + rest)]
        end = self.line_end(neighbour.end)
        if is_spread and (rest_of_line := re.fullmatch(r"(,?)\s*(#.*)?", self.text[neighbour.end : end])):
            own = "" if rest_of_line[1] else ","
            last = self.splice(end, end, f"{new_line}{text}{rest_of_line[1]}{remark}")
            if end == neighbour.end:
                return [last._replace(text=own + last.text)]
            return [Splice(neighbour.end, neighbour.end, own), last]
        rest = f"{remark}{new_line}" if remark else ""
        return [self.splice(neighbour.end, neighbour.end, (f",{new_line}" if is_spread else comma) + text + rest)]

    def flow_deletion(self, entries: list[Entry], place: int) -> list[Splice]:
        """A comment after its comma goes with it. Others stay."""
        entry = entries[place]
        comma = _COMMA.match(self.text, entry.end)
        end = comma.end() if comma else entry.end
        if place < len(entries) - 1:
            following, rest = entries[place + 1].start, self.line_end(end)
            return [Splice(entry.start, rest if "#" in self.text[rest:following] else following, "")]
        if not place:
            return [Splice(entry.start, end, "")]
        before = entries[place - 1].end
        if "#" not in self.text[before : entry.start]:
            return [Splice(before, entry.end, "")]
        # The comma before it stays, or the comment after that could be taken for the rest of a text.
        if self.begins_line(entry.start) and not self.text[end : self.line_end(end)].strip():
            return [Splice(self.line_end(self.line_start(entry.start) - len(self.newline)), end, "")]
        return [Splice(entry.start, end, "")]


def indented(text: str, margin: str) -> str:
    """All lines but the first, and none that is empty unless it is the last."""
    return re.sub(r"\n(?!\n)", f"\n{margin}", text)


def _past(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position
