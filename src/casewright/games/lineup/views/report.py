"""A line-up's part of the report."""

from collections.abc import Iterable, Iterator

from casewright.findings.finding import Subject
from casewright.games.deadline import Deadline
from casewright.games.lineup.analyses import Balance, Winning, balance, winning
from casewright.games.lineup.machine import Pack
from casewright.games.lineup.views import text
from casewright.games.lineup.views.diagrams import clue_graph, heat_map
from casewright.games.lineup.views.text import percent
from casewright.games.replies import Proof
from casewright.render.report import Bar, Chart, Detail, Figure, Link, Part, Picture, Section
from casewright.source.prose.text import paragraphs


def sections(pack: Pack, proof: Proof, deadline: Deadline) -> list[Section]:
    graph = Section("Scenes, props and suspects", (Picture(clue_graph(pack, proof), dict(_details(pack))),))
    if pack.source.is_draft:
        return [graph]
    found = balance(pack, deadline)
    chances = winning(pack, deadline)
    every = [
        Section("Odds", tuple(_odds(pack, found, chances)), tuple(_figures(pack, found, chances))),
        Section("The set", tuple(_the_set(pack, found))),
        graph,
        Section("Puzzles", tuple(text.puzzle_table(pack, name) for name in pack.model.puzzles)),
    ]
    return [section for section in every if section.parts]


def _figures(pack: Pack, found: Balance, chances: Winning) -> Iterator[Figure]:
    if chances.planned is not None:
        yield Figure(percent(chances.planned), "won with the best play")
    if chances.unplanned is not None:
        yield Figure(percent(chances.unplanned), "won without a plan")
    yield Figure(f"{pack.model.deal} of {len(pack.suspects)}", "suspects dealt")
    yield Figure(f"{pack.model.film} of {len(pack.playable)}", "scenes filmed")
    if found.worst:
        noun = "alibi" if found.worst.alibis == 1 else "alibis"
        yield Figure(str(found.worst.alibis), f"{noun} at worst, limits aside")


def _odds(pack: Pack, found: Balance, chances: Winning) -> Iterator[Part]:
    yield " ".join(text.winning_words(pack, chances))
    if found.worst:
        yield text.worst_words(pack, found.worst)
    if found.left and found.sole:
        note = f"{text.UNPLANNED} With none left, all are guilty."
        yield Chart(
            "Suspects left face up by unplanned play",
            _bars(text.possible_counts(found.left)),
            note=note,
            is_upright=True,
        )
        alone = _bars(text.likeliest_culprits(pack, found.sole))
        note = "In the same unplanned play. A suspect with fewer props is cleared less often."
        yield Chart("The chance of being the one left", alone, note=note)
    if not (found.worst and found.left):
        yield text.UNFINISHED


def _bars(chances: Iterable[tuple[str, float]]) -> tuple[Bar, ...]:
    return tuple(Bar(label, chance, percent(chance)) for label, chance in chances)


def _the_set(pack: Pack, found: Balance) -> Iterator[Part]:
    if found.cells:
        yield Picture(heat_map(pack, found.cells))
    yield text.prop_table(pack, found.props)
    if found.scenes:
        yield text.scene_table(pack, found.scenes)


def _details(pack: Pack) -> Iterator[tuple[str, Detail]]:
    def props(names: Iterable[str]) -> tuple[Link, ...]:
        return tuple(Link(pack.prop_label(name), Subject.of("prop", name)) for name in names)

    finders: dict[str, list[Link]] = {prop: [] for prop in pack.model.props}
    for name, scene in pack.scenes.items():
        link, found = text.scene_link(pack, name), pack.found_by(scene)
        for prop in found:
            finders[prop].append(link)
        prose = paragraphs(pack.model.scenes[name].text, pack.printed)
        yield link.node, Detail(link.text, prose, (("Shot", scene.shot), ("Can find", props(found))))
    for prop, scenes in finders.items():
        named = pack.named(pack.bearers[prop])
        bearers = tuple(Link(pack.suspect_label(name), Subject.of("suspect", name)) for name in named)
        lists = ("Clears", bearers), ("Found by", tuple(scenes))
        yield Subject.of("prop", prop), Detail(pack.prop_label(prop), lists=lists)
    for name, borne in pack.props_of.items():
        prose = paragraphs(pack.model.suspects[name].text, pack.printed)
        yield Subject.of("suspect", name), Detail(pack.suspect_label(name), prose, (("Bears", props(borne)),))
