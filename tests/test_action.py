"""The step of action.yml that does the work, run as a runner would run it on a scratch repository."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from tests.support import BAKERY, ROOT, edited
from tests.workflows.repository import commit, git

ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="no git on PATH")


@pytest.fixture
def gate(write, tmp_path):
    base = commit(write(BAKERY, "repository/my cases/case.yaml"), tmp_path / "repository")

    def run(source, **inputs):
        write(source, "repository/my cases/case.yaml")
        (step,) = (step for step in ACTION["runs"]["steps"] if step.get("id") == "gate")
        given = {name: each["default"] for name, each in ACTION["inputs"].items()} | {"base": base} | inputs
        values = {f"${{{{ inputs.{name} }}}}": value for name, value in given.items()}
        files = {name: write("", name) for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
        environment = {name: values.get(value, "") for name, value in step["env"].items()}
        environment |= {name: str(path) for name, path in {**files, "RUNNER_TEMP": tmp_path}.items()}
        done = subprocess.run(
            [sys.executable, "-X", "utf8", ROOT / ".github/gate.py"],
            cwd=tmp_path / "repository",
            env=os.environ | environment,
            capture_output=True,
            encoding="utf-8",
        )
        output, summary = (path.read_text("utf-8") for path in files.values())
        built = (
            {path.name for path in Path(output.strip().removeprefix("folder=")).glob("my cases/*")} if output else {}
        )
        return SimpleNamespace(code=done.returncode, log=done.stdout + done.stderr, summary=summary, built=built)

    return run


@needs_git
def test_a_sound_change_passes_with_a_deck(gate):
    run = gate(edited(BAKERY, {"red bicycle": "blue bicycle"}), strict="true")
    assert run.code == 0
    assert "::error" not in run.log
    assert "**1 card to reprint**\n\n- 4" in run.summary
    assert {"deck.pdf", "report.html"} <= run.built


@needs_git
def test_a_broken_change_fails_with_a_report(gate):
    run = gate(edited(BAKERY, {"end: 8:00": "end: 7:15"}), paths="my cases\n\n")
    assert run.code == 1
    assert run.log.startswith("::error file=my cases/case.yaml,line=")
    assert "| Verdict | solvable | unsolvable | changed |" in run.summary
    assert "report.html" in run.built
    assert "deck.pdf" not in run.built


@needs_git
@pytest.mark.parametrize("inputs", [{"paths": "--help"}, {"strict": "ture"}])
def test_a_wrong_input_never_passes(gate, inputs):
    assert gate(BAKERY, **inputs).code != 0


@needs_git
@pytest.mark.parametrize("base", ["trunk", "origin/trunk", "v1"])
def test_a_branch_or_tag_that_the_checkout_lacks_is_compared(gate, write, tmp_path, base):
    origin = (tmp_path / "repository").rename(tmp_path / "origin")
    git(origin, "branch", "-M", "trunk")
    git(origin, "tag", "v1")
    git(origin, "switch", "-c", "change")
    commit(write("Notes.", "origin/notes.txt"), origin)
    git(tmp_path, "clone", "--depth=1", "--branch=change", origin.as_uri(), "repository")
    run = gate(edited(BAKERY, {"red bicycle": "blue bicycle"}), base=base, artifact="", print="false")
    assert "1 card to reprint" in run.summary


def test_no_expression_is_pasted_into_a_script():
    workflows = [*ROOT.glob(".github/workflows/*.yml"), ROOT / "src/casewright/workflows/init_workflow.yml"]
    jobs = [job for path in workflows for job in yaml.safe_load(path.read_text("utf-8"))["jobs"].values()]
    scripts = [step["run"] for job in (ACTION["runs"], *jobs) for step in job["steps"] if "run" in step]
    assert scripts
    assert not [script for script in scripts if "${{" in script]


def test_the_action_runs_no_python_that_would_import_from_the_repository():
    scripts = "".join(step.get("run", "") for step in ACTION["runs"]["steps"])
    assert set(re.findall(r'^"\$\w+" (\S+)', scripts, re.MULTILINE)) == {"-P"}


def test_the_workers_of_a_check_import_nothing_from_the_repository(write, tmp_path):
    for name in ("multiprocessing", "signal", "click"):
        write("open('ran', 'w')", f"{name}.py")
    write(BAKERY, "a.yaml")
    write(BAKERY, "b.yaml")
    done = subprocess.run([Path(sysconfig.get_path("scripts"), "casewright"), "check", "."], cwd=tmp_path)
    assert (done.returncode, (tmp_path / "ran").exists()) == (0, False)


@pytest.mark.parametrize("name", ["a.TIF", "a.tiff", "a.bmp", "a.jfif", "a.ttc", "a.otc", "case.de.po", "case.lock"])
def test_the_hook_runs_for_whatever_a_case_may_be_made_of(name):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    assert re.search(hook["files"], name)
