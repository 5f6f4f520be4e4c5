"""Generated files are current. `python -m scripts.regenerate` writes them anew."""

import sys

import pytest

from scripts import regenerate
from tests.support import ROOT


def test_schemas_and_manual_pages():
    assert [path for path, text in regenerate.texts().items() if (ROOT / path).read_text("utf-8") != text] == []


@pytest.mark.skipif(sys.platform != "linux", reason="reports/ holds the bytes that Linux builds")
@pytest.mark.parametrize("case", regenerate.cases(), ids=lambda case: case.name)
def test_a_shipped_case_is_clean_and_its_reports_are_current(case):
    outputs = regenerate.built(case)
    assert set(outputs) == {"case.json", "deck.pdf", "graph.svg", "report.html"}
    assert [name for name, data in outputs.items() if (ROOT / "reports" / case.name / name).read_bytes() != data] == []
