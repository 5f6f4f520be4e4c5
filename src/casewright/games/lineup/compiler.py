"""Resolves the names of a line-up, and so turns its model into a pack."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from casewright.findings.finding import Finding, Subject
from casewright.findings.rule import Rule, lineup
from casewright.findings.source_rules import DUPLICATE_ID
from casewright.findings.wording import counted
from casewright.games.lineup.machine import Pack, Price, Scene, fits, size, trimmed
from casewright.games.lineup.model import Chain, Lineup
from casewright.source.model.source import Names, Source
from casewright.source.names import fold
from casewright.source.tree import Trail

_ORDER_HELP = "An order is `cost`, `stars`, `{chain: ID}` or a list of scenes."

SHORT_DECK = Rule(
    "short-deck",
    "error",
    "There are too few suspects or scenes to play.",
    "A pack needs at least `deal` suspects (12 by default), and `film` scenes that fit on the set (5 by default).",
    lineup(suspects="{cook: {props: hat}}"),
    invalidates=True,
)
OVERSIZED_SHOT = Rule(
    "oversized-shot",
    "error",
    "A shot fits nowhere on the set.",
    "Empty outer rows and columns do not count, and the shot is turned if the set allows `rotate`. Analysis goes on "
    "without the scene, though its marks still count in puzzles.",
    lineup(scenes="{1: {shot: C}, 2: {shot: CAL}}"),
)


def compile_pack(source: Source[Lineup]) -> tuple[Pack | None, list[Finding]]:
    """The pack is None if a finding makes the case invalid."""
    compiler = _Compiler(source)
    pack = compiler.pack()
    findings = [*compiler.findings, *_oversized_shots(pack), *_short_decks(pack)]
    return None if any(finding.invalidates for finding in findings) else pack, findings


class _Compiler:
    def __init__(self, source: Source[Lineup]) -> None:
        self.source, self.model = source, source.model
        self.findings: list[Finding] = []
        self.props = Names("prop", self.model.props)
        self.scenes = Names("scene", self.model.scenes)
        self.puzzles = Names("puzzle", self.model.puzzles)

    def pack(self) -> Pack:
        self._check_tiles()
        self._check_orders()
        return Pack(
            self.source,
            rows=tuple(self.props.defined(name) or name for name in self.model.set.rows),
            columns=tuple(self.props.defined(name) or name for name in self.model.set.columns),
            props_of={name: self._props_of(name) for name in self.model.suspects},
            scenes={name: self._scene(name) for name in self.model.scenes},
        )

    def _check_tiles(self) -> None:
        edges = {"rows": self.model.set.rows, "columns": self.model.set.columns}
        tiles = [(("set", edge, at), name) for edge, names in edges.items() for at, name in enumerate(names)]
        firsts: dict[str, Trail] = {}
        for trail, name in sorted(tiles, key=lambda tile: self.source.locate(tile[0]).order):
            prop = self._resolve(self.props, name, trail, invalidates=True)
            if (first := firsts.setdefault(fold(name), trail)) != trail:
                message = f"`{name}` is on the set twice: here, and first at {self.source.locate(first)}."
                help = "Give each row and each column a prop of its own."
                subject = Subject.of("prop", prop or name)
                self.findings.append(DUPLICATE_ID.at(self.source.locate(trail), subject, message, help))

    def _check_orders(self) -> None:
        for name, puzzle in self.model.puzzles.items():
            if isinstance(puzzle.order, Chain):
                self._resolve(self.scenes, puzzle.order.chain, ("puzzles", name, "order", "chain"))
            elif isinstance(puzzle.order, tuple):
                for at, scene in enumerate(puzzle.order):
                    hint: dict[str, Any] = {"help": _ORDER_HELP} if puzzle.order == (scene,) else {}
                    self._resolve(self.scenes, scene, ("puzzles", name, "order", at), **hint)

    def _props_of(self, suspect: str) -> tuple[str, ...]:
        written = enumerate(self.model.suspects[suspect].props)
        props = (self._resolve(self.props, name, ("suspects", suspect, "props", at)) for at, name in written)
        return tuple(dict.fromkeys(filter(None, props)))

    def _scene(self, name: str) -> Scene:
        written, edges, trail = self.model.scenes[name], self.model.set, ("scenes", name)
        shot = trimmed(written.shot)
        marks = {
            puzzle: str(mark)
            for key, mark in written.marks.items()
            if (puzzle := self._resolve(self.puzzles, key, (*trail, "marks", key), key=True)) and mark
        }
        return Scene(
            name,
            shot,
            Price(written.cost, written.turns),
            fits=fits(shot, len(edges.rows), len(edges.columns), rotate=edges.rotate),
            marks=marks,
            next=written.next and self._resolve(self.scenes, written.next, (*trail, "next")),
        )

    def _resolve(self, names: Names, name: str, trail: Trail, *, key: bool = False, **unlike: Any) -> str | None:
        """The name as it is defined. `unlike` are the fields in which a finding is to differ from the usual one."""
        defined = names.defined(name)
        if defined is None and not _may_be_lost(self.source, f"{names.noun}s", name):
            finding = names.dangling(self.source, trail, name)
            self.findings.append(replace(finding, location=self.source.locate(trail, key=key), **unlike))
        return defined


def _may_be_lost(source: Source[Lineup], section: str, name: str) -> bool:
    """Whether a fault that has been reported may hide the thing, so that its name would only seem to dangle."""
    if section == "puzzles" and not source.model.puzzles and source.may_hide((section,)):
        return True
    return source.lost((section, name)) or (section == "scenes" and _may_lack_a_file(source))


def _may_lack_a_file(source: Source[Lineup]) -> bool:
    return not source.document.is_whole or source.may_hide(("include",))


def _oversized_shots(pack: Pack) -> Iterator[Finding]:
    if pack.source.may_hide(("set",)):
        return
    rows, columns = len(pack.rows), len(pack.columns)
    for scene in pack.scenes.values():
        if not scene.fits:
            height, width = size(scene.shot)
            message = f"This shot is {height} by {width}, and fits nowhere on a set of {rows} by {columns}."
            would_turn = fits(scene.shot, rows, columns, rotate=True)
            help = "Turn the shot, or allow `rotate`." if would_turn else "Make the shot smaller, or the set larger."
            yield pack.source.finding(OVERSIZED_SHOT, ("scenes", scene.name, "shot"), message, help)


def _short_decks(pack: Pack) -> Iterator[Finding]:
    source, model = pack.source, pack.model
    decks = [
        ("deal", model.deal, "suspects", len(pack.suspects), f"has only {counted(len(pack.suspects), 'suspect')}"),
        ("film", model.film, "scenes", len(pack.playable), f"has only {counted(len(pack.playable), 'scene')} to film"),
    ]
    for key, wanted, section, count, shortage in decks:
        lost_a_card = (section,) in source.dropped.keys
        is_unsure = lost_a_card or source.may_hide((key,)) or (key == "film" and source.may_hide(("set",)))
        if count < wanted and not is_unsure and not _may_lack_a_file(source):
            is_written = key in model.model_fields_set
            message = f"`{key}` is {wanted}{'' if is_written else ' by default'}, but the pack {shortage}."
            help = f"Add {section}" + (f", or write `{key}: {count}`." if count else ".")
            yield source.finding(SHORT_DECK, (key if is_written else section,), message, help)
