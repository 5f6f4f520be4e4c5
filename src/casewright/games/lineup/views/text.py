"""The terminal's view of `solve`, `explain`, `balance` and `encode`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from casewright.findings.finding import Subject
from casewright.findings.wording import columns, counted, quoted
from casewright.games.deadline import Deadline
from casewright.games.lineup.analyses.balance import MOST_CELLS, TOO_STRONG, Balance, CellStrength, balance
from casewright.games.lineup.analyses.encode import Encoding, encode
from casewright.games.lineup.analyses.explain import Explanation, WinningPlay, explain
from casewright.games.lineup.analyses.odds import winning
from casewright.games.lineup.analyses.solve import LineupSolution, is_settled, solve
from casewright.games.lineup.machine.pack import Pack, Scene, names_words, percent, price_words
from casewright.games.lineup.machine.play import NOT_MODELLED
from casewright.games.lineup.machine.puzzles import read
from casewright.games.lineup.views import tables
from casewright.games.replies import Reply
from casewright.source.prose.text import plain

T = TypeVar("T")

_BAR_WIDTH = 40
_VERDICTS = {
    "solvable": "solvable. Every deal can be won.",
    "unsolvable": "unsolvable. Some deal cannot be won with any scenes; `casewright check` names it.",
    "unknown": "unknown. It was not settled whether every deal can be won.",
}


def solve_reply(pack: Pack, deadline: Deadline) -> Reply[LineupSolution]:
    solution = solve(pack, deadline)
    blocks = [*_solution_blocks(pack, solution), _puzzle_lines(solution.puzzles or {})]
    return _reply(solution, blocks, is_complete=is_settled(solution))


def balance_reply(pack: Pack, deadline: Deadline) -> Reply[Balance]:
    found = balance(pack, deadline)
    verdict, *odds = _solution_blocks(pack, found)
    props = columns(tables.prop_rows(pack, tables.strongest_first(found.props)), right=(2,))
    blocks = [verdict, tables.winning_words(pack, winning(pack, deadline)), *odds, props]
    if found.cells:
        blocks.append(_cell_lines(pack, found.cells))
    if found.scenes:
        rows = columns(tables.scene_rows(pack, found.scenes), right=range(1, 7))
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
    every = [*blocks, [] if is_complete else [tables.UNFINISHED]]
    return Reply(data, "\n\n".join("\n".join(lines) for lines in every if lines) + "\n", is_complete)


def _solution_blocks(pack: Pack, solution: LineupSolution) -> Iterator[list[str]]:
    yield [f"{plain(pack.model.title, pack.printed)}: {_VERDICTS[solution.verdict]}", NOT_MODELLED]
    if solution.worst:
        yield [tables.worst_words(pack, solution.worst)]
    if solution.left and solution.sole:
        summary = ", ".join(f"{what} {percent(chance)}" for what, chance in tables.odds_that_matter(solution.left))
        yield [tables.UNPLANNED, f"Its odds: {summary}."]
        counts = [(str(count), chance) for count, chance in tables.possible_counts(solution.left)]
        yield _bars("Left face up", counts)
        yield _bars("Left alone", tables.likeliest_culprits(pack, solution.sole))


def _bars(heading: str, chances: list[tuple[str, float]]) -> list[str]:
    full = max(chance for _, chance in chances) or 1
    rows = [(label, percent(chance), "█" * round(_BAR_WIDTH * chance / full)) for label, chance in chances]
    return columns([(heading, "Chance", ""), *rows], right=(1,))


def _puzzle_lines(puzzles: dict[str, str]) -> list[str]:
    rows = [(name, spelt or "nothing") for name, spelt in puzzles.items()]
    return columns([("Puzzle", "The marks spell"), *rows]) if rows else []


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


def _play_rows(pack: Pack, play: WinningPlay) -> tables.Rows:
    rows: tables.Rows = [("Move", "Finds", "Turns down")]
    face_up = pack.group(play.deal)
    for take in play.takes:
        props = (pack.rows[take.row - 1], pack.columns[take.column - 1]) if take.row and take.column else ()
        cleared = face_up & pack.bearing(props)
        face_up &= ~cleared
        rows.append((f"Film {tables.scene_title(pack, take.scene)}", *map(names_words, (props, pack.named(cleared)))))
    return rows + [("Check Alibi", "", suspect) for suspect in play.alibis]


def _scene_blocks(pack: Pack, name: str, found: Explanation) -> Iterator[list[str]]:
    scene = pack.scenes[name]
    heading = f"Scene {tables.scene_title(pack, name)} takes {price_words(scene.price)}."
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
    edge = pack.edges.get(name)
    line = pack.rows if edge == "row" else pack.columns
    where = f"lies by {edge} {line.index(name) + 1} of" if edge else "is not on"
    yield [
        f"{pack.prop_label(name)} {where} the set.",
        f"Suspects who bear it: {names_words(found.suspects or ())}.",
        *([] if found.scenes is None else [f"Scenes that can find it: {names_words(found.scenes)}."]),
    ]


def _puzzle_blocks(pack: Pack, name: str, found: Explanation) -> Iterator[list[str]]:
    reading, puzzle = read(pack, name), pack.model.puzzles[name]
    yield [plain(puzzle.ask, pack.printed)]
    yield columns(tables.fragment_rows(pack, reading.fragments)) if reading.fragments else []
    answer = quoted(plain(puzzle.answer, pack.printed), 200)
    yield [
        f"The marks spell {found.spells or 'nothing'}, and the answer is {answer}.",
        *([f"The chain loops at scene {reading.loops_at}."] if reading.loops_at else []),
    ]
