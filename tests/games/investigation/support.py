"""Compiles an investigation from its text, or from plain data."""

import json
from pathlib import Path

from casewright.source.paths import Folder
from casewright.source.source import Document
from casewright.source.yaml_reader import read_yaml
from casewright.workflows.loading.load import compile_document


def loaded(case):
    text = case if isinstance(case, str) else json.dumps(case)
    return compile_document(Document(Path("case.yaml"), Folder(Path(), Path()), read_yaml("case.yaml", text)), [])


def compiled(case):
    result = loaded(case)
    assert result.case, result.findings
    return result.case.compiled
