"""`check` on several cases, and its exit codes."""

import subprocess
import sys

import pytest

from casewright.workflows import checking
from tests.support import BAKERY, ROOT, edited

UNSOLVABLE = edited(BAKERY, {"end: 8:00": "end: 7:15"})
WARNED = edited(BAKERY, {"  9: {text: Name the firebug.}": "  9:\n    text: Name suspect #1."})


@pytest.fixture
def one_core(monkeypatch):
    monkeypatch.setattr(checking, "_cores", lambda: 1)


def verdicts(run):
    return [case["verdict"] for case in run.json["cases"]]


def test_processes_give_the_same_bytes_as_one_does(cli, write, tmp_path, monkeypatch):
    for name, source in {"a": BAKERY, "b": "{", "c": UNSOLVABLE, "d": BAKERY}.items():
        write(source, f"{name}/case.yaml")
    runs = []
    for cores in (1, 2):
        monkeypatch.setattr(checking, "_cores", lambda cores=cores: cores)
        runs.append(cli("check", tmp_path, "--format", "json"))
    assert runs[0] == runs[1]
    assert (runs[0].code, verdicts(runs[0])) == (1, ["solvable", "invalid", "unsolvable", "solvable"])


def test_a_path_that_cannot_be_read_stops_no_other(cli, write, tmp_path):
    run = cli("check", tmp_path / "gone.yaml", write(UNSOLVABLE), "--format", "json")
    assert (run.code, verdicts(run)) == (2, ["unsolvable"])
    assert "gone.yaml" in run.err


@pytest.mark.usefixtures("one_core")
def test_a_fault_of_ours_in_one_case_stops_no_other(cli, write, tmp_path, monkeypatch):
    opening = checking.Workspace
    monkeypatch.setattr(checking, "Workspace", lambda path, *_, **__: 1 / 0 if path.stem == "a" else opening(path))
    run = cli("check", write(BAKERY, "a.yaml"), write(BAKERY, "b.yaml"), "--format", "json")
    assert (run.code, verdicts(run)) == (2, ["solvable"])
    assert "a.yaml: casewright failed" in run.err


def test_finding_no_case_is_wrong_usage_except_for_a_hook(cli, tmp_path):
    run = cli("check", tmp_path)
    assert (run.code, run.out) == (2, "")
    assert "No case found" in run.err
    hook = cli("check", tmp_path, "--skip-unrelated", "--format", "json")
    assert (hook.code, hook.json["cases"]) == (0, [])


@pytest.mark.usefixtures("one_core")
@pytest.mark.parametrize(
    ("sources", "flags", "code"),
    [
        ([WARNED], [], 0),
        ([WARNED, BAKERY], ["--strict"], 1),
        ([BAKERY], ["--timeout", "0"], 3),
        ([BAKERY, "{"], ["--timeout", "0"], 1),
    ],
)
def test_exit_codes(cli, write, tmp_path, sources, flags, code):
    for index, source in enumerate(sources):
        write(source, f"{index}/case.yaml")
    assert cli("check", tmp_path, *flags).code == code


def test_print_findings_come_only_when_asked_for(cli, write):
    case = write(edited(BAKERY, {"Name the firebug.": "Name the firebug., image: gone.png"}))
    assert cli("check", case).code == 0
    run = cli("check", case, "--print", "--format", "json")
    assert (run.code, [each["rule"] for each in run.json["cases"][0]["findings"]]) == (1, ["missing-image"])


def test_a_translation_is_checked_in_print(cli, write, tmp_path):
    case = write(BAKERY)
    cli("translate", case, "--language", "de")
    (catalogue,) = tmp_path.glob("*.po")
    entry = 'msgid "He saw a red bicycle."\nmsgstr "{}"'
    write(edited(catalogue.read_text("utf-8"), {entry.format(""): entry.format("Ein Rad. " * 600)}), catalogue.name)
    findings = cli("check", case, "--language", "de", "--format", "json").json["cases"][0]["findings"]
    assert [each["subject"] for each in findings if each["rule"] == "text-overflow"] == ["card:4"]


LINEUP_STARTER = (ROOT / "src/casewright/games/lineup/starter.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "source", "unused"),
    [("check", BAKERY, "pysat"), ("solve", BAKERY, "networkx"), ("check", LINEUP_STARTER, "networkx")],
    ids=["check", "solve", "line-up"],
)
def test_one_sound_case_loads_nothing_heavy(write, command, source, unused):
    script = "import sys; from casewright.cli.main import main; main(sys.argv[1:]); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, command, write(source)], capture_output=True, check=True)
    *said, modules = done.stdout.decode().splitlines()
    assert "solv" in "".join(said).lower()
    assert not {"multiprocessing", "ortools", "typst", "jinja2", "numpy", "PIL", unused} & set(modules.split())
