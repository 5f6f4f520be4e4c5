"""Times `deck`, and the numbering of named cards. Run it as `python -m benchmarks.printing`.

Give it the Python of another installation, and templates are compared with that one's built-in design.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from benchmarks.generate import investigation
from benchmarks.measure import casewright, once
from casewright.render.deck.design import built_in_design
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


def designs(folder):
    """The file of each template, by its name."""
    Image.radial_gradient("L").resize((825, 1125)).point(lambda level: 255 - level // 5).save(folder / "paper.jpg")
    frame = '<path d="M0 0h63v88H0z" fill="#f3ead2" stroke="#532" stroke-width="3"/>'
    (folder / "frame.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{frame}</svg>', "utf-8"
    )

    def plain_on(ground):
        ground = f"place(center + horizon, {ground}, width: card.width, height: card.height))"
        return f"#let front(card) = [#{ground} *#card.title* #card.number #card.text #v(1fr) #card.foot]"

    written = {
        "ejected": built_in_design(),
        "poster": (CASES.parent / "docs/templates/poster.typ").read_text("utf-8"),
        "on a picture": plain_on('image("paper.jpg"'),
        "on a drawing": plain_on('image("frame.svg"'),
        "on a gradient": plain_on('rect(fill: gradient.linear(white, rgb("#e0d0a0"))'),
    }
    for name, text in written.items():
        (folder / f"{name}.typ").write_text(text, "utf-8")
    return {name: f"{name}.typ" for name in written}


def compare_designs(folder, cards, others, runs):
    """Processor time in turns, against the built-in design of another installation or else of this one."""
    source, commands = wordy_case(cards), {}
    for name, template in {"built-in": None, **designs(folder)}.items():
        case = folder / f"{name}.json"
        case.write_text(json.dumps({**source, "print": {"template": template} if template else {}}), "utf-8")
        commands[name] = [sys.executable, "-m", "casewright", "deck", str(case), "-o", str(folder / "deck.pdf")]
    # -I keeps this checkout out of the other installation's sight.
    commands = {other: [other, "-I", *commands["built-in"][1:]] for other in others} | commands

    def printed(command):
        (folder / "deck.pdf").unlink(missing_ok=True)
        run = once(command)
        if not (folder / "deck.pdf").exists():
            raise SystemExit(f"{' '.join(command)}: nothing was printed")
        return run

    turns = [[printed(command) for command in commands.values()] for _ in range(runs)]
    for at, name in enumerate(commands):
        ratio = statistics.median(turn[at].processor_seconds / turn[0].processor_seconds for turn in turns)
        print(f"{f'{cards} cards, {name}':<30}{ratio:6.2f} x {max(turn[at].megabytes for turn in turns):6.0f} MB")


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
            print(f"{label:<30}{run.processor_seconds:6.1f} s {run.megabytes:6.0f} MB")
        for cards in (56, 560):
            compare_designs(folder, cards, sys.argv[1:], runs=3)
        case, began = load(named).case, time.perf_counter()
        print(f"{f'Numbering {len(case.numbers):,} cards':<30}{time.perf_counter() - began:6.1f} s")


if __name__ == "__main__":
    main()
