"""`casewright build`."""

import pytest

from casewright.workflows import showing as graph
from casewright.workflows.outputs import write_file
from tests.support import BAKERY, edited

ALL = {"case.json", "graph.svg", "report.html", "deck.pdf"}
NO_DECK = ALL - {"deck.pdf"}
OLDER = b"older"
KINDS = {"case.json": "compiled case", "graph.svg": "graph", "report.html": "report", "deck.pdf": "deck"}


@pytest.fixture
def out(write, tmp_path):
    """A folder that holds an older build, and a file of the user's own."""
    write(OLDER, "out/notes.txt")
    for name, kind in KINDS.items():
        write_file(tmp_path / "out" / name, OLDER, kind)
    return tmp_path / "out"


def built(folder):
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert files.pop("notes.txt") == OLDER
    assert not any(content.startswith(OLDER) for content in files.values())
    return set(files)


@pytest.mark.parametrize(
    ("source", "flags", "code", "files"),
    [
        (BAKERY, [], 0, ALL),
        (BAKERY.partition("questions:")[0], ["--strict"], 1, ALL),
        (edited(BAKERY, {"card: 4,": "card: 44,"}), [], 1, NO_DECK),
        (BAKERY, ["--timeout", 0], 3, NO_DECK),
        (edited(BAKERY, {"minutes: 15": "minutes: 16"}), [], 1, set()),
        ("format: [", [], 1, set()),
    ],
    ids=["clean", "warning", "error", "undecided", "invalid", "unreadable"],
)
def test_build_ends_as_check_does_and_leaves_nothing_stale(cli, write, out, source, flags, code, files):
    path = write(source)
    run, checked = cli("build", path, "-o", out, *flags), cli("check", path, "--repairs", *flags)
    assert (run.code, run.out) == (code, checked.out)
    assert checked.code == code
    assert built(out) == files


def test_a_fault_of_printing_stops_the_deck_and_stands_in_the_report(cli, write, out):
    run = cli("build", write(edited(BAKERY, {"He saw a red bicycle.": "word " * 2000})), "-o", out)
    assert (run.code, built(out)) == (1, NO_DECK)
    assert "text-overflow" in run.out
    assert "text-overflow" in (out / "report.html").read_text(encoding="utf-8")


def test_a_slow_layout_costs_only_the_graph(cli, write, out, monkeypatch):
    monkeypatch.setattr(graph, "_MOST_LAYOUT_SECONDS", 0.001)
    run = cli("build", write(BAKERY), "-o", out)
    assert (run.code, built(out)) == (0, ALL - {"graph.svg"})
    assert "There is no graph.svg" in run.err
    report = (out / "report.html").read_text(encoding="utf-8")
    assert all(words in report for words in ("was not laid out", "Earliest arrival", "by skill"))


def test_a_compiled_case_can_be_built_where_it_lies(cli, write, out):
    cli("compile", write(BAKERY), "-o", out / "case.json")
    compiled = (out / "case.json").read_bytes()
    assert cli("build", out / "case.json", "-o", out).code == 0
    assert (built(out), (out / "case.json").read_bytes()) == (ALL, compiled)


@pytest.mark.parametrize(("source", "code"), [(BAKERY, 2), ("format: [", 1)], ids=["valid", "invalid"])
def test_a_source_with_the_name_of_an_output_is_kept(cli, write, tmp_path, source, code):
    path = write(source, "case.json")
    assert cli("build", path, "-o", tmp_path).code == code
    assert path.read_text(encoding="utf-8") == source


def test_a_mistyped_case_leaves_the_folder_alone(cli, out):
    assert cli("build", out / "no-such.yaml", "-o", out).code == 2
    assert (out / "deck.pdf").read_bytes().startswith(OLDER)


def test_the_output_must_be_a_folder(cli, write):
    run = cli("build", write(BAKERY), "-o", write("mine", "file"))
    assert run.code == 2
    assert "is a file" in run.err


def test_someones_file_stops_the_build_before_anything_is_replaced(cli, write, out):
    write("<p>My own report</p>", "out/report.html")
    before = {path: path.read_bytes() for path in out.iterdir()}
    run = cli("build", write(BAKERY), "-o", out)
    assert (run.code, "report.html" in run.err, "--force" in run.err) == (2, True, True)
    assert {path: path.read_bytes() for path in out.iterdir()} == before
    assert cli("build", write(BAKERY), "-o", out, "--force").code == 0
    assert built(out) == ALL


def test_an_invalid_case_removes_only_what_a_build_wrote(cli, write, out):
    mine = write("%PDF- signed off by the publisher", "out/deck.pdf")
    run = cli("build", write("format: ["), "-o", out)
    assert (run.code, built(out)) == (1, {"deck.pdf"})
    assert f"{mine} is not a deck" in run.err


def test_the_graph_is_in_the_language_of_the_case(cli, write, out):
    cli("build", write(f"language: de\n{BAKERY}"), "-o", out, "--timeout", 0)
    assert 'xml:lang="de"' in (out / "graph.svg").read_text("utf-8")
