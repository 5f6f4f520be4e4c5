"""Every command meets bad input with a short message and its exit code, and loses no file."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import BAKERY, edited, in_a_process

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
    assert cli("compile", source, "-o", old, "--force").code == code
    assert (old.read_text("utf-8"), sorted(tmp_path.iterdir())) == ("old", [source, old])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/stdin, the C locale and any bytes in a name")
class TestOnLinux:
    def test_a_case_from_a_pipe(self):
        assert in_a_process("check", "/dev/stdin", input=BAKERY).stdout == "/dev/stdin: solvable, no findings.\n"

    def test_a_name_that_the_locale_cannot_spell(self, write):
        path = write(edited(BAKERY, {"draw: 2": "draw: 2, image: печь.png"}))
        done = in_a_process("check", path, env={**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0"})
        assert (done.returncode, done.stderr) == (2, "casewright: печь.png: This name needs a UTF-8 locale.\n")

    def test_a_name_that_is_no_text(self, cli, write):
        assert cli("compile", write(BAKERY, "\udcff.yaml"), "-o", "out.json").code == 0
        assert cli("check", "out.json").code == 0


def test_a_closed_pipe(write):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "casewright", "solve", write(BAKERY)]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
