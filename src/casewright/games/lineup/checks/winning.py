"""Which deals can be won, with which scenes, and who can be convicted."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from casewright.findings.finding import Cause, Finding, Subject
from casewright.findings.rule import Rule, lineup
from casewright.findings.source_rules import EXPECTATION, UNSOLVABLE
from casewright.findings.wording import counted
from casewright.games.deadline import OutOfTime
from casewright.games.lineup.checks.undecided import undecided
from casewright.games.lineup.machine.pack import Pack, Price, group_words, limits_words, price_words, scenes_words
from casewright.games.lineup.machine.play import spare_alibis
from casewright.games.lineup.prover.prover import Prover, Trial, price_of

# Writing out any more would itself overrun the time limit.
_MOST_UNDECIDED = 1_000
_WHY_NO_REPAIR = "None is proposed for a line-up. Check again after each change, as another deal may be lost too."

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


def unsolvable(prover: Prover, *, repairs: bool) -> Iterator[Finding]:
    pack = prover.pack
    try:
        lost = prover.lost_deal
    except OutOfTime as error:
        yield undecided(pack, ("limits",), "every deal can be won", error)
        return
    if lost:
        message = f"No scenes win the deal of {group_words(pack, lost.deal)}. At best, {_why_lost(pack, lost)}"
        deal = pack.named(lost.deal)
        finding = pack.source.finding(UNSOLVABLE, ("limits",), message, _help(pack, lost), key=True, deal=deal)
        yield replace(finding, repairs=(), why_no_repair=_WHY_NO_REPAIR) if repairs else finding


def losing_scenes(prover: Prover) -> Iterator[Finding]:
    pack = prover.pack
    try:
        lost = prover.lost_trial if prover.verdict == "solvable" else None
    except OutOfTime as error:
        yield undecided(pack, ("limits",), "every set of scenes can win every deal", error)
        return
    if lost:
        message = f"Some scenes cannot win the deal of {group_words(pack, lost.deal)}: {_why_lost(pack, lost)}"
        help = _help(pack, lost)
        yield pack.source.finding(LOSING_SCENES, ("limits",), message, help, key=True, **_evidence(pack, lost))


def expected_alibis(prover: Prover) -> Iterator[Finding]:
    pack, expect, trail = prover.pack, prover.pack.model.expect, ("expect", "alibis")
    if expect is None or expect.alibis is None:
        return
    try:
        worst = prover.worst
    except OutOfTime as error:
        yield undecided(pack, trail, "as few alibis are needed as you expect", error)
        return
    if worst.alibis > expect.alibis:
        message = (
            f"With {scenes_words(worst.scenes)}, the deal of {group_words(pack, worst.deal)} needs "
            f"{counted(worst.alibis, 'alibi')}; you expect at most {expect.alibis}."
        )
        help = "Give these suspects more props, let these scenes reach more cells, or change this."
        yield pack.source.finding(EXPECTATION, trail, message, help, **_evidence(pack, worst))


def never_culprits(prover: Prover) -> Iterator[Finding]:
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


def _unsettled(pack: Pack, suspects: list[str], error: OutOfTime) -> list[Finding]:
    if len(suspects) > _MOST_UNDECIDED:
        return [undecided(pack, ("suspects",), f"each of {len(suspects):,} suspects can be the culprit", error)]
    return [undecided(pack, ("suspects", name), f"`{name}` can be the culprit", error) for name in suspects]


def _why_lost(pack: Pack, lost: Trial) -> str:
    price = price_of(lost.scenes)
    spare, filming = spare_alibis(pack, price), f"filming {scenes_words(lost.scenes)}"
    if spare < 0:
        return f"{filming} takes {price_words(price)}, against {limits_words(pack)}."
    return f"{filming} leaves {counted(lost.alibis, 'alibi')} to check, and the limits pay for {spare or 'none'}."


def _help(pack: Pack, lost: Trial) -> str:
    price = price_of(lost.scenes)
    if spare_alibis(pack, price) < 0:
        return "Raise the limits, or make the scenes cheaper."
    needed = Price(*(spent + lost.alibis * each for spent, each in zip(price, pack.alibi, strict=True)))
    return f"That play takes {price_words(needed)}. Raise the limits, or give the suspects more props."


def _evidence(pack: Pack, trial: Trial) -> dict[str, Any]:
    return {"deal": pack.named(trial.deal), "scenes": [scene.name for scene in trial.scenes]}
