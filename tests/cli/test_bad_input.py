"""Every command meets bad input with a short message and its exit code, and loses no file."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import BAKERY

OUTPUTS = {
    "compile": "out.json",
    "graph": "out.svg",
    "deck": "out.pdf",
    "report": "out.html",
    "play": "out.html",
    "export": "out.xlsx",
}
COMMANDS = [
    *([name] for name in ("check", "solve", "balance", "number")),
    *([name, "-o", output] for name, output in OUTPUTS.items()),
    ["build", "-o", "out"],
    ["explain", "card:1"],
    ["translate", "--language", "de"],
]


@pytest.fixture(autouse=True)
def _in_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0", "not UTF-8"),
        (b"k\0i\0n\0d\0", "not plain text"),
        (b"- a list", "no fields"),
    ],
    ids=["empty", "binary", "UTF-16 with no mark", "list"],
)
def test_a_file_that_is_no_case(cli, write, tmp_path, command, content, words):
    run = cli(command[0], write(content), *command[1:])
    assert (run.code, words in run.out + run.err) == (1, True)
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["case.yaml"]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize("path", ["missing.yaml", "."])
def test_a_path_with_no_case(cli, command, path):
    run = cli(command[0], path, *command[1:])
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(("name", "output"), OUTPUTS.items())
def test_an_output_that_cannot_be_written(cli, write, name, output):
    run = cli(name, write(BAKERY), "-o", f"case.yaml/{output}")
    assert (run.code, output in run.err) == (2, True)


def test_the_source_is_never_the_output(cli, write):
    path = write(BAKERY)
    assert cli("compile", path, "-o", path).code == 2
    assert path.read_text("utf-8") == BAKERY


@pytest.mark.parametrize(("failure", "code"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left"), 2)])
def test_a_write_that_is_cut_off_leaves_the_old_file(cli, write, tmp_path, monkeypatch, failure, code):
    source, old = write(BAKERY), write("old", "out.json")

    def write_half(path, data):
        path.write_text(data[:9].decode())
        raise failure

    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert cli("compile", source, "-o", old).code == code
    assert (old.read_text(), sorted(tmp_path.iterdir())) == ("old", [source, old])


def test_a_closed_pipe(write):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "casewright", "solve", write(BAKERY)]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
