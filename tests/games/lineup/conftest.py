import pytest

from casewright.workspace.loading import load


@pytest.fixture
def check(cli, write):
    """Checks a source, and gives its part of the JSON."""
    return lambda source, *flags: cli("check", write(source), "--format", "json", *flags).json["cases"][0]


@pytest.fixture
def solve(cli, write):
    return lambda source, *flags: cli("solve", write(source), "--format", "json", *flags).json


@pytest.fixture
def case_of(write):
    return lambda source: load(write(source)).case
