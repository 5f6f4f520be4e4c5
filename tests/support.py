"""Sample cases and small helpers for tests."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from casewright.source.model import markdown
from casewright.source.model.document_parts import lines_of

ROOT = Path(__file__).parent.parent
LOW_WATER = ROOT / "cases/low-water"
FIRST_CASE = ROOT / "cases/first-case"
SAMPLES = ROOT / "tests/samples"

BAKERY = """\
format: 1
kind: investigation
title: The Burnt Loaf
timeline:
  start: 6:00
  end: 8:00
  events: {7:00: 8}
finale: 9
cards:
  1: {text: Smoke pours from the bakery., draw: 2}
  2:
    text: The oven door hangs open.
    leads:
      - {label: Ask the milkman, until: 6:30, card: 4, minutes: 15}
      - {label: Open the flour store, requires: token, card: 6, minutes: 30}
  4: {text: He saw a red bicycle., reveals: bicycle}
  6: {text: The rival's glove lies here., reveals: glove}
  8: {text: A child brings a brass token., reveals: token}
  9: {text: Name the firebug.}
questions:
  who: {ask: "Who lit it?", answer: The rival., needs: [bicycle, glove]}
"""


def edited(source, changes):
    """The source with each piece of text, which must stand in it once, replaced."""
    for old, new in changes.items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


TOO_EARLY = edited(BAKERY, {"requires: token,": "requires: token, until: 6:45,"})


def in_a_process(*arguments, **options):
    """Runs the real command, for what only a process shows: signals, pipes, hash seeds and imports."""
    command = [sys.executable, "-m", "casewright", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, timeout=120, **options)


def document_words(text, number=str):
    """A document without its marks, with each line and each cell of a table on a line."""
    return "\n".join("".join(span.text for span in line) for line in lines_of(markdown.parse(text, number)))


def make_link(path, target):
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("this user cannot make symbolic links")
