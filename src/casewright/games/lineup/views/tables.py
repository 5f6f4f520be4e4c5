"""Rows and sentences that the terminal and the report share. The first row of a table holds its headings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from casewright.findings.wording import counted
from casewright.games.lineup.analyses.balance import PropStrength, SceneStrength
from casewright.games.lineup.analyses.odds import Winning
from casewright.games.lineup.analyses.solve import Worst
from casewright.games.lineup.machine.pack import Pack, limits_words, names_words, percent, scenes_words
from casewright.games.lineup.machine.puzzles import Fragment

Rows: TypeAlias = list[tuple[str, ...]]

UNPLANNED = "Unplanned play picks the deal, the scenes and the cells at random. It checks no alibi and ignores limits."
UNFINISHED = "Time or memory ran out before all was settled. Allow more time with `--timeout`, or use a smaller set."
TOO_STRONG_WORDS = "too strong"


def worst_words(pack: Pack, worst: Worst) -> str:
    if not worst.alibis:
        return "No deal needs an alibi, whichever scenes are filmed. That leaves the limits aside."
    scenes = scenes_words(pack.scenes[name] for name in worst.scenes)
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


def odds_that_matter(left: Sequence[float]) -> list[tuple[str, float]]:
    return [("one culprit", left[1]), ("all are guilty", left[0]), ("several are left", sum(left[2:]))]


def possible_counts(left: Sequence[float]) -> list[tuple[int, float]]:
    """From the fewest suspects that can be left to the most, each with its chance."""
    possible = [count for count, chance in enumerate(left) if chance]
    return list(enumerate(left))[possible[0] : possible[-1] + 1]


def likeliest_culprits(pack: Pack, sole: Mapping[str, float]) -> list[tuple[str, float]]:
    return [(pack.suspect_label(name), chance) for name, chance in sorted(sole.items(), key=lambda pair: -pair[1])]


def strongest_first(props: Iterable[PropStrength]) -> list[PropStrength]:
    return sorted(props, key=lambda each: -each.clears)


def prop_rows(pack: Pack, props: Iterable[PropStrength]) -> Rows:
    rows: Rows = [("Prop", "Edge", "Clears", "")]
    for each in props:
        remark = TOO_STRONG_WORDS if each.too_strong else ""
        rows.append((pack.prop_label(each.prop), pack.edges[each.prop], str(each.clears), remark))
    return rows


def scene_rows(pack: Pack, scenes: Iterable[SceneStrength]) -> Rows:
    rows: Rows = [("Scene", "Cost", "Turns", "Cells", "Weakest", "Mean", "Strongest")]
    for each in scenes:
        figures = (*pack.scenes[each.scene].price, each.cells, each.least, f"{each.mean:.1f}", each.most)
        rows.append((scene_title(pack, each.scene), *map(str, figures)))
    return rows


def fragment_rows(pack: Pack, fragments: Iterable[Fragment]) -> Rows:
    rows = [(scene_title(pack, each.scene), " ".join(each.mark.split()), each.letters) for each in fragments]
    return [("Scene", "Mark", "Reads"), *rows]


def scene_title(pack: Pack, scene: str) -> str:
    return f"{scene} · {pack.scene_label(scene)}" if pack.model.scenes[scene].title else scene
