"""Starts a new case."""

import os
import re
from importlib.resources import files
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.wording import quoted
from casewright.workflows.outputs import Output, write_files
from casewright.workflows.schemas import file_name, schema_text
from casewright.workspace.loading import CASE_FILE


def start_case(folder: Path, kind: str, *, workflow: bool = False, action: str = "", force: bool = False) -> list[Path]:
    """The files that were written. Without `force`, a schema or a workflow that is there already is kept."""
    if os.path.lexists(folder / CASE_FILE) and not force:
        raise UsageError(f"{folder / CASE_FILE} is there already. Choose another folder, or pass --force.")
    starter = files("casewright.games").joinpath(kind, "starter.yaml").read_text("utf-8")
    contents = {folder / file_name(kind): schema_text(kind)}
    if workflow:
        contents[workflow_path(folder)] = _workflow_text(action)
    contents[folder / CASE_FILE] = f"# yaml-language-server: $schema={file_name(kind)}\n{starter}"
    wanted = (Output(path, text, "source") for path, text in contents.items() if force or not os.path.lexists(path))
    return write_files(wanted, force=force)


def _workflow_text(action: str) -> str:
    """`action` is `OWNER/NAME` or `OWNER/NAME@REVISION`, or empty to leave it for the user to fill in."""
    text = files("casewright.workflows").joinpath("init_workflow.yml").read_text("utf-8")
    if not action:
        return text
    parts = re.fullmatch(r"(?P<REPOSITORY>[\w.-]+/[\w.-]+)(@(?P<REF>[\w./+-]+))?", action, re.ASCII)
    if parts is None:
        raise UsageError(f"{quoted(action)} is not a repository on GitHub. Write OWNER/NAME, or OWNER/NAME@REVISION.")
    for name, value in parts.groupdict("").items():
        text = text.replace(f"CASEWRIGHT_{name} || ''", f"CASEWRIGHT_{name} || '{value}'")
    return text


def workflow_path(folder: Path) -> Path:
    """GitHub reads workflows only at a repository's root. A folder in no repository is taken for a future root."""
    real = folder.resolve()
    root = next((each for each in (real, *real.parents) if (each / ".git").exists()), real)
    if root == real:
        root = folder
    elif not folder.is_absolute():
        root = Path(os.path.relpath(root))
    return root / ".github/workflows/casewright.yml"
