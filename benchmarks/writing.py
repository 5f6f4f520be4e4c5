"""Times the work on a case that is being written, against a finished one. Run it as `python -m benchmarks.writing`."""

import random
import tempfile
from copy import deepcopy
from pathlib import Path

from benchmarks.generate import investigation
from benchmarks.measure import casewright
from casewright.source.yaml.writer import write_yaml

CARDS = 560
RUNS = 3


def outline_of(finished):
    """The case with a tenth of its cards only named, half of its leads without minutes, some slips and no questions."""
    source, dice = deepcopy(finished), random.Random(1)
    del source["questions"]
    for name in dice.sample(list(source["cards"])[1:], CARDS // 10):
        del source["cards"][name]
    for lead in (lead for card in source["cards"].values() for lead in card.get("leads", ())):
        if (chance := dice.random()) < 0.5:
            del lead["minutes"]
        elif chance < 0.55:
            lead["until"] = "teatime"
    return source


def main():
    with tempfile.TemporaryDirectory() as name:
        folder, finished = Path(name), investigation(1, CARDS)
        case, draft = folder / "case.yaml", folder / "draft.yaml"
        case.write_text(write_yaml(finished), encoding="utf-8")
        draft.write_text(write_yaml(outline_of(finished)), encoding="utf-8")

        def seconds(*arguments):
            return casewright(*arguments, runs=RUNS).seconds

        yardstick = seconds("compile", case, "-o", folder / "c.json") + seconds("graph", case, "-o", folder / "c.svg")
        rows = {
            "`compile` and `graph` of the finished case": yardstick,
            "`graph` of a draft": seconds("graph", draft, "-o", folder / "d.svg"),
        }
    print(f"| At {CARDS} cards | Time | Ratio |\n|---|---|---|")
    for title, time in rows.items():
        print(f"| {title} | {time:.1f} s | {time / yardstick:.2f} |")


if __name__ == "__main__":
    main()
