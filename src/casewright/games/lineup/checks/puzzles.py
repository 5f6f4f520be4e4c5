"""Whether players can read the puzzles."""

from collections.abc import Iterator

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule, lineup
from casewright.findings.wording import quoted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.checks.undecided import undecided
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.machine.puzzles import UNREADABLE, Reading, rank, read, tie

_MOST_LETTERS = 200

PUZZLE_MISMATCH = Rule(
    "puzzle-mismatch",
    "error",
    "The marks do not spell the puzzle's answer.",
    "The marks are read in the puzzle's `order`, decoded, and compared with `answer` on letters and digits alone. A "
    "chain that loops is also a mismatch. `casewright encode` writes marks that are right.",
    lineup(
        "puzzles: {how: {ask: 'How?', answer: gun, code: morse}}", scenes="{1: {shot: C, marks: {how: '--. ..- --'}}}"
    ),
)
AMBIGUOUS_ORDER = Rule(
    "ambiguous-order",
    "warning",
    "Players cannot tell the order of a puzzle's marks.",
    "The puzzle is ordered by `cost` or `stars`, and two scenes with different marks tie. casewright reads them as "
    "they are written, but players have only the cards.",
    lineup(
        "puzzles: {how: {ask: 'How?', answer: gun, order: cost}}",
        scenes="{1: {shot: C, marks: {how: G}}, 2: {shot: C, marks: {how: UN}}}",
    ),
)


def faults(pack: Pack, deadline: Deadline) -> Iterator[Finding]:
    for puzzle in pack.model.puzzles:
        if deadline.has_passed:
            yield undecided(pack, ("puzzles", puzzle), "the marks spell the answer", OutOfTime())
            continue
        if not (reading := read(pack, puzzle)).is_right:
            yield _mismatch(pack, puzzle, reading)
        if tied := tie(pack, puzzle):
            order = pack.model.puzzles[puzzle].order
            message = (
                f"Scenes {tied[0].name} and {tied[1].name} both have `{order}: {rank(pack, puzzle, tied[0])}`, "
                "so players cannot tell whose mark comes first."
            )
            help = f"Change the `{order}` of one, or put both marks on one scene."
            scenes = [scene.name for scene in tied]
            yield pack.source.finding(AMBIGUOUS_ORDER, ("puzzles", puzzle, "order"), message, help, scenes=scenes)


def _mismatch(pack: Pack, puzzle: str, reading: Reading) -> Finding:
    spelt = quoted(reading.spelt, _MOST_LETTERS) if reading.spelt else "nothing"
    if last := reading.loops_at:
        key, help = "order", f"Remove `next` from scene {last}, or point it at a scene that the chain has not passed."
        message = (
            f"The chain loops from scene {last} back to scene {pack.scenes[last].next}. Until then it spells {spelt}."
        )
    else:
        key, help = "answer", f"`casewright encode` writes the marks for `{puzzle}`."
        message = f"The marks spell {spelt}, not {quoted(reading.wanted, _MOST_LETTERS)}.{_first_slip(reading)}"
    return pack.source.finding(PUZZLE_MISMATCH, ("puzzles", puzzle, key), message, help, spells=reading.spelt)


def _first_slip(reading: Reading) -> str:
    start = 0
    for fragment in reading.fragments:
        if not reading.wanted.startswith(fragment.letters, start):
            is_garbled = UNREADABLE in fragment.letters
            reads = "is not Morse with a space between letters" if is_garbled else f"reads {quoted(fragment.letters)}"
            return f" They go wrong at scene {fragment.scene}, whose {quoted(fragment.mark)} {reads}."
        start += len(fragment.letters)
    return ""
