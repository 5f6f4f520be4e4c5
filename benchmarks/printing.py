"""Times `deck`, and the numbering of named cards. Run it as `python -m benchmarks.printing`.

Give it the Python of another installation, and it also times that one's 560 cards in turn with ours.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.generate import investigation
from benchmarks.measure import casewright, once
from casewright.workspace.loading import load

CASES = Path(__file__).parent.parent / "cases"


def wordy_case(cards):
    """A generated plot with the words of Low Water, shuffled so that no card can reuse another's layout."""
    chance, source = random.Random(0), investigation(0, cards)
    written = load(CASES / "low-water").case.source.model.cards.values()
    texts = [card.text.replace("*", "").split() for card in written if not card.document]
    for card in source["cards"].values():
        words = [word for word in chance.choice(texts) if "[" not in word]
        card["text"] = " ".join(chance.sample(words, len(words)))
    return source


def named_case(cards):
    chance = random.Random(0)
    deck = {f"c{number}": {"draw": [f"c{chance.randrange(cards)}" for _ in range(5)]} for number in range(cards)}
    return {"format": 1, "kind": "investigation", "title": "Named", "start": "c0", "cards": deck}


def compare(other, case, pdf):
    def run(python):
        pdf.unlink(missing_ok=True)
        # -I keeps this checkout out of the other installation's sight.
        return once(
            [
                python,
                *([] if python == sys.executable else ["-I"]),
                "-m",
                "casewright",
                "deck",
                str(case),
                "-o",
                str(pdf),
            ]
        )

    pairs = [(run(sys.executable), run(other)) for _ in range(5)]
    seconds = statistics.median(ours.seconds / theirs.seconds for ours, theirs in pairs)
    megabytes = statistics.median(ours.megabytes / theirs.megabytes for ours, theirs in pairs)
    print(f"560 cards take {seconds:.2f} of the time and {megabytes:.2f} of the memory that {other} takes")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        large, named, pdf = folder / "large.json", folder / "named.json", folder / "deck.pdf"
        large.write_text(json.dumps(wordy_case(560)), "utf-8")
        larger = folder / "larger.json"
        larger.write_text(json.dumps(wordy_case(2240)), "utf-8")
        named.write_text(json.dumps(named_case(10_000)), "utf-8")
        jobs = {
            "Low Water, 56 cards": (CASES / "low-water", "-o", pdf),
            "Final Cut": (CASES / "final-cut", "-o", pdf),
            "560 cards": (large, "-o", pdf),
            "2,240 cards": (larger, "-o", pdf, "--draft", "--timeout", "600"),
            "Low Water, 112 PNG files": (CASES / "low-water", "-o", folder / "faces", "--vendor", "gamecrafter"),
        }
        for label, arguments in jobs.items():
            pdf.unlink(missing_ok=True)
            run = casewright("deck", *arguments, runs=1 if arguments[0] == larger else 3)
            if not arguments[2].exists():
                raise SystemExit(f"{label}: nothing was printed")
            print(f"{label:<30}{run.seconds:6.1f} s {run.megabytes:6.0f} MB")
        for other in sys.argv[1:]:
            compare(other, large, pdf)
        case, began = load(named).case, time.perf_counter()
        print(f"{f'Numbering {len(case.numbers):,} cards':<30}{time.perf_counter() - began:6.1f} s")


if __name__ == "__main__":
    main()
