"""The public Python API, which every later release must keep."""

import pytest

import casewright
from tests.support import BAKERY, ROOT, edited


def test_every_public_name_is_there():
    assert [getattr(casewright, name).__name__ for name in dir(casewright)] == sorted(casewright.__all__)
    assert not hasattr(casewright, "Prover")


def test_check_and_solve_take_a_case_or_a_path(write):
    path = write(BAKERY)
    case = casewright.load(str(path.parent))
    assert (case.path, case.kind) == (path, "investigation")
    assert (
        casewright.check(case)
        == casewright.check(path)
        == casewright.CheckResult(path.as_posix(), case.kind, "solvable", ())
    )
    solution = casewright.solve(case)
    assert isinstance(solution, casewright.InvestigationSolution)
    assert (solution.finish, solution.slack) == ("7:30", 30)
    assert isinstance(casewright.solve(ROOT / "cases/final-cut"), casewright.LineupSolution)


def test_findings_carry_places_causes_and_repairs(write):
    source = edited(BAKERY, {"minutes: 30": "minutes: 75"})
    root, consequence, *_ = casewright.check(write(source), repairs=True).findings
    assert (root.rule, root.location.line) == ("dead-lead", 15)
    assert {(repair.field, repair.value) for repair in root.repairs} == {("minutes", "60"), ("end", "8:15")}
    assert consequence.caused_by == casewright.Cause("dead-lead", "lead:2.2")


def test_only_a_bad_request_raises(write, tmp_path):
    with pytest.raises(casewright.UsageError):
        casewright.load(tmp_path)
    with pytest.raises(FileNotFoundError):
        casewright.load(tmp_path / "missing.yaml")
    assert casewright.solve(write("kind: [")).verdict == "invalid"
