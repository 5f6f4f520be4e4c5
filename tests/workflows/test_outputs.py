"""No command loses, half-writes or silently replaces a file."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import openpyxl
import pygraphviz
import pypdfium2
import pytest
from PIL import Image

from casewright.findings.errors import UsageError
from casewright.workflows.outputs import Output, write_file, write_files
from tests.support import BAKERY, edited

WRITERS = {
    "case.json": ["compile"],
    "deck.pdf": ["deck", "--cards", "4"],
    "game.html": ["play"],
    "report.html": ["report"],
    "cards.xlsx": ["export"],
    **{f"graph.{ending}": ["graph"] for ending in ("svg", "png", "pdf", "dot", "mmd")},
}
READERS = {
    ".json": json.loads,
    ".pdf": lambda data: pypdfium2.PdfDocument(data)[0].get_size(),
    ".xlsx": lambda data: openpyxl.load_workbook(io.BytesIO(data)),
    ".png": lambda data: Image.open(io.BytesIO(data)).verify(),
    ".svg": ElementTree.fromstring,
    ".dot": lambda data: pygraphviz.AGraph(string=data.decode()),
}


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", WRITERS)
def test_an_output_is_replaced_until_someone_edits_it(cli, write, tmp_path, name):
    output = tmp_path / "out" / name

    def run(source, *flags):
        return cli(*WRITERS[name], write(source), "-o", output, *flags)

    assert run(BAKERY).code == 0
    first = output.read_bytes()
    READERS.get(output.suffix, bytes.decode)(first)
    assert run(edited(BAKERY, {"He saw": "She saw"})).code == 0
    assert output.read_bytes() != first
    middle = len(first) // 2
    changed = first[:middle] + b"mine" + first[middle:]
    output.write_bytes(changed)
    refused = run(BAKERY)
    assert (refused.code, "has been edited" in refused.err, output.read_bytes()) == (2, True, changed)
    assert run(BAKERY, "--force").code == 0
    assert contents(output.parent) == {name: first}


def saved_by_pillow(data):
    picture, file = Image.open(io.BytesIO(data)), io.BytesIO()
    picture.crop((0, 0, 300, 200)).save(file, "PNG")
    return file.getvalue()


def saved_by_pdfium(data):
    file = io.BytesIO()
    pypdfium2.PdfDocument(data).save(file)
    return file.getvalue()


def saved_by_openpyxl(data):
    file = io.BytesIO()
    openpyxl.load_workbook(io.BytesIO(data)).save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("graph.png", saved_by_pillow),
        ("deck.pdf", saved_by_pdfium),
        ("cards.xlsx", saved_by_openpyxl),
        ("graph.svg", lambda data: ElementTree.tostring(ElementTree.fromstring(data))),
    ],
)
def test_a_file_that_has_lost_its_stamp_is_kept(cli, write, tmp_path, name, saved):
    line = [*WRITERS[name], write(BAKERY), "-o", tmp_path / name]
    cli(*line)
    theirs = write(saved((tmp_path / name).read_bytes()), name).read_bytes()
    run = cli(*line)
    assert (run.code, "someone's work" in run.err, (tmp_path / name).read_bytes()) == (2, True, theirs)


@pytest.mark.parametrize(
    "line", ["rename case.yaml 4 milkman", "fix case.yaml --yes", "init . --force", "graph case.yaml -o g.dot --force"]
)
def test_a_read_only_file_is_never_replaced(cli, write, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    for path in (write(edited(BAKERY, {"glove]": "glvoe]"})), write("mine", "g.dot")):
        path.chmod(0o444)
    before, run = contents(tmp_path), cli(*line.split())
    assert (run.code, "read-only" in run.err, contents(tmp_path)) == (2, True, before)


def test_one_kind_of_output_does_not_replace_another(cli, write, tmp_path):
    case, page = write(BAKERY), tmp_path / "page.html"
    cli("play", case, "-o", page)
    run = cli("report", case, "-o", page)
    assert (run.code, "holds a game page, not a report" in run.err) == (2, True)


def test_an_untouched_output_is_kept_while_it_is_the_input(cli, write, tmp_path):
    book = tmp_path / "cards.xlsx"
    cli("export", write(BAKERY), "-o", book)
    assert ZipFile(book).testzip() is None
    run = cli("export", book, "-o", book)
    assert (run.code, "part of the case" in run.err) == (2, True)


def test_neither_an_empty_file_nor_other_line_endings_are_anyones_work(write):
    path = write("", "graph.svg")
    write_file(path, "<svg>\n</svg>\n", "graph")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_file(path, "<svg>\n<g/></svg>\n", "graph")
    assert b"<g/>" in path.read_bytes()


def test_one_refusal_leaves_every_file_and_folder_as_it_was(write, tmp_path):
    write("mine", "b.yaml")
    with pytest.raises(UsageError):
        write_files(Output(tmp_path / name, "new", "source") for name in ("new/deep/a.yaml", "b.yaml"))
    assert [path.name for path in tmp_path.iterdir()] == ["b.yaml"]


@pytest.mark.parametrize("failing", range(6))
def test_a_move_that_fails_undoes_the_earlier_ones(write, tmp_path, monkeypatch, failing):
    gone, first, last = (write(name, name) for name in ("gone", "first", "last"))
    before, moves, replace = contents(tmp_path), iter(range(99)), Path.replace

    def flaky(path, target):
        if next(moves) == failing:
            raise OSError(errno.EACCES, "The file is open in another program")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", flaky)
    with pytest.raises(OSError, match="another program"):
        write_files((Output(path, "1", "update") for path in (first, tmp_path / "new", last)), remove=[gone])
    assert contents(tmp_path) == before


_STOPPED_RUN = """
import os, sys
from casewright.__main__ import run
number, moment = int(sys.argv.pop(1)), sys.argv.pop(1)
def stop(event, arguments):
    if event == moment and ".casewright-" in str(arguments):
        os.kill(os.getpid(), number)
sys.addaudithook(stop)
run()
"""


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("name", "moment", "is_replaced"), [("SIGHUP", "os.chmod", False), ("SIGTERM", "os.rename", True)]
)
def test_a_signal_leaves_all_the_old_files_or_all_the_new(write, tmp_path, name, moment, is_replaced):
    number, folder = getattr(signal, name), tmp_path / "game"
    write("old", "game/case.yaml")
    write("old", "game/investigation.schema.json")
    line = [sys.executable, "-c", _STOPPED_RUN, str(int(number)), moment, "init", folder, "--force"]
    done = subprocess.run(line, capture_output=True, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    assert (done.returncode, b"Traceback" in done.stderr) == (-number, False)
    assert [content != b"old" for content in contents(folder).values()] == [is_replaced] * 2


_STOPPED_IMPORT = """
import signal, sys
from casewright.__main__ import run
module = sys.argv.pop(1)
sys.addaudithook(lambda event, what: event == "import" and what[0] == module and signal.raise_signal(signal.SIGINT))
run()
"""


def test_a_crash_exits_1_though_a_thread_is_alive():
    script = (
        "import threading, casewright.cli.main as cli, casewright.__main__ as start\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        "cli.main = lambda: 1 / 0\n"
        "start.run()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, b"ZeroDivisionError" in done.stderr) == (1, True)


@pytest.mark.parametrize("module", ["click", "pydantic_core", "yaml._yaml", "datetime", "networkx"])
def test_ctrl_c_during_start_up_gives_no_traceback(write, module):
    line = [sys.executable, "-c", _STOPPED_IMPORT, module, "check", write(BAKERY)]
    done = subprocess.run(line, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (130, False)
