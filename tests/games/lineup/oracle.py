"""Settles small line-ups by walking every play of every deal. It shares no code with the prover."""

import json
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import isclose
from pathlib import Path

from casewright.games.deadline import Deadline
from casewright.games.lineup.prover import Prover
from casewright.source.files import DISK
from casewright.workspace.workspace import Workspace


def generate(seed):
    """A small source, which is often tight and sometimes faulty."""
    dice = random.Random(seed)
    rows, columns = dice.randint(1, 3), dice.randint(1, 4)
    props = [f"p{number}" for number in range(rows + columns + dice.randint(0, 1))]
    cast, scenes = dice.randint(2, 7), dice.randint(2, 4)
    deal, film = dice.randint(max(1, cast - 3), cast), dice.randint(1, min(3, scenes))
    limits = {"budget": dice.randint(film - 1, 2 * film + 3), "schedule": dice.randint(film, 2 * film + 2)}
    return {
        "format": 1,
        "kind": "lineup",
        "title": f"Pack {seed}",
        "props": {prop: {} for prop in props},
        "set": {
            "rows": props[:rows],
            "columns": props[rows : rows + columns],
            "rotate": dice.random() < 0.5,
            "mirror": dice.random() < 0.5,
        },
        "deal": deal,
        "film": film,
        "limits": {key: limit for key, limit in limits.items() if dice.random() < 0.8},
        "alibi": {"cost": dice.choice((0, 0, 1, 2)), "turns": dice.choice((0, 1, 1, 1, 2))},
        "expect": {"alibis": dice.randint(0, 2)},
        "suspects": {
            f"s{number}": {"props": dice.choices([*props * 6, "lost"], k=dice.choice((0, 1, 1, 1, 2, 2, 3)))}
            for number in range(cast)
        },
        "scenes": {
            str(number + 1): {
                "shot": _shot(dice, rows, columns),
                "cost": dice.randint(0, 3),
                "turns": dice.randint(0, 2),
            }
            for number in range(scenes)
        },
    }


def _shot(dice, rows, columns):
    height, width = (dice.randint(1, side + (dice.random() < 0.3)) for side in (rows, columns))
    faces = dice.choices("CLSADV......", k=height * width)
    faces[dice.randrange(len(faces))] = "C" if dice.random() < 0.9 else "V"
    return ["".join(faces[row * width : (row + 1) * width]) for row in range(height)]


def cells_of(shot, edges):
    """The cells that a camera can stand on, or None if the shot fits nowhere."""
    ways = [[(y, x, face) for y, row in enumerate(shot) for x, face in enumerate(row) if face != "."]]
    if edges["mirror"]:
        ways.append([(y, -x, face) for y, x, face in ways[0]])
    for _ in range(3 * len(ways) * edges["rotate"]):
        ways.append([(x, -y, face) for y, x, face in ways[-2 if edges["mirror"] else -1]])
    grid = set(product(range(len(edges["rows"])), range(len(edges["columns"]))))
    moved = (
        [(y - way[0][0] + top, x - way[0][1] + left, face) for y, x, face in way] for way in ways for top, left in grid
    )
    placed = [way for way in moved if all((y, x) in grid for y, x, _ in way)]
    return {(y, x) for way in placed for y, x, face in way if face == "C"} if placed else None


class Walk:
    def __init__(self, source):
        self.source, edges = source, source["set"]
        self.bears = {name: set(each["props"]) for name, each in source["suspects"].items()}
        self.cells = {name: cells_of(each["shot"], edges) for name, each in source["scenes"].items()}
        self.clues = {
            name: [self._bearing({edges["rows"][y], edges["columns"][x]}) for y, x in cells] or [frozenset()]
            for name, cells in self.cells.items()
            if cells is not None
        }
        self.deals = list(map(frozenset, combinations(self.bears, source["deal"])))
        self.sets = list(map(frozenset, combinations(self.clues, source["film"])))
        self.wins, self.left = cache(self._wins), cache(self._left)

    def _bearing(self, props):
        return frozenset(name for name, borne in self.bears.items() if borne & props)

    def _wins(self, face_up, filmed=frozenset(), cost=0, turns=0):
        """The scenes filmed and the suspects left, for every winning play from here."""
        source, limits = self.source, self.source["limits"]
        if cost > limits.get("budget", cost) or turns > limits.get("schedule", turns):
            return frozenset()
        if len(filmed) == source["film"] and len(face_up) <= 1:
            return frozenset({(filmed, face_up)})
        moves = [({suspect}, filmed, source["alibi"]) for suspect in face_up]
        for name in self.clues.keys() - filmed if len(filmed) < source["film"] else ():
            moves += [(clue, filmed | {name}, source["scenes"][name]) for clue in set(self.clues[name])]
        return frozenset().union(
            *(
                self.wins(face_up - down, then, cost + price["cost"], turns + price["turns"])
                for down, then, price in moves
            )
        )

    def _left(self, scenes):
        """Who is cleared, and how likely that is, over every choice of cells."""
        cleared = Counter(frozenset().union(*clues) for clues in product(*(self.clues[name] for name in scenes)))
        return {group: Fraction(count, cleared.total()) for group, count in cleared.items()}

    def alibis(self, deal, scenes):
        return max(0, min(len(deal - cleared) for cleared in self.left(scenes)) - 1)

    def winning_sets(self, deal):
        return {scenes for scenes, _ in self.wins(deal)}

    def odds(self):
        left, sole = [0] * (self.source["deal"] + 1), dict.fromkeys(self.bears, 0)
        for deal, scenes in product(self.deals, self.sets):
            for cleared, chance in self.left(scenes).items():
                share = float(chance) / len(self.deals) / len(self.sets)
                left[len(deal - cleared)] += share
                if len(deal - cleared) == 1:
                    sole[min(deal - cleared)] += share
        return left, sole

    def findings(self):
        """Each a rule and a subject."""
        edges, bears = self.source["set"], self.bears
        found = {("oversized-shot", f"scene:{name}") for name, cells in self.cells.items() if cells is None}
        found |= {("dangling-reference", f"suspect:{name}") for name in bears if "lost" in bears[name]}
        if not self.sets:
            return found | {("short-deck", "case")}
        on_set, names = {*edges["rows"], *edges["columns"]}, list(bears)
        culprits = {name for deal in self.deals for _, left in self.wins(deal) for name in left}
        clearable = {name for clues in self.clues.values() for clue in clues for name in clue}
        is_solvable = all(map(self.wins, self.deals))
        of_the_case = {
            "unsolvable": not is_solvable,
            "losing-scenes": is_solvable and any(self.winning_sets(deal) != set(self.sets) for deal in self.deals),
            "expectation": self.worst() > self.source["expect"]["alibis"],
        }
        twins = {later for first, later in combinations(names, 2) if bears[first] & on_set == bears[later] & on_set}
        idle = {prop for prop in self.source["props"] if prop not in on_set or not self._bearing({prop})}
        blind = {name for name, each in self.source["scenes"].items() if "C" not in "".join(each["shot"])}
        return found.union(
            ((rule, "case") for rule, holds in of_the_case.items() if holds),
            (("never-culprit", f"suspect:{name}") for name in bears.keys() - culprits),
            (("alibi-only", f"suspect:{name}") for name in bears.keys() - clearable),
            (("twin-suspects", f"suspect:{name}") for name in twins),
            (("idle-prop", f"prop:{prop}") for prop in idle),
            (("no-camera", f"scene:{name}") for name in blind),
        )

    def worst(self):
        return max(self.alibis(deal, scenes) for deal, scenes in product(self.deals, self.sets))


def loaded(source):
    path = Path("unsaved/case.yaml")
    return Workspace(path, DISK.with_unsaved(path, json.dumps(source).encode()))


def disagreements(seed):
    """The names of the answers in which casewright differs from the walk."""
    source = generate(seed)
    walk, ours = Walk(source), loaded(source)
    result, findings = ours.check(Deadline(), notes=True).result, walk.findings()
    verdict = "invalid" if not walk.sets else "unsolvable" if ("unsolvable", "case") in findings else "solvable"
    same = {
        "verdict": result.verdict == verdict,
        "findings": {(each.rule, each.subject) for each in result.findings} == findings,
    }
    if ours.case and walk.sets:
        same |= _same_evidence(walk, result.findings) | _same_solution(walk, ours.case, verdict)
        suspect = seed % len(walk.bears)
        play = Prover(ours.case.pack, Deadline()).conviction(suspect)
        same["conviction"] = (play is None) == (("never-culprit", f"suspect:s{suspect}") in findings)
    return [name for name, holds in same.items() if not holds]


def _same_evidence(walk, findings):
    same = {}
    for each in findings:
        deal, scenes = (frozenset(each.details.get(key, ())) for key in ("deal", "scenes"))
        if each.rule == "unsolvable":
            same["lost deal"] = deal in walk.deals and not walk.wins(deal)
        if each.rule == "losing-scenes":
            same["losing scenes"] = deal in walk.deals and scenes in set(walk.sets) - walk.winning_sets(deal)
    return same


def _same_solution(walk, case, verdict):
    solution, (left, sole) = case.solve(Deadline()).data, walk.odds()
    deal, scenes = frozenset(solution.worst.deal), frozenset(solution.worst.scenes)
    is_a_trial = deal in walk.deals and scenes in walk.sets
    chances = zip((*solution.left, *solution.sole.values()), (*left, *sole.values()), strict=True)
    return {
        "solve's verdict": solution.verdict == verdict,
        "worst": is_a_trial and solution.worst.alibis == walk.alibis(deal, scenes) == walk.worst(),
        "odds": all(isclose(ours, theirs, rel_tol=1e-8) for ours, theirs in chances),
    }


def agrees(seed):
    return not disagreements(seed)
