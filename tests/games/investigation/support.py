"""Compiles an investigation from its text, or from plain data."""

import json
from pathlib import Path

from casewright.source.files import DISK
from casewright.workspace.workspace import Workspace


def loaded(case):
    path, text = Path("unsaved/case.yaml"), case if isinstance(case, str) else json.dumps(case)
    return Workspace(path, DISK.with_unsaved(path, text.encode()))


def compiled(case):
    result = loaded(case)
    assert result.case, result.findings
    return result.case.compiled
