"""The text of `solve`, `explain`, `balance` and `encode`, with the sentences and tables that the report shares."""

import json
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from casewright.findings.finding import Subject
from casewright.findings.wording import columns, counted, quoted
from casewright.games.deadline import Deadline
from casewright.games.lineup.analyses import (
    MOST_CELLS,
    TOO_STRONG,
    Balance,
    CellStrength,
    Explanation,
    LineupSolution,
    PropStrength,
    SceneStrength,
    Winning,
    Worst,
    balance,
    explain,
    is_settled,
    solve,
    winning,
)
from casewright.games.lineup.machine import (
    NOT_MODELLED,
    Pack,
    Scene,
    limits_words,
    names_words,
    price_words,
    scenes_words,
)
from casewright.games.lineup.prover import WinningPlay
from casewright.games.lineup.puzzles import Encoding, encode, read
from casewright.games.replies import Reply
from casewright.render.report import Entry, Link, Table
from casewright.source.prose.text import plain

T = TypeVar("T")

_BAR_WIDTH = 40
_VERDICTS = {
    "solvable": "solvable. Every deal can be won.",
    "unsolvable": "unsolvable. Some deal cannot be won with any scenes; `casewright check` names it.",
    "unknown": "unknown. It was not settled whether every deal can be won.",
}

UNPLANNED = "Unplanned play picks the deal, the scenes and the cells at random. It checks no alibi and ignores limits."
UNFINISHED = "Time or memory ran out before all was settled. Allow more time with `--timeout`, or use a smaller set."
TOO_STRONG_WORDS = "too strong"


def solve_reply(pack: Pack, deadline: Deadline) -> Reply[LineupSolution]:
    solution = solve(pack, deadline)
    spelt = [(name, letters or "nothing") for name, letters in (solution.puzzles or {}).items()]
    blocks = [*_solution_blocks(pack, solution), columns([("Puzzle", "The marks spell"), *spelt]) if spelt else []]
    return _reply(solution, blocks, is_complete=is_settled(solution))


def balance_reply(pack: Pack, deadline: Deadline) -> Reply[Balance]:
    found = balance(pack, deadline)
    verdict, *odds = _solution_blocks(pack, found)
    props = _lines(prop_table(pack, found.props), right=(2,))
    blocks = [verdict, winning_words(pack, winning(pack, deadline)), *odds, props]
    if found.cells:
        blocks.append(_cell_lines(pack, found.cells))
    if found.scenes:
        rows = _lines(scene_table(pack, found.scenes), right=range(1, 7))
        blocks.append(["Suspects that the cells of each scene clear.", *rows])
    return _reply(found, blocks, is_complete=found.complete)


def explain_reply(pack: Pack, subject: str, deadline: Deadline) -> Reply[Explanation]:
    found = explain(pack, subject, deadline)
    named = Subject(found.subject)
    tell = {"suspect": _suspect_blocks, "scene": _scene_blocks, "prop": _prop_blocks, "puzzle": _puzzle_blocks}
    return _reply(found, tell[named.sort](pack, named.name, found), is_complete=found.complete)


def encode_reply(pack: Pack, puzzles: Sequence[str], *, is_translation: bool) -> Reply[Encoding]:
    encoding = encode(pack, puzzles, is_translation=is_translation)
    return _reply(encoding, [list(_po_lines(encoding) if is_translation else _yaml_lines(encoding))], is_complete=True)


def percent(chance: float) -> str:
    """Never rounds what is possible to impossible, or what is doubtful to certain."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if chance >= 0.9995 else f"{chance:.1%}"


def _yaml_lines(encoding: Encoding) -> Iterator[str]:
    yield "# Paste each `marks` line into its scene, in place of the one that it has."
    yield "scenes:"
    for scene, marks in encoding.marks.items():
        pairs = ", ".join(f"{puzzle}: {json.dumps(mark, ensure_ascii=False)}" for puzzle, mark in marks.items())
        yield f"  {scene}:\n    marks: {{{pairs}}}"


def _po_lines(encoding: Encoding) -> Iterator[str]:
    yield "Give these entries of the PO file these translations."
    marks = encoding.marks.items()
    yield from columns([(f"scenes/{scene}/marks/{name}", mark) for scene, each in marks for name, mark in each.items()])


def _reply(data: T, blocks: Iterable[list[str]], *, is_complete: bool) -> Reply[T]:
    every = [*blocks, [] if is_complete else [UNFINISHED]]
    return Reply(data, "\n\n".join("\n".join(lines) for lines in every if lines) + "\n", is_complete)


def _solution_blocks(pack: Pack, solution: LineupSolution) -> Iterator[list[str]]:
    yield [f"{plain(pack.model.title, pack.printed)}: {_VERDICTS[solution.verdict]}", NOT_MODELLED]
    if solution.worst:
        yield [worst_words(pack, solution.worst)]
    if (left := solution.left) and solution.sole:
        one, none, several = map(percent, (left[1], left[0], sum(left[2:])))
        yield [UNPLANNED, f"Its odds: one culprit {one}, all are guilty {none}, several are left {several}."]
        yield _bars("Left face up", possible_counts(left))
        yield _bars("Left alone", likeliest_culprits(pack, solution.sole))


def _bars(heading: str, chances: list[tuple[str, float]]) -> list[str]:
    full = max(chance for _, chance in chances) or 1
    rows = [(label, percent(chance), "█" * round(_BAR_WIDTH * chance / full)) for label, chance in chances]
    return columns([(heading, "Chance", ""), *rows], right=(1,))


def _cell_lines(pack: Pack, cells: Iterable[CellStrength]) -> list[str]:
    by_row = groupby(cells, key=lambda cell: cell.row)
    figures = [list(map(_cell_figure, row)) for _, row in by_row]
    key = f"`!` is over {TOO_STRONG} times the average, and no camera reaches `·`."
    return [f"Suspects that each cell clears. {key}", *_on_the_set(pack, figures)]


def _cell_figure(cell: CellStrength) -> str:
    if not cell.scenes:
        return "·"
    return f"{cell.clears}!" if cell.too_strong else str(cell.clears)


def _on_the_set(pack: Pack, cells: Sequence[Sequence[str]]) -> list[str]:
    """A grid with the props along its right and bottom edges, as on the table."""
    rows = [(*row, prop) for row, prop in zip(cells, pack.rows, strict=True)]
    return ["  " + line for line in columns([*rows, (*pack.columns, "")])]


def _suspect_blocks(pack: Pack, name: str, found: Explanation) -> Iterator[list[str]]:
    lines = [f"{pack.suspect_label(name)} bears {names_words(found.props or ['no prop'])}."]
    if found.scenes is not None:
        lines.append(f"Scenes that can clear this suspect: {names_words(found.scenes)}.")
    if found.sole is not None:
        lines.append(f"The chance that unplanned play leaves just this suspect is {percent(found.sole)}.")
    if found.can_be_culprit is False:
        lines.append("No winning play of any deal leaves just this suspect face up.")
    yield lines
    if found.play:
        yield ["This play convicts the suspect.", f"Deal {names_words(found.play.deal)}."]
        yield columns(_play_rows(pack, found.play))


def _play_rows(pack: Pack, play: WinningPlay) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [("Move", "Finds", "Turns down")]
    face_up = pack.group(play.deal)
    for take in play.takes:
        props = (pack.rows[take.row - 1], pack.columns[take.column - 1]) if take.row and take.column else ()
        cleared = face_up & pack.bearing(props)
        face_up &= ~cleared
        rows.append((f"Film {scene_link(pack, take.scene).text}", *map(names_words, (props, pack.named(cleared)))))
    return rows + [("Check Alibi", "", suspect) for suspect in play.alibis]


def _scene_blocks(pack: Pack, name: str, found: Explanation) -> Iterator[list[str]]:
    scene = pack.scenes[name]
    heading = f"Scene {scene_link(pack, name).text} takes {price_words(scene.price)}."
    yield [heading, *(f"  {' '.join(row)}" for row in scene.shot)]
    if not found.props:
        yield ["Its shot has no camera, so it finds nothing." if scene.fits else "Its shot fits nowhere on the set."]
        return
    yield _reach_lines(pack, scene)
    spared = pack.named(pack.everyone & ~pack.bearing(found.props))
    yield [
        f"Suspects that it can clear: {names_words(found.suspects or ())}.",
        f"Suspects that it cannot: {names_words(spared)}.",
    ]


def _reach_lines(pack: Pack, scene: Scene) -> list[str]:
    reach, rows, width = pack.reach(scene), range(len(pack.rows)), len(pack.columns)
    lines = [f"A camera can stand on {counted(sum(map(int.bit_count, reach.values())), 'cell')}."]
    if len(rows) * width > MOST_CELLS:
        return lines
    cameras = set(pack.cells(scene))
    return lines + _on_the_set(pack, [["C" if (row, at) in cameras else "·" for at in range(width)] for row in rows])


def _prop_blocks(pack: Pack, name: str, found: Explanation) -> Iterator[list[str]]:
    where = f"lies by {place} of" if (place := pack.place_of(name)) else "is not on"
    yield [
        f"{pack.prop_label(name)} {where} the set.",
        f"Suspects who bear it: {names_words(found.suspects or ())}.",
        *([] if found.scenes is None else [f"Scenes that can find it: {names_words(found.scenes)}."]),
    ]


def _puzzle_blocks(pack: Pack, name: str, found: Explanation) -> Iterator[list[str]]:
    reading, puzzle = read(pack, name), pack.model.puzzles[name]
    yield [plain(puzzle.ask, pack.printed)]
    yield _lines(puzzle_table(pack, name)) if reading.fragments else []
    answer = quoted(plain(puzzle.answer, pack.printed), 200)
    yield [
        f"The marks spell {found.spells or 'nothing'}, and the answer is {answer}.",
        *([f"The chain loops at scene {reading.loops_at}."] if reading.loops_at else []),
    ]


def worst_words(pack: Pack, worst: Worst) -> str:
    if not worst.alibis:
        return "No deal needs an alibi, whichever scenes are filmed. That leaves the limits aside."
    scenes = scenes_words(worst.scenes)
    deal = names_words(map(pack.suspect_label, worst.deal))
    return f"Whatever the limits, the worst deal needs {counted(worst.alibis, 'alibi')} with {scenes}: {deal}."


def winning_words(pack: Pack, chances: Winning) -> list[str]:
    sentences = [f"Players have {limits_words(pack)}."]
    if chances.planned is None:
        sentences.append("How many deals the best play wins was not settled.")
    else:
        sentences.append(f"The best play wins {percent(chances.planned)} of all deals.")
    if chances.unplanned is None:
        sentences.append("The chance of winning without a plan was not settled.")
    else:
        sentences.append(
            "Players who pick scenes and cells at random, and then check as many alibis as they can afford, "
            f"win {percent(chances.unplanned)} of their games."
        )
    return sentences


def possible_counts(left: Sequence[float]) -> list[tuple[str, float]]:
    """From the fewest suspects that can be left to the most, each with its chance."""
    possible = [count for count, chance in enumerate(left) if chance]
    return [(str(count), left[count]) for count in range(possible[0], possible[-1] + 1)]


def likeliest_culprits(pack: Pack, sole: Mapping[str, float]) -> list[tuple[str, float]]:
    return [(pack.suspect_label(name), chance) for name, chance in sorted(sole.items(), key=lambda pair: -pair[1])]


def prop_table(pack: Pack, props: Iterable[PropStrength]) -> Table:
    rows = []
    for each in sorted(props, key=lambda each: -each.clears):
        link = Link(pack.prop_label(each.prop), Subject.of("prop", each.prop))
        rows.append((link, pack.edges[each.prop], str(each.clears), TOO_STRONG_WORDS if each.too_strong else ""))
    note = f"A prop or a cell is too strong if it clears over {TOO_STRONG} times as many suspects as the average one."
    return Table("Props", ("Prop", "Edge", "Clears", ""), tuple(rows), note)


def scene_table(pack: Pack, scenes: Iterable[SceneStrength]) -> Table:
    rows: list[tuple[Entry, ...]] = []
    for each in scenes:
        figures = (*pack.scenes[each.scene].price, each.cells, each.least, f"{each.mean:.1f}", each.most)
        rows.append((scene_link(pack, each.scene), *map(str, figures)))
    note = "The suspects that one cell of the scene clears, of the whole cast."
    return Table("Scenes", ("Scene", "Cost", "Turns", "Cells", "Weakest", "Mean", "Strongest"), tuple(rows), note)


def puzzle_table(pack: Pack, name: str) -> Table:
    reading, puzzle = read(pack, name), pack.model.puzzles[name]
    rows = tuple(
        (scene_link(pack, each.scene), " ".join(each.mark.split()), each.letters) for each in reading.fragments
    )
    note = f"The marks spell {reading.spelt or 'nothing'}. The answer is “{plain(puzzle.answer, pack.printed)}”."
    return Table(plain(puzzle.ask, pack.printed), ("Scene", "Mark", "Reads"), rows, note)


def scene_link(pack: Pack, scene: str) -> Link:
    title = f"{scene} · {pack.scene_label(scene)}" if pack.model.scenes[scene].title else scene
    return Link(title, Subject.of("scene", scene))


def _lines(table: Table, right: Container[int] = ()) -> list[str]:
    rows = [[each.text if isinstance(each, Link) else each for each in row] for row in table.rows]
    return columns([table.headings, *rows], right)
