"""The work of action.yml: annotations, the job summary, and a folder of decks and reports."""

import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from casewright.findings.formats.json import CaseJson
from casewright.workflows.comparing.formats import Markdown
from casewright.workspace.loading import CASE_FILE

USAGE = 2
LONGEST_SUMMARY = 1_000_000
"""In bytes. GitHub drops a longer one whole."""


def main() -> int:
    paths = [line.strip() for line in given("paths").splitlines() if line.strip()]
    flags = [f"--{name}" for name in ("strict", "print") if is_on(name)]
    flags += [f"--baseline={given('baseline')}"] if given("baseline") else []
    checked = casewright("check", "--format=github", "--repairs", *flags, "--", *paths)
    sys.stdout.write(checked.stdout)
    log(checked.stderr)
    listing = checked.stdout and casewright("check", "--format=json", *flags, "--", *paths).stdout
    cases = json.loads(listing)["cases"] if listing else []
    append("GITHUB_STEP_SUMMARY", "\n\n".join(summary(cases, checked)))
    is_built = not (cases and given("artifact")) or build(cases)
    return checked.returncode if is_built else USAGE


def given(name: str) -> str:
    return os.environ[f"INPUT_{name.upper()}"].strip()


def is_on(name: str) -> bool:
    if given(name).lower() not in ("true", "false"):
        sys.exit(f"::error::The input `{name}` must be true or false.")
    return given(name).lower() == "true"


def casewright(command: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    # -P keeps Python from importing anything from the repository that is being checked.
    line = [sys.executable, "-P", "-m", "casewright", command, f"--timeout={given('timeout')}", *arguments]
    return subprocess.run(line, capture_output=True, encoding="utf-8", check=False)


def log(text: str) -> None:
    """It may quote a case, so the runner is told to obey none of it."""
    if text:
        token = secrets.token_hex(16)
        sys.stdout.write(f"::stop-commands::{token}\n{text}\n::{token}::\n")


def append(variable: str, text: str) -> None:
    with Path(os.environ[variable]).open("ab") as file:
        file.write(text.encode()[:LONGEST_SUMMARY].decode(errors="ignore").encode() + b"\n")


def summary(cases: list[CaseJson], checked: subprocess.CompletedProcess[str]) -> Iterator[str]:
    page = Markdown()
    yield f"## casewright: {'failed' if checked.returncode else 'passed'}"
    if checked.stderr:
        yield page.items(checked.stderr.splitlines())
    if cases:
        yield page.table([["Case", "Verdict", "Errors", "Warnings"], *map(row, cases)])
    base = fetched(given("base")) if given("base") else None
    for case in cases:
        if causes := [finding for finding in case["findings"] if not finding["caused_by"]]:
            yield page.title(f"Findings in {case['path']}")
            yield page.items([f"{f['severity']} at {f['file']}:{f['line']}: {f['message']}" for f in causes])
        if base:
            changes = casewright("diff", "--format=markdown", "--", base, case["path"])
            yield changes.stdout.strip() or page.line(f"{case['path']} was not compared. {changes.stderr}")


def row(case: CaseJson) -> list[str]:
    levels = [finding["severity"] for finding in case["findings"]]
    return [case["path"], case["verdict"], str(levels.count("error")), str(levels.count("warning"))]


def fetched(base: str) -> str:
    """The hash of a commit, a branch or a tag. If there is none, `diff` says so in the summary."""
    found = commit(base) or commit(f"origin/{base}")
    # A checkout holds one commit unless told otherwise, and keeps what it fetches only as FETCH_HEAD.
    depth = ["--depth=1"] if git("rev-parse", "--is-shallow-repository") == "true" else []
    for name in dict.fromkeys((base, re.sub("^(refs/remotes/)?origin/", "", base))):
        if not found and git("fetch", "--quiet", *depth, "--", "origin", name) is not None:
            found = commit("FETCH_HEAD")
    return found or base


def commit(name: str) -> str | None:
    return git("rev-parse", "--verify", "--quiet", "--short=12", "--end-of-options", f"{name}^{{commit}}")


def git(*arguments: str) -> str | None:
    """What git prints, or None if it fails."""
    done = subprocess.run(["git", *arguments], capture_output=True, encoding="utf-8", errors="replace", check=False)
    return None if done.returncode else done.stdout.strip()


def build(cases: list[CaseJson]) -> bool:
    """Whether each case got its report. Its findings have had their say in `check`."""
    folder = Path(tempfile.mkdtemp(prefix="casewright-", dir=os.environ["RUNNER_TEMP"]))
    append("GITHUB_OUTPUT", f"folder={folder}")
    is_built = True
    for case in (case for case in cases if case["verdict"] != "invalid"):
        target = folder / place(case["path"])
        run = casewright("build", f"--output={target}", "--", case["path"])
        log(run.stdout + run.stderr)
        if run.returncode == USAGE or not (target / "report.html").exists():
            is_built = False
    return is_built


def place(path: str) -> Path:
    """A case's folder in the artifact, which takes neither hidden names nor some marks."""
    case = Path(path).parent if Path(path).name == CASE_FILE else Path(path)
    return Path(*(re.sub(r'^\.|[":<>|*?/\\\r\n]', "_", part) for part in case.parts))


if __name__ == "__main__":
    sys.exit(main())
