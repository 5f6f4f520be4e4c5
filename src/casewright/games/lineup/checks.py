"""What can be wrong with a line-up. Each check is exact over all deals."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from casewright.findings.finding import Cause, Finding, Subject
from casewright.findings.rule import Rule, lineup
from casewright.findings.source_rules import EXPECTATION, SAME_NAME, UNDECIDED, UNSOLVABLE
from casewright.findings.wording import counted, listed, quoted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.machine import (
    Pack,
    Price,
    group_words,
    has_camera,
    limits_words,
    price_words,
    scenes_words,
    spare_alibis,
)
from casewright.games.lineup.prover import Prover, TooLarge, Trial, with_grace
from casewright.games.lineup.puzzles import UNREADABLE, PuzzleReading, rank, read, tie
from casewright.games.replies import Proof
from casewright.source.prose.whole_words import PrintedName, printed_alike
from casewright.source.tree import Trail

_MOST_LETTERS = 200
# Writing out any more would itself overrun the time limit.
_MOST_UNDECIDED = 1_000
_WHY_NO_REPAIR = "None is proposed for a line-up. Check again after each change, as another deal may be lost too."

ALIBI_ONLY = Rule(
    "alibi-only",
    "warning",
    "No clue clears this suspect.",
    "No camera of any scene can stand in the row or column of one of the suspect's props, so only Check Alibi turns "
    "the card down.",
    lineup(suspects="{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}, vicar: {props: []}}"),
)
NO_CAMERA = Rule(
    "no-camera",
    "warning",
    "A scene finds no clue.",
    "The shot has no `C`. It can be filmed, and clears nobody: a `V` does not count as a camera.",
    lineup(scenes="{1: {shot: C}, 2: {shot: VA}}"),
)
IDLE_PROP = Rule(
    "idle-prop",
    "warning",
    "A prop never clears anyone.",
    "The prop is not on the set, so no clue finds it, or no suspect bears it.",
    lineup(props=", cane: "),
)
TWIN_SUSPECTS = Rule(
    "twin-suspects",
    "note",
    "No clue tells two suspects apart.",
    "An earlier suspect bears the same props, of those on the set. Clues clear both or neither, so when both are "
    "dealt, only an alibi can leave one of them as the culprit.",
    lineup(suspects="{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}, vicar: {props: [ring, pipe]}}"),
)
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
LOSING_SCENES = Rule(
    "losing-scenes",
    "warning",
    "Some choice of scenes cannot win some deal.",
    "Every deal can be won, but not with every set of scenes: this set exceeds a limit, or leaves too little for the "
    "alibis that it needs. Players who cannot choose their scenes may lose through no fault of their own. If the "
    "choice is the point of your pack, `ignore` this rule.",
    lineup("limits: {budget: 3}", scenes="{1: {shot: C, cost: 2}, 2: {shot: C, cost: 4}}"),
)
NEVER_CULPRIT = Rule(
    "never-culprit",
    "warning",
    "This suspect can never be the culprit.",
    "No winning play of any deal leaves just this suspect face up. Either the clues that players must take always "
    "clear the suspect, or sparing the suspect leaves more alibis to check than the limits allow.",
    lineup(suspects="{cook: {props: [hat, pipe]}, maid: {props: key}, vicar: {props: ring}}"),
)


def prove(pack: Pack, deadline: Deadline, *, notes: bool = False, repairs: bool = False) -> Proof:
    """The checks that need no search come first, so that a search cannot starve them."""
    prover, grace = Prover(pack, deadline), with_grace(deadline)

    def settled(check: Iterator[Finding], trail: Trail, whether: str) -> list[Finding]:
        try:
            return list(check)
        except OutOfTime as error:
            return [_undecided(pack, trail, whether, error)]

    findings = [
        *_counts(pack),
        *_same_names(pack),
        *_no_cameras(pack),
        *_idle_props(pack),
        *(_twin_suspects(pack) if notes else ()),
        *settled(_alibi_only(pack, grace), ("suspects",), "a clue can clear each suspect"),
        *_puzzle_faults(pack, grace),
        *settled(_unsolvable(prover, repairs=repairs), ("limits",), "every deal can be won"),
        *settled(_losing_scenes(prover), ("limits",), "every set of scenes can win every deal"),
        *settled(_expected_alibis(prover), ("expect", "alibis"), "as few alibis are needed as you expect"),
        *_never_culprits(prover),
    ]
    return Proof(prover.verdict, tuple(findings))


def _counts(pack: Pack) -> Iterator[Finding]:
    if expect := pack.model.expect:
        decks = [("suspect", expect.suspects, len(pack.suspects)), ("scene", expect.scenes, len(pack.scenes))]
        for noun, expected, count in decks:
            if expected not in (None, count):
                message = f"The pack has {counted(count, noun)}, not the {expected} that you expect."
                help = f"Add or remove {noun}s, or change this."
                yield pack.source.finding(EXPECTATION, ("expect", f"{noun}s"), message, help)


def _same_names(pack: Pack) -> Iterator[Finding]:
    def names(section: str) -> Iterator[PrintedName]:
        for key, thing in getattr(pack.model, section).items():
            yield key, (section, key, "name") if thing.name else (section, key), thing.name or key

    return (pack.source.finding(SAME_NAME, *each) for each in printed_alike(map(names, ("props", "suspects"))))


def _no_cameras(pack: Pack) -> Iterator[Finding]:
    for scene in pack.scenes.values():
        if not has_camera(scene.shot):
            message = f"The shot of scene {scene.name} has no camera, so it finds no clue."
            yield pack.source.finding(NO_CAMERA, ("scenes", scene.name, "shot"), message, "Make one of its dice a `C`.")


def _idle_props(pack: Pack) -> Iterator[Finding]:
    for prop, bearers in pack.bearers.items():
        if prop not in pack.edges:
            message = f"`{prop}` is not on the set, so no clue finds it."
            help = "Add it to the set's `rows` or `columns`, or remove it."
        elif not bearers:
            message, help = f"No suspect bears `{prop}`, so finding it clears nobody.", "Give it to a suspect."
        else:
            continue
        yield pack.source.finding(IDLE_PROP, ("props", prop), message, help, key=True)


def _twin_suspects(pack: Pack) -> Iterator[Finding]:
    firsts: dict[frozenset[str], str] = {}
    for suspect, props in pack.props_of.items():
        first = firsts.setdefault(frozenset(prop for prop in props if prop in pack.edges), suspect)
        if first != suspect:
            message = f"No clue tells `{suspect}` from `{first}`: of the props on the set, they bear the same."
            help = "Change a prop of one of them."
            yield pack.source.finding(TWIN_SUSPECTS, ("suspects", suspect), message, help, key=True, twin=first)


def _alibi_only(pack: Pack, deadline: Deadline) -> Iterator[Finding]:
    found: set[str] = set()
    for scene in pack.playable:
        deadline.enforce()
        found.update(pack.found_by(scene))
    for suspect in pack.named(pack.everyone & ~pack.bearing(found)):
        placed = listed([f"`{prop}`" for prop in pack.props_of[suspect] if prop in pack.edges], "or")
        why = f"no camera can stand in line with {placed}" if placed else "the card bears no prop of the set"
        message = f"Only an alibi clears `{suspect}`: {why}."
        help = "Give the suspect a prop that a camera can find" + (", or make a shot smaller." if placed else ".")
        yield pack.source.finding(ALIBI_ONLY, ("suspects", suspect), message, help, key=True)


def _puzzle_faults(pack: Pack, deadline: Deadline) -> Iterator[Finding]:
    for puzzle in pack.model.puzzles:
        if deadline.has_passed:
            yield _undecided(pack, ("puzzles", puzzle), "the marks spell the answer", OutOfTime())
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


def _mismatch(pack: Pack, puzzle: str, reading: PuzzleReading) -> Finding:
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


def _first_slip(reading: PuzzleReading) -> str:
    start = 0
    for fragment in reading.fragments:
        if not reading.wanted.startswith(fragment.letters, start):
            is_garbled = UNREADABLE in fragment.letters
            reads = "is not Morse with a space between letters" if is_garbled else f"reads {quoted(fragment.letters)}"
            return f" They go wrong at scene {fragment.scene}, whose {quoted(fragment.mark)} {reads}."
        start += len(fragment.letters)
    return ""


def _unsolvable(prover: Prover, *, repairs: bool) -> Iterator[Finding]:
    pack = prover.pack
    if lost := prover.lost_deal:
        message = f"No scenes win the deal of {group_words(pack, lost.deal)}. At best, {_why_lost(pack, lost)}"
        deal = list(pack.named(lost.deal))
        finding = pack.source.finding(UNSOLVABLE, ("limits",), message, _help(pack, lost), key=True, deal=deal)
        yield replace(finding, repairs=(), why_no_repair=_WHY_NO_REPAIR) if repairs else finding


def _losing_scenes(prover: Prover) -> Iterator[Finding]:
    pack = prover.pack
    if prover.verdict == "solvable" and (lost := prover.lost_trial):
        message = f"Some scenes cannot win the deal of {group_words(pack, lost.deal)}: {_why_lost(pack, lost)}"
        help = _help(pack, lost)
        yield pack.source.finding(LOSING_SCENES, ("limits",), message, help, key=True, **_evidence(pack, lost))


def _expected_alibis(prover: Prover) -> Iterator[Finding]:
    pack, expect = prover.pack, prover.pack.model.expect
    if expect and expect.alibis is not None and (worst := prover.worst).alibis > expect.alibis:
        message = (
            f"With {scenes_words(worst.scenes)}, the deal of {group_words(pack, worst.deal)} needs "
            f"{counted(worst.alibis, 'alibi')}; you expect at most {expect.alibis}."
        )
        help = "Give these suspects more props, let these scenes reach more cells, or change this."
        yield pack.source.finding(EXPECTATION, ("expect", "alibis"), message, help, **_evidence(pack, worst))


def _never_culprits(prover: Prover) -> Iterator[Finding]:
    pack, innocent = prover.pack, prover.pack.everyone
    try:
        for culprits in prover.culprits():
            innocent &= ~culprits
    except OutOfTime as error:
        yield from _unsettled(pack, pack.named(innocent), error)
        return
    is_hopeless = innocent == pack.everyone and prover.verdict == "unsolvable"
    for suspect in pack.named(innocent):
        message = f"`{suspect}` can never be the culprit: no winning play of any deal leaves just this card face up."
        help = "Take a prop from the suspect, let more scenes avoid those props, or allow more alibis."
        finding = pack.source.finding(NEVER_CULPRIT, ("suspects", suspect), message, help, key=True)
        yield replace(finding, caused_by=Cause(UNSOLVABLE.name, Subject("case"))) if is_hopeless else finding


def _unsettled(pack: Pack, suspects: tuple[str, ...], error: OutOfTime) -> list[Finding]:
    if len(suspects) > _MOST_UNDECIDED:
        return [_undecided(pack, ("suspects",), f"each of {len(suspects):,} suspects can be the culprit", error)]
    return [_undecided(pack, ("suspects", name), f"`{name}` can be the culprit", error) for name in suspects]


def _why_lost(pack: Pack, lost: Trial) -> str:
    price = pack.price_of(lost.scenes)
    spare, filming = spare_alibis(pack, price), f"filming {scenes_words(lost.scenes)}"
    if spare < 0:
        return f"{filming} takes {price_words(price)}, against {limits_words(pack)}."
    return f"{filming} leaves {counted(lost.alibis, 'alibi')} to check, and the limits pay for {spare or 'none'}."


def _help(pack: Pack, lost: Trial) -> str:
    price = pack.price_of(lost.scenes)
    if spare_alibis(pack, price) < 0:
        return "Raise the limits, or make the scenes cheaper."
    needed = Price(*(spent + lost.alibis * each for spent, each in zip(price, pack.alibi, strict=True)))
    return f"That play takes {price_words(needed)}. Raise the limits, or give the suspects more props."


def _evidence(pack: Pack, trial: Trial) -> dict[str, Any]:
    return {"deal": list(pack.named(trial.deal)), "scenes": list(trial.scenes)}


def _undecided(pack: Pack, trail: Trail, whether: str, error: OutOfTime) -> Finding:
    lack, help = "Time", "Allow more time with `--timeout`."
    if isinstance(error, TooLarge):
        lack, help = "Memory", "Use a smaller set, or fewer scenes or suspects."
    return pack.source.finding(
        UNDECIDED, trail, f"{lack} ran out before it was settled whether {whether}.", help, key=True
    )
