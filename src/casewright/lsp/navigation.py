"""The names in a case's files: which one is at the cursor, what it stands for, and where else it stands."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from lsprotocol import types

from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.lsp.completion import caption
from casewright.lsp.documents import Documents, Text
from casewright.source.editing.sites import Site
from casewright.source.names import fold, number_of
from casewright.source.text_files import YamlFile
from casewright.source.tree import Items, Scalar, Table, find, nodes, unlocated
from casewright.source.yaml.writer import write_flow
from casewright.workspace.names import CaseNames, Named
from casewright.workspace.workspace import Workspace


@dataclass(frozen=True)
class Index:
    names: CaseNames
    documents: Documents

    def sites_between(self, text: Text, start: int, end: int) -> Iterator[tuple[Site, int, int]]:
        """Each with its start and its end. A name that an alias repeats comes once."""
        seen = set()
        for site in self.names.sites:
            node = site.node
            if node and isinstance(file := node.origin, YamlFile) and file.name == text.name:
                is_near = node.end >= start and file.on_disk(file.position(node.line, node.column)) <= end
                span = text.span(site.location) if is_near and site.location else None
                if span and span[0] <= end and start <= span[1] and span not in seen:
                    seen.add(span)
                    yield site, *span

    def thing(self, site: Site) -> Named | None:
        return next(filter(None, (self.names.things.get((sort, fold(site.name))) for sort in site.sorts)), None)

    def uses(self, site: Site) -> list[Site]:
        """Also of a name that is defined nowhere."""
        thing = self.thing(site)
        return self.names.uses(thing.sort if thing else site.sorts[0], site.name)

    def locations(self, sites: Iterable[Site]) -> list[types.Location]:
        places = sorted(set(filter(None, (site.location for site in sites))), key=lambda place: place.order)
        return list(map(self.documents.location, places))

    def described(self, site: Site, numbers: Mapping[str, int]) -> list[str]:
        """The lines that say what a name stands for."""
        if (thing := self.thing(site)) is None:
            return []
        lines, relations = [self._caption(thing, numbers)], self.names.game.forms().relations
        for use in filter(self.names.defines, self.uses(site)):
            trail = use.slot.trail
            if use.slot.is_key and trail[0] in relations:
                value = find(self.names.root, trail)[1]
                stated = value.text or "" if isinstance(value, Scalar) else write_flow(unlocated(value))
                lines.append(f"{relations[str(trail[0])]}: {stated.strip()}")
            elif relation := next((relations[str(step)] for step in reversed(trail[2:]) if step in relations), None):
                holders = (each for each in self.names.things.values() if each.trail == trail[:2])
                lines += (f"{relation} {_uncapitalised(self._caption(each, numbers))}" for each in holders)
        return list(dict.fromkeys(lines))

    def _caption(self, thing: Named, numbers: Mapping[str, int]) -> str:
        is_linked = thing.sort == self.names.game.model_type.linked
        return caption(thing.sort, numbers.get(thing.name, thing.name) if is_linked else thing.name, thing.title)

    def symbols(self) -> Iterator[tuple[Named, Scalar]]:
        """The things that findings can be about, each with its key."""
        for thing in self.names.things.values():
            key, _ = find(self.names.root, thing.trail)
            if key and thing.trail[0] in self.names.game.model_type.subjects:
                yield thing, key

    def outline(self, text: Text) -> Iterator[types.DocumentSymbol]:
        for thing, key in self.symbols():
            if isinstance(file := key.origin, YamlFile) and file.name == text.name:
                start, key_end = text.span(key.location)
                # The end of a block map is put after the blank lines and the comments that follow it.
                inner = nodes(find(self.names.root, thing.trail)[1])
                ends = (each.end for each in inner if not isinstance(each, Table | Items) or each.is_flow)
                end = file.on_disk(max(ends, default=0))
                whole = text.between(start, max(key_end, len(text.text[:end].rstrip())))
                kind = self.kind(thing)
                yield types.DocumentSymbol(thing.name, kind, whole, text.between(start, key_end), thing.title or None)

    def kind(self, thing: Named) -> types.SymbolKind:
        return types.SymbolKind.Object if thing.sort == self.names.game.model_type.linked else types.SymbolKind.Key

    def hints(self, text: Text, start: int, end: int, numbers: Mapping[str, int]) -> Iterator[types.InlayHint]:
        for site, _, after in self.sites_between(text, start, end):
            thing = self.thing(site)
            is_named = thing and thing.sort == self.names.game.model_type.linked and not number_of(thing.name)
            if thing and is_named and thing.name in numbers:
                yield types.InlayHint(text.point(after), f"#{numbers[thing.name]}", padding_left=True)


def _uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def how_soon(workspace: Workspace, thing: Named, deadline: Deadline) -> list[str]:
    """The first paragraph of `explain`. It runs beside the proof, so it compiles a case of its own."""
    try:
        case = None if deadline.has_passed else Workspace(workspace.path, workspace.files).case
        reply = case and case.explain(f"{thing.sort}:{thing.name}", deadline)
    except (OSError, UsageError):
        return []
    lines = reply.text.partition("\n\n")[0].splitlines() if reply else []
    return lines if not reply or reply.is_complete else [lines[0], "Time ran out: `casewright explain` says more."]
