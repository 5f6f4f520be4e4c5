"""A small line-up to vary, and short ways to look at it."""

from tests.support import ROOT, edited

FINAL_CUT = ROOT / "cases/final-cut"
STUDIO = """\
format: 1
kind: lineup
title: The Empty Studio
props: {hat: , rose: , key: , ring: }
set: {rows: [hat, rose], columns: [key, ring]}
deal: 3
film: 1
suspects:
  cook: {name: The Cook, props: hat}
  maid: {props: key}
  vicar: {props: [rose, ring]}
  twin: {props: [hat, ring]}
scenes:
  1: {title: Dawn, shot: CA, cost: 3, marks: {how: "-..."}, next: 2}
  2: {shot: [C., LA], cost: 2, marks: {how: ".- -"}}
puzzles:
  how: {ask: "How?", answer: bat, order: {chain: 1}, code: morse}
"""


def studio(changes=None, more=""):
    return edited(STUDIO, changes or {}) + more


def found(report):
    """The rule and subject of each finding of `check --format json`."""
    return {(each["rule"], each["subject"]) for each in report["findings"]}
