"""A flood of keys is refused before the file has been read to its end."""

import pytest

from casewright.source import floods
from casewright.source.yaml import reader as yaml_builder
from casewright.workspace.loading import load

HEAD = "format: 1\nkind: investigation\ntitle: Flood\ncards:\n  1:\n    text: Start.\n"


@pytest.mark.parametrize(
    ("opening", "line", "is_refused"),
    [
        ("", "k{}: v", True),
        ("", "    k{}: v", True),
        ("    leads:\n    - label: Go\n", "      k{}: v", True),
        ("", "x-k{}: v", False),
        ("    notes:\n", "      k{}: v", False),
        ("ratings:\n", "  {}: Rank", False),
    ],
)
def test_only_fields_can_flood(write, monkeypatch, opening, line, is_refused):
    monkeypatch.setattr(floods, "MOST_FIELDS", 50)
    monkeypatch.setattr(yaml_builder, "_EVENTS_BETWEEN_CHECKS", 40)
    findings = load(write(HEAD + opening + "\n".join(map(line.format, range(200))))).findings
    assert any("over 50 keys" in finding.message for finding in findings) == is_refused
