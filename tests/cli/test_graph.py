"""`casewright graph`."""

import os
import subprocess
import sys

import pytest

from casewright.workflows import showing as graph
from tests.support import BAKERY, SAMPLES, edited

BEGINNINGS = {"svg": b"<svg", "PNG": b"\x89PNG", "pdf": b"%PDF", "dot": b"digraph", "mmd": b"flowchart"}


@pytest.mark.parametrize(("suffix", "beginning"), BEGINNINGS.items())
def test_the_ending_chooses_the_format(cli, write, tmp_path, suffix, beginning):
    output = tmp_path / f"graph.{suffix}"
    assert cli("graph", write(BAKERY), "-o", output).code == 0
    assert output.read_bytes().startswith(beginning)


def test_errors_are_shown_and_the_graph_is_still_drawn(cli, write, tmp_path):
    run = cli("graph", write(edited(BAKERY, {"card: 4,": "card: 44,"})), "-o", tmp_path / "graph.dot")
    assert (run.code, run.out) == (0, "")
    assert "dangling-reference" in run.err
    assert "missing:44" in (tmp_path / "graph.dot").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("source", "arguments", "code", "words"),
    [
        ("format: [", ["-o", "graph.svg"], 1, "invalid"),
        (BAKERY, ["-o", "graph.jpg"], 2, ".svg, .png, .pdf, .dot or .mmd"),
        (BAKERY, ["-o", "graph.svg", "--view", "set"], 2, "leads, solution, evidence, timetable or map"),
        (BAKERY, ["-o", "graph.svg", "--around", "77"], 2, "no card “77”"),
        (BAKERY, ["-o", "graph.dot", "--view", "timetable"], 2, "is a chart"),
    ],
    ids=["invalid", "ending", "view", "card", "chart"],
)
def test_a_refusal_writes_nothing(cli, write, tmp_path, monkeypatch, source, arguments, code, words):
    monkeypatch.chdir(tmp_path)
    run = cli("graph", write(source), *arguments)
    assert run.code == code
    assert words in run.err
    assert [path.name for path in tmp_path.iterdir()] == ["case.yaml"]


def test_a_slow_layout_ends_in_advice(cli, write, tmp_path, monkeypatch):
    monkeypatch.setattr(graph, "_LEAST_LAYOUT_SECONDS", 0.001)
    run = cli("graph", write(BAKERY), "-o", tmp_path / "graph.svg", "--timeout", 0)
    assert run.code == 2
    assert "--around" in run.err


@pytest.mark.parametrize("title", ["探偵", "நாடகம்", "ᚠᚢᚦ"])
def test_letters_that_no_font_has_are_named(cli, write, tmp_path, title):
    path = write(edited(BAKERY, {"The Burnt Loaf": title}))
    assert f"No font has “{title[0]}”" in cli("graph", path, "-o", tmp_path / "graph.pdf").err
    assert "font" not in cli("graph", path, "-o", tmp_path / "graph.svg").err.partition("\n")[2]


def test_a_letter_that_is_not_drawn_needs_no_font(cli, write, tmp_path):
    path = write(edited(BAKERY, {"He saw a red bicycle.": "探偵, title: Ёлка"}))
    assert "font" not in cli("graph", path, "-o", tmp_path / "graph.pdf").err.partition("\n")[2]


def test_the_bytes_depend_on_no_system_font_program_or_hash_seed(cli, write, tmp_path):
    case, no_fonts = SAMPLES / "russian.yaml", write("<fontconfig/>", "fonts.conf")
    bare = os.environ | {"PATH": "", "FONTCONFIG_FILE": str(no_fonts), "PYTHONHASHSEED": "7"}
    subprocess.run(
        [sys.executable, "-m", "casewright", "graph", case, "-o", "a.png"], cwd=tmp_path, env=bare, check=True
    )
    cli("graph", case, "-o", tmp_path / "b.png")
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
