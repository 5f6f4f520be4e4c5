"""Times the work on a case that is being written, against a finished one. Run it as `python -m benchmarks.writing`."""

import random
import tempfile
from copy import deepcopy
from itertools import pairwise
from pathlib import Path
from statistics import median

import openpyxl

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


def write_merges(finished, folder):
    """A workbook with 48 edits of six kinds, and for each run a case in which 20 other titles have changed."""
    casewright("export", folder / "case.yaml", "-o", folder / "edited.xlsx")
    book, dice = openpyxl.load_workbook(folder / "edited.xlsx"), random.Random(1)
    sheet = book["Cards"]
    headings = [cell.value for cell in sheet[1]]
    rows = [dict(zip(headings, row, strict=True)) for row in sheet.iter_rows(min_row=2)]
    firsts = [pair for pair in pairwise(rows) if pair[0]["Text"].value and not pair[1]["Text"].value]
    for count, (row, further) in enumerate(dice.sample(firsts, 40)):
        match count % 5:
            case 0:
                row["Text"].value += " She adds: “And that is all.”"
            case 1:
                row["Minutes"].value += 5
            case 2:
                further["Row order"].value -= 1.5
            case 3:
                for cell in further.values():
                    cell.value = None
            case 4:
                lead = {"Card": row["Card"].value, "Lead": "Ask again", "Go to": f"new-{count}", "Minutes": 5}
                for cells in (lead, {"Card": f"new-{count}", "Text": "Nothing more."}):
                    sheet.append([cells.get(heading) for heading in headings])
    book.save(folder / "edited.xlsx")
    mine = deepcopy(finished)
    for card in dice.sample(list(mine["cards"].values()), 20):
        card["title"] += " again"
    for run in range(RUNS):
        (folder / f"mine-{run}.yaml").write_text(write_yaml(mine), encoding="utf-8")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder, finished = Path(name), investigation(1, CARDS)
        case, draft = folder / "case.yaml", folder / "draft.yaml"
        case.write_text(write_yaml(finished), encoding="utf-8")
        draft.write_text(write_yaml(outline_of(finished)), encoding="utf-8")

        def seconds(*arguments):
            return casewright(*arguments, runs=RUNS).processor_seconds

        yardstick = seconds("compile", case, "-o", folder / "c.json") + seconds("graph", case, "-o", folder / "c.svg")
        write_merges(finished, folder)
        merges = [casewright("merge", folder / f"mine-{run}.yaml", folder / "edited.xlsx") for run in range(RUNS)]
        changes = len(merges[0].output.splitlines())
        rows = {
            "`compile` and `graph` of the finished case": yardstick,
            "`graph` of a draft": seconds("graph", draft, "-o", folder / "d.svg"),
            f"`merge` of {changes} changes": median(each.processor_seconds for each in merges),
        }
    print(f"| At {CARDS} cards | Processor time | Ratio |\n|---|---|---|")
    for title, time in rows.items():
        print(f"| {title} | {time:.1f} s | {time / yardstick:.2f} |")


if __name__ == "__main__":
    main()
